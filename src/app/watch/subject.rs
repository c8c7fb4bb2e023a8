//! The runs that can be watched.

use std::sync::Arc;

use super::chart::Chart;
use crate::control::Control;
use crate::grid::{Area, Dir, Grid, Order, Pos, Size};
use crate::link::{Board, Link, Pair, Piece, Search};
use crate::maze::{Algorithm, Lesson, Maze, Recipe, Searched};
use crate::observe::{Exit, Mark, Marks, Numbering, Observer, Place};
use crate::rooms::{AnyMaze, Room, Wall};
use crate::{ErrorKind, Result};

const MOST_ROOMS: usize = 40_000;

/// Fails for a board of cells too large to be watched.
pub(in crate::app) fn require_watchable(size: Size) -> Result<()> {
    if size.longest_side() > 4096 { Err(error!(TooLarge, "watch-limit")) } else { Ok(()) }
}

impl AnyMaze {
    fn require_watchable(&self) -> Result<()> {
        match self {
            Self::Cells(maze) => require_watchable(maze.size()),
            Self::Rooms(maze) if maze.rooms().nth(MOST_ROOMS).is_some() => Err(error!(TooLarge, "rooms-watch-limit")),
            Self::Rooms(_) => Ok(()),
        }
    }

    /// The searches that can be watched on it.
    pub(in crate::app) fn searches(&self) -> Result<Vec<Algorithm>> {
        self.require_watchable()?;
        Ok(match self {
            Self::Cells(maze) => {
                let mut solver = crate::maze::Solver::new(maze);
                Algorithm::all().filter(|&algorithm| solver.accepts(algorithm).is_ok()).collect()
            }
            Self::Rooms(_) => Algorithm::all().filter(|algorithm| !algorithm.needs_cells()).collect(),
        })
    }
}

/// A run that can be repeated at will, with the same steps.
#[derive(Clone)]
pub(crate) enum WatchedRun {
    Search {
        maze: AnyMaze,
        lesson: Lesson,
    },
    /// `site` is bare floor, over which the walls are drawn as marks.
    Generate {
        recipe: Recipe,
        site: Arc<Maze>,
    },
    Link {
        board: Arc<Board>,
        pair: Pair,
        search: Search,
        order: Order,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PathFigures {
    pub(crate) cost: f64,
    pub(crate) steps: usize,
    /// Rooms have no straight on.
    pub(crate) turns: Option<usize>,
}

/// How a run ended.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Summary {
    pub(crate) path: Option<PathFigures>,
    pub(crate) line: Option<Link>,
    pub(crate) expanded: usize,
    /// The search that ran on a maze.
    pub(super) ran: Option<Algorithm>,
}

impl WatchedRun {
    pub(super) fn require_watchable(&self) -> Result<()> {
        match self {
            Self::Search { maze, .. } => maze.require_watchable(),
            _ => require_watchable(self.size()),
        }
    }

    /// In cells, or in the widths of rooms.
    pub(crate) fn size(&self) -> Size {
        match self {
            Self::Search { maze: AnyMaze::Cells(maze), .. } | Self::Generate { site: maze, .. } => maze.size(),
            Self::Search { maze: AnyMaze::Rooms(maze), .. } => maze.lattice.span(),
            Self::Link { board, .. } => board.size(),
        }
    }

    /// The cells that a run on cells can stand on.
    fn area(&self) -> Area {
        Area::of(self.size()).grown(matches!(self, Self::Link { .. }).into())
    }

    pub(crate) fn chart(&self) -> Chart<'_> {
        match self {
            Self::Search { maze: AnyMaze::Rooms(maze), .. } => Chart::Rooms(maze),
            _ => Chart::Cells(self.area()),
        }
    }

    pub(super) fn blank_marks(&self) -> Marks {
        match self {
            Self::Generate { recipe, .. } if !recipe.kind.ground().is_floor() => {
                Marks::from_grid(Grid::filled(recipe.size, Mark::WALL))
            }
            Self::Link { board, .. } => Marks::with_ring(board.size()),
            Self::Search { maze: AnyMaze::Rooms(maze), .. } => Marks::of_places(maze.lattice.len()),
            _ => Marks::new(self.size()),
        }
    }

    /// Those that it tries at a place, in order.
    pub(crate) fn exits(&self, place: Place) -> Vec<Exit> {
        let dirs: Vec<Dir> = match self {
            Self::Search { maze: AnyMaze::Rooms(maze), .. } => return maze.exits(place.into()).to_vec(),
            Self::Search { maze: AnyMaze::Cells(maze), lesson } => lesson.order.among(maze.moves.dirs()),
            Self::Link { order, .. } => order.sides().into(),
            Self::Generate { .. } => Vec::new(),
        };
        dirs.into_iter().map(Exit::from).collect()
    }

    /// Whether the board itself bars a step, whatever the run has done.
    pub(super) fn is_blocked(&self, from: Place, exit: Exit) -> bool {
        let pos = self.chart().name(from);
        match self {
            Self::Search { maze: AnyMaze::Cells(maze), .. } => maze.step(pos, exit.dir()).is_none(),
            Self::Search { maze: AnyMaze::Rooms(maze), .. } => maze.through_door(Wall::at(from.into(), exit)).is_none(),
            Self::Link { board, pair, .. } => {
                pos.step(exit.dir()) != pair[1] && board.piece(pos.step(exit.dir())) != Piece::EMPTY
            }
            Self::Generate { .. } => false,
        }
    }

    pub(super) fn watch(&self, control: &Control, observer: &mut dyn Observer<Place>) -> Result<Summary> {
        self.run(control, &mut Numbering { observer, area: self.area() })
    }

    pub(super) fn run(&self, control: &Control, seen: &mut (impl Observer<Pos> + Observer<Room>)) -> Result<Summary> {
        let follows_wall = matches!(self, Self::Search { lesson, .. } if lesson.algorithm.follows_wall());
        match self.run_to_end(control, seen) {
            // That a hand on the wall can go round for ever is worth watching.
            Err(error) if follows_wall && error.kind() == ErrorKind::Undecided => Ok(Summary::default()),
            summary => summary,
        }
    }

    fn run_to_end(&self, control: &Control, seen: &mut (impl Observer<Pos> + Observer<Room>)) -> Result<Summary> {
        Ok(match self {
            Self::Search { maze: AnyMaze::Cells(maze), lesson } => {
                let mut solver = lesson.solver(maze, control);
                let outcome = solver.observe(lesson.algorithm, seen)?;
                let path = outcome.route().map(|route| PathFigures {
                    cost: route.cost(),
                    steps: route.steps(),
                    turns: Some(route.turns()),
                });
                Summary { path, line: None, expanded: outcome.expanded(), ran: Some(solver.last_run()) }
            }
            Self::Search { maze: AnyMaze::Rooms(maze), lesson } => {
                let Searched { found, ran, .. } = maze.search(lesson.algorithm, lesson.guide, control, seen)?;
                let steps = found.path.map(|rooms| rooms.len() - 1);
                let path = steps.map(|steps| PathFigures { cost: steps as f64, steps, turns: None });
                Summary { path, line: None, expanded: found.expanded, ran: Some(ran) }
            }
            Self::Generate { recipe, .. } => {
                recipe.observe(control, seen)?;
                Summary::default()
            }
            Self::Link { board, pair, search, order } => {
                let line = board.observe(*pair, *search, order.sides(), control, seen)?;
                Summary { line: line.ok(), ..Summary::default() }
            }
        })
    }
}
