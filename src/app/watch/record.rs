//! Records what a run changes on screen. Rewinding swaps the changes back; it runs nothing backwards.

use std::collections::BTreeMap;

use super::{Subject, Summary};
use crate::Result;
use crate::app::edit::Damage;
use crate::control::Control;
use crate::grid::{Area, Dir, Grid, Pos};
use crate::observe::{Bearing, Detail, Mark, Marks, Note, Observer, Rank};

/// The bytes that all of a playback's records may take together. A step outside them is recorded afresh.
pub(super) const RECORD_BYTES: usize = 64 << 20;
/// On a larger board, cells carry no numbers.
const SCORED_CELLS: usize = 1 << 21;
/// While skipping ahead, only this many entries nearest the front are kept.
const MOST_ENTRIES: usize = 100_000;
const NO_SCORE: [f32; 2] = [f32::NAN; 2];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Entry {
    pub(crate) pos: Pos,
    pub(crate) detail: Detail,
}

/// What is on screen at one step.
pub(crate) struct Frame {
    pub(crate) marks: Marks,
    /// The stack, queue or heap, with the next to leave first.
    pub(crate) entries: BTreeMap<Rank, Entry>,
    /// With a cell of margin all round.
    scores: Option<Grid<[f32; 2]>>,
    entered: Option<Grid<Option<Dir>>>,
}

/// A value to exchange with the frame's. Doing so twice undoes it.
enum Change {
    Mark(Pos, Mark),
    Score(Pos, [f32; 2]),
    Entered(Pos, Option<Dir>),
    Entry(Rank, Option<Entry>),
}

impl Frame {
    /// The cost so far, and the estimate of the rest if the search has one.
    pub(crate) fn score(&self, pos: Pos) -> Option<(f32, Option<f32>)> {
        let [g, h] = self.scores.as_ref()?.get(pos.offset(1, 1))?;
        (!g.is_nan()).then_some((g, (!h.is_nan()).then_some(h)))
    }

    /// The step by which a cell was last reached.
    pub(crate) fn entered_by(&self, pos: Pos) -> Option<Dir> {
        self.entered.as_ref()?.get(pos.offset(1, 1))?
    }

    fn swap(&mut self, change: &mut Change) {
        match change {
            Change::Mark(pos, mark) => {
                let old = self.marks.get(*pos);
                self.marks.set(*pos, std::mem::replace(mark, old));
            }
            Change::Score(pos, score) => {
                if let Some(scores) = &mut self.scores {
                    std::mem::swap(&mut scores[pos.offset(1, 1)], score);
                }
            }
            Change::Entered(pos, dir) => {
                if let Some(entered) = &mut self.entered {
                    std::mem::swap(&mut entered[pos.offset(1, 1)], dir);
                }
            }
            Change::Entry(rank, entry) => {
                *entry = match entry.take() {
                    Some(entry) => self.entries.insert(*rank, entry),
                    None => self.entries.remove(rank),
                }
            }
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Step {
    pub(crate) note: Note,
    pub(crate) bearing: Option<Bearing>,
    /// How many entries wait after it.
    pub(crate) waiting: u32,
    /// Where its changes end.
    end: u32,
}

/// How a run is recorded.
#[derive(Clone, Copy)]
pub(super) struct Format {
    pub(super) bytes: usize,
    /// In a race, taking a cell and expanding it are one step, as they are in a depth-first search.
    pub(super) is_race: bool,
}

/// A stretch of one run's steps, counted from 1, and the frame at one of them.
pub(crate) struct Record {
    pub(crate) frame: Frame,
    pub(crate) damage: Damage,
    pub(crate) total: usize,
    pub(crate) peak: u32,
    skipped: usize,
    steps: Vec<Step>,
    changes: Vec<Change>,
    /// How many of `steps` the frame has had.
    applied: usize,
    waiting: u32,
    bearing: Option<Bearing>,
    format: Format,
    is_full: bool,
}

impl Record {
    /// Runs `subject`, and keeps as many steps after the first `skipped` as fit.
    pub(super) fn new(subject: &Subject, skipped: usize, format: Format, control: &Control) -> Result<(Self, Summary)> {
        let scores = (subject.size().area() <= SCORED_CELLS).then(|| Grid::filled(subject.size().padded(1), NO_SCORE));
        let mut record = Self {
            frame: Frame {
                marks: subject.blank_marks(),
                entries: BTreeMap::new(),
                entered: scores.as_ref().map(|scores| scores.map(|_| None)),
                scores,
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
        let summary = subject.run(control, &mut record)?;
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
    pub(super) fn step(&self, number: usize) -> Option<Step> {
        self.steps.get(number.checked_sub(self.skipped + 1)?).copied()
    }

    /// The step that the frame shows.
    pub(crate) fn step_shown(&self) -> Option<Step> {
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
        let marked =
            changes.iter().filter_map(|change| if let Change::Mark(pos, _) = change { Some(*pos) } else { None });
        if let Some(area) = Area::around(marked) {
            self.damage.add(area);
        }
        self.applied = wanted;
    }

    #[inline]
    fn add(&mut self, mut change: Change) {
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

impl Observer for Record {
    fn mark(&mut self, pos: Pos, mark: Mark) {
        self.add(Change::Mark(pos, mark));
    }

    fn score(&mut self, pos: Pos, g: f32, h: f32) {
        if self.frame.scores.is_some() {
            self.add(Change::Score(pos, [g, h]));
        }
    }

    fn enter(&mut self, pos: Pos, by: Dir) {
        if self.frame.entered.is_some() {
            self.add(Change::Entered(pos, Some(by)));
        }
    }

    fn bearing(&mut self, bearing: Bearing) {
        self.bearing = Some(bearing);
    }

    fn push(&mut self, rank: Rank, pos: Pos, detail: Detail) {
        self.waiting += 1;
        self.peak = self.peak.max(self.waiting);
        self.add(Change::Entry(rank, Some(Entry { pos, detail })));
    }

    fn pop(&mut self, rank: Rank) {
        self.waiting = self.waiting.saturating_sub(1);
        self.add(Change::Entry(rank, None));
    }

    fn step(&mut self, note: Note) {
        if self.format.is_race && matches!(note, Note::Take(_) | Note::Skip(_) | Note::Improve { .. }) {
            return;
        }
        if self.total >= self.skipped && !self.is_full {
            self.steps.push(Step {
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
