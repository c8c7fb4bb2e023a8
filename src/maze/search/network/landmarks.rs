//! Distances from a few far-flung stops to all of the core. Two places are at least as far apart as their distances
//! from any landmark differ.

use std::ops::Range;

use super::fringe::Fringe;
use super::{Roads, StopId};
use crate::Result;
use crate::control::Control;
use crate::maze::Length;
use crate::sets::Sets;

const LANDMARKS: usize = 32;
/// With no estimate, each road adds its whole length, so a stop is seldom reached more cheaply from one near it in cost.
const FINENESS: u64 = 1;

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
        let distances = |from| distances_from(roads, core.clone(), from);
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

fn distances_from(roads: &Roads, core: Range<StopId>, from: StopId) -> Vec<Length> {
    let (mut distances, index) = (vec![Length::FAR; core.len()], |stop: StopId| (stop - core.start) as usize);
    distances[index(from)] = Length(0);
    let (mut fringe, mut room) = (Fringe::new(FINENESS), Vec::new());
    fringe.push(Length(0), from);
    while let Some((so_far, stop)) = fringe.pop_under(Length::FAR) {
        if so_far > distances[index(stop)] {
            continue;
        }
        for road in roads.pick(stop, &mut room, |road| so_far + road.length < distances[index(road.to)]) {
            distances[index(road.to)] = so_far + road.length;
            fringe.push(so_far + road.length, road.to);
        }
    }
    distances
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
