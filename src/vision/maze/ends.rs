//! A maze's ends, from whatever in its picture could stand for one.
//!
//! People show ends in many ways, and a picture often has a stray spot or break as well. So each such thing is a clue
//! with a weight, and clues in one place add up: an arrow at a gap beats a gap alone. A maze has two ends, so a kind of
//! clue that is found in many places is decoration, and weighs less. The two weightiest places are the ends.

use super::clue::{Clue, Sign};
use super::layout::nearest_floor;
use crate::grid::{Area, Grid, Pos};
use crate::maze::Cell;
use crate::sorting::Arrange;
use crate::text::Msg;
use crate::vision::planes::distance;

/// The least weight that counts as evidence for an end.
const TELLING: f32 = 1.25;
/// By how much the second end has to outweigh the next place.
const CLEAR_LEAD: f32 = 0.45;
/// Past this, more clues in one place make it no likelier.
const HEAVIEST: f32 = 3.0;
const MOST_CLUES: usize = 300;

/// The gaps of a maze that fills its grid, which are the stretches of floor in its border.
pub(super) fn of_border(grid: &Grid<Cell>) -> Vec<Clue> {
    let (area, mut stretches) = (Area::of(grid.size()), Vec::<Vec<Pos>>::new());
    for cell in area.outline().filter(|&cell| grid[cell].is_floor()) {
        let leads_here = |stretch: &&mut Vec<Pos>| stretch.iter().rev().take(2).any(|other| other.manhattan(cell) == 1);
        match stretches.iter_mut().rev().take(4).find(leads_here) {
            Some(stretch) => stretch.push(cell),
            None => stretches.push(vec![cell]),
        }
    }
    let mut clues: Vec<Clue> =
        stretches.iter().map(|stretch| Clue { sign: Sign::Gap, cell: stretch[stretch.len() / 2] }).collect();
    if clues.len() == 1 {
        clues.extend(nearest_floor(grid, area.middle(), 4).map(|cell| Clue { sign: Sign::Middle, cell }));
    }
    clues
}

/// The clues in one place.
#[derive(Clone, Debug)]
struct ClueCluster {
    cell: Pos,
    /// In order, each once.
    signs: Vec<Sign>,
    weight: f32,
}

fn places(mut clues: Vec<Clue>, reach: f32) -> Vec<ClueCluster> {
    clues.arrange_by_key(|clue| clue.sign);
    clues.truncate(MOST_CLUES);
    let count = |sign: Sign| clues.iter().filter(|clue| clue.sign == sign).count();
    let has_one_of_each = count(Sign::Green) == 1 && count(Sign::Red) == 1;
    let are_two_ends = |first: Sign, next: Sign| {
        next.is_click()
            || has_one_of_each && (first, next) == (Sign::Green, Sign::Red)
            || (first, next) == (Sign::Gap, Sign::Gap)
    };
    let mut places: Vec<ClueCluster> = Vec::new();
    for clue in &clues {
        let is_here = |place: &&mut ClueCluster| {
            distance(place.cell, clue.cell) <= reach && !are_two_ends(place.signs[0], clue.sign)
        };
        match places.iter_mut().find(is_here) {
            Some(place) if place.signs.contains(&clue.sign) => {}
            Some(place) => place.signs.push(clue.sign),
            None if clue.sign == Sign::Pointer => {}
            None => places.push(ClueCluster { cell: clue.cell, signs: vec![clue.sign], weight: 0.0 }),
        }
    }
    let weight_of = |&sign: &Sign| {
        let found = places.iter().filter(|place| place.signs.contains(&sign)).count();
        sign.weight() * (2.0 / found as f32).powf(0.7).min(1.0)
    };
    // Each further clue in a place counts for half.
    let weights: Vec<f32> = places
        .iter()
        .map(|place| (place.signs.iter().map(weight_of).sum::<f32>() + weight_of(&place.signs[0])) / 2.0)
        .collect();
    places.iter_mut().zip(weights).for_each(|(place, weight)| place.weight = weight);
    places
}

/// An end that is missing is left to the rule for mazes that mark none.
#[derive(Clone, Debug, Default)]
pub(super) struct FoundEnds {
    pub(super) start: Option<Pos>,
    pub(super) goals: Vec<Pos>,
    /// What the start and the goal were taken from.
    signs: [Option<Sign>; 2],
    /// How much the picture itself shows of the two.
    pub(super) weight: f32,
    is_telling: bool,
    /// How many places are as likely, the two included.
    likely_places: usize,
}

impl FoundEnds {
    /// Clues within `reach` cells are in one place.
    pub(super) fn choose(clues: Vec<Clue>, reach: f32) -> Self {
        let greens: Vec<Pos> = clues.iter().filter(|clue| clue.sign == Sign::Green).map(|clue| clue.cell).collect();
        let reds: Vec<Pos> = clues.iter().filter(|clue| clue.sign == Sign::Red).map(|clue| clue.cell).collect();
        let mut places = places(clues, reach);
        places.arrange_by(|a, b| b.weight.total_cmp(&a.weight));
        let [first, rest @ ..] = &places[..] else { return Self::default() };
        // Of equals, the farthest makes the best maze.
        let is_as_heavy = |place: &&ClueCluster| place.weight == rest[0].weight;
        let second = rest.iter().take_while(is_as_heavy).max_by_key(|place| place.cell.manhattan(first.cell));
        let mut chosen: Vec<&ClueCluster> = [first].into_iter().chain(second).collect();
        chosen.arrange_by_key(|place| (place.signs[0].turn(), place.cell));
        let (start, goal) = match chosen[..] {
            [start, goal] => (Some(start), Some(goal)),
            _ if first.signs[0].turn() > 0 => (None, Some(first)),
            _ => (Some(first), None),
        };
        let signs = [start, goal].map(|place| Some(place?.signs[0]));
        let mut goals: Vec<Pos> = goal.map(|goal| goal.cell).into_iter().collect();
        if signs == [Some(Sign::Green), Some(Sign::Red)] && greens.len() == 1 {
            goals.extend(reds.into_iter().filter(|&red| red != greens[0]));
        }
        let shown = |place: &&ClueCluster| {
            (place.weight - if place.signs[0].is_click() { place.signs[0].weight() } else { 0.0 }).min(HEAVIEST)
        };
        let least = second.map_or(0.0, |second| second.weight);
        Self {
            start: start.map(|start| start.cell),
            goals,
            signs,
            weight: chosen.iter().map(shown).sum(),
            is_telling: least >= TELLING,
            likely_places: places.iter().filter(|place| place.weight > least - CLEAR_LEAD).count(),
        }
    }

    pub(super) fn are_found(&self) -> bool {
        self.signs.iter().all(Option::is_some)
    }

    pub(super) fn are_given(&self) -> bool {
        self.signs.iter().all(|sign| sign.is_some_and(Sign::is_click))
    }

    pub(super) fn are_sure(&self) -> bool {
        self.is_telling && self.likely_places == 2
    }

    /// What they were taken from, and why that is a guess if it is one.
    pub(super) fn message(&self) -> Msg {
        let [start, goal] = self.signs.map(|sign| sign.map(Sign::name));
        let (start, goal) = (start.unwrap_or(msg!("end-first-floor")), goal.unwrap_or(msg!("end-last-floor")));
        if self.are_sure() {
            msg!("ends-found", start = start, goal = goal)
        } else if self.are_found() && self.likely_places > 2 {
            msg!("ends-among", start = start, goal = goal, count = self.likely_places)
        } else {
            msg!("ends-guessed", start = start, goal = goal)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chosen(clues: &[(Sign, i32)]) -> (Option<i32>, Vec<i32>, bool) {
        let ends =
            FoundEnds::choose(clues.iter().map(|&(sign, col)| Clue { sign, cell: Pos::new(0, col) }).collect(), 2.0);
        (ends.start.map(|start| start.col), ends.goals.iter().take(1).map(|goal| goal.col).collect(), ends.are_sure())
    }

    #[test]
    fn the_weightiest_places_are_the_ends_and_a_close_third_makes_them_a_guess() {
        use Sign::*;
        assert_eq!(chosen(&[(Gap, 30), (Gap, 10)]), (Some(10), vec![30], true));
        assert_eq!(chosen(&[(Gap, 10), (Gap, 20), (Red, 40), (Green, 50)]), (Some(50), vec![40], true));
        assert_eq!(
            chosen(&[(Gap, 10), (Gap, 20), (Gap, 30), (Pointer, 10), (Pointer, 20)]),
            (Some(10), vec![20], true)
        );
        assert_eq!(chosen(&[(Gap, 10), (Gap, 20), (Gap, 30)]), (Some(10), vec![30], false));
        assert_eq!(chosen(&[(Gap, 10), (Gap, 20), (Emblem, 30), (Emblem, 40)]), (Some(10), vec![20], false));
        assert_eq!(chosen(&[(Middle, 10), (Gap, 20)]), (Some(20), vec![10], false));
        assert_eq!(chosen(&[(Red, 10)]), (None, vec![10], false));
    }
}
