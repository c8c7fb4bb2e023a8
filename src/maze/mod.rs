//! Mazes: the board, its searches and its generators.
//!
//! ```
//! use mazelink::maze::{Algorithm, Maze, Solver};
//!
//! let (maze, notices) = Maze::from_bytes(b"S.#\n..#\n#.G")?;
//! assert!(notices.is_empty());
//! let outcome = Solver::new(&maze).solve(Algorithm::Shortest)?;
//! assert_eq!(outcome.route().map(|route| route.steps()), Some(4));
//! # Ok::<(), mazelink::Error>(())
//! ```

pub(crate) mod analysis;
mod board;
pub(crate) mod generate;
mod lesson;
mod replan;
mod route;
pub(crate) mod search;

pub use board::{Cell, Maze, Moves};
pub(crate) use board::{Ends, Length};
pub use generate::{Generator, Recipe};
pub(crate) use lesson::{Lesson, Textbook};
pub use replan::Replanner;
pub use route::Route;
#[cfg(test)]
pub(crate) use search::Found;
pub use search::{Algorithm, Outcome, Solver};
pub(crate) use search::{Guide, Heuristic, Searched, Ways, Weight};
