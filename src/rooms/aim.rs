//! Which room, wall, end or door a click or an arrow key means.

use super::lattice::{Room, Wall};
use super::maze::{End, RoomMaze};
use crate::grid::{Dir, Point};
use crate::sorting::Arrange;

/// A click counts for what is within this distance.
const REACH: f32 = 0.75;

/// The cosine of the angle between a direction and the way from one point to another.
fn agreement(from: Point, to: Point, dir: Dir) -> f32 {
    let (rows, cols) = dir.delta();
    ((to.x - from.x) * cols as f32 + (to.y - from.y) * rows as f32)
        / (from.distance(to).max(1e-3) * (rows as f32).hypot(cols as f32))
}

fn walls_near(maze: &RoomMaze, point: Point) -> impl Iterator<Item = (Wall, Point)> {
    let walls = maze.rooms_near(point).into_iter().flat_map(|room| maze.lattice.walls(room));
    walls.map(|wall| (wall, maze.lattice.wall_middle(wall)))
}

fn least<T>(items: impl Iterator<Item = (T, f32)>) -> Option<(T, f32)> {
    items.min_by(|a, b| a.1.total_cmp(&b.1))
}

pub(crate) fn wall_at(maze: &RoomMaze, point: Point) -> Option<Wall> {
    let (wall, distance) = least(walls_near(maze, point).map(|(wall, middle)| (wall, middle.distance(point))))?;
    (distance < REACH).then_some(wall)
}

/// A gap, for a point near the outer wall or beyond it, and otherwise the room.
pub(crate) fn end_at(maze: &RoomMaze, point: Point) -> Option<End> {
    let room = *maze.rooms_near(point).first()?;
    let outer = walls_near(maze, point).filter(|&(wall, _)| maze.beyond(wall).is_none());
    Some(match least(outer.map(|(wall, middle)| (wall, middle.distance(point)))) {
        Some((wall, distance)) if distance < maze.lattice.middle(room).distance(point) => End::Gap(wall),
        _ => End::Inside(room),
    })
}

/// Which of the two ends is drawn at a point.
pub(crate) fn marker_at(maze: &RoomMaze, point: Point) -> Option<usize> {
    let reach = |end: End| if let End::Gap(_) = end { 0.7 } else { 0.3 };
    maze.ends.iter().position(|&end| maze.end_point(end, 0.45).distance(point) < reach(end))
}

/// Of some things with their places, the one that is nearest and most straight ahead.
fn next_toward<T>(from: Point, dir: Dir, things: impl Iterator<Item = (T, Point)>) -> Option<T> {
    let ahead = things.filter(|&(_, to)| from.distance(to) > 0.05 && agreement(from, to, dir) > 0.45);
    let effort = |to: Point| from.distance(to) * (2.0 - agreement(from, to, dir));
    least(ahead.map(|(thing, to)| (thing, effort(to)))).map(|(thing, _)| thing)
}

pub(crate) fn wall_beside(maze: &RoomMaze, wall: Wall, dir: Dir) -> Option<Wall> {
    let from = maze.lattice.wall_middle(wall);
    next_toward(from, dir, walls_near(maze, from))
}

/// The places near a point, with or without a room.
fn places_near(maze: &RoomMaze, point: Point) -> impl Iterator<Item = (Room, Point)> {
    let places = maze.lattice.within(point.plus(-1.5, -1.5), point.plus(1.5, 1.5));
    places.into_iter().map(|place| (place, maze.lattice.middle(place)))
}

/// The middle of the next place in a direction.
pub(crate) fn place_beside(maze: &RoomMaze, from: Point, dir: Dir) -> Option<Point> {
    next_toward(from, dir, places_near(maze, from).map(|(_, middle)| (middle, middle)))
}

/// The places whose middles lie in the box between two points, or else the one that is nearest.
pub(crate) fn places_between(maze: &RoomMaze, [a, b]: [Point; 2]) -> Vec<Room> {
    const SLACK: f32 = 0.05;
    let min = Point { x: a.x.min(b.x) - SLACK, y: a.y.min(b.y) - SLACK };
    let max = Point { x: a.x.max(b.x) + SLACK, y: a.y.max(b.y) + SLACK };
    let is_inside = |Point { x, y }: Point| (min.x..=max.x).contains(&x) && (min.y..=max.y).contains(&y);
    let mut places = maze.lattice.within(min, max);
    places.retain(|&place| is_inside(maze.lattice.middle(place)));
    if places.is_empty() {
        let nearest = least(places_near(maze, a).map(|(place, middle)| (place, middle.distance(a))));
        places.extend(nearest.filter(|&(_, distance)| distance < REACH).map(|(place, _)| place));
    }
    places
}

/// Points along a stroke, so close together that it skips no room and no wall.
fn along(maze: &RoomMaze, [from, to]: [Point; 2]) -> impl Iterator<Item = Point> + use<> {
    // The pointer may be far off the board.
    let extent = maze.lattice.extent();
    let steps = (8.0 * from.distance(to).min(2.0 * (extent.x + extent.y))).ceil().max(1.0) as usize;
    (0..=steps).map(move |step| from.toward(to, step as f32 / steps as f32))
}

/// The walls that a stroke runs along.
pub(crate) fn walls_along(maze: &RoomMaze, stroke: [Point; 2]) -> Vec<Wall> {
    let is_near = |point: Point, wall: Wall| {
        // Within this, a stroke through a corner is not near the other walls that meet there.
        let (middle, end) = (maze.lattice.wall_middle(wall), maze.lattice.line(wall)[0]);
        middle.distance(point) < 0.7 * middle.distance(end)
    };
    along(maze, stroke).filter_map(|point| wall_at(maze, point).filter(|&wall| is_near(point, wall))).collect()
}

/// The rooms that a stroke runs through, in order.
pub(crate) fn rooms_along(maze: &RoomMaze, stroke: [Point; 2]) -> Vec<Room> {
    let mut rooms: Vec<Room> = along(maze, stroke).filter_map(|point| room_at(maze, point)).collect();
    rooms.dedup();
    rooms
}

/// The walls that a stroke crosses. One that runs through a corner goes round it.
pub(crate) fn walls_across(maze: &RoomMaze, stroke: [Point; 2]) -> Vec<Wall> {
    let mut walls = Vec::new();
    for step in rooms_along(maze, stroke).windows(2) {
        let mut last = step[0];
        for room in maze.way_over_walls([step[0], step[1]], 3, |_, _| Some(1)).unwrap_or_default() {
            walls.extend(maze.lattice.wall_between(std::mem::replace(&mut last, room), room));
        }
    }
    walls
}

/// The next room in a direction, whatever walls lie between.
pub(crate) fn room_beside(maze: &RoomMaze, room: Room, dir: Dir) -> Option<Room> {
    let from = maze.lattice.middle(room);
    next_toward(from, dir, maze.rooms_near(from).into_iter().map(|other| (other, maze.lattice.middle(other))))
}

/// The room whose outline holds a point.
pub(crate) fn room_at(maze: &RoomMaze, point: Point) -> Option<Room> {
    maze.rooms_near(point).into_iter().find(|&room| {
        // From within, a ray to the right crosses the outline an odd number of times.
        let outline = maze.lattice.outline(room);
        let is_crossed = |(a, b): &(&Point, &Point)| {
            (a.y > point.y) != (b.y > point.y) && point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y)
        };
        outline.iter().zip(outline.iter().cycle().skip(1)).filter(is_crossed).count() % 2 == 1
    })
}

/// The one of eight directions in which a wall lies from the middle of its room.
pub(crate) fn heading(maze: &RoomMaze, wall: Wall) -> Dir {
    let (from, to) = (maze.lattice.middle(wall.room), maze.lattice.wall_middle(wall));
    least(Dir::EIGHT.into_iter().map(|dir| (dir, -agreement(from, to, dir)))).map_or(Dir::Right, |(dir, _)| dir)
}

/// The room through the door that lies most nearly in a direction or, if `is_other`, through the next such door.
pub(crate) fn room_toward(maze: &RoomMaze, room: Room, dir: Dir, is_other: bool) -> Option<Room> {
    let agrees = |next: Room| {
        let door = maze.lattice.wall_between(room, next).map(|wall| maze.lattice.wall_middle(wall));
        agreement(maze.lattice.middle(room), door.unwrap_or(maze.lattice.middle(next)), dir)
    };
    let mut ways: Vec<Room> = maze.ways(room).filter(|&next| agrees(next) > 0.3).collect();
    ways.arrange_by(|a, b| agrees(*b).total_cmp(&agrees(*a)));
    ways.get(usize::from(is_other)).or(ways.first()).copied()
}
