//! The boards in `saves`, built in so that an installed program has them too.

use crate::Result;
use crate::control::Control;
use crate::formats::{self, Content, Options};
use crate::maze::Maze;

choices! {
    pub(crate) enum Example in "example" {
        Textbook = "textbook",
        Labyrinth = "labyrinth",
        Marsh = "marsh",
        Sealed = "sealed",
        Tutorial = "tutorial",
        Orchard = "orchard",
        Winds = "winds",
        Trap = "trap",
    }
}

impl Example {
    pub(crate) const MAZES: [Self; 4] = [Self::Textbook, Self::Labyrinth, Self::Marsh, Self::Sealed];
    pub(crate) const BOARDS: [Self; 4] = [Self::Tutorial, Self::Orchard, Self::Winds, Self::Trap];

    fn text(self) -> &'static str {
        match self {
            Self::Textbook => include_str!("../../saves/textbook.ron"),
            Self::Labyrinth => include_str!("../../saves/labyrinth.ron"),
            Self::Marsh => include_str!("../../saves/marsh.ron"),
            Self::Sealed => include_str!("../../saves/sealed.ron"),
            Self::Tutorial => include_str!("../../saves/tutorial.ron"),
            Self::Orchard => include_str!("../../saves/orchard.ron"),
            Self::Winds => include_str!("../../saves/winds.ron"),
            Self::Trap => include_str!("../../saves/trap.ron"),
        }
    }

    /// Whether a maze has the walls of the textbook's, wherever it came from.
    pub(super) fn is_textbook(maze: &Maze) -> bool {
        matches!(Self::Textbook.content(), Ok(Content::Maze(textbook)) if textbook.grid == maze.grid)
    }

    pub(super) fn content(self) -> Result<Content> {
        formats::read(self.text().as_bytes(), &Options::default(), &mut Vec::new(), &Control::default())
    }
}
