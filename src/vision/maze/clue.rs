//! What in a picture could stand for one of a maze's ends.

use crate::grid::Pos;
use crate::text::Msg;

/// Of several in one place, the first of these gives the end its cell and its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Sign {
    ClickedStart,
    ClickedGoal,
    Green,
    Red,
    /// A mark in any other colour than that of the walls.
    Colour,
    /// A dot, ring or letter that stands free in a corridor.
    Emblem,
    Gap,
    /// A room in the middle that is wider than a corridor.
    Hall,
    /// A corridor that sticks out of the maze, with its end closed.
    Notch,
    /// A thick spot on a wall, as a dot makes that touches it, or something that stands just outside the wall.
    Nearby,
    /// An arrow, a word or a cartoon outside a gap.
    Pointer,
    /// The middle of a maze that has one way in and nothing else.
    Middle,
}

impl Sign {
    pub(super) fn weight(self) -> f32 {
        match self {
            Self::ClickedStart | Self::ClickedGoal => 10.0,
            Self::Green | Self::Red => 2.8,
            Self::Colour => 2.3,
            Self::Gap => 2.0,
            Self::Emblem => 1.9,
            Self::Hall => 1.3,
            Self::Notch | Self::Pointer => 1.1,
            Self::Nearby => 0.9,
            Self::Middle => 0.3,
        }
    }

    /// Whether it is drawn on the maze, and is no part of its shape.
    pub(super) fn is_mark(self) -> bool {
        matches!(self, Self::Green | Self::Red | Self::Colour | Self::Emblem | Self::Nearby | Self::Pointer)
    }

    pub(super) fn is_click(self) -> bool {
        self <= Self::ClickedGoal
    }

    /// The lower of two is the start.
    pub(super) fn turn(self) -> i8 {
        match self {
            Self::ClickedStart => -2,
            Self::Green => -1,
            Self::Red | Self::Hall | Self::Middle => 1,
            Self::ClickedGoal => 2,
            _ => 0,
        }
    }

    pub(super) fn name(self) -> Msg {
        match self {
            Self::ClickedStart | Self::ClickedGoal => msg!("end-given"),
            Self::Green => msg!("end-green"),
            Self::Red => msg!("end-red"),
            Self::Colour | Self::Emblem | Self::Nearby => msg!("end-mark"),
            Self::Gap | Self::Pointer => msg!("end-gap"),
            Self::Hall | Self::Middle => msg!("end-middle"),
            Self::Notch => msg!("end-notch"),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Clue {
    pub(super) sign: Sign,
    pub(super) cell: Pos,
}
