//! A set of stops that takes one in with no branch, and gives them back in order.

use super::StopId;

pub(super) struct WaitingStops {
    /// A bit for each stop.
    words: Vec<u64>,
    /// A bit for each of those words that is not empty.
    filled: Vec<u64>,
    /// No word of `filled` before this one holds anything.
    first: usize,
}

impl WaitingStops {
    pub(super) fn new(stops: usize) -> Self {
        Self { words: vec![0; stops.div_ceil(64)], filled: vec![0; stops.div_ceil(64 * 64)], first: 0 }
    }

    /// Until the set has been found empty, the stop must come after the last that was taken.
    #[inline]
    pub(super) fn add(&mut self, stop: StopId) {
        let word = stop as usize / 64;
        self.words[word] |= 1 << (stop % 64);
        self.filled[word / 64] |= 1 << (word % 64);
    }

    #[inline]
    pub(super) fn take_first(&mut self) -> Option<StopId> {
        let Some(skipped) = self.filled[self.first..].iter().position(|&filled| filled != 0) else {
            self.first = 0;
            return None;
        };
        self.first += skipped;
        let word = 64 * self.first + self.filled[self.first].trailing_zeros() as usize;
        let bits = self.words[word];
        self.words[word] = bits & (bits - 1);
        self.filled[self.first] ^= u64::from(self.words[word] == 0) << (word % 64);
        Some(64 * word as StopId + bits.trailing_zeros())
    }
}
