//! The cells of roads. A long shortcut hides thousands of stops, so it is unfolded once and then copied.

use std::collections::HashMap;
use std::ops::Range;

use super::{NO_STOP, Network, StopId};
use crate::grid::Pos;
use crate::maze::Length;
use crate::maze::search::sightlines::{diagonal_first, straight_first};

/// Shorter roads are unfolded each time.
const FEWEST_STEPS: f64 = 12.0;
/// 64 MB.
const MOST_CELLS: usize = 1 << 23;

#[derive(Default)]
pub(super) struct Atlas {
    cells: Vec<Pos>,
    known: HashMap<(StopId, StopId), Range<usize>>,
}

impl Atlas {
    /// Adds the cells after `from` on its road to `to`. Each call that it makes is for a road of an earlier round of
    /// contraction, so they nest little.
    pub(super) fn follow(&mut self, network: &Network, from: StopId, to: StopId, path: &mut Vec<Pos>) {
        let road = network.roads.from(from.min(to)).iter().find(|road| road.to == from.max(to));
        let Some(shortcut) = road.filter(|road| road.via != NO_STOP) else {
            let (from, to) = (network.stops.place(from), network.stops.place(to));
            return if from < to {
                path.extend(diagonal_first(from, to))
            } else {
                path.extend(straight_first(from, to))
            };
        };
        let is_long = shortcut.length >= Length::of_steps(FEWEST_STEPS);
        if is_long && let Some(span) = self.known.get(&(from, to)) {
            return path.extend_from_slice(&self.cells[span.clone()]);
        }
        let first = path.len();
        self.follow(network, from, shortcut.via, path);
        self.follow(network, shortcut.via, to, path);
        if is_long && self.cells.len() < MOST_CELLS {
            self.known.insert((from, to), self.cells.len()..self.cells.len() + path.len() - first);
            self.cells.extend_from_slice(&path[first..]);
        }
    }
}
