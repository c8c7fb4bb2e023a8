//! Best scores and times for each setting, and progress in the campaign.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::ledger::Journaled;
use crate::choice::Choice;
use crate::link::campaign::Level;
use crate::link::round::{Occasion, Round};
use crate::link::{Gravity, Recipe};
use crate::text::Msg;
use crate::versioned::Versioned;

/// A setting keeps this many best scores and best times, with and without help.
const KEPT: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Win {
    pub(crate) score: u32,
    pub(crate) millis: u64,
    pub(crate) is_assisted: bool,
    /// As `yyyymmdd`.
    pub(crate) date: u32,
    pub(crate) id: Option<String>,
}

/// How a win compares with earlier ones in its setting.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Standing {
    pub(crate) is_best_score: bool,
    pub(crate) is_best_time: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename = "MazelinkScores")]
pub(crate) struct Scores {
    version: u32,
    /// The highest level that has been won.
    pub(crate) campaign: usize,
    /// By [`setting`], best score first.
    pub(crate) wins: BTreeMap<String, Vec<Win>>,
}

impl Default for Scores {
    fn default() -> Self {
        Self { version: Self::VERSION, campaign: 0, wins: BTreeMap::new() }
    }
}

/// A checksum that is the same in every release.
fn fingerprint(text: &str) -> u32 {
    text.bytes().fold(0x811C_9DC5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

pub(crate) fn level_setting(level: Level) -> String {
    format!("level {:02}", level.number())
}

/// The name under which rounds that can be compared are kept.
fn setting(round: &Round) -> String {
    match (round.occasion, &round.recipe) {
        (Occasion::Campaign(level), _) => level_setting(level),
        (Occasion::Daily(date), _) => format!("daily {date}"),
        (_, Some(recipe)) => match recipe.shape_code() {
            Some(shape) => format!("deal {} {:08x}", recipe.setting(), fingerprint(&shape)),
            None => format!("deal {}", recipe.setting()),
        },
        (_, None) => format!("board {:08x}", fingerprint(&round.first.to_ron())),
    }
}

pub(crate) fn setting_name(setting: &str) -> Msg {
    let deal = |setting: &str| {
        let Recipe { shape, kinds, difficulty, rules, .. } = format!("{setting}-0").parse().ok()?;
        let mut parts =
            vec![shape.size().to_string(), tr!("kinds-count", kinds = kinds), difficulty.label().to_string()];
        parts.extend((rules.gravity != Gravity::None).then(|| rules.gravity.label().to_string()));
        parts.extend((rules.max_turns != Some(2)).then(|| tr!("turns-limit", turns = rules.turns_text())));
        parts.extend((!rules.outside).then(|| tr!("inside-only")));
        Some(parts.join(" · "))
    };
    let named = match setting.split(' ').collect::<Vec<_>>()[..] {
        ["level", number] => number.parse().ok().and_then(Level::new).map(Occasion::Campaign).map(Occasion::name),
        ["daily", date] => date.parse().ok().map(Occasion::Daily).map(Occasion::name),
        ["deal", setting] => deal(setting).map(|name| msg!("round-file", name = name)),
        ["deal", setting, _] => deal(setting).map(|name| msg!("round-shaped", name = name)),
        _ => None,
    };
    named.unwrap_or(msg!("round-own"))
}

impl Scores {
    pub(crate) fn is_open(&self, level: Level) -> bool {
        level.number() - 1 <= self.campaign
    }

    pub(crate) fn best(&self, setting: &str) -> Option<&Win> {
        self.wins.get(setting)?.first()
    }

    /// How a win compares with those before it.
    pub(in crate::app) fn standing(&self, Won { setting, win, .. }: &Won) -> Standing {
        let earlier = self.wins.get(setting).map_or(&[][..], Vec::as_slice);
        // An unaided win is measured only against other unaided ones.
        let rivals = || earlier.iter().filter(|other| win.is_assisted || !other.is_assisted);
        Standing {
            is_best_score: rivals().all(|other| other.score < win.score),
            is_best_time: rivals().all(|other| other.millis > win.millis),
        }
    }
}

/// A win, with where it is filed.
#[derive(Clone, Debug)]
pub(crate) struct Won {
    setting: String,
    level: Option<Level>,
    win: Win,
}

impl Won {
    pub(in crate::app) fn of(round: &Round, date: u32) -> Self {
        let (millis, id) = (round.elapsed().as_millis() as u64, round.recipe.as_ref().map(ToString::to_string));
        let level = if let Occasion::Campaign(level) = round.occasion { Some(level) } else { None };
        let win = Win { score: round.score(), millis, is_assisted: round.is_assisted(), date, id };
        Self { setting: setting(round), level, win }
    }
}

/// Of wins sorted by score, those that are among the best scores or the best times of their own sort.
fn best_of(wins: &[Win]) -> Vec<Win> {
    let is_kept = |&(place, win): &(usize, &Win)| {
        let is_alike = |other: &&Win| other.is_assisted == win.is_assisted;
        let higher = wins[..place].iter().filter(is_alike).count();
        let as_fast = wins.iter().filter(is_alike).filter(|other| other.millis <= win.millis).count();
        higher < KEPT || as_fast <= KEPT
    };
    wins.iter().enumerate().filter(is_kept).map(|(_, win)| win.clone()).collect()
}

impl Versioned for Scores {
    const NAME: &'static str = "MazelinkScores";
    const VERSION: u32 = 1;
}

impl Journaled for Scores {
    type Change = Won;
    const STEM: &'static str = "scores";
    const DELAY: Duration = Duration::ZERO;

    fn apply(&mut self, Won { setting, level, win }: &Won) {
        self.campaign = self.campaign.max(level.map_or(0, Level::number));
        let wins = self.wins.entry(setting.clone()).or_default();
        wins.push(win.clone());
        wins.sort_by_key(|win| (std::cmp::Reverse(win.score), win.millis));
        *wins = best_of(wins);
    }
}
