//! What is showing, in a form that a job can take away and write.

use std::path::Path;
use std::sync::Arc;

use super::design::SOLVE_LIMIT;
use super::store::settings::Settings;
use crate::Result;
use crate::book::Book;
use crate::control::Control;
use crate::formats::{self, BoardToWrite, Content, Draft, Format, Notices};
use crate::link::round::Round;
use crate::link::{Board, Link, Pair, Verdict};
use crate::maze::Maze;
use crate::observe::Marks;
use crate::photo::Photo;
use crate::picture::{Finish, Style};
use crate::rooms::{Layout, Room, RoomMaze};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Export {
    pub(crate) format: Format,
    pub(crate) style: Style,
    pub(crate) with_solution: bool,
    pub(crate) finish: Finish,
}

impl Export {
    pub(super) fn plain(format: Format, style: Style) -> Self {
        Self { format, style, with_solution: false, finish: Finish::USUAL.clone() }
    }
}

pub(super) fn winning_moves(board: &Board, control: &Control) -> Result<Vec<Pair>> {
    match board.solve_with(SOLVE_LIMIT, control)? {
        Verdict::Solvable(moves) => Ok(moves),
        Verdict::Undecided => Err(error!(Undecided, "verdict-undecided")),
        _ => Err(error!(Unsuitable, "no-solution-to-export", cause = board.why_unsolvable())),
    }
}

pub(super) enum Shown {
    Maze(Arc<Maze>),
    Board(Arc<Board>),
    Round(Box<Round>),
    Rooms(Arc<RoomMaze>),
    Book(Arc<Book>),
}

impl Shown {
    pub(super) fn of(content: Content) -> Option<Self> {
        Some(match content {
            Content::Maze(maze) => Self::Maze(Arc::new(maze)),
            Content::Link(board) => Self::Board(Arc::new(board)),
            Content::Round(round) => Self::Round(round),
            Content::Rooms(maze) => Self::Rooms(Arc::new(maze)),
            Content::Book(book) => Self::Book(Arc::new(book)),
            Content::Pack(_) => return None,
        })
    }
}

pub(crate) struct Snapshot {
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
    /// With no result.
    pub(super) fn of(shown: Shown, title: &str) -> Self {
        let title = title.to_owned();
        Self { shown, title, marks: None, line: None, moves: Vec::new(), route: Vec::new(), own_faces: Vec::new() }
    }

    pub(super) fn with_marks(self, marks: Option<Arc<Marks>>) -> Self {
        Self { marks, ..self }
    }

    pub(super) fn with_moves(self, line: Option<Link>, moves: Vec<Pair>) -> Self {
        Self { line, moves, ..self }
    }

    pub(super) fn title(&self) -> &str {
        &self.title
    }

    pub(super) fn subject(&self) -> BoardToWrite<'_> {
        match &self.shown {
            Shown::Maze(maze) => BoardToWrite::Maze(maze),
            Shown::Board(board) => BoardToWrite::Board(board),
            Shown::Rooms(maze) => BoardToWrite::Rooms(maze),
            Shown::Round(round) => BoardToWrite::Round(round),
            Shown::Book(book) => BoardToWrite::Book(book),
        }
    }

    /// Whether the formats that hold cells can take it.
    pub(super) fn has_cells(&self) -> bool {
        !matches!(&self.shown, Shown::Rooms(maze) if maze.lattice.layout() != Layout::Square)
    }

    /// Of a round, only its board as it stands.
    pub(super) fn cells(&self) -> BoardToWrite<'_> {
        match &self.shown {
            Shown::Round(round) => BoardToWrite::Board(round.board()),
            _ => self.subject(),
        }
    }

    pub(super) fn wearing(self, own_faces: Vec<Photo>) -> Self {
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
    pub(super) fn for_export(self, export: &Export, settings: &Settings, control: &Control) -> Result<Self> {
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
            in_the_way: &[],
            lesson: matches!(self.shown, Shown::Maze(_)).then(|| settings.lesson()),
            has_byte_order_mark: true,
        }
    }

    pub(super) fn preview(&self, export: &Export, settings: &Settings, side: u32) -> Result<Photo> {
        const LONGEST_SIDE: usize = 700;
        // The tiles of a round stay hidden while its clock stands still.
        if matches!(self.shown, Shown::Round(_)) || self.subject().size().longest_side() > LONGEST_SIDE {
            return Err(error!(Unsuitable, "preview-none"));
        }
        formats::images::preview(&self.draft(export, settings), side)
    }

    /// Writes the format that the path's extension picks, and tells what that loses.
    pub(super) fn save(&self, path: &Path, export: &Export, settings: &Settings, control: &Control) -> Result<Notices> {
        formats::save(path, &self.draft(export, settings), control)
    }
}
