//! The pictures in a native file of version 2. These structs must not change.

use std::collections::BTreeMap;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde::{Deserialize, Serialize};

use crate::Result;
use crate::grid::{Area, Size};
use crate::link::{Board, LabelIndex, Piece};
use crate::photo::decode::{self, damaged};
use crate::photo::{Fit, Photo, Placement, Underlay};

#[derive(Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Pictures {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    underlay: Option<StoredUnderlay>,
    /// By the name of the kind.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    faces: BTreeMap<String, StoredPhoto>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredUnderlay {
    fit: Fit,
    /// As [`Placement::numbers`] gives them.
    placement: [f32; 6],
    photo: StoredPhoto,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StoredPhoto {
    /// The rows and columns that positions refer to. The file may have fewer.
    size: (usize, usize),
    /// A PNG or JPEG file, in Base64.
    file: String,
}

impl StoredPhoto {
    pub(super) fn of(photo: &Photo) -> Self {
        Self { size: (photo.size().rows(), photo.size().cols()), file: BASE64_STANDARD.encode(photo.file()) }
    }

    /// Fails for a picture that is longer than any that would have been stored.
    pub(super) fn read(&self, longest_side: usize) -> Result<Photo> {
        let file = BASE64_STANDARD.decode(&self.file).map_err(damaged)?;
        let format = image::guess_format(&file).map_err(damaged)?;
        let stored_size = decode::size(&file, format)?;
        if stored_size.longest_side() > longest_side {
            return Err(damaged(stored_size));
        }
        let photo = Photo::standing_for(Size::new(self.size.0, self.size.1)?, decode::pixels(&file, format)?);
        Ok(if decode::has_notes(&file, format)? { photo } else { photo.with_file(file) })
    }
}

impl Pictures {
    /// Only what the board shows: the picture under the `shown` cells, and the faces of the tiles that it has.
    pub(super) fn of(underlay: Option<&Underlay>, shown: Area, board: Option<&Board>) -> Option<Self> {
        let underlay = underlay.map(|underlay| StoredUnderlay {
            fit: underlay.fit,
            placement: underlay.placement.numbers(),
            photo: StoredPhoto::of(&underlay.as_stored().shown_photo(shown)),
        });
        let mut faces = BTreeMap::new();
        if let Some(board) = board.filter(|board| !board.faces.is_empty()) {
            for kind in board.census().into_keys() {
                faces.extend(board.faces.get(&kind).map(|face| (board.name(kind), StoredPhoto::of(face))));
            }
        }
        (underlay.is_some() || !faces.is_empty()).then_some(Self { underlay, faces })
    }

    pub(super) fn underlay(&self) -> Result<Option<Underlay>> {
        let Some(StoredUnderlay { fit, placement, photo }) = &self.underlay else { return Ok(None) };
        let flattened = || error!(Malformed, "bad-ron", detail = format!("placement: {placement:?}"));
        let placement = Placement::from_numbers(*placement).ok_or_else(flattened)?;
        Ok(Some(Underlay { photo: photo.read(Photo::KEPT_SIDE)?, placement, fit: *fit }))
    }

    pub(super) fn faces(&self, board: &mut Board) -> Result<BTreeMap<Piece, Photo>> {
        let mut labels = LabelIndex::default();
        self.faces
            .iter()
            .map(|(name, face)| Ok((board.kind_named(name, &mut labels)?, face.read(Photo::FACE_SIDE)?)))
            .collect()
    }
}
