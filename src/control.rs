//! Progress and cancellation for long work.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};

use crate::Result;

/// Shared between a piece of work and whoever waits for it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Control(Arc<Shared>);

#[derive(Debug, Default)]
struct Shared {
    cancelled: AtomicBool,
    permille: AtomicU32,
}

impl Control {
    pub(crate) fn cancel(&self) {
        self.0.cancelled.store(true, Relaxed);
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        self.0.cancelled.load(Relaxed)
    }

    /// The share done, from 0 to 1.
    pub(crate) fn progress(&self) -> f32 {
        self.0.permille.load(Relaxed) as f32 / 1000.0
    }

    /// Reports progress, and fails if the work should stop.
    pub(crate) fn report(&self, done: usize, total: usize) -> Result<()> {
        self.0.permille.store((done as u64 * 1000 / total.max(1) as u64).min(1000) as u32, Relaxed);
        if self.is_cancelled() { Err(error!("cancelled")) } else { Ok(()) }
    }

    /// [`Self::report`] for inner loops: it acts only on every 16,384th count.
    #[inline(always)]
    pub(crate) fn tick(&self, done: usize, total: usize) -> Result<()> {
        if done.is_multiple_of(1 << 14) { self.report(done, total) } else { Ok(()) }
    }
}
