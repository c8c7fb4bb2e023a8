//! Tiles, stones and the lines that join tiles.

use std::f32::consts::TAU;

pub(crate) use super::faces::TileSet;
use super::faces::{self, Body};
use super::{Color, Palette, Point, Shape, Style, lettering};
use crate::grid::{Grid, Pos};
use crate::link::{Board, Cover, Link, Pair, Piece, Rules, is_east_asian};
use crate::photo::Photo;

/// The share of a cell that a picture takes.
pub(crate) const ART_SIDE: f32 = 0.7;
/// Below this size of a cell, in points, a tile shows only a colour.
#[cfg(any(test, feature = "gui"))]
pub(crate) const SMALLEST_FACE: f32 = 12.0;
/// A label may be as long as a file likes, and more than this could not be read.
const LONGEST_LABEL: usize = 48;

const INKS: [u32; 7] = [0x1747C9, 0xB3261E, 0x0A6B47, 0x1B2230, 0x7A2FB0, 0x9A4A00, 0x00657F];

/// A kind's own colour, for symbols and for tiles too small to have a face.
pub(crate) fn kind_color(piece: Piece) -> Color {
    Color::hex(INKS[usize::from(piece.0.wrapping_sub(1)) % INKS.len()])
}

pub(crate) fn distant_color(piece: Piece, palette: &Palette) -> Color {
    match piece {
        Piece::EMPTY => palette.table,
        Piece::STONE => Color::hex(0x6C7480),
        _ => kind_color(piece).mix(Color::WHITE, 0.25 + f32::from(piece.0 / 7 % 4) * 0.14),
    }
}

/// How the pieces of one board look.
#[derive(Clone, Copy)]
pub(crate) struct TilePainter<'a> {
    pub(crate) board: &'a Board,
    pub(crate) set: TileSet,
    pub(crate) palette: &'a Palette,
    /// A person's own pictures, which the first kinds wear in place of the set's.
    pub(crate) own_faces: &'a [Photo],
    /// How many times as wide as high a cell is drawn. Places count cells, and lengths count their heights.
    pub(crate) wideness: f32,
}

impl<'a> TilePainter<'a> {
    pub(crate) fn new(board: &'a Board, set: TileSet, palette: &'a Palette) -> Self {
        Self { board, set, palette, own_faces: &[], wideness: 1.0 }
    }

    /// `width` is as on a square cell.
    fn plate(self, middle: Point, scale: f32, (y, width, height): (f32, f32, f32), color: Color) -> Shape {
        let (middle, width) = (middle.plus(0.0, y * scale), (width + self.wideness - 1.0) * scale);
        Shape::Plate { middle, width, height: height * scale, radius: 0.15 * scale, color }
    }

    /// An outline that is `side` high, and as far from the cell's other edges.
    pub(crate) fn frame(self, middle: Point, side: f32, thickness: f32, color: Color) -> Shape {
        let width = side + (self.wideness - 1.0) * side.min(1.0).sqrt();
        Shape::Frame { middle, width, height: side, radius: 0.16 * side, thickness, color }
    }

    /// What lies over a covered tile. The back of one that is face down hides it wholly at an `opacity` of 1.
    pub(crate) fn cover(self, cover: Cover, middle: Point, scale: f32, opacity: f32, shapes: &mut Vec<Shape>) {
        let at = |x: f32, y: f32| middle.plus(x * scale, y * scale);
        let tone = |rgb: u32, share: f32| Color::hex(rgb).faded(share * opacity);
        let diamond = |reach: f32, color| Shape::Polygon {
            points: vec![at(0.0, -0.04 - reach), at(reach, -0.04), at(0.0, reach - 0.04), at(-reach, -0.04)],
            color,
        };
        let streak =
            |corners: [(f32, f32); 4], color| Shape::Polygon { points: corners.map(|(x, y)| at(x, y)).into(), color };
        match cover {
            Cover::FaceDown => shapes.extend([
                self.plate(middle, scale, (0.0, 0.95, 0.95), tone(0x6E1620, 1.0)),
                self.plate(middle, scale, (-0.04, 0.93, 0.86), tone(0xB92B35, 1.0)),
                self.frame(at(0.0, -0.04), 0.68 * scale, 0.025 * scale, tone(0xF2C566, 0.8)),
                diamond(0.22, tone(0xF2C566, 1.0)),
                diamond(0.15, tone(0xB92B35, 1.0)),
                diamond(0.07, tone(0xF2C566, 1.0)),
            ]),
            Cover::Ice => shapes.extend([
                self.plate(middle, scale, (0.0, 0.98, 0.98), tone(0x5DBDF5, 0.52)),
                streak([(-0.44, 0.02), (0.02, -0.44), (0.2, -0.44), (-0.44, 0.2)], tone(0xFFFFFF, 0.42)),
                streak([(0.44, 0.14), (0.44, 0.24), (0.24, 0.44), (0.14, 0.44)], tone(0xFFFFFF, 0.55)),
                self.frame(middle, 0.92 * scale, 0.06 * scale, tone(0xDDF4FF, 0.95)),
            ]),
        }
    }

    /// A cell as a designer sees it, with the face showing through any cover.
    pub(crate) fn cell(self, pos: Pos, tint: Option<Color>, shapes: &mut Vec<Shape>) {
        self.piece(self.board.piece(pos), Point::middle(pos), 1.0, tint, shapes);
        if let Some(own) = self.board.cover(pos) {
            self.cover(own, Point::middle(pos), 1.0, if own == Cover::Ice { 1.0 } else { 0.3 }, shapes);
        }
    }

    /// A piece about `middle`, at `scale` times its usual size, with a tile's face tinted toward `tint`.
    pub(crate) fn piece(self, piece: Piece, middle: Point, scale: f32, tint: Option<Color>, shapes: &mut Vec<Shape>) {
        let plate = |y: f32, width: f32, height: f32, color| self.plate(middle, scale, (y, width, height), color);
        if piece == Piece::STONE {
            let crack =
                |points: &[(f32, f32)]| points.iter().map(|&(x, y)| middle.plus(x * scale, y * scale)).collect();
            shapes.extend([
                plate(0.0, 0.96, 0.96, Color::hex(0x474E5A)),
                plate(-0.045, 0.96, 0.87, Color::hex(0x747D8B)),
                Shape::line(crack(&[(-0.3, -0.2), (-0.1, -0.1), (-0.04, 0.06)]), 0.04 * scale, Color::hex(0x5A6270)),
                Shape::line(crack(&[(0.12, 0.22), (0.2, 0.1), (0.32, 0.08)]), 0.04 * scale, Color::hex(0x5A6270)),
            ]);
        } else if piece.is_tile() {
            let tinted = |color: Color, share: f32| tint.map_or(color, |tint| color.mix(tint, share));
            if self.palette.style == Style::Print {
                shapes.extend([plate(0.0, 0.94, 0.94, Color::BLACK), plate(-0.015, 0.89, 0.86, Color::WHITE)]);
            } else {
                let Body { top, edge } = if self.board.words.is_second(piece) {
                    Body { top: Color::hex(0xEAF4FF), edge: Color::hex(0x7FA6D6) }
                } else {
                    self.set.body()
                };
                shapes.extend([
                    plate(0.055, 0.97, 0.93, Color::BLACK.faded(0.28)),
                    plate(0.0, 0.94, 0.94, tinted(edge, 0.8)),
                    plate(-0.043, 0.92, 0.84, tinted(Color::WHITE, 0.3)),
                    plate(-0.03, 0.9, 0.81, tinted(top, 0.45)),
                ]);
            }
            let middle = middle.plus(0.0, -0.04 * scale);
            match self.board.words.on(piece) {
                Some(word) => self.word(word, self.board.words.note_under(piece), middle, scale, shapes),
                None => self.face(piece, middle, scale * self.face_share(), shapes),
            }
        }
    }

    /// A picture's number, in the corner of its tile, for comparing a board with its file.
    pub(crate) fn number(self, piece: Piece, middle: Point, shapes: &mut Vec<Shape>) {
        if self.board.words.is_empty() && (1..=self.set.faces().len()).contains(&usize::from(piece.0)) {
            let (middle, ink) = (middle.plus(-0.3, -0.31), Color::hex(0x2B3550));
            shapes.extend([
                Shape::disc(middle, 0.34, ink),
                Shape::Text { middle, size: 0.22, text: piece.0.to_string(), color: Color::WHITE },
            ]);
        }
    }

    /// A narrow tile has room for less.
    fn face_share(self) -> f32 {
        (1.1 * self.wideness).min(1.0)
    }

    fn word(self, word: &str, note: Option<&str>, middle: Point, scale: f32, shapes: &mut Vec<Shape>) {
        // A kind's own colour would give its partner away.
        let (ink, width) = (Color::hex(0x1B2230), (self.wideness - 0.2) * scale);
        let largest = if is_east_asian(word) { 0.42 } else { 0.36 } * scale;
        let Some(note) = note else { return lettering::set(word, middle, (width, 0.76 * scale), largest, ink, shapes) };
        lettering::set(word, middle.plus(0.0, -0.13 * scale), (width, 0.48 * scale), largest, ink, shapes);
        lettering::set(
            note,
            middle.plus(0.0, 0.23 * scale),
            (width, 0.28 * scale),
            0.23 * scale,
            Color::hex(0x46536B),
            shapes,
        );
    }

    fn face(self, piece: Piece, middle: Point, scale: f32, shapes: &mut Vec<Shape>) {
        let (label, kind) = (self.board.label(piece), usize::from(piece.0) - 1);
        let picture = match label {
            Some(label) => Some(label).filter(|label| !label.is_ascii()).and_then(faces::emoji),
            None => self.set.faces().get(kind).map(String::as_str),
        };
        let color = if self.palette.style == Style::Print { Color::BLACK } else { kind_color(piece) };
        let text = |text: String, size: f32, color| Shape::Text { middle, size: size * scale, text, color };
        let room = (0.84 * scale, 0.76 * scale);
        if let Some(photo) = self.board.faces.get(&piece).or(self.own_faces.get(kind)) {
            let (size, longest) = (photo.size(), photo.size().longest_side() as f32);
            let [width, height] = [size.cols(), size.rows()].map(|side| 0.76 * scale * side as f32 / longest);
            shapes.push(Shape::Photo { middle, width, height, photo: photo.clone() });
        } else if let Some(svg) = picture {
            shapes.push(Shape::Art { middle, side: ART_SIDE * scale, svg });
        } else if let Some(label) = label {
            let label: String = label.chars().take(LONGEST_LABEL).collect();
            lettering::set(&label, middle, room, 0.6 * scale, color, shapes);
        } else {
            let number = piece.0.to_string();
            let corners = |count: u8, radius: f32, turn: f32, color: Color| {
                let angles = (0..count).map(|corner| TAU * (f32::from(corner) + turn) / f32::from(count));
                let points = angles.map(|angle| {
                    middle.plus(angle.sin() * radius * scale / self.wideness, -angle.cos() * radius * scale)
                });
                Shape::Polygon { points: points.collect(), color }
            };
            let outline = |size: f32, color: Color| match kind % 5 {
                0 => Shape::disc(middle, 0.62 * size * scale, color),
                1 => Shape::square(middle, 0.66 * size * scale, 0.03 * scale, color),
                2 => corners(4, 0.41 * size, 0.0, color),
                3 => corners(3, 0.43 * size, 0.5, color),
                _ => corners(3, 0.43 * size, 0.0, color),
            };
            // Every other five are pale, and each ten after the first has a bar along another side of the tile.
            let is_pale = kind / 5 % 2 == 1;
            shapes.push(outline(1.0, color));
            if is_pale {
                shapes.push(outline(0.84, Color::WHITE));
            }
            if let Some((x, y)) =
                [None, Some((-1.0, 0.0)), Some((0.0, 1.0)), Some((1.0, 0.0)), Some((0.0, -1.0))][kind / 10 % 5]
            {
                let (width, height) = if y == 0.0 { (0.08, 0.66) } else { (0.72, 0.08) };
                let middle = middle.plus(0.39 * x * scale / self.wideness, 0.37 * y * scale);
                shapes.push(Shape::Plate { middle, width: width * scale, height: height * scale, radius: 0.02, color });
            }
            let size = [0.38, 0.29, 0.22, 0.18, 0.15][number.len() - 1];
            shapes.push(text(number, size, if is_pale { color } else { Color::WHITE }));
        }
    }
}

/// The first `share` of a line through `corners`, from the edge of one tile to the edge of the other.
pub(crate) fn line(corners: &[Pos], share: f32, color: Color, is_dashed: bool) -> Vec<Shape> {
    let mut points: Vec<Point> = corners.iter().map(|&pos| Point::middle(pos)).collect();
    for (end, next) in [(0, 1), (points.len() - 1, points.len() - 2)] {
        points[end] = points[end].toward(points[next], 0.3 / points[end].distance(points[next]));
    }
    let mut left = share * points.windows(2).map(|ends| ends[0].distance(ends[1])).sum::<f32>();
    let mut drawn = vec![points[0]];
    for ends in points.windows(2) {
        let length = ends[0].distance(ends[1]);
        if left > 0.0 {
            drawn.push(ends[0].toward(ends[1], (left / length).min(1.0)));
        }
        left -= length;
    }
    let glow = (!is_dashed).then(|| Shape::line(drawn.clone(), 0.26, color.faded(0.25)));
    glow.into_iter().chain([Shape::Line { points: drawn, width: 0.11, color, is_dashed }]).collect()
}

/// A whole line with its turns numbered. One that turns too often is dashed, with the extra turns in the colour of alarm.
pub(crate) fn checked_line(link: &Link, rules: Rules, palette: &Palette, shapes: &mut Vec<Shape>) {
    shapes.extend(line(link.corners(), 1.0, palette.line, link.turns() > rules.turn_limit() as usize));
    for (number, &corner) in (1..).zip(&link.corners()[1..=link.turns()]) {
        let (middle, color) =
            (Point::middle(corner), if number > rules.turn_limit() { palette.alarm } else { palette.text });
        shapes.extend([
            Shape::disc(middle, 0.44, color),
            Shape::Text { middle, size: 0.28, text: number.to_string(), color: color.ink() },
        ]);
    }
}

/// The number of each move on both of its tiles, where they stand before any has slid.
pub(crate) fn move_numbers(board: &Board, moves: &[Pair], palette: &Palette, shapes: &mut Vec<Shape>) {
    let size = board.size();
    // Each tile gets a kind of its own, by which it is followed.
    let name = |pos: Pos| if board.piece(pos).is_tile() { Piece(size.index(pos) as u16 + 1) } else { board.piece(pos) };
    let mut followed = Board::of(Grid::from_fn(size, name), board.rules);
    followed.settle();
    for (number, &pair) in (1..).zip(moves) {
        for tile in pair.map(|pos| followed.piece(pos)).into_iter().filter(|piece| piece.is_tile()) {
            let middle = Point::middle(size.pos(usize::from(tile.0) - 1)).plus(-0.22, -0.24);
            let color = if number == 1 { palette.line } else { Color::hex(0x1B2230) };
            shapes.extend([
                Shape::disc(middle, 0.5, Color::WHITE),
                Shape::disc(middle, 0.44, color),
                Shape::Text {
                    middle,
                    size: if number < 100 { 0.27 } else { 0.2 },
                    text: number.to_string(),
                    color: Color::WHITE,
                },
            ]);
        }
        followed.remove(pair);
    }
}
