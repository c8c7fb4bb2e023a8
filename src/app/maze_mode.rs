//! The maze tab: solving, explaining, studying and walking.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::command::Command;
use super::edit::{Damage, Document, Editor, Origin, Revision, Tool};
use super::examples::Example;
use super::input::side;
use super::jobs::Task;
use super::opening::Opened;
use super::watch::{Playback, Subject};
use super::{App, Request};
use crate::Result;
use crate::choice::Choice;
use crate::control::Control;
use crate::formats::{Content, Mode};
use crate::grid::{Area, Order, Pos, Size, corners};
use crate::link::{Board, Piece, Rules};
use crate::maze::analysis::{self, Distances, Figures, PathCount};
use crate::maze::{Algorithm, Cell, Maze, Moves, Recipe, Route, Solver};
use crate::observe::{Marks, Observer, Unwatched};

/// On a larger board, live solving waits for the end of a stroke, since each search needs its own copy.
const LIVE_CELLS: usize = 1 << 22;
const MOST_PATHS: usize = 2000;
/// A path with more corners than this shows from afar by its cells alone.
const MOST_CORNERS: usize = 6000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Study {
    Heat,
    ShortestCells,
}

pub(crate) enum Finding {
    Searched { algorithm: Algorithm, route: Option<Route>, walls: Vec<Pos>, expanded: usize, time: Duration },
    Studied { study: Study, figures: Figures, paths: PathCount, distances: Distances },
    Paths { paths: Vec<Vec<Pos>>, are_all: bool, shown: usize },
}

/// A result, as it lies over the maze.
pub(crate) struct Overlay {
    pub(crate) finding: Finding,
    pub(crate) marks: Arc<Marks>,
    pub(crate) damage: Damage,
    /// The path's corners, if they are few enough to draw as a line.
    pub(crate) corners: Vec<Pos>,
}

impl Overlay {
    fn new(finding: Finding, marks: Marks) -> Self {
        let mut overlay = Self { finding, marks: Arc::new(marks), damage: Damage::new(), corners: Vec::new() };
        let corners: Vec<Pos> = corners(overlay.path().unwrap_or_default()).take(MOST_CORNERS).collect();
        overlay.corners = if corners.len() < MOST_CORNERS { corners } else { Vec::new() };
        overlay
    }

    fn path(&self) -> Option<&[Pos]> {
        match &self.finding {
            Finding::Searched { route, .. } => route.as_ref().map(Route::cells),
            Finding::Paths { paths, shown, .. } => paths.get(*shown).map(Vec::as_slice),
            Finding::Studied { .. } => None,
        }
    }

    fn of_paths(size: Size, paths: Vec<Vec<Pos>>, are_all: bool, shown: usize) -> Self {
        let mut marks = Marks::new(size);
        marks.path(paths.get(shown).map_or(&[], Vec::as_slice));
        Self::new(Finding::Paths { paths, are_all, shown }, marks)
    }
}

/// A person's own way through.
pub(crate) struct Walk {
    pub(crate) cells: Vec<Pos>,
    /// The best route by the four arrow keys, if there is one.
    pub(crate) best: Option<Route>,
}

impl Walk {
    pub(crate) fn at(&self) -> Pos {
        self.cells[self.cells.len() - 1]
    }
}

pub(crate) struct MazeMode {
    pub(crate) editor: Editor<Maze>,
    pub(crate) overlay: Option<Overlay>,
    pub(crate) playback: Option<Playback>,
    pub(crate) walk: Option<Walk>,
    /// The ID of the maze, while it is as it was generated.
    pub(crate) recipe: Option<(Recipe, Revision)>,
    seen: Revision,
    /// What live solving last solved.
    live: Option<(Revision, Algorithm, Order)>,
}

impl MazeMode {
    pub(super) fn new() -> Self {
        let maze = Example::Textbook.content().and_then(Content::into_maze).unwrap_or(Maze::new(Size::known(10, 10)));
        let document = Document::new(maze, Origin { name: Example::Textbook.name().to_owned(), file: None }, false);
        let seen = document.revision();
        Self {
            editor: Editor::new(document, Tool::Pencil, Cell::WALL),
            overlay: None,
            playback: None,
            walk: None,
            recipe: None,
            seen,
            live: None,
        }
    }

    pub(crate) fn board(&self) -> &Maze {
        self.editor.document.board()
    }

    pub(super) fn forget(&mut self) {
        (self.overlay, self.playback, self.walk) = (None, None, None);
    }

    pub(crate) fn path(&self) -> Option<&[Pos]> {
        self.overlay.as_ref()?.path()
    }

    pub(crate) fn walls_in_the_way(&self) -> &[Pos] {
        if let Some(Overlay { finding: Finding::Searched { walls, .. }, .. }) = &self.overlay { walls } else { &[] }
    }

    pub(super) fn remove_walls_in_the_way(&mut self) {
        for wall in self.walls_in_the_way().to_vec() {
            self.editor.document.paint(Area::cell(wall), |_| Cell::FLOOR);
        }
        self.editor.document.commit();
    }

    pub(crate) fn show_path(&mut self, index: usize) {
        if let Some(Overlay { finding: Finding::Paths { paths, are_all, .. }, .. }) = self.overlay.take() {
            let index = index.min(paths.len().saturating_sub(1));
            self.overlay = Some(Overlay::of_paths(self.editor.size(), paths, are_all, index));
        }
    }

    pub(crate) fn has_arrived(&self) -> bool {
        self.walk.as_ref().is_some_and(|walk| self.board().goals().contains(&walk.at()))
    }
}

fn search(maze: &Maze, algorithm: Algorithm, order: Order, control: &Control) -> Result<Overlay> {
    let (began, mut solver) = (Instant::now(), Solver::new(maze).with(order, control));
    let outcome = solver.solve(algorithm)?;
    let time = began.elapsed();
    let (marks, walls) = if outcome.route().is_some() {
        // The run that is timed has no observer; this one leaves the picture.
        let mut marks = Marks::new(maze.size());
        solver.observe(algorithm, &mut marks)?;
        (marks, Vec::new())
    } else {
        analysis::explain_no_path(maze, control)?
    };
    let expanded = outcome.expanded();
    Ok(Overlay::new(Finding::Searched { algorithm, route: outcome.into_route(), walls, expanded, time }, marks))
}

impl App {
    pub(super) fn follow_maze_edits(&mut self) {
        let revision = self.maze.editor.document.revision();
        if std::mem::replace(&mut self.maze.seen, revision) != revision {
            self.forget_results(Mode::Maze);
        }
        let wanted = self.settings.solves_live.then_some((revision, self.settings.algorithm, self.settings.order));
        let must_wait = self.maze.editor.is_busy() && self.maze.editor.size().area() > LIVE_CELLS;
        let is_free =
            self.maze.playback.is_none() && self.maze.walk.is_none() && !self.jobs.is_running(Task::Record(Mode::Maze));
        if !must_wait && is_free && std::mem::replace(&mut self.maze.live, wanted) != wanted && wanted.is_some() {
            self.solve_maze();
        }
    }

    /// Runs `find` on the maze as it is now, and lays its result over it.
    fn examine(&mut self, find: impl FnOnce(&Maze, &Control) -> Result<Overlay> + Send + 'static) {
        self.forget_results(Mode::Maze);
        let maze = self.maze.editor.document.shared();
        let work = move |control: &Control| Ok(find(&maze, control));
        self.jobs.start(Task::Search(Mode::Maze), work, |app, found| match found {
            Ok(overlay) => app.maze.overlay = Some(overlay),
            Err(error) => app.warn(error.message()),
        });
    }

    pub(crate) fn solve_maze(&mut self) {
        let (algorithm, order) = (self.settings.algorithm, self.settings.order);
        self.examine(move |maze, control| search(maze, algorithm, order, control));
    }

    pub(super) fn study(&mut self, study: Study) {
        self.examine(move |maze, control| {
            let distances = Distances::new(maze, control)?;
            let (on_paths, paths) = distances.shortest_paths(maze, control)?;
            let marks = if study == Study::Heat { distances.heat_map() } else { on_paths };
            Ok(Overlay::new(Finding::Studied { study, figures: Figures::new(maze, control)?, paths, distances }, marks))
        });
    }

    pub(super) fn list_paths(&mut self) {
        let dirs = self.settings.order.with_diagonals();
        self.examine(move |maze, control| {
            let (paths, are_all) = analysis::simple_paths(maze, &dirs, MOST_PATHS, control)?;
            Ok(Overlay::of_paths(maze.size(), paths, are_all, 0))
        });
    }

    /// Moves the start, or the first goal, to a position that was typed.
    pub(crate) fn type_end(&mut self, is_start: bool, text: &str) {
        let (maze, base) = (self.maze.board(), self.settings.base());
        let checked = text.parse().and_then(|shown: Pos| {
            let pos = Pos::new(shown.row.saturating_sub(base), shown.col.saturating_sub(base));
            match maze.grid.get(pos) {
                None => Err(error!("off-board", pos = shown, size = maze.size())),
                Some(Cell::WALL) if is_start => Err(error!("start-on-wall", pos = shown)),
                Some(Cell::WALL) => Err(error!("goal-on-wall", pos = shown)),
                Some(_) => Ok(pos),
            }
        });
        match checked {
            Ok(pos) => self
                .maze
                .editor
                .document
                .amend(|maze| *if is_start { &mut maze.ends.start } else { &mut maze.ends.goals[0] } = pos),
            Err(error) => self.warn(error.message()),
        }
    }

    pub(super) fn copy_path(&mut self) {
        let cells = self.maze.path().unwrap_or_default().iter().map(|&pos| self.settings.shown(pos).to_string());
        self.requests.push(Request::Copy(cells.collect::<Vec<_>>().join(" ")));
        self.say(msg!("copied"));
    }

    pub(crate) fn watch_searches(&mut self, algorithms: &[Algorithm]) {
        let (maze, order) = (self.maze.editor.document.shared(), self.settings.order);
        self.watch(
            Mode::Maze,
            algorithms.iter().map(|&algorithm| Subject::Search { maze: maze.clone(), algorithm, order }).collect(),
        );
    }

    pub(crate) fn generate(&mut self, recipe: Recipe, is_watched: bool) {
        self.jobs.start(
            Task::Generate,
            move |control| recipe.observe(control, &mut Unwatched),
            move |app, maze| {
                app.offer(Opened {
                    recipe: Some((recipe, is_watched)),
                    ..Opened::named(Content::Maze(maze), recipe.to_string())
                })
            },
        );
    }

    pub(super) fn start_walk(&mut self) {
        self.forget_results(Mode::Maze);
        let maze = self.maze.editor.document.shared();
        let find_best = move |control: &Control| {
            let four_way = (maze.moves != Moves::Four).then(|| Maze { moves: Moves::Four, ..(*maze).clone() });
            Solver::new(four_way.as_ref().unwrap_or(&maze)).with(Order::default(), control).solve(Algorithm::Shortest)
        };
        self.jobs.start(Task::Edit, find_best, |app, outcome| {
            app.maze.walk = Some(Walk { cells: vec![app.maze.board().start()], best: outcome.into_route() });
            app.requests.push(Request::ShowCursor);
        });
    }

    pub(super) fn run_in_walk(&mut self, command: Command) -> bool {
        let (has_arrived, maze) = (self.maze.has_arrived(), self.maze.editor.document.board());
        let Some(walk) = &mut self.maze.walk else { return false };
        match (command, side(command)) {
            (_, Some(dir)) => walk.cells.extend(maze.step(walk.at(), dir).filter(|_| !has_arrived)),
            (Command::Undo, _) => walk.cells.truncate((walk.cells.len() - 1).max(1)),
            (Command::Back, _) => self.maze.walk = None,
            _ => return false,
        }
        self.requests.push(Request::ShowCursor);
        true
    }

    pub(super) fn walls_to_stones(&mut self) {
        let maze = self.maze.board();
        let stones = || {
            Board::of(maze.grid.map(|cell| if cell.is_floor() { Piece::EMPTY } else { Piece::STONE }), Rules::default())
        };
        match Board::require_size(maze.size()).map(|()| stones()) {
            Ok(board) => self.offer(Opened::named(Content::Link(board), tr!("untitled"))),
            Err(error) => self.fail(&error),
        }
    }
}
