//! Builds one row at a time, remembering only which rooms of that row are joined.

use super::site::Site;
use crate::Result;
use crate::grid::{Dir, Pos};
use crate::observe::Observer;
use crate::sets::Sets;

pub(super) fn carve(site: &mut Site<impl Observer>) -> Result<()> {
    let (rows, cols) = (site.rooms.rows(), site.rooms.cols());
    let mut sets = Sets::new(cols);
    site.open_room(Pos::default())?;
    for row in 0..rows {
        let is_last = row + 1 == rows;
        for col in 1..cols {
            if (is_last || site.rng.chance(1, 2)) && sets.unite(col - 1, col) {
                site.join(Pos::of(row, col - 1), Dir::Right)?;
            }
        }
        if is_last {
            break;
        }
        // Every set must go down at least once, or it would be cut off.
        let mut order: Vec<usize> = (0..cols).collect();
        site.rng.shuffle(&mut order);
        let (mut first_down, mut below) = (vec![None; cols], Sets::new(cols));
        for col in order {
            let first = *first_down[sets.root(col)].get_or_insert(col);
            if first == col || site.rng.chance(1, 3) {
                below.unite(first, col);
                site.join(Pos::of(row, col), Dir::Down)?;
            }
        }
        sets = below;
    }
    Ok(())
}
