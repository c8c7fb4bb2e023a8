//! Jump point search: A* over the cells where a shortest eight-way path can be forced to turn.

use super::buckets::{BucketKey, Buckets};
use super::jump_cost::CostSearch;
use super::jump_graph::{Jump, JumpGraph, NodeId, Target};
use super::sightlines::diagonal_first;
use super::ways::{Found, Ways};
use super::{Algorithm, Memory, Method, Outcome, Query, Wanted};
use crate::Result;
use crate::grid::{Dir, Pos};
use crate::maze::{Length, Maze, Moves};
use crate::observe::{Detail, Mark, Note, Observer, Rank, Script};
use crate::tuned::Tuned;

/// The graph takes four bytes a cell, so larger boards are searched by plain steps.
const MOST_CELLS: usize = 1 << 27;

pub(super) struct JumpPoints;

impl Method for JumpPoints {
    const NEEDS_CELLS: bool = true;

    fn script() -> Script {
        Script::by_estimates("f = g + h", msg!("code-add-jumps"))
    }

    fn accepts(maze: &Maze, memory: &mut Memory) -> Result<()> {
        if maze.moves != Moves::Eight {
            Err(error!(Unsuitable, "jps-moves"))
        } else if memory.has_costs(maze) {
            Err(error!(Unsuitable, "jps-costs"))
        } else {
            Ok(())
        }
    }

    fn search<W: Ways>(_: &W, _: &mut Memory, _: &mut impl Observer<W::Place>) -> Result<Found<W::Place>> {
        Err(Algorithm::Jps.refusal_of_rooms())
    }

    fn run<O: Observer>(query: &Query, memory: &mut Memory, seen: &mut O) -> Result<Outcome> {
        if seen.follows_steps() || !memory.jumps_failed && query.maze.size().area() <= MOST_CELLS {
            let jumper = memory.jumper.get_or_insert_with(|| Jumper::new(query.maze));
            if let Some(outcome) = jumper.search(query, seen)? {
                return Ok(outcome);
            }
        }
        (memory.jumper, memory.jumps_failed) = (None, true);
        super::costly::search(query, memory, seen)
    }
}

#[derive(Clone, Copy)]
struct JumpLabel {
    cost: Length,
    parent: NodeId,
    heading: Dir,
    closed: bool,
}

const UNSEEN: JumpLabel = JumpLabel { cost: Length(u64::MAX), parent: 0, heading: Dir::Right, closed: false };

pub(super) struct Jumper {
    graph: JumpGraph,
    open: Open,
    cost_search: CostSearch,
}

/// The labels and the heap of one search.
#[derive(Default)]
struct Open {
    labels: Vec<JumpLabel>,
    touched: Vec<NodeId>,
    /// The total cost above the node's number.
    heap: Buckets,
}

fn rank(key: BucketKey) -> Rank {
    Rank((key >> 64) as u64, key as u64)
}

impl Open {
    #[inline(always)]
    fn offer(
        &mut self,
        query: &Query,
        graph: &JumpGraph,
        from: (NodeId, Length),
        jump: Jump,
        seen: &mut impl Observer,
    ) {
        let (label, cost) = (&mut self.labels[jump.to as usize], from.1 + jump.length);
        if cost >= label.cost {
            return;
        }
        if label.cost == UNSEEN.cost {
            self.touched.push(jump.to);
        }
        *label = JumpLabel { cost, parent: from.0, heading: jump.heading, closed: false };
        let pos = graph.place(jump.to);
        let estimate = query.estimate(pos);
        let key = u128::from((cost + estimate).0) << 64 | u128::from(estimate.0 >> 24 << 32 | u64::from(jump.to));
        self.heap.push(key);
        let (g, h) = (cost.value() as f32, estimate.value() as f32);
        seen.push(rank(key), pos, Detail::Score { g, h });
        seen.score(pos, g, h);
        seen.mark(pos, Mark::FRONTIER);
    }

    /// Those that may follow an `arrival` with that heading or, from the start, those in all directions.
    #[inline(always)]
    fn offer_jumps(
        &mut self,
        query: &Query,
        graph: &mut JumpGraph,
        from: (NodeId, Length),
        arrival: Option<Dir>,
        seen: &mut impl Observer,
    ) {
        let range = match arrival {
            Some(heading) => graph.onward(from.0, heading),
            None => graph.scan_all(graph.place(from.0)),
        };
        if self.labels.len() < graph.len() {
            self.labels.resize(graph.len(), UNSEEN);
        }
        for &jump in graph.jumps(range.clone()) {
            self.offer(query, graph, from, jump, seen);
        }
        if arrival.is_none() {
            graph.forget(range);
        }
    }
}

impl Jumper {
    fn new(maze: &Maze) -> Self {
        Self { graph: JumpGraph::new(maze), open: Open::default(), cost_search: CostSearch::new() }
    }

    /// Gives `None` where jumps cost more than plain steps would, as when many jump points see one another.
    fn search<O: Observer>(&mut self, query: &Query, seen: &mut O) -> Result<Option<Outcome>> {
        let Self { graph, open, cost_search } = self;
        if let (Wanted::Cost, &[goal]) = (query.wanted, query.goals)
            && Tuned::JumpCost.is_used()
        {
            return cost_search.search(graph, query, goal);
        }
        let scan_limit = graph.scan_limit();
        open.heap.clear();
        for node in open.touched.drain(..) {
            open.labels[node as usize] = UNSEEN;
        }
        let targets: Vec<Target> = query.goals.iter().map(|&goal| Target::new(graph, goal)).collect();
        let start = graph.node(query.start);
        open.labels.resize(graph.len(), UNSEEN);
        open.offer(query, graph, (start, Length(0)), Jump { length: Length(0), to: start, heading: Dir::Right }, seen);
        seen.step(Note::Begin(query.start));

        let mut expanded = 0;
        while let Some(key) = open.heap.pop() {
            let node = key as NodeId;
            let (label, from) = (open.labels[node as usize], graph.place(node));
            seen.pop(rank(key));
            if label.closed {
                seen.step(Note::Skip(from));
                continue;
            }
            open.labels[node as usize].closed = true;
            expanded += 1;
            query.tick(expanded)?;
            seen.mark(from, Mark::VISITED);
            seen.step(Note::Take(from));
            if targets.iter().any(|target| target.node == node) {
                let route = query.route(label.cost, || self.cells(start, node));
                return Ok(Some(Outcome { route: Some(route), expanded }));
            }
            if !seen.follows_steps() && graph.has_outgrown(scan_limit) {
                return Ok(None);
            }

            let before = open.heap.len();
            let mut is_settled = false;
            for target in targets.iter().filter(|target| target.is_in_sight(graph, from)) {
                let length = Length::between(from, target.pos, Moves::Eight);
                let jump = Jump { length, to: target.node, heading: Dir::Right };
                open.offer(query, graph, (node, label.cost), jump, seen);
                // A clear line to the only goal costs just what was estimated, so no jump can beat it.
                is_settled = targets.len() == 1;
            }
            if !is_settled {
                let arrival = (node != start).then_some(label.heading);
                open.offer_jumps(query, graph, (node, label.cost), arrival, seen);
            }
            seen.step(Note::Expand { from, added: (open.heap.len() - before) as u32 });
        }
        Ok(Some(query.outcome(None, expanded)))
    }

    /// Fills in the cells that the jumps passed over.
    fn cells(&self, start: NodeId, goal: NodeId) -> Vec<Pos> {
        let labels = &self.open.labels;
        let stops = std::iter::successors(Some(goal), |&node| (node != start).then(|| labels[node as usize].parent));
        let stops: Vec<Pos> = stops.map(|node| self.graph.place(node)).collect();
        let cost = labels[goal as usize].cost.value();
        let mut cells = Vec::with_capacity(cost as usize + 2);
        cells.push(self.graph.place(start));
        for pair in stops.windows(2).rev() {
            cells.extend(diagonal_first(pair[1], pair[0]));
        }
        cells
    }
}
