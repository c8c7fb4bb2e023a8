//! Finds the blocks of a picture that is made of plain squares, with or without lines between them.

use crate::grid::{Area, Grid, Point, Pos, Size};
use crate::photo::{PicturePoint, Placement, Rgb, brightness};
use crate::sorting::Arrange;
use crate::vision::planes::{median, transposed};

/// A smaller block, in pixels, has no plain middle once the picture is blurred.
const SMALLEST: f32 = 5.0;
/// The least difference in brightness that is an edge, and not noise.
const EDGE: u8 = 20;
/// The share of the edges that must lie on cuts.
const EXPLAINED: f32 = 0.88;

/// Even cuts along one axis.
#[derive(Clone, Copy)]
struct EvenCuts {
    first: f32,
    pitch: f32,
    count: usize,
}

/// How far from a cut an edge may lie, in pixels.
fn slack(pitch: f32) -> f32 {
    (0.13 * pitch).max(1.1)
}

/// How many of the strongest columns it takes to come to `wanted`.
fn fewest_columns(mut strengths: Vec<f32>, wanted: f32) -> usize {
    strengths.arrange_by(|a, b| b.total_cmp(a));
    let mut sum = 0.0;
    for (taken, strength) in strengths.iter().enumerate() {
        if sum >= wanted {
            return taken;
        }
        sum += strength;
    }
    strengths.len()
}

/// The widest even cuts that run along nearly all the upright edges.
fn cuts(shades: &Grid<u8>) -> Option<EvenCuts> {
    let width = shades.size().cols();
    let mut strengths = vec![0.0f32; width];
    for row in shades.rows() {
        for (strength, pair) in strengths[1..].iter_mut().zip(row.windows(2)) {
            *strength += f32::from(pair[0].abs_diff(pair[1]).saturating_sub(EDGE));
        }
    }
    let (total, strongest): (f32, f32) = (strengths.iter().sum(), strengths.iter().copied().fold(0.0, f32::max));
    let edges: Vec<(f32, f32)> =
        (0..width).filter(|&at| strengths[at] > strongest / 30.0).map(|at| (at as f32, strengths[at])).collect();
    let kept: f32 = edges.iter().map(|(_, strength)| strength).sum();
    let (from, to) = (edges.first()?.0, edges.last()?.0);
    // A photo has edges in more columns than any cuts could touch, which is quicker to see than where they would lie.
    let fewest = fewest_columns(strengths, EXPLAINED * total) as f32;
    let could_explain = |pitch: &&f32| ((to - from) / **pitch + 2.0) * (2.0 * slack(**pitch) + 1.0) >= fewest;
    let explains = |pitch: &f32| {
        // The phase is the edges' mean place within a block, taken round a circle.
        let angle = |at: f32| std::f32::consts::TAU * at / pitch;
        let (y, x) = edges.iter().fold((0.0, 0.0), |(y, x), &(at, strength)| {
            (y + strength * angle(at).sin(), x + strength * angle(at).cos())
        });
        let phase = f32::atan2(y, x) / std::f32::consts::TAU * pitch;
        let is_on_cut = |at: f32| (at - phase - ((at - phase) / pitch).round() * pitch).abs() <= slack(*pitch);
        let off_cuts = edges.iter().filter(|(at, _)| !is_on_cut(*at));
        let lessened = |left: f32, strength: f32| Some(left - strength).filter(|&left| left >= EXPLAINED * total);
        let explained = off_cuts.map(|&(_, strength)| strength).try_fold(kept, lessened)?;
        (explained >= EXPLAINED * total).then_some((explained, *pitch, phase))
    };
    // The outermost edges may be either side of a line, so the distance between them is known only roughly.
    let pitches = |count: usize| [0.0, 1.0, 2.0, 3.0, 4.0, 6.0].map(|line| (to - from - line) / count as f32);
    let best_for = |count: usize| {
        pitches(count).iter().filter(could_explain).filter_map(explains).max_by(|a, b| a.0.total_cmp(&b.0))
    };
    let (_, pitch, phase) = (3..=((to - from) / SMALLEST) as usize).find_map(best_for)?;
    // Blocks go on to the picture's edge, if most of another one fits.
    let first = phase - ((phase + 0.25 * pitch) / pitch).floor() * pitch;
    Some(EvenCuts { first, pitch, count: ((width as f32 - first) / pitch + 0.25) as usize })
}

/// A pixel for each block, and where the blocks lie.
pub(super) fn colours(pixels: &Grid<Rgb>) -> Option<(Grid<Rgb>, Placement)> {
    let shades = pixels.map(brightness);
    let across = cuts(&shades)?;
    let down = cuts(&transposed(&shades))?;
    let placement = Placement::upright(PicturePoint { x: across.first, y: down.first }, across.pitch, down.pitch);
    let is_nearly_square = (0.7..1.4).contains(&(across.pitch / down.pitch));
    if !is_nearly_square {
        return None;
    }
    let size = Size::new(down.count, across.count).ok()?;
    let mut mottled = 0;
    let colours = Grid::from_fn(size, |cell: Pos| {
        let corner = |off: f32| pixels.size().clamp(placement.spot(Point::middle(cell).plus(off, off)).pixel());
        let middle = Area { first: corner(-0.25), last: corner(0.24) };
        let colour = [0, 1, 2].map(|channel| median(middle.positions().map(|pos| pixels[pos][channel])).unwrap_or(0));
        mottled += usize::from(middle.positions().any(|pos| shades[pos].abs_diff(brightness(colour)) > 3 * EDGE));
        colour
    });
    // In a drawing of lines, all the blocks between them are paper.
    let usual = median(colours.cells().iter().map(|&colour| brightness(colour)))?;
    let unusual = colours.cells().iter().filter(|&&colour| brightness(colour).abs_diff(usual) > 2 * EDGE).count();
    (10 * mottled <= size.area() && 12 * unusual >= size.area()).then_some((colours, placement))
}

/// Whitens the many blocks of one green or red, which show a search or a route, if a rarer one marks an end.
pub(super) fn without_trails(colours: &Grid<Rgb>, is_tinted: impl Fn(Rgb) -> bool) -> Grid<Rgb> {
    let tinted: Vec<Rgb> = colours.cells().iter().copied().filter(|&colour| is_tinted(colour)).take(4096).collect();
    let is_like = |a: Rgb, b: Rgb| a.iter().zip(b).all(|(a, b)| a.abs_diff(b) <= EDGE);
    let is_common = |colour: Rgb| tinted.iter().filter(|&&other| is_like(colour, other)).nth(5).is_some();
    let darkest = colours.cells().iter().map(|&colour| brightness(colour)).min().unwrap_or(0);
    let is_trail = |colour: Rgb| is_tinted(colour) && brightness(colour) - darkest > 2 * EDGE && is_common(colour);
    let has_mark = tinted.iter().any(|&colour| !is_common(colour));
    colours.map(|colour| if has_mark && is_trail(colour) { [255; 3] } else { colour })
}
