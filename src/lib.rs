//! Mazes and Lianliankan (连连看): exact searches, seeded generators, and readers for the files people have.
//!
//! - [`maze`]: a [`Maze`](maze::Maze), the [`Solver`](maze::Solver) that searches it, and the
//!   [`Recipe`](maze::Recipe) that generates one.
//! - [`link`]: a [`Board`](link::Board) that checks links and decides whether it can be cleared, and the
//!   [`Recipe`](link::Recipe) that deals one.
//!
//! A reader sometimes has to guess, and gives a [`Notice`] for each guess. Show them, or act on their kinds:
//!
//! ```
//! use mazelink::NoticeKind;
//! use mazelink::maze::{Algorithm, Maze, Solver};
//!
//! let (maze, notices) = Maze::from_bytes(b"Week 3\n0 1 0\n0 1 0\n0 0 0")?;
//! for notice in &notices {
//!     eprintln!("{notice}");
//! }
//! assert_eq!(notices[0].kind(), NoticeKind::LeftOutOrFilledIn);
//!
//! let outcome = Solver::new(&maze).solve(Algorithm::Dfs)?;
//! assert_eq!(outcome.route().map(|route| route.turns()), Some(1));
//! # Ok::<(), mazelink::Error>(())
//! ```
//!
//! `"S.G".parse()` drops the notices, so it suits only boards that are written in your own source, as in the other
//! examples. [`ReadOptions`] says how to read an unusual file, and [`Error::kind`] what sort of thing went wrong.
//!
//! Turn off the default `gui` feature to leave out the window and its dependencies.

#![warn(missing_docs)]
// Some logic serves the window alone. The default build is the one that looks for dead code.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]

#[macro_use]
mod macros;

#[cfg(feature = "gui")]
mod app;
#[cfg(test)]
mod arbitrary;
mod book;
mod choice;
mod classroom;
mod cli;
mod control;
mod cores;
mod disk;
mod error;
mod formats;
mod grid;
mod launch;
pub mod link;
pub mod maze;
mod observe;
mod photo;
mod picture;
mod ranking;
mod rng;
mod rooms;
mod sets;
mod sorting;
mod text;
mod tuned;
#[cfg(feature = "gui")]
mod ui;
mod versioned;
mod vision;

pub use error::{Error, ErrorKind, Result};
pub use formats::{Notice, NoticeKind, ReadOptions};
pub use grid::{Pos, Size};
#[cfg(feature = "bench-ui")]
#[doc(hidden)]
pub use {tuned::Tuned, ui::bench::frame_times};

/// Runs the `mazelink` program with this process's arguments, and gives its exit status.
pub fn run() -> std::process::ExitCode {
    #[cfg(feature = "gui")]
    return cli::run(ui::open_window);
    #[cfg(not(feature = "gui"))]
    cli::run(|_| Err(error!(Desktop, "no-window")))
}
