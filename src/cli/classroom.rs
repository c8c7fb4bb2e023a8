//! `maze check`, `test` and `cases`.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde_json::json;

use super::Answer;
use super::args::{CaseFiles, CaseSet, MazeCheck, Test};
use super::output::{Ink, Output, place, with_progress};
use crate::classroom::marking::{self, Key, Mark, Submission};
use crate::classroom::problem::{Case, Problem};
use crate::classroom::testing::{self, Failure};
use crate::classroom::{self, Program};
use crate::control::Control;
use crate::grid::Notation;
use crate::maze::{Algorithm, Lesson};
use crate::rng::fresh_seed;
use crate::{Error, Result, disk};

fn print_mark(mark: &Mark, out: &mut Output) -> Result<()> {
    out.paint(Some(if mark.is_right() { Ink::Green } else { Ink::Red }), mark.verdict)?;
    let finding = if mark.is_right() { String::new() } else { format!("{}. ", mark.finding(Notation::default())) };
    Ok(writeln!(out, ". {finding}{}", mark.reading)?)
}

/// The files that `*.txt` stands for, since the shells of Windows leave that to the program. Only answers are
/// expanded: in `--wall *` the star is a symbol.
fn matches_of(path: &Path) -> Vec<PathBuf> {
    let Some(name) = path.to_str().filter(|name| name.contains(['*', '?']) && !path.exists()) else {
        return vec![path.to_owned()];
    };
    let options = glob::MatchOptions { case_sensitive: false, ..Default::default() };
    let found = glob::glob_with(&name.replace('[', "[[]"), options).into_iter().flatten().flatten();
    let own: Vec<PathBuf> = found.filter(|path| !path.file_name().is_some_and(disk::is_litter)).collect();
    if own.is_empty() { vec![path.to_owned()] } else { own }
}

pub(super) fn check(args: &MazeCheck, out: &mut Output) -> Result<Answer> {
    let (mut maze, saved) = args.question.load(&args.reading)?;
    let (lesson, usual_ends) = (args.question.lesson(saved.unwrap_or(Lesson::of(Algorithm::Dfs)))?, maze.ends.clone());
    args.question.set_ends(&mut maze, usual_ends)?;
    let marked = with_progress("marking", |control| -> Result<Vec<(String, Mark)>> {
        let (key, mut marked) = (Key::new(&maze, args.expect, lesson, control)?, Vec::new());
        for path in args.answers.iter().flat_map(|path| matches_of(path)) {
            let submissions = match path.to_str() {
                Some("-") => vec![Submission::of_bytes("-".to_owned(), std::io::stdin().lock())],
                _ => Submission::all_at(&path, control)?,
            };
            marked.extend(submissions.iter().map(|submission| (submission.name.clone(), submission.mark(&key))));
        }
        Ok(marked)
    })?;
    if let Some(path) = &args.csv {
        let rows = marked.iter().map(|(name, mark)| (name.as_str(), mark));
        disk::write(path, marking::table(rows, Notation::default()).as_bytes())?;
    }
    let right = marked.iter().filter(|(_, mark)| mark.is_right()).count();
    if args.print.is_json() {
        let answer = |(name, mark): &(String, Mark)| json!({ "file": name, "verdict": mark.verdict.to_string(), "at": mark.at.map(place), "reading": mark.reading.to_string() });
        out.json(&json!({ "answers": marked.iter().map(answer).collect::<Vec<_>>(), "right": right }))?;
    } else {
        for (name, mark) in &marked {
            write!(out, "{}: ", printable(name))?;
            print_mark(mark, out)?;
        }
        writeln!(out, "{}", msg!("marking-total", right = right, count = marked.len()))?;
    }
    Ok((right == marked.len()).into())
}

/// A student's text, without whatever could steer the terminal.
fn printable(text: &str) -> String {
    text.replace(|sign: char| sign.is_control() && sign != '\n' && sign != '\t', "")
}

fn cases_of(problem: Problem, set: &CaseSet) -> Result<(Vec<Case>, u64)> {
    let seed = set.seed.unwrap_or_else(fresh_seed);
    Ok((classroom::cases(problem, set.cases, seed, &Control::default())?, seed))
}

fn print_failure(failure: &Failure, out: &mut Output) -> Result<()> {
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

pub(super) fn test(problem: Problem, args: &Test, out: &mut Output) -> Result<Answer> {
    let time_limit = Duration::try_from_secs_f64(args.time_limit).map_err(|_| error!(BadArgument, "bad-time-limit"))?;
    let (program, (cases, seed)) = (Program { words: args.program.clone(), time_limit }, cases_of(problem, &args.set)?);
    let report = with_progress("testing", |control| {
        // The program has a process group of its own, which Ctrl+C does not reach.
        let interrupted = control.clone();
        ctrlc::set_handler(move || interrupted.cancel())
            .map_err(|error| error!(Io, "io-other", detail = error.to_string()))?;
        testing::test(&program, &cases, control)
    })?;
    let failure = report.failure.as_ref();
    if args.set.print.is_json() {
        out.json(&json!({
            "passed": failure.is_none(),
            "cases": report.cases,
            "seed": seed,
            "input": failure.map(|failure| failure.case.input()),
            "verdict": failure.map(|failure| failure.mark.verdict.to_string()),
            "at": failure.and_then(|failure| failure.mark.at).map(place),
            "reading": failure.map(|failure| failure.mark.reading.to_string()),
            "output": failure.map(|failure| &failure.output),
            "expected": failure.map(|failure| failure.case.key()),
        }))?;
    } else if let Some(failure) = failure {
        write!(out, "Case {} of seed {seed}: ", report.cases)?;
        print_failure(failure, out)?;
    } else {
        writeln!(out, "All {} cases of seed {seed} passed.", report.cases)?;
    }
    Ok(failure.is_none().into())
}

pub(super) fn write_cases(problem: Problem, args: &CaseFiles, out: &mut Output) -> Result<Answer> {
    let (cases, seed) = cases_of(problem, &args.set)?;
    std::fs::create_dir_all(&args.folder).map_err(|error| Error::from(error).in_file(&args.folder))?;
    let digits = cases.len().to_string().len();
    let name = |number: usize, extension: &str| args.folder.join(format!("{number:0digits$}.{extension}"));
    let files: Vec<_> = (1..)
        .zip(&cases)
        .flat_map(|(number, case)| [(name(number, "in"), case.input()), (name(number, "out"), case.key())])
        .collect();
    // A teacher's own cases may have these names.
    if let Some((path, _)) =
        files.iter().find(|(path, text)| std::fs::read(path).is_ok_and(|old| old != text.as_bytes()))
    {
        return Err(error!(Io, "case-in-the-way").in_file(path));
    }
    files
        .iter()
        .try_for_each(|(path, text)| std::fs::write(path, text).map_err(|error| Error::from(error).in_file(path)))?;
    if args.set.print.is_json() {
        out.json(&json!({ "cases": cases.len(), "seed": seed }))?;
    } else {
        writeln!(out, "Wrote {} cases of seed {seed} to {}", cases.len(), args.folder.display())?;
    }
    Ok(Answer::Yes)
}
