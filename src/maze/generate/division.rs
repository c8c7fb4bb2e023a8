//! Splits open space with a wall that has one door, then splits each half.

use super::site::{Site, cell_of};
use crate::Result;
use crate::grid::{Area, Pos};
use crate::maze::Cell;
use crate::observe::{Note, Observer};

pub(super) fn build(site: &mut Site<impl Observer>) -> Result<()> {
    let inside = Area { first: cell_of(Pos::default()), last: cell_of(site.rooms.last()) };
    let whole = Area::of(site.maze.size());
    for pos in whole.outline().chain(inside.grown(1).outline()) {
        site.set(pos, Cell::WALL)?;
    }
    site.seen.step(Note::Build(whole.first));

    let mut chambers = vec![inside];
    while let Some(chamber @ Area { first, last }) = chambers.pop() {
        let (rows, cols) = (chamber.size().rows().div_ceil(2), chamber.size().cols().div_ceil(2));
        if rows == 1 || cols == 1 {
            continue;
        }
        let across = if rows == cols { site.rng.chance(1, 2) } else { rows > cols };
        let (gaps, length) = if across { (rows - 1, cols) } else { (cols - 1, rows) };
        let (at, door) = (2 * site.rng.below(gaps) as i32 + 1, 2 * site.rng.below(length) as i32);
        let place = |at: i32, along: i32| if across { first.offset(at, along) } else { first.offset(along, at) };
        let end = 2 * length as i32 - 2;
        for along in (0..=end).filter(|&along| along != door) {
            site.set(place(at, along), Cell::WALL)?;
        }
        site.seen.step(Note::Build(place(at, door)));
        chambers.extend([Area { first: place(at + 1, 0), last }, Area { first, last: place(at - 1, end) }]);
    }
    Ok(())
}
