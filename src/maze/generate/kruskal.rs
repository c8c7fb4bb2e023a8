//! Opens walls in random order, whenever one parts two rooms that are not joined yet.

use super::site::Site;
use crate::Result;
use crate::grid::{Dir, Pos};
use crate::observe::Observer;
use crate::sets::Sets;

pub(super) fn carve(site: &mut Site<impl Observer>) -> Result<()> {
    let rooms = site.rooms;
    // A wall is a room's number, doubled, plus 1 for the wall below it rather than the one to its right.
    let wall = |code: u32| (rooms.pos(code as usize / 2), Dir::FOUR[code as usize % 2]);
    let mut walls: Vec<u32> = (0..2 * rooms.area() as u32).collect();
    let mut sets = Sets::new(rooms.area());
    site.open_room(Pos::default())?;
    for drawn in 0..walls.len() {
        let choice = drawn + site.rng.below(walls.len() - drawn);
        walls.swap(drawn, choice);
        site.control.tick(drawn, usize::MAX)?;
    }
    for (room, dir) in walls.into_iter().map(wall) {
        if rooms.contains(room.step(dir)) && sets.unite(rooms.index(room), rooms.index(room.step(dir))) {
            site.join(room, dir)?;
        }
    }
    Ok(())
}
