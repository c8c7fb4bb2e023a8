//! Mazes of rooms with thin walls, as in puzzle books: a graph, with an outline for each room.

pub(crate) mod aim;
mod blockage;
mod carve;
mod course;
mod generate;
mod lattice;
mod mask;
mod maze;
mod recipe;
mod rings;
mod search;
mod span;
#[cfg(test)]
mod tests;

pub(crate) use blockage::Blockage;
pub(crate) use lattice::{Lattice, Layout, Room, Wall};
pub(crate) use mask::Mask;
pub(crate) use maze::{End, Grade, RoomMaze};
pub(crate) use recipe::{KINDS, Recipe};
