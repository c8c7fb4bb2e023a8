//! Proposes mazes of any shape: for each way of telling ink from paper, and at several thresholds.

use std::panic::resume_unwind;

use super::layout::{GridProposal, nearest_floor};
use super::marks::Hues;
use super::{figure, light};
use crate::grid::Grid;
use crate::maze::Cell;
use crate::photo::{Placement, Rgb, brightness};
use crate::vision::planes::{median, otsu_level, solid_parts};

/// With a smaller share of coloured pixels, all ways of seeing dark ink see the same.
const COLOURFUL: f32 = 0.003;
const DARK_PICTURE: u8 = 110;

/// What is taken for the walls.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum WallInk {
    Dark,
    /// Any colour, however pale.
    DarkOrColoured,
    /// No colour, so that a route that was drawn in is not seen.
    DarkAndGrey,
    Light,
}

impl WallInk {
    /// Low for ink, and high for paper.
    fn shade(self, pixel @ [red, green, blue]: Rgb) -> u8 {
        match self {
            Self::Dark => brightness(pixel),
            Self::DarkOrColoured => red.min(green).min(blue),
            Self::DarkAndGrey => red.max(green).max(blue),
            Self::Light => 255 - red.max(green).max(blue),
        }
    }
}

/// A copy of the picture at the size at which it is traced.
pub(super) struct Tracer<'a> {
    pixels: &'a Grid<Rgb>,
    placement: Placement,
    hues: Hues<'a>,
    is_dark: bool,
    /// What the person said: the threshold, and whether light is wall.
    threshold: Option<u8>,
    is_inverted: bool,
}

impl<'a> Tracer<'a> {
    pub(super) fn new(pixels: &'a Grid<Rgb>, placement: Placement, threshold: Option<u8>, is_inverted: bool) -> Self {
        let usual = median(pixels.cells().iter().step_by(11).map(|&pixel| brightness(pixel)));
        Self { pixels, placement, hues: Hues::of(pixels), is_dark: usual < Some(DARK_PICTURE), threshold, is_inverted }
    }

    pub(super) fn usual_ink(&self) -> WallInk {
        if self.is_inverted { WallInk::Light } else { WallInk::Dark }
    }

    /// The other kinds of ink that are worth a try.
    pub(super) fn other_inks(&self, has_sound_maze: bool) -> Vec<WallInk> {
        let mut inks = Vec::new();
        if !self.is_inverted && self.threshold.is_none() {
            if self.is_dark || !has_sound_maze {
                inks.push(WallInk::Light);
            }
            if self.hues.coloured_share() > COLOURFUL {
                inks.extend([WallInk::DarkOrColoured, WallInk::DarkAndGrey]);
            }
        }
        inks
    }

    fn look(&self, ink: WallInk, shades: &Grid<u8>, threshold: u8, is_thorough: bool) -> Vec<GridProposal> {
        let oddness = match ink {
            _ if ink == self.usual_ink() => 0.0,
            WallInk::Light if !self.is_dark => 1.2,
            _ => 0.3,
        };
        let as_proposed = |mut layout: GridProposal| {
            layout.threshold = if ink == WallInk::Light { 255 - threshold } else { threshold };
            if ink == WallInk::Light {
                layout.notices.push(msg!("notice-light-walls"));
            }
            GridProposal { oddness, ..layout }.within(self.placement)
        };
        figure::find(&self.hues, &shades.map(|shade| shade < threshold), is_thorough)
            .into_iter()
            .map(as_proposed)
            .collect()
    }

    /// At the likeliest threshold.
    pub(super) fn likeliest(&self, ink: WallInk, is_thorough: bool) -> Vec<GridProposal> {
        let evened = light::evened(&self.pixels.map(|pixel| ink.shade(pixel)));
        let given = self.threshold.map(|given| if ink == WallInk::Light { 255 - given } else { given });
        self.look(ink, &evened, given.unwrap_or_else(|| light::thresholds(&evened)[0]), is_thorough)
    }

    /// At the other thresholds, with faint lines deepened, and with the light as it is, which suits thick walls.
    pub(super) fn at_other_thresholds(&self, ink: WallInk) -> Vec<GridProposal> {
        if self.threshold.is_some() {
            return Vec::new();
        }
        let shades = self.pixels.map(|pixel| ink.shade(pixel));
        let evened = light::evened(&shades);
        let deepened = light::with_faint_ink_deepened(evened.clone());
        let (streaked, levels) = (light::with_streaks_deepened(&evened), light::thresholds(&evened));
        let mut tries: Vec<(&Grid<u8>, u8)> = levels[1..].iter().map(|&level| (&evened, level)).collect();
        tries.push((&streaked, levels[0]));
        tries.extend([(&deepened, light::thresholds(&deepened)[0]), (&shades, otsu_level(&shades).saturating_add(1))]);
        let look_at_all = |tries: &[(&Grid<u8>, u8)]| -> Vec<GridProposal> {
            tries.iter().flat_map(|&(shades, level)| self.look(ink, shades, level, true)).collect()
        };
        let (first, second) = tries.split_at(tries.len() / 2);
        std::thread::scope(|scope| {
            let later = scope.spawn(|| look_at_all(second));
            let mut found = look_at_all(first);
            found.extend(later.join().unwrap_or_else(|panic| resume_unwind(panic)));
            found
        })
    }
}

/// The same maze with its cracks closed. Where a pen skipped, or two strokes fail to meet, the gap is far narrower
/// than any corridor.
pub(super) fn mended(layout: &GridProposal) -> GridProposal {
    const WIDEST_CRACK: f32 = 0.3;
    let reach = (WIDEST_CRACK * layout.corridor / 2.0).round().max(1.0) as usize;
    let walls = solid_parts(layout.grid.map(|cell| !cell.is_floor()), reach, 0);
    let mut mended = GridProposal {
        grid: walls.into_map(|is_wall| if is_wall { Cell::WALL } else { Cell::FLOOR }),
        ..layout.clone()
    };
    mended.clues.retain_mut(|clue| {
        let cell = nearest_floor(&mended.grid, clue.cell, layout.corridor as i32);
        clue.cell = cell.unwrap_or(clue.cell);
        cell.is_some()
    });
    mended
}
