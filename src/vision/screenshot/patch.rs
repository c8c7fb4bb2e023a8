//! What one cell of a screenshot shows, at a fixed size, and how two of them differ.

use std::ops::Range;

use super::spacing::Spacing;
use crate::grid::{Grid, Pos, Size};
use crate::photo::Rgb;
use crate::vision::planes::{median, transposed};

/// Samples across a cell, and those that a patch takes from each neighbour.
pub(super) const CELL: usize = 28;
pub(super) const RIM: usize = 2;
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

#[inline]
pub(super) fn difference(a: Sample, b: Sample) -> f32 {
    ((a[0] - b[0]).powi(2) + (a[1] - b[1]).powi(2) + (a[2] - b[2]).powi(2)).sqrt()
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
        let (outline, sharpness) = outline(&samples);
        Patch { cell, sketch: std::array::from_fn(block), outline, sharpness, samples }
    }
}

/// Where the edges are in the middle of a face, scaled so that products are correlations, and their mean strength.
fn outline(samples: &[Sample]) -> (Vec<f32>, f32) {
    let edge = |at: usize| {
        difference(samples[at - 1], samples[at + 1]).hypot(difference(samples[at - SIDE], samples[at + SIDE]))
    };
    let edges: Vec<f32> = indexes(MIDDLE).map(edge).collect();
    let mean = edges.iter().sum::<f32>() / edges.len() as f32;
    let spread = edges.iter().map(|edge| (edge - mean).powi(2)).sum::<f32>().sqrt().max(1.0);
    (edges.iter().map(|edge| (edge - mean) / spread).collect(), mean)
}

/// Blocks across a sketch.
const SKETCH: usize = 7;

pub(super) struct Patch {
    pub(super) cell: Pos,
    pub(super) samples: Vec<Sample>,
    /// The face in a few blocks, for telling quickly that two are unlike.
    sketch: [Sample; SKETCH * SKETCH],
    outline: Vec<f32>,
    /// How much edge the middle of the face has.
    pub(super) sharpness: f32,
}

impl Patch {
    /// How fast the brightness rises at a sample, to the right and downward.
    #[inline]
    pub(super) fn slope(&self, index: usize) -> [f32; 2] {
        let rise = |step: usize| (self.samples[index + step][0] - self.samples[index - step][0]) / 2.0;
        [rise(1), rise(SIDE)]
    }

    /// How much the middle of the face changes to the right, and downward.
    pub(super) fn detail(&self) -> [f32; 2] {
        let inner = 1..SKETCH - 1;
        [(SKETCH, 1), (1, SKETCH)].map(|(aside, ahead)| {
            let starts = inner.clone().flat_map(|line| (1..SKETCH - 2).map(move |at| line * aside + at * ahead));
            starts.map(|at| difference(self.sketch[at], self.sketch[at + ahead])).sum::<f32>() / 20.0
        })
    }

    /// The colour that a face is drawn on, from the rim of its sketch.
    pub(super) fn ground(&self) -> Sample {
        let rim = || (0..SKETCH).flat_map(|at| [at, at * SKETCH, at * SKETCH + SKETCH - 1, SKETCH * (SKETCH - 1) + at]);
        [0, 1, 2].map(|channel| median(rim().map(|at| self.sketch[at][channel])).unwrap_or(0.0))
    }

    /// The mean difference between two sketches.
    pub(super) fn rough_distance(&self, other: &Self) -> f32 {
        let values = self.sketch.as_flattened().iter().zip(other.sketch.as_flattened());
        values.map(|(a, b)| (a - b).abs()).sum::<f32>() / self.sketch.len() as f32
    }

    /// The small shift that best lays one face on the other, by least squares.
    pub(super) fn shift_to(&self, other: &Self) -> [f32; 2] {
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

    /// The samples, moved by about a sample or less, each as the mean of it and three beside it, channel after channel.
    fn shifted(&self, [x, y]: [f32; 2]) -> Vec<f32> {
        let filtered = |values: &[f32], off: f32, step: usize| -> Vec<f32> {
            // A parabola through three samples blurs less than a line through two.
            let [before, at, after] = [off * (off - 1.0) / 4.0, (1.0 - off * off) / 2.0, off * (off + 1.0) / 4.0];
            let fours = values.iter().zip(&values[step..]).zip(&values[2 * step..]).zip(&values[3 * step..]);
            fours.map(|(((a, b), c), d)| before * (a + b) + at * (b + c) + after * (c + d)).collect()
        };
        let rows = self.samples[FACE.start * SIDE..FACE.end * SIDE].as_flattened();
        filtered(&filtered(rows, x, 3), y, 3 * SIDE)
    }

    /// The greatest difference at any small spot, so that one stroke tells 大 from 太.
    pub(super) fn distance(&self, other: &Self) -> f32 {
        let [x, y] = self.shift_to(other);
        let (own, others) = (self.shifted([-x / 2.0, -y / 2.0]), other.shifted([x / 2.0, y / 2.0]));
        let (own, others): (&[Sample], &[Sample]) = (own.as_chunks().0, others.as_chunks().0);
        let spots = (0..FACE.len() - 3).flat_map(|row| (FACE.start..FACE.end - 3).map(move |col| row * SIDE + col));
        spots.map(|at| difference(own[at], others[at])).fold(0.0, f32::max)
    }

    /// From 1 for faces with the same outline in any colours, down to 0 and less for unrelated ones.
    pub(super) fn likeness(&self, other: &Self) -> f32 {
        self.outline.iter().zip(&other.outline).map(|(a, b)| a * b).sum()
    }

    /// The mean difference around the middles, where a game shows that a tile is selected.
    pub(super) fn rim_distance(&self, other: &Self) -> f32 {
        let is_in_rim = |at: &usize| !MIDDLE.contains(&(at / SIDE)) || !MIDDLE.contains(&(at % SIDE));
        let rim = indexes(RIM + 1..SIDE - RIM - 1).filter(is_in_rim);
        rim.clone().map(|at| difference(self.samples[at], other.samples[at])).sum::<f32>() / rim.count() as f32
    }
}
