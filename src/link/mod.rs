//! Lianliankan (连连看): boards, links between tiles, the whole-board solver and the dealer.
//!
//! ```
//! use mazelink::Pos;
//! use mazelink::link::{Board, Search};
//!
//! let (board, notices) = Board::from_bytes(b"..A\n...\nA.#")?;
//! assert!(notices.is_empty());
//! let link = board.check(Pos::new(0, 2), Pos::new(2, 0), Search::Scan)?;
//! assert_eq!(link.map(|line| line.turns()), Ok(1));
//! # Ok::<(), mazelink::Error>(())
//! ```

mod barriers;
mod board;
pub(crate) mod campaign;
mod connect;
mod cover;
pub(crate) mod deal;
pub(crate) mod drill;
mod field;
pub(crate) mod limits;
pub(crate) mod occasion;
pub(crate) mod pack;
mod piece;
pub(crate) mod primer;
pub(crate) mod round;
mod rules;
pub(crate) mod silhouette;
mod sketch;
mod solve;
#[cfg(test)]
mod tests;
mod words;

pub(crate) use board::LabelIndex;
pub use board::{Board, Pair};
pub use connect::{Link, NoLink, Search};
pub(crate) use cover::{Cover, Covers};
pub use deal::{Deal, Difficulty, Recipe};
pub use piece::Piece;
pub(crate) use rules::Slide;
pub use rules::{Gravity, Rules};
pub use solve::Verdict;
pub(crate) use words::{WordPair, Words, is_east_asian};
