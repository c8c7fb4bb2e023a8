//! Edits that touch the whole board.

use super::{Editable, Editor, Whole};
use crate::app::command::Command;
use crate::grid::{Area, Grid, Pos, Size};

/// Each cell of the new board comes from `source` of its place; `moved` is the way back.
fn rearrange<B: Editable>(
    size: Size,
    source: impl Fn(Pos) -> Pos + Send + 'static,
    moved: impl Fn(Pos) -> Pos + Send + 'static,
) -> Whole<B> {
    Box::new(move |board, control| {
        let mut cells = Vec::with_capacity(size.area());
        for row in 0..size.rows() {
            control.report(row, size.rows())?;
            cells.extend((0..size.cols()).map(|col| board.grid().get(source(Pos::of(row, col))).unwrap_or(B::OPEN)));
        }
        Ok(board.with_grid(Grid::from_cells(size, cells), moved))
    })
}

fn in_place<B: Editable>(change: impl FnOnce(&mut Grid<B::Cell>) + Send + 'static) -> Whole<B> {
    Box::new(|board, _| {
        let mut grid = board.grid().clone();
        change(&mut grid);
        Ok(board.with_grid(grid, |pos| pos))
    })
}

/// Keeps what fits, from the top left.
pub(crate) fn resize<B: Editable>(size: Size) -> Whole<B> {
    rearrange(size, |pos| pos, |pos| pos)
}

pub(crate) fn erase<B: Editable>(editor: &Editor<B>) -> Whole<B> {
    let area = editor.selection;
    in_place(move |grid: &mut Grid<B::Cell>| {
        area.into_iter().flat_map(Area::positions).for_each(|pos| grid[pos] = B::OPEN)
    })
}

/// Fills the region of equal cells around each seed, a run at a time.
pub(super) fn flood<B: Editable>(seeds: Vec<Pos>, ink: B::Cell) -> Whole<B> {
    in_place(move |grid: &mut Grid<B::Cell>| {
        for seed in seeds {
            let (old, mut stack) = (grid[seed], vec![seed]);
            while let Some(at) = stack.pop().filter(|_| old != ink) {
                let is_old = |grid: &Grid<B::Cell>, row: i32, col: i32| grid.get(Pos::new(row, col)) == Some(old);
                let first = (0..=at.col).rev().take_while(|&col| is_old(grid, at.row, col)).last();
                let Some(first) = first else { continue };
                let last = (at.col..).take_while(|&col| is_old(grid, at.row, col)).last().unwrap_or(first);
                (first..=last).for_each(|col| grid[Pos::new(at.row, col)] = ink);
                for row in [at.row - 1, at.row + 1] {
                    let begins_run =
                        |&col: &i32| is_old(grid, row, col) && (col == first || !is_old(grid, row, col - 1));
                    stack.extend((first..=last).filter(begins_run).map(|col| Pos::new(row, col)));
                }
            }
        }
    })
}

/// The edit that a command stands for, if it is one of these.
pub(crate) fn of<B: Editable>(command: Command, editor: &Editor<B>) -> Option<Whole<B>> {
    let (size, last) = (editor.size(), editor.size().last());
    let across = move |pos: Pos| Pos::new(pos.row, last.col - pos.col);
    let down = move |pos: Pos| Pos::new(last.row - pos.row, pos.col);
    let inverse = |cell: B::Cell| match cell {
        _ if cell == B::SOLID => B::OPEN,
        _ if cell == B::OPEN || B::MODE == crate::formats::Mode::Maze => B::SOLID,
        tile => tile,
    };
    Some(match command {
        Command::Clear => in_place(|grid: &mut Grid<B::Cell>| grid.cells_mut().fill(B::OPEN)),
        Command::Invert => in_place(move |grid: &mut Grid<B::Cell>| {
            grid.cells_mut().iter_mut().for_each(|cell| *cell = inverse(*cell))
        }),
        Command::Border => in_place(move |grid: &mut Grid<B::Cell>| size.border().for_each(|pos| grid[pos] = B::SOLID)),
        Command::FlipAcross => rearrange(size, across, across),
        Command::FlipDown => rearrange(size, down, down),
        Command::Rotate => rearrange(
            Size::known(size.cols(), size.rows()),
            move |pos| Pos::new(last.row - pos.col, pos.row),
            move |pos| Pos::new(pos.col, last.row - pos.row),
        ),
        _ => return None,
    })
}
