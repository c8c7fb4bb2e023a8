//! A board that is on its way into the app.

use crate::app::edit::{Origin, Revision};
use crate::app::store::pack_draft::SeenLevel;
use crate::formats::{Content, Notices};
use crate::link::Pair;
use crate::maze::{Lesson, Recipe};

/// A board or a round that is ready to take its tab.
pub(crate) struct Opened {
    pub(super) content: Content,
    pub(super) origin: Origin,
    /// Whether it exists nowhere else.
    pub(super) is_modified: bool,
    /// If the person has changed how it is read, a number that names this reading.
    pub(super) adjusted: Option<Revision>,
    pub(super) notices: Notices,
    /// How it was generated.
    pub(super) recipe: Option<Recipe>,
    /// Whether to play its generation or, if it has none, its search.
    pub(super) is_watched: bool,
    /// Whoever brings a picture wants its answer, and gets it at once.
    pub(super) is_from_picture: bool,
    pub(super) lesson: Option<Lesson>,
    /// Whether it was made here, and not read.
    pub(super) is_new: bool,
    /// Whether it is the book's selected maze.
    pub(super) is_lent: bool,
    /// The two tiles whose search is to be watched.
    pub(super) pair: Option<Pair>,
    /// The level of the pack draft that it is.
    pub(super) pack_level: Option<SeenLevel>,
    pub(super) is_walked: bool,
}

impl Opened {
    pub(super) fn new_board(content: Content, name: String) -> Self {
        Self { is_new: true, ..Self::named(content, name) }
    }

    pub(super) fn named(content: Content, name: String) -> Self {
        let origin = Origin { name, file: None };
        Self {
            content,
            origin,
            is_modified: false,
            adjusted: None,
            notices: Vec::new(),
            recipe: None,
            is_watched: false,
            is_from_picture: false,
            lesson: None,
            is_new: false,
            is_lent: false,
            pair: None,
            pack_level: None,
            is_walked: false,
        }
    }
}
