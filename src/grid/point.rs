//! Places within and between cells.

use super::Pos;

/// A place on the board: cell `row,col` spans from `x = col, y = row` to one more of each.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Point {
    pub(crate) x: f32,
    pub(crate) y: f32,
}

/// [`f32::floor`] is a call into the system's library on x86-64, which is slow for every pixel of a picture.
#[inline]
fn floor(value: f32) -> i32 {
    let toward_zero = value as i32;
    toward_zero.saturating_sub(i32::from(value < toward_zero as f32))
}

impl Point {
    pub(crate) fn middle(pos: Pos) -> Self {
        Self { x: pos.col as f32 + 0.5, y: pos.row as f32 + 0.5 }
    }

    /// The cell that holds this place.
    #[inline]
    pub(crate) fn cell(self) -> Pos {
        Pos::new(floor(self.y), floor(self.x))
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

#[cfg(test)]
mod tests {
    #[test]
    fn the_floor_is_that_of_the_standard_library() {
        let extremes = [f32::MIN, f32::MAX, f32::NAN, f32::INFINITY, f32::NEG_INFINITY, -1e-9, 16_777_216.0];
        for value in (-40..40).map(|eighths| eighths as f32 / 8.0).chain(extremes) {
            assert_eq!(super::floor(value), value.floor() as i32, "{value}");
        }
    }
}
