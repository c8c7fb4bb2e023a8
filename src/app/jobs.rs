//! Work off the window's thread.
//!
//! A [`Job`] is kept by the state that it was started for, and gives back data. Dropping that state cancels the job,
//! so no result can outlive what it was based on.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, Weak};
use std::time::{Duration, Instant};

use crate::Result;
use crate::control::Control;
use crate::text::{Language, Msg};

/// Asks the window for another frame, from any thread.
pub(crate) type Waker = Arc<dyn Fn() + Send + Sync>;

pub(crate) type JobBody = Box<dyn FnOnce() + Send>;

/// Decides where and when work runs.
pub(crate) trait Executor {
    fn run(&self, task: Task, work: JobBody);
}

/// Runs each piece of work on a thread of its own, and then wakes the window.
pub(crate) struct Threads(pub(crate) Waker);

impl Executor for Threads {
    fn run(&self, _: Task, work: JobBody) {
        /// Wakes the window even if the work panics.
        struct Alarm(Waker);
        impl Drop for Alarm {
            fn drop(&mut self) {
                self.0();
            }
        }
        let alarm = Alarm(self.0.clone());
        std::thread::spawn(move || {
            let _alarm = alarm;
            work();
        });
    }
}

/// What a job is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Task {
    Search,
    Record,
    Preview,
    /// Whether the round can still be won.
    Judge,
    /// Writing settings, scores or an autosave.
    Store,
    Open,
    Write,
    /// Making or changing a board.
    Make,
    Rewind,
    /// Running a student's program.
    Test,
}

impl Task {
    /// Whether actions wait for it.
    fn is_blocking(self) -> bool {
        match self {
            Self::Search | Self::Record | Self::Preview | Self::Judge | Self::Store | Self::Test => false,
            Self::Open | Self::Write | Self::Make | Self::Rewind => true,
        }
    }

    /// Whether the person asked for it, and so sees its progress.
    fn is_shown(self) -> bool {
        !matches!(self, Self::Judge | Self::Store)
    }

    pub(crate) fn label(self) -> Msg {
        match self {
            Self::Search | Self::Judge | Self::Rewind => msg!("busy-searching"),
            Self::Record => msg!("busy-recording"),
            Self::Open | Self::Preview => msg!("busy-reading"),
            Self::Write | Self::Store => msg!("busy-writing"),
            Self::Test => msg!("busy-testing"),
            Self::Make => msg!("busy-making"),
        }
    }
}

/// What can be seen of a job from outside.
pub(crate) struct Progress {
    task: Task,
    control: Control,
    began: Instant,
}

impl Progress {
    pub(crate) fn task(&self) -> Task {
        self.task
    }

    /// From 0 to 1.
    pub(crate) fn share(&self) -> f32 {
        self.control.progress()
    }

    pub(crate) fn is_blocking(&self) -> bool {
        self.task.is_blocking()
    }

    /// Whether it has run for long enough to need a progress bar.
    pub(crate) fn is_slow(&self) -> bool {
        self.began.elapsed() > Duration::from_millis(250)
    }

    /// Tells whether that stopped it, which it does not once a file has been replaced.
    pub(super) fn cancel(&self) -> bool {
        self.control.cancel();
        self.control.is_cancelled()
    }
}

struct RunningJob<T> {
    progress: Arc<Progress>,
    /// Hangs up when the work has ended. A channel that carried the result would be compiled again for each `T`.
    ended: Receiver<()>,
    /// Still empty then if the work panicked.
    result: Arc<Mutex<Option<Result<T>>>>,
}

impl<T> RunningJob<T> {
    fn ends_within(&self, longest: Duration) -> bool {
        self.ended.recv_timeout(longest) != Err(RecvTimeoutError::Timeout)
    }

    fn take_result(&self) -> Result<T> {
        let result = self.result.lock().ok().and_then(|mut result| result.take());
        result.unwrap_or_else(|| Err(error!(Internal, "job-lost")))
    }
}

impl<T> Drop for RunningJob<T> {
    fn drop(&mut self) {
        self.progress.control.cancel();
    }
}

/// A place for one job that gives a `T`. Putting another there cancels it.
pub(super) struct Job<T>(Option<RunningJob<T>>);

impl<T> Default for Job<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T> Job<T> {
    pub(super) fn task(&self) -> Option<Task> {
        self.0.as_ref().map(|running| running.progress.task)
    }

    pub(super) fn is_running(&self) -> bool {
        self.0.is_some()
    }

    pub(super) fn cancel(&mut self) {
        self.0 = None;
    }

    /// For work that has something to clear up before the app may end.
    pub(super) fn cancel_and_wait(&mut self, longest: Duration) {
        if let Some(running) = self.0.take() {
            running.progress.control.cancel();
            running.ends_within(longest);
        }
    }

    /// The result, once and as soon as there is one. Whoever keeps a job calls this on every update.
    pub(super) fn take(&mut self) -> Option<Result<T>> {
        /// A new job is waited for this long, so that a quick one shows in the frame that started it.
        const GRACE: Duration = Duration::from_millis(6);
        let progress = &self.0.as_ref()?.progress;
        let grace = if progress.task == Task::Store { Duration::ZERO } else { GRACE };
        self.wait(grace.saturating_sub(progress.began.elapsed()))
    }

    pub(super) fn wait(&mut self, longest: Duration) -> Option<Result<T>> {
        let running = self.0.as_ref()?;
        let result = match running.progress.control.check() {
            Err(cancelled) => Err(cancelled),
            Ok(()) if running.ends_within(longest) => running.take_result(),
            Ok(()) => return None,
        };
        self.0 = None;
        Some(result)
    }
}

/// Starts jobs, and knows which are running.
pub(super) struct Jobs {
    executor: Box<dyn Executor>,
    started: Vec<Weak<Progress>>,
}

impl Jobs {
    pub(super) fn new(executor: Box<dyn Executor>) -> Self {
        Self { executor, started: Vec::new() }
    }

    #[must_use = "a job is cancelled when it is dropped"]
    pub(super) fn start<T: Send + 'static>(
        &mut self,
        task: Task,
        work: impl FnOnce(&Control) -> Result<T> + Send + 'static,
    ) -> Job<T> {
        let result = Arc::new(Mutex::new(None));
        let place_for_result = Arc::clone(&result);
        let work = move |control: &Control| {
            let outcome = work(control);
            if let Ok(mut place) = place_for_result.lock() {
                *place = Some(outcome);
            }
        };
        let (progress, ended) = self.launch(task, Box::new(work));
        Job(Some(RunningJob { progress, ended, result }))
    }

    /// The part of starting that is the same for all work.
    fn launch(&mut self, task: Task, work: Box<dyn FnOnce(&Control) + Send>) -> (Arc<Progress>, Receiver<()>) {
        let progress = Arc::new(Progress { task, control: Control::default(), began: Instant::now() });
        self.started.retain(|earlier| earlier.strong_count() > 0);
        self.started.push(Arc::downgrade(&progress));

        let (working, ended) = mpsc::channel();
        let (control, language) = (progress.control.clone(), Language::current());
        let body = move || {
            language.use_on_this_thread();
            work(&control);
            drop(working);
        };
        self.executor.run(task, Box::new(body));
        (progress, ended)
    }

    fn running(&self) -> impl Iterator<Item = Arc<Progress>> {
        self.started.iter().filter_map(Weak::upgrade)
    }

    #[cfg(any(test, feature = "bench-ui"))]
    pub(super) fn is_idle(&self) -> bool {
        self.running().next().is_none()
    }

    pub(super) fn blocking(&self) -> Option<Arc<Progress>> {
        self.running().find(|job| job.is_blocking())
    }

    /// The job that the person is waiting on.
    pub(super) fn shown(&self) -> Option<Arc<Progress>> {
        self.blocking().or_else(|| self.running().find(|job| job.task.is_shown()))
    }
}
