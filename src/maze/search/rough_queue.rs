//! A queue that gives back roughly the least total first, and sorts nothing.
//!
//! Items wait in a ring of stacks, each for a span of totals. A search that takes a place too soon takes it again when a
//! cheaper way to it turns up, so its costs end as exact as with a heap. That loses less than keeping order does, where
//! every comparison is a branch that the processor may guess wrong.

use std::hint::select_unpredictable;

use super::stack::BranchlessStack;
use crate::maze::Length;

const RING: u64 = u64::BITS as u64;
const NO_ENTRY: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Entry<T> {
    item: T,
    below: u32,
}

pub(super) struct RoughQueue<T> {
    entries: BranchlessStack<Entry<T>>,
    tops: [u32; RING as usize],
    /// A bit for each stack that is not empty.
    filled: u64,
    /// The number of the span that is being taken from.
    front: u64,
    /// The low bits of a total, in which those of one span may differ.
    span_bits: u32,
}

impl<T: Copy> RoughQueue<T> {
    /// A span is at most `widest`, and over half of that.
    pub(super) fn new(widest: Length) -> Self {
        let span_bits = widest.0.max(1).ilog2();
        Self { entries: BranchlessStack::default(), tops: [NO_ENTRY; RING as usize], filled: 0, front: 0, span_bits }
    }

    /// Empties it, for a search in which no total is under `least`.
    pub(super) fn restart(&mut self, least: Length) {
        self.tops.fill(NO_ENTRY);
        self.entries.clear();
        (self.filled, self.front) = (0, least.0 >> self.span_bits);
    }

    /// All that went in since it was last emptied, whether taken or not.
    pub(super) fn pushed(&self) -> impl Iterator<Item = T> {
        self.entries.as_slice().iter().map(|entry| entry.item)
    }

    /// The total must be no less than that of the last item taken. One too far ahead for the ring goes in its last
    /// stack, and so is taken early.
    #[inline(always)]
    pub(super) fn push_if(&mut self, is_wanted: bool, total: Length, item: T) {
        let span = (total.0 >> self.span_bits).min(self.front + RING - 1);
        let top = &mut self.tops[(span % RING) as usize];
        let place = self.entries.len() as u32;
        self.entries.push_if(is_wanted, Entry { item, below: *top });
        *top = select_unpredictable(is_wanted, place, *top);
        self.filled |= u64::from(is_wanted) << (span % RING);
    }

    /// Gives `None` once no span that begins under `limit` holds anything.
    #[inline(always)]
    pub(super) fn pop_under(&mut self, limit: Length) -> Option<T> {
        self.front += u64::from(self.filled.rotate_right((self.front % RING) as u32).trailing_zeros());
        if self.filled == 0 || Length(self.front << self.span_bits) >= limit {
            return None;
        }
        let top = &mut self.tops[(self.front % RING) as usize];
        let Entry { item, below } = self.entries.as_slice()[*top as usize];
        *top = below;
        self.filled ^= u64::from(below == NO_ENTRY) << (self.front % RING);
        Some(item)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn all_under(queue: &mut RoughQueue<u64>, limit: u64) -> Vec<u64> {
        std::iter::from_fn(|| queue.pop_under(Length(limit))).collect()
    }

    #[test]
    fn spans_come_in_order_and_a_far_total_comes_with_the_last() {
        let mut queue = RoughQueue::new(Length(10));
        queue.restart(Length(403));
        for total in [404, 420, 407, 911, 9000, 500, 408, 903] {
            queue.push_if(total != 408, Length(total), total);
        }
        assert_eq!(all_under(&mut queue, 496), [407, 404, 420]);
        assert_eq!(all_under(&mut queue, 1000), [500, 903, 9000, 911]);
        assert_eq!(queue.pushed().count(), 7);
    }

    #[test]
    fn nothing_is_left_after_a_restart() {
        let mut queue = RoughQueue::new(Length(8));
        queue.push_if(true, Length(3), 3);
        queue.restart(Length(0));
        queue.push_if(true, Length(5), 5);
        assert_eq!(all_under(&mut queue, 1000), [5]);
    }
}
