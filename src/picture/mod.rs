//! What a board looks like, as a few kinds of shape in cell units. Screen, SVG, PNG and GIF all draw these.

pub(crate) mod export;
pub(crate) mod link;
pub(crate) mod maze;
mod palette;
pub(crate) mod svg;
#[cfg(test)]
mod tests;

pub(crate) use palette::{Color, Palette, Style};

use crate::grid::Pos;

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

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Shape {
    /// A rectangle about `middle` with round corners; a circle if they are large enough.
    Plate {
        middle: Point,
        width: f32,
        height: f32,
        radius: f32,
        color: Color,
    },
    /// The outline of a square.
    Frame {
        middle: Point,
        side: f32,
        radius: f32,
        width: f32,
        color: Color,
    },
    /// With round ends and joins.
    Line {
        points: Vec<Point>,
        width: f32,
        color: Color,
        is_dashed: bool,
    },
    /// Must be convex, with its points in clockwise order.
    Polygon {
        points: Vec<Point>,
        color: Color,
    },
    Text {
        middle: Point,
        size: f32,
        text: String,
        color: Color,
    },
    /// An SVG drawing that fills a square.
    Art {
        middle: Point,
        side: f32,
        svg: &'static str,
    },
}

impl Shape {
    pub(crate) fn square(middle: Point, side: f32, radius: f32, color: Color) -> Self {
        Self::Plate { middle, width: side, height: side, radius, color }
    }

    pub(crate) fn disc(middle: Point, diameter: f32, color: Color) -> Self {
        Self::square(middle, diameter, diameter / 2.0, color)
    }

    pub(crate) fn line(points: Vec<Point>, width: f32, color: Color) -> Self {
        Self::Line { points, width, color, is_dashed: false }
    }

    /// A frame just inside one cell.
    pub(crate) fn ring(pos: Pos, width: f32, color: Color) -> Self {
        Self::Frame { middle: Point::middle(pos), side: 1.0 - width, radius: 0.14, width, color }
    }
}
