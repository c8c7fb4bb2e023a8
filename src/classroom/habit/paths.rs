//! Where in its output a program prints a path, and how.

use std::collections::{BTreeMap, BTreeSet};

use crate::classroom::answer::{self, Claim, DrawnPath, OutputLine, PathSign, Printout, Syntax};
use crate::classroom::marking::{AnswerKey, Convention, Judgement, Verdict};

/// Only the last so many wordings of an output are tried as headings, and none in an output of more bytes.
const MOST_HEADINGS: usize = 8;
const MOST_BYTES_IN_PARTS: usize = 1 << 18;

/// A shorter path may be a stray word or two.
const FEWEST_CELLS: usize = 5;

/// Some of an output's lines, told by their wordings.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Part {
    Untraced,
    Whole,
    /// The last such line, and all after it.
    From(String),
    /// The last such line, and the run of like lines after it.
    Section(String),
    Only(String),
}

impl Part {
    fn all_in(lines: &[OutputLine]) -> Vec<Self> {
        let is_small = lines.iter().map(|line| line.text.len()).sum::<usize>() <= MOST_BYTES_IN_PARTS;
        let mut parts = vec![Self::Untraced];
        if lines.iter().any(OutputLine::is_trace) {
            parts.push(Self::Whole);
        }
        if is_small {
            let mut seen = BTreeSet::new();
            let wordings = lines.iter().rev().map(|line| &line.wording).filter(|&own| seen.insert(own));
            for wording in wordings.take(MOST_HEADINGS) {
                parts.extend([Self::From, Self::Section, Self::Only].map(|part| part(wording.to_string())));
            }
        }
        parts
    }

    /// The numbers of its lines.
    fn among(&self, lines: &[OutputLine]) -> Vec<usize> {
        let all = 0..lines.len();
        let from = |wording: &String| {
            lines.iter().rposition(|line| line.wording.as_ref() == wording).unwrap_or(all.end)..all.end
        };
        match self {
            Self::Untraced => all.filter(|&at| !lines[at].is_trace()).collect(),
            Self::Whole => all.collect(),
            Self::From(wording) => from(wording).collect(),
            Self::Section(wording) => {
                let first = from(wording).start;
                from(wording).take_while(|&at| at == first || lines[at].wording == lines[first + 1].wording).collect()
            }
            Self::Only(wording) => all.filter(|&at| lines[at].wording.as_ref() == wording).collect(),
        }
    }

    fn claims(&self, lines: &[OutputLine]) -> Vec<(Syntax, Claim)> {
        let mut claims = answer::claims(&self.among(lines).into_iter().map(|at| lines[at].text).collect::<Vec<_>>());
        // A number counts only if no path stands beside it, and never in a trace.
        claims.retain(|(syntax, _)| *syntax != Syntax::Length || *self == Self::Untraced);
        claims
    }
}

/// One way to take outputs. Of those that do equally well, the first in this order is the plainest.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum OutputStyle {
    Listed(Part, Syntax, Convention),
    Drawn(PathSign),
}

fn listed_marks(key: &AnswerKey, part: &Part, lines: &[OutputLine]) -> Vec<(OutputStyle, Judgement)> {
    let mut marks = Vec::new();
    for (syntax, claim) in part.claims(lines) {
        for convention in Convention::all_for(&claim) {
            let mut mark = key.judge(&claim, convention);
            // The reading that is taken is judged again, so the others need not hold all their cells.
            mark.path = mark.path[..mark.path.len().min(FEWEST_CELLS)].to_vec();
            marks.push((OutputStyle::Listed(part.clone(), syntax, convention), mark));
        }
    }
    marks
}

fn all_marks(key: &AnswerKey, out: &Printout) -> Vec<(OutputStyle, Judgement)> {
    let listed = Part::all_in(&out.lines).into_iter().flat_map(|part| listed_marks(key, &part, &out.lines));
    let drawn = out.drawings.iter().map(|(ink, drawing)| (OutputStyle::Drawn(ink.clone()), key.judge_drawing(drawing)));
    listed.chain(drawn).collect()
}

/// Whether some lines state a path, and it is wrong however it is meant.
fn states_wrong_path(key: &AnswerKey, lines: &[&str]) -> bool {
    let is_path = |(syntax, claim): &(Syntax, Claim)| matches!((syntax, claim), (Syntax::Bracketed(_), Claim::Cells(cells)) if cells.len() > 2);
    let paths: Vec<_> = answer::claims(lines).into_iter().filter(is_path).collect();
    let is_sound =
        |(_, claim): &(Syntax, Claim)| Convention::all_for(claim).any(|own| key.judge(claim, own).faults == 0);
    !paths.is_empty() && !paths.iter().any(is_sound)
}

impl OutputStyle {
    pub(super) fn is_of_a_path(&self) -> bool {
        !matches!(self, Self::Listed(_, Syntax::Length, _))
    }

    pub(super) fn is_plain(&self) -> bool {
        let is_plain_syntax = |syntax: &Syntax| !matches!(syntax, Syntax::Bracketed(1..));
        matches!(self, Self::Listed(Part::Untraced, syntax, convention) if *convention == Convention::default() && is_plain_syntax(syntax))
    }

    /// The lines that could take back what this reading finds: those after it or, if it found its path in a trace
    /// or on a board, all that are no trace.
    fn rivals<'a>(&self, lines: &[OutputLine<'a>]) -> Vec<&'a str> {
        let own = if let Self::Listed(part, ..) = self { part.among(lines) } else { Vec::new() };
        let after = own.last().filter(|&&last| !lines[last].is_trace()).map_or(0, |last| last + 1);
        let others = (after..lines.len()).filter(|at| own.binary_search(at).is_err() && !lines[*at].is_trace());
        others.map(|at| lines[at].text).collect()
    }

    /// After a list of all paths, the one that is named as the result is the answer, whatever the others are.
    fn named_result(&self, key: &AnswerKey, out: &Printout) -> Option<Judgement> {
        let Self::Listed(_, syntax, convention) = self else { return None };
        let heading = out.lines.iter().rfind(|line| !line.is_repeated && line.names_result())?;
        let claims = Part::Section(heading.wording.to_string()).claims(&out.lines);
        let mark = key.judge(&claims.into_iter().find(|(own, _)| own == syntax)?.1, *convention);
        (mark.faults == 0).then_some(mark)
    }

    /// There is none if the output holds nothing of this kind.
    pub(super) fn mark(&self, key: &AnswerKey, out: &Printout) -> Option<Judgement> {
        let mark = match self {
            Self::Listed(part, syntax, convention) => {
                key.judge(&part.claims(&out.lines).into_iter().find(|(own, _)| own == syntax)?.1, *convention)
            }
            Self::Drawn(ink) => key.judge_drawing(&out.drawings.iter().find(|(own, _)| own == ink)?.1),
        };
        let mark = if mark.is_right() { self.named_result(key, out).unwrap_or(mark) } else { mark };
        let is_taken_back = mark.is_right() && states_wrong_path(key, &self.rivals(&out.lines));
        Some(if is_taken_back {
            Judgement { path: mark.path, ..Judgement::plain(Verdict::Unsure, msg!("read-two-paths")) }
        } else {
            mark
        })
    }
}

/// How a reading fares over many outputs. More is better.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct StyleScore {
    pub(super) right: usize,
    pub(super) sound: usize,
    /// Marks with so few faults that the path was surely meant as it was read.
    pub(super) near: usize,
    read: usize,
}

/// The reading of a path by which most outputs are right.
pub(super) fn learn(samples: &[(&AnswerKey, Printout)]) -> Option<(OutputStyle, StyleScore)> {
    const FEW_FAULTS: usize = 3;
    let mut tallies: BTreeMap<OutputStyle, StyleScore> = BTreeMap::new();
    for (reading, mark) in samples.iter().flat_map(|(key, out)| all_marks(key, out)) {
        if reading.is_of_a_path() {
            let is_near = mark.faults <= FEW_FAULTS && mark.path.len() >= FEWEST_CELLS;
            let tally = tallies.entry(reading).or_default();
            tally.right += usize::from(mark.is_right());
            tally.sound += usize::from(mark.faults == 0);
            tally.near += usize::from(is_near);
            tally.read += 1;
        }
    }
    // A few lines picked out of an output have few faults too, so they count only if they make whole paths.
    let is_fair = |(reading, tally): &(OutputStyle, StyleScore)| {
        tally.sound > 0 || !matches!(reading, OutputStyle::Listed(part, ..) if *part > Part::Whole)
    };
    tallies.into_iter().filter(is_fair).rev().max_by_key(|&(_, tally)| tally)
}

/// The mark of one output by the reading that is kindest to it, of those that are allowed.
pub(super) fn kindest(key: &AnswerKey, out: &Printout, is_allowed: impl Fn(&OutputStyle) -> bool) -> Option<Judgement> {
    let mut marks = all_marks(key, out);
    let has_answer = marks.iter().any(|(reading, _)| matches!(reading, OutputStyle::Listed(Part::Untraced, ..)));
    marks.retain(|(reading, mark)| match reading {
        OutputStyle::Listed(Part::Untraced, ..) | OutputStyle::Drawn(_) => is_allowed(reading),
        OutputStyle::Listed(Part::Whole, ..) if !has_answer => is_allowed(reading),
        OutputStyle::Listed(..) => mark.faults == 0 && is_allowed(reading),
    });
    let best = |is_drawn: bool| {
        let own = marks.iter().filter(|(reading, _)| matches!(reading, OutputStyle::Drawn(_)) == is_drawn);
        own.min_by_key(|(_, mark)| mark.harshness()).and_then(|(reading, _)| reading.mark(key, out))
    };
    // Beside a listed answer, signs on a board may only show where the search has been. Arrows are a second answer.
    let is_answer = |mark: &Judgement| {
        let has_arrows = out.drawings.iter().any(|(_, drawing)| matches!(drawing, DrawnPath::Arrows(_)));
        has_arrows || mark.at.is_some_and(|at| !key.maze.cell(at).is_floor())
    };
    match (best(false), best(true)) {
        (Some(listed), Some(drawn)) if listed.is_right() && !drawn.is_right() && is_answer(&drawn) => Some(drawn),
        (Some(listed), Some(drawn)) if !listed.is_right() && drawn.is_right() => {
            Some(Judgement { path: drawn.path, ..Judgement::plain(Verdict::Unsure, msg!("read-two-paths")) })
        }
        (listed, drawn) => listed.or(drawn),
    }
}
