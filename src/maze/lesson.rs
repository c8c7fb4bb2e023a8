//! How a class searches: what differs from one textbook to the next.

use super::board::{Maze, Moves};
use super::search::{Algorithm, Guide, Solver};
use crate::control::Control;
use crate::grid::{Dir, Notation, Order};

/// The moves are not here, since they belong to the maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Lesson {
    pub(crate) algorithm: Algorithm,
    pub(crate) order: Order,
    pub(crate) guide: Guide,
    pub(crate) notation: Notation,
}

impl Lesson {
    pub(crate) fn of(algorithm: Algorithm) -> Self {
        Self { algorithm, order: Order::default(), guide: Guide::default(), notation: Notation::default() }
    }

    pub(crate) fn solver<'a>(self, maze: &'a Maze, control: &Control) -> Solver<'a> {
        Solver::new(maze).with(self.order, control).guided(self.guide)
    }
}

choices! {
    pub(crate) enum Textbook in "textbook" {
        Course = "course",
        YanWeimin = "yan-weimin",
        HorowitzSahni = "horowitz-sahni",
        Recursive = "recursive",
        Cs50 = "cs50",
    }
}

impl Textbook {
    pub(crate) fn moves(self) -> Moves {
        if self == Self::HorowitzSahni { Moves::EightAny } else { Moves::Four }
    }

    pub(crate) fn lesson(self) -> Lesson {
        use Dir::*;
        let (usual, order) = (Lesson::of(Algorithm::Dfs), |dirs: &[Dir]| Order::of(dirs).unwrap_or_default());
        match self {
            Self::Course => usual,
            Self::YanWeimin => {
                Lesson { notation: Notation { counts_directions_from_one: true, ..usual.notation }, ..usual }
            }
            Self::HorowitzSahni => Lesson {
                order: order(&[Up, UpRight, Right, DownRight, Down, DownLeft, Left, UpLeft]),
                notation: Notation { counts_from_one: true, ..usual.notation },
                ..usual
            },
            Self::Recursive => Lesson::of(Algorithm::Backtrack),
            Self::Cs50 => Lesson { order: order(&[Up, Down, Left, Right]), ..Lesson::of(Algorithm::DfsPushAll) },
        }
    }
}
