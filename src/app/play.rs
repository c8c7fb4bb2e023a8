//! A round as the player meets it: picks, hints, and the effects that follow a move. The round itself changes at
//! once; effects only trail behind it.

use std::time::Duration;

use super::edit::{Origin, Revision};
use super::replay::Replay;
use super::store::scores::Standing;
use crate::grid::Pos;
use crate::link::round::{Hint, Matched, Occasion, Phase, Round};
use crate::link::{NoLink, Pair, Piece};
use crate::text::Msg;

/// No effect lasts longer than this.
pub(crate) const EFFECT_TIME: Duration = Duration::from_millis(900);
const REMARK_TIME: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Sound {
    Pick,
    /// With the length of the chain, which raises the pitch.
    Match(u32),
    Refuse,
    Shuffle,
    Win,
    Lose,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Effect {
    Match {
        matched: Matched,
        points: u32,
    },
    Refusal(Pair, NoLink),
    /// The whole board is laid out anew.
    Deal,
}

pub(crate) struct Play {
    pub(crate) round: Round,
    pub(crate) origin: Origin,
    /// Changes whenever the board does.
    pub(crate) position: Revision,
    pub(crate) identity: Revision,
    pub(crate) cursor: Pos,
    pub(crate) shows_cursor: bool,
    pub(crate) picked: Option<Pos>,
    /// The kind whose tiles are all lit.
    pub(crate) lit: Option<Piece>,
    pub(crate) hint: Option<Hint>,
    /// A hint was asked for before the solver had answered.
    pub(crate) awaits_hint: bool,
    /// Paused by the player, rather than by their being away.
    pub(crate) is_held: bool,
    /// Each with the time at which it began.
    pub(crate) effects: Vec<(Duration, Effect)>,
    pub(crate) remark: Option<(Duration, Msg)>,
    pub(crate) standing: Option<Standing>,
    pub(crate) replay: Option<Replay>,
    /// The position that the solver was last asked about.
    pub(super) judged: Option<Revision>,
    /// The position at which the round was last saved to a file.
    pub(super) saved: Option<Revision>,
}

impl Play {
    pub(super) fn new(round: Round, origin: Origin) -> Self {
        let position = Revision::fresh();
        Self {
            round,
            saved: origin.file.as_ref().map(|_| position),
            origin,
            position,
            identity: position,
            cursor: Pos::default(),
            shows_cursor: false,
            picked: None,
            lit: None,
            hint: None,
            awaits_hint: false,
            is_held: false,
            effects: Vec::new(),
            remark: None,
            standing: None,
            replay: None,
            judged: None,
        }
    }

    pub(crate) fn name(&self) -> Msg {
        match self.round.occasion {
            _ if !self.origin.name.is_empty() => msg!("round-file", name = self.origin.name.as_str()),
            occasion => occasion_name(occasion),
        }
    }

    /// Whether the round is unfinished, with moves that are in no file.
    pub(super) fn is_under_way(&self) -> bool {
        !self.round.history().0.is_empty() && !self.is_over() && self.saved != Some(self.position)
    }

    pub(crate) fn is_over(&self) -> bool {
        matches!(self.round.phase(), Phase::Won | Phase::OutOfTime)
    }

    /// Drops everything that pointed at the board as it was.
    pub(super) fn moved(&mut self) {
        (self.position, self.picked, self.lit, self.hint, self.awaits_hint) =
            (Revision::fresh(), None, None, None, false);
        self.remark = None;
    }

    pub(super) fn pick(&mut self, pos: Pos, now: Duration) -> Option<Sound> {
        if self.round.phase() != Phase::Playing {
            return None;
        }
        self.lit = None;
        let first = self.picked.take();
        if !self.round.board().piece(pos).is_tile() || first == Some(pos) {
            return None;
        }
        let Some(first) = first else {
            self.picked = Some(pos);
            return Some(Sound::Pick);
        };
        let score = self.round.score();
        match self.round.try_match([first, pos])? {
            Ok(matched) => {
                self.moved();
                self.effects.push((now, Effect::Match { matched, points: self.round.score() - score }));
                Some(Sound::Match(self.round.chain()))
            }
            Err(reason) => {
                (self.picked, self.remark) = (Some(pos), Some((now, reason.message())));
                self.effects.push((now, Effect::Refusal([first, pos], reason)));
                Some(Sound::Refuse)
            }
        }
    }

    pub(super) fn light(&mut self, pos: Pos) {
        let piece = self.round.board().piece(pos);
        self.lit = (piece.is_tile() && self.lit != Some(piece) && self.round.is_live()).then_some(piece);
    }

    pub(super) fn forget_old_effects(&mut self, now: Duration) {
        self.effects.retain(|&(began, _)| now < began + EFFECT_TIME);
        self.remark.take_if(|(began, _)| now >= *began + REMARK_TIME);
    }

    pub(super) fn next_update(&self, now: Duration) -> Option<Duration> {
        let to_next_second = Duration::from_secs(1) - Duration::from_nanos(self.round.elapsed().subsec_nanos().into());
        let remark = self.remark.as_ref().map(|(began, _)| (*began + REMARK_TIME).saturating_sub(now));
        let clock = (self.round.phase() == Phase::Playing).then_some(to_next_second);
        (!self.effects.is_empty()).then_some(Duration::ZERO).into_iter().chain(clock).chain(remark).min()
    }
}

pub(crate) fn occasion_name(occasion: Occasion) -> Msg {
    match occasion {
        Occasion::Classic => msg!("round-classic"),
        Occasion::Campaign(level) => msg!("round-level", number = level.number()),
        Occasion::Daily(date) => msg!("round-daily", date = date_text(date)),
        Occasion::OwnBoard => msg!("round-own"),
    }
}

/// `yyyymmdd` as `yyyy-mm-dd`.
pub(crate) fn date_text(date: u32) -> String {
    format!("{}-{:02}-{:02}", date / 10_000, date / 100 % 100, date % 100)
}
