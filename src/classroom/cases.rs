//! Seeded test cases, all different and the small ones first. Every fifth has no way, where the problem allows.

use std::collections::HashSet;

use super::problem::{Case, Problem, links};
use super::puzzles::{self, Trap, Twist};
use crate::Result;
use crate::control::Control;
use crate::grid::{Dir, Pos, Size};
use crate::link::{Pair, Rules};
use crate::rng::Rng;

const MOST_CASES: usize = 10_000;

fn has_no_way(index: usize) -> bool {
    index % 5 == 2
}

fn maze_case(problem: Problem, index: usize, rng: &mut Rng) -> Option<Case> {
    let twist = match index % 5 {
        _ if has_no_way(index) && problem != Problem::Poj3984 => Twist::NoWay,
        // The few winding mazes of a small size soon run out.
        _ if index >= 200 && rng.chance(1, 2) => Twist::Plain,
        0 => Twist::DeadEnds,
        1 => Twist::Loops,
        3 => Twist::Winding,
        _ => Twist::Plain,
    };
    let (size, margin) = match problem {
        Problem::Textbook => (Size::known(10, 10), 1),
        Problem::Sized if index == 9 => (Size::known(1, 1), 0),
        Problem::Sized => {
            let mut side =
                || if twist == Twist::Plain { 1 + rng.below(6) } else { 3 + rng.below((3 + index / 8).min(14)) };
            (Size::known(side(), side()), 0)
        }
        _ => (Size::known(5, 5), 0),
    };
    let is_kept_for_its_turn = problem == Problem::Sized && size.area() == 1 && index != 9;
    puzzles::maze(size, margin, twist, rng).filter(|_| !is_kept_for_its_turn).map(|maze| Case::Maze(problem, maze))
}

fn link_case(index: usize, rng: &mut Rng) -> Option<Case> {
    let size = if index < 50 {
        Size::known(4 + index % 2, 5 - index % 2)
    } else {
        Size::known(3 + rng.below(7), 3 + rng.below(8))
    };
    let board = puzzles::random_board(size, 2 + rng.below(2), Rules::default().with_outside(false), rng);
    let mut order = Dir::FOUR;
    if index > 1 {
        rng.shuffle(&mut order);
    }
    let marked = Trap::MarkedCells { order, is_by_stack: index % 2 == 1 };
    let pairs = puzzles::equal_pairs(&board, rng);
    let with = |trap: Trap| pairs.iter().copied().find(|&pair| trap.is_in(&board, pair));
    let mut queries: Vec<Pair> = vec![with(if has_no_way(index) { Trap::ThreeTurns } else { marked })?];
    queries.extend([Trap::ThreeTurns, Trap::TwoTurns, Trap::Outside].into_iter().filter_map(with));
    queries.extend(pairs.iter().take(4));
    // These may be empty, or of two kinds.
    let mut anywhere = || -> Pos { size.pos(rng.below(size.area())) };
    queries.extend((0..3).map(|_| [anywhere(), anywhere()]).filter(|[a, b]| a != b));
    queries.retain(|&pair| !has_no_way(index) || !links(&board, pair));
    queries.sort_unstable();
    queries.dedup();
    rng.shuffle(&mut queries);
    Some(Case::Link(board, queries))
}

pub(crate) fn cases(problem: Problem, count: usize, seed: u64, control: &Control) -> Result<Vec<Case>> {
    if !(1..=MOST_CASES).contains(&count) {
        return Err(error!(BadArgument, "cases-range"));
    }
    let (mut rng, mut cases, mut inputs) = (Rng::new(seed), Vec::new(), HashSet::new());
    while cases.len() < count {
        control.check()?;
        let case = if problem == Problem::Link {
            link_case(cases.len(), &mut rng)
        } else {
            maze_case(problem, cases.len(), &mut rng)
        };
        cases.extend(case.filter(|case| inputs.insert(case.input())));
    }
    Ok(cases)
}
