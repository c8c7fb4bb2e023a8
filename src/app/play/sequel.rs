//! What the main button leads to once a round is over.

use crate::link::campaign::{Campaign, CampaignLevel};
use crate::link::occasion::{Occasion, RoundKind};
use crate::link::pack::PackLevel;
use crate::link::primer::Exercise;
use crate::link::round::{Phase, Round};
use crate::text::Msg;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Sequel {
    /// Another deal of the same kind.
    NewDeal,
    SameBoard,
    Level(CampaignLevel),
    Ending(Campaign),
    InPack(PackLevel),
    PackMap,
    Calendar,
    NextWords,
    MissedWords,
    ChooseWords,
    ChooseRound,
    Exercise(Exercise),
    AfterLesson,
}

impl Sequel {
    pub(crate) fn of(round: &Round) -> Self {
        let (is_won, is_dealt) = (round.phase() == Phase::Won, round.recipe.is_some());
        match round.occasion {
            Occasion::Lesson(exercise) => exercise.next().map_or(Self::AfterLesson, Self::Exercise),
            _ if !is_won && is_dealt => Self::NewDeal,
            _ if !is_won => Self::SameBoard,
            Occasion::Campaign(level) => level.next().map_or(Self::Ending(level.campaign()), Self::Level),
            Occasion::Pack(level) => level.next().map_or(Self::PackMap, Self::InPack),
            Occasion::Daily(_) => Self::Calendar,
            _ if !round.drill.to_come.is_empty() => Self::NextWords,
            _ if !round.drill.missed.is_empty() => Self::MissedWords,
            _ if round.kind() == Some(RoundKind::Words) => Self::ChooseWords,
            _ if is_dealt => Self::NewDeal,
            _ => Self::ChooseRound,
        }
    }

    pub(crate) fn label(self) -> Msg {
        match self {
            Self::NewDeal | Self::ChooseRound => msg!("do-next-round"),
            Self::SameBoard => msg!("same-board"),
            Self::Level(_) | Self::InPack(_) => msg!("next-level"),
            Self::Ending(_) => msg!("see-ending"),
            Self::PackMap => msg!("to-the-map"),
            Self::Calendar => msg!("do-calendar"),
            Self::NextWords => msg!("next-words"),
            Self::MissedWords => msg!("do-play-missed"),
            Self::ChooseWords => msg!("other-words"),
            Self::Exercise(_) => msg!("next-exercise"),
            Self::AfterLesson => msg!("after-lesson"),
        }
    }
}
