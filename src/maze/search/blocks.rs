//! A search's own copy of the maze, a byte per cell, in blocks of 64 × 64 that are copied when first touched.
//!
//! A block is one page, and a step down is the next cache line.

use std::ops::Range;

use crate::grid::{Dir, Pos};
use crate::maze::Maze;

const SIDE: usize = 64;
const BLOCK: usize = SIDE * SIDE;

/// Floor that is still open holds its cost, which lies between this and [`WALL`].
pub(super) const UNLOADED: u8 = 0;
pub(super) const WALL: u8 = 16;
/// Plus the direction of the step that entered the cell.
pub(super) const CLOSED: u8 = 32;

/// A cell of the copy. From the top, its bits are the high part of the column, the row, and the column's low
/// six bits. Rows and columns count from 1, so that a wall surrounds the board.
pub(super) type BlockSpot = u32;

#[derive(Clone, Copy)]
pub(super) struct BlockAddressing {
    row_bits: u32,
    row_mask: u32,
}

impl BlockAddressing {
    pub(super) fn of(maze: &Maze) -> Self {
        let rows = (maze.size().rows() + 2).next_power_of_two().max(SIDE) as u32;
        Self { row_bits: rows.ilog2(), row_mask: (rows - 1) << 6 }
    }

    pub(super) fn spot(self, pos: Pos) -> BlockSpot {
        let (row, col) = ((pos.row + 1) as u32, (pos.col + 1) as u32);
        (col >> 6) << (self.row_bits + 6) | row << 6 | col & 63
    }

    #[inline(always)]
    pub(super) fn pos(self, spot: BlockSpot) -> Pos {
        let col = (spot >> (self.row_bits + 6)) << 6 | spot & 63;
        Pos::new(((spot & self.row_mask) >> 6) as i32 - 1, col as i32 - 1)
    }

    /// The spots to the right, below, to the left and above.
    #[inline(always)]
    pub(super) fn around(self, spot: BlockSpot) -> [BlockSpot; 4] {
        let right = spot + 1 + if spot & 63 == 63 { self.row_mask } else { 0 };
        let left = spot - 1 - if spot & 63 == 0 { self.row_mask } else { 0 };
        [right, spot + 64, left, spot - 64]
    }

    /// The spots in the order of [`Dir::EIGHT`].
    #[inline(always)]
    pub(super) fn all_around(self, spot: BlockSpot) -> [BlockSpot; 8] {
        let [right, below, left, above] = self.around(spot);
        [right, below, left, above, right + 64, left + 64, left - 64, right - 64]
    }

    /// Which of the four steps from `spot` lead toward `goal`.
    #[inline(always)]
    pub(super) fn toward(self, spot: BlockSpot, goal: BlockSpot) -> [bool; 4] {
        let (row, col) = (spot & self.row_mask, spot & !self.row_mask);
        let (goal_row, goal_col) = (goal & self.row_mask, goal & !self.row_mask);
        [col < goal_col, row < goal_row, col > goal_col, row > goal_row]
    }
}

#[derive(Default)]
pub(super) struct BlockCache {
    pub(super) cells: Vec<u8>,
    /// Where each copied block begins.
    loaded: Vec<usize>,
    /// Whether any of them holds costly floor.
    pub(super) has_costs: bool,
}

impl BlockCache {
    pub(super) fn reset(&mut self, maze: &Maze) {
        let len = (maze.size().cols() + 2).next_multiple_of(SIDE) << BlockAddressing::of(maze).row_bits;
        if self.cells.len() != len {
            self.cells = vec![UNLOADED; len];
        }
        for first in self.loaded.drain(..) {
            self.cells[first..first + BLOCK].fill(UNLOADED);
        }
        self.has_costs = false;
    }

    pub(super) fn loaded(&self) -> impl Iterator<Item = Range<usize>> {
        self.loaded.iter().map(|&first| first..first + BLOCK)
    }

    /// The bytes of these spots, copied from the maze if need be.
    #[inline(always)]
    pub(super) fn read<const N: usize>(&mut self, maze: &Maze, spots: [BlockSpot; N]) -> [u8; N] {
        let mut states = [UNLOADED; N];
        for (state, spot) in states.iter_mut().zip(spots) {
            *state = self.cells[spot as usize];
            if *state == UNLOADED {
                *state = self.load(maze, spot);
            }
        }
        states
    }

    #[cold]
    fn load(&mut self, maze: &Maze, spot: BlockSpot) -> u8 {
        let first = spot as usize / BLOCK * BLOCK;
        self.loaded.push(first);
        let (corner, last) = (BlockAddressing::of(maze).pos(first as BlockSpot), maze.size().last());
        let block = &mut self.cells[first..first + BLOCK];
        block.fill(WALL);
        let (left, right) = (corner.col.max(0), (corner.col + SIDE as i32).min(last.col + 1));
        let mut codes = 0;
        for row in corner.row.max(0)..(corner.row + SIDE as i32).min(last.row + 1) {
            let source = &maze.grid.row(row as usize)[left as usize..right as usize];
            let target = &mut block[(row - corner.row) as usize * SIDE + (left - corner.col) as usize..];
            for (byte, cell) in target.iter_mut().zip(source) {
                *byte = if cell.is_floor() { cell.code() } else { WALL };
                codes |= cell.code();
            }
        }
        self.has_costs |= codes > 1;
        self.cells[spot as usize]
    }

    /// The cells from `start` to `goal`, by the steps that closed them, whose lowest bits say which of `dirs` they were.
    pub(super) fn path<const N: usize>(
        &self,
        layout: BlockAddressing,
        start: Pos,
        goal: Pos,
        dirs: &[Dir; N],
    ) -> Vec<Pos> {
        let before = |at: Pos| at.step(dirs[usize::from(self.cells[layout.spot(at) as usize]) % N].opposite());
        let mut path: Vec<Pos> = std::iter::successors(Some(goal), |&at| (at != start).then(|| before(at))).collect();
        path.reverse();
        path
    }
}
