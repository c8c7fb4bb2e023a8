//! For every cell, a cost that no path from it to a goal can beat.
//!
//! They begin as the true costs. A new wall leaves them valid, a new opening lowers some, and each search raises those
//! that it finds too low, as in Generalized Adaptive A* (Sun, Koenig and Yeoh, 2008).

use crate::Result;
use crate::control::Control;
use crate::grid::{Area, Grid, Pos};
use crate::maze::{Length, Maze};

const FAR: Length = Length(u64::MAX);

pub(super) struct Bounds {
    costs: Grid<Length>,
}

impl Bounds {
    pub(super) fn new(maze: &Maze, control: &Control) -> Result<Self> {
        let mut bounds = Self { costs: Grid::filled(maze.size(), FAR) };
        maze.goals().iter().for_each(|&goal| bounds.costs[goal] = Length(0));
        bounds.spread(maze, maze.goals(), control)?;
        Ok(bounds)
    }

    /// `None` where no goal can be reached.
    #[inline]
    pub(super) fn at(&self, pos: Pos) -> Option<Length> {
        Some(self.costs[pos]).filter(|&cost| cost != FAR)
    }

    pub(super) fn raise(&mut self, pos: Pos, cost: Length) {
        self.costs[pos] = self.costs[pos].max(cost);
    }

    /// For a cell of `maze` that has become cheaper.
    pub(super) fn allow(&mut self, maze: &Maze, pos: Pos, control: &Control) -> Result<()> {
        if self.costs[pos] != Length(0) {
            self.costs[pos] = FAR;
        }
        // The cell may also clear a diagonal step between two of its neighbours.
        let near = Area::cell(pos).grown(1).positions().filter(|&near| maze.cell(near).is_floor());
        let mut near: Vec<Pos> = near.collect();
        near.sort_unstable_by_key(|&near| self.costs[near]);
        for from in near {
            if self.at(from).is_some() {
                self.spread(maze, &[from], control)?;
            }
        }
        Ok(())
    }

    /// Lowers the costs that can be lowered by way of these cells, which all have the same.
    fn spread(&mut self, maze: &Maze, sources: &[Pos], control: &Control) -> Result<()> {
        let mut ring = [const { Vec::new() }; Length::BANDS];
        let (mut band, mut waiting, mut done) = (self.costs[sources[0]].band(), sources.len(), 0);
        ring[band % Length::BANDS].extend(sources);
        while waiting > 0 {
            while let Some(to) = ring[band % Length::BANDS].pop() {
                (waiting, done) = (waiting - 1, done + 1);
                control.tick(done, maze.size().area())?;
                let (rest, cell) = (self.costs[to], maze.grid[to]);
                if rest.band() < band {
                    continue;
                }
                for &dir in maze.moves.dirs() {
                    let Some(from) = maze.step(to, dir) else { continue };
                    let cost = rest + Length::of_step(dir, cell);
                    if cost < self.costs[from] {
                        self.costs[from] = cost;
                        ring[cost.band() % Length::BANDS].push(from);
                        waiting += 1;
                    }
                }
            }
            band += 1;
        }
        Ok(())
    }
}
