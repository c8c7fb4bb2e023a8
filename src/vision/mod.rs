//! Boards from pictures: a maze from a drawing or a photo, and tiles from a screenshot.

mod blobs;
mod geometry;
mod hints;
pub(crate) mod maze;
mod planes;
pub(crate) mod route;
pub(crate) mod screenshot;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use hints::{Hints, Stroke};
