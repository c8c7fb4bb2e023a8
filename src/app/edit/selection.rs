//! A selection that floats, and the edits that act on one.
//!
//! Floating cells are on the board like any others, as the latest undo step. Taking them up again undoes that step,
//! which brings back what they lay on, so saving and solving need to know nothing of them.

use super::region::Region;
use super::transform::Transform;
use super::{Editable, Editor, Floating, Gesture};
use crate::grid::{Area, Pos};

impl<B: Editable> Editor<B> {
    pub(crate) fn is_floating(&self) -> bool {
        let is_current = |own: &Floating<B::Cell>| {
            own.state == self.document.state() && self.hand.selection == own.area.overlap(Area::of(self.size()))
        };
        self.floating.as_ref().is_some_and(is_current)
    }

    /// The selected cells, where they lie, and the hole that they would leave. The board is as if they were not floating.
    pub(super) fn take_up_selection(&mut self) -> Option<(Region<B::Cell>, Area, Option<Area>)> {
        let area = self.hand.selection?;
        let is_floating = self.is_floating();
        match self.floating.take() {
            Some(Floating { region, area, hole, .. }) if is_floating => {
                self.document.undo();
                Some((region, area, hole))
            }
            _ => Some((Region::of(self.board(), area), area, Some(area))),
        }
    }

    /// Lays a region down with its first cell at `first`, where it goes on floating.
    pub(super) fn lay_down(&mut self, region: Region<B::Cell>, first: Pos, hole: Option<Area>) {
        let (before, area, size) = (self.document.state(), region.area_at(first), self.size());
        let cell_at = |pos: Pos| region.cells.get(pos.offset(-first.row, -first.col)).unwrap_or(B::OPEN);
        // An end that would go off the board stays where it was.
        let markers = || region.markers_at(first).filter(|&(pos, _)| size.contains(pos));
        let put_markers = |board: &mut B| markers().for_each(|(pos, marker)| board.put_marker(pos, marker));
        // Ends go first, since no wall is painted over one. Covers go last, since painting takes them off.
        self.document.adjust(put_markers);
        for part in hole.into_iter().chain([area]) {
            self.document.paint(part, cell_at);
            self.document.adjust(|board| board.set_cover(part, None));
        }
        self.document.adjust(put_markers);
        self.document.commit();
        self.fade_picture();
        self.hand.selection = area.overlap(Area::of(size));
        let state = self.document.state();
        self.floating = if state == before { None } else { Some(Floating { region, area, hole, state }) };
    }

    pub(super) fn grip_selection(&mut self, pos: Pos) -> Gesture<B::Cell> {
        if self.hand.selection.is_some_and(|area| area.contains(pos))
            && let Some((region, area, hole)) = self.take_up_selection()
        {
            let grip = pos.offset(-area.first.row, -area.first.col);
            return Gesture::Carry { region, grip, hole, from: Some(area.first) };
        }
        Gesture::Marquee { from: self.size().clamp(pos) }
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
        let Some((region, area, hole)) = self.take_up_selection() else { return };
        let changed = region.transformed::<B>(transform);
        let (old_size, size) = (region.cells.size(), changed.cells.size());
        let [rows, cols] = [(old_size.rows(), size.rows()), (old_size.cols(), size.cols())]
            .map(|(before, after)| (before as i32 - after as i32) / 2);
        let furthest = self.size().last().offset(-size.last().row, -size.last().col);
        let first = area.first.offset(rows, cols);
        let inside = Pos::new(first.row.min(furthest.row).max(0), first.col.min(furthest.col).max(0));
        self.lay_down(changed, if size == old_size { first } else { inside }, hole);
    }
}
