//! Measures of grids of pixels.

use crate::grid::{Grid, Pos, Size};

pub(super) type BitPlane = Grid<bool>;

/// How far each pixel is from the nearest in its column that is set, up to `most`.
fn upright_distances(mask: &BitPlane, most: u8) -> Grid<u8> {
    let (mut far, rows) = (mask.map(|is_set| if is_set { 0 } else { most }), mask.size().rows());
    let mut passed = vec![most; mask.size().cols()];
    for row in (0..rows).chain((0..rows).rev()) {
        for (own, passed) in far.row_mut(row).iter_mut().zip(&mut passed) {
            *own = (*passed + 1).min(*own);
            *passed = *own;
        }
    }
    far
}

/// How far each pixel is from the nearest that is set. Farther than `reach` counts as that, rounded up, and the time
/// grows with it.
pub(super) fn distances(mask: &BitPlane, reach: f32) -> Grid<f32> {
    /// Twice its square fits the 16 bits of which a processor compares many at once.
    const MOST_REACH: u8 = 127;
    let (most, cols) = ((reach.ceil() as u8).min(MOST_REACH), mask.size().cols());
    let (margin, square) = (usize::from(most), |far: u8| i16::from(far).pow(2));
    let (mut upright, mut least) = (vec![square(most); cols + 2 * margin], vec![0; cols]);
    let mut cells = Vec::with_capacity(mask.size().area());
    for row in upright_distances(mask, most).rows() {
        least.iter_mut().zip(row).for_each(|(least, &far)| *least = square(far));
        upright[margin..][..cols].copy_from_slice(&least);
        for aside in 1..most {
            let (left, right) = (&upright[margin - usize::from(aside)..], &upright[margin + usize::from(aside)..]);
            for ((least, &left), &right) in least.iter_mut().zip(left).zip(right) {
                *least = (left.min(right) + square(aside)).min(*least);
            }
        }
        cells.extend(least.iter().map(|&least| f32::from(least).sqrt()));
    }
    Grid::from_cells(mask.size(), cells)
}

/// Replaces each pixel by the one that `pick` prefers within `reach` of it, across and down.
pub(super) fn spread<T: Copy>(shades: &mut Grid<T>, reach: usize, pick: impl Fn(T, T) -> T + Copy) {
    spread_along(shades, Axis::Across, reach, pick);
    spread_along(shades, Axis::Down, reach, pick);
}

#[derive(Clone, Copy)]
pub(super) enum Axis {
    Across,
    Down,
}

/// The steps of the passes that spread a pixel over `reach` others. What is covered doubles with each.
fn doubling_steps(reach: usize) -> impl Iterator<Item = usize> {
    let mut covered = 0;
    std::iter::from_fn(move || {
        let step = (covered + 1).min(reach - covered);
        covered += step;
        (step > 0).then_some(step)
    })
}

/// As a function of its own it knows that the lines do not overlap, and takes many pixels at once.
#[inline(never)]
fn merge<T: Copy>(line: &mut [T], other: &[T], pick: impl Fn(T, T) -> T) {
    line.iter_mut().zip(other).for_each(|(own, &other)| *own = pick(*own, other));
}

pub(super) fn spread_along<T: Copy>(shades: &mut Grid<T>, axis: Axis, reach: usize, pick: impl Fn(T, T) -> T + Copy) {
    let (rows, cols) = (shades.size().rows(), shades.size().cols());

    match axis {
        Axis::Across => {
            let mut before = shades.row(0).to_vec();
            for line in shades.cells_mut().chunks_exact_mut(cols) {
                for step in doubling_steps(reach.min(cols)) {
                    before.copy_from_slice(line);
                    merge(line, &before[step..], pick);
                    merge(&mut line[step..], &before, pick);
                }
            }
        }
        // In these orders each row is read before it is changed, so no copy is needed.
        Axis::Down => {
            for step in doubling_steps(reach.min(rows)) {
                for row in step..rows {
                    let (above, from_row) = shades.cells_mut().split_at_mut(row * cols);
                    merge(&mut above[(row - step) * cols..][..cols], from_row, pick);
                }
                for row in (step..rows).rev() {
                    let (above, from_row) = shades.cells_mut().split_at_mut(row * cols);
                    merge(&mut from_row[..cols], &above[(row - step) * cols..], pick);
                }
            }
        }
    }
}

/// Fills what is narrower than twice `joining`, and then drops what is narrower than twice `parting`.
pub(super) fn solid_parts(mut mask: BitPlane, joining: usize, parting: usize) -> BitPlane {
    spread(&mut mask, joining, |a, b| a | b);
    spread(&mut mask, joining + parting, |a, b| a & b);
    spread(&mut mask, parting, |a, b| a | b);
    mask
}

/// The mean of each pixel and the eight round it. The edge goes on as it ends.
pub(super) fn blurred(shades: &Grid<u8>) -> Grid<u8> {
    let mean = |a: u8, b: u8, c: u8| ((u16::from(a) + u16::from(b) + u16::from(c)) / 3) as u8;
    let (size, mut across, mut both) = (shades.size(), Vec::new(), Vec::new());
    for row in shades.rows() {
        let padded = [&row[..1], row, &row[row.len() - 1..]].concat();
        across.extend(padded.windows(3).map(|three| mean(three[0], three[1], three[2])));
    }
    let across = Grid::from_cells(size, across);
    for row in 0..size.rows() {
        let [above, own, below] = [row.max(1) - 1, row, (row + 1).min(size.rows() - 1)].map(|row| across.row(row));
        both.extend(above.iter().zip(own).zip(below).map(|((&above, &own), &below)| mean(above, own, below)));
    }
    Grid::from_cells(size, both)
}

/// The highest shade of the darker of the two classes that differ most.
pub(super) fn otsu_level(shades: &Grid<u8>) -> u8 {
    let mut counts = [0u32; 256];
    shades.cells().iter().for_each(|&shade| counts[usize::from(shade)] += 1);
    let weighed = |shade: u8| f64::from(shade) * f64::from(counts[usize::from(shade)]);
    let (count, sum) = (shades.size().area() as f64, (0..=u8::MAX).map(weighed).sum::<f64>());
    let (mut dark_count, mut dark_sum, mut best) = (0.0, 0.0, (0.0, 0));
    for shade in 0..=u8::MAX {
        dark_count += f64::from(counts[usize::from(shade)]);
        dark_sum += weighed(shade);
        let light_count = count - dark_count;
        if dark_count > 0.0 && light_count > 0.0 {
            let gap = (sum - dark_sum) / light_count - dark_sum / dark_count;
            let variance = dark_count * light_count * gap * gap;
            if variance > best.0 {
                best = (variance, shade);
            }
        }
    }
    best.1
}

/// The value that this share of the values lie below.
pub(super) fn quantile<T: Copy + PartialOrd>(values: impl IntoIterator<Item = T>, share: f32) -> Option<T> {
    quantile_of_list(values.into_iter().collect(), share)
}

/// Apart from its caller, so that it is compiled once for each type of value and not for each iterator.
fn quantile_of_list<T: Copy + PartialOrd>(mut values: Vec<T>, share: f32) -> Option<T> {
    let rank = ((values.len() as f32 * share) as usize).min(values.len().checked_sub(1)?);
    Some(*values.select_nth_unstable_by(rank, |a, b| a.partial_cmp(b).unwrap_or(std::cmp::Ordering::Equal)).1)
}

pub(super) fn median<T: Copy + PartialOrd>(values: impl IntoIterator<Item = T>) -> Option<T> {
    quantile(values, 0.5)
}

/// The item with the highest score.
pub(super) fn best_by<T>(items: impl IntoIterator<Item = T>, score: impl Fn(&T) -> f32) -> Option<T> {
    items.into_iter().map(|item| (score(&item), item)).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, item)| item)
}

pub(super) fn transposed<T: Copy>(grid: &Grid<T>) -> Grid<T> {
    Grid::from_fn(Size::known(grid.size().cols(), grid.size().rows()), |pos| grid[Pos::new(pos.col, pos.row)])
}

pub(super) fn distance(a: Pos, b: Pos) -> f32 {
    (((a.row - b.row) as f32).powi(2) + ((a.col - b.col) as f32).powi(2)).sqrt()
}

/// How many pixels at the start of a line have this value.
fn leading(line: &[bool], value: bool) -> usize {
    let as_word = |pixels: &[bool; 8]| (0..8).fold(0, |word, index| word | u64::from(pixels[index]) << (8 * index));
    let (eights, rest) = line.as_chunks();
    for (index, eight) in eights.iter().enumerate() {
        let differing = as_word(eight) ^ as_word(&[value; 8]);
        if differing != 0 {
            return 8 * index + differing.trailing_zeros() as usize / 8;
        }
    }
    8 * eights.len() + rest.iter().take_while(|&&pixel| pixel == value).count()
}

/// The stretches of a line whose pixels are set.
pub(super) fn runs(line: &[bool]) -> impl Iterator<Item = std::ops::Range<usize>> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = end + leading(&line[end..], false);
        end = start + leading(&line[start..], true);
        (start < end).then_some(start..end)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Area;
    use crate::rng::Rng;

    #[test]
    fn spreading_gives_the_greatest_within_reach_also_past_the_edges() {
        let mut rng = Rng::new(1);
        for _ in 0..200 {
            let (size, reach) = (Size::known(1 + rng.below(20), 1 + rng.below(20)), rng.below(24));
            let shades = Grid::from_fn(size, |_| rng.below(256) as u8);
            let greatest_near =
                |pos| Area::cell(pos).grown(reach as i32).positions().filter_map(|near| shades.get(near)).max();
            let mut spread_out = shades.clone();
            spread(&mut spread_out, reach, u8::max);
            assert_eq!(spread_out, Grid::from_fn(size, |pos| greatest_near(pos).unwrap()), "{size}, {reach}");
        }
    }

    #[test]
    fn runs_are_the_longest_stretches_that_are_set() {
        let mut rng = Rng::new(1);
        for _ in 0..200 {
            let (mut line, mut wanted) = (vec![false; rng.below(20)], Vec::new());
            for _ in 0..rng.below(5) {
                let run = line.len()..line.len() + 1 + rng.below(20);
                line.resize(run.end, true);
                line.resize(run.end + 1 + rng.below(20), false);
                wanted.push(run);
            }
            assert_eq!(runs(&line).collect::<Vec<_>>(), wanted);
            let to_the_last = wanted.last().map_or(0, |run| run.end);
            assert_eq!(runs(&line[..to_the_last]).collect::<Vec<_>>(), wanted);
        }
    }
}
