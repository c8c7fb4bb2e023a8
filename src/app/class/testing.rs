//! A student's program under test.

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use crate::app::edit::Damage;
use crate::app::jobs::{Job, Task};
use crate::app::services::Services;
use crate::classroom::problem::Problem;
use crate::classroom::testing::{self, Failure, Report};
use crate::classroom::{self, Program};
use crate::rng::fresh_seed;

const CASES: usize = 100;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct TestForm {
    pub(crate) problem: Problem,
    /// The program and its arguments, with double quotes round any that holds a space.
    pub(crate) command: String,
    pub(crate) seconds: usize,
}

impl Default for TestForm {
    fn default() -> Self {
        Self { problem: Problem::Textbook, command: String::new(), seconds: 2 }
    }
}

impl TestForm {
    fn words(&self) -> Vec<OsString> {
        let parts = self.command.split('"').enumerate();
        parts
            .flat_map(|(index, part)| if index % 2 == 1 { vec![part] } else { part.split_whitespace().collect() })
            .map(Into::into)
            .collect()
    }
}

#[derive(Default)]
pub(crate) struct Testing {
    pub(crate) form: TestForm,
    /// With the look of its board.
    pub(crate) report: Option<(Report, Damage)>,
    job: Job<Report>,
}

impl Testing {
    pub(crate) fn is_running(&self) -> bool {
        self.job.is_running()
    }

    pub(super) fn failure(&self) -> Option<&Failure> {
        self.report.as_ref()?.0.failure.as_ref()
    }

    pub(super) fn revise(&mut self, form: TestForm) {
        self.stop();
        (self.form, self.report) = (form, None);
    }

    /// A script gets the program that runs it. The teacher sees the command before anything is run.
    pub(super) fn choose(&mut self, path: &Path) {
        let runner = match path.extension().and_then(|extension| extension.to_str()) {
            Some("py") if cfg!(windows) && which::which("py").is_ok() => "py ",
            Some("py") if cfg!(windows) => "python ",
            Some("py") => "python3 ",
            Some("js") => "node ",
            Some("java") => "java ",
            Some("jar") => "java -jar ",
            _ => "",
        };
        self.revise(TestForm { command: format!("{runner}\"{}\"", path.display()), ..self.form.clone() });
    }

    pub(super) fn run(&mut self, services: &mut Services) {
        let program = Program { words: self.form.words(), time_limit: Duration::from_secs(self.form.seconds as u64) };
        let problem = self.form.problem;
        self.report = None;
        self.job = services.jobs.start(Task::Test, move |control| {
            testing::test(&program, &classroom::cases(problem, CASES, fresh_seed(), control)?, control)
        });
    }

    /// Waits until the program has been ended, which takes a few milliseconds, since the app may be about to exit.
    pub(super) fn stop(&mut self) {
        self.job.cancel_and_wait(Duration::from_millis(200));
    }

    pub(super) fn take_results(&mut self, services: &mut Services) {
        match self.job.take() {
            Some(Ok(report)) => self.report = Some((report, Damage::new())),
            Some(Err(error)) => services.fail(error),
            None => {}
        }
    }
}
