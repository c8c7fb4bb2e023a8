//! One case of an assignment, with its input and its key.

use std::sync::Arc;

use super::assignment::{AnswerForm, MazeTask};
use super::marking::AnswerKey;
use crate::Result;
use crate::control::Control;
use crate::formats::classic;
use crate::grid::{Grid, Pos};
use crate::link::{Board, Pair, Search};
use crate::maze::{Algorithm, Cell, Ends, Lesson, Maze, Moves, Route, Solver};

/// A board of tiles, and the pairs that are asked about.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Queries {
    pub(crate) board: Board,
    pub(crate) pairs: Vec<Pair>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Case {
    Maze(MazeTask, Arc<Maze>),
    Link(Vec<Queries>),
}

pub(super) fn route(maze: &Maze, algorithm: Algorithm) -> Option<Route> {
    Solver::new(maze).solve(algorithm).ok()?.into_route()
}

pub(super) fn links(board: &Board, [a, b]: Pair) -> bool {
    matches!(board.check(a, b, Search::Scan), Ok(Ok(_)))
}

/// The ends are made floor.
pub(super) fn between(mut grid: Grid<Cell>, [start, goal]: [Pos; 2]) -> Maze {
    (grid[start], grid[goal]) = (Cell::FLOOR, Cell::FLOOR);
    Maze::of(grid, Ends { start, goals: vec![goal] }, Moves::Four)
}

/// Whether there is a way, and only one that is shortest.
pub(super) fn has_one_shortest_way(maze: &Maze) -> bool {
    let (mut is_reached, mut wave) = (Grid::filled(maze.size(), false), vec![(maze.start(), true)]);
    while !wave.is_empty() {
        if let Some(&(_, is_only)) = wave.iter().find(|&&(pos, _)| pos == maze.goals()[0]) {
            return is_only;
        }
        wave.iter().for_each(|&(pos, _)| is_reached[pos] = true);
        let onward = |&(from, is_only): &(Pos, bool)| maze.neighbours(from).map(move |(_, to)| (to, is_only));
        let mut next: Vec<(Pos, bool)> = wave.iter().flat_map(onward).filter(|&(to, _)| !is_reached[to]).collect();
        next.sort_unstable();
        wave = next.chunk_by(|a, b| a.0 == b.0).map(|ways| (ways[0].0, ways.len() == 1 && ways[0].1)).collect();
    }
    false
}

fn rows_of<T: Copy>(grid: &Grid<T>, number: impl Fn(T) -> u16) -> String {
    let row_text = |row: &[T]| row.iter().map(|&cell| number(cell).to_string()).collect::<Vec<_>>().join(" ") + "\n";
    grid.rows().map(row_text).collect()
}

fn line_of([a, b]: Pair, base: i32) -> String {
    format!("{} {} {} {}\n", a.row + base, a.col + base, b.row + base, b.col + base)
}

impl Queries {
    fn input(&self) -> String {
        let (size, rows) = (self.board.size(), rows_of(&self.board.grid, |piece| piece.0));
        let pairs: String = self.pairs.iter().map(|&pair| line_of(pair, 1)).collect();
        format!("{} {}\n{rows}{}\n{pairs}", size.rows(), size.cols(), self.pairs.len())
    }

    /// Each pair of some boards, in the order in which it is asked.
    pub(crate) fn each(boards: &[Self]) -> impl Iterator<Item = (&Board, Pair)> {
        boards.iter().flat_map(|own| own.pairs.iter().map(|&pair| (&own.board, pair)))
    }
}

impl MazeTask {
    /// Fewest steps are the shortest way only on plain floor, with no diagonals.
    pub(crate) fn lesson_for(&self, maze: &Maze) -> Lesson {
        let lesson = self.lesson();
        let is_weighed = lesson.algorithm == Algorithm::Bfs && (maze.moves != Moves::Four || maze.has_costs());
        if is_weighed { Lesson { algorithm: Algorithm::Dijkstra, ..lesson } } else { lesson }
    }

    pub(crate) fn key<'a>(&self, maze: &'a Maze, control: &Control) -> Result<AnswerKey<'a>> {
        AnswerKey::new(maze, self.expect(), self.lesson(), control)
    }

    fn printed(&self, maze: &Maze, route: &Route) -> String {
        let cells = route.cells();
        match self.form {
            AnswerForm::Cells => cells.iter().map(|pos| format!("({}, {})\n", pos.row, pos.col)).collect(),
            AnswerForm::Directions => {
                let letter = |step: &[Pos]| "RDLU".chars().nth(step[0].toward(step[1])? as usize);
                cells.windows(2).filter_map(letter).chain(['\n']).collect()
            }
            AnswerForm::Steps => format!("{}\n", route.steps()),
            AnswerForm::Classic => {
                let mut printed = Vec::new();
                // Writing to memory cannot fail.
                let _ = classic::write(Some((maze, route)), &mut printed);
                String::from_utf8_lossy(&printed).into_owned()
            }
        }
    }
}

impl Case {
    pub(crate) fn input(&self) -> String {
        match self {
            Self::Maze(task, maze) => {
                let size = task.gives_size.then(|| format!("{} {}\n", maze.size().rows(), maze.size().cols()));
                let rows = rows_of(&maze.grid, |cell| (!cell.is_floor()).into());
                let ends = task.corners(maze.size()).is_none().then(|| line_of([maze.start(), maze.goals()[0]], 0));
                [size, Some(rows), ends].into_iter().flatten().collect()
            }
            Self::Link(boards) => boards.iter().map(Queries::input).chain(["0 0\n".to_owned()]).collect(),
        }
    }

    pub(crate) fn route(&self) -> Option<Route> {
        let Self::Maze(task, maze) = self else { return None };
        let lesson = task.lesson_for(maze);
        lesson.solver(maze, &Control::default()).solve(lesson.algorithm).ok()?.into_route()
    }

    /// What a right program could print.
    pub(crate) fn key(&self) -> String {
        match self {
            Self::Maze(task, maze) => {
                self.route().map_or_else(|| format!("{}\n", task.denial()), |route| task.printed(maze, &route))
            }
            Self::Link(boards) => {
                Queries::each(boards).map(|(board, pair)| if links(board, pair) { "YES\n" } else { "NO\n" }).collect()
            }
        }
    }
}
