//! What keeps a maze from being perfect, with one way between any two rooms, and the least change that mends it.

use super::lattice::{Room, Wall};
use super::maze::RoomMaze;
use crate::rng::Rng;
use crate::sets::Sets;
use crate::sorting::Arrange;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Faults {
    /// A door of each loop.
    pub(crate) spare_doors: Vec<Wall>,
    /// The rooms that the entrance does not lead to.
    pub(crate) cut_off: Vec<Room>,
    /// The walls that would join them.
    pub(crate) missing_doors: Vec<Wall>,
}

impl Faults {
    /// Builds a perfect maze from the doors that matter most, and notes where it differs from this one.
    pub(crate) fn of(maze: &RoomMaze, route: &[Room]) -> Self {
        let mut joined = Sets::new(maze.lattice.len());
        let mut next_on_route = vec![None; maze.lattice.len()];
        route.windows(2).for_each(|step| next_on_route[step[0].index()] = Some(step[1]));
        let all_walls = maze.rooms().flat_map(|room| maze.lattice.walls(room));
        let mut links: Vec<(Wall, Room)> =
            all_walls.filter_map(|wall| Some((wall, maze.through(wall).filter(|&other| wall.room < other)?))).collect();
        Rng::new(0).shuffle(&mut links);
        let (mut doors, mut walls): (Vec<_>, Vec<_>) = links.into_iter().partition(|&(wall, _)| maze.is_open(wall));
        let is_locked =
            |&(wall, other): &(Wall, Room)| maze.locked.contains(&wall.room) || maze.locked.contains(&other);
        let is_of_route = |&(wall, other): &(Wall, Room)| {
            next_on_route[wall.room.index()] == Some(other) || next_on_route[other.index()] == Some(wall.room)
        };
        doors.arrange_by_key(|door| (!is_of_route(door), !is_locked(door)));
        walls.arrange_by_key(is_locked);

        doors.retain(|(door, other)| !joined.unite(door.room.index(), other.index()));
        let reached = joined.root(maze.ends[0].room().index());
        let cut_off = maze.rooms().filter(|room| joined.root(room.index()) != reached).collect();
        walls.retain(|(wall, other)| joined.unite(wall.room.index(), other.index()));
        let [spare_doors, missing_doors] =
            [doors, walls].map(|links| links.into_iter().map(|(wall, _)| wall).collect());
        Self { spare_doors, cut_off, missing_doors }
    }

    pub(crate) fn can_be_mended(&self) -> bool {
        !self.spare_doors.is_empty() || !self.missing_doors.is_empty()
    }

    pub(crate) fn mend(&self, maze: &mut RoomMaze) {
        self.spare_doors.iter().chain(&self.missing_doors).for_each(|&wall| maze.toggle(wall));
    }
}
