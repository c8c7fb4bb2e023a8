//! Reading and writing as the library offers them.

use std::fmt;
use std::str::FromStr;

use super::native::{self, Keep};
use super::{BoardToWrite, Content, Doubt, Draft, Meaning, Mode, Options, drawing, images};
use crate::control::Control;
use crate::link::{Board, Link};
use crate::maze::{Maze, Route};
use crate::observe::Marks;
use crate::text::Msg;
use crate::{Error, Result};

/// Something that a reader guessed or left out. Its `Display` is a sentence.
#[derive(Clone, Debug, PartialEq)]
pub struct Notice {
    kind: NoticeKind,
    message: Msg,
}

/// What a reader was not sure of, for a program to act on. Most name the [`ReadOptions`] that settle them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum NoticeKind {
    /// The text's encoding: [`ReadOptions::with_encoding`].
    Encoding,
    /// Whether the file holds several boards, and which is meant: [`ReadOptions::with_board`].
    Boards,
    /// Whether the first row is a header: [`ReadOptions::with_header`].
    Header,
    /// Whether the first column is an index: [`ReadOptions::with_index`].
    Index,
    /// What some symbols mean: [`ReadOptions::with_wall`] and its like.
    Symbols,
    /// Where the start or the goal is.
    Ends,
    /// Where a picture has walls, or whether it shows a maze at all.
    Walls,
    /// Another reading of the whole file is about as likely.
    Readings,
    /// Something, such as a title, was left out or filled in.
    LeftOutOrFilledIn,
}

impl Notice {
    fn of(doubt: &Doubt) -> Option<Self> {
        let kind = match doubt {
            Doubt::Encoding(_) => NoticeKind::Encoding,
            Doubt::Boards { .. } | Doubt::Joined { .. } => NoticeKind::Boards,
            Doubt::Header { .. } => NoticeKind::Header,
            Doubt::Index { .. } => NoticeKind::Index,
            Doubt::OneMayBeFloor | Doubt::ZeroMayBeTile | Doubt::Symbols(_) => NoticeKind::Symbols,
            Doubt::Ends(_) => NoticeKind::Ends,
            Doubt::Threshold(_) | Doubt::NotAMaze | Doubt::Walls(_) => NoticeKind::Walls,
            Doubt::Readings { .. } => NoticeKind::Readings,
            Doubt::Lesson(_) | Doubt::Note(_) => NoticeKind::LeftOutOrFilledIn,
        };
        Some(Self { kind, message: doubt.message()? })
    }

    /// What sort of thing was guessed.
    pub fn kind(&self) -> NoticeKind {
        self.kind
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message.fmt(f)
    }
}

/// How to read a file whose symbols or layout are not the usual ones. Each option is also a flag of the program.
///
/// ```
/// use mazelink::ReadOptions;
/// use mazelink::maze::Maze;
///
/// let options = ReadOptions::new().with_wall("0").with_cols(2);
/// let (maze, _) = Maze::from_bytes_with(b"1 0 1 1", &options)?;
/// assert_eq!(maze.to_string(), "S#\n.G\n");
/// # Ok::<(), mazelink::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ReadOptions(Options);

impl ReadOptions {
    /// The usual reading.
    pub fn new() -> Self {
        Self::default()
    }

    /// Makes a symbol mean a wall, or a stone. With `0` as the wall, `1` is the floor.
    pub fn with_wall(mut self, symbol: &str) -> Self {
        self.0.meanings.push((symbol.to_owned(), Meaning::Solid));
        self
    }

    /// Makes a symbol mean floor, or an empty cell.
    pub fn with_floor(mut self, symbol: &str) -> Self {
        self.0.meanings.push((symbol.to_owned(), Meaning::Open));
        self
    }

    /// Makes a symbol mean the start.
    pub fn with_start(mut self, symbol: &str) -> Self {
        self.0.meanings.push((symbol.to_owned(), Meaning::Start));
        self
    }

    /// Makes a symbol mean a goal.
    pub fn with_goal(mut self, symbol: &str) -> Self {
        self.0.meanings.push((symbol.to_owned(), Meaning::Goal));
        self
    }

    /// Makes a symbol a kind of tile, even one such as `0` that usually means something else.
    pub fn with_tile(mut self, symbol: &str) -> Self {
        self.0.meanings.push((symbol.to_owned(), Meaning::Tile));
        self
    }

    /// Picks one of a file's several boards, counted from 1.
    pub fn with_board(mut self, number: usize) -> Self {
        self.0.board = Some(number);
        self
    }

    /// Names the text's encoding, by a label such as `gbk`, `big5` or `utf-16le`. Fails for an unknown label.
    pub fn with_encoding(mut self, label: &str) -> Result<Self> {
        self.0.encoding = Some(super::encoding_labelled(label)?);
        Ok(self)
    }

    /// Says whether a table's first row is a header.
    pub fn with_header(mut self, has_header: bool) -> Self {
        self.0.header = Some(has_header);
        self
    }

    /// Says whether a table's first column is an index.
    pub fn with_index(mut self, has_index: bool) -> Self {
        self.0.index = Some(has_index);
        self
    }

    /// Reads numbers as costs from 1 to 9, with 0 as the wall.
    pub fn with_costs(mut self, costs: bool) -> Self {
        self.0.costs = costs;
        self
    }

    /// Gives the width of a flat list of cells.
    pub fn with_cols(mut self, cols: usize) -> Self {
        self.0.cols = Some(cols);
        self
    }

    /// Sets the brightness below which a picture's pixel is wall.
    pub fn with_threshold(mut self, threshold: u8) -> Self {
        self.0.picture.threshold = Some(threshold);
        self
    }

    /// Reads a picture's light pixels as wall.
    pub fn with_inverted(mut self, is_inverted: bool) -> Self {
        self.0.picture.invert = is_inverted;
        self
    }

    /// Makes each pixel of a picture a cell, whatever the picture shows.
    pub fn with_cell_per_pixel(mut self, is_per_pixel: bool) -> Self {
        self.0.picture.is_per_pixel = is_per_pixel;
        self
    }
}

fn read_as(mode: Mode, bytes: &[u8], options: &ReadOptions) -> Result<(Content, Vec<Notice>)> {
    let mut doubts = Vec::new();
    let content = super::read(bytes, &Options { mode, ..options.0.clone() }, &mut doubts, &Control::default())?;
    let content = content.without_needless_picture(&doubts);
    Ok((content, doubts.iter().filter_map(Notice::of).collect()))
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
        Self::from_bytes_with(bytes, &ReadOptions::new())
    }

    /// [`Self::from_bytes`] with options.
    pub fn from_bytes_with(bytes: &[u8], options: &ReadOptions) -> Result<(Self, Vec<Notice>)> {
        let (content, notices) = read_as(Mode::Maze, bytes, options)?;
        Ok((content.into_maze()?, notices))
    }

    /// The maze in the native format, which loses nothing.
    pub fn to_ron(&self) -> String {
        native::write(BoardToWrite::Maze(self), Keep::All)
    }

    /// The maze as an SVG drawing, with arrows along any route through it. Fails past 2,048 cells a side, and
    /// for a route that leaves the maze.
    ///
    /// ```
    /// use mazelink::maze::{Algorithm, Maze, Solver};
    ///
    /// let maze: Maze = "S.\n#G".parse()?;
    /// let outcome = Solver::new(&maze).solve(Algorithm::Bfs)?;
    /// assert!(maze.to_svg(outcome.route())?.len() > maze.to_svg(None)?.len());
    /// # Ok::<(), mazelink::Error>(())
    /// ```
    pub fn to_svg(&self, route: Option<&Route>) -> Result<String> {
        let path = route.map_or(&[][..], Route::cells);
        path.iter().try_for_each(|&pos| self.size().require(pos))?;
        let marks = Marks::of_path(self.size(), path);
        images::svg(&Draft { marks: Some(&marks), ..Draft::of(BoardToWrite::Maze(self)) })
    }
}

impl Board {
    /// Reads a file in any format that Mazelink knows, and tells what had to be guessed.
    pub fn from_bytes(bytes: &[u8]) -> Result<(Self, Vec<Notice>)> {
        Self::from_bytes_with(bytes, &ReadOptions::new())
    }

    /// [`Self::from_bytes`] with options.
    pub fn from_bytes_with(bytes: &[u8], options: &ReadOptions) -> Result<(Self, Vec<Notice>)> {
        let (content, notices) = read_as(Mode::Link, bytes, options)?;
        Ok((content.into_board()?, notices))
    }

    /// The board and its rules in the native format, which loses nothing.
    pub fn to_ron(&self) -> String {
        native::write(BoardToWrite::Board(self), Keep::All)
    }

    /// The board as an SVG drawing, with any line between two of its tiles.
    ///
    /// ```
    /// let board: mazelink::link::Board = "A.A".parse()?;
    /// assert!(board.to_svg(None)?.starts_with("<svg"));
    /// # Ok::<(), mazelink::Error>(())
    /// ```
    pub fn to_svg(&self, line: Option<&Link>) -> Result<String> {
        images::svg(&Draft { line, ..Draft::of(BoardToWrite::Board(self)) })
    }
}

/// [`Maze::from_bytes`] without the notices. For a file that a person gave, use that.
impl FromStr for Maze {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::from_bytes(text.as_bytes()).map(|(maze, _)| maze)
    }
}

/// [`Board::from_bytes`] without the notices. For a file that a person gave, use that.
impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::from_bytes(text.as_bytes()).map(|(board, _)| board)
    }
}

/// A drawing with `#`, `.`, digits, `S` and `G`.
impl fmt::Display for Maze {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&drawing::maze_drawing(self, &mut Vec::new()))
    }
}

/// A drawing, or a matrix if some kind's name is longer than a character.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&drawing::board_drawing(self, &mut Vec::new()))
    }
}
