//! The textbook search: a stack of cells, each with the direction by which the walk left it.

use super::scratch::Trail;
use super::{Memory, Method, Outcome, Query};
use crate::Result;
use crate::observe::{Container, Detail, Mark, Note, Observer, Rank, Refusal, Script, Tried};

pub(super) struct Textbook;

impl Method for Textbook {
    const FOLLOWS_ORDER: bool = true;

    fn script() -> Script {
        Script::new(msg!("code-dfs"), Container::Stack)
    }

    fn run<O: Observer>(query: &Query, memory: &mut Memory, seen: &mut O) -> Result<Outcome> {
        search(query, OnRetreat::KeepMark, &mut memory.trail, seen)
    }
}

/// The recursive search. Its calls are the textbook's stack, so no depth of maze overflows the real one.
pub(super) struct Backtracking;

impl Method for Backtracking {
    const FOLLOWS_ORDER: bool = true;

    fn script() -> Script {
        Script::new(msg!("code-backtrack"), Container::Calls)
    }

    fn run<O: Observer>(query: &Query, memory: &mut Memory, seen: &mut O) -> Result<Outcome> {
        search(query, OnRetreat::ClearMark, &mut memory.trail, seen)
    }
}

#[derive(Clone, Copy, PartialEq)]
enum OnRetreat {
    KeepMark,
    ClearMark,
}

/// How many calls the recursive search may make beyond one for each cell. It may need exponentially many.
const MOST_SPARE_CALLS: usize = 10_000_000;

#[inline]
fn search<O: Observer>(query: &Query, on_retreat: OnRetreat, trail: &mut Trail, seen: &mut O) -> Result<Outcome> {
    let maze = query.maze;
    trail.reset(maze.size());
    // An entry's cell follows from the directions beneath it, so only those are stored.
    let mut stack: Vec<u8> = Vec::new();
    let (mut at, mut first_try, mut visited) = (query.start, 0, 1);
    trail.reach(at, None);
    seen.mark(at, Mark::VISITED);
    seen.step(Note::Begin(at));

    while !query.is_goal(at) {
        let mut tried = Tried::default();
        let way_on = (first_try..query.dirs.len()).find(|&choice| {
            let dir = query.dirs[choice];
            tried[dir as usize] = match maze.step(at, dir) {
                Some(to) => trail.is_reached(to).then_some(Refusal::Visited),
                None if maze.cell(at.step(dir)).is_floor() => Some(Refusal::Corner),
                None => Some(Refusal::Wall),
            };
            tried[dir as usize].is_none()
        });
        if let Some(choice) = way_on {
            let (from, dir) = (at, query.dirs[choice]);
            seen.push(Rank::stacked(stack.len()), from, Detail::Exit { dir, number: choice as u8 });
            stack.push(choice as u8);
            (at, first_try) = (from.step(dir), 0);
            trail.reach(at, Some(dir));
            visited += 1;
            query.tick(visited)?;
            seen.mark(from, Mark::arrow(dir));
            seen.mark(at, Mark::VISITED);
            seen.step(Note::Advance { from, dir, tried });
        } else {
            if on_retreat == OnRetreat::KeepMark {
                seen.mark(at, Mark::DEAD_END);
            } else if visited > maze.size().area() + MOST_SPARE_CALLS {
                return Err(error!(Undecided, "backtrack-limit"));
            } else {
                trail.forget(at);
                seen.mark(at, Mark::NONE);
            }
            let Some(choice) = stack.pop() else { return Ok(query.outcome(None, visited)) };
            let from = at;
            (at, first_try) = (from.step(query.dirs[choice as usize].opposite()), choice as usize + 1);
            seen.pop(Rank::stacked(stack.len()));
            seen.mark(at, Mark::VISITED);
            seen.step(Note::Retreat { from, to: at, tried });
        }
    }
    Ok(query.outcome(Some(trail.path_to(at)), visited))
}
