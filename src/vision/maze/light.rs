//! Evens out the light on a page, so that one threshold parts ink from paper all over it.

use crate::grid::Grid;
use crate::vision::planes::{Axis, blurred, median, otsu_level, quantile, spread, spread_along};

/// The picture without whatever is dark and narrower than twice `reach`. The edges of shadows stay where they are.
fn without_lines(mut shades: Grid<u8>, reach: usize) -> Grid<u8> {
    spread(&mut shades, reach, u8::max);
    spread(&mut shades, reach, u8::min);
    shades
}

/// Each pixel's brightness as a share of the paper's around it, with the paper at 255.
pub(super) fn evened(shades: &Grid<u8>) -> Grid<u8> {
    /// Where the paper is darker than this, its noise would pass for ink.
    const DIMMEST_PAPER: u8 = 48;
    let side = shades.size().longest_side();
    let smooth = if grain(shades) > 1 { blurred(shades) } else { shades.clone() };
    let mut paper = without_lines(smooth, (side / 50).max(6));
    let far_paper = without_lines(paper.clone(), side / 8);
    for ((paper, &far), &shade) in paper.cells_mut().iter_mut().zip(far_paper.cells()).zip(shades.cells()) {
        // A shadow is not this deep: it is a wall too thick to have been taken out.
        let around = if *paper < far / 3 { far } else { *paper };
        let darkness = f32::from(around.saturating_sub(shade)) / f32::from(around.max(DIMMEST_PAPER));
        *paper = 255 - (255.0 * darkness) as u8;
    }
    paper
}

/// Lines that are far away or out of focus are paler than the rest. Each is measured against the darkest near it.
pub(super) fn with_faint_ink_deepened(mut evened: Grid<u8>) -> Grid<u8> {
    const MOST_GAIN: f32 = 2.5;
    let mut darkest_near = evened.clone();
    spread(&mut darkest_near, (evened.size().longest_side() / 60).max(4), u8::min);
    let full = f32::from(255 - quantile(evened.cells().iter().copied().step_by(13), 0.02).unwrap_or(0));
    let gain = |near: usize| {
        let own = (255 - near) as f32;
        // What is fainter still is the paper's grain.
        if own < 0.25 * full { 1.0 } else { (full / own.max(1.0)).clamp(1.0, MOST_GAIN) }
    };
    let gains: [f32; 256] = std::array::from_fn(gain);
    for (shade, &near) in evened.cells_mut().iter_mut().zip(darkest_near.cells()) {
        *shade = 255 - (f32::from(255 - *shade) * gains[usize::from(near)]) as u8;
    }
    evened
}

/// A thin wall seen aslant can be as pale as a screen's moiré or the paper's grain. But it runs on for many pixels
/// across or down, and those do not, so what is dark all along such a streak counts for more.
pub(super) fn with_streaks_deepened(evened: &Grid<u8>) -> Grid<u8> {
    const HALF_A_STREAK: usize = 4;
    const GAIN: f32 = 1.8;
    let [across, down] = [Axis::Across, Axis::Down].map(|axis| {
        let mut streaks = evened.clone();
        spread_along(&mut streaks, axis, HALF_A_STREAK, u8::max);
        spread_along(&mut streaks, axis, HALF_A_STREAK, u8::min);
        streaks
    });
    let deepened = |streak: u8| 255 - (GAIN * f32::from(255 - streak)) as u8;
    evened.zip(&across.zip(&down, u8::min), |shade, streak| shade.min(deepened(streak)))
}

/// The usual difference between neighbours, which on plain paper is the noise.
fn grain(shades: &Grid<u8>) -> u8 {
    let pairs = shades.cells().windows(2).step_by(37);
    median(pairs.map(|pair| pair[0].abs_diff(pair[1]))).unwrap_or(0)
}

/// The thresholds worth trying on an evened picture, the likeliest first. They lean toward seeing ink, since a wall
/// that is missed gives a false way, and one that is imagined only blocks a true one.
pub(super) fn thresholds(evened: &Grid<u8>) -> Vec<u8> {
    let contrast = f32::from(255 - otsu_level(evened)).min(150.0);
    let middle_row = evened.row(evened.size().rows() / 2);
    let paper = median(middle_row.iter().copied().filter(|&shade| f32::from(255 - shade) < contrast));
    let least = (2.5 * f32::from(255 - paper.unwrap_or(255))).clamp(14.0, contrast.max(14.0));
    let mut levels: Vec<u8> = Vec::new();
    for share in [0.5, 0.27, 0.8, 1.1, 1.45] {
        let level = 255 - (share * contrast).max(least) as u8;
        if levels.iter().all(|other| other.abs_diff(level) > 5) {
            levels.push(level);
        }
    }
    levels
}
