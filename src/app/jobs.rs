//! Work on other threads. Each job ends in a step that runs on the app, unless it was cancelled first.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use super::App;
use crate::Result;
use crate::control::Control;
use crate::formats::Mode;
use crate::text::{Language, Msg};

/// Asks the window for another frame, from any thread.
pub(crate) type Waker = Arc<dyn Fn() + Send + Sync>;

type Finish = Box<dyn FnOnce(&mut App) + Send>;

/// A new job is waited for this long, so that a quick one shows in the frame that started it.
const GRACE: Duration = Duration::from_millis(6);

/// What a job is for. Starting one cancels any other with the same task.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Task {
    Search(Mode),
    Record(Mode),
    /// Whether the round can still be won.
    Judge,
    Preview,
    Open,
    Save,
    Export,
    Edit,
    Generate,
    Deal,
    Rewind,
}

impl Task {
    /// Whether input waits for it.
    fn is_blocking(self) -> bool {
        !matches!(self, Self::Search(_) | Self::Record(_) | Self::Judge | Self::Preview)
    }

    pub(crate) fn label(self) -> Msg {
        match self {
            Self::Search(_) | Self::Judge | Self::Rewind => msg!("busy-searching"),
            Self::Record(_) => msg!("busy-recording"),
            Self::Open | Self::Preview => msg!("busy-reading"),
            Self::Save | Self::Export => msg!("busy-writing"),
            Self::Edit | Self::Generate | Self::Deal => msg!("busy-making"),
        }
    }
}

pub(crate) struct Job {
    pub(crate) task: Task,
    pub(crate) control: Control,
    pub(crate) began: Instant,
    result: Receiver<Finish>,
}

impl Drop for Job {
    fn drop(&mut self) {
        self.control.cancel();
    }
}

pub(crate) struct Jobs {
    running: Vec<Job>,
    waker: Waker,
}

impl Jobs {
    pub(super) fn new(waker: Waker) -> Self {
        Self { running: Vec::new(), waker }
    }

    /// Runs `work` on a thread, then `finish` on the app. A failure is shown instead.
    pub(super) fn start<T: Send + 'static>(
        &mut self,
        task: Task,
        work: impl FnOnce(&Control) -> Result<T> + Send + 'static,
        finish: impl FnOnce(&mut App, T) + Send + 'static,
    ) {
        self.cancel(task);
        let (sender, result) = mpsc::channel::<Finish>();
        let job = Job { task, control: Control::default(), began: Instant::now(), result };
        let (control, waker, language) = (job.control.clone(), self.waker.clone(), Language::current());
        std::thread::spawn(move || {
            language.use_on_this_thread();
            let outcome = work(&control);
            let finish = move |app: &mut App| match outcome {
                Ok(value) => finish(app, value),
                Err(error) => app.fail(&error),
            };
            if sender.send(Box::new(finish)).is_ok() {
                waker();
            }
        });
        self.running.push(job);
    }

    pub(crate) fn cancel(&mut self, task: Task) {
        self.running.retain(|job| job.task != task);
    }

    pub(crate) fn is_running(&self, task: Task) -> bool {
        self.running.iter().any(|job| job.task == task)
    }

    #[cfg(any(test, feature = "bench-ui"))]
    pub(crate) fn is_idle(&self) -> bool {
        self.running.is_empty()
    }

    pub(crate) fn blocking(&self) -> Option<&Job> {
        self.running.iter().find(|job| job.task.is_blocking())
    }

    /// The job whose progress the person is waiting on.
    pub(crate) fn shown(&self) -> Option<&Job> {
        self.blocking().or_else(|| self.running.iter().find(|job| job.task != Task::Judge))
    }

    pub(super) fn take_finished(&mut self) -> Option<Finish> {
        let poll = |job: &Job| match job.result.recv_timeout(GRACE.saturating_sub(job.began.elapsed())) {
            Ok(finish) => Some(finish),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => {
                Some(Box::new(|app: &mut App| app.fail(&error!("job-lost"))) as Finish)
            }
        };
        let (index, finish) = self.running.iter().enumerate().find_map(|(index, job)| Some((index, poll(job)?)))?;
        self.running.remove(index);
        Some(finish)
    }
}
