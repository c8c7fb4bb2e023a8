//! Boards to and from files. The format of an input is told from its content.

mod array;
mod decode;
pub(crate) mod disk;
mod lattice;
pub(crate) mod legend;
mod lexer;
mod micromouse;
pub(crate) mod movingai;
pub(crate) mod native;
mod raster;
mod separator;
pub(crate) mod sheet;
mod table;
#[cfg(test)]
mod tests;
mod title;
mod wall_art;
pub(crate) mod write;

use std::fmt;
use std::str::FromStr;

use legend::Meaning;
use raster::Raster;
use sheet::Sheet;

use crate::control::Control;
use crate::grid::Size;
use crate::link::Board;
use crate::link::round::Round;
use crate::maze::Maze;
use crate::text::Msg;
use crate::{Error, Result};

choices! {
    #[derive(Default)]
    pub(crate) enum Mode in "mode" {
        #[default]
        Maze = "maze",
        Link = "link",
    }
}

impl Mode {
    pub(crate) fn other(self) -> Self {
        if self == Self::Maze { Self::Link } else { Self::Maze }
    }

    /// A size within this mode's limit.
    pub(crate) fn size(self, rows: usize, cols: usize) -> Result<Size> {
        if self == Self::Link && rows.max(cols) > Board::MAX_SIDE {
            return Err(error!("link-limit", size = format!("{rows} × {cols}")));
        }
        Size::new(rows, cols)
    }
}

/// What the person has said about how to read a file.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Options {
    pub(crate) mode: Mode,
    pub(crate) meanings: Vec<(String, Meaning)>,
    /// Numbers are costs, and 0 is wall.
    pub(crate) costs: bool,
    pub(crate) cols: Option<usize>,
    /// The brightness below which a pixel is dark.
    pub(crate) threshold: Option<u8>,
    pub(crate) invert: bool,
}

impl Options {
    pub(crate) fn of(mode: Mode) -> Self {
        Self { mode, ..Self::default() }
    }
}

/// What a file holds.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Content {
    Maze(Maze),
    Link(Board),
    Round(Box<Round>),
}

impl Content {
    pub(crate) fn mode(&self) -> Mode {
        if matches!(self, Self::Maze(_)) { Mode::Maze } else { Mode::Link }
    }

    pub(crate) fn size(&self) -> Size {
        match self {
            Self::Maze(maze) => maze.size(),
            Self::Link(board) => board.size(),
            Self::Round(round) => round.board().size(),
        }
    }

    pub(crate) fn into_maze(self) -> Result<Maze> {
        if let Self::Maze(maze) = self { Ok(maze) } else { Err(error!("not-a-maze")) }
    }

    /// For a round, the board as it stands.
    pub(crate) fn into_board(self) -> Result<Board> {
        match self {
            Self::Maze(_) => Err(error!("not-a-link-board")),
            Self::Link(board) => Ok(board),
            Self::Round(round) => Ok(round.board().clone()),
        }
    }
}

/// A file taken apart, before its symbols or shades are given a meaning.
#[derive(Clone, Debug)]
pub(crate) enum Source {
    Native(Content),
    Sheet(Sheet),
    Picture(Raster),
}

/// What was guessed or dropped on reading, or is lost on writing.
pub(crate) type Notices = Vec<Msg>;

impl Source {
    pub(crate) fn parse(bytes: &[u8], options: &Options, notices: &mut Notices, control: &Control) -> Result<Self> {
        if let Some(raster) = raster::read(bytes, control) {
            return raster.map(Self::Picture);
        }
        if let Some(sheet) = micromouse::read_maz(bytes) {
            return sheet.map(Self::Sheet);
        }
        let text = decode::text(bytes, notices)?;
        if native::is_native(&text) {
            return native::read(&text).map(Self::Native);
        }
        let maze_only = movingai::read_map(&text, control)
            .or_else(|| wall_art::read(&text, notices, control))
            .or_else(|| micromouse::read_num(&text).filter(|_| options.mode == Mode::Maze));
        maze_only.unwrap_or_else(|| array_or_table(&text, options, notices, control)).map(Self::Sheet)
    }

    pub(crate) fn content(self, options: &Options, notices: &mut Notices) -> Result<Content> {
        match (self, options.mode) {
            (Self::Native(content), _) => Ok(content),
            (Self::Sheet(sheet), Mode::Maze) => legend::maze(&sheet, options, notices).map(Content::Maze),
            (Self::Sheet(sheet), Mode::Link) => legend::board(&sheet, options).map(Content::Link),
            (Self::Picture(raster), Mode::Maze) => raster.maze(options, notices).map(Content::Maze),
            (Self::Picture(_), Mode::Link) => Err(error!("not-a-link-board")),
        }
    }
}

/// Brackets mean an array, unless they stand only in the title or caption of a table.
fn array_or_table(text: &str, options: &Options, notices: &mut Notices, control: &Control) -> Result<Sheet> {
    const OPENERS: [char; 3] = ['[', '{', '('];
    let (mut array_notices, mut table_notices) = (Vec::new(), Vec::new());
    let Some(array) = array::read(text, options, &mut array_notices, control).transpose() else {
        return table::read(text, options, notices, control);
    };
    let is_declared =
        |line: &str| line.split_once('=').is_some_and(|(_, value)| value.trim_start().starts_with(OPENERS));
    let bracketed: Vec<&str> = text.lines().filter(|line| line.contains(OPENERS)).take(5).collect();
    if bracketed.len() < 5
        && !bracketed.iter().any(|line| is_declared(line) || line.trim_end().ends_with(OPENERS))
        && !text.trim_start().starts_with("[[")
        && let Ok(table) = table::read(text, options, &mut table_notices, control)
        && table.grid.size().rows() > 1
        && !table.symbols.iter().any(|symbol| symbol.text.contains(OPENERS) || symbol.text.contains([']', '}']))
    {
        notices.append(&mut table_notices);
        return Ok(table);
    }
    notices.append(&mut array_notices);
    array
}

pub(crate) fn read(bytes: &[u8], options: &Options, notices: &mut Notices, control: &Control) -> Result<Content> {
    Source::parse(bytes, options, notices, control)?.content(options, notices)
}

/// Something that a reader guessed or left out. Its `Display` is a sentence.
#[derive(Clone, Debug, PartialEq)]
pub struct Notice(Msg);

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

fn read_plainly(bytes: &[u8], mode: Mode) -> Result<(Content, Vec<Notice>)> {
    let mut notices = Vec::new();
    let content = read(bytes, &Options::of(mode), &mut notices, &Control::default())?;
    Ok((content, notices.into_iter().map(Notice).collect()))
}

impl Maze {
    /// Reads a file in any format that Mazelink knows, and tells what had to be guessed.
    ///
    /// ```
    /// use mazelink::maze::Maze;
    ///
    /// let (maze, notices) = Maze::from_bytes(b"int maze[2][3] = {{0, 1, 0}, {0, 0, 0}};")?;
    /// assert_eq!((maze.to_string().as_str(), notices.len()), ("S#.\n..G\n", 0));
    /// assert_eq!(maze.to_ron().parse::<Maze>()?, maze);
    /// # Ok::<(), mazelink::Error>(())
    /// ```
    pub fn from_bytes(bytes: &[u8]) -> Result<(Self, Vec<Notice>)> {
        read_plainly(bytes, Mode::Maze).and_then(|(content, notices)| Ok((content.into_maze()?, notices)))
    }

    /// The maze in the native format, which loses nothing.
    pub fn to_ron(&self) -> String {
        native::write_maze(self)
    }
}

impl Board {
    /// Reads a file in any format that Mazelink knows, and tells what had to be guessed.
    pub fn from_bytes(bytes: &[u8]) -> Result<(Self, Vec<Notice>)> {
        read_plainly(bytes, Mode::Link).and_then(|(content, notices)| Ok((content.into_board()?, notices)))
    }

    /// The board and its rules in the native format, which loses nothing.
    pub fn to_ron(&self) -> String {
        native::write_board(self)
    }
}

/// [`Maze::from_bytes`] without the notices.
impl FromStr for Maze {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::from_bytes(text.as_bytes()).map(|(maze, _)| maze)
    }
}

/// [`Board::from_bytes`] without the notices.
impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::from_bytes(text.as_bytes()).map(|(board, _)| board)
    }
}

/// A drawing with `#`, `.`, digits, `S` and `G`.
impl fmt::Display for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&write::maze(self, write::Format::Drawing, &mut Vec::new()))
    }
}

/// A drawing, or a matrix if some kind's name is longer than a character.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&write::board(self, write::Format::Drawing, &mut Vec::new()).map_err(|_| fmt::Error)?)
    }
}
