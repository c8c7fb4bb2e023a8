//! Practice: the person says what a search does next, and is told why if it does not.

use super::record::Step;
use super::timeline::{Guess, Timeline};
use super::{Lane, Subject, words};
use crate::choice::Choice;
use crate::grid::{Notation, Pos};
use crate::observe::{Mark, Note};
use crate::text::Msg;

pub(crate) struct Prediction {
    pub(crate) right: usize,
    pub(crate) asked: usize,
    /// Why the last guess was wrong, and its cell if it had one.
    pub(crate) mistake: Option<(Msg, Option<Pos>)>,
    /// What the search did instead, or as guessed.
    pub(crate) last_step: Option<Msg>,
    pub(crate) cursor: Pos,
    pub(crate) shows_cursor: bool,
    pub(crate) is_over: bool,
}

/// What is right to guess, if the step is one that a search chooses.
fn choice_in(note: Note) -> Option<Guess> {
    match note {
        Note::Advance { from, dir, .. } => Some(Guess::Cell(from.step(dir))),
        Note::Take(pos) => Some(Guess::Cell(pos)),
        Note::Retreat { .. } => Some(Guess::Pop),
        _ => None,
    }
}

/// The first choice after a step, with its own number.
fn next_choice(lane: &Lane, after: usize) -> Option<(usize, Step, Guess)> {
    (after + 1..=lane.record.total).find_map(|number| {
        let step = lane.record.step(number)?;
        Some((number, step, choice_in(step.note)?))
    })
}

fn why_not(guess: Guess, lane: &Lane, step: Step, notation: Notation) -> Msg {
    let Guess::Cell(pos) = guess else { return msg!("miss-pop") };
    let (at, frame) = (notation.written(pos), &lane.record.frame);
    let (from, tried) = match step.note {
        Note::Advance { from, tried, .. } | Note::Retreat { from, tried, .. } => (from, tried),
        _ if frame.entries.values().any(|entry| entry.pos == pos) => return msg!("miss-not-first", at = at),
        _ => return msg!("miss-not-waiting", at = at),
    };
    let Some(dir) = from.toward(pos).filter(|&dir| from.step(dir) == pos && lane.subject.dirs().contains(&dir)) else {
        return msg!("miss-not-beside", at = at, from = notation.written(from));
    };
    let is_blocked = match &lane.subject {
        Subject::Search { maze, .. } => maze.step(from, dir).is_none(),
        Subject::Link { board, pair, .. } => pos != pair[1] && board.piece(pos) != crate::link::Piece::EMPTY,
        Subject::Generate { .. } => false,
    };
    let place = |dir| lane.subject.dirs().iter().position(|&own| own == dir);
    match (tried[dir as usize], step.note) {
        (Some(refusal), _) => msg!("miss-refused", why = words::refusal(refusal, dir)),
        _ if is_blocked => msg!("miss-blocked", at = at),
        _ if frame.marks.get(pos) != Mark::NONE => msg!("miss-visited", at = at),
        (None, Note::Advance { dir: taken, .. }) if place(taken) < place(dir) => {
            msg!("miss-later", dir = dir.label(), first = taken.label())
        }
        _ => msg!("miss-tried", dir = dir.label()),
    }
}

impl Prediction {
    pub(super) fn begin(lane: &mut Lane, timeline: &mut Timeline) -> Self {
        let mut prediction = Self {
            right: 0,
            asked: 0,
            mistake: None,
            last_step: None,
            cursor: Pos::default(),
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
        self.cursor = lane.record.step_shown().and_then(|step| words::focus(step.note)).unwrap_or(self.cursor);
    }

    pub(super) fn take(&mut self, guess: Guess, lane: &mut Lane, timeline: &mut Timeline, notation: Notation) {
        let Some((number, step, choice)) = next_choice(lane, timeline.step()) else { return };
        self.shows_cursor = !matches!(guess, Guess::Cell(_)) && (self.shows_cursor || guess != Guess::Pop);
        let guess = match (guess, step.note) {
            (Guess::Aim(dir), _) => {
                let ring = i32::from(matches!(lane.subject, Subject::Link { .. }));
                self.cursor = crate::grid::Area::of(lane.subject.size()).grown(ring).nearest(self.cursor.step(dir));
                return;
            }
            (Guess::Pop, _) if !lane.script.holds_path => return,
            (Guess::AtCursor, Note::Retreat { to, .. }) if self.cursor == to => Guess::Pop,
            (Guess::AtCursor, _) => Guess::Cell(self.cursor),
            // Pointing at the cell that it backs up to says the same.
            (Guess::Cell(pos), Note::Retreat { to, .. }) if pos == to => Guess::Pop,
            _ => guess,
        };
        let cell = if let Guess::Cell(pos) = guess { Some(pos) } else { None };
        self.mistake = (guess != choice).then(|| (why_not(guess, lane, step, notation), cell));
        self.last_step = Some(lane.subject.sentence(step.note, step.bearing, notation));
        (self.right, self.asked) = (self.right + usize::from(guess == choice), self.asked + 1);
        self.wait_at_choice_after(number, lane, timeline);
    }
}
