//! The least cost, by whichever search is fastest for the board.

use super::query::FEW_GOALS;
use super::ways::{Found, Ways};
use super::{Algorithm, Memory, Method, Outcome, Query};
use crate::Result;
use crate::maze::Moves;
use crate::observe::{Observer, Script, Unwatched};

pub(super) struct Fastest;

impl Method for Fastest {
    /// A run is explained by the script of the search that was picked for it. This is the most general of those.
    fn script() -> Script {
        Algorithm::AStar.script()
    }

    /// Off the grid every step costs the same, and nothing beats the queue.
    fn search<W: Ways>(ways: &W, memory: &mut Memory, seen: &mut impl Observer<W::Place>) -> Result<Found<W::Place>> {
        Algorithm::Bfs.search_with(ways, memory, seen)
    }

    fn run<O: Observer>(query: &Query, memory: &mut Memory, seen: &mut O) -> Result<Outcome> {
        if !seen.is_watching()
            && let Some((network, traveller)) = memory.preparation.ready()
            && let [goal] = *query.goals
        {
            let found = traveller.travel(network, query.start, goal);
            let route = found.map(|cost| query.route(cost, || traveller.path(network)));
            return Ok(Outcome { route, expanded: traveller.expanded() });
        }
        let outcome = unprepared(query, memory, seen)?;
        memory.preparation.count(memory.ran, query.wanted, outcome.expanded);
        Ok(outcome)
    }
}

fn unprepared<O: Observer>(query: &Query, memory: &mut Memory, seen: &mut O) -> Result<Outcome> {
    let (maze, goals) = (query.maze, query.goals.len());
    if maze.moves == Moves::Four && goals == 1 && memory.has_costs != Some(true) {
        // Trying it is cheaper than scanning for costly floor, but a watcher must not see a false start.
        let would_fail =
            seen.is_watching() && memory.has_costs(maze) && memory.stacks.search(query, &mut Unwatched)?.is_none();
        if !would_fail && let Some(outcome) = memory.stacks.search(query, seen)? {
            memory.ran = Algorithm::AStar;
            return Ok(outcome);
        }
        memory.has_costs = Some(true);
    }
    match maze.moves {
        Moves::Four if !memory.has_costs(maze) => Algorithm::Bfs.run(query, memory, seen),
        Moves::Eight if goals <= FEW_GOALS && !memory.has_costs(maze) => Algorithm::Jps.run(query, memory, seen),
        _ => super::costly::search(query, memory, seen),
    }
}
