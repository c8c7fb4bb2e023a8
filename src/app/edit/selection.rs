//! A selection that floats, and the edits that act on one.
//!
//! Floating cells are on the board like any others, as the latest undo step. Taking them up again undoes that step,
//! which brings back what they lay on, so saving and solving need to know nothing of them.

use super::transform::Transform;
use super::{Editable, Editor, Floating, Gesture};
use crate::grid::{Area, Grid, Pos};

impl<B: Editable> Editor<B> {
    pub(crate) fn is_floating(&self) -> bool {
        let is_current = |own: &Floating<B::Cell>| {
            own.state == self.document.state() && self.hand.selection == own.area.overlap(Area::of(self.size()))
        };
        self.floating.as_ref().is_some_and(is_current)
    }

    /// The selected cells, where they lie, and the hole that they would leave. The board is as if they were not floating.
    pub(super) fn take_up_selection(&mut self) -> Option<(Grid<B::Cell>, Area, Option<Area>)> {
        let area = self.hand.selection?;
        let is_floating = self.is_floating();
        match self.floating.take().filter(|_| is_floating) {
            Some(Floating { cells, area, hole, .. }) => {
                self.document.undo();
                Some((cells, area, hole))
            }
            None => Some((self.board().grid().part(area), area, Some(area))),
        }
    }

    /// Lays cells down with their first at `first`, where they go on floating.
    pub(super) fn lay_down(&mut self, cells: Grid<B::Cell>, first: Pos, hole: Option<Area>) {
        let (before, last) = (self.document.state(), cells.size().last());
        let area = Area { first, last: first.offset(last.row, last.col) };
        // The part of the hole that the cells cover again is left alone, so that putting them back changes nothing.
        if let Some(hole) = hole {
            let cell_at = |pos: Pos| cells.get(pos.offset(-first.row, -first.col)).unwrap_or(B::OPEN);
            self.document.paint(hole, cell_at);
        }
        self.document.paint(area, |pos| cells[pos.offset(-first.row, -first.col)]);
        self.document.commit();
        self.fade_picture();
        self.hand.selection = area.overlap(Area::of(self.size()));
        let state = self.document.state();
        self.floating = (state != before).then_some(Floating { cells, area, hole, state });
    }

    pub(super) fn grip_selection(&mut self, pos: Pos) -> Gesture<B::Cell> {
        let gripped = self.hand.selection.is_some_and(|area| area.contains(pos)).then(|| self.take_up_selection());
        match gripped.flatten() {
            Some((cells, area, hole)) => Gesture::Carry {
                cells,
                grip: pos.offset(-area.first.row, -area.first.col),
                hole,
                from: Some(area.first),
            },
            None => Gesture::Marquee { from: self.size().clamp(pos) },
        }
    }

    /// Floating cells go, and leave what they lay on.
    pub(super) fn erase_selection(&mut self) {
        if let Some((_, _, hole)) = self.take_up_selection() {
            self.open_cells(hole);
        }
    }

    /// Turned cells keep their middle.
    pub(super) fn transform_selection(&mut self, transform: Transform) {
        self.end_gesture();
        let Some((cells, area, hole)) = self.take_up_selection() else { return };
        let changed = transform.of_cells::<B>(&cells);
        let [rows, cols] = [(cells.size().rows(), changed.size().rows()), (cells.size().cols(), changed.size().cols())]
            .map(|(before, after)| (before as i32 - after as i32) / 2);
        let furthest = self.size().last().offset(-changed.size().last().row, -changed.size().last().col);
        let first = area.first.offset(rows, cols);
        let inside = Pos::new(first.row.min(furthest.row).max(0), first.col.min(furthest.col).max(0));
        let first = if changed.size() == cells.size() { first } else { inside };
        self.lay_down(changed, first, hole);
    }
}
