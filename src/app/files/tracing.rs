//! What the import preview draws over a picture of a maze.

use crate::Result;
use crate::control::Control;
use crate::formats::{BoardToWrite, Draft, images};
use crate::grid::{Dir, Grid, Order, Pos, Size};
use crate::maze::{Algorithm, Maze, Route, Solver};
use crate::observe::Marks;
use crate::photo::{Fit, Photo, Placement, Underlay};
use crate::picture::Style;
use crate::vision::route::{self, Course};

pub(crate) struct Tracing {
    /// The walls as they were found, and where they lie in the picture.
    pub(crate) walls: Grid<bool>,
    pub(crate) placement: Placement,
    /// With none, no way joins the ends.
    pub(crate) course: Option<Course>,
}

impl Tracing {
    pub(super) fn new(maze: &Maze, underlay: &Underlay, control: &Control) -> Result<Self> {
        let is_floor = |pos: Pos| maze.grid.get(pos).is_some_and(|cell| cell.is_floor());
        // The paper round a traced maze is solid too, but was not found as a wall.
        let is_by_floor = |pos: Pos| Dir::EIGHT.iter().any(|&dir| is_floor(pos.step(dir)));
        let is_wall = |pos: Pos| !is_floor(pos) && (underlay.fit != Fit::Traced || is_by_floor(pos));
        let step = maze.size().longest_side().div_ceil(Photo::KEPT_SIDE);
        let size = Size::known(maze.size().rows().div_ceil(step), maze.size().cols().div_ceil(step));
        let outcome = Solver::new(maze).with(Order::default(), control).solve(Algorithm::Shortest)?;
        Ok(Self {
            walls: Grid::from_fn(size, |pos| is_wall(Pos::new(pos.row * step as i32, pos.col * step as i32))),
            placement: Placement::squares(Pos::default(), step).within(underlay.placement),
            course: outcome.route().map(|found| route::course(maze, found.cells())),
        })
    }
}

/// A maze with its route, on its picture if it has one.
pub(super) fn thumbnail(maze: &Maze, control: &Control) -> Result<Photo> {
    const SIDE: u32 = 280;
    let outcome = Solver::new(maze).with(Order::default(), control).solve(Algorithm::Shortest)?;
    let marks = Marks::of_path(maze.size(), outcome.route().map_or(&[], Route::cells));
    let style = if maze.underlay.is_some() { Style::Original } else { Style::Light };
    images::preview(&Draft { style, marks: Some(&marks), ..Draft::of(BoardToWrite::Maze(maze)) }, SIDE)
}
