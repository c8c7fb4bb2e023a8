//! Cells that have been taken off a board, with the covers and the ends that stood on them.

use super::transform::Transform;
use super::{Editable, Marker};
use crate::grid::{Area, Grid, Pos};

#[derive(Clone)]
pub(super) struct Region<C> {
    pub(super) cells: Grid<C>,
    /// Counted from the first of the cells.
    markers: Vec<(Pos, Marker)>,
}

impl<C: Copy + PartialEq> Region<C> {
    pub(super) fn bare(cells: Grid<C>) -> Self {
        Self { cells, markers: Vec::new() }
    }

    pub(super) fn of<B: Editable<Cell = C>>(board: &B, area: Area) -> Self {
        let inside = board.markers().into_iter().filter(|&(pos, _)| area.contains(pos));
        let markers = inside.map(|(pos, marker)| (pos.offset(-area.first.row, -area.first.col), marker)).collect();
        Self { cells: board.grid().part(area), markers }
    }

    /// A copy has the covers, but an end can be in only one place.
    pub(super) fn without_ends(mut self) -> Self {
        self.markers.retain(|(_, marker)| !matches!(marker, Marker::End(_)));
        self
    }

    /// Where it lies if its first cell is at `first`.
    pub(super) fn area_at(&self, first: Pos) -> Area {
        let last = self.cells.size().last();
        Area { first, last: first.offset(last.row, last.col) }
    }

    pub(super) fn markers_at(&self, first: Pos) -> impl Iterator<Item = (Pos, Marker)> {
        self.markers.iter().map(move |&(pos, marker)| (pos.offset(first.row, first.col), marker))
    }

    pub(super) fn transformed<B: Editable<Cell = C>>(&self, transform: Transform) -> Self {
        let mut cells = transform.of_cells::<B>(&self.cells);
        let moved = |&(pos, marker): &(Pos, Marker)| (transform.moves(pos, self.cells.size()), marker);
        let markers: Vec<(Pos, Marker)> = self.markers.iter().map(moved).collect();
        for &(pos, _) in &markers {
            if cells[pos] == B::SOLID {
                cells[pos] = B::OPEN;
            }
        }
        Self { cells, markers }
    }
}
