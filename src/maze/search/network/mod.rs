//! A maze of plain floor, prepared for many questions.
//!
//! Its [`stops`] are the cells where a shortest path may have to turn. Most are [contracted](contract) into shortcuts
//! between their neighbours, so a [trip](traveller) climbs from each end to a small core, and crosses that by A*
//! with [`landmarks`].

mod atlas;
mod contract;
mod landmarks;
mod stops;
mod traveller;

use std::num::NonZero;

use landmarks::Landmarks;
use stops::Stops;
pub(super) use stops::count_stops;
pub(super) use traveller::Traveller;

use crate::Result;
use crate::control::Control;
use crate::grid::Pos;
use crate::maze::{Length, Maze};

type StopId = u32;

const NO_STOP: StopId = StopId::MAX;

/// A shortest way to another stop.
#[derive(Clone, Copy)]
struct Road {
    to: StopId,
    /// The stop that a shortcut passes over, or [`NO_STOP`] for a clear line.
    via: StopId,
    length: Length,
}

/// Stops are numbered in the order of their contraction, with the core last.
pub(super) struct Network {
    stops: Stops,
    first_core: StopId,
    /// For each stop, the roads to later stops; in the core, to all its neighbours there.
    roads: Roads,
    landmarks: Landmarks,
}

#[derive(Default)]
struct Roads {
    all: Vec<Road>,
    /// Where each stop's roads begin, and where the last one's end.
    bounds: Vec<u32>,
}

impl Roads {
    #[inline]
    fn from(&self, stop: StopId) -> &[Road] {
        &self.all[self.bounds[stop as usize] as usize..self.bounds[stop as usize + 1] as usize]
    }
}

/// Some trips, and the places for their costs.
type Run<'a> = (&'a [(Pos, Pos)], &'a mut [Option<f64>]);

/// Fewer trips than this are not worth a thread.
const TRIPS_PER_THREAD: usize = 200;

impl Network {
    /// For a maze that [`count_stops`] accepts. Gives `None` if its stops have too many roads between them.
    pub(super) fn new(maze: &Maze, control: &Control) -> Result<Option<Self>> {
        let mut stops = Stops::new(maze);
        let Some(mut neighbours) = stops.join() else { return Ok(None) };
        let (order, first_core) = contract::contract(&mut neighbours, control)?;

        let mut number_of = vec![NO_STOP; order.len()];
        (0..).zip(&order).for_each(|(number, &stop)| number_of[stop as usize] = number);
        let renumbered = |stop: StopId| number_of.get(stop as usize).copied().unwrap_or(NO_STOP);
        let mut roads = Roads { all: Vec::new(), bounds: vec![0] };
        for &stop in &order {
            let own = neighbours[stop as usize].iter();
            roads.all.extend(own.map(|road| Road { to: renumbered(road.to), via: renumbered(road.via), ..*road }));
            roads.bounds.push(roads.all.len() as u32);
        }
        stops.reorder(&order);
        let landmarks = Landmarks::new(&roads, first_core..order.len() as StopId, control)?;
        Ok(Some(Self { stops, first_core, roads, landmarks }))
    }

    pub(super) fn least_costs(&self, trips: &[(Pos, Pos)], control: &Control) -> Result<Vec<Option<f64>>> {
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        let threads = cores.min(trips.len() / TRIPS_PER_THREAD).max(1);
        let mut costs = vec![None; trips.len()];
        // Runs of trips are dealt round, so that no thread gets all the long ones.
        let mut shares: Vec<Vec<_>> = (0..threads).map(|_| Vec::new()).collect();
        for (number, run) in trips.chunks(32).zip(costs.chunks_mut(32)).enumerate() {
            shares[number % threads].push(run);
        }
        let answer = |share: Vec<Run>| {
            let (mut traveller, runs) = (Traveller::new(self), share.len());
            for (done, (trips, costs)) in share.into_iter().enumerate() {
                if control.report(done, runs).is_err() {
                    return;
                }
                for (&(start, goal), cost) in trips.iter().zip(costs) {
                    *cost = traveller.travel(self, start, goal).map(Length::value);
                }
            }
        };
        std::thread::scope(|scope| {
            let own = shares.pop().unwrap_or_default();
            for share in shares {
                scope.spawn(move || answer(share));
            }
            answer(own);
        });
        control.check().map(|()| costs)
    }
}
