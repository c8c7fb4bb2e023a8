//! What one cell of a screenshot shows, at a fixed size, and how two of them differ.

use std::ops::Range;

use super::spacing::Spacing;
use crate::grid::{Grid, Pos, Size};
use crate::photo::Rgb;
use crate::vision::planes::transposed;

/// Samples across a cell, and those that a patch takes from each neighbour.
const CELL: usize = 28;
const RIM: usize = 2;
pub(super) const SIDE: usize = CELL + 2 * RIM;
/// The samples that are the cell's own for sure, and those that are clear of any frame.
pub(super) const FACE: Range<usize> = 4..SIDE - 4;
pub(super) const MIDDLE: Range<usize> = 7..SIDE - 7;

/// Brightness, and the two differences of colour, which count for less since JPEG smears them.
pub(super) type Sample = [f32; 3];

fn sample([red, green, blue]: Rgb) -> Sample {
    let [red, green, blue] = [red, green, blue].map(f32::from);
    let brightness = 0.3 * red + 0.59 * green + 0.11 * blue;
    [brightness, 0.5 * (red - brightness), 0.4 * (blue - brightness)]
}

pub(super) fn difference(a: Sample, b: Sample) -> f32 {
    (0..3).map(|channel| (a[channel] - b[channel]).powi(2)).sum::<f32>().sqrt()
}

/// The index of each sample in a square part of a patch.
pub(super) fn indexes(part: Range<usize>) -> impl Iterator<Item = usize> + Clone {
    part.clone().flat_map(move |row| part.clone().map(move |col| row * SIDE + col))
}

/// The rows of a picture at `CELL` to a tile. The blur lets a shift by part of a pixel be undone later.
fn resampled_rows(pixels: &Grid<Rgb>, spacing: Spacing) -> Grid<Rgb> {
    let step = spacing.pitch / CELL as f32;
    let (reach, size) = ((1.3 * step).max(1.6), Size::known(spacing.count * CELL + 2 * RIM, pixels.size().cols()));
    let (mut samples, mut sums) = (Vec::with_capacity(3 * size.area()), vec![0.0f32; 3 * size.cols()]);
    for row in 0..size.rows() {
        let middle = spacing.first + (row as f32 + 0.5 - RIM as f32) * step - 0.5;
        let mut total = 0.0;
        sums.fill(0.0);
        for source in (middle - reach).ceil() as i32..=(middle + reach).floor() as i32 {
            let (weight, line) = (
                reach - (source as f32 - middle).abs(),
                pixels.row(source.clamp(0, pixels.size().last().row) as usize),
            );
            sums.iter_mut().zip(line.as_flattened()).for_each(|(sum, &value)| *sum += weight * f32::from(value));
            total += weight;
        }
        samples.extend(sums.iter().map(|sum| (sum / total + 0.5) as u8));
    }
    Grid::from_cells(size, samples.as_chunks().0.to_vec())
}

/// A whole screenshot at `CELL` samples to a tile.
pub(super) struct Mosaic(Grid<Rgb>);

impl Mosaic {
    pub(super) fn new(pixels: &Grid<Rgb>, down: Spacing, across: Spacing) -> Self {
        Self(transposed(&resampled_rows(&transposed(&resampled_rows(pixels, down)), across)))
    }

    pub(super) fn patch(&self, cell: Pos) -> Patch {
        let (top, left) = (cell.row as usize * CELL, cell.col as usize * CELL);
        let rows = (top..top + SIDE).flat_map(|row| &self.0.row(row)[left..left + SIDE]);
        let samples: Vec<Sample> = rows.copied().map(sample).collect();
        let block = |index: usize| {
            let corner = (FACE.start + 1 + 3 * (index / SKETCH)) * SIDE + FACE.start + 1 + 3 * (index % SKETCH);
            [0, 1, 2].map(|channel| indexes(0..4).map(|at| samples[corner + at][channel]).sum::<f32>() / 16.0)
        };
        Patch { cell, sketch: std::array::from_fn(block), samples }
    }
}

/// Blocks across a sketch.
const SKETCH: usize = 7;

pub(super) struct Patch {
    pub(super) cell: Pos,
    pub(super) samples: Vec<Sample>,
    /// The face in a few blocks, for telling quickly that two are unlike.
    sketch: [Sample; SKETCH * SKETCH],
}

impl Patch {
    /// How fast the brightness rises at a sample, to the right and downward.
    pub(super) fn slope(&self, index: usize) -> [f32; 2] {
        [1, SIDE].map(|step| (self.samples[index + step][0] - self.samples[index - step][0]) / 2.0)
    }

    /// How much the middle of the face changes to the right, and downward.
    pub(super) fn detail(&self) -> [f32; 2] {
        let inner = 1..SKETCH - 1;
        [(SKETCH, 1), (1, SKETCH)].map(|(aside, ahead)| {
            let starts = inner.clone().flat_map(|line| (1..SKETCH - 2).map(move |at| line * aside + at * ahead));
            starts.map(|at| difference(self.sketch[at], self.sketch[at + ahead])).sum::<f32>() / 20.0
        })
    }

    /// The mean difference between two sketches.
    pub(super) fn rough_distance(&self, other: &Self) -> f32 {
        let values = self.sketch.as_flattened().iter().zip(other.sketch.as_flattened());
        values.map(|(a, b)| (a - b).abs()).sum::<f32>() / self.sketch.len() as f32
    }

    /// The small shift that best lays one face on the other, by least squares.
    fn shift_to(&self, other: &Self) -> [f32; 2] {
        let (mut xx, mut xy, mut yy, mut xd, mut yd) = (50.0, 0.0, 50.0, 0.0, 0.0);
        for index in indexes(FACE) {
            let (own, others) = (self.slope(index), other.slope(index));
            let (x, y) = (own[0].midpoint(others[0]), own[1].midpoint(others[1]));
            let change = self.samples[index][0] - other.samples[index][0];
            (xx, xy, yy, xd, yd) = (xx + x * x, xy + x * y, yy + y * y, xd + x * change, yd + y * change);
        }
        let determinant = xx * yy - xy * xy;
        [yy * xd - xy * yd, xx * yd - xy * xd].map(|part| (part / determinant).clamp(-1.8, 1.8))
    }

    /// The face, moved by less than a sample.
    fn shifted_face(&self, [x, y]: [f32; 2]) -> Vec<Sample> {
        // A parabola through three samples blurs less than a line through two.
        let weights = |off: f32| [off * (off - 1.0) / 2.0, 1.0 - off * off, off * (off + 1.0) / 2.0];
        let (across, down) = (weights(x), weights(y));
        let blend = |weights: [f32; 3], [a, b, c]: [Sample; 3]| {
            [0, 1, 2].map(|i| weights[0] * a[i] + weights[1] * b[i] + weights[2] * c[i])
        };
        let in_row = |at: usize| blend(across, [self.samples[at - 1], self.samples[at], self.samples[at + 1]]);
        indexes(FACE).map(|at| blend(down, [in_row(at - SIDE), in_row(at), in_row(at + SIDE)])).collect()
    }

    /// The greatest difference at any small spot, so that one stroke tells 大 from 太.
    pub(super) fn distance(&self, other: &Self) -> f32 {
        let shift = self.shift_to(other);
        let (own, others) =
            (self.shifted_face(shift.map(|part| -part / 2.0)), other.shifted_face(shift.map(|part| part / 2.0)));
        let side = FACE.len();
        let spot = |corner: usize| {
            let mean = |face: &[Sample]| {
                [0, 1, 2].map(|channel| {
                    [0, 1, side, side + 1].iter().map(|at| face[corner + at][channel]).sum::<f32>() / 4.0
                })
            };
            difference(mean(&own), mean(&others))
        };
        (1..side - 2).flat_map(|row| (1..side - 2).map(move |col| row * side + col)).map(spot).fold(0.0, f32::max)
    }

    /// From 1 for faces whose middles differ only by a tint, down to 0 and less for unrelated ones.
    pub(super) fn likeness(&self, other: &Self) -> f32 {
        let changes = |patch: &Self| -> Vec<f32> {
            let change = |at: usize, step: usize| {
                [0, 1, 2].map(|channel| patch.samples[at + step][channel] - patch.samples[at - step][channel])
            };
            indexes(MIDDLE).flat_map(|at| [change(at, 1), change(at, SIDE)]).flatten().collect()
        };
        let (own, others) = (changes(self), changes(other));
        let product = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
        product(&own, &others) / (product(&own, &own) * product(&others, &others)).sqrt().max(1.0)
    }

    /// The mean difference around the middles, where a game shows that a tile is selected.
    pub(super) fn rim_distance(&self, other: &Self) -> f32 {
        let is_in_rim = |at: &usize| !MIDDLE.contains(&(at / SIDE)) || !MIDDLE.contains(&(at % SIDE));
        let rim = indexes(RIM + 1..SIDE - RIM - 1).filter(is_in_rim);
        rim.clone().map(|at| difference(self.samples[at], other.samples[at])).sum::<f32>() / rim.count() as f32
    }
}
