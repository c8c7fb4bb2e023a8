//! Stops by a length, the least first.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::StopId;
use crate::maze::Length;

/// Each entry is one number, with the length above the stop, since those compare with no branch and pairs do not.
#[derive(Default)]
pub(super) struct StopHeap(BinaryHeap<Reverse<u128>>);

impl StopHeap {
    pub(super) fn clear(&mut self) {
        self.0.clear();
    }

    #[inline]
    pub(super) fn push(&mut self, length: Length, stop: StopId) {
        self.0.push(Reverse(u128::from(length.0) << 64 | u128::from(stop)));
    }

    #[inline]
    pub(super) fn pop(&mut self) -> Option<(Length, StopId)> {
        self.0.pop().map(|Reverse(entry)| (Length((entry >> 64) as u64), entry as StopId))
    }
}
