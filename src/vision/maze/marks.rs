//! The green and red marks that stand for a maze's ends, in a picture that may be dim or tinted.

use crate::grid::{Area, Grid, Pos};
use crate::photo::{Rgb, brightness};
use crate::vision::planes::{Blob, Blobs, Mask, median};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Hue {
    Green,
    Red,
}

impl Hue {
    /// By how much this hue's channel stands above the others.
    fn excess(self, pixel: Rgb) -> i32 {
        let [red, green, blue] = pixel.map(i32::from);
        if self == Self::Green { green - red.max(blue) } else { red - green.max(blue) }
    }

    fn is_in(self, pixel: Rgb) -> bool {
        let (excess, [red, green, _]) = (self.excess(pixel), pixel.map(i32::from));
        match self {
            Self::Green => excess > 8 + green / 8,
            Self::Red => excess > 12 + red * 2 / 5,
        }
    }
}

/// The blobs of one hue that are solid, and about as wide as a corridor or less. The largest comes first.
fn solid_blobs(blobs: &Blobs, corridor: f32, is_on_maze: impl Fn(Pos) -> bool) -> Vec<Blob> {
    let is_mark = |blob: &&Blob| {
        let narrower_side = blob.area.size().rows().min(blob.area.size().cols()) as f32;
        let is_solid = 4 * blob.count >= blob.area.size().area() && 4.0 * narrower_side >= blob.span();
        is_solid
            && narrower_side >= (0.15 * corridor).max(2.0)
            && blob.span() <= 3.5 * corridor
            && is_on_maze(blob.area.middle())
    };
    let mut marks: Vec<Blob> = blobs.all().iter().filter(is_mark).copied().collect();
    marks.sort_by_key(|blob| std::cmp::Reverse(blob.count));
    let largest = marks.first().map_or(0, |blob| blob.count);
    marks.retain(|blob| 3 * blob.count > largest);
    marks
}

/// Takes a mark out of the ink, with its blurred rim, but leaves a wall that it touches.
fn rub_out(mark: &Blob, blobs: &Blobs, hue: Hue, pixels: &Grid<Rgb>, ink: &mut Mask) {
    let own_brightness = median(blobs.pixels(mark).map(|pos| brightness(pixels[pos]))).unwrap_or(0);
    let rim = mark.area.grown(3).overlap(Area::of(pixels.size())).unwrap_or(mark.area);
    let paper = median(rim.positions().filter(|&pos| !ink[pos]).map(|pos| brightness(pixels[pos]))).unwrap_or(255);
    let contrast = |shade: u8| f32::from(shade.abs_diff(paper));
    let own_excess = median(blobs.pixels(mark).map(|pos| hue.excess(pixels[pos]))).unwrap_or(1) as f32;
    for pos in rim.positions() {
        // A pixel that is partly mark and partly paper has as much of the mark's shade as of its hue.
        let share = (hue.excess(pixels[pos]) as f32 / own_excess).clamp(0.0, 1.0);
        let explained = (2.2 * share).min(1.2) * contrast(own_brightness) + 6.0;
        if contrast(brightness(pixels[pos])) <= explained {
            ink[pos] = false;
        }
    }
}

/// The middles of the marks of one hue, which are taken out of `ink`. A hue that walls are drawn in marks nothing.
pub(super) fn take(
    hue: Hue,
    pixels: &Grid<Rgb>,
    ink: &mut Mask,
    corridor: f32,
    is_on_maze: impl Fn(Pos) -> bool,
) -> Vec<Pos> {
    const MOST_MARKS: usize = 6;
    let tinted = pixels.map(|pixel| hue.is_in(pixel));
    if !tinted.cells().contains(&true) {
        return Vec::new();
    }
    let blobs = Blobs::of_ink(&tinted);
    let marks = solid_blobs(&blobs, corridor, &is_on_maze);
    let on_maze = blobs.tally(is_on_maze);
    let (marked, all): (usize, usize) =
        (marks.iter().map(|mark| mark.count).sum(), blobs.all().iter().map(on_maze).sum());
    let inked = ink.cells().iter().filter(|&&is_ink| is_ink).count();
    if marks.len() > MOST_MARKS || all > 4 * marked && 5 * all > inked {
        return Vec::new();
    }
    marks.iter().for_each(|mark| rub_out(mark, &blobs, hue, pixels, ink));
    marks.iter().map(|mark| mark.area.middle()).collect()
}
