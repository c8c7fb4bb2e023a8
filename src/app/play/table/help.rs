//! Hints, shuffles and rewinds, which wait for the solver or the dealer.

use crate::app::jobs::Task;
use crate::app::play::judging::{self, JUDGE_LIMIT};
use crate::app::services::{Services, Sound};
use crate::link::round::Hint;
use crate::link::{Verdict, deal};
use crate::rng::{Rng, fresh_seed};

use super::{Effect, Rearranged, Table};

impl Table {
    pub(in crate::app::play) fn take_results(&mut self, services: &mut Services) {
        match self.rearranging.take() {
            Some(Ok(Rearranged::Shuffled(deal))) => {
                self.jump(|round| round.despite_pause(|round| round.shuffle_to(*deal)));
                self.effects.push((services.now(), Effect::Deal));
                services.sound(Sound::Shuffle);
            }
            Some(Ok(Rearranged::Rewound(Some((done, verdict))))) => self.go_back_to(done, verdict, services),
            Some(Ok(Rearranged::Rewound(None))) => services.warn(msg!("never-winnable")),
            Some(Err(error)) => services.fail(error),
            None => {}
        }
        if let Some(verdict) = self.verdict.take() {
            self.round.learn(verdict.map_err(|error| services.fail(error)).unwrap_or(Verdict::Undecided));
            self.review_hint(services);
        }
    }

    /// Keeps a hint from an earlier position if its pair still wins.
    fn review_hint(&mut self, services: &Services) {
        let Some(hint) = self.highlights.hint else { return };
        self.highlights.hint = match self.round.verdict() {
            Some(Verdict::Solvable(plan)) if plan.first() == Some(&hint.pair) => Some(Hint { is_sure: true, ..hint }),
            Some(Verdict::Undecided) => Some(hint),
            _ => None,
        };
        if self.highlights.hint.is_none() {
            self.remark = Some((services.now(), msg!("hint-gone")));
        }
    }

    /// Asks the solver about a new position, and gives a hint that was waiting for its answer.
    pub(in crate::app::play) fn judge(&mut self, services: &mut Services) {
        if !self.round.is_live() || self.verdict.is_running() {
            return;
        }
        if self.round.verdict().is_none() {
            let (board, hinted) = (self.round.board().clone(), self.highlights.hint.map(|hint| hint.pair));
            self.verdict = services.jobs.start(Task::Judge, move |control| judging::judge(&board, hinted, control));
        } else if std::mem::take(&mut self.awaits_hint) {
            self.highlights.hint = self.round.hint();
            let remark = match self.highlights.hint {
                Some(hint) if hint.is_sure => None,
                Some(_) => Some(msg!("hint-unsure")),
                None => Some(msg!("hint-lost")),
            };
            self.remark = remark.map(|text| (services.now(), text));
        }
    }

    pub(super) fn shuffle(&mut self, services: &mut Services) {
        let board = self.round.board().clone();
        let shuffle =
            move |_: &_| deal::shuffle(&board, &mut Rng::new(fresh_seed())).map(Box::new).map(Rearranged::Shuffled);
        self.rearranging = services.jobs.start(Task::Make, shuffle);
    }

    pub(super) fn rewind(&mut self, services: &mut Services) {
        let round = self.round.clone();
        self.rearranging = services.jobs.start(Task::Rewind, move |control| {
            round.last_winnable(|board| board.solve_with(JUDGE_LIMIT, control)).map(Rearranged::Rewound)
        });
    }

    fn go_back_to(&mut self, done: usize, verdict: Verdict, services: &mut Services) {
        if !self.round.has_time_for_undo(done) {
            return services.warn(msg!("no-time-to-rewind"));
        }
        let moves = self.round.history().1 - done;
        self.jump(|round| {
            round.despite_pause(|round| round.undo_to(done));
            round.learn(verdict);
        });
        self.remark = Some((services.now(), msg!("rewound", moves = moves)));
    }
}
