//! An answer as it is drawn over the picture that its board was read from.

use super::{Color, Palette, Point, Shape};
use crate::grid::Pos;
use crate::maze::Maze;
use crate::observe::Marks;
use crate::photo::{Fit, Placement};
use crate::vision::route::Course;

/// It has to show on any paper, and beside walls of any colour.
const ROUTE: Color = Color::hex(0x0B6BFF);

/// The cells that the arrows lead through, from the start.
pub(super) fn marked_path(maze: &Maze, marks: &Marks) -> Vec<Pos> {
    let next = |&pos: &Pos| Some(pos.step(marks.get(pos).as_arrow()?));
    std::iter::successors(Some(maze.start()), next).take(maze.size().area()).collect()
}

/// About how many cells wide a maze's corridors look in its picture.
pub(crate) fn corridor(maze: &Maze) -> f32 {
    if maze.underlay.as_ref().is_some_and(|underlay| underlay.fit == Fit::Traced) { 6.5 } else { 1.6 }
}

pub(crate) fn route(course: &Course, shapes: &mut Vec<Shape>) {
    if course.points.len() > 1 {
        shapes.push(Shape::line(course.points.clone(), 0.38 * course.corridor, Color::WHITE));
        shapes.push(Shape::line(course.points.clone(), 0.26 * course.corridor, ROUTE));
    }
}

/// A green dot and red ones, as a person would mark the ends.
pub(crate) fn ends(maze: &Maze, diameter: f32, palette: &Palette, shapes: &mut Vec<Shape>) {
    let goals = maze.goals().iter().take(100).map(|&goal| (goal, palette.goal));
    for (pos, color) in goals.chain([(maze.start(), palette.start)]) {
        shapes.push(Shape::disc(Point::middle(pos), diameter, Color::WHITE));
        shapes.push(Shape::disc(Point::middle(pos), 0.78 * diameter, color));
    }
}

/// A shape on a board, in the pixels of the board's picture.
pub(crate) fn placed(shape: Shape, placement: Placement) -> Shape {
    shape.mapped(placement.cell_side(), |point| {
        let spot = placement.spot(point);
        Point { x: spot.x, y: spot.y }
    })
}
