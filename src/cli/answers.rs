//! `maze check`.

use std::io::Write;
use std::path::{Path, PathBuf};

use serde_json::json;

use super::CommandResult;
use super::args::MazeCheck;
use super::output::{Output, TerminalColor, place, with_progress};
use crate::classroom::answers::{self, Submission};
use crate::classroom::grading::Grade;
use crate::classroom::marking::{AnswerKey, Judgement};
use crate::grid::Notation;
use crate::maze::{Algorithm, Lesson};
use crate::{Result, disk};

pub(super) fn ink(grade: Grade) -> Option<TerminalColor> {
    (grade != Grade::Unsure).then_some(if grade == Grade::Right { TerminalColor::Green } else { TerminalColor::Red })
}

/// The exit status for some grades: no if any is wrong, and undecided if the only others are in doubt.
pub(super) fn answer_of(grades: &[Grade]) -> CommandResult {
    match grades.iter().all(|&grade| grade == Grade::Right) {
        true => CommandResult::Yes,
        false if grades.iter().all(|grade| matches!(grade, Grade::Right | Grade::Unsure)) => CommandResult::Undecided,
        false => CommandResult::No,
    }
}

pub(super) fn print_mark(mark: &Judgement, out: &mut Output) -> Result<()> {
    out.paint(ink(Grade::of(mark)), mark.verdict)?;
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

pub(super) fn check(args: &MazeCheck, out: &mut Output) -> Result<CommandResult> {
    let (mut maze, saved) = args.question.load(&args.reading)?;
    let (lesson, usual_ends) = (args.question.lesson(saved.unwrap_or(Lesson::of(Algorithm::Dfs)))?, maze.ends.clone());
    args.question.set_ends(&mut maze, usual_ends)?;
    let marked = with_progress("marking", |control| -> Result<Vec<(String, Judgement)>> {
        let (key, mut marked) = (AnswerKey::new(&maze, args.expect, lesson, control)?, Vec::new());
        for path in args.answers.iter().flat_map(|path| matches_of(path)) {
            let submissions = match path.to_str() {
                Some("-") => vec![Submission::of_bytes("-".to_owned(), std::io::stdin().lock())],
                _ => Submission::all_at(&path, control)?,
            };
            marked.extend(
                submissions.iter().map(|submission| (submission.name.clone(), submission.mark(&key, args.strict))),
            );
        }
        Ok(marked)
    })?;
    if let Some(path) = &args.csv {
        let rows = marked.iter().map(|(name, mark)| (name.as_str(), mark));
        disk::write(path, answers::table(rows, Notation::default()).as_bytes())?;
    }
    let right = marked.iter().filter(|(_, mark)| mark.is_right()).count();
    if args.print.is_json() {
        let answer = |(name, mark): &(String, Judgement)| json!({ "file": name, "verdict": mark.verdict.to_string(), "at": mark.at.map(place), "reading": mark.reading.to_string() });
        out.json(&json!({ "answers": marked.iter().map(answer).collect::<Vec<_>>(), "right": right }))?;
    } else {
        for (name, mark) in &marked {
            write!(out, "{}: ", printable(name))?;
            print_mark(mark, out)?;
        }
        writeln!(out, "{}", msg!("marking-total", right = right, count = marked.len()))?;
    }
    Ok(answer_of(&marked.iter().map(|(_, mark)| Grade::of(mark)).collect::<Vec<_>>()))
}

/// A student's text, without whatever could steer the terminal.
pub(super) fn printable(text: &str) -> String {
    text.replace(|sign: char| sign.is_control() && sign != '\n' && sign != '\t', "")
}
