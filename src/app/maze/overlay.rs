//! What solving or studying a maze finds, as it lies over the maze.

use std::sync::{Arc, Mutex, PoisonError};

use crate::Result;
use crate::app::edit::Damage;
use crate::control::Control;
use crate::grid::{Order, Pos, corners};
use crate::maze::analysis::{self, Distances, Figures, PathCount};
use crate::maze::{Algorithm, Lesson, Maze, Replanner, Route};
use crate::observe::Marks;
use crate::vision::route::{self, Course};

const MOST_PATHS: usize = 2000;
/// A path with more corners than this shows from afar by its cells alone.
const MOST_CORNERS: usize = 6000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Study {
    Heat,
    ShortestCells,
}

pub(crate) enum Finding {
    /// `tinted` is the search whose work the marks show, if they show more than the path.
    Searched {
        tinted: Option<Algorithm>,
        route: Option<Route>,
        walls: Vec<Pos>,
    },
    Studied {
        study: Study,
        figures: Figures,
        paths: PathCount,
        distances: Distances,
    },
    Paths {
        paths: Arc<Vec<Vec<Pos>>>,
        are_all: bool,
        shown: usize,
    },
}

impl Finding {
    pub(crate) fn path(&self) -> Option<&[Pos]> {
        match self {
            Self::Searched { route, .. } => route.as_ref().map(Route::cells),
            Self::Paths { paths, shown, .. } => paths.get(*shown).map(Vec::as_slice),
            Self::Studied { .. } => None,
        }
    }
}

pub(crate) struct Overlay {
    pub(crate) finding: Arc<Finding>,
    pub(crate) marks: Arc<Marks>,
    pub(crate) damage: Damage,
    /// The path's corners, if they are few enough to draw as a line.
    pub(crate) corners: Vec<Pos>,
    /// The path as it is drawn on the maze's picture, if it has one.
    pub(crate) course: Option<Course>,
}

impl Overlay {
    fn new(maze: &Maze, finding: Finding, marks: Marks) -> Self {
        let mut corners: Vec<Pos> = corners(finding.path().unwrap_or_default()).take(MOST_CORNERS).collect();
        if corners.len() == MOST_CORNERS {
            corners.clear();
        }
        let course = maze.underlay.as_ref().and(finding.path()).map(|path| route::course(maze, path));
        Self { finding: Arc::new(finding), marks: Arc::new(marks), damage: Damage::new(), corners, course }
    }

    pub(super) fn of_search(maze: &Maze, lesson: Lesson, control: &Control) -> Result<Self> {
        let (mut marks, mut solver) = (Marks::new(maze.size()), lesson.solver(maze, control));
        let route = solver.observe(lesson.algorithm, &mut marks)?.into_route();
        let (marks, walls) =
            if route.is_some() { (marks, Vec::new()) } else { analysis::explain_no_path(maze, control)? };
        Ok(Self::new(maze, Finding::Searched { tinted: Some(solver.last_run()), route, walls }, marks))
    }

    /// The cheapest path alone, from what `planner` knows of the maze before its latest changes.
    pub(super) fn of_changes(maze: &Maze, planner: &Mutex<Option<Replanner>>, control: &Control) -> Result<Self> {
        let mut planner = planner.lock().unwrap_or_else(PoisonError::into_inner);
        let planner = planner.get_or_insert_with(|| Replanner::new(maze.clone()));
        control.check().and_then(|()| planner.follow(maze))?;
        let route = planner.solve_with(control)?.route().cloned();
        let (marks, walls) = match &route {
            Some(route) => (Marks::of_path(maze.size(), route.cells()), Vec::new()),
            None => analysis::explain_no_path(maze, control)?,
        };
        Ok(Self::new(maze, Finding::Searched { tinted: None, route, walls }, marks))
    }

    pub(super) fn of_study(maze: &Maze, study: Study, control: &Control) -> Result<Self> {
        let distances = Distances::new(maze, control)?;
        let (on_paths, paths) = distances.shortest_paths(maze, control)?;
        let marks = if study == Study::Heat { distances.heat_map() } else { on_paths };
        let figures = Figures::new(maze, control)?;
        Ok(Self::new(maze, Finding::Studied { study, figures, paths, distances }, marks))
    }

    pub(super) fn of_all_paths(maze: &Maze, order: Order, control: &Control) -> Result<Self> {
        let (paths, are_all) = analysis::simple_paths(maze, &order.with_diagonals(), MOST_PATHS, control)?;
        Ok(Self::of_path(maze, Finding::Paths { paths: Arc::new(paths), are_all, shown: 0 }))
    }

    fn of_path(maze: &Maze, finding: Finding) -> Self {
        let marks = Marks::of_path(maze.size(), finding.path().unwrap_or_default());
        Self::new(maze, finding, marks)
    }

    /// Turns to another of the listed paths.
    pub(super) fn show_path(&mut self, index: usize, maze: &Maze) {
        if let Finding::Paths { paths, are_all, .. } = &*self.finding {
            let shown = index.min(paths.len().saturating_sub(1));
            *self = Self::of_path(maze, Finding::Paths { paths: paths.clone(), are_all: *are_all, shown });
        }
    }
}
