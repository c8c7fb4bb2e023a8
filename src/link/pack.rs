//! Designed boards that are played in order.

use super::Board;
pub(crate) use super::campaign::PackLevel;
use super::limits::Limits;
use super::occasion::Occasion;
use super::round::Round;
use crate::Result;
use crate::rng::Fingerprint;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct DesignedLevel {
    pub(crate) name: String,
    pub(crate) board: Board,
    pub(crate) limits: Limits,
}

impl DesignedLevel {
    pub(crate) fn round(&self, occasion: Occasion) -> Result<Round> {
        Ok(Round::on(&self.board, occasion)?.limited(self.limits))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Pack {
    pub(crate) title: String,
    /// There is at least one.
    pub(crate) levels: Vec<DesignedLevel>,
}

impl Pack {
    pub(crate) const MOST_LEVELS: usize = 200;

    /// Scores are kept under this, so that they survive a new name for the file.
    pub(crate) fn fingerprint(&self) -> Fingerprint {
        Fingerprint::of(self.levels.iter().flat_map(|level| level.board.fingerprint().0.to_le_bytes()))
    }

    pub(crate) fn all(&self) -> impl Iterator<Item = PackLevel> + use<> {
        let (pack, count) = (self.fingerprint(), self.levels.len());
        (1..=count).map(move |number| PackLevel { pack, number, count })
    }

    pub(crate) fn level(&self, level: PackLevel) -> Result<&DesignedLevel> {
        match self.levels.get(level.number - 1) {
            Some(own) if level.pack == self.fingerprint() => Ok(own),
            _ => Err(error!(Unsuitable, "pack-not-open")),
        }
    }
}
