//! A round as the player meets it: picks, hints, and the effects that follow a move. The round itself changes at
//! once; effects only trail behind it.

mod clock;
mod help;
mod picks;

use std::time::Duration;

use crate::app::edit::{Button, Origin, Revision};
use crate::app::jobs::Job;
use crate::app::services::{Request, Services};
use crate::app::store::scores::{Ghost, WinRank};
use crate::app::store::seen::Reach;
use crate::grid::{Dir, Pos};
use crate::link::limits::Limits;
use crate::link::occasion::{Occasion, RoundKind};
use crate::link::round::{Hint, Matched, Phase, Round};
use crate::link::{Board, Deal, NoLink, Pair, Piece, Verdict};
use crate::text::Msg;

/// What a player can do within a round.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum RoundAction {
    /// The cell may be off the board.
    Press(Pos, Button),
    MoveCursor(Dir),
    /// Picks the tile under the keyboard cursor.
    Act,
    LightKind,
    Unpick,
    Undo,
    Redo,
    Hint,
    Shuffle,
    Rewind,
    /// Pauses, or ends a pause.
    Pause,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Effect {
    Match {
        matched: Matched,
        points: u32,
        chain: u32,
    },
    Refusal(Pair, NoLink),
    /// The whole board is laid out anew.
    Deal,
}

/// What stands out on the board as it is now.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Highlights {
    pub(crate) picked: Option<Pos>,
    /// The kind whose tiles are all lit.
    pub(crate) lit: Option<Piece>,
    pub(crate) hint: Option<Hint>,
    /// Two words that go together, but that no line joins yet.
    pub(crate) blocked: Option<Pair>,
}

/// How far a round has begun. A level opens on a card, and its clock then waits for the first move.
#[derive(Clone, Copy, PartialEq)]
enum Opening {
    Card,
    Ready,
    Begun,
}

enum Rearranged {
    Shuffled(Box<Deal>),
    /// How many actions lead to the last winnable position, if there is one.
    Rewound(Option<(usize, Verdict)>),
}

pub(crate) struct Table {
    round: Round,
    origin: Origin,
    identity: Revision,
    /// Changes whenever the board does.
    position: Revision,
    /// The position at which the round was last saved to a file.
    saved: Option<Revision>,
    cursor: Pos,
    shows_cursor: bool,
    highlights: Highlights,
    /// A hint was asked for before the solver had answered.
    awaits_hint: bool,
    /// Paused by the player, rather than by their being away.
    is_held: bool,
    opening: Opening,
    /// Each with the time at which it began.
    effects: Vec<(Duration, Effect)>,
    remark: Option<(Duration, Msg)>,
    /// With the time of the win.
    standing: Option<(Duration, WinRank)>,
    ghost: Option<Ghost>,
    /// What was last noted of how far the round has got.
    noted: Option<Reach>,
    verdict: Job<Verdict>,
    rearranging: Job<Rearranged>,
}

impl Table {
    pub(super) fn new(round: Round, origin: Origin, is_held: bool, services: &Services) -> Self {
        let (position, now) = (Revision::fresh(), services.now());
        let is_level = round.limits != Limits::default() || matches!(round.occasion, Occasion::Pack(_));
        Self {
            opening: if is_level && round.is_fresh() { Opening::Card } else { Opening::Begun },
            ghost: services.scores().ghost(&round),
            noted: None,
            round,
            saved: origin.file.as_ref().map(|_| position),
            origin,
            identity: position,
            position,
            cursor: Pos::default(),
            shows_cursor: false,
            highlights: Highlights::default(),
            awaits_hint: false,
            is_held,
            effects: vec![(now, Effect::Deal)],
            remark: None,
            standing: None,
            verdict: Job::default(),
            rearranging: Job::default(),
        }
    }

    pub(crate) fn round(&self) -> &Round {
        &self.round
    }

    pub(crate) fn origin(&self) -> &Origin {
        &self.origin
    }

    pub(crate) fn identity(&self) -> Revision {
        self.identity
    }

    pub(in crate::app) fn position(&self) -> Revision {
        self.position
    }

    pub(crate) fn cursor(&self) -> Pos {
        self.cursor
    }

    pub(crate) fn shows_cursor(&self) -> bool {
        self.shows_cursor && !self.is_over()
    }

    pub(super) fn has_pick(&self) -> bool {
        self.highlights.picked.is_some() || self.highlights.lit.is_some()
    }

    pub(crate) fn highlights(&self) -> Highlights {
        self.highlights
    }

    /// Each with the time at which it began.
    pub(crate) fn effects(&self) -> &[(Duration, Effect)] {
        &self.effects
    }

    pub(crate) fn remark(&self) -> Option<&Msg> {
        self.remark.as_ref().map(|(_, text)| text)
    }

    pub(crate) fn standing(&self) -> WinRank {
        self.standing.unwrap_or_default().1
    }

    /// When the round was won, if that was in this run.
    pub(crate) fn won_at(&self) -> Option<Duration> {
        self.standing.map(|(at, _)| at)
    }

    pub(crate) fn ghost(&self) -> Option<&Ghost> {
        self.ghost.as_ref()
    }

    /// Counts it as help that an unfinished round is seen elsewhere: as a copy or, if one is given, as this board.
    pub(super) fn count_peek(&mut self, board: Option<&Board>, services: &mut Services) {
        let is_own = |board: &Board| {
            let mut settled = board.clone();
            settled.settle();
            [&self.round.first, self.round.board()].map(Board::fingerprint).contains(&settled.fingerprint())
        };
        let is_seen = board.is_none_or(|board| board.size() == self.round.board().size() && is_own(board));
        if is_seen && !self.is_over() {
            if !self.round.is_assisted() {
                services.warn(msg!("peek-counted"));
            }
            self.round.count_peek();
            self.position = Revision::fresh();
        }
    }

    pub(crate) fn name(&self) -> Msg {
        if self.origin.name.is_empty() && self.round.kind() == Some(RoundKind::Words) {
            msg!("title-words")
        } else if self.origin.name.is_empty() || !matches!(self.round.occasion, Occasion::Classic | Occasion::OwnBoard)
        {
            self.round.occasion.name()
        } else {
            msg!("round-file", name = self.origin.name.as_str())
        }
    }

    pub(crate) fn is_over(&self) -> bool {
        matches!(self.round.phase(), Phase::Won | Phase::OutOfTime)
    }

    pub(crate) fn shows_card(&self) -> bool {
        self.opening == Opening::Card && self.round.phase() == Phase::Playing
    }

    /// Whether it waits for the player while they do something else.
    pub(in crate::app) fn is_kept(&self) -> bool {
        !self.is_over() && self.round.kind().is_some()
    }

    pub(super) fn put_away(&mut self) {
        self.round.set_paused(true);
        (self.is_held, self.remark) = (false, None);
        self.effects.clear();
    }

    /// Whether the round is unfinished, with moves that are in no file.
    pub(in crate::app) fn is_under_way(&self) -> bool {
        !self.round.history().0.is_empty() && !self.is_over() && self.saved != Some(self.position)
    }

    pub(super) fn mark_saved(&mut self, position: Revision, origin: Origin) {
        (self.saved, self.origin) = (Some(position), origin);
    }

    pub(super) fn handle(&mut self, action: RoundAction, services: &mut Services) {
        let (size, is_paused) = (self.round.board().size(), self.round.phase() == Phase::Paused);
        let showed_card = self.shows_card();
        if showed_card && action != RoundAction::Pause {
            self.opening = Opening::Ready;
        }
        if matches!(action, RoundAction::Hint | RoundAction::Shuffle) {
            self.opening = Opening::Begun;
        }
        match action {
            RoundAction::Act if showed_card => {}
            RoundAction::Press(..) | RoundAction::Act if is_paused => self.is_held = false,
            RoundAction::Press(pos, button) => {
                self.shows_cursor = false;
                if size.contains(pos) {
                    self.cursor = pos;
                }
                if button == Button::Left { self.pick(pos, services) } else { self.light(pos) }
            }
            RoundAction::MoveCursor(dir) => {
                (self.cursor, self.shows_cursor) = (size.clamp(self.cursor.step(dir)), true);
                services.request(Request::ShowCursor);
            }
            RoundAction::Act => {
                self.shows_cursor = true;
                self.pick(self.cursor, services);
            }
            RoundAction::LightKind => self.light(self.cursor),
            RoundAction::Unpick => (self.highlights.picked, self.highlights.lit) = (None, None),
            RoundAction::Undo => self.jump(|round| round.undo_to(round.history().1.saturating_sub(1))),
            RoundAction::Redo => self.jump(Round::redo),
            RoundAction::Hint => self.awaits_hint = self.highlights.hint.is_none(),
            RoundAction::Shuffle => self.shuffle(services),
            RoundAction::Rewind => self.rewind(services),
            RoundAction::Pause => self.is_held = !is_paused,
        }
    }

    /// The one place that learns that the board has changed. It drops all that pointed at the board as it was.
    fn moved(&mut self) {
        if self.awaits_hint {
            // The clock stood still for a hint that was never paid for.
            self.round.count_peek();
        }
        self.position = Revision::fresh();
        (self.highlights, self.awaits_hint, self.remark) = (Highlights::default(), false, None);
        self.verdict.cancel();
        self.rearranging.cancel();
    }

    /// Changes the position in a way that no running effect can follow.
    fn jump(&mut self, change: impl FnOnce(&mut Round)) {
        change(&mut self.round);
        self.moved();
        self.effects.clear();
    }
}
