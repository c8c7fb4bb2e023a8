//! The maze searches. Each has one implementation, which reports to an [`Observer`].

mod best_first;
mod breadth_first;
mod buckets;
mod depth_first;
mod jump;
mod jump_graph;
mod scratch;
#[cfg(test)]
pub(crate) mod tests;
mod two_stacks;

use best_first::{Labels, Priority};
use jump::Jumper;
use scratch::Trail;
use two_stacks::TwoStacks;

use super::{Length, Maze, Moves, Route};
use crate::Result;
use crate::control::Control;
use crate::grid::{Area, Dir, Order, Pos};
use crate::observe::{Note, Observer, Unwatched};

choices! {
    /// A way to search a maze.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Algorithm in "algorithm" {
        /// The textbook stack search. Finds a path if there is one.
        Dfs = "dfs",
        /// Fewest steps.
        Bfs = "bfs",
        /// Fewest steps, searching from both ends.
        Bidirectional = "bidirectional",
        /// Heads for the goal. Finds a path if there is one.
        Greedy = "greedy",
        /// Least cost.
        Dijkstra = "dijkstra",
        /// Least cost, guided by the distance left.
        AStar = "astar",
        /// Least cost, for [`Moves::Eight`] on floor of cost 1.
        Jps = "jps",
        /// Least cost, and among those the fewest turns.
        Straightest = "straightest",
        /// Least cost, by whichever method is fastest for the board.
        #[default]
        Shortest = "shortest",
    }
}

/// What a search found, and how much work it took.
#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    route: Option<Route>,
    expanded: usize,
}

impl Outcome {
    /// The path, if there is a way through.
    pub fn route(&self) -> Option<&Route> {
        self.route.as_ref()
    }

    pub(crate) fn into_route(self) -> Option<Route> {
        self.route
    }

    /// How many cells the search visited.
    pub fn expanded(&self) -> usize {
        self.expanded
    }
}

/// Beyond this many goals, estimates measure to their bounding box rather than to each.
const FEW_GOALS: usize = 8;

/// One question, as every search sees it.
struct Query<'a> {
    maze: &'a Maze,
    start: Pos,
    /// Sorted, without repeats.
    goals: &'a [Pos],
    goal_box: Area,
    /// The directions to try, in order.
    dirs: &'a [Dir],
    control: &'a Control,
}

impl Query<'_> {
    #[inline]
    fn is_goal(&self, pos: Pos) -> bool {
        self.goal_box.contains(pos) && self.goals.binary_search(&pos).is_ok()
    }

    /// Never more than the true cost to the nearest goal, and consistent from cell to cell.
    #[inline]
    fn estimate(&self, pos: Pos) -> Length {
        let to = |goal: Pos| Length::between(pos, goal, self.maze.moves);
        match self.goals {
            [goal] => to(*goal),
            goals if goals.len() <= FEW_GOALS => goals.iter().map(|&goal| to(goal)).min().unwrap_or_default(),
            _ => to(self.goal_box.nearest(pos)),
        }
    }

    #[inline]
    fn tick(&self, expanded: usize) -> Result<()> {
        self.control.tick(expanded, self.maze.size().area())
    }

    fn outcome(&self, path: Option<Vec<Pos>>, expanded: usize) -> Outcome {
        Outcome { route: path.map(|cells| Route::new(self.maze, cells)), expanded }
    }
}

/// Searches one maze. Keep it for repeated questions: it reuses its memory and what it has learnt of the walls.
///
/// ```
/// use mazelink::Pos;
/// use mazelink::maze::{Algorithm, Maze, Moves, Solver};
///
/// let mut maze: Maze = "S...\n....\n...G".parse()?;
/// maze.set_moves(Moves::Eight);
/// let mut solver = Solver::new(&maze);
/// let outcome = solver.solve_between(Algorithm::Jps, Pos::new(2, 0), &[Pos::new(0, 2)])?;
/// assert_eq!(outcome.route().map(|route| route.steps()), Some(2));
/// # Ok::<(), mazelink::Error>(())
/// ```
pub struct Solver<'a> {
    maze: &'a Maze,
    order: Order,
    control: Control,
    has_costs: Option<bool>,
    trail: Trail,
    labels: Labels,
    stacks: TwoStacks,
    jumper: Option<Jumper>,
}

impl<'a> Solver<'a> {
    /// Takes no memory until a search needs it.
    pub fn new(maze: &'a Maze) -> Self {
        Self {
            maze,
            order: Order::default(),
            control: Control::default(),
            has_costs: None,
            trail: Trail::default(),
            labels: Labels::default(),
            stacks: TwoStacks::default(),
            jumper: None,
        }
    }

    pub(crate) fn with(self, order: Order, control: &Control) -> Self {
        Self { order, control: control.clone(), ..self }
    }

    /// Searches from the maze's start to any of its goals.
    ///
    /// Fails only for [`Algorithm::Jps`] on a board that it does not suit.
    pub fn solve(&mut self, algorithm: Algorithm) -> Result<Outcome> {
        self.observe(algorithm, &mut Unwatched)
    }

    /// Searches between other ends, which must be floor.
    pub fn solve_between(&mut self, algorithm: Algorithm, start: Pos, goals: &[Pos]) -> Result<Outcome> {
        self.run(algorithm, start, goals, &mut Unwatched)
    }

    pub(crate) fn observe(&mut self, algorithm: Algorithm, observer: &mut impl Observer) -> Result<Outcome> {
        self.run(algorithm, self.maze.start(), self.maze.goals(), observer)
    }

    fn has_costs(&mut self) -> bool {
        *self.has_costs.get_or_insert_with(|| self.maze.has_costs())
    }

    fn run<O: Observer>(&mut self, algorithm: Algorithm, start: Pos, goals: &[Pos], seen: &mut O) -> Result<Outcome> {
        let maze = self.maze;
        maze.check_ends(start, goals)?;
        let mut goals = goals.to_vec();
        goals.sort_unstable();
        goals.dedup();
        let control = self.control.clone();
        let query = Query {
            maze,
            start,
            goals: &goals,
            goal_box: Area::around(goals.iter().copied()).unwrap_or(Area::cell(start)),
            dirs: &self.order.with_diagonals()[..maze.moves.dirs().len()],
            control: &control,
        };
        let outcome = self.dispatch(algorithm, &query, seen)?;
        match &outcome.route {
            Some(route) => {
                seen.path(route.cells());
                seen.step(Note::Found(route.cells()[route.steps()]));
            }
            None => seen.step(Note::Exhausted),
        }
        Ok(outcome)
    }

    fn dispatch<O: Observer>(&mut self, algorithm: Algorithm, query: &Query, seen: &mut O) -> Result<Outcome> {
        let priority = match algorithm {
            Algorithm::Dfs => return depth_first::search(query, &mut self.trail, seen),
            Algorithm::Bfs => return breadth_first::search(query, &mut self.trail, seen),
            Algorithm::Bidirectional => return breadth_first::search_both_ways(query, &mut self.trail, seen),
            Algorithm::Jps if self.maze.moves != Moves::Eight => return Err(error!("jps-moves")),
            Algorithm::Jps if self.has_costs() => return Err(error!("jps-costs")),
            Algorithm::Jps => return self.jumper.get_or_insert_with(|| Jumper::new(self.maze)).search(query, seen),
            Algorithm::Shortest => return self.fastest(query, seen),
            Algorithm::Greedy => Priority::Estimate,
            Algorithm::Dijkstra => Priority::Cost,
            Algorithm::AStar => Priority::Total,
            Algorithm::Straightest => Priority::TotalThenTurns,
        };
        best_first::search(query, priority, &mut self.trail, &mut self.labels, seen)
    }

    fn fastest<O: Observer>(&mut self, query: &Query, seen: &mut O) -> Result<Outcome> {
        let (moves, goals) = (self.maze.moves, query.goals.len());
        if moves == Moves::Four && goals == 1 && self.has_costs != Some(true) {
            // Trying it is cheaper than scanning for costly floor, but a watcher must not see a false start.
            if O::WATCHING && self.has_costs() && self.stacks.search(query, &mut Unwatched)?.is_none() {
                return self.dispatch(Algorithm::AStar, query, seen);
            }
            if let Some(outcome) = self.stacks.search(query, seen)? {
                return Ok(outcome);
            }
            self.has_costs = Some(true);
        }
        let algorithm = match moves {
            Moves::Four if !self.has_costs() => Algorithm::Bfs,
            Moves::Eight if goals <= FEW_GOALS && !self.has_costs() => Algorithm::Jps,
            _ => Algorithm::AStar,
        };
        self.dispatch(algorithm, query, seen)
    }
}
