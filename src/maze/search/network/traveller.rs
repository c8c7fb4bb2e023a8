//! One trip through a [`Network`], and the memory that the next can use again.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::atlas::Atlas;
use super::{NO_STOP, Network, StopId};
use crate::grid::Pos;
use crate::maze::Length;
use crate::maze::search::sightlines::{diagonal_first, straight_first};

#[derive(Clone, Copy)]
struct Label {
    cost: Length,
    parent: StopId,
}

/// What is known of the ways from one end of the trip.
struct Side {
    end: Pos,
    labels: Vec<Label>,
    reached: Vec<StopId>,
    /// The stops still to climb from. Roads lead only to later stops, so the earliest has its final cost.
    waiting: BinaryHeap<Reverse<StopId>>,
}

impl Side {
    fn new(network: &Network) -> Self {
        let labels = vec![Label { cost: Length::FAR, parent: NO_STOP }; network.stops.len()];
        Self { end: Pos::default(), labels, reached: Vec::new(), waiting: BinaryHeap::new() }
    }

    #[inline]
    fn cost(&self, stop: StopId) -> Length {
        self.labels[stop as usize].cost
    }

    #[inline]
    fn improve(&mut self, stop: StopId, label: Label) {
        if self.cost(stop) == Length::FAR {
            self.reached.push(stop);
        }
        self.labels[stop as usize] = label;
    }

    #[inline]
    fn offer(&mut self, network: &Network, stop: StopId, label: Label) {
        let known = &mut self.labels[stop as usize];
        if known.cost == Length::FAR {
            self.reached.push(stop);
            if stop < network.first_core {
                self.waiting.push(Reverse(stop));
            }
        }
        *known = std::hint::select_unpredictable(label.cost < known.cost, label, *known);
    }

    fn climb(&mut self, network: &Network, end: Pos) {
        self.end = end;
        self.reached.drain(..).for_each(|stop| self.labels[stop as usize].cost = Length::FAR);
        network.stops.near(end, |stop, cost| self.offer(network, stop, Label { cost, parent: NO_STOP }));
        while let Some(Reverse(parent)) = self.waiting.pop() {
            let cost = self.cost(parent);
            // No shortest way leads through a stop that is cheaper to reach by coming down from a later one.
            if network.roads.from(parent).iter().fold(Length::FAR, |least, road| least.min(self.cost(road.to) + road.length))
                < cost
            {
                continue;
            }
            for road in network.roads.from(parent) {
                self.offer(network, road.to, Label { cost: cost + road.length, parent });
            }
        }
    }

    fn entrances(&self, network: &Network) -> impl Iterator<Item = (StopId, Length)> {
        self.reached.iter().filter(|&&stop| stop >= network.first_core).map(|&stop| (stop, self.cost(stop)))
    }

    /// The stops from `stop` back to the first after this side's end.
    fn back_from(&self, stop: StopId) -> impl Iterator<Item = StopId> {
        std::iter::successors(Some(stop), |&at| {
            Some(self.labels[at as usize].parent).filter(|&parent| parent != NO_STOP)
        })
    }
}

pub(in crate::maze::search) struct Traveller {
    out: Side,
    back: Side,
    /// Stops of the core, by cost plus estimate.
    heap: BinaryHeap<Reverse<(Length, StopId)>>,
    /// The least cost so far, and the stop where its two halves meet: none, for a clear line.
    best: (Length, StopId),
    expanded: usize,
    atlas: Atlas,
}

impl Traveller {
    pub(in crate::maze::search) fn new(network: &Network) -> Self {
        let (out, back) = (Side::new(network), Side::new(network));
        Self { out, back, heap: BinaryHeap::new(), best: (Length::FAR, NO_STOP), expanded: 0, atlas: Atlas::default() }
    }

    pub(in crate::maze::search) fn expanded(&self) -> usize {
        self.expanded
    }

    /// The least cost between two floor cells, if a path joins them.
    pub(in crate::maze::search) fn travel(&mut self, network: &Network, start: Pos, goal: Pos) -> Option<Length> {
        if network.stops.is_clear(start, goal) {
            (self.out.end, self.back.end, self.expanded) = (start, goal, 1);
            self.best = (Length::between(start, goal, network.stops.moves), NO_STOP);
            return Some(self.best.0);
        }
        self.out.climb(network, start);
        self.back.climb(network, goal);
        self.expanded = self.out.reached.len() + self.back.reached.len();
        let meetings = self.back.reached.iter().map(|&stop| (self.out.cost(stop) + self.back.cost(stop), stop));
        self.best = meetings.fold((Length::FAR, NO_STOP), Ord::min);
        if self.back.entrances(network).next().is_some() {
            self.cross_core(network);
        }
        Some(self.best.0).filter(|&cost| cost < Length::FAR)
    }

    /// Rounding leaves the estimate a little inconsistent, so a stop may be taken again at a lower cost.
    fn cross_core(&mut self, network: &Network) {
        let Self { out, back, heap, best, expanded, .. } = self;
        let bearings = network.landmarks.locate(back.entrances(network));
        let estimate = |stop: StopId| {
            let straight = Length::between(network.stops.place(stop), back.end, network.stops.moves);
            straight.max(network.landmarks.estimate(stop, &bearings))
        };
        heap.clear();
        heap.extend(out.entrances(network).map(|(stop, cost)| Reverse((cost + estimate(stop), stop))));
        while let Some(Reverse((total, parent))) = heap.pop().filter(|Reverse((total, _))| *total < best.0) {
            let so_far = out.cost(parent);
            if so_far + estimate(parent) < total {
                continue;
            }
            *expanded += 1;
            *best = (so_far + back.cost(parent), parent).min(*best);
            for road in network.roads.from(parent) {
                let cost = so_far + road.length;
                if cost < out.cost(road.to) {
                    out.improve(road.to, Label { cost, parent });
                    heap.push(Reverse((cost + estimate(road.to), road.to)));
                }
            }
        }
    }

    /// Every cell of the last trip, which must have found a path.
    pub(in crate::maze::search) fn path(&mut self, network: &Network) -> Vec<Pos> {
        let (start, goal, (cost, meeting)) = (self.out.end, self.back.end, self.best);
        let mut cells = Vec::with_capacity(cost.value() as usize + 2);
        cells.push(start);
        if meeting == NO_STOP {
            cells.extend(diagonal_first(start, goal));
            return cells;
        }
        let mut stops: Vec<StopId> = self.out.back_from(meeting).collect();
        stops.reverse();
        stops.extend(self.back.back_from(meeting).skip(1));
        cells.extend(diagonal_first(start, network.stops.place(stops[0])));
        for road in stops.windows(2) {
            self.atlas.follow(network, road[0], road[1], &mut cells);
        }
        cells.extend(straight_first(cells[cells.len() - 1], goal));
        cells
    }
}
