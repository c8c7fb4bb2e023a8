//! The searches with a heap: greedy, Dijkstra, A* and straightest.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::frontier::Frontier;
use super::scratch::{Scratch, Trail};
use super::ways::{Found, Ways};
use super::{Memory, Method};
use crate::Result;
use crate::maze::Length;
use crate::observe::{Detail, Exit, Mark, Note, Observer, Rank, Script};

pub(super) struct Greedy;

impl Method for Greedy {
    fn script() -> Script {
        Script::by_estimates("h", msg!("code-add-unseen"))
    }

    fn search<W: Ways>(ways: &W, memory: &mut Memory, seen: &mut impl Observer<W::Place>) -> Result<Found<W::Place>> {
        search(ways, Priority::Estimate, &mut memory.trail, &mut memory.labels, seen)
    }
}

pub(super) struct Dijkstra;

impl Method for Dijkstra {
    fn script() -> Script {
        Script { has_estimates: false, ..Script::by_costs("g") }
    }

    fn search<W: Ways>(ways: &W, memory: &mut Memory, seen: &mut impl Observer<W::Place>) -> Result<Found<W::Place>> {
        search(ways, Priority::Cost, &mut memory.trail, &mut memory.labels, seen)
    }
}

pub(super) struct AStar;

impl Method for AStar {
    fn script() -> Script {
        Script::by_costs("f = g + h")
    }

    fn search<W: Ways>(ways: &W, memory: &mut Memory, seen: &mut impl Observer<W::Place>) -> Result<Found<W::Place>> {
        search(ways, Priority::Total, &mut memory.trail, &mut memory.labels, seen)
    }
}

pub(super) struct Straightest;

impl Method for Straightest {
    const NEEDS_CELLS: bool = true;

    fn script() -> Script {
        Script::by_costs(msg!("code-key-turns"))
    }

    fn search<W: Ways>(ways: &W, memory: &mut Memory, seen: &mut impl Observer<W::Place>) -> Result<Found<W::Place>> {
        search(ways, Priority::TotalThenTurns, &mut memory.trail, &mut memory.labels, seen)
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
    fn has(self, exit: Exit) -> bool {
        self.headings >> exit.0 & 1 == 1
    }

    fn then(self, exit: Exit) -> Self {
        Self { turns: self.turns + u32::from(!self.has(exit)), headings: 1 << exit.0 }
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
    fn queue<W: Ways>(
        &mut self,
        ways: &W,
        priority: Priority,
        place: W::Place,
        g: Length,
        seen: &mut impl Observer<W::Place>,
    ) {
        let index = ways.index(place);
        let h = if priority == Priority::Cost { Length(0) } else { ways.estimate(place) };
        let first = if priority == Priority::Estimate { h } else { g + h };
        // Ties go to the cell nearest a goal. Counting turns needs the reverse: every cheapest way into a
        // cell must be known before it is expanded.
        let nearness = (h.0 >> 24) as u32;
        let tie = if priority == Priority::TotalThenTurns { !nearness } else { nearness };
        let rank = Rank(first.0, u64::from(tie) << 32 | index as u64);
        self.costs.set(index, g);
        self.heap.push(Reverse(rank));
        let (g, h) = (g.value() as f32, if priority == Priority::Cost { f32::NAN } else { h.value() as f32 });
        seen.push(rank, place, Detail::Score { g, h });
        seen.score(place, g, h);
        seen.mark(place, Mark::FRONTIER);
    }

    fn bends(&self, index: usize) -> Bends {
        Bends { turns: self.turns.get(index).unwrap_or_default(), headings: self.headings.get(index) }
    }

    fn set_bends(&mut self, index: usize, bends: Bends) {
        self.turns.set(index, bends.turns);
        self.headings.set(index, bends.headings);
    }

    fn straightest_path<W: Ways>(&self, ways: &W, goal: W::Place) -> Vec<W::Place> {
        let (mut path, mut at, mut heading) = (vec![goal], goal, Exit::ALL[0]);
        while at != ways.start() {
            let bends = self.bends(ways.index(at));
            if !bends.has(heading) {
                heading = Exit::ALL[bends.headings.trailing_zeros() as usize];
            }
            at = ways.beyond(at, ways.way_back(at, heading));
            path.push(at);
        }
        path.reverse();
        path
    }
}

fn search<W: Ways, O: Observer<W::Place>>(
    ways: &W,
    priority: Priority,
    trail: &mut Trail,
    labels: &mut Labels,
    seen: &mut O,
) -> Result<Found<W::Place>> {
    let (start, counts_turns) = (ways.start(), priority == Priority::TotalThenTurns);
    trail.reset(ways);
    labels.costs.reset(ways.count());
    labels.heap.clear();
    if counts_turns {
        labels.turns.reset(ways.count());
        labels.headings.reset(ways.count());
        labels.set_bends(ways.index(start), Bends { turns: 0, headings: u8::MAX });
    }
    trail.reach(ways.index(start), None);
    labels.queue(ways, priority, start, Length(0), seen);
    seen.step(Note::Begin(start));

    let mut expanded = 0;
    while let Some(Reverse(rank)) = labels.heap.pop() {
        let index = rank.1 as u32 as usize;
        let from = ways.place(index);
        seen.pop(rank);
        let Some(g) = labels.costs.remove(index) else {
            seen.step(Note::Skip(from));
            continue;
        };
        expanded += 1;
        ways.tick(expanded)?;
        seen.mark(from, Mark::VISITED);
        seen.step(Note::Take(from));
        if ways.is_goal(from) {
            if !counts_turns {
                return Ok(Found { path: Some(trail.path_to(ways, from)), expanded });
            }
            // Another goal may be as cheap and straighter. Its label is final, as all cheaper cells are done.
            let tied = ways.goals().iter().filter(|&&to| to == from || labels.costs.get(ways.index(to)) == Some(g));
            let goal = tied.min_by_key(|&&to| labels.bends(ways.index(to)).turns).map_or(from, |&to| to);
            return Ok(Found { path: Some(labels.straightest_path(ways, goal)), expanded });
        }

        // Gives the cost that a neighbour had and has, if this way to it is new or cheaper.
        let mut relax = |exit: Exit, (to, length): (W::Place, Length), trail: &mut Trail, seen: &mut O| {
            let (next, cost) = (ways.index(to), g + length);
            let known = labels.costs.get(next);
            // A place that is done stays so, even if an estimate that is too high took it early.
            let cheaper = known.map_or(!trail.is_reached(next), |known| cost < known && priority != Priority::Estimate);
            if cheaper {
                trail.reach(next, Some(ways.way_back(from, exit)));
                labels.queue(ways, priority, to, cost, seen);
                seen.enter(to, from);
            }
            if counts_turns && (cheaper || known == Some(cost)) {
                let bends = labels.bends(index).then(exit);
                labels.set_bends(next, if cheaper { bends } else { bends.or(labels.bends(next)) });
            }
            cheaper.then_some((known, cost))
        };
        let steps = || ways.exits(from).iter().filter_map(|&exit| Some((exit, ways.step(from, exit).ok()?)));
        if seen.is_watching() {
            // Each cost that improves is a step of its own, before the new places.
            for (exit, step @ (to, _)) in steps() {
                if trail.is_reached(ways.index(to))
                    && let Some((Some(old), new)) = relax(exit, step, trail, seen)
                {
                    seen.step(Note::Improve { from, to, old: old.value() as f32, new: new.value() as f32 });
                }
            }
        }
        let added = steps().filter_map(|(exit, step)| relax(exit, step, trail, seen)).count() as u32;
        if counts_turns {
            labels.turns.remove(index);
        }
        seen.step(Note::Expand { from, added });
    }
    Ok(Found { path: None, expanded })
}
