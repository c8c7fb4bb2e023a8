//! Undo, redo and "modified", for every kind of document.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use super::{Damage, Revision};

/// The oldest steps are forgotten past this, though never the latest.
const HISTORY_BYTES: usize = 384 << 20;

/// Tells whether a file has changed on disk.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct FileStamp(Option<(SystemTime, u64)>);

impl FileStamp {
    pub(crate) fn of(path: &Path) -> Self {
        Self(path.metadata().ok().and_then(|file| Some((file.modified().ok()?, file.len()))))
    }
}

/// Where a board came from.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Origin {
    pub(crate) name: String,
    /// The native file that Save writes, as it was when last read or written.
    pub(crate) file: Option<(PathBuf, FileStamp)>,
}

/// The other side of an edit: all that a kind of document has to say to have a history.
pub(crate) trait Change {
    type Board;

    /// Swaps the two sides, so that one function both undoes and redoes.
    fn swap(&mut self, board: &mut Arc<Self::Board>, damage: &mut Damage);
    fn bytes(&self) -> usize;
    /// Whether the two sides are known to be the same.
    fn is_void(&self, board: &Self::Board) -> bool;
}

/// A board with its edits, and the file that it belongs to.
#[cfg_attr(test, derive(Clone))]
pub(crate) struct History<C: Change> {
    origin: Origin,
    board: Arc<C::Board>,
    damage: Damage,
    /// Names this document, as against one that replaces it.
    identity: Revision,
    /// Each with the state that it leads to.
    past: VecDeque<(C, Revision)>,
    future: Vec<(C, Revision)>,
    /// An edit under way, such as a stroke.
    pending: Option<C>,
    state: Revision,
    saved: Option<Revision>,
}

/// What an edit under way works on. Whatever it does to the board, it notes in the other two.
pub(in crate::app) struct Editing<'a, C: Change> {
    pub(in crate::app) board: &'a mut Arc<C::Board>,
    pub(in crate::app) pending: &'a mut Option<C>,
    pub(in crate::app) damage: &'a mut Damage,
}

impl<C: Change> History<C> {
    pub(crate) fn new(board: C::Board, origin: Origin, is_modified: bool) -> Self {
        let state = Revision::fresh();
        Self {
            origin,
            board: Arc::new(board),
            damage: Damage::new(),
            identity: state,
            past: VecDeque::new(),
            future: Vec::new(),
            pending: None,
            state,
            saved: if is_modified { None } else { Some(state) },
        }
    }

    pub(crate) fn origin(&self) -> &Origin {
        &self.origin
    }

    pub(crate) fn board(&self) -> &C::Board {
        &self.board
    }

    /// The board as it is now, for a job. A later edit leaves this copy alone.
    pub(crate) fn shared(&self) -> Arc<C::Board> {
        self.board.clone()
    }

    /// Whether a job still holds the board, so that the next edit has to copy it.
    pub(super) fn is_shared(&self) -> bool {
        Arc::strong_count(&self.board) > 1
    }

    /// Goes on with an exact copy of the board, which no job holds.
    pub(super) fn adopt_copy(&mut self, copy: C::Board) {
        self.board = Arc::new(copy);
    }

    pub(crate) fn damage(&self) -> &Damage {
        &self.damage
    }

    /// It changes with the board, even within an edit.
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

    /// Goes on with the edit under way, or begins one.
    pub(in crate::app) fn editing(&mut self) -> Editing<'_, C> {
        Editing { board: &mut self.board, pending: &mut self.pending, damage: &mut self.damage }
    }

    /// Makes the edit under way one undo step.
    pub(crate) fn commit(&mut self) {
        let Some(change) = self.pending.take() else { return };
        if change.is_void(&self.board) {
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

    fn cross(&mut self, (mut change, state): (C, Revision)) -> (C, Revision) {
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
