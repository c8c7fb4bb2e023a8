//! Which places are rooms, which of their walls are doors, and where the way begins and ends.

use std::collections::VecDeque;

use super::lattice::{Lattice, Layout, Room, Wall};
use crate::Result;
use crate::grid::{Dir, Grid, Point, Pos, Size};
use crate::maze::{Cell, Ends, Maze, Moves};

/// A place's state: a bit for each side that is a door, as the native file has it too.
pub(crate) type Doors = u8;
const ABSENT: Doors = 1 << 7;
/// In a weave, a room that runs across, or down, over another passage. All four of its sides are then alike in pairs.
const BRIDGE: [Doors; 2] = [1 << 4, 1 << 5];

choices! {
    pub(crate) enum Grade in "grade" {
        Easy = "easy",
        Normal = "normal",
        Hard = "hard",
    }
}

impl Grade {
    /// Decisions grow with the side of a maze, so they are measured against the root of its rooms.
    pub(crate) fn of(decisions: usize, rooms: usize) -> Self {
        match 100 * decisions * decisions {
            measure if measure <= 30 * rooms => Self::Easy,
            measure if measure < 144 * rooms => Self::Normal,
            _ => Self::Hard,
        }
    }
}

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
}

impl RoomMaze {
    /// With every wall closed, and both ends still to be chosen.
    pub(super) fn closed(lattice: Lattice, is_room: &[bool]) -> Self {
        let places = is_room.iter().map(|&is_room| if is_room { 0 } else { ABSENT }).collect();
        Self { lattice, places, ends: [End::Inside(Room::default()); 2], id: None }
    }

    /// Fails unless the two sides of every wall agree.
    pub(crate) fn from_places(lattice: Lattice, places: Vec<Option<Doors>>, ends: [End; 2]) -> Result<Self> {
        let maze =
            Self { lattice, places: places.iter().map(|doors| doors.unwrap_or(ABSENT)).collect(), ends, id: None };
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
        let doors = self.doors(room).filter(|_| self.lattice.layout() == Layout::Weave)?;
        (0..2).find(|&axis| doors & BRIDGE[usize::from(axis)] != 0)
    }

    pub(super) fn set_bridge(&mut self, room: Room, axis: u8) {
        self.places[room.index()] |= BRIDGE[usize::from(axis)];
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
        while let Some((room, steps)) = queue.pop_front().filter(|_| before[from.index()].is_none()) {
            for next in self.ways(room).filter(|_| steps < most_steps) {
                if before[next.index()].is_none() {
                    before[next.index()] = Some(room);
                    queue.push_back((next, steps + 1));
                }
            }
        }
        before[from.index()]?;
        Some(std::iter::successors(Some(from), |&room| before[room.index()].filter(|_| room != to)).collect())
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
        rooms.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
        rooms
    }

    /// A maze whose cells are rooms, walls and posts in turn. Its first goal becomes the exit, and other gaps close.
    pub(crate) fn from_cells(maze: &Maze) -> Result<Self> {
        let (size, misfit) = (maze.size(), || error!(Unsuitable, "not-square-rooms"));
        let is_floor = |pos: Pos| maze.grid.get(pos).is_some_and(Cell::is_floor);
        // Walls that meet at an open post could be walked round.
        let is_open_post = |pos: Pos| pos.row % 2 == 0 && pos.col % 2 == 0 && is_floor(pos);
        let is_leak = |pos: Pos| is_open_post(pos) && !Dir::FOUR.iter().all(|&dir| is_floor(pos.step(dir)));
        if size.rows() % 2 == 0 || size.cols() % 2 == 0 || size.positions().any(is_leak) {
            return Err(misfit());
        }
        let lattice = Lattice::new(Layout::Square, size.rows() / 2, size.cols() / 2)?;
        let cell = |room: Room| Pos::new(2 * lattice.pos(room).row + 1, 2 * lattice.pos(room).col + 1);
        let doorway = |wall: Wall| cell(wall.room).step(Dir::FOUR[usize::from(wall.side)]);
        let is_room: Vec<bool> = (0..lattice.len()).map(|index| is_floor(cell(Room::at(index)))).collect();
        let mut rooms = Self::closed(lattice.clone(), &is_room);
        let walls: Vec<Wall> =
            rooms.rooms().flat_map(|room| lattice.walls(room)).filter(|&wall| is_floor(doorway(wall))).collect();
        walls.iter().for_each(|&wall| rooms.set_open(wall, true));
        let end_at = |pos: Pos| match walls.iter().find(|&&wall| doorway(wall) == pos) {
            Some(&wall) if rooms.beyond(wall).is_none() => Some(End::Gap(wall)),
            Some(wall) => Some(End::Inside(wall.room)),
            None => rooms
                .rooms()
                .find(|&room| cell(room).manhattan(pos) <= 2 * u32::from(pos.row % 2 == 0))
                .map(End::Inside),
        };
        let ends = [end_at(maze.start()).ok_or_else(misfit)?, end_at(maze.goals()[0]).ok_or_else(misfit)?];
        Ok(Self { ends, ..rooms })
    }

    /// The same maze as cells, with a cell for each room, wall and post. Only a square one has that.
    pub(crate) fn as_cells(&self) -> Option<Maze> {
        let size = Some(self.lattice.size()).filter(|_| self.lattice.layout() == Layout::Square)?;
        let mut grid = Grid::filled(Size::known(2 * size.rows() + 1, 2 * size.cols() + 1), Cell::WALL);
        let cell = |room: Room| Pos::new(2 * self.lattice.pos(room).row + 1, 2 * self.lattice.pos(room).col + 1);
        let doorway = |wall: Wall| cell(wall.room).step(Dir::FOUR[usize::from(wall.side)]);
        for room in self.rooms() {
            let doors = self.lattice.walls(room).filter(|&wall| self.is_open(wall) || self.is_gap(wall));
            doors.map(doorway).chain([cell(room)]).for_each(|pos| grid[pos] = Cell::FLOOR);
        }
        let [start, goal] =
            self.ends.map(|end| if let End::Gap(wall) = end { doorway(wall) } else { cell(end.room()) });
        Some(Maze::of(grid, Ends { start, goals: vec![goal] }, Moves::Four))
    }
}
