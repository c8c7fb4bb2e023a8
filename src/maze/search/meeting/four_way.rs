//! Four ways, in a byte per cell. Entering a cell costs the same from every side, so the first step onto it is the
//! best. Both ends count a cell's own cost in, so the two costs at a crossing add up to the path's.

use super::{Crossing, GOAL, START};
use crate::Result;
use crate::grid::Dir;
use crate::maze::Ways;
use crate::maze::search::blocks::{BlockAddressing, BlockCache, BlockSpot, WALL};
use crate::maze::search::stack::SpotStack;
use crate::maze::search::{Outcome, Query};
use crate::observe::{Mark, Observer};

/// More than a step can cost.
const RING: usize = 16;

/// The upper two bits of a cell that an end has taken. Below them are its cost's lowest four, and its step's direction.
const OWNER: [u8; 2] = [0b1000_0000, 0b1100_0000];
const OWNER_BITS: u8 = 0b1100_0000;

#[derive(Default)]
pub(in crate::maze::search) struct FourWay {
    blocks: BlockCache,
    /// For each end and each cost, the cells whose neighbours are yet to be looked at.
    rings: [[SpotStack; RING]; 2],
    best: Option<Crossing<usize>>,
}

impl FourWay {
    pub(in crate::maze::search) fn search(&mut self, query: &Query, seen: &mut impl Observer) -> Result<Outcome> {
        let (maze, layout) = (query.maze, BlockAddressing::of(query.maze));
        self.blocks.reset(maze);
        self.rings.as_flattened_mut().iter_mut().for_each(SpotStack::clear);
        self.best = None;
        for (end, pos) in [(START, query.start), (GOAL, query.goals[0])] {
            self.blocks.read(maze, [layout.spot(pos)]);
            self.enter(end, 0, layout.spot(pos), 0, 0);
        }
        let (mut expanded, mut cost) = (0, 0);
        while self.is_worth_going_on(cost) {
            for end in [START, GOAL] {
                while let Some(at) = self.rings[end][cost % RING].pop() {
                    expanded += 1;
                    query.tick(expanded)?;
                    seen.mark(layout.pos(at), Mark::VISITED);
                    let around = layout.around(at);
                    let states = self.blocks.read(maze, around);
                    for dir in 0..4 {
                        if states[dir] & OWNER_BITS == OWNER[1 - end] {
                            self.cross(end, cost, at, around[dir]);
                        }
                        self.enter(end, cost, around[dir], dir, states[dir]);
                    }
                }
            }
            cost += 1;
        }
        Ok(query.outcome(self.best.map(|best| best.path(query, &self.blocks, &Dir::FOUR)), expanded))
    }

    /// A crossing that has not been seen joins two cells that both still wait.
    fn is_worth_going_on(&self, cost: usize) -> bool {
        self.best.is_none_or(|best| 2 * cost < best.cost)
            && self.rings.iter().all(|ring| !ring.iter().all(SpotStack::is_empty))
    }

    /// Does nothing to a cell that is a wall or taken.
    #[inline(always)]
    fn enter(&mut self, end: usize, cost: usize, spot: BlockSpot, dir: usize, state: u8) {
        let level = (cost + usize::from(state)) % RING;
        let taken = OWNER[end] | (level << 2 | dir) as u8;
        self.blocks.cells[spot as usize] = std::hint::select_unpredictable(state < WALL, taken, state);
        self.rings[end][level].push_if(state < WALL, spot);
    }

    /// The other cell's cost is taken to be no less than this one's. If it is less, the crossing was seen from there.
    #[cold]
    fn cross(&mut self, end: usize, cost: usize, own: BlockSpot, other: BlockSpot) {
        let ahead = usize::from(self.blocks.cells[other as usize] >> 2).wrapping_sub(cost) % RING;
        Crossing::offer(&mut self.best, 2 * cost + ahead, end, own, other);
    }
}
