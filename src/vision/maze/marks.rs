//! The green and red marks that stand for a maze's ends, in a picture that may be dim or tinted.

use super::layout::Marks;
use crate::grid::{Area, Grid};
use crate::photo::{Rgb, brightness};
use crate::vision::blobs::{Blob, Blobs};
use crate::vision::planes::{Mask, median};

#[derive(Clone, Copy, PartialEq)]
enum Hue {
    Green,
    Red,
}

impl Hue {
    /// By how much this hue's channel stands above the others.
    #[inline]
    fn excess(self, [red, green, blue]: Rgb) -> i16 {
        let (red, green, blue) = (i16::from(red), i16::from(green), i16::from(blue));
        if self == Self::Green { green - red.max(blue) } else { red - green.max(blue) }
    }

    #[inline]
    fn is_in(self, pixel @ [red, green, _]: Rgb) -> bool {
        let excess = self.excess(pixel);
        match self {
            Self::Green => excess > 8 + i16::from(green) / 8,
            Self::Red => excess > 12 + i16::from(red) * 2 / 5,
        }
    }
}

/// The blobs of one hue that are solid, and about as wide as a corridor or less. The largest comes first.
fn solid_blobs(blobs: &Blobs, corridor: f32, on_maze: &Mask) -> Vec<Blob> {
    let is_mark = |blob: &&Blob| {
        let narrower_side = blob.area.size().rows().min(blob.area.size().cols()) as f32;
        let is_solid = 4 * blob.count >= blob.area.size().area() && 4.0 * narrower_side >= blob.span();
        is_solid
            && narrower_side >= (0.15 * corridor).max(2.0)
            && blob.span() <= 3.5 * corridor
            && on_maze[blob.area.middle()]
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
    let own_excess = f32::from(median(blobs.pixels(mark).map(|pos| hue.excess(pixels[pos]))).unwrap_or(1));
    for pos in rim.positions() {
        // A pixel that is partly mark and partly paper has as much of the mark's shade as of its hue.
        let share = (f32::from(hue.excess(pixels[pos])) / own_excess).clamp(0.0, 1.0);
        let explained = (2.2 * share).min(1.2) * contrast(own_brightness) + 6.0;
        if contrast(brightness(pixels[pos])) <= explained {
            ink[pos] = false;
        }
    }
}

/// The green and the red parts of a picture, which are the same at every threshold.
pub(super) struct Tints<'a> {
    pixels: &'a Grid<Rgb>,
    blobs: [(Hue, Blobs); 2],
}

impl<'a> Tints<'a> {
    pub(super) fn of(pixels: &'a Grid<Rgb>) -> Self {
        let green = Blobs::of_ink(&pixels.map(|pixel| Hue::Green.is_in(pixel)));
        let red = Blobs::of_ink(&pixels.map(|pixel| Hue::Red.is_in(pixel)));
        Self { pixels, blobs: [(Hue::Green, green), (Hue::Red, red)] }
    }

    /// The middles of the marks, which are taken out of `ink`. A hue that walls are drawn in marks nothing.
    pub(super) fn take_marks(&self, ink: &mut Mask, corridor: f32, on_maze: &Mask) -> Marks {
        const MOST_MARKS: usize = 6;
        let [starts, goals] = self.blobs.each_ref().map(|(hue, blobs)| {
            let marks = solid_blobs(blobs, corridor, on_maze);
            let marked: usize = marks.iter().map(|mark| mark.count).sum();
            let tinted: usize = blobs.all().iter().map(blobs.tally(on_maze)).sum();
            let inked = || ink.cells().iter().filter(|&&is_ink| is_ink).count();
            if marks.len() > MOST_MARKS || tinted > 4 * marked && 5 * tinted > inked() {
                return Vec::new();
            }
            marks.iter().for_each(|mark| rub_out(mark, blobs, *hue, self.pixels, ink));
            marks.iter().map(|mark| mark.area.middle()).collect()
        });
        Marks { starts, goals }
    }
}
