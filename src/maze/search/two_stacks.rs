//! A* for four-way moves on floor of cost 1, with no heap.
//!
//! A step toward the goal leaves g + h as it is, and a step away adds 2. So two stacks hold the whole frontier:
//! one for this total and one for the next.

use super::blocks::{BlockAddressing, BlockCache, BlockSpot, CLOSED};
use super::{Outcome, Query};
use crate::Result;
use crate::grid::{Dir, Pos};
use crate::maze::Route;
use crate::maze::Ways;
use crate::observe::{Detail, Mark, Note, Observer, Rank};

const OPEN: u8 = 1;

#[derive(Default)]
pub(super) struct TwoStacks {
    blocks: BlockCache,
    /// Cells that are closed, with neighbours yet to be looked at.
    now: Vec<BlockSpot>,
    /// Steps away from the goal, as `spot << 2 | direction`, taken once `now` is empty.
    later: [Vec<u32>; 2],
}

impl TwoStacks {
    /// Gives `None` on meeting costly floor. Costly floor that it never meets cannot make a path cheaper.
    pub(super) fn search<O: Observer>(&mut self, query: &Query, seen: &mut O) -> Result<Option<Outcome>> {
        let (maze, layout) = (query.maze, BlockAddressing::of(query.maze));
        let Self { blocks, now, later: [due, later] } = self;
        blocks.reset(maze);
        [&mut *now, due, later].into_iter().for_each(Vec::clear);
        let (start, goal) = (layout.spot(query.start), layout.spot(query.goals[0]));
        blocks.read(maze, [start]);
        if blocks.has_costs {
            return Ok(None);
        }
        let mut report =
            StackReporter { seen, layout, goal: query.goals[0], total: query.start.manhattan(query.goals[0]) };
        blocks.cells[start as usize] = CLOSED;
        report.push(0, 0, start);
        now.push(start);
        report.seen.step(Note::Begin(query.start));

        let mut expanded = 0;
        loop {
            let at = if let Some(at) = now.pop() {
                report.pop(0, now.len());
                at
            } else if let Some(step) = due.pop() {
                report.pop(1, due.len());
                let at = step >> 2;
                if blocks.cells[at as usize] != OPEN {
                    report.seen.step(Note::Skip(layout.pos(at)));
                    continue;
                }
                blocks.cells[at as usize] = CLOSED + (step & 3) as u8;
                at
            } else if later.is_empty() {
                return Ok(Some(query.outcome(None, expanded)));
            } else {
                std::mem::swap(due, later);
                report.total += 2;
                continue;
            };
            expanded += 1;
            query.tick(expanded)?;
            report.take(at);
            if at == goal {
                break;
            }

            let around = layout.around(at);
            let states = blocks.read(maze, around);
            if blocks.has_costs {
                return Ok(None);
            }
            let toward = layout.toward(at, goal);
            let before = now.len() + later.len();
            // A corridor has one way on, so this loop is well predicted where a test for each side is not.
            let mut open = (0..4).fold(0u32, |open, dir| open | u32::from(states[dir] == OPEN) << dir);
            while open != 0 {
                let dir = open.trailing_zeros() as usize & 3;
                open &= open - 1;
                if toward[dir] {
                    blocks.cells[around[dir] as usize] = CLOSED + dir as u8;
                    report.push(0, now.len(), around[dir]);
                    now.push(around[dir]);
                } else {
                    report.push(2, later.len(), around[dir]);
                    later.push(around[dir] << 2 | dir as u32);
                }
            }
            report.seen.step(Note::Expand { from: layout.pos(at), added: (now.len() + later.len() - before) as u32 });
        }

        let mut path = vec![query.start; report.total as usize + 1];
        let mut at = query.goals[0];
        for cell in path[1..].iter_mut().rev() {
            *cell = at;
            at = at.step(Dir::FOUR[usize::from(blocks.cells[layout.spot(at) as usize] & 3)].opposite());
        }
        Ok(Some(Outcome { route: Some(Route::with_cost(path, report.total.into())), expanded }))
    }
}

/// Tells an observer of the stacks as one frontier, ordered by g + h.
struct StackReporter<'a, O> {
    seen: &'a mut O,
    layout: BlockAddressing,
    goal: Pos,
    total: u32,
}

impl<O: Observer> StackReporter<'_, O> {
    /// `stack` is 0 for `now`, 1 for the steps that are due, and 2 for those that will be due next.
    fn rank(&self, stack: u32, depth: usize) -> Rank {
        Rank(u64::from(self.total + if stack == 2 { 3 } else { stack }), Rank::stacked(depth).1)
    }

    #[inline(always)]
    fn push(&mut self, stack: u32, depth: usize, spot: BlockSpot) {
        if self.seen.is_watching() {
            let pos = self.layout.pos(spot);
            let h = pos.manhattan(self.goal);
            let (g, h) = ((self.total + stack - h) as f32, h as f32);
            self.seen.push(self.rank(stack, depth), pos, Detail::Score { g, h });
            self.seen.score(pos, g, h);
            self.seen.mark(pos, Mark::FRONTIER);
        }
    }

    #[inline(always)]
    fn pop(&mut self, stack: u32, depth: usize) {
        self.seen.pop(self.rank(stack, depth));
    }

    #[inline(always)]
    fn take(&mut self, spot: BlockSpot) {
        let pos = self.layout.pos(spot);
        self.seen.mark(pos, Mark::VISITED);
        self.seen.step(Note::Take(pos));
    }
}
