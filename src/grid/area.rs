//! Rectangles of cells.

use super::{Pos, Size};

/// The cells from `first` to `last`, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Area {
    pub(crate) first: Pos,
    pub(crate) last: Pos,
}

impl Area {
    pub(crate) fn of(size: Size) -> Self {
        Self { first: Pos::default(), last: size.last() }
    }

    pub(crate) fn cell(pos: Pos) -> Self {
        Self { first: pos, last: pos }
    }

    /// The smallest area that holds this one and `pos`.
    pub(crate) fn with(self, pos: Pos) -> Self {
        Self {
            first: Pos::new(self.first.row.min(pos.row), self.first.col.min(pos.col)),
            last: Pos::new(self.last.row.max(pos.row), self.last.col.max(pos.col)),
        }
    }

    pub(crate) fn around(cells: impl IntoIterator<Item = Pos>) -> Option<Self> {
        cells.into_iter().fold(None, |area, pos| Some(area.unwrap_or(Self::cell(pos)).with(pos)))
    }

    pub(crate) fn overlap(self, other: Self) -> Option<Self> {
        let first = Pos::new(self.first.row.max(other.first.row), self.first.col.max(other.first.col));
        let last = Pos::new(self.last.row.min(other.last.row), self.last.col.min(other.last.col));
        (first.row <= last.row && first.col <= last.col).then_some(Self { first, last })
    }

    pub(crate) fn grown(self, by: i32) -> Self {
        Self { first: self.first.offset(-by, -by), last: self.last.offset(by, by) }
    }

    pub(crate) fn size(self) -> Size {
        let (rows, cols) = self.first.gap(self.last);
        Size::known(rows as usize + 1, cols as usize + 1)
    }

    pub(crate) fn middle(self) -> Pos {
        Pos::new(self.first.row.midpoint(self.last.row), self.first.col.midpoint(self.last.col))
    }

    pub(crate) fn contains(self, pos: Pos) -> bool {
        self.nearest(pos) == pos
    }

    /// The cell of this area that is closest to `pos`.
    #[inline]
    pub(crate) fn nearest(self, pos: Pos) -> Pos {
        Pos::new(pos.row.max(self.first.row).min(self.last.row), pos.col.max(self.first.col).min(self.last.col))
    }

    pub(crate) fn positions(self) -> impl Iterator<Item = Pos> {
        (self.first.row..self.last.row + 1)
            .flat_map(move |row| (self.first.col..self.last.col + 1).map(move |col| Pos::new(row, col)))
    }

    /// One in every `stride` of its cells, in reading order, in a time that does not grow with those left out.
    pub(crate) fn sample(self, stride: usize) -> impl Iterator<Item = Pos> {
        let size = self.size();
        let from_corner = (0..size.area()).step_by(stride).map(move |index| size.pos(index));
        from_corner.map(move |pos| self.first.offset(pos.row, pos.col))
    }

    /// The outermost cells, each once, in reading order.
    pub(crate) fn outline(self) -> impl Iterator<Item = Pos> {
        let Self { first, last } = self;
        (first.row..=last.row).flat_map(move |row| {
            let stride = if row == first.row || row == last.row { 1 } else { (last.col - first.col).max(1) };
            (first.col..=last.col).step_by(stride as usize).map(move |col| Pos::new(row, col))
        })
    }
}

impl Size {
    pub(crate) fn positions(self) -> impl Iterator<Item = Pos> {
        Area::of(self).positions()
    }

    /// The outermost cells, each once, in reading order.
    pub(crate) fn border(self) -> impl Iterator<Item = Pos> {
        Area::of(self).outline()
    }
}
