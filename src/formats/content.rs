//! What a file can hold.

use std::sync::Arc;

use super::{BoardToWrite, Doubt, Notices};
use crate::Result;
use crate::book::{Book, Puzzle};
use crate::grid::Size;
use crate::link::Board;
use crate::link::pack::Pack;
use crate::link::round::Round;
use crate::maze::Maze;
use crate::photo::{Fit, Underlay};
use crate::rooms::{AnyMaze, RoomMaze};

/// What a file holds.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Content {
    Maze(Maze),
    Link(Board),
    Round(Box<Round>),
    Pack(Pack),
    Rooms(RoomMaze),
    Book(Book),
}

impl Content {
    pub(crate) fn size(&self) -> Size {
        match self {
            Self::Maze(maze) => maze.size(),
            Self::Link(board) => board.size(),
            Self::Rooms(maze) => maze.lattice.size(),
            Self::Round(round) => round.board().size(),
            Self::Pack(pack) => pack.levels[0].board.size(),
            Self::Book(book) => BoardToWrite::Book(book).size(),
        }
    }

    pub(crate) fn underlay(&self) -> Option<&Underlay> {
        match self {
            Self::Maze(maze) => maze.underlay.as_ref(),
            Self::Link(board) => board.underlay.as_ref(),
            Self::Round(_) | Self::Pack(_) | Self::Rooms(_) | Self::Book(_) => None,
        }
    }

    /// A maze that has just come from a drawing of its cells is the same maze as from any other file, and is saved alike.
    pub(crate) fn without_needless_picture(mut self, doubts: &[Doubt]) -> Self {
        if let Self::Maze(maze) = &mut self
            && doubts.iter().any(|doubt| matches!(doubt, Doubt::Threshold(_)))
        {
            maze.underlay.take_if(|underlay| underlay.fit != Fit::Traced);
        }
        self
    }

    /// A maze of blocks as one with thin walls. Anything else stays as it is.
    pub(crate) fn with_thin_walls(self, lost: &mut Notices) -> Result<Self> {
        let Self::Maze(maze) = self else { return Ok(self) };
        let rooms = RoomMaze::from_cells(&maze)?;
        if maze.size().border().any(|pos| maze.grid[pos].is_floor() && pos != maze.start() && pos != maze.goals()[0]) {
            lost.push(msg!("lost-gaps"));
        }
        if maze.has_costs() || maze.goals().len() > 1 {
            lost.push(msg!("lost-by-thin-walls"));
        }
        Ok(Self::Rooms(rooms))
    }

    pub(crate) fn into_maze(self) -> Result<Maze> {
        match self {
            Self::Maze(maze) => Ok(maze),
            Self::Rooms(_) => Err(error!(Unsuitable, "rooms-not-cells")),
            Self::Book(_) => Err(error!(Unsuitable, "is-a-book")),
            _ => Err(error!(WrongMode, "not-a-maze")),
        }
    }

    /// A maze of either kind, or all those of a book.
    pub(crate) fn into_puzzles(self) -> Result<Vec<Puzzle>> {
        Ok(match self {
            Self::Book(book) => book.puzzles,
            Self::Rooms(maze) => vec![Puzzle::of_rooms(maze)?],
            content => vec![Puzzle::of(AnyMaze::Cells(Arc::new(content.into_maze()?)))?],
        })
    }

    /// For a round, the board as it stands.
    pub(crate) fn into_board(self) -> Result<Board> {
        match self {
            Self::Maze(_) | Self::Rooms(_) | Self::Book(_) => Err(error!(WrongMode, "not-a-link-board")),
            Self::Link(board) => Ok(board),
            Self::Round(round) => Ok(round.board().clone()),
            Self::Pack(pack) => Err(error!(BadArgument, "pack-choose", count = pack.levels.len())),
        }
    }
}
