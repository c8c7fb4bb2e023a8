//! The cases that are one change smaller than a given one.

use super::problem::{Case, Problem, cornered, route};
use crate::grid::{Area, Grid, Pos, Size};
use crate::link::{Board, Pair, Piece};
use crate::maze::{Algorithm, Cell, Maze};

/// All of some items, then halves, quarters and so on down to each alone.
fn parts<T>(items: &[T]) -> impl Iterator<Item = &[T]> {
    let lengths = std::iter::successors(Some(items.len().max(1)), |&length| (length > 1).then(|| length.div_ceil(2)));
    lengths.flat_map(|length| items.chunks(length))
}

/// A row or a column.
#[derive(Clone, Copy)]
enum Line {
    Row(i32),
    Col(i32),
}

impl Line {
    fn all(size: Size) -> impl Iterator<Item = Self> {
        let rows = (0..size.rows() as i32).filter(move |_| size.rows() > 1).map(Self::Row);
        rows.chain((0..size.cols() as i32).filter(move |_| size.cols() > 1).map(Self::Col))
    }

    /// Where a cell is once this line is gone.
    fn moved(self, pos: Pos) -> Option<Pos> {
        match self {
            Self::Row(row) => (pos.row != row).then(|| pos.offset(-i32::from(pos.row > row), 0)),
            Self::Col(col) => (pos.col != col).then(|| pos.offset(0, -i32::from(pos.col > col))),
        }
    }

    fn taken_from<T: Copy>(self, grid: &Grid<T>) -> Grid<T> {
        let is_row = matches!(self, Self::Row(_));
        let size = Size::known(grid.size().rows() - usize::from(is_row), grid.size().cols() - usize::from(!is_row));
        Grid::from_cells(
            size,
            grid.iter().filter(|&(pos, _)| self.moved(pos).is_some()).map(|(_, cell)| cell).collect(),
        )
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
    mazes.sort_by_key(|maze| floor(maze).len());
    mazes
}

fn smaller_mazes(problem: Problem, maze: &Maze) -> Vec<Maze> {
    let lines = Line::all(maze.size()).filter(|_| problem == Problem::Sized);
    let mut mazes: Vec<Maze> = lines.map(|line| cornered(line.taken_from(&maze.grid), 0)).collect();
    mazes.extend(parts(&floor(maze)).map(|part| with_cells(maze, part.iter().copied(), Cell::WALL)));
    mazes.extend(straightened(maze));
    mazes.retain(|maze| problem != Problem::Poj3984 || route(maze, Algorithm::Bfs).is_some());
    mazes
}

fn smaller_links(board: &Board, pairs: &[Pair]) -> Vec<Case> {
    let fewer = |part: &[Pair]| pairs.iter().copied().filter(|pair| !part.contains(pair)).collect::<Vec<Pair>>();
    let mut cases: Vec<Case> =
        parts(pairs).map(fewer).filter(|left| !left.is_empty()).map(|left| Case::Link(board.clone(), left)).collect();
    for line in Line::all(board.size()) {
        let moved: Option<Vec<Pair>> = pairs.iter().map(|&[a, b]| Some([line.moved(a)?, line.moved(b)?])).collect();
        cases.extend(moved.map(|moved| Case::Link(Board::of(line.taken_from(&board.grid), board.rules), moved)));
    }
    for (pos, _) in board.tiles().filter(|(pos, _)| !pairs.as_flattened().contains(pos)) {
        let mut emptier = board.clone();
        emptier.grid[pos] = Piece::EMPTY;
        cases.push(Case::Link(emptier, pairs.to_vec()));
    }
    cases
}

impl Case {
    /// The boldest changes come first.
    pub(super) fn smaller(&self) -> Vec<Self> {
        match self {
            Self::Maze(problem, maze) => {
                smaller_mazes(*problem, maze).into_iter().map(|maze| Self::Maze(*problem, maze)).collect()
            }
            Self::Link(board, pairs) => smaller_links(board, pairs),
        }
    }
}
