//! A program's way of printing its answers to mazes.
//!
//! One output can often be read in several ways, of which some make a wrong answer right and others a right one
//! wrong. But a program prints the same way every time. So the way is learnt from all its outputs together: where
//! the path or the number stands, and which line means that there is none. Each output is then judged by that alone.
//! With nothing learnt, an output is judged by the reading that is kindest to it.

mod numbers;
mod paths;

use std::collections::{BTreeMap, BTreeSet};

use numbers::Counting;
use paths::OutputStyle;

use super::answer::{self, OutputLine, Printout};
use super::marking::{AnswerKey, Judgement, Verdict};

/// Nothing is learnt from longer outputs, or from fewer.
const MOST_BYTES: usize = 1 << 16;
const FEWEST_SAMPLES: usize = 5;

#[derive(Clone, Debug, Default)]
pub(super) struct Habit {
    path: Option<OutputStyle>,
    number: Option<Counting>,
    /// Whether what it prints is so far from any path that it may be meant in some way that is not known here.
    is_obscure: bool,
    /// The wordings of the lines that it prints when there is no way.
    denials: BTreeSet<String>,
    /// Those of the lines that it prints with right answers, such as headings. There are none if nothing was learnt.
    usual: Option<BTreeSet<String>>,
}

/// In what share of some outputs each wording stands.
fn shares<'a>(outputs: &[&'a Printout]) -> BTreeMap<&'a str, f32> {
    let mut shares = BTreeMap::new();
    for out in outputs {
        for wording in out.lines.iter().map(|line| line.wording.as_ref()).collect::<BTreeSet<_>>() {
            *shares.entry(wording).or_default() += 1.0 / outputs.len() as f32;
        }
    }
    shares
}

impl Habit {
    pub(super) fn learn(outputs: &[(AnswerKey, &str)], wants_number: bool) -> Self {
        let small = outputs.iter().filter(|(_, text)| text.len() <= MOST_BYTES);
        let tidied: Vec<(&AnswerKey, String)> = small.map(|(key, text)| (key, answer::tidied(text))).collect();
        let samples = tidied.iter().map(|(key, text)| (*key, Printout::of(text, key.maze)));
        let (with_way, without): (Vec<_>, Vec<_>) = samples.partition(|(key, _)| key.route.is_some());
        if with_way.len() < FEWEST_SAMPLES {
            return Self::default();
        }
        let number = wants_number.then(|| numbers::learn(&with_way)).flatten();
        let path = paths::learn(&with_way);
        let is_obscure = number.is_none()
            && path.as_ref().is_some_and(|(_, tally)| tally.sound == 0 && 4 * tally.near < with_way.len());
        // A shortest path on every board outweighs a count that is off.
        let has_right_paths = path.as_ref().is_some_and(|(_, tally)| 10 * tally.right >= 9 * with_way.len());
        let is_obscure = is_obscure || has_right_paths && number.as_ref().is_some_and(|number| !number.is_always_right);
        let mut habit = Self { path: path.map(|(reading, _)| reading), number, is_obscure, ..Self::default() };
        let is_right =
            |(key, out): &&(&AnswerKey, Printout)| habit.learnt_answer(key, out).is_some_and(|mark| mark.is_right());
        let right: Vec<&Printout> = with_way.iter().filter(is_right).map(|(_, out)| out).collect();
        habit.learn_denials(&right, &without.iter().map(|(_, out)| out).collect::<Vec<_>>());
        habit
    }

    /// Its denial is what it prints with no way and hardly ever with a right answer. If nothing is, a denial that it
    /// prints in both cases is one all the same.
    fn learn_denials(&mut self, right: &[&Printout], without_way: &[&Printout]) {
        let (with_right, with_none) = (shares(right), shares(without_way));
        let is_frequent = |line: &&OutputLine| {
            !line.wording.is_empty() && with_none[line.wording.as_ref()] >= 0.5 && !line.is_repeated
        };
        let frequent = || without_way.iter().flat_map(|out| &out.lines).filter(is_frequent);
        let is_telling = |line: &&OutputLine| with_right.get(line.wording.as_ref()).is_none_or(|&share| share <= 0.1);
        let has_bare_denial =
            without_way.iter().any(|out| out.lines.iter().any(|line| line.denies_a_path() && line.text.contains("-1")));
        let sounds_so = |line: &&OutputLine| {
            !line.text.contains("-1") && (line.denies_a_path() || !right.is_empty() && answer::is_negative(line.text))
        };
        self.denials = frequent().filter(is_telling).filter(sounds_so).map(|line| line.wording.to_string()).collect();
        if self.denials.is_empty() && !has_bare_denial {
            self.denials =
                frequent().filter(|line| line.denies_a_path()).map(|line| line.wording.to_string()).collect();
        }
        let usual = with_right.into_iter().filter(|&(_, share)| share > 0.1).map(|(wording, _)| wording.to_owned());
        self.usual = Some(usual.collect());
    }

    fn is_usual(&self, line: &OutputLine) -> bool {
        self.usual.as_ref().is_some_and(|usual| usual.contains(&*line.wording))
    }

    fn is_denial(&self, line: &OutputLine, is_last: bool) -> bool {
        // "(3,4) is no way, going back" may stand many times before a path.
        let is_aside = !is_last
            && (line.is_repeated && !line.wording.is_empty() || self.is_usual(line) && !line.text.contains("-1"));
        self.denials.contains(&*line.wording) || !is_aside && !line.is_trace() && line.denies_a_path()
    }

    fn learnt_answer(&self, key: &AnswerKey, out: &Printout) -> Option<Judgement> {
        match &self.number {
            Some(number) => number.mark(key, out),
            None => self.path.as_ref()?.mark(key, out),
        }
    }

    /// Whether a program says something that it does not say with its right answers, and that may be an answer too.
    fn has_strange_line(&self, out: &Printout) -> bool {
        let Some(usual) = &self.usual else { return false };
        let is_never_read = self.path.is_none() && self.number.is_none();
        let is_strange = |line: &OutputLine| !line.wording.is_empty() && !line.is_trace() && !self.is_usual(line);
        if is_never_read { !out.lines.is_empty() } else { !usual.is_empty() && out.lines.iter().any(is_strange) }
    }

    /// For an output that says that there is no way, in the program's usual words or not.
    fn mark_denial(key: &AnswerKey, answer: Option<Judgement>, is_usual: bool) -> Judgement {
        let arrives = |mark: &Judgement| {
            mark.path.len() > 3 && mark.path.last().is_some_and(|last| key.maze.goals().contains(last))
        };
        let is_way = |mark: &Judgement| mark.is_right() && key.route.is_some() || mark.faults <= 2 && arrives(mark);
        let Some(Judgement { path, .. }) = answer.filter(is_way) else { return key.judge_denial() };
        let verdict = if is_usual && key.route.is_some() { Verdict::MissedPath } else { Verdict::Unsure };
        Judgement { path, ..Judgement::plain(verdict, msg!("read-both")) }
    }

    pub(super) fn mark(&self, key: &AnswerKey, text: &str) -> Judgement {
        let text = answer::tidied(text);
        let Printout { mut lines, drawings } = Printout::of(&text, key.maze);
        let last = lines.iter().rposition(|line| !line.is_trace()).unwrap_or(0);
        let mut is_last = (0..).map(|at| at == last);
        let denials: Vec<OutputLine> =
            lines.extract_if(.., |line| self.is_denial(line, is_last.next() == Some(true))).collect();
        let out = Printout { lines, drawings };
        // A board of one cell, say, may be answered in words of its own.
        let answer = self.learnt_answer(key, &out).or_else(|| paths::kindest(key, &out, |_| true));
        if !denials.is_empty() {
            let is_usual = |line: &OutputLine| {
                self.denials.contains(&*line.wording) || self.usual.is_some() && line.wording.is_empty()
            };
            return Self::mark_denial(key, answer, denials.iter().any(is_usual));
        }
        match answer {
            Some(mark) if self.is_obscure && !mark.is_right() => Judgement { verdict: Verdict::Unsure, ..mark },
            Some(mark) if mark.is_right() || key.route.is_some() || !self.has_strange_line(&out) => mark,
            _ if self.has_strange_line(&out) => Judgement::plain(Verdict::Unsure, msg!("read-unknown")),
            _ => Judgement::plain(Verdict::Unreadable, msg!("read-nothing")),
        }
    }
}

/// Takes nothing but cells from 0 as row and column, letters, a number, `No path`, `-1` or the `classic` output.
pub(super) fn mark_strictly(key: &AnswerKey, text: &str) -> Judgement {
    let not_plain = || Judgement::plain(Verdict::Unreadable, msg!("read-not-plain"));
    let out = Printout::of(text, key.maze);
    let is_classic = out.drawings.iter().any(|(ink, _)| *ink == answer::PathSign::Arrows);
    match text.trim() {
        "" => Judgement::plain(Verdict::Unreadable, msg!("read-nothing")),
        "No path" | "-1" => key.judge_denial(),
        _ if !answer::is_plain(text) => not_plain(),
        _ => paths::kindest(key, &out, |reading| is_classic || reading.is_plain()).unwrap_or_else(not_plain),
    }
}
