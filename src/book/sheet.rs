//! A page under way, in points. Nothing on it is smaller or thinner than a printer takes.

use super::puzzle::Puzzle;
use crate::Result;
use crate::picture::svg::Svg;
use crate::picture::{Color, Finish, Point, Shape, Style, lettering};

pub(super) const INK: Color = Color::hex(0x16213B);
pub(super) const FAINT: Color = Color::hex(0x667085);
pub(super) const GOLD: Color = Color::hex(0xF2B233);
pub(super) const SMALLEST_TEXT: f32 = 7.5;
const THINNEST_LINE: f32 = 0.8;
const LEADING: f32 = 1.25;

/// A part of a page.
#[derive(Clone, Copy)]
pub(crate) struct PageArea {
    pub(crate) corner: Point,
    pub(crate) width: f32,
    pub(crate) height: f32,
}

impl PageArea {
    pub(super) fn of((width, height): (f32, f32)) -> Self {
        Self { corner: Point::default(), width, height }
    }

    pub(super) fn inside(self, [left, top, right, bottom]: [f32; 4]) -> Self {
        Self {
            corner: self.corner.plus(left, top),
            width: self.width - left - right,
            height: self.height - top - bottom,
        }
    }

    pub(super) fn below(self, top: f32) -> Self {
        self.inside([0.0, top, 0.0, 0.0])
    }

    /// The band between two shares of its height.
    pub(super) fn band(self, from: f32, to: f32) -> Self {
        self.inside([0.0, from * self.height, 0.0, (1.0 - to) * self.height])
    }

    pub(super) fn middle(self) -> Point {
        self.corner.plus(self.width / 2.0, self.height / 2.0)
    }

    /// The points to a room at which a maze is as large as fits.
    pub(super) fn scale_for(self, puzzle: &Puzzle) -> f32 {
        let [min, max] = puzzle.bounds();
        (self.width / (max.x - min.x)).min(self.height / (max.y - min.y))
    }
}

/// Centred lines. Their type shrinks to save a line, but never by much.
pub(super) struct Paragraph {
    lines: Vec<String>,
    size: f32,
}

impl Paragraph {
    pub(super) fn of(text: &str, size: f32, width: f32) -> Self {
        let size = (width / (lettering::width(text) + 0.1)).clamp((0.7 * size).max(SMALLEST_TEXT), size);
        Self { lines: lettering::lines(text, width / size), size }
    }

    pub(super) fn height(&self) -> f32 {
        LEADING * self.size * self.lines.len() as f32
    }
}

/// The colours of a maze.
#[derive(Clone, Copy)]
pub(super) struct Inks {
    pub(super) wall: Color,
    pub(super) ground: Color,
    /// With none, the maze is not solved.
    pub(super) route: Option<Color>,
}

pub(super) struct PageDrawing(pub(super) Svg);

impl PageDrawing {
    pub(super) fn new((width, height): (f32, f32), ground: Color, title: &str) -> Self {
        Self(
            Svg::new(Point::default(), Point { x: width, y: height }, 4.0, ground, title)
                .with_thinnest_line(THINNEST_LINE),
        )
    }

    /// At the top of a frame. Gives what is left of it.
    pub(super) fn paragraph(&mut self, paragraph: &Paragraph, frame: PageArea, color: Color) -> PageArea {
        let Paragraph { ref lines, size } = *paragraph;
        for (index, text) in lines.iter().enumerate() {
            let middle = frame.corner.plus(frame.width / 2.0, LEADING * size * (index as f32 + 0.5));
            self.0.shape(&Shape::Text { middle, size, text: text.clone(), color });
        }
        frame.below(paragraph.height())
    }

    pub(super) fn text(&mut self, text: &str, size: f32, frame: PageArea, color: Color) -> PageArea {
        self.paragraph(&Paragraph::of(text, size, frame.width), frame, color)
    }

    /// As large as fits in a frame.
    pub(super) fn headline(&mut self, text: &str, largest: f32, frame: PageArea, color: Color) {
        let mut shapes = Vec::new();
        lettering::set(text, frame.middle(), (frame.width, frame.height), largest, color, &mut shapes);
        shapes.iter().for_each(|shape| self.0.shape(shape));
    }

    pub(super) fn rule(&mut self, frame: PageArea) {
        self.0.shape(&Shape::Plate { middle: frame.middle(), width: 64.0, height: 3.0, radius: 1.5, color: GOLD });
    }

    /// In the middle of a frame, and as large as fits.
    pub(super) fn maze(&mut self, puzzle: &Puzzle, frame: PageArea, inks: Inks) -> Result<()> {
        let finish =
            Finish { wall: Some(inks.wall), ground: Some(inks.ground), route: inks.route, ..Finish::USUAL.clone() };
        let mut palette = finish.palette(Style::Print);
        (palette.start, palette.goal) = (inks.wall, inks.wall);
        let ([min, max], scale) = (puzzle.bounds(), frame.scale_for(puzzle).max(0.1));
        let corner = frame.middle().plus(-scale * min.x.midpoint(max.x), -scale * min.y.midpoint(max.y));
        let mut drawn = Ok(());
        self.0.placed(corner, scale, |svg| drawn = puzzle.draw(inks.route.is_some(), scale, &palette, svg));
        drawn
    }
}
