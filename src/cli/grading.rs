//! `maze test`, `link test` and `grade`.

use std::io::Write;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc;
use std::time::Duration;

use serde_json::json;

use super::answers::{answer_of, ink, print_mark, printable};
use super::args::{self, GradeFlags, Running};
use super::output::{Output, notify, place, with_progress};
use super::{CommandResult, assignments};
use crate::classroom::assignment::{self, Assignment};
use crate::classroom::grading::{self, Grade, WorkResult};
use crate::classroom::hand_in;
use crate::classroom::reports::{self, Ruling, StudentRow};
use crate::classroom::run::{Built, Program, Tools, is_source};
use crate::classroom::testing::{Test, Trial};
use crate::control::Control;
use crate::grid::Notation;
use crate::sorting::Arrange;
use crate::{Result, disk};

const LONGEST_SHRINKING: Duration = Duration::from_secs(60);

impl Running {
    fn over(&self, own: Assignment) -> Result<Assignment> {
        let time_limit = self.time_limit.map_or(Ok(own.time_limit), assignment::time_limit)?;
        Ok(Assignment { time_limit, is_strict: own.is_strict || self.strict, ..self.set.over(own) })
    }
}

/// A tested program has a process group of its own, which no signal to ours reaches.
#[cfg(unix)]
fn cancel_on_interrupt(control: &Control) -> Result<()> {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    let (mut signals, interrupted) =
        (signal_hook::iterator::Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM])?, control.clone());
    std::thread::spawn(move || signals.forever().for_each(|_| interrupted.cancel()));
    Ok(())
}

/// Cancelling also removes the scratch folders.
#[cfg(windows)]
fn cancel_on_interrupt(control: &Control) -> Result<()> {
    let interrupted = control.clone();
    ctrlc::set_handler(move || interrupted.cancel()).map_err(|error| error!(Io, "io-other", detail = error.to_string()))
}

fn print_failure(failure: &Trial, out: &mut Output) -> Result<()> {
    const MOST_LINES: usize = 60;
    print_mark(&failure.mark, out)?;
    let smallest = if failure.is_smallest { "Smallest input" } else { "Input, shrunk as far as time allowed" };
    let texts = [
        (smallest, &failure.case.input()),
        ("It printed", &failure.output),
        ("Its errors", &failure.errors),
        ("A right answer", &failure.case.key()),
    ];
    for (title, text) in texts.into_iter().filter(|(_, text)| !text.is_empty()) {
        writeln!(out, "\n{title}:")?;
        text.lines()
            .take(MOST_LINES)
            .try_for_each(|line| writeln!(out, "{}", printable(&line.chars().take(300).collect::<String>())))?;
    }
    Ok(())
}

/// A lone source file after `--` is built as well, unless it is a script that can be started as it is.
fn program_of(args: &args::TestFlags, control: &Control) -> Result<Built> {
    let is_script = |path: &Path| {
        cfg!(unix)
            && path.components().count() > 1
            && which::which(path).is_ok()
            && std::fs::read(path).is_ok_and(|text| text.starts_with(b"#!"))
    };
    let source = match (&args.source, &args.program[..]) {
        (Some(source), _) => source.as_path(),
        (None, [only]) if is_source(Path::new(only)) && !is_script(Path::new(only)) => Path::new(only),
        (None, words) => return Ok(Built::Program(Program::own(words.to_vec()))),
    };
    let code = hand_in::read_one(source, control)?;
    Tools::for_all([&code].into_iter(), args.running.unconfined, control)?.build(&code, control)
}

pub(super) fn test(assignment: Assignment, args: &args::TestFlags, out: &mut Output) -> Result<CommandResult> {
    let assignment = &args.running.over(assignment)?;
    let tested = with_progress("testing", |control| {
        cancel_on_interrupt(control)?;
        let (cases, done) = (assignment.all_cases(control)?, AtomicUsize::new(0));
        let test = Test { assignment, cases: &cases, longest_shrinking: LONGEST_SHRINKING, control };
        match program_of(args, control)? {
            Built::Program(program) => {
                test.of(&program, &|| control.report(done.fetch_add(1, Relaxed), cases.len())).map(Ok)
            }
            Built::NotCompiled(complaint) => Ok(Err(complaint)),
            Built::Unclear(reason) => Err(crate::Error::new(crate::ErrorKind::BadArgument, reason)),
        }
    })?;
    let (seed, is_json) = (assignment.seed, args.running.set.print.is_json());
    let report = match tested {
        Ok(report) => report,
        Err(complaint) if is_json => {
            out.json(
                &json!({ "passed": false, "cases": 0, "seed": seed, "verdict": "not-compiled", "output": complaint }),
            )?;
            return Ok(CommandResult::No);
        }
        Err(complaint) => {
            writeln!(out, "{}\n{}", msg!("work-not-compiled"), printable(&complaint))?;
            return Ok(CommandResult::No);
        }
    };
    let (failure, cases) =
        (report.first_failed.map(|_| &report.shown), report.first_failed.map_or(assignment.cases, |index| index + 1));
    if is_json {
        out.json(&json!({
            "passed": failure.is_none(),
            "cases": cases,
            "seed": seed,
            "input": failure.map(|failure| failure.case.input()),
            "verdict": failure.map(|failure| failure.mark.verdict.to_string()),
            "at": failure.and_then(|failure| failure.mark.at).map(place),
            "reading": failure.map(|failure| failure.mark.reading.to_string()),
            "output": failure.map(|failure| &failure.output),
            "expected": failure.map(|failure| failure.case.key()),
        }))?;
    } else if let Some(failure) = failure {
        write!(out, "{} of {} cases passed. Case {cases} of seed {seed}: ", report.passed, assignment.cases)?;
        print_failure(failure, out)?;
    } else {
        writeln!(out, "All {cases} cases of seed {seed} passed.")?;
    }
    Ok(answer_of(&[Grade::of(&report.shown.mark)]))
}

fn student_json(StudentRow { graded, .. }: &StudentRow) -> serde_json::Value {
    let failure = graded.trial().filter(|trial| !trial.mark.is_right());
    json!({
        "name": graded.name,
        "verdict": graded.grade().to_string(),
        "passed": graded.passed,
        "cases": graded.cases,
        "reason": graded.reason(Notation::default()).to_string(),
        "input": failure.map(|trial| trial.case.input()),
        "output": if let WorkResult::NotCompiled(complaint) = &graded.outcome { Some(complaint) } else { failure.map(|trial| &trial.output) },
        "expected": failure.map(|trial| trial.case.key()),
    })
}

pub(super) fn grade(args: &GradeFlags, out: &mut Output) -> Result<CommandResult> {
    let assignment = args.running.over(assignments::named(args.problem, args.assignment.as_deref())?)?;
    let (sender, results) = mpsc::channel();
    with_progress("grading", |control| {
        cancel_on_interrupt(control)?;
        let mut notices = Vec::new();
        let works = hand_in::read(&args.class, &mut notices, control)?;
        notify(&notices);
        grading::grade(
            &works,
            &assignment,
            args.running.unconfined,
            &|index, graded| drop(sender.send((index, graded))),
            control,
        )
    })?;
    let mut graded: Vec<_> = results.try_iter().collect();
    graded.arrange_by_key(|&(index, _)| index);
    let rows: Vec<StudentRow> =
        graded.into_iter().map(|(_, graded)| StudentRow { graded: graded.into(), ruling: Ruling::default() }).collect();
    // The marks are printed first, so that a file that cannot be written does not lose them.
    if args.running.set.print.is_json() {
        out.json(&json!({ "seed": assignment.seed, "students": rows.iter().map(student_json).collect::<Vec<_>>() }))?;
    } else {
        for StudentRow { graded, .. } in &rows {
            write!(out, "{}: ", printable(&graded.name))?;
            out.paint(ink(graded.grade()), graded.grade())?;
            writeln!(
                out,
                ", {} of {}. {}",
                graded.passed,
                graded.cases,
                printable(&graded.reason(Notation::default()).to_string())
            )?;
        }
        let right = rows.iter().filter(|row| row.grade() == Grade::Right).count();
        writeln!(out, "{}", msg!("marking-total", right = right, count = rows.len()))?;
    }
    out.flush()?;
    if let Some(path) = &args.csv {
        disk::write(path, reports::table(&rows, Notation::default()).as_bytes())?;
    }
    if let Some(folder) = &args.feedback {
        reports::write_feedback(folder, &rows, &assignment.title, Notation::default())?;
    }
    Ok(CommandResult::Yes)
}
