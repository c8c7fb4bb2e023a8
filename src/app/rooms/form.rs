//! What is filled in to make a maze of rooms, or to dress one.

use std::path::PathBuf;

use crate::Result;
use crate::control::Control;
use crate::formats::{Options, fetch, images};
use crate::photo::folder::small_picture;
use crate::picture::text_mask;
use crate::rng::fresh_seed;
use crate::rooms::{Dress, EndPicture, Hardness, Layout, Level, RoomMaze, RoomRecipe};

choices! {
    pub(crate) enum Outline in "outline" {
        Whole = "whole",
        Text = "text",
        Picture = "picture",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct RoomsForm {
    pub(crate) recipe: RoomRecipe,
    pub(crate) is_blank: bool,
    /// Whether a blank one has every wall, or only the outer one.
    pub(crate) has_walls: bool,
    pub(crate) outline: Outline,
    pub(crate) text: String,
    pub(crate) picture: Option<PathBuf>,
    /// An ID that was typed, which takes the recipe's place.
    pub(crate) id: String,
}

impl RoomsForm {
    pub(in crate::app) fn of(recipe: RoomRecipe) -> Self {
        Self {
            recipe,
            is_blank: false,
            has_walls: false,
            outline: Outline::Whole,
            text: tr!("outline-sample"),
            picture: None,
            id: String::new(),
        }
    }

    pub(in crate::app) fn usual() -> Self {
        Self::of(RoomRecipe::new(Layout::Round, 12, 20, fresh_seed()).at(Level::MIDDLE))
    }

    pub(in crate::app) fn generate(&self, control: &Control) -> Result<RoomMaze> {
        let typed: Option<RoomRecipe> =
            (!self.is_blank && !self.id.trim().is_empty()).then(|| self.id.parse()).transpose()?;
        let wants_route = self.recipe.shapes_route && self.outline != Outline::Whole && !self.is_blank;
        let shapes_route = typed.map_or(wants_route, |typed| typed.shapes_route);
        let mask = match (self.outline, &self.picture) {
            (Outline::Whole, _) => None,
            (Outline::Text, _) if shapes_route => Some(text_mask::spaced(&self.text)?),
            (Outline::Text, _) => Some(text_mask::of(&self.text)?),
            (Outline::Picture, None) => return Err(error!(BadArgument, "mask-not-chosen")),
            (Outline::Picture, Some(path)) => {
                Some(images::mask(&fetch::from_file(path, &Options::default(), control)?, control)?)
            }
        };
        let mut own = RoomRecipe { shapes_route, ..self.recipe };
        if mask.is_some() {
            own.cols = own.cols_for(mask.as_ref());
        }
        if shapes_route {
            own.hardness = Hardness::Level(own.level().unwrap_or(Level::MIDDLE));
        }
        if self.is_blank {
            return own.blank(mask.as_ref(), self.has_walls);
        }
        typed.unwrap_or(own).generate(mask.as_ref(), control)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct DressForm {
    pub(crate) dress: Dress,
    /// The end whose picture is being chosen, by its index.
    pub(crate) end: usize,
    /// By end, a file that takes the place of its figure.
    pub(crate) files: [Option<PathBuf>; 2],
}

impl DressForm {
    pub(in crate::app) fn of(maze: &RoomMaze) -> Self {
        Self { dress: maze.dress.clone(), end: 0, files: [None, None] }
    }

    pub(in crate::app) fn on(&self, maze: &RoomMaze) -> Result<RoomMaze> {
        let mut dressed = maze.clone();
        dressed.dress = self.dress.clone();
        for (figure, file) in dressed.dress.figures.iter_mut().zip(&self.files) {
            if let Some(path) = file {
                *figure =
                    Some(EndPicture::Own(small_picture(path, EndPicture::SIDE).map_err(|error| error.in_file(path))?));
            }
        }
        Ok(dressed)
    }
}
