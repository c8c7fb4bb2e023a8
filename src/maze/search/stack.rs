//! A stack of spots for the inner loop of a search.

use super::blocks::BlockSpot;

/// Whether a neighbour is open cannot be predicted, so this takes a value or leaves it with no branch.
#[derive(Default)]
pub(super) struct SpotStack {
    values: Vec<BlockSpot>,
    len: usize,
}

impl SpotStack {
    pub(super) fn clear(&mut self) {
        self.len = 0;
    }

    pub(super) fn is_empty(&self) -> bool {
        self.len == 0
    }

    #[inline(always)]
    pub(super) fn push_if(&mut self, is_wanted: bool, value: BlockSpot) {
        match self.values.get_mut(self.len) {
            Some(slot) => *slot = value,
            None => self.values.push(value),
        }
        self.len += usize::from(is_wanted);
    }

    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<BlockSpot> {
        self.len = self.len.checked_sub(1)?;
        Some(self.values[self.len])
    }
}
