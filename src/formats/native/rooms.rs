//! A maze of rooms, with a sign for each room. These structs must not change.

use serde::{Deserialize, Serialize};

use super::pictures::StoredPhoto;
use super::{StoredPos, place, pos};
use crate::Result;
use crate::formats::Content;
use crate::grid::Pos;
use crate::picture::faces;
use crate::rooms::{Dress, End, EndPicture, Lattice, Room, RoomMaze, Wall};
use crate::versioned::{self, Versioned};

/// A room's sign is the sum of 1, 2, 4 and so on for its doors, as a digit of base 64.
const DIGITS: &[u8; 64] = b"0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ+/";
const NO_ROOM: char = '.';

#[derive(Serialize, Deserialize)]
#[serde(rename = "MazelinkRooms", deny_unknown_fields)]
struct RoomsFile {
    version: u32,
    layout: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    id: Option<String>,
    start: StoredEnd,
    goal: StoredEnd,
    rows: Vec<String>,
    // Version 2 adds the rest.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    locked: Vec<StoredPos>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    drawn_route: Vec<StoredPos>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    dress: Option<StoredDress>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredDress {
    figures: [Option<StoredFigure>; 2],
    bold_outline: bool,
    round_corners: bool,
    caption: String,
}

#[derive(Serialize, Deserialize)]
enum StoredFigure {
    Art(String),
    Own(StoredPhoto),
}

impl StoredDress {
    fn of(dress: &Dress) -> Self {
        let figure = |figure: &EndPicture| match figure {
            EndPicture::Art(sign) => StoredFigure::Art(sign.clone()),
            EndPicture::Own(photo) => StoredFigure::Own(StoredPhoto::of(photo)),
        };
        Self {
            figures: dress.figures.each_ref().map(|own| own.as_ref().map(figure)),
            bold_outline: dress.has_bold_outline,
            round_corners: dress.has_round_corners,
            caption: dress.caption.clone(),
        }
    }

    fn read(self) -> Result<Dress> {
        let figure = |figure: StoredFigure| match figure {
            StoredFigure::Art(sign) if faces::emoji(&sign).is_some() => Ok(EndPicture::Art(sign)),
            StoredFigure::Art(sign) => Err(error!(Malformed, "rooms-bad-figure", symbol = sign)),
            StoredFigure::Own(photo) => photo.read(EndPicture::SIDE).map(EndPicture::Own),
        };
        if self.caption.chars().count() > Dress::LONGEST_CAPTION {
            return Err(error!(TooLarge, "title-limit", most = Dress::LONGEST_CAPTION));
        }
        let [at_entrance, at_exit] = self.figures.map(|own| own.map(figure).transpose());
        Ok(Dress {
            figures: [at_entrance?, at_exit?],
            has_bold_outline: self.bold_outline,
            has_round_corners: self.round_corners,
            caption: self.caption,
        })
    }
}

/// A row and a column, and for a gap its side.
#[derive(Serialize, Deserialize)]
enum StoredEnd {
    Gap(i32, i32, u8),
    Inside(i32, i32),
}

impl Versioned for RoomsFile {
    const NAME: &'static str = "MazelinkRooms";
    const VERSION: u32 = 2;
}

pub(super) fn is_rooms(text: &str) -> bool {
    versioned::head::<RoomsFile>(text).first_field.is_some_and(|field| field == "version")
}

pub(super) fn read(text: &str) -> Result<Content> {
    let file = RoomsFile::from_ron(text)?;
    let lattice =
        Lattice::new(file.layout.parse()?, file.rows.len(), file.rows.first().map_or(0, |row| row.chars().count()))?;
    let doors = |sign: char| match DIGITS.iter().position(|&digit| char::from(digit) == sign) {
        None if sign != NO_ROOM => Err(error!(Malformed, "rooms-bad-sign", symbol = sign.to_string())),
        doors => Ok(doors.map(|doors| doors as u8)),
    };
    let mut places = Vec::with_capacity(lattice.len());
    for (index, row) in file.rows.iter().enumerate() {
        let (found, wanted) = (row.chars().count(), lattice.row(index).len());
        if found != wanted {
            return Err(error!(Malformed, "row-width", found = found, wanted = wanted));
        }
        places.extend(row.chars().map(doors).collect::<Result<Vec<_>>>()?);
    }
    let room = |row: i32, col: i32| lattice.room(Pos::new(row, col)).ok_or_else(|| error!(Malformed, "rooms-bad-end"));
    let end = |end: StoredEnd| match end {
        StoredEnd::Gap(row, col, side) => room(row, col).map(|room| End::Gap(Wall { room, side })),
        StoredEnd::Inside(row, col) => room(row, col).map(End::Inside),
    };
    let ends = [end(file.start)?, end(file.goal)?];
    let mut maze = RoomMaze::from_places(lattice, places, ends)?;
    let bad_list = || error!(Malformed, "rooms-bad-list");
    let listed = |at: StoredPos| maze.lattice.room(pos(at)).filter(|&room| maze.has(room)).ok_or_else(bad_list);
    let locked = file.locked.into_iter().map(listed).collect::<Result<_>>()?;
    let sketch = file.drawn_route.into_iter().map(listed).collect::<Result<_>>()?;
    (maze.id, maze.locked, maze.sketch) = (file.id, locked, sketch);
    if !maze.is_sketch_sound() {
        return Err(bad_list());
    }
    maze.dress = file.dress.map(StoredDress::read).transpose()?.unwrap_or_default();
    Ok(Content::Rooms(maze))
}

pub(super) fn write(maze: &RoomMaze) -> String {
    let lattice = &maze.lattice;
    let sign = |index: usize| maze.doors(Room::at(index)).map_or(NO_ROOM, |doors| DIGITS[usize::from(doors)].into());
    let [start, goal] = maze.ends.map(|end| match (end, lattice.pos(end.room())) {
        (End::Gap(wall), Pos { row, col }) => StoredEnd::Gap(row, col, wall.side),
        (End::Inside(_), Pos { row, col }) => StoredEnd::Inside(row, col),
    });
    let rows = (0..lattice.size().rows()).map(|row| lattice.row(row).map(sign).collect()).collect();
    let place_of = |room: &Room| place(lattice.pos(*room));
    RoomsFile {
        version: RoomsFile::VERSION,
        layout: lattice.layout().to_string(),
        id: maze.id.clone(),
        start,
        goal,
        rows,
        locked: maze.locked.iter().map(place_of).collect(),
        drawn_route: maze.sketch.iter().map(place_of).collect(),
        dress: (maze.dress != Dress::default()).then(|| StoredDress::of(&maze.dress)),
    }
    .to_ron()
}
