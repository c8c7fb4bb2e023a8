//! From places on a board to places in its picture, and back.

use std::hash::{Hash, Hasher};

use crate::grid::{Point, Pos};

/// A place in a picture: pixel `row,col` spans from `x = col, y = row` to one more of each.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct PicturePoint {
    pub(crate) x: f32,
    pub(crate) y: f32,
}

impl PicturePoint {
    pub(crate) fn middle(pixel: Pos) -> Self {
        Self { x: pixel.col as f32 + 0.5, y: pixel.row as f32 + 0.5 }
    }

    pub(crate) fn pixel(self) -> Pos {
        Point { x: self.x, y: self.y }.cell()
    }
}

/// Where a grid lies in a picture. It may be shifted, stretched and turned, and is never flattened to a line.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Placement {
    corner: PicturePoint,
    /// The way from a cell to the next on its right, and to the next below it.
    right: PicturePoint,
    down: PicturePoint,
}

impl Placement {
    /// An upright grid with cells of this width and height.
    pub(crate) fn upright(corner: PicturePoint, width: f32, height: f32) -> Self {
        Self { corner, right: PicturePoint { x: width, y: 0.0 }, down: PicturePoint { x: 0.0, y: height } }
    }

    /// Square cells of `side` pixels, from the pixel `first` on.
    pub(crate) fn squares(first: Pos, side: usize) -> Self {
        Self::upright(PicturePoint { x: first.col as f32, y: first.row as f32 }, side as f32, side as f32)
    }

    /// Cells of one pixel, turned clockwise about the picture's corner.
    pub(crate) fn turned(radians: f32) -> Self {
        let (sine, cosine) = radians.sin_cos();
        Self {
            corner: PicturePoint::default(),
            right: PicturePoint { x: cosine, y: sine },
            down: PicturePoint { x: -sine, y: cosine },
        }
    }

    /// The corner, then the ways right and down, each as x and y.
    pub(crate) fn numbers(self) -> [f32; 6] {
        [self.corner.x, self.corner.y, self.right.x, self.right.y, self.down.x, self.down.y]
    }

    pub(crate) fn from_numbers(numbers: [f32; 6]) -> Option<Self> {
        let [corner, right, down] = [0, 2, 4].map(|at| PicturePoint { x: numbers[at], y: numbers[at + 1] });
        let placement = Self { corner, right, down };
        (numbers.iter().all(|number| number.abs() < 1e7) && placement.cell_side() > 0.01).then_some(placement)
    }

    fn signed_cell_area(self) -> f32 {
        self.right.x * self.down.y - self.right.y * self.down.x
    }

    /// The side in pixels of a square as large as one cell.
    pub(crate) fn cell_side(self) -> f32 {
        self.signed_cell_area().abs().sqrt()
    }

    fn way(self, x: f32, y: f32) -> PicturePoint {
        PicturePoint { x: x * self.right.x + y * self.down.x, y: x * self.right.y + y * self.down.y }
    }

    pub(crate) fn spot(self, point: Point) -> PicturePoint {
        let way = self.way(point.x, point.y);
        PicturePoint { x: self.corner.x + way.x, y: self.corner.y + way.y }
    }

    pub(crate) fn point(self, spot: PicturePoint) -> Point {
        let (x, y, area) = (spot.x - self.corner.x, spot.y - self.corner.y, self.signed_cell_area());
        Point { x: (x * self.down.y - y * self.down.x) / area, y: (y * self.right.x - x * self.right.y) / area }
    }

    /// The pixel in the middle of a cell.
    #[inline]
    pub(crate) fn pixel(self, cell: Pos) -> Pos {
        self.spot(Point::middle(cell)).pixel()
    }

    pub(crate) fn cell(self, pixel: Pos) -> Pos {
        self.point(PicturePoint::middle(pixel)).cell()
    }

    /// The same grid, if the picture that it lies in is itself a grid that lies in another at `outer`.
    pub(crate) fn within(self, outer: Self) -> Self {
        let corner = outer.spot(Point { x: self.corner.x, y: self.corner.y });
        Self { corner, right: outer.way(self.right.x, self.right.y), down: outer.way(self.down.x, self.down.y) }
    }

    /// The placement of the grid whose cell `moved(pos)` is this one's `pos`.
    pub(super) fn carried(self, moved: impl Fn(Pos) -> Pos) -> Option<Self> {
        let [first, right, down] =
            [(0, 0), (0, 1), (1, 0)].map(|(row, col)| PicturePoint::middle(moved(Pos::new(row, col))));
        let [right, down] = [right, down].map(|next| PicturePoint { x: next.x - first.x, y: next.y - first.y });
        let corner = PicturePoint { x: first.x - (right.x + down.x) / 2.0, y: first.y - (right.y + down.y) / 2.0 };
        let old_in_new = Self { corner, right, down };
        let [corner, right, down] =
            [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0)].map(|(x, y)| old_in_new.point(PicturePoint { x, y }));
        let new_in_old =
            [corner.x, corner.y, right.x - corner.x, right.y - corner.y, down.x - corner.x, down.y - corner.y];
        Some(Self::from_numbers(new_in_old)?.within(self))
    }
}

/// Its numbers are always finite.
impl Eq for Placement {}

impl Hash for Placement {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.corner.pixel().hash(state);
    }
}
