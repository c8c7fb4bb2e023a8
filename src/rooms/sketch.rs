//! A route that is drawn before its maze: rooms in a row, none of them twice.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet};

use super::lattice::Room;
use super::maze::{End, RoomMaze};

impl RoomMaze {
    /// The cheapest way over any walls, without its first room. `cost` is of a step, and gives none for one that is barred.
    pub(super) fn way_over_walls(
        &self,
        [from, to]: [Room; 2],
        budget: u32,
        cost: impl Fn(Room, Room) -> Option<u32>,
    ) -> Option<Vec<Room>> {
        let (mut before, mut waiting) = (HashMap::new(), BinaryHeap::from([(Reverse(0), from, from)]));
        while !before.contains_key(&to) {
            let (Reverse(spent), room, previous) = waiting.pop()?;
            if before.contains_key(&room) {
                continue;
            }
            before.insert(room, previous);
            let steps = self.neighbours(room).filter_map(|next| Some((spent + cost(room, next)?, next)));
            waiting.extend(steps.filter(|&(sum, _)| sum <= budget).map(|(sum, next)| (Reverse(sum), next, room)));
        }
        let back = std::iter::successors(Some(to), |room| before.get(room).copied());
        let mut way: Vec<Room> = back.take_while(|&room| room != from).collect();
        way.reverse();
        Some(way)
    }

    fn way_around(&self, ends: [Room; 2], taken: &[Room]) -> Option<Vec<Room>> {
        let taken: HashSet<Room> = taken.iter().copied().collect();
        self.way_over_walls(ends, u32::MAX, |_, next| (!taken.contains(&next)).then_some(1))
    }

    /// Draws the route on to a room, round itself if need be. A room that it has just left winds it back.
    pub(crate) fn draw_route_to(&mut self, room: Room) {
        const MOST_WOUND_BACK: usize = 3;
        let Some(&tip) = self.sketch.last() else { return self.sketch.push(room) };
        match self.sketch.iter().rev().position(|&drawn| drawn == room) {
            Some(steps) if steps <= MOST_WOUND_BACK => self.sketch.truncate(self.sketch.len() - steps),
            Some(_) => {}
            None => self.sketch.extend(self.way_around([tip, room], &self.sketch).unwrap_or_default()),
        }
    }

    /// Drops what was drawn after a room.
    pub(crate) fn cut_route_at(&mut self, room: Room) {
        if let Some(step) = self.sketch.iter().position(|&drawn| drawn == room) {
            self.sketch.truncate(step + 1);
        }
    }

    pub(crate) fn is_sketch_sound(&self) -> bool {
        let rooms: HashSet<Room> = self.sketch.iter().copied().filter(|&room| self.has(room)).collect();
        rooms.len() == self.sketch.len()
            && self.sketch.windows(2).all(|step| self.lattice.wall_between(step[0], step[1]).is_some())
    }

    /// Whether a route has been drawn, and is open from end to end.
    pub(crate) fn follows_sketch(&self) -> bool {
        let is_door =
            |step: &[Room]| self.lattice.wall_between(step[0], step[1]).is_some_and(|wall| self.is_open(wall));
        !self.sketch.is_empty() && self.sketch.windows(2).all(is_door)
    }

    pub(super) fn end_at(&self, room: Room) -> End {
        self.lattice.walls(room).find(|&wall| self.beyond(wall).is_none()).map_or(End::Inside(room), End::Gap)
    }

    /// The drawn route, joined to the entrance and the exit. An end moves to the route instead if that stops at the
    /// outer wall, or if it has shut the end out.
    pub(super) fn complete_sketch(&mut self) -> Vec<Room> {
        let mut route = self.sketch.clone();
        if route.len() < 2 {
            return Vec::new();
        }
        for which in [1, 0] {
            let (tip, end) = (route[route.len() - 1], self.ends[which].room());
            let stops_at_wall = tip != end && matches!(self.end_at(tip), End::Gap(_));
            match (!stops_at_wall).then(|| self.way_around([tip, end], &route)).flatten() {
                Some(way) => route.extend(way),
                None => self.ends[which] = self.end_at(tip),
            }
            route.reverse();
        }
        route
    }
}
