//! What a person may choose for a picture beside its style.

use super::palette::{Color, Palette, Style};

choices! {
    pub(crate) enum Paper in "paper" {
        A4 = "a4",
        Letter = "letter",
    }
}

impl Paper {
    /// Width and height, in points.
    pub(crate) fn size(self) -> (f32, f32) {
        if self == Self::A4 { (595.28, 841.89) } else { (612.0, 792.0) }
    }
}

/// Whatever is not chosen is as the style has it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Finish {
    /// As a share of a cell or a room.
    pub(crate) wall_thickness: Option<f32>,
    pub(crate) wall: Option<Color>,
    pub(crate) ground: Option<Color>,
    pub(crate) route: Option<Color>,
    /// The longer side, in pixels.
    pub(crate) side: Option<u32>,
    pub(crate) paper: Paper,
    /// Stands above the board.
    pub(crate) heading: String,
}

impl Finish {
    pub(crate) const USUAL: &Self = &Self {
        wall_thickness: None,
        wall: None,
        ground: None,
        route: None,
        side: None,
        paper: Paper::A4,
        heading: String::new(),
    };
    /// Any thicker, and the corridors of a weave would close.
    pub(crate) const THICKNESSES: std::ops::RangeInclusive<f32> = 0.02..=0.5;
    pub(crate) const SIDES: std::ops::RangeInclusive<u32> = 64..=8000;
    pub(crate) const LONGEST_HEADING: usize = 120;

    pub(crate) fn palette(&self, style: Style) -> Palette {
        let mut palette = style.palette().clone();
        if let Some(wall) = self.wall {
            (palette.wall, palette.text) = (wall, wall);
        }
        if let Some(ground) = self.ground {
            (palette.ground, palette.floor) = (ground, ground);
        }
        if let Some(route) = self.route {
            (palette.trail, palette.path, palette.arrow, palette.line) = (route, route, route.ink(), route);
        }
        palette
    }
}
