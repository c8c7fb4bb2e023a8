//! A* with [`Bounds`] for its estimate, which mostly walks straight to a goal.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::bounds::Bounds;
use crate::grid::{Dir, Pos};
use crate::maze::search::Frontier;
use crate::maze::{Length, Maze, Outcome, Route};

/// For each cell reached, its cost and the step that entered it.
#[derive(Default)]
pub(super) struct Guided(Frontier<(Length, Option<Dir>)>);

impl Guided {
    /// Gives `None` if it has no answer after expanding `most` cells.
    pub(super) fn search(&mut self, maze: &Maze, bounds: &mut Bounds, most: usize) -> Option<Outcome> {
        let (Self(labels), size, start) = (self, maze.size(), maze.start());
        labels.reset(size.area());
        labels.set(size.index(start), (Length(0), None));
        let mut heap: BinaryHeap<_> = bounds.at(start).map(|rest| Reverse((rest, rest, start))).into_iter().collect();
        let mut taken = Vec::new();
        for expanded in 1..=most {
            let Some(Reverse((total, rest, from))) = heap.pop() else { return Some(Outcome { route: None, expanded }) };
            if rest == Length(0) {
                for (pos, cost) in taken {
                    bounds.raise(pos, Length(total.0 - cost));
                }
                let before = |at: &Pos| Some(at.step(labels.get(size.index(*at))?.1?.opposite()));
                let mut path: Vec<Pos> = std::iter::successors(Some(from), before).collect();
                path.reverse();
                return Some(Outcome { route: Some(Route::new(maze, path)), expanded });
            }
            let so_far = Length(total.0 - rest.0);
            taken.push((from, so_far.0));
            for &dir in maze.moves.dirs() {
                let Some(to) = maze.step(from, dir) else { continue };
                let cost = so_far + Length::of_step(dir, maze.grid[to]);
                if labels.get(size.index(to)).is_none_or(|(known, _)| cost < known) {
                    labels.set(size.index(to), (cost, Some(dir)));
                    if let Some(rest) = bounds.at(to) {
                        heap.push(Reverse((cost + rest, rest, to)));
                    }
                }
            }
        }
        None
    }
}
