//! Which blanks are cells of the board, and which are only indents, trailing separators or empty lines.

use std::ops::Range;

use super::ragged::{Measured, Ragged};
use super::separator::Separator;
use crate::formats::format::ReadContext;
use crate::formats::sheet::{BLANK, Builder, Row, commonest};

struct Extent {
    columns: Range<usize>,
    /// Whether blank cells are part of the board.
    has_gaps: bool,
    /// Whether blank rows round its outside are too.
    is_boxed: bool,
    /// Whether a short row is filled out with blanks, where otherwise it is an error.
    is_padded: bool,
}

/// Whether floor or emptiness has a sign of its own, so that blanks are not needed for it.
fn has_open_sign(table: &Ragged) -> bool {
    let symbols = table.symbols_of(table.filled());
    let is_pacman = symbols.contains("%") && symbols.contains("P");
    symbols.contains("0") && symbols.len() > 1 || symbols.contains(".") && !is_pacman
}

/// The indices of the rows from the first that holds anything to the last.
fn inner_rows(table: &Ragged) -> Range<usize> {
    let is_filled = |row: &Measured| row.filled > 0;
    table.rows.iter().position(is_filled).unwrap_or(0)
        ..table.rows.iter().rposition(is_filled).map_or(0, |last| last + 1)
}

/// Whether nearly every row has a symbol in this column, as along a wall.
fn is_edge(table: &Ragged, column: usize) -> bool {
    let rows = &table.rows[inner_rows(table)];
    let is_filled = |row: &&Measured| table.cells.cells(&row.row).get(column).is_some_and(|&cell| cell != BLANK);
    4 * rows.iter().filter(is_filled).count() >= 3 * rows.len()
}

fn measure(table: &Ragged) -> Extent {
    let filled = || table.filled();
    let indent = filled().map(|row| row.indent).min().unwrap_or(0);
    let widest = filled().map(|row| row.width).max().unwrap_or(0);
    let is_solid = |row: &Measured| row.filled == widest - indent;
    let (is_even, has_open_sign) = (filled().all(|row| row.fits(widest)), has_open_sign(table));
    let is_csv = matches!(table.separator, Separator::Mark(_));

    let has_blank_row = table.rows[inner_rows(table)].iter().any(|row| row.filled == 0 && row.fits(widest));
    let has_inner_blank = filled().any(|row| row.filled < row.width - indent);
    let has_gaps = has_inner_blank || !has_open_sign && (has_blank_row || is_even && !filled().all(is_solid));

    // Blanks round the outside count too, unless walls or tiles all along show where the board ends.
    let is_closed = filled().next().is_some_and(is_solid) && filled().next_back().is_some_and(is_solid);
    let is_walled = is_closed && (!is_csv || is_edge(table, indent) && is_edge(table, widest.saturating_sub(1)));
    let full = filled().map(Measured::full_width).min().unwrap_or(0);
    let is_boxed = has_gaps && !is_walled && filled().all(|row| row.full_width() == full);

    // Editors strip trailing spaces, and spreadsheets trailing commas. That matters only where blanks are the floor.
    let widest_rows = filled().filter(|row| row.width == widest).count();
    let is_stripped = has_gaps
        && !has_open_sign
        && table.separator != Separator::Spaces
        && 3 * widest_rows >= filled().count().max(if is_closed { 4 } else { 1 });
    let is_padded = is_even || is_stripped;
    let width = if is_padded { widest } else { commonest(filled().map(|row| row.width)) };
    Extent { columns: if is_boxed { 0..full } else { indent..width }, has_gaps, is_boxed, is_padded }
}

fn report(table: &Ragged, extent: &Extent, reading: &mut ReadContext) {
    let Extent { columns, has_gaps, is_boxed, is_padded } = extent;
    if columns.start > 0 && *has_gaps {
        reading.note(msg!("notice-indent", cells = columns.start));
    }
    if let Some(short) = table.filled().find(|row| *is_padded && row.full_width() < columns.end) {
        reading.note(msg!("notice-padded", line = short.line.number));
    }
    if has_open_sign(table) && !has_gaps {
        return;
    }
    let full = table.filled().map(Measured::full_width).min().unwrap_or(0);
    let inner = inner_rows(table);
    let is_outer_blank = |(at, row): &(usize, &Measured)| !inner.contains(at) && row.fits(columns.end);
    if full > columns.end || columns.start > 0 && !has_gaps && table.separator != Separator::None {
        reading.note(msg!("notice-blank-columns", cols = full));
    }
    if let Some((_, row)) = table.rows.iter().enumerate().find(is_outer_blank)
        && !is_boxed
    {
        reading.note(msg!("notice-blank-row", line = row.line.number));
    }
}

/// The board's cells alone. Rows of the wrong width stay so, to be reported.
pub(super) fn crop(table: Ragged, reading: &mut ReadContext) -> Builder {
    let extent = match reading.options.cols {
        Some(cols) if table.filled().all(|row| row.fits(cols)) => {
            Extent { columns: 0..cols, is_padded: true, ..measure(&table) }
        }
        _ => {
            let extent = measure(&table);
            report(&table, &extent, reading);
            extent
        }
    };
    let (Extent { columns, has_gaps, is_boxed, is_padded }, inner) = (extent, inner_rows(&table));
    let is_blank_row =
        |at: usize, row: &Measured| has_gaps && row.fits(columns.end) && (is_boxed || inner.contains(&at));
    let mut rows: Vec<Row> = Vec::new();
    for (at, row) in table.rows.iter().enumerate() {
        if row.filled > 0 || is_blank_row(at, row) {
            let end = if is_padded || has_gaps && row.fits(columns.end) { columns.end } else { row.width };
            rows.push(row.part(columns.start..end));
        }
    }
    let mut cells = table.cells;
    cells.keep(rows, if is_padded { columns.len() } else { 0 });
    cells
}
