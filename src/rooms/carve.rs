//! A maze under way: some doors are opened on purpose, and a generator then joins whatever is left.

use super::lattice::{Room, Wall};
use super::maze::RoomMaze;
use super::span::Graph;
use crate::Result;
use crate::control::Control;
use crate::maze::Generator;
use crate::rng::Rng;
use crate::sets::Sets;

pub(super) struct Carving {
    pub(super) maze: RoomMaze,
    joined: Sets,
    /// A planned route gets no more doors than it must.
    is_on_route: Vec<bool>,
    /// Only a wall between two loose rooms may change.
    is_loose: Vec<bool>,
}

impl Carving {
    pub(super) fn of(maze: RoomMaze) -> Self {
        let places = maze.lattice.len();
        Self { maze, joined: Sets::new(places), is_on_route: vec![false; places], is_loose: vec![true; places] }
    }

    /// Closes the walls between the loose rooms of any maze, and goes on from the doors that are left.
    pub(super) fn within(maze: RoomMaze, is_loose: Vec<bool>) -> Self {
        let mut carving = Self { is_loose, ..Self::of(maze) };
        let rooms: Vec<Room> = carving.maze.rooms().collect();
        for &room in &rooms {
            if carving.is_loose_around(room) {
                carving.maze.remove_bridge(room);
            }
        }
        for &room in &rooms {
            for wall in carving.maze.lattice.walls(room) {
                if carving.maze.is_open(wall) && carving.is_free(wall) {
                    carving.maze.set_open(wall, false);
                }
            }
        }
        carving.note_doors();
        carving
    }

    fn note_doors(&mut self) {
        for room in self.maze.rooms() {
            self.maze.ways(room).for_each(|next| _ = self.joined.unite(room.index(), next.index()));
        }
    }

    fn is_loose_around(&self, room: Room) -> bool {
        self.maze.neighbours(room).chain([room]).all(|own| self.is_loose[own.index()])
    }

    /// Whether a wall may change on its own. Those of a bridge belong together.
    pub(super) fn is_free(&self, wall: Wall) -> bool {
        let is_free = |room: Room| self.is_loose[room.index()] && self.maze.bridge(room).is_none();
        is_free(wall.room) && self.maze.beyond(wall).is_some_and(is_free)
    }

    fn open(&mut self, from: Room, to: Room) {
        if let Some(wall) = self.maze.lattice.wall_between(from, to) {
            self.maze.set_open(wall, true);
            self.joined.unite(from.index(), to.index());
        }
    }

    pub(super) fn lay_route(&mut self, route: &[Room]) {
        route.iter().for_each(|room| self.is_on_route[room.index()] = true);
        route.windows(2).for_each(|step| self.open(step[0], step[1]));
    }

    /// Some neighbour that has no door yet, and is not among those `taken`.
    fn untouched_beside(&self, room: Room, taken: &[Room], rng: &mut Rng) -> Option<Room> {
        let beside = self.maze.neighbours(room);
        rng.pick(
            &beside.filter(|other| self.maze.doors(*other) == Some(0) && !taken.contains(other)).collect::<Vec<_>>(),
        )
    }

    /// Begins up to `count` side ways from the route, and lets them all grow in turn to `depth` rooms.
    pub(super) fn lay_side_ways(&mut self, route: &[Room], count: usize, depth: usize, rng: &mut Rng) {
        let (mut mouths, mut tips) = (route.to_vec(), Vec::new());
        rng.shuffle(&mut mouths);
        while let Some(mouth) = mouths.pop()
            && tips.len() < count
        {
            let mut way = vec![mouth];
            for _ in 0..3 {
                way.extend(self.untouched_beside(way[way.len() - 1], &way, rng));
            }
            if let [_, _, _, tip] = way[..] {
                way.windows(2).for_each(|step| self.open(step[0], step[1]));
                tips.push(tip);
            }
        }
        for _ in 3..depth {
            tips.retain_mut(|tip| {
                let next = self.untouched_beside(*tip, &[], rng);
                next.inspect(|&next| self.open(std::mem::replace(tip, next), next)).is_some()
            });
        }
    }

    /// Makes a room a crossing, if that closes no loop and gives the route no new side way.
    fn try_crossing(&mut self, room: Room, rng: &mut Rng) -> Option<()> {
        let beside = [0, 1, 2, 3]
            .map(|side| self.maze.beyond(Wall { room, side }).filter(|&own| self.maze.bridge(own).is_none()));
        let [right, down, left, up] = [beside[0]?, beside[1]?, beside[2]?, beside[3]?];
        let passages = match self.maze.doors(room)? {
            0 => vec![[left, right], [up, down]],
            0b0101 => vec![[up, down]],
            0b1010 => vec![[left, right]],
            _ => return None,
        };
        let mut roots: Vec<usize> = passages.iter().flatten().map(|end| self.joined.root(end.index())).collect();
        roots.sort_unstable();
        let touches_route = passages.iter().flatten().any(|end| self.is_on_route[end.index()]);
        let is_an_end = self.maze.ends.iter().any(|end| end.room() == room);
        if touches_route || is_an_end || roots.windows(2).any(|pair| pair[0] == pair[1]) {
            return None;
        }
        for [a, b] in passages {
            self.joined.unite(a.index(), b.index());
        }
        (0..4).for_each(|side| self.maze.set_open(Wall { room, side }, true));
        self.maze.set_bridge(room, rng.below(2) as u8);
        Some(())
    }

    pub(super) fn lay_crossings(&mut self, rng: &mut Rng) {
        for room in self.maze.rooms().collect::<Vec<_>>() {
            if (self.is_on_route[room.index()] || rng.chance(1, 4)) && self.is_loose_around(room) {
                self.try_crossing(room, rng);
            }
        }
    }

    /// Each closed wall that is free, once, with the room beyond it.
    fn closed_walls(&self) -> Vec<(Wall, Room)> {
        let walls =
            self.maze.rooms().flat_map(|room| self.maze.lattice.walls(room)).filter(|&wall| !self.maze.is_open(wall));
        let once = walls.filter_map(|wall| Some((wall, self.maze.beyond(wall).filter(|&other| wall.room < other)?)));
        once.filter(|&(wall, _)| self.is_free(wall)).collect()
    }

    /// Opens doors until there is exactly one way between any two rooms.
    pub(super) fn join_all(&mut self, kind: Generator, rng: &mut Rng, control: &Control) -> Result<()> {
        let touches_route =
            |(wall, other): &(Wall, Room)| self.is_on_route[wall.room.index()] || self.is_on_route[other.index()];
        let (mut spared, mut free): (Vec<_>, Vec<_>) = self.closed_walls().into_iter().partition(touches_route);
        if !spared.is_empty() {
            // A pocket that the route shuts in needs one door from it.
            let mut reachable = self.joined.clone();
            for (wall, other) in &free {
                reachable.unite(wall.room.index(), other.index());
            }
            rng.shuffle(&mut spared);
            free.extend(spared.into_iter().filter(|(wall, other)| reachable.unite(wall.room.index(), other.index())));
        }
        let mut node = |room: Room| self.joined.root(room.index()) as u32;
        free.retain(|&(wall, other)| node(wall.room) != node(other));
        let links: Vec<[u32; 2]> = free.iter().map(|&(wall, other)| [node(wall.room), node(other)]).collect();
        let root = rng.pick(&links).map_or(0, |[node, _]| node as usize);
        for link in Graph::new(self.maze.lattice.len(), links).span(kind, root, rng, control)? {
            self.maze.set_open(free[link as usize].0, true);
        }
        Ok(())
    }

    /// Most generators grow from one room, and so miss loose rooms that lie apart from it.
    pub(super) fn join_leftovers(&mut self, rng: &mut Rng, control: &Control) -> Result<()> {
        self.note_doors();
        self.join_all(Generator::Kruskal, rng, control)
    }

    /// Opens so many of each thousand walls that are left between rooms, and at least one.
    pub(super) fn open_more(&mut self, per_thousand: usize, rng: &mut Rng) {
        let mut walls = self.closed_walls();
        rng.shuffle(&mut walls);
        let count = (walls.len() * per_thousand).div_ceil(1000);
        walls.into_iter().take(count).for_each(|(wall, _)| self.maze.set_open(wall, true));
    }
}
