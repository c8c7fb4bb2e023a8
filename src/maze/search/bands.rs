//! A* for any moves, costs and goals, which sorts little of its frontier.
//!
//! Cells wait in bands of totals less than a step wide. A step onto costly floor adds a whole step or more to the
//! total, so nothing in a band can improve a costly cell of that band, and only plain floor needs to be put in order.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::blocks::{BlockAddressing, BlockCache, BlockSpot, CLOSED, WALL};
use super::label::{CellLabel, allowed};
use super::{Outcome, Query};
use crate::Result;
use crate::grid::Dir;
use crate::maze::Length;
use crate::maze::Ways;
use crate::observe::{Mark, Observer};

/// It keeps eight bytes for each cell that it reaches, so larger boards are left to the search with a heap.
pub(super) const MOST_CELLS: usize = 1 << 25;

/// Marks floor whose neighbours have been looked at. It differs from a wall only beside a diagonal step.
const DONE: u8 = CLOSED;

#[derive(Default)]
pub(super) struct Bands {
    blocks: BlockCache,
    labels: Vec<u64>,
    costly: [Vec<BlockSpot>; Length::BANDS],
    plain: [Vec<BlockSpot>; Length::BANDS],
    /// The plain floor of the band in hand, by total and then by nearness to the goal.
    front: BinaryHeap<Reverse<(Length, u32, BlockSpot)>>,
    band: usize,
}

impl Bands {
    /// Gives up once it has expanded `most` cells.
    pub(super) fn search(&mut self, query: &Query, most: usize, seen: &mut impl Observer) -> Result<Option<Outcome>> {
        let layout = BlockAddressing::of(query.maze);
        self.begin(query, layout);
        let mut expanded = 0;
        while let Some(at) = self.take(query, layout) {
            expanded += 1;
            query.tick(expanded)?;
            let (pos, label) = (layout.pos(at), CellLabel(self.labels[at as usize]));
            self.blocks.cells[at as usize] = DONE + label.dir();
            seen.mark(pos, Mark::VISITED);
            if query.is_goal(pos) {
                return Ok(Some(
                    query.outcome(Some(self.blocks.path(layout, query.start, pos, &Dir::EIGHT)), expanded),
                ));
            } else if expanded >= most {
                return Ok(None);
            }
            self.expand(query, layout, at, label.cost());
        }
        Ok(Some(query.outcome(None, expanded)))
    }

    fn begin(&mut self, query: &Query, layout: BlockAddressing) {
        self.blocks.loaded().for_each(|block| self.labels[block].fill(0));
        self.blocks.reset(query.maze);
        if self.labels.is_empty() {
            self.labels = vec![0; self.blocks.cells.len()];
        }
        self.costly.iter_mut().chain(&mut self.plain).for_each(Vec::clear);
        self.front.clear();
        let start = layout.spot(query.start);
        self.blocks.read(query.maze, [start]);
        self.labels[start as usize] = CellLabel::new(Length(0), 0).0;
        self.band = query.estimate(query.start).band();
        self.rank(query, layout, start);
    }

    fn rank(&mut self, query: &Query, layout: BlockAddressing, spot: BlockSpot) {
        let (cost, left) = (CellLabel(self.labels[spot as usize]).cost(), query.estimate(layout.pos(spot)));
        self.front.push(Reverse((cost + left, (left.0 >> 24) as u32, spot)));
    }

    /// The next cell whose cost is final.
    #[inline(always)]
    fn take(&mut self, query: &Query, layout: BlockAddressing) -> Option<BlockSpot> {
        loop {
            let costly = self.costly[self.band % Length::BANDS].pop();
            match costly.or_else(|| self.front.pop().map(|Reverse((.., spot))| spot)) {
                Some(spot) if self.blocks.cells[spot as usize] < WALL => return Some(spot),
                Some(_) => {}
                None => self.advance(query, layout)?,
            }
        }
    }

    fn advance(&mut self, query: &Query, layout: BlockAddressing) -> Option<()> {
        let is_filled =
            |band: &usize| [&self.costly, &self.plain].iter().any(|ring| !ring[*band % Length::BANDS].is_empty());
        self.band = (self.band..self.band + Length::BANDS).find(is_filled)?;
        while let Some(spot) = self.plain[self.band % Length::BANDS].pop() {
            if self.blocks.cells[spot as usize] < WALL {
                self.rank(query, layout, spot);
            }
        }
        Some(())
    }

    #[inline(always)]
    fn expand(&mut self, query: &Query, layout: BlockAddressing, at: BlockSpot, cost: Length) {
        let around = layout.all_around(at);
        let states = self.blocks.read(query.maze, around);
        let cost_by = |dir: usize| cost + Length::of_price(Dir::EIGHT[dir], states[dir]);
        // All eight are weighed at once, since a branch for each would be mispredicted.
        let is_better =
            |dir: usize| (states[dir] < WALL) & (cost_by(dir) < CellLabel(self.labels[around[dir] as usize]).cost());
        let better = (0..8).fold(0, |bits, dir| bits | u32::from(is_better(dir)) << dir);
        let mut steps = better & allowed(query.maze.moves, states);
        let from = layout.pos(at);
        while steps != 0 {
            let dir = steps.trailing_zeros() as usize & 7;
            steps &= steps - 1;
            let (to, price, cost) = (around[dir], states[dir], cost_by(dir));
            self.labels[to as usize] = CellLabel::new(cost, dir).0;
            let pos = from.step(Dir::EIGHT[dir]);
            let band = (cost + query.estimate(pos)).band();
            // Goals are put in order too, since the first that is taken ends the search.
            if price > 1 && !query.is_goal(pos) {
                self.costly[band % Length::BANDS].push(to);
            } else if band == self.band {
                self.rank(query, layout, to);
            } else {
                self.plain[band % Length::BANDS].push(to);
            }
        }
    }
}
