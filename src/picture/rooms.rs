//! A maze of rooms as a drawing.

use std::collections::BTreeMap;

use super::svg::Svg;
use super::{Color, Palette, Point, Shape, faces, lettering, walls};
use crate::observe::{Mark, Marks};
use crate::rooms::{End, EndPicture, Layout, Room, RoomMaze, Wall};

/// The room around a maze that its arrows need.
pub(crate) const MARGIN: f32 = 1.2;
pub(crate) const WALL: f32 = 0.12;

/// Beside a small picture, an arrow is small too.
fn arrow_scale(figure_side: f32) -> f32 {
    (0.42 * figure_side).min(1.0)
}

/// The middle and the side of the picture at an end. Beyond a gap it is as large as the rooms around it allow.
fn figure_place(maze: &RoomMaze, end: End) -> (Point, f32) {
    const SMALLEST: f32 = 0.75;
    if let End::Inside(room) = end {
        let is_hub = maze.lattice.layout() == Layout::Round && room == Room::at(0);
        return (maze.lattice.middle(room), if is_hub { 1.4 } else { SMALLEST });
    }
    let middle = |side: f32| maze.end_point(end, 0.3 + 0.8 * arrow_scale(side) + 0.55 * side);
    let is_clear = |&side: &f32| {
        let (middle, reach) = (middle(side), side / 2.0 + 0.4);
        let is_under = |room: &Room| {
            let Point { x, y } = maze.lattice.middle(*room);
            maze.has(*room) && (x - middle.x).abs().max((y - middle.y).abs()) < reach
        };
        !maze.lattice.within(middle.plus(-reach, -reach), middle.plus(reach, reach)).iter().any(is_under)
    };
    let extent = maze.lattice.extent();
    let largest = (0.15 * extent.x.min(extent.y)).clamp(1.0, 8.0);
    let mut sides = std::iter::successors(Some(largest), |side| Some(0.9 * side).filter(|&side| side > SMALLEST));
    let side = sides.find(is_clear).unwrap_or(SMALLEST);
    (middle(side), side)
}

pub(crate) fn figure(figure: &EndPicture, middle: Point, side: f32) -> Option<Shape> {
    Some(match figure {
        EndPicture::Art(sign) => Shape::Art { middle, side, svg: faces::emoji(sign)? },
        EndPicture::Own(photo) => {
            let (size, scale) = (photo.size(), side / photo.size().longest_side() as f32);
            Shape::Photo {
                middle,
                width: scale * size.cols() as f32,
                height: scale * size.rows() as f32,
                photo: photo.clone(),
            }
        }
    })
}

/// The corners of the box that holds the maze, its arrows and its pictures, with at least a margin all round.
pub(crate) fn bounds(maze: &RoomMaze, margin: f32) -> [Point; 2] {
    let (mut min, mut max) = (Point { x: -margin, y: -margin }, maze.lattice.extent().plus(margin, margin));
    for (&end, figure) in maze.ends.iter().zip(&maze.dress.figures) {
        let arrow = (maze.end_point(end, 0.8), 0.6);
        let (Point { x, y }, side) = if figure.is_some() { figure_place(maze, end) } else { arrow };
        let reach = side / 2.0 + 0.1;
        min = Point { x: min.x.min(x - reach), y: min.y.min(y - reach) };
        max = Point { x: max.x.max(x + reach), y: max.y.max(y + reach) };
    }
    [min, max]
}

fn caption_height(maze: &RoomMaze) -> f32 {
    if maze.dress.caption.trim().is_empty() { 0.0 } else { 0.1 * (maze.lattice.extent().x + 2.0 * MARGIN) }
}

/// The bounds, and the caption above them.
pub(crate) fn sheet(maze: &RoomMaze) -> [Point; 2] {
    let [min, max] = bounds(maze, MARGIN);
    [min.plus(0.0, -caption_height(maze)), max]
}

pub(crate) fn caption(maze: &RoomMaze, color: Color, shapes: &mut Vec<Shape>) {
    let ([min, max], height) = (sheet(maze), caption_height(maze));
    if height > 0.0 {
        let (middle, room) = (Point { x: min.x.midpoint(max.x), y: min.y + 0.65 * height }, 0.92 * (max.x - min.x));
        lettering::set(maze.dress.caption.trim(), middle, (room, height), 0.46 * height, color, shapes);
    }
}

/// An arrow into the entrance and out of the exit, and any pictures. An end within the maze is a dot, or a ring for the
/// exit.
pub(crate) fn ends(maze: &RoomMaze, scale: f32, palette: &Palette, shapes: &mut Vec<Shape>) {
    for (which, color) in [palette.start, palette.goal].into_iter().enumerate() {
        let (end, is_exit) = (maze.ends[which], which == 1);
        let mut scale = scale;
        if let Some(own) = &maze.dress.figures[which] {
            let (middle, side) = figure_place(maze, end);
            scale = arrow_scale(side);
            shapes.extend(figure(own, middle, side));
            if let End::Inside(_) = end {
                continue;
            }
        }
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
pub(crate) struct FloorMarks<'a> {
    pub(crate) route: &'a [Room],
    pub(crate) marks: Option<&'a Marks>,
}

/// All but the caption.
pub(crate) fn draw(maze: &RoomMaze, answer: FloorMarks, thickness: Option<f32>, palette: &Palette, svg: &mut Svg) {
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
    for walls::Strokes { lines, weight } in walls::of(maze, maze.rooms()) {
        if !lines.is_empty() {
            svg.strokes(|draw| lines.iter().for_each(|line| draw(line)), weight * thickness, palette.wall);
        }
    }
}
