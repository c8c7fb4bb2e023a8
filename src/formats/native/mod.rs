//! The native format: versioned RON with one string per row. Each version only adds fields to the one before.

mod book;
mod lesson;
pub(crate) mod pack;
mod pictures;
mod rooms;
mod round;

use std::collections::HashMap;

use ron::value::RawValue;
use serde::{Deserialize, Serialize};

use lesson::StoredLesson;
use pictures::Pictures;
use round::StoredRound;

use super::format::{BoardToWrite, Format, Reader, Writer};
use super::{Content, Doubt, Mode, Source, rows};
use crate::Result;
use crate::grid::{Grid, Pos};
use crate::link::round::Round;
use crate::link::{Board, Cover, LabelIndex, Piece, Rules, WordPair, Words};
use crate::maze::{Cell, Ends, Lesson, Maze};
use crate::rng::Fingerprint;
use crate::versioned::{self, Versioned};

pub(crate) const RON: Format = Format {
    extension: Some("ron"),
    reader: Reader::Text(|text, reading| is_native(text).then(|| read(text, reading.doubts).map(Source::Native))),
    writer: Writer::Whole(|draft, out, _, _| {
        Ok(out.write_all(write_with(draft.subject, Keep::All, draft.lesson).as_bytes())?)
    }),
    ..Format::named(|| msg!("format-ron"))
};

type StoredPos = (i32, i32);

#[derive(Serialize, Deserialize)]
#[serde(rename = "Mazelink", deny_unknown_fields)]
struct BoardFile {
    version: u32,
    board: StoredBoard,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    lesson: Option<StoredLesson>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pictures: Option<Pictures>,
}

impl Versioned for BoardFile {
    const NAME: &'static str = "Mazelink";
    const VERSION: u32 = 3;
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
enum StoredBoard {
    Maze {
        moves: String,
        start: StoredPos,
        goals: Vec<StoredPos>,
        rows: Vec<String>,
    },
    Link {
        gravity: String,
        max_turns: String,
        outside: bool,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        labels: Vec<String>,
        /// The words of kind 1, kind 2 and so on. In `rows`, `1'` shows the second word of kind 1.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        words: Vec<[String; 2]>,
        /// By pair, what stands under one of its words.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        notes: Vec<String>,
        rows: Vec<String>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        face_down: Vec<StoredPos>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        ice: Vec<StoredPos>,
        /// With a round, `rows` is the board on which it began.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        round: Option<Box<StoredRound>>,
    },
}

fn place(pos: Pos) -> StoredPos {
    (pos.row, pos.col)
}

fn pos((row, col): StoredPos) -> Pos {
    Pos::new(row, col)
}

fn is_native(text: &str) -> bool {
    book::is_book(text)
        || rooms::is_rooms(text)
        || matches!(versioned::head::<BoardFile>(text).first_field.as_deref(), Some("version" | "board"))
}

/// Reads rows of cells, and names the line of any that is at fault.
fn read_rows<T: Copy>(
    text: &str,
    rows: &[String],
    mode: Mode,
    mut read_row: impl FnMut(&str, &mut Vec<T>) -> Result<()>,
) -> Result<Grid<T>> {
    mode.size(rows.len(), 1)?;
    let (mut cells, mut width) = (Vec::new(), None);
    for row in rows {
        let before = cells.len();
        let checked = read_row(row, &mut cells).and_then(|()| match (cells.len() - before, width) {
            (found, Some(wanted)) if found != wanted => {
                Err(error!(Malformed, "row-width", found = found, wanted = wanted))
            }
            (found, _) => mode.size(rows.len(), found),
        });
        let line = || text.find(&format!("\"{row}\"")).map(|at| text[..at].matches('\n').count() + 1);
        width = Some(checked.map_err(|error| line().map_or(error.clone(), |line| error.at_line(line)))?.cols());
    }
    Ok(Grid::from_cells(mode.size(rows.len(), width.unwrap_or(0))?, cells))
}

fn read_maze_row(row: &str, cells: &mut Vec<Cell>) -> Result<()> {
    if let Some(bad) = row.bytes().position(|sign| Cell::from_sign(sign).is_none()) {
        return Err(error!(Malformed, "bad-ron-cell", symbol = row[bad..].chars().take(1).collect::<String>()));
    }
    cells.extend(row.bytes().map(|sign| Cell::from_sign(sign).unwrap_or(Cell::WALL)));
    Ok(())
}

fn read_pieces(text: &str, rows: &[String], board: &mut Board) -> Result<Grid<Piece>> {
    let mut known = HashMap::from(
        [(".", Piece::EMPTY), ("0", Piece::EMPTY), ("#", Piece::STONE)].map(|(name, piece)| (name.to_owned(), piece)),
    );
    known.extend(board.words.pieces().map(|piece| (spelling(board, piece), piece)));
    let mut labels = LabelIndex::default();
    read_rows(text, rows, Mode::Link, |row, cells| {
        for name in row.split_whitespace() {
            if !known.contains_key(name) {
                known.insert(name.to_owned(), board.kind_named(name, &mut labels)?);
            }
            cells.push(known[name]);
        }
        Ok(())
    })
}

pub(super) fn read(text: &str, doubts: &mut Vec<Doubt>) -> Result<Content> {
    if rooms::is_rooms(text) {
        return rooms::read(text);
    } else if book::is_book(text) {
        return book::read(text);
    }
    let file = BoardFile::from_ron(text)?;
    doubts.extend(file.lesson.map(StoredLesson::read).transpose()?.map(Doubt::Lesson));
    let pictures = file.pictures.unwrap_or_default();
    match file.board {
        StoredBoard::Maze { moves, start, goals, rows } => {
            let ends = Ends { start: pos(start), goals: goals.into_iter().map(pos).collect() };
            let grid = read_rows(text, &rows, Mode::Maze, read_maze_row)?;
            let maze = Maze { grid, ends, moves: moves.parse()?, underlay: pictures.underlay()? };
            maze.check_ends(maze.start(), maze.goals())?;
            Ok(Content::Maze(maze))
        }
        StoredBoard::Link { gravity, max_turns, outside, labels, words, notes, rows, face_down, ice, round } => {
            let mut board = Board::new(Mode::Link.size(1, 1)?)?;
            board.rules =
                Rules::default().with_gravity(gravity.parse()?).with_outside(outside).with_turns_text(&max_turns)?;
            let mut index = LabelIndex::default();
            for label in labels.iter().filter(|label| !matches!(label.as_str(), "" | "." | "#" | "0")) {
                board.kind_named(&label.replace(char::is_whitespace, "_"), &mut index)?;
            }
            let line_of =
                |word: &str| text.find(&format!("{word:?}")).map_or(1, |at| text[..at].matches('\n').count() + 1);
            let noted = words.into_iter().zip(notes.into_iter().chain(std::iter::repeat(String::new())));
            let numbered =
                noted.take(Words::MOST_PAIRS + 1).map(|(words, note)| (line_of(&words[0]), WordPair { words, note }));
            board.words = Words::new(numbered.collect())?;
            board.grid = read_pieces(text, &rows, &mut board)?;
            for (places, cover) in [(face_down, Cover::FaceDown), (ice, Cover::Ice)] {
                for at in places.into_iter().map(pos) {
                    if !board.piece(at).is_tile() {
                        return Err(error!(Malformed, "cover-no-tile", at = at));
                    }
                    board.covers.insert(at, cover);
                }
            }
            (board.underlay, board.faces) = (pictures.underlay()?, pictures.faces(&mut board)?);
            match round {
                Some(round) => Ok(Content::Round(Box::new(round::read(text, board, *round)?))),
                None => Ok(Content::Link(board)),
            }
        }
    }
}

fn stored_maze(maze: &Maze) -> StoredBoard {
    StoredBoard::Maze {
        moves: maze.moves.to_string(),
        start: place(maze.start()),
        goals: maze.goals().iter().copied().map(place).collect(),
        rows: maze.grid.rows().map(|row| row.iter().map(|cell| char::from(cell.sign())).collect()).collect(),
    }
}

fn spelling(board: &Board, piece: Piece) -> String {
    match board.words.index(piece) {
        Some(index) => format!("{}{}", index + 1, if board.words.is_second(piece) { "'" } else { "" }),
        None => board.name(piece),
    }
}

fn tile_rows(board: &Board, grid: &Grid<Piece>) -> Vec<String> {
    rows::aligned_rows(board, grid, ".", |piece| spelling(board, piece))
}

/// Scores on a board of one's own are kept under this. It is of the board's file in the oldest version that holds it.
pub(crate) fn score_key(board: &Board) -> Fingerprint {
    let has_pictures = board.underlay.is_some() || !board.faces.is_empty();
    let is_plain = board.words.is_empty() && board.covered().next().is_none() && !has_pictures;
    let (own, oldest) =
        (format!("version: {}", BoardFile::VERSION), if is_plain { "version: 1" } else { "version: 2" });
    Fingerprint::of(write(BoardToWrite::Board(board), Keep::All).replacen(&own, oldest, 1).bytes())
}

fn stored_link(board: &Board, round: Option<StoredRound>) -> StoredBoard {
    let (rules, pairs) = (board.rules, board.words.pairs());
    let has_notes = pairs.iter().any(|pair| !pair.note.is_empty());
    let under = |cover: Cover| board.covered().filter(|own| own.1 == cover).map(|(pos, _)| place(pos)).collect();
    StoredBoard::Link {
        gravity: rules.gravity.to_string(),
        max_turns: rules.turns_text(),
        outside: rules.outside,
        labels: board.labels.clone(),
        words: pairs.iter().map(|pair| pair.words.clone()).collect(),
        notes: if has_notes { pairs.iter().map(|pair| pair.note.clone()).collect() } else { Vec::new() },
        rows: tile_rows(board, &board.grid),
        face_down: under(Cover::FaceDown),
        ice: under(Cover::Ice),
        round: round.map(Box::new),
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Keep {
    All,
    NoUnderlay,
}

pub(crate) fn write(subject: BoardToWrite, keep: Keep) -> String {
    write_with(subject, keep, None)
}

/// A native file to stand within that of a pack or a book.
fn nested(subject: BoardToWrite) -> Box<RawValue> {
    let text = write(subject, Keep::NoUnderlay).trim().replace('\n', "\n            ");
    RawValue::from_boxed_ron(text.into()).expect("the native writer writes RON")
}

fn write_with(subject: BoardToWrite, keep: Keep, lesson: Option<Lesson>) -> String {
    let (board, underlay, shown, tiles) = match subject {
        BoardToWrite::Rooms(maze) => return rooms::write(maze),
        BoardToWrite::Book(book) => return book::write(book),
        BoardToWrite::Maze(maze) => (stored_maze(maze), &maze.underlay, maze.pictured_area(), None),
        BoardToWrite::Board(board) => (stored_link(board, None), &board.underlay, board.pictured_area(), Some(board)),
        BoardToWrite::Round(round @ Round { first, .. }) => {
            (round::stored(round), &first.underlay, first.pictured_area(), Some(first))
        }
    };
    let underlay = if keep == Keep::All { underlay.as_ref() } else { None };
    let pictures = Pictures::of(underlay, shown, tiles);
    BoardFile { version: BoardFile::VERSION, board, lesson: lesson.map(StoredLesson::of), pictures }.to_ron()
}

#[cfg(test)]
pub(crate) fn write_round(round: &Round) -> String {
    write(BoardToWrite::Round(round), Keep::All)
}
