//! How far the player has got in each recent deal, so that going back to an earlier state of it counts as help.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::ledger::Journaled;
use crate::link::occasion::Occasion;
use crate::link::round::Round;
use crate::rng::Fingerprint;
use crate::versioned::Versioned;

const MOST_DEALS: usize = 300;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::app) struct Reach {
    deal: Fingerprint,
    seconds: u64,
    actions: usize,
    hints: u32,
    shuffles: u32,
    /// Undos and peeks.
    other_help: u32,
}

impl Reach {
    pub(in crate::app) fn of(round: &Round) -> Self {
        let help = round.help;
        Self {
            deal: round.first.fingerprint(),
            seconds: round.elapsed().as_secs(),
            actions: round.history().0.len(),
            hints: help.hints,
            shuffles: help.shuffles,
            other_help: help.undos.saturating_add(help.peeks),
        }
    }

    fn furthest(self, other: Self) -> Self {
        Self {
            deal: self.deal,
            seconds: self.seconds.max(other.seconds),
            actions: self.actions.max(other.actions),
            hints: self.hints.max(other.hints),
            shuffles: self.shuffles.max(other.shuffles),
            other_help: self.other_help.max(other.other_help),
        }
    }

    /// Takes back no time and no help that was spent.
    pub(in crate::app) fn charge(self, round: &mut Round) {
        round.catch_up(Duration::from_secs(self.seconds));
        round.help.hints = round.help.hints.max(self.hints);
        round.help.shuffles = round.help.shuffles.max(self.shuffles);
    }

    /// Holds a round that is being opened against what was reached in its deal before.
    pub(in crate::app) fn confront(self, round: &mut Round) {
        let (own, is_fresh) = (Self::of(round), round.is_fresh());
        // A designed board is meant to be learnt and played again.
        let is_designed = round.recipe.is_none()
            && matches!(round.occasion, Occasion::OwnBoard | Occasion::Pack(_) | Occasion::Lesson(_));
        let is_repeat = if is_fresh { !is_designed } else { own.furthest(self) != own };
        if is_repeat {
            round.count_peek();
        }
        if is_repeat && !is_fresh && round.limits.time.is_some() {
            self.charge(round);
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename = "MazelinkSeen")]
pub(in crate::app) struct SeenDeals {
    version: u32,
    /// The latest last.
    deals: Vec<Reach>,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::app) enum DealProgress {
    /// A round begins afresh, and earlier tries no longer count.
    Began(Reach),
    Reached(Reach),
}

impl Default for SeenDeals {
    fn default() -> Self {
        Self { version: Self::VERSION, deals: Vec::new() }
    }
}

impl SeenDeals {
    pub(in crate::app) fn of(&self, round: &Round) -> Option<Reach> {
        let deal = round.first.fingerprint();
        self.deals.iter().copied().find(|reach| reach.deal == deal)
    }
}

impl Versioned for SeenDeals {
    const NAME: &'static str = "MazelinkSeen";
    const VERSION: u32 = 1;
}

impl Journaled for SeenDeals {
    type Change = DealProgress;
    const STEM: &'static str = "seen";
    const DELAY: Duration = Duration::from_secs(3);

    fn apply(&mut self, sighting: &DealProgress) {
        let (DealProgress::Began(reach) | DealProgress::Reached(reach)) = *sighting;
        let earlier = self.deals.iter().position(|own| own.deal == reach.deal).map(|index| self.deals.remove(index));
        let kept = if matches!(sighting, DealProgress::Reached(_)) { earlier } else { None };
        self.deals.push(kept.map_or(reach, |earlier| earlier.furthest(reach)));
        self.deals.drain(..self.deals.len().saturating_sub(MOST_DEALS));
    }

    fn supersedes(later: &DealProgress, earlier: &DealProgress) -> bool {
        matches!((later, earlier), (DealProgress::Reached(a), DealProgress::Reached(b)) if a.deal == b.deal)
    }
}
