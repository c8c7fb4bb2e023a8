//! Finds how far apart a screenshot's tiles stand, and where they begin.

use crate::grid::Grid;
use crate::photo::{Rgb, brightness};
use crate::sorting::Arrange;
use crate::vision::planes::{best_by, transposed};

/// The least that a tile may measure, in pixels.
const SMALLEST: f32 = 11.0;

/// Even cuts along one axis of a whole picture.
#[derive(Clone, Copy, Debug)]
pub(super) struct Spacing {
    pub(super) first: f32,
    pub(super) pitch: f32,
    pub(super) count: usize,
}

impl Spacing {
    /// The cuts that fit a picture of this length, one of which is at `cut`. A tile may be clipped a little by its edge.
    fn through(cut: f32, pitch: f32, length: f32) -> Self {
        let first = (cut + 0.2 * pitch).rem_euclid(pitch) - 0.2 * pitch;
        Self { first, pitch, count: ((length - first) / pitch + 0.2) as usize }
    }

    /// Moved on by a share of its pitch.
    pub(super) fn shifted(self, share: f32, length: usize) -> Self {
        Self::through(self.first + share * self.pitch, self.pitch, length as f32)
    }

    /// Wider by a share, with the cell at `fixed` staying where it is.
    pub(super) fn stretched(self, share: f32, fixed: f32) -> Self {
        Self { first: self.first - share * fixed * self.pitch, pitch: self.pitch * (1.0 + share), ..self }
    }
}

/// The upright edges in each band of rows. Down a band the tiles' sides add up, while scenery cancels out.
fn edges(shades: &Grid<u8>) -> Vec<Vec<f32>> {
    const BANDS: usize = 12;
    let width = shades.size().cols();
    let of_band = |band: &[u8]| {
        let mut sums = vec![0.0f32; width];
        band.chunks_exact(width)
            .for_each(|row| sums.iter_mut().zip(row).for_each(|(sum, &shade)| *sum += f32::from(shade)));
        let rise = |five: &[f32]| five[4] + 2.0 * five[3] - 2.0 * five[1] - five[0];
        sums.windows(5).map(rise).map(|rise| rise.signum() * rise.abs().powf(0.7)).collect()
    };
    shades.cells().chunks(width * shades.size().rows().div_ceil(BANDS)).map(of_band).collect()
}

/// The edges whichever way they face, since a tile that stands alone has its two sides one pitch apart.
fn unsigned(edges: &[f32]) -> Vec<f32> {
    const REACH: usize = 8;
    let usual = |at: usize| {
        let around = &edges[at.saturating_sub(REACH)..edges.len().min(at + REACH + 1)];
        around.iter().map(|edge| edge.abs()).sum::<f32>() / around.len() as f32
    };
    (0..edges.len()).map(|at| edges[at].abs() - usual(at)).collect()
}

/// How alike the edges are to those at each distance to their right.
fn echoes(bands: &[Vec<f32>]) -> Vec<f32> {
    let echo =
        |edges: &Vec<f32>, distance: usize| edges.iter().zip(&edges[distance..]).map(|(a, b)| a * b).sum::<f32>();
    (0..bands[0].len()).map(|distance| bands.iter().map(|edges| echo(edges, distance)).sum()).collect()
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

/// How many level edges each column has, in any colour.
fn busyness(pixels: &Grid<Rgb>) -> Vec<f32> {
    let mut busyness = vec![0.0f32; pixels.size().cols()];
    let edge = |a: &Rgb, b: &Rgb| (0..3).map(|channel| a[channel].abs_diff(b[channel])).fold(0, u8::max);
    for (above, below) in pixels.rows().zip(pixels.rows().skip(2)) {
        busyness
            .iter_mut()
            .zip(above.iter().zip(below))
            .for_each(|(sum, (a, b))| *sum += f32::from(edge(a, b).saturating_sub(8)));
    }
    busyness
}

/// Where the first tile begins. Between two tiles there are hardly any level edges, and within a face there are many.
fn phase(busyness: &[f32], pitch: f32) -> f32 {
    const PARTS: usize = 48;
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

/// The pitches at which the echoes are strongest, the best first.
fn pitches(echoes: &[f32]) -> Vec<f32> {
    const MOST: usize = 6;
    let all = std::iter::successors(Some(SMALLEST), |pitch| Some(pitch + 0.04));
    let mut scored: Vec<(f32, f32)> = all
        .take_while(|&pitch| pitch < echoes.len() as f32 / 2.0)
        .map(|pitch| (comb(echoes, pitch, 5), pitch))
        .collect();
    scored.arrange_by(|a, b| b.0.total_cmp(&a.0));
    let mut pitches: Vec<f32> = Vec::new();
    for &(_, rough) in scored.iter().take_while(|(score, _)| *score > (0.15 * scored[0].0).max(0.0)) {
        if pitches.len() < MOST && pitches.iter().all(|other| (other - rough).abs() >= 1.0 + 0.03 * rough) {
            pitches
                .extend(best_by((-30..=30).map(|step| rough + step as f32 * 0.005), |&pitch| comb(echoes, pitch, 24)));
        }
    }
    pitches
}

/// The likely pitches from left to right.
fn likely_pitches(pixels: &Grid<Rgb>) -> [Vec<f32>; 2] {
    let signed = edges(&pixels.map(brightness));
    let unsigned: Vec<Vec<f32>> = signed.iter().map(|edges| unsigned(edges)).collect();
    [signed, unsigned].map(|bands| pitches(&echoes(&bands)))
}

fn spacings(pixels: &Grid<Rgb>, own: &[Vec<f32>; 2], crosswise: &[Vec<f32>; 2]) -> Vec<Spacing> {
    let (busyness, width) = (busyness(pixels), pixels.size().cols() as f32);
    // Pips and strokes repeat within a tile, so the tile may be a multiple of what repeats best.
    let multiples =
        own.iter().flat_map(|pitches| pitches.first()).flat_map(|pitch| [2.0, 3.0, 4.0].map(|times| times * pitch));
    // A few rows hardly repeat, but their tiles may be square.
    let square = crosswise.iter().flat_map(|pitches| pitches.first().copied());
    let mut spacings: Vec<Spacing> = Vec::new();
    for pitch in own.concat().into_iter().chain(multiples).chain(square).filter(|&pitch| pitch < width / 2.0) {
        if spacings.iter().all(|other| (other.pitch - pitch).abs() > 0.005 * pitch) {
            let cut = phase(&busyness, pitch);
            // The rounded corners of tiles can be busier than their faces.
            spacings.extend([cut, cut + pitch / 2.0].map(|cut| Spacing::through(cut, pitch, width)));
        }
    }
    spacings
}

/// The likely spacings down and across.
pub(super) fn candidates(pixels: &Grid<Rgb>) -> [Vec<Spacing>; 2] {
    let turned = transposed(pixels);
    let (down, across) = (likely_pitches(&turned), likely_pitches(pixels));
    [spacings(&turned, &down, &across), spacings(pixels, &across, &down)]
}
