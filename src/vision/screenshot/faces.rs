//! Where in their cells the faces lie: where tiles differ from one another, but not from their twins.

use std::f32::consts::TAU;

use super::patch::{CELL, MIDDLE, Patch, RIM, SIDE, difference, indexes};

/// For each sample of a patch, how much of a face it usually shows.
pub(super) struct FaceMap(Vec<f32>);

impl FaceMap {
    pub(super) fn new(twins: &[[&Patch; 2]]) -> Self {
        let at_sample = |at: usize| {
            let change = |a: &Patch, b: &Patch| difference(a.samples[at], b.samples[at]);
            let beyond_twin =
                |pair: &[[&Patch; 2]]| change(pair[0][0], pair[1][0]) - 1.5 * change(pair[0][0], pair[0][1]);
            twins.windows(2).take(100).map(beyond_twin).sum::<f32>().max(0.0)
        };
        Self((0..SIDE * SIDE).map(at_sample).collect())
    }

    /// How far down and across the faces lie from the middle, in cells.
    pub(super) fn off_centre(&self) -> [f32; 2] {
        let along = |place: fn(usize) -> usize| {
            let angle = |at: usize| TAU * (place(at) as f32 + 0.5 - SIDE as f32 / 2.0) / CELL as f32;
            let sum =
                |part: fn(f32) -> f32| indexes(RIM..SIDE - RIM).map(|at| self.0[at] * part(angle(at))).sum::<f32>();
            sum(f32::sin).atan2(sum(f32::cos)) / TAU
        };
        [along(|at| at / SIDE), along(|at| at % SIDE)]
    }

    /// Whether the faces run on over the cuts, as the lines of a maze or the parts of a tile do.
    pub(super) fn spills_over(&self) -> bool {
        let mean_in_line = |index: &dyn Fn(usize) -> usize| {
            MIDDLE.map(|along| self.0[index(along)]).sum::<f32>() / MIDDLE.len() as f32
        };
        let middle = indexes(MIDDLE).map(|at| self.0[at]).sum::<f32>() / MIDDLE.len().pow(2) as f32;
        let is_clear = |line: &dyn Fn(usize, usize) -> usize| {
            (0..2 * RIM + 2)
                .chain(SIDE - 2 * RIM - 2..SIDE)
                .any(|at| mean_in_line(&|along| line(at, along)) < 0.3 * middle)
        };
        !is_clear(&|row, col| row * SIDE + col) || !is_clear(&|col, row| row * SIDE + col)
    }
}
