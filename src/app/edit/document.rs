//! The history of a board of cells: its edits are patches, or whole boards where those are smaller.

use std::sync::Arc;

use super::history::Editing;
use super::{Change, Damage, Editable, History};
use crate::grid::{Area, Pos};

pub(crate) type Document<B> = History<CellChange<B>>;

#[cfg_attr(test, derive(Clone))]
pub(crate) enum CellChange<B: Editable> {
    Patch { cells: Vec<(u32, B::Cell)>, rest: B::Rest },
    Whole(Arc<B>),
}

impl<B: Editable> Change for CellChange<B> {
    type Board = B;

    fn bytes(&self) -> usize {
        match self {
            Self::Patch { cells, .. } => size_of::<Self>() + size_of_val(cells.as_slice()),
            Self::Whole(board) => size_of::<B>() + size_of_val(board.grid().cells()),
        }
    }

    fn swap(&mut self, board: &mut Arc<B>, damage: &mut Damage) {
        match self {
            Self::Whole(other) => {
                std::mem::swap(board, other);
                *damage = Damage::new();
            }
            Self::Patch { cells, rest } => {
                let board = Arc::make_mut(board);
                cells.reverse();
                for (index, cell) in cells.iter_mut() {
                    std::mem::swap(&mut board.grid_mut().cells_mut()[*index as usize], cell);
                }
                let now = board.rest();
                board.set_rest(std::mem::replace(rest, now));
                let touched = Area::around(cells.iter().map(|&(index, _)| board.grid().size().pos(index as usize)));
                damage.add(touched.unwrap_or(Area::cell(Pos::default())));
            }
        }
    }

    fn is_void(&self, board: &B) -> bool {
        matches!(self, Self::Patch { cells, rest } if cells.is_empty() && *rest == board.rest())
    }
}

impl<B: Editable> Document<B> {
    /// Sets the cells of `area` that are on the board, as part of the edit under way. No end is walled over.
    pub(crate) fn paint(&mut self, area: Area, cell_at: impl Fn(Pos) -> B::Cell) {
        let Editing { board, pending, damage } = self.editing();
        let size = board.grid().size();
        let Some(area) = area.overlap(Area::of(size)) else { return };
        let mut ends: Vec<Pos> =
            board.ends().into_iter().flat_map(|ends| ends.all()).filter(|&end| area.contains(end)).collect();
        ends.sort_unstable();
        let is_allowed = |pos: Pos, cell: B::Cell| cell != B::SOLID || ends.binary_search(&pos).is_err();
        let is_change = |board: &B, pos: Pos| board.grid()[pos] != cell_at(pos) && is_allowed(pos, cell_at(pos));
        if !area.positions().any(|pos| is_change(board, pos)) {
            return;
        }
        // A patch takes eight bytes a cell, so past this the old board is smaller.
        if pending.is_none() && area.size().area() > size.area() / 8 + 4096 {
            *pending = Some(CellChange::Whole(board.clone()));
        }
        let pending = pending.get_or_insert_with(|| CellChange::Patch { cells: Vec::new(), rest: board.rest() });
        let board = Arc::make_mut(board);
        for pos in area.positions() {
            if is_change(board, pos) {
                let old = std::mem::replace(&mut board.grid_mut()[pos], cell_at(pos));
                board.set_cover(Area::cell(pos), None);
                if let CellChange::Patch { cells, .. } = pending {
                    cells.push((size.index(pos) as u32, old));
                }
            }
        }
        damage.add(area);
    }

    /// Changes anything but the cells, as part of the edit under way.
    pub(crate) fn adjust(&mut self, change: impl FnOnce(&mut B)) {
        let Editing { board, pending, damage } = self.editing();
        let before = board.rest();
        change(Arc::make_mut(board));
        if board.rest() != before {
            pending.get_or_insert(CellChange::Patch { cells: Vec::new(), rest: before });
            damage.add(Area::cell(Pos::default()));
        }
    }

    pub(crate) fn replace(&mut self, new: B) {
        self.commit();
        let Editing { board, pending, damage } = self.editing();
        *pending = Some(CellChange::Whole(std::mem::replace(board, Arc::new(new))));
        *damage = Damage::new();
        self.commit();
    }
}
