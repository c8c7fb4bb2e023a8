//! The positions whose moves have yet to be tried, by their rarity and by the pairs that are left.

use super::rarity::Rarity;
use super::tiles::TokenSet;

/// Positions with the same number of pairs left.
#[derive(Default)]
pub(super) struct Batch {
    pub(super) pairs_left: usize,
    pub(super) positions: Vec<TokenSet>,
}

#[derive(Clone)]
struct RarityQueue {
    by_pairs_left: Vec<Vec<TokenSet>>,
    /// A bit for each of those that holds any.
    filled: u128,
}

pub(super) struct Agenda {
    queues: Vec<RarityQueue>,
    /// The pairs left in the batch that was last taken.
    latest: usize,
}

impl Agenda {
    /// Small batches follow what is new closely, and large ones wait less for memory.
    const RARE_BATCH: usize = 8;
    const COMMON_BATCH: usize = 96;

    pub(super) fn new(pairs: usize) -> Self {
        let queue = RarityQueue { by_pairs_left: vec![Vec::new(); pairs + 1], filled: 0 };
        Self { queues: vec![queue; Rarity::ALL.len()], latest: 0 }
    }

    #[inline]
    pub(super) fn add(&mut self, rarity: Rarity, pairs_left: usize, position: TokenSet) {
        let queue = &mut self.queues[rarity as usize];
        queue.by_pairs_left[pairs_left].push(position);
        queue.filled |= 1 << pairs_left;
    }

    /// Moves some of the rarest into `batch`, and tells whether there were any.
    pub(super) fn take(&mut self, batch: &mut Batch) -> bool {
        batch.positions.clear();
        let Some((queue, rarity)) = self.queues.iter_mut().zip(Rarity::ALL).find(|(queue, _)| queue.filled != 0) else {
            return false;
        };
        let (pairs_left, most) = if rarity == Rarity::Common {
            (queue.filled.trailing_zeros(), Self::COMMON_BATCH)
        } else {
            // Down through the levels and then from the top again, so that no hopeless ending holds the search.
            let deeper = queue.filled & ((1 << self.latest) - 1);
            (deeper.checked_ilog2().unwrap_or(queue.filled.ilog2()), Self::RARE_BATCH)
        };
        (self.latest, batch.pairs_left) = (pairs_left as usize, pairs_left as usize);
        let waiting = &mut queue.by_pairs_left[batch.pairs_left];
        batch.positions.extend(waiting.drain(waiting.len().saturating_sub(most)..));
        queue.filled ^= u128::from(waiting.is_empty()) << pairs_left;
        true
    }
}
