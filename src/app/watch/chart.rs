//! All that watching asks of a board: where a place is drawn, and what it and its exits are called.

use crate::choice::Choice;
use crate::grid::{Area, Dir, Point, Pos};
use crate::observe::{Exit, Numbered, Place};
use crate::picture::{Color, Shape};
use crate::rooms::{Layout, Room, RoomMaze, Wall, aim};
use crate::text::Msg;

#[derive(Clone, Copy)]
pub(crate) enum Chart<'a> {
    /// The cells of this area, numbered row by row. It may reach past the board, as a link does.
    Cells(Area),
    Rooms(&'a RoomMaze),
}

impl Chart<'_> {
    pub(super) fn count(self) -> usize {
        match self {
            Self::Cells(area) => area.size().area(),
            Self::Rooms(maze) => maze.lattice.len(),
        }
    }

    /// Its row and column, or its ring and its place in that.
    pub(crate) fn name(self, place: Place) -> Pos {
        match self {
            Self::Cells(area) => area.size().pos(place.index()).offset(area.first.row, area.first.col),
            Self::Rooms(maze) => maze.lattice.pos(place.into()),
        }
    }

    pub(crate) fn middle(self, place: Place) -> Point {
        match self {
            Self::Cells(_) => Point::middle(self.name(place)),
            Self::Rooms(maze) => maze.lattice.middle(place.into()),
        }
    }

    pub(crate) fn place_at(self, point: Point) -> Option<Place> {
        match self {
            Self::Cells(area) => area.contains(point.cell()).then(|| point.cell().number_in(area)),
            Self::Rooms(maze) => aim::room_at(maze, point).map(Place::from),
        }
    }

    /// The places that may be seen between two corners.
    pub(crate) fn places_within(self, min: Point, max: Point) -> Vec<Place> {
        match self {
            Self::Cells(area) => {
                let seen = Area { first: min.cell(), last: max.cell() }.overlap(area);
                seen.into_iter().flat_map(Area::positions).map(|pos| pos.number_in(area)).collect()
            }
            Self::Rooms(maze) => {
                maze.lattice.within(min, max).into_iter().filter(|&room| maze.has(room)).map(Place::from).collect()
            }
        }
    }

    /// Where an arrow key leads.
    pub(super) fn beside(self, place: Place, dir: Dir) -> Option<Place> {
        match self {
            Self::Cells(_) => self.beyond(place, dir.into()),
            Self::Rooms(maze) => aim::room_beside(maze, place.into(), dir).map(Place::from),
        }
    }

    /// What lies behind an exit, open or not.
    pub(super) fn beyond(self, place: Place, exit: Exit) -> Option<Place> {
        match self {
            Self::Cells(_) => self.place_at(Point::middle(self.name(place).step(exit.dir()))),
            Self::Rooms(maze) => maze.through(Wall::at(place.into(), exit)).map(Place::from),
        }
    }

    /// The nearest of the eight directions to that of an exit.
    pub(crate) fn heading(self, place: Place, exit: Exit) -> Dir {
        match self {
            Self::Cells(_) => exit.dir(),
            Self::Rooms(maze) => aim::heading(maze, Wall::at(place.into(), exit)),
        }
    }

    pub(super) fn exit_name(self, place: Place, exit: Exit) -> Msg {
        let is_round = matches!(self, Self::Rooms(maze) if maze.lattice.layout() == Layout::Round);
        if !is_round || Room::from(place) == Room::default() {
            return self.heading(place, exit).label();
        }
        match exit.index() {
            0 => msg!("exit-clockwise"),
            1 => msg!("exit-inward"),
            2 => msg!("exit-anticlockwise"),
            3 => msg!("exit-outward"),
            _ => msg!("exit-outward-second"),
        }
    }

    /// A frame just inside a place.
    pub(crate) fn ring(self, place: Place, width: f32, color: Color) -> Shape {
        match self {
            Self::Cells(_) => Shape::ring(self.name(place), width, color),
            Self::Rooms(maze) => Shape::line(maze.ring(place.into()), width, color),
        }
    }
}
