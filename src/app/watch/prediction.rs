//! Practice: the person says what a search does next, and is told why if it does not.

use super::record::RecordedStep;
use super::timeline::{PredictedStep, Timeline};
use super::{Lane, words};
use crate::grid::Notation;
use crate::observe::{Container, Exit, Mark, Note, Place, Tried};
use crate::text::Msg;

pub(crate) struct Prediction {
    pub(crate) right: usize,
    pub(crate) asked: usize,
    /// Why the last guess was wrong, and its place if it had one.
    pub(crate) mistake: Option<(Msg, Option<Place>)>,
    /// What the search did instead, or as guessed.
    pub(crate) last_step: Option<Msg>,
    pub(crate) cursor: Place,
    pub(crate) shows_cursor: bool,
    pub(crate) is_over: bool,
}

/// What a search can choose to do.
#[derive(Clone, Copy, PartialEq)]
enum Move {
    To(Place),
    Pop,
}

/// The first choice after a step, with its own number.
fn next_choice(lane: &Lane, after: usize) -> Option<(usize, RecordedStep, Move)> {
    (after + 1..=lane.record.total).find_map(|number| {
        let step = lane.record.step(number)?;
        match step.note {
            Note::Advance { to, .. } | Note::Walk { to, .. } | Note::Take(to) => Some((number, step, Move::To(to))),
            Note::Retreat { .. } => Some((number, step, Move::Pop)),
            _ => None,
        }
    })
}

fn why_not(guess: Move, lane: &Lane, step: RecordedStep, notation: Notation) -> Msg {
    let Move::To(place) = guess else { return msg!("miss-pop") };
    let (chart, frame) = (lane.subject.chart(), &lane.record.frame);
    let at = notation.written(chart.name(place));
    let (from, tried) = match step.note {
        Note::Advance { from, tried, .. } | Note::Retreat { from, tried, .. } => (from, tried),
        Note::Walk { from, .. } => (from, Tried::default()),
        _ if frame.entries.values().any(|entry| entry.place == place) => return msg!("miss-not-first", at = at),
        _ => return msg!("miss-not-waiting", at = at),
    };
    let exits = lane.subject.exits(from);
    let Some(&exit) = exits.iter().find(|&&exit| chart.beyond(from, exit) == Some(place)) else {
        return msg!("miss-not-beside", at = at, from = notation.written(chart.name(from)));
    };
    let turn = |exit: Exit| exits.iter().position(|&own| own == exit);
    let name = |exit: Exit| chart.exit_name(from, exit);
    match (tried[exit.index()], step.note) {
        (Some(refusal), _) => msg!("miss-refused", why = words::refusal(refusal, name(exit))),
        _ if lane.subject.is_blocked(from, exit) => msg!("miss-blocked", at = at),
        _ if lane.script.is_walk => msg!("miss-rule", dir = name(exit)),
        _ if frame.marks.at(place) != Mark::NONE => msg!("miss-visited", at = at),
        (None, Note::Advance { exit: taken, .. }) if turn(taken) < turn(exit) => {
            msg!("miss-later", dir = name(exit), first = name(taken))
        }
        _ => msg!("miss-tried", dir = name(exit)),
    }
}

/// Whether a waiting place has as low a key as the one that the heap gives next.
fn ties_for_first(place: Place, lane: &Lane) -> bool {
    let frame = &lane.record.frame;
    let lowest = frame.entries.keys().next().map(|rank| rank.0);
    let mut level = frame.entries.iter().take_while(|(rank, _)| Some(rank.0) == lowest);
    lane.script.container == Container::Heap
        && frame.marks.at(place) == Mark::FRONTIER
        && level.any(|(_, entry)| entry.place == place)
}

impl Prediction {
    pub(super) fn begin(lane: &mut Lane, timeline: &mut Timeline) -> Self {
        let mut prediction = Self {
            right: 0,
            asked: 0,
            mistake: None,
            last_step: None,
            cursor: Place::default(),
            shows_cursor: false,
            is_over: false,
        };
        let from = if next_choice(lane, timeline.step()).is_some() { timeline.step() } else { timeline.first };
        prediction.wait_at_choice_after(from, lane, timeline);
        prediction
    }

    fn wait_at_choice_after(&mut self, step: usize, lane: &mut Lane, timeline: &mut Timeline) {
        let next = next_choice(lane, step);
        self.is_over = next.is_none();
        timeline.seek(next.map_or(timeline.last, |(number, ..)| number - 1));
        lane.record.go_to(timeline.step());
        self.cursor = lane.focus().unwrap_or(self.cursor);
    }

    pub(super) fn take(&mut self, guess: PredictedStep, lane: &mut Lane, timeline: &mut Timeline, notation: Notation) {
        let Some((number, step, choice)) = next_choice(lane, timeline.step()) else { return };
        self.shows_cursor =
            !matches!(guess, PredictedStep::At(_)) && (self.shows_cursor || guess != PredictedStep::Pop);
        let chart = lane.subject.chart();
        let place = match guess {
            PredictedStep::Aim(dir) => return self.cursor = chart.beside(self.cursor, dir).unwrap_or(self.cursor),
            PredictedStep::Pop if lane.script.holds_path => None,
            PredictedStep::AtCursor => Some(self.cursor),
            PredictedStep::At(point) if let Some(place) = chart.place_at(point) => Some(place),
            PredictedStep::Pop | PredictedStep::At(_) => return,
        };
        let guess = match (place, step.note) {
            // Pointing at the place that it backs up to says the same.
            (Some(place), Note::Retreat { to, .. }) if place == to => Move::Pop,
            (Some(place), _) => Move::To(place),
            (None, _) => Move::Pop,
        };
        let is_tie = guess != choice && place.is_some_and(|place| ties_for_first(place, lane));
        let (is_right, sentence) =
            (guess == choice || is_tie, lane.subject.sentence(step.note, step.bearing, notation));
        self.mistake = (!is_right).then(|| (why_not(guess, lane, step, notation), place));
        self.last_step = Some(if is_tie { msg!("predict-tie", step = sentence) } else { sentence });
        (self.right, self.asked) = (self.right + usize::from(is_right), self.asked + 1);
        self.wait_at_choice_after(number, lane, timeline);
    }
}
