//! How much is new about a position. Most positions only combine states of lines that have each been met many times,
//! and a way forward is far likelier from the few that do not.

use super::facts::TileFacts;
use super::tiles::{TokenPair, TokenSet};

/// The most promising comes first.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Rarity {
    /// Its last move had never been made.
    NewMove,
    /// One of its lines had never been like this with so many tiles on the board.
    NewLine,
    RareLine,
    Common,
}

impl Rarity {
    pub(super) const ALL: [Self; 4] = [Self::NewMove, Self::NewLine, Self::RareLine, Self::Common];
}

/// How often things have been met, by their digests. A count that is shared only changes the order of the search.
pub(super) struct Sightings(Vec<u8>);

impl Sightings {
    const DIGEST_BITS: u32 = 20;
    const COMMON: u8 = 9;

    pub(super) fn new() -> Self {
        Self(vec![0; 1 << Self::DIGEST_BITS])
    }

    /// Counts one more, and tells how many came before.
    #[inline]
    fn note(&mut self, digest: u64) -> u8 {
        let count = &mut self.0[(digest >> (u64::BITS - Self::DIGEST_BITS)) as usize];
        std::mem::replace(count, (*count + 1).min(Self::COMMON))
    }

    /// Notes the position that a move led to.
    #[inline]
    pub(super) fn rate(&mut self, facts: &TileFacts, pair: TokenPair, present: TokenSet, pairs_left: usize) -> Rarity {
        let gone = present ^ facts.all;
        let mut note_line = |token| self.note((gone & facts.line_of(token)).digest(pairs_left as u64 + 1));
        let lines = [note_line(pair[0]), note_line(pair[1])];
        match (self.note(facts.both(pair).digest(0)), lines[0].min(lines[1])) {
            (0, _) => Rarity::NewMove,
            (_, 0) => Rarity::NewLine,
            (_, Self::COMMON) => Rarity::Common,
            _ => Rarity::RareLine,
        }
    }
}
