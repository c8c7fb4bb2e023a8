//! Takes stops out of the network one by one, leaving shortcuts that keep every distance between the rest.

use super::table::CoreTable;
use super::{Road, Roads, StopId};
use crate::Result;
use crate::control::Control;
use crate::maze::Length;

/// A stop with more roads than this stays in the core.
const MOST_ROADS: usize = 20;
/// Most stops go a strip of the maze at a time, since the roads of this many stay in the processor's cache.
const STOPS_PER_STRIP: usize = 8192;
/// A stop with more roads waits until every strip has been thinned.
const MOST_ROADS_IN_STRIP: usize = 8;
/// The roads that may be looked at, for each stop that there was at first.
const WORK_PER_STOP: usize = 3_000;
/// Stops with more roads may go once a round has taken out no more than one in so many.
const SLOW_ROUND: usize = 24;

struct Contraction {
    neighbours: Vec<Vec<Road>>,
    /// The stops that have gone.
    order: Vec<StopId>,
    last_roads: Roads,
    round: u32,
    /// For each stop, the last round in which a neighbour went.
    spared_in: Vec<u32>,
    /// How far the stops near one neighbour are from it, avoiding the stop that is to go.
    detours: Vec<Length>,
    shortcuts: Vec<Road>,
    work: usize,
}

pub(super) struct Contracted {
    /// All stops in the order of their going, with those that stayed last.
    pub(super) order: Vec<StopId>,
    /// How many went.
    pub(super) gone: StopId,
    /// In that order, the roads that each had then. They still name stops by their old numbers.
    pub(super) roads: Roads,
}

pub(super) fn contract(neighbours: Vec<Vec<Road>>, control: &Control) -> Result<Contracted> {
    let count = neighbours.len();
    let (mut contraction, mut left) = (Contraction::new(neighbours), Vec::new());
    for first in (0..count).step_by(STOPS_PER_STRIP) {
        let end = count.min(first + STOPS_PER_STRIP) as StopId;
        // Stops that border on later strips wait, or a climb would pass through one strip after another.
        let is_inside = |&stop: &StopId| contraction.neighbours[stop as usize].iter().all(|road| road.to < end);
        let (mut inside, border): (Vec<StopId>, Vec<StopId>) = (first as StopId..end).partition(is_inside);
        contraction.thin(&mut inside, &|_| MOST_ROADS_IN_STRIP, control)?;
        left.extend(inside.into_iter().chain(border));
    }
    // The last few go however many roads they have, since a table needs them in order.
    let most_in_table = CoreTable::size_for(count);
    let limit = |left| if left <= most_in_table { usize::MAX } else { MOST_ROADS };
    contraction.thin(&mut left, &limit, control)?;

    let Contraction { neighbours, mut order, mut last_roads, .. } = contraction;
    let gone = order.len() as StopId;
    left.iter().for_each(|&stop| last_roads.push(&neighbours[stop as usize]));
    order.extend(left);
    Ok(Contracted { order, gone, roads: last_roads })
}

impl Contraction {
    fn new(neighbours: Vec<Vec<Road>>) -> Self {
        let count = neighbours.len();
        Self {
            neighbours,
            order: Vec::with_capacity(count),
            last_roads: Roads::new(),
            round: 0,
            spared_in: vec![0; count],
            detours: vec![Length::FAR; count],
            shortcuts: Vec::new(),
            work: 0,
        }
    }

    /// Takes stops out of `left`, those with few roads first, up to a `limit` that depends on how many are left.
    fn thin(&mut self, left: &mut Vec<StopId>, limit: &dyn Fn(usize) -> usize, control: &Control) -> Result<()> {
        let (count, mut most_roads) = (self.neighbours.len(), 2);
        while !left.is_empty() && most_roads <= limit(left.len()) && self.work <= count * WORK_PER_STOP {
            let before = left.len();
            self.take_round(left, most_roads);
            control.report(self.order.len(), count)?;
            let has_slowed = (before - left.len()) * SLOW_ROUND <= before;
            most_roads += usize::from(has_slowed);
        }
        Ok(())
    }

    /// No two neighbours go in one round, which keeps every climb to the core short.
    fn take_round(&mut self, left: &mut Vec<StopId>, most_roads: usize) {
        self.round += 1;
        left.retain(|&stop| {
            let may_go =
                self.spared_in[stop as usize] != self.round && self.neighbours[stop as usize].len() <= most_roads;
            if may_go {
                self.take_out(stop);
            }
            !may_go
        });
    }

    fn take_out(&mut self, stop: StopId) {
        let roads = std::mem::take(&mut self.neighbours[stop as usize]);
        for road in &roads {
            self.spared_in[road.to as usize] = self.round;
            self.close(road.to, stop);
        }
        for (index, road) in roads.iter().enumerate().skip(1) {
            self.bridge(road, &roads[..index], stop);
        }
        self.last_roads.push(&roads);
        self.order.push(stop);
    }

    /// Lays a shortcut from the end of `one` to the end of each of `others`, unless a detour is as short.
    fn bridge(&mut self, one: &Road, others: &[Road], via: StopId) {
        let from = one.to;
        for road in &self.neighbours[from as usize] {
            self.detours[road.to as usize] = road.length;
        }
        for other in others {
            let length = one.length + other.length;
            if !self.has_detour(other.to, length) {
                self.shortcuts.push(Road { to: other.to, via, length });
            }
        }
        while let Some(road) = self.shortcuts.pop() {
            let replaces_longer = self.detours[road.to as usize] != Length::FAR;
            if replaces_longer {
                self.close(from, road.to);
                self.close(road.to, from);
            }
            self.neighbours[from as usize].push(road);
            self.neighbours[road.to as usize].push(Road { to: from, ..road });
        }
        for road in &self.neighbours[from as usize] {
            self.detours[road.to as usize] = Length::FAR;
        }
    }

    /// Whether one or two roads from the stop that is being bridged lead to `to` within `length`. Longer detours are too rare to
    /// be worth the looking, and a needless shortcut does no harm.
    fn has_detour(&mut self, to: StopId, length: Length) -> bool {
        let last_roads = &self.neighbours[to as usize];
        self.work += last_roads.len();
        self.detours[to as usize] <= length
            || last_roads.iter().any(|road| self.detours[road.to as usize] + road.length <= length)
    }

    fn close(&mut self, from: StopId, to: StopId) {
        let roads = &mut self.neighbours[from as usize];
        if let Some(index) = roads.iter().position(|road| road.to == to) {
            roads.swap_remove(index);
        }
    }
}
