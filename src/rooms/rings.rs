//! The rings of a round maze. Ring 0 is the one room in the middle, and each ring is one unit wide.

use std::f32::consts::TAU;
use std::ops::Range;

use crate::grid::Point;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Rings {
    /// The first room of each ring, and then the number of rooms.
    starts: Vec<usize>,
}

impl Rings {
    pub(super) fn new(count: usize) -> Self {
        let (mut starts, mut rooms) = (vec![0, 1], 6);
        for ring in 1..count {
            // Rooms are halved once they would be 1.55 wide. Whole numbers keep that the same on every platform.
            rooms *= if 405 * ring >= 100 * rooms { 2 } else { 1 };
            starts.push(starts[ring] + rooms);
        }
        Self { starts }
    }

    pub(super) fn count(&self) -> usize {
        self.starts.len() - 1
    }

    pub(super) fn rooms(&self, ring: usize) -> Range<usize> {
        self.starts[ring]..self.starts[ring + 1]
    }

    /// A room's ring, and its place clockwise from the top.
    pub(super) fn place(&self, room: usize) -> (usize, usize) {
        let ring = self.starts.partition_point(|&start| start <= room) - 1;
        (ring, room - self.starts[ring])
    }

    /// How many sides of each of its rooms face outward.
    fn outward(&self, ring: usize) -> usize {
        if ring + 1 < self.count() { self.rooms(ring + 1).len() / self.rooms(ring).len() } else { 1 }
    }

    /// The sides are clockwise, inward, anticlockwise and then outward. The middle room has only the last sort.
    pub(super) fn sides(&self, room: usize) -> usize {
        let (ring, _) = self.place(room);
        self.outward(ring) + if ring == 0 { 0 } else { 3 }
    }

    pub(super) fn beyond(&self, room: usize, side: usize) -> Option<usize> {
        let (ring, place) = self.place(room);
        let (first, count) = (self.starts[ring], self.rooms(ring).len());
        match side {
            _ if ring == 0 => Some(1 + side),
            0 => Some(first + (place + 1) % count),
            1 => Some(self.starts[ring - 1] + place / self.outward(ring - 1)),
            2 => Some(first + (place + count - 1) % count),
            _ => (ring + 1 < self.count()).then(|| first + count + place * self.outward(ring) + side - 3),
        }
    }

    /// `turn` is the share of a whole turn, clockwise from the top.
    pub(super) fn point(&self, radius: f32, turn: f32) -> Point {
        // Platforms differ in the last bit of a sine. IDs depend on these points, so that bit is rounded away.
        let (middle, (sin, cos)) = (self.count() as f32, f64::from(turn * TAU).sin_cos());
        Point { x: middle + radius * sin as f32, y: middle - radius * cos as f32 }
    }

    /// The radius and the turn of a point.
    pub(super) fn polar(&self, point: Point) -> (f32, f32) {
        let (x, y) = (point.x - self.count() as f32, point.y - self.count() as f32);
        (x.hypot(y), (x.atan2(-y) / TAU).rem_euclid(1.0))
    }

    /// The radius and the turn of a room's middle.
    pub(super) fn middle(&self, room: usize) -> (f32, f32) {
        let (ring, place) = self.place(room);
        (if ring == 0 { 0.0 } else { ring as f32 + 0.5 }, (place as f32 + 0.5) / self.rooms(ring).len() as f32)
    }

    /// In steps so short that it looks smooth at any size.
    pub(super) fn arc(&self, radius: f32, from: f32, to: f32) -> Vec<Point> {
        let steps = ((to - from).abs() * 40.0 * radius.sqrt()).ceil().max(1.0) as usize;
        (0..=steps).map(|step| self.point(radius, from + (to - from) * step as f32 / steps as f32)).collect()
    }

    pub(super) fn side_line(&self, room: usize, side: usize) -> Vec<Point> {
        let (ring, place) = self.place(room);
        let (inner, outer, width) = (ring as f32, ring as f32 + 1.0, 1.0 / self.rooms(ring).len() as f32);
        let (from, part) = (place as f32 * width, width / self.outward(ring) as f32);
        let outward = |index: usize| self.arc(outer, from + index as f32 * part, from + (index + 1) as f32 * part);
        match side {
            _ if ring == 0 => outward(side),
            0 => vec![self.point(outer, from + width), self.point(inner, from + width)],
            1 => self.arc(inner, from + width, from),
            2 => vec![self.point(inner, from), self.point(outer, from)],
            _ => outward(side - 3),
        }
    }

    /// The rooms that may lie within `reach` of a point, and some more.
    pub(super) fn near(&self, point: Point, reach: f32) -> Vec<usize> {
        let (radius, turn) = self.polar(point);
        let spread = if reach < radius { (reach / radius).asin() / TAU } else { 0.5 };
        let rings = (radius - reach).max(0.0) as usize..((radius + reach) as usize + 1).min(self.count());
        let of_ring = |ring: usize| {
            let (first, count) = (self.starts[ring], self.rooms(ring).len());
            let [from, to] = [turn - spread, turn + spread].map(|turn| ((turn + 1.0) * count as f32) as usize);
            (from..=to).take(count).map(move |place| first + place % count)
        };
        rings.flat_map(of_ring).collect()
    }
}
