//! Edits that touch the whole board.

use super::Editable;
use crate::Result;
use crate::control::Control;
use crate::formats::Mode;
use crate::grid::{Area, Grid, Pos, Size};
use crate::maze::Ends;
use crate::text::Msg;

/// An edit that makes a new board from the old.
pub(in crate::app) type Whole<B> = Box<dyn FnOnce(&B, &Control) -> Result<B> + Send>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Transform {
    Clear,
    Invert,
    Border,
    FlipAcross,
    FlipDown,
    Rotate,
    Resize(Size, Anchor),
    Crop(Area),
}

/// The part of a board that stays put when it is resized: 0, 1 or 2 halves of the way down, and across.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Anchor {
    pub(crate) down: i32,
    pub(crate) across: i32,
}

/// The part of the board, or of the space around it, that becomes the new one.
fn framed<B: Editable>(first: Pos, size: Size) -> Whole<B> {
    rearrange(size, move |pos| pos.offset(first.row, first.col), move |pos| pos.offset(-first.row, -first.col))
}

/// The border goes round the board, so that it covers nothing and shuts nothing in.
fn bordered<B: Editable>(size: Size) -> Whole<B> {
    Box::new(move |board, control| {
        let size = B::MODE.size(size.rows() + 2, size.cols() + 2)?;
        let mut board = framed::<B>(Pos::new(-1, -1), size)(board, control)?;
        size.border().for_each(|pos| board.grid_mut()[pos] = B::SOLID);
        Ok(board)
    })
}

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

pub(super) fn erase<B: Editable>(area: Area) -> Whole<B> {
    in_place(move |grid: &mut Grid<B::Cell>| area.positions().for_each(|pos| grid[pos] = B::OPEN))
}

/// Fills the region of equal cells around `seed`, a run at a time.
fn fill_region<T: Copy + PartialEq>(grid: &mut Grid<T>, seed: Pos, ink: T) {
    let old = grid[seed];
    let is_old = |grid: &Grid<T>, row: i32, col: i32| grid.get(Pos::new(row, col)) == Some(old);
    let mut stack = if old == ink { Vec::new() } else { vec![seed] };
    while let Some(at) = stack.pop() {
        let Some(first) = (0..=at.col).rev().take_while(|&col| is_old(grid, at.row, col)).last() else { continue };
        let last = (at.col..).take_while(|&col| is_old(grid, at.row, col)).last().unwrap_or(first);
        (first..=last).for_each(|col| grid[Pos::new(at.row, col)] = ink);
        for row in [at.row - 1, at.row + 1] {
            let begins_run = |&col: &i32| is_old(grid, row, col) && (col == first || !is_old(grid, row, col - 1));
            stack.extend((first..=last).filter(begins_run).map(|col| Pos::new(row, col)));
        }
    }
}

pub(super) fn flood<B: Editable>(seeds: Vec<Pos>, ink: B::Cell) -> Whole<B> {
    in_place(move |grid: &mut Grid<B::Cell>| seeds.into_iter().for_each(|seed| fill_region(grid, seed, ink)))
}

/// Solid and open cells change places. Costly floor counts as open, and tiles stay.
fn inverse<B: Editable>(cell: B::Cell) -> B::Cell {
    if cell == B::SOLID {
        B::OPEN
    } else if cell == B::OPEN || B::MODE == Mode::Maze {
        B::SOLID
    } else {
        cell
    }
}

impl Transform {
    /// What it makes of the cells of a selection.
    pub(super) fn of_cells<B: Editable>(self, cells: &Grid<B::Cell>) -> Grid<B::Cell> {
        let (size, last) = (cells.size(), cells.size().last());
        match self {
            Self::Invert => cells.map(inverse::<B>),
            Self::FlipAcross => Grid::from_fn(size, |pos| cells[Pos::new(pos.row, last.col - pos.col)]),
            Self::FlipDown => Grid::from_fn(size, |pos| cells[Pos::new(last.row - pos.row, pos.col)]),
            Self::Rotate => {
                Grid::from_fn(Size::known(size.cols(), size.rows()), |pos| cells[Pos::new(last.row - pos.col, pos.row)])
            }
            Self::Clear => cells.map(|_| B::OPEN),
            Self::Border | Self::Resize(..) | Self::Crop(_) => cells.clone(),
        }
    }

    /// Where a cell goes, on a board or in a selection of this size.
    pub(super) fn moves(self, pos: Pos, size: Size) -> Pos {
        let last = size.last();
        match self {
            Self::FlipAcross => Pos::new(pos.row, last.col - pos.col),
            Self::FlipDown => Pos::new(last.row - pos.row, pos.col),
            Self::Rotate => Pos::new(pos.col, last.row - pos.row),
            _ => pos,
        }
    }

    /// The part of a board of this size, and of the space around it, that the new board holds.
    fn frame(self, size: Size) -> Area {
        match self {
            Self::Resize(new, Anchor { down, across }) => {
                let (last, new_last) = (size.last(), new.last());
                let first = Pos::new((last.row - new_last.row) * down / 2, (last.col - new_last.col) * across / 2);
                Area { first, last: first.offset(new_last.row, new_last.col) }
            }
            Self::Crop(area) => area,
            _ => Area::of(size),
        }
    }

    /// Says what becomes of the ends that it leaves outside a maze of this size.
    pub(super) fn notices(self, ends: &Ends, size: Size) -> Vec<Msg> {
        let (frame, mut notices) = (self.frame(size), Vec::new());
        if !frame.contains(ends.start) {
            notices.push(msg!("cut-off-start"));
        }
        match ends.goals.iter().filter(|&&goal| !frame.contains(goal)).count() {
            0 => {}
            count if count == ends.goals.len() => notices.push(msg!("cut-off-goal")),
            count => notices.push(msg!("cut-off-goals", count = count)),
        }
        notices
    }

    /// The edit, for a board of this size.
    pub(super) fn on<B: Editable>(self, size: Size) -> Whole<B> {
        let moved = move |pos: Pos| self.moves(pos, size);
        match self {
            Self::Clear => in_place(|grid: &mut Grid<B::Cell>| grid.cells_mut().fill(B::OPEN)),
            Self::Invert => in_place(|grid: &mut Grid<B::Cell>| {
                grid.cells_mut().iter_mut().for_each(|cell| *cell = inverse::<B>(*cell))
            }),
            Self::Border => bordered(size),
            Self::FlipAcross | Self::FlipDown => rearrange(size, moved, moved),
            Self::Rotate => {
                let source = move |pos: Pos| Pos::new(size.last().row - pos.col, pos.row);
                rearrange(Size::known(size.cols(), size.rows()), source, moved)
            }
            Self::Resize(..) | Self::Crop(_) => framed(self.frame(size).first, self.frame(size).size()),
        }
    }
}
