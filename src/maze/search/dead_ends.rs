//! Dead-end filling. A place with one way out is on no path between two others, so it can go, and the place beside
//! it may then have one way out. What is left is the paths and the loops.

use super::breadth_first;
use super::ways::{Found, Ways};
use super::{Algorithm, Memory, Method};
use crate::Result;
use crate::maze::Maze;
use crate::observe::{Container, Mark, Note, Observer, Script};

pub(super) struct DeadEndFilling;

impl Method for DeadEndFilling {
    const FOLLOWS_ORDER: bool = true;

    fn script() -> Script {
        Script { fills: true, ..Script::new(msg!("code-dead-end-filling"), Container::Queue) }
    }

    fn accepts(maze: &Maze, _: &mut Memory) -> Result<()> {
        Algorithm::DeadEndFilling.require_four_moves(maze)
    }

    fn search<W: Ways>(ways: &W, memory: &mut Memory, seen: &mut impl Observer<W::Place>) -> Result<Found<W::Place>> {
        let (trail, mut filled) = (&mut memory.trail, 0);
        // A filled place counts as reached, so the search that follows leaves it alone.
        trail.reset(ways);
        for index in 0..ways.count() {
            ways.tick(index)?;
            let mut next = Some(ways.place(index)).filter(|&place| ways.has(place) && !trail.is_reached(index));
            while let Some(place) = next.filter(|&place| place != ways.start() && !ways.is_goal(place)) {
                let mut ways_out = ways.open_exits(place).filter(|&(_, to)| !trail.is_reached(ways.index(to)));
                let (way_out, None) = (ways_out.next(), ways_out.next()) else { break };
                drop(ways_out);
                trail.reach(ways.index(place), None);
                seen.mark(place, Mark::DEAD_END);
                seen.step(Note::Fill(place));
                (next, filled) = (way_out.map(|(_, to)| to), filled + 1);
            }
        }
        let found = breadth_first::search(ways, trail, seen)?;
        Ok(Found { expanded: filled + found.expanded, ..found })
    }
}
