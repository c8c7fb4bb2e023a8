//! What was last filled in on some forms, as part of the settings. Fields may be added, with defaults; none may change.

use serde::{Deserialize, Serialize};

use crate::Result;
use crate::grid::Size;
use crate::link::limits::Limits;
use crate::link::silhouette::Silhouette;
use crate::link::{Board, Cover, Difficulty, Gravity, Recipe, Rules};
use crate::maze::{self, Generator};

/// Stores a choice by the name that flags use, so that no Rust name becomes part of a file.
pub(super) mod named {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    pub(crate) fn serialize<S: Serializer>(value: &impl ToString, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&value.to_string())
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>, T: std::str::FromStr<Err = crate::Error>>(
        from: D,
    ) -> Result<T, D::Error> {
        String::deserialize(from)?.parse().map_err(D::Error::custom)
    }
}

/// The last choices in New Round.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct RoundOptions {
    pub(crate) rows: usize,
    pub(crate) cols: usize,
    /// With none, a kind for every four tiles.
    pub(crate) kinds: Option<usize>,
    #[serde(with = "named")]
    pub(crate) difficulty: Difficulty,
    #[serde(with = "named")]
    gravity: Gravity,
    max_turns: Option<u32>,
    outside: bool,
    #[serde(with = "named")]
    pub(crate) shape: Silhouette,
    pub(crate) has_ice: bool,
    pub(crate) has_face_down: bool,
    pub(crate) is_timed: bool,
}

impl Default for RoundOptions {
    fn default() -> Self {
        Self {
            rows: 8,
            cols: 18,
            kinds: None,
            difficulty: Difficulty::Normal,
            gravity: Gravity::None,
            max_turns: Some(2),
            outside: true,
            shape: Silhouette::Full,
            has_ice: false,
            has_face_down: false,
            is_timed: false,
        }
    }
}

impl RoundOptions {
    pub(crate) fn rules(&self) -> Rules {
        Rules { gravity: self.gravity, max_turns: self.max_turns, outside: self.outside }
    }

    pub(crate) fn set_rules(&mut self, rules: Rules) {
        Rules { gravity: self.gravity, max_turns: self.max_turns, outside: self.outside } = rules;
    }

    pub(crate) fn recipe(&self, seed: u64) -> Result<Recipe> {
        let mut board = self.shape.board(Board::playable_size(self.rows, self.cols)?, self.rules());
        for (cover, is_wanted) in [(Cover::Ice, self.has_ice), (Cover::FaceDown, self.has_face_down)] {
            if is_wanted {
                board.spread_cover(cover);
            }
        }
        let recipe = Recipe::shaped(&board, seed)?;
        let kinds = self.kinds.map_or(recipe.kinds, |kinds| kinds.min(board.tiles().count() / 2));
        Ok(recipe.with_kinds(kinds).with_difficulty(self.difficulty))
    }

    /// A countdown begins at par.
    pub(crate) fn limits(&self, board: &Board) -> Limits {
        Limits { time: self.is_timed.then(|| board.par()), ..Limits::default() }
    }
}

/// The last choices in New.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct MazeOptions {
    #[serde(with = "named")]
    pub(crate) kind: Generator,
    pub(crate) rows: usize,
    pub(crate) cols: usize,
    pub(crate) wall_percent: u8,
}

impl Default for MazeOptions {
    fn default() -> Self {
        Self { kind: Generator::Backtracker, rows: 21, cols: 31, wall_percent: 25 }
    }
}

impl MazeOptions {
    pub(crate) fn recipe(&self, size: Size, seed: u64) -> maze::Recipe {
        let recipe = maze::Recipe::new(self.kind, size, seed);
        recipe.with_density(f64::from(self.wall_percent) / 100.0).unwrap_or(recipe)
    }
}

/// The last choices in Export. Choices go by the names that flags use.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct ExportOptions {
    pub(crate) extension: String,
    /// Until one is chosen, it follows the theme.
    pub(crate) style: String,
    /// Whether a board that has a picture is drawn in that style all the same.
    pub(crate) leaves_picture: bool,
    pub(crate) hides_solution: bool,
    pub(crate) wall_thickness: Option<f32>,
    /// Of the walls, the background and the route.
    pub(crate) colors: [Option<[u8; 3]>; 3],
    pub(crate) side: Option<u32>,
    pub(crate) paper: String,
    pub(crate) heading: String,
    /// The name of the board that the heading is for.
    pub(crate) headed: String,
}
