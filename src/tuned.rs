//! The tuned ways that a benchmark can leave out, to set each beside the next simpler way.

#[cfg(feature = "bench-ui")]
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// A tuned way.
#[derive(Clone, Copy)]
pub enum Tuned {
    /// Jumps in rough order where only the cost is wanted, in place of the search that is taught.
    JumpCost,
    /// Dijkstra's search from both ends, in place of A*.
    Meeting,
    /// The prepared network, in place of a search for each trip.
    Network,
    /// The search for tiles that slide, in place of depth-first search.
    Sliding,
}

#[cfg(feature = "bench-ui")]
static IS_LEFT_OUT: [AtomicBool; 4] = [const { AtomicBool::new(false) }; 4];

#[cfg(feature = "bench-ui")]
impl Tuned {
    pub(crate) fn is_used(self) -> bool {
        !IS_LEFT_OUT[self as usize].load(Relaxed)
    }

    /// Does some work without it.
    pub fn left_out<T>(self, work: impl FnOnce() -> T) -> T {
        IS_LEFT_OUT[self as usize].store(true, Relaxed);
        let result = work();
        IS_LEFT_OUT[self as usize].store(false, Relaxed);
        result
    }
}

#[cfg(not(feature = "bench-ui"))]
impl Tuned {
    pub(crate) fn is_used(self) -> bool {
        true
    }
}
