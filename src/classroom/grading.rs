//! Grades a class's programs, on all cores.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use super::assignment::Assignment;
use super::hand_in::StudentWork;
use super::marking::{Judgement, Verdict};
use super::run::{Built, Tools};
use super::testing::{Test, Trial};
use crate::Result;
use crate::control::Control;
use crate::cores::{self, Worker};
use crate::grid::Notation;
use crate::text::Msg;

const LONGEST_SHRINKING: Duration = Duration::from_secs(30);

choices! {
    pub(crate) enum Grade in "graded" {
        Right = "right",
        Wrong = "wrong",
        Unsure = "unsure",
        NotCompiled = "not-compiled",
    }
}

impl Grade {
    pub(crate) fn of(mark: &Judgement) -> Self {
        match mark.verdict {
            Verdict::Right => Self::Right,
            Verdict::Unsure => Self::Unsure,
            _ => Self::Wrong,
        }
    }
}

/// What became of one student's work.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Graded {
    pub(crate) name: String,
    pub(crate) source: String,
    pub(crate) passed: usize,
    pub(crate) cases: usize,
    pub(crate) outcome: WorkResult,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum WorkResult {
    /// With the smallest case that it fails on, or with the first if it is right.
    Ran(Box<Trial>),
    /// With what the compiler said.
    NotCompiled(String),
    NotRun(Msg),
}

impl Graded {
    pub(crate) fn grade(&self) -> Grade {
        match &self.outcome {
            WorkResult::Ran(trial) => Grade::of(&trial.mark),
            WorkResult::NotCompiled(_) => Grade::NotCompiled,
            WorkResult::NotRun(_) => Grade::Unsure,
        }
    }

    pub(crate) fn trial(&self) -> Option<&Trial> {
        if let WorkResult::Ran(trial) = &self.outcome { Some(trial) } else { None }
    }

    /// Why it has its grade, in a sentence or two.
    pub(crate) fn reason(&self, notation: Notation) -> Msg {
        match &self.outcome {
            WorkResult::Ran(trial)
                if matches!(trial.mark.verdict, Verdict::Right | Verdict::Unsure | Verdict::Wrong) =>
            {
                trial.mark.reading.clone()
            }
            WorkResult::Ran(trial) => msg!(
                "finding-and-reading",
                finding = trial.mark.finding(notation),
                reading = trial.mark.reading.clone()
            ),
            WorkResult::NotCompiled(_) => msg!("work-not-compiled"),
            WorkResult::NotRun(reason) => reason.clone(),
        }
    }
}

fn graded(
    name: &str,
    source: String,
    built: Built,
    test: &Test,
    after_case: &dyn Fn() -> Result<()>,
) -> Result<Graded> {
    let (passed, outcome) = match built {
        Built::Program(program) => {
            test.of(&program, after_case).map(|report| (report.passed, WorkResult::Ran(Box::new(report.shown))))?
        }
        Built::NotCompiled(complaint) => (0, WorkResult::NotCompiled(complaint)),
        Built::Unclear(reason) => (0, WorkResult::NotRun(reason)),
    };
    if !matches!(outcome, WorkResult::Ran(_)) {
        test.cases.iter().try_for_each(|_| after_case())?;
    }
    Ok(Graded { name: name.to_owned(), source, passed, cases: test.cases.len(), outcome })
}

/// Grades a command of the teacher's own as if it were a student's work.
#[cfg(feature = "gui")]
pub(crate) fn grade_command(
    name: &str,
    program: super::run::Program,
    assignment: &Assignment,
    control: &Control,
) -> Result<Graded> {
    let (cases, done) = (assignment.all_cases(control)?, AtomicUsize::new(0));
    let test = Test { assignment, cases: &cases, longest_shrinking: LONGEST_SHRINKING, control };
    graded(name, String::new(), Built::Program(program), &test, &|| {
        control.report(done.fetch_add(1, Relaxed), cases.len())
    })
}

/// Tells `on_graded` of each student as soon as they are done, with their place among `works`.
pub(crate) fn grade(
    works: &[StudentWork],
    assignment: &Assignment,
    may_run_unconfined: bool,
    on_graded: &(dyn Fn(usize, Graded) + Sync),
    control: &Control,
) -> Result<()> {
    let tools = Tools::for_all(works.iter().filter_map(|work| work.code.as_ref().ok()), may_run_unconfined, control)?;
    let cases = assignment.all_cases(control)?;
    let test = Test { assignment, cases: &cases, longest_shrinking: LONGEST_SHRINKING, control };
    let (next, cases_done) = (AtomicUsize::new(0), AtomicUsize::new(0));
    let after_case = || control.report(cases_done.fetch_add(1, Relaxed), works.len() * cases.len());
    let grade_one = |StudentWork { name, code }: &StudentWork| match code {
        Ok(code) => graded(name, code.listing(), tools.build(code, control)?, &test, &after_case),
        Err(reason) => graded(name, String::new(), Built::Unclear(reason.clone()), &test, &after_case),
    };
    let work_on = || loop {
        let index = next.fetch_add(1, Relaxed);
        let Some(work) = works.get(index) else { return Ok(()) };
        // After a failure, the others take no more work.
        on_graded(index, grade_one(work).inspect_err(|_| next.store(works.len(), Relaxed))?);
    };
    cores::run((0..cores::count().min(works.len())).map(|_| Box::new(work_on) as Worker).collect())
}
