//! Boards that are drawn in the source, a sign to a cell.

use super::{Board, Cover, Piece, Rules};
use crate::grid::{Grid, Pos, Size};

impl Board {
    /// `.` is empty, `#` a stone, a digit a kind, and `o` kind 1. So are `*`, in ice, and `?`, face down.
    pub(super) fn sketched(rows: &[&str], rules: Rules) -> Self {
        let size = Size::known(rows.len(), rows[0].len());
        let sign = |pos: Pos| rows[pos.row as usize].as_bytes()[pos.col as usize];
        let piece = |pos: Pos| match sign(pos) {
            b'.' => Piece::EMPTY,
            b'#' => Piece::STONE,
            digit @ b'1'..=b'9' => Piece(u16::from(digit - b'0')),
            _ => Piece(1),
        };
        let cover = |pos: Pos| match sign(pos) {
            b'*' => Some((pos, Cover::Ice)),
            b'?' => Some((pos, Cover::FaceDown)),
            _ => None,
        };
        Self { covers: size.positions().filter_map(cover).collect(), ..Self::of(Grid::from_fn(size, piece), rules) }
    }
}
