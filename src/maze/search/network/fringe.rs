//! The stops that a search of the core has yet to take, roughly the least first.
//!
//! A heap would spend most of the search's time on ordering stops that are never taken. Here those up to a horizon are
//! taken as they come, and the rest wait in no order until it moves out. A stop that was taken too soon is taken again
//! when a cheaper way to it turns up, so the costs end as exact as with a heap.
//!
//! The fixed spans of a `RoughQueue` are slower here, since roads may be of any length.

use super::StopId;
use crate::maze::Length;

const NEAR: usize = 0;
const BEYOND: usize = 1;

pub(super) struct Fringe {
    /// The stops up to the horizon, and those beyond it. Choosing by index takes no branch.
    lists: [Vec<(Length, StopId)>; 2],
    /// How many of the near ones have been taken.
    taken: usize,
    horizon: Length,
    fineness: u64,
}

impl Fringe {
    /// The horizon moves one part in `fineness` of the way from the least waiting length to their mean. That suits
    /// roads of any length.
    pub(super) fn new(fineness: u64) -> Self {
        Self { lists: Default::default(), taken: 0, horizon: Length(0), fineness }
    }

    pub(super) fn clear(&mut self) {
        self.lists.iter_mut().for_each(Vec::clear);
        (self.taken, self.horizon) = (0, Length(0));
    }

    #[inline]
    pub(super) fn push(&mut self, length: Length, stop: StopId) {
        self.lists[usize::from(length > self.horizon)].push((length, stop));
    }

    /// Gives `None` once no length under `limit` is left.
    #[inline]
    pub(super) fn pop_under(&mut self, limit: Length) -> Option<(Length, StopId)> {
        loop {
            if self.taken == self.lists[NEAR].len() {
                let least = self.lengths_beyond().min().filter(|&least| least < limit.0)?;
                self.move_horizon_past(least);
            }
            let (length, stop) = self.lists[NEAR][self.taken];
            self.taken += 1;
            if length < limit {
                return Some((length, stop));
            }
        }
    }

    fn lengths_beyond(&self) -> impl Iterator<Item = u64> {
        self.lists[BEYOND].iter().map(|&(Length(length), _)| length)
    }

    fn move_horizon_past(&mut self, least: u64) {
        let sum: u128 = self.lengths_beyond().map(u128::from).sum();
        let [near, beyond] = &mut self.lists;
        let mean = (sum / beyond.len() as u128) as u64;
        let horizon = Length(least + (mean - least) / self.fineness);
        near.clear();
        near.extend(beyond.extract_if(.., |&mut (length, _)| length <= horizon));
        (self.taken, self.horizon) = (0, horizon);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn all_under_the_limit_are_taken_and_the_near_ones_first() {
        let mut fringe = Fringe::new(8);
        for (stop, length) in (0..).zip([900, 11, 500, 10, 700, 499]) {
            fringe.push(Length(length), stop);
        }
        assert_eq!(fringe.pop_under(Length(500)), Some((Length(11), 1)));
        fringe.push(Length(3), 6);
        let mut under = |limit| Vec::from_iter(std::iter::from_fn(|| Some(fringe.pop_under(Length(limit))?.1)));
        assert_eq!(under(500), [3, 6, 5]);
        assert!(under(500).is_empty());
    }
}
