//! The cells where a shortest path may have to turn, and the clear lines between them.
//!
//! For eight-way moves these are the cells at the corners of walls, which makes the simple subgoal graph of Uras, Koenig
//! and Hernández (2013). For four-way moves every floor cell is a stop.

use super::{NO_STOP, Road, StopId};
use crate::grid::{Dir, Grid, Pos};
use crate::maze::search::sightlines::{Sightlines, diagonal_first};
use crate::maze::{Length, Maze, Moves};

/// These hold a network to a few hundred megabytes.
const MOST_CELLS: usize = 1 << 24;
const MOST_STOPS: usize = 1 << 20;
const MOST_ROADS: usize = 1 << 22;
/// Contraction and the search in the core gain little once the stops have more roads than this, on average.
const MOST_ROADS_PER_STOP: usize = 40;

fn places(floor: &Sightlines, moves: Moves) -> Vec<Pos> {
    if moves == Moves::Four { floor.cells() } else { floor.corners() }
}

/// How many stops a network would have, if the maze suits one.
pub(in crate::maze::search) fn count_stops(maze: &Maze) -> Option<usize> {
    let suits =
        matches!(maze.moves, Moves::Four | Moves::Eight) && maze.size().area() <= MOST_CELLS && !maze.has_costs();
    suits.then(|| places(&Sightlines::new(&maze.grid), maze.moves).len()).filter(|&stops| stops <= MOST_STOPS)
}

pub(super) struct Stops {
    pub(super) moves: Moves,
    places: Vec<Pos>,
    /// For each cell, its stop's number plus 1.
    stop_at: Grid<u32>,
    floor: Sightlines,
    /// Lines of sight that end at stops as well as at walls.
    gaps: Sightlines,
}

impl Stops {
    pub(super) fn new(maze: &Maze) -> Self {
        let floor = Sightlines::new(&maze.grid);
        let places = places(&floor, maze.moves);
        let mut stop_at = Grid::filled(maze.size(), 0);
        (1..).zip(&places).for_each(|(number, &pos)| stop_at[pos] = number);
        let gaps = floor.with_walls_at(&places);
        Self { moves: maze.moves, places, stop_at, floor, gaps }
    }

    pub(super) fn len(&self) -> usize {
        self.places.len()
    }

    #[inline]
    pub(super) fn place(&self, stop: StopId) -> Pos {
        self.places[stop as usize]
    }

    #[inline]
    fn at(&self, pos: Pos) -> Option<StopId> {
        self.floor.is_floor(pos).then(|| self.stop_at[pos].checked_sub(1))?
    }

    pub(super) fn reorder(&mut self, order: &[StopId]) {
        self.places = order.iter().map(|&stop| self.place(stop)).collect();
        (1..).zip(&self.places).for_each(|(number, &pos)| self.stop_at[pos] = number);
    }

    /// The roads from each stop, unless there are too many. Each is found once, from its end that comes first in
    /// reading order, and runs diagonally first from there.
    pub(super) fn join(&self) -> Option<Vec<Vec<Road>>> {
        let mut neighbours: Vec<Vec<Road>> = (0..self.len()).map(|_| Vec::with_capacity(8)).collect();
        let (mut count, most) = (0, MOST_ROADS.min(self.len() * MOST_ROADS_PER_STOP));
        for (stop, &from) in (0..).zip(&self.places) {
            self.look(from, 0..2, |to, length| {
                neighbours[stop as usize].push(Road { to, via: NO_STOP, length });
                neighbours[to as usize].push(Road { to: stop, via: NO_STOP, length });
                count += 1;
            });
            if count > most {
                return None;
            }
        }
        Some(neighbours)
    }

    /// The stops by which a trip can leave `from`, each diagonally first.
    pub(super) fn near(&self, from: Pos, mut found: impl FnMut(StopId, Length)) {
        match self.at(from) {
            Some(stop) => found(stop, Length(0)),
            None => self.look(from, 0..4, found),
        }
    }

    /// Finds the stops that no other lies before, along each of `sides` and in the quarter clockwise of it.
    fn look(&self, from: Pos, sides: std::ops::Range<usize>, mut found: impl FnMut(StopId, Length)) {
        let mut offer = |pos: Pos| {
            if let Some(stop) = self.at(pos) {
                found(stop, Length::between(from, pos, Moves::Eight));
            }
        };
        let ahead = |pos: Pos, dir: Dir, steps: i32| pos.offset(dir.delta().0 * steps, dir.delta().1 * steps);
        let reach = Dir::FOUR.map(|dir| self.gaps.run(from, dir));
        for side in sides {
            offer(ahead(from, Dir::FOUR[side], reach[side]));
            let mut edges = [side, (side + 1) % 4].map(|side| (Dir::FOUR[side], reach[side]));
            let ((rows, cols), mut at) = (Dir::EIGHT[4 + side].delta(), from);
            while self.moves == Moves::Eight && self.floor.allows_diagonal(at, rows, cols) {
                at = at.offset(rows, cols);
                if !self.gaps.is_floor(at) {
                    offer(at);
                    break;
                }
                for (dir, reach) in edges.iter_mut().filter(|(_, reach)| *reach > 1) {
                    let steps = self.gaps.run(at, *dir);
                    if steps < *reach {
                        *reach = steps;
                        offer(ahead(at, *dir, steps));
                    }
                }
            }
        }
    }

    /// Whether diagonal steps and then straight ones lead from one cell to the other.
    pub(super) fn is_clear(&self, from: Pos, to: Pos) -> bool {
        let mut at = from;
        self.moves == Moves::Eight
            && diagonal_first(from, to).all(|next| {
                let before = std::mem::replace(&mut at, next);
                let (rows, cols) = (next.row - before.row, next.col - before.col);
                if rows == 0 || cols == 0 {
                    self.floor.is_floor(next)
                } else {
                    self.floor.allows_diagonal(before, rows, cols)
                }
            })
    }
}
