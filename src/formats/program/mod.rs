//! The boards in a program, or in a scrap of one.
//!
//! Its `arrays` and `strings` are found and each is rated by how like a board it is. If the code has no sure one,
//! its comments are searched in the same way. The one that is chosen gets its `shape` from the code around it.

mod arrays;
mod constants;
mod gap;
mod lexer;
mod shape;
mod strings;

use constants::Constants;
use lexer::{Kind, Lexer};
use shape::ArrayShape;

use super::format::ReadContext;
use super::plain;
use super::sheet::Sheet;
use crate::Result;
use crate::sorting::Arrange;

/// How like a board something is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Likeness {
    None,
    /// It would do if it stood alone, but most programs have such things.
    Faint,
    /// It has no shape or no variety, but is large.
    Likely,
    Sure,
}

enum Form<'a> {
    Array(Box<arrays::Array<'a>>),
    Drawing(strings::Drawing<'a>),
}

struct Candidate<'a> {
    form: Form<'a>,
    likeness: Likeness,
    line: usize,
    cells: usize,
}

/// What in a source is most like a board.
pub(super) struct Boards<'a> {
    /// In the order in which they are written. All are equally like a board.
    candidates: Vec<Candidate<'a>>,
    constants: Constants<'a>,
}

impl<'a> Boards<'a> {
    pub(super) fn find(source: &'a str, reading: &ReadContext) -> Result<Self> {
        let (constants, options) = (Constants::of(source), reading.options);
        let rated = |array: arrays::Array<'a>| {
            let is_shaped = array.cells() > 3
                && (options.cols.is_some_and(|cols| array.cells() > cols)
                    || ArrayShape::of(&array, &constants).is_some());
            let (likeness, line, cells) = (array.likeness(is_shaped, options), array.line(), array.cells());
            Candidate { form: Form::Array(Box::new(array)), likeness, line, cells }
        };
        let mut candidates: Vec<Candidate> = arrays::find(source, reading)?.into_iter().map(rated).collect();
        // The strings in an array of tiles' names are its cells.
        let spans: Vec<(usize, usize)> = candidates.iter().filter_map(Candidate::lines_if_sure).collect();
        let is_free = |drawing: &strings::Drawing| {
            let line = drawing.lines.first().map_or(0, |line| line.number);
            spans.get(spans.partition_point(|&(_, last)| last < line)).is_none_or(|&(first, _)| line < first)
        };
        candidates.extend(
            strings::find(source).into_iter().filter(is_free).map(|drawing| Candidate::drawn(drawing, reading)),
        );
        Ok(Self::best(candidates, constants))
    }

    fn find_bare(text: &'a str, reading: &ReadContext) -> Self {
        let candidates = strings::find_bare(text).into_iter().map(|drawing| Candidate::drawn(drawing, reading));
        Self::best(candidates.collect(), Constants::of(""))
    }

    fn best(mut candidates: Vec<Candidate<'a>>, constants: Constants<'a>) -> Self {
        let best = candidates.iter().map(|candidate| candidate.likeness).max().unwrap_or(Likeness::None);
        candidates.retain(|candidate| candidate.likeness == best && best > Likeness::None);
        candidates.arrange_by_key(|candidate| candidate.line);
        Self { candidates, constants }
    }

    pub(super) fn likeness(&self) -> Likeness {
        self.candidates.first().map_or(Likeness::None, |candidate| candidate.likeness)
    }

    /// Reads the one that was asked for, or else the largest.
    pub(super) fn read(&self, reading: &mut ReadContext) -> Result<Sheet> {
        let largest = (0..self.candidates.len()).rev().max_by_key(|&at| self.candidates[at].cells).unwrap_or(0);
        let chosen = reading.choose(self.candidates.len(), largest)?;
        let Candidate { form, line, .. } = &self.candidates[chosen];
        let is_partial = match form {
            Form::Array(array) => array.is_partial(),
            Form::Drawing(drawing) => drawing.is_partial,
        };
        match form {
            _ if is_partial => Err(error!(Malformed, "array-computed").at_line(*line)),
            Form::Array(array) => shape::sheet(array, &self.constants, reading),
            Form::Drawing(drawing) => plain::read_one(&drawing.lines, reading),
        }
    }
}

impl<'a> Candidate<'a> {
    fn drawn(drawing: strings::Drawing<'a>, reading: &ReadContext) -> Self {
        let (likeness, cells) = (drawing.likeness(reading.options), drawing.cells());
        Self {
            line: drawing.lines.first().map_or(0, |line| line.number),
            form: Form::Drawing(drawing),
            likeness,
            cells,
        }
    }

    fn lines_if_sure(&self) -> Option<(usize, usize)> {
        match &self.form {
            Form::Array(array) if self.likeness == Likeness::Sure => Some((self.line, array.end.line())),
            _ => None,
        }
    }
}

/// The text of a source's comments, each on the lines that it has there.
fn comments(source: &str) -> String {
    let (mut text, mut line) = (String::new(), 1);
    for comment in Lexer::new(source).filter(|token| token.kind == Kind::Comment) {
        let has_stars = comment.text.contains('\n')
            && comment.text.lines().skip(1).all(|line| line.trim().is_empty() || line.starts_with(" *"));
        let own = if has_stars {
            comment.text.trim_start_matches('*').replace("\n *", "\n")
        } else {
            comment.text.to_owned()
        };
        text.extend(std::iter::repeat_n('\n', comment.line.saturating_sub(line)));
        line = comment.line + own.matches('\n').count();
        text.push_str(&own);
    }
    text
}

/// The lines of a source that no comment sign begins, with the others left empty.
fn without_comment_lines(source: &str) -> String {
    let is_comment = |line: &str| ["# ", "% ", "* "].iter().any(|sign| line.trim_start().starts_with(sign));
    source.lines().flat_map(|line| [if is_comment(line) { "" } else { line }, "\n"]).collect()
}

/// Reads a source in which anything less like a board than `least` is only code.
pub(super) fn read(source: &str, code: &Boards, least: Likeness, reading: &mut ReadContext) -> Result<Sheet> {
    if code.likeness() == Likeness::Sure {
        return code.read(reading);
    }
    let (commented, bare) = (comments(source), without_comment_lines(source));
    let in_comments = Boards::find(&commented, reading).ok();
    let others =
        in_comments.into_iter().chain([Boards::find_bare(&bare, reading), Boards::find_bare(&commented, reading)]);
    match others.into_iter().find(|boards| boards.likeness() == Likeness::Sure) {
        Some(boards) => {
            reading.note(msg!("notice-outside-code", line = boards.candidates[0].line));
            boards.read(reading)
        }
        None if code.likeness() >= least => code.read(reading),
        None => Err(error!(NoBoard, "no-board-in-code")),
    }
}
