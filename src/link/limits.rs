//! What a round allows.

use std::time::Duration;

use super::Board;

/// What each match adds to a countdown.
pub(crate) const MATCH_BONUS: Duration = Duration::from_secs(2);

/// What is not given is not limited.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Limits {
    pub(crate) time: Option<Duration>,
    pub(crate) hints: Option<u32>,
    pub(crate) shuffles: Option<u32>,
}

impl Board {
    /// The time within which a round earns its third star.
    pub(crate) fn par(&self) -> Duration {
        Duration::from_secs(15 + self.tiles().count() as u64 / 4 * 5)
    }
}
