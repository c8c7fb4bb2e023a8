//! What a person's walk through any kind of maze has: a clock, a finish, and a maze to go on to.

use std::time::Duration;

use crate::rooms::{Layout, Level};

/// Runs from the first step to the last.
#[derive(Clone, Copy, Default)]
pub(crate) struct Stopwatch {
    elapsed: Duration,
    is_running: bool,
}

impl Stopwatch {
    /// A running clock is looked at this often, so a longer gap is time for which the window was away.
    pub(super) const TICK: Duration = Duration::from_millis(500);

    pub(super) fn advance(&mut self, passed: Duration, is_under_way: bool) {
        if std::mem::replace(&mut self.is_running, is_under_way) {
            self.elapsed += passed.min(4 * Self::TICK);
        }
    }

    pub(crate) fn elapsed(self) -> Duration {
        self.elapsed
    }

    pub(super) fn is_running(self) -> bool {
        self.is_running
    }
}

/// How a walk stands.
#[derive(Clone, Copy)]
pub(crate) struct Stroll {
    pub(crate) stopwatch: Stopwatch,
    /// Once it has arrived, how much longer it was than the best.
    pub(crate) detour: Option<f64>,
    /// The maze's own, where it has been measured.
    pub(crate) level: Option<Level>,
    pub(crate) layout: Layout,
}

impl Stroll {
    pub(crate) fn next_level(self) -> Level {
        let above = |own: Level| Level::all().find(|&level| level > own).unwrap_or(own);
        self.level.map_or(Level::FIRST, above)
    }
}
