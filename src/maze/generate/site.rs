//! The board that a generator works on. Its rooms are the cells with an odd row and an odd column.

use super::{Generator, Recipe};
use crate::Result;
use crate::control::Control;
use crate::grid::{Dir, Grid, Pos, Size};
use crate::maze::{Cell, Ends, Maze, Moves};
use crate::observe::{Mark, Note, Observer};
use crate::rng::Rng;

pub(super) struct Site<'a, O> {
    pub(super) maze: Maze,
    /// How many rooms there are down and across.
    pub(super) rooms: Size,
    pub(super) rng: Rng,
    pub(super) control: &'a Control,
    pub(super) seen: &'a mut O,
    changes: usize,
}

/// The board's cell for a room.
pub(super) fn cell_of(room: Pos) -> Pos {
    Pos::new(2 * room.row + 1, 2 * room.col + 1)
}

impl<'a, O: Observer> Site<'a, O> {
    pub(super) fn new(recipe: &Recipe, control: &'a Control, seen: &'a mut O) -> Self {
        let size = recipe.size;
        let rooms = Size::known(((size.rows() - 1) / 2).max(1), ((size.cols() - 1) / 2).max(1));
        let ends = match recipe.kind {
            Generator::Scatter => Ends { start: Pos::default(), goals: vec![size.last()] },
            _ => Ends { start: cell_of(Pos::default()), goals: vec![cell_of(rooms.last())] },
        };
        let maze = Maze::of(Grid::filled(size, recipe.kind.ground()), ends, Moves::Four);
        Self { maze, rooms, rng: Rng::new(recipe.seed), control, seen, changes: 0 }
    }

    #[inline]
    pub(super) fn set(&mut self, pos: Pos, cell: Cell) -> Result<()> {
        self.maze.grid[pos] = cell;
        self.seen.mark(pos, if cell.is_floor() { Mark::NONE } else { Mark::WALL });
        self.changes += 1;
        self.control.tick(self.changes, self.maze.size().area() / 2)
    }

    #[inline]
    pub(super) fn is_carved(&self, room: Pos) -> bool {
        self.maze.grid[cell_of(room)].is_floor()
    }

    pub(super) fn random_room(&mut self) -> Pos {
        self.rooms.pos(self.rng.below(self.rooms.area()))
    }

    pub(super) fn open_room(&mut self, room: Pos) -> Result<()> {
        self.set(cell_of(room), Cell::FLOOR)?;
        self.seen.step(Note::Carve(cell_of(room)));
        Ok(())
    }

    /// Opens two neighbouring rooms and the wall between them.
    #[inline]
    pub(super) fn join(&mut self, room: Pos, dir: Dir) -> Result<()> {
        let door = cell_of(room).step(dir);
        self.maze.grid[cell_of(room)] = Cell::FLOOR;
        self.seen.mark(cell_of(room), Mark::NONE);
        self.set(door, Cell::FLOOR)?;
        self.set(door.step(dir), Cell::FLOOR)?;
        self.seen.step(Note::Carve(door.step(dir)));
        Ok(())
    }

    /// A random direction from `room` to a neighbouring room that `wanted` accepts.
    #[inline]
    pub(super) fn pick_side(&mut self, room: Pos, wanted: impl Fn(&Self, Dir) -> bool) -> Option<Dir> {
        let (mut sides, mut count) = (Dir::FOUR, 0);
        for dir in Dir::FOUR {
            sides[count] = dir;
            count += usize::from(self.rooms.contains(room.step(dir)) && wanted(self, dir));
        }
        self.rng.pick(&sides[..count])
    }
}
