//! Picking tiles, and what follows a match.

use crate::app::play::judging::{self};
use crate::app::services::{Services, Sound};
use crate::app::store::calendar::today;
use crate::app::store::scores::Won;
use crate::grid::Pos;
use crate::link::round::Phase;
use crate::link::{Cover, NoLink, Pair, Verdict};

use super::{Effect, Opening, Table};

impl Table {
    pub(super) fn light(&mut self, pos: Pos) {
        let piece = self.round.board().piece(pos);
        let is_new = piece.is_tile()
            && self.round.board().cover(pos) != Some(Cover::FaceDown)
            && self.highlights.lit != Some(piece);
        self.highlights.lit = (is_new && self.round.is_live()).then_some(piece);
    }

    pub(super) fn pick(&mut self, pos: Pos, services: &mut Services) {
        if self.round.phase() != Phase::Playing {
            return;
        }
        (self.highlights.lit, self.highlights.blocked) = (None, None);
        if let Some(cover) = self.round.board().cover(pos) {
            let remark = if cover == Cover::Ice { msg!("pick-ice") } else { msg!("pick-face-down") };
            self.remark = Some((services.now(), remark));
            self.effects.push((services.now(), Effect::Refusal([pos, pos], NoLink::Covered)));
            return services.sound(Sound::Refuse);
        }
        let first = self.highlights.picked.take();
        if !self.round.board().piece(pos).is_tile() || first == Some(pos) {
            return;
        }
        match first {
            Some(first) => self.try_pair([first, pos], services),
            None => {
                (self.highlights.picked, self.opening) = (Some(pos), Opening::Begun);
                services.sound(Sound::Pick);
            }
        }
    }

    fn try_pair(&mut self, pair: Pair, services: &mut Services) {
        let (now, score_before) = (services.now(), self.round.score());
        match self.round.try_match(pair) {
            Some(Ok(matched)) => {
                let hint =
                    self.highlights.hint.and_then(|hint| judging::carried(hint, pair, &matched, self.round.board()));
                self.moved();
                self.highlights.hint = if self.round.verdict() != Some(&Verdict::Unsolvable) { hint } else { None };
                let (points, chain) = (self.round.score() - score_before, self.round.chain());
                self.effects.push((now, Effect::Match { matched, points, chain }));
                self.follow_match(services);
            }
            Some(Err(reason)) if !self.round.board().words.is_empty() => self.refuse_words(pair, reason, services),
            Some(Err(reason)) => {
                (self.highlights.picked, self.remark) = (Some(pair[1]), Some((now, reason.message())));
                self.effects.push((now, Effect::Refusal(pair, reason)));
                services.sound(Sound::Refuse);
            }
            None => {}
        }
    }

    /// With words, knowing the pair is what counts, so a right one is told from a wrong one.
    fn refuse_words(&mut self, pair: Pair, reason: NoLink, services: &mut Services) {
        let (board, now) = (self.round.board(), services.now());
        let pieces = pair.map(|pos| board.piece(pos));
        let [first, second] = pieces.map(|piece| board.face_text(piece));
        if reason != NoLink::DifferentKinds {
            self.highlights.blocked = Some(pair);
            self.remark = Some((now, msg!("words-right-but-blocked", first = first, second = second)));
            services.sound(Sound::Pick);
        } else if board.words.is_second(pieces[0]) == board.words.is_second(pieces[1]) {
            // Two words of one language are a change of mind, and no mistake.
            self.highlights.picked = Some(pair[1]);
            services.sound(Sound::Pick);
        } else {
            self.round.count_miss(pair);
            self.remark = Some((now, msg!("words-wrong", first = first, second = second)));
            self.effects.push((now, Effect::Refusal(pair, reason)));
            services.sound(Sound::Refuse);
        }
    }

    fn follow_match(&mut self, services: &mut Services) {
        let has_spare_shuffle = self.round.shuffles_left().is_some_and(|left| left > 0);
        match self.round.phase() {
            Phase::Won if self.round.kind().is_none() => services.sound(Sound::Win),
            Phase::Won => {
                self.standing = Some((services.now(), services.record(Won::of(&self.round, today()))));
                services.sound(Sound::Win);
            }
            Phase::Stuck if has_spare_shuffle => {
                services.sound(Sound::Match(self.round.chain()));
                services.say(msg!("shuffled-by-itself"));
                self.shuffle(services);
            }
            Phase::Stuck => services.sound(Sound::Lose),
            _ => services.sound(Sound::Match(self.round.chain())),
        }
    }
}
