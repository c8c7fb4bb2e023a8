//! Grows one region by joining a random room on its edge.

use super::site::{Site, cell_of};
use crate::Result;
use crate::grid::{Dir, Grid};
use crate::observe::{Mark, Observer};

pub(super) fn carve(site: &mut Site<impl Observer>) -> Result<()> {
    let mut listed = Grid::filled(site.rooms, false);
    let mut edge = Vec::new();
    let mut room = site.random_room();
    listed[room] = true;
    site.open_room(room)?;
    loop {
        for next in Dir::FOUR.map(|dir| room.step(dir)) {
            if listed.get(next) == Some(false) {
                listed[next] = true;
                edge.push(next);
                site.seen.mark(cell_of(next), Mark::FRONTIER);
            }
        }
        if edge.is_empty() {
            return Ok(());
        }
        room = edge.swap_remove(site.rng.below(edge.len()));
        if let Some(dir) = site.pick_side(room, |site, dir| site.is_carved(room.step(dir))) {
            site.join(room.step(dir), dir.opposite())?;
        }
    }
}
