//! Which parts of a picture have changed, so that the screen repaints only those.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicU64, Ordering};

use crate::grid::Area;

/// A number that nothing else in the program has, which names one state of something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Revision(u64);

impl Revision {
    pub(crate) fn fresh() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

#[derive(Clone)]
pub(crate) struct Damage {
    revision: Revision,
    /// The latest changes, each with the revision that it ended.
    log: VecDeque<(Revision, Area)>,
}

impl Damage {
    const REMEMBERED: usize = 512;

    pub(crate) fn new() -> Self {
        Self { revision: Revision::fresh(), log: VecDeque::new() }
    }

    pub(crate) fn revision(&self) -> Revision {
        self.revision
    }

    pub(crate) fn add(&mut self, area: Area) {
        if self.log.len() == Self::REMEMBERED {
            self.log.pop_front();
        }
        self.log.push_back((std::mem::replace(&mut self.revision, Revision::fresh()), area));
    }

    /// What has changed since `seen`, or `None` if that may be anything.
    pub(crate) fn since(&self, seen: Revision) -> Option<impl Iterator<Item = Area>> {
        let first = if seen == self.revision {
            self.log.len()
        } else {
            self.log.iter().rposition(|&(ended, _)| ended == seen)?
        };
        Some(self.log.range(first..).map(|&(_, area)| area))
    }
}
