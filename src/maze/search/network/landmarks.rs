//! Distances from a few far-flung stops to all of the core. Two places are at least as far apart as their distances
//! from any landmark differ.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

use super::{Roads, StopId};
use crate::Result;
use crate::control::Control;
use crate::maze::Length;
use crate::sets::Sets;

const LANDMARKS: usize = 16;
const UNREACHED: Length = Length(u64::MAX);

/// A place's distance from each landmark, rounded down so that all fit one cache line and compare at once.
/// It is 0 throughout the parts of the maze that the landmarks do not reach.
pub(super) type Bearings = [i16; LANDMARKS];

pub(super) struct Landmarks {
    first_core: StopId,
    bearings: Vec<Bearings>,
    /// The low bits of a length that bearings drop.
    shift: u32,
}

impl Landmarks {
    pub(super) fn new(roads: &Roads, core: Range<StopId>, control: &Control) -> Result<Self> {
        let mut landmarks = Self { first_core: core.start, bearings: vec![[0; LANDMARKS]; core.len()], shift: 0 };
        let Some(seed) = in_largest_part(roads, core.clone()) else { return Ok(landmarks) };
        let mut nearest = distances(roads, core.clone(), seed);
        // No two places are more than twice as far apart as the farthest is from the seed.
        let widest = 2 * nearest[farthest(&nearest)].0;
        landmarks.shift = (u64::BITS - widest.leading_zeros()).saturating_sub(i16::BITS - 1);
        for landmark in 0..LANDMARKS {
            control.report(landmark, LANDMARKS)?;
            let found = distances(roads, core.clone(), core.start + farthest(&nearest) as StopId);
            for (index, &length) in found.iter().enumerate().filter(|(_, length)| **length != UNREACHED) {
                landmarks.bearings[index][landmark] = (length.0 >> landmarks.shift) as i16;
                nearest[index] = if landmark == 0 { length } else { length.min(nearest[index]) };
            }
        }
        Ok(landmarks)
    }

    /// The bearings of a place outside the core, from all the stops by which it enters and their distances.
    pub(super) fn locate(&self, entrances: impl Iterator<Item = (StopId, Length)>) -> Bearings {
        entrances.fold([i16::MAX; LANDMARKS], |least, (stop, length)| {
            let further = i16::try_from(length.0 >> self.shift).unwrap_or(i16::MAX);
            let own = &self.bearings[(stop - self.first_core) as usize];
            std::array::from_fn(|landmark| least[landmark].min(own[landmark].saturating_add(further)))
        })
    }

    /// Never more than the distance from a stop of the core to the place.
    #[inline]
    pub(super) fn estimate(&self, stop: StopId, place: &Bearings) -> Length {
        let own = &self.bearings[(stop - self.first_core) as usize];
        let widest = own.iter().zip(place).fold(0, |widest, (&a, &b)| widest.max(a.max(b) - a.min(b)));
        // The place's bearings were rounded twice.
        Length(((widest - 2).max(0) as u64) << self.shift)
    }
}

fn farthest(distances: &[Length]) -> usize {
    let reached = (0..distances.len()).filter(|&index| distances[index] != UNREACHED);
    reached.max_by_key(|&index| distances[index]).unwrap_or_default()
}

fn in_largest_part(roads: &Roads, core: Range<StopId>) -> Option<StopId> {
    let (mut parts, mut sizes) = (Sets::new(core.len()), vec![0u32; core.len()]);
    let index = |stop: StopId| (stop - core.start) as usize;
    for stop in core.clone() {
        for road in roads.from(stop) {
            parts.unite(index(stop), index(road.to));
        }
    }
    core.clone().for_each(|stop| sizes[parts.root(index(stop))] += 1);
    core.clone().max_by_key(|&stop| sizes[index(stop)])
}

fn distances(roads: &Roads, core: Range<StopId>, from: StopId) -> Vec<Length> {
    let mut distances = vec![UNREACHED; core.len()];
    distances[(from - core.start) as usize] = Length(0);
    let mut heap = BinaryHeap::from([Reverse((Length(0), from))]);
    while let Some(Reverse((length, stop))) = heap.pop() {
        if length > distances[(stop - core.start) as usize] {
            continue;
        }
        for road in roads.from(stop) {
            let known = &mut distances[(road.to - core.start) as usize];
            if length + road.length < *known {
                *known = length + road.length;
                heap.push(Reverse((*known, road.to)));
            }
        }
    }
    distances
}
