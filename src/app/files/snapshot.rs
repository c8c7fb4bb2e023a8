//! What is showing, in a form that a job can take away and write.

use std::path::Path;
use std::sync::Arc;

use super::question::Export;
use crate::Result;
use crate::app::design::SOLVE_LIMIT;
use crate::app::store::settings::Settings;
use crate::app::tabs::{Tab, Tabs};
use crate::control::Control;
use crate::formats::{self, Draft, Notices, Subject};
use crate::link::round::Round;
use crate::link::{Board, Link, Pair, Search, Verdict};
use crate::maze::Maze;
use crate::observe::Marks;
use crate::photo::Photo;
use crate::rooms::{Room, RoomMaze};

pub(super) fn winning_moves(board: &Board, control: &Control) -> Result<Vec<Pair>> {
    match board.solve_with(SOLVE_LIMIT, control)? {
        Verdict::Solvable(moves) => Ok(moves),
        Verdict::Undecided => Err(error!(Undecided, "verdict-undecided")),
        _ => Err(error!(Unsuitable, "no-solution-to-export", cause = board.why_unsolvable())),
    }
}

enum Shown {
    Maze(Arc<Maze>),
    Board(Arc<Board>),
    Round(Box<Round>),
    Rooms(Arc<RoomMaze>),
}

pub(in crate::app) struct Snapshot {
    shown: Shown,
    title: String,
    /// The result that lies over the board.
    marks: Option<Arc<Marks>>,
    line: Option<Link>,
    moves: Vec<Pair>,
    route: Vec<Room>,
    own_faces: Vec<Photo>,
}

impl Snapshot {
    /// There is none in the lobby.
    pub(in crate::app) fn of(tabs: &Tabs) -> Option<Self> {
        let title = tabs.savable()?.0.name.clone();
        let bare = |shown| Self {
            shown,
            title,
            marks: None,
            line: None,
            moves: Vec::new(),
            route: Vec::new(),
            own_faces: Vec::new(),
        };
        Some(match tabs.active() {
            Tab::Maze => {
                let marks = tabs.maze().overlay().map(|overlay| overlay.marks.clone());
                Self { marks, ..bare(Shown::Maze(tabs.maze().editor().document().shared())) }
            }
            Tab::Design => {
                let (checked, board) = (tabs.design().checked(), tabs.design().editor().document().shared());
                let marks = checked.and_then(|checked| checked.zones.clone());
                let moves = if let Some(Verdict::Solvable(moves)) = tabs.design().verdict() {
                    moves.clone()
                } else {
                    Vec::new()
                };
                let first_line = || moves.first().and_then(|&[a, b]| board.check(a, b, Search::Scan).ok()?.ok());
                let line = checked.and_then(|checked| checked.line().cloned()).or_else(first_line);
                Self { marks, line, moves, ..bare(Shown::Board(board)) }
            }
            Tab::Rooms => bare(Shown::Rooms(tabs.rooms()?.history().maze().clone())),
            Tab::Play => bare(Shown::Round(Box::new(tabs.table()?.round().clone()))),
        })
    }

    fn subject(&self) -> Subject<'_> {
        match &self.shown {
            Shown::Maze(maze) => Subject::Maze(maze),
            Shown::Board(board) => Subject::Board(board),
            Shown::Rooms(maze) => Subject::Rooms(maze),
            Shown::Round(round) => Subject::Round(round),
        }
    }

    /// Of a round, only its board as it stands.
    pub(super) fn cells(&self) -> Subject<'_> {
        match &self.shown {
            Shown::Round(round) => Subject::Board(round.board()),
            _ => self.subject(),
        }
    }

    pub(in crate::app) fn wearing(self, own_faces: Vec<Photo>) -> Self {
        Self { own_faces, ..self }
    }

    fn without_result(self) -> Self {
        Self { marks: None, line: None, moves: Vec::new(), ..self }
    }

    /// With its solution, if no other result lies over it.
    fn solved(mut self, settings: &Settings, control: &Control) -> Result<Self> {
        if let (Shown::Maze(maze), None) = (&self.shown, &self.marks) {
            let mut marks = Marks::new(maze.size());
            settings.lesson().solver(maze, control).observe(settings.algorithm, &mut marks)?;
            self.marks = Some(Arc::new(marks));
        }
        if let (Shown::Board(board), None, None) = (&self.shown, &self.marks, &self.line) {
            // A board that cannot be cleared, or is too large to solve, is drawn as it is.
            self.moves = winning_moves(board, control).or_else(|_| control.check().map(|()| Vec::new()))?;
        }
        if let Shown::Rooms(maze) = &self.shown {
            self.route = maze.route().unwrap_or_default();
        }
        Ok(self)
    }

    /// With the solution or with none, as the export says.
    pub(in crate::app) fn for_export(self, export: &Export, settings: &Settings, control: &Control) -> Result<Self> {
        if export.with_solution { self.solved(settings, control) } else { Ok(self.without_result()) }
    }

    fn draft<'a>(&'a self, export: &'a Export, settings: &Settings) -> Draft<'a> {
        Draft {
            subject: self.subject(),
            title: &self.title,
            style: export.style,
            finish: &export.finish,
            tiles: settings.tiles,
            own_faces: &self.own_faces,
            marks: self.marks.as_deref(),
            line: self.line.as_ref(),
            moves: &self.moves,
            route: &self.route,
            lesson: matches!(self.shown, Shown::Maze(_)).then(|| settings.lesson()),
            has_byte_order_mark: true,
        }
    }

    pub(in crate::app) fn proof(&self, export: &Export, settings: &Settings, side: u32) -> Result<Photo> {
        const LONGEST_SIDE: usize = 700;
        // The tiles of a round stay hidden while its clock stands still.
        if matches!(self.shown, Shown::Round(_)) || self.subject().size().longest_side() > LONGEST_SIDE {
            return Err(error!(Unsuitable, "proof-none"));
        }
        formats::images::proof(&self.draft(export, settings), side)
    }

    /// Writes the format that the path's extension picks, and tells what that loses.
    pub(super) fn save(&self, path: &Path, export: &Export, settings: &Settings, control: &Control) -> Result<Notices> {
        formats::save(path, &self.draft(export, settings), control)
    }
}
