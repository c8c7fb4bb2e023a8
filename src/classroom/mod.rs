//! For teachers: marking what students answer, testing their programs, and exercises.

mod answer;
mod cases;
#[cfg(windows)]
pub(crate) mod console;
pub(crate) mod marking;
mod printed;
pub(crate) mod problem;
mod program;
pub(crate) mod puzzles;
mod shrink;
pub(crate) mod testing;
#[cfg(test)]
mod tests;
pub(crate) mod worksheet;

pub(crate) use cases::cases;
pub(crate) use program::Program;
