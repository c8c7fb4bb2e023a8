//! What a person can say about how a picture is to be read. Positions are the picture's pixels.

use crate::Result;
use crate::grid::{Area, Pos, Size};
use crate::link::Piece;
use crate::photo::{Photo, Placement};

/// A line of the pencil or the eraser.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Stroke {
    pub(crate) pixels: Vec<Pos>,
    pub(crate) is_wall: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Hints {
    /// The brightness below which a pixel is dark, once the light is evened out.
    pub(crate) threshold: Option<u8>,
    /// Light is wall.
    pub(crate) invert: bool,
    /// Each pixel is a cell, whatever the picture shows.
    pub(crate) is_per_pixel: bool,
    /// Each pixel is a cell, which costs the more the darker it is.
    pub(crate) are_shades_costs: bool,
    /// A rectangular maze is to come back as rooms, also if it is seen in perspective.
    pub(crate) wants_thin_walls: bool,
    /// Which of the rival readings, counted from 1.
    pub(crate) reading: Option<usize>,
    pub(crate) crop: Option<Area>,
    pub(crate) start: Option<Pos>,
    pub(crate) goal: Option<Pos>,
    /// Both ends will be set afterwards, so there is nothing to say of those that are found.
    pub(crate) has_own_ends: bool,
    pub(crate) strokes: Vec<Stroke>,
    /// What some places of a screenshot really hold.
    pub(crate) pieces: Vec<(Pos, Piece)>,
    /// The kinds of a screenshot that only block the way.
    pub(crate) stones: Vec<Piece>,
}

impl Hints {
    /// The picture without what was cropped away, which a turned grid or the ring round a board might still show.
    pub(super) fn cropped(&self, photo: &Photo) -> Photo {
        match self.crop {
            Some(crop) => photo.blanked_but(|spot| crop.contains(spot.pixel())),
            None => photo.clone(),
        }
    }

    /// The pixels to look at, of some that lie in the picture at `scale`.
    pub(super) fn area(&self, pixels: Size, scale: Placement) -> Result<Area> {
        let whole = Area::of(pixels);
        let crop = self.crop.map(|crop| Area::cell(scale.cell(crop.first)).with(scale.cell(crop.last)));
        crop.unwrap_or(whole).overlap(whole).ok_or_else(|| error!(BadArgument, "crop-outside"))
    }
}
