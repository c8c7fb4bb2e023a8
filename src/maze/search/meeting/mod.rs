//! Dijkstra's search from the start and from the one goal at once. Each cell goes to the end that reaches it more
//! cheaply, and the best path crosses the border between the two. With no estimate, nothing needs sorting.
//!
//! On costly floor the distance left is far below the cost left, so A* looks at nearly as many cells as Dijkstra's
//! search does, and pays for ordering them. Two discs of half the radius hold half the cells of one.

mod eight_way;
mod four_way;

pub(super) use eight_way::EightWay;
pub(super) use four_way::FourWay;

use super::Query;
use super::blocks::{BlockAddressing, BlockCache, BlockSpot};
use crate::grid::{Dir, Pos};

/// The ends, as indices.
const START: usize = 0;
const GOAL: usize = 1;

/// A step from the start's cells to the goal's, and the cost of the path that takes it.
#[derive(Clone, Copy)]
struct Crossing<C> {
    cost: C,
    spots: [BlockSpot; 2],
}

impl<C: Ord + Copy> Crossing<C> {
    /// Keeps the cheaper of `best` and the step between `own`, which is `end`'s, and `other`.
    fn offer(best: &mut Option<Self>, cost: C, end: usize, own: BlockSpot, other: BlockSpot) {
        if best.is_none_or(|best| cost < best.cost) {
            *best = Some(Self { cost, spots: if end == START { [own, other] } else { [other, own] } });
        }
    }

    fn path<const N: usize>(self, query: &Query, blocks: &BlockCache, dirs: &[Dir; N]) -> Vec<Pos> {
        let layout = BlockAddressing::of(query.maze);
        let mut path = blocks.path(layout, query.start, layout.pos(self.spots[START]), dirs);
        path.extend(blocks.path(layout, query.goals[0], layout.pos(self.spots[GOAL]), dirs).iter().rev());
        path
    }
}
