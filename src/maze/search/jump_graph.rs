//! The jump points of a maze and the jumps between them, found a machine word of cells at a time.
//!
//! Jumps depend on the walls alone, not on the start or goal. Each is scanned when a search first needs it.

use std::ops::Range;

use crate::grid::{Dir, Pos};
use crate::maze::{Length, Maze, Moves};

/// A bit for each floor cell, line by line, with wall all around.
struct Lines {
    words: Vec<u64>,
    stride: usize,
}

impl Lines {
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

/// A jump point's number, in the order of discovery.
pub(super) type NodeId = u32;

/// Some diagonal steps and then some straight ones, ending on a jump point.
#[derive(Clone, Copy)]
pub(super) struct Jump {
    pub(super) length: Length,
    pub(super) to: NodeId,
    pub(super) heading: Dir,
}

pub(super) struct JumpGraph {
    rows: Lines,
    cols: Lines,
    width: usize,
    /// For each cell, its node's number plus 1.
    node_at: Vec<u32>,
    places: Vec<Pos>,
    /// For each node and heading of arrival, its part of `jumps`, once scanned.
    onward: Vec<[Option<(u32, u32)>; 4]>,
    jumps: Vec<Jump>,
}

impl JumpGraph {
    pub(super) fn new(maze: &Maze) -> Self {
        let size = maze.size();
        let (mut rows, mut cols) = (Lines::new(size.rows(), size.cols()), Lines::new(size.cols(), size.rows()));
        let mut band = vec![0u64; size.cols()];
        for (row, cells) in maze.grid.rows().enumerate() {
            let (first, _) = rows.locate(row as i32, 0);
            for (word, chunk) in rows.words[first..].iter_mut().zip(cells.chunks(64)) {
                *word = chunk.iter().rev().fold(0, |bits, cell| bits << 1 | u64::from(cell.is_floor()));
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
        let node_at = vec![0; size.area()];
        Self { rows, cols, width: size.cols(), node_at, places: Vec::new(), onward: Vec::new(), jumps: Vec::new() }
    }

    pub(super) fn len(&self) -> usize {
        self.places.len()
    }

    #[inline]
    pub(super) fn place(&self, node: NodeId) -> Pos {
        self.places[node as usize]
    }

    #[inline]
    pub(super) fn jumps(&self, range: Range<usize>) -> &[Jump] {
        &self.jumps[range]
    }

    pub(super) fn node(&mut self, pos: Pos) -> NodeId {
        let slot = &mut self.node_at[pos.row as usize * self.width + pos.col as usize];
        if *slot == 0 {
            self.places.push(pos);
            self.onward.push([None; 4]);
            *slot = self.places.len() as u32;
        }
        *slot - 1
    }

    #[inline]
    fn is_floor(&self, pos: Pos) -> bool {
        self.rows.is_floor(pos.row, pos.col)
    }

    #[inline]
    pub(super) fn allows_diagonal(&self, from: Pos, rows: i32, cols: i32) -> bool {
        self.is_floor(from.offset(rows, 0))
            && self.is_floor(from.offset(0, cols))
            && self.is_floor(from.offset(rows, cols))
    }

    #[inline]
    fn run<const FORCED: bool>(&self, from: Pos, dir: Dir) -> i32 {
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

    fn scan_straight(&mut self, origin: Pos, from: Pos, heading: Dir) {
        let (steps, (rows, cols)) = (self.run::<true>(from, heading), heading.delta());
        let stop = from.offset(rows * steps, cols * steps);
        if self.is_floor(stop) {
            let to = self.node(stop);
            self.jumps.push(Jump { length: Length::between(origin, stop, Moves::Eight), to, heading });
        }
    }

    /// Cells along a diagonal get no node of their own: what is seen from them is joined to `origin`.
    fn scan_diagonal(&mut self, origin: Pos, one: Dir, other: Dir) {
        let Pos { row: rows, col: cols } = Pos::default().step(one).step(other);
        let mut at = origin;
        while self.allows_diagonal(at, rows, cols) {
            at = at.offset(rows, cols);
            self.scan_straight(origin, at, one);
            self.scan_straight(origin, at, other);
        }
    }

    /// The jumps in all eight directions, for a start. They hold until [`Self::forget`].
    pub(super) fn scan_all(&mut self, from: Pos) -> Range<usize> {
        let first = self.jumps.len();
        for side in 0..4 {
            self.scan_straight(from, from, Dir::FOUR[side]);
            self.scan_diagonal(from, Dir::FOUR[side], Dir::FOUR[(side + 1) % 4]);
        }
        first..self.jumps.len()
    }

    /// Drops what [`Self::scan_all`] has just added.
    pub(super) fn forget(&mut self, range: Range<usize>) {
        self.jumps.truncate(range.start);
    }

    /// The jumps that a shortest path may take from `node` after arriving with `heading`.
    #[inline]
    pub(super) fn onward(&mut self, node: NodeId, heading: Dir) -> Range<usize> {
        let (first, end) =
            self.onward[node as usize][heading as usize].unwrap_or_else(|| self.scan_onward(node, heading));
        first as usize..end as usize
    }

    #[inline(never)]
    fn scan_onward(&mut self, node: NodeId, heading: Dir) -> (u32, u32) {
        let (from, first) = (self.place(node), self.jumps.len());
        self.scan_straight(from, from, heading);
        for side in [1, 3].map(|turn| Dir::FOUR[(heading as usize + turn) % 4]) {
            if self.is_floor(from.step(side)) && !self.is_floor(from.step(side).step(heading.opposite())) {
                self.scan_straight(from, from, side);
                self.scan_diagonal(from, heading, side);
            }
        }
        let span = (first as u32, self.jumps.len() as u32);
        self.onward[node as usize][heading as usize] = Some(span);
        span
    }
}
