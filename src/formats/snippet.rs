//! A board as an array to paste into a program.

use std::io::Write;

use super::Notices;
use super::format::{BoardToWrite, CellBoard, Draft, Format, Writer};
use super::rows::{self, Punctuation, Signs};
use crate::Result;

pub(super) const C: Format = Format {
    is_for_clipboard: true,
    writer: Writer::Whole(|draft, out, lost, _| {
        let size = draft.subject.size();
        let head = format!("int {}[{}][{}] = {{\n", name(draft), size.rows(), size.cols());
        let layout = Punctuation {
            head: &head,
            row_start: "    {",
            between_cells: ", ",
            between_rows: "},\n",
            tail: "},\n};\n",
        };
        write(draft, layout, out, lost)
    }),
    ..Format::named(|| msg!("format-c"))
};

pub(super) const PYTHON: Format = Format {
    is_for_clipboard: true,
    writer: Writer::Whole(|draft, out, lost, _| {
        let head = format!("{} = [\n", name(draft));
        let layout =
            Punctuation { head: &head, row_start: "    [", between_cells: ", ", between_rows: "],\n", tail: "],\n]\n" };
        write(draft, layout, out, lost)
    }),
    ..Format::named(|| msg!("format-python"))
};

pub(super) const JSON_ARRAY: Format = Format {
    is_for_clipboard: true,
    writer: Writer::Whole(|draft, out, lost, _| {
        let layout =
            Punctuation { head: "[\n", row_start: "  [", between_cells: ", ", between_rows: "],\n", tail: "]\n]\n" };
        write(draft, layout, out, lost)
    }),
    ..Format::named(|| msg!("format-json-array"))
};

fn name(draft: &Draft) -> &'static str {
    if matches!(draft.subject, BoardToWrite::Maze(_)) { "maze" } else { "board" }
}

fn write(draft: &Draft, layout: Punctuation, out: &mut dyn Write, lost: &mut Notices) -> Result<()> {
    let text = match draft.subject.cells(lost)? {
        CellBoard::Maze(maze) => {
            rows::note_lost_moves(maze, lost);
            layout.maze(maze, Signs::BITS, lost)
        }
        CellBoard::Board(board) => {
            rows::note_lost_rules(board, lost);
            let has_labels = board.tiles().any(|(_, kind)| board.label(kind).is_some());
            if has_labels {
                lost.push(msg!("lost-labels"));
            }
            layout.named(&rows::numbers(board), |number| number.to_string())
        }
    };
    Ok(out.write_all(text.as_bytes())?)
}
