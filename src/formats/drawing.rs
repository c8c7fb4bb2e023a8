//! Plain text: a drawing with a character to a cell, or a matrix parted by spaces.

use unicode_segmentation::UnicodeSegmentation;

use super::format::{Format, Writer};
use super::plain::is_prose;
use super::rows::{self, Punctuation, Signs};
use super::sheet::number;
use super::{Notices, csv_file};
use crate::link::{Board, Piece};
use crate::maze::Maze;

pub(crate) const DRAWING: Format = Format {
    extension: Some("txt"),
    is_for_clipboard: true,
    writer: Writer::Boards(
        |maze, lost| Ok(maze_drawing(maze, lost).into()),
        |board, lost| Ok(board_drawing(board, lost).into()),
    ),
    ..Format::named(|| msg!("format-txt"))
};

pub(super) const MATRIX: Format = Format {
    is_for_clipboard: true,
    writer: Writer::Boards(
        |maze, lost| Ok(maze_matrix(maze, lost).into()),
        |board, lost| Ok(board_matrix(board, lost).into()),
    ),
    ..Format::named(|| msg!("format-matrix"))
};

pub(super) fn maze_drawing(maze: &Maze, lost: &mut Notices) -> String {
    let text = Punctuation::plain("").maze(maze, Signs::DRAWN, lost);
    rows::note_lost_moves(maze, lost);
    text
}

fn maze_matrix(maze: &Maze, lost: &mut Notices) -> String {
    let text = Punctuation::plain(" ").maze(maze, Signs::BITS, lost);
    rows::note_lost_moves(maze, lost);
    text
}

/// Whether a name is one character, which does not fuse with its neighbour as flags and accents would.
fn is_sign(name: &str) -> bool {
    name.graphemes(true).count() == 1 && name.repeat(2).graphemes(true).count() == 2
}

fn has_only(board: &Board, is_fit: impl Fn(&str) -> bool) -> bool {
    board.census().keys().all(|&kind| is_fit(&board.name(kind)))
}

/// Whether the first or the last row would read as a word, whose letters the other rows do not share.
fn could_pass_for_titled(board: &Board) -> bool {
    let rows: Vec<&[Piece]> = board.grid.rows().collect();
    let is_title_like = |row: &[Piece], others: &[&[Piece]]| {
        let text: String = row.iter().map(|&piece| board.name(piece)).collect();
        let is_shared = |piece: &Piece| others.iter().any(|other| other.contains(piece));
        let has_own_letter =
            || row.iter().any(|piece| !is_shared(piece) && board.name(*piece).contains(char::is_alphabetic));
        let has_other_script = || board.labels.iter().any(|label| !label.contains(char::is_alphabetic));
        others.len() > 1
            && is_prose(&text)
            && row.iter().all(|piece| piece.is_tile())
            && has_own_letter()
            && has_other_script()
    };
    is_title_like(rows[0], &rows[1..]) || is_title_like(rows[rows.len() - 1], &rows[..rows.len() - 1])
}

/// A matrix, if some name is longer than a character or the drawing could be misread.
pub(super) fn board_drawing(board: &Board, lost: &mut Notices) -> String {
    if !has_only(board, is_sign) || could_pass_for_titled(board) {
        return board_matrix(board, lost);
    }
    rows::note_lost_rules(board, lost);
    Punctuation::plain("")
        .named(&board.grid, |piece| if piece == Piece::EMPTY { ".".to_owned() } else { board.name(piece) })
}

/// CSV, if spaces would not part the names surely.
fn board_matrix(board: &Board, lost: &mut Notices) -> String {
    rows::note_lost_rules(board, lost);
    if board.size().cols() > 1 && has_only(board, |name| is_sign(name) || number(name).is_some()) {
        rows::aligned_rows(board, &board.grid, "0", |piece| board.name(piece)).join("\n") + "\n"
    } else {
        csv_file::board_text(board)
    }
}
