//! Runs a program on every case, judges all its outputs alike, and shrinks the first case that it fails on.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use super::answer::ends_with_a_pause;
use super::assignment::Assignment;
use super::case::Case;
use super::judge::Judge;
use super::marking::{Judgement, Verdict};
use super::run::{Ending, Program, ProgramRun};
use crate::Result;
use crate::control::Control;
use crate::rng::Fingerprint;

/// A program that has run out of time so often is not waited for as long any more.
const TIMEOUTS_IN_FULL: usize = 3;
const SHORTEST_LIMIT: Duration = Duration::from_millis(150);

/// What a program did with one case.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Trial {
    pub(crate) case: Case,
    pub(crate) mark: Judgement,
    pub(crate) output: String,
    pub(crate) errors: String,
    /// Whether every smaller case was tried in the time given.
    pub(crate) is_smallest: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TestReport {
    pub(crate) passed: usize,
    /// The first case that is wrong, or else the first that is in doubt, from 0.
    pub(crate) first_failed: Option<usize>,
    /// That case, made small if it is wrong. If all passed, it is the first.
    pub(crate) shown: Trial,
}

/// How a program is tested.
pub(crate) struct Test<'a> {
    pub(crate) assignment: &'a Assignment,
    pub(crate) cases: &'a [Case],
    pub(crate) longest_shrinking: Duration,
    pub(crate) control: &'a Control,
}

fn has_failed(mark: &Judgement) -> bool {
    !matches!(mark.verdict, Verdict::Right | Verdict::Unsure)
}

/// A smaller case has to fail in the same way: by a crash, by running on, or by its answer.
pub(super) fn shrunk(mut failure: Trial, longest: Duration, try_case: impl Fn(Case) -> Result<Trial>) -> Result<Trial> {
    let way = |mark: &Judgement| {
        has_failed(mark).then(|| [Verdict::Crashed, Verdict::TimedOut].map(|own| own == mark.verdict))
    };
    let (began, mut tried) = (Instant::now(), HashSet::new());
    loop {
        let mut smaller = None;
        for case in failure.case.smaller().filter(|case| tried.insert(Fingerprint::of(case.input().bytes()).0)) {
            if began.elapsed() > longest {
                return Ok(failure.clone());
            }
            smaller = Some(try_case(case)?).filter(|next| way(&next.mark) == way(&failure.mark));
            if smaller.is_some() {
                break;
            }
        }
        let Some(next) = smaller else { return Ok(Trial { is_smallest: true, ..failure }) };
        failure = next;
    }
}

impl Test<'_> {
    fn mark(&self, case: &Case, run: &ProgramRun, judge: &Judge) -> Result<Judgement> {
        let status = match run.ending {
            Ending::Exited(status) => status,
            Ending::Flooded => return Ok(Judgement::plain(Verdict::TimedOut, msg!("read-flooded"))),
            Ending::OutOfTime => {
                let seconds = self.assignment.time_limit.as_secs_f64().to_string();
                return Ok(Judgement::plain(Verdict::TimedOut, msg!("read-out-of-time", seconds = seconds)));
            }
        };
        let (mark, says) = (judge.mark(case, &run.output, self.control)?, |name: &str| run.errors.contains(name));
        // An old `void main` leaves any status behind, and some programs give 1 for "no path". A shell may have
        // complained of `pause`, and a closing "Press Enter" finds no input left.
        let is_quiet = run.errors.lines().all(|line| line.ends_with("not found"));
        let has_paused = (says("EOFError") || says("NoSuchElementException")) && ends_with_a_pause(&run.output);
        Ok(match status.code() {
            Some(0) => mark,
            Some(1..128) if has_paused || is_quiet && !has_failed(&mark) => mark,
            Some(1) if says("ModuleNotFoundError") => Judgement::plain(Verdict::Unsure, msg!("read-no-module")),
            _ => Judgement::plain(Verdict::Crashed, msg!("read-status", status = status.to_string())),
        })
    }

    fn trial(&self, case: Case, run: ProgramRun, judge: &Judge) -> Result<Trial> {
        let mark = self.mark(&case, &run, judge)?;
        Ok(Trial { case, mark, output: run.output, errors: run.errors, is_smallest: false })
    }

    /// Ample for a case that a program ends on, to go by those that it has ended on.
    fn short_limit(&self, runs: &[ProgramRun]) -> Duration {
        let ended = runs.iter().filter(|run| matches!(run.ending, Ending::Exited(_))).map(|run| run.took);
        (3 * ended.max().unwrap_or(Duration::MAX / 3)).max(SHORTEST_LIMIT).min(self.assignment.time_limit)
    }

    /// `after_case` is called once for each.
    pub(crate) fn of(&self, program: &Program, after_case: &dyn Fn() -> Result<()>) -> Result<TestReport> {
        let (limit, mut runs, mut timeouts) = (self.assignment.time_limit, Vec::new(), 0);
        for case in self.cases {
            let is_hopeless = timeouts >= TIMEOUTS_IN_FULL && timeouts == runs.len();
            let own_limit = match timeouts {
                ..TIMEOUTS_IN_FULL => limit,
                _ if is_hopeless => limit.min(SHORTEST_LIMIT),
                _ => self.short_limit(&runs),
            };
            let run = program.run(&case.input(), own_limit, self.control)?;
            timeouts += usize::from(matches!(run.ending, Ending::OutOfTime));
            runs.push(run);
            after_case()?;
        }
        let ended = self
            .cases
            .iter()
            .zip(&runs)
            .filter(|(_, run)| matches!(run.ending, Ending::Exited(status) if status.code().is_some()));
        let outputs: Vec<(&Case, &str)> = ended.map(|(case, run)| (case, run.output.as_str())).collect();
        let judge = Judge::learn(self.assignment, &outputs, self.control)?;
        let marks: Vec<Judgement> =
            self.cases.iter().zip(&runs).map(|(case, run)| self.mark(case, run, &judge)).collect::<Result<_>>()?;
        let first_failed = marks.iter().position(has_failed).or_else(|| marks.iter().position(|mark| !mark.is_right()));
        let (short_limit, index) = (self.short_limit(&runs), first_failed.unwrap_or(0));
        let mut shown = self.trial(self.cases[index].clone(), runs.swap_remove(index), &judge)?;
        let try_within = |limit: Duration, case: Case| {
            let run = program.run(&case.input(), limit, self.control)?;
            self.trial(case, run, &judge)
        };
        if has_failed(&shown.mark) {
            let smallest = shrunk(shown.clone(), self.longest_shrinking, |case| try_within(short_limit, case))?;
            let is_only_slow = smallest.mark.verdict == Verdict::TimedOut
                && try_within(limit, smallest.case.clone())?.mark.verdict != Verdict::TimedOut;
            shown = if is_only_slow { shown } else { smallest };
        }
        Ok(TestReport { passed: marks.iter().filter(|mark| mark.is_right()).count(), first_failed, shown })
    }
}
