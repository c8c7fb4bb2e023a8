//! Finds the drawings in source code: in one long string, in a string to a row, or on bare lines.

use unicode_segmentation::UnicodeSegmentation;

use super::Likeness;
use super::gap::CodeBetween;
use super::lexer::{CodeToken, Kind, Lexer};
use crate::formats::plain::{Line, is_prose};
use crate::formats::{Mode, Options};

/// No more of a drawing than this is looked at to tell whether it is one.
const SAMPLE: usize = 200;

/// Whether a string is more than one cell.
pub(super) fn is_long(text: &str) -> bool {
    text.len() > 1 && text.graphemes(true).nth(1).is_some()
}

pub(super) struct Drawing<'a> {
    pub(super) lines: Vec<Line<'a>>,
    /// Whether code fills in some of its rows.
    pub(super) is_partial: bool,
}

impl Drawing<'_> {
    pub(super) fn cells(&self) -> usize {
        let cells = |line: &Line| {
            if line.text.contains(',') { line.text.split(',').count() } else { line.text.trim().chars().count() }
        };
        self.lines.iter().map(cells).sum()
    }

    pub(super) fn likeness(&self, options: &Options) -> Likeness {
        let rows: Vec<&str> =
            self.lines.iter().take(SAMPLE).filter(|line| !line.is_blank()).map(|line| &*line.text).collect();
        let length = |row: &str| row.graphemes(true).count();
        let Some(middle) = rows.get(rows.len() / 2).map(|row| length(row)) else { return Likeness::None };
        let most = |test: &dyn Fn(&str) -> bool| 3 * rows.iter().filter(|row| test(row)).count() >= 2 * rows.len();
        let is_even =
            most(&|row| length(row) == middle) || most(&|row| row.split_whitespace().count() > 2 && !is_prose(row));
        let is_format = |row: &str| row.contains(['{', '}', '\\']) || row.contains("%d") || row.contains("%s");
        let is_drawn = most(&|row| !is_prose(row) && !is_format(row));
        // A banner is one sign over and over, or a frame round words.
        let is_varied = rows.iter().any(|row| row.trim() != rows[0].trim() && !is_prose(row));
        let is_paired = || {
            let mut signs: Vec<&str> = rows
                .iter()
                .flat_map(|row| row.graphemes(true))
                .filter(|sign| sign.contains(char::is_alphabetic))
                .collect();
            signs.sort_unstable();
            signs.chunk_by(PartialEq::eq).all(|alike| alike.len() % 2 == 0)
        };
        let has_inner_words = rows.len() > 2 && rows[1..rows.len() - 1].iter().any(|row| is_prose(row));
        match (is_even, is_drawn) {
            (true, _) if rows.len() > 1 && middle > 1 && is_drawn && is_varied && !has_inner_words => Likeness::Sure,
            (true, _)
                if rows.len() > 1
                    && middle > 1
                    && options.mode == Mode::Link
                    && rows.iter().any(|row| is_prose(row))
                    && is_paired() =>
            {
                Likeness::Sure
            }
            (true, _) | (_, true) => Likeness::Faint,
            _ => Likeness::None,
        }
    }
}

/// The lines of a string, whether they are broken in the source or by `\n`.
fn lines_of(string: CodeToken<'_>) -> impl Iterator<Item = Line<'_>> {
    (string.line..).zip(string.text.lines()).flat_map(|(number, text)| {
        let text = text.trim_end_matches('\r').trim_end_matches('\\');
        let parts = text.strip_suffix("\\n").unwrap_or(text).split("\\n").map(|part| part.trim_end_matches("\\r"));
        parts.map(move |part| {
            if part.contains("\\t") { Line::new(number, part.replace("\\t", "\t")) } else { Line::new(number, part) }
        })
    })
}

/// The rows of `"S#. ..G".split()` or `"S#.|..G".split("|")`.
fn split_rows<'a>(string: CodeToken<'a>, source: &str) -> Option<Vec<Line<'a>>> {
    let after = source.get(string.text.as_ptr() as usize - source.as_ptr() as usize + string.text.len() + 1..)?;
    let argument = after.strip_prefix(".split(")?.split(')').next()?;
    let mark = if argument.is_empty() { " " } else { argument.trim_matches(['"', '\'']).trim_start_matches('\\') };
    let rows: Vec<Line> = string.text.split(mark).map(|row| Line::new(string.line, row)).collect();
    rows.iter().all(|row| is_long(&row.text)).then_some(rows)
}

/// Strings that follow each other alike.
struct StringRun<'a> {
    strings: Vec<CodeToken<'a>>,
    lead: CodeBetween,
    between: Option<CodeBetween>,
    /// Just after the first string, and the last.
    ends: [Lexer<'a>; 2],
}

impl<'a> StringRun<'a> {
    fn goes_on(&self, gap: &CodeBetween, string: CodeToken) -> bool {
        // The first row may come with a declaration, and so be set off by other code than the rest.
        let first = self.strings[0].text;
        let is_like_first = gap.is_short()
            && first.chars().count() == string.text.chars().count()
            && !is_prose(&first.replace("\\n", ""));
        let is_alike =
            self.between.as_ref().map_or_else(|| gap.repeats(&self.lead) || is_like_first, |between| between == gap);
        is_alike && !string.text.contains('\n') && !first.contains('\n')
    }

    fn add(&mut self, string: CodeToken<'a>, gap: CodeBetween, end: Lexer<'a>) {
        self.between = (self.strings.len() > 1 || gap.repeats(&self.lead)).then_some(gap);
        self.strings.push(string);
        self.ends[1] = end;
    }

    fn drawing(self, source: &str) -> Drawing<'a> {
        let before =
            source[..self.strings[0].text.as_ptr() as usize - source.as_ptr() as usize].trim_end_matches(['"', '\'']);
        let is_partial =
            self.between.is_some_and(|between| between.has_neighbours(before, self.ends[0].rest(), &self.ends[1]));
        let lines: Vec<Line> = self.strings.iter().copied().flat_map(lines_of).collect();
        Drawing {
            lines: (lines.len() == 1).then(|| split_rows(self.strings[0], source)).flatten().unwrap_or(lines),
            is_partial,
        }
    }
}

pub(super) fn find(source: &str) -> Vec<Drawing<'_>> {
    let (mut runs, mut gap): (Vec<StringRun>, CodeBetween) = Default::default();
    let has_strings = source.contains('"') || source.contains('\'') || source.contains('`');
    let mut lexer = Lexer::new(if has_strings { source } else { "" });
    while let Some(token) = lexer.next() {
        if token.kind != Kind::Text || !is_long(token.text) || token.text == "\\n" {
            gap.add(token);
            // A gap keeps no digits.
            lexer.digits();
            continue;
        }
        let lead = std::mem::take(&mut gap);
        match runs.last_mut().filter(|run| run.goes_on(&lead, token)) {
            Some(run) => run.add(token, lead, lexer.clone()),
            None => {
                runs.push(StringRun { strings: vec![token], lead, between: None, ends: [lexer.clone(), lexer.clone()] })
            }
        }
    }
    runs.into_iter().map(|run| run.drawing(source)).collect()
}

/// The stretches of lines that hold neither words nor code.
pub(super) fn find_bare(text: &str) -> Vec<Drawing<'_>> {
    let is_row = |line: &Line| {
        !line.is_blank() && !is_prose(&line.text) && !line.text.contains(['[', '{', '(', ')', '}', ']', '=', '"', '/'])
    };
    let is_drawing = |lines: &&[Line]| lines.len() > 2;
    let lines = Line::all_of(text);
    lines
        .split(|line| !is_row(line))
        .filter(is_drawing)
        .map(|lines| Drawing { lines: lines.to_vec(), is_partial: false })
        .collect()
}
