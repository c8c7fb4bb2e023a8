//! A rectangle of symbols, which is what nearly every format is read into before anything has a meaning.

use std::collections::HashMap;
use std::ops::Range;

use super::Mode;
use crate::Result;
use crate::grid::{Grid, Pos, Size};
use crate::maze::Moves;

/// A distinct cell text, and where it first stands in the file.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Symbol {
    /// Empty for a space or a blank cell.
    pub(crate) text: String,
    /// What it stands for, if it is a program's name for a constant.
    pub(super) value: Option<String>,
    /// Its line and column, in a format that has them.
    pub(super) place: Option<(usize, usize)>,
}

impl Symbol {
    pub(super) fn of(text: impl Into<String>) -> Self {
        Self { text: text.into(), value: None, place: None }
    }

    /// Its value if it has one, and otherwise its text.
    pub(super) fn sign(&self) -> &str {
        self.value.as_ref().unwrap_or(&self.text)
    }
}

/// A symbol's place in its list.
pub(super) type SymbolId = u16;

/// Which family of formats a sheet came from, and so what its symbols usually mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dialect {
    Matrix,
    Drawing,
    MovingAi,
    WallArt,
    /// Wall art whose start is at the bottom left and whose goals are in the centre, unless marked.
    Micromouse,
    /// The tile numbers of a map.
    Tiles,
    /// The tile numbers of a map's layer of walls.
    WallTiles,
}

/// What stands for a wall in wall art.
pub(super) const BAR: &str = "|";

/// What a file says beside its cells.
#[derive(Clone, Debug, Default)]
pub(super) struct Remarks {
    pub(super) start: Option<Pos>,
    pub(super) goals: Vec<Pos>,
    pub(super) moves: Moves,
    /// Whether its comments or its code say that 1 is the floor.
    pub(super) calls_one_floor: bool,
    /// Where its code sets a start or a goal, in an order of row and column that cannot be told.
    pub(super) line_of_ends: Option<usize>,
    /// Whether the places of its symbols are a spreadsheet's rows and columns.
    pub(super) is_spreadsheet: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Sheet {
    /// Each of them is in some cell.
    pub(crate) symbols: Vec<Symbol>,
    pub(super) grid: Grid<SymbolId>,
    pub(super) dialect: Dialect,
    pub(super) remarks: Remarks,
}

impl Sheet {
    /// Keeps only the symbols that the grid uses, in reading order.
    pub(super) fn new(symbols: &[Symbol], mut grid: Grid<SymbolId>, dialect: Dialect) -> Self {
        let (mut used, mut new_ids) = (Vec::new(), vec![UNSEEN; symbols.len()]);
        for cell in grid.cells_mut() {
            let new_id = &mut new_ids[usize::from(*cell)];
            if *new_id == UNSEEN {
                *new_id = used.len() as SymbolId;
                used.push(symbols[usize::from(*cell)].clone());
            }
            *cell = *new_id;
        }
        Self { symbols: used, grid, dialect, remarks: Remarks::default() }
    }

    pub(super) fn transposed(self) -> Self {
        let size = Size::known(self.grid.size().cols(), self.grid.size().rows());
        Self { grid: Grid::from_fn(size, |pos| self.grid[Pos::new(pos.col, pos.row)]), ..self }
    }

    pub(super) fn may_be_flat_list(&self, mode: Mode) -> bool {
        let (rows, cols) = (self.grid.size().rows(), self.grid.size().cols());
        let is_row = rows == 1 && self.dialect == Dialect::Matrix && (mode == Mode::Maze || cols > 7);
        is_row || cols == 1 && rows > 3 && matches!(self.dialect, Dialect::Matrix | Dialect::Drawing)
    }

    pub(super) fn has(&self, sign: &str) -> bool {
        self.symbols.iter().any(|symbol| symbol.sign() == sign)
    }

    /// How many cells hold each symbol.
    pub(super) fn counts(&self) -> Vec<usize> {
        let mut counts = vec![0; self.symbols.len()];
        self.grid.cells().iter().for_each(|&cell| counts[usize::from(cell)] += 1);
        counts
    }
}

/// What makes a spreadsheet run a cell as a formula. Chinese and Japanese versions take the full-width signs too.
pub(super) const FORMULA_SIGNS: [char; 10] = ['=', '+', '-', '@', '＝', '＋', '－', '＠', '\t', '\r'];

/// A number as spreadsheets and programs write it, with a decimal point or comma.
pub(super) fn number(text: &str) -> Option<f64> {
    let digits = text.strip_prefix(['-', '+']).unwrap_or(text);
    if !digits.starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let has_decimal_comma =
        || digits.split_once(',').is_some_and(|(_, decimals)| decimals.starts_with(|c: char| c.is_ascii_digit()));
    text.parse().ok().or_else(|| has_decimal_comma().then(|| text.replacen(',', ".", 1).parse().ok())?)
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

const UNSEEN: SymbolId = SymbolId::MAX;
/// The symbol of a blank cell, in a [`Builder`].
pub(super) const BLANK: SymbolId = 0;

/// Some of a builder's cells, and the line that they came from.
#[derive(Clone, Debug)]
pub(super) struct Row {
    pub(super) line: usize,
    pub(super) cells: Range<usize>,
}

/// Collects cells row by row. The rows need not be equally long.
pub(super) struct Builder {
    symbols: Vec<Symbol>,
    cells: Vec<SymbolId>,
    rows: Vec<Row>,
    /// Gives a cell's text its one spelling.
    spell: fn(&str) -> String,
    by_byte: [SymbolId; 128],
    by_text: HashMap<String, SymbolId>,
}

impl Builder {
    pub(super) fn new() -> Self {
        Self::spelling(normal)
    }

    pub(super) fn spelling(spell: fn(&str) -> String) -> Self {
        let (symbols, by_text) = (vec![Symbol::of("")], HashMap::from([(String::new(), BLANK)]));
        Self { symbols, cells: Vec::new(), rows: Vec::new(), spell, by_byte: [UNSEEN; 128], by_text }
    }

    /// Adds a cell. `place` gives its line and column, and is called only for a new spelling.
    #[inline]
    pub(super) fn push(&mut self, text: &str, place: impl FnOnce() -> (usize, usize)) -> Result<()> {
        let known = match text.as_bytes() {
            &[byte] => self.by_byte[usize::from(byte & 127)],
            [] if self.symbols[0].place.is_none() => UNSEEN,
            _ => self.by_text.get(text).copied().unwrap_or(UNSEEN),
        };
        let symbol = if known == UNSEEN { self.learn(text, place())? } else { known };
        self.cells.push(symbol);
        Ok(())
    }

    #[cold]
    fn learn(&mut self, spelling: &str, place: (usize, usize)) -> Result<SymbolId> {
        if self.symbols.len() >= usize::from(UNSEEN) - 2 {
            return Err(error!(TooLarge, "kinds-limit").at_line(place.0));
        }
        let text = (self.spell)(spelling);
        let id = *self.by_text.entry(text.clone()).or_insert_with(|| {
            self.symbols.push(Symbol::of(text));
            self.symbols.len() as SymbolId - 1
        });
        self.symbols[usize::from(id)].place.get_or_insert(place);
        match spelling.as_bytes() {
            &[byte] => self.by_byte[usize::from(byte & 127)] = id,
            _ => drop(self.by_text.insert(spelling.to_owned(), id)),
        }
        Ok(id)
    }

    /// Ends a row, unless it has no cells.
    pub(super) fn end_row(&mut self, line: usize) {
        let first = self.rows.last().map_or(0, |row| row.cells.end);
        if self.cells.len() > first {
            self.rows.push(Row { line, cells: first..self.cells.len() });
        }
    }

    pub(super) fn rows(&self) -> &[Row] {
        &self.rows
    }

    pub(super) fn cells(&self, row: &Row) -> &[SymbolId] {
        &self.cells[row.cells.clone()]
    }

    pub(super) fn text(&self, symbol: SymbolId) -> &str {
        &self.symbols[usize::from(symbol)].text
    }

    /// Goes on with only these parts of its rows, in order, each filled out with blanks to `least` cells.
    pub(super) fn keep(&mut self, rows: Vec<Row>, least: usize) {
        let needs_room = rows.iter().any(|row| row.cells.len() < least);
        let source = if needs_room { std::mem::take(&mut self.cells) } else { Vec::new() };
        let mut end = 0;
        self.rows.clear();
        for Row { line, cells } in rows {
            let kept = end..end + cells.len().max(least);
            if needs_room {
                self.cells.extend_from_slice(&source[cells]);
                self.cells.resize(kept.end, BLANK);
            } else {
                self.cells.copy_within(cells, kept.start);
            }
            end = kept.end;
            self.rows.push(Row { line, cells: kept });
        }
        self.cells.truncate(end);
        self.place_anew();
    }

    /// A symbol that first stood on a line that is gone is now blamed on its first cell.
    fn place_anew(&mut self) {
        let is_kept = |(line, _): (usize, usize)| self.rows.binary_search_by_key(&line, |row| row.line).is_ok();
        let mut is_lost: Vec<bool> = self.symbols.iter().map(|symbol| !symbol.place.is_some_and(is_kept)).collect();
        for row in &self.rows {
            for (column, &cell) in (1..).zip(&self.cells[row.cells.clone()]) {
                if is_lost[usize::from(cell)] {
                    is_lost[usize::from(cell)] = false;
                    self.symbols[usize::from(cell)].place = Some((row.line, column));
                }
            }
        }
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
        Ok(Sheet::new(&self.symbols, Grid::from_cells(size, self.cells), dialect))
    }

    fn even_rows(&self, mode: Mode) -> Result<Size> {
        let width = commonest(self.rows.iter().map(|row| row.cells.len()));
        let size = mode.size(self.rows.len(), width)?;
        match self.rows.iter().find(|row| row.cells.len() != width) {
            Some(row) => Err(error!(Malformed, "row-width", found = row.cells.len(), wanted = width).at_line(row.line)),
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
