//! The picture that a board was read from, and the part of it that the board shows.

use serde::{Deserialize, Serialize};

use super::{Photo, PicturePoint, Placement};
use crate::grid::{Area, Point, Pos};

/// What a board's cells are in its picture. The names are those of the native file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Fit {
    /// A cell for each pixel.
    Pixels,
    /// The cells that the drawing shows.
    Cells,
    /// A fine mesh over walls of any shape, with corridors several cells wide.
    Traced,
}

/// The photo may show much more than the board, so nothing writes it to a file but by [`Self::shown_photo`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Underlay {
    pub(crate) photo: Photo,
    pub(crate) placement: Placement,
    pub(crate) fit: Fit,
}

impl Underlay {
    /// Follows a board whose cells are turned, flipped or shifted by `moved`.
    pub(crate) fn carried(&self, moved: impl Fn(Pos) -> Pos) -> Option<Self> {
        Some(Self { placement: self.placement.carried(moved)?, ..self.clone() })
    }

    /// The photo, white wherever it lies outside these cells. It keeps its size, so that a pixel keeps its position.
    pub(crate) fn shown_photo(&self, cells: Area) -> Photo {
        self.photo.blanked_but(|spot| cells.contains(self.placement.point(spot).cell()))
    }

    /// The same with no more pixels than are stored, which is quicker to work on.
    pub(crate) fn as_stored(&self) -> Self {
        Self { photo: self.photo.as_stored(), ..self.clone() }
    }

    /// The smallest upright part of the photo that holds all that lies under these cells.
    pub(crate) fn pixels_under(&self, cells: Area) -> Area {
        // Just inside each corner, which may lie exactly on the edge of a pixel.
        let reach = 0.5 - 0.01 / self.placement.cell_side().max(1.0);
        let (min, max) =
            (Point::middle(cells.first).plus(-reach, -reach), Point::middle(cells.last).plus(reach, reach));
        let corners = [min, Point { x: max.x, ..min }, max, Point { x: min.x, ..max }];
        let pixels = corners.map(|corner| self.photo.size().clamp(PicturePoint::pixel(self.placement.spot(corner))));
        pixels.into_iter().fold(Area::cell(pixels[0]), Area::with)
    }
}
