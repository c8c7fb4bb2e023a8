//! The cases that are one change smaller than a given one. They are made as they are asked for, since a large case has many.

use std::ops::Range;

use super::assignment::{AnswerForm, MazeTask};
use super::case::{Case, Queries, between, has_one_shortest_way, route};
use crate::grid::{Area, Grid, Pos, Size};
use crate::link::{Board, Piece};
use crate::maze::{Algorithm, Cell, Maze};
use crate::sorting::Arrange;

/// Detours are cut short only in mazes of at most so many cells.
const MOST_STRAIGHTENED: usize = 400;

/// All of so many items, then halves, quarters and so on down to each alone.
fn parts(count: usize) -> impl Iterator<Item = Range<usize>> {
    let lengths = std::iter::successors(Some(count.max(1)), |&length| (length > 1).then(|| length.div_ceil(2)));
    lengths.flat_map(move |length| (0..count).step_by(length).map(move |first| first..count.min(first + length)))
}

/// The items without each part of them in turn, but never without all.
fn fewer<T: Clone>(items: &[T]) -> impl Iterator<Item = Vec<T>> {
    let without = |part: Range<usize>| [&items[..part.start], &items[part.end..]].concat();
    parts(items.len()).map(without).filter(|left| !left.is_empty())
}

/// Some rows or columns that lie side by side.
#[derive(Clone)]
enum Strip {
    Rows(Range<i32>),
    Cols(Range<i32>),
}

impl Strip {
    /// Those of an area, the most first, but never all of it.
    fn within(area: Area) -> Vec<Self> {
        let of = |count: usize, first: i32| {
            parts(count)
                .filter(move |part| part.len() < count)
                .map(move |part| first + part.start as i32..first + part.end as i32)
        };
        let mut all: Vec<Self> = of(area.size().rows(), area.first.row).map(Self::Rows).collect();
        all.extend(of(area.size().cols(), area.first.col).map(Self::Cols));
        all.arrange_by_key(|(Self::Rows(lines) | Self::Cols(lines))| std::cmp::Reverse(lines.len()));
        all
    }

    /// Where a cell is once these lines are gone.
    fn moved(&self, pos: Pos) -> Option<Pos> {
        let shifted = |at: i32, gone: &Range<i32>| {
            (!gone.contains(&at)).then(|| if at < gone.start { at } else { at - gone.len() as i32 })
        };
        match self {
            Self::Rows(rows) => Some(Pos::new(shifted(pos.row, rows)?, pos.col)),
            Self::Cols(cols) => Some(Pos::new(pos.row, shifted(pos.col, cols)?)),
        }
    }

    fn taken_from<T: Copy>(&self, grid: &Grid<T>) -> Grid<T> {
        let size = match self {
            Self::Rows(rows) => Size::known(grid.size().rows() - rows.len(), grid.size().cols()),
            Self::Cols(cols) => Size::known(grid.size().rows(), grid.size().cols() - cols.len()),
        };
        let kept = grid.iter().filter(|&(pos, _)| self.moved(pos).is_some());
        Grid::from_cells(size, kept.map(|(_, cell)| cell).collect())
    }
}

fn floor(maze: &Maze) -> Vec<Pos> {
    maze.size().positions().filter(|&pos| maze.cell(pos).is_floor() && !maze.ends.all().any(|end| end == pos)).collect()
}

fn with_cells(maze: &Maze, cells: impl IntoIterator<Item = Pos>, cell: Cell) -> Maze {
    let mut changed = maze.clone();
    cells.into_iter().for_each(|pos| changed.grid[pos] = cell);
    changed
}

/// The maze with one detour of its way cut short, which filling cells alone could never do.
fn straightened(maze: &Maze) -> Vec<Maze> {
    let path = route(maze, Algorithm::Bfs).map(|route| route.cells().to_vec()).unwrap_or_default();
    let mut mazes = Vec::new();
    for (first, last) in (0..path.len()).flat_map(|first| (first + 3..path.len()).map(move |last| (first, last))) {
        let (from, to) = (path[first], path[last]);
        if from.manhattan(to) as usize >= last - first || from.manhattan(to) > 4 {
            continue;
        }
        let filled = with_cells(maze, path[first + 1..last].iter().copied(), Cell::WALL);
        for corner in [Pos::new(from.row, to.col), Pos::new(to.row, from.col)] {
            let legs = [from, to].into_iter().flat_map(|end| Area::cell(end).with(corner).positions());
            mazes.push(with_cells(&filled, legs, Cell::FLOOR));
        }
    }
    mazes.arrange_by_key(|maze| floor(maze).len());
    mazes
}

fn smaller_mazes<'a>(task: &'a MazeTask, maze: &'a Maze) -> impl Iterator<Item = Maze> + 'a {
    let lines = if task.gives_size { Strip::within(task.inside(maze.size())) } else { Vec::new() };
    let cut = lines.into_iter().filter_map(|lines| {
        let grid = lines.taken_from(&maze.grid);
        let own_ends = || Some([lines.moved(maze.start())?, lines.moved(maze.goals()[0])?]);
        let ends = task.corners(grid.size()).or_else(own_ends)?;
        (ends[0] != ends[1] || task.form == AnswerForm::Steps).then(|| between(grid, ends))
    });
    let floor = floor(maze);
    let filled = parts(floor.len()).map(move |part| with_cells(maze, floor[part].iter().copied(), Cell::WALL));
    let shortened = [maze].into_iter().filter(|maze| maze.size().area() <= MOST_STRAIGHTENED).flat_map(straightened);
    cut.chain(filled).chain(shortened).filter(|maze| !task.has_one_way || has_one_shortest_way(maze))
}

fn smaller_queries(Queries { board, pairs }: &Queries) -> impl Iterator<Item = Queries> {
    let asking_less = fewer(pairs).map(|pairs| Queries { board: board.clone(), pairs });
    let cut = Strip::within(Area::of(board.size())).into_iter().filter_map(|lines| {
        let pairs = pairs.iter().map(|&[a, b]| Some([lines.moved(a)?, lines.moved(b)?])).collect::<Option<_>>()?;
        Some(Queries { board: Board::of(lines.taken_from(&board.grid), board.rules), pairs })
    });
    let others: Vec<Pos> =
        board.tiles().map(|(pos, _)| pos).filter(|pos| !pairs.as_flattened().contains(pos)).collect();
    let emptier = parts(others.len()).map(move |part| {
        let mut board = board.clone();
        others[part].iter().for_each(|&pos| board.grid[pos] = Piece::EMPTY);
        Queries { board, pairs: pairs.clone() }
    });
    asking_less.chain(cut).chain(emptier)
}

impl Case {
    /// The boldest changes come first.
    pub(super) fn smaller(&self) -> Box<dyn Iterator<Item = Self> + '_> {
        match self {
            Self::Maze(task, maze) => Box::new(smaller_mazes(task, maze).map(|maze| Self::Maze(*task, maze.into()))),
            Self::Link(boards) => {
                let with_one_smaller = (0..boards.len()).flat_map(move |at| {
                    smaller_queries(&boards[at]).map(move |own| [&boards[..at], &[own], &boards[at + 1..]].concat())
                });
                Box::new(fewer(boards).chain(with_one_smaller).map(Self::Link))
            }
        }
    }
}
