//! What is drawn over the coloured cells of a maze.

use super::svg::Svg;
use super::{Color, Palette, Point, Shape};
use crate::grid::{Area, Dir, Pos};
use crate::maze::{Maze, Moves};
use crate::observe::{Mark, Marks};

pub(crate) fn arrow(pos: Pos, dir: Dir, color: Color) -> [Shape; 2] {
    let (rows, cols) = dir.delta();
    let length = (rows as f32).hypot(cols as f32);
    let (x, y) = (cols as f32 / length, rows as f32 / length);
    let at = |along: f32, across: f32| Point::middle(pos).plus(x * along - y * across, y * along + x * across);
    [
        Shape::Polygon { points: vec![at(0.08, -0.055), at(0.08, 0.055), at(-0.3, 0.055), at(-0.3, -0.055)], color },
        Shape::Polygon { points: vec![at(0.32, 0.0), at(0.02, 0.2), at(0.02, -0.2)], color },
    ]
}

/// Arrows, and crosses on the walls that are in the way.
pub(crate) fn mark_signs(marks: &Marks, area: Area, palette: &Palette, shapes: &mut Vec<Shape>) {
    for pos in area.positions() {
        if let Some(dir) = marks.get(pos).as_arrow() {
            shapes.extend(arrow(pos, dir, palette.arrow));
        } else if marks.get(pos) == Mark::BREACH {
            let stroke = |x: f32| vec![Point::middle(pos).plus(x, -0.2), Point::middle(pos).plus(-x, 0.2)];
            shapes.extend([-0.2, 0.2].map(|x| Shape::line(stroke(x), 0.1, Color::WHITE)));
        }
    }
}

/// The cost of each costly cell that has no arrow.
pub(crate) fn costs(maze: &Maze, marks: Option<&Marks>, area: Area, palette: &Palette, shapes: &mut Vec<Shape>) {
    for pos in area.positions().filter(|&pos| maze.cell(pos).code() > 1) {
        let (cell, mark) = (maze.cell(pos), marks.map_or(Mark::NONE, |marks| marks.get(pos)));
        if mark.as_arrow().is_none() {
            let color = palette.cell(cell, mark).ink().faded(0.8);
            shapes.push(Shape::Text { middle: Point::middle(pos), size: 0.46, text: cell.code().to_string(), color });
        }
    }
}

/// A disc with S, or with the arrow by which the path sets out. `scale` keeps it visible from afar.
pub(crate) fn start(pos: Pos, heading: Option<Dir>, scale: f32, palette: &Palette, shapes: &mut Vec<Shape>) {
    let middle = Point::middle(pos);
    shapes.push(Shape::disc(middle, 0.86 * scale, palette.start));
    match heading {
        Some(dir) if scale <= 1.0 => shapes.extend(arrow(pos, dir, Color::WHITE)),
        _ => shapes.push(Shape::Text { middle, size: 0.54 * scale, text: "S".to_owned(), color: Color::WHITE }),
    }
}

/// A square with a flag.
pub(crate) fn goal(pos: Pos, scale: f32, palette: &Palette, shapes: &mut Vec<Shape>) {
    let at = |x: f32, y: f32| Point::middle(pos).plus(x * scale, y * scale);
    shapes.extend([
        Shape::square(at(0.0, 0.0), 0.82 * scale, 0.2 * scale, palette.goal),
        Shape::line(vec![at(-0.15, -0.23), at(-0.15, 0.25)], 0.07 * scale, Color::WHITE),
        Shape::Polygon { points: vec![at(-0.15, -0.26), at(0.26, -0.1), at(-0.15, 0.06)], color: Color::WHITE },
    ]);
}

pub(crate) fn ends(
    maze: &Maze,
    marks: Option<&Marks>,
    area: Area,
    scale: f32,
    palette: &Palette,
    shapes: &mut Vec<Shape>,
) {
    const MOST_GOALS: usize = 5000;
    for &pos in maze.goals().iter().filter(|&&pos| area.contains(pos)).take(MOST_GOALS) {
        goal(pos, scale, palette, shapes);
    }
    start(maze.start(), marks.and_then(|marks| marks.get(maze.start()).as_arrow()), scale, palette, shapes);
}

/// Walls as strokes from the middle of one wall cell to the next, with solid parts filled. Wherever the moves allow
/// no way, there is ink: between walls that touch at a corner, and along an edge of the board that has floor.
pub(crate) fn thin_walls(maze: &Maze, width: f32, color: Color, svg: &mut Svg) {
    let ends: std::collections::HashSet<Pos> = maze.ends.all().collect();
    let has_open_edge = maze.size().border().any(|pos| maze.cell(pos).is_floor() && !ends.contains(&pos));
    let area = Area::of(maze.size()).grown(has_open_edge.into());
    let is_wall = |pos: Pos| area.contains(pos) && !maze.cell(pos).is_floor();
    let is_solid = |pos: Pos| [Dir::Right, Dir::Down, Dir::DownRight].iter().all(|&dir| is_wall(pos.step(dir)));
    let walls = || area.positions().filter(|&pos| is_wall(pos));
    svg.placed(Point { x: 0.5, y: 0.5 }, 1.0, |svg| {
        svg.cells(area, |pos| (is_wall(pos) && is_solid(pos)).then_some(color))
    });

    let is_pinch = |pos: Pos, dir: Dir| {
        let (rows, cols) = dir.delta();
        maze.moves != Moves::EightAny
            && is_wall(pos.step(dir))
            && !is_wall(pos.offset(rows, 0))
            && !is_wall(pos.offset(0, cols))
    };
    let lines = |draw: &mut dyn FnMut(&[Point])| {
        for (pos, dir) in
            walls().flat_map(|pos| [Dir::Right, Dir::Down, Dir::DownRight, Dir::DownLeft].map(|dir| (pos, dir)))
        {
            let run =
                || std::iter::successors(Some(pos.step(dir)), |at| Some(at.step(dir))).take_while(|&at| is_wall(at));
            let end = if dir.is_diagonal() {
                is_pinch(pos, dir).then(|| pos.step(dir))
            } else {
                (!is_wall(pos.step(dir.opposite()))).then(|| run().last()).flatten()
            };
            end.into_iter().for_each(|end| draw(&[Point::middle(pos), Point::middle(end)]));
        }
    };
    svg.strokes(lines, width, color);
    // A wall on its own has to look like more than a speck, unless it is a post between four rooms.
    for pos in walls().filter(|&pos| !Dir::FOUR.iter().any(|&dir| is_wall(pos.step(dir)))) {
        let is_post = pos.row % 2 == 0 && pos.col % 2 == 0;
        svg.shape(&Shape::square(Point::middle(pos), if is_post { width } else { (2.0 * width).max(0.4) }, 0.0, color));
    }
}
