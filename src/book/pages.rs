//! Each page of a book as a drawing, in points.

use std::f32::consts::TAU;

use super::puzzles::Puzzle;
use crate::Result;
use crate::control::Control;
use crate::picture::svg::Svg;
use crate::picture::{Color, Finish, Paper, Point, Shape, Style, lettering, rooms};
use crate::rooms::{Grade, Layout, Recipe, Room, RoomMaze};

const MARGIN: f32 = 42.0;
const FOOT: f32 = 22.0;
/// Above each maze for its name, and below it for its ID.
const NAME_ROOM: f32 = 30.0;
const ID_ROOM: f32 = 18.0;
const KEYS_HEADING: f32 = 34.0;
const INK: Color = Color::hex(0x16213B);
const FAINT: Color = Color::hex(0x747C8E);
const ROUTE: Color = Color::hex(0xD92E12);
const GOLD: Color = Color::hex(0xF2B233);

pub(super) struct Pages {
    pub(super) title: String,
    pub(super) paper: Paper,
    pub(super) per_page: usize,
    pub(super) puzzles: Vec<Puzzle>,
    pub(super) seed: u64,
}

/// The columns and rows for so many mazes on a page.
fn arrangement(count: usize) -> (usize, usize) {
    let cols = [1, 1, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3][count - 1];
    (cols, count.div_ceil(cols))
}

fn text(svg: &mut Svg, text: &str, middle: Point, room: (f32, f32), size: f32, color: Color) {
    let mut shapes = Vec::new();
    lettering::set(text, middle, room, size, color, &mut shapes);
    shapes.iter().for_each(|shape| svg.shape(shape));
}

/// A line that is set smaller rather than broken.
fn line(svg: &mut Svg, text: &str, middle: Point, room: f32, size: f32, color: Color) {
    svg.shape(&Shape::Text { middle, size: size.min(room / lettering::width(text)), text: text.to_owned(), color });
}

fn star(middle: Point, radius: f32) -> Vec<Point> {
    let corner = |index: u8| {
        let (reach, angle) =
            (if index.is_multiple_of(2) { radius } else { 0.48 * radius }, TAU * f32::from(index) / 10.0);
        middle.plus(reach * angle.sin(), -reach * angle.cos())
    };
    (0..10).map(corner).collect()
}

/// A maze as large as fits in a box about `middle`. Gives half of the height that it takes.
fn maze(
    svg: &mut Svg,
    (maze, route): (&RoomMaze, &[Room]),
    middle: Point,
    (width, height): (f32, f32),
    finish: &Finish,
) -> f32 {
    let (extent, around) = (maze.lattice.extent(), 2.0 * rooms::MARGIN);
    let scale = (width / (extent.x + 0.4 * around)).min(height / (extent.y + around));
    let mut palette = finish.palette(Style::Print);
    (palette.start, palette.goal) = (palette.wall, palette.wall);
    // A small maze is drawn large, and its walls are not to grow in step.
    let thickness = finish.wall_thickness.unwrap_or((3.2 / scale).min(rooms::WALL));
    let corner = middle.plus(-scale * extent.x / 2.0, -scale * extent.y / 2.0);
    svg.placed(corner, scale, |svg| {
        rooms::draw(maze, rooms::Answer { route, marks: None }, Some(thickness), &palette, svg)
    });
    scale * (extent.y + around) / 2.0
}

impl Pages {
    fn keys_per_page(&self) -> usize {
        if self.per_page == 1 { 4 } else { self.per_page.max(6) }
    }

    pub(super) fn of_puzzles(&self) -> usize {
        self.puzzles.len().div_ceil(self.per_page)
    }

    pub(super) fn count(&self) -> usize {
        1 + self.of_puzzles() + self.puzzles.len().div_ceil(self.keys_per_page())
    }

    /// The part of a page that one of `count` mazes has, below a heading of this height.
    fn slot(&self, count: usize, heading: f32) -> (f32, f32) {
        let ((width, height), (cols, rows)) = (self.paper.size(), arrangement(count));
        ((width - 2.0 * MARGIN) / cols as f32, (height - 2.0 * MARGIN - FOOT - heading) / rows as f32)
    }

    pub(super) fn maze_box(&self, count: usize) -> (f32, f32) {
        let (width, height) = self.slot(count, 0.0);
        (width - 16.0, height - NAME_ROOM - ID_ROOM - 24.0)
    }

    fn sheet(&self, ground: Color) -> Svg {
        let (width, height) = self.paper.size();
        Svg::new(Point::default(), Point { x: width, y: height }, 4.0, ground, &self.title)
    }

    fn cover(&self, control: &Control) -> Result<Svg> {
        let ((width, height), mut svg) = (self.paper.size(), self.sheet(INK));
        let at = |share: f32| Point { x: width / 2.0, y: share * height };
        text(&mut svg, &self.title, at(0.15), (width - 2.0 * MARGIN, 0.17 * height), 56.0, Color::WHITE);
        svg.shape(&Shape::Plate { middle: at(0.255), width: 64.0, height: 3.0, radius: 1.5, color: GOLD });
        line(&mut svg, &tr!("book-subtitle", count = self.puzzles.len()), at(0.292), width - 2.0 * MARGIN, 18.0, GOLD);

        let emblem = Recipe { grade: Some(Grade::Normal), ..Recipe::new(Layout::Round, 11, 11, self.seed) }
            .generate(None, control)?;
        let (route, side) = (emblem.route().unwrap_or_default(), (0.84 * width).min(0.6 * height));
        let colors = Finish { wall: Some(Color::WHITE), ground: Some(INK), route: Some(GOLD), ..Finish::USUAL.clone() };
        maze(&mut svg, (&emblem, &route), at(0.625), (side, side), &colors);
        line(&mut svg, &tr!("book-with-keys"), at(0.945), width - 2.0 * MARGIN, 12.0, Color::WHITE.mix(INK, 0.3));
        Ok(svg)
    }

    /// From one star for the first fifth of the book to five for the last.
    fn name(&self, svg: &mut Svg, index: usize, middle: Point, size: f32, has_stars: bool) {
        let (name, step) = (tr!("book-maze", number = index + 1), 0.78 * size);
        let (name_width, stars_width) = (size * lettering::width(&name), if has_stars { 5.6 * step } else { 0.0 });
        line(svg, &name, middle.plus(-stars_width / 2.0, 0.0), f32::INFINITY, size, INK);
        let earned = 1 + (4 * index + (self.puzzles.len() - 1) / 2) / (self.puzzles.len() - 1).max(1);
        for place in (0..5).filter(|_| has_stars) {
            let star =
                star(middle.plus((name_width - stars_width) / 2.0 + step * (place as f32 + 1.1), 0.0), 0.36 * size);
            svg.areas([star].into_iter(), if place < earned { GOLD } else { Color::hex(0xDDE1E8) });
        }
    }

    /// The page's mazes from `first` on, as puzzles or as keys.
    fn mazes(&self, svg: &mut Svg, first: usize, are_keys: bool) {
        let (count, heading) = if are_keys { (self.keys_per_page(), KEYS_HEADING) } else { (self.per_page, 0.0) };
        let ((width, height), (cols, _)) = (self.slot(count, heading), arrangement(count));
        let (size, finish) = (
            if count == 1 { 22.0 } else { 12.0 },
            Finish { wall: Some(if are_keys { FAINT } else { INK }), route: Some(ROUTE), ..Finish::USUAL.clone() },
        );
        for (place, (index, puzzle)) in self.puzzles.iter().enumerate().skip(first).take(count).enumerate() {
            let (x, y) = (width * ((place % cols) as f32 + 0.5), height * ((place / cols) as f32 + 0.5));
            let middle = Point { x: MARGIN + x, y: MARGIN + heading + y + (NAME_ROOM - ID_ROOM) / 2.0 };
            let (route, room) =
                (if are_keys { &puzzle.route[..] } else { &[] }, (width - 16.0, height - NAME_ROOM - ID_ROOM));
            let half = maze(svg, (&puzzle.maze, route), middle, room, &finish);
            // On a page of several, the names stand in line.
            let half = if count == 1 { half } else { room.1 / 2.0 };
            self.name(svg, index, middle.plus(0.0, -half - 0.6 * size), size, !are_keys);
            let id = puzzle.maze.id.as_deref().unwrap_or_default();
            line(svg, id, middle.plus(0.0, half + 5.0), width - 8.0, if count == 1 { 8.5 } else { 6.5 }, FAINT);
        }
    }

    /// The cover is page 0.
    pub(super) fn draw(&self, number: usize, control: &Control) -> Result<String> {
        if number == 0 {
            return Ok(self.cover(control)?.finish());
        }
        let ((width, height), mut svg) = (self.paper.size(), self.sheet(Color::WHITE));
        match (number - 1).checked_sub(self.of_puzzles()) {
            None => self.mazes(&mut svg, (number - 1) * self.per_page, false),
            Some(page) => {
                line(&mut svg, &tr!("book-keys"), Point { x: width / 2.0, y: MARGIN + 12.0 }, width, 22.0, INK);
                self.mazes(&mut svg, page * self.keys_per_page(), true);
            }
        }
        let (foot, room) = (Point { x: width / 2.0, y: height - MARGIN }, width - 2.0 * MARGIN);
        svg.shape(&Shape::Plate {
            middle: foot.plus(0.0, -10.0),
            width: room,
            height: 0.5,
            radius: 0.0,
            color: Color::hex(0xC9CED8),
        });
        line(&mut svg, &self.title, foot.plus(0.0, 1.0), room, 8.5, FAINT);
        line(&mut svg, &(number + 1).to_string(), foot.plus(0.0, 15.0), room, 10.0, INK);
        Ok(svg.finish())
    }
}
