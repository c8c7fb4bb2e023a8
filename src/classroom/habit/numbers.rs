//! Which of the numbers that a program prints is its answer.

use std::collections::BTreeMap;

use crate::classroom::answer::{self, Printout, Role, Slot};
use crate::classroom::marking::{AnswerKey, Judgement, Verdict};

#[derive(Clone, Debug)]
pub(super) struct Counting {
    slot: Slot,
    /// Whether it is right on every output.
    pub(super) is_always_right: bool,
    /// Whether another number could as well be the answer, and tells another story.
    is_contested: bool,
}

/// What one slot holds over many outputs.
#[derive(Default)]
struct Column {
    seen: usize,
    right: usize,
    /// The times that it is one too many, as a count of cells is.
    one_more: usize,
    /// The times that it equals the first value, the rows or the columns, or one less than those.
    echoes: [usize; 5],
    first_value: Option<f64>,
    /// How far down the outputs it stands, in all.
    lateness: usize,
}

impl Column {
    fn add(&mut self, value: f64, place: usize, key: &AnswerKey) {
        let [rows, cols] = [key.maze.size().rows(), key.maze.size().cols()].map(|side| side as f64);
        let echoed = [*self.first_value.get_or_insert(value), rows, cols, rows - 1.0, cols - 1.0];
        self.echoes.iter_mut().zip(echoed).for_each(|(count, other)| *count += usize::from(value == other));
        self.right += usize::from(key.is_length(value));
        self.one_more += usize::from(key.is_length(value - 1.0));
        (self.seen, self.lateness) = (self.seen + 1, self.lateness + place);
    }

    fn is_right(&self) -> bool {
        self.right == self.seen
    }
}

/// The last value of each slot, with its place among the numbers.
fn values(out: &Printout) -> BTreeMap<Slot, (f64, usize)> {
    answer::stated(&out.lines).into_iter().enumerate().map(|(place, (slot, value))| (slot, (value, place))).collect()
}

/// The answer is a number that most outputs hold, and that is no mere echo of the input. If there are several, it
/// is the one that is called a length or stands alone, and the last of those. Being right does not make it so, or any
/// stray count that agrees with the key would pass for an answer.
pub(super) fn learn(samples: &[(&AnswerKey, Printout)]) -> Option<Counting> {
    let mut columns: BTreeMap<Slot, Column> = BTreeMap::new();
    for (key, out) in samples {
        values(out)
            .into_iter()
            .for_each(|(slot, (value, place))| columns.entry(slot).or_default().add(value, place, key));
    }
    columns.retain(|_, column| {
        2 * column.seen > samples.len() && (column.is_right() || !column.echoes.contains(&column.seen))
    });
    let obscurity = |slot: &Slot| if slot.wording.is_empty() { Role::Length } else { slot.role };
    let plainest = columns.keys().map(obscurity).min()?;
    columns.retain(|slot, _| obscurity(slot) == plainest);
    // In a story the steps may be seconds. Among other such numbers, nothing says which is meant.
    if plainest == Role::Other
        && !matches!(Vec::from_iter(columns.values())[..], [only] if only.right + only.one_more > 0)
    {
        return None;
    }
    // One that is right may have the count of cells beside it, if that does not call itself the steps.
    if columns.values().any(Column::is_right) {
        let counts_cells = |slot: &Slot| {
            ["cell", "node", "length", "格", "点", "點", "长", "長"].iter().any(|word| slot.wording.contains(word))
        };
        columns.retain(|slot, column| column.one_more < column.seen || !counts_cells(slot));
    }
    let (slot, last) = columns.iter().max_by_key(|(_, column)| column.lateness * samples.len() / column.seen)?;
    let is_contested = columns.values().any(|other| other.is_right() != last.is_right());
    Some(Counting { slot: slot.clone(), is_always_right: last.is_right(), is_contested })
}

impl Counting {
    pub(super) fn mark(&self, key: &AnswerKey, out: &Printout) -> Option<Judgement> {
        let values = values(out);
        let mark = key.judge_steps(values.get(&self.slot)?.0);
        let differs = values
            .iter()
            .any(|(slot, &(other, _))| slot.role != Role::Other && key.is_length(other) != mark.is_right());
        Some(if self.is_contested && differs {
            Judgement::plain(Verdict::Unsure, msg!("read-two-numbers"))
        } else {
            mark
        })
    }
}
