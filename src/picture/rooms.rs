//! A maze of rooms as a drawing.

use std::collections::BTreeMap;

use super::svg::Svg;
use super::{Color, Palette, Point, Shape};
use crate::observe::{Mark, Marks};
use crate::rooms::{End, Layout, Room, RoomMaze, Wall};

/// The room around a maze that its arrows need.
pub(crate) const MARGIN: f32 = 1.2;
pub(crate) const WALL: f32 = 0.12;

/// An arrow into the entrance and out of the exit. An end within the maze is a dot, or a ring for the exit.
pub(crate) fn ends(maze: &RoomMaze, scale: f32, palette: &Palette, shapes: &mut Vec<Shape>) {
    for (end, color, is_exit) in [(maze.ends[0], palette.start, false), (maze.ends[1], palette.goal, true)] {
        let (near, far) = (maze.end_point(end, 0.25), maze.end_point(end, 0.25 + 0.8 * scale));
        if let End::Inside(_) = end {
            let rings =
                if is_exit { &[(0.62, color), (0.44, palette.floor), (0.26, color)][..] } else { &[(0.5, color)] };
            shapes.extend(rings.iter().map(|&(diameter, color)| Shape::disc(near, diameter * scale, color)));
            continue;
        }
        let (tail, tip) = if is_exit { (near, far) } else { (far, near) };
        let (neck, x, y) = (tail.toward(tip, 0.48), 0.3 * (tip.y - tail.y), 0.3 * (tail.x - tip.x));
        shapes.push(Shape::line(vec![tail, neck], 0.13 * scale, color));
        shapes.push(Shape::Polygon { points: vec![tip, neck.plus(-x, -y), neck.plus(x, y)], color });
    }
}

pub(crate) fn route(maze: &RoomMaze, rooms: &[Room], width: f32, color: Color, shapes: &mut Vec<Shape>) {
    shapes.extend(maze.course_from_entrance(rooms).into_iter().map(|line| Shape::line(line, width, color)));
}

pub(crate) fn gap_color(palette: &Palette) -> Color {
    palette.floor.mix(palette.wall, 0.22)
}

/// A path is drawn as a line, so its rooms look like any others that were visited.
pub(crate) fn tint(mark: Mark, palette: &Palette) -> Option<Color> {
    palette.mark(if mark.as_exit().is_some() { Mark::VISITED } else { mark })
}

/// Walls that are in the way. `scale` keeps them visible from afar.
pub(crate) fn breaches(maze: &RoomMaze, walls: &[Wall], scale: f32, palette: &Palette) -> Vec<Shape> {
    walls.iter().map(|&wall| Shape::line(maze.lattice.line(wall), 0.28 * scale, palette.alarm)).collect()
}

/// What lies on a maze's floor.
#[derive(Clone, Copy, Default)]
pub(crate) struct Answer<'a> {
    pub(crate) route: &'a [Room],
    pub(crate) marks: Option<&'a Marks>,
}

pub(crate) fn draw(maze: &RoomMaze, answer: Answer, thickness: Option<f32>, palette: &Palette, svg: &mut Svg) {
    let is_weave = maze.lattice.layout() == Layout::Weave;
    if is_weave {
        // The gaps between its corridors are shaded, or they could be taken for corridors too.
        svg.areas(maze.rooms().map(|room| maze.lattice.outline(room)), gap_color(palette));
        svg.areas(maze.rooms().flat_map(|room| maze.corridors(room)), palette.floor);
    } else if palette.floor != palette.ground {
        svg.areas(maze.rooms().map(|room| maze.lattice.outline(room)), palette.floor);
    }
    let mut tinted: BTreeMap<Color, Vec<Vec<Point>>> = BTreeMap::new();
    for room in maze.rooms() {
        if let Some(color) = answer.marks.and_then(|marks| tint(marks.at(room.into()), palette)) {
            tinted.entry(color).or_default().extend(maze.floors(room));
        }
    }
    tinted.into_iter().for_each(|(color, floors)| svg.areas(floors.into_iter(), color));
    let (mut shapes, thickness) = (Vec::new(), thickness.unwrap_or(WALL));
    route(maze, answer.route, 0.32, palette.trail, &mut shapes);
    ends(maze, 1.0, palette, &mut shapes);
    shapes.iter().for_each(|shape| svg.shape(shape));
    let lines =
        |draw: &mut dyn FnMut(&[Point])| maze.rooms().for_each(|room| maze.wall_lines(room, &mut |line| draw(line)));
    // A weave has two walls where others have one.
    svg.strokes(lines, if is_weave { 0.6 * thickness } else { thickness }, palette.wall);
}
