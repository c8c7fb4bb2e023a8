//! Mazes of rooms with thin walls, as in puzzle books: a graph, with an outline for each room.

pub(crate) mod aim;
mod blockage;
mod blocks;
mod carve;
mod climb;
mod course;
mod dress;
mod fill;
mod generate;
mod graded;
mod lattice;
mod level;
mod mask;
mod maze;
mod plan;
mod recipe;
mod repair;
mod rings;
mod search;
mod sketch;
mod span;
mod spell;
#[cfg(test)]
mod tests;

pub(crate) use blockage::Blockage;
pub(crate) use blocks::AnyMaze;
pub(crate) use dress::{Dress, EndPicture, Story};
pub(crate) use lattice::{Lattice, Layout, Room, Wall};
pub(crate) use level::{Difficulty, Level, Measure};
pub(crate) use mask::Mask;
pub(crate) use maze::{End, RoomMaze};
pub(crate) use recipe::{Hardness, KINDS, RoomRecipe};
pub(crate) use repair::Faults;
