//! How an array's cells fall into rows, by what the code around it says.

use super::arrays::Array;
use super::constants::{Constants, spelt};
use super::lexer::{Kind, is_name_part};
use crate::Result;
use crate::formats::format::ReadContext;
use crate::formats::sheet::{Builder, Dialect, Sheet};

/// How far from an array, in characters, the code that shapes it may stand.
const REACH: usize = 120;
const WIDTH_NAMES: [&str; 6] = ["cols", "col", "columns", "ncol", "width", "w"];
const HEIGHT_NAMES: [&str; 5] = ["rows", "row", "nrow", "height", "h"];

/// The code on either side of an array, without spaces.
struct Surroundings {
    before: String,
    after: String,
}

impl Surroundings {
    fn of(array: &Array) -> Self {
        let is_code = |c: &char| !c.is_whitespace();
        let before: Vec<char> = array.rows[0].before().chars().rev().take(REACH).filter(is_code).collect();
        Self {
            before: before.into_iter().rev().collect(),
            after: array.end.rest().chars().take(REACH).filter(is_code).collect(),
        }
    }

    /// Whether the array is the first thing in a call to `function`.
    fn is_in(&self, function: &str) -> bool {
        let before = self.before.trim_end_matches(['[', '(']);
        let before = before.strip_suffix("(c").or_else(|| before.strip_suffix("(data=c")).unwrap_or(before);
        before.ends_with(function)
    }

    /// Whether the array is the first column of one of R's tables, as in `data.frame(V1 = c(`.
    fn is_column_of_frame(&self) -> bool {
        let is_open = |table: &&str| self.before.rsplit_once(*table).is_some_and(|(_, after)| !after.contains(')'));
        ["data.frame(", "tibble(", "data.table("].iter().any(is_open)
    }

    /// The line of code that flips the array, or sets one of its cells.
    fn line_of_change(&self, array: &Array) -> Option<usize> {
        if ["flipud", "fliplr", "flip", "rot90"].iter().any(|function| self.is_in(function)) {
            return Some(array.line());
        }
        let declaration = self.before.rsplit_once(['=', '<'])?.0.split('[').next()?;
        let changes = |line: &str| {
            let (target, value) = line.split_once('=').or_else(|| line.split_once("<-"))?;
            let subscripts = target.trim().trim_start_matches(is_name_part);
            let name = target
                .trim()
                .strip_suffix(subscripts)
                .filter(|name| !name.is_empty() && declaration.ends_with(name))?;
            let is_cell = subscripts.matches(|c: char| c.is_ascii_digit()).count() > 1
                && subscripts.chars().all(|c| c.is_ascii_digit() || "[](), :".contains(c));
            let is_turn = subscripts.is_empty()
                && value.contains(name)
                && [".T", "flip", "rot90", "transpose", "::-1"].iter().any(|turn| value.contains(turn));
            Some(is_cell || is_turn)
        };
        (array.end.line()..)
            .zip(array.end.rest().lines())
            .find(|(_, line)| changes(line) == Some(true))
            .map(|(number, _)| number)
    }

    fn after_brackets(&self) -> &str {
        self.after.trim_start_matches([']', ')', ','])
    }

    fn arguments(text: &str) -> Vec<&str> {
        text.trim_start_matches(['(', '['])
            .split(')')
            .next()
            .unwrap_or_default()
            .split(',')
            .map(|text| text.trim_end_matches(']'))
            .collect()
    }
}

/// The rows and columns of a flat array, and whether it is filled a column at a time.
#[derive(Clone, Copy)]
pub(super) struct ArrayShape {
    rows: usize,
    cols: usize,
    is_by_column: bool,
}

impl ArrayShape {
    fn fitting(cells: usize, rows: Option<usize>, cols: Option<usize>, is_by_column: bool) -> Option<Self> {
        let (rows, cols) = (rows.or_else(|| cells.checked_div(cols?))?, cols.or_else(|| cells.checked_div(rows?))?);
        (rows.checked_mul(cols) == Some(cells)).then_some(Self { rows, cols, is_by_column })
    }

    /// NumPy's and MATLAB's `reshape`, and R's `matrix`.
    fn reshaped(array: &Array, constants: &Constants) -> Option<Self> {
        let code = Surroundings::of(array);
        let method = code.after.split_once(".reshape(").filter(|(between, _)| !between.contains('['));
        let is_matrix = code.is_in("matrix");
        let arguments = match method {
            _ if is_matrix || code.is_in("reshape") => Surroundings::arguments(code.after_brackets()),
            Some((_, arguments)) => Surroundings::arguments(arguments),
            None => return None,
        };
        let named = |name: &str| arguments.iter().find_map(|argument| argument.strip_prefix(name)?.strip_prefix('='));
        let size = |name: &str, place: usize| constants.size(named(name).or(arguments.get(place).copied())?);
        let is_by_column = if is_matrix {
            !named("byrow").or(arguments.get(2).copied()).is_some_and(|value| value.starts_with('T'))
        } else {
            code.is_in("reshape") && !code.is_in(".reshape")
                || code.after.contains("order='F'")
                || code.after.contains("order=\"F\"")
        };
        Self::fitting(array.cells(), size("nrow", 0), size("ncol", 1), is_by_column)
    }

    pub(super) fn of(array: &Array, constants: &Constants) -> Option<Self> {
        if array.rows.len() > 1 {
            return None;
        }
        let declared = || match array.declared[..] {
            [rows, cols] => Self::fitting(array.cells(), constants.size(rows), constants.size(cols), false),
            [cols] if array.rows[0].before().contains(&format!("[][{cols}]")) => {
                Self::fitting(array.cells(), None, constants.size(cols), false)
            }
            _ => None,
        };
        let named = || {
            Self::fitting(
                array.cells(),
                Some(constants.size_named(&HEIGHT_NAMES)?),
                Some(constants.size_named(&WIDTH_NAMES)?),
                false,
            )
        };
        Self::reshaped(array, constants).or_else(declared).or_else(named)
    }
}

/// A cell's line and column. Counting back is capped, or an array on one line would take quadratic time.
fn place(source: &str, cell: &str, line: usize) -> (usize, usize) {
    let before = &source[..cell.as_ptr() as usize - source.as_ptr() as usize];
    (line, before.chars().rev().take(1 << 16).take_while(|&c| c != '\n').count() + 1)
}

/// The cells in the rows that they are written in, each filled out with zeros to `least` cells.
fn collect(array: &Array, least: usize, reading: &ReadContext) -> Result<(Builder, Dialect)> {
    let (source, is_flat) = (array.end.before(), array.rows.len() == 1);
    let (mut cells, mut dialect) = (Builder::spelling(spelt), Dialect::Matrix);
    for (index, row) in array.rows.iter().enumerate() {
        reading.control.report(array.rows.len() + index, 2 * array.rows.len())?;
        let (mut line, mut goes_on, mut count) = (row.line(), false, 0);
        let mut lexer = row.clone();
        while let Some(token) = lexer.next().filter(|token| token.kind != Kind::Close) {
            if matches!(token.kind, Kind::Key | Kind::Subscript) {
                continue;
            }
            if is_flat && token.is_after_break && !goes_on {
                cells.end_row(line);
            }
            goes_on = token.kind == Kind::Comment
                && source[..token.text.as_ptr() as usize - source.as_ptr() as usize].ends_with("...");
            if token.kind != Kind::Comment {
                (line, dialect) = (token.line, if token.text == " " { Dialect::Drawing } else { dialect });
                cells.push(token.text, || place(source, token.text, line))?;
                count += 1;
                for digit in lexer.digits().texts() {
                    line = lexer.line();
                    cells.push(digit, || place(source, digit, line))?;
                    count += 1;
                }
            }
        }
        (count..least).try_for_each(|_| cells.push("0", || (line, 1)))?;
        cells.end_row(line);
    }
    Ok((cells, dialect))
}

pub(super) fn sheet(array: &Array, constants: &Constants, reading: &mut ReadContext) -> Result<Sheet> {
    let (options, code) = (reading.options, Surroundings::of(array));
    let shape = if options.cols.is_none() { ArrayShape::of(array, constants) } else { None };
    // C fills out a short row of an array whose width is declared.
    let is_declared =
        array.rows.len() > 1 && array.declared.get(1).and_then(|cols| constants.size(cols)) == Some(array.widest);
    let is_padded = is_declared
        && array.cells() < array.rows.len() * array.widest
        && options.mode.size(array.rows.len(), array.widest).is_ok();
    if is_padded {
        reading.note(msg!("notice-zero-padded"));
    }
    let (cells, dialect) = collect(array, if is_padded { array.widest } else { 0 }, reading)?;
    let cols = options.cols.or(shape.map(|shape| if shape.is_by_column { shape.rows } else { shape.cols }));
    let mut sheet = cells.finish(dialect, options.mode, cols)?;
    sheet.remarks.calls_one_floor = constants.size_named(&["wall"]) == Some(0);
    if let Some(line) = code.line_of_change(array) {
        reading.note(msg!("notice-changed-later", line = line));
    }
    if array.is_assigned_by_row() && !code.is_column_of_frame() {
        reading.note(msg!("notice-rows-joined", line = array.line()));
    }
    sheet.symbols.iter_mut().for_each(|symbol| symbol.value = constants.value(&symbol.text).map(str::to_owned));

    // pandas keys a table by its columns unless it is told otherwise.
    let is_keyed_by_column = array.is_keyed && code.before.ends_with(":{");
    if is_keyed_by_column {
        reading.note(msg!("notice-by-columns"));
    }
    let after = code.after_brackets();
    let is_turned = after.starts_with(".T")
        || after.starts_with(".transpose()")
        || code.after.starts_with('\'')
        || code.is_in("t(matrix");
    let is_by_column = is_keyed_by_column
        || code.is_in("cbind")
        || code.is_column_of_frame()
        || shape.is_some_and(|shape| shape.is_by_column);
    Ok(if is_by_column != is_turned { sheet.transposed() } else { sheet })
}
