//! Walks at random into uncarved rooms, and backs up when there is none.

use super::site::{Site, cell_of};
use crate::Result;
use crate::grid::Dir;
use crate::observe::{Detail, Mark, Note, Observer, Rank};

pub(super) fn carve(site: &mut Site<impl Observer>) -> Result<()> {
    let mut room = site.random_room();
    let mut stack: Vec<Dir> = Vec::new();
    site.open_room(room)?;
    loop {
        if let Some(dir) = site.pick_side(room, |site, dir| !site.is_carved(room.step(dir))) {
            site.seen.push(
                Rank::stacked(stack.len()),
                cell_of(room),
                Detail::Exit { exit: dir.into(), number: dir as u8 },
            );
            site.join(room, dir)?;
            site.seen.mark(cell_of(room), Mark::VISITED);
            site.seen.mark(cell_of(room).step(dir), Mark::VISITED);
            stack.push(dir);
            room = room.step(dir);
        } else if let Some(dir) = stack.pop() {
            room = room.step(dir.opposite());
            site.seen.pop(Rank::stacked(stack.len()));
            site.seen.mark(cell_of(room), Mark::NONE);
            site.seen.mark(cell_of(room).step(dir), Mark::NONE);
            site.seen.step(Note::BackUp(cell_of(room)));
        } else {
            return Ok(());
        }
    }
}
