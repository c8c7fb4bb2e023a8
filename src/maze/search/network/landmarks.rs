//! Distances from a few far-flung stops to all of the core. Two places are at least as far apart as their distances
//! from any landmark differ.

use std::ops::Range;

use super::table::ways_from;
use super::{Roads, StopId};
use crate::Result;
use crate::control::Control;
use crate::maze::Length;
use crate::sets::Sets;

const LANDMARKS: usize = 32;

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
        let distances =
            |from| -> Vec<Length> { ways_from(roads, core.clone(), from).iter().map(|way| way.cost).collect() };
        let mut nearest = distances(seed);
        // No two places are more than twice as far apart as the farthest is from the seed.
        let widest = 2 * nearest[farthest(&nearest)].0;
        landmarks.shift = (u64::BITS - widest.leading_zeros()).saturating_sub(i16::BITS - 1);
        for landmark in 0..LANDMARKS {
            control.report(landmark, LANDMARKS)?;
            let found = distances(core.start + farthest(&nearest) as StopId);
            for (index, &length) in found.iter().enumerate().filter(|(_, length)| **length != Length::FAR) {
                landmarks.bearings[index][landmark] = (length.0 >> landmarks.shift) as i16;
                nearest[index] = if landmark == 0 { length } else { length.min(nearest[index]) };
            }
        }
        Ok(landmarks)
    }

    /// The bearings of a place outside the core, from all the stops by which it enters and their distances.
    pub(super) fn locate(&self, entrances: impl Iterator<Item = (StopId, Length)>) -> Bearings {
        let mut least = [i16::MAX; LANDMARKS];
        for (stop, length) in entrances {
            let further = i16::try_from(length.0 >> self.shift).unwrap_or(i16::MAX);
            lower(&mut least, &self.bearings[(stop - self.first_core) as usize], further);
        }
        least
    }

    /// Never more than the distance from a stop of the core to the place.
    #[inline]
    pub(super) fn estimate(&self, stop: StopId, place: &Bearings) -> Length {
        let own = &self.bearings[(stop - self.first_core) as usize];
        // The place's bearings were rounded twice.
        Length(((widest_gap(own, place) - 2).max(0) as u64) << self.shift)
    }
}

// Where these two are inlined, the compiler takes the landmarks one by one.
#[inline(never)]
fn lower(least: &mut Bearings, own: &Bearings, further: i16) {
    least.iter_mut().zip(own).for_each(|(least, own)| *least = own.saturating_add(further).min(*least));
}

#[inline(never)]
fn widest_gap(one: &Bearings, other: &Bearings) -> i16 {
    one.iter().zip(other).fold(0, |widest, (&a, &b)| widest.max(a.max(b) - a.min(b)))
}

fn farthest(distances: &[Length]) -> usize {
    let reached = (0..distances.len()).filter(|&index| distances[index] != Length::FAR);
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
