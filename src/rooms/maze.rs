//! Which places are rooms, which of their walls are doors, and where the way begins and ends.

use std::collections::{BTreeSet, VecDeque};

use super::dress::Dress;
use super::lattice::{Lattice, Layout, Room, Wall};
use crate::Result;
use crate::grid::Point;
use crate::sorting::Arrange;

/// A place's state: a bit for each side that is a door, as the native file has it too.
pub(crate) type Doors = u8;
const ABSENT: Doors = 1 << 7;
/// In a weave, a room that runs across, or down, over another passage. All four of its sides are then alike in pairs.
const BRIDGE: [Doors; 2] = [1 << 4, 1 << 5];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum End {
    /// In the outer wall.
    Gap(Wall),
    Inside(Room),
}

impl End {
    pub(crate) fn room(self) -> Room {
        match self {
            Self::Gap(Wall { room, .. }) | Self::Inside(room) => room,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct RoomMaze {
    pub(crate) lattice: Lattice,
    places: Vec<Doors>,
    /// The entrance and the exit.
    pub(crate) ends: [End; 2],
    /// For as long as it is as it was generated.
    pub(crate) id: Option<String>,
    /// The rooms that keep their walls when the maze is rolled again.
    pub(crate) locked: BTreeSet<Room>,
    /// A route that has been drawn, for the maze to be filled in around.
    pub(crate) sketch: Vec<Room>,
    pub(crate) dress: Dress,
}

impl RoomMaze {
    fn of(lattice: Lattice, places: Vec<Doors>, ends: [End; 2]) -> Self {
        Self { lattice, places, ends, id: None, locked: BTreeSet::new(), sketch: Vec::new(), dress: Dress::default() }
    }

    /// With every wall closed, and both ends still to be chosen.
    pub(super) fn closed(lattice: Lattice, is_room: &[bool]) -> Self {
        let places = is_room.iter().map(|&is_room| if is_room { 0 } else { ABSENT }).collect();
        Self::of(lattice, places, [End::Inside(Room::default()); 2])
    }

    /// Fails unless the two sides of every wall agree.
    pub(crate) fn from_places(lattice: Lattice, places: Vec<Option<Doors>>, ends: [End; 2]) -> Result<Self> {
        let maze = Self::of(lattice, places.iter().map(|doors| doors.unwrap_or(ABSENT)).collect(), ends);
        let is_sound = |end: End| match end {
            End::Gap(wall) => {
                maze.has(wall.room)
                    && maze.lattice.walls(wall.room).any(|own| own == wall)
                    && maze.beyond(wall).is_none()
            }
            End::Inside(room) => maze.has(room),
        };
        if let Some(room) = maze.rooms().find(|&room| !maze.is_sound(room)) {
            return Err(error!(Malformed, "rooms-bad-doors", at = maze.lattice.pos(room)));
        }
        if ends.into_iter().all(is_sound) { Ok(maze) } else { Err(error!(Malformed, "rooms-bad-end")) }
    }

    fn is_sound(&self, room: Room) -> bool {
        let (doors, sides) = (self.places[room.index()], self.lattice.walls(room).count());
        let agrees = |wall: Wall| self.is_open(wall) == self.far_side(wall).is_some_and(|far| self.is_open(far));
        let is_clear = |wall: Wall| self.beyond(wall).is_some_and(|other| self.bridge(other).is_none());
        let is_bridge = self.bridge(room).is_some_and(|over| {
            let under = [1 - over, 3 - over].map(|side| self.is_open(Wall { room, side }));
            doors >> 4 != 3 && under[0] == under[1] && self.lattice.walls(room).all(is_clear)
        });
        self.lattice.walls(room).all(agrees) && (doors >> sides == 0 || is_bridge)
    }

    pub(crate) fn doors(&self, room: Room) -> Option<Doors> {
        self.places.get(room.index()).copied().filter(|&doors| doors != ABSENT)
    }

    pub(crate) fn has(&self, room: Room) -> bool {
        self.doors(room).is_some()
    }

    pub(crate) fn rooms(&self) -> impl Iterator<Item = Room> + Clone {
        (0..self.places.len()).map(Room::at).filter(|&room| self.has(room))
    }

    /// The room on the other side of a wall. An outer wall has none.
    pub(crate) fn beyond(&self, wall: Wall) -> Option<Room> {
        self.lattice.beyond(wall).filter(|&room| self.has(room))
    }

    pub(crate) fn neighbours(&self, room: Room) -> impl Iterator<Item = Room> {
        self.lattice.walls(room).filter_map(|wall| self.beyond(wall))
    }

    pub(crate) fn end_rooms(&self) -> [Room; 2] {
        self.ends.map(End::room)
    }

    pub(super) fn far_side(&self, wall: Wall) -> Option<Wall> {
        self.lattice.wall_between(self.beyond(wall)?, wall.room)
    }

    /// Whether it is a door between two rooms.
    pub(crate) fn is_open(&self, wall: Wall) -> bool {
        self.places[wall.room.index()] >> wall.side & 1 == 1
    }

    pub(crate) fn is_gap(&self, wall: Wall) -> bool {
        self.ends.contains(&End::Gap(wall))
    }

    /// For a room that crosses another passage, 0 if it runs across and 1 if it runs down.
    pub(crate) fn bridge(&self, room: Room) -> Option<u8> {
        if self.lattice.layout() != Layout::Weave {
            return None;
        }
        let doors = self.doors(room)?;
        (0..2).find(|&axis| doors & BRIDGE[usize::from(axis)] != 0)
    }

    pub(super) fn set_bridge(&mut self, room: Room, axis: u8) {
        self.places[room.index()] |= BRIDGE[usize::from(axis)];
    }

    /// Makes a bridge a plain room again, which closes the passage under it.
    pub(super) fn remove_bridge(&mut self, room: Room) {
        let Some(over) = self.bridge(room) else { return };
        [1 - over, 3 - over].into_iter().for_each(|side| self.set_open(Wall { room, side }, false));
        self.places[room.index()] &= !BRIDGE[usize::from(over)];
    }

    /// Leaves the places of some rooms empty. The rooms of the two ends stay.
    pub(crate) fn remove_rooms(&mut self, rooms: &[Room]) {
        for &room in rooms {
            if self.has(room) && !self.end_rooms().contains(&room) {
                let around: Vec<Room> = self.neighbours(room).chain([room]).collect();
                around.into_iter().for_each(|own| self.remove_bridge(own));
                self.lattice.walls(room).for_each(|wall| self.set_open(wall, false));
                (self.places[room.index()], self.id) = (ABSENT, None);
                self.locked.remove(&room);
            }
        }
        let whole_steps = self.sketch.iter().take_while(|&&room| self.has(room)).count();
        self.sketch.truncate(whole_steps);
    }

    /// Makes empty places rooms, with every wall closed. A gap that then leads into a room is no gap any more.
    pub(crate) fn restore_rooms(&mut self, places: &[Room]) {
        for place in places {
            if !self.has(*place) {
                (self.places[place.index()], self.id) = (0, None);
            }
        }
        self.ends = self.ends.map(|end| match end {
            End::Gap(wall) if self.beyond(wall).is_some() => End::Inside(wall.room),
            end => end,
        });
    }

    /// Whether a passage through this wall runs under the wall's room.
    pub(crate) fn is_under(&self, wall: Wall) -> bool {
        self.bridge(wall.room).is_some_and(|over| wall.side % 2 != over)
    }

    pub(super) fn set_open(&mut self, wall: Wall, is_open: bool) {
        for Wall { room, side } in self.far_side(wall).into_iter().flat_map(|far| [wall, far]) {
            let doors = &mut self.places[room.index()];
            *doors = *doors & !(1 << side) | u8::from(is_open) << side;
        }
    }

    /// Opens or closes a wall between two rooms. A passage under a bridge opens or closes as a whole.
    pub(crate) fn toggle(&mut self, wall: Wall) {
        let (is_open, mouth) =
            (!self.is_open(wall), self.far_side(wall).into_iter().chain([wall]).find(|&own| self.is_under(own)));
        for own in mouth.map(|mouth| Wall { side: mouth.side ^ 2, ..mouth }).into_iter().chain([wall]) {
            self.set_open(own, is_open);
        }
        self.id = None;
    }

    /// The room that a wall would lead to if it were a door, which may be past a bridge. A bridge has no way down.
    pub(crate) fn through(&self, wall: Wall) -> Option<Room> {
        if self.is_under(wall) {
            return None;
        }
        let next = Wall { room: self.beyond(wall)?, ..wall };
        if self.is_under(next) { self.beyond(next) } else { Some(next.room) }
    }

    pub(crate) fn through_door(&self, wall: Wall) -> Option<Room> {
        if self.is_open(wall) { self.through(wall) } else { None }
    }

    /// The rooms that one door leads to, clockwise from the right.
    pub(crate) fn ways(&self, room: Room) -> impl Iterator<Item = Room> {
        self.lattice.walls(room).filter_map(|wall| self.through_door(wall))
    }

    /// A shortest way between two rooms, if there is one within `most_steps`.
    pub(crate) fn way(&self, from: Room, to: Room, most_steps: usize) -> Option<Vec<Room>> {
        let (mut before, mut queue) = (vec![None; self.places.len()], VecDeque::from([(to, 0)]));
        before[to.index()] = Some(to);
        while let Some((room, steps)) = queue.pop_front()
            && before[from.index()].is_none()
        {
            if steps >= most_steps {
                continue;
            }
            for next in self.ways(room) {
                if before[next.index()].is_none() {
                    before[next.index()] = Some(room);
                    queue.push_back((next, steps + 1));
                }
            }
        }
        before[from.index()]?;
        let step_back = |&room: &Room| if room == to { None } else { before[room.index()] };
        Some(std::iter::successors(Some(from), step_back).collect())
    }

    /// A shortest way from the entrance to the exit.
    pub(crate) fn route(&self) -> Option<Vec<Room>> {
        self.way(self.ends[0].room(), self.ends[1].room(), usize::MAX)
    }

    /// How many rooms of a route have a side way that is at least 3 rooms deep.
    pub(crate) fn decisions(&self, route: &[Room]) -> usize {
        let mut is_on_route = vec![false; self.places.len()];
        route.iter().for_each(|room| is_on_route[room.index()] = true);
        let side_ways = |room: Room| self.ways(room).filter(|next| !is_on_route[next.index()]);
        let is_deep = |first: Room| {
            let is_third = |room: Room| room != first && self.ways(first).all(|second| second != room);
            side_ways(first).flat_map(side_ways).any(is_third)
        };
        route.iter().filter(|&&room| side_ways(room).any(is_deep)).count()
    }

    /// The rooms that lie near a point, the nearest first.
    pub(crate) fn rooms_near(&self, point: Point) -> Vec<Room> {
        let mut rooms = self.lattice.within(point.plus(-1.5, -1.5), point.plus(1.5, 1.5));
        let distance = |room: &Room| self.lattice.middle(*room).distance(point);
        rooms.retain(|room| self.has(*room) && distance(room) < 2.5);
        rooms.arrange_by(|a, b| distance(a).total_cmp(&distance(b)));
        rooms
    }
}
