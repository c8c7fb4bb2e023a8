//! A round as the player meets it: picks, hints, and the effects that follow a move. The round itself changes at
//! once; effects only trail behind it.

use std::time::Duration;

use super::judging::{self, JUDGE_LIMIT};
use crate::app::edit::{Button, Origin, Revision};
use crate::app::jobs::{Job, Task};
use crate::app::services::{Request, Services, Sound};
use crate::app::store::calendar::today;
use crate::app::store::scores::{Ghost, Standing, Won};
use crate::app::store::seen::{Reach, Sighting};
use crate::grid::{Dir, Pos};
use crate::link::round::{Hint, Matched, Occasion, Phase, Round};
use crate::link::{Board, Cover, Deal, NoLink, Pair, Piece, Verdict, deal};
use crate::rng::{Rng, fresh_seed};
use crate::text::Msg;

/// No effect lasts longer than this.
const EFFECT_TIME: Duration = Duration::from_millis(900);
const REMARK_TIME: Duration = Duration::from_secs(3);
/// The stars come out and the time bonus is counted up within this.
const CELEBRATION: Duration = Duration::from_millis(3200);
/// The combo meter asks for a frame this often.
const METER_TICK: Duration = Duration::from_millis(33);
/// A running clock asks for a frame this often.
const TICK: Duration = Duration::from_secs(1);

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
    /// With the time of the win.
    standing: Option<(Duration, Standing)>,
    ghost: Option<Ghost>,
    /// What was last noted of how far the round has got.
    noted: Option<Reach>,
    verdict: Job<Verdict>,
    rearranging: Job<Rearranged>,
}

impl Table {
    pub(super) fn new(round: Round, origin: Origin, is_held: bool, services: &Services) -> Self {
        let (position, now) = (Revision::fresh(), services.now());
        Self {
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

    pub(crate) fn standing(&self) -> Standing {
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
        if self.origin.name.is_empty() && self.round.occasion == Occasion::Classic && !self.round.first.words.is_empty()
        {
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
    pub(super) fn judge(&mut self, services: &mut Services) {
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
        let reach = Reach::of(&self.round);
        if self.noted.replace(reach) != Some(reach) {
            services.note(Sighting::Reached(reach));
        }
        self.effects.retain(|&(began, _)| now < began + EFFECT_TIME);
        self.remark.take_if(|(began, _)| now >= *began + REMARK_TIME);
    }

    fn tick(&mut self, now: Duration, services: &mut Services) {
        let was_over = self.is_over();
        // Time spent waiting for the solver or the dealer is not the player's.
        if self.awaits_hint || self.rearranging.is_running() {
            self.round.skip_to(now);
        }
        self.round.tick(now);
        if self.is_over() && !was_over {
            self.moved();
            services.sound(Sound::Lose);
        }
    }

    pub(super) fn next_update(&self, now: Duration, is_still: bool) -> Option<Duration> {
        let to_next_second = TICK - Duration::from_nanos(self.round.elapsed().subsec_nanos().into());
        let celebrates = !is_still && self.won_at().is_some_and(|at| now < at + CELEBRATION);
        let animation = (celebrates || !self.effects.is_empty()).then_some(Duration::ZERO);
        let meter = (!is_still && self.round.phase() == Phase::Playing && self.round.chain() > 0).then_some(METER_TICK);
        let clock = (self.round.phase() == Phase::Playing).then_some(to_next_second);
        let remark = self.remark.as_ref().map(|(began, _)| (*began + REMARK_TIME).saturating_sub(now));
        [animation, meter, clock, remark].into_iter().flatten().min()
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

    fn light(&mut self, pos: Pos) {
        let piece = self.round.board().piece(pos);
        let is_new = piece.is_tile()
            && self.round.board().cover(pos) != Some(Cover::FaceDown)
            && self.highlights.lit != Some(piece);
        self.highlights.lit = (is_new && self.round.is_live()).then_some(piece);
    }

    fn pick(&mut self, pos: Pos, services: &mut Services) {
        if self.round.phase() != Phase::Playing {
            return;
        }
        self.highlights.lit = None;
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
                self.highlights.picked = Some(pos);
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
                self.highlights.hint = hint.filter(|_| self.round.verdict() != Some(&Verdict::Unsolvable));
                let (points, chain) = (self.round.score() - score_before, self.round.chain());
                self.effects.push((now, Effect::Match { matched, points, chain }));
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
