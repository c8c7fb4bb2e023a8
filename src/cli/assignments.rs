//! `maze cases`, `kit` and `exam`, and `link cases`.

use std::io::Write;
use std::path::Path;

use serde_json::json;

use super::CommandResult;
use super::args::{CaseFiles, CaseSet, ExamFlags, KitFlags, MazeProblem};
use super::output::{Output, notify, with_progress};
use crate::classroom::assignment::{Assignment, Problem};
use crate::classroom::papers::{self, Exam};
use crate::control::Control;
use crate::formats::has_extension;
use crate::maze::{Guide, Lesson};
use crate::rng::fresh_seed;
use crate::{Error, Result, disk};

pub(super) fn named(problem: Option<Problem>, file: Option<&Path>) -> Result<Assignment> {
    file.map_or_else(|| Ok(Assignment::of(problem.unwrap_or(Problem::Textbook))), Assignment::open)
}

impl MazeProblem {
    pub(super) fn assignment(&self) -> Result<Assignment> {
        named(self.problem, self.assignment.as_deref())
    }
}

impl CaseSet {
    /// A flag beats what the assignment says.
    pub(super) fn over(&self, own: Assignment) -> Assignment {
        Assignment { cases: self.cases.unwrap_or(own.cases), seed: self.seed.unwrap_or(own.seed), ..own }
    }
}

fn require_extension(path: &Path, extension: &str) -> Result<()> {
    if has_extension(path, extension) {
        Ok(())
    } else {
        Err(error!(BadArgument, "needs-extension", extension = extension).in_file(path))
    }
}

pub(super) fn write_kit(args: &KitFlags, out: &mut Output) -> Result<CommandResult> {
    require_extension(&args.output, "zip")?;
    let assignment = args.problem.assignment()?;
    disk::write(&args.output, &with_progress("writing", |control| assignment.kit(args.paper, control))?)?;
    writeln!(out, "Wrote {}", args.output.display())?;
    Ok(CommandResult::Yes)
}

pub(super) fn write_exam(args: &ExamFlags, out: &mut Output) -> Result<CommandResult> {
    [&args.output, &args.key].into_iter().try_for_each(|path| require_extension(path, "pdf"))?;
    let guide = Guide { heuristic: args.heuristic, ..Guide::default() };
    if std::path::absolute(&args.output)? == std::path::absolute(&args.key)? {
        return Err(error!(BadArgument, "key-is-exam"));
    } else if guide != Guide::default() && !args.algorithm.takes_guide() {
        return Err(error!(BadArgument, "guide-unused"));
    }
    let mut notices = Vec::new();
    let names = match &args.roster {
        Some(path) => papers::read_roster(path, &mut notices)?,
        None => vec![String::new(); args.copies.unwrap_or(0).min(papers::MOST_NAMES + 1)],
    };
    notify(&notices);
    let lesson = Lesson { order: args.order.unwrap_or_default(), guide, ..Lesson::of(args.algorithm) };
    let exam = Exam {
        names,
        lesson,
        title: args.title.clone(),
        paper: args.paper,
        seed: args.seed.unwrap_or_else(fresh_seed),
    };
    let printed = with_progress("printing", |control| exam.print(control))?;
    disk::write(&args.key, &printed.key)?;
    disk::write(&args.output, &printed.papers)?;
    if args.print.is_json() {
        let drawn = printed.mazes.iter().map(|mazes| mazes.iter().map(ToString::to_string).collect::<Vec<_>>());
        let papers: Vec<_> =
            exam.names.iter().zip(drawn).map(|(name, mazes)| json!({ "name": name, "mazes": mazes })).collect();
        out.json(&json!({ "seed": exam.seed, "papers": papers }))?;
    } else {
        let (count, papers, key) = (exam.names.len(), args.output.display(), args.key.display());
        writeln!(out, "Wrote {count} papers of seed {} to {papers}, and their key to {key}", exam.seed)?;
    }
    Ok(CommandResult::Yes)
}

pub(super) fn write_cases(
    assignment: Assignment,
    has_own_seed: bool,
    args: &CaseFiles,
    out: &mut Output,
) -> Result<CommandResult> {
    let assignment =
        args.set.over(if has_own_seed { assignment } else { Assignment { seed: fresh_seed(), ..assignment } });
    let (cases, seed) = (assignment.all_cases(&Control::default())?, assignment.seed);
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
    let missing: Vec<_> = files.iter().filter(|(path, _)| !path.exists()).collect();
    for (done, (path, text)) in missing.iter().enumerate() {
        if let Err(error) = std::fs::write(path, text) {
            // A grader would take a file that is cut short for a case, and half of the cases for all of them.
            missing[..=done].iter().for_each(|(path, _)| _ = std::fs::remove_file(path));
            return Err(Error::from(error).in_file(path));
        }
    }
    if args.set.print.is_json() {
        out.json(&json!({ "cases": cases.len(), "seed": seed }))?;
    } else {
        writeln!(out, "Wrote {} cases of seed {seed} to {}", cases.len(), args.folder.display())?;
    }
    Ok(CommandResult::Yes)
}
