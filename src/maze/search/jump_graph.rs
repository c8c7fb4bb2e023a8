//! The jump points of a maze and the jumps between them.
//!
//! Jumps depend on the walls alone, not on the start or goal. Each is scanned when a search first needs it.

use std::ops::Range;

use super::sightlines::{Openings, Sightlines};
use crate::grid::{Dir, Pos};
use crate::maze::{Length, Maze, Moves};

/// The diagonal steps that a search may scan, beyond one for each cell.
const SPARE_SCANS: usize = 100_000;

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
    sight: Sightlines,
    openings: Openings,
    /// The diagonal steps scanned so far.
    scanned: usize,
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
        let node_at = vec![0; size.area()];
        let sight = Sightlines::new(&maze.grid);
        Self {
            openings: Openings::new(&sight),
            sight,
            scanned: 0,
            width: size.cols(),
            node_at,
            places: Vec::new(),
            onward: Vec::new(),
            jumps: Vec::new(),
        }
    }

    /// For a search that begins now.
    pub(super) fn scan_limit(&self) -> usize {
        self.scanned + self.node_at.len() + SPARE_SCANS
    }

    /// Whether it has passed that limit, or a few hundred megabytes.
    #[inline]
    pub(super) fn has_outgrown(&self, scan_limit: usize) -> bool {
        self.scanned > scan_limit || self.jumps.len() > 1 << 23 || self.places.len() > 1 << 22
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

    #[inline(always)]
    fn scan_straight(&mut self, origin: Pos, from: Pos, heading: Dir) {
        let (steps, (rows, cols)) = (self.openings.run(from, heading), heading.delta());
        let stop = from.offset(rows * steps, cols * steps);
        if self.sight.is_floor(stop) {
            let to = self.node(stop);
            self.jumps.push(Jump { length: Length::between(origin, stop, Moves::Eight), to, heading });
        }
    }

    /// Cells along a diagonal get no node of their own: what is seen from them is joined to `origin`.
    fn scan_diagonal(&mut self, origin: Pos, one: Dir, other: Dir) {
        let Pos { row: rows, col: cols } = Pos::default().step(one).step(other);
        let mut at = origin;
        while self.sight.allows_diagonal(at, rows, cols) {
            at = at.offset(rows, cols);
            self.scanned += 1;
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
            if self.sight.is_floor(from.step(side)) && !self.sight.is_floor(from.step(side).step(heading.opposite())) {
                self.scan_straight(from, from, side);
                self.scan_diagonal(from, heading, side);
            }
        }
        let span = (first as u32, self.jumps.len() as u32);
        self.onward[node as usize][heading as usize] = Some(span);
        span
    }
}

/// A goal, with how far it can be seen in each of the four directions.
pub(super) struct Target {
    pub(super) pos: Pos,
    pub(super) node: NodeId,
    clearance: [i32; 4],
}

impl Target {
    pub(super) fn new(graph: &mut JumpGraph, pos: Pos) -> Self {
        Self { pos, node: graph.node(pos), clearance: Dir::FOUR.map(|dir| graph.sight.clearance(pos, dir)) }
    }

    /// Whether diagonal steps and then straight ones lead here from `from`.
    #[inline]
    pub(super) fn is_in_sight(&self, graph: &JumpGraph, from: Pos) -> bool {
        let (rows, cols) = (from.row - self.pos.row, from.col - self.pos.col);
        let straight = cols.abs() - rows.abs();
        let side = if straight > 0 { 2 * usize::from(cols < 0) } else { 1 + 2 * usize::from(rows < 0) };
        straight.abs() <= self.clearance[side] && {
            let (down, right) = (-rows.signum(), -cols.signum());
            (0..rows.abs().min(cols.abs()))
                .all(|i| graph.sight.allows_diagonal(from.offset(down * i, right * i), down, right))
        }
    }
}
