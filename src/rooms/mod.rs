//! Mazes of rooms with thin walls, as in puzzle books: a graph, with an outline for each room.

mod carve;
mod course;
mod generate;
mod lattice;
mod mask;
mod maze;
mod recipe;
mod rings;
pub(crate) mod search;
mod span;
#[cfg(test)]
mod tests;

pub(crate) use lattice::{Lattice, Layout, Room, Wall};
pub(crate) use mask::Mask;
pub(crate) use maze::{End, Grade, RoomMaze};
pub(crate) use recipe::{KINDS, Recipe};
