//! Loop-erased random walks, which make every perfect maze equally likely.

use super::site::{Site, cell_of};
use crate::Result;
use crate::grid::{Dir, Grid, Pos};
use crate::maze::Cell;
use crate::observe::{Mark, Note, Observer};

pub(super) fn carve<O: Observer>(site: &mut Site<O>) -> Result<()> {
    let rooms = site.rooms;
    // The last exit from each room; a later visit overwrites it, which erases the loop.
    let mut exits: Grid<Option<Dir>> = Grid::filled(rooms, Some(Dir::Right));
    // Any first room keeps the odds even, and the middle is the soonest found.
    let middle = Pos::of(rooms.rows() / 2, rooms.cols() / 2);
    exits[middle] = None;
    site.open_room(middle)?;
    let (mut bits, mut steps, mut wandered) = (0, 0usize, Vec::new());
    for (done, first) in rooms.positions().enumerate() {
        let mut room = first;
        while exits[room].is_some() {
            bits = if steps.is_multiple_of(16) { site.rng.bits() } else { bits >> 2 };
            steps += 1;
            if steps.is_multiple_of(1 << 20) {
                site.control.report(done, rooms.area())?;
            }
            let dir = Dir::FOUR[bits as usize & 3];
            if rooms.contains(room.step(dir)) {
                exits[room] = Some(dir);
                if site.seen.is_watching() {
                    // Rooms on the walk are opened for now, so that each is listed once.
                    if !site.is_carved(room) {
                        site.maze.grid[cell_of(room)] = Cell::FLOOR;
                        wandered.push(room);
                    }
                    site.seen.mark(cell_of(room), Mark::arrow(dir));
                    site.seen.step(Note::Wander(cell_of(room.step(dir))));
                }
                room = room.step(dir);
            }
        }
        for room in wandered.drain(..) {
            site.set(cell_of(room), Cell::WALL)?;
        }
        room = first;
        while let Some(dir) = exits[room].take() {
            site.join(room, dir)?;
            room = room.step(dir);
        }
    }
    Ok(())
}
