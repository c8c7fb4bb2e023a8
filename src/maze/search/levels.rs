//! A* for four-way moves on costly floor, with no heap and no cost kept for a cell.
//!
//! Totals are whole numbers, so the frontier is a ring of stacks, one for each total. Entering a cell costs the same
//! from every side, so the first step onto it is the best, if steps away from the goal wait for two totals more.

use super::blocks::{BlockAddressing, BlockCache, BlockSpot, CLOSED, WALL};
use super::stack::BranchlessStack;
use super::{Outcome, Query};
use crate::Result;
use crate::grid::Dir;
use crate::maze::Ways;
use crate::observe::{Mark, Observer};

/// More than a step can add to a total.
const RING: usize = 16;

#[derive(Default)]
pub(super) struct Levels {
    blocks: BlockCache,
    /// Cells that are closed, with neighbours yet to be looked at.
    closed: [BranchlessStack<BlockSpot>; RING],
    /// Steps away from the goal, as `spot << 2 | direction`.
    waiting: [BranchlessStack<BlockSpot>; RING],
}

impl Levels {
    pub(super) fn search(&mut self, query: &Query, seen: &mut impl Observer) -> Result<Outcome> {
        let (maze, layout) = (query.maze, BlockAddressing::of(query.maze));
        self.blocks.reset(maze);
        self.closed.iter_mut().for_each(BranchlessStack::clear);
        self.waiting.iter_mut().for_each(BranchlessStack::clear);
        let (start, goal) = (layout.spot(query.start), layout.spot(query.goals[0]));
        self.blocks.read(maze, [start]);
        self.enter(0, start, 0, 1);

        let mut expanded = 0;
        for total in 0.. {
            while let Some(step) = self.waiting[total % RING].pop() {
                let (to, dir) = (step >> 2, step as usize & 3);
                self.enter(total, to, dir, self.blocks.cells[to as usize]);
            }
            while let Some(at) = self.closed[total % RING].pop() {
                expanded += 1;
                query.tick(expanded)?;
                seen.mark(layout.pos(at), Mark::VISITED);
                if at == goal {
                    let path = self.blocks.path(layout, query.start, query.goals[0], &Dir::FOUR);
                    return Ok(query.outcome(Some(path), expanded));
                }
                let (around, toward) = (layout.around(at), layout.toward(at, goal));
                let costs = self.blocks.read(maze, around);
                for dir in 0..4 {
                    if toward[dir] {
                        self.enter(total, around[dir], dir, costs[dir]);
                    } else {
                        self.waiting[(total + 2) % RING].push_if(costs[dir] < WALL, around[dir] << 2 | dir as u32);
                    }
                }
            }
            if self.closed.iter().all(BranchlessStack::is_empty) && self.waiting.iter().all(BranchlessStack::is_empty) {
                break;
            }
        }
        Ok(query.outcome(None, expanded))
    }

    /// Does nothing to a cell that is a wall or closed.
    #[inline(always)]
    fn enter(&mut self, total: usize, spot: BlockSpot, dir: usize, cost: u8) {
        self.blocks.cells[spot as usize] = std::hint::select_unpredictable(cost < WALL, CLOSED + dir as u8, cost);
        self.closed[(total + usize::from(cost) - 1) % RING].push_if(cost < WALL, spot);
    }
}
