//! Places within and between cells.

use super::Pos;

/// A place on the board: cell `row,col` spans from `x = col, y = row` to one more of each.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Point {
    pub(crate) x: f32,
    pub(crate) y: f32,
}

impl Point {
    pub(crate) fn middle(pos: Pos) -> Self {
        Self { x: pos.col as f32 + 0.5, y: pos.row as f32 + 0.5 }
    }

    /// The cell that holds this place.
    pub(crate) fn cell(self) -> Pos {
        Pos::new(self.y.floor() as i32, self.x.floor() as i32)
    }

    pub(crate) fn plus(self, x: f32, y: f32) -> Self {
        Self { x: self.x + x, y: self.y + y }
    }

    pub(crate) fn toward(self, other: Self, share: f32) -> Self {
        self.plus((other.x - self.x) * share, (other.y - self.y) * share)
    }

    pub(crate) fn distance(self, other: Self) -> f32 {
        (other.x - self.x).hypot(other.y - self.y)
    }
}
