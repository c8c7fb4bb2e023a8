//! A table's header row and index column.

use std::collections::{HashMap, HashSet};

use super::ragged::{Measured, Ragged};
use super::separator::Separator;
use crate::formats::format::ReadContext;
use crate::formats::sheet::number;
use crate::formats::{Doubt, Mode, Options};

/// Whether labels count up from 0 or 1, as `0 1 2` or `V1 V2 V3` do. Single digits may go round after 9.
fn count_up<'a>(labels: impl IntoIterator<Item = &'a str>) -> bool {
    let mut labels = labels.into_iter().map(|label| {
        let stem = label.trim_end_matches(|c: char| c.is_ascii_digit());
        (stem, label[stem.len()..].parse::<usize>().ok())
    });
    let Some((first_stem, Some(first @ (0 | 1)))) = labels.next() else { return false };
    (first + 1..).zip(labels).all(|(next, (stem, count))| {
        stem == first_stem && count.is_some_and(|count| count == next || count == next % 10)
    })
}

fn first_column<'a>(table: &'a Ragged, rows: &'a [Measured]) -> impl Iterator<Item = &'a str> {
    rows.iter().filter(|row| row.filled > 0).filter_map(|row| table.texts(row).next())
}

/// Whether a row is a header with a gap or a name in its corner, over a column that numbers the rows.
pub(super) fn stands_over_index(table: &Ragged, row: &Measured, rest: &[Measured]) -> bool {
    let width =
        rest.iter().find(|row| row.filled > 0).map_or(0, |first| row.width.clamp(first.width, first.full_width()));
    let body = &rest[..rest.iter().rposition(|row| row.fits(width)).map_or(0, |last| last + 1)];
    if width < 3 || !count_up(first_column(table, body)) || first_column(table, body).nth(1).is_none() {
        return false;
    }
    let mut names: Vec<&str> = table.texts(row).take(row.width).skip_while(|name| name.is_empty()).collect();
    let has_gap = names.len() + 1 == width || row.indent > 0 && row.width == width;
    if !has_gap && names.len() == width && number(names[0]).is_none() {
        return names.remove(0).chars().count() > 1 && count_up(names);
    }
    let usual = table.symbols_of(body.iter());
    let distinct: HashSet<&str> = names.iter().copied().collect();
    let are_words =
        distinct.len() == names.len() && names.iter().all(|name| !usual.contains(name) && number(name).is_none());
    // A title has words too, but does not stand in from the edge.
    let is_set_off = match table.separator {
        Separator::Mark(_) => true,
        Separator::Spaces => row.line.text.starts_with([' ', '\t', '"']),
        Separator::None | Separator::Alternate => false,
    };
    has_gap && (count_up(names.iter().copied()) || are_words && is_set_off)
}

#[derive(Clone, Copy, PartialEq)]
enum EdgeContent {
    Cells,
    MaybeLabels,
    Labels,
}

fn is_paired<'a>(texts: impl Iterator<Item = &'a str>) -> bool {
    let mut counts: HashMap<&str, usize> = HashMap::new();
    for text in texts.filter(|text| !matches!(*text, "" | "." | "0" | "-1" | "#" | "*" | "-2")) {
        *counts.entry(text).or_default() += 1;
    }
    !counts.is_empty() && counts.values().all(|count| count % 2 == 0)
}

/// Weighs an outer row or column, with no corner to give it away, against the `rest` of the cells.
fn weigh<'a, I: Iterator<Item = &'a str>>(
    table: &Ragged,
    edge: &[&'a str],
    rest: impl Fn() -> I,
    options: &Options,
) -> EdgeContent {
    let is_lettered =
        edge.len() > 2 && edge.iter().zip('A'..).all(|(name, letter)| name.eq_ignore_ascii_case(&letter.to_string()));
    if is_lettered && rest().next().is_some() && rest().all(|text| text.is_empty() || number(text).is_some()) {
        return EdgeContent::Labels;
    }
    // In a drawing, digits that count up are costs or tiles.
    if table.separator == Separator::None
        || edge.len() < 2
        || !count_up(edge.iter().copied())
        || rest().next().is_none()
    {
        return EdgeContent::Cells;
    }
    let is_long = edge.len() > 3;
    let has_only_names = || rest().all(|text| number(text).is_none()) && is_paired(rest());
    let are_labels = match options.mode {
        Mode::Link if edge[0] == "0" && has_only_names() => true,
        Mode::Maze if edge.len() == 2 => return EdgeContent::Cells,
        Mode::Link if edge.len() == 2 && !is_paired(rest()) => return EdgeContent::Cells,
        Mode::Link if is_paired(rest().chain(edge.iter().copied())) => return EdgeContent::Cells,
        Mode::Link => is_long && is_paired(rest()),
        Mode::Maze if options.costs => is_long && edge[0] == "0" || edge.len() > 9,
        Mode::Maze if options.meanings.iter().any(|(symbol, _)| symbol == edge[2]) => false,
        Mode::Maze => !rest().any(|text| text == edge[2]),
    };
    if are_labels { EdgeContent::Labels } else { EdgeContent::MaybeLabels }
}

/// What the person said stands. Otherwise the verdict does, with a doubt if it could be wrong.
fn settle(said: Option<bool>, verdict: EdgeContent, doubt: fn(bool) -> Doubt, doubts: &mut Vec<Doubt>) -> bool {
    said.unwrap_or_else(|| {
        if verdict != EdgeContent::Cells {
            doubts.push(doubt(verdict == EdgeContent::Labels));
        }
        verdict == EdgeContent::Labels
    })
}

pub(super) fn trim(table: &mut Ragged, reading: &mut ReadContext) {
    let options = reading.options;
    if options.cols.is_some() {
        return;
    }
    let Some(top) = table.rows.iter().position(|row| row.filled > 0) else { return };
    let (header, body) = (&table.rows[top], &table.rows[top + 1..]);
    let has_both = stands_over_index(table, header, body);

    let names: Vec<&str> = table.texts(header).take(header.width).collect();
    let below = || body.iter().flat_map(|row| table.texts(row));
    let verdict = if has_both { EdgeContent::Labels } else { weigh(table, &names, below, options) };
    if settle(options.header, verdict, |is_dropped| Doubt::Header { is_dropped }, reading.doubts) {
        table.rows.drain(..=top);
    }

    let names: Vec<&str> = first_column(table, &table.rows).collect();
    let beside = || table.rows.iter().flat_map(|row| table.texts(row).skip(1));
    let verdict = if has_both { EdgeContent::Labels } else { weigh(table, &names, beside, options) };
    if settle(options.index, verdict, |is_dropped| Doubt::Index { is_dropped }, reading.doubts) {
        table.drop_first_column();
    }
}
