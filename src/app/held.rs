//! An executor for tests, which decide when and in which order each job runs.

use std::cell::RefCell;
use std::rc::Rc;

use super::jobs::{Executor, JobBody, Task};

/// Runs work at once on the calling thread, except for the tasks that it has been told to hold.
#[derive(Clone, Default)]
pub(crate) struct Held(Rc<RefCell<Waiting>>);

#[derive(Default)]
struct Waiting {
    tasks: Vec<Task>,
    work: Vec<JobBody>,
}

impl Executor for Held {
    fn run(&self, task: Task, work: JobBody) {
        if self.0.borrow().tasks.contains(&task) { self.0.borrow_mut().work.push(work) } else { work() }
    }
}

impl Held {
    pub(crate) fn hold(&self, tasks: &[Task]) {
        self.0.borrow_mut().tasks = tasks.to_vec();
    }

    pub(crate) fn count(&self) -> usize {
        self.0.borrow().work.len()
    }

    /// Runs one piece of the work that is held, counted from the oldest.
    pub(crate) fn finish(&self, index: usize) {
        let work = self.0.borrow_mut().work.remove(index);
        work();
    }

    /// Runs all that is held, oldest first, and holds nothing more.
    pub(crate) fn release(&self) {
        self.hold(&[]);
        while self.count() > 0 {
            self.finish(0);
        }
    }
}
