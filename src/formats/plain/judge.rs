//! A judge's input: boards under their sizes, among counts, queries and a closing `0 0`.

use super::line::Line;
use super::separator::Separator;
use crate::Result;
use crate::formats::format::ReadContext;
use crate::formats::sheet::Sheet;
use crate::formats::{Doubt, Mode, Options};

/// The first size is among this many lines.
const LATEST_START: usize = 20;
/// Between a size and its board there may be a start, a goal and one more line.
const MOST_PARAMETERS: usize = 3;
const SEPARATORS: [Separator; 5] =
    [Separator::Mark(b','), Separator::Mark(b';'), Separator::Mark(b'\t'), Separator::Spaces, Separator::None];

/// One way to take a line of numbers as a size.
#[derive(Clone, Copy)]
struct SizeLine {
    layers: usize,
    rows: usize,
    cols: usize,
    is_swapped: bool,
    /// How many numbers are on the line, and how many lines the size takes.
    form: (usize, usize),
}

/// A board whose lines agree with the size above it.
pub(super) struct SizedBoard<'a> {
    lines: &'a [Line<'a>],
    separator: Separator,
    claim: SizeLine,
    /// The cells on each line, which are all of them for a flat list.
    width: usize,
    size_line: usize,
    /// Whether its blanks are cells, so that its lines may be short or empty.
    is_loose: bool,
}

fn claims(lines: &[Line]) -> Vec<SizeLine> {
    let numbers_on = |at: usize| lines.get(at).and_then(Line::numbers).unwrap_or_default();
    let numbers = numbers_on(0);
    let count = numbers.len();
    let sizes = match (&numbers[..], &numbers_on(1)[..]) {
        (&[rows], &[cols]) => vec![(1, rows, cols, false, 2), (1, cols, rows, true, 2), (1, rows, rows, false, 1)],
        // A board of tiles has even sides, so its size may be given halved.
        (&[side @ 2..=512], _) => vec![(1, 2 * side, 2 * side, false, 1), (1, side, side, false, 1)],
        (&[side], _) => vec![(1, side, side, false, 1)],
        (&[first, second, third, ..], _) => {
            vec![(first, second, third, false, 1), (1, first, second, false, 1), (1, second, first, true, 1)]
        }
        (&[rows, cols], _) => vec![(1, rows, cols, false, 1), (1, cols, rows, true, 1)],
        ([], _) => Vec::new(),
    };
    let claim = |(layers, rows, cols, is_swapped, taken): (i64, i64, i64, bool, usize)| {
        let [layers, rows, cols] = [layers, rows, cols].map(|number| usize::try_from(number).unwrap_or(0));
        (layers > 0 && rows.min(cols) > 0 && rows.max(cols) > 1).then_some(SizeLine {
            layers,
            rows,
            cols,
            is_swapped,
            form: (count, taken),
        })
    };
    sizes.into_iter().filter_map(claim).collect()
}

fn has_width(line: &Line, separator: Separator, cols: usize) -> bool {
    let is_parted_otherwise = separator == Separator::None && line.text.trim_end().contains([' ', '\t', ',', ';']);
    !is_parted_otherwise && separator.width(line) == cols
}

/// How many lines from the first hold `rows` rows of `cols` cells, with any blank lines among them.
fn strict_span(lines: &[Line], separator: Separator, rows: usize, cols: usize) -> Option<usize> {
    let filled = lines.iter().enumerate().filter(|(_, line)| !line.is_blank());
    let (count, (last, _)) =
        filled.take(rows).take_while(|(_, line)| has_width(line, separator, cols)).enumerate().last()?;
    (count + 1 == rows).then_some(last + 1)
}

/// Whether the lines are a drawing in which spaces are cells.
fn is_loose_drawing(lines: &[Line], cols: usize) -> bool {
    let is_row = |line: &Line| {
        Separator::None.width(line) <= cols && !line.text.contains(|c: char| c.is_ascii_digit() || ".,\t".contains(c))
    };
    let is_full = |line: &Line| line.text.chars().count() == cols;
    lines.iter().all(is_row) && lines.iter().any(|line| line.text.contains(' ')) && lines.iter().any(is_full)
}

impl<'a> SizedBoard<'a> {
    /// The board that the lines begin with, if it has the claimed size.
    fn fit(lines: &'a [Line<'a>], claim: SizeLine, size_line: usize) -> Option<Self> {
        let SizeLine { rows, cols, .. } = claim;
        lines.first().filter(|line| !line.is_path())?;
        let case = |span: usize, width, separator, is_loose| Self {
            lines: &lines[..span],
            separator,
            claim,
            width,
            size_line,
            is_loose,
        };
        // A single cell fits any separator.
        let separators = &SEPARATORS[if cols == 1 { 3 } else { 0 }..];
        let strict = |(rows, cols): (usize, usize)| {
            separators
                .iter()
                .find_map(|&separator| Some(case(strict_span(lines, separator, rows, cols)?, cols, separator, false)))
        };
        let loose = || {
            lines
                .get(..rows)
                .filter(|lines| is_loose_drawing(lines, cols))
                .map(|_| case(rows, cols, Separator::None, true))
        };
        let in_one_line = || if claim.form.0 <= 2 { strict((1, rows.checked_mul(cols)?)) } else { None };
        strict((rows, cols)).or_else(loose).or_else(in_one_line)
    }

    /// Whether a line could be one more row of it. Then the size is in doubt.
    fn could_own(&self, line: &Line, options: &Options) -> bool {
        let has_free_numbers = options.mode == Mode::Link || options.costs;
        let is_bits = || {
            self.separator == Separator::None
                || line.numbers().is_none_or(|numbers| numbers.iter().all(|&number| number <= 1))
        };
        let has_digits = || self.lines.iter().any(|own| own.text.contains(|c: char| c.is_ascii_digit()));
        has_width(line, self.separator, self.width)
            && (line.numbers().is_none() || has_digits() && (has_free_numbers || is_bits()))
    }

    pub(super) fn read(&self, reading: &mut ReadContext) -> Result<Sheet> {
        let SizeLine { rows, cols, is_swapped, .. } = self.claim;
        reading.options.mode.size(rows, cols).map_err(|error| error.at_line(self.size_line))?;
        if is_swapped {
            reading.note(msg!("notice-size-swapped", line = self.size_line));
        }
        let spaced_out =
            |line: &Line<'a>| if line.text.is_empty() { Line::new(line.number, " ") } else { line.clone() };
        let lines: Vec<Line> =
            self.lines.iter().filter(|line| self.is_loose || !line.is_blank()).map(spaced_out).collect();
        let mut cells = self.separator.split(&lines, reading.control)?;
        let mut kept = cells.rows().to_vec();
        kept.iter_mut().for_each(|row| row.cells.end = row.cells.end.min(row.cells.start + self.width));
        cells.keep(kept, self.width);
        cells.finish(self.separator.dialect(), reading.options.mode, Some(cols))
    }
}

/// The boards under the size that `lines` begin with, and how many lines they take with it.
fn cases_under<'a>(lines: &'a [Line<'a>], claim: SizeLine, options: &Options) -> Option<(Vec<SizedBoard<'a>>, usize)> {
    let first_row = claim.form.1;
    let parameters =
        lines[first_row..].iter().take(MOST_PARAMETERS).take_while(|line| line.numbers().is_some()).count();
    (first_row..=first_row + parameters).find_map(|start| {
        let (mut cases, mut end) = (Vec::new(), start);
        for _ in 0..claim.layers {
            let case = SizedBoard::fit(&lines[end..], claim, lines[0].number)?;
            end += case.lines.len();
            cases.push(case);
        }
        let next = lines[end..].iter().position(|line| !line.is_blank()).map(|at| end + at);
        let is_closing = |at: usize| {
            lines[at].numbers().is_some_and(|numbers| numbers == vec![0; claim.form.0])
                && lines[at + 1..].iter().all(Line::is_blank)
        };
        let is_next_size = |at: usize| claims(&lines[at..]).iter().any(|next| next.form == claim.form && next.rows > 1);
        let next = next.filter(|&at| !is_closing(at) && !is_next_size(at)).map(|at| &lines[at]);
        let long_size = (claim.form.0 > 2).then_some(&lines[0]);
        let has_stray_row =
            lines[first_row..start].iter().chain(next).chain(long_size).any(|line| cases[0].could_own(line, options));
        (!has_stray_row).then_some((cases, end))
    })
}

pub(super) struct JudgeInput<'a> {
    pub(super) cases: Vec<SizedBoard<'a>>,
    pub(super) doubts: Vec<Doubt>,
}

/// Takes the lines as a judge's input whose first size is at `start`.
fn input_from<'a>(lines: &'a [Line<'a>], start: usize, options: &Options) -> Option<JudgeInput<'a>> {
    let (mut cases, mut asides): (Vec<SizedBoard>, Vec<&Line>) = (Vec::new(), lines[..start].iter().collect());
    let mut at = start;
    while at < lines.len() {
        let is_like_first = |claim: &SizeLine| {
            cases.first().is_none_or(|first| first.claim.form == claim.form && claim.rows.min(claim.cols) > 1)
        };
        let found = claims(&lines[at..])
            .into_iter()
            .filter(is_like_first)
            .find_map(|claim| cases_under(&lines[at..], claim, options));
        match found {
            Some((more, taken)) => {
                let board_lines: usize = more.iter().map(|case| case.lines.len()).sum();
                asides.extend(&lines[at + more[0].claim.form.1..at + taken - board_lines]);
                cases.extend(more);
                at += taken;
            }
            None if cases.is_empty() => return None,
            None => {
                asides.push(&lines[at]);
                at += 1;
            }
        }
    }

    let (numbers, words): (Vec<&Line>, Vec<&Line>) =
        asides.into_iter().filter(|line| !line.is_blank()).partition(|line| line.numbers().is_some());
    let is_stray = |line: &&Line| {
        !(line.is_prose() || line.is_rule()) || cases[0].lines[0].is_prose() && cases[0].could_own(line, options)
    };
    if words.iter().any(is_stray)
        || lines[..start].iter().any(|line| !line.is_prose() && cases[0].could_own(line, options))
    {
        return None;
    }
    let mut doubts: Vec<Doubt> = words.iter().take(3).map(|line| Doubt::left_out(line.number, &line.text)).collect();
    doubts.extend(
        numbers.first().map(|first| Doubt::Note(msg!("notice-numbers", count = numbers.len(), line = first.number))),
    );
    Some(JudgeInput { cases, doubts })
}

/// The boards of a text in which each stands under its size.
pub(super) fn input<'a>(lines: &'a [Line<'a>], reading: &mut ReadContext) -> Option<JudgeInput<'a>> {
    let options = reading.options;
    let could_be_count = |line: &&Line| line.numbers().is_none_or(|numbers| numbers.len() <= 2);
    let latest = lines.iter().take(LATEST_START).take_while(could_be_count).count();
    // A count of cases may pass for a size, but then explains fewer lines than the size after it does.
    let inputs = (0..lines.len().min(latest + 1)).rev().filter_map(|start| input_from(lines, start, options));
    let input = inputs.max_by_key(|input| input.cases.iter().map(|case| case.lines.len()).sum::<usize>())?;
    let first = &input.cases[0];
    // Where the size is as wide as every other line, it may be a row like them.
    let is_table_by = |separator: Separator, width: usize| {
        lines.iter().filter(|line| !line.is_blank()).all(|line| has_width(line, separator, width))
    };
    let is_bits = options.mode == Mode::Maze
        && !options.costs
        && first.lines.iter().all(|line| !line.text.contains(['.', '#', 'S']));
    let has_digits = first.lines.iter().any(|line| line.text.contains(|c: char| c.is_ascii_digit()));
    let is_sized_bits = is_bits && first.claim.form == (2, 1) && first.claim.rows > 1;
    let is_only_stones =
        options.mode == Mode::Link && first.lines.iter().all(|line| line.text.chars().all(|sign| "# ".contains(sign)));
    if has_digits && !is_sized_bits && is_table_by(first.separator, first.width)
        || is_only_stones && is_table_by(Separator::Spaces, Separator::Spaces.width(&first.lines[0]))
    {
        if first.claim.form == (2, 1) && input.cases.len() == 1 && input.doubts.is_empty() {
            reading.note(msg!("notice-not-size", line = first.size_line));
        }
        return None;
    }
    Some(input)
}
