//! A path through a maze, with its figures.

use super::Maze;
use crate::grid::{Pos, corners};

/// Every cell from the start to a goal.
#[derive(Clone, Debug, PartialEq)]
pub struct Route {
    cells: Vec<Pos>,
    cost: f64,
}

impl Route {
    pub(crate) fn new(maze: &Maze, cells: Vec<Pos>) -> Self {
        let sum = cells.windows(2).fold([0u64; 2], |mut sum, pair| {
            sum[usize::from(pair[0].manhattan(pair[1]) == 2)] += u64::from(maze.grid[pair[1]].code());
            sum
        });
        Self::with_cost(cells, sum[0] as f64 + sum[1] as f64 * std::f64::consts::SQRT_2)
    }

    /// For a search that already knows the cost.
    pub(crate) fn with_cost(cells: Vec<Pos>, cost: f64) -> Self {
        Self { cells, cost }
    }

    /// The cells in order, both ends included.
    pub fn cells(&self) -> &[Pos] {
        &self.cells
    }

    /// One fewer than the cells.
    pub fn steps(&self) -> usize {
        self.cells.len() - 1
    }

    /// The sum of the costs of the cells entered, each times √2 if entered diagonally.
    pub fn cost(&self) -> f64 {
        self.cost
    }

    /// How often the heading changes.
    pub fn turns(&self) -> usize {
        let step = |a: Pos, b: Pos| (b.row - a.row, b.col - a.col);
        self.cells.windows(3).filter(|run| step(run[0], run[1]) != step(run[1], run[2])).count()
    }

    pub(crate) fn corners(&self) -> impl Iterator<Item = Pos> {
        corners(&self.cells)
    }
}
