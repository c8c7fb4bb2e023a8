//! The teacher's desks, one at a time, over the window.

mod marking;
mod quiz;
mod testing;

use std::path::PathBuf;
use std::sync::Arc;

pub(crate) use marking::Marking;
pub(crate) use quiz::Quiz;
pub(crate) use testing::{TestForm, Testing};

use super::files::FileAction;
use super::jobs::{Job, Task};
use super::services::Services;
use crate::classroom::marking::Expect;
use crate::classroom::worksheet::Worksheet;
use crate::maze::Maze;
use crate::rng::fresh_seed;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Activity {
    Marking,
    Testing,
    Quiz,
    Worksheet,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ClassAction {
    Begin(Activity),
    Close,
    /// Asks for a file. With `wants_folder`, every file beside it is meant.
    Choose {
        wants_folder: bool,
    },
    /// Answers, or a program.
    Take(Vec<PathBuf>),
    PasteAnswer(String),
    Expect(Expect),
    Select(usize),
    ClearAnswers,
    ExportMarks,
    ReviseTest(TestForm),
    RunTest,
    StopTest,
    Demonstrate,
    /// Whether the two tiles link.
    Say(bool),
    NextQuestion,
    ReviseWorksheet(Worksheet),
    SaveWorksheet,
}

#[derive(Clone, Copy)]
pub(crate) enum Sitting<'a> {
    Marking(&'a Marking),
    Testing(&'a Testing),
    Quiz(&'a Quiz),
    Worksheet(Worksheet),
}

/// Answers and a test's result stay when their desk is closed, so that the teacher can come back to them.
#[derive(Default)]
pub(super) struct Class {
    open: Option<Activity>,
    wants_folder: bool,
    marking: Option<Marking>,
    testing: Testing,
    quiz: Option<Quiz>,
    worksheet: Option<Worksheet>,
    page: Job<String>,
}

impl Class {
    pub(super) fn sitting(&self) -> Option<Sitting<'_>> {
        match self.open? {
            Activity::Marking => self.marking.as_ref().map(Sitting::Marking),
            Activity::Testing => Some(Sitting::Testing(&self.testing)),
            Activity::Quiz => self.quiz.as_ref().map(Sitting::Quiz),
            Activity::Worksheet => self.worksheet.map(Sitting::Worksheet),
        }
    }

    /// Whether a file that is dropped or chosen is for it.
    pub(super) fn takes_files(&self) -> bool {
        matches!(self.open, Some(Activity::Marking | Activity::Testing))
    }

    /// What a file that was chosen in the dialog stands for.
    pub(super) fn chosen(&self, path: PathBuf) -> ClassAction {
        ClassAction::Take(vec![path.parent().filter(|_| self.wants_folder).map_or(path.clone(), Into::into)])
    }

    fn begin(&mut self, activity: Activity, maze: Arc<Maze>, services: &mut Services) {
        self.open = Some(activity);
        match activity {
            Activity::Marking => self.marking = Some(Marking::after(self.marking.take(), maze, services)),
            Activity::Testing => {}
            Activity::Quiz => self.quiz = Some(Quiz::new(fresh_seed())),
            Activity::Worksheet => {
                self.worksheet = self.worksheet.or(Some(Worksheet { mazes: 4, links: 2, seed: fresh_seed() }))
            }
        }
    }

    /// Gives what has to be done with a file, if anything.
    pub(super) fn handle(
        &mut self,
        action: ClassAction,
        maze: Arc<Maze>,
        services: &mut Services,
    ) -> Option<FileAction> {
        match action {
            ClassAction::Begin(activity) => self.begin(activity, maze, services),
            ClassAction::Close => {
                self.open = None;
                self.testing.stop();
            }
            ClassAction::Choose { wants_folder } => {
                self.wants_folder = wants_folder;
                return Some(FileAction::AskToOpen);
            }
            ClassAction::Take(paths) if self.open == Some(Activity::Testing) => self.testing.choose(paths.first()?),
            ClassAction::Take(paths) => self.marking.as_mut()?.add_files(paths, services),
            ClassAction::PasteAnswer(text) => self.marking.as_mut()?.add_text(text, services),
            ClassAction::Expect(expect) => self.marking.as_mut()?.set_expect(expect, services),
            ClassAction::Select(index) => self.marking.as_mut()?.select(index),
            ClassAction::ClearAnswers => self.marking.as_mut()?.clear(),
            ClassAction::ExportMarks => {
                let text = self.marking.as_ref()?.table(services.settings().notation());
                return Some(FileAction::ExportText { name: "marks".to_owned(), extension: "csv", text });
            }
            ClassAction::ReviseTest(form) => self.testing.revise(form),
            ClassAction::RunTest => self.testing.run(services),
            ClassAction::StopTest => self.testing.stop(),
            ClassAction::Demonstrate => {
                let case = self.testing.failure()?.case.clone();
                self.open = None;
                return Some(FileAction::Demonstrate(Box::new(case)));
            }
            ClassAction::Say(links) => self.quiz.as_mut()?.say(links),
            ClassAction::NextQuestion => self.quiz.as_mut()?.next(),
            ClassAction::ReviseWorksheet(sheet) => self.worksheet = Some(sheet),
            ClassAction::SaveWorksheet => {
                let (sheet, lesson, moves) = (self.worksheet?, services.settings().lesson(), maze.moves);
                self.open = None;
                self.page = services.jobs.start(Task::Make, move |control| sheet.page(lesson, moves, control));
            }
        }
        None
    }

    pub(super) fn take_results(&mut self, services: &mut Services) -> Option<FileAction> {
        self.marking.iter_mut().for_each(|marking| marking.take_results(services));
        self.testing.take_results(services);
        let text = self.page.take()?.map_err(|error| services.fail(error)).ok()?;
        Some(FileAction::ExportText { name: format!("worksheet-{}", self.worksheet?.seed), extension: "html", text })
    }

    pub(super) fn shut_down(&mut self) {
        self.testing.stop();
    }
}
