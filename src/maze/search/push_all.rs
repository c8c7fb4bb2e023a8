//! The stack search that pushes every new neighbour at once, and so needs each cell's parent for the path.

use super::ways::{Found, Ways};
use super::{Memory, Method};
use crate::Result;
use crate::observe::{Container, Detail, Mark, Note, Observer, Rank, Script};

pub(super) struct PushAll;

impl Method for PushAll {
    const FOLLOWS_ORDER: bool = true;

    fn script() -> Script {
        Script { holds_path: false, ..Script::new(msg!("code-push-all"), Container::Stack) }
    }

    fn search<W: Ways>(ways: &W, memory: &mut Memory, seen: &mut impl Observer<W::Place>) -> Result<Found<W::Place>> {
        let (trail, start) = (&mut memory.trail, ways.start());
        trail.reset(ways);
        trail.reach(ways.index(start), None);
        let (mut stack, mut taken) = (vec![(start, 0)], 0);
        seen.push(Rank::stacked(0), start, Detail::Steps(0));
        seen.mark(start, Mark::FRONTIER);
        seen.step(Note::Begin(start));

        while let Some((from, steps)) = stack.pop() {
            taken += 1;
            ways.tick(taken)?;
            seen.pop(Rank::stacked(stack.len()));
            seen.mark(from, Mark::VISITED);
            seen.step(Note::Take(from));
            if ways.is_goal(from) {
                return Ok(Found { path: Some(trail.path_to(ways, from)), expanded: taken });
            }
            let before = stack.len();
            for &exit in ways.exits(from) {
                let Ok((to, _)) = ways.step(from, exit) else { continue };
                if trail.is_reached(ways.index(to)) {
                    continue;
                }
                trail.reach(ways.index(to), Some(ways.way_back(from, exit)));
                seen.push(Rank::stacked(stack.len()), to, Detail::Steps(steps + 1));
                seen.mark(to, Mark::FRONTIER);
                seen.enter(to, from);
                stack.push((to, steps + 1));
            }
            seen.step(Note::Expand { from, added: (stack.len() - before) as u32 });
        }
        Ok(Found { path: None, expanded: taken })
    }
}
