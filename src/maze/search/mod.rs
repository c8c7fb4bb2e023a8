//! The maze searches, which report to an [`Observer`]. Those that are taught run on any [`Ways`], and the tuned
//! ones on cells.

mod bands;
mod best_first;
mod blocks;
mod breadth_first;
mod buckets;
mod costly;
mod dead_ends;
mod deepening;
mod depth_first;
mod fastest;
mod frontier;
mod guide;
mod jump;
mod jump_cost;
mod jump_graph;
mod label;
mod levels;
mod meeting;
mod mouse;
mod network;
mod preparation;
mod push_all;
mod query;
mod rough_queue;
mod scratch;
mod sightlines;
mod stack;
#[cfg(test)]
mod tests;
mod trips;
mod two_stacks;
mod walkers;
mod ways;

pub(super) use frontier::Frontier;
pub(crate) use guide::{Guide, Heuristic, Weight};
pub use query::Outcome;
use query::{Query, Wanted};
pub(crate) use ways::{Found, Ways};

use super::{Maze, Moves, Route};
use crate::choice::Choice;
use crate::control::Control;
use crate::grid::{Area, Order, Pos};
use crate::observe::{Exit, Observer, Script, Unwatched};
use crate::{Error, Result};

/// Everything about one search: the boards that it accepts, how it is explained, and what runs.
trait Method {
    /// Whether the order in which the sides are tried changes what it does.
    const FOLLOWS_ORDER: bool = false;
    /// Whether it depends on the straight lines of a grid.
    const NEEDS_CELLS: bool = false;

    fn script() -> Script;

    /// Fails, with the reason, for a maze that it does not suit.
    fn accepts(_maze: &Maze, _memory: &mut Memory) -> Result<()> {
        Ok(())
    }

    fn search<W: Ways>(ways: &W, memory: &mut Memory, seen: &mut impl Observer<W::Place>) -> Result<Found<W::Place>>;

    /// On cells, where it may have a quicker way.
    fn run<O: Observer>(query: &Query, memory: &mut Memory, seen: &mut O) -> Result<Outcome> {
        Self::search(query, memory, seen).map(|Found { path, expanded }| query.outcome(path, expanded))
    }
}

/// Makes [`Algorithm`] from a table of names and [`Method`]s.
macro_rules! searches {
    ($($(#[$meta:meta])* $variant:ident = $name:literal => $method:ty,)+) => {
        choices! {
            /// A way to search a maze.
            #[derive(Default)]
            #[non_exhaustive]
            pub enum Algorithm in "algorithm" { $($(#[$meta])* $variant = $name,)+ }
        }

        impl Algorithm {
            pub(crate) fn follows_order(self) -> bool {
                match self { $(Self::$variant => <$method>::FOLLOWS_ORDER,)+ }
            }

            pub(crate) fn needs_cells(self) -> bool {
                match self { $(Self::$variant => <$method>::NEEDS_CELLS,)+ }
            }

            pub(crate) fn script(self) -> Script {
                match self { $(Self::$variant => <$method>::script(),)+ }
            }

            fn accepts(self, maze: &Maze, memory: &mut Memory) -> Result<()> {
                match self { $(Self::$variant => <$method>::accepts(maze, memory),)+ }
            }

            fn search_with<W: Ways>(
                self,
                ways: &W,
                memory: &mut Memory,
                seen: &mut impl Observer<W::Place>,
            ) -> Result<Found<W::Place>> {
                memory.ran = self;
                match self { $(Self::$variant => <$method>::search(ways, memory, seen),)+ }
            }

            fn run<O: Observer>(self, query: &Query, memory: &mut Memory, seen: &mut O) -> Result<Outcome> {
                memory.ran = self;
                match self { $(Self::$variant => <$method>::run(query, memory, seen),)+ }
            }
        }
    };
}

searches! {
    /// The textbook stack search. Finds a path if there is one.
    Dfs = "dfs" => depth_first::Textbook,
    /// Fewest steps.
    Bfs = "bfs" => breadth_first::OneWay,
    /// Fewest steps, searching from both ends.
    Bidirectional = "bidirectional" => breadth_first::BothWays,
    /// Heads for the goal. Finds a path if there is one.
    Greedy = "greedy" => best_first::Greedy,
    /// Least cost.
    Dijkstra = "dijkstra" => best_first::Dijkstra,
    /// Least cost, guided by the distance left.
    AStar = "astar" => best_first::AStar,
    /// Least cost, for [`Moves::Eight`] on floor of cost 1.
    Jps = "jps" => jump::JumpPoints,
    /// Least cost, and among those the fewest turns.
    Straightest = "straightest" => best_first::Straightest,
    /// Least cost, by whichever method is fastest for the board.
    #[default]
    Shortest = "shortest" => fastest::Fastest,
    /// The recursive search that clears its marks on the way back. Finds the path of [`Self::Dfs`], or gives up.
    Backtrack = "backtrack" => depth_first::Backtracking,
    /// Pushes all of a cell's new neighbours at once. Finds a path if there is one.
    DfsPushAll = "dfs-push-all" => push_all::PushAll,
    /// Keeps its left hand on the wall. Gives up if that leads it round in a circle.
    LeftHand = "left-hand" => walkers::LeftHand,
    /// Keeps its right hand on the wall. Gives up if that leads it round in a circle.
    RightHand = "right-hand" => walkers::RightHand,
    /// Marks the passages that it walks. Finds a path if there is one.
    Tremaux = "tremaux" => walkers::Tremaux,
    /// A micromouse, which knows only the walls that it has stood beside. Finds a path if there is one.
    FloodFill = "flood-fill" => mouse::FloodFill,
    /// Fewest steps, among the cells that are left once the dead ends are filled.
    DeadEndFilling = "dead-end-filling" => dead_ends::DeadEndFilling,
    /// Fewest steps, by depth-first searches to a growing limit. Gives up on a very large maze.
    IterativeDeepening = "iterative-deepening" => deepening::Deepening,
}

impl Algorithm {
    /// Every search. `Display` gives each one's name on the command line, and `FromStr` reads it.
    ///
    /// ```
    /// use mazelink::maze::{Algorithm, Maze, Solver};
    ///
    /// let maze: Maze = "S5G".parse()?;
    /// let mut solver = Solver::new(&maze);
    /// let unsuited: Vec<_> = Algorithm::all().filter(|&search| solver.accepts(search).is_err()).collect();
    /// assert_eq!(unsuited, [Algorithm::Jps]);
    /// # Ok::<(), mazelink::Error>(())
    /// ```
    pub fn all() -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied()
    }

    /// Whether a chosen heuristic and weight apply to it.
    pub(crate) fn takes_guide(self) -> bool {
        matches!(self, Self::AStar | Self::Greedy)
    }

    /// Whether it goes from each place to a neighbour, as a person in the maze has to.
    pub(crate) fn walks(self) -> bool {
        self.follows_wall() || matches!(self, Self::Tremaux | Self::FloodFill)
    }

    pub(crate) fn follows_wall(self) -> bool {
        matches!(self, Self::LeftHand | Self::RightHand)
    }

    fn require_four_moves(self, maze: &Maze) -> Result<()> {
        if maze.moves == Moves::Four {
            Ok(())
        } else {
            Err(error!(Unsuitable, "search-needs-four", name = self.name()))
        }
    }

    fn refusal_of_rooms(self) -> Error {
        error!(Unsuitable, "search-needs-cells", name = self.name())
    }

    /// Searches a maze that is no grid.
    pub(crate) fn search<W: Ways>(self, ways: &W, seen: &mut impl Observer<W::Place>) -> Result<Searched<W::Place>> {
        if self.needs_cells() {
            return Err(self.refusal_of_rooms());
        }
        let mut memory = Memory::default();
        let found = self.search_with(ways, &mut memory, seen)?;
        ways::conclude(ways, found.path.as_deref(), seen);
        let walk = self.walks().then(|| memory.walk.iter().map(|&index| ways.place(index as usize)).collect());
        Ok(Searched { found, ran: memory.ran, walk })
    }
}

/// All that is known after a search of a maze that is no grid.
#[derive(Debug)]
pub(crate) struct Searched<P> {
    pub(crate) found: Found<P>,
    /// It may be one that the search asked for has picked.
    pub(crate) ran: Algorithm,
    /// Each place as a walker stood on it.
    pub(crate) walk: Option<Vec<P>>,
}

/// What searches keep from one question to the next.
#[derive(Default)]
struct Memory {
    /// The search that last ran, which for one that picks another is that other.
    ran: Algorithm,
    /// The numbers of the places that the last walker stood on.
    walk: Vec<u32>,
    has_costs: Option<bool>,
    trail: scratch::Trail,
    labels: best_first::Labels,
    stacks: two_stacks::TwoStacks,
    costly: costly::Searches,
    jumper: Option<jump::Jumper>,
    jumps_failed: bool,
    preparation: preparation::Preparation,
}

impl Memory {
    fn has_costs(&mut self, maze: &Maze) -> bool {
        *self.has_costs.get_or_insert_with(|| maze.has_costs())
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
    guide: Guide,
    control: Control,
    memory: Memory,
}

impl<'a> Solver<'a> {
    /// Takes no memory until a search needs it.
    pub fn new(maze: &'a Maze) -> Self {
        Self {
            maze,
            order: Order::default(),
            guide: Guide::default(),
            control: Control::default(),
            memory: Memory::default(),
        }
    }

    pub(crate) fn with(self, order: Order, control: &Control) -> Self {
        Self { order, control: control.clone(), ..self }
    }

    pub(crate) fn guided(self, guide: Guide) -> Self {
        Self { guide, ..self }
    }

    /// Searches from the maze's start to any of its goals.
    ///
    /// Fails for a search that does not suit the board, which [`Self::accepts`] tells, and for one that gives up.
    pub fn solve(&mut self, algorithm: Algorithm) -> Result<Outcome> {
        self.observe(algorithm, &mut Unwatched)
    }

    /// Searches between other ends, which must be floor.
    ///
    /// After many questions, [`Algorithm::Shortest`] studies the maze once so as to answer the rest sooner. It may then
    /// give another of the paths that cost the same.
    pub fn solve_between(&mut self, algorithm: Algorithm, start: Pos, goals: &[Pos]) -> Result<Outcome> {
        self.prepare_and_run(algorithm, start, goals, Wanted::Cells)
    }

    fn prepare_and_run(&mut self, algorithm: Algorithm, start: Pos, goals: &[Pos], wanted: Wanted) -> Result<Outcome> {
        if algorithm == Algorithm::Shortest {
            self.memory.preparation.consider(self.maze, &self.control)?;
        }
        self.run(algorithm, start, goals, wanted, &mut Unwatched)
    }

    pub(crate) fn observe(&mut self, algorithm: Algorithm, observer: &mut impl Observer) -> Result<Outcome> {
        self.run(algorithm, self.maze.start(), self.maze.goals(), Wanted::Cells, observer)
    }

    /// Fails, with the reason, if the search does not suit this maze.
    pub fn accepts(&mut self, algorithm: Algorithm) -> Result<()> {
        algorithm.accepts(self.maze, &mut self.memory)
    }

    /// The search that gave the last answer. After [`Algorithm::Shortest`], it is the one that was picked.
    pub(crate) fn last_run(&self) -> Algorithm {
        self.memory.ran
    }

    /// Each cell as the last search stood on it, if that was a walker.
    pub(crate) fn last_walk(&self) -> Option<Vec<Pos>> {
        let cells = self.memory.walk.iter().map(|&index| self.maze.size().pos(index as usize));
        self.memory.ran.walks().then(|| cells.collect())
    }

    fn run<O: Observer>(
        &mut self,
        algorithm: Algorithm,
        start: Pos,
        goals: &[Pos],
        wanted: Wanted,
        seen: &mut O,
    ) -> Result<Outcome> {
        let maze = self.maze;
        maze.check_ends(start, goals)?;
        self.accepts(algorithm)?;
        let mut goals = goals.to_vec();
        goals.sort_unstable();
        goals.dedup();
        let exits: Vec<Exit> = self.order.among(maze.moves.dirs()).into_iter().map(Exit::from).collect();
        let query = Query {
            maze,
            start,
            goals: &goals,
            goal_box: Area::around(goals.iter().copied()).unwrap_or(Area::cell(start)),
            exits: &exits,
            guide: if algorithm.takes_guide() { self.guide } else { Guide::default() },
            wanted,
            control: &self.control,
        };
        let outcome = algorithm.run(&query, &mut self.memory, seen)?;
        ways::conclude(&query, outcome.route().map(Route::cells), seen);
        Ok(outcome)
    }
}
