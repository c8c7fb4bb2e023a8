//! Which wall, end or door a click or an arrow key means.

use crate::grid::{Dir, Point};
use crate::rooms::{End, Room, RoomMaze, Wall};

/// A click counts for what is within this distance.
const REACH: f32 = 0.75;

/// The cosine of the angle between a direction and the way from one point to another.
fn agreement(from: Point, to: Point, dir: Dir) -> f32 {
    let (rows, cols) = dir.delta();
    ((to.x - from.x) * cols as f32 + (to.y - from.y) * rows as f32) / from.distance(to).max(1e-3)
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
pub(super) fn end_at(maze: &RoomMaze, point: Point) -> Option<End> {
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

/// The next wall in a direction.
pub(super) fn wall_beside(maze: &RoomMaze, wall: Wall, dir: Dir) -> Option<Wall> {
    let from = maze.lattice.wall_middle(wall);
    let ahead = walls_near(maze, from).filter(|&(_, to)| from.distance(to) > 0.05 && agreement(from, to, dir) > 0.45);
    let effort = |to: Point| from.distance(to) * (2.0 - agreement(from, to, dir));
    least(ahead.map(|(wall, to)| (wall, effort(to)))).map(|(wall, _)| wall)
}

/// The room through the door that lies most nearly in a direction or, if `is_other`, through the next such door.
pub(super) fn room_toward(maze: &RoomMaze, room: Room, dir: Dir, is_other: bool) -> Option<Room> {
    let agrees = |next: Room| {
        let door = maze.lattice.wall_between(room, next).map(|wall| maze.lattice.wall_middle(wall));
        agreement(maze.lattice.middle(room), door.unwrap_or(maze.lattice.middle(next)), dir)
    };
    let mut ways: Vec<Room> = maze.ways(room).filter(|&next| agrees(next) > 0.3).collect();
    ways.sort_by(|a, b| agrees(*b).total_cmp(&agrees(*a)));
    ways.get(usize::from(is_other)).or(ways.first()).copied()
}
