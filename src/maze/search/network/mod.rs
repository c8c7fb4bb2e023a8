//! A maze of plain floor, prepared for many questions.
//!
//! Its [`stops`] are the cells where a shortest path may have to turn. Most are [contracted](contract) into shortcuts
//! between their neighbours, so a [trip](traveller) climbs from each end to a small core, and crosses that by a
//! [`table`], or by A* with [`landmarks`].

mod atlas;
mod contract;
mod fringe;
mod landmarks;
mod stops;
mod table;
mod traveller;
mod waiting;

use contract::Contracted;
use landmarks::Landmarks;
use stops::Stops;
pub(super) use stops::count_stops;
use table::CoreTable;
pub(super) use traveller::Traveller;

use crate::Result;
use crate::control::Control;
use crate::maze::{Length, Maze};

type StopId = u32;
/// A place in [`Roads::all`].
type RoadId = usize;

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
    /// For each stop, the roads to later stops; in a large core, to all its neighbours there.
    roads: Roads,
    core: Core,
}

/// What helps a trip across the core.
enum Core {
    /// Every stop could be contracted, and the core is the last of them.
    Small(CoreTable),
    /// The core is the stops that could not.
    Large(Landmarks),
}

struct Roads {
    all: Vec<Road>,
    /// Where each stop's roads begin, and where the last one's end.
    bounds: Vec<u32>,
}

impl Roads {
    fn new() -> Self {
        Self { all: Vec::new(), bounds: vec![0] }
    }

    /// Adds those of the next stop.
    fn push(&mut self, roads: &[Road]) {
        self.all.extend_from_slice(roads);
        self.bounds.push(self.all.len() as u32);
    }

    #[inline]
    fn from(&self, stop: StopId) -> &[Road] {
        &self.all[self.bounds[stop as usize] as usize..self.bounds[stop as usize + 1] as usize]
    }

    /// Those from a stop that are `wanted`, in `room`. They are picked with no branch, which would often be guessed wrong.
    #[inline]
    fn pick<'a>(&self, stop: StopId, room: &'a mut Vec<Road>, wanted: impl Fn(&Road) -> bool) -> &'a [Road] {
        let roads = self.from(stop);
        if room.len() < roads.len() {
            *room = roads.to_vec();
        }
        let mut count = 0;
        for road in roads {
            room[count] = *road;
            count += usize::from(wanted(road));
        }
        &room[..count]
    }

    /// The road from a stop to a later one, which must be its neighbour.
    #[inline]
    fn between(&self, from: StopId, to: StopId) -> RoadId {
        let before = self.from(from).iter().take_while(|road| road.to != to).count();
        self.bounds[from as usize] as usize + before
    }
}

impl Network {
    /// For a maze that [`count_stops`] accepts. Gives `None` if its stops have too many roads between them.
    pub(super) fn new(maze: &Maze, control: &Control) -> Result<Option<Self>> {
        let mut stops = Stops::new(maze);
        let Some(neighbours) = stops.join() else { return Ok(None) };
        let Contracted { order, gone, mut roads } = contract::contract(neighbours, control)?;

        let mut number_of = vec![NO_STOP; order.len()];
        (0..).zip(&order).for_each(|(number, &stop)| number_of[stop as usize] = number);
        let renumbered = |stop: StopId| number_of.get(stop as usize).copied().unwrap_or(NO_STOP);
        for road in &mut roads.all {
            (road.to, road.via) = (renumbered(road.to), renumbered(road.via));
        }
        stops.reorder(&order);
        let end = order.len() as StopId;
        let (first_core, core) = if gone == end {
            let first = end - CoreTable::size_for(order.len()) as StopId;
            (first, Core::Small(CoreTable::new(&roads, first..end)))
        } else {
            (gone, Core::Large(Landmarks::new(&roads, gone..end, control)?))
        };
        Ok(Some(Self { stops, first_core, roads, core }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::{Grid, Pos, Size};
    use crate::maze::{Algorithm, Cell, Ends, Moves, Route, Solver};
    use crate::rng::Rng;

    #[test]
    fn a_trip_crosses_a_small_core_and_a_large_one_at_the_least_cost() {
        let mut rng = Rng::new(1);
        // The last has stops for two strips.
        for (side, walls_in_100, is_small) in [(70, 15, true), (70, 6, false), (170, 25, true)] {
            let cell = |_| if rng.chance(walls_in_100, 100) { Cell::WALL } else { Cell::FLOOR };
            let grid = Grid::from_fn(Size::known(side, side), cell);
            let floor: Vec<Pos> = grid.iter().filter(|(_, cell)| cell.is_floor()).map(|(pos, _)| pos).collect();
            let maze = Maze::of(grid, Ends { start: floor[0], goals: vec![floor[1]] }, Moves::Eight);
            let network = Network::new(&maze, &Control::default()).unwrap().unwrap();
            assert!(network.stops.len() > network.first_core as usize + 5);
            assert_eq!(matches!(network.core, Core::Small(_)), is_small);
            let (mut traveller, mut solver) = (Traveller::new(&network), Solver::new(&maze));
            for _ in 0..60 {
                let [from, to] = [(); 2].map(|()| rng.pick(&floor).unwrap());
                let cost = traveller.travel(&network, from, to).map(Length::value);
                let walked = cost.map(|_| Route::new(&maze, traveller.path(&network)).cost());
                let wanted = solver.solve_between(Algorithm::AStar, from, &[to]).unwrap().cost();
                let rounded = [cost, walked, wanted].map(|cost| cost.map(|cost| (cost * 1e5).round()));
                assert_eq!(rounded[..2], [rounded[2]; 2], "from {from} to {to}");
            }
        }
    }
}
