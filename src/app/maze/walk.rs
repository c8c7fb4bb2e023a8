//! A person's own way through a maze.

use std::sync::Arc;
use std::time::Duration;

use crate::Result;
use crate::app::stroll::{Stopwatch, Stroll};
use crate::book::Puzzle;
use crate::control::Control;
use crate::grid::{Dir, Order, Pos};
use crate::maze::{Algorithm, Maze, Moves, Route, Solver};
use crate::rooms::{AnyMaze, Layout, Level};

pub(crate) struct Walk {
    /// From the start on.
    cells: Vec<Pos>,
    /// The best route by the four arrow keys, if there is one.
    best: Option<Route>,
    level: Option<Level>,
    stopwatch: Stopwatch,
}

impl Walk {
    pub(super) fn new(maze: &Arc<Maze>, control: &Control) -> Result<Self> {
        let four_way = (maze.moves != Moves::Four).then(|| Maze { moves: Moves::Four, ..Maze::clone(maze) });
        let mut solver = Solver::new(four_way.as_ref().unwrap_or(maze)).with(Order::default(), control);
        let best = solver.solve(Algorithm::Shortest)?.into_route();
        let level = Puzzle::of(AnyMaze::Cells(maze.clone())).ok().map(|puzzle| puzzle.level());
        Ok(Self { cells: vec![maze.start()], best, level, stopwatch: Stopwatch::default() })
    }

    pub(in crate::app) fn stroll(&self, maze: &Maze) -> Stroll {
        let detour = match &self.best {
            Some(best) if self.has_arrived(maze) => Some(Route::new(maze, self.cells.clone()).cost() - best.cost()),
            _ => None,
        };
        Stroll { stopwatch: self.stopwatch, detour, level: self.level, layout: Layout::Square }
    }

    pub(super) fn advance(&mut self, passed: Duration, maze: &Maze) {
        self.stopwatch.advance(passed, self.cells.len() > 1 && !self.has_arrived(maze));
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
