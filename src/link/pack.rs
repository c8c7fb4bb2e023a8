//! Designed boards that are played in order.

use super::Board;
pub(crate) use super::campaign::PackLevel;
use super::round::{Occasion, Round};
use crate::Result;
use crate::rng::Fingerprint;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Pack {
    pub(crate) title: String,
    /// Each with its name. There is at least one.
    pub(crate) levels: Vec<(String, Board)>,
}

impl Pack {
    pub(crate) const MOST_LEVELS: usize = 200;

    /// Scores are kept under this, so that they survive a new name for the file.
    pub(crate) fn fingerprint(&self) -> Fingerprint {
        Fingerprint::of(self.levels.iter().flat_map(|(_, board)| board.fingerprint().0.to_le_bytes()))
    }

    pub(crate) fn all(&self) -> impl Iterator<Item = PackLevel> + use<> {
        let (pack, count) = (self.fingerprint(), self.levels.len());
        (1..=count).map(move |number| PackLevel { pack, number, count })
    }

    pub(crate) fn round(&self, level: PackLevel) -> Result<Round> {
        let own = self.levels.get(level.number - 1).filter(|_| level.pack == self.fingerprint());
        let (_, board) = own.ok_or_else(|| error!(Unsuitable, "pack-not-open"))?;
        Round::on(board, Occasion::Pack(level))
    }
}
