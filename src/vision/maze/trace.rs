//! Proposes mazes of any shape: for each way of telling ink from paper, and at several thresholds.

use std::sync::OnceLock;

use super::figure::Figures;
use super::layout::{GridProposal, nearest_floor};
use super::light;
use super::marks::Hues;
use crate::control::Control;
use crate::grid::Grid;
use crate::maze::Cell;
use crate::photo::{Placement, Rgb, brightness};
use crate::vision::planes::{median, otsu_level, solid_parts};
use crate::{Result, cores};

/// With a smaller share of coloured pixels, all ways of seeing dark ink see the same.
const COLOURFUL: f32 = 0.003;
const DARK_PICTURE: u8 = 110;
/// Each holds several copies of the picture.
const MOST_THREADS: usize = 4;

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

/// The shades of one ink under even light.
struct Evened {
    shades: Grid<u8>,
    /// The likeliest first.
    thresholds: Vec<u8>,
}

/// How ink is parted from paper, other than at the likeliest threshold.
#[derive(Clone, Copy)]
enum Retry {
    AtThreshold(u8),
    StreaksDeepened,
    FaintInkDeepened,
    /// This suits thick walls.
    LightAsItIs,
}

/// A copy of the picture at the size at which it is traced.
pub(super) struct Tracer<'a> {
    pixels: &'a Grid<Rgb>,
    placement: Placement,
    hues: Hues<'a>,
    /// For each [`WallInk`].
    evened: [OnceLock<Evened>; 4],
    is_dark: bool,
    /// What the person said: the threshold, and whether light is wall.
    threshold: Option<u8>,
    is_inverted: bool,
}

impl<'a> Tracer<'a> {
    pub(super) fn new(pixels: &'a Grid<Rgb>, placement: Placement, threshold: Option<u8>, is_inverted: bool) -> Self {
        let usual = median(pixels.cells().iter().step_by(11).map(|&pixel| brightness(pixel)));
        Self {
            pixels,
            placement,
            hues: Hues::of(pixels),
            evened: Default::default(),
            is_dark: usual < Some(DARK_PICTURE),
            threshold,
            is_inverted,
        }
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

    fn shades(&self, ink: WallInk) -> Grid<u8> {
        self.pixels.map(|pixel| ink.shade(pixel))
    }

    fn evened(&self, ink: WallInk) -> &Evened {
        self.evened[ink as usize].get_or_init(|| {
            let shades = light::evened(&self.shades(ink));
            Evened { thresholds: light::thresholds(&shades), shades }
        })
    }

    fn look(&self, ink: WallInk, shades: &Grid<u8>, threshold: u8) -> impl Iterator<Item = GridProposal> + use<'_, 'a> {
        let oddness = match ink {
            _ if ink == self.usual_ink() => 0.0,
            WallInk::Light if !self.is_dark => 1.2,
            _ => 0.3,
        };
        let as_proposed = move |mut layout: GridProposal| {
            layout.threshold = if ink == WallInk::Light { 255 - threshold } else { threshold };
            if ink == WallInk::Light {
                layout.notices.push(msg!("notice-light-walls"));
            }
            GridProposal { oddness, ..layout }.within(self.placement)
        };
        Figures::in_ink(&shades.map(|shade| shade < threshold), &self.hues).map(as_proposed)
    }

    /// At the likeliest threshold.
    pub(super) fn likeliest(&self, ink: WallInk) -> impl Iterator<Item = GridProposal> + use<'_, 'a> {
        let evened = self.evened(ink);
        let given = self.threshold.map(|given| if ink == WallInk::Light { 255 - given } else { given });
        self.look(ink, &evened.shades, given.unwrap_or(evened.thresholds[0]))
    }

    /// The same for each of several inks.
    pub(super) fn likeliest_in_each(&self, inks: &[WallInk]) -> Result<Vec<Vec<GridProposal>>> {
        cores::map(inks, MOST_THREADS, &|&ink| Ok(self.likeliest(ink).collect()))
    }

    fn retry(&self, ink: WallInk, retry: Retry) -> Vec<GridProposal> {
        let evened = self.evened(ink);
        let figures = match retry {
            Retry::AtThreshold(threshold) => self.look(ink, &evened.shades, threshold),
            Retry::StreaksDeepened => {
                self.look(ink, &light::with_streaks_deepened(&evened.shades), evened.thresholds[0])
            }
            Retry::FaintInkDeepened => {
                let deepened = light::with_faint_ink_deepened(evened.shades.clone());
                self.look(ink, &deepened, light::thresholds(&deepened)[0])
            }
            Retry::LightAsItIs => {
                let shades = self.shades(ink);
                self.look(ink, &shades, otsu_level(&shades).saturating_add(1))
            }
        };
        figures.collect()
    }

    /// In every way of [`Retry`], unless the person gave a threshold.
    pub(super) fn retried(&self, ink: WallInk, control: &Control) -> Result<Vec<GridProposal>> {
        if self.threshold.is_some() {
            return Ok(Vec::new());
        }
        let mut retries: Vec<Retry> =
            self.evened(ink).thresholds[1..].iter().copied().map(Retry::AtThreshold).collect();
        retries.extend([Retry::StreaksDeepened, Retry::FaintInkDeepened, Retry::LightAsItIs]);
        let found = cores::map(&retries, MOST_THREADS, &|&retry| {
            control.check()?;
            Ok(self.retry(ink, retry))
        })?;
        Ok(found.into_iter().flatten().collect())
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
