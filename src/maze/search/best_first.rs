//! The searches with a heap: greedy, Dijkstra, A* and straightest.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::frontier::Frontier;
use super::scratch::{Scratch, Trail};
use super::{Memory, Method, Outcome, Query};
use crate::Result;
use crate::grid::{Dir, Pos, Size};
use crate::maze::Length;
use crate::observe::{Detail, Mark, Note, Observer, Rank, Script};

pub(super) struct Greedy;

impl Method for Greedy {
    fn script() -> Script {
        Script::by_estimates("h", msg!("code-add-unseen"))
    }

    fn run<O: Observer>(query: &Query, memory: &mut Memory, seen: &mut O) -> Result<Outcome> {
        search(query, Priority::Estimate, &mut memory.trail, &mut memory.labels, seen)
    }
}

pub(super) struct Dijkstra;

impl Method for Dijkstra {
    fn script() -> Script {
        Script { has_estimates: false, ..Script::by_costs("g") }
    }

    fn run<O: Observer>(query: &Query, memory: &mut Memory, seen: &mut O) -> Result<Outcome> {
        search(query, Priority::Cost, &mut memory.trail, &mut memory.labels, seen)
    }
}

pub(super) struct AStar;

impl Method for AStar {
    fn script() -> Script {
        Script::by_costs("f = g + h")
    }

    fn run<O: Observer>(query: &Query, memory: &mut Memory, seen: &mut O) -> Result<Outcome> {
        search(query, Priority::Total, &mut memory.trail, &mut memory.labels, seen)
    }
}

pub(super) struct Straightest;

impl Method for Straightest {
    fn script() -> Script {
        Script::by_costs(msg!("code-key-turns"))
    }

    fn run<O: Observer>(query: &Query, memory: &mut Memory, seen: &mut O) -> Result<Outcome> {
        search(query, Priority::TotalThenTurns, &mut memory.trail, &mut memory.labels, seen)
    }
}

/// What puts a cell first in the heap.
#[derive(Clone, Copy, PartialEq)]
enum Priority {
    Estimate,
    Cost,
    Total,
    TotalThenTurns,
}

#[derive(Default)]
pub(super) struct Labels {
    costs: Frontier<Length>,
    turns: Frontier<u32>,
    headings: Scratch<u8>,
    heap: BinaryHeap<Reverse<Rank>>,
}

/// Among the cheapest ways into a cell: the fewest turns, and the headings that arrive with so few.
/// Any other heading is no better than arriving by one of these and turning.
#[derive(Clone, Copy)]
struct Bends {
    turns: u32,
    headings: u8,
}

impl Bends {
    fn has(self, dir: Dir) -> bool {
        self.headings >> dir as u8 & 1 == 1
    }

    fn then(self, dir: Dir) -> Self {
        Self { turns: self.turns + u32::from(!self.has(dir)), headings: 1 << dir as u8 }
    }

    fn or(self, other: Self) -> Self {
        match self.turns.cmp(&other.turns) {
            std::cmp::Ordering::Less => self,
            std::cmp::Ordering::Greater => other,
            std::cmp::Ordering::Equal => Self { headings: self.headings | other.headings, ..self },
        }
    }
}

impl Labels {
    #[inline]
    fn queue(&mut self, query: &Query, priority: Priority, pos: Pos, g: Length, seen: &mut impl Observer) {
        let index = query.maze.size().index(pos);
        let h = if priority == Priority::Cost { Length(0) } else { query.estimate(pos) };
        let first = if priority == Priority::Estimate { h } else { g + h };
        // Ties go to the cell nearest a goal. Counting turns needs the reverse: every cheapest way into a
        // cell must be known before it is expanded.
        let nearness = (h.0 >> 24) as u32;
        let tie = if priority == Priority::TotalThenTurns { !nearness } else { nearness };
        let rank = Rank(first.0, u64::from(tie) << 32 | index as u64);
        self.costs.set(index, g);
        self.heap.push(Reverse(rank));
        let (g, h) = (g.value() as f32, if priority == Priority::Cost { f32::NAN } else { h.value() as f32 });
        seen.push(rank, pos, Detail::Score { g, h });
        seen.score(pos, g, h);
        seen.mark(pos, Mark::FRONTIER);
    }

    fn bends(&self, index: usize) -> Bends {
        Bends { turns: self.turns.get(index).unwrap_or_default(), headings: self.headings.get(index) }
    }

    fn set_bends(&mut self, index: usize, bends: Bends) {
        self.turns.set(index, bends.turns);
        self.headings.set(index, bends.headings);
    }

    fn straightest_path(&self, size: Size, start: Pos, goal: Pos) -> Vec<Pos> {
        let (mut path, mut at, mut heading) = (vec![goal], goal, Dir::Right);
        while at != start {
            let bends = self.bends(size.index(at));
            if !bends.has(heading) {
                heading = Dir::EIGHT[bends.headings.trailing_zeros() as usize];
            }
            at = at.step(heading.opposite());
            path.push(at);
        }
        path.reverse();
        path
    }
}

fn search<O: Observer>(
    query: &Query,
    priority: Priority,
    trail: &mut Trail,
    labels: &mut Labels,
    seen: &mut O,
) -> Result<Outcome> {
    let (maze, size) = (query.maze, query.maze.size());
    let counts_turns = priority == Priority::TotalThenTurns;
    trail.reset(size);
    labels.costs.reset(size.area());
    labels.heap.clear();
    if counts_turns {
        labels.turns.reset(size.area());
        labels.headings.reset(size.area());
        labels.set_bends(size.index(query.start), Bends { turns: 0, headings: u8::MAX });
    }
    trail.reach(query.start, None);
    labels.queue(query, priority, query.start, Length(0), seen);
    seen.step(Note::Begin(query.start));

    let mut expanded = 0;
    while let Some(Reverse(rank)) = labels.heap.pop() {
        let index = rank.1 as u32 as usize;
        let from = size.pos(index);
        seen.pop(rank);
        let Some(g) = labels.costs.remove(index) else {
            seen.step(Note::Skip(from));
            continue;
        };
        expanded += 1;
        query.tick(expanded)?;
        seen.mark(from, Mark::VISITED);
        seen.step(Note::Take(from));
        if query.is_goal(from) {
            if !counts_turns {
                return Ok(query.outcome(Some(trail.path_to(from)), expanded));
            }
            // Another goal may be as cheap and straighter. Its label is final, as all cheaper cells are done.
            let tied = query.goals.iter().filter(|&&to| to == from || labels.costs.get(size.index(to)) == Some(g));
            let goal = tied.min_by_key(|&&to| labels.bends(size.index(to)).turns).map_or(from, |&to| to);
            return Ok(query.outcome(Some(labels.straightest_path(size, query.start, goal)), expanded));
        }

        // Gives the cost that a neighbour had and has, if this way to it is new or cheaper.
        let mut relax = |dir: Dir, to: Pos, trail: &mut Trail, seen: &mut O| {
            let (next, cost) = (size.index(to), g + Length::of_step(dir, maze.grid[to]));
            let known = labels.costs.get(next);
            // A cell that is done stays so, even if an estimate that is too high took it early.
            let cheaper = known.map_or(!trail.is_reached(to), |known| cost < known && priority != Priority::Estimate);
            if cheaper {
                trail.reach(to, Some(dir));
                labels.queue(query, priority, to, cost, seen);
                seen.enter(to, dir);
            }
            if counts_turns && (cheaper || known == Some(cost)) {
                let bends = labels.bends(index).then(dir);
                labels.set_bends(next, if cheaper { bends } else { bends.or(labels.bends(next)) });
            }
            cheaper.then_some((known, cost))
        };
        // For a watcher, each cost that improves is a step of its own, before the new cells.
        for (dir, to) in maze.neighbours(from).take(if O::WATCHING { 8 } else { 0 }) {
            if trail.is_reached(to)
                && let Some((Some(old), new)) = relax(dir, to, trail, seen)
            {
                seen.step(Note::Improve { from, to, old: old.value() as f32, new: new.value() as f32 });
            }
        }
        let added = maze.neighbours(from).filter_map(|(dir, to)| relax(dir, to, trail, seen)).count() as u32;
        if counts_turns {
            labels.turns.remove(index);
        }
        seen.step(Note::Expand { from, added });
    }
    Ok(query.outcome(None, expanded))
}
