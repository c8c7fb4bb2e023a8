//! The cheapest ways between the stops of the core.

use std::ops::Range;

use super::fringe::Fringe;
use super::{NO_STOP, Roads, StopId, StopLabel};
use crate::maze::Length;

/// With no estimate, each road adds its whole length, so a stop is seldom reached more cheaply from one near it in cost.
const FINENESS: u64 = 1;

/// For each stop of the core, the cheapest way to it from one.
pub(super) fn ways_from(roads: &Roads, core: Range<StopId>, from: StopId) -> Vec<StopLabel> {
    let (mut ways, index) = (vec![StopLabel::UNREACHED; core.len()], |stop: StopId| (stop - core.start) as usize);
    ways[index(from)] = StopLabel { cost: Length(0), parent: NO_STOP };
    let (mut fringe, mut room) = (Fringe::new(FINENESS), Vec::new());
    fringe.push(Length(0), from);
    while let Some((so_far, parent)) = fringe.pop_under(Length::FAR) {
        if so_far > ways[index(parent)].cost {
            continue;
        }
        for road in roads.pick(parent, &mut room, |road| so_far + road.length < ways[index(road.to)].cost) {
            let cost = so_far + road.length;
            ways[index(road.to)] = StopLabel { cost, parent };
            fringe.push(cost, road.to);
        }
    }
    ways
}

/// The ways from every stop of a small core.
pub(super) struct CoreTable {
    first_core: StopId,
    ways: Vec<Vec<StopLabel>>,
}

impl CoreTable {
    /// Whether it would take no longer to make than the rest of the network did, and at most 16 MB.
    pub(super) fn suits(core_stops: usize, all_stops: usize) -> bool {
        const ENTRIES_PER_STOP: usize = 20;
        const MOST_ENTRIES: usize = 1 << 20;
        core_stops.pow(2) <= MOST_ENTRIES.min(ENTRIES_PER_STOP * all_stops)
    }

    pub(super) fn new(roads: &Roads, core: Range<StopId>) -> Self {
        let ways = core.clone().map(|from| ways_from(roads, core.clone(), from)).collect();
        Self { first_core: core.start, ways }
    }

    #[inline]
    pub(super) fn ways_from(&self, from: StopId) -> impl Fn(StopId) -> StopLabel {
        let (ways, first_core) = (&self.ways[(from - self.first_core) as usize][..], self.first_core);
        move |to| ways[(to - first_core) as usize]
    }
}
