//! What a round is played for.

use super::campaign::{CampaignLevel, PackLevel};
use super::primer::Exercise;
use crate::choice::Choice;
use crate::text::Msg;

/// A player can have one round of each kind under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RoundKind {
    Classic,
    Campaign,
    Daily,
    OwnBoard,
    Pack,
    Words,
}

impl RoundKind {
    pub(crate) const ALL: [Self; 6] =
        [Self::Classic, Self::Campaign, Self::Daily, Self::OwnBoard, Self::Pack, Self::Words];
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Occasion {
    Classic,
    Campaign(CampaignLevel),
    /// The date, as `yyyymmdd`.
    Daily(u32),
    OwnBoard,
    Pack(PackLevel),
    Lesson(Exercise),
}

impl Occasion {
    pub(crate) fn name(self) -> Msg {
        match self {
            Self::Classic => msg!("round-classic"),
            Self::Campaign(level) => match level.title() {
                Some(title) => msg!("round-titled-level", number = level.number(), title = title),
                None => msg!("round-level", number = level.number()),
            },
            Self::Daily(date) => msg!("round-daily", date = date_text(date)),
            Self::OwnBoard => msg!("round-own"),
            Self::Lesson(exercise) => {
                msg!("round-lesson", number = exercise.number(), count = Exercise::ALL.len(), title = exercise.label())
            }
            Self::Pack(level) => msg!("round-pack", number = level.number, count = level.count),
        }
    }
}

/// `yyyymmdd` as `yyyy-mm-dd`.
pub(crate) fn date_text(date: u32) -> String {
    format!("{}-{:02}-{:02}", date / 10_000, date / 100 % 100, date % 100)
}
