//! Seeded test cases, all different and the small ones first. Every fifth has no way, where the task allows, and
//! every twentieth is as large as it allows, which tells slow and narrow programs from right ones.

use std::collections::HashSet;

use super::assignment::{Assignment, MazeTask, PuzzleKind};
use super::case::{Case, Queries, has_one_shortest_way, links};
use super::puzzles::{self, Trap, Twist};
use crate::Result;
use crate::control::Control;
use crate::grid::{Area, Dir, Grid, Pos, Size};
use crate::link::{Board, Pair, Piece, Rules};
use crate::maze::{Cell, Maze};
use crate::rng::Rng;

const MOST_CASES: usize = 10_000;
/// The case that is a single cell, where sizes are given.
const SINGLE_CELL: usize = 9;
/// After so many tries at one case it needs no twist, and after many more the task has no more mazes.
const PATIENT_TRIES: usize = 40;
const MOST_TRIES: usize = 4000;

fn has_no_way(index: usize) -> bool {
    index % 5 == 2
}

/// Which of the large cases this is, if it is one.
fn large_number(index: usize) -> Option<usize> {
    (index % 20 == 19).then_some(index / 20)
}

/// Open, winding, tall, wide or tangled.
fn large_maze(task: &MazeTask, number: usize, rng: &mut Rng) -> Option<Maze> {
    let (rows, cols) = (task.size.rows(), task.size.cols());
    let size = match number % 5 {
        2 => Size::known(rows, cols.min(6)),
        3 => Size::known(rows.min(6), cols),
        _ => task.size,
    };
    let inside = task.inside(size);
    let doors: Vec<i32> = (0..rows).map(|_| rng.below(3).min(inside.size().cols() - 1) as i32).collect();
    let mut is_wall = |pos: Pos| match (number % 5, pos.row - inside.first.row) {
        (1, row) if row % 4 == 1 => pos.col != inside.last.col - doors[row as usize],
        (1, row) if row % 4 == 3 => pos.col != inside.first.col + doors[row as usize] && pos.row != inside.last.row,
        (1, _) => false,
        (4, _) => rng.chance(3, 10),
        _ => rng.chance(1, 12),
    };
    let grid = Grid::from_fn(size, |pos| if !inside.contains(pos) || is_wall(pos) { Cell::WALL } else { Cell::FLOOR });
    let maze = puzzles::with_ends(grid, task, rng);
    (Twist::Plain.is_in(&maze) && (!task.has_one_way || has_one_shortest_way(&maze))).then_some(maze)
}

fn small_maze(task: &MazeTask, index: usize, wants_twist: bool, rng: &mut Rng) -> Option<Maze> {
    let twist = match index % 5 {
        _ if has_no_way(index) && !task.has_one_way => Twist::NoWay,
        // The few winding mazes of a small size soon run out.
        _ if !wants_twist || index >= 200 && rng.chance(1, 2) => Twist::Plain,
        0 => Twist::DeadEnds,
        1 => Twist::Loops,
        3 => Twist::Winding,
        _ => Twist::Plain,
    };
    if !task.gives_size {
        return puzzles::maze(task.size, task, twist, rng);
    }
    let is_single = index == SINGLE_CELL && wants_twist;
    let mut side = |most: usize| {
        let inner = match twist {
            _ if is_single => 1,
            Twist::Plain => 1 + rng.below(6),
            _ => 3 + rng.below((3 + index / 8).min(14)),
        };
        (inner + 2 * usize::from(task.has_border)).min(most)
    };
    let size = Size::known(side(task.size.rows()), side(task.size.cols()));
    if is_single || task.inside(size).size().area() > 1 { puzzles::maze(size, task, twist, rng) } else { None }
}

fn maze_case(task: &MazeTask, index: usize, tries: usize, rng: &mut Rng) -> Option<Case> {
    let is_patient = tries < PATIENT_TRIES;
    let maze = match large_number(index) {
        Some(number) if task.gives_size && is_patient => large_maze(task, number, rng),
        _ => small_maze(task, index, is_patient, rng),
    };
    Some(Case::Maze(*task, maze?.into()))
}

/// These may be empty, of two kinds, or one cell twice.
fn odd_pairs(board: &Board, rng: &mut Rng) -> Vec<Pair> {
    let mut cells: Vec<Pos> = board.size().positions().collect();
    rng.shuffle(&mut cells);
    let is_empty = |pos: Pos| board.grid.get(pos) == Some(Piece::EMPTY);
    let twice = cells.iter().find(|&&pos| !is_empty(pos)).map(|&tile| [tile, tile]);
    let both_empty =
        cells.iter().map(|&pos| [pos, pos.step(Dir::Right)]).find(|pair| pair.iter().copied().all(is_empty));
    cells.chunks_exact(2).take(3).map(|pair| [pair[0], pair[1]]).chain(twice).chain(both_empty).collect()
}

fn small_queries(index: usize, rng: &mut Rng) -> Option<Queries> {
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
    let equal = puzzles::equal_pairs(&board, rng);
    let with = |trap: Trap| equal.iter().copied().find(|&pair| trap.is_in(&board, pair));
    let mut pairs: Vec<Pair> = vec![with(if has_no_way(index) { Trap::ThreeTurns } else { marked })?];
    pairs.extend([Trap::ThreeTurns, Trap::TwoTurns, Trap::Outside].into_iter().filter_map(with));
    pairs.extend(equal.iter().take(4));
    pairs.extend(odd_pairs(&board, rng));
    pairs.retain(|&pair| !has_no_way(index) || !links(&board, pair));
    pairs.sort_unstable();
    pairs.dedup();
    rng.shuffle(&mut pairs);
    Some(Queries { board, pairs })
}

/// A link from corner to corner of the largest board, and pairs near the far one.
fn large_queries(rng: &mut Rng) -> Queries {
    let size = Size::known(50, 50);
    let mut board = puzzles::random_board(size, 2, Rules::default().with_outside(false), rng);
    let (ends, bend) = ([Pos::default(), size.last()], 1 + rng.below(40) as i32);
    let corners = [ends[0], Pos::new(0, bend), Pos::new(size.last().row, bend), ends[1]];
    for leg in corners.windows(2) {
        Area::cell(leg[0]).with(leg[1]).positions().for_each(|pos| board.grid[pos] = Piece::EMPTY);
    }
    ends.iter().for_each(|&end| board.grid[end] = Piece(1));
    let last_tiles: Vec<Pos> = board.tiles().map(|(pos, _)| pos).filter(|pos| pos.row.min(pos.col) >= 44).collect();
    let mut pairs = vec![ends];
    pairs.extend((0..8).filter_map(|_| Some([rng.pick(&last_tiles)?, rng.pick(&last_tiles)?])));
    pairs.extend(odd_pairs(&board, rng));
    Queries { board, pairs }
}

/// Every fourth has several boards.
fn link_case(index: usize, rng: &mut Rng) -> Case {
    let mut boards: Vec<Queries> = large_number(index).map(|_| large_queries(rng)).into_iter().collect();
    let count = if index % 4 == 3 { 2 + rng.below(2) } else { 1 };
    while boards.len() < count {
        boards.extend(small_queries(index, rng));
    }
    Case::Link(boards)
}

impl Assignment {
    pub(crate) fn all_cases(&self, control: &Control) -> Result<Vec<Case>> {
        if !(1..=MOST_CASES).contains(&self.cases) {
            return Err(error!(BadArgument, "cases-range"));
        }
        let (mut rng, mut cases, mut inputs) = (Rng::new(self.seed), Vec::new(), HashSet::new());
        let mut tries = 0;
        while cases.len() < self.cases {
            control.check()?;
            let case = match &self.puzzle {
                _ if tries > MOST_TRIES => return Err(error!(Unsuitable, "too-few-cases", count = cases.len())),
                PuzzleKind::Maze(task) => maze_case(task, cases.len(), tries, &mut rng),
                PuzzleKind::Link => Some(link_case(cases.len(), &mut rng)),
            };
            let fresh = case.filter(|case| inputs.insert(case.input()));
            tries = if fresh.is_some() { 0 } else { tries + 1 };
            cases.extend(fresh);
        }
        Ok(cases)
    }
}
