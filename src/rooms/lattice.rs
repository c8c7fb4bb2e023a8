//! The places that rooms can have in each layout: their neighbours and their outlines. A room is about one unit wide.

use std::ops::Range;

use super::rings::Rings;
use crate::Result;
use crate::grid::{Dir, Point, Pos, Size};

/// The height of an even triangle, over its side.
pub(super) const RISE: f32 = 0.866_025_4;
const HEX_RADIUS: f32 = 0.5 / RISE;
const TRIANGLE_SIDE: f32 = 1.5;

choices! {
    #[derive(Default)]
    pub(crate) enum Layout in "layout" {
        #[default]
        Square = "square",
        Hex = "hex",
        Triangle = "triangle",
        Round = "round",
        Weave = "weave",
    }
}

impl Layout {
    /// From one column to the next, and from one row to the next.
    fn pitch(self) -> (f32, f32) {
        match self {
            Self::Hex => (1.0, RISE),
            Self::Triangle => (TRIANGLE_SIDE / 2.0, TRIANGLE_SIDE * RISE),
            Self::Square | Self::Weave | Self::Round => (1.0, 1.0),
        }
    }

    /// The rows and columns that fill a box of about this width and height.
    pub(crate) fn size_for(self, width: f32, height: f32) -> (usize, usize) {
        let count = |length: f32, pitch: f32| ((length / pitch).round() as usize).max(2);
        match self {
            // The middle ring is one room, so a disc needs a ring more to hold as many rooms as its square.
            Self::Round => (count(width.min(height), 2.0) + 1, 2),
            _ => (count(height, self.pitch().1), count(width, self.pitch().0)),
        }
    }

    /// The columns that make so many rows `wideness` times as wide as high.
    pub(crate) fn cols_for(self, rows: usize, wideness: f32) -> usize {
        ((rows as f32 * wideness * self.pitch().1 / self.pitch().0).round() as usize).max(2)
    }
}

/// A place of a lattice, counted row by row, or ring by ring from the middle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Room(u32);

impl Room {
    pub(crate) fn at(index: usize) -> Self {
        Self(index as u32)
    }

    pub(crate) fn index(self) -> usize {
        self.0 as usize
    }
}

/// One side of a room. Sides are counted clockwise, from the one on the right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Wall {
    pub(crate) room: Room,
    pub(crate) side: u8,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Lattice {
    layout: Layout,
    /// A round one has a row for each ring, and as many columns.
    size: Size,
    pub(super) rings: Rings,
}

impl Lattice {
    pub(crate) const MOST_ROWS: usize = 2048;
    pub(crate) const MOST_RINGS: usize = 1024;

    pub(crate) fn new(layout: Layout, rows: usize, cols: usize) -> Result<Self> {
        let (cols, most) = if layout == Layout::Round { (rows, Self::MOST_RINGS) } else { (cols, Self::MOST_ROWS) };
        if rows.min(cols) < 2 {
            return Err(error!(BadArgument, "rooms-too-few"));
        } else if rows.max(cols) > most {
            return Err(error!(TooLarge, "rooms-limit", side = rows.max(cols)));
        }
        let rings = if layout == Layout::Round { Rings::new(rows) } else { Rings::default() };
        Ok(Self { layout, size: Size::known(rows, cols), rings })
    }

    pub(crate) fn layout(&self) -> Layout {
        self.layout
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    fn is_round(&self) -> bool {
        self.layout == Layout::Round
    }

    /// The places of one row or ring.
    pub(crate) fn row(&self, row: usize) -> Range<usize> {
        if self.is_round() { self.rings.rooms(row) } else { row * self.size.cols()..(row + 1) * self.size.cols() }
    }

    pub(crate) fn len(&self) -> usize {
        self.row(self.size.rows() - 1).end
    }

    /// The row and the column, or the ring and the place in it.
    pub(crate) fn pos(&self, room: Room) -> Pos {
        let ring_and_place = self.is_round().then(|| self.rings.place(room.index()));
        ring_and_place.map_or_else(|| self.size.pos(room.index()), |(ring, place)| Pos::of(ring, place))
    }

    pub(crate) fn room(&self, pos: Pos) -> Option<Room> {
        let row = usize::try_from(pos.row).ok().filter(|&row| row < self.size.rows())?;
        self.row(row).nth(usize::try_from(pos.col).ok()?).map(Room::at)
    }

    pub(crate) fn walls(&self, room: Room) -> impl Iterator<Item = Wall> + use<> {
        let sides = match self.layout {
            Layout::Square | Layout::Weave => 4,
            Layout::Hex => 6,
            Layout::Triangle => 3,
            Layout::Round => self.rings.sides(room.index()) as u8,
        };
        (0..sides).map(move |side| Wall { room, side })
    }

    fn points_up(pos: Pos) -> bool {
        (pos.row + pos.col) % 2 == 0
    }

    /// The place on the other side of a wall.
    pub(crate) fn beyond(&self, Wall { room, side }: Wall) -> Option<Room> {
        if self.is_round() {
            return self.rings.beyond(room.index(), side.into()).map(Room::at);
        }
        let (pos, side) = (self.size.pos(room.index()), usize::from(side));
        // Odd rows of hexagons stand half a room to the right.
        let shift = pos.row % 2;
        let (rows, cols) = match self.layout {
            Layout::Hex => [(0, 1), (1, shift), (1, shift - 1), (0, -1), (-1, shift - 1), (-1, shift)][side],
            Layout::Triangle if !Self::points_up(pos) => [(0, 1), (0, -1), (-1, 0)][side],
            _ => Dir::FOUR[side].delta(),
        };
        let next = pos.offset(rows, cols);
        self.size.contains(next).then(|| Room::at(self.size.index(next)))
    }

    pub(crate) fn wall_between(&self, room: Room, other: Room) -> Option<Wall> {
        self.walls(room).find(|&wall| self.beyond(wall) == Some(other))
    }

    /// The corner opposite 0,0 of the box that holds every room.
    pub(crate) fn extent(&self) -> Point {
        let (rows, cols, (across, down)) = (self.size.rows() as f32, self.size.cols() as f32, self.layout.pitch());
        let (x, y) = match self.layout {
            Layout::Square | Layout::Weave => (cols, rows),
            Layout::Hex => (cols + 0.5, rows * down + HEX_RADIUS / 2.0),
            Layout::Triangle => ((cols + 1.0) * across, rows * down),
            Layout::Round => (2.0 * rows, 2.0 * rows),
        };
        Point { x, y }
    }

    /// The extent, in whole units.
    pub(crate) fn span(&self) -> Size {
        Size::known(self.extent().y.ceil() as usize, self.extent().x.ceil() as usize)
    }

    pub(crate) fn middle(&self, room: Room) -> Point {
        let (pos, (across, down)) = (self.pos(room), self.layout.pitch());
        let corner = Point { x: pos.col as f32 * across, y: pos.row as f32 * down };
        match self.layout {
            Layout::Square | Layout::Weave => corner.plus(0.5, 0.5),
            Layout::Hex => corner.plus(if pos.row % 2 == 1 { 1.0 } else { 0.5 }, HEX_RADIUS),
            Layout::Triangle => corner.plus(across, down * if Self::points_up(pos) { 2.0 } else { 1.0 } / 3.0),
            Layout::Round => {
                let (radius, turn) = self.rings.middle(room.index());
                self.rings.point(radius, turn)
            }
        }
    }

    /// A wall from end to end, clockwise about its room.
    pub(crate) fn line(&self, Wall { room, side }: Wall) -> Vec<Point> {
        let ((across, down), high) = (self.layout.pitch(), HEX_RADIUS);
        let (near, far) = (down / 3.0, 2.0 * down / 3.0);
        let corners: &[(f32, f32)] = match self.layout {
            Layout::Round => return self.rings.side_line(room.index(), side.into()),
            Layout::Square | Layout::Weave => &[(0.5, -0.5), (0.5, 0.5), (-0.5, 0.5), (-0.5, -0.5)],
            Layout::Hex => &[
                (0.5, -high / 2.0),
                (0.5, high / 2.0),
                (0.0, high),
                (-0.5, high / 2.0),
                (-0.5, -high / 2.0),
                (0.0, -high),
            ],
            Layout::Triangle if Self::points_up(self.pos(room)) => &[(0.0, -far), (across, near), (-across, near)],
            Layout::Triangle => &[(across, -near), (0.0, far), (-across, -near)],
        };
        let (middle, side) = (self.middle(room), usize::from(side));
        [side, (side + 1) % corners.len()].map(|corner| middle.plus(corners[corner].0, corners[corner].1)).into()
    }

    pub(crate) fn wall_middle(&self, wall: Wall) -> Point {
        let line = self.line(wall);
        line[(line.len() - 1) / 2].toward(line[line.len() / 2], 0.5)
    }

    pub(crate) fn outline(&self, room: Room) -> Vec<Point> {
        self.walls(room).flat_map(|wall| self.line(wall).into_iter().skip(1)).collect()
    }

    /// The places that may touch the box between two corners, and some more.
    pub(crate) fn within(&self, min: Point, max: Point) -> Vec<Room> {
        if self.is_round() {
            return self.rings.near(min.toward(max, 0.5), min.distance(max) / 2.0).into_iter().map(Room::at).collect();
        }
        let (across, down) = self.layout.pitch();
        let span = |from: f32, to: f32, count: usize| (from - 1.0) as usize..((to + 1.0).max(0.0) as usize).min(count);
        let cols = span(min.x / across, max.x / across, self.size.cols());
        let of_row = |row: usize| cols.clone().map(move |col| Room::at(self.size.index(Pos::of(row, col))));
        span(min.y / down, max.y / down, self.size.rows()).flat_map(of_row).collect()
    }
}
