//! A sheet's cells, and which of them are the board's.

use std::collections::{BTreeMap, HashMap};

use crate::formats::plain::is_prose;
use crate::grid::{Area, Pos};
use crate::photo::{Rgb, brightness};
use crate::text::Msg;

/// A sheet with more values than this is read by them, whatever its colours.
const MOST_ENDS: usize = 6;
const FEWEST_FILLED: usize = 4;

#[derive(Default)]
pub(super) struct SheetCells {
    /// In reading order.
    pub(super) values: Vec<(Pos, String)>,
    pub(super) fills: Vec<(Pos, Rgb)>,
    /// What was done to make a board of them.
    pub(super) notices: Vec<Msg>,
}

fn is_sentence(text: &str) -> bool {
    is_prose(text) && (text.contains(' ') || text.chars().count() > 8)
}

impl SheetCells {
    /// Whether it is mostly sentences.
    pub(super) fn are_notes(&self) -> bool {
        let is_note = |text: &str| is_sentence(text) || is_prose(text) && self.values.len() < 4;
        2 * self.values.iter().filter(|(_, text)| is_note(text)).count() >= self.values.len()
    }

    /// Only the first cell of a merged range holds its value. A title is left as it is.
    pub(super) fn fill_out(&mut self, merged: &[Area]) {
        let (mut values, mut fills) = (Vec::new(), Vec::new());
        for range in merged {
            let rest = || range.positions().skip(1);
            if let Ok(at) = self.values.binary_search_by_key(&range.first, |(pos, _)| *pos)
                && !is_prose(&self.values[at].1)
            {
                values.extend(rest().map(|pos| (pos, self.values[at].1.clone())));
            }
            if let Ok(at) = self.fills.binary_search_by_key(&range.first, |(pos, _)| *pos) {
                fills.extend(rest().map(|pos| (pos, self.fills[at].1)));
            }
        }
        if !values.is_empty() {
            self.notices.push(msg!("notice-merged"));
        }
        self.fills.append(&mut fills);
        self.values.append(&mut values);
        self.values.sort_by_key(|(pos, _)| *pos);
        self.values.dedup_by_key(|(pos, _)| *pos);
    }

    /// Turns a maze that is only coloured in into a drawing. Green and red are its ends, and of the other colours the
    /// dark ones are wall, or the darkest if all are pale.
    pub(super) fn read_fills(&mut self) {
        let end = |[red, green, blue]: Rgb| match [red, green, blue].map(i16::from) {
            [red, green, blue] if green - red.max(blue) > 40 => Some("S"),
            [red, green, blue] if red - green.max(blue) > 90 => Some("G"),
            _ => None,
        };
        let mut counts: HashMap<Rgb, usize> = HashMap::new();
        self.fills.iter().for_each(|&(_, colour)| *counts.entry(colour).or_default() += 1);
        let end = |colour: Rgb| if counts[&colour] < FEWEST_FILLED { end(colour) } else { None };
        let Some(darkest) = counts.keys().copied().filter(|&colour| end(colour).is_none()).map(brightness).min() else {
            return;
        };
        let is_wall = |colour: Rgb| end(colour).is_none() && brightness(colour) <= darkest.clamp(127, 235);
        let board: Vec<Pos> = self
            .fills
            .iter()
            .filter(|&&(_, colour)| is_wall(colour) || end(colour).is_some())
            .map(|&(pos, _)| pos)
            .collect();
        let Some(walls) = Area::around(board.iter().copied()) else { return };
        let is_end = |(pos, text): &&(Pos, String)| {
            walls.contains(*pos) || walls.grown(1).contains(*pos) && text.chars().count() == 1
        };
        let ends: HashMap<Pos, String> = self.values.iter().filter(is_end).cloned().collect();
        if board.len() < FEWEST_FILLED
            || ends.len() > MOST_ENDS
            || self.values.len() > board.len()
            || walls.size().rows() < 2
        {
            return;
        }
        let (area, fills): (Area, HashMap<Pos, Rgb>) =
            (ends.keys().copied().fold(walls, Area::with), self.fills.drain(..).collect());
        let sign = |pos: Pos| match (ends.get(&pos), fills.get(&pos)) {
            (Some(text), _) => text.as_str(),
            (None, Some(&colour)) if is_wall(colour) => "#",
            (None, fill) => fill.and_then(|&colour| end(colour)).unwrap_or("."),
        };
        self.notices.push(msg!("notice-fills"));
        self.keep(|pos| area.contains(pos));
        self.values = area.positions().map(|pos| (pos, sign(pos).to_owned())).collect();
    }

    fn keep(&mut self, is_kept: impl Fn(Pos) -> bool) {
        if let Some((_, text)) = self.values.iter().find(|(pos, _)| !is_kept(*pos)) {
            self.notices.push(msg!("notice-notes-beside", text = text.chars().take(40).collect::<String>()));
        }
        self.values.retain(|(pos, _)| is_kept(*pos));
    }

    /// Leaves out the columns to either side that are mostly words, where the board's are not, and with them any
    /// that an empty column parts from the board, such as the numbers of a key.
    pub(super) fn drop_notes_beside(&mut self) {
        // For each column, its values and those of them that are words.
        let mut columns: BTreeMap<i32, (usize, usize)> = BTreeMap::new();
        for (pos, text) in &self.values {
            let (all, words) = columns.entry(pos.col).or_default();
            (*all, *words) = (*all + 1, *words + usize::from(is_prose(text)));
        }
        let Some((&fullest, &(most, words))) = columns.iter().max_by_key(|(_, (all, words))| all - words) else {
            return;
        };
        if 3 * words > most {
            return;
        }
        let is_notes = |col: &i32| columns.get(col).is_some_and(|&(all, words)| 2 * words > all);
        let edge = |step: i32| {
            let onward = || (1..=1 << 14).map(|count| fullest + count * step);
            let Some(notes) = onward().find(is_notes) else { return step * i32::MAX };
            let key = (1..=2).map(|back| notes - back * step).find(|col| !columns.contains_key(col));
            key.unwrap_or(notes)
        };
        let (left, right) = (edge(-1), edge(1));
        self.keep(|pos| left < pos.col && pos.col < right);
    }
}
