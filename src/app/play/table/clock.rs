//! The clock of a round, and of the effects that trail its moves.

use std::time::Duration;

use crate::app::services::{Services, Sound};
use crate::app::store::seen::{DealProgress, Reach};
use crate::link::round::Phase;

use super::{Opening, Table};

/// No effect lasts longer than this.
const EFFECT_TIME: Duration = Duration::from_millis(900);
const REMARK_TIME: Duration = Duration::from_secs(3);
/// The stars come out and the time bonus is counted up within this.
const CELEBRATION: Duration = Duration::from_millis(3200);
/// The combo meter asks for a frame this often.
const METER_TICK: Duration = Duration::from_millis(33);
/// A running clock asks for a frame this often.
const TICK: Duration = Duration::from_secs(1);

impl Table {
    /// Pauses for a player who left at some time after the last update, at `last_seen`. A hidden window may get no
    /// update for a long while, and that time was not played.
    pub(in crate::app::play) fn leave(&mut self, last_seen: Duration, services: &mut Services) {
        self.tick(services.now().min(last_seen + TICK), services);
        self.round.set_paused(true);
    }

    /// Runs the clock up to now, and from now on keeps it still if the player is away.
    pub(in crate::app::play) fn run_clock(&mut self, is_away: bool, services: &mut Services) {
        let now = services.now();
        self.tick(now, services);
        self.round.set_paused(is_away || self.is_held);
        let reach = Reach::of(&self.round);
        if self.noted.replace(reach) != Some(reach) {
            services.note(DealProgress::Reached(reach));
        }
        self.effects.retain(|&(began, _)| now < began + EFFECT_TIME);
        self.remark.take_if(|(began, _)| now >= *began + REMARK_TIME);
    }

    fn tick(&mut self, now: Duration, services: &mut Services) {
        let was_over = self.is_over();
        // Time spent waiting for the solver or the dealer is not the player's.
        if self.awaits_hint || self.rearranging.is_running() || self.opening != Opening::Begun {
            self.round.skip_to(now);
        }
        self.round.tick(now);
        if self.is_over() && !was_over {
            self.moved();
            services.record_loss(&self.round);
            services.sound(Sound::Lose);
        }
    }

    pub(in crate::app::play) fn next_update(&self, now: Duration, is_still: bool) -> Option<Duration> {
        let to_next_second = TICK - Duration::from_nanos(self.round.elapsed().subsec_nanos().into());
        let celebrates = !is_still && self.won_at().is_some_and(|at| now < at + CELEBRATION);
        let animation = (celebrates || !self.effects.is_empty()).then_some(Duration::ZERO);
        let meter = (!is_still && self.round.phase() == Phase::Playing && self.round.chain() > 0).then_some(METER_TICK);
        let clock = (self.round.phase() == Phase::Playing).then_some(to_next_second);
        let remark = self.remark.as_ref().map(|(began, _)| (*began + REMARK_TIME).saturating_sub(now));
        [animation, meter, clock, remark].into_iter().flatten().min()
    }
}
