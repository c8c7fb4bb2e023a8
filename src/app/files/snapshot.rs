//! What is showing, in a form that a job can take away and write.

use std::path::Path;
use std::sync::Arc;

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
use crate::picture::Style;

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
}

pub(super) struct Snapshot {
    shown: Shown,
    title: String,
    /// The result that lies over the board.
    marks: Option<Arc<Marks>>,
    line: Option<Link>,
    moves: Vec<Pair>,
    own_faces: Vec<Photo>,
}

impl Snapshot {
    /// There is none in the lobby.
    pub(super) fn of(tabs: &Tabs) -> Option<Self> {
        let title = tabs.savable()?.0.name.clone();
        let bare = |shown| Self { shown, title, marks: None, line: None, moves: Vec::new(), own_faces: Vec::new() };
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
            Tab::Play => bare(Shown::Round(Box::new(tabs.table()?.round().clone()))),
        })
    }

    fn subject(&self) -> Subject<'_> {
        match &self.shown {
            Shown::Maze(maze) => Subject::Maze(maze),
            Shown::Board(board) => Subject::Board(board),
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

    pub(super) fn wearing(self, own_faces: Vec<Photo>) -> Self {
        Self { own_faces, ..self }
    }

    pub(super) fn without_result(self) -> Self {
        Self { marks: None, line: None, moves: Vec::new(), ..self }
    }

    /// With its solution, if no other result lies over it.
    pub(super) fn solved(mut self, settings: &Settings, control: &Control) -> Result<Self> {
        if let (Shown::Maze(maze), None) = (&self.shown, &self.marks) {
            let mut marks = Marks::new(maze.size());
            settings.lesson().solver(maze, control).observe(settings.algorithm, &mut marks)?;
            self.marks = Some(Arc::new(marks));
        }
        if let (Shown::Board(board), None, None) = (&self.shown, &self.marks, &self.line) {
            // A board that cannot be cleared, or is too large to solve, is drawn as it is.
            self.moves = winning_moves(board, control).or_else(|_| control.check().map(|()| Vec::new()))?;
        }
        Ok(self)
    }

    /// Writes the format that the path's extension picks, and tells what that loses.
    pub(super) fn save(&self, path: &Path, style: Style, settings: &Settings, control: &Control) -> Result<Notices> {
        let draft = Draft {
            subject: self.subject(),
            title: &self.title,
            style,
            tiles: settings.tiles,
            own_faces: &self.own_faces,
            marks: self.marks.as_deref(),
            line: self.line.as_ref(),
            moves: &self.moves,
            lesson: matches!(self.shown, Shown::Maze(_)).then(|| settings.lesson()),
            has_byte_order_mark: true,
        };
        formats::save(path, &draft, control)
    }
}
