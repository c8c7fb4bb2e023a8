//! What is filled in to make a maze of rooms.

use std::path::PathBuf;

use crate::Result;
use crate::control::Control;
use crate::formats::{Options, fetch, images};
use crate::picture::text_mask;
use crate::rng::fresh_seed;
use crate::rooms::{Grade, Layout, Recipe, RoomMaze};

choices! {
    pub(crate) enum Outline in "outline" {
        Whole = "whole",
        Text = "text",
        Picture = "picture",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct RoomsForm {
    pub(crate) recipe: Recipe,
    /// With no wall but the outer one.
    pub(crate) is_blank: bool,
    pub(crate) outline: Outline,
    pub(crate) text: String,
    pub(crate) picture: Option<PathBuf>,
    /// An ID that was typed, which takes the recipe's place.
    pub(crate) id: String,
}

impl RoomsForm {
    pub(in crate::app) fn of(recipe: Recipe) -> Self {
        Self {
            recipe,
            is_blank: false,
            outline: Outline::Whole,
            text: tr!("outline-sample"),
            picture: None,
            id: String::new(),
        }
    }

    pub(in crate::app) fn usual() -> Self {
        Self::of(Recipe { grade: Some(Grade::Normal), ..Recipe::new(Layout::Round, 12, 20, fresh_seed()) })
    }

    pub(in crate::app) fn generate(&self, control: &Control) -> Result<RoomMaze> {
        let mask = match (self.outline, &self.picture) {
            (Outline::Whole, _) => None,
            (Outline::Text, _) => Some(text_mask::of(&self.text)?),
            (Outline::Picture, None) => return Err(error!(BadArgument, "mask-not-chosen")),
            (Outline::Picture, Some(path)) => {
                Some(images::mask(&fetch::from_file(path, &Options::default(), control)?, control)?)
            }
        };
        let Recipe { layout, rows, cols, .. } = self.recipe;
        let own =
            Recipe { cols: mask.as_ref().map_or(cols, |mask| layout.cols_for(rows, mask.wideness())), ..self.recipe };
        if self.is_blank {
            let open = Recipe { grade: None, loops: 1000, seed: 0, ..own };
            return open.generate(mask.as_ref(), control);
        }
        if self.id.trim().is_empty() { own } else { self.id.parse()? }.generate(mask.as_ref(), control)
    }
}
