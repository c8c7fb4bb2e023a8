//! Solving a maze again and again while it is being edited.

mod bounds;
mod guided;
#[cfg(test)]
mod tests;

use bounds::Bounds;
use guided::Guided;

use super::{Algorithm, Cell, Length, Maze, Moves, Outcome, Solver};
use crate::Result;
use crate::control::Control;
use crate::grid::{Area, Grid, Order, Pos};

/// Bounds take eight bytes a cell, so a larger maze does without them.
const MOST_CELLS: usize = 1 << 25;
/// A guided search takes about ten times as long over a cell as a fresh one, but the next ones gain by it.
const GUIDED_SHARE: usize = 8;

/// What the changes since the last answer may have done to it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Staleness {
    None,
    /// It is still a path, but another may be cheaper.
    Beaten,
    Broken,
}

/// Keeps the cheapest path through a maze that changes. Most changes cost it a small part of a fresh search.
///
/// ```
/// use mazelink::Pos;
/// use mazelink::maze::{Cell, Replanner};
///
/// let mut planner = Replanner::new("S.G\n...".parse()?);
/// assert_eq!(planner.solve()?.route().map(|route| route.steps()), Some(2));
/// planner.set_cell(Pos::new(0, 1), Cell::WALL)?;
/// assert_eq!(planner.solve()?.route().map(|route| route.steps()), Some(4));
/// # Ok::<(), mazelink::Error>(())
/// ```
pub struct Replanner {
    maze: Maze,
    answer: Outcome,
    cost: Option<Length>,
    is_on_route: Grid<bool>,
    doubt: Staleness,
    bounds: Option<Bounds>,
    /// Cells that have become cheaper, which the bounds have yet to hear of.
    cheapened: Vec<Pos>,
    guided: Guided,
    /// The cells that the last fresh search expanded, and that all did since the bounds were made.
    fresh_work: usize,
    spent: usize,
}

impl Replanner {
    /// Searches nothing until it is asked to solve.
    pub fn new(maze: Maze) -> Self {
        Self {
            answer: Outcome { route: None, expanded: 0 },
            cost: None,
            is_on_route: Grid::filled(maze.size(), false),
            doubt: Staleness::Broken,
            bounds: None,
            cheapened: Vec::new(),
            guided: Guided::default(),
            fresh_work: 0,
            spent: 0,
            maze,
        }
    }

    /// The maze with all its changes.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// Changes one cell, as [`Maze::set_cell`] does.
    pub fn set_cell(&mut self, pos: Pos, cell: Cell) -> Result<()> {
        let old = self.maze.cell(pos);
        self.maze.set_cell(pos, cell)?;
        // A wall also bars the diagonal steps beside it.
        let reach = Area::cell(pos).grown((self.maze.moves != Moves::Four && !cell.is_floor()).into());
        if cell != old && reach.positions().any(|near| self.is_on_route.get(near) == Some(true)) {
            self.doubt = Staleness::Broken;
        }
        if cell.is_cheaper_than(old) {
            self.doubt = self.doubt.max(Staleness::Beaten);
            self.cheapened.push(pos);
        }
        Ok(())
    }

    /// Takes on the cells of a later state of the maze, or starts afresh if more than a few have changed.
    pub(crate) fn follow(&mut self, maze: &Maze) -> Result<()> {
        const MOST_CHANGES: usize = 10_000;
        let is_alike = (maze.size(), &maze.ends, maze.moves) == (self.maze.size(), &self.maze.ends, self.maze.moves);
        let differs = |row: &usize| {
            self.maze.grid.row(*row).iter().zip(maze.grid.row(*row)).fold(false, |any, (a, b)| any | (a != b))
        };
        let rows = (0..if is_alike { maze.size().rows() } else { 0 }).filter(differs);
        let places = rows.flat_map(|row| (0..maze.size().cols()).map(move |col| Pos::of(row, col)));
        let changed: Vec<Pos> =
            places.filter(|&pos| self.maze.grid[pos] != maze.grid[pos]).take(MOST_CHANGES).collect();
        if !is_alike || changed.len() == MOST_CHANGES {
            *self = Self::new(maze.clone());
            return Ok(());
        }
        changed.into_iter().try_for_each(|pos| self.set_cell(pos, maze.grid[pos]))
    }

    /// A path of least cost through the maze as it is now. [`Outcome::expanded`] counts the work of this call alone.
    pub fn solve(&mut self) -> Result<&Outcome> {
        self.solve_with(&Control::default())
    }

    pub(crate) fn solve_with(&mut self, control: &Control) -> Result<&Outcome> {
        self.answer.expanded = 0;
        if self.doubt != Staleness::None {
            self.update_bounds(control)?;
            let least = self.bounds.as_ref().map(|bounds| bounds.at(self.maze.start()));
            if self.doubt == Staleness::Broken || least != Some(self.cost) {
                let answer = self.search(control)?;
                self.adopt(answer);
            }
            self.doubt = Staleness::None;
        }
        Ok(&self.answer)
    }

    /// Bounds are made, and made anew, once fresh searches have done as much work as that takes.
    fn update_bounds(&mut self, control: &Control) -> Result<()> {
        // Bounds that are left half done by a cancellation are dropped.
        let (mut bounds, cheapened) = (self.bounds.take(), std::mem::take(&mut self.cheapened));
        let area = self.maze.size().area();
        if self.spent >= area * if bounds.is_some() { 4 } else { 1 } && area <= MOST_CELLS {
            drop(bounds);
            (bounds, self.spent) = (Some(Bounds::new(&self.maze, control)?), 0);
        } else if let Some(bounds) = &mut bounds {
            cheapened.into_iter().try_for_each(|pos| bounds.allow(&self.maze, pos, control))?;
        }
        self.bounds = bounds;
        Ok(())
    }

    fn search(&mut self, control: &Control) -> Result<Outcome> {
        let most = self.fresh_work / GUIDED_SHARE;
        if let Some(answer) = self.bounds.as_mut().and_then(|bounds| self.guided.search(&self.maze, bounds, most)) {
            return Ok(answer);
        }
        let answer = Solver::new(&self.maze).with(Order::default(), control).solve(Algorithm::Shortest)?;
        (self.fresh_work, self.spent) = (answer.expanded, self.spent + answer.expanded);
        Ok(answer)
    }

    fn adopt(&mut self, answer: Outcome) {
        for (outcome, is_on) in [(&self.answer, false), (&answer, true)] {
            outcome.route.iter().flat_map(|route| route.cells()).for_each(|&pos| self.is_on_route[pos] = is_on);
        }
        let step = |pair: &[Pos]| {
            Length::between(pair[0], pair[1], Moves::Eight).0 * u64::from(self.maze.grid[pair[1]].code())
        };
        self.cost = answer.route().map(|route| Length(route.cells().windows(2).map(step).sum()));
        self.answer = answer;
    }
}
