//! A stack for the inner loop of a search.

/// Whether a step is worth taking cannot be predicted, so this takes a value or leaves it with no branch.
pub(super) struct BranchlessStack<T> {
    /// The first `len` are in use.
    values: Vec<T>,
    len: usize,
}

impl<T> Default for BranchlessStack<T> {
    fn default() -> Self {
        Self { values: Vec::new(), len: 0 }
    }
}

impl<T: Copy> BranchlessStack<T> {
    pub(super) fn clear(&mut self) {
        self.len = 0;
    }

    pub(super) fn len(&self) -> usize {
        self.len
    }

    pub(super) fn is_empty(&self) -> bool {
        self.len == 0
    }

    #[inline(always)]
    pub(super) fn as_slice(&self) -> &[T] {
        &self.values[..self.len]
    }

    #[inline(always)]
    pub(super) fn push_if(&mut self, is_wanted: bool, value: T) {
        match self.values.get_mut(self.len) {
            Some(slot) => *slot = value,
            None => self.values.push(value),
        }
        self.len += usize::from(is_wanted);
    }

    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<T> {
        self.len = self.len.checked_sub(1)?;
        Some(self.values[self.len])
    }
}
