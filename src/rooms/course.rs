//! The lines that draw a maze of rooms: its walls, and a way along the middle of its corridors.

use super::lattice::{Layout, Room, Wall};
use super::maze::{End, RoomMaze};
use crate::grid::Point;

/// The share of a room's width that its corridor takes in a weave. The rest shows what passes under.
const WEAVE_WIDTH: f32 = 0.68;

impl Layout {
    /// The side of a square about a room's middle that no wall crosses.
    pub(crate) fn clear_share(self) -> f32 {
        if matches!(self, Self::Weave | Self::Triangle) { WEAVE_WIDTH } else { 0.85 }
    }
}

impl RoomMaze {
    /// A room's part of the walls. No two rooms draw the same line.
    pub(crate) fn wall_lines(&self, room: Room, draw: &mut impl FnMut(&[Point])) {
        self.lattice.walls(room).for_each(|wall| self.lines_of(wall, draw));
    }

    pub(crate) fn lines_of(&self, wall: Wall, draw: &mut impl FnMut(&[Point])) {
        let is_open = self.is_open(wall) || self.is_gap(wall);
        if self.lattice.layout() == Layout::Weave {
            self.weave_lines(wall, is_open, draw);
        } else if !is_open && self.beyond(wall).is_none_or(|other| wall.room < other) {
            draw(&self.lattice.line(wall));
        }
    }

    fn weave_lines(&self, wall: Wall, is_open: bool, draw: &mut impl FnMut(&[Point])) {
        let (middle, door) = (self.lattice.middle(wall.room), self.lattice.wall_middle(wall));
        let corners: Vec<Point> =
            self.lattice.line(wall).into_iter().map(|end| middle.toward(end, WEAVE_WIDTH)).collect();
        if !is_open || self.is_under(wall) {
            draw(&corners);
        }
        let (x, y) = ((door.x - middle.x) * (1.0 - WEAVE_WIDTH), (door.y - middle.y) * (1.0 - WEAVE_WIDTH));
        if is_open {
            for &corner in corners.iter() {
                draw(&[corner, corner.plus(x, y)]);
            }
        }
    }

    /// In a weave, a room's corridors as the outlines of two rectangles: across, and down.
    pub(crate) fn corridors(&self, room: Room) -> impl Iterator<Item = Vec<Point>> {
        let reach = |side: u8| {
            if self.is_open(Wall { room, side }) || self.is_gap(Wall { room, side }) { 0.5 } else { WEAVE_WIDTH / 2.0 }
        };
        let (middle, half) = (self.lattice.middle(room), WEAVE_WIDTH / 2.0);
        let across = [middle.plus(-reach(2), -half), middle.plus(reach(0), half)];
        let down = [middle.plus(-half, -reach(3)), middle.plus(half, reach(1))];
        [across, down].into_iter().map(|[a, b]| vec![a, Point { x: b.x, ..a }, b, Point { x: a.x, ..b }])
    }

    /// A room's floor, as outlines of which all can be seen from its middle.
    pub(crate) fn floors(&self, room: Room) -> Vec<Vec<Point>> {
        if self.lattice.layout() != Layout::Weave {
            return vec![self.lattice.outline(room)];
        }
        let own =
            (0..).zip(self.corridors(room)).filter(|&(axis, _)| self.bridge(room).is_none_or(|over| over == axis));
        own.map(|(_, corridor)| corridor).collect()
    }

    /// A closed line just inside a room.
    pub(crate) fn ring(&self, room: Room) -> Vec<Point> {
        let middle = self.lattice.middle(room);
        let share = if self.lattice.layout() == Layout::Weave { 0.8 * WEAVE_WIDTH } else { 0.8 };
        let mut ring: Vec<Point> = self.lattice.outline(room).into_iter().map(|at| middle.toward(at, share)).collect();
        ring.push(ring[0]);
        ring
    }

    /// Where an end is, or how far beyond its gap.
    pub(crate) fn end_point(&self, end: End, beyond: f32) -> Point {
        let middle = self.lattice.middle(end.room());
        let End::Gap(wall) = end else { return middle };
        let gap = self.lattice.wall_middle(wall);
        middle.toward(gap, 1.0 + beyond / middle.distance(gap))
    }

    /// Along each ring as an arc, and straight from ring to ring.
    fn round_course(&self, rooms: &[Room]) -> Vec<Point> {
        let rings = &self.lattice.rings;
        let nearest = |turn: f32, to: f32| turn + (to - turn).round();
        let (mut radius, mut turn) = rings.middle(rooms[0].index());
        let (mut points, mut drawn_to) = (Vec::new(), turn);
        for next in &rooms[1..] {
            let (next_radius, next_turn) = rings.middle(next.index());
            let next_turn = nearest(next_turn, turn);
            if next_radius != radius {
                // The door is as wide as the outer of the two rooms.
                let door = if next_radius > radius { next_turn } else { turn };
                points.extend(rings.arc(radius, drawn_to, door));
                (radius, drawn_to) = (next_radius, door);
            }
            turn = next_turn;
        }
        points.extend(rings.arc(radius, drawn_to, turn));
        points
    }

    /// A way through some rooms, as lines that break off under each bridge.
    pub(crate) fn course(&self, rooms: &[Room]) -> Vec<Vec<Point>> {
        let Some(&first) = rooms.first() else { return Vec::new() };
        if self.lattice.layout() == Layout::Round {
            return vec![self.round_course(rooms)];
        }
        let (mut lines, mut line) = (Vec::new(), vec![self.lattice.middle(first)]);
        for step in rooms.windows(2) {
            let [from, to] = [step[0], step[1]].map(|room| self.lattice.middle(room));
            if self.lattice.wall_between(step[0], step[1]).is_none() {
                line.push(from.toward(to, 0.25));
                lines.push(std::mem::replace(&mut line, vec![from.toward(to, 0.75)]));
            }
            line.push(to);
        }
        lines.push(line);
        lines
    }

    /// The course of a way that begins at the entrance, from gap to gap if it reaches the exit.
    pub(crate) fn course_from_entrance(&self, rooms: &[Room]) -> Vec<Vec<Point>> {
        let mut lines = self.course(rooms);
        if let Some(first) = lines.first_mut() {
            first.insert(0, self.end_point(self.ends[0], 0.0));
        }
        if let Some(last) = lines.last_mut()
            && rooms.last() == Some(&self.ends[1].room())
        {
            last.push(self.end_point(self.ends[1], 0.0));
        }
        lines
    }
}
