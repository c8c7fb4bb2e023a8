//! The lines above and below a table: titles, captions, a size, a start and a goal.

use super::labels;
use super::ragged::{Measured, Ragged};
use super::separator::Separator;
use super::title::is_title;
use crate::formats::format::ReadContext;
use crate::formats::{Doubt, Mode};

/// A size that a line above the board gives. A single number means a square.
#[derive(Clone, Copy)]
pub(super) struct StatedSize {
    pub(super) rows: usize,
    pub(super) cols: usize,
    pub(super) line: usize,
}

impl StatedSize {
    fn of(row: &Measured, separator: Separator) -> Option<Self> {
        let numbers =
            row.line.numbers().filter(|numbers| numbers.len() < 3 && numbers.iter().all(|&number| number > 0))?;
        let (rows, cols) = (numbers[0] as usize, numbers[numbers.len() - 1] as usize);
        let could_be_drawn = separator == Separator::None && numbers.len() == 1;
        (rows.max(cols) > 1 && !could_be_drawn).then_some(Self { rows, cols, line: row.line.number })
    }
}

/// How many of the outer rows, from the first of `rows`, are a few numbers that cannot be cells gone astray.
fn number_lines<'r>(table: &Ragged, rows: impl Iterator<Item = &'r Measured<'r>>, width: usize, mode: Mode) -> usize {
    let lines: Vec<Vec<i64>> = rows.take_while(|row| !row.fits(width)).map_while(|row| row.line.numbers()).collect();
    let usual = table.symbols_of(table.filled().filter(|row| row.fits(width)));
    let is_foreign = |number: &i64| !usual.contains(number.to_string().as_str());
    let is_drawn = |numbers: &Vec<i64>| table.separator == Separator::None && numbers.len() == 1 && usual.contains("1");
    let has_foreign = lines.iter().any(|numbers| !is_drawn(numbers) && numbers.iter().any(is_foreign));
    let has_numbers = usual.iter().any(|symbol| symbol.parse::<i64>().is_ok_and(|number| number > 1));
    // Where blanks are cells, a spreadsheet leaves out those at the ends of rows.
    let has_blank_cells = table.filled().any(|row| row.indent + row.filled < row.width);
    let are_places = !has_blank_cells && lines.len() > 1 && width > 3 && lines.iter().all(|numbers| numbers.len() == 2);
    if are_places || has_foreign && !(has_numbers && mode == Mode::Link) { lines.len() } else { 0 }
}

/// Drops the lines above the board, and gives any size that one of them states.
fn trim_top(table: &mut Ragged, width: usize, reading: &mut ReadContext) -> Option<StatedSize> {
    let (mut first, mut stated) = (0, None);
    while let Some(at) = (first..table.rows.len()).find(|&at| table.rows[at].filled > 0) {
        let (row, rest) = (&table.rows[at], &table.rows[at + 1..]);
        let size = if !row.fits(width) && !rest.is_empty() { StatedSize::of(row, table.separator) } else { None };
        let numbers =
            number_lines(table, table.rows[at..].iter().filter(|row| row.filled > 0), width, reading.options.mode);
        // Of several lines of numbers, the first may be a start as well as a size.
        let size = size.filter(|size| stated.is_none() && (numbers < 2 || size.cols == width));
        if labels::stands_over_index(table, row, rest) || reading.options.header == Some(false) && row.fits(width) {
            break;
        } else if size.is_some() {
            stated = size;
        } else if numbers > 0 || is_title(table, row, rest, width, reading.options) {
            let is_asked_for = reading.options.header == Some(true) && row.fits(width);
            if is_asked_for {
                break;
            }
            reading.doubts.push(Doubt::left_out(row.line.number, &row.line.text));
        } else {
            break;
        }
        first = at + 1;
    }
    table.rows.drain(..first);
    stated
}

fn trim_bottom(table: &mut Ragged, width: usize, reading: &mut ReadContext) {
    while let Some(last) = table.rows.iter().rposition(|row| row.filled > 0) {
        let numbers = number_lines(table, table.filled().rev(), width, reading.options.mode);
        let first = match numbers.checked_sub(1) {
            Some(more) => (0..=last).rev().filter(|&at| table.rows[at].filled > 0).nth(more).unwrap_or(last),
            None if is_title(table, &table.rows[last], &table.rows[..last], width, reading.options) => last,
            None => break,
        };
        let line = table.rows[first].line;
        reading.doubts.push(match numbers {
            0 | 1 => Doubt::left_out(line.number, &line.text),
            count => Doubt::Note(msg!("notice-numbers", count = count, line = line.number)),
        });
        table.rows.truncate(first);
    }
}

pub(super) fn trim(table: &mut Ragged, width: usize, reading: &mut ReadContext) -> Option<StatedSize> {
    let stated = trim_top(table, width, reading);
    trim_bottom(table, width, reading);
    stated
}
