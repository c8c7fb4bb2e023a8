//! Dijkstra's search from the start and from the one goal at once, for moves with diagonals. Each cell goes to the end
//! that reaches it more cheaply, and the best path crosses the border between the two.
//!
//! On costly floor the distance left is far below the cost left, so A* looks at nearly as many cells as Dijkstra's
//! search does, and pays for ordering them. Two discs of half the radius hold half the cells of one. Cells wait in
//! bands less than a step wide, so none can improve another of its band, and nothing needs sorting.

use super::blocks::{BlockAddressing, BlockCache, BlockSpot, WALL};
use super::label::{CellLabel, allowed};
use super::{Outcome, Query};
use crate::Result;
use crate::grid::{Dir, Pos};
use crate::maze::{Length, Ways};
use crate::observe::{Mark, Observer};

/// The ends, as indices.
const START: usize = 0;
const GOAL: usize = 1;
/// The bit of a cell that an end has finished with. Below it is the direction of its step.
const OWNER: [u8; 2] = [0b0100_0000, 0b1000_0000];

/// A step from the start's cells to the goal's, and the cost of the path that takes it.
#[derive(Clone, Copy)]
struct Crossing {
    cost: Length,
    spots: [BlockSpot; 2],
}

impl Crossing {
    fn path(self, query: &Query, blocks: &BlockCache) -> Vec<Pos> {
        let layout = BlockAddressing::of(query.maze);
        let mut path = blocks.path(layout, query.start, layout.pos(self.spots[START]), &Dir::EIGHT);
        let from_goal = blocks.path(layout, query.goals[0], layout.pos(self.spots[GOAL]), &Dir::EIGHT);
        path.extend(from_goal.iter().rev());
        path
    }
}

#[derive(Default)]
pub(super) struct FromBothEnds {
    blocks: BlockCache,
    labels: Vec<u64>,
    /// For each end and each band, the cells that it has offered a cost in that band, each with that label.
    rings: [[Vec<(BlockSpot, CellLabel)>; Length::BANDS]; 2],
    /// The band in which each end last finished a cell. One that has stopped for longer than a step is shut in.
    latest: [usize; 2],
    best: Option<Crossing>,
}

impl FromBothEnds {
    pub(super) fn search(&mut self, query: &Query, seen: &mut impl Observer) -> Result<Outcome> {
        self.begin(query);
        let (mut expanded, mut band) = (0, 0);
        while self.is_worth_going_on(band) {
            self.finish_band::<START>(query, band, &mut expanded, seen)?;
            self.finish_band::<GOAL>(query, band, &mut expanded, seen)?;
            band += 1;
        }
        Ok(query.outcome(self.best.map(|best| best.path(query, &self.blocks)), expanded))
    }

    fn begin(&mut self, query: &Query) {
        self.blocks.loaded().for_each(|block| self.labels[block].fill(0));
        self.blocks.reset(query.maze);
        if self.labels.is_empty() {
            self.labels = vec![0; self.blocks.cells.len()];
        }
        self.rings.as_flattened_mut().iter_mut().for_each(Vec::clear);
        (self.latest, self.best) = ([0; 2], None);
        for (end, pos) in [(START, query.start), (GOAL, query.goals[0])] {
            let (spot, label) = (BlockAddressing::of(query.maze).spot(pos), CellLabel::new(Length(0), 0));
            self.blocks.read(query.maze, [spot]);
            self.labels[spot as usize] = label.0;
            self.rings[end][0].push((spot, label));
        }
    }

    /// A crossing is seen when both its cells are finished, which is at most a step after the first of them is.
    fn is_worth_going_on(&self, band: usize) -> bool {
        let met_in = self.best.map_or(band, |best| best.cost.band() / 2);
        band <= met_in.min(self.latest[START]).min(self.latest[GOAL]) + Length::BANDS
    }

    fn finish_band<const END: usize>(
        &mut self,
        query: &Query,
        band: usize,
        expanded: &mut usize,
        seen: &mut impl Observer,
    ) -> Result<()> {
        let layout = BlockAddressing::of(query.maze);
        while let Some((at, label)) = self.rings[END][band % Length::BANDS].pop() {
            let price = self.blocks.cells[at as usize];
            if self.labels[at as usize] == label.0 && price < WALL {
                *expanded += 1;
                query.tick(*expanded)?;
                seen.mark(layout.pos(at), Mark::VISITED);
                self.blocks.cells[at as usize] = OWNER[END] | label.dir();
                self.latest[END] = band;
                self.expand::<END>(query, layout, at, label.cost(), price);
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn expand<const END: usize>(
        &mut self,
        query: &Query,
        layout: BlockAddressing,
        at: BlockSpot,
        cost: Length,
        price: u8,
    ) {
        let around = layout.all_around(at);
        let states = self.blocks.read(query.maze, around);
        let allowed = allowed(query.maze.moves, states);
        // The goal's search runs against the steps, so it pays for the cell that it leaves.
        let cost_by =
            |dir: usize| cost + Length::of_price(Dir::EIGHT[dir], if END == GOAL { price } else { states[dir] });
        let is_better =
            |dir: usize| (states[dir] < WALL) & (cost_by(dir) < CellLabel(self.labels[around[dir] as usize]).cost());
        let mut steps = allowed & (0..8).fold(0, |bits, dir| bits | u32::from(is_better(dir)) << dir);
        while steps != 0 {
            let dir = steps.trailing_zeros() as usize & 7;
            steps &= steps - 1;
            let label = CellLabel::new(cost_by(dir), dir);
            self.labels[around[dir] as usize] = label.0;
            self.rings[END][cost_by(dir).band() % Length::BANDS].push((around[dir], label));
        }
        if u64::from_ne_bytes(states) & u64::from_ne_bytes([OWNER[1 - END]; 8]) != 0 {
            self.cross(query, END, at, allowed);
        }
    }

    #[cold]
    fn cross(&mut self, query: &Query, end: usize, own: BlockSpot, allowed: u32) {
        let layout = BlockAddressing::of(query.maze);
        let cost = |spot: BlockSpot| CellLabel(self.labels[spot as usize]).cost();
        for (dir, other) in layout.all_around(own).into_iter().enumerate() {
            if allowed >> dir & 1 == 1 && self.blocks.cells[other as usize] & OWNER[1 - end] != 0 {
                let entered = query.maze.grid[layout.pos(if end == START { other } else { own })];
                let whole = cost(own) + Length::of_step(Dir::EIGHT[dir], entered) + cost(other);
                if self.best.is_none_or(|best| whole < best.cost) {
                    let spots = if end == START { [own, other] } else { [other, own] };
                    self.best = Some(Crossing { cost: whole, spots });
                }
            }
        }
    }
}
