//! Where a run is and which way it goes, on a board of any geometry.

use crate::grid::{Area, Dir, Pos};

/// A cell or a room, by its number among those of its board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Place(u32);

impl Place {
    pub(crate) fn at(index: usize) -> Self {
        Self(index as u32)
    }

    pub(crate) fn index(self) -> usize {
        self.0 as usize
    }
}

/// A cell or a room.
pub(crate) trait Numbered {
    /// A cell is counted among those of `area`. A room has a number of its own.
    fn number_in(self, area: Area) -> Place;
}

impl Numbered for Pos {
    fn number_in(self, area: Area) -> Place {
        Place::at(area.size().index(self.offset(-area.first.row, -area.first.col)))
    }
}

/// A way out of a place: one of a cell's eight directions, or a side of a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Exit(pub(crate) u8);

impl Exit {
    pub(crate) const ALL: [Self; 8] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];

    #[inline]
    pub(crate) fn index(self) -> usize {
        usize::from(self.0 & 7)
    }

    /// What it is for a cell.
    #[inline]
    pub(crate) fn dir(self) -> Dir {
        Dir::EIGHT[self.index()]
    }
}

impl From<Dir> for Exit {
    #[inline]
    fn from(dir: Dir) -> Self {
        Self(dir as u8)
    }
}
