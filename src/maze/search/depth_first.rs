//! The textbook search: a stack of places, each with the exit by which the walk left it.

use super::scratch::Trail;
use super::ways::{Found, Ways};
use super::{Memory, Method};
use crate::Result;
use crate::observe::{Container, Detail, Mark, Note, Observer, Rank, Refusal, Script, Tried};

pub(super) struct Textbook;

impl Method for Textbook {
    const FOLLOWS_ORDER: bool = true;

    fn script() -> Script {
        Script::new(msg!("code-dfs"), Container::Stack)
    }

    fn search<W: Ways>(ways: &W, memory: &mut Memory, seen: &mut impl Observer<W::Place>) -> Result<Found<W::Place>> {
        search(ways, OnRetreat::KeepMark, &mut memory.trail, seen)
    }
}

/// The recursive search. Its calls are the textbook's stack, so no depth of maze overflows the real one.
pub(super) struct Backtracking;

impl Method for Backtracking {
    const FOLLOWS_ORDER: bool = true;

    fn script() -> Script {
        Script::new(msg!("code-backtrack"), Container::Calls)
    }

    fn search<W: Ways>(ways: &W, memory: &mut Memory, seen: &mut impl Observer<W::Place>) -> Result<Found<W::Place>> {
        search(ways, OnRetreat::ClearMark, &mut memory.trail, seen)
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
fn search<W: Ways>(
    ways: &W,
    on_retreat: OnRetreat,
    trail: &mut Trail,
    seen: &mut impl Observer<W::Place>,
) -> Result<Found<W::Place>> {
    trail.reset(ways);
    // An entry's place is in the trail, so only the number of its exit is stored.
    let mut stack: Vec<u8> = Vec::new();
    let (mut at, mut first_try, mut visited) = (ways.start(), 0, 1);
    trail.reach(ways.index(at), None);
    seen.mark(at, Mark::VISITED);
    seen.step(Note::Begin(at));

    while !ways.is_goal(at) {
        let (from, exits, mut tried) = (at, ways.exits(at), Tried::default());
        let way_on = (first_try..exits.len()).find(|&choice| {
            let refusal = match ways.step(from, exits[choice]) {
                Ok((to, _)) => trail.is_reached(ways.index(to)).then_some(Refusal::Visited),
                Err(refusal) => Some(refusal),
            };
            tried[exits[choice].index()] = refusal;
            refusal.is_none()
        });
        if let Some(choice) = way_on {
            let exit = exits[choice];
            seen.push(Rank::stacked(stack.len()), from, Detail::Exit { exit, number: choice as u8 });
            stack.push(choice as u8);
            (at, first_try) = (ways.beyond(from, exit), 0);
            trail.reach(ways.index(at), Some(ways.way_back(from, exit)));
            visited += 1;
            ways.tick(visited)?;
            seen.enter(at, from);
            seen.mark(from, Mark::leaving(exit));
            seen.mark(at, Mark::VISITED);
            seen.step(Note::Advance { from, exit, to: at, tried });
        } else {
            let parent = trail.parent(ways, from);
            if on_retreat == OnRetreat::KeepMark {
                seen.mark(from, Mark::DEAD_END);
            } else if visited > ways.count() + MOST_SPARE_CALLS {
                return Err(error!(Undecided, "backtrack-limit"));
            } else {
                trail.forget(ways.index(from));
                seen.mark(from, Mark::NONE);
            }
            let (Some(parent), Some(choice)) = (parent, stack.pop()) else {
                return Ok(Found { path: None, expanded: visited });
            };
            (at, first_try) = (parent, usize::from(choice) + 1);
            seen.pop(Rank::stacked(stack.len()));
            seen.mark(at, Mark::VISITED);
            seen.step(Note::Retreat { from, to: at, tried });
        }
    }
    Ok(Found { path: Some(trail.path_to(ways, at)), expanded: visited })
}
