//! Runs a program on cases until one fails, and shrinks that one.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use super::marking::{Mark, Verdict};
use super::problem::Case;
use super::program::{Ending, Program};
use crate::Result;
use crate::control::Control;

/// A program that runs out of time on every try would otherwise make shrinking last for many minutes.
const LONGEST_SHRINKING: Duration = Duration::from_secs(60);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Failure {
    pub(crate) case: Case,
    pub(crate) mark: Mark,
    pub(crate) output: String,
    pub(crate) errors: String,
    /// Whether every smaller case was tried in the time given.
    pub(crate) is_smallest: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Report {
    /// How many were run, with the one that failed.
    pub(crate) cases: usize,
    pub(crate) failure: Option<Failure>,
}

/// What a program does with a case, unless that is right.
pub(super) type Trial<'a> = &'a dyn Fn(&Case) -> Result<Option<Failure>>;

fn try_program(program: &Program, case: &Case, control: &Control) -> Result<Option<Failure>> {
    let run = program.run(&case.input(), control)?;
    let mark = match run.ending {
        Ending::OutOfTime => Mark::plain(
            Verdict::TimedOut,
            msg!("read-out-of-time", seconds = program.time_limit.as_secs_f64().to_string()),
        ),
        Ending::Flooded => Mark::plain(Verdict::TimedOut, msg!("read-flooded")),
        Ending::Exited(status) => {
            let mark = case.mark(&run.output, control)?;
            // An old `void main` leaves any status behind, and some programs give 1 for "no path".
            let is_harmless =
                mark.is_right() && run.errors.is_empty() && status.code().is_some_and(|code| (0..128).contains(&code));
            if status.success() || is_harmless {
                mark
            } else {
                Mark::plain(Verdict::Crashed, msg!("read-status", status = status.to_string()))
            }
        }
    };
    Ok((!mark.is_right()).then(|| Failure {
        case: case.clone(),
        mark,
        output: run.output,
        errors: run.errors,
        is_smallest: false,
    }))
}

/// A smaller case has to fail in the same way: by a crash, by running on, or by its answer.
fn shrunk(mut failure: Failure, trial: Trial) -> Result<Failure> {
    let way = |failure: &Failure| {
        Some(failure.mark.verdict).filter(|verdict| matches!(verdict, Verdict::Crashed | Verdict::TimedOut))
    };
    let (began, mut tried) = (Instant::now(), HashSet::new());
    'smaller: loop {
        for case in failure.case.smaller().into_iter().filter(|case| tried.insert(case.input())) {
            if began.elapsed() > LONGEST_SHRINKING {
                return Ok(failure);
            } else if let Some(next) = trial(&case)?.filter(|next| way(next) == way(&failure)) {
                failure = next;
                continue 'smaller;
            }
        }
        return Ok(Failure { is_smallest: true, ..failure });
    }
}

/// Progress is full while a failure is being shrunk.
pub(super) fn first_failure(cases: &[Case], trial: Trial, control: &Control) -> Result<Report> {
    for (index, case) in cases.iter().enumerate() {
        control.report(index, cases.len())?;
        if let Some(failure) = trial(case)? {
            control.report(1, 1)?;
            return Ok(Report { cases: index + 1, failure: Some(shrunk(failure, trial)?) });
        }
    }
    Ok(Report { cases: cases.len(), failure: None })
}

pub(crate) fn test(program: &Program, cases: &[Case], control: &Control) -> Result<Report> {
    first_failure(cases, &|case| try_program(program, case, control), control)
}
