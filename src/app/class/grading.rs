//! The table of a class's marks.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use super::grader::{Grader, HandIn, News, Solution};
use crate::app::edit::Damage;
use crate::app::jobs::{Job, Task};
use crate::app::services::Services;
use crate::app::store::gradebook::{Gradebook, WorkId};
use crate::classroom::assignment::{AnswerForm, Assignment, MazeTask, Wanted};
use crate::classroom::grading::Graded;
use crate::classroom::reports::StudentRow;
use crate::classroom::run::is_source;
use crate::formats::{Notices, has_extension};
use crate::maze::Maze;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct GradingForm {
    pub(crate) assignment: Assignment,
    /// Which path is right, in answers to the maze that is showing.
    pub(crate) wanted: Wanted,
    pub(crate) command: String,
    pub(crate) may_run_unconfined: bool,
}

pub(crate) struct Student {
    pub(crate) id: WorkId,
    /// There is none until they are graded.
    pub(crate) result: Option<(Arc<Graded>, Arc<Solution>)>,
}

pub(crate) struct Grading {
    pub(crate) form: GradingForm,
    pub(crate) students: Vec<Student>,
    pub(crate) selected: usize,
    /// Whether they handed in answers to the maze that is showing, and not programs.
    pub(crate) holds_answers: bool,
    pub(crate) notices: Notices,
    /// The look of the board that is shown for the selected student.
    pub(crate) damage: Damage,
    pub(super) handed_in: Vec<HandIn>,
    /// What the table was graded by, which the form may no longer say.
    graded_by: Assignment,
    job: Job<Notices>,
    news: Option<Receiver<News>>,
}

/// The command that starts a file, if it is a program already.
fn command_for(path: &Path) -> Option<String> {
    let runner = match path {
        _ if has_extension(path, "js") => "node ",
        _ if has_extension(path, "jar") => "java -jar ",
        _ if has_extension(path, "exe") || has_extension(path, "out") && which::which(path).is_ok() => "",
        _ if path.extension().is_none() && cfg!(unix) && which::which(path).is_ok() => "",
        _ => return None,
    };
    Some(format!("{runner}\"{}\"", path.display()))
}

impl Grading {
    pub(super) fn new(assignment: Assignment) -> Self {
        Self {
            form: GradingForm {
                assignment: assignment.clone(),
                wanted: Wanted::Any,
                command: String::new(),
                may_run_unconfined: false,
            },
            students: Vec::new(),
            selected: 0,
            holds_answers: false,
            notices: Vec::new(),
            damage: Damage::new(),
            handed_in: Vec::new(),
            graded_by: assignment,
            job: Job::default(),
            news: None,
        }
    }

    pub(crate) fn is_running(&self) -> bool {
        self.job.is_running()
    }

    pub(crate) fn has_work(&self) -> bool {
        !self.handed_in.is_empty()
    }

    /// Whether the table is whole, and was graded as the form says.
    pub(crate) fn is_current(&self) -> bool {
        let is_whole = !self.students.is_empty() && self.students.iter().all(|student| student.result.is_some());
        is_whole && self.graded_by == self.form.assignment
    }

    pub(super) fn select(&mut self, index: usize) {
        (self.selected, self.damage) = (index.min(self.students.len().saturating_sub(1)), Damage::new());
    }

    pub(super) fn rows(&self, book: &Gradebook) -> Vec<StudentRow> {
        let row = |student: &Student| {
            Some(StudentRow { graded: student.result.as_ref()?.0.clone(), ruling: book.ruling(&student.id) })
        };
        self.students.iter().filter_map(row).collect()
    }

    /// Answers add up, and programs take the place of what was there. It tells whether there is anything new to
    /// grade: a program that is built already cannot be confined, so the teacher sees its command first.
    pub(super) fn take_paths(&mut self, paths: Vec<PathBuf>) -> bool {
        if let [only] = &paths[..]
            && let Some(command) = command_for(only)
        {
            self.form.command = command;
            return false;
        }
        let may_be_programs = |path: &PathBuf| is_source(path) || has_extension(path, "zip");
        if !self.holds_answers || paths.iter().any(may_be_programs) {
            self.handed_in.clear();
        }
        let fresh: Vec<HandIn> =
            paths.into_iter().map(HandIn::Path).filter(|path| !self.handed_in.contains(path)).collect();
        self.handed_in.extend(fresh);
        true
    }

    pub(super) fn take_text(&mut self, text: String) {
        if !self.holds_answers {
            self.clear();
        }
        self.holds_answers = true;
        self.selected = self.students.len();
        self.handed_in.push(HandIn::Pasted { name: format!("{} {}", msg!("pasted"), self.handed_in.len() + 1), text });
    }

    pub(super) fn clear(&mut self) {
        self.job.cancel();
        *self = Self { form: self.form.clone(), ..Self::new(self.form.assignment.clone()) };
    }

    pub(super) fn start(&mut self, maze: Arc<Maze>, services: &mut Services) {
        if !self.has_work() {
            return;
        }
        let (news, heard) = mpsc::channel();
        let GradingForm { assignment, wanted, may_run_unconfined, .. } = self.form.clone();
        let task = MazeTask { wanted, order: services.settings().order, form: AnswerForm::Cells, ..MazeTask::sized() };
        (self.graded_by, self.news) = (assignment.clone(), Some(heard));
        self.students.iter_mut().for_each(|student| student.result = None);
        let grader =
            Grader { handed_in: self.handed_in.clone(), assignment, may_run_unconfined, question: (task, maze), news };
        self.job = services.jobs.start(Task::Test, move |control| grader.carry_out(control));
    }

    /// With `longest`, it waits until the programs have been ended and their folders removed.
    pub(super) fn stop(&mut self, longest: Duration) {
        self.job.cancel_and_wait(longest);
    }

    pub(super) fn take_results(&mut self, services: &mut Services) {
        let ended = self.job.take();
        for news in self.news.iter().flat_map(Receiver::try_iter).collect::<Vec<_>>() {
            match news {
                News::Roll(ids, holds_answers) => {
                    self.students = ids.into_iter().map(|id| Student { id, result: None }).collect();
                    (self.holds_answers, self.notices) = (holds_answers, Vec::new());
                    self.select(self.selected);
                }
                News::Graded(index, graded, solution) => {
                    self.students[index].result = Some((Arc::new(graded), solution))
                }
            }
        }
        match ended {
            Some(Ok(notices)) => self.notices = notices,
            Some(Err(error)) => services.fail(error),
            None => {}
        }
    }
}
