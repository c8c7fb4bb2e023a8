//! A backtracker maze with every dead end opened into a neighbour.

use super::backtracker;
use super::site::{Site, cell_of};
use crate::Result;
use crate::grid::{Dir, Pos};
use crate::observe::Observer;

fn is_open<O>(site: &Site<O>, room: Pos, dir: Dir) -> bool {
    site.maze.grid[cell_of(room).step(dir)].is_floor()
}

fn is_dead_end<O>(site: &Site<O>, room: Pos) -> bool {
    Dir::FOUR.into_iter().filter(|&dir| is_open(site, room, dir)).count() == 1
}

pub(super) fn carve(site: &mut Site<impl Observer>) -> Result<()> {
    backtracker::carve(site)?;
    for room in site.rooms.positions() {
        if is_dead_end(site, room) {
            // Joining two dead ends cures both with one loop.
            let side = site
                .pick_side(room, |site, dir| !is_open(site, room, dir) && is_dead_end(site, room.step(dir)))
                .or_else(|| site.pick_side(room, |site, dir| !is_open(site, room, dir)));
            if let Some(dir) = side {
                site.join(room, dir)?;
            }
        }
    }
    Ok(())
}
