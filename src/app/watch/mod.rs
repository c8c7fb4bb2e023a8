//! Playback of searches and generators, alone or side by side.

pub(crate) mod animation;
mod chart;
pub(crate) mod export;
pub(crate) mod figure;
mod prediction;
mod record;
mod replay;
mod subject;
#[cfg(test)]
mod tests;
mod timeline;
pub(crate) mod tree;
pub(crate) mod words;

use std::time::{Duration, Instant};

pub(crate) use chart::Chart;
pub(crate) use prediction::Prediction;
use record::RecordOptions;
pub(crate) use record::{Record, WatchFrame};
pub(crate) use replay::Replay;
pub(super) use subject::require_watchable;
pub(crate) use subject::{Summary, WatchedRun};
pub(crate) use timeline::{PredictedStep, SPEEDS, Timeline, TimelineAction};

use super::jobs::{Job, Task};
use super::scene::Scene;
use super::services::{Request, Services};
use crate::Result;
use crate::choice::Choice;
use crate::control::Control;
use crate::grid::Point;
use crate::maze::Lesson;
use crate::observe::{Place, Script, Unwatched};
use crate::rooms::AnyMaze;
use crate::text::Msg;

/// One run on the timeline.
pub(crate) struct Lane {
    pub(crate) subject: WatchedRun,
    /// What tells it from the runs beside it.
    title: Msg,
    pub(crate) script: Script,
    pub(crate) record: Record,
    pub(crate) summary: Summary,
    /// At full speed, with no observer.
    pub(crate) time: Duration,
}

impl Lane {
    fn new(subject: WatchedRun, title: Msg, format: RecordOptions, control: &Control) -> Result<Self> {
        subject.require_watchable()?;
        let began = Instant::now();
        subject.run(control, &mut Unwatched)?;
        let time = began.elapsed();
        let (record, summary) = Record::new(&subject, 0, format, control)?;
        Ok(Self { script: subject.script(summary.ran), subject, title, record, summary, time })
    }

    /// Its name, and that of any other search which it picked for the work.
    pub(crate) fn name(&self) -> Msg {
        match (&self.subject, self.summary.ran) {
            (WatchedRun::Search { lesson, .. }, Some(ran)) if ran != lesson.algorithm => {
                msg!("run-picked", name = lesson.algorithm.label(), picked = ran.label())
            }
            _ => self.title.clone(),
        }
    }

    /// Whether it has come to its end by this step of the timeline.
    pub(crate) fn is_over_at(&self, step: usize) -> bool {
        step >= self.record.total
    }

    /// Where the step that is showing leaves the run.
    pub(crate) fn focus(&self) -> Option<Place> {
        self.record.step_shown()?.note.focus()
    }

    /// How many steps a record that shows `step` should skip. It begins a little early, so that stepping back does
    /// not at once need another.
    fn lead_in(&self, step: usize, format: RecordOptions) -> usize {
        let early = (format.bytes / 4096).min(self.record.len() / 8);
        step.min(self.record.total).saturating_sub(1 + early)
    }
}

pub(crate) struct Playback {
    pub(crate) lanes: Vec<Lane>,
    pub(crate) timeline: Timeline,
    /// While the person says what comes next.
    pub(crate) prediction: Option<Prediction>,
    format: RecordOptions,
    /// Fresh records, each with its lane's index, for the lanes whose records do not reach the step `awaited`.
    recording: Job<Vec<(usize, Record)>>,
    awaited: usize,
}

impl Playback {
    pub(super) fn new(subjects: Vec<WatchedRun>, control: &Control) -> Result<Self> {
        Self::within(record::RECORD_BYTES, subjects, control)
    }

    /// One search of a maze, or several side by side.
    pub(super) fn of_searches(maze: AnyMaze, lessons: &[Lesson], control: &Control) -> Result<Self> {
        Self::new(lessons.iter().map(|&lesson| WatchedRun::Search { maze: maze.clone(), lesson }).collect(), control)
    }

    fn within(bytes: usize, subjects: Vec<WatchedRun>, control: &Control) -> Result<Self> {
        let format = RecordOptions { bytes: bytes / subjects.len().max(1), is_race: subjects.len() > 1 };
        let lanes: Vec<Lane> = subjects
            .iter()
            .map(|subject| Lane::new(subject.clone(), subject.name_among(&subjects), format, control))
            .collect::<Result<_>>()?;
        let last = lanes.iter().map(|lane| lane.record.total).max().unwrap_or(1).max(1);
        let mut timeline = Timeline::new(1, last, (last as f64 / 30.0).max(2.0));
        // A teacher speaks before the first step.
        timeline.is_playing = lanes.iter().all(|lane| matches!(lane.subject, WatchedRun::Generate { .. }));
        Ok(Self { lanes, timeline, prediction: None, format, recording: Job::default(), awaited: 0 })
    }

    pub(super) fn scene(&self) -> Scene {
        if self.prediction.is_some() { Scene::Predicting } else { Scene::Watching }
    }

    /// Where the keyboard is, while predicting.
    pub(crate) fn cursor(&self) -> Option<Point> {
        Some(self.lanes[0].subject.chart().middle(self.prediction.as_ref()?.cursor))
    }

    /// Whether it is one search, short enough to be held whole.
    pub(crate) fn can_be_predicted(&self) -> bool {
        matches!(&self.lanes[..], [lane] if !matches!(lane.subject, WatchedRun::Generate { .. }) && lane.record.len() == lane.record.total)
    }

    pub(super) fn handle(&mut self, action: TimelineAction, services: &mut Services) {
        let can_be_predicted = self.can_be_predicted();
        let (lane, timeline) = (&mut self.lanes[0], &mut self.timeline);
        match (action, &mut self.prediction) {
            (TimelineAction::BeginPredicting, _) if can_be_predicted => {
                self.prediction = Some(Prediction::begin(lane, timeline))
            }
            (TimelineAction::StopPredicting, _) => self.prediction = None,
            (TimelineAction::Predict(guess), Some(prediction)) => {
                prediction.take(guess, lane, timeline, services.settings().notation());
                if prediction.shows_cursor {
                    services.request(Request::ShowCursor);
                }
            }
            (_, Some(_)) => {}
            (action, None) => timeline.handle(action),
        }
    }

    /// Whether every lane shows the timeline's step.
    pub(crate) fn is_in_step(&self) -> bool {
        self.lanes.iter().all(|lane| lane.record.covers(self.timeline.step()))
    }

    /// Moves the timeline on, and the lanes with it. It fails, and the playback is over, if recording does.
    pub(super) fn advance(&mut self, passed: Duration, services: &mut Services) -> Result<()> {
        for (index, record) in self.recording.take().transpose()?.unwrap_or_default() {
            self.lanes[index].record = record;
        }
        if self.is_in_step() {
            self.timeline.advance(passed);
        }
        let step = self.timeline.step();
        self.lanes.iter_mut().for_each(|lane| lane.record.go_to(step));
        let is_on_its_way = self.recording.is_running() && self.awaited == step;
        if !self.is_in_step() && !is_on_its_way {
            self.record_again(step, services);
        }
        Ok(())
    }

    /// Brings every lane to a step at once, for a file that is being written.
    fn go_to_now(&mut self, step: usize, control: &Control) -> Result<()> {
        for lane in &mut self.lanes {
            if !lane.record.covers(step) {
                lane.record = Record::new(&lane.subject, step.min(lane.record.total) - 1, self.format, control)?.0;
            }
            lane.record.go_to(step);
        }
        Ok(())
    }

    fn record_again(&mut self, step: usize, services: &mut Services) {
        let format = self.format;
        let behind = self.lanes.iter().enumerate().filter(|(_, lane)| !lane.record.covers(step));
        let plans: Vec<(usize, WatchedRun, usize)> =
            behind.map(|(index, lane)| (index, lane.subject.clone(), lane.lead_in(step, format))).collect();
        self.awaited = step;
        self.recording = services.jobs.start(Task::Record, move |control| {
            let mut records = Vec::new();
            for (index, subject, skipped) in plans {
                records.push((index, Record::new(&subject, skipped, format, control)?.0));
            }
            Ok(records)
        });
    }
}
