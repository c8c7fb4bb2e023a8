//! A person's own way through a maze.

use crate::Result;
use crate::control::Control;
use crate::grid::{Dir, Order, Pos};
use crate::maze::{Algorithm, Maze, Moves, Route, Solver};

pub(crate) struct Walk {
    /// From the start on.
    cells: Vec<Pos>,
    /// The best route by the four arrow keys, if there is one.
    best: Option<Route>,
}

impl Walk {
    pub(super) fn new(maze: &Maze, control: &Control) -> Result<Self> {
        let four_way = (maze.moves != Moves::Four).then(|| Maze { moves: Moves::Four, ..maze.clone() });
        let mut solver = Solver::new(four_way.as_ref().unwrap_or(maze)).with(Order::default(), control);
        Ok(Self { cells: vec![maze.start()], best: solver.solve(Algorithm::Shortest)?.into_route() })
    }

    pub(crate) fn cells(&self) -> &[Pos] {
        &self.cells
    }

    pub(crate) fn best(&self) -> Option<&Route> {
        self.best.as_ref()
    }

    pub(crate) fn at(&self) -> Pos {
        self.cells[self.cells.len() - 1]
    }

    pub(crate) fn has_arrived(&self, maze: &Maze) -> bool {
        maze.goals().contains(&self.at())
    }

    pub(super) fn step(&mut self, dir: Dir, maze: &Maze) {
        if !self.has_arrived(maze) {
            self.cells.extend(maze.step(self.at(), dir));
        }
    }

    pub(super) fn step_back(&mut self) {
        if self.cells.len() > 1 {
            self.cells.pop();
        }
    }
}
