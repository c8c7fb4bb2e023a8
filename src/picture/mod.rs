//! What a board looks like, as a few kinds of shape in cell units. Screen, SVG, PNG, PDF and GIF all draw these.

pub(crate) mod backdrop;
mod bitmap;
pub(crate) mod embedded;
pub(crate) mod export;
pub(crate) mod faces;
mod finish;
pub(crate) mod lettering;
pub(crate) mod link;
pub(crate) mod maze;
pub(crate) mod original;
mod palette;
pub(crate) mod pdf;
pub(crate) mod rooms;
pub(crate) mod svg;
#[cfg(test)]
mod tests;
pub(crate) mod text_mask;
pub(crate) mod walls;

pub(crate) use finish::{Finish, Paper};
pub(crate) use palette::{Color, Palette, Style};

pub(crate) use crate::grid::Point;
use crate::grid::Pos;
use crate::photo::Photo;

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
    /// The outline of a plate.
    Frame {
        middle: Point,
        width: f32,
        height: f32,
        radius: f32,
        thickness: f32,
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
    Photo {
        middle: Point,
        width: f32,
        height: f32,
        photo: Photo,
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

    /// With each point put elsewhere, and each length `scale` times as long.
    pub(crate) fn mapped(mut self, scale: f32, place: impl Fn(Point) -> Point) -> Self {
        let (points, lengths): (&mut [Point], Vec<&mut f32>) = match &mut self {
            Self::Plate { middle, width, height, radius, .. } => {
                (std::slice::from_mut(middle), vec![width, height, radius])
            }
            Self::Frame { middle, width, height, radius, thickness, .. } => {
                (std::slice::from_mut(middle), vec![width, height, radius, thickness])
            }
            Self::Line { points, width, .. } => (points, vec![width]),
            Self::Polygon { points, .. } => (points, Vec::new()),
            Self::Text { middle, size, .. } => (std::slice::from_mut(middle), vec![size]),
            Self::Art { middle, side, .. } => (std::slice::from_mut(middle), vec![side]),
            Self::Photo { middle, width, height, .. } => (std::slice::from_mut(middle), vec![width, height]),
        };
        points.iter_mut().for_each(|point| *point = place(*point));
        lengths.into_iter().for_each(|length| *length *= scale);
        self
    }

    pub(crate) fn moved(self, x: f32, y: f32) -> Self {
        self.mapped(1.0, |point| point.plus(x, y))
    }

    /// A frame just inside one square cell.
    pub(crate) fn ring(pos: Pos, thickness: f32, color: Color) -> Self {
        let side = 1.0 - thickness;
        Self::Frame { middle: Point::middle(pos), width: side, height: side, radius: 0.14, thickness, color }
    }
}
