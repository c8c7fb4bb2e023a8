//! A question to a search, and its answer.

use super::guide::Guide;
use super::ways::Ways;
use crate::Result;
use crate::control::Control;
use crate::grid::{Area, Dir, Pos};
use crate::maze::{Length, Maze, Route};
use crate::observe::{Exit, Refusal};

/// What a search found, and how much work it took.
#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    pub(in crate::maze) route: Option<Route>,
    pub(in crate::maze) expanded: usize,
}

impl Outcome {
    /// The path, if there is a way through.
    pub fn route(&self) -> Option<&Route> {
        self.route.as_ref()
    }

    pub(super) fn cost(&self) -> Option<f64> {
        self.route().map(Route::cost)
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
pub(super) const FEW_GOALS: usize = 8;

/// What the asker will read of a route.
#[derive(Clone, Copy)]
pub(super) enum Wanted {
    Cells,
    Cost,
}

/// One question, as every search sees it.
pub(super) struct Query<'a> {
    pub(super) maze: &'a Maze,
    pub(super) start: Pos,
    /// Sorted, without repeats.
    pub(super) goals: &'a [Pos],
    pub(super) goal_box: Area,
    /// The directions to try, in order.
    pub(super) exits: &'a [Exit],
    pub(super) guide: Guide,
    pub(super) wanted: Wanted,
    pub(super) control: &'a Control,
}

impl Query<'_> {
    pub(super) fn outcome(&self, path: Option<Vec<Pos>>, expanded: usize) -> Outcome {
        Outcome { route: path.map(|cells| Route::new(self.maze, cells)), expanded }
    }

    /// For a search that knows the cost before it knows the cells. They are left out unless they are wanted.
    pub(super) fn route(&self, cost: Length, cells: impl FnOnce() -> Vec<Pos>) -> Route {
        match self.wanted {
            Wanted::Cells => Route::with_cost(cells(), cost.value()),
            Wanted::Cost => Route::with_cost(Vec::new(), cost.value()),
        }
    }
}

impl Ways for Query<'_> {
    type Place = Pos;

    #[inline]
    fn count(&self) -> usize {
        self.maze.size().area()
    }

    #[inline]
    fn index(&self, pos: Pos) -> usize {
        self.maze.size().index(pos)
    }

    #[inline]
    fn place(&self, index: usize) -> Pos {
        self.maze.size().pos(index)
    }

    fn has(&self, pos: Pos) -> bool {
        self.maze.cell(pos).is_floor()
    }

    fn start(&self) -> Pos {
        self.start
    }

    fn entrance(&self) -> Exit {
        self.way_back(self.start, self.exits[0])
    }

    fn clockwise_from(&self, _: Pos, exit: Exit) -> Exit {
        Dir::FOUR[(exit.index() + 1) % 4].into()
    }

    fn goals(&self) -> &[Pos] {
        self.goals
    }

    #[inline]
    fn is_goal(&self, pos: Pos) -> bool {
        self.goal_box.contains(pos) && self.goals.binary_search(&pos).is_ok()
    }

    /// With the usual guide, never more than the true cost to the nearest goal, and consistent from cell to cell.
    #[inline(always)]
    fn estimate(&self, pos: Pos) -> Length {
        let to = |goal: Pos| self.guide.between(pos, goal, self.maze.moves);
        match self.goals {
            [goal] => to(*goal),
            goals if goals.len() <= FEW_GOALS => goals.iter().map(|&goal| to(goal)).min().unwrap_or_default(),
            _ => to(self.goal_box.nearest(pos)),
        }
    }

    #[inline]
    fn exits(&self, _: Pos) -> &[Exit] {
        self.exits
    }

    #[inline(always)]
    fn step(&self, from: Pos, exit: Exit) -> std::result::Result<(Pos, Length), Refusal> {
        let dir = exit.dir();
        match self.maze.step(from, dir) {
            Some(to) => Ok((to, Length::of_step(dir, self.maze.cell(to)))),
            None if dir.is_diagonal() && self.maze.cell(from.step(dir)).is_floor() => Err(Refusal::Corner),
            None => Err(Refusal::Wall),
        }
    }

    #[inline]
    fn beyond(&self, from: Pos, exit: Exit) -> Pos {
        from.step(exit.dir())
    }

    #[inline]
    fn way_back(&self, _: Pos, exit: Exit) -> Exit {
        exit.dir().opposite().into()
    }

    #[inline]
    fn tick(&self, expanded: usize) -> Result<()> {
        self.control.tick(expanded, self.count())
    }
}
