//! Grades what was handed in, off the window's thread, and reports each student as they are done.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::Sender;

use crate::Result;
use crate::app::store::file_name;
use crate::app::store::gradebook::WorkId;
use crate::classroom::answers::Submission;
use crate::classroom::assignment::{Assignment, MazeTask};
use crate::classroom::case::Case;
use crate::classroom::grading::{self, Graded, WorkResult};
use crate::classroom::hand_in::{self, StudentWork};
use crate::classroom::run::{Program, is_source};
use crate::classroom::testing::Trial;
use crate::control::Control;
use crate::formats::{Notices, has_extension};
use crate::grid::Pos;
use crate::maze::Maze;
use crate::rng::Fingerprint;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum HandIn {
    /// Source files, answers, or a folder or zip of them.
    Path(PathBuf),
    Pasted {
        name: String,
        text: String,
    },
    /// With double quotes round any word that holds a space.
    Command(String),
}

/// The right answer to the case that is shown for a student.
#[derive(Default)]
pub(crate) struct Solution {
    pub(crate) path: Vec<Pos>,
    pub(crate) text: String,
}

impl Solution {
    fn of(case: &Case) -> Arc<Self> {
        Arc::new(Self { path: case.route().map(|route| route.cells().to_vec()).unwrap_or_default(), text: case.key() })
    }
}

pub(super) enum News {
    /// Who is to be graded, and whether what they handed in is answers and not programs.
    Roll(Vec<WorkId>, bool),
    Graded(usize, Graded, Arc<Solution>),
}

pub(super) struct Grader {
    pub(super) handed_in: Vec<HandIn>,
    pub(super) assignment: Assignment,
    pub(super) may_run_unconfined: bool,
    /// What answers are held against.
    pub(super) question: (MazeTask, Arc<Maze>),
    pub(super) news: Sender<News>,
}

fn words(command: &str) -> Vec<OsString> {
    let parts = command.split('"').enumerate();
    let words =
        parts.flat_map(|(index, part)| if index % 2 == 1 { vec![part] } else { part.split_whitespace().collect() });
    words.map(Into::into).collect()
}

fn id_of(path: &Path, name: &str, text: &str) -> WorkId {
    let class = if path.is_dir() || has_extension(path, "zip") { Some(path) } else { path.parent() };
    let class = class.and_then(|class| std::path::absolute(class).ok()).unwrap_or_default();
    WorkId { class: class.to_string_lossy().into_owned(), name: name.to_owned(), text: Fingerprint::of(text.bytes()) }
}

/// What was pasted or typed has no file, so its text stands for its class.
fn loose_id(name: &str, text: &str) -> WorkId {
    let text = Fingerprint::of(text.bytes());
    WorkId { class: text.to_string(), name: name.to_owned(), text }
}

impl Grader {
    fn tell(&self, news: News) {
        // Nobody listens once other work has been handed in.
        let _ = self.news.send(news);
    }

    fn tell_graded(&self, index: usize, graded: Graded) {
        let solution = graded.trial().map(|trial| Solution::of(&trial.case)).unwrap_or_default();
        self.tell(News::Graded(index, graded, solution));
    }

    /// There are none if nothing holds any source.
    fn works(&self, notices: &mut Notices, control: &Control) -> Result<Vec<(WorkId, StudentWork)>> {
        let mut works = Vec::new();
        for path in self.handed_in.iter().filter_map(|own| if let HandIn::Path(path) = own { Some(path) } else { None })
        {
            let (must_be_programs, mut said) = (is_source(path) || has_extension(path, "zip"), Vec::new());
            let has_source = |work: &StudentWork| work.code.as_ref().is_ok_and(|code| !code.0.is_empty());
            let found = match hand_in::read(path, &mut said, control) {
                Ok(found) if must_be_programs || found.iter().any(has_source) => found,
                Err(error) if must_be_programs || error.kind() != crate::ErrorKind::BadArgument => return Err(error),
                _ => continue,
            };
            let listing = |work: &StudentWork| work.code.as_ref().map(|code| code.listing()).unwrap_or_default();
            works.extend(found.into_iter().map(|work| (id_of(path, &work.name, &listing(&work)), work)));
            notices.append(&mut said);
        }
        Ok(works)
    }

    fn answers(&self, control: &Control) -> Result<Vec<(WorkId, Submission)>> {
        let mut answers = Vec::new();
        for handed_in in &self.handed_in {
            match handed_in {
                HandIn::Path(path) => answers.extend(Submission::all_at(path, control)?.into_iter().map(|found| {
                    let name = if path.is_dir() { found.name } else { file_name(path) };
                    (id_of(path, &name, found.text.as_deref().unwrap_or_default()), Submission { name, ..found })
                })),
                HandIn::Pasted { name, text } => {
                    answers.push((loose_id(name, text), Submission::of_bytes(name.clone(), text.as_bytes())))
                }
                HandIn::Command(_) => {}
            }
        }
        Ok(answers)
    }

    fn mark_answers(&self, control: &Control) -> Result<()> {
        let ((task, maze), answers) = (&self.question, self.answers(control)?);
        self.tell(News::Roll(answers.iter().map(|(id, _)| id.clone()).collect(), true));
        let (case, key, count) = (Case::Maze(*task, maze.clone()), task.key(maze, control)?, answers.len());
        let solution = Solution::of(&case);
        for (index, (_, answer)) in answers.into_iter().enumerate() {
            control.report(index, count)?;
            let mark = answer.mark(&key, self.assignment.is_strict);
            let (passed, output) = (mark.is_right().into(), answer.text.unwrap_or_default());
            let trial = Trial { case: case.clone(), mark, output, errors: String::new(), is_smallest: false };
            let graded = Graded {
                name: answer.name,
                source: String::new(),
                passed,
                cases: 1,
                outcome: WorkResult::Ran(Box::new(trial)),
            };
            self.tell(News::Graded(index, graded, solution.clone()));
        }
        Ok(())
    }

    pub(super) fn carry_out(self, control: &Control) -> Result<Notices> {
        let mut notices = Vec::new();
        if let [HandIn::Command(command)] = &self.handed_in[..] {
            self.tell(News::Roll(vec![loose_id(command, command)], false));
            self.tell_graded(
                0,
                grading::grade_command(command, Program::own(words(command)), &self.assignment, control)?,
            );
            return Ok(notices);
        }
        let (ids, works): (Vec<WorkId>, Vec<StudentWork>) = self.works(&mut notices, control)?.into_iter().unzip();
        if works.is_empty() {
            return self.mark_answers(control).map(|()| notices);
        }
        self.tell(News::Roll(ids, false));
        grading::grade(
            &works,
            &self.assignment,
            self.may_run_unconfined,
            &|index, graded| self.tell_graded(index, graded),
            control,
        )?;
        Ok(notices)
    }
}
