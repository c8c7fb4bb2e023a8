//! Playback of searches and generators, alone or side by side.

pub(crate) mod export;
mod record;
#[cfg(test)]
mod tests;
mod timeline;
pub(crate) mod words;

use std::sync::Arc;
use std::time::{Duration, Instant};

use record::Format;
pub(crate) use record::{Frame, Record};
pub(crate) use timeline::{SPEEDS, Timeline};

use super::App;
use super::command::Command;
use super::jobs::Task;
use crate::Result;
use crate::control::Control;
use crate::formats::Mode;
use crate::grid::{Grid, Order, Size};
use crate::link::{Board, Link, Pair, Search};
use crate::maze::{Algorithm, Maze, Recipe, Solver};
use crate::observe::{Mark, Marks, Observer, Unwatched};

const LONGEST_SIDE: usize = 4096;

/// A run that can be repeated at will, with the same steps.
#[derive(Clone)]
pub(crate) enum Subject {
    Search {
        maze: Arc<Maze>,
        algorithm: Algorithm,
        order: Order,
    },
    /// `site` is bare floor, over which the walls are drawn as marks.
    Generate {
        recipe: Recipe,
        site: Arc<Maze>,
    },
    Link {
        board: Arc<Board>,
        pair: Pair,
        search: Search,
        order: Order,
    },
}

/// How a run ended.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Summary {
    /// The cost, steps and turns of a maze's path.
    pub(crate) path: Option<(f64, usize, usize)>,
    pub(crate) line: Option<Link>,
    pub(crate) expanded: usize,
}

impl Subject {
    pub(crate) fn size(&self) -> Size {
        match self {
            Self::Search { maze, .. } | Self::Generate { site: maze, .. } => maze.size(),
            Self::Link { board, .. } => board.size(),
        }
    }

    fn blank_marks(&self) -> Marks {
        match self {
            Self::Generate { recipe, .. } if !recipe.kind.ground().is_floor() => {
                Marks::from_grid(Grid::filled(recipe.size, Mark::WALL))
            }
            Self::Link { board, .. } => Marks::with_ring(board.size()),
            _ => Marks::new(self.size()),
        }
    }

    fn run(&self, control: &Control, seen: &mut impl Observer) -> Result<Summary> {
        Ok(match self {
            Self::Search { maze, algorithm, order } => {
                let outcome = Solver::new(maze).with(*order, control).observe(*algorithm, seen)?;
                let path = outcome.route().map(|route| (route.cost(), route.steps(), route.turns()));
                Summary { path, line: None, expanded: outcome.expanded() }
            }
            Self::Generate { recipe, .. } => recipe.observe(control, seen).map(|_| Summary::default())?,
            Self::Link { board, pair, search, order } => {
                Summary { line: board.observe(*pair, *search, order.0, control, seen)?.ok(), ..Summary::default() }
            }
        })
    }
}

/// One run on the timeline.
pub(crate) struct Lane {
    pub(crate) subject: Subject,
    pub(crate) record: Record,
    pub(crate) summary: Summary,
    /// At full speed, with no observer.
    pub(crate) time: Duration,
}

pub(crate) struct Playback {
    pub(crate) lanes: Vec<Lane>,
    pub(crate) timeline: Timeline,
    format: Format,
    /// The step for which lanes are being recorded afresh.
    awaited: usize,
}

impl Playback {
    pub(super) fn new(subjects: Vec<Subject>, bytes: usize, control: &Control) -> Result<Self> {
        let format = Format { bytes: bytes / subjects.len().max(1), is_race: subjects.len() > 1 };
        let lane = |subject: Subject| {
            if subject.size().longest_side() > LONGEST_SIDE {
                return Err(error!("watch-limit"));
            }
            let began = Instant::now();
            subject.run(control, &mut Unwatched)?;
            let time = began.elapsed();
            let (record, summary) = Record::new(&subject, 0, format, control)?;
            Ok(Lane { subject, record, summary, time })
        };
        let lanes: Vec<Lane> = subjects.into_iter().map(lane).collect::<Result<_>>()?;
        let last = lanes.iter().map(|lane| lane.record.total).max().unwrap_or(1).max(1);
        Ok(Self { lanes, timeline: Timeline::new(1, last, (last as f64 / 30.0).max(2.0)), format, awaited: 0 })
    }

    /// Whether every lane shows the timeline's step.
    pub(crate) fn is_in_step(&self) -> bool {
        self.lanes.iter().all(|lane| lane.record.covers(self.timeline.step()))
    }
}

impl App {
    pub(super) fn watch(&mut self, mode: Mode, subjects: Vec<Subject>) {
        if mode == Mode::Maze {
            self.forget_results(mode);
        }
        self.jobs.start(
            Task::Record(mode),
            move |control| Playback::new(subjects, record::RECORD_BYTES, control),
            move |app, playback| *app.playback_slot(mode) = Some(playback),
        );
    }

    /// The timeline of whatever is being watched or replayed.
    pub(crate) fn timeline(&mut self) -> Option<&mut Timeline> {
        if self.replay().is_some() {
            Some(&mut self.replay_mut()?.timeline)
        } else {
            Some(&mut self.playback_mut()?.timeline)
        }
    }

    pub(super) fn run_on_timeline(&mut self, command: Command) -> bool {
        if command != Command::Back {
            return self.timeline().is_some_and(|timeline| timeline.run(command));
        }
        match self.replay_slot() {
            Some(replay) => *replay = None,
            None => {
                self.jobs.cancel(Task::Record(self.mode));
                *self.playback_slot(self.mode) = None;
            }
        }
        true
    }

    pub(super) fn advance_playback(&mut self, passed: Duration) {
        let (mode, is_recording) = (self.mode, self.jobs.is_running(Task::Record(self.mode)));
        let Some(playback) = self.playback_mut() else { return };
        if playback.is_in_step() {
            playback.timeline.advance(passed);
        }
        let (step, format) = (playback.timeline.step(), playback.format);
        playback.lanes.iter_mut().for_each(|lane| lane.record.go_to(step));
        if playback.is_in_step() || is_recording && playback.awaited == step {
            return;
        }
        playback.awaited = step;
        // Each new stretch begins a little early, so that stepping back does not at once need another.
        let plan = |lane: &Lane| {
            let skipped =
                step.min(lane.record.total).saturating_sub(1 + (format.bytes / 4096).min(lane.record.len() / 8));
            (!lane.record.covers(step)).then(|| (lane.subject.clone(), skipped))
        };
        let plans: Vec<_> = playback.lanes.iter().map(plan).collect();
        let record = move |control: &Control| {
            let again = |plan: Option<(Subject, usize)>| {
                plan.map(|(subject, skipped)| Record::new(&subject, skipped, format, control)).transpose()
            };
            plans.into_iter().map(again).collect::<Result<Vec<_>>>()
        };
        self.jobs.start(Task::Record(mode), record, move |app, records| {
            for (lane, fresh) in
                app.playback_slot(mode).iter_mut().flat_map(|playback| &mut playback.lanes).zip(records)
            {
                if let Some((record, _)) = fresh {
                    lane.record = record;
                }
            }
        });
    }
}
