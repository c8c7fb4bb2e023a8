//! A list of words that is learnt a part at a time, with the missed ones coming back.

use std::collections::BTreeSet;

use super::{Board, Pair, WordPair, Words};
use crate::Result;

/// With fewer pairs on a board, the last could be had without knowing them.
const FEWEST_PAIRS: usize = 4;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Drill {
    /// Places in the board's list of words.
    pub(crate) missed: BTreeSet<usize>,
    /// The pairs that no round has had yet.
    pub(crate) to_come: Vec<WordPair>,
    /// The most pairs that a round has.
    pub(crate) part_size: usize,
}

impl Drill {
    /// The first part of a list, and the drill that its round has. The parts are as even as can be.
    pub(crate) fn begin(mut pairs: Vec<WordPair>, part_size: usize) -> Result<(Words, Self)> {
        let parts = pairs.len().div_ceil(part_size.max(1)).max(1);
        let to_come = pairs.split_off(pairs.len().div_ceil(parts));
        Ok((Words::of(pairs)?, Self { missed: BTreeSet::new(), to_come, part_size }))
    }

    /// Notes the words of two tiles that were taken for partners, or that a hint had to show.
    pub(crate) fn miss(&mut self, board: &Board, pair: Pair) {
        self.missed.extend(pair.into_iter().filter_map(|pos| board.words.index(board.piece(pos))));
    }

    pub(crate) fn missed_in<'a>(&self, words: &'a Words) -> impl Iterator<Item = &'a WordPair> {
        self.missed.iter().filter_map(|&index| words.pairs().get(index))
    }

    /// The words that were missed among `words`, and as many new ones as there is room for.
    pub(crate) fn next_part(&self, words: &Words) -> Result<(Words, Self)> {
        Self::begin(self.missed_in(words).chain(&self.to_come).cloned().collect(), self.part_size)
    }

    /// The words that were missed among `words`, with a few of the others if they are too few.
    pub(crate) fn review(&self, words: &Words) -> Result<(Words, Self)> {
        let known = words.pairs().iter().enumerate().filter(|(index, _)| !self.missed.contains(index));
        let padding = known.map(|(_, pair)| pair).take(FEWEST_PAIRS.saturating_sub(self.missed.len()));
        let pairs = self.missed_in(words).chain(padding).cloned();
        Ok((Words::of(pairs)?, Self { missed: BTreeSet::new(), ..self.clone() }))
    }
}
