//! The order in which a search tries the directions, and how a book writes what it does.

use std::fmt;
use std::str::FromStr;

use super::pos::{Dir, Pos};
use crate::choice::Choice;
use crate::{Error, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Order([Dir; 8]);

impl Order {
    /// Each of the four sides once, which the diagonals then follow, or each of the eight directions once.
    pub(crate) fn of(dirs: &[Dir]) -> Option<Self> {
        let is_complete = matches!(dirs.len(), 4 | 8) && Dir::EIGHT[..dirs.len()].iter().all(|dir| dirs.contains(dir));
        if !is_complete {
            return None;
        }
        let mut all = Dir::EIGHT;
        all[..dirs.len()].copy_from_slice(dirs);
        Some(Self(all))
    }

    pub(crate) fn with_diagonals(self) -> [Dir; 8] {
        self.0
    }

    pub(crate) fn names_diagonals(self) -> bool {
        self.0[4..] != Dir::EIGHT[4..]
    }

    pub(crate) fn sides(self) -> [Dir; 4] {
        let mut sides = self.0.into_iter().filter(|dir| !dir.is_diagonal());
        Dir::FOUR.map(|usual| sides.next().unwrap_or(usual))
    }

    /// The `allowed` directions, in this order.
    pub(crate) fn among(self, allowed: &[Dir]) -> Vec<Dir> {
        self.0.into_iter().filter(|dir| allowed.contains(dir)).collect()
    }
}

impl Default for Order {
    fn default() -> Self {
        Self(Dir::EIGHT)
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let named = if self.names_diagonals() { 8 } else { 4 };
        f.write_str(&self.0.map(Dir::name)[..named].join(","))
    }
}

/// Reads `up,right,down,left`, `URDL`, `NESW` or `N,NE,E,SE,S,SW,W,NW`.
impl FromStr for Order {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut words: Vec<String> =
            text.split([',', '，', ' ']).filter(|word| !word.is_empty()).map(Into::into).collect();
        if words.len() == 1 {
            words = words[0].chars().map(Into::into).collect();
        }
        let dirs: Option<Vec<Dir>> = words.iter().map(|word| Dir::called(word)).collect();
        dirs.and_then(|dirs| Self::of(&dirs)).ok_or_else(|| error!(BadArgument, "bad-order", text = text))
    }
}

/// How positions and directions are written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Notation {
    pub(crate) counts_from_one: bool,
    /// The column comes first.
    pub(crate) is_xy: bool,
    pub(crate) counts_directions_from_one: bool,
}

impl Notation {
    /// The number of the first row and column.
    pub(crate) fn base(self) -> i32 {
        self.counts_from_one.into()
    }

    fn turned(self, pos: Pos) -> Pos {
        if self.is_xy { Pos::new(pos.col, pos.row) } else { pos }
    }

    /// The two numbers that are written for a cell.
    pub(crate) fn written(self, pos: Pos) -> Pos {
        self.turned(pos.offset(self.base(), self.base()))
    }

    /// The cell that two written numbers stand for.
    pub(crate) fn meant(self, written: Pos) -> Pos {
        self.turned(Pos::new(written.row.saturating_sub(self.base()), written.col.saturating_sub(self.base())))
    }
}
