//! Measures of sets and lines of points.

use super::planes::best_by;
use crate::grid::{Point, Pos};

/// The corners of the convex hull, in order round it.
fn hull(points: &[Pos]) -> Vec<Pos> {
    let mut sorted = points.to_vec();
    sorted.sort_unstable();
    let bends_outward = |a: Pos, b: Pos, c: Pos| {
        i64::from(b.row - a.row) * i64::from(c.col - a.col) > i64::from(b.col - a.col) * i64::from(c.row - a.row)
    };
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
