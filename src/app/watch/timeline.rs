//! A place in a list of steps, and the speed at which it moves.

use std::time::Duration;

use crate::grid::{Dir, Point};

/// Steps per second, from one to all at once.
pub(crate) const SPEEDS: [f64; 13] = [1.0, 2.0, 4.0, 8.0, 16.0, 30.0, 60.0, 200.0, 1e3, 5e3, 3e4, 2e5, f64::INFINITY];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum TimelineAction {
    PlayPause,
    StepBack,
    StepForward,
    ToStart,
    ToEnd,
    Seek(usize),
    Slower,
    Faster,
    /// An index into [`SPEEDS`].
    SetGear(usize),
    BeginPredicting,
    StopPredicting,
    Predict(PredictedStep),
}

/// What a person says that a search does next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PredictedStep {
    /// The cell or room that lies there.
    At(Point),
    Pop,
    /// Moves the keyboard's cursor, and guesses nothing yet.
    Aim(Dir),
    AtCursor,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Timeline {
    pub(crate) first: usize,
    pub(crate) last: usize,
    pub(crate) is_playing: bool,
    /// An index into [`SPEEDS`].
    pub(crate) gear: usize,
    position: f64,
}

impl Timeline {
    /// Playing from `first`, at no less than `speed`.
    pub(crate) fn new(first: usize, last: usize, speed: f64) -> Self {
        let gear = SPEEDS.iter().position(|&own| own >= speed).unwrap_or(0).min(SPEEDS.len() - 2);
        Self { first, last, is_playing: true, gear, position: first as f64 }
    }

    pub(crate) fn step(&self) -> usize {
        self.position as usize
    }

    /// Pauses at a step.
    pub(super) fn seek(&mut self, step: usize) {
        (self.position, self.is_playing) = (step.clamp(self.first, self.last) as f64, false);
    }

    pub(crate) fn advance(&mut self, passed: Duration) {
        if self.is_playing && !passed.is_zero() {
            // The first frame after a rest must not count the rest.
            self.position += SPEEDS[self.gear] * passed.as_secs_f64().min(0.1);
            if self.position >= self.last as f64 {
                self.seek(self.last);
            }
        }
    }

    pub(in crate::app) fn handle(&mut self, action: TimelineAction) {
        match action {
            TimelineAction::PlayPause if self.is_playing => self.seek(self.step()),
            TimelineAction::PlayPause => {
                self.seek(if self.step() == self.last { self.first } else { self.step() });
                self.is_playing = true;
            }
            TimelineAction::StepBack => self.seek(self.step().saturating_sub(1)),
            TimelineAction::StepForward => self.seek(self.step() + 1),
            TimelineAction::ToStart => self.seek(self.first),
            TimelineAction::ToEnd => self.seek(self.last),
            TimelineAction::Slower => self.gear = self.gear.saturating_sub(1),
            TimelineAction::Faster => self.gear = (self.gear + 1).min(SPEEDS.len() - 1),
            TimelineAction::SetGear(gear) => self.gear = gear.min(SPEEDS.len() - 1),
            TimelineAction::Seek(step) => self.seek(step),
            TimelineAction::BeginPredicting | TimelineAction::StopPredicting | TimelineAction::Predict(_) => {}
        }
    }
}
