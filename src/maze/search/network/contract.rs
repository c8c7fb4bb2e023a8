//! Takes stops out of the network one by one, leaving shortcuts that keep every distance between the rest.

use super::{Road, StopId};
use crate::Result;
use crate::control::Control;
use crate::maze::Length;

/// A stop with more roads than this stays in the core.
const MOST_ROADS: usize = 20;
/// The roads that may be looked at, for each stop that there was at first.
const WORK_PER_STOP: usize = 1_000;
/// Stops with more roads may go once a round has taken out no more than one in so many.
const SLOW_ROUND: usize = 24;

struct Contraction<'a> {
    neighbours: &'a mut [Vec<Road>],
    /// How far the stops near one neighbour are from it, avoiding the stop that is to go.
    detours: Vec<Length>,
    reached: Vec<StopId>,
    shortcuts: Vec<(StopId, Road)>,
    work: usize,
}

/// Gives all stops in the order of their going, and how many went. Each is left with the roads that it had then.
pub(super) fn contract(neighbours: &mut [Vec<Road>], control: &Control) -> Result<(Vec<StopId>, StopId)> {
    let count = neighbours.len();
    let mut contraction = Contraction {
        neighbours,
        detours: vec![Length::FAR; count],
        reached: Vec::new(),
        shortcuts: Vec::new(),
        work: 0,
    };
    let (mut order, mut left): (Vec<StopId>, Vec<StopId>) = (Vec::with_capacity(count), (0..count as StopId).collect());
    // No two neighbours go in one round, which keeps every climb to the core short.
    let mut spared_in = vec![0; count];
    let mut most_roads = 2;
    for round in 1.. {
        let before = left.len();
        left.retain(|&stop| {
            let roads = &contraction.neighbours[stop as usize];
            if spared_in[stop as usize] == round || roads.len() > most_roads {
                return true;
            }
            roads.iter().for_each(|road| spared_in[road.to as usize] = round);
            contraction.take_out(stop);
            order.push(stop);
            false
        });
        control.report(order.len(), count)?;
        let has_slowed = (before - left.len()) * SLOW_ROUND <= before;
        most_roads += usize::from(has_slowed);
        if most_roads > MOST_ROADS || contraction.work > count * WORK_PER_STOP {
            break;
        }
    }
    let gone = order.len() as StopId;
    order.extend(left);
    Ok((order, gone))
}

impl Contraction<'_> {
    fn take_out(&mut self, stop: StopId) {
        let roads = std::mem::take(&mut self.neighbours[stop as usize]);
        for road in &roads {
            self.neighbours[road.to as usize].retain(|back| back.to != stop);
        }
        for (index, one) in roads.iter().enumerate().skip(1) {
            self.explore(one.to);
            for other in &roads[..index] {
                let length = one.length + other.length;
                if !self.has_detour(other.to, length) {
                    self.shortcuts.push((one.to, Road { to: other.to, via: stop, length }));
                }
            }
            while let Some((from, road)) = self.shortcuts.pop() {
                self.lay(from, road);
                self.lay(road.to, Road { to: from, ..road });
            }
        }
        self.neighbours[stop as usize] = roads;
    }

    /// Notes the roads from a stop.
    fn explore(&mut self, from: StopId) {
        self.reached.drain(..).for_each(|stop| self.detours[stop as usize] = Length::FAR);
        for road in &self.neighbours[from as usize] {
            self.detours[road.to as usize] = road.length;
            self.reached.push(road.to);
        }
    }

    /// Whether one or two roads from the explored stop lead to `to` within `length`. Longer detours are too rare to
    /// be worth the looking, and a needless shortcut does no harm.
    fn has_detour(&mut self, to: StopId, length: Length) -> bool {
        let last_roads = &self.neighbours[to as usize];
        self.work += last_roads.len();
        self.detours[to as usize] <= length
            || last_roads.iter().any(|road| self.detours[road.to as usize] + road.length <= length)
    }

    fn lay(&mut self, from: StopId, road: Road) {
        let roads = &mut self.neighbours[from as usize];
        match roads.iter_mut().find(|old| old.to == road.to) {
            Some(longer) => *longer = road,
            None => roads.push(road),
        }
    }
}
