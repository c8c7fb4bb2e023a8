//! Finds the arrays in source code. An innermost pair of brackets is a row, and rows that follow each other alike
//! are one array.

use super::gap::CodeBetween;
use super::lexer::{CodeToken, Digits, Kind, Lexer, is_name_part};
use super::strings::is_long;
use super::{Likeness, constants};
use crate::Result;
use crate::formats::format::ReadContext;
use crate::formats::sheet::number;
use crate::formats::{Mode, Options};

const DEEPEST: usize = 64;
/// The functions whose arguments are a list.
const LISTS: [&str; 9] = ["c", "list", "asList", "of", "array", "Array", "arrayOf", "intArrayOf", "listOf"];

/// What the cells of some rows are, in sum.
#[derive(Clone, Copy, Default)]
struct Tally {
    cells: usize,
    literals: usize,
    /// Those that could be names of constants.
    names: usize,
    long_strings: usize,
    /// Those that are no step to a neighbour or a knight's move, and those past 1.
    non_steps: usize,
    past_one: usize,
    negatives: usize,
    /// Those unlike the one before.
    changes: usize,
    /// A checksum in which equal cells cancel out, so that it is 0 for tiles in pairs.
    unpaired: u64,
    has_code: bool,
}

impl Tally {
    fn add(&mut self, row: Self) {
        self.cells += row.cells;
        self.literals += row.literals;
        self.names += row.names;
        self.long_strings += row.long_strings;
        self.non_steps += row.non_steps;
        self.past_one += row.past_one;
        self.negatives += row.negatives;
        self.changes += row.changes;
        self.unpaired ^= row.unpaired;
        // A slip in one row of a board is to be reported there, and does not make it code.
        self.has_code &= row.has_code;
    }

    /// Counts a cell that comes `times` over.
    fn count(&mut self, kind: Kind, text: &str, times: usize) {
        let value = match text.as_bytes() {
            &[digit @ b'0'..=b'9'] => Some(f64::from(digit - b'0')),
            _ => number(&constants::spelt(text)),
        };
        let is_literal = kind == Kind::Text || value.is_some() || !text.is_ascii();
        let is_name = !is_literal
            && (text.len() == 1 || text.starts_with(char::is_uppercase) || text.eq_ignore_ascii_case("inf"));
        let mix = |sum: u64, byte: u8| (sum ^ u64::from(byte)).wrapping_mul(0x9E37_79B9_7F4A_7C15).rotate_left(29);
        let times_if = |is_so: bool| times * usize::from(is_so);
        self.cells += times;
        self.unpaired ^= if text == "0" || times.is_multiple_of(2) { 0 } else { text.bytes().fold(1, mix) };
        self.literals += times_if(is_literal);
        self.names += times_if(is_name);
        self.long_strings += times_if(kind == Kind::Text && is_long(text));
        self.non_steps += times_if(value.is_none_or(|value| value.abs() > 2.0));
        self.past_one += times_if(value.is_some_and(|value| value > 1.0));
        self.negatives += times_if(value.is_some_and(|value| value < 0.0));
    }
}

pub(super) struct Array<'a> {
    /// Just inside each row.
    pub(super) rows: Vec<Lexer<'a>>,
    /// Just after the last row.
    pub(super) end: Lexer<'a>,
    /// The subscripts of its declaration.
    pub(super) declared: Vec<&'a str>,
    /// Whether its cells stand under numbers as keys.
    pub(super) is_keyed: bool,
    /// Just after the first row.
    first_end: Lexer<'a>,
    pub(super) widest: usize,
    last_cell: &'a str,
    tally: Tally,
    /// The cells of the first row, and the lines that they are broken into.
    width: usize,
    lines: usize,
    lead: CodeBetween,
    between: Option<CodeBetween>,
}

impl Array<'_> {
    pub(super) fn cells(&self) -> usize {
        self.tally.cells
    }

    pub(super) fn line(&self) -> usize {
        self.rows[0].line()
    }

    /// Whether it is part of a larger array that code fills in.
    pub(super) fn is_partial(&self) -> bool {
        let before = &self.rows[0].before()[..self.rows[0].before().len() - 1];
        self.between
            .as_ref()
            .is_some_and(|between| !self.is_keyed && between.has_neighbours(before, self.first_end.rest(), &self.end))
    }

    /// Whether each row is set in a statement of its own.
    pub(super) fn is_assigned_by_row(&self) -> bool {
        self.between.as_ref().is_some_and(|between| between.has("=") && between.has_words() && self.declared.is_empty())
    }

    /// A table such as `{{0,1},{-1,0}}` stands in most maze programs.
    fn is_table_of_steps(&self, rows: usize) -> bool {
        let (short, long) = (rows.min(self.cells() / rows), rows.max(self.cells() / rows));
        let has_shape = short <= 2 && (3..=9).contains(&long) || (short, long) == (3, 6);
        has_shape && self.tally.non_steps == 0 && self.tally.negatives > 0
    }

    pub(super) fn likeness(&self, is_shaped: bool, options: &Options) -> Likeness {
        let Tally { cells, literals, names, long_strings, past_one, changes, has_code, .. } = self.tally;
        let rows = if self.rows.len() == 1 { self.lines } else { self.rows.len() };
        let is_drawing =
            2 * long_strings > cells && (self.rows.len() == 1 || self.width == 1) && options.cols.is_none();
        if has_code || is_drawing || 2 * (literals + names) <= cells {
            return Likeness::None;
        } else if self.is_table_of_steps(rows) {
            return if options.mode == Mode::Link { Likeness::Faint } else { Likeness::None };
        }
        let could_be_cells =
            if options.mode == Mode::Link { rows == 2 || self.tally.unpaired == 0 } else { rows == 2 && options.costs };
        let is_list_of_places = cells == 2 * rows && past_one > 0 && !could_be_cells;
        let is_rectangle = is_shaped || rows > 1 && cells >= 2 * rows && !is_list_of_places;
        let is_large_enough = if 2 * literals > cells { cells >= 4 } else { cells >= 9 };
        match changes {
            1.. if is_rectangle && is_large_enough => Likeness::Sure,
            _ if cells >= 16 && !is_list_of_places => Likeness::Likely,
            _ => Likeness::Faint,
        }
    }
}

/// A row that has been opened and has no bracket in it so far.
struct OpenRow<'a> {
    start: Lexer<'a>,
    /// The code before it.
    lead: CodeBetween,
    tally: Tally,
    previous: &'a str,
    lines: usize,
    is_keyed: bool,
}

impl<'a> OpenRow<'a> {
    fn add(&mut self, cell: CodeToken<'a>) {
        self.lines += usize::from(cell.is_after_break || self.lines == 0);
        self.tally.count(cell.kind, cell.text, 1);
        self.tally.changes += usize::from(!self.previous.is_empty() && cell.text != self.previous);
        self.previous = cell.text;
    }

    /// For digits that follow a cell on its line.
    fn add_digits(&mut self, digits: Digits<'a>) {
        let (Some(first), Some(last)) = (digits.texts().next(), digits.texts().next_back()) else { return };
        let mut counts = [0; 10];
        digits.values().for_each(|value| counts[usize::from(value)] += 1);
        for (value, times) in counts.into_iter().enumerate() {
            self.tally.count(Kind::Word, &"0123456789"[value..=value], times);
        }
        self.tally.changes += usize::from(!self.previous.is_empty() && first != self.previous);
        self.tally.changes += digits.values().zip(digits.values().skip(1)).filter(|(one, next)| one != next).count();
        self.previous = last;
    }
}

#[derive(Default)]
struct Finder<'a> {
    arrays: Vec<Array<'a>>,
    row: Option<OpenRow<'a>>,
    /// The code since the last row.
    gap: CodeBetween,
    declared: Vec<&'a str>,
}

impl<'a> Finder<'a> {
    fn open(&mut self, bracket: CodeToken<'a>, lexer: &Lexer<'a>) {
        if let Some(outer) = self.row.take() {
            // It was no row, so it is part of the code before this one.
            self.gap = outer.lead;
            self.gap.add(CodeToken { text: "[", ..bracket });
            outer.start.take_while(|token| token.kind != Kind::Open).for_each(|token| self.gap.add(token));
        }
        let before = &lexer.before()[..lexer.before().len() - 1];
        let name = &before[before.trim_end_matches(is_name_part).len()..];
        let is_call = bracket.text == "(" && !name.is_empty() && !LISTS.contains(&name);
        let (tally, lead) = (Tally { has_code: is_call, ..Tally::default() }, std::mem::take(&mut self.gap));
        self.row = Some(OpenRow { start: lexer.clone(), lead, tally, previous: "", lines: 0, is_keyed: false });
    }

    fn close(&mut self, row: OpenRow<'a>, end: Lexer<'a>) {
        let OpenRow { start, lead, tally, lines, is_keyed, previous: last_cell } = row;
        let is_added = lead.is_short() && ["append", "push", "add"].iter().any(|method| lead.has(method));
        let goes_on = |array: &&mut Array| match &array.between {
            _ if array.rows[0].before().chars().next_back() != start.before().chars().next_back() => false,
            _ if !lead.is_empty() && (tally.cells != array.width || tally.has_code || array.tally.has_code) => false,
            Some(between) => *between == lead,
            None => lead.is_empty() || lead.has_words() && lead.repeats(&array.lead) || is_added,
        };
        if let Some(array) = self.arrays.last_mut().filter(goes_on) {
            // The first row may have come with the declaration, and the rest be added to it.
            let is_usual = array.rows.len() > 1 || !is_added || lead.repeats(&array.lead);
            array.tally.add(tally);
            array.tally.changes += usize::from(std::mem::replace(&mut array.last_cell, last_cell) != last_cell);
            array.rows.push(start);
            (array.end, array.between, array.widest) = (end, is_usual.then_some(lead), array.widest.max(tally.cells));
        } else {
            let (declared, width, first_end) = (self.declared.clone(), tally.cells, end.clone());
            self.arrays.push(Array {
                rows: vec![start],
                end,
                declared,
                is_keyed,
                first_end,
                widest: width,
                last_cell,
                tally,
                width,
                lines,
                lead,
                between: None,
            });
        }
    }

    fn take(&mut self, token: CodeToken<'a>, follows_subscript: bool, lexer: &mut Lexer<'a>) {
        match (token.kind, &mut self.row) {
            (Kind::Comment, _) => {}
            (Kind::Open, _) => self.open(token, lexer),
            (Kind::Subscript, row) => {
                self.declared.truncate(if follows_subscript { 4 } else { 0 });
                if !token.text.is_empty() {
                    self.declared.push(token.text);
                }
                row.iter_mut().for_each(|row| row.tally.has_code = true);
            }
            (_, None) => self.gap.add(token),
            (Kind::Close, row) => row.take().into_iter().for_each(|row| self.close(row, lexer.clone())),
            (Kind::Key, Some(row)) if number(token.text).is_some() => row.is_keyed = true,
            (Kind::Key | Kind::Operator, Some(row)) => row.tally.has_code = true,
            (Kind::Word | Kind::Text, Some(row)) => {
                row.add(token);
                row.add_digits(lexer.digits());
            }
        }
    }

    /// Fails if the source ends inside what may be the board.
    fn finish(self) -> Result<Vec<Array<'a>>> {
        let largest = self.arrays.iter().filter(|array| !array.tally.has_code).map(Array::cells).max().unwrap_or(0);
        let after = self.row.as_ref().map_or(&self.gap, |row| &row.lead).clone();
        let cut_array =
            self.arrays.last().filter(|last| after.is_empty() && last.lead.opens() && last.cells() == largest);
        let cut_row = self.row.as_ref().filter(|row| !row.tally.has_code && row.tally.literals > largest.max(1));
        if let Some(line) = cut_array.map(Array::line).or(cut_row.map(|row| row.start.line())) {
            return Err(error!(Malformed, "array-open").at_line(line));
        }
        Ok(self.arrays)
    }
}

pub(super) fn find<'a>(source: &'a str, reading: &ReadContext) -> Result<Vec<Array<'a>>> {
    let (mut lexer, mut finder) = (Lexer::new(source), Finder::default());
    let (mut reported, mut opened, mut previous) = (0, 0, Kind::Comment);
    while let Some(token) = lexer.next() {
        if lexer.before().len() - reported > 1 << 17 {
            reported = lexer.before().len();
            reading.control.report(reported, 2 * source.len())?;
        }
        opened = if token.kind == Kind::Open { opened + 1 } else { 0 };
        if opened > DEEPEST {
            return Err(error!(Malformed, "array-deep").at_line(token.line));
        }
        finder.take(token, previous == Kind::Subscript, &mut lexer);
        previous = token.kind;
        let grown =
            finder.arrays.last().filter(|array| token.kind == Kind::Close && array.rows.len() > 1 && array.width > 3);
        if let Some(array) = grown.filter(|array| !array.tally.has_code && reading.options.cols.is_none()) {
            reading.options.mode.size(array.rows.len(), array.width)?;
        }
    }
    finder.finish()
}
