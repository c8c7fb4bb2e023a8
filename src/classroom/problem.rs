//! The problems that programs are tested on, and one case of a problem with its input, key and marking.

use super::marking::{Expect, Key, Mark, Verdict};
use crate::Result;
use crate::control::Control;
use crate::formats::classic;
use crate::grid::{Grid, Pos};
use crate::link::{Board, Pair, Search};
use crate::maze::{Algorithm, Cell, Ends, Lesson, Maze, Moves, Route, Solver};

choices! {
    pub(crate) enum Problem in "problem" {
        Textbook = "textbook",
        Poj3984 = "poj3984",
        Sized = "sized",
        Link = "link",
    }
}

impl Problem {
    /// The search that gives the key.
    pub(crate) fn algorithm(self) -> Algorithm {
        if self == Self::Textbook { Algorithm::Dfs } else { Algorithm::Bfs }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Case {
    Maze(Problem, Maze),
    Link(Board, Vec<Pair>),
}

pub(super) fn route(maze: &Maze, algorithm: Algorithm) -> Option<Route> {
    Solver::new(maze).solve(algorithm).ok()?.into_route()
}

pub(super) fn links(board: &Board, [a, b]: Pair) -> bool {
    matches!(board.check(a, b, Search::Scan), Ok(Ok(_)))
}

/// From corner to corner, `margin` cells in. The ends are made floor.
pub(super) fn cornered(mut grid: Grid<Cell>, margin: i32) -> Maze {
    let (start, goal) = (Pos::new(margin, margin), grid.size().last().offset(-margin, -margin));
    (grid[start], grid[goal]) = (Cell::FLOOR, Cell::FLOOR);
    Maze::of(grid, Ends { start, goals: vec![goal] }, Moves::Four)
}

fn rows_of<T: Copy>(grid: &Grid<T>, number: impl Fn(T) -> u16) -> String {
    let row_text = |row: &[T]| row.iter().map(|&cell| number(cell).to_string()).collect::<Vec<_>>().join(" ") + "\n";
    grid.rows().map(row_text).collect()
}

impl Case {
    pub(crate) fn input(&self) -> String {
        match self {
            Self::Maze(problem, maze) => {
                let size = format!("{} {}\n", maze.size().rows(), maze.size().cols());
                let rows = rows_of(&maze.grid, |cell| (!cell.is_floor()).into());
                if *problem == Problem::Sized { size + &rows } else { rows }
            }
            Self::Link(board, pairs) => {
                let query = |[a, b]: &Pair| format!("{} {} {} {}\n", a.row + 1, a.col + 1, b.row + 1, b.col + 1);
                let (size, rows) = (board.size(), rows_of(&board.grid, |piece| piece.0));
                format!(
                    "{} {}\n{rows}{}\n{}0 0\n",
                    size.rows(),
                    size.cols(),
                    pairs.len(),
                    pairs.iter().map(query).collect::<String>()
                )
            }
        }
    }

    pub(crate) fn route(&self) -> Option<Route> {
        if let Self::Maze(problem, maze) = self { route(maze, problem.algorithm()) } else { None }
    }

    /// What a right program could print.
    pub(crate) fn key(&self) -> String {
        let (problem, maze) = match self {
            Self::Maze(problem, maze) => (*problem, maze),
            Self::Link(board, pairs) => {
                return pairs.iter().map(|&pair| if links(board, pair) { "YES\n" } else { "NO\n" }).collect();
            }
        };
        match (problem, self.route()) {
            (Problem::Textbook, route) => {
                let mut printed = Vec::new();
                // Writing to memory cannot fail.
                let _ = classic::write(route.as_ref().map(|route| (maze, route)), &mut printed);
                String::from_utf8_lossy(&printed).into_owned()
            }
            (Problem::Poj3984, Some(route)) => {
                route.cells().iter().map(|pos| format!("({}, {})\n", pos.row, pos.col)).collect()
            }
            (_, route) => format!("{}\n", route.map_or(-1, |route| route.steps() as i64)),
        }
    }

    pub(super) fn mark(&self, output: &str, control: &Control) -> Result<Mark> {
        let Self::Maze(problem, maze) = self else {
            let answers = |text: &str| -> Vec<String> {
                let words = text.split(|sign: char| !sign.is_alphabetic()).map(str::to_uppercase);
                words.filter(|word| word == "YES" || word == "NO").collect()
            };
            let (given, wanted) = (answers(output), answers(&self.key()));
            let verdict = if given == wanted { Verdict::Right } else { Verdict::Wrong };
            return Ok(Mark::plain(verdict, msg!("read-yes-no", given = given.len(), wanted = wanted.len())));
        };
        let expect = if *problem == Problem::Textbook { Expect::Dfs } else { Expect::Shortest };
        let key = Key::new(maze, expect, Lesson::of(Algorithm::Dfs), control)?;
        let mark = key.mark(output);
        let lacks_path = *problem != Problem::Sized && mark.is_right() && mark.path.is_empty() && key.route.is_some();
        Ok(if lacks_path { Mark::plain(Verdict::Unreadable, msg!("read-only-number")) } else { mark })
    }
}
