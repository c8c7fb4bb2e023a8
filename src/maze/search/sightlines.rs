//! How far one can see along a row or a column, found a machine word of cells at a time.

use crate::grid::{Dir, Grid, Pos};
use crate::maze::Cell;

/// A bit for each floor cell, line by line, with wall all around.
struct FloorBits {
    words: Vec<u64>,
    stride: usize,
}

impl FloorBits {
    fn new(lines: usize, length: usize) -> Self {
        let stride = length / 64 + 3;
        Self { words: vec![0; (lines + 2) * stride], stride }
    }

    /// The word and the bit of a cell; line and place may each be -1.
    #[inline]
    fn locate(&self, line: i32, place: i32) -> (usize, u32) {
        ((line + 1) as usize * self.stride + (place + 64) as usize / 64, (place + 64) as u32 % 64)
    }

    #[inline]
    fn is_floor(&self, line: i32, place: i32) -> bool {
        let (word, bit) = self.locate(line, place);
        self.words[word] >> bit & 1 == 1
    }

    /// How far it is to the next wall or, with `FORCED`, to the next cell where a wall alongside ends.
    #[inline]
    fn run<const FORCED: bool>(&self, line: i32, place: i32, forward: bool) -> i32 {
        let (mut word, bit) = self.locate(line, place);
        let mut ahead = if forward { !1 << bit } else { (1 << bit) - 1 };
        let mut skipped = 0;
        loop {
            let opens = |at: usize| {
                let behind = if forward {
                    self.words[at] << 1 | self.words[at - 1] >> 63
                } else {
                    self.words[at] >> 1 | self.words[at + 1] << 63
                };
                self.words[at] & !behind
            };
            let mut stops = !self.words[word];
            if FORCED && stops != u64::MAX {
                stops |= opens(word - self.stride) | opens(word + self.stride);
            }
            stops &= ahead;
            if stops != 0 {
                let stop = if forward { stops.trailing_zeros() } else { stops.ilog2() } as i32;
                return skipped + if forward { stop - bit as i32 } else { bit as i32 - stop };
            }
            (word, ahead, skipped) = (if forward { word + 1 } else { word - 1 }, u64::MAX, skipped + 64);
        }
    }
}

/// A bit for each of up to 64 cells.
fn floor_bits(cells: &[Cell]) -> u64 {
    /// Multiplying by this gathers the lowest bit of each byte in the highest byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let mut flags = [0; 64];
    flags.iter_mut().zip(cells).for_each(|(flag, cell)| *flag = u8::from(cell.is_floor()));
    flags
        .as_chunks()
        .0
        .iter()
        .rev()
        .fold(0, |bits, &eight| bits << 8 | u64::from_le_bytes(eight).wrapping_mul(GATHER) >> 56)
}

pub(super) struct Sightlines {
    rows: FloorBits,
    cols: FloorBits,
}

impl Sightlines {
    pub(super) fn new(grid: &Grid<Cell>) -> Self {
        let size = grid.size();
        let (mut rows, mut cols) = (FloorBits::new(size.rows(), size.cols()), FloorBits::new(size.cols(), size.rows()));
        let mut band = vec![0u64; size.cols()];
        for (row, cells) in grid.rows().enumerate() {
            let (first, _) = rows.locate(row as i32, 0);
            for (word, chunk) in rows.words[first..].iter_mut().zip(cells.chunks(64)) {
                *word = floor_bits(chunk);
            }
            for (bits, cell) in band.iter_mut().zip(cells) {
                *bits |= u64::from(cell.is_floor()) << (row % 64);
            }
            if row % 64 == 63 || row + 1 == size.rows() {
                for (col, bits) in band.iter_mut().enumerate() {
                    let (word, _) = cols.locate(col as i32, row as i32);
                    cols.words[word] = std::mem::take(bits);
                }
            }
        }
        Self { rows, cols }
    }

    #[inline]
    pub(super) fn is_floor(&self, pos: Pos) -> bool {
        self.rows.is_floor(pos.row, pos.col)
    }

    #[inline]
    pub(super) fn allows_diagonal(&self, from: Pos, rows: i32, cols: i32) -> bool {
        self.is_floor(from.offset(rows, 0))
            && self.is_floor(from.offset(0, cols))
            && self.is_floor(from.offset(rows, cols))
    }

    /// How far it is to the next wall or, with `FORCED`, to the next cell where a wall alongside ends.
    #[inline]
    pub(super) fn run<const FORCED: bool>(&self, from: Pos, dir: Dir) -> i32 {
        match dir {
            Dir::Right => self.rows.run::<FORCED>(from.row, from.col, true),
            Dir::Left => self.rows.run::<FORCED>(from.row, from.col, false),
            Dir::Down => self.cols.run::<FORCED>(from.col, from.row, true),
            _ => self.cols.run::<FORCED>(from.col, from.row, false),
        }
    }

    /// How many steps of floor lie straight ahead.
    pub(super) fn clearance(&self, from: Pos, dir: Dir) -> i32 {
        self.run::<false>(from, dir) - 1
    }
}

/// The cells after `from` on the way to `to`, by diagonal steps and then straight ones.
pub(super) fn diagonal_first(from: Pos, to: Pos) -> impl DoubleEndedIterator<Item = Pos> {
    let (rows, cols) = (to.row - from.row, to.col - from.col);
    let steps = 1..rows.abs().max(cols.abs()) + 1;
    steps.map(move |i| from.offset(rows.min(i).max(-i), cols.min(i).max(-i)))
}

/// The cells after `from` on the line that runs diagonally first from `to`.
pub(super) fn straight_first(from: Pos, to: Pos) -> impl Iterator<Item = Pos> {
    std::iter::once(to).chain(diagonal_first(to, from)).rev().skip(1)
}
