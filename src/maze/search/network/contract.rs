//! Takes stops out of the network one by one, leaving shortcuts that keep every distance between the rest.

use super::table::CoreTable;
use super::{Road, Roads, StopId};
use crate::Result;
use crate::control::Control;
use crate::maze::Length;

/// A stop with more roads than this stays in the core.
const MOST_ROADS: usize = 20;
/// The same, once the core is small enough for a table, which crosses it sooner than any climb.
const MOST_ROADS_WITH_TABLE: usize = 12;
/// The roads that may be looked at, for each stop that there was at first.
const WORK_PER_STOP: usize = 1_000;
/// Stops with more roads may go once a round has taken out no more than one in so many.
const SLOW_ROUND: usize = 24;

struct Contraction {
    neighbours: Vec<Vec<Road>>,
    /// How far the stops near one neighbour are from it, avoiding the stop that is to go.
    detours: Vec<Length>,
    shortcuts: Vec<Road>,
    work: usize,
}

pub(super) struct Contracted {
    /// All stops in the order of their going, with the core last.
    pub(super) order: Vec<StopId>,
    /// How many went.
    pub(super) gone: StopId,
    /// In that order, the roads that each had then. They still name stops by their old numbers.
    pub(super) roads: Roads,
}

pub(super) fn contract(neighbours: Vec<Vec<Road>>, control: &Control) -> Result<Contracted> {
    let count = neighbours.len();
    let mut contraction = Contraction { neighbours, detours: vec![Length::FAR; count], shortcuts: Vec::new(), work: 0 };
    let (mut order, mut left): (Vec<StopId>, Vec<StopId>) = (Vec::with_capacity(count), (0..count as StopId).collect());
    // No two neighbours go in one round, which keeps every climb to the core short.
    let mut spared_in = vec![0; count];
    let (mut most_roads, mut last_roads) = (2, Roads::new());
    for round in 1.. {
        let before = left.len();
        left.retain(|&stop| {
            let roads = &contraction.neighbours[stop as usize];
            if spared_in[stop as usize] == round || roads.len() > most_roads {
                return true;
            }
            roads.iter().for_each(|road| spared_in[road.to as usize] = round);
            last_roads.push(&contraction.take_out(stop));
            order.push(stop);
            false
        });
        control.report(order.len(), count)?;
        let has_slowed = (before - left.len()) * SLOW_ROUND <= before;
        most_roads += usize::from(has_slowed);
        let limit = if CoreTable::suits(left.len(), count) { MOST_ROADS_WITH_TABLE } else { MOST_ROADS };
        if most_roads > limit || contraction.work > count * WORK_PER_STOP {
            break;
        }
    }
    let gone = order.len() as StopId;
    left.iter().for_each(|&stop| last_roads.push(&contraction.neighbours[stop as usize]));
    order.extend(left);
    Ok(Contracted { order, gone, roads: last_roads })
}

impl Contraction {
    /// Gives the roads that it had.
    fn take_out(&mut self, stop: StopId) -> Vec<Road> {
        let roads = std::mem::take(&mut self.neighbours[stop as usize]);
        for road in &roads {
            self.close(road.to, stop);
        }
        for (index, road) in roads.iter().enumerate().skip(1) {
            self.bridge(road, &roads[..index], stop);
        }
        roads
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
