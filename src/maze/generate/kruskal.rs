//! Opens walls in random order, whenever one parts two rooms that are not joined yet.

use super::site::Site;
use crate::Result;
use crate::grid::{Dir, Pos};
use crate::observe::Observer;
use crate::sets::Sets;

/// Walls lie all over the board. The memory for this many is asked for at once, since the waits then overlap.
const BATCH: usize = 256;

pub(super) fn carve(site: &mut Site<impl Observer>) -> Result<()> {
    let rooms = site.rooms;
    // A wall is a room's number, doubled, plus 1 for the wall below it rather than the one to its right.
    let wall = |code: u32| (rooms.pos(code as usize / 2), Dir::FOUR[code as usize % 2]);
    let mut walls: Vec<u32> = (0..2 * rooms.area() as u32).collect();
    let mut sets = Sets::new(rooms.area());
    site.open_room(Pos::default())?;
    for first in (0..walls.len()).step_by(BATCH) {
        let batch = first..walls.len().min(first + BATCH);
        let choices: Vec<usize> = batch.clone().map(|drawn| drawn + site.rng.below(walls.len() - drawn)).collect();
        fetch(choices.iter().map(|&choice| walls[choice] as usize));
        batch.zip(choices).for_each(|(drawn, choice)| walls.swap(drawn, choice));
        site.control.tick(first, usize::MAX)?;
    }
    for batch in walls.chunks(BATCH) {
        let inner = || batch.iter().copied().map(wall).filter(|&(room, dir)| rooms.contains(room.step(dir)));
        let mut ancestors: Vec<usize> =
            inner().flat_map(|(room, dir)| [room, room.step(dir)]).map(|room| rooms.index(room)).collect();
        for _ in 0..3 {
            ancestors.iter_mut().for_each(|room| *room = sets.parent(*room));
        }
        fetch(ancestors.into_iter());
        let doors: Vec<_> =
            inner().filter(|&(room, dir)| sets.unite(rooms.index(room), rooms.index(room.step(dir)))).collect();
        doors.into_iter().try_for_each(|(room, dir)| site.join(room, dir))?;
    }
    Ok(())
}

/// Makes sure that these are read, so that their memory is in the cache.
fn fetch(values: impl Iterator<Item = usize>) {
    std::hint::black_box(values.fold(0, usize::wrapping_add));
}
