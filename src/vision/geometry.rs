//! Measures of sets and lines of points.

use super::planes::best_by;
use crate::grid::{Point, Pos};
use crate::sorting::Arrange;

fn bends_outward(a: Pos, b: Pos, c: Pos) -> bool {
    i64::from(b.row - a.row) * i64::from(c.col - a.col) > i64::from(b.col - a.col) * i64::from(c.row - a.row)
}

/// The corners of the convex hull, in order round it.
fn hull(points: &[Pos]) -> Vec<Pos> {
    let mut sorted = points.to_vec();
    sorted.sort_unstable();
    let side = |points: &mut dyn Iterator<Item = Pos>| {
        let mut corners: Vec<Pos> = Vec::new();
        for next in points {
            while matches!(corners[..], [.., a, b] if !bends_outward(a, b, next)) {
                corners.pop();
            }
            corners.push(next);
        }
        // The other side begins with it.
        corners.pop();
        corners
    };
    [side(&mut sorted.iter().copied()), side(&mut sorted.iter().rev().copied())].concat()
}

/// The smallest convex shape round some pixels.
pub(super) struct Hull(Vec<Pos>);

impl Hull {
    pub(super) fn of(pixels: &[Pos]) -> Self {
        Self(hull(pixels))
    }

    fn sides(&self) -> impl Iterator<Item = (Pos, Pos)> {
        self.0.iter().copied().zip(self.0.iter().copied().cycle().skip(1))
    }

    /// The share of some pixels that lie within it.
    pub(super) fn share_of(&self, pixels: &[Pos]) -> f32 {
        let is_within =
            |&&pixel: &&Pos| self.0.len() > 2 && self.sides().all(|(from, to)| bends_outward(from, to, pixel));
        pixels.iter().filter(is_within).count() as f32 / pixels.len() as f32
    }

    /// Where its four longest sides meet, once it is smoothed by `slack`: top left, top right, bottom right, bottom
    /// left. A corner that is rounded or missing is thereby restored.
    pub(super) fn four_corners(&self, slack: f32) -> Option<[Point; 4]> {
        let mut ring: Vec<Point> = self.0.iter().map(|&pixel| Point::middle(pixel)).collect();
        let first = best_by(0..ring.len(), |&at| -ring[at].x - ring[at].y)?;
        ring.rotate_left(first);
        let far = best_by(0..ring.len(), |&at| ring[at].distance(ring[0]))?;
        ring.push(ring[0]);
        let smooth = [simplified(&ring[..=far], slack), simplified(&ring[far..], slack)[1..].to_vec()].concat();
        let mut sides: Vec<(usize, &[Point])> = smooth.windows(2).enumerate().collect();
        sides.arrange_by(|(_, a), (_, b)| b[0].distance(b[1]).total_cmp(&a[0].distance(a[1])));
        let direction = |side: &[Point]| (side[1].y - side[0].y).atan2(side[1].x - side[0].x);
        let mut longest: Vec<(usize, &[Point])> = Vec::new();
        for side in sides {
            // A side that bows comes in several stretches.
            if longest.iter().all(|(_, other)| (direction(other) - direction(side.1)).cos() < 0.8) {
                longest.push(side);
            }
        }
        let longest = longest.get_mut(..4)?;
        longest.arrange_by_key(|&(at, _)| at);
        let mut corners: [Point; 4] = std::array::from_fn(|at| crossing(longest[at].1, longest[(at + 1) % 4].1));
        let top_left = best_by(0..4, |&at| -corners[at].x - corners[at].y)?;
        corners.rotate_left(top_left);
        if corners[1].x - corners[1].y < corners[3].x - corners[3].y {
            corners.swap(1, 3);
        }
        corners.iter().all(|corner| corner.x.abs().max(corner.y.abs()) < 1e5).then_some(corners)
    }
}

/// Where two lines meet, each given by two points.
fn crossing(a: &[Point], b: &[Point]) -> Point {
    let off_b = |point: Point| (point.x - b[0].x) * (b[1].y - b[0].y) - (point.y - b[0].y) * (b[1].x - b[0].x);
    a[0].toward(a[1], off_b(a[0]) / (off_b(a[0]) - off_b(a[1])))
}

/// Where a point of the unit square is seen, if its corners are seen at these, clockwise from the top left.
pub(super) fn in_perspective([a, b, c, d]: [Point; 4]) -> impl Fn(Point) -> Point {
    let (skew_x, skew_y) = (a.x - b.x + c.x - d.x, a.y - b.y + c.y - d.y);
    let area = (b.x - c.x) * (d.y - c.y) - (d.x - c.x) * (b.y - c.y);
    let across = (skew_x * (d.y - c.y) - (d.x - c.x) * skew_y) / area;
    let down = ((b.x - c.x) * skew_y - skew_x * (b.y - c.y)) / area;
    move |Point { x, y }| {
        let depth = across * x + down * y + 1.0;
        let along = |a: f32, b: f32, d: f32| ((b - a + across * b) * x + (d - a + down * d) * y + a) / depth;
        Point { x: along(a.x, b.x, d.x), y: along(a.y, b.y, d.y) }
    }
}

/// The turn, of at most an eighth either way, of the smallest rectangle round some pixels. That rectangle always has a
/// side along an edge of their hull, so only those turns are tried.
pub(super) fn tilt(pixels: &[Pos]) -> f32 {
    use std::f32::consts::{FRAC_PI_2, FRAC_PI_4};
    let hull = hull(pixels);
    let breadth = |angle: f32| {
        let (sin, cos) = angle.sin_cos();
        let along = || hull.iter().map(|pos| pos.col as f32 * cos + pos.row as f32 * sin);
        along().fold(f32::MIN, f32::max) - along().fold(f32::MAX, f32::min)
    };
    let edges = hull.iter().zip(hull.iter().cycle().skip(1));
    let angles = edges.map(|(from, to)| ((to.row - from.row) as f32).atan2((to.col - from.col) as f32));
    let best = best_by(angles, |&angle| -breadth(angle) * breadth(angle + FRAC_PI_2)).unwrap_or(0.0);
    (best + FRAC_PI_4).rem_euclid(FRAC_PI_2) - FRAC_PI_4
}

/// A line without the points that lie within `slack` of what is left, by Douglas and Peucker's method.
pub(super) fn simplified(line: &[Point], slack: f32) -> Vec<Point> {
    let &[first, .., last] = line else { return line.to_vec() };
    let (x, y, length) = (last.x - first.x, last.y - first.y, first.distance(last).max(1e-6));
    let offset = |&index: &usize| ((line[index].x - first.x) * y - (line[index].y - first.y) * x).abs() / length;
    match best_by(1..line.len() - 1, offset).filter(|index| offset(index) > slack) {
        Some(furthest) => {
            [&simplified(&line[..=furthest], slack)[..], &simplified(&line[furthest..], slack)[1..]].concat()
        }
        None => vec![first, last],
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_turned_rectangle_gives_its_turn() {
        let corners_and_more = [(0, 0), (30, 400), (330, 378), (300, -22), (150, 200), (15, 200)];
        let turn = tilt(&corners_and_more.map(|(row, col)| Pos::new(row, col)));
        assert!((turn - 0.075f32.atan()).abs() < 0.003, "{turn}");
        assert_eq!(tilt(&[Pos::new(3, 3)]), 0.0);
    }

    #[test]
    fn a_line_keeps_its_corners_and_loses_its_wobbles() {
        let line = [(0.0, 0.0), (1.0, 0.05), (2.0, 0.0), (2.05, 1.0), (2.0, 2.0)].map(|(x, y)| Point { x, y });
        assert_eq!(simplified(&line, 0.12), [line[0], line[2], line[4]]);
    }
}
