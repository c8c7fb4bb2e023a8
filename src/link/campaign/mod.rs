//! The levels of the campaigns and of packs, and the daily deal.

mod journey;
mod trials;

use std::time::Duration;

use trials::{TRIALS, TrialDesign};

use super::limits::Limits;
use super::{Board, Gravity, Recipe, Rules};
use crate::Result;
use crate::choice::Choice;
use crate::grid::Size;
use crate::rng::Fingerprint;
use crate::text::Msg;

choices! {
    pub(crate) enum Campaign in "campaign" {
        Journey = "journey",
        Trials = "trials",
    }
}

impl Campaign {
    pub(crate) fn chapters(self) -> &'static [Chapter] {
        match self {
            Self::Journey => &[Chapter::Grove, Chapter::Mountains, Chapter::Lanterns, Chapter::Glacier],
            Self::Trials => &[Chapter::Shore, Chapter::Summit],
        }
    }

    pub(crate) fn levels(self) -> impl Iterator<Item = CampaignLevel> {
        self.chapters().iter().flat_map(|chapter| chapter.levels())
    }
}

choices! {
    pub(crate) enum Chapter in "chapter" {
        Grove = "grove",
        Mountains = "mountains",
        Lanterns = "lanterns",
        Glacier = "glacier",
        Shore = "shore",
        Summit = "summit",
    }
}

impl Chapter {
    pub(crate) fn levels(self) -> impl Iterator<Item = CampaignLevel> {
        [1..=10, 11..=20, 21..=26, 27..=32, 33..=38, 39..=44][self as usize].clone().map(CampaignLevel)
    }
}

/// A level, counted from 1 through both campaigns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct CampaignLevel(usize);

impl CampaignLevel {
    const COUNT: usize = journey::COUNT + TRIALS.len();

    pub(crate) fn new(number: usize) -> Option<Self> {
        (1..=Self::COUNT).contains(&number).then_some(Self(number))
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (1..=Self::COUNT).map(Self)
    }

    pub(crate) fn number(self) -> usize {
        self.0
    }

    /// The next in its campaign.
    pub(crate) fn next(self) -> Option<Self> {
        self.campaign().levels().find(|&other| other > self)
    }

    fn trial(self) -> Option<&'static TrialDesign> {
        TRIALS.get(self.0.checked_sub(journey::COUNT + 1)?)
    }

    pub(crate) fn campaign(self) -> Campaign {
        if self.trial().is_some() { Campaign::Trials } else { Campaign::Journey }
    }

    pub(crate) fn chapter(self) -> Chapter {
        Chapter::ALL.iter().copied().find(|chapter| chapter.levels().any(|own| own == self)).unwrap_or(Chapter::Grove)
    }

    /// How many levels of its chapter come before it.
    pub(crate) fn place_in_chapter(self) -> usize {
        self.chapter().levels().take_while(|&level| level < self).count()
    }

    /// The name of a level with an idea of its own. Its tip tells the idea.
    pub(crate) fn title(self) -> Option<Msg> {
        self.trial().map(|trial| (trial.title)())
    }

    /// The level's tiles, all of one kind, with its stones, covers and rules.
    pub(crate) fn shape(self) -> Board {
        self.trial().map_or_else(|| journey::shape(self.0), TrialDesign::shape)
    }

    pub(crate) fn recipe(self, seed: u64) -> Result<Recipe> {
        let recipe = Recipe::shaped(&self.shape(), seed)?;
        Ok(match self.trial() {
            Some(trial) => recipe.with_kinds(trial.kinds).with_difficulty(trial.difficulty),
            None => recipe.with_difficulty(journey::difficulty(self.0)),
        })
    }

    /// The time within which it earns its third star.
    pub(crate) fn par(self) -> Duration {
        self.trial().map_or_else(|| self.shape().par(), |trial| Duration::from_secs(trial.par_seconds))
    }

    pub(crate) fn limits(self) -> Limits {
        let time = if self.trial().is_some() { self.par() + Duration::from_secs(30) } else { journey::time(self.0) };
        Limits { time: Some(time), hints: Some(3), shuffles: Some(2) }
    }
}

/// The deal that everyone gets on a date, given as the number `yyyymmdd`.
pub(crate) fn daily(date: u32) -> Result<Recipe> {
    const GRAVITIES: [Gravity; 5] = [Gravity::None, Gravity::Down, Gravity::None, Gravity::InwardH, Gravity::Left];
    let rules = Rules::default().with_gravity(GRAVITIES[date as usize % GRAVITIES.len()]);
    Ok(Recipe::new(Size::known(8, 18), date.into())?.with_rules(rules))
}

/// A level of a pack, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PackLevel {
    pub(crate) pack: Fingerprint,
    pub(crate) number: usize,
    pub(crate) count: usize,
}

impl PackLevel {
    pub(crate) fn next(self) -> Option<Self> {
        (self.number < self.count).then_some(Self { number: self.number + 1, ..self })
    }
}
