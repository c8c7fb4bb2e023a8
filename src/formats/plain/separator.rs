//! What parts one cell of a table from the next.

use std::borrow::Cow;
use std::io::{self, Read};

use unicode_segmentation::UnicodeSegmentation;

use super::line::{Line, is_prose};
use crate::Result;
use crate::control::Control;
use crate::formats::sheet::{Builder, Dialect, FORMULA_SIGNS, number};

/// No more lines than this are looked at to tell a table's layout.
pub(super) const SAMPLE: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Separator {
    /// A comma, a semicolon or a tab, with CSV's rules for quotes.
    Mark(u8),
    Spaces,
    /// Every character is a cell.
    None,
    /// Every other character is a cell, and may be a space.
    Alternate,
}

fn unquoted(cell: &str) -> &str {
    let inner = |quote: char| cell.strip_prefix(quote)?.strip_suffix(quote);
    let cell = inner('"').or_else(|| inner('\'')).unwrap_or(cell);
    // Spreadsheets mark text that would otherwise be a formula with an apostrophe.
    cell.strip_prefix('\'').filter(|rest| rest.starts_with(FORMULA_SIGNS)).unwrap_or(cell)
}

/// A MATLAB row may end in a semicolon, whatever parts its cells.
fn without_row_end(line: &str) -> &str {
    line.trim_end().trim_end_matches([';', '；'])
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    without_row_end(line).split_whitespace()
}

fn is_one_cell(word: &str) -> bool {
    let word = unquoted(word);
    let is_value = || ["true", "false", "inf", "-inf", "nan"].iter().any(|name| word.eq_ignore_ascii_case(name));
    word.len() == 1 || number(word).is_some() || word.graphemes(true).nth(1).is_none() || is_value()
}

/// A line with the full-width marks outside its quotes made plain.
fn with_plain_marks(line: &str) -> Cow<'_, str> {
    if line.is_ascii() || !line.contains(['，', '、', '；']) {
        return line.into();
    }
    let plain = |(index, part): (usize, &str)| match index % 2 {
        0 => part.replace(['，', '、'], ",").replace('；', ";"),
        _ => part.to_owned(),
    };
    line.split('"').enumerate().map(plain).collect::<Vec<_>>().join("\"").into()
}

fn is_parted_by(line: &str, mark: u8) -> bool {
    let line = with_plain_marks(line);
    let count = |mark: char| line.matches(mark).count();
    // Beside another mark, a comma between digits is a decimal one.
    let has_parting_comma = || {
        let is_digit_at =
            |index: Option<usize>| index.and_then(|index| line.as_bytes().get(index)).is_some_and(u8::is_ascii_digit);
        let is_decimal = |at: usize| is_digit_at(at.checked_sub(1)) && is_digit_at(Some(at + 1));
        line.match_indices(',').any(|(at, _)| !is_decimal(at))
            || line.split([';', '\t']).any(|cell| cell.matches(',').count() > 1)
    };
    match mark {
        b'\t' => (line.trim().contains('\t') || count('\t') > 1 && !line.trim().contains(' ')) && !has_parting_comma(),
        b';' if count(',') > 0 => without_row_end(&line).contains(';') && !has_parting_comma(),
        b';' => count(';') > 1 || count(';') == 1 && !without_row_end(&line).contains(' '),
        _ => count(',') > 0,
    }
}

/// Whether the lines hold equally many words, as tiles named `cat` or `1万` do, with each name in pairs.
fn has_paired_names(lines: &[&str]) -> bool {
    let count = |line: &&str| words(line).count();
    if lines.len() > SAMPLE || lines.iter().any(|line| count(line) < 2 || count(line) != count(&lines[0])) {
        return false;
    }
    let mut names: Vec<&str> = lines.iter().flat_map(|line| words(line)).filter(|word| !is_one_cell(word)).collect();
    names.sort_unstable();
    let is_name = |name: &str| name.chars().all(char::is_alphanumeric) && !name.chars().all(|c| c.is_ascii_uppercase());
    !names.is_empty() && names.chunk_by(PartialEq::eq).all(|alike| alike.len() % 2 == 0 && is_name(alike[0]))
}

/// Whether a line stands in from the edge and numbers the columns. It has a word fewer than the rows under it.
fn is_printed_header(line: &str) -> bool {
    let counts_from = |first: usize| words(line).zip(first..).all(|(word, count)| word.parse() == Ok(count));
    line.starts_with(' ') && words(line).nth(1).is_some() && (counts_from(0) || counts_from(1))
}

/// The lines that decide how a table is parted: a sample, without its titles.
struct Voters<'a>(Vec<&'a str>);

impl<'a> Voters<'a> {
    fn of(lines: &[&'a str]) -> Self {
        let sample = || lines.iter().copied().step_by(lines.len().div_ceil(SAMPLE).max(1));
        let rows: Vec<&str> = sample().filter(|line| !is_prose(line)).collect();
        Self(if rows.is_empty() { sample().collect() } else { rows })
    }

    fn most(&self, test: impl Fn(&str) -> bool) -> bool {
        2 * self.0.iter().filter(|line| test(line)).count() > self.0.len()
    }

    fn all(&self, test: impl Fn(&str) -> bool) -> bool {
        self.0.iter().all(|line| test(line))
    }

    fn longest(&self) -> usize {
        self.0.iter().map(|line| line.trim().len()).max().unwrap_or(0)
    }

    /// Whether spaces part every cell from the next.
    fn are_spaced(&self) -> bool {
        let longest = self.longest();
        let is_packed = |line: &str| {
            let is_solid = longest > 2 && line.trim().len() == longest && !line.trim().contains(char::is_whitespace);
            let is_rule = line.trim().chars().all(|c| "-=_~".contains(c));
            !is_rule && (is_solid || !words(line).all(is_one_cell))
        };
        self.most(|line| words(line).nth(1).is_some()) && self.all(|line| !is_packed(line))
    }

    /// One mistyped cell among numbers should be reported as that, and not turn the matrix into a drawing.
    fn are_numbers(&self) -> bool {
        let longest = self.longest();
        self.most(|line| words(line).nth(2).is_some() && words(line).all(|word| number(word).is_some()))
            && self.all(|line| words(line).nth(1).is_some() || line.trim().len() < longest)
    }

    /// Whether the lines agree in their lengths and not in their words, so that their spaces must be cells.
    fn are_drawn(&self) -> bool {
        let (first_words, first_length) =
            self.0.first().map_or((0, 0), |line| (words(line).count(), line.chars().count()));
        let has_sign = |line: &str| words(line).any(|word| number(word).is_none());
        let has_run = |line: &&str| line.contains("000") || line.contains("111");
        let mut digits: Vec<u8> =
            self.0.iter().flat_map(|line| line.bytes()).filter(u8::is_ascii_digit).take(4096).collect();
        digits.dedup();
        !self.all(|line| words(line).count() == first_words)
            && self.all(|line| line.chars().count() == first_length)
            && (self.most(has_sign) || digits.len() == 1 && self.0.iter().any(has_run))
    }

    fn alternate(&self) -> bool {
        self.0.iter().any(|line| words(line).nth(3).is_some())
            && self.all(|line| line.chars().skip(1).step_by(2).all(|c| c == ' '))
    }
}

/// Lines as one stream, for the CSV reader.
struct Joined<'a, I> {
    lines: I,
    current: io::Chain<io::Cursor<Cow<'a, [u8]>>, &'static [u8]>,
}

impl<'a, I: Iterator<Item = Cow<'a, str>>> Read for Joined<'a, I> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let count = self.current.read(buffer)?;
            let Some(line) = (count == 0).then(|| self.lines.next()).flatten() else { return Ok(count) };
            let bytes = match line {
                Cow::Borrowed(text) => Cow::Borrowed(text.as_bytes()),
                Cow::Owned(text) => Cow::Owned(text.into_bytes()),
            };
            self.current = io::Cursor::new(bytes).chain(&b"\n"[..]);
        }
    }
}

fn split_csv(lines: &[&Line], mark: u8, cells: &mut Builder, control: &Control) -> Result<()> {
    let texts = lines.iter().map(|line| with_plain_marks(&line.text));
    let stream = Joined { lines: texts, current: io::Cursor::new(Cow::default()).chain(&b""[..]) };
    let mut reader = csv::ReaderBuilder::new().delimiter(mark).has_headers(false).flexible(true).from_reader(stream);
    let mut record = csv::StringRecord::new();
    while reader.read_record(&mut record).map_err(io::Error::from)? {
        let index = record.position().map_or(0, |position| position.line() as usize - 1).min(lines.len() - 1);
        control.report(index, lines.len())?;
        let line = lines[index].number;
        for (place, field) in record.iter().enumerate() {
            let field = if place + 1 == record.len() { without_row_end(field) } else { field };
            let column = || record.iter().take(place).map(|before| before.chars().count() + 1).sum::<usize>() + 1;
            cells.push(if field.len() == 1 { field } else { unquoted(field.trim()) }, || (line, column()))?;
        }
        cells.end_row(line);
    }
    Ok(())
}

/// The column, from 1, at which `part` stands in `line`.
fn column(line: &str, part: &str) -> usize {
    let offset = (part.as_ptr() as usize).saturating_sub(line.as_ptr() as usize);
    line.get(..offset).map_or(0, |before| before.chars().count()) + 1
}

impl Separator {
    pub(super) fn of<'a>(lines: impl IntoIterator<Item = &'a Line<'a>>) -> Self {
        let texts: Vec<&str> = lines.into_iter().filter(|line| !line.is_blank()).map(|line| &*line.text).collect();
        let has_header = texts.len() > 1 && is_printed_header(texts[0]);
        let voters = Voters::of(&texts[usize::from(has_header)..]);
        if let Some(mark) = [b'\t', b';', b','].into_iter().find(|&mark| voters.most(|line| is_parted_by(line, mark))) {
            return Self::Mark(mark);
        }
        let (are_spaced, are_drawn) = (voters.are_spaced(), voters.are_drawn());
        if (are_spaced || voters.are_numbers()) && !are_drawn || has_paired_names(&texts) {
            Self::Spaces
        } else if are_spaced && voters.alternate() {
            Self::Alternate
        } else {
            Self::None
        }
    }

    pub(super) fn dialect(self) -> Dialect {
        if matches!(self, Self::None | Self::Alternate) { Dialect::Drawing } else { Dialect::Matrix }
    }

    /// How many cells a line has, up to its last that is not blank. Quotes are not heeded.
    pub(super) fn width(self, line: &Line) -> usize {
        let text = line.text.trim_end();
        match self {
            Self::Mark(mark) => {
                with_plain_marks(text).trim_end_matches([mark.into(), ';', ' ']).split(char::from(mark)).count()
            }
            Self::Spaces => words(text).count(),
            Self::None if text.is_ascii() => text.len(),
            Self::None => text.graphemes(true).count(),
            Self::Alternate => text.graphemes(true).count().div_ceil(2),
        }
    }

    /// Cuts each line that is not empty into a row of cells.
    pub(super) fn split<'a>(self, lines: impl IntoIterator<Item = &'a Line<'a>>, control: &Control) -> Result<Builder> {
        let lines: Vec<&Line> = lines.into_iter().filter(|line| !line.text.is_empty()).collect();
        let mut cells = Builder::new();
        if let Self::Mark(mark) = self {
            return split_csv(&lines, mark, &mut cells, control).map(|()| cells);
        }
        for (index, Line { number, text }) in lines.iter().enumerate() {
            control.report(index, lines.len())?;
            let mut push = |cell: &str| cells.push(cell, || (*number, column(text, cell)));
            match self {
                Self::None if text.is_ascii() => (0..text.len()).try_for_each(|at| push(&text[at..=at]))?,
                Self::None => text.graphemes(true).try_for_each(push)?,
                Self::Alternate => text.graphemes(true).step_by(2).try_for_each(push)?,
                Self::Spaces | Self::Mark(_) => words(text).map(unquoted).try_for_each(push)?,
            }
            cells.end_row(*number);
        }
        Ok(cells)
    }
}
