//! What a format states about itself: its name, and how it is read and written.

use std::io::Write;

use super::{Doubt, Notices, Options, Source};
use crate::Result;
use crate::book::Book;
use crate::control::Control;
use crate::grid::Size;
use crate::link::round::Round;
use crate::link::{Board, Link, Pair};
use crate::maze::Maze;
use crate::observe::Marks;
use crate::photo::Photo;
use crate::picture::link::TileSet;
use crate::picture::{Finish, Style};
use crate::rooms::{Room, RoomMaze, Wall};
use crate::text::Msg;

/// What a reader has beside its input.
pub(super) struct ReadContext<'a> {
    pub(super) options: &'a Options,
    pub(super) control: &'a Control,
    pub(super) doubts: &'a mut Vec<Doubt>,
}

impl ReadContext<'_> {
    pub(super) fn note(&mut self, message: Msg) {
        self.doubts.push(Doubt::Note(message));
    }

    /// The index of the board to read, of `count`: the one asked for, or else the `usual` one.
    pub(super) fn choose(&mut self, count: usize, usual: usize) -> Result<usize> {
        let read = self.options.board.unwrap_or(usual + 1);
        if count == 0 {
            return Err(error!(NoBoard, "no-board"));
        } else if !(1..=count).contains(&read) {
            return Err(error!(BadArgument, "no-such-board", number = read, count = count));
        } else if count > 1 {
            self.doubts.push(Doubt::Boards { count, read, is_chosen: self.options.board.is_some() });
        }
        Ok(read - 1)
    }
}

/// A reader gives `None` for an input that is not in its format.
#[derive(Clone, Copy)]
pub(super) enum Reader {
    None,
    Bytes(fn(&[u8], &mut ReadContext) -> Option<Result<Source>>),
    Text(fn(&str, &mut ReadContext) -> Option<Result<Source>>),
}

type WriteCells<B> = fn(&B, &mut Notices) -> Result<Vec<u8>>;

/// A writer adds a notice for whatever its format cannot hold.
#[derive(Clone, Copy)]
pub(super) enum Writer {
    None,
    Mazes(WriteCells<Maze>),
    Boards(WriteCells<Maze>, WriteCells<Board>),
    /// For a format that holds more than a board, or that looks at the options.
    Whole(fn(&Draft, &mut dyn Write, &mut Notices, &Control) -> Result<()>),
}

#[derive(Clone, Copy)]
pub(crate) struct Format {
    pub(super) label: fn() -> Msg,
    /// The extension that picks it for an output.
    pub(crate) extension: Option<&'static str>,
    pub(crate) is_for_clipboard: bool,
    pub(crate) is_picture: bool,
    pub(super) reader: Reader,
    pub(super) writer: Writer,
    pub(super) companion: Option<Companion>,
}

/// A file that other programs need beside each one in some format.
#[derive(Clone, Copy)]
pub(super) struct Companion {
    pub(super) name: &'static str,
    pub(super) content: fn() -> Result<Vec<u8>>,
}

impl PartialEq for Format {
    fn eq(&self, other: &Self) -> bool {
        self.label() == other.label()
    }
}

impl std::fmt::Debug for Format {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.label().key())
    }
}

#[derive(Clone, Copy)]
pub(crate) enum BoardToWrite<'a> {
    Maze(&'a Maze),
    Board(&'a Board),
    Round(&'a Round),
    Rooms(&'a RoomMaze),
    Book(&'a Book),
}

/// What is left of a [`BoardToWrite`] in a format that holds no round.
pub(super) enum CellBoard<'a> {
    Maze(&'a Maze),
    Board(&'a Board),
}

impl<'a> BoardToWrite<'a> {
    pub(crate) fn size(self) -> Size {
        match self {
            Self::Maze(maze) => maze.size(),
            Self::Board(board) => board.size(),
            Self::Rooms(maze) => maze.lattice.size(),
            Self::Round(round) => round.board().size(),
            Self::Book(book) => Size::known(book.puzzles.len().max(1), 1),
        }
    }

    pub(super) fn cells(self, lost: &mut Notices) -> Result<CellBoard<'a>> {
        Ok(match self {
            Self::Rooms(_) => return Err(error!(Unsuitable, "rooms-format")),
            Self::Book(_) => return Err(error!(Unsuitable, "book-format")),
            Self::Maze(maze) => CellBoard::Maze(maze),
            Self::Board(board) => CellBoard::Board(board),
            Self::Round(round) => {
                lost.push(msg!("lost-round"));
                CellBoard::Board(round.board())
            }
        })
    }
}

/// What is to be written, and how.
#[derive(Clone, Copy)]
pub(crate) struct Draft<'a> {
    pub(crate) subject: BoardToWrite<'a>,
    pub(crate) title: &'a str,
    pub(crate) style: Style,
    pub(crate) tiles: TileSet,
    pub(crate) own_faces: &'a [Photo],
    /// A result, for a picture to show.
    pub(crate) marks: Option<&'a Marks>,
    pub(crate) line: Option<&'a Link>,
    pub(crate) moves: &'a [Pair],
    pub(crate) route: &'a [Room],
    pub(crate) in_the_way: &'a [Wall],
    pub(crate) finish: &'a Finish,
    /// For a native file to keep.
    pub(crate) lesson: Option<crate::maze::Lesson>,
    /// Whether a CSV begins with a byte-order mark, without which Excel misreads Chinese.
    pub(crate) has_byte_order_mark: bool,
}

impl<'a> Draft<'a> {
    pub(crate) fn of(subject: BoardToWrite<'a>) -> Self {
        Self {
            subject,
            title: "",
            style: Style::default(),
            tiles: TileSet::default(),
            own_faces: &[],
            marks: None,
            line: None,
            lesson: None,
            moves: &[],
            route: &[],
            in_the_way: &[],
            finish: Finish::USUAL,
            has_byte_order_mark: false,
        }
    }
}

impl Format {
    /// A format that is not yet read, written or offered anywhere.
    pub(super) const fn named(label: fn() -> Msg) -> Self {
        let (reader, writer) = (Reader::None, Writer::None);
        Self { label, extension: None, is_for_clipboard: false, is_picture: false, reader, writer, companion: None }
    }

    pub(crate) fn label(&self) -> Msg {
        (self.label)()
    }

    pub(crate) fn holds_tiles(&self) -> bool {
        matches!(self.writer, Writer::Boards(..) | Writer::Whole(_))
    }

    pub(crate) fn holds_rooms(&self) -> bool {
        self.is_picture || self.extension == Some("ron")
    }

    pub(crate) fn write(
        &self,
        draft: &Draft,
        out: &mut dyn Write,
        lost: &mut Notices,
        control: &Control,
    ) -> Result<()> {
        if let BoardToWrite::Rooms(rooms) = draft.subject
            && !self.holds_rooms()
        {
            let cells = rooms.as_cells().ok_or_else(|| error!(Unsuitable, "rooms-format"))?;
            lost.push(msg!("lost-rooms"));
            return self.write(&Draft { subject: BoardToWrite::Maze(&cells), ..*draft }, out, lost, control);
        }
        if let Writer::Whole(write) = self.writer {
            return write(draft, out, lost, control);
        }
        let bytes = match (self.writer, draft.subject.cells(lost)?) {
            (Writer::Mazes(write) | Writer::Boards(write, _), CellBoard::Maze(maze)) => write(maze, lost)?,
            (Writer::Boards(_, write), CellBoard::Board(board)) => write(board, lost)?,
            _ => {
                return Err(error!(WrongMode, "format-is-for-mazes", extension = self.extension.unwrap_or_default()));
            }
        };
        Ok(out.write_all(&bytes)?)
    }

    /// For a format that is text.
    pub(crate) fn text(&self, subject: BoardToWrite, lost: &mut Notices) -> Result<String> {
        let mut bytes = Vec::new();
        self.write(&Draft::of(subject), &mut bytes, lost, &Control::default())?;
        String::from_utf8(bytes).map_err(|_| error!(NotText, "not-text"))
    }
}
