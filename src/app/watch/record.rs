//! Records what a run changes on screen. Rewinding swaps the changes back; it runs nothing backwards.

use std::collections::BTreeMap;

use super::subject::{Summary, WatchedRun};
use crate::Result;
use crate::app::edit::Damage;
use crate::control::Control;
use crate::grid::Area;
use crate::observe::{Bearing, Detail, Mark, Marks, Note, Observer, Place, Rank};

/// The bytes that all of a playback's records may take together. A step outside them is recorded afresh.
pub(super) const RECORD_BYTES: usize = 64 << 20;
/// On a larger board, places carry no numbers.
const MOST_SCORED: usize = 1 << 21;
/// While skipping ahead, only this many entries nearest the front are kept.
const MOST_ENTRIES: usize = 100_000;
const NO_SCORE: [f32; 2] = [f32::NAN; 2];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct WaitingPlace {
    pub(crate) place: Place,
    pub(crate) detail: Detail,
}

/// What is on screen at one step.
pub(crate) struct WatchFrame {
    pub(crate) marks: Marks,
    /// The stack, queue or heap, with the next to leave first.
    pub(crate) entries: BTreeMap<Rank, WaitingPlace>,
    /// These two are empty on a large board.
    scores: Vec<[f32; 2]>,
    parents: Vec<Option<Place>>,
}

/// A value to exchange with the frame's. Doing so twice undoes it.
enum FrameChange {
    Mark(Place, Mark),
    Score(Place, [f32; 2]),
    Parent(Place, Option<Place>),
    Entry(Rank, Option<WaitingPlace>),
}

impl WatchFrame {
    /// The cost so far, and the estimate of the rest if the search has one.
    pub(crate) fn score(&self, place: Place) -> Option<(f32, Option<f32>)> {
        let [g, h] = *self.scores.get(place.index())?;
        (!g.is_nan()).then_some((g, (!h.is_nan()).then_some(h)))
    }

    /// The neighbour from which a place was last reached.
    pub(crate) fn parent(&self, place: Place) -> Option<Place> {
        *self.parents.get(place.index())?
    }

    fn swap(&mut self, change: &mut FrameChange) {
        match change {
            FrameChange::Mark(place, mark) => std::mem::swap(self.marks.at_mut(*place), mark),
            FrameChange::Score(place, score) => std::mem::swap(&mut self.scores[place.index()], score),
            FrameChange::Parent(place, parent) => std::mem::swap(&mut self.parents[place.index()], parent),
            FrameChange::Entry(rank, entry) => {
                *entry = match entry.take() {
                    Some(entry) => self.entries.insert(*rank, entry),
                    None => self.entries.remove(rank),
                }
            }
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct RecordedStep {
    pub(crate) note: Note<Place>,
    pub(crate) bearing: Option<Bearing>,
    /// How many entries wait after it.
    pub(crate) waiting: u32,
    /// Where its changes end.
    end: u32,
}

/// How a run is recorded.
#[derive(Clone, Copy)]
pub(super) struct RecordOptions {
    pub(super) bytes: usize,
    /// In a race, taking a place and expanding it are one step, as they are in a depth-first search.
    pub(super) is_race: bool,
}

/// A stretch of one run's steps, counted from 1, and the frame at one of them.
pub(crate) struct Record {
    pub(crate) frame: WatchFrame,
    pub(crate) damage: Damage,
    pub(crate) total: usize,
    pub(crate) peak: u32,
    skipped: usize,
    steps: Vec<RecordedStep>,
    changes: Vec<FrameChange>,
    /// How many of `steps` the frame has had.
    applied: usize,
    waiting: u32,
    bearing: Option<Bearing>,
    format: RecordOptions,
    is_full: bool,
}

impl Record {
    /// Runs `subject`, and keeps as many steps after the first `skipped` as fit.
    pub(super) fn new(
        subject: &WatchedRun,
        skipped: usize,
        format: RecordOptions,
        control: &Control,
    ) -> Result<(Self, Summary)> {
        let places = subject.chart().count();
        let scored = if places <= MOST_SCORED { places } else { 0 };
        let mut record = Self {
            frame: WatchFrame {
                marks: subject.blank_marks(),
                entries: BTreeMap::new(),
                scores: vec![NO_SCORE; scored],
                parents: vec![None; scored],
            },
            damage: Damage::new(),
            total: 0,
            peak: 0,
            skipped,
            steps: Vec::new(),
            changes: Vec::new(),
            applied: 0,
            waiting: 0,
            bearing: None,
            format,
            is_full: false,
        };
        let summary = subject.watch(control, &mut record)?;
        record.go_to(skipped + 1);
        Ok((record, summary))
    }

    pub(super) fn covers(&self, step: usize) -> bool {
        (self.skipped + 1..=self.skipped + self.steps.len()).contains(&step.min(self.total))
    }

    pub(super) fn len(&self) -> usize {
        self.steps.len()
    }

    /// A step of this stretch, by its number in the run.
    pub(super) fn step(&self, number: usize) -> Option<RecordedStep> {
        self.steps.get(number.checked_sub(self.skipped + 1)?).copied()
    }

    /// The step that the frame shows.
    pub(crate) fn step_shown(&self) -> Option<RecordedStep> {
        self.steps.get(self.applied.checked_sub(1)?).copied()
    }

    /// Moves the frame as near to `step` as this stretch goes.
    pub(super) fn go_to(&mut self, step: usize) {
        let wanted = step.saturating_sub(self.skipped).max(1).min(self.steps.len());
        let end = |applied: usize| applied.checked_sub(1).map_or(0, |last| self.steps[last].end as usize);
        let (from, to) = (end(self.applied), end(wanted));
        let changes = &mut self.changes[from.min(to)..from.max(to)];
        if from < to {
            changes.iter_mut().for_each(|change| self.frame.swap(change));
        } else {
            changes.iter_mut().rev().for_each(|change| self.frame.swap(change));
        }
        let marked = changes.iter().filter_map(|change| {
            if let FrameChange::Mark(place, _) = change { Some(self.frame.marks.pos(*place)) } else { None }
        });
        if let Some(area) = Area::around(marked) {
            self.damage.add(area);
        }
        self.applied = wanted;
    }

    #[inline]
    fn add(&mut self, mut change: FrameChange) {
        if self.total < self.skipped {
            self.frame.swap(&mut change);
            if self.frame.entries.len() > MOST_ENTRIES {
                self.frame.entries.pop_last();
            }
        } else if !self.is_full {
            self.changes.push(change);
        }
    }
}

impl Observer<Place> for Record {
    fn mark(&mut self, place: Place, mark: Mark) {
        self.add(FrameChange::Mark(place, mark));
    }

    fn score(&mut self, place: Place, g: f32, h: f32) {
        if !self.frame.scores.is_empty() {
            self.add(FrameChange::Score(place, [g, h]));
        }
    }

    fn enter(&mut self, place: Place, parent: Place) {
        if !self.frame.parents.is_empty() {
            self.add(FrameChange::Parent(place, Some(parent)));
        }
    }

    fn bearing(&mut self, bearing: Bearing) {
        self.bearing = Some(bearing);
    }

    fn push(&mut self, rank: Rank, place: Place, detail: Detail) {
        self.waiting += 1;
        self.peak = self.peak.max(self.waiting);
        self.add(FrameChange::Entry(rank, Some(WaitingPlace { place, detail })));
    }

    fn pop(&mut self, rank: Rank) {
        self.waiting = self.waiting.saturating_sub(1);
        self.add(FrameChange::Entry(rank, None));
    }

    fn step(&mut self, note: Note<Place>) {
        if self.format.is_race && matches!(note, Note::Take(_) | Note::Skip(_) | Note::Improve { .. }) {
            return;
        }
        if self.total >= self.skipped && !self.is_full {
            self.steps.push(RecordedStep {
                note,
                bearing: self.bearing,
                waiting: self.waiting,
                end: self.changes.len() as u32,
            });
            self.is_full =
                size_of_val(self.steps.as_slice()) + size_of_val(self.changes.as_slice()) >= self.format.bytes;
        }
        self.total += 1;
    }
}
