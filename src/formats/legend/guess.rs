//! Finds what a maze's symbols mean by the boards that they give.
//!
//! A symbol that fills many cells is wall or floor, and one that fills few may be an end. Every way of giving them
//! those meanings is tried. People draw mazes with a wall round the border, floor in one piece, one start, and a way to
//! the goal, and the wrong meanings seldom give all of these at once. Custom counts too, but for less.

use super::{given, named};
use crate::formats::sheet::{Sheet, number};
use crate::formats::{Meaning, Options};
use crate::grid::{Dir, Pos};
use crate::ranking::{Ranked, rank};
use crate::sets::Sets;

/// Past these there are too many boards to try, or each takes too long.
const MOST_SYMBOLS: usize = 6;
const MOST_WORK: usize = 1 << 25;
/// A smaller board has a wall round it by chance.
const FEWEST_CELLS: usize = 20;
const MOST_GOALS: usize = 4;

const FOR_OUTER_WALL: f32 = 3.0;
const FOR_FLOOR_IN_ONE_PIECE: f32 = 2.0;
const FOR_A_WAY: f32 = 1.5;
const FOR_EACH_END: f32 = 0.7;
/// For each symbol that has its usual meaning, or the one that its shape or its initial suggests.
const FOR_CUSTOM: f32 = 1.0;
const FOR_SUGGESTION: f32 = 0.7;
const RIVAL_MARGIN: f32 = 0.6;

/// A meaning for each of a sheet's symbols.
pub(super) type Legend = Vec<Meaning>;

fn suggested(sign: &str) -> Option<Meaning> {
    match sign.to_ascii_uppercase().as_str() {
        "W" | "+" | "|" | "=" | "%" => Some(Meaning::Solid),
        "" | "_" | "-" | "," | "0" => Some(Meaning::Open),
        "P" | "@" | "^" | "I" => Some(Meaning::Start),
        "T" | "$" | "D" | "Z" => Some(Meaning::Goal),
        _ => None,
    }
}

/// What the board that a legend gives has of a maze.
fn merit(sheet: &Sheet, legend: &[Meaning]) -> f32 {
    let (size, meaning_at) = (sheet.grid.size(), |pos: Pos| legend[usize::from(sheet.grid[pos])]);
    let is_floor = |pos: Pos| size.contains(pos) && meaning_at(pos) != Meaning::Solid;
    let mut pieces = Sets::new(size.area());
    for pos in size.positions().filter(|&pos| is_floor(pos)) {
        for next in [Dir::Right, Dir::Down].map(|dir| pos.step(dir)).into_iter().filter(|&next| is_floor(next)) {
            pieces.unite(size.index(pos), size.index(next));
        }
    }
    let mut piece_sizes = vec![0usize; size.area()];
    size.positions().filter(|&pos| is_floor(pos)).for_each(|pos| piece_sizes[pieces.root(size.index(pos))] += 1);
    let (floor, largest) = (piece_sizes.iter().sum::<usize>(), piece_sizes.iter().copied().max().unwrap_or(0));
    let has_outer_wall = size.border().filter(|&pos| is_floor(pos)).count() <= 2 + size.border().count() / 20;
    let [start, goal] = [Meaning::Start, Meaning::Goal].map(|end| size.positions().find(|&pos| meaning_at(pos) == end));
    let has_way =
        start.zip(goal).is_none_or(|(start, goal)| pieces.root(size.index(start)) == pieces.root(size.index(goal)));
    let goals = size.positions().filter(|&pos| meaning_at(pos) == Meaning::Goal).count();
    // With hardly any walls or hardly any floor, all of that comes for nothing.
    let inside = size.area() - size.border().count();
    if floor == size.area() || 5 * floor < inside || goals > MOST_GOALS.max(floor / 8) {
        return 0.0;
    }
    let points = |holds: bool, worth: f32| if holds { worth } else { 0.0 };
    points(has_outer_wall, FOR_OUTER_WALL)
        + FOR_FLOOR_IN_ONE_PIECE * largest as f32 / floor.max(1) as f32
        + points(has_way, FOR_A_WAY)
        + points(start.is_some(), FOR_EACH_END)
        + points(goal.is_some(), FOR_EACH_END)
}

/// The meanings that each symbol could have, the usual one first.
fn possible_meanings(sheet: &Sheet, usual: &[Option<Meaning>], options: &Options) -> Option<Vec<Vec<Meaning>>> {
    let mut possible = Vec::new();
    for ((symbol, &usual), count) in sheet.symbols.iter().zip(usual).zip(sheet.counts()) {
        let is_end = matches!(usual, Some(Meaning::Start | Meaning::Goal));
        // Between 0 and 1 the usual reading stays, and a cost is nothing that a board could show.
        let is_bit = matches!(symbol.sign(), "0" | "1") && sheet.has("0") && sheet.has("1");
        let is_fixed = given(symbol, options).or(named(&symbol.text)).is_some()
            || is_bit
            || matches!(usual, Some(Meaning::Costly(_)));
        let others: &[Meaning] = match count {
            _ if is_fixed || is_end && count <= MOST_GOALS => &[],
            1 => &[Meaning::Start, Meaning::Goal, Meaning::Solid, Meaning::Open],
            _ if count <= MOST_GOALS && number(symbol.sign()).is_none() => {
                &[Meaning::Goal, Meaning::Solid, Meaning::Open]
            }
            _ => &[Meaning::Solid, Meaning::Open],
        };
        let usual = usual.filter(|&usual| usual != Meaning::Start || count == 1);
        possible.push(
            usual.into_iter().chain(others.iter().copied().filter(|&other| Some(other) != usual)).collect::<Vec<_>>(),
        );
    }
    possible.iter().all(|meanings| !meanings.is_empty()).then_some(possible)
}

/// The likeliest legend and its rivals, unless the board cannot tell. `usual` has the meanings by custom.
pub(super) fn ranked(sheet: &Sheet, usual: &[Option<Meaning>], options: &Options) -> Option<Ranked<Legend>> {
    let size = sheet.grid.size();
    let is_tried =
        (2..=MOST_SYMBOLS).contains(&usual.len()) && size.area() >= FEWEST_CELLS && size.rows().min(size.cols()) >= 3;
    // The usual meanings stand if they give an outer wall. They are doubted only if other meanings would give one.
    let is_walled =
        size.border().filter(|&pos| usual[usize::from(sheet.grid[pos])] != Some(Meaning::Solid)).count() <= 2;
    let is_known = usual.iter().all(Option::is_some);
    if !is_tried || is_known && (is_walled || !is_walled_by_one_symbol(sheet)) {
        return None;
    }
    let mut legends: Vec<Legend> = vec![Vec::new()];
    for meanings in possible_meanings(sheet, usual, options)? {
        legends =
            legends.iter().flat_map(|legend| meanings.iter().map(|&next| [&legend[..], &[next]].concat())).collect();
    }
    legends.retain(|legend| legend.iter().filter(|&&meaning| meaning == Meaning::Start).count() <= 1);
    if legends.len() * size.area() > MOST_WORK || is_known && legends.len() == 1 {
        return None;
    }
    let counts = sheet.counts();
    let custom = |legend: &Legend| -> f32 {
        let points = |at: usize| match legend[at] {
            meaning if usual[at] == Some(meaning) && (meaning != Meaning::Goal || counts[at] <= MOST_GOALS) => {
                FOR_CUSTOM
            }
            meaning if suggested(sheet.symbols[at].sign()) == Some(meaning) => FOR_SUGGESTION,
            _ => 0.0,
        };
        (0..legend.len()).map(points).sum()
    };
    let scored = legends.into_iter().map(|legend| (merit(sheet, &legend) + custom(&legend), legend)).collect();
    let ranked = rank(scored, RIVAL_MARGIN, |a, b| a == b)?;
    // Open ground with a wall or two in it has one symbol round its border too, and little of the other.
    let floor: usize = counts
        .iter()
        .zip(&ranked.best)
        .filter(|&(_, &meaning)| meaning != Meaning::Solid)
        .map(|(count, _)| count)
        .sum();
    let is_convincing = if is_known {
        merit(sheet, &ranked.best) >= FOR_OUTER_WALL + FOR_FLOOR_IN_ONE_PIECE + FOR_A_WAY && 4 * floor >= size.area()
    } else {
        merit(sheet, &ranked.best) >= FOR_FLOOR_IN_ONE_PIECE + 1.0
    };
    is_convincing.then_some(ranked)
}

fn is_walled_by_one_symbol(sheet: &Sheet) -> bool {
    let mut counts = vec![0; sheet.symbols.len()];
    sheet.grid.size().border().for_each(|pos| counts[usize::from(sheet.grid[pos])] += 1);
    counts.iter().any(|&count| count + 2 >= sheet.grid.size().border().count())
}
