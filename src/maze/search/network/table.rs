//! The cost between every two of the last stops to be contracted.
//!
//! A cheapest way from a stop to a later one begins with one of the roads that the stop had when it went. So the table is
//! filled from the last stop back, and each row is the least of a few rows that are there already.

use std::ops::Range;

use super::{Road, Roads, StopId};
use crate::maze::Length;

/// Filling so many takes about a third as long as contracting a stop does.
const ENTRIES_PER_STOP: usize = 50;
/// 4 MB.
const MOST_STOPS: usize = 700;

pub(super) struct CoreTable {
    core: Range<StopId>,
    /// Row by row.
    costs: Vec<Length>,
}

impl CoreTable {
    /// How many of a network's stops it holds.
    pub(super) fn size_for(all_stops: usize) -> usize {
        (ENTRIES_PER_STOP * all_stops).isqrt().min(MOST_STOPS).min(all_stops)
    }

    pub(super) fn new(roads: &Roads, core: Range<StopId>) -> Self {
        let mut table = Self { costs: vec![Length::FAR; core.len().pow(2)], core };
        for stop in table.core.clone().rev() {
            table.fill(stop, roads.from(stop));
        }
        table
    }

    /// The costs between a stop and all later ones, both ways.
    fn fill(&mut self, stop: StopId, roads: &[Road]) {
        let (size, own) = (self.core.len(), (stop - self.core.start) as usize);
        let (row, later_rows) = self.costs[own * size..].split_at_mut(size);
        row[own] = Length(0);
        let to_later = &mut row[own + 1..];
        for road in roads {
            let neighbour = (road.to - stop - 1) as usize;
            if road.length < to_later[neighbour] {
                let onward = &later_rows[neighbour * size..][own + 1..size];
                to_later.iter_mut().zip(onward).for_each(|(cost, &rest)| *cost = (road.length + rest).min(*cost));
            }
        }
        for (later_row, &cost) in later_rows.chunks_exact_mut(size).zip(&*to_later) {
            later_row[own] = cost;
        }
    }

    #[inline]
    pub(super) fn costs_from(&self, from: StopId) -> impl Fn(StopId) -> Length {
        let (first, size) = (self.core.start, self.core.len());
        let row = &self.costs[(from - first) as usize * size..][..size];
        move |to| row[(to - first) as usize]
    }

    /// Continues a way that ends at `from` along a cheapest one to `to`, which must be the same stop or joined to it.
    pub(super) fn continue_way(&self, roads: &Roads, mut from: StopId, mut to: StopId, way: &mut Vec<StopId>) {
        // Roads lead only to later stops, so the earlier end takes each step.
        let mut coming_down = Vec::new();
        while from != to {
            if from < to {
                from = self.next_stop(roads, from, to);
                way.push(from);
            } else {
                coming_down.push(to);
                to = self.next_stop(roads, to, from);
            }
        }
        way.extend(coming_down.into_iter().rev());
    }

    fn next_stop(&self, roads: &Roads, from: StopId, later: StopId) -> StopId {
        let cost_to = self.costs_from(later);
        let first_road = roads.from(from).iter().min_by_key(|road| road.length + cost_to(road.to));
        first_road.map_or(later, |road| road.to)
    }
}
