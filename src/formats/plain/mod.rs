//! Boards typed or printed as lines of text.
//!
//! The lines are first cut into boards: by the sizes of a `judge`'s input, or into `blocks` at blank lines. The one
//! that is chosen is art or a `table`, which loses its `margins` and `labels` and is cropped to its `extent`.

mod blocks;
mod box_art;
mod doubled;
mod extent;
mod judge;
mod labels;
mod line;
mod margins;
pub(super) mod printed;
mod ragged;
mod separator;
mod table;
mod title;
mod wall_art;

pub(super) use line::{Line, is_prose};

use super::format::ReadContext;
use super::sheet::Sheet;
use super::{Doubt, Mode};
use crate::Result;

/// Reads lines that hold one board.
pub(super) fn read_one(lines: &[Line], reading: &mut ReadContext) -> Result<Sheet> {
    if let Some(art) = wall_art::read(lines, reading).or_else(|| box_art::read(lines, reading)) {
        return art;
    }
    let may_be_doubled = reading.options.mode == Mode::Maze && reading.options.cols.is_none();
    match may_be_doubled.then(|| doubled::halve(lines)).flatten() {
        Some(halves) => {
            reading.note(msg!("notice-doubled"));
            table::read(&halves, reading)
        }
        None => table::read(lines, reading),
    }
}

/// Reads lines that hold any number of boards.
pub(super) fn read(lines: &[Line], reading: &mut ReadContext) -> Result<Sheet> {
    if reading.options.cols.is_some() && reading.options.board.is_none() {
        return read_one(lines, reading);
    }
    if let Some(mut input) = judge::input(lines, reading) {
        let chosen = reading.choose(input.cases.len(), 0)?;
        reading.doubts.append(&mut input.doubts);
        return input.cases[chosen].read(reading);
    }
    let blocks::Blocks { parts, are_one } = blocks::split(lines);
    if parts.is_empty() {
        reading.choose(1, 0)?;
    } else if are_one && reading.options.board.is_none() {
        reading.doubts.push(Doubt::Joined { line: lines[parts[0].end].number, count: parts.len() });
    } else {
        let chosen = reading.choose(parts.len(), 0)?;
        return read_one(&lines[parts[chosen].clone()], reading);
    }
    read_one(lines, reading)
}

/// The rows of a Moving AI map, a character to a cell.
pub(super) fn characters(lines: &[Line], reading: &ReadContext) -> Result<super::sheet::Builder> {
    separator::Separator::None.split(lines, reading.control)
}
