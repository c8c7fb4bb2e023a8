//! The picture that a run leaves on its board.

use super::place::{Exit, Place};
use crate::grid::{Dir, Grid, Pos, Size};

/// What is drawn over one cell or room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Mark(pub(crate) u8);

impl Mark {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const VISITED: Self = Self(1);
    /// Visited by the half of a search that set out from the goal.
    pub(crate) const VISITED_BACK: Self = Self(2);
    pub(crate) const DEAD_END: Self = Self(3);
    pub(crate) const FRONTIER: Self = Self(4);
    pub(crate) const ON_SHORTEST: Self = Self(5);
    /// A wall that is in the way.
    pub(crate) const BREACH: Self = Self(6);
    /// A wall of a maze that is still being generated.
    pub(crate) const WALL: Self = Self(7);
    /// Floor or wall that a walker has not seen yet.
    pub(crate) const UNSEEN: Self = Self(8);
    const ARROWS: u8 = 16;
    const ZONES: u8 = 24;
    const HEAT: u8 = 128;

    pub(crate) const fn arrow(dir: Dir) -> Self {
        Self(Self::ARROWS + dir as u8)
    }

    /// A path leaves the place by this exit.
    pub(crate) fn leaving(exit: Exit) -> Self {
        Self(Self::ARROWS + exit.0)
    }

    /// Reachable with this many turns; the fourth zone holds all that need three or more.
    pub(crate) fn zone(turns: u32) -> Self {
        Self(Self::ZONES + turns.min(3) as u8)
    }

    /// A distance as a share of the greatest one.
    pub(crate) fn heat(share: f64) -> Self {
        Self(Self::HEAT + (share.clamp(0.0, 1.0) * 127.0) as u8)
    }

    pub(crate) fn as_arrow(self) -> Option<Dir> {
        self.as_exit().map(Exit::dir)
    }

    pub(crate) fn as_exit(self) -> Option<Exit> {
        Exit::ALL.get(self.0.wrapping_sub(Self::ARROWS) as usize).copied()
    }

    pub(crate) fn as_zone(self) -> Option<usize> {
        Some(self.0.wrapping_sub(Self::ZONES) as usize).filter(|&zone| zone < 4)
    }

    pub(crate) fn as_heat(self) -> Option<f32> {
        self.0.checked_sub(Self::HEAT).map(|level| f32::from(level) / 127.0)
    }
}

/// A mark for every cell of a board and of a margin around it, or for every room.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Marks {
    grid: Grid<Mark>,
    margin: i32,
}

impl Marks {
    pub(crate) fn new(size: Size) -> Self {
        Self::from_grid(Grid::filled(size, Mark::NONE))
    }

    pub(crate) fn from_grid(grid: Grid<Mark>) -> Self {
        Self { grid, margin: 0 }
    }

    /// With room for the ring outside a link board.
    pub(crate) fn with_ring(size: Size) -> Self {
        Self { grid: Grid::filled(size.padded(1), Mark::NONE), margin: 1 }
    }

    /// For places that lie in no grid, and are known only by their numbers.
    pub(crate) fn of_places(count: usize) -> Self {
        Self::new(Size::known(1, count))
    }

    /// With an arrow in each cell of a path but the last.
    pub(crate) fn of_path(size: Size, path: &[Pos]) -> Self {
        let mut marks = Self::new(size);
        arrows_along(path).for_each(|(pos, arrow)| marks.set(pos, arrow));
        marks
    }

    /// Cells are numbered row by row, those of the margin among them.
    pub(crate) fn at(&self, place: Place) -> Mark {
        self.grid.cells()[place.index()]
    }

    /// The cell with this number.
    pub(crate) fn pos(&self, place: Place) -> Pos {
        self.grid.size().pos(place.index()).offset(-self.margin, -self.margin)
    }

    pub(crate) fn at_mut(&mut self, place: Place) -> &mut Mark {
        &mut self.grid.cells_mut()[place.index()]
    }

    pub(crate) fn get(&self, pos: Pos) -> Mark {
        self.grid.get(pos.offset(self.margin, self.margin)).unwrap_or_default()
    }

    pub(crate) fn set(&mut self, pos: Pos, mark: Mark) {
        self.grid[pos.offset(self.margin, self.margin)] = mark;
    }

    /// The marks of one row of the board, from its first column on.
    pub(crate) fn row(&self, row: usize) -> &[Mark] {
        &self.grid.row(row + self.margin as usize)[self.margin as usize..]
    }
}

/// Each cell of a path but the last, with the arrow that leads on from it.
pub(crate) fn arrows_along(path: &[Pos]) -> impl Iterator<Item = (Pos, Mark)> {
    path.windows(2).filter_map(|pair| Some((pair[0], Mark::arrow(pair[0].toward(pair[1])?))))
}
