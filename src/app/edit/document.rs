//! A board with its undo history and the file that it belongs to.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use super::{Damage, Editable, Revision};
use crate::grid::{Area, Pos};

/// The oldest steps are forgotten past this, though never the latest.
const HISTORY_BYTES: usize = 384 << 20;

/// Tells whether a file has changed on disk.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Fingerprint(Option<(SystemTime, u64)>);

impl Fingerprint {
    pub(crate) fn of(path: &Path) -> Self {
        Self(path.metadata().ok().and_then(|file| Some((file.modified().ok()?, file.len()))))
    }
}

/// Where a board came from.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Origin {
    pub(crate) name: String,
    /// The native file that Save writes, as it was when last read or written.
    pub(crate) file: Option<(PathBuf, Fingerprint)>,
}

/// The other side of an edit. Applying it swaps the two, so one function both undoes and redoes.
#[cfg_attr(test, derive(Clone))]
enum Change<B: Editable> {
    Patch { cells: Vec<(u32, B::Cell)>, rest: B::Rest },
    Whole(Arc<B>),
}

impl<B: Editable> Change<B> {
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
}

#[cfg_attr(test, derive(Clone))]
pub(crate) struct Document<B: Editable> {
    origin: Origin,
    board: Arc<B>,
    damage: Damage,
    /// Names this document, as against one that replaces it.
    identity: Revision,
    /// Each with the state that it leads to.
    past: VecDeque<(Change<B>, Revision)>,
    future: Vec<(Change<B>, Revision)>,
    /// An edit under way, such as a stroke.
    pending: Option<Change<B>>,
    state: Revision,
    saved: Option<Revision>,
}

impl<B: Editable> Document<B> {
    pub(crate) fn new(board: B, origin: Origin, is_modified: bool) -> Self {
        let (state, board) = (Revision::fresh(), Arc::new(board));
        let saved = (!is_modified).then_some(state);
        Self {
            origin,
            board,
            damage: Damage::new(),
            identity: state,
            past: VecDeque::new(),
            future: Vec::new(),
            pending: None,
            state,
            saved,
        }
    }

    pub(crate) fn origin(&self) -> &Origin {
        &self.origin
    }

    pub(crate) fn board(&self) -> &B {
        &self.board
    }

    /// The board as it is now, for a job. A later edit leaves this copy alone.
    pub(crate) fn shared(&self) -> Arc<B> {
        self.board.clone()
    }

    /// Whether a job still holds the board, so that the next edit has to copy it.
    pub(super) fn is_shared(&self) -> bool {
        Arc::strong_count(&self.board) > 1
    }

    /// Goes on with an exact copy of the board, which no job holds.
    pub(super) fn adopt_copy(&mut self, copy: B) {
        self.board = Arc::new(copy);
    }

    pub(crate) fn damage(&self) -> &Damage {
        &self.damage
    }

    pub(crate) fn revision(&self) -> Revision {
        self.damage.revision()
    }

    pub(crate) fn identity(&self) -> Revision {
        self.identity
    }

    pub(crate) fn is_modified(&self) -> bool {
        self.saved != Some(self.state) || self.pending.is_some()
    }

    /// The place in the history, for [`Self::mark_saved`].
    pub(crate) fn state(&self) -> Revision {
        self.state
    }

    pub(crate) fn mark_saved(&mut self, state: Revision, origin: Origin) {
        (self.saved, self.origin) = (Some(state), origin);
    }

    /// Sets the cells of `area` that are on the board, as part of the edit under way. No end is walled over.
    pub(crate) fn paint(&mut self, area: Area, cell_at: impl Fn(Pos) -> B::Cell) {
        let size = self.board.grid().size();
        let Some(area) = area.overlap(Area::of(size)) else { return };
        let mut ends: Vec<Pos> =
            self.board.ends().into_iter().flat_map(|ends| ends.all()).filter(|&end| area.contains(end)).collect();
        ends.sort_unstable();
        let is_allowed = |pos: Pos, cell: B::Cell| cell != B::SOLID || ends.binary_search(&pos).is_err();
        let is_change = |board: &B, pos: Pos| board.grid()[pos] != cell_at(pos) && is_allowed(pos, cell_at(pos));
        if !area.positions().any(|pos| is_change(&self.board, pos)) {
            return;
        }
        // A patch takes eight bytes a cell, so past this the old board is smaller.
        if self.pending.is_none() && area.size().area() > size.area() / 8 + 4096 {
            self.pending = Some(Change::Whole(self.board.clone()));
        }
        let pending = self.pending.get_or_insert_with(|| Change::Patch { cells: Vec::new(), rest: self.board.rest() });
        let board = Arc::make_mut(&mut self.board);
        for pos in area.positions() {
            if is_change(board, pos) {
                let old = std::mem::replace(&mut board.grid_mut()[pos], cell_at(pos));
                if let Change::Patch { cells, .. } = pending {
                    cells.push((size.index(pos) as u32, old));
                }
            }
        }
        self.damage.add(area);
    }

    /// Changes anything but the cells, as part of the edit under way.
    pub(crate) fn adjust(&mut self, change: impl FnOnce(&mut B)) {
        let before = self.board.rest();
        change(Arc::make_mut(&mut self.board));
        if self.board.rest() != before {
            self.pending.get_or_insert(Change::Patch { cells: Vec::new(), rest: before });
            self.damage.add(Area::cell(Pos::default()));
        }
    }

    pub(crate) fn replace(&mut self, board: B) {
        self.commit();
        self.pending = Some(Change::Whole(std::mem::replace(&mut self.board, Arc::new(board))));
        self.damage = Damage::new();
        self.commit();
    }

    /// Makes the edit under way one undo step.
    pub(crate) fn commit(&mut self) {
        let Some(change) = self.pending.take() else { return };
        if matches!(&change, Change::Patch { cells, rest } if cells.is_empty() && *rest == self.board.rest()) {
            return;
        }
        self.past.push_back((change, std::mem::replace(&mut self.state, Revision::fresh())));
        self.future.clear();
        let mut bytes: usize = self.past.iter().map(|(change, _)| change.bytes()).sum();
        while bytes > HISTORY_BYTES && self.past.len() > 1 {
            bytes -= self.past.pop_front().map_or(0, |(change, _)| change.bytes());
        }
    }

    pub(crate) fn can_undo(&self) -> bool {
        !self.past.is_empty() || self.pending.is_some()
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    fn cross(&mut self, (mut change, state): (Change<B>, Revision)) -> (Change<B>, Revision) {
        change.swap(&mut self.board, &mut self.damage);
        (change, std::mem::replace(&mut self.state, state))
    }

    pub(crate) fn undo(&mut self) {
        self.commit();
        let step = self.past.pop_back().map(|step| self.cross(step));
        self.future.extend(step);
    }

    pub(crate) fn redo(&mut self) {
        self.commit();
        let step = self.future.pop().map(|step| self.cross(step));
        self.past.extend(step);
    }
}
