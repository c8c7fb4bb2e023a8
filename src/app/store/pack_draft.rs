//! The pack that is being gathered. It is kept like a setting, so that it is never lost.

use std::time::Duration;

use super::{DELAY, Journaled};
use crate::formats::native::pack::{StoredLevel, StoredPack};
use crate::link::limits::Limits;

/// A level as one window saw it. Another may have moved or renamed it since.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SeenLevel {
    pub(crate) index: usize,
    pub(crate) level: StoredLevel,
}

impl SeenLevel {
    /// Of the levels with its board, the one that is most like it.
    fn index_in(&self, pack: &StoredPack) -> Option<usize> {
        let alike = pack.levels.iter().enumerate().filter(|(_, level)| level.has_board_of(&self.level));
        let nearest = alike.min_by_key(|(index, level)| (level.name != self.level.name, index.abs_diff(self.index)));
        nearest.map(|(index, _)| index)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum PackChange {
    Retitle(String),
    Add(Vec<StoredLevel>),
    Rename(SeenLevel, String),
    Limit(SeenLevel, Limits),
    /// Gives it the board of another. If it has gone from the pack meanwhile, that one is added.
    Redraw(SeenLevel, StoredLevel),
    /// By so many places toward the end.
    Move(SeenLevel, isize),
    Remove(SeenLevel),
}

impl Journaled for StoredPack {
    type Change = PackChange;
    const STEM: &'static str = "pack-draft";
    const DELAY: Duration = DELAY;
    const SHOWS_OTHERS_CHANGES: bool = true;

    fn made_sane(self) -> Self {
        self.brought_up_to_date()
    }

    fn apply(&mut self, change: &PackChange) {
        match change {
            PackChange::Retitle(title) => self.title.clone_from(title),
            PackChange::Add(levels) => self.levels.extend_from_slice(levels),
            PackChange::Rename(seen, name) => {
                if let Some(index) = seen.index_in(self) {
                    self.levels[index].name.clone_from(name);
                }
            }
            PackChange::Limit(seen, limits) => {
                if let Some(index) = seen.index_in(self) {
                    self.levels[index].set_limits(*limits);
                }
            }
            PackChange::Redraw(seen, redrawn) => match seen.index_in(self) {
                Some(index) => self.levels[index].take_board_of(redrawn),
                None => self.levels.push(redrawn.clone()),
            },
            PackChange::Move(seen, places) => {
                if let Some(index) = seen.index_in(self) {
                    let target = index.saturating_add_signed(*places).min(self.levels.len() - 1);
                    self.levels.swap(index, target);
                }
            }
            PackChange::Remove(seen) => {
                if let Some(index) = seen.index_in(self) {
                    self.levels.remove(index);
                }
            }
        }
    }
}
