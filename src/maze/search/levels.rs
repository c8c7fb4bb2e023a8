//! A* for four-way moves on costly floor, with no heap and no cost kept for a cell.
//!
//! Totals are whole numbers, so the frontier is a ring of stacks, one for each total. Entering a cell costs the same
//! from every side, so the first step onto it is the best, if steps away from the goal wait for two totals more.

use super::blocks::{Blocks, CLOSED, Layout, Spot, WALL};
use super::{Outcome, Query};
use crate::Result;
use crate::observe::{Mark, Observer};

/// More than a step can add to a total.
const RING: usize = 16;

/// Whether a neighbour is open cannot be predicted, so this takes a value or leaves it with no branch.
#[derive(Default)]
struct Stack {
    values: Vec<u32>,
    len: usize,
}

impl Stack {
    #[inline(always)]
    fn push_if(&mut self, is_wanted: bool, value: u32) {
        match self.values.get_mut(self.len) {
            Some(slot) => *slot = value,
            None => self.values.push(value),
        }
        self.len += usize::from(is_wanted);
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<u32> {
        self.len = self.len.checked_sub(1)?;
        Some(self.values[self.len])
    }
}

#[derive(Default)]
pub(super) struct Levels {
    blocks: Blocks,
    /// Cells that are closed, with neighbours yet to be looked at.
    closed: [Stack; RING],
    /// Steps away from the goal, as `spot << 2 | direction`.
    waiting: [Vec<u32>; RING],
}

impl Levels {
    pub(super) fn search(&mut self, query: &Query, seen: &mut impl Observer) -> Result<Outcome> {
        let (maze, layout) = (query.maze, Layout::of(query.maze));
        self.blocks.reset(maze);
        self.closed.iter_mut().for_each(|stack| stack.len = 0);
        self.waiting.iter_mut().for_each(Vec::clear);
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
                    return Ok(query.outcome(Some(self.blocks.path(layout, query.start, query.goals[0])), expanded));
                }
                let (around, toward) = (layout.around(at), layout.toward(at, goal));
                let costs = self.blocks.read(maze, around);
                for dir in 0..4 {
                    if toward[dir] {
                        self.enter(total, around[dir], dir, costs[dir]);
                    } else if costs[dir] < WALL {
                        self.waiting[(total + 2) % RING].push(around[dir] << 2 | dir as u32);
                    }
                }
            }
            if self.closed.iter().all(|stack| stack.len == 0) && self.waiting.iter().all(Vec::is_empty) {
                break;
            }
        }
        Ok(query.outcome(None, expanded))
    }

    /// Does nothing to a cell that is a wall or closed.
    #[inline(always)]
    fn enter(&mut self, total: usize, spot: Spot, dir: usize, cost: u8) {
        self.blocks.cells[spot as usize] = std::hint::select_unpredictable(cost < WALL, CLOSED + dir as u8, cost);
        self.closed[(total + usize::from(cost) - 1) % RING].push_if(cost < WALL, spot);
    }
}
