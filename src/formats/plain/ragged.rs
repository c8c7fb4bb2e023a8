//! A text cut into rows of cells, while it is not yet known which of them are the board's.

use std::collections::HashSet;

use super::line::Line;
use super::separator::{SAMPLE, Separator};
use crate::Result;
use crate::control::Control;
use crate::formats::sheet::{BLANK, Builder, Row, SymbolId, commonest};

/// A row, with the line that it came from and how far its blanks reach.
#[derive(Clone)]
pub(super) struct Measured<'a> {
    pub(super) line: &'a Line<'a>,
    pub(super) row: Row,
    /// Blank cells before the first other one.
    pub(super) indent: usize,
    /// Up to the last cell that is not blank.
    pub(super) width: usize,
    /// The cells that are not blank.
    pub(super) filled: usize,
}

impl<'a> Measured<'a> {
    fn new(line: &'a Line<'a>, row: Row, cells: &Builder) -> Self {
        let cells = cells.cells(&row);
        let is_filled = |cell: &SymbolId| *cell != BLANK;
        let (indent, last) = (cells.iter().position(is_filled), cells.iter().rposition(is_filled));
        let filled = cells.iter().filter(|cell| is_filled(cell)).count();
        Self { line, row, indent: indent.unwrap_or(0), width: last.map_or(0, |last| last + 1), filled }
    }

    /// With its trailing blanks.
    pub(super) fn full_width(&self) -> usize {
        self.row.cells.len()
    }

    pub(super) fn fits(&self, width: usize) -> bool {
        (self.width..=self.full_width()).contains(&width)
    }

    /// Some of its cells, as far as it has them.
    pub(super) fn part(&self, columns: std::ops::Range<usize>) -> Row {
        let at = |column: usize| self.row.cells.start + column.min(self.full_width());
        Row { line: self.row.line, cells: at(columns.start)..at(columns.end.max(columns.start)) }
    }
}

pub(super) struct Ragged<'a> {
    pub(super) cells: Builder,
    pub(super) rows: Vec<Measured<'a>>,
    pub(super) separator: Separator,
}

impl<'a> Ragged<'a> {
    pub(super) fn split(lines: &'a [Line<'a>], separator: Separator, control: &Control) -> Result<Self> {
        let cells = separator.split(lines, control)?;
        let mut rest = lines.iter().peekable();
        let mut measure = |row: &Row| {
            while rest.next_if(|line| line.number < row.line).is_some() {}
            // The lines of one string in a program all have its line's number.
            let line = rest.find(|line| !line.text.is_empty() && (separator != Separator::Spaces || !line.is_blank()));
            Measured::new(line.unwrap_or(&lines[0]), row.clone(), &cells)
        };
        let rows = cells.rows().iter().map(&mut measure).collect();
        Ok(Self { cells, rows, separator })
    }

    /// The rows that hold anything.
    pub(super) fn filled(&self) -> impl DoubleEndedIterator<Item = &Measured<'a>> + Clone {
        self.rows.iter().filter(|row| row.filled > 0)
    }

    /// The texts of a row's cells, with a blank one as nothing.
    pub(super) fn texts(&self, row: &Measured) -> impl Iterator<Item = &str> + use<'_> {
        self.cells.cells(&row.row).iter().map(|&cell| self.cells.text(cell))
    }

    /// The first texts of a row that are not blank.
    pub(super) fn sample(&self, row: &Measured) -> Vec<&str> {
        self.texts(row).filter(|text| !text.is_empty()).take(SAMPLE).collect()
    }

    /// The texts that a sample of some rows uses.
    pub(super) fn symbols_of<'r>(&self, rows: impl Iterator<Item = &'r Measured<'r>>) -> HashSet<&str> {
        rows.take(SAMPLE).flat_map(|row| self.sample(row)).collect()
    }

    /// The width that most rows fit, leaving titles aside if they are few.
    pub(super) fn usual_width(&self) -> usize {
        let plain = self.filled().filter(|row| !row.line.is_prose()).count();
        let counts_prose = 3 * plain < self.filled().count();
        // A path printed under a board may have more lines than the board.
        let has_wide_rows = self.filled().filter(|row| row.filled > 3 && !row.line.is_prose()).nth(1).is_some();
        let is_place =
            |row: &Measured| row.line.is_path() || has_wide_rows && row.width == 2 && row.line.numbers().is_some();
        let voters = || self.filled().filter(|row| (counts_prose || !row.line.is_prose()) && !is_place(row));
        // Rows that end in blank cells agree on their full width rather than on where their last symbol stands.
        let candidates = [commonest(voters().map(Measured::full_width)), commonest(voters().map(|row| row.width))];
        candidates
            .into_iter()
            .max_by_key(|&width| self.filled().filter(|row| row.fits(width) && !is_place(row)).count())
            .unwrap_or(0)
    }

    pub(super) fn drop_first_column(&mut self) {
        for row in &mut self.rows {
            *row = Measured::new(row.line, row.part(1..usize::MAX), &self.cells);
        }
    }
}
