//! CSV, for spreadsheets.

use std::io::Write;

use super::Notices;
use super::format::{CellBoard, Draft, Format, Writer};
use super::rows::{self, Punctuation, Signs};
use super::sheet::{FORMULA_SIGNS, number};
use crate::Result;
use crate::control::Control;
use crate::grid::Size;
use crate::link::Board;
use crate::maze::Maze;

pub(super) const CSV: Format =
    Format { extension: Some("csv"), writer: Writer::Whole(write), ..Format::named(|| msg!("format-csv")) };

pub(crate) const BYTE_ORDER_MARK: &str = "\u{FEFF}";

/// A field that a spreadsheet shows as it is, and never runs as a formula.
pub(crate) fn field(text: &str) -> String {
    let is_formula = text.starts_with(FORMULA_SIGNS) && number(text).is_none();
    if is_formula { quoted(&format!("'{text}")) } else { quoted(text) }
}

/// A field, in quotes if anything in it could be taken for a separator.
pub(super) fn quoted(text: &str) -> String {
    let needs_quotes = text.contains([',', '"', '\n', '\t', ';', '，', '、', '；']);
    if needs_quotes { format!("\"{}\"", text.replace('"', "\"\"")) } else { text.to_owned() }
}

fn layout(size: Size) -> Punctuation<'static> {
    // Without its comma, a single column would be read as a drawing.
    let line_end = if size.cols() == 1 { ",\n" } else { "\n" };
    Punctuation { between_rows: line_end, tail: line_end, ..Punctuation::plain(",") }
}

fn maze_text(maze: &Maze, lost: &mut Notices) -> String {
    let bits = Signs { marks_ends: !rows::has_usual_ends(maze), ..Signs::BITS };
    let text = layout(maze.size()).maze(maze, if maze.has_costs() { Signs::DRAWN } else { bits }, lost);
    rows::note_lost_moves(maze, lost);
    text
}

pub(super) fn board_text(board: &Board) -> String {
    layout(board.size()).named(&board.grid, |piece| field(&board.name(piece)))
}

fn write(draft: &Draft, out: &mut dyn Write, lost: &mut Notices, _: &Control) -> Result<()> {
    if draft.has_byte_order_mark {
        out.write_all(BYTE_ORDER_MARK.as_bytes())?;
    }
    let text = match draft.subject.cells(lost)? {
        CellBoard::Maze(maze) => maze_text(maze, lost),
        CellBoard::Board(board) => {
            rows::note_lost_rules(board, lost);
            board_text(board)
        }
    };
    Ok(out.write_all(text.as_bytes())?)
}
