//! The `pathfinding` crate's view of a maze: flat indices, with a wall all round so that no step needs a bounds test.

use mazelink::Pos;
use mazelink::maze::{Maze, Moves};
use pathfinding::prelude::{astar, bfs};

pub struct Flat {
    /// 0 for a wall.
    costs: Vec<u8>,
    width: u32,
    moves: Moves,
}

/// √2 as a ratio of the peer's integer costs.
const STRAIGHT: u32 = 33_461;
const DIAGONAL: u32 = 47_321;

impl Flat {
    pub fn new(maze: &Maze) -> Self {
        let (rows, cols) = (maze.size().rows() as i32, maze.size().cols() as i32);
        let cells = (-1..=rows).flat_map(|row| (-1..=cols).map(move |col| Pos::new(row, col)));
        let costs = cells.map(|pos| maze.cell(pos).cost().unwrap_or(0)).collect();
        Self { costs, width: cols as u32 + 2, moves: maze.moves() }
    }

    fn index(&self, pos: Pos) -> u32 {
        (pos.row + 1) as u32 * self.width + (pos.col + 1) as u32
    }

    fn cost(&self, at: u32) -> u32 {
        self.costs[at as usize].into()
    }

    fn gaps(&self, a: u32, b: u32) -> (u32, u32) {
        ((a / self.width).abs_diff(b / self.width), (a % self.width).abs_diff(b % self.width))
    }

    fn sides(&self, at: u32) -> impl Iterator<Item = u32> + use<'_> {
        [at + 1, at + self.width, at - 1, at - self.width].into_iter().filter(|&to| self.cost(to) > 0)
    }

    pub fn bfs(&self, from: Pos, to: Pos) -> Option<f64> {
        let to = self.index(to);
        bfs(&self.index(from), |&at| self.sides(at), |&at| at == to).map(|path| path.len() as f64 - 1.0)
    }

    pub fn astar(&self, from: Pos, to: Pos) -> Option<f64> {
        let (from, to) = (self.index(from), self.index(to));
        if self.moves == Moves::Four { self.astar_four(from, to) } else { self.astar_eight(from, to) }
    }

    fn astar_four(&self, from: u32, to: u32) -> Option<f64> {
        let steps = |&at: &u32| self.sides(at).map(|next| (next, self.cost(next)));
        let estimate = |&at: &u32| {
            let (rows, cols) = self.gaps(at, to);
            rows + cols
        };
        astar(&from, steps, estimate, |&at| at == to).map(|(_, cost)| cost.into())
    }

    fn astar_eight(&self, from: u32, to: u32) -> Option<f64> {
        let steps = |&at: &u32| {
            let (above, below) = (at - self.width, at + self.width);
            let corners = [(below, at + 1), (below, at - 1), (above, at - 1), (above, at + 1)].into_iter();
            let is_clear = move |&(a, b): &(u32, u32)| [a, b, a + b - at].iter().all(|&cell| self.cost(cell) > 0);
            let diagonals = corners.filter(is_clear).map(move |(a, b)| (a + b - at, DIAGONAL * self.cost(a + b - at)));
            self.sides(at).map(|next| (next, STRAIGHT * self.cost(next))).chain(diagonals)
        };
        let estimate = |&at: &u32| {
            let (rows, cols) = self.gaps(at, to);
            rows.min(cols) * DIAGONAL + rows.abs_diff(cols) * STRAIGHT
        };
        astar(&from, steps, estimate, |&at| at == to).map(|(_, cost)| f64::from(cost) / f64::from(STRAIGHT))
    }
}
