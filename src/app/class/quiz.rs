//! Ten questions on whether two tiles link.

use crate::app::edit::Damage;
use crate::classroom::puzzles;
use crate::link::{Board, Link, NoLink, Pair, Search};
use crate::rng::Rng;

pub(crate) struct Quiz {
    pub(crate) board: Board,
    pub(crate) damage: Damage,
    pub(crate) pair: Pair,
    /// Whether the person was right, and the truth.
    pub(crate) answered: Option<(bool, Result<Link, NoLink>)>,
    /// From 1.
    pub(crate) number: usize,
    pub(crate) right: usize,
    rng: Rng,
}

impl Quiz {
    pub(crate) const QUESTIONS: usize = 10;

    pub(super) fn new(seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        let (board, pair) = puzzles::link_question(&mut rng);
        Self { board, damage: Damage::new(), pair, answered: None, number: 1, right: 0, rng }
    }

    pub(crate) fn is_over(&self) -> bool {
        self.number == Self::QUESTIONS && self.answered.is_some()
    }

    pub(super) fn say(&mut self, links: bool) {
        if let (None, Ok(truth)) = (&self.answered, self.board.check(self.pair[0], self.pair[1], Search::Scan)) {
            self.right += usize::from(links == truth.is_ok());
            self.answered = Some((links == truth.is_ok(), truth));
        }
    }

    /// After the last question, a new quiz begins.
    pub(super) fn next(&mut self) {
        let fresh = Self::new(self.rng.bits().into());
        if self.is_over() {
            *self = fresh;
        } else if self.answered.is_some() {
            *self = Self { number: self.number + 1, right: self.right, ..fresh };
        }
    }
}
