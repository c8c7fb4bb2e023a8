//! Matrices and drawings: a line to a row, perhaps under a title or a size line.

use std::collections::HashSet;

use super::separator::{SAMPLE, Separator, column, is_blank, is_prose};
use super::sheet::{Builder, Dialect, Sheet, commonest, normal, number};
use super::{Mode, Notices, Options, decode, legend};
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

/// The rows and columns that a line such as `10 12` or `10x12` gives. A single number means a square.
fn stated_size(line: &str) -> Option<(usize, usize)> {
    let words = line.split(|c: char| c.is_whitespace() || ",，;x×".contains(c)).filter(|word| !word.is_empty());
    let number = |word: &str| word.trim_matches('"').parse().ok().filter(|_| !word.starts_with('0'));
    match words.take(3).map(number).collect::<Option<Vec<usize>>>()?[..] {
        [side] => Some((side, side)),
        [rows, cols] => Some((rows, cols)),
        _ => None,
    }
}

struct Table<'a> {
    separator: Separator,
    options: &'a Options,
    /// The usual width of a line.
    width: usize,
}

impl Table<'_> {
    /// Whether the outer line `line` is unlike `others` in its symbols.
    fn is_title(&self, line: &Line, others: &[Line]) -> bool {
        let is_row = |other: &&Line| other.fits(self.width);
        let mut rows: Vec<&Line> =
            others.iter().filter(is_row).filter(|row| !is_prose(row.text)).take(SAMPLE).collect();
        if rows.is_empty() {
            rows = others.iter().filter(is_row).take(SAMPLE).collect();
        }
        let usual: HashSet<String> = rows.iter().flat_map(|row| row.symbols(self.separator)).collect();
        let symbols = line.symbols(self.separator);
        let most =
            |test: &dyn Fn(&str) -> bool| 2 * symbols.iter().filter(|symbol| test(symbol)).count() > symbols.len();
        let is_number = |symbol: &str| number(symbol).is_some();
        let is_sign = |symbol: &str| matches!(symbol, "#" | "." | "*");
        let is_capital = |symbol: &str| matches!(symbol.as_bytes(), [b'A'..=b'Z']) && self.options.mode == Mode::Link;
        if usual.is_empty() {
            false
        } else if !line.fits(self.width) {
            let has = |test: &dyn Fn(&str) -> bool| usual.iter().any(|symbol| test(symbol));
            let (numbers, capitals) = (has(&is_number), has(&is_capital));
            !most(&|symbol| {
                usual.contains(symbol)
                    || is_sign(symbol)
                    || numbers && is_number(symbol)
                    || capitals && is_capital(symbol)
            })
        } else if self.options.mode == Mode::Maze {
            let is_foreign = |symbol: &str| !usual.contains(symbol) && !legend::is_maze_symbol(symbol, self.options);
            !symbols.iter().any(|symbol| usual.contains(symbol) && !symbol.contains(char::is_alphabetic))
                && symbols.iter().any(|symbol| is_foreign(symbol) && symbol.contains(char::is_alphabetic))
                && (is_prose(line.text)
                    || most(&|symbol| !usual.contains(symbol) && symbol.contains(char::is_alphabetic)))
        } else {
            usual.iter().all(|symbol| is_number(symbol) || is_sign(symbol))
                && usual.iter().any(|symbol| is_number(symbol))
                && is_prose(line.text)
                && !symbols.iter().any(|symbol| usual.contains(symbol) || is_sign(symbol))
        }
    }

    /// Drops titles from the top and captions from the bottom, and gives what is left with any size line.
    fn trim<'l, 't>(&self, mut lines: &'l [Line<'t>], notices: &mut Notices) -> (&'l [Line<'t>], Option<Line<'t>>) {
        let dropped = |line: &Line| {
            let text: String = line.text.trim().chars().take(40).collect();
            (line.filled > 0).then(|| msg!("notice-title", line = line.number, text = text))
        };
        let mut size_line = None;
        while let [first, rest @ ..] = lines {
            if size_line.is_none() && !rest.is_empty() && self.is_size_line(first, rest, notices) {
                size_line = Some(*first);
            } else if first.filled == 0 || self.is_title(first, rest) {
                notices.extend(dropped(first));
            } else {
                break;
            }
            lines = rest;
        }
        while let [rest @ .., last] = lines
            && (last.filled == 0 || self.is_title(last, rest))
        {
            notices.extend(dropped(last));
            lines = rest;
        }
        (lines, size_line)
    }

    fn is_size_line(&self, line: &Line, rest: &[Line], notices: &mut Notices) -> bool {
        let Some(size) = stated_size(line.text) else { return false };
        let is_true = size == (rest.iter().filter(|row| row.fits(self.width)).count(), self.width);
        if line.text.trim().bytes().all(|byte| byte.is_ascii_digit()) && self.separator == Separator::None {
            return is_true && !line.fits(self.width);
        }
        if !line.fits(self.width) || self.separator == Separator::None {
            return is_true || size.0.max(size.1) > 1 && !line.fits(self.width);
        }
        if is_true && self.options.mode == Mode::Link {
            notices.push(msg!("notice-not-size", line = line.number));
        }
        is_true && self.options.mode == Mode::Maze && !self.options.costs && size != (1, 1)
    }

    fn build(&self, lines: &[Line], notices: &mut Notices, control: &Control) -> Result<Builder> {
        let filled = || lines.iter().filter(|line| line.filled > 0);
        let indent = filled().map(|line| line.indent).min().unwrap_or(0);
        let has_gaps = filled().any(|line| line.filled < line.width - indent);
        let widest = filled().map(|line| line.width).max().unwrap_or(0);
        let is_even = filled().all(|line| line.fits(widest));
        // Editors strip trailing spaces, which matters only where spaces are the floor.
        let is_stripped =
            has_gaps && self.separator == Separator::None && !filled().any(|line| line.text.contains(['.', '0']));
        let width = if is_even || is_stripped { widest } else { commonest(filled().map(|line| line.width)) };
        self.options
            .mode
            .size(filled().count().max(1), if self.options.cols.is_some() { 1 } else { (width - indent).max(1) })?;
        if indent > 0 && has_gaps {
            notices.push(msg!("notice-indent", cells = indent));
        }
        if let Some(short) = filled().find(|line| is_stripped && line.full_width < width) {
            notices.push(msg!("notice-padded", line = short.number));
        }

        let mut builder = Builder::new();
        for (index, line) in
            lines.iter().enumerate().filter(|(_, line)| line.filled > 0 || has_gaps && line.fits(width))
        {
            control.report(index, lines.len())?;
            let end = if is_stripped || line.fits(width) && (has_gaps || is_even) { width } else { line.width };
            let (mut at, mut pushed) = (0, Ok(()));
            self.separator.split(line.text, |cell| {
                if (indent..end).contains(&at)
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

pub(super) fn read(text: &str, options: &Options, notices: &mut Notices, control: &Control) -> Result<Sheet> {
    // A board has no more lines than this, however it is titled, unless it is a flat list.
    const TITLES: usize = 200;
    let mut texts: Vec<&str> = text.lines().filter(|line| !line.trim().is_empty()).collect();
    if options.cols.is_none() && texts.len() > TITLES && options.mode.size(texts.len() - TITLES, 1).is_err() {
        options.mode.size(texts.len(), 1)?;
    }
    if let Some(size_line) = texts.iter().position(|line| !is_prose(line))
        && texts.len() > size_line + 1
        && stated_size(texts[size_line]).is_some_and(|size| size.0 > 1)
        && texts[size_line].contains(|c: char| !c.is_ascii_digit())
    {
        texts.remove(size_line);
    }
    let separator = Separator::of(&texts);
    let numbered = decode::lines(text).filter(|(_, line)| !line.is_empty());
    let lines: Vec<Line> = numbered.map(|(number, line)| Line::new(number, line, separator)).collect();
    let widths = |prose: bool| lines.iter().filter(move |line| line.filled > 0 && (prose || !is_prose(line.text)));
    let plain = widths(false).count();
    let width = commonest(widths(plain == 0 || 3 * plain < widths(true).count()).map(|line| line.width));
    let table = Table { separator, options, width };
    if widths(true).filter(|line| !line.fits(width) && is_prose(line.text)).count() > TITLES {
        return Err(error!("no-board"));
    }

    let (rows, size_line) = table.trim(&lines, notices);
    let builder = table.build(rows, notices, control)?;
    let stated = size_line.and_then(|line| stated_size(line.text));
    let flat_cols = stated.filter(|&(rows, cols)| builder.rows() == 1 && rows.checked_mul(cols) == Some(builder.len()));
    let dialect = if separator == Separator::None { Dialect::Drawing } else { Dialect::Matrix };
    let sheet = builder.finish(dialect, options.mode, options.cols.or(flat_cols.map(|(_, cols)| cols)))?;
    let size = sheet.grid.size();
    match stated.zip(size_line) {
        Some(((cols, rows), line)) if rows != cols && (rows, cols) == (size.rows(), size.cols()) => {
            notices.push(msg!("notice-size-swapped", line = line.number));
        }
        Some(((rows, cols), line)) if (rows, cols) != (size.rows(), size.cols()) => {
            options.mode.size(rows, cols).map_err(|error| error.at_line(line.number))?;
            return Err(error!("size-misfit", stated = format!("{rows} × {cols}"), size = size).at_line(line.number));
        }
        _ => {}
    }
    Ok(sheet)
}
