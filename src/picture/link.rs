//! Tiles, stones and the lines that join tiles.

use std::f32::consts::TAU;

use twemoji_assets::svg::SvgTwemojiAsset;
use unicode_width::UnicodeWidthStr;

use super::{Color, Palette, Point, Shape, Style};
use crate::grid::{Grid, Pos};
use crate::link::{Board, Link, Pair, Piece, Rules};

choices! {
    /// The faces of numbered kinds.
    #[derive(Default)]
    pub(crate) enum TileSet in "tiles" {
        #[default]
        Pictures = "pictures",
        Symbols = "symbols",
    }
}

/// Chosen so that no two share both outline and colour.
pub(crate) const PICTURES: [&str; 48] = [
    "🍎", "🐳", "🍊", "🍇", "🐸", "🦊", "🍉", "🐼", "🌻", "🚀", "🍄", "🐙", "🥕", "💎", "🐝", "🌵", "🍩", "⚽", "🦋",
    "🍒", "🐧", "🌈", "🍍", "🐷", "🎈", "🥑", "🦀", "⭐", "🍆", "🐢", "🍔", "☂", "🦉", "🍀", "🎸", "🎩", "🐞", "🚗",
    "🌙", "🎁", "🐠", "🔔", "🌸", "⚓", "🔥", "🎲", "🍕", "🦄",
];

/// The share of a cell that a picture takes.
pub(crate) const ART_SIDE: f32 = 0.66;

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

fn art(emoji: &str) -> Option<&'static str> {
    let asset =
        SvgTwemojiAsset::from_emoji(emoji).or_else(|| SvgTwemojiAsset::from_emoji(emoji.trim_end_matches('\u{FE0F}')));
    asset.map(|asset| **asset)
}

/// How the pieces of one board look.
#[derive(Clone, Copy)]
pub(crate) struct Look<'a> {
    pub(crate) board: &'a Board,
    pub(crate) set: TileSet,
    pub(crate) palette: &'a Palette,
}

impl Look<'_> {
    /// A piece about `middle`, at `scale` times its usual size, with a tile's face tinted toward `tint`.
    pub(crate) fn piece(self, piece: Piece, middle: Point, scale: f32, tint: Option<Color>, shapes: &mut Vec<Shape>) {
        let plate = |y: f32, width: f32, height: f32, color| Shape::Plate {
            middle: middle.plus(0.0, y * scale),
            width: width * scale,
            height: height * scale,
            radius: 0.15 * scale,
            color,
        };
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
                shapes.extend([
                    plate(0.045, 0.96, 0.93, Color::BLACK.faded(0.2)),
                    plate(0.0, 0.94, 0.94, tinted(Color::hex(0xCDB88E), 0.8)),
                    plate(-0.043, 0.92, 0.84, tinted(Color::WHITE, 0.3)),
                    plate(-0.03, 0.9, 0.81, tinted(Color::hex(0xFBF5E6), 0.45)),
                ]);
            }
            self.face(piece, middle.plus(0.0, -0.04 * scale), scale, shapes);
        }
    }

    /// A picture's number, in the corner of its tile, for comparing a board with its file.
    pub(crate) fn number(self, piece: Piece, middle: Point, shapes: &mut Vec<Shape>) {
        if self.set == TileSet::Pictures && (1..=PICTURES.len()).contains(&usize::from(piece.0)) {
            let (middle, ink) = (middle.plus(-0.3, -0.31), Color::hex(0x2B3550));
            shapes.extend([
                Shape::disc(middle, 0.34, ink),
                Shape::Text { middle, size: 0.22, text: piece.0.to_string(), color: Color::WHITE },
            ]);
        }
    }

    fn face(self, piece: Piece, middle: Point, scale: f32, shapes: &mut Vec<Shape>) {
        let (label, kind) = (self.board.label(piece), usize::from(piece.0) - 1);
        let picture = label.or(PICTURES.get(kind).copied().filter(|_| self.set == TileSet::Pictures));
        let color = if self.palette.style == Style::Print { Color::BLACK } else { kind_color(piece) };
        let text = |text: String, size: f32, color| Shape::Text { middle, size: size * scale, text, color };
        if let Some(photo) = self.board.faces.get(&piece) {
            let (size, longest) = (photo.size(), photo.size().longest_side() as f32);
            let [width, height] = [size.cols(), size.rows()].map(|side| 0.76 * scale * side as f32 / longest);
            shapes.push(Shape::Photo { middle, width, height, photo: photo.clone() });
        } else if let Some(svg) = picture.filter(|text| !text.is_ascii()).and_then(art) {
            shapes.push(Shape::Art { middle, side: ART_SIDE * scale, svg });
        } else if let Some(label) = label {
            let label: String = label.chars().take(8).collect();
            let size = (1.25 / label.width().max(1) as f32).min(0.6);
            shapes.push(text(label, size, color));
        } else {
            let number = piece.0.to_string();
            let corners = |count: u8, radius: f32, turn: f32| {
                let angles = (0..count).map(|corner| TAU * (f32::from(corner) + turn) / f32::from(count));
                let points =
                    angles.map(|angle| middle.plus(angle.sin() * radius * scale, -angle.cos() * radius * scale));
                Shape::Polygon { points: points.collect(), color }
            };
            shapes.push(match kind % 5 {
                0 => Shape::disc(middle, 0.72 * scale, color),
                1 => Shape::square(middle, 0.64 * scale, 0.04 * scale, color),
                2 => corners(4, 0.41, 0.0),
                3 => corners(6, 0.39, 0.5),
                _ => corners(5, 0.39, 0.0),
            });
            // Every other five are hollow, so that ten outlines are told apart without colour.
            let is_hollow = kind / 5 % 2 == 1;
            if is_hollow {
                shapes.push(Shape::disc(middle, 0.53 * scale, Color::WHITE));
            }
            let size = [0.44, 0.36, 0.26, 0.2, 0.16][number.len() - 1];
            shapes.push(text(number, size, if is_hollow { color } else { Color::WHITE }));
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
        drawn.extend((left > 0.0).then(|| ends[0].toward(ends[1], (left / length).min(1.0))));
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
