//! The stack search that pushes every new neighbour at once, and so needs each cell's parent for the path.

use super::{Memory, Method, Outcome, Query};
use crate::Result;
use crate::observe::{Container, Detail, Mark, Note, Observer, Rank, Script};

pub(super) struct PushAll;

impl Method for PushAll {
    const FOLLOWS_ORDER: bool = true;

    fn script() -> Script {
        Script { holds_path: false, ..Script::new(msg!("code-push-all"), Container::Stack) }
    }

    fn run<O: Observer>(query: &Query, memory: &mut Memory, seen: &mut O) -> Result<Outcome> {
        let trail = &mut memory.trail;
        trail.reset(query.maze.size());
        trail.reach(query.start, None);
        let (mut stack, mut taken) = (vec![(query.start, 0)], 0);
        seen.push(Rank::stacked(0), query.start, Detail::Steps(0));
        seen.mark(query.start, Mark::FRONTIER);
        seen.step(Note::Begin(query.start));

        while let Some((from, steps)) = stack.pop() {
            taken += 1;
            query.tick(taken)?;
            seen.pop(Rank::stacked(stack.len()));
            seen.mark(from, Mark::VISITED);
            seen.step(Note::Take(from));
            if query.is_goal(from) {
                return Ok(query.outcome(Some(trail.path_to(from)), taken));
            }
            let before = stack.len();
            for &dir in query.dirs {
                let Some(to) = query.maze.step(from, dir).filter(|&to| !trail.is_reached(to)) else { continue };
                trail.reach(to, Some(dir));
                seen.push(Rank::stacked(stack.len()), to, Detail::Steps(steps + 1));
                seen.mark(to, Mark::FRONTIER);
                seen.enter(to, dir);
                stack.push((to, steps + 1));
            }
            seen.step(Note::Expand { from, added: (stack.len() - before) as u32 });
        }
        Ok(query.outcome(None, taken))
    }
}
