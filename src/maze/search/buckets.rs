//! A priority queue for keys that never fall below the last one taken, as the totals of A* do not.
//!
//! Keys wait unsorted in buckets part of a step wide, and only the front bucket is put in order. On a
//! cluttered map, one heap for them all takes most of a search's time.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// A total cost in the upper half, and what breaks ties in the lower.
pub(super) type BucketKey = u128;

const RING: usize = 128;

/// A bucket is 0.41 of a step wide. With one goal, a total that rises at all rises by 0.59 or more, and so leaves the
/// front bucket.
fn bucket(key: BucketKey) -> u64 {
    (key >> (64 + 29)) as u64
}

pub(super) struct Buckets {
    /// The bucket being taken from, with its least key last.
    front: Vec<BucketKey>,
    front_number: u64,
    ring: [Vec<BucketKey>; RING],
    /// A bit for each bucket of the ring that is not empty.
    filled: u128,
    beyond: BinaryHeap<Reverse<BucketKey>>,
    len: usize,
}

impl Default for Buckets {
    fn default() -> Self {
        Self {
            front: Vec::new(),
            front_number: 0,
            ring: [const { Vec::new() }; RING],
            filled: 0,
            beyond: BinaryHeap::new(),
            len: 0,
        }
    }
}

impl Buckets {
    pub(super) fn len(&self) -> usize {
        self.len
    }

    pub(super) fn clear(&mut self) {
        while self.filled != 0 {
            self.ring[self.filled.trailing_zeros() as usize].clear();
            self.filled &= self.filled - 1;
        }
        self.front.clear();
        self.beyond.clear();
        (self.front_number, self.len) = (0, 0);
    }

    #[inline(always)]
    pub(super) fn push(&mut self, key: BucketKey) {
        self.len += 1;
        match bucket(key) - self.front_number {
            0 => {
                // A key this near the front nearly always belongs at its very end.
                let place = self.front.iter().rposition(|&other| other > key).map_or(0, |before| before + 1);
                self.front.insert(place, key);
            }
            ahead if ahead < RING as u64 => {
                self.ring[bucket(key) as usize % RING].push(key);
                self.filled |= 1 << (bucket(key) as usize % RING);
            }
            _ => self.beyond.push(Reverse(key)),
        }
    }

    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<BucketKey> {
        if self.front.is_empty() {
            self.advance()?;
        }
        self.len -= 1;
        self.front.pop()
    }

    fn advance(&mut self) -> Option<()> {
        let ahead = self.filled.rotate_right((self.front_number % RING as u64) as u32);
        let in_ring = (ahead != 0).then(|| self.front_number + u64::from(ahead.trailing_zeros()));
        self.front_number = in_ring.into_iter().chain(self.beyond.peek().map(|key| bucket(key.0))).min()?;
        if in_ring == Some(self.front_number) {
            let slot = self.front_number as usize % RING;
            std::mem::swap(&mut self.front, &mut self.ring[slot]);
            self.filled &= !(1 << slot);
        }
        while self.beyond.peek().is_some_and(|key| bucket(key.0) == self.front_number) {
            self.front.extend(self.beyond.pop().map(|key| key.0));
        }
        self.front.sort_unstable_by(|a, b| b.cmp(a));
        Some(())
    }
}
