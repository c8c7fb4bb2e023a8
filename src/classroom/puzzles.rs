//! Small boards that aim at the usual mistakes.

use std::collections::{HashSet, VecDeque};

use super::assignment::{AnswerForm, MazeTask};
use super::case::{between, has_one_shortest_way, links, route};
use crate::grid::{Dir, Grid, Pos, Size};
use crate::link::{Board, NoLink, Pair, Piece, Rules, Search};
use crate::maze::{Algorithm, Cell, Maze, Solver};
use crate::rng::Rng;

/// What makes a maze worth setting.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Twist {
    /// The way leads away from the goal at some point.
    Winding,
    /// The first way that a stack finds is not the shortest.
    Loops,
    NoWay,
    DeadEnds,
    Plain,
}

impl Twist {
    pub(super) fn is_in(self, maze: &Maze) -> bool {
        let Some(shortest) = route(maze, Algorithm::Bfs) else { return self == Self::NoWay };
        let Ok(by_stack) = Solver::new(maze).solve(Algorithm::Dfs) else { return false };
        let stacked_steps = by_stack.route().map_or(0, |route| route.steps());
        match self {
            Self::Winding => shortest.steps() > maze.start().manhattan(maze.goals()[0]) as usize,
            Self::Loops => stacked_steps > shortest.steps(),
            Self::NoWay => false,
            Self::DeadEnds => by_stack.expanded() > stacked_steps + 3,
            Self::Plain => true,
        }
    }
}

/// Scattered walls, or corridors with a few more cells opened or closed.
fn random_maze(size: Size, task: &MazeTask, rng: &mut Rng) -> Maze {
    let (mut grid, inside) = (Grid::filled(size, Cell::WALL), task.inside(size));
    let has_corridors = rng.chance(2, 3);
    let mut waiting = if has_corridors { vec![inside.first] } else { Vec::new() };
    while let Some(pos) = waiting.pop() {
        let mut sides = Dir::FOUR.map(|dir| pos.step(dir));
        if !grid[pos].is_floor() && sides.iter().filter(|&&side| grid.get(side) == Some(Cell::FLOOR)).count() <= 1 {
            grid[pos] = Cell::FLOOR;
            rng.shuffle(&mut sides);
            waiting.extend(sides.into_iter().filter(|&side| inside.contains(side)));
        }
    }
    let flipped_percent = if has_corridors { rng.below(10) } else { 60 + rng.below(30) };
    for pos in inside.positions() {
        if rng.chance(flipped_percent, 100) {
            grid[pos] = if grid[pos].is_floor() { Cell::WALL } else { Cell::FLOOR };
        }
    }
    with_ends(grid, task, rng)
}

pub(super) fn with_ends(grid: Grid<Cell>, task: &MazeTask, rng: &mut Rng) -> Maze {
    let inside = task.inside(grid.size());
    let mut anywhere = || inside.size().pos(rng.below(inside.size().area())).offset(inside.first.row, inside.first.col);
    let ends = task.corners(grid.size()).unwrap_or_else(|| [anywhere(), anywhere()]);
    between(grid, ends)
}

/// There is none if the size has no room for the twist.
pub(super) fn maze(size: Size, task: &MazeTask, twist: Twist, rng: &mut Rng) -> Option<Maze> {
    let suits = |maze: &Maze| {
        let has_two_ends = maze.start() != maze.goals()[0] || task.form == AnswerForm::Steps;
        has_two_ends && twist.is_in(maze) && (!task.has_one_way || has_one_shortest_way(maze))
    };
    (0..(1_000_000 / size.area()).min(600)).map(|_| random_maze(size, task, rng)).find(suits)
}

/// The search with the usual mistake: a cell is marked as visited without its heading and the turns spent.
fn links_if_cells_are_marked(board: &Board, [from, to]: Pair, order: [Dir; 4], is_by_stack: bool) -> bool {
    let (mut waiting, mut seen) = (VecDeque::from([(from, None, 0)]), HashSet::new());
    while let Some((at, heading, turns)) = if is_by_stack { waiting.pop_back() } else { waiting.pop_front() } {
        for dir in order {
            let (next, turns) = (at.step(dir), turns + u32::from(heading.is_some_and(|heading| heading != dir)));
            if turns <= 2 && next == to {
                return true;
            } else if turns <= 2 && board.grid.get(next) == Some(Piece::EMPTY) && seen.insert(next) {
                waiting.push_back((next, Some(dir), turns));
            }
        }
    }
    false
}

/// Why a pair is easily misjudged.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Trap {
    /// It links, but not for a search in this order that marks cells.
    MarkedCells {
        order: [Dir; 4],
        is_by_stack: bool,
    },
    ThreeTurns,
    TwoTurns,
    /// It links only by the ring outside the board.
    Outside,
}

impl Trap {
    pub(super) fn is_in(self, board: &Board, pair @ [a, b]: Pair) -> bool {
        let with_ring = |outside: bool| Board { rules: board.rules.with_outside(outside), ..board.clone() };
        match (self, board.check(a, b, Search::Scan)) {
            (Self::MarkedCells { order, is_by_stack }, Ok(Ok(_))) => {
                !links_if_cells_are_marked(board, pair, order, is_by_stack)
            }
            (Self::ThreeTurns, Ok(Err(NoLink::TooManyTurns(line)))) => line.turns() == 3,
            (Self::TwoTurns, Ok(Ok(line))) => line.turns() == 2,
            (Self::Outside, _) => links(&with_ring(true), pair) && !links(&with_ring(false), pair),
            _ => false,
        }
    }
}

pub(super) fn random_board(size: Size, kinds: usize, rules: Rules, rng: &mut Rng) -> Board {
    let percent = 25 + rng.below(35);
    Board::of(
        Grid::from_fn(
            size,
            |_| if rng.chance(percent, 100) { Piece(1 + rng.below(kinds) as u16) } else { Piece::EMPTY },
        ),
        rules,
    )
}

/// Every two tiles of one kind, either way round, shuffled.
pub(super) fn equal_pairs(board: &Board, rng: &mut Rng) -> Vec<Pair> {
    let tiles: Vec<(Pos, Piece)> = board.tiles().collect();
    let with_equals = |&(a, kind): &(Pos, Piece)| {
        tiles.iter().filter(move |&&(b, other)| b != a && other == kind).map(move |&(b, _)| [a, b])
    };
    let mut pairs: Vec<Pair> = tiles.iter().flat_map(with_equals).collect();
    rng.shuffle(&mut pairs);
    pairs
}

/// A board under the usual rules, and two tiles on it that are hard to judge. They link about half of the time.
pub(crate) fn link_question(rng: &mut Rng) -> (Board, Pair) {
    let trap = [Trap::ThreeTurns, Trap::ThreeTurns, Trap::TwoTurns, Trap::Outside][rng.below(4)];
    loop {
        let board = random_board(Size::known(6, 8), 6, Rules::default(), rng);
        let is_tricky = |&pair: &Pair| pair[0].manhattan(pair[1]) >= 3 && trap.is_in(&board, pair);
        if let Some(pair) = equal_pairs(&board, rng).into_iter().find(is_tricky) {
            return (board, pair);
        }
    }
}
