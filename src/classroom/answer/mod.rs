//! What a student's text could be saying: cells, directions, a drawing, a number of steps, or yes and no.

mod cells;
mod directions;
mod drawing;
mod length;
mod lines;
mod slots;
mod tokens;
pub(super) mod yes_no;

pub(super) use drawing::{DrawnPath, PathSign};
pub(super) use length::Role;
pub(super) use lines::{OutputLine, ends_with_a_pause, is_negative, tidied};
pub(super) use slots::{Slot, stated};
use tokens::OutputToken;

use crate::grid::{Dir, Pos};
use crate::maze::Maze;

/// Which of the ways of taking a text gave a claim. It is the same for all outputs that are written alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Syntax {
    Bracketed(usize),
    Bare(usize),
    Directions(usize),
    Length,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Claim {
    /// The pairs of numbers as they are written.
    Cells(Vec<Pos>),
    Directions(Vec<Dir>),
    /// It may be stated twice, as steps and as a cost.
    Steps(Vec<f64>),
}

/// An output with its boards set apart from its lines.
pub(super) struct Printout<'a> {
    pub(super) lines: Vec<OutputLine<'a>>,
    /// Each way to see a path in the last board that shows one.
    pub(super) drawings: Vec<(PathSign, DrawnPath)>,
}

impl<'a> Printout<'a> {
    /// The text has been [`tidied`].
    pub(super) fn of(text: &'a str, maze: &Maze) -> Self {
        let mut lines = lines::own(text);
        let drawings = drawing::take(&mut lines, maze);
        Self { lines: OutputLine::all(lines), drawings }
    }
}

/// Whether a text is nothing but cells, letters, arrows, numbers or `No path`.
pub(super) fn is_plain(text: &str) -> bool {
    let is_step = |word: &str| word.chars().all(|sign| "RDLU".contains(sign));
    text.trim() == "No path" || text.split(|sign: char| !sign.is_alphabetic()).all(is_step)
}

fn of_cells(lists: Vec<Vec<Pos>>, syntax: fn(usize) -> Syntax, fewest: usize) -> Vec<(Syntax, Claim)> {
    let long_enough = lists.into_iter().enumerate().filter(|(_, cells)| cells.len() >= fewest);
    long_enough.map(|(way, cells)| (syntax(way), Claim::Cells(cells))).collect()
}

/// Every way to take some lines, the likeliest first.
pub(super) fn claims(lines: &[&str]) -> Vec<(Syntax, Claim)> {
    let (mut loose, mut bracketed, mut line_ends) = (Vec::new(), Vec::new(), vec![0]);
    for line in lines {
        cells::part_bracketed(line, &mut loose, &mut bracketed);
        line_ends.push(loose.len());
    }
    let in_brackets = || of_cells(cells::of_groups(&bracketed), Syntax::Bracketed, 1);
    // Two cells may only name the ends, as in "14 steps from (1,1) to (8,8)".
    if bracketed.len() > 2 {
        return in_brackets();
    }
    let rest: Vec<&[OutputToken]> = line_ends.windows(2).map(|ends| &loose[ends[0]..ends[1]]).collect();
    let numbers = loose.iter().filter(|token| matches!(token, OutputToken::Number(_))).count();
    let has_words = loose.iter().any(|token| matches!(token, OutputToken::Word(_))) || !bracketed.is_empty();
    let (lengths, bare) = (length::read(&rest), cells::bare(&rest));
    // The tokens take many times the room of the text, and directions are read from tokens of their own.
    drop((rest, line_ends));
    drop(loose);
    let mut walks = if has_words { directions::read(lines) } else { Vec::new() };
    // The "s" of a time beside a length is no step south.
    walks.retain(|(_, walk)| lengths.is_none() || walk.len() > 2);
    match (lengths, walks.first()) {
        (Some(lengths), None) => vec![(Syntax::Length, Claim::Steps(lengths))],
        (None, None) if !bracketed.is_empty() => in_brackets(),
        (_, likeliest) => {
            let has_enough_numbers = likeliest.is_none_or(|(_, walk)| numbers >= 2 * walk.len());
            let may_be_cells = bracketed.is_empty() && has_enough_numbers;
            let mut claims = if may_be_cells { of_cells(bare, Syntax::Bare, 2) } else { Vec::new() };
            claims.extend(walks.into_iter().map(|(way, walk)| (Syntax::Directions(way), Claim::Directions(walk))));
            claims
        }
    }
}
