//! For teachers: marking what students answer, grading their programs, and setting work.

mod answer;
pub(crate) mod answers;
pub(crate) mod assignment;
pub(crate) mod case;
mod cases;
pub(crate) mod grading;
mod habit;
pub(crate) mod hand_in;
mod judge;
pub(crate) mod kit;
pub(crate) mod marking;
pub(crate) mod papers;
pub(crate) mod puzzles;
pub(crate) mod reports;
pub(crate) mod run;
mod shrink;
pub(crate) mod testing;
#[cfg(test)]
mod tests;
