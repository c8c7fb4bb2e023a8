//! The cells of roads. A long shortcut hides thousands of stops, so it is unfolded once and then copied.

use super::{NO_STOP, Network, RoadId, StopId};
use crate::grid::Pos;
use crate::maze::Length;
use crate::maze::search::sightlines::{diagonal_first, straight_first};

/// Shorter roads are unfolded each time.
const FEWEST_STEPS: f64 = 5.0;
/// 64 MB.
const MOST_CELLS: usize = 1 << 23;

pub(super) struct Atlas {
    cells: Vec<Pos>,
    /// For each road, where its cells begin and end in `cells`, with both its stops. It is empty until it is unfolded.
    spans: Vec<[u32; 2]>,
}

impl Atlas {
    pub(super) fn new(network: &Network) -> Self {
        Self { cells: Vec::new(), spans: vec![[0, 0]; network.roads.all.len()] }
    }

    /// Continues a path that ends at `from` along its road to `to`.
    pub(super) fn follow(&mut self, network: &Network, from: StopId, to: StopId, path: &mut Vec<Pos>) {
        self.unfold(network, network.roads.between(from.min(to), from.max(to)), from, to, path);
    }

    /// Each call that it makes is for a road of an earlier round of contraction, so they nest little.
    fn unfold(&mut self, network: &Network, id: RoadId, from: StopId, to: StopId, path: &mut Vec<Pos>) {
        let (road, first) = (network.roads.all[id], path.len() - 1);
        if road.via == NO_STOP {
            let (from, to) = (path[first], network.stops.place(to));
            return if from < to {
                path.extend(diagonal_first(from, to))
            } else {
                path.extend(straight_first(from, to))
            };
        }
        let is_long = road.length >= Length::of_steps(FEWEST_STEPS);
        if is_long && self.copy(id, path) {
            return;
        }
        let halves = [network.roads.between(road.via, from), network.roads.between(road.via, to)];
        self.unfold(network, halves[0], from, road.via, path);
        self.unfold(network, halves[1], road.via, to, path);
        if is_long && self.cells.len() < MOST_CELLS {
            let start = self.cells.len();
            self.cells.extend_from_slice(&path[first..]);
            self.spans[id] = [start as u32, self.cells.len() as u32];
        }
    }

    /// Continues the path along a road, from whichever end it has come to. False if the road is not yet unfolded.
    fn copy(&self, id: RoadId, path: &mut Vec<Pos>) -> bool {
        let [start, end] = self.spans[id];
        match &self.cells[start as usize..end as usize] {
            [] => return false,
            [first, rest @ ..] if path.last() == Some(first) => path.extend_from_slice(rest),
            [rest @ .., _] => path.extend(rest.iter().rev()),
        }
        true
    }
}
