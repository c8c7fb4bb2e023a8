//! Between mazes of blocks and mazes of rooms, and what holds for both.

use std::sync::Arc;

use super::lattice::{Lattice, Layout, Room, Wall};
use super::level::{Centre, Measure, Seeker};
use super::maze::{End, RoomMaze};
use crate::Result;
use crate::grid::{Area, Dir, Grid, Pos, Size};
use crate::maze::{Cell, Ends, Maze, Moves};

/// A maze of either geometry.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum AnyMaze {
    Cells(Arc<Maze>),
    Rooms(Arc<RoomMaze>),
}

impl AnyMaze {
    /// Whether it is the very same one, and not only alike.
    #[cfg(feature = "gui")]
    pub(crate) fn is(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Cells(own), Self::Cells(other)) => Arc::ptr_eq(own, other),
            (Self::Rooms(own), Self::Rooms(other)) => Arc::ptr_eq(own, other),
            _ => false,
        }
    }

    /// Blocks are measured as thin walls where they have that form, and otherwise with a room for each cell.
    pub(crate) fn measure(&self) -> Option<Measure> {
        match self {
            Self::Rooms(maze) => maze.measure(),
            Self::Cells(maze) => RoomMaze::from_cells(maze).map_or_else(|_| measure_cells(maze), |own| own.measure()),
        }
    }
}

fn measure_cells(maze: &Maze) -> Option<Measure> {
    let size = maze.size();
    let floor = maze.grid.cells().iter().filter(|cell| cell.is_floor()).count();
    let (mut seeker, room) = (Seeker::new(size.area(), floor.max(1)), |pos: Pos| Room::at(size.index(pos)));
    let centre = |pos: Pos| Centre { x: pos.col.into(), y: pos.row.into() };
    let ways = |from: Room| {
        let beside = Dir::FOUR.map(|dir| size.pos(from.index()).step(dir));
        beside.into_iter().filter(|&pos| maze.cell(pos).is_floor()).map(room)
    };
    let mut seek = |from: Pos, to: Pos| {
        seeker.seek([from, to].map(room), ways, |own| centre(size.pos(own.index())).distance(centre(to)))
    };
    let (start, goal) = (maze.start(), maze.goals()[0]);
    Some(Measure::of_both([seek(start, goal)?, seek(goal, start)?]))
}

/// The maze as rooms, if its top left post lies at `corner`. That is off the board if it has no outer wall.
fn rooms_from(maze: &Maze, corner: Pos) -> Option<RoomMaze> {
    let (size, is_floor) = (maze.size(), |pos: Pos| maze.cell(pos).is_floor());
    let is_post = |pos: Pos| (pos.row - corner.row) % 2 == 0 && (pos.col - corner.col) % 2 == 0;
    // Walls that meet at an open post could be walked round.
    let is_leak = |pos: Pos| is_post(pos) && is_floor(pos) && !Dir::FOUR.iter().all(|&dir| is_floor(pos.step(dir)));
    if size.positions().any(is_leak) {
        return None;
    }
    let last = Area::around(size.positions().filter(|&pos| is_floor(pos)))?.last;
    let count = |last: i32, first: i32| (last - first + 1) as usize / 2;
    let lattice = Lattice::new(Layout::Square, count(last.row, corner.row), count(last.col, corner.col)).ok()?;
    let cell = |room: Room| corner.offset(2 * lattice.pos(room).row + 1, 2 * lattice.pos(room).col + 1);
    let doorway = |wall: Wall| cell(wall.room).step(Dir::FOUR[usize::from(wall.side)]);
    let is_room: Vec<bool> = (0..lattice.len()).map(|index| is_floor(cell(Room::at(index)))).collect();
    let mut rooms = RoomMaze::closed(lattice.clone(), &is_room);
    let walls: Vec<Wall> =
        rooms.rooms().flat_map(|room| lattice.walls(room)).filter(|&wall| is_floor(doorway(wall))).collect();
    walls.iter().for_each(|&wall| rooms.set_open(wall, true));
    // An end just inside a gap is meant for that gap.
    let end_in = |room: Room| {
        let gap = walls.iter().find(|&&wall| wall.room == room && rooms.beyond(wall).is_none());
        gap.map_or(End::Inside(room), |&wall| End::Gap(wall))
    };
    let end_at = |pos: Pos| match walls.iter().find(|&&wall| doorway(wall) == pos) {
        Some(&wall) if rooms.beyond(wall).is_none() => Some(End::Gap(wall)),
        Some(wall) => Some(End::Inside(wall.room)),
        None => rooms.rooms().find(|&room| cell(room).manhattan(pos) <= 2 * u32::from(is_post(pos))).map(end_in),
    };
    let ends = [end_at(maze.start())?, end_at(maze.goals()[0])?];
    rooms.ends = if ends[0] == ends[1] { [ends[0], End::Inside(ends[1].room())] } else { ends };
    Some(rooms)
}

impl RoomMaze {
    /// A maze whose cells are rooms, walls and posts in turn. Its first goal becomes the exit, and other gaps close.
    pub(crate) fn from_cells(maze: &Maze) -> Result<Self> {
        let corners = [(0, 0), (-1, -1), (0, -1), (-1, 0)].map(|(row, col)| Pos::new(row, col));
        let rooms = corners.into_iter().find_map(|corner| rooms_from(maze, corner));
        rooms.ok_or_else(|| error!(Unsuitable, "not-square-rooms"))
    }

    /// The same maze as cells, with a cell for each room, wall and post. Only a square one has that.
    pub(crate) fn as_cells(&self) -> Option<Maze> {
        if self.lattice.layout() != Layout::Square {
            return None;
        }
        let size = self.lattice.size();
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
