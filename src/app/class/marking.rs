//! Students' answers to the maze that is showing, with their marks.

use std::path::PathBuf;
use std::sync::Arc;

use crate::Result;
use crate::app::edit::Damage;
use crate::app::jobs::{Job, Task};
use crate::app::services::Services;
use crate::app::store::file_name;
use crate::classroom::marking::{self, Expect, Key, Mark, Submission};
use crate::control::Control;
use crate::grid::{Notation, Pos};
use crate::maze::Maze;

#[derive(Default)]
struct Marked {
    answers: Vec<(Arc<Submission>, Mark)>,
    key: Vec<Pos>,
}

pub(crate) struct Marking {
    pub(crate) maze: Arc<Maze>,
    pub(crate) damage: Damage,
    pub(crate) expect: Expect,
    marked: Marked,
    selected: usize,
    /// Actions wait for it, so no answer is lost between two.
    job: Job<Marked>,
}

impl Marking {
    /// Marks the answers of an earlier sitting again, against this maze.
    pub(super) fn after(earlier: Option<Self>, maze: Arc<Maze>, services: &mut Services) -> Self {
        let (expect, marked, selected) =
            earlier.map_or_else(Default::default, |earlier| (earlier.expect, earlier.marked, earlier.selected));
        let mut marking = Self { maze, damage: Damage::new(), expect, marked, selected, job: Job::default() };
        marking.mark(services, |_| Ok(Vec::new()));
        marking
    }

    pub(crate) fn answers(&self) -> &[(Arc<Submission>, Mark)] {
        &self.marked.answers
    }

    /// The path that is expected, or a shortest one.
    pub(crate) fn key(&self) -> &[Pos] {
        &self.marked.key
    }

    pub(crate) fn selected(&self) -> usize {
        self.selected
    }

    pub(super) fn select(&mut self, index: usize) {
        self.selected = index.min(self.answers().len().saturating_sub(1));
    }

    pub(super) fn clear(&mut self) {
        (self.marked.answers, self.selected) = (Vec::new(), 0);
    }

    pub(super) fn set_expect(&mut self, expect: Expect, services: &mut Services) {
        self.expect = expect;
        self.mark(services, |_| Ok(Vec::new()));
    }

    pub(super) fn add_text(&mut self, text: String, services: &mut Services) {
        let name = format!("{} {}", msg!("pasted"), self.answers().len() + 1);
        self.mark(services, move |_| Ok(vec![Submission::of_bytes(name, text.as_bytes())]));
    }

    pub(super) fn add_files(&mut self, paths: Vec<PathBuf>, services: &mut Services) {
        self.mark(services, move |control| {
            let mut added = Vec::new();
            for path in &paths {
                let named = |found: Submission| {
                    if path.is_dir() { found } else { Submission { name: file_name(path), ..found } }
                };
                added.extend(Submission::all_at(path, control)?.into_iter().map(named));
            }
            Ok(added)
        });
    }

    fn mark(
        &mut self,
        services: &mut Services,
        added: impl FnOnce(&Control) -> Result<Vec<Submission>> + Send + 'static,
    ) {
        let (maze, expect, lesson) = (self.maze.clone(), self.expect, services.settings().lesson());
        let mut all: Vec<Arc<Submission>> = self.answers().iter().map(|(submission, _)| submission.clone()).collect();
        self.job = services.jobs.start(Task::Open, move |control| {
            for submission in added(control)? {
                if !all.iter().any(|known| **known == submission) {
                    all.push(Arc::new(submission));
                }
            }
            let (key, mut answers) = (Key::new(&maze, expect, lesson, control)?, Vec::new());
            for submission in &all {
                control.report(answers.len(), all.len())?;
                answers.push((submission.clone(), submission.mark(&key)));
            }
            Ok(Marked { answers, key: key.route.map(|route| route.cells().to_vec()).unwrap_or_default() })
        });
    }

    pub(super) fn take_results(&mut self, services: &mut Services) {
        match self.job.take() {
            Some(Ok(marked)) => {
                let known = self.answers().len();
                self.marked = marked;
                self.select(if self.answers().len() > known { known } else { self.selected });
            }
            Some(Err(error)) => services.fail(error),
            None => {}
        }
    }

    pub(super) fn table(&self, notation: Notation) -> String {
        marking::table(self.answers().iter().map(|(submission, mark)| (submission.name.as_str(), mark)), notation)
    }
}
