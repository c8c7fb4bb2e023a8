//! A* for four-way moves on floor of cost 1, with no heap.
//!
//! A step toward the goal leaves g + h as it is, and a step away adds 2. So two stacks hold the whole frontier:
//! one for this total and one for the next. The search works on its own copy of the maze, a byte per cell, in
//! blocks of 64 × 64 that are copied when first touched: a block is one page, and a step down is the next
//! cache line.

use super::{Outcome, Query};
use crate::Result;
use crate::grid::{Dir, Pos};
use crate::maze::{Maze, Route};
use crate::observe::{Detail, Mark, Note, Observer, Rank};

const SIDE: usize = 64;
const BLOCK: usize = SIDE * SIDE;

const UNLOADED: u8 = 0;
const OPEN: u8 = 1;
const WALL: u8 = 2;
/// Plus the direction of the step that entered the cell.
const CLOSED: u8 = 4;

/// A cell of the copy. From the top, its bits are the high part of the column, the row, and the column's low
/// six bits. Rows and columns count from 1, so that a wall surrounds the board.
type Spot = u32;

#[derive(Clone, Copy)]
struct Layout {
    row_bits: u32,
    row_mask: u32,
}

impl Layout {
    fn of(maze: &Maze) -> Self {
        let rows = (maze.size().rows() + 2).next_power_of_two().max(SIDE) as u32;
        Self { row_bits: rows.ilog2(), row_mask: (rows - 1) << 6 }
    }

    fn spot(self, pos: Pos) -> Spot {
        let (row, col) = ((pos.row + 1) as u32, (pos.col + 1) as u32);
        (col >> 6) << (self.row_bits + 6) | row << 6 | col & 63
    }

    #[inline(always)]
    fn pos(self, spot: Spot) -> Pos {
        let col = (spot >> (self.row_bits + 6)) << 6 | spot & 63;
        Pos::new(((spot & self.row_mask) >> 6) as i32 - 1, col as i32 - 1)
    }

    /// The spots to the right, below, to the left and above.
    #[inline(always)]
    fn around(self, spot: Spot) -> [Spot; 4] {
        let right = spot + 1 + if spot & 63 == 63 { self.row_mask } else { 0 };
        let left = spot - 1 - if spot & 63 == 0 { self.row_mask } else { 0 };
        [right, spot + 64, left, spot - 64]
    }
}

#[derive(Default)]
pub(super) struct TwoStacks {
    cells: Vec<u8>,
    loaded: Vec<usize>,
    /// Cells that are closed, with neighbours yet to be looked at.
    now: Vec<Spot>,
    /// Steps away from the goal, as `spot << 2 | direction`, taken once `now` is empty.
    later: [Vec<u32>; 2],
}

/// Copies the block around `spot` if need be. False if it holds costly floor.
#[cold]
fn load(cells: &mut [u8], loaded: &mut Vec<usize>, maze: &Maze, layout: Layout, spot: Spot) -> bool {
    if cells[spot as usize] != UNLOADED {
        return true;
    }
    let first = spot as usize / BLOCK * BLOCK;
    loaded.push(first);
    let (corner, last) = (layout.pos(first as Spot), maze.size().last());
    let block = &mut cells[first..first + BLOCK];
    block.fill(WALL);
    let (left, right) = (corner.col.max(0), (corner.col + SIDE as i32).min(last.col + 1));
    let mut codes = 0;
    for row in corner.row.max(0)..(corner.row + SIDE as i32).min(last.row + 1) {
        let source = &maze.grid.row(row as usize)[left as usize..right as usize];
        let target = &mut block[(row - corner.row) as usize * SIDE + (left - corner.col) as usize..];
        for (byte, cell) in target.iter_mut().zip(source) {
            *byte = if cell.is_floor() { OPEN } else { WALL };
            codes |= cell.code();
        }
    }
    codes <= 1
}

impl TwoStacks {
    /// Gives `None` on meeting costly floor. Costly floor that it never meets cannot make a path cheaper.
    pub(super) fn search<O: Observer>(&mut self, query: &Query, seen: &mut O) -> Result<Option<Outcome>> {
        let (maze, layout) = (query.maze, Layout::of(query.maze));
        self.reset((maze.size().cols() + 2).next_multiple_of(SIDE) << layout.row_bits);
        let Self { cells, loaded, now, later: [due, later] } = self;
        let cells = &mut cells[..];
        let (start, goal) = (layout.spot(query.start), layout.spot(query.goals[0]));
        let (goal_row, goal_col) = (goal & layout.row_mask, goal & !layout.row_mask);
        if !load(cells, loaded, maze, layout, start) {
            return Ok(None);
        }
        let mut report = Report { seen, layout, goal: query.goals[0], total: query.start.manhattan(query.goals[0]) };
        cells[start as usize] = CLOSED;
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
                if cells[at as usize] != OPEN {
                    report.seen.step(Note::Skip(layout.pos(at)));
                    continue;
                }
                cells[at as usize] = CLOSED + (step & 3) as u8;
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
            let mut states = around.map(|spot| cells[spot as usize]);
            if states.contains(&UNLOADED) {
                if !around.iter().all(|&spot| load(cells, loaded, maze, layout, spot)) {
                    return Ok(None);
                }
                states = around.map(|spot| cells[spot as usize]);
            }
            let (row, col) = (at & layout.row_mask, at & !layout.row_mask);
            let toward = [col < goal_col, row < goal_row, col > goal_col, row > goal_row];
            let before = now.len() + later.len();
            // A corridor has one way on, so this loop is well predicted where a test for each side is not.
            let mut open = (0..4).fold(0u32, |open, dir| open | u32::from(states[dir] == OPEN) << dir);
            while open != 0 {
                let dir = open.trailing_zeros() as usize & 3;
                open &= open - 1;
                if toward[dir] {
                    cells[around[dir] as usize] = CLOSED + dir as u8;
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
            at = at.step(Dir::FOUR[usize::from(cells[layout.spot(at) as usize] & 3)].opposite());
        }
        Ok(Some(Outcome { route: Some(Route::with_cost(path, report.total.into())), expanded }))
    }

    fn reset(&mut self, len: usize) {
        if self.cells.len() != len {
            self.cells = vec![UNLOADED; len];
        }
        for first in self.loaded.drain(..) {
            self.cells[first..first + BLOCK].fill(UNLOADED);
        }
        self.now.clear();
        self.later.iter_mut().for_each(Vec::clear);
    }
}

/// Tells an observer of the stacks as one frontier, ordered by g + h.
struct Report<'a, O> {
    seen: &'a mut O,
    layout: Layout,
    goal: Pos,
    total: u32,
}

impl<O: Observer> Report<'_, O> {
    /// `stack` is 0 for `now`, 1 for the steps that are due, and 2 for those that will be due next.
    fn rank(&self, stack: u32, depth: usize) -> Rank {
        Rank(u64::from(self.total + if stack == 2 { 3 } else { stack }), Rank::stacked(depth).1)
    }

    #[inline(always)]
    fn push(&mut self, stack: u32, depth: usize, spot: Spot) {
        if O::WATCHING {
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
    fn take(&mut self, spot: Spot) {
        let pos = self.layout.pos(spot);
        self.seen.mark(pos, Mark::VISITED);
        self.seen.step(Note::Take(pos));
    }
}
