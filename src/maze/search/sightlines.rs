//! How far one can see along a row or a column, found a machine word of cells at a time.

use crate::grid::{Dir, Grid, Pos};
use crate::maze::Cell;

/// A bit for each floor cell, line by line, with wall all around.
#[derive(Clone)]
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

    fn set_word(&mut self, line: usize, first_place: usize, bits: u64) {
        let (word, _) = self.locate(line as i32, first_place as i32);
        self.words[word] = bits;
    }

    fn set_wall(&mut self, line: i32, place: i32) {
        let (word, bit) = self.locate(line, place);
        self.words[word] &= !(1 << bit);
    }

    #[inline]
    fn is_floor(&self, line: i32, place: i32) -> bool {
        let (word, bit) = self.locate(line, place);
        self.words[word] >> bit & 1 == 1
    }

    /// How far it is to the next wall.
    #[inline(always)]
    fn run(&self, line: i32, place: i32, forward: bool) -> i32 {
        let (mut word, bit) = self.locate(line, place);
        let mut walls = !self.words[word] & if forward { !1 << bit } else { (1 << bit) - 1 };
        let mut skipped = 0;
        while walls == 0 {
            word = if forward { word + 1 } else { word - 1 };
            (walls, skipped) = (!self.words[word], skipped + 64);
        }
        skipped + if forward { walls.trailing_zeros() as i32 - bit as i32 } else { bit as i32 - walls.ilog2() as i32 }
    }

    /// For each cell of a word, the bit of the next along its line.
    fn next_bits(&self, word: usize) -> u64 {
        self.words[word] >> 1 | self.words[word + 1] << 63
    }

    fn previous_bits(&self, word: usize) -> u64 {
        self.words[word] << 1 | self.words[word - 1] >> 63
    }

    /// A copy with only the floor cells that `kept` picks from each word. It may look at the words all around.
    fn keeping(&self, kept: impl Fn(usize) -> u64) -> Self {
        let Self { words, stride } = self;
        let mut copy = vec![0; words.len()];
        for word in stride + 1..words.len() - stride - 1 {
            copy[word] = words[word] & kept(word);
        }
        Self { words: copy, stride: *stride }
    }

    /// Keeps the cells whose next cell is floor too, as are the two beside them on the next line.
    fn squares(&self) -> Self {
        self.keeping(|word| self.next_bits(word) & self.words[word + self.stride] & self.next_bits(word + self.stride))
    }

    /// Drops each cell at which, going one way, a wall alongside has just ended.
    fn closed_at_openings(&self, forward: bool) -> Self {
        let behind = |word: usize| if forward { self.previous_bits(word) } else { self.next_bits(word) };
        let openings = |word: usize| self.words[word] & !behind(word);
        self.keeping(|word| !openings(word - self.stride) & !openings(word + self.stride))
    }

    /// Keeps the cells that touch a wall diagonally, with floor on both sides between.
    fn corners(&self) -> Self {
        let facing = |word: usize, beside: usize| {
            let ahead = self.next_bits(word) & !self.next_bits(beside);
            let behind = self.previous_bits(word) & !self.previous_bits(beside);
            self.words[beside] & (ahead | behind)
        };
        self.keeping(|word| facing(word, word - self.stride) | facing(word, word + self.stride))
    }

    /// In reading order, taking lines for rows.
    fn cells(&self) -> Vec<Pos> {
        let mut cells = Vec::new();
        for (row, line) in (-1..).zip(self.words.chunks(self.stride)) {
            for (first_col, mut bits) in (-64..).step_by(64).zip(line.iter().copied()) {
                while bits != 0 {
                    cells.push(Pos::new(row, first_col + bits.trailing_zeros() as i32));
                    bits &= bits - 1;
                }
            }
        }
        cells
    }
}

/// Swaps the rows and columns of a square of bits, by swapping ever smaller corners of it.
fn transpose(square: &mut [u64; 64]) {
    let mut low_halves = u64::MAX;
    for half in [32, 16, 8, 4, 2, 1] {
        low_halves ^= low_halves << half;
        for block in square.chunks_exact_mut(2 * half) {
            let (upper, lower) = block.split_at_mut(half);
            for (upper, lower) in upper.iter_mut().zip(lower) {
                let differing = (*upper >> half ^ *lower) & low_halves;
                *upper ^= differing << half;
                *lower ^= differing;
            }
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
    /// A bit for each square of four floor cells, at its top left. Diagonal steps cross those.
    squares: FloorBits,
}

impl Sightlines {
    pub(super) fn new(grid: &Grid<Cell>) -> Self {
        let size = grid.size();
        let (mut rows, mut cols) = (FloorBits::new(size.rows(), size.cols()), FloorBits::new(size.cols(), size.rows()));
        for top in (0..size.rows()).step_by(64) {
            for left in (0..size.cols()).step_by(64) {
                let (mut square, right) = ([0; 64], size.cols().min(left + 64));
                for (row, bits) in (top..size.rows()).zip(&mut square) {
                    *bits = floor_bits(&grid.row(row)[left..right]);
                    rows.set_word(row, left, *bits);
                }
                transpose(&mut square);
                for (col, bits) in (left..right).zip(square) {
                    cols.set_word(col, top, bits);
                }
            }
        }
        Self { squares: rows.squares(), rows, cols }
    }

    pub(super) fn with_walls_at(&self, walls: &[Pos]) -> Self {
        let (mut rows, mut cols) = (self.rows.clone(), self.cols.clone());
        for wall in walls {
            rows.set_wall(wall.row, wall.col);
            cols.set_wall(wall.col, wall.row);
        }
        Self { squares: rows.squares(), rows, cols }
    }

    /// All the floor, in reading order.
    pub(super) fn cells(&self) -> Vec<Pos> {
        self.rows.cells()
    }

    /// The floor at the outer corners of walls, in reading order.
    pub(super) fn corners(&self) -> Vec<Pos> {
        self.rows.corners().cells()
    }

    #[inline]
    pub(super) fn is_floor(&self, pos: Pos) -> bool {
        self.rows.is_floor(pos.row, pos.col)
    }

    /// For a step of -1 or 1 each way.
    #[inline]
    pub(super) fn allows_diagonal(&self, from: Pos, rows: i32, cols: i32) -> bool {
        self.squares.is_floor(from.row + rows.min(0), from.col + cols.min(0))
    }

    /// How far it is to the next wall.
    #[inline]
    pub(super) fn run(&self, from: Pos, dir: Dir) -> i32 {
        run([&self.rows, &self.cols, &self.rows, &self.cols], from, dir)
    }

    /// How many steps of floor lie straight ahead.
    pub(super) fn clearance(&self, from: Pos, dir: Dir) -> i32 {
        self.run(from, dir) - 1
    }
}

/// For each of the four directions, the floor up to the cells where a wall alongside ends.
pub(super) struct Openings([FloorBits; 4]);

impl Openings {
    pub(super) fn new(Sightlines { rows, cols, .. }: &Sightlines) -> Self {
        let lines = [(rows, true), (cols, true), (rows, false), (cols, false)];
        Self(lines.map(|(lines, forward)| lines.closed_at_openings(forward)))
    }

    /// How far it is to the next wall or opening.
    #[inline(always)]
    pub(super) fn run(&self, from: Pos, dir: Dir) -> i32 {
        run(self.0.each_ref(), from, dir)
    }
}

#[inline(always)]
fn run([right, down, left, up]: [&FloorBits; 4], from: Pos, dir: Dir) -> i32 {
    match dir {
        Dir::Right => right.run(from.row, from.col, true),
        Dir::Left => left.run(from.row, from.col, false),
        Dir::Down => down.run(from.col, from.row, true),
        _ => up.run(from.col, from.row, false),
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Size;
    use crate::rng::Rng;

    #[test]
    fn the_corners_of_a_wall_are_found_across_words() {
        let walls = [Pos::new(1, 64), Pos::new(2, 64), Pos::new(3, 0)];
        let grid = Grid::from_fn(Size::known(4, 66), |pos| if walls.contains(&pos) { Cell::WALL } else { Cell::FLOOR });
        let corners = [(0, 63), (0, 65), (2, 1), (3, 63), (3, 65)].map(|(row, col)| Pos::new(row, col));
        assert_eq!(Sightlines::new(&grid).corners(), corners);
        assert_eq!(Sightlines::new(&grid).with_walls_at(&corners).cells().len(), 4 * 66 - 3 - 5);
    }

    #[test]
    fn a_scan_stops_where_a_walk_would() {
        let mut rng = Rng::new(1);
        for (rows, cols, one_wall_in) in [(1, 1, 9), (64, 64, 9), (65, 130, 200), (150, 63, 30), (3, 200, 400)] {
            let cell = |_| if rng.chance(1, one_wall_in) { Cell::WALL } else { Cell::FLOOR };
            let grid = Grid::from_fn(Size::known(rows, cols), cell);
            let sight = Sightlines::new(&grid);
            let openings = Openings::new(&sight);
            let is_floor = |pos: Pos| grid.get(pos).is_some_and(Cell::is_floor);
            for (from, dir) in grid.size().positions().flat_map(|pos| Dir::FOUR.map(|dir| (pos, dir))) {
                let (down, right) = Dir::EIGHT[4 + dir as usize].delta();
                let square = [(0, 0), (down, 0), (0, right), (down, right)].map(|(rows, cols)| from.offset(rows, cols));
                assert_eq!(sight.allows_diagonal(from, down, right), square.into_iter().all(is_floor));
                let ahead = |steps: i32| from.offset(dir.delta().0 * steps, dir.delta().1 * steps);
                let sides = [1, 3].map(|turn| Dir::FOUR[(dir as usize + turn) % 4]);
                let opens =
                    |steps: i32, side: Dir| is_floor(ahead(steps).step(side)) && !is_floor(ahead(steps - 1).step(side));
                let wall = (1..).find(|&steps| !is_floor(ahead(steps))).unwrap();
                let opening = (1..wall).find(|&steps| sides.iter().any(|&side| opens(steps, side)));
                assert_eq!(sight.run(from, dir), wall, "{from} {dir}");
                assert_eq!(openings.run(from, dir), opening.unwrap_or(wall), "{from} {dir}");
            }
        }
    }
}
