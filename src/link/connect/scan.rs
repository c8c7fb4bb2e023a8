//! Casts straight rays from the first tile, then from every cell that they lit, and so on, a turn at a time.

use super::{Link, LinkQuery};
use crate::grid::{Dir, Pos};
use crate::observe::{Mark, Observer};

/// The best line that ends on a cell along one axis.
#[derive(Clone, Copy)]
struct Lit {
    turns: u32,
    steps: u32,
    /// Where its last segment began.
    corner: Pos,
}

const DARK: Lit = Lit { turns: u32::MAX, steps: u32::MAX, corner: Pos::new(0, 0) };

/// A best line, with however many turns it takes.
pub(super) fn search(query: &LinkQuery, seen: &mut impl Observer) -> Option<Link> {
    let mut lit = vec![[DARK; 2]; query.space.area()];
    // Cells to cast from, each with the axis to cast along: 0 across, 1 down.
    let mut sources = vec![(0, query.from, 0), (0, query.from, 1)];
    for turns in 0.. {
        let mut fresh = Vec::new();
        for (so_far, corner, axis) in sources {
            for dir in [Dir::FOUR[axis], Dir::FOUR[axis + 2]] {
                let (mut at, mut steps) = (corner.step(dir), so_far + 1);
                while query.is_open(at) {
                    let both = &mut lit[query.index(at)];
                    if (both[axis].turns, both[axis].steps) <= (turns, steps) {
                        break;
                    }
                    if both[axis].turns > turns {
                        fresh.push((at, axis));
                        seen.mark(at, Mark::zone(turns.min(both[1 - axis].turns)));
                    }
                    both[axis] = Lit { turns, steps, corner };
                    (at, steps) = (at.step(dir), steps + 1);
                }
            }
        }
        let arrivals = fresh.iter().filter(|&&(at, _)| at == query.to);
        if let Some(&(_, axis)) = arrivals.min_by_key(|&&(at, axis)| lit[query.index(at)][axis].steps) {
            let back =
                |&(at, axis): &(Pos, usize)| (at != query.from).then(|| (lit[query.index(at)][axis].corner, 1 - axis));
            let mut corners: Vec<Pos> = std::iter::successors(Some((query.to, axis)), back).map(|(at, _)| at).collect();
            corners.reverse();
            return Some(Link { corners });
        }
        if fresh.is_empty() {
            break;
        }
        sources = fresh.into_iter().map(|(at, axis)| (lit[query.index(at)][axis].steps, at, 1 - axis)).collect();
        // The shortest first, so that few rays are overwritten.
        sources.sort_unstable();
    }
    None
}
