//! Plays a list of moves forwards and backwards: the solver's, or those of a round that was won.

use std::time::Duration;

use super::timeline::Timeline;
use crate::grid::Notation;
use crate::link::round::BoardMove;
use crate::link::{Board, Link, Search};
use crate::text::Msg;

pub(crate) struct Replay {
    pub(crate) timeline: Timeline,
    first: Board,
    actions: Vec<BoardMove>,
    board: Board,
    /// How many actions `board` has had.
    done: usize,
}

impl Replay {
    pub(in crate::app) fn new(board: &Board, actions: Vec<BoardMove>) -> Self {
        let mut first = board.clone();
        first.settle();
        Self { timeline: Timeline::new(0, actions.len(), 2.0), board: first.clone(), first, actions, done: 0 }
    }

    pub(crate) fn board(&self) -> &Board {
        &self.board
    }

    /// The line of the move that comes next.
    pub(crate) fn line(&self) -> Option<Link> {
        let &BoardMove::Match { pair: [a, b], .. } = self.actions.get(self.done)? else { return None };
        self.board.check(a, b, Search::Scan).ok()?.ok()
    }

    /// What comes next, in words.
    pub(crate) fn sentence(&self, notation: Notation) -> Msg {
        match self.actions.get(self.done) {
            Some(BoardMove::Match { pair: [a, b], .. }) => {
                msg!(
                    "replay-match",
                    number = self.done + 1,
                    count = self.actions.len(),
                    first = notation.written(*a),
                    second = notation.written(*b)
                )
            }
            Some(BoardMove::Shuffle(_)) => msg!("replay-shuffle"),
            None => msg!("replay-end"),
        }
    }

    pub(in crate::app) fn advance(&mut self, passed: Duration) {
        self.timeline.advance(passed);
        if self.timeline.step() < self.done {
            (self.board, self.done) = (self.first.clone(), 0);
        }
        for action in &self.actions[self.done..self.timeline.step()] {
            action.apply(&mut self.board);
        }
        self.done = self.timeline.step();
    }
}
