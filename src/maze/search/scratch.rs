//! Per-cell memory that is cheap to take and to reuse.

use std::ops::Range;

use super::ways::Ways;
use crate::observe::Exit;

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

/// How each place was reached, in a byte: the exit that leads back to its parent, and a few flags.
#[derive(Default)]
pub(super) struct Trail(Scratch<u8>);

impl Trail {
    const HAS_PARENT: u8 = 8;
    const REACHED: u8 = 16;
    const FLAGGED: u8 = 32;

    pub(super) fn reset(&mut self, ways: &impl Ways) {
        self.0.reset(ways.count());
    }

    #[inline]
    pub(super) fn is_reached(&self, index: usize) -> bool {
        self.0.get(index) != 0
    }

    /// A search's first place has no way back.
    #[inline]
    pub(super) fn reach(&mut self, index: usize, way_back: Option<Exit>) {
        self.0.set(index, Self::REACHED | way_back.map_or(0, |exit| Self::HAS_PARENT | exit.0));
    }

    pub(super) fn forget(&mut self, index: usize) {
        self.0.set(index, 0);
    }

    /// Sets the one bit that each search may use as it likes.
    #[inline]
    pub(super) fn flag(&mut self, index: usize) {
        self.0.set(index, self.0.get(index) | Self::FLAGGED);
    }

    #[inline]
    pub(super) fn is_flagged(&self, index: usize) -> bool {
        self.0.get(index) & Self::FLAGGED != 0
    }

    #[inline]
    pub(super) fn parent<W: Ways>(&self, ways: &W, place: W::Place) -> Option<W::Place> {
        let byte = self.0.get(ways.index(place));
        if byte & Self::HAS_PARENT == 0 { None } else { Some(ways.beyond(place, Exit(byte & 7))) }
    }

    /// The places from this one back to where its search began.
    pub(super) fn back_from<W: Ways>(&self, ways: &W, place: W::Place) -> impl Iterator<Item = W::Place> {
        std::iter::successors(Some(place), |&at| self.parent(ways, at))
    }

    pub(super) fn path_to<W: Ways>(&self, ways: &W, place: W::Place) -> Vec<W::Place> {
        let mut path: Vec<W::Place> = self.back_from(ways, place).collect();
        path.reverse();
        path
    }
}
