//! Progress and cancellation for long work.

use std::sync::Arc;
use std::sync::atomic::{AtomicU8, AtomicU32, Ordering::Relaxed};

use crate::Result;

const RUNNING: u8 = 0;
const CANCELLED: u8 = 1;
const COMMITTED: u8 = 2;

/// Shared between a piece of work and whoever waits for it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Control(Arc<ProgressState>);

#[derive(Debug, Default)]
struct ProgressState {
    state: AtomicU8,
    permille: AtomicU32,
}

impl Control {
    /// Whichever of cancelling and committing comes first stands.
    fn decide(&self, state: u8) {
        let _ = self.0.state.compare_exchange(RUNNING, state, Relaxed, Relaxed);
    }

    /// Asks the work to stop. It is too late once the work has committed.
    pub(crate) fn cancel(&self) {
        self.decide(CANCELLED);
    }

    /// Comes before a step that cannot be taken back. It fails if the work was cancelled, and otherwise the work
    /// can be cancelled no more.
    pub(crate) fn commit(&self) -> Result<()> {
        self.decide(COMMITTED);
        self.check()
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        self.0.state.load(Relaxed) == CANCELLED
    }

    /// Fails if the work should stop.
    pub(crate) fn check(&self) -> Result<()> {
        if self.is_cancelled() { Err(error!(Cancelled, "cancelled")) } else { Ok(()) }
    }

    /// The share done, from 0 to 1.
    pub(crate) fn progress(&self) -> f32 {
        self.0.permille.load(Relaxed) as f32 / 1000.0
    }

    /// Reports progress, and fails if the work should stop.
    pub(crate) fn report(&self, done: usize, total: usize) -> Result<()> {
        self.0.permille.store((done as u64 * 1000 / total.max(1) as u64).min(1000) as u32, Relaxed);
        self.check()
    }

    /// [`Self::report`] for inner loops: it acts only on every 16,384th count.
    #[inline(always)]
    pub(crate) fn tick(&self, done: usize, total: usize) -> Result<()> {
        if done.is_multiple_of(1 << 14) { self.report(done, total) } else { Ok(()) }
    }
}
