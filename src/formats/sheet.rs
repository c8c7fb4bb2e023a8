//! A rectangle of symbols, which is what every text format but the native one is read into.

use std::collections::HashMap;

use super::Mode;
use crate::Result;
use crate::grid::{Grid, Size};

/// A distinct cell text, and where it first stands in the file.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Symbol {
    /// Empty for a space or a blank cell.
    pub(crate) text: String,
    pub(crate) line: usize,
    pub(crate) column: usize,
}

/// Which family of formats a sheet came from, and so what its symbols usually mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dialect {
    Matrix,
    Drawing,
    MovingAi,
    WallArt,
    /// Wall art whose start is at the bottom left and whose goals are in the centre, unless marked.
    Micromouse,
}

/// What stands for a wall in the last two dialects.
pub(super) const BAR: &str = "|";

#[derive(Clone, Debug)]
pub(crate) struct Sheet {
    pub(crate) symbols: Vec<Symbol>,
    /// Each cell's place in `symbols`.
    pub(crate) grid: Grid<u16>,
    pub(crate) dialect: Dialect,
}

/// What makes a spreadsheet run a cell as a formula. Chinese and Japanese versions take the full-width signs too.
pub(super) const FORMULA_SIGNS: [char; 10] = ['=', '+', '-', '@', '＝', '＋', '－', '＠', '\t', '\r'];

/// A decimal number as spreadsheets and programs write it.
pub(super) fn number(text: &str) -> Option<f64> {
    let digits = text.strip_prefix(['-', '+']).unwrap_or(text);
    digits.starts_with(|c: char| c.is_ascii_digit()).then(|| text.parse().ok()).flatten()
}

/// One spelling for each symbol: `１`, `1.0` and `true` are all `1`.
pub(super) fn normal(text: &str) -> String {
    let narrow = |c: char| match c {
        '\u{FF01}'..='\u{FF5E}' => char::from((c as u32 - 0xFEE0) as u8),
        '−' => '-',
        _ => c,
    };
    let text: String = text.trim().chars().map(narrow).collect();
    match (number(&text), text.to_ascii_lowercase().as_str()) {
        (Some(value), _) if value.fract() == 0.0 && value.abs() < 1e15 => (value as i64).to_string(),
        (_, "true") => "1".to_owned(),
        (_, "false") => "0".to_owned(),
        _ => text,
    }
}

const UNSEEN: u16 = u16::MAX;

/// Collects cells row by row.
pub(super) struct Builder {
    symbols: Vec<Symbol>,
    cells: Vec<u16>,
    /// Each row's width and line.
    rows: Vec<(usize, usize)>,
    row_start: usize,
    by_byte: [u16; 128],
    by_text: HashMap<String, u16>,
}

impl Builder {
    pub(super) fn new() -> Self {
        Self {
            symbols: Vec::new(),
            cells: Vec::new(),
            rows: Vec::new(),
            row_start: 0,
            by_byte: [UNSEEN; 128],
            by_text: HashMap::new(),
        }
    }

    /// Adds a cell. `place` gives its line and column, and is called only for a new spelling.
    #[inline]
    pub(super) fn push(&mut self, text: &str, place: impl FnOnce() -> (usize, usize)) -> Result<()> {
        let known = match text.as_bytes() {
            &[byte] => self.by_byte[usize::from(byte & 127)],
            _ => self.by_text.get(text).copied().unwrap_or(UNSEEN),
        };
        let symbol = if known == UNSEEN { self.learn(text, place())? } else { known };
        self.cells.push(symbol);
        Ok(())
    }

    #[cold]
    fn learn(&mut self, spelling: &str, (line, column): (usize, usize)) -> Result<u16> {
        if self.by_text.len() >= usize::from(UNSEEN) - 2 {
            return Err(error!(TooLarge, "kinds-limit").at_line(line));
        }
        let text = normal(spelling);
        let symbol = *self.by_text.entry(text.clone()).or_insert_with(|| {
            self.symbols.push(Symbol { text, line, column });
            self.symbols.len() as u16 - 1
        });
        match spelling.as_bytes() {
            &[byte] => self.by_byte[usize::from(byte & 127)] = symbol,
            _ => {
                self.by_text.insert(spelling.to_owned(), symbol);
            }
        }
        Ok(symbol)
    }

    /// Ends a row, unless it has no cells.
    pub(super) fn end_row(&mut self, line: usize) {
        if self.cells.len() > self.row_start {
            self.rows.push((self.cells.len() - self.row_start, line));
            self.row_start = self.cells.len();
        }
    }

    pub(super) fn len(&self) -> usize {
        self.cells.len()
    }

    pub(super) fn rows(&self) -> usize {
        self.rows.len()
    }

    /// The sheet, in rows of `cols` if that is given, and otherwise in the rows that were ended.
    pub(super) fn finish(self, dialect: Dialect, mode: Mode, cols: Option<usize>) -> Result<Sheet> {
        let size = match cols {
            _ if self.cells.is_empty() => return Err(error!(NoBoard, "no-board")),
            Some(cols) if cols > 0 && self.cells.len().is_multiple_of(cols) => {
                mode.size(self.cells.len() / cols, cols)?
            }
            Some(cols) => return Err(error!(Malformed, "cols-misfit", cells = self.cells.len(), cols = cols)),
            None => self.even_rows(mode)?,
        };
        Ok(Sheet { symbols: self.symbols, grid: Grid::from_cells(size, self.cells), dialect })
    }

    fn even_rows(&self, mode: Mode) -> Result<Size> {
        let width = commonest(self.rows.iter().map(|&(width, _)| width));
        let size = mode.size(self.rows.len(), width)?;
        match self.rows.iter().find(|&&(found, _)| found != width) {
            Some(&(found, line)) => Err(error!(Malformed, "row-width", found = found, wanted = width).at_line(line)),
            None => Ok(size),
        }
    }
}

/// The most frequent width, and of several the greatest.
pub(super) fn commonest(widths: impl Iterator<Item = usize>) -> usize {
    let mut counts: HashMap<usize, usize> = HashMap::new();
    widths.for_each(|width| *counts.entry(width).or_default() += 1);
    counts.into_iter().max_by_key(|&(width, count)| (count, width)).map_or(0, |(width, _)| width)
}
