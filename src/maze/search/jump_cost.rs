//! Jump point search for the cost alone. With no path to give and nobody watching, it can take jumps in rough order.

use std::ops::Range;

use super::jump_graph::{JumpGraph, NodeId, Target};
use super::rough_queue::RoughQueue;
use super::{Outcome, Query};
use crate::Result;
use crate::grid::{Dir, Pos};
use crate::maze::{Length, Moves, Ways};

/// In steps. With wider spans, a cluttered map has many nodes taken too soon. With narrower ones, long jumps
/// overshoot the ring.
const WIDEST_SPAN: f64 = 1.0;

#[derive(Clone, Copy)]
struct Arrival {
    cost: Length,
    node: NodeId,
    heading: Dir,
}

pub(super) struct CostSearch {
    /// The least known for each node.
    costs: Vec<Length>,
    queue: RoughQueue<Arrival>,
}

impl CostSearch {
    pub(super) fn new() -> Self {
        Self { costs: Vec::new(), queue: RoughQueue::new(Length::of_steps(WIDEST_SPAN)) }
    }

    /// Gives `None` where jumps cost more than plain steps would.
    pub(super) fn search(&mut self, graph: &mut JumpGraph, query: &Query, goal: Pos) -> Result<Option<Outcome>> {
        let to_goal = |pos: Pos| Length::between(pos, goal, Moves::Eight);
        let (target, scan_limit) = (Target::new(graph, goal), graph.scan_limit());
        if target.is_in_sight(graph, query.start) {
            return Ok(Some(Outcome { route: Some(query.route(to_goal(query.start), Vec::new)), expanded: 1 }));
        }
        self.queue.pushed().for_each(|arrival| self.costs[arrival.node as usize] = Length::FAR);
        self.queue.restart(to_goal(query.start));
        let first_jumps = graph.scan_all(query.start);
        self.offer(graph, first_jumps.clone(), Length(0), goal);
        graph.forget(first_jumps);

        let (mut best, mut expanded) = (Length::FAR, 1);
        while let Some(Arrival { cost, node, heading }) = self.queue.pop_under(best) {
            if cost > self.costs[node as usize] {
                continue;
            }
            expanded += 1;
            query.tick(expanded)?;
            if graph.has_outgrown(scan_limit) {
                return Ok(None);
            }
            let from = graph.place(node);
            if target.is_in_sight(graph, from) {
                best = best.min(cost + to_goal(from));
            } else {
                let jumps = graph.onward(node, heading);
                self.offer(graph, jumps, cost, goal);
            }
        }
        let route = (best < Length::FAR).then(|| query.route(best, Vec::new));
        Ok(Some(Outcome { route, expanded }))
    }

    #[inline(always)]
    fn offer(&mut self, graph: &JumpGraph, jumps: Range<usize>, so_far: Length, goal: Pos) {
        if self.costs.len() < graph.len() {
            self.costs.resize(graph.len(), Length::FAR);
        }
        for jump in graph.jumps(jumps) {
            let (cost, known) = (so_far + jump.length, &mut self.costs[jump.to as usize]);
            let total = cost + Length::between(graph.place(jump.to), goal, Moves::Eight);
            self.queue.push_if(cost < *known, total, Arrival { cost, node: jump.to, heading: jump.heading });
            *known = cost.min(*known);
        }
    }
}
