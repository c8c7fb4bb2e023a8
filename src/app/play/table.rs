//! A round as the player meets it: picks, hints, and the effects that follow a move. The round itself changes at
//! once; effects only trail behind it.

use std::time::Duration;

use crate::app::edit::{Button, Origin, Revision};
use crate::app::jobs::{Job, Task};
use crate::app::services::{Request, Services, Sound};
use crate::app::store::scores::{Standing, Won};
use crate::grid::{Dir, Pos};
use crate::link::round::{Hint, Matched, Phase, Round};
use crate::link::{Deal, NoLink, Pair, Piece, Verdict, deal};
use crate::rng::{Rng, fresh_seed};
use crate::text::Msg;

/// No effect lasts longer than this.
const EFFECT_TIME: Duration = Duration::from_millis(900);
const REMARK_TIME: Duration = Duration::from_secs(3);
const JUDGE_LIMIT: Duration = Duration::from_secs(3);
/// A running clock asks for a frame this often.
const TICK: Duration = Duration::from_secs(1);

/// The local date as `yyyymmdd`.
pub(in crate::app) fn today() -> u32 {
    let date = jiff::ZonedDateTime::now().date();
    date.year() as u32 * 10_000 + date.month() as u32 * 100 + date.day() as u32
}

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
}

enum Rearranged {
    Shuffled(Deal),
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
    /// Each with the time at which it began.
    effects: Vec<(Duration, Effect)>,
    remark: Option<(Duration, Msg)>,
    standing: Option<Standing>,
    verdict: Job<Verdict>,
    rearranging: Job<Rearranged>,
}

impl Table {
    pub(super) fn new(round: Round, origin: Origin, is_held: bool, now: Duration) -> Self {
        let position = Revision::fresh();
        Self {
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

    pub(crate) fn standing(&self) -> Standing {
        self.standing.unwrap_or_default()
    }

    pub(crate) fn name(&self) -> Msg {
        if self.origin.name.is_empty() {
            self.round.occasion.name()
        } else {
            msg!("round-file", name = self.origin.name.as_str())
        }
    }

    pub(crate) fn is_over(&self) -> bool {
        matches!(self.round.phase(), Phase::Won | Phase::OutOfTime)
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
        match action {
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

    pub(super) fn take_results(&mut self, services: &mut Services) {
        match self.rearranging.take() {
            Some(Ok(Rearranged::Shuffled(deal))) => {
                self.jump(|round| round.despite_pause(|round| round.shuffle_to(deal)));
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
        }
    }

    /// Asks the solver about a new position, and gives a hint that was waiting for its answer.
    pub(super) fn judge(&mut self, services: &mut Services) {
        if !self.round.is_live() || self.verdict.is_running() {
            return;
        }
        if self.round.verdict().is_none() {
            let board = self.round.board().clone();
            self.verdict = services.jobs.start(Task::Judge, move |control| board.solve_with(JUDGE_LIMIT, control));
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

    /// Pauses for a player who left at some time after the last update, at `last_seen`. A hidden window may get no
    /// update for a long while, and that time was not played.
    pub(super) fn leave(&mut self, last_seen: Duration, services: &mut Services) {
        self.tick(services.now().min(last_seen + TICK), services);
        self.round.set_paused(true);
    }

    /// Runs the clock up to now, and from now on keeps it still if the player is away.
    pub(super) fn run_clock(&mut self, is_away: bool, services: &mut Services) {
        let now = services.now();
        self.tick(now, services);
        self.round.set_paused(is_away || self.is_held);
        self.effects.retain(|&(began, _)| now < began + EFFECT_TIME);
        self.remark.take_if(|(began, _)| now >= *began + REMARK_TIME);
    }

    fn tick(&mut self, now: Duration, services: &mut Services) {
        let was_over = self.is_over();
        self.round.tick(now);
        if self.is_over() && !was_over {
            self.moved();
            services.sound(Sound::Lose);
        }
    }

    pub(super) fn next_update(&self, now: Duration) -> Option<Duration> {
        let to_next_second = TICK - Duration::from_nanos(self.round.elapsed().subsec_nanos().into());
        let animation = (!self.effects.is_empty()).then_some(Duration::ZERO);
        let clock = (self.round.phase() == Phase::Playing).then_some(to_next_second);
        let remark = self.remark.as_ref().map(|(began, _)| (*began + REMARK_TIME).saturating_sub(now));
        [animation, clock, remark].into_iter().flatten().min()
    }

    /// The one place that learns that the board has changed. It drops all that pointed at the board as it was.
    fn moved(&mut self) {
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

    fn light(&mut self, pos: Pos) {
        let piece = self.round.board().piece(pos);
        let is_new = piece.is_tile() && self.highlights.lit != Some(piece);
        self.highlights.lit = (is_new && self.round.is_live()).then_some(piece);
    }

    fn pick(&mut self, pos: Pos, services: &mut Services) {
        if self.round.phase() != Phase::Playing {
            return;
        }
        self.highlights.lit = None;
        let first = self.highlights.picked.take();
        if !self.round.board().piece(pos).is_tile() || first == Some(pos) {
            return;
        }
        match first {
            Some(first) => self.try_pair([first, pos], services),
            None => {
                self.highlights.picked = Some(pos);
                services.sound(Sound::Pick);
            }
        }
    }

    fn try_pair(&mut self, pair: Pair, services: &mut Services) {
        let (now, score_before) = (services.now(), self.round.score());
        match self.round.try_match(pair) {
            Some(Ok(matched)) => {
                self.moved();
                self.effects.push((now, Effect::Match { matched, points: self.round.score() - score_before }));
                self.follow_match(services);
            }
            Some(Err(reason)) => {
                (self.highlights.picked, self.remark) = (Some(pair[1]), Some((now, reason.message())));
                self.effects.push((now, Effect::Refusal(pair, reason)));
                services.sound(Sound::Refuse);
            }
            None => {}
        }
    }

    fn follow_match(&mut self, services: &mut Services) {
        let has_spare_shuffle = self.round.shuffles_left().is_some_and(|left| left > 0);
        match self.round.phase() {
            Phase::Won => {
                self.standing = Some(services.record(Won::of(&self.round, today())));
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

    fn shuffle(&mut self, services: &mut Services) {
        let board = self.round.board().clone();
        let shuffle = move |_: &_| deal::shuffle(&board, &mut Rng::new(fresh_seed())).map(Rearranged::Shuffled);
        self.rearranging = services.jobs.start(Task::Make, shuffle);
    }

    fn rewind(&mut self, services: &mut Services) {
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
