//! What is showing, in a form that a job can take away and write.

use std::path::Path;
use std::sync::Arc;

use crate::Result;
use crate::app::store::settings::Settings;
use crate::app::tabs::{Tab, Tabs};
use crate::control::Control;
use crate::formats::{self, Draft, Notices, Subject};
use crate::link::round::Round;
use crate::link::{Board, Link, Pair, Search, Verdict};
use crate::maze::Maze;
use crate::observe::Marks;
use crate::picture::Style;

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
}

impl Snapshot {
    /// There is none in the lobby.
    pub(super) fn of(tabs: &Tabs) -> Option<Self> {
        let title = tabs.savable()?.0.name.clone();
        Some(match tabs.active() {
            Tab::Maze => {
                let marks = tabs.maze().overlay().map(|overlay| overlay.marks.clone());
                Self {
                    shown: Shown::Maze(tabs.maze().editor().document().shared()),
                    title,
                    marks,
                    line: None,
                    moves: Vec::new(),
                }
            }
            Tab::Design => {
                let checked = tabs.design().checked();
                let marks = checked.and_then(|checked| checked.zones.clone());
                let line = checked.and_then(|checked| checked.line().cloned());
                let board = tabs.design().editor().document().shared();
                let moves = if let Some(Verdict::Solvable(moves)) = tabs.design().verdict() {
                    moves.clone()
                } else {
                    Vec::new()
                };
                let first_line = || moves.first().and_then(|&[a, b]| board.check(a, b, Search::Scan).ok()?.ok());
                let line = line.or_else(first_line);
                Self { shown: Shown::Board(board), title, marks, line, moves }
            }
            Tab::Play => Self {
                shown: Shown::Round(Box::new(tabs.table()?.round().clone())),
                title,
                marks: None,
                line: None,
                moves: Vec::new(),
            },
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

    pub(super) fn without_result(self) -> Self {
        Self { marks: None, line: None, moves: Vec::new(), ..self }
    }

    /// With a maze's solution, if no other result lies over it.
    pub(super) fn solved(mut self, settings: &Settings, control: &Control) -> Result<Self> {
        if let (Shown::Maze(maze), None) = (&self.shown, &self.marks) {
            let mut marks = Marks::new(maze.size());
            settings.lesson().solver(maze, control).observe(settings.algorithm, &mut marks)?;
            self.marks = Some(Arc::new(marks));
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
            marks: self.marks.as_deref(),
            line: self.line.as_ref(),
            moves: &self.moves,
            lesson: matches!(self.shown, Shown::Maze(_)).then(|| settings.lesson()),
            has_byte_order_mark: true,
        };
        formats::save(path, &draft, control)
    }
}
