//! What parts one cell of a table from the next.

use unicode_segmentation::UnicodeSegmentation;

use super::sheet::{FORMULA_SIGNS, number};

/// No more lines than this are looked at to tell a table's layout.
pub(super) const SAMPLE: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Separator {
    Marks(&'static [char]),
    Spaces,
    /// Every character is a cell.
    None,
    /// Every other character is a cell, and may be a space.
    Alternate,
}

/// Whether a line has a word in it, as titles do.
pub(super) fn is_prose(line: &str) -> bool {
    let head = || line.chars().take(400);
    head().zip(head().skip(1)).any(|(a, b)| a.is_alphabetic() && b.is_alphabetic() && !b.is_uppercase())
}

fn unquoted(cell: &str) -> &str {
    let inner = |quote: char| cell.strip_prefix(quote)?.strip_suffix(quote);
    let cell = inner('"').or_else(|| inner('\'')).unwrap_or(cell);
    // Spreadsheets mark text that would otherwise be a formula with an apostrophe.
    cell.strip_prefix('\'').filter(|rest| rest.starts_with(FORMULA_SIGNS)).unwrap_or(cell)
}

fn is_one_cell(word: &str) -> bool {
    let word = unquoted(word);
    word.len() == 1 || number(word).is_some() || word.graphemes(true).nth(1).is_none() || is_truth(word)
}

pub(super) fn is_truth(word: &str) -> bool {
    word.eq_ignore_ascii_case("true") || word.eq_ignore_ascii_case("false")
}

/// Whether the lines hold equally many words, as tiles named `cat` or `1万` do, with each name in pairs.
fn has_paired_names(lines: &[&str]) -> bool {
    let count = |line: &&str| Separator::words(line).count();
    if lines.len() > SAMPLE || lines.iter().any(|line| count(line) < 2 || count(line) != count(&lines[0])) {
        return false;
    }
    let mut names: Vec<&str> =
        lines.iter().flat_map(|line| Separator::words(line)).filter(|word| !is_one_cell(word)).collect();
    names.sort_unstable();
    let is_name = |name: &str| name.chars().all(char::is_alphanumeric) && !name.chars().all(|c| c.is_ascii_uppercase());
    !names.is_empty() && names.chunk_by(PartialEq::eq).all(|alike| alike.len() % 2 == 0 && is_name(alike[0]))
}

impl Separator {
    pub(super) fn of(lines: &[&str]) -> Self {
        let sample = || lines.iter().copied().step_by(lines.len().div_ceil(SAMPLE).max(1));
        let mut voters: Vec<&str> = sample().filter(|line| !is_prose(line)).collect();
        if voters.is_empty() {
            voters = sample().collect();
        }
        let most = |test: &dyn Fn(&str) -> bool| 2 * voters.iter().filter(|line| test(line)).count() > voters.len();
        const MARKS: [&[char]; 3] = [&[',', '，', '、'], &[';', '；'], &['\t']];
        let is_marked = |line: &str, marks: &[char]| match marks {
            ['\t'] => line.trim().contains('\t') || line.matches('\t').count() > 1 && !line.trim().contains(' '),
            [';', ..] => {
                line.contains(marks) && !line.trim_end().trim_end_matches(marks).contains(' ')
                    || line.matches(marks).count() > 1
            }
            _ => line.contains(marks),
        };
        if let Some(marks) = MARKS.into_iter().find(|marks| most(&|line| is_marked(line, marks))) {
            return Self::Marks(marks);
        }
        let longest = voters.iter().map(|line| line.trim().len()).max().unwrap_or(0);
        let is_packed = |line: &str| {
            let is_solid = longest > 2 && line.trim().len() == longest && !line.trim().contains(char::is_whitespace);
            let is_rule = line.trim().chars().all(|c| "-=_~".contains(c));
            !is_rule && (is_solid || !Self::words(line).all(is_one_cell))
        };
        let is_spaced = most(&|line| Self::words(line).nth(1).is_some()) && !voters.iter().any(|line| is_packed(line));
        // One mistyped cell among numbers should be reported as that, not turn the matrix into a drawing.
        let is_numeric =
            most(&|line| Self::words(line).nth(2).is_some() && Self::words(line).all(|word| number(word).is_some()))
                && voters.iter().all(|line| Self::words(line).nth(1).is_some() || line.trim().len() < longest);
        let counts = || voters.iter().map(|line| Self::words(line).count());
        let is_ragged_drawing = counts().min() != counts().max()
            && voters.iter().all(|line| line.chars().count() == voters[0].chars().count())
            && most(&|line| Self::words(line).any(|word| number(word).is_none()));
        let is_alternate =
            || counts().max() >= Some(4) && voters.iter().all(|line| line.chars().skip(1).step_by(2).all(|c| c == ' '));
        if is_spaced && !is_ragged_drawing || is_numeric || has_paired_names(lines) {
            Self::Spaces
        } else if is_spaced && is_alternate() {
            Self::Alternate
        } else {
            Self::None
        }
    }

    fn words(line: &str) -> impl Iterator<Item = &str> {
        line.trim_end().trim_end_matches([';', '；']).split_whitespace()
    }

    /// Gives each cell of `line` to `take`, as a part of `line`. A blank cell may be any white space.
    #[inline]
    pub(super) fn split<'a>(self, line: &'a str, mut take: impl FnMut(&'a str)) {
        match self {
            Self::None if line.is_ascii() => (0..line.len()).for_each(|at| take(&line[at..=at])),
            Self::None => line.graphemes(true).for_each(take),
            Self::Alternate => line.graphemes(true).step_by(2).for_each(take),
            Self::Spaces => Self::words(line).map(unquoted).for_each(take),
            Self::Marks(marks) => {
                let (mut start, mut is_quoted) = (0, false);
                for (at, c) in line.char_indices() {
                    is_quoted ^= c == '"';
                    if !is_quoted && marks.contains(&c) {
                        take(tidy(&line[start..at]));
                        start = at + c.len_utf8();
                    }
                }
                take(tidy(line[start..].trim_end().trim_end_matches(';')));
            }
        }
    }
}

#[inline]
fn tidy(cell: &str) -> &str {
    if cell.len() == 1 { cell } else { unquoted(cell.trim()) }
}

#[inline]
pub(super) fn is_blank(cell: &str) -> bool {
    match cell.as_bytes() {
        &[byte] => byte.is_ascii_whitespace(),
        _ => cell.trim().is_empty(),
    }
}

/// The column, from 1, at which `part` stands in `line`.
pub(super) fn column(line: &str, part: &str) -> usize {
    let offset = (part.as_ptr() as usize).saturating_sub(line.as_ptr() as usize);
    line.get(..offset).map_or(0, |before| before.chars().count()) + 1
}
