//! Random walls, less the fewest that it takes to join the start and the goal.

use super::site::Site;
use crate::Result;
use crate::maze::{Cell, analysis};
use crate::observe::{Note, Observer};

pub(super) fn build(site: &mut Site<impl Observer>, per_thousand: u16) -> Result<()> {
    let ends = [site.maze.start(), site.maze.goals()[0]];
    site.seen.step(Note::Carve(ends[0]));
    for pos in site.maze.size().positions() {
        if site.rng.chance(per_thousand.into(), 1000) && !ends.contains(&pos) {
            site.set(pos, Cell::WALL)?;
            site.seen.step(Note::Build(pos));
        }
    }
    for pos in analysis::walls_to_remove(&site.maze, site.control)? {
        site.set(pos, Cell::FLOOR)?;
        site.seen.step(Note::Carve(pos));
    }
    Ok(())
}
