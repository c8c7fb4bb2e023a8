//! Matrices and drawings: a line to a row, perhaps under a title or a size line.

use std::ops::Range;

use super::separator::{SAMPLE, Separator, column, is_blank, is_prose};
use super::sheet::{Builder, Dialect, Sheet, commonest, normal};
use super::title::{self, StatedSize, Suspect};
use super::{Mode, Notices, Options, decode};
use crate::Result;
use crate::control::Control;

/// A line, measured in cells.
#[derive(Clone, Copy)]
struct Line<'a> {
    number: usize,
    text: &'a str,
    /// Blank cells before the first other one.
    indent: usize,
    /// Up to the last cell that is not blank.
    width: usize,
    /// With trailing blanks.
    full_width: usize,
    filled: usize,
}

impl<'a> Line<'a> {
    fn new(number: usize, text: &'a str, separator: Separator) -> Self {
        let mut line = Self { number, text, indent: 0, width: 0, full_width: 0, filled: 0 };
        separator.split(text, |cell| {
            line.full_width += 1;
            if !is_blank(cell) {
                (line.width, line.filled) = (line.full_width, line.filled + 1);
            } else if line.filled == 0 {
                line.indent += 1;
            }
        });
        line
    }

    fn fits(&self, width: usize) -> bool {
        (self.width..=self.full_width).contains(&width)
    }

    fn symbols(&self, separator: Separator) -> Vec<String> {
        let mut symbols = Vec::new();
        separator
            .split(self.text, |cell| symbols.extend((symbols.len() < SAMPLE && !is_blank(cell)).then(|| normal(cell))));
        symbols
    }
}

/// The numbers of the lines from the first that holds anything to the last.
fn inner_lines(lines: &[Line]) -> Range<usize> {
    let numbers = || lines.iter().filter(|line| line.filled > 0).map(|line| line.number);
    numbers().next().unwrap_or(0)..numbers().next_back().unwrap_or(0)
}

struct Table<'a> {
    separator: Separator,
    options: &'a Options,
    /// The usual width of a line.
    width: usize,
}

impl Table<'_> {
    fn is_title(&self, line: &Line, others: &[Line]) -> bool {
        let is_row = |other: &&Line| other.fits(self.width) && other.filled > 0;
        let mut rows: Vec<&Line> =
            others.iter().filter(is_row).filter(|row| !is_prose(row.text)).take(SAMPLE).collect();
        if rows.is_empty() || self.options.mode == Mode::Link {
            rows = others.iter().filter(is_row).take(SAMPLE).collect();
        }
        let suspect = Suspect {
            text: line.text,
            symbols: line.symbols(self.separator),
            has_board_width: line.fits(self.width),
            usual: rows.iter().flat_map(|row| row.symbols(self.separator)).collect(),
            usual_rows: rows.len(),
        };
        suspect.is_title(self.options)
    }

    /// Drops titles from the top and captions from the bottom, and gives what is left with any size line.
    fn trim<'l, 't>(&self, lines: &'l [Line<'t>], notices: &mut Notices) -> (&'l [Line<'t>], Option<Line<'t>>) {
        let dropped = |line: &Line| title::dropped(line.number, line.text);
        let (mut lines, mut size_line) = (lines, None);
        while let Some(first) = lines.iter().position(|line| line.filled > 0) {
            let (line, rest) = (&lines[first], &lines[first + 1..]);
            if size_line.is_none() && !rest.is_empty() && self.is_size_line(line, rest, notices) {
                size_line = Some(*line);
            } else if self.is_title(line, rest) {
                notices.push(dropped(line));
            } else {
                break;
            }
            lines = rest;
        }
        while let Some(last) = lines.iter().rposition(|line| line.filled > 0)
            && self.is_title(&lines[last], &lines[..last])
        {
            notices.push(dropped(&lines[last]));
            lines = &lines[..last];
        }
        (lines, size_line)
    }

    fn is_size_line(&self, line: &Line, rest: &[Line], notices: &mut Notices) -> bool {
        let Some(StatedSize { rows, cols, numbers }) = StatedSize::of(line.text) else { return false };
        let found = (rest.iter().filter(|row| row.fits(self.width) && row.filled > 0).count(), self.width);
        let is_true = found == (rows, cols) || found == (cols, rows);
        let is_in_drawing = self.separator == Separator::None;
        if is_in_drawing && numbers > 1 && is_true {
            true
        } else if !line.fits(self.width) {
            is_true || numbers < 3 && rows.max(cols) > 1 && !(is_in_drawing && numbers == 1)
        } else if found != (rows, cols) || numbers > 2 || is_in_drawing || rows.max(cols) == 1 {
            false
        } else if self.options.mode == Mode::Link || self.options.costs {
            notices.push(msg!("notice-not-size", line = line.number));
            false
        } else {
            true
        }
    }

    /// Which cells of the lines are the board's.
    fn extent(&self, lines: &[Line]) -> Extent {
        let filled = || lines.iter().filter(|line| line.filled > 0);
        let indent = filled().map(|line| line.indent).min().unwrap_or(0);
        let widest = filled().map(|line| line.width).max().unwrap_or(0);
        let is_solid = |line: &Line| line.filled == widest - indent;
        let is_even = filled().all(|line| line.fits(widest));
        let inner = inner_lines(lines);
        let has_blank_row =
            lines.iter().any(|line| line.filled == 0 && line.fits(widest) && inner.contains(&line.number));
        let has_open_sign =
            || filled().any(|line| line.symbols(self.separator).iter().any(|sign| sign == "0" || sign == "."));
        let is_gapped = filled().any(|line| line.filled < line.width - indent);
        let has_gaps = is_gapped || (is_even && !filled().all(is_solid) || has_blank_row) && !has_open_sign();
        // Blanks round the outside count too, unless whole rows of walls or tiles show where the board ends.
        let is_closed = filled().next().is_some_and(is_solid) && filled().next_back().is_some_and(is_solid);
        let full = filled().map(|line| line.full_width).min().unwrap_or(0);
        let is_boxed = has_gaps && !is_closed && filled().all(|line| line.full_width == full);
        // Editors strip trailing spaces, which matters only where spaces are the floor.
        let is_stripped = has_gaps
            && matches!(self.separator, Separator::None | Separator::Alternate)
            && filled().filter(|line| line.width == widest).count() * 3
                >= filled().count().max(if is_closed { 4 } else { 1 })
            && !has_open_sign();
        let width = if is_even || is_stripped { widest } else { commonest(filled().map(|line| line.width)) };
        Extent {
            columns: if is_boxed { 0..full } else { indent..width },
            has_gaps,
            is_boxed,
            is_padded: is_even || is_stripped,
        }
    }

    fn build(&self, lines: &[Line], notices: &mut Notices, control: &Control) -> Result<Builder> {
        let Extent { columns, has_gaps, is_boxed, is_padded } = self.extent(lines);
        let filled = || lines.iter().filter(|line| line.filled > 0);
        self.options
            .mode
            .size(filled().count().max(1), if self.options.cols.is_some() { 1 } else { columns.len().max(1) })?;
        if columns.start > 0 && has_gaps {
            notices.push(msg!("notice-indent", cells = columns.start));
        }
        if let Some(short) = filled().find(|line| is_padded && line.full_width < columns.end) {
            notices.push(msg!("notice-padded", line = short.number));
        }

        let inner = inner_lines(lines);
        let is_row = |line: &Line| {
            line.filled > 0 || has_gaps && line.fits(columns.end) && (is_boxed || inner.contains(&line.number))
        };
        let mut builder = Builder::new();
        for (index, line) in lines.iter().enumerate().filter(|(_, line)| is_row(line)) {
            control.report(index, lines.len())?;
            let end = if is_padded || has_gaps && line.fits(columns.end) { columns.end } else { line.width };
            let (mut at, mut pushed) = (0, Ok(()));
            self.separator.split(line.text, |cell| {
                if (columns.start..end).contains(&at)
                    && let Err(error) = builder.push(cell, || (line.number, column(line.text, cell)))
                {
                    pushed = Err(error);
                }
                at += 1;
            });
            pushed?;
            (at..end).try_for_each(|at| builder.push("", || (line.number, at + 1)))?;
            builder.end_row(line.number);
        }
        Ok(builder)
    }
}

struct Extent {
    columns: Range<usize>,
    /// Whether blank cells are part of the board.
    has_gaps: bool,
    /// Whether those round its outside are too.
    is_boxed: bool,
    /// Whether every line is taken to the full width.
    is_padded: bool,
}

pub(super) fn read(text: &str, options: &Options, notices: &mut Notices, control: &Control) -> Result<Sheet> {
    // A board has no more lines than this, however it is titled, unless it is a flat list.
    const TITLES: usize = 200;
    let mut texts: Vec<&str> = text.lines().filter(|line| !line.trim().is_empty()).collect();
    if options.cols.is_none() && texts.len() > TITLES && options.mode.size(texts.len() - TITLES, 1).is_err() {
        options.mode.size(texts.len(), 1)?;
    }
    if let Some(size_line) = texts.iter().position(|line| !is_prose(line))
        && texts.len() > size_line + 1
        && StatedSize::of(texts[size_line]).is_some_and(|size| size.rows > 1)
        && texts[size_line].contains(|c: char| !c.is_ascii_digit())
    {
        texts.remove(size_line);
    }
    let separator = Separator::of(&texts);
    let numbered = decode::lines(text).filter(|(_, line)| !line.is_empty());
    let lines: Vec<Line> = numbered.map(|(number, line)| Line::new(number, line, separator)).collect();
    let widths = |prose: bool| lines.iter().filter(move |line| line.filled > 0 && (prose || !is_prose(line.text)));
    let plain = widths(false).count();
    let voters = || widths(plain == 0 || 3 * plain < widths(true).count());
    // Rows that end in blank cells agree on their full width rather than on where their last symbol stands.
    let candidates = [commonest(voters().map(|line| line.full_width)), commonest(voters().map(|line| line.width))];
    let width =
        candidates.into_iter().max_by_key(|&width| widths(true).filter(|line| line.fits(width)).count()).unwrap_or(0);
    let table = Table { separator, options, width };
    if widths(true).filter(|line| !line.fits(width) && is_prose(line.text)).count() > TITLES {
        return Err(error!(NoBoard, "no-board"));
    }

    let (rows, size_line) = table.trim(&lines, notices);
    let builder = table.build(rows, notices, control)?;
    let stated = size_line.and_then(|line| StatedSize::of(line.text)).map(|size| (size.rows, size.cols));
    let flat_cols = stated.filter(|&(rows, cols)| builder.rows() == 1 && rows.checked_mul(cols) == Some(builder.len()));
    let dialect =
        if matches!(separator, Separator::None | Separator::Alternate) { Dialect::Drawing } else { Dialect::Matrix };
    let sheet = builder.finish(dialect, options.mode, options.cols.or(flat_cols.map(|(_, cols)| cols)))?;
    let size = sheet.grid.size();
    match stated.zip(size_line) {
        Some(((cols, rows), line)) if rows != cols && (rows, cols) == (size.rows(), size.cols()) => {
            notices.push(msg!("notice-size-swapped", line = line.number));
        }
        Some(((rows, cols), line)) if (rows, cols) != (size.rows(), size.cols()) => {
            options.mode.size(rows, cols).map_err(|error| error.at_line(line.number))?;
            return Err(
                error!(Malformed, "size-misfit", stated = format!("{rows} × {cols}"), size = size).at_line(line.number)
            );
        }
        _ => {}
    }
    Ok(sheet)
}
