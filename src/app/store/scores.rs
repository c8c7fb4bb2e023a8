//! Best scores and times for each setting, and the player's progress.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::ledger::Journaled;
use crate::choice::Choice;
use crate::formats::native::score_key;
use crate::link::campaign::{Campaign, CampaignLevel};
use crate::link::occasion::Occasion;
use crate::link::pack::{Pack, PackLevel};
use crate::link::round::Round;
use crate::link::{Gravity, Recipe};
use crate::rng::Fingerprint;
use crate::sorting::Arrange;
use crate::text::Msg;
use crate::versioned::Versioned;

/// A setting keeps this many best scores and best times, with and without help.
const KEPT: usize = 3;
const KEPT_PACES: usize = 40;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Win {
    pub(crate) score: u32,
    pub(crate) millis: u64,
    pub(crate) is_assisted: bool,
    /// As `yyyymmdd`.
    pub(crate) date: u32,
    pub(crate) id: Option<String>,
}

impl Win {
    /// One for the win, one for taking no help, and one for keeping within par.
    pub(crate) fn stars(&self, par: Duration) -> usize {
        1 + usize::from(!self.is_assisted) + usize::from(self.millis / 1000 <= par.as_secs())
    }
}

/// The fastest run in a setting. One with no help beats any with it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Ghost {
    is_assisted: bool,
    /// The clock at each match, in milliseconds.
    matches: Vec<u64>,
}

impl Ghost {
    fn rank(&self) -> (bool, Option<u64>) {
        (self.is_assisted, self.matches.last().copied())
    }

    /// How many pairs it had cleared by then.
    pub(crate) fn pairs_at(&self, elapsed: Duration) -> usize {
        self.matches.partition_point(|&at| u128::from(at) <= elapsed.as_millis())
    }
}

/// Over all rounds that were played.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Totals {
    pub(crate) wins: usize,
    /// Rounds that ran out of time, or were given up for another. New in version 3.
    #[serde(default)]
    pub(crate) losses: usize,
    pub(crate) unaided: usize,
    pub(crate) millis: u64,
    pub(crate) pairs: usize,
    pub(crate) longest_chain: u32,
    /// The date, and the milliseconds for a pair, of the latest wins.
    pub(crate) paces: Vec<(u32, u64)>,
}

impl Totals {
    fn count(&mut self, win: &Win) {
        self.wins = self.wins.saturating_add(1);
        self.unaided = self.unaided.saturating_add((!win.is_assisted).into());
    }

    fn add(&mut self, effort: RoundEffort) {
        self.millis = self.millis.saturating_add(effort.millis);
        self.pairs = self.pairs.saturating_add(effort.pairs);
        self.longest_chain = self.longest_chain.max(effort.longest_chain);
    }
}

/// How a win compares with earlier ones in its setting.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct WinRank {
    pub(crate) is_best_score: bool,
    pub(crate) is_best_time: bool,
    pub(crate) stars: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename = "MazelinkScores")]
pub(crate) struct Scores {
    version: u32,
    /// Every level up to this one has been won.
    pub(crate) campaign: usize,
    /// By [`setting`], best score first.
    pub(crate) wins: BTreeMap<String, Vec<Win>>,
    /// The rest is new in version 2.
    #[serde(default)]
    ghosts: BTreeMap<String, Ghost>,
    /// The dates whose daily deal was won on the day.
    #[serde(default)]
    pub(crate) days: BTreeSet<u32>,
    #[serde(default)]
    pub(crate) totals: Totals,
}

impl Default for Scores {
    fn default() -> Self {
        Self {
            version: Self::VERSION,
            campaign: 0,
            wins: BTreeMap::new(),
            ghosts: BTreeMap::new(),
            days: BTreeSet::new(),
            totals: Totals::default(),
        }
    }
}

fn fingerprint(text: &str) -> Fingerprint {
    Fingerprint::of(text.bytes())
}

pub(crate) fn daily_setting(date: u32) -> String {
    format!("daily {date}")
}

pub(crate) fn pack_setting(level: PackLevel) -> String {
    format!("pack {} {:03} {}", level.pack, level.number, level.count)
}

pub(crate) fn level_setting(level: CampaignLevel) -> String {
    format!("level {:02}", level.number())
}

/// The name under which rounds that can be compared are kept.
fn setting(round: &Round) -> String {
    let is_level = matches!(round.occasion, Occasion::Campaign(_) | Occasion::Pack(_));
    let is_timed = round.limits.time.is_some() && !is_level;
    format!("{}{}", if is_timed { "timed " } else { "" }, board_setting(round))
}

fn board_setting(round: &Round) -> String {
    match (round.occasion, &round.recipe) {
        (Occasion::Campaign(level), _) => level_setting(level),
        (Occasion::Daily(date), _) => daily_setting(date),
        (Occasion::Pack(level), _) => pack_setting(level),
        (_, Some(recipe)) if !recipe.words.is_empty() => {
            let words: Vec<String> = recipe.words.pairs().iter().map(|pair| pair.words.join("\n")).collect();
            let words = words.join("\n");
            format!("words {} {}", recipe.setting(), fingerprint(&words))
        }
        (_, Some(recipe)) => match recipe.shape_code() {
            Some(shape) => format!("deal {} {}", recipe.setting(), fingerprint(&shape)),
            None => format!("deal {}", recipe.setting()),
        },
        (_, None) => format!("board {}", score_key(&round.first)),
    }
}

pub(crate) fn setting_name(setting: &str) -> Msg {
    if let Some(untimed) = setting.strip_prefix("timed ") {
        return msg!("round-timed", name = setting_name(untimed));
    }
    let deal = |setting: &str| {
        let Recipe { shape, kinds, difficulty, rules, .. } = format!("{setting}-0").parse().ok()?;
        let mut parts =
            vec![shape.size().to_string(), tr!("kinds-count", kinds = kinds), difficulty.label().to_string()];
        if rules.gravity != Gravity::None {
            parts.push(rules.gravity.label().to_string());
        }
        if rules.max_turns != Some(2) {
            parts.push(tr!("turns-limit", turns = rules.turns_text()));
        }
        if !rules.outside {
            parts.push(tr!("inside-only"));
        }
        Some(parts.join(" · "))
    };
    let named = match setting.split(' ').collect::<Vec<_>>()[..] {
        ["level", number] => {
            number.parse().ok().and_then(CampaignLevel::new).map(Occasion::Campaign).map(Occasion::name)
        }
        ["daily", date] => date.parse().ok().map(Occasion::Daily).map(Occasion::name),
        ["deal", setting] => deal(setting).map(|name| msg!("round-file", name = name)),
        ["deal", setting, _] => deal(setting).map(|name| msg!("round-shaped", name = name)),
        ["words", setting, _] => deal(setting).map(|name| msg!("round-words", name = name)),
        ["pack", _, number, count] => Some(msg!("round-pack", number = number.trim_start_matches('0'), count = count)),
        _ => None,
    };
    named.unwrap_or(msg!("round-own"))
}

impl Scores {
    pub(crate) fn has_won(&self, level: CampaignLevel) -> bool {
        level.number() <= self.campaign || self.best(&level_setting(level)).is_some()
    }

    /// Each chapter can be begun at once, and its levels then open in order.
    pub(crate) fn is_open(&self, level: CampaignLevel) -> bool {
        level.place_in_chapter() == 0
            || CampaignLevel::new(level.number() - 1).is_some_and(|before| self.has_won(before))
    }

    /// The first level that is still to be won.
    pub(crate) fn next_level(&self, campaign: Campaign) -> Option<CampaignLevel> {
        campaign.levels().find(|&level| !self.has_won(level))
    }

    pub(crate) fn stars(&self, setting: &str, par: Duration) -> usize {
        self.wins.get(setting).into_iter().flatten().map(|win| win.stars(par)).max().unwrap_or(0)
    }

    pub(crate) fn level_stars(&self, level: CampaignLevel) -> usize {
        self.stars(&level_setting(level), level.par()).max(self.has_won(level).into())
    }

    /// The most that any win in a round's setting has earned.
    pub(crate) fn stars_in(&self, round: &Round) -> usize {
        self.stars(&setting(round), round.par())
    }

    pub(crate) fn is_open_in_pack(&self, level: PackLevel) -> bool {
        level.number == 1 || self.best(&pack_setting(PackLevel { number: level.number - 1, ..level })).is_some()
    }

    /// The first level of a pack that is still to be won, or else its first.
    pub(crate) fn next_in_pack(&self, pack: &Pack) -> Option<PackLevel> {
        pack.all().find(|&level| self.best(&pack_setting(level)).is_none()).or(pack.all().next())
    }

    pub(in crate::app) fn ghost(&self, round: &Round) -> Option<Ghost> {
        self.ghosts.get(&setting(round)).cloned()
    }

    pub(crate) fn best(&self, setting: &str) -> Option<&Win> {
        self.wins.get(setting)?.first()
    }

    /// How a win compares with those before it.
    pub(in crate::app) fn standing(&self, Won { setting, win, par, .. }: &Won) -> WinRank {
        let earlier = self.wins.get(setting).map_or(&[][..], Vec::as_slice);
        // An unaided win is measured only against other unaided ones.
        let rivals = || earlier.iter().filter(|other| win.is_assisted || !other.is_assisted);
        WinRank {
            stars: win.stars(*par),
            is_best_score: rivals().all(|other| other.score < win.score),
            is_best_time: rivals().all(|other| other.millis > win.millis),
        }
    }
}

/// A win, with where it is filed.
#[derive(Clone, Debug)]
pub(crate) struct Won {
    setting: String,
    occasion: Occasion,
    win: Win,
    par: Duration,
    run: Ghost,
    effort: RoundEffort,
}

/// What went into a round, won or not.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RoundEffort {
    millis: u64,
    pairs: usize,
    longest_chain: u32,
}

impl RoundEffort {
    pub(in crate::app) fn of(round: &Round) -> Self {
        let (millis, pairs) = (round.elapsed().as_millis() as u64, round.match_times().count());
        Self { millis, pairs, longest_chain: round.longest_chain() }
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Played {
    Won(Box<Won>),
    Lost(RoundEffort),
}

impl Won {
    pub(in crate::app) fn of(round: &Round, date: u32) -> Self {
        let (millis, id) = (round.elapsed().as_millis() as u64, round.recipe.as_ref().map(ToString::to_string));
        let run = Ghost {
            is_assisted: round.is_assisted(),
            matches: round.match_times().map(|at| at.as_millis() as u64).collect(),
        };
        let win = Win { score: round.score() + round.time_bonus(), millis, is_assisted: round.is_assisted(), date, id };
        Self {
            setting: setting(round),
            occasion: round.occasion,
            win,
            par: round.par(),
            run,
            effort: RoundEffort::of(round),
        }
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
    const VERSION: u32 = 3;
}

impl Journaled for Scores {
    type Change = Played;
    const STEM: &'static str = "scores";
    const DELAY: Duration = Duration::ZERO;

    /// Version 1 kept only the best wins, so the days and totals begin with what those show.
    fn made_sane(mut self) -> Self {
        if std::mem::replace(&mut self.version, Self::VERSION) == 1 {
            for (setting, win) in
                self.wins.iter().flat_map(|(setting, wins)| wins.iter().map(move |win| (setting, win)))
            {
                self.totals.count(win);
                self.totals.millis = self.totals.millis.saturating_add(win.millis);
                if *setting == daily_setting(win.date) {
                    self.days.insert(win.date);
                }
            }
        }
        self
    }

    fn apply(&mut self, played: &Played) {
        match played {
            Played::Won(won) => self.file(won),
            Played::Lost(effort) => {
                self.totals.losses = self.totals.losses.saturating_add(1);
                self.totals.add(*effort);
            }
        }
    }
}

impl Scores {
    fn file(&mut self, Won { setting, occasion, win, run, effort, .. }: &Won) {
        match *occasion {
            Occasion::Campaign(level) if level.number() - 1 == self.campaign => self.campaign += 1,
            Occasion::Daily(date) if date == win.date => {
                self.days.insert(date);
            }
            Occasion::Daily(_) => {}
            _ => {}
        }
        let totals = &mut self.totals;
        totals.count(win);
        totals.add(*effort);
        totals.paces.push((win.date, win.millis / run.matches.len().max(1) as u64));
        totals.paces.drain(..totals.paces.len().saturating_sub(KEPT_PACES));
        if self.ghosts.get(setting).is_none_or(|ghost| run.rank() < ghost.rank()) {
            self.ghosts.insert(setting.clone(), run.clone());
        }

        let wins = self.wins.entry(setting.clone()).or_default();
        wins.push(win.clone());
        wins.arrange_by_key(|win| (std::cmp::Reverse(win.score), win.millis));
        *wins = best_of(wins);
    }
}
