//! The rectangular grid that both modes stand on.

mod area;
mod order;
mod point;
mod pos;

use std::ops::{Index, IndexMut};

pub(crate) use area::Area;
pub(crate) use order::{Notation, Order};
pub(crate) use point::Point;
pub(crate) use pos::{Dir, corners, line};
pub use pos::{Pos, Size};

/// The widest pitch that goes into both lengths.
pub(crate) fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}

/// Cells in reading order.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Grid<T> {
    size: Size,
    cells: Vec<T>,
}

impl<T: Copy> Grid<T> {
    pub(crate) fn filled(size: Size, value: T) -> Self {
        Self { size, cells: vec![value; size.area()] }
    }

    pub(crate) fn from_cells(size: Size, cells: Vec<T>) -> Self {
        assert_eq!(cells.len(), size.area(), "the cells must fill the grid");
        Self { size, cells }
    }

    pub(crate) fn from_fn(size: Size, mut cell: impl FnMut(Pos) -> T) -> Self {
        let mut cells = Vec::with_capacity(size.area());
        for row in 0..size.rows() {
            cells.extend((0..size.cols()).map(|col| cell(Pos::of(row, col))));
        }
        Self { size, cells }
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    #[inline]
    pub(crate) fn get(&self, pos: Pos) -> Option<T> {
        self.size.contains(pos).then(|| self.cells[self.size.index(pos)])
    }

    pub(crate) fn cells(&self) -> &[T] {
        &self.cells
    }

    pub(crate) fn cells_mut(&mut self) -> &mut [T] {
        &mut self.cells
    }

    pub(crate) fn row(&self, row: usize) -> &[T] {
        &self.cells[row * self.size.cols()..][..self.size.cols()]
    }

    pub(crate) fn row_mut(&mut self, row: usize) -> &mut [T] {
        &mut self.cells[row * self.size.cols()..][..self.size.cols()]
    }

    pub(crate) fn rows(&self) -> impl ExactSizeIterator<Item = &[T]> {
        self.cells.chunks_exact(self.size.cols())
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (Pos, T)> {
        self.size.positions().zip(self.cells.iter().copied())
    }

    pub(crate) fn map<U>(&self, convert: impl FnMut(T) -> U) -> Grid<U> {
        Grid { size: self.size, cells: self.cells.iter().copied().map(convert).collect() }
    }

    /// Each cell together with the one in its place in a grid of the same size.
    pub(crate) fn zip<U: Copy, V>(&self, other: &Grid<U>, mut combine: impl FnMut(T, U) -> V) -> Grid<V> {
        assert_eq!(self.size, other.size, "the grids must be of one size");
        Grid { size: self.size, cells: self.cells.iter().zip(&other.cells).map(|(&a, &b)| combine(a, b)).collect() }
    }

    /// The cells of an area, which must lie within the grid.
    pub(crate) fn part(&self, area: Area) -> Self {
        let cols = area.first.col as usize..=area.last.col as usize;
        let rows: Vec<&[T]> =
            (area.first.row..=area.last.row).map(|row| &self.row(row as usize)[cols.clone()]).collect();
        Self { size: area.size(), cells: rows.concat() }
    }

    /// Like [`Self::map`], but reuses the memory when the cell types are of one size.
    pub(crate) fn into_map<U>(self, convert: impl FnMut(T) -> U) -> Grid<U> {
        Grid { size: self.size, cells: self.cells.into_iter().map(convert).collect() }
    }
}

impl<T> Index<Pos> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, pos: Pos) -> &T {
        debug_assert!(self.size.contains(pos));
        &self.cells[self.size.index(pos)]
    }
}

impl<T> IndexMut<Pos> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, pos: Pos) -> &mut T {
        debug_assert!(self.size.contains(pos));
        &mut self.cells[self.size.index(pos)]
    }
}
