//! Small pictures of boards of tiles: a level, or a rule.

use egui::{Color32, Painter, Rect, Sense, Ui, Vec2, WidgetInfo, vec2};

use super::Brush;
use crate::choice::Choice;
use crate::link::primer::Rule;
use crate::link::{Board, Cover, Gravity, Piece};
use crate::picture::link::{self, TilePainter};
use crate::picture::{Color, Point, Shape, maze};
use crate::ui::desk::Desk;

const TABLE: Color32 = Color32::from_rgb(0x24, 0x3B, 0x53);

/// Draws a board as a player first sees it, with `margin` cells around it and `more` on top.
fn paint(painter: &Painter, rect: Rect, board: &Board, margin: f32, more: Vec<Shape>, desk: Desk) {
    painter.rect_filled(rect, 8, TABLE);
    let look = TilePainter { wideness: board.words.wideness(), ..desk.look(board) };
    let cells = vec2(board.size().cols() as f32, board.size().rows() as f32);
    let shape = vec2(look.wideness, 1.0);
    let cell = shape * ((rect.size() - Vec2::splat(8.0)) / (cells * shape + Vec2::splat(2.0 * margin))).min_elem();
    let mut shapes = Vec::new();
    for (pos, piece) in board.grid.iter().filter(|&(_, piece)| piece != Piece::EMPTY) {
        let middle = Point::middle(pos);
        if cell.y >= link::SMALLEST_FACE {
            look.piece(piece, middle, 1.0, None, &mut shapes);
            board.cover(pos).into_iter().for_each(|cover| look.cover(cover, middle, 1.0, 1.0, &mut shapes));
            continue;
        }
        let color = match board.cover(pos) {
            Some(Cover::Ice) => Color::hex(0x9AD8FA),
            Some(Cover::FaceDown) => Color::hex(0xB92B35),
            None => link::distant_color(piece, look.palette),
        };
        shapes.push(Shape::Plate { middle, width: look.wideness - 0.1, height: 0.9, radius: 0.1, color });
    }
    shapes.extend(more);
    Brush::in_cell(painter, Rect::from_center_size(rect.center() - cells * cell / 2.0, cell), &shapes);
}

pub(in crate::ui) fn board(painter: &Painter, rect: Rect, board: &Board, desk: Desk) {
    paint(painter, rect, board, 0.0, Vec::new(), desk);
}

/// `gravity` is the one that the rule of gravity is shown with.
pub(in crate::ui) fn rule(ui: &mut Ui, size: Vec2, rule: Rule, gravity: Gravity, desk: Desk) {
    let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(egui::Role::Image, true, rule.label()));
    let (board, line) = rule.example();
    let is_refused = rule == Rule::TooManyTurns;
    let color = Color::hex(if is_refused { 0xFF6655 } else { 0xFFD84D });
    let mut more = line.map(|line| link::line(line.corners(), 1.0, color, is_refused)).unwrap_or_default();
    if rule == Rule::Gravity {
        for pos in board.size().positions().filter(|&pos| board.piece(pos) == Piece::EMPTY) {
            more.extend(gravity.pull(pos, board.size()).into_iter().flat_map(|dir| maze::arrow(pos, dir, color)));
        }
    }
    let margin = if rule == Rule::Outside { 0.6 } else { 0.1 };
    paint(ui.painter(), rect, &board, margin, more, desk);
}
