//! Best scores and times for each setting, and progress in the campaign.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::app::play::occasion_name;
use crate::choice::Choice;
use crate::link::campaign::Level;
use crate::link::round::{Occasion, Round};
use crate::link::{Gravity, Recipe};
use crate::text::Msg;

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
        Self { version: 1, campaign: 0, wins: BTreeMap::new() }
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
pub(crate) fn setting(round: &Round) -> String {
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
        ["level", number] => number.parse().ok().and_then(Level::new).map(Occasion::Campaign).map(occasion_name),
        ["daily", date] => date.parse().ok().map(Occasion::Daily).map(occasion_name),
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

    pub(super) fn add(&mut self, round: &Round, date: u32) -> Standing {
        let (millis, id) = (round.elapsed().as_millis() as u64, round.recipe.as_ref().map(ToString::to_string));
        let win = Win { score: round.score(), millis, is_assisted: round.is_assisted(), date, id };
        if let Occasion::Campaign(level) = round.occasion {
            self.campaign = self.campaign.max(level.number());
        }
        let wins = self.wins.entry(setting(round)).or_default();
        // An unaided win is measured only against other unaided ones.
        let rivals = || wins.iter().filter(|other| win.is_assisted || !other.is_assisted);
        let standing = Standing {
            is_best_score: rivals().all(|other| other.score < win.score),
            is_best_time: rivals().all(|other| other.millis > win.millis),
        };
        wins.push(win);
        wins.sort_by_key(|win| (std::cmp::Reverse(win.score), win.millis));
        let all = wins.clone();
        let is_kept = |(place, win): &(usize, &Win)| {
            let alike = |other: &&Win| other.is_assisted == win.is_assisted;
            all[..*place].iter().filter(alike).count() < KEPT
                || all.iter().filter(alike).filter(|other| other.millis <= win.millis).count() <= KEPT
        };
        *wins = all.iter().enumerate().filter(is_kept).map(|(_, win)| win.clone()).collect();
        standing
    }
}
