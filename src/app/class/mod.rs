//! The teacher's desks, one at a time, over the window.

mod grader;
mod grading;
mod quiz;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use grader::HandIn;
pub(crate) use grader::Solution;
pub(crate) use grading::{Grading, GradingForm, Student};
pub(crate) use quiz::Quiz;

use super::files::{FileAction, Paperwork};
use super::jobs::{Job, Task};
use super::services::Services;
use super::store::Ledger;
use super::store::gradebook::{Gradebook, GradebookChange, WorkId};
use crate::classroom::assignment::{Assignment, Problem};
use crate::classroom::case::{Case, Queries};
use crate::classroom::papers::{self, Exam, Worksheet};
use crate::classroom::reports::{self, Ruling};
use crate::formats::{Notices, has_extension};
use crate::maze::{Lesson, Maze};
use crate::picture::Paper;
use crate::rng::fresh_seed;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Activity {
    Grading,
    Assignment,
    Exam,
    Quiz,
    Worksheet,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ExamForm {
    /// A name on each line. With none, there are `copies` papers with a line for it.
    pub(crate) names: String,
    pub(crate) copies: usize,
    pub(crate) exam: Exam,
}

impl ExamForm {
    pub(crate) fn exam(&self) -> Exam {
        let names: Vec<String> =
            self.names.lines().map(|name| name.trim().to_owned()).filter(|name| !name.is_empty()).collect();
        Exam { names: if names.is_empty() { vec![String::new(); self.copies] } else { names }, ..self.exam.clone() }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ClassAction {
    Begin(Activity),
    Close,
    Choose {
        wants_folder: bool,
    },
    /// Students' work, an assignment or a roster.
    Take(Vec<PathBuf>),
    PasteAnswer(String),
    /// With none, the teacher's own assignment.
    SetProblem(Option<Problem>),
    ReviseGrading(GradingForm),
    Grade,
    RunCommand,
    Stop,
    Clear,
    Select(usize),
    Rule(WorkId, Ruling),
    Demonstrate,
    ExportMarks,
    ExportFeedback,
    ReviseAssignment(Box<Assignment>),
    SaveAssignment,
    SaveKit,
    SetPaper(Paper),
    ReviseExam(ExamForm),
    SaveExam,
    /// Whether the two tiles link.
    Say(bool),
    NextQuestion,
    ReviseWorksheet(Worksheet),
    SaveWorksheet,
}

#[derive(Clone, Copy)]
pub(crate) enum Sitting<'a> {
    Grading(&'a Grading, &'a Gradebook),
    Assignment(&'a Gradebook, Paper),
    Exam(&'a ExamForm),
    Quiz(&'a Quiz),
    Worksheet(Worksheet),
}

enum Loaded {
    Assignment(Assignment),
    Roster(Vec<String>, Notices),
}

/// What is on a desk stays when it is closed, so that the teacher can come back to it.
pub(super) struct Class {
    open: Option<Activity>,
    book: Ledger<Gradebook>,
    grading: Option<Grading>,
    paper: Paper,
    exam: Option<ExamForm>,
    quiz: Option<Quiz>,
    worksheet: Option<Worksheet>,
    loading: Job<Loaded>,
}

impl Class {
    pub(super) fn new(folder: Option<&Path>, services: &mut Services) -> Self {
        let mut remarks = Vec::new();
        let book = Ledger::open(folder, &mut remarks);
        services.warn_of(remarks);
        Self {
            open: None,
            book,
            grading: None,
            paper: Paper::A4,
            exam: None,
            quiz: None,
            worksheet: None,
            loading: Job::default(),
        }
    }

    pub(super) fn sitting(&self) -> Option<Sitting<'_>> {
        match self.open? {
            Activity::Grading => Some(Sitting::Grading(self.grading.as_ref()?, self.book.value())),
            Activity::Assignment => Some(Sitting::Assignment(self.book.value(), self.paper)),
            Activity::Exam => self.exam.as_ref().map(Sitting::Exam),
            Activity::Quiz => self.quiz.as_ref().map(Sitting::Quiz),
            Activity::Worksheet => self.worksheet.map(Sitting::Worksheet),
        }
    }

    /// Whether a file that is dropped or chosen is for it.
    pub(super) fn takes_files(&self) -> bool {
        matches!(self.open, Some(Activity::Grading | Activity::Assignment | Activity::Exam))
    }

    fn assignment(&self) -> Assignment {
        self.book.value().problem().map_or_else(|| self.book.value().own(), Assignment::of)
    }

    fn begin(&mut self, activity: Activity, maze: Arc<Maze>, services: &mut Services) {
        self.open = Some(activity);
        let own = services.settings().lesson();
        let (lesson, paper, seed) =
            (Lesson { algorithm: papers::nearest_settable(own.algorithm), ..own }, self.paper, fresh_seed());
        match (activity, &mut self.grading) {
            // The maze may be another by now.
            (Activity::Grading, Some(grading)) if grading.holds_answers => grading.start(maze, services),
            (Activity::Grading, None) => {
                let mut grading = Grading::new(self.assignment());
                grading.handed_in = self.book.value().last_class.iter().map(|path| HandIn::Path(path.into())).collect();
                self.grading = Some(grading);
            }
            (Activity::Grading | Activity::Assignment, _) => {}
            (Activity::Exam, _) => {
                let exam = Exam { names: Vec::new(), lesson, title: tr!("exam-title"), paper, seed };
                self.exam.get_or_insert(ExamForm { names: String::new(), copies: 30, exam });
            }
            (Activity::Quiz, _) => self.quiz = Some(Quiz::new(seed)),
            (Activity::Worksheet, _) => {
                let sheet =
                    self.worksheet.unwrap_or(Worksheet { mazes: 4, links: 2, lesson, moves: maze.moves, paper, seed });
                self.worksheet = Some(Worksheet { lesson, moves: maze.moves, ..sheet });
            }
        }
    }

    /// Has the class graded by a problem, or by the teacher's own assignment as it is now.
    fn set_problem(&mut self, problem: Option<Problem>, services: &Services) {
        self.book.change(GradebookChange::Problem(problem), services.now());
        let assignment = self.assignment();
        self.grading.iter_mut().for_each(|grading| grading.form.assignment = assignment.clone());
    }

    fn set_own(&mut self, assignment: Assignment, services: &Services) {
        self.book.change(GradebookChange::Own(assignment), services.now());
        self.set_problem(None, services);
    }

    fn take(&mut self, paths: Vec<PathBuf>, maze: Arc<Maze>, services: &mut Services) -> Option<()> {
        let first = paths.first()?.clone();
        if self.open == Some(Activity::Exam) {
            self.loading = services.jobs.start(Task::Open, move |_| {
                let mut notices = Vec::new();
                Ok(Loaded::Roster(papers::read_roster(&first, &mut notices)?, notices))
            });
        } else if self.open == Some(Activity::Assignment) || has_extension(&first, "ron") {
            self.loading = services.jobs.start(Task::Open, move |_| Assignment::open(&first).map(Loaded::Assignment));
        } else if self.grading.as_mut()?.take_paths(paths.clone()) {
            let whole = |path: &PathBuf| Some(std::path::absolute(path).ok()?.to_str()?.to_owned());
            self.book.change(GradebookChange::LastClass(paths.iter().filter_map(whole).collect()), services.now());
            self.grading.as_mut()?.start(maze, services);
        }
        Some(())
    }

    /// The case that is shown for the selected student, with only the pair that is to blame.
    fn shown_case(&self) -> Option<Case> {
        let grading = self.grading.as_ref()?;
        let trial = grading.students.get(grading.selected)?.result.as_ref()?.0.trial()?;
        let Case::Link(boards) = &trial.case else { return Some(trial.case.clone()) };
        let (board, pair) = Queries::each(boards).nth(trial.mark.query)?;
        Some(Case::Link(vec![Queries { board: board.clone(), pairs: vec![pair] }]))
    }

    /// Gives what has to be done with a file, if anything.
    pub(super) fn handle(
        &mut self,
        action: ClassAction,
        maze: Arc<Maze>,
        services: &mut Services,
    ) -> Option<FileAction> {
        let (notation, write) = (services.settings().notation(), |work| Some(FileAction::Write(Box::new(work))));
        match action {
            ClassAction::Begin(activity) => self.begin(activity, maze, services),
            ClassAction::Close => self.open = None,
            ClassAction::Choose { wants_folder: true } => return Some(FileAction::AskForFolder),
            ClassAction::Choose { wants_folder: false } => return Some(FileAction::AskToOpen),
            ClassAction::Take(paths) => self.take(paths, maze, services)?,
            ClassAction::PasteAnswer(text) => {
                self.grading.as_mut()?.take_text(text);
                self.grading.as_mut()?.start(maze, services);
            }
            ClassAction::SetProblem(problem) => {
                self.set_problem(problem, services);
                self.grading.as_mut().filter(|grading| !grading.students.is_empty())?.start(maze, services);
            }
            ClassAction::ReviseGrading(form) => {
                let grading = self.grading.as_mut()?;
                let changes_marks = (form.wanted, form.assignment.is_strict)
                    != (grading.form.wanted, grading.form.assignment.is_strict);
                grading.form = form;
                if grading.holds_answers && changes_marks {
                    grading.start(maze, services);
                }
            }
            ClassAction::Grade => self.grading.as_mut()?.start(maze, services),
            ClassAction::RunCommand => {
                let grading = self.grading.as_mut()?;
                grading.handed_in = vec![HandIn::Command(grading.form.command.clone())];
                grading.start(maze, services);
            }
            ClassAction::Stop => self.grading.as_mut()?.stop(Duration::ZERO),
            ClassAction::Clear => {
                self.grading.as_mut()?.clear();
                self.book.change(GradebookChange::LastClass(Vec::new()), services.now());
            }
            ClassAction::Select(index) => self.grading.as_mut()?.select(index),
            ClassAction::Rule(work, ruling) => self.book.change(GradebookChange::Ruling(work, ruling), services.now()),
            ClassAction::Demonstrate => {
                let case = self.shown_case()?;
                self.open = None;
                return Some(FileAction::Demonstrate(Box::new(case)));
            }
            ClassAction::ExportMarks => {
                let text = reports::table(&self.grading.as_ref()?.rows(self.book.value()), notation);
                return Some(FileAction::ExportText { name: "marks".to_owned(), extension: "csv", text });
            }
            ClassAction::ExportFeedback => {
                let grading = self.grading.as_ref()?;
                let title = if grading.holds_answers { String::new() } else { grading.form.assignment.title.clone() };
                return write(Paperwork::Feedback { rows: grading.rows(self.book.value()), title, notation });
            }
            ClassAction::ReviseAssignment(assignment) => self.set_own(*assignment, services),
            ClassAction::SaveAssignment => {
                self.set_problem(None, services);
                let text = self.book.value().own().to_ron().ok()?;
                return Some(FileAction::ExportText { name: "assignment".to_owned(), extension: "ron", text });
            }
            ClassAction::SaveKit => {
                self.set_problem(None, services);
                return write(Paperwork::Kit(self.book.value().own(), self.paper));
            }
            ClassAction::SetPaper(paper) => self.paper = paper,
            ClassAction::ReviseExam(form) => self.exam = Some(form),
            ClassAction::SaveExam => return write(Paperwork::Exam(self.exam.as_ref()?.exam())),
            ClassAction::Say(links) => self.quiz.as_mut()?.say(links),
            ClassAction::NextQuestion => self.quiz.as_mut()?.next(),
            ClassAction::ReviseWorksheet(sheet) => self.worksheet = Some(sheet),
            ClassAction::SaveWorksheet => {
                self.open = None;
                return write(Paperwork::Worksheet(self.worksheet?));
            }
        }
        None
    }

    pub(super) fn take_results(&mut self, services: &mut Services) {
        self.grading.iter_mut().for_each(|grading| grading.take_results(services));
        match self.loading.take() {
            Some(Ok(Loaded::Assignment(assignment))) => self.set_own(assignment, services),
            Some(Ok(Loaded::Roster(names, notices))) => {
                self.exam.iter_mut().for_each(|form| form.names = names.join("\n"));
                services.warn_of(notices);
            }
            Some(Err(error)) => services.fail(error),
            None => {}
        }
    }

    pub(super) fn keep_stored(&mut self, services: &mut Services) {
        let reports = self.book.keep_stored(services.now(), &mut services.jobs);
        services.tell_of(reports);
    }

    pub(super) fn next_update(&self, now: Duration) -> Option<Duration> {
        const REFRESH: Duration = Duration::from_millis(100);
        let filling = self.grading.as_ref().filter(|grading| grading.is_running()).map(|_| REFRESH);
        filling.into_iter().chain(self.book.due().map(|due| due.saturating_sub(now))).min()
    }

    pub(super) fn shut_down(&mut self) {
        self.grading.iter_mut().for_each(|grading| grading.stop(Duration::from_secs(2)));
        self.book.flush();
    }
}
