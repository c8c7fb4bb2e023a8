//! Pictures as files. One of our own gives the board that it carries, and any other gives its pixels.

mod bitmap;
mod vector;

use super::format::{Draft, Format, Reader, Reading, Subject, Writer};
use super::{Alternative, Choice, Content, Doubt, Meaning, Mode, Options, Source, native};
use crate::Result;
use crate::control::Control;
use crate::link::Piece;
use crate::photo::Photo;
use crate::picture::export::{self, Picture};
use crate::picture::{Style, cargo};
use crate::rooms::Mask;
use crate::vision::maze::Raster;
use crate::vision::{self, Hints, screenshot};

/// It is written as PNG, and read as any kind of raster picture.
pub(crate) const PNG: Format = Format {
    extension: Some("png"),
    is_picture: true,
    reader: Reader::Bytes(|bytes, reading| Some(bitmap::read(bytes, reading)?.and_then(|found| found.source(reading)))),
    writer: Writer::Whole(|draft, out, _, control| picture(draft, &carried(draft))?.write_png(out, control)),
    ..Format::named(|| msg!("format-png"))
};

pub(super) const SVG: Format = Format {
    extension: Some("svg"),
    is_picture: true,
    reader: Reader::Text(|text, reading| vector::is_svg(text).then(|| vector::read(text, reading)?.source(reading))),
    writer: Writer::Whole(|draft, out, _, _| {
        Ok(out.write_all(picture(draft, &carried(draft))?.full_svg()?.as_bytes())?)
    }),
    ..Format::named(|| msg!("format-svg"))
};

pub(crate) const PDF: Format = Format {
    extension: Some("pdf"),
    is_picture: true,
    writer: Writer::Whole(|draft, out, _, control| {
        let file = match draft.subject {
            Subject::Book(book) => book.print(control)?,
            _ => picture(draft, "")?.pdf(control)?,
        };
        Ok(out.write_all(&file)?)
    }),
    ..Format::named(|| msg!("format-pdf"))
};

#[derive(Clone, Debug)]
pub(crate) enum Pixels {
    Photo(Photo),
    /// Too many to hold in colour.
    Vast(Raster),
}

/// What a picture file holds.
enum Found {
    Native(String),
    Pixels { pixels: Pixels, was_changed: bool },
}

impl Found {
    /// The board that a picture carries if the checksum is still right, and otherwise its pixels.
    fn of(
        cargo: Option<(&str, flate2::Crc)>,
        most_bytes: usize,
        hints: &Hints,
        pixels: impl FnOnce() -> Result<Pixels>,
    ) -> Result<Self> {
        // Only its pixels tell where a click lies.
        let cargo = if hints.start.or(hints.goal).is_none() { cargo } else { None };
        match cargo.as_ref().and_then(|(cargo, checksum)| cargo::unpack(cargo, checksum, most_bytes)) {
            Some(native) => Ok(Self::Native(native)),
            None => Ok(Self::Pixels { pixels: pixels()?, was_changed: cargo.is_some() }),
        }
    }

    fn source(self, reading: &mut Reading) -> Result<Source> {
        match self {
            Self::Native(text) => native::read(&text, reading.doubts).map(Source::Whole),
            Self::Pixels { pixels, was_changed } => {
                if was_changed {
                    reading.doubts.push(Doubt::Note(msg!("notice-painted")));
                }
                Ok(Source::Picture(pixels))
            }
        }
    }
}

impl Pixels {
    pub(super) fn content(self, options: &Options, doubts: &mut Vec<Doubt>, control: &Control) -> Result<Content> {
        let called_stone = options.meanings.iter().filter(|(_, meaning)| *meaning == Meaning::Solid);
        let stones = called_stone.filter_map(|(kind, _)| kind.parse().ok()).map(Piece).collect();
        let hints = &Hints { are_shades_costs: options.costs, stones, ..options.picture.clone() };
        let maze = match (self, options.mode) {
            (Self::Photo(photo), Mode::Maze) => vision::maze::read(&photo, hints, control)?,
            (Self::Vast(raster), Mode::Maze) => vision::maze::read_vast(raster, hints)?,
            (Self::Vast(_), Mode::Link) => return Err(error!(NoBoard, "no-tiles-in-picture")),
            (Self::Photo(photo), Mode::Link) => {
                let screenshot::Reading { board, notices } = screenshot::read(&photo, hints, control)?;
                doubts.extend(notices.into_iter().map(Doubt::Note));
                return Ok(Content::Link(board));
            }
        };
        doubts.push(Doubt::Threshold(maze.threshold));
        if !maze.is_maze && !hints.is_per_pixel {
            doubts.push(Doubt::NotAMaze);
        }
        doubts.extend(maze.notices.into_iter().map(Doubt::Note));
        doubts.extend(maze.guessed_ends.map(Doubt::Ends));
        doubts.extend(maze.doubts.into_iter().map(Doubt::Walls));
        if !maze.choices.is_empty() {
            let all =
                (1..).zip(maze.choices).map(|(number, maze)| Alternative { maze, choice: Choice::Numbered(number) });
            doubts.push(Doubt::Readings { all: all.collect(), is_open: hints.reading.is_none() });
        }
        Ok(Content::Maze(maze.maze))
    }
}

/// The native file for a picture to carry. A person's own photo does not travel unseen inside a drawing.
fn carried(draft: &Draft) -> String {
    native::write(
        draft.subject,
        if draft.style == Style::Original { native::Keep::All } else { native::Keep::NoUnderlay },
    )
}

fn picture<'a>(draft: &Draft<'a>, native: &'a str) -> Result<Picture<'a>> {
    let tiles = |board| export::Subject::Link { board, set: draft.tiles, line: draft.line };
    let subject = match draft.subject {
        Subject::Maze(maze) => export::Subject::Maze(maze),
        Subject::Rooms(maze) => export::Subject::Rooms { maze, route: draft.route, in_the_way: draft.in_the_way },
        Subject::Board(board) => tiles(board),
        Subject::Round(round) => tiles(round.board()),
        Subject::Book(_) => return Err(error!(Unsuitable, "book-format")),
    };
    Ok(Picture {
        marks: draft.marks,
        moves: draft.moves,
        finish: draft.finish,
        own_faces: draft.own_faces,
        native: Some(native),
        ..Picture::of(subject, draft.style, draft.title)
    })
}

/// The SVG file that the library gives.
pub(super) fn svg(draft: &Draft) -> Result<String> {
    picture(draft, &carried(draft))?.full_svg()
}

/// What a picture file would show, at most so many pixels across.
#[cfg(feature = "gui")]
pub(crate) fn proof(draft: &Draft, side: u32) -> Result<Photo> {
    picture(draft, "")?.proof(side)
}

/// The dark part of any picture that Mazelink reads.
pub(crate) fn mask(bytes: &[u8], control: &Control) -> Result<Mask> {
    match Source::parse(bytes, &Options::default(), &mut Vec::new(), control) {
        Ok(Source::Picture(Pixels::Photo(photo))) => Mask::of(&photo),
        Err(error) if image::guess_format(bytes).is_ok() => Err(error),
        _ => Err(error!(Unsuitable, "mask-no-picture")),
    }
}
