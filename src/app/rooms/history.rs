//! A maze of rooms with its undo history and its file.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::app::edit::{Origin, Revision};
use crate::rooms::RoomMaze;

/// Each step keeps a whole maze, at a byte a room. The oldest are forgotten past this.
const HISTORY_BYTES: usize = 256 << 20;

type State = (Arc<RoomMaze>, Revision);

pub(crate) struct History {
    origin: Origin,
    identity: Revision,
    now: State,
    past: VecDeque<State>,
    future: Vec<State>,
    saved: Option<Revision>,
}

impl History {
    pub(in crate::app) fn new(maze: RoomMaze, origin: Origin, is_modified: bool) -> Self {
        let identity = Revision::fresh();
        let (now, saved) = ((Arc::new(maze), identity), (!is_modified).then_some(identity));
        Self { origin, identity, now, past: VecDeque::new(), future: Vec::new(), saved }
    }

    pub(crate) fn maze(&self) -> &Arc<RoomMaze> {
        &self.now.0
    }

    pub(crate) fn origin(&self) -> &Origin {
        &self.origin
    }

    pub(crate) fn identity(&self) -> Revision {
        self.identity
    }

    pub(crate) fn state(&self) -> Revision {
        self.now.1
    }

    pub(crate) fn is_modified(&self) -> bool {
        self.saved != Some(self.state())
    }

    pub(crate) fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub(crate) fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub(super) fn mark_saved(&mut self, state: Revision, origin: Origin) {
        (self.saved, self.origin) = (Some(state), origin);
    }

    /// With `amends`, it is part of the last undo step.
    pub(super) fn change(&mut self, amends: bool, change: impl FnOnce(&mut RoomMaze)) {
        let mut maze = RoomMaze::clone(self.maze());
        change(&mut maze);
        let most_steps = HISTORY_BYTES / maze.lattice.len();
        let before = std::mem::replace(&mut self.now, (Arc::new(maze), Revision::fresh()));
        self.past.extend((!amends).then_some(before));
        self.past.drain(..self.past.len().saturating_sub(most_steps));
        self.future.clear();
    }

    pub(super) fn undo(&mut self) {
        self.future.extend(self.past.pop_back().map(|state| std::mem::replace(&mut self.now, state)));
    }

    pub(super) fn redo(&mut self) {
        self.past.extend(self.future.pop().map(|state| std::mem::replace(&mut self.now, state)));
    }
}
