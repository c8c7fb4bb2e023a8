//! What is filled in to make a new board of any kind.

use super::files::NewBoard;
use super::rooms::RoomsForm;
use super::store::forms::{MazeOptions, RoundOptions};
use super::store::settings::{Setting, Settings};
use super::tabs::{Tab, Tabs};
use crate::Result;
use crate::formats::Mode;
use crate::grid::Size;
use crate::rng::fresh_seed;
use crate::rooms::Level;
use crate::{maze, rooms};

choices! {
    pub(crate) enum BoardKind in "board-kind" {
        Blocks = "blocks",
        ThinWalls = "thin-walls",
        Tiles = "tiles",
    }
}

impl BoardKind {
    pub(super) fn of(tab: Tab) -> Self {
        match tab {
            Tab::Maze => Self::Blocks,
            Tab::Rooms | Tab::Book => Self::ThinWalls,
            Tab::Design | Tab::Play => Self::Tiles,
        }
    }
}

/// Each kind keeps its own fields, so that looking at another loses nothing.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct NewForm {
    pub(crate) kind: BoardKind,
    pub(crate) is_blank: bool,
    pub(crate) blocks: MazeOptions,
    /// An ID of blocks that was typed, which takes the place of their fields.
    pub(crate) blocks_id: String,
    pub(crate) seed: u64,
    pub(crate) rooms: RoomsForm,
    pub(crate) tiles: RoundOptions,
    /// Rows and columns, which may be more than a deal can have.
    pub(crate) blank_tiles: (usize, usize),
}

impl NewForm {
    /// With the choices that were last made, and other seeds.
    pub(super) fn new(kind: BoardKind, is_blank: bool, tabs: &Tabs, settings: &Settings) -> Self {
        let rooms = match tabs.rooms().maze().recipe().filter(|last| last.shape.is_none()) {
            Some(last) => RoomsForm::of(
                rooms::RoomRecipe { seed: fresh_seed(), ..last }.at(last.level().unwrap_or(Level::MIDDLE)),
            ),
            None => RoomsForm::usual(),
        };
        let (blocks, tiles) = (settings.maze.clone(), settings.round.clone());
        Self {
            kind,
            is_blank,
            blocks,
            blocks_id: String::new(),
            seed: fresh_seed(),
            rooms,
            tiles,
            blank_tiles: (8, 12),
        }
    }

    pub(super) fn remembered(&self) -> Vec<Setting> {
        vec![Setting::Maze(self.blocks.clone()), Setting::Round(self.tiles.clone())]
    }

    fn blocks_recipe(&self) -> Result<maze::Recipe> {
        if !self.blocks_id.trim().is_empty() {
            return self.blocks_id.parse();
        }
        Ok(self.blocks.recipe(Size::new(self.blocks.rows, self.blocks.cols)?, self.seed))
    }

    /// What it stands for. With `is_watched`, a generator of blocks is played.
    pub(crate) fn board(&self, is_watched: bool) -> Result<NewBoard> {
        let blank = |mode: Mode, (rows, cols)| Ok(NewBoard::Blank(mode, mode.size(rows, cols)?));
        match (self.kind, self.is_blank) {
            (BoardKind::Blocks, true) => blank(Mode::Maze, (self.blocks.rows, self.blocks.cols)),
            (BoardKind::Blocks, false) => Ok(NewBoard::Generated { recipe: self.blocks_recipe()?, is_watched }),
            (BoardKind::ThinWalls, is_blank) => Ok(NewBoard::Rooms(RoomsForm { is_blank, ..self.rooms.clone() })),
            (BoardKind::Tiles, true) => blank(Mode::Link, self.blank_tiles),
            (BoardKind::Tiles, false) => Ok(NewBoard::Dealt(self.tiles.recipe(self.seed)?)),
        }
    }
}
