//! A quick test of a grid: how much of the picture lies in cells that another cell repeats.

use super::spacing::Spacing;
use crate::grid::{Grid, Pos, Size};
use crate::vision::planes::quantile;

/// Blocks across the middle of a cell.
const BLOCKS: usize = 7;

type Thumbnail = [f32; BLOCKS * BLOCKS];

/// For each pixel's corner, the sum of some value above it and to its left.
struct Sums(Grid<u32>);

impl Sums {
    fn new(values: &Grid<u8>) -> Self {
        let size = Size::known(values.size().rows() + 1, values.size().cols() + 1);
        let mut sums = Grid::filled(size, 0);
        for (pos, value) in values.iter() {
            sums[pos.offset(1, 1)] = sums[pos.offset(1, 0)] + sums[pos.offset(0, 1)] - sums[pos] + u32::from(value);
        }
        Self(sums)
    }

    /// The sum up to any place, between pixels too.
    fn up_to(&self, x: f32, y: f32) -> f64 {
        let at = |row: f32, col: f32| f64::from(self.0[self.0.size().clamp(Pos::new(row as i32, col as i32))]);
        let mix = |a: f64, b: f64, share: f32| a + (b - a) * f64::from(share);
        let in_row = |row: f32| mix(at(row, x), at(row, x + 1.0), x.fract());
        mix(in_row(y), in_row(y + 1.0), y.fract())
    }

    fn thumbnail(&self, cell: Pos, down: Spacing, across: Spacing) -> Thumbnail {
        const MARGIN: f32 = 0.16;
        const BLOCK: f32 = (1.0 - 2.0 * MARGIN) / BLOCKS as f32;
        let cut = |spacing: Spacing, cell: i32, block: usize| {
            (spacing.first + (cell as f32 + MARGIN + block as f32 * BLOCK) * spacing.pitch).max(0.0)
        };
        let corners: [[f64; BLOCKS + 1]; BLOCKS + 1] = std::array::from_fn(|row| {
            std::array::from_fn(|col| self.up_to(cut(across, cell.col, col), cut(down, cell.row, row)))
        });
        std::array::from_fn(|index| {
            let (row, col) = (index / BLOCKS, index % BLOCKS);
            let sum = corners[row + 1][col + 1] - corners[row + 1][col] - corners[row][col + 1] + corners[row][col];
            sum as f32 / (BLOCK * BLOCK * down.pitch * across.pitch)
        })
    }
}

pub(super) struct Repeats {
    shades: Sums,
    /// Edges that run aslant or end, as those of faces do and those of frames and bars do not.
    strokes: Sums,
}

impl Repeats {
    pub(super) fn new(shades: &Grid<u8>) -> Self {
        let stroke = |pos: Pos| {
            let at = |rows: i32, cols: i32| i32::from(shades[shades.size().clamp(pos.offset(rows, cols))]);
            ((at(-1, -1) + at(1, 1) - at(-1, 1) - at(1, -1)).abs() - 8).clamp(0, 60) as u8
        };
        Self { shades: Sums::new(shades), strokes: Sums::new(&Grid::from_fn(shades.size(), stroke)) }
    }

    /// How much is drawn in the cells that have a twin.
    pub(super) fn amount(&self, down: Spacing, across: Spacing) -> f32 {
        const MOST_TRIED: usize = 80;
        let Ok(size) = Size::new(down.count, across.count) else { return 0.0 };
        let thumbnails = size.positions().map(|cell| (self.shades.thumbnail(cell, down, across), cell));
        let busy: Vec<(Thumbnail, Pos)> = thumbnails.filter(|(own, _)| detail(own) > 2.0).collect();
        let has_twin = |&index: &usize| {
            let (own, _) = &busy[index];
            let distance =
                |other: &Thumbnail| own.iter().zip(other).map(|(a, b)| (a - b).abs()).sum::<f32>() / own.len() as f32;
            let others = busy.iter().enumerate().filter(|&(place, _)| place != index);
            let distances: Vec<f32> = others.map(|(_, (other, _))| distance(other)).collect();
            // Cells that hold several tiles are all somewhat alike, but none stands out as a twin.
            let nearest = distances.iter().copied().fold(f32::MAX, f32::min);
            nearest < 0.5 * detail(own) && quantile(distances, 0.4).is_some_and(|usual| nearest < 0.3 * usual)
        };
        let stride = busy.len().div_ceil(MOST_TRIED).max(1);
        let drawn = |index: usize| self.strokes.thumbnail(busy[index].1, down, across).iter().sum::<f32>();
        let sampled: Vec<f32> = (0..busy.len()).step_by(stride).filter(has_twin).map(drawn).collect();
        // A few cells can be alike by chance.
        let twins = (sampled.len() * stride) as f32;
        sampled.iter().sum::<f32>() * stride as f32 * down.pitch * across.pitch * twins / (twins + 10.0)
    }
}

/// The mean change from block to block, in the direction that has less of it.
fn detail(thumbnail: &Thumbnail) -> f32 {
    let change = |aside: usize, ahead: usize| {
        let starts = (0..BLOCKS).flat_map(|line| (0..BLOCKS - 1).map(move |at| line * aside + at * ahead));
        starts.map(|at| (thumbnail[at] - thumbnail[at + ahead]).abs()).sum::<f32>() / (BLOCKS * (BLOCKS - 1)) as f32
    };
    change(BLOCKS, 1).min(change(1, BLOCKS))
}
