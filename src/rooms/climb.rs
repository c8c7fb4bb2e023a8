//! Brings a perfect maze to a level, one door at a time.
//!
//! A new door makes one loop, and closing another door of that loop makes the maze perfect again. The swap stays unless
//! the seeker finds the maze further from its level. The route is never touched, so a swap only hangs some side way
//! elsewhere. Where side ways leave the route decides the lures, so that is where most swaps are tried.

use super::carve::Carving;
use super::lattice::{Room, Wall};
use super::level::{Centre, Level, Measure, Seeker};
use super::maze::RoomMaze;
use crate::Result;
use crate::control::Control;
use crate::rng::Rng;

/// A lure too many or too few weighs as much as entering so many percent too few of the rooms.
const LURE_WEIGHT: usize = 12;
/// Each swap walks the whole maze, so a larger maze gets fewer.
const ROOMS_WALKED: usize = 6_000_000;

/// How far a maze is from a level. It has arrived at 0.
pub(super) type Miss = usize;

fn miss(both: [Measure; 2], level: Level, rooms: usize) -> Miss {
    let (mut fewest, most) = level.lures().into_inner();
    if level == Level::LAST {
        // The top level has no ceiling, and a large maze has room for more.
        fewest = fewest.max((rooms.isqrt() * 3 / 4).min(40));
    }
    let percent = level.pick([0, 0, 0, 30, 36, 43, 50, 57, 64, 71usize]);
    let of_one = |own: Measure| {
        let lures = fewest.saturating_sub(own.lures) + own.lures.saturating_sub(most);
        LURE_WEIGHT * lures + percent.saturating_sub(own.percent)
    };
    both.into_iter().map(of_one).sum()
}

struct Climb<'a> {
    carving: &'a mut Carving,
    /// By place and side, where each door leads. The seeker reads this far faster than the maze.
    ways: Vec<[Option<Room>; 6]>,
    /// By end, how far each place lies from it.
    distances: [Vec<u64>; 2],
    seeker: Seeker,
    /// The next room toward the entrance.
    parents: Vec<Option<Room>>,
    is_on_route: Vec<bool>,
}

fn ways_of(maze: &RoomMaze, room: Room) -> [Option<Room>; 6] {
    let mut ways = [None; 6];
    if maze.has(room) {
        ways.iter_mut().zip(maze.ways(room)).for_each(|(place, next)| *place = Some(next));
    }
    ways
}

impl Climb<'_> {
    fn measures(&mut self) -> [Measure; 2] {
        let ([start, goal], Self { seeker, ways, distances, .. }) = (self.carving.maze.end_rooms(), self);
        [([start, goal], &distances[1]), ([goal, start], &distances[0])].map(|(ends, distances)| {
            let ways = |room: Room| ways[room.index()].into_iter().map_while(|way| way);
            seeker.seek(ends, ways, |room| distances[room.index()]).unwrap_or_default()
        })
    }

    fn find_parents(&mut self) {
        let start = self.carving.maze.end_rooms()[0];
        self.parents.fill(None);
        let mut waiting = vec![start];
        while let Some(room) = waiting.pop() {
            for next in self.ways[room.index()].into_iter().flatten() {
                if next != start && self.parents[next.index()].is_none() {
                    self.parents[next.index()] = Some(room);
                    waiting.push(next);
                }
            }
        }
    }

    fn set_open(&mut self, wall: Wall, is_open: bool) {
        let maze = &mut self.carving.maze;
        maze.set_open(wall, is_open);
        for room in maze.beyond(wall).into_iter().chain([wall.room]) {
            self.ways[room.index()] = ways_of(maze, room);
        }
    }

    /// The steps from a room back to the route.
    fn way_back(&self, room: Room) -> Vec<[Room; 2]> {
        let step_from = |room: Room| if self.is_on_route[room.index()] { None } else { self.parents[room.index()] };
        let first = step_from(room).map(|parent| [room, parent]);
        std::iter::successors(first, |&[_, room]| Some([room, step_from(room)?])).collect()
    }

    /// A door of the loop that opening a wall would make. Half the time it is one that leaves the route.
    fn door_to_close(&self, wall: Wall, rng: &mut Rng) -> Option<Wall> {
        let maze = &self.carving.maze;
        let (mut near, mut far) = (self.way_back(wall.room), self.way_back(maze.beyond(wall)?));
        while !near.is_empty() && near.last() == far.last() {
            near.pop();
            far.pop();
        }
        let steps =
            if rng.chance(1, 2) { near.pop().into_iter().chain(far.pop()).collect() } else { [near, far].concat() };
        let [room, parent] = rng.pick(&steps)?;
        maze.lattice.wall_between(room, parent).filter(|&door| self.carving.is_free(door))
    }
}

/// Changes only the walls that are free. Tells how far from the level the maze is left.
pub(super) fn climb(
    carving: &mut Carving,
    centres: &[Centre],
    level: Level,
    rng: &mut Rng,
    control: &Control,
) -> Result<Miss> {
    let maze = &carving.maze;
    let Some(route) = maze.route() else { return Ok(Miss::MAX) };
    let (places, rooms) = (maze.lattice.len(), maze.rooms().collect::<Vec<_>>());
    let mut is_on_route = vec![false; places];
    route.iter().for_each(|room| is_on_route[room.index()] = true);
    let distances_from = |end: Room| centres.iter().map(|centre| centre.distance(centres[end.index()])).collect();
    let mut climb = Climb {
        ways: (0..places).map(|place| ways_of(maze, Room::at(place))).collect(),
        distances: maze.end_rooms().map(distances_from),
        seeker: Seeker::new(places, rooms.len()),
        parents: vec![None; places],
        is_on_route,
        carving,
    };
    climb.find_parents();

    let mut least = miss(climb.measures(), level, rooms.len());
    for _ in 0..(ROOMS_WALKED / places).clamp(8, 12 * places) {
        if least == 0 {
            break;
        }
        control.check()?;
        let among = if rng.chance(2, 3) { &route } else { &rooms };
        let (room, maze) = (among[rng.below(among.len())], &climb.carving.maze);
        let is_closed = |wall: &Wall| climb.carving.is_free(*wall) && !maze.is_open(*wall);
        let Some(wall) = rng.pick(&maze.lattice.walls(room).filter(is_closed).collect::<Vec<_>>()) else { continue };
        let Some(door) = climb.door_to_close(wall, rng) else { continue };
        climb.set_open(wall, true);
        climb.set_open(door, false);
        let now = miss(climb.measures(), level, rooms.len());
        // A swap that changes nothing stays too, and so the climb wanders off a plateau.
        if now <= least {
            least = now;
            climb.find_parents();
        } else {
            climb.set_open(wall, false);
            climb.set_open(door, true);
        }
    }
    Ok(least)
}
