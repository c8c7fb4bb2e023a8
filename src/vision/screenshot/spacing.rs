//! Finds how far apart a screenshot's tiles stand, and where they begin.

use crate::grid::Grid;
use crate::vision::planes::best_by;

/// The least that a tile may measure, in pixels.
const SMALLEST: f32 = 11.0;

/// Even cuts along one axis of a whole picture.
#[derive(Clone, Copy, Debug)]
pub(super) struct Spacing {
    pub(super) first: f32,
    pub(super) pitch: f32,
    pub(super) count: usize,
    /// How well the picture repeats at this pitch, with 1 for the best.
    pub(super) strength: f32,
}

/// How alike the upright edges are to those at each distance to their right.
fn echoes(shades: &Grid<u8>) -> Vec<f32> {
    const BANDS: usize = 10;
    let width = shades.size().cols();
    let mut echoes = vec![0.0; width];
    for band in shades.cells().chunks(width * shades.size().rows().div_ceil(BANDS)) {
        // Down a band the tiles' sides add up, while faces and scenery cancel out.
        let mut sums = vec![0.0f32; width];
        band.chunks_exact(width)
            .for_each(|row| sums.iter_mut().zip(row).for_each(|(sum, &shade)| *sum += f32::from(shade)));
        let rise = |five: &[f32]| five[4] + 2.0 * five[3] - 2.0 * five[1] - five[0];
        let edges: Vec<f32> = sums.windows(5).map(rise).map(|rise| rise.signum() * rise.abs().powf(0.7)).collect();
        for (distance, echo) in echoes.iter_mut().enumerate().take(edges.len()) {
            *echo += edges.iter().zip(&edges[distance..]).map(|(a, b)| a * b).sum::<f32>();
        }
    }
    echoes
}

/// The sum of the echoes at the first few multiples of a pitch.
fn comb(echoes: &[f32], pitch: f32, teeth: usize) -> f32 {
    let echo = |distance: f32| {
        let [below, at, above] = *echoes.get(distance.round() as usize - 1..)?.first_chunk()?;
        let off = distance - distance.round();
        Some(at + off * (above - below) / 2.0 + off * off * (above + below - 2.0 * at) / 2.0)
    };
    (1..=teeth).filter_map(|tooth| echo(tooth as f32 * pitch)).sum()
}

/// Where the first tile begins. Between two tiles there are hardly any level edges, and within a face there are many.
fn phase(shades: &Grid<u8>, pitch: f32) -> f32 {
    const PARTS: usize = 48;
    let mut busyness = vec![0.0f32; shades.size().cols()];
    for (above, below) in shades.rows().zip(shades.rows().skip(2)) {
        busyness
            .iter_mut()
            .zip(above.iter().zip(below))
            .for_each(|(sum, (&a, &b))| *sum += f32::from(a.abs_diff(b).saturating_sub(6)));
    }
    let tiles = (busyness.len() as f32 / pitch) as usize;
    let folded = |part: usize| {
        (0..tiles).filter_map(|tile| busyness.get(((tile as f32 + part as f32 / PARTS as f32) * pitch) as usize)).sum()
    };
    let folded: Vec<f32> = (0..PARTS).map(folded).collect();
    let nearby = |&part: &usize| -> f32 {
        let reach = PARTS / 5;
        (0..=2 * reach)
            .map(|at| folded[(part + PARTS + at - reach) % PARTS] * (reach + 1 - at.abs_diff(reach)) as f32)
            .sum()
    };
    best_by(0..PARTS, |part| -nearby(part)).unwrap_or(0) as f32 / PARTS as f32 * pitch
}

/// The likeliest spacings from left to right, the best first.
pub(super) fn candidates(shades: &Grid<u8>) -> Vec<Spacing> {
    const MOST: usize = 6;
    let (echoes, width) = (echoes(shades), shades.size().cols() as f32);
    let pitches =
        std::iter::successors(Some(SMALLEST), |pitch| Some(pitch + 0.04)).take_while(|&pitch| pitch < width / 2.0);
    let mut scored: Vec<(f32, f32)> = pitches.map(|pitch| (comb(&echoes, pitch, 5), pitch)).collect();
    scored.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut spacings: Vec<Spacing> = Vec::new();
    for &(score, rough) in scored.iter().take_while(|(score, _)| *score > (0.15 * scored[0].0).max(0.0)) {
        if spacings.len() == MOST || spacings.iter().any(|other| (other.pitch - rough).abs() < 1.0 + 0.03 * rough) {
            continue;
        }
        let finer = (-30..=30).map(|step| rough + step as f32 * 0.005);
        let pitch = best_by(finer, |&pitch| comb(&echoes, pitch, 24)).unwrap_or(rough);
        // A tile may be cut a little by the picture's edge.
        let first = (phase(shades, pitch) + 0.2 * pitch) % pitch - 0.2 * pitch;
        let count = ((width - first) / pitch + 0.2) as usize;
        spacings.push(Spacing { first, pitch, count, strength: score / scored[0].0 });
    }
    spacings
}
