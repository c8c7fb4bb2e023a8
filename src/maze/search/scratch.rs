//! Per-cell memory that is cheap to take and to reuse.

use std::ops::Range;

use crate::grid::{Dir, Pos, Size};

/// A number per cell, at first 0. The system hands out untouched pages for free, and a reset clears only
/// the span that was written.
#[derive(Default)]
pub(super) struct Scratch<T> {
    values: Vec<T>,
    written: Range<usize>,
}

impl<T: Copy + Default> Scratch<T> {
    pub(super) fn reset(&mut self, len: usize) {
        if self.values.len() != len {
            self.values = vec![T::default(); len];
        } else if let Some(written) = self.values.get_mut(self.written.clone()) {
            written.fill(T::default());
        }
        self.written = Range { start: len, end: 0 };
    }

    #[inline]
    pub(super) fn get(&self, index: usize) -> T {
        self.values[index]
    }

    #[inline]
    pub(super) fn set(&mut self, index: usize, value: T) {
        self.values[index] = value;
        self.written = self.written.start.min(index)..self.written.end.max(index + 1);
    }
}

/// How each cell was reached, in a byte: the step that entered it, and a few flags.
#[derive(Default)]
pub(super) struct Trail {
    bytes: Scratch<u8>,
    cols: usize,
}

impl Trail {
    const HAS_STEP: u8 = 8;
    const REACHED: u8 = 16;
    const FLAGGED: u8 = 32;

    pub(super) fn reset(&mut self, size: Size) {
        self.bytes.reset(size.area());
        self.cols = size.cols();
    }

    #[inline]
    fn index(&self, pos: Pos) -> usize {
        pos.row as usize * self.cols + pos.col as usize
    }

    #[inline]
    fn byte(&self, pos: Pos) -> u8 {
        self.bytes.get(self.index(pos))
    }

    #[inline]
    pub(super) fn is_reached(&self, pos: Pos) -> bool {
        self.byte(pos) != 0
    }

    /// Records the step that entered `pos`; a search's first cell has none.
    #[inline]
    pub(super) fn reach(&mut self, pos: Pos, by: Option<Dir>) {
        self.bytes.set(self.index(pos), Self::REACHED | by.map_or(0, |dir| Self::HAS_STEP | dir as u8));
    }

    pub(super) fn forget(&mut self, pos: Pos) {
        self.bytes.set(self.index(pos), 0);
    }

    /// Sets the one bit that each search may use as it likes.
    #[inline]
    pub(super) fn flag(&mut self, pos: Pos) {
        self.bytes.set(self.index(pos), self.byte(pos) | Self::FLAGGED);
    }

    #[inline]
    pub(super) fn is_flagged(&self, pos: Pos) -> bool {
        self.byte(pos) & Self::FLAGGED != 0
    }

    /// The cells from `pos` back to where its search began.
    pub(super) fn back_from(&self, pos: Pos) -> impl Iterator<Item = Pos> {
        std::iter::successors(Some(pos), |&at| {
            let byte = self.byte(at);
            (byte & Self::HAS_STEP != 0).then(|| at.step(Dir::EIGHT[byte as usize & 7].opposite()))
        })
    }

    pub(super) fn path_to(&self, pos: Pos) -> Vec<Pos> {
        let mut path: Vec<Pos> = self.back_from(pos).collect();
        path.reverse();
        path
    }
}
