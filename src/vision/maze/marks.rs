//! Coloured marks, in a picture that may be dim or tinted.
//!
//! A mark is a small patch in a hue that neither the walls nor the floor have. The paper is first taken for white, so
//! that the colour of the lamp does not count.

use std::sync::{Arc, Mutex, PoisonError};

use super::clue::Sign;
use crate::grid::{Area, Grid, Pos};
use crate::photo::{Rgb, brightness};
use crate::sorting::Arrange;
use crate::vision::blobs::{Blob, Blobs};
use crate::vision::planes::{BitPlane, median, runs};

/// Round the circle of colours from red. A grey pixel has the number after the last.
const HUES: usize = 24;
const GREY: u8 = HUES as u8;
/// Hues this near to that of the walls or the floor are only their shades.
const NEAR_HUES: usize = 2;
/// The share of the walls, or of the whole maze, that makes a hue theirs.
const HUE_OF_WALLS: f32 = 0.15;
const HUE_OF_FLOOR: f32 = 0.1;
const VIVID: f32 = 100.0;
/// In corridors. A word or an arrow outside the maze may be larger than a mark in it.
const SMALLEST: f32 = 0.13;
const LARGEST_INSIDE: f32 = 3.5;
const LARGEST_OUTSIDE: f32 = 7.0;

/// Something drawn on or beside a maze, in pixels.
#[derive(Clone, Copy)]
pub(super) struct DrawnMark {
    pub(super) sign: Sign,
    pub(super) area: Area,
}

fn chroma(pixel: Rgb) -> u8 {
    pixel[0].max(pixel[1]).max(pixel[2]) - pixel[0].min(pixel[1]).min(pixel[2])
}

#[inline]
fn hue(pixel: Rgb) -> u8 {
    let (most, spread) = (pixel[0].max(pixel[1]).max(pixel[2]), i32::from(chroma(pixel)));
    if spread <= 18 + i32::from(most) / 5 {
        return GREY;
    }
    let [red, green, blue] = pixel.map(i32::from);
    let (sixth, toward) = match most {
        _ if most == pixel[0] => (6, green - blue),
        _ if most == pixel[1] => (2, blue - red),
        _ => (4, red - green),
    };
    let per_sixth = HUES as i32 / 6;
    ((per_sixth * (sixth * spread + toward) + spread / 2) / spread % HUES as i32) as u8
}

fn sign_of(hue: u8) -> Sign {
    match hue {
        23 | 0 | 1 => Sign::Red,
        5..=11 => Sign::Green,
        _ => Sign::Colour,
    }
}

/// What each channel's values become under white light.
type Balance = [[u8; 256]; 3];

#[inline]
fn balanced(balance: &Balance, [red, green, blue]: Rgb) -> Rgb {
    [balance[0][usize::from(red)], balance[1][usize::from(green)], balance[2][usize::from(blue)]]
}

/// Which hues are meant, by their numbers. Grey never is.
type HueSet = [bool; HUES + 1];

/// The hue of each pixel, which is the same at every threshold.
pub(super) struct Hues<'a> {
    pixels: &'a Grid<Rgb>,
    balance: Balance,
    hues: Grid<u8>,
    /// Most readings of a picture ask for the patches of the same hues.
    patches: Mutex<Vec<(HueSet, Arc<Blobs>)>>,
}

/// What is known of the maze that marks are looked for on.
pub(super) struct Ground<'a> {
    pub(super) walls: &'a BitPlane,
    /// Within the outline, and well within it.
    pub(super) inside: &'a BitPlane,
    pub(super) deep_inside: &'a BitPlane,
    pub(super) area: Area,
    pub(super) corridor: f32,
}

impl<'a> Hues<'a> {
    pub(super) fn of(pixels: &'a Grid<Rgb>) -> Self {
        // The paper is the lighter half of the picture's middle. The table may fill the rest.
        let middle = Area::of(pixels.size()).grown(-(pixels.size().rows().min(pixels.size().cols()) as i32) / 4);
        let mut samples: Vec<Rgb> = middle.sample(31).map(|pos| pixels[pos]).collect();
        let usual = median(samples.iter().map(|&pixel| brightness(pixel))).unwrap_or(0);
        samples.retain(|&pixel| brightness(pixel) >= usual);
        let paper = [0, 1, 2].map(|channel| median(samples.iter().map(|pixel| pixel[channel])).unwrap_or(0));
        let is_pale = brightness(paper) > 70 && chroma(paper) < brightness(paper) / 3 * 2;
        let balance = paper.map(|own| {
            let gain = if is_pale { f32::from(brightness(paper)) / f32::from(own.max(1)) } else { 1.0 };
            // A highlight that the camera could not measure has no colour to correct.
            std::array::from_fn(|value| if value >= 250 { 255 } else { (value as f32 * gain) as u8 })
        });
        let hues = pixels.map(|pixel| hue(balanced(&balance, pixel)));
        Self { pixels, balance, hues, patches: Mutex::default() }
    }

    pub(super) fn coloured_share(&self) -> f32 {
        self.hues.cells().iter().filter(|&&hue| hue != GREY).count() as f32 / self.hues.size().area() as f32
    }

    fn chroma_at(&self, pos: Pos) -> f32 {
        chroma(balanced(&self.balance, self.pixels[pos])).into()
    }

    fn patches_in(&self, hues: HueSet) -> Arc<Blobs> {
        let mut known = self.patches.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, patches)) = known.iter().find(|(own, _)| *own == hues) {
            return patches.clone();
        }
        let patches = Arc::new(Blobs::of_ink(&self.hues.map(|hue| hues[usize::from(hue)])));
        known.push((hues, patches.clone()));
        patches
    }

    /// Which hues are near one that at least `least` of some pixels have.
    fn usual_hues(&self, among: impl Iterator<Item = Pos>, least: f32) -> [bool; HUES] {
        let mut counts = [0usize; HUES + 1];
        among.for_each(|pos| counts[usize::from(self.hues[pos])] += 1);
        let around = |hue: usize, reach: usize| (0..=2 * reach).map(move |step| (hue + HUES + step - reach) % HUES);
        let least = least * counts.iter().sum::<usize>() as f32;
        let is_peak = |hue: usize| {
            around(hue, 1).map(|near| counts[near]).sum::<usize>() as f32 > least
                && around(hue, 1).all(|near| counts[near] <= counts[hue])
        };
        std::array::from_fn(|hue| around(hue, NEAR_HUES).any(is_peak))
    }

    /// Takes a mark out of the ink, with its blurred rim, but leaves a wall that it touches.
    fn rub_out(&self, mark: &Blob, patches: &Blobs, ink: &mut BitPlane) {
        let shade = |pos: Pos| brightness(self.pixels[pos]);
        let rim = mark.area.grown(3).overlap(Area::of(ink.size())).unwrap_or(mark.area);
        let paper =
            median(rim.positions().filter(|&pos| !ink[pos] && self.hues[pos] == GREY).map(shade)).unwrap_or(255);
        let contrast = |pos: Pos| f32::from(shade(pos).abs_diff(paper));
        let own_contrast = median(patches.pixels(mark).map(contrast)).unwrap_or(0.0);
        let own_chroma = median(patches.pixels(mark).map(|pos| self.chroma_at(pos))).unwrap_or(1.0);
        let own_hue = median(patches.pixels(mark).map(|pos| self.hues[pos])).unwrap_or(GREY);
        for pos in rim.positions() {
            let apart = usize::from(self.hues[pos].abs_diff(own_hue));
            let is_other_colour = self.hues[pos] != GREY && apart.min(HUES - apart) > NEAR_HUES + 1;
            // A pixel that is partly mark and partly paper has as much of the mark's shade as of its colour.
            let share = (2.2 * self.chroma_at(pos) / own_chroma).min(1.2);
            if !is_other_colour && contrast(pos) <= share * own_contrast + 6.0 {
                ink[pos] = false;
            }
        }
    }

    fn is_mark(&self, patch: &Blob, patches: &Blobs, ground: &Ground) -> bool {
        let (corridor, middle) = (ground.corridor, patch.area.middle());
        let largest = if ground.inside[middle] { LARGEST_INSIDE } else { LARGEST_OUTSIDE };
        let is_sized = patch.span() <= largest * corridor
            && patch.breadth() >= 2.0
            && patch.count as f32 >= (SMALLEST * corridor).powi(2);
        if !is_sized || ground.area.grown((3.0 * corridor) as i32).overlap(patch.area).is_none() {
            return false;
        }
        let touches_wall =
            |pos: Pos| Area::cell(pos).grown(1).positions().any(|near| ground.walls.get(near) == Some(true));
        let is_on_wall = patches.pixels(patch).any(touches_wall);
        let is_stroke_of_wall = is_on_wall && (patch.is_line() || patch.thickness() < 1.5);
        // A pen's ink varies, and a lens or JPEG gives lines a fringe, but neither is vivid. A vivid bar across a gap
        // is a mark, and within the maze it is a wall.
        let is_vivid = median(patches.pixels(patch).map(|pos| self.chroma_at(pos))) > Some(VIVID);
        if is_stroke_of_wall {
            is_vivid && !(ground.deep_inside[middle] && patch.span() >= 0.7 * corridor)
        } else {
            is_vivid || patch.thickness() >= 1.5 && (!is_on_wall || patch.breadth() >= 0.45 * corridor)
        }
    }

    /// The marks on and near a maze, the largest first. They are taken out of `ink`.
    pub(super) fn take_marks(&self, ink: &mut BitPlane, ground: &Ground) -> Vec<DrawnMark> {
        // A pixel from each stretch of a row weighs the walls by their length, in which a large mark is little.
        let rows = ground.walls.rows().enumerate().step_by(2);
        let along_walls =
            rows.flat_map(|(row, line)| runs(line).map(move |run| Pos::of(row, run.start.midpoint(run.end))));
        let of_walls = self.usual_hues(along_walls, HUE_OF_WALLS);
        let of_floor = self.usual_hues(ground.area.sample(7).filter(|&pos| ground.inside[pos]), HUE_OF_FLOOR);
        let patches = self.patches_in(std::array::from_fn(|hue| hue < HUES && !of_walls[hue] && !of_floor[hue]));
        let mut found: Vec<&Blob> =
            patches.all().iter().filter(|patch| self.is_mark(patch, &patches, ground)).collect();
        found.arrange_by_key(|patch| std::cmp::Reverse(patch.count));
        let mut marks: Vec<(DrawnMark, usize)> = Vec::new();
        for patch in found {
            let mut counts = [0; HUES];
            patches.pixels(patch).for_each(|pos| counts[usize::from(self.hues[pos])] += 1);
            let sign = sign_of((0..GREY).max_by_key(|&hue| counts[usize::from(hue)]).unwrap_or(0));
            self.rub_out(patch, &patches, ink);
            let is_speck = marks.iter().any(|(other, count)| {
                other.sign == sign
                    && *count > 5 * patch.count
                    && ground.inside[other.area.middle()] == ground.inside[patch.area.middle()]
            });
            if !is_speck {
                marks.push((DrawnMark { sign, area: patch.area }, patch.count));
            }
        }
        marks.into_iter().map(|(mark, _)| mark).collect()
    }
}
