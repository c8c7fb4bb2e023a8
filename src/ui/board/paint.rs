//! Puts the shapes of a picture on screen, and the rulers and outlines that only the screen has.

use egui::emath::GuiRounding;
use egui::{
    Align2, Color32, CornerRadius, FontId, Mesh, Painter, Pos2, Rect, Stroke, StrokeKind, TextureId, Vec2, pos2, vec2,
};

use super::camera::View;
use crate::grid::{Area, Pos};
use crate::picture::{Color, Palette, Point, Shape};
use crate::ui::theme::{color, strong};
use crate::ui::{icons, photos};

pub(super) const RULER: Vec2 = vec2(38.0, 20.0);
const ROW_NUMBER_GAP: f32 = 5.0;
/// As a part of the font's size.
const DIGIT_WIDTH: f32 = 0.65;

/// How shapes in cell units map to the screen.
pub(in crate::ui) struct Brush<'a> {
    painter: &'a Painter,
    place: &'a dyn Fn(Point) -> Pos2,
    /// Points to a cell.
    zoom: f32,
}

impl Brush<'_> {
    /// Draws shapes about the cell whose middle is the point `0,0`, as for a swatch.
    pub(in crate::ui) fn in_cell(painter: &Painter, cell: Rect, shapes: &[Shape]) {
        let place = |point: Point| cell.center() + vec2(point.x, point.y) * cell.size();
        let brush = Brush { painter, place: &place, zoom: cell.height() };
        shapes.iter().for_each(|shape| brush.shape(shape));
    }

    fn line(&self, points: Vec<Pos2>, stroke: Stroke, is_dashed: bool) {
        if is_dashed {
            let dash = (0.22 * self.zoom).max(6.0);
            return self.painter.extend(egui::Shape::dashed_line(&points, stroke, dash, 0.7 * dash));
        } else if stroke.width < 3.0 || !stroke.color.is_opaque() {
            self.painter.line(points, stroke);
            return;
        }
        // egui has no round joins, so each is a disc. A full one would show as a bump on the line's soft edge.
        let radius = stroke.width / 2.0 - 0.5 / self.painter.pixels_per_point();
        self.painter.extend(points.windows(2).map(|ends| egui::Shape::line_segment([ends[0], ends[1]], stroke)));
        self.painter.extend(points.iter().map(|&joint| egui::Shape::circle_filled(joint, radius, stroke.color)));
    }

    fn shape(&self, shape: &Shape) {
        let (painter, zoom) = (self.painter, self.zoom);
        let rect = |middle: &Point, width: f32, height: f32| {
            Rect::from_center_size((self.place)(*middle), vec2(width, height) * zoom)
        };
        let places = |points: &[Point]| points.iter().map(|&point| (self.place)(point)).collect::<Vec<_>>();
        let round = |radius: &f32| CornerRadius::from(radius * zoom);
        match shape {
            Shape::Plate { middle, width, radius, color: fill, .. } if 2.0 * radius >= *width => {
                painter.circle_filled((self.place)(*middle), radius * zoom, color(*fill));
            }
            Shape::Plate { middle, width, height, radius, color: fill } => {
                painter.rect_filled(rect(middle, *width, *height), round(radius), color(*fill));
            }
            Shape::Frame { middle, width, height, radius, thickness, color: ink } => {
                let outer = rect(middle, width + thickness, height + thickness);
                painter.rect_stroke(
                    outer,
                    round(&(radius + thickness / 2.0)),
                    ((thickness * zoom).max(1.5), color(*ink)),
                    StrokeKind::Inside,
                );
            }
            Shape::Line { points, width, color: ink, is_dashed } => {
                self.line(places(points), Stroke::new((width * zoom).max(1.2), color(*ink)), *is_dashed)
            }
            Shape::Polygon { points, color: fill } => {
                painter.add(egui::Shape::convex_polygon(places(points), color(*fill), Stroke::NONE));
            }
            Shape::Text { middle, size, text, color: ink } if size * zoom >= 4.0 => {
                painter.text(
                    (self.place)(*middle),
                    Align2::CENTER_CENTER,
                    text,
                    strong((size * zoom + 0.25).floor()),
                    color(*ink),
                );
            }
            Shape::Text { .. } => {}
            Shape::Photo { middle, width, height, photo } => {
                let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
                painter.image(
                    photos::texture(painter.ctx(), photo),
                    rect(middle, *width, *height),
                    whole,
                    Color32::WHITE,
                );
            }
            Shape::Art { middle, side, svg } => {
                // One texture at the resting size serves while a tile grows or shrinks.
                let scale = painter.pixels_per_point();
                let is_tile = *side <= 1.0;
                let resting = (if is_tile { crate::picture::link::ART_SIDE } else { *side } * zoom * scale).round();
                let side = Vec2::splat((side * zoom * scale).round() / scale);
                let corner = ((self.place)(*middle) - side / 2.0).round_to_pixels(scale);
                let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
                painter.image(
                    icons::texture(painter.ctx(), svg, resting as u32),
                    Rect::from_min_size(corner, side),
                    whole,
                    Color32::WHITE,
                );
            }
        }
    }
}

impl View {
    pub(super) fn shapes(&self, painter: &Painter, shapes: &[Shape]) {
        let brush = Brush { painter, place: &|point| self.point(point), zoom: self.zoom };
        shapes.iter().for_each(|shape| brush.shape(shape));
    }

    /// Stretches a texture over the parallelogram in which `place` puts the points from 0,0 to 1,1.
    pub(super) fn texture(&self, painter: &Painter, texture: TextureId, place: impl Fn(f32, f32) -> Point) {
        let mut mesh = Mesh::with_texture(texture);
        for (x, y) in [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)] {
            mesh.vertices.push(egui::epaint::Vertex {
                pos: self.point(place(x, y)),
                uv: pos2(x, y),
                color: Color32::WHITE,
            });
        }
        mesh.indices = vec![0, 1, 2, 1, 2, 3];
        painter.add(mesh);
    }

    /// An outline that stays visible however far away the board is.
    pub(super) fn outline(&self, painter: &Painter, area: Area, width: f32, ink: Color) {
        let rect = self.area_rect(area);
        let rect = Rect::from_center_size(rect.center(), rect.size().max(Vec2::splat(9.0)));
        painter.rect_stroke(rect, (self.zoom * 0.1).min(6.0), (width, color(ink)), StrokeKind::Middle);
    }

    pub(super) fn fill(&self, painter: &Painter, area: Area, fill: Color) {
        let rect = self.area_rect(area);
        if rect.intersects(self.rect) {
            painter.rect_filled(Rect::from_min_size(rect.min, rect.size().max(Vec2::splat(1.0))), 0, color(fill));
        }
    }

    pub(super) fn grid_lines(&self, painter: &Painter, palette: &Palette) {
        if self.zoom < 9.0 {
            return;
        }
        let Some(visible) = self.visible(0) else { return };
        let (rect, stroke) = (self.area_rect(visible), Stroke::new(1.0 / self.pixels_per_point, color(palette.grid)));
        for col in visible.first.col + 1..=visible.last.col {
            painter.vline(self.area_rect(Area::cell(Pos::new(0, col))).left(), rect.y_range(), stroke);
        }
        for row in visible.first.row + 1..=visible.last.row {
            painter.hline(rect.x_range(), self.area_rect(Area::cell(Pos::new(row, 0))).top(), stroke);
        }
    }

    /// Numbers along the board's top and left, which stay in view when the board runs past the edge.
    pub(super) fn rulers(&self, painter: &Painter, gap: f32, base: i32, pointed: Option<Pos>, palette: &Palette) {
        let Some(visible) = self.visible(0) else { return };
        let corner = (self.area_rect(Area::of(self.size)).min - Vec2::splat(gap * self.zoom)).max(self.rect.min);
        let digits = (self.size.longest_side() + 1).ilog10() as f32 + 1.0;
        let stride = |room: f32| {
            (0..7)
                .flat_map(|power| [1, 2, 5].map(|unit| unit * 10i32.pow(power)))
                .find(|&cells| cells as f32 * self.zoom >= room)
                .unwrap_or(1)
        };
        let largest_that_fits = ((RULER.x - ROW_NUMBER_GAP) / (DIGIT_WIDTH * digits)).floor();
        // Large cells are for a room to read. Whole sizes spare laying out every number again at each step of a zoom.
        let size = (0.25 * self.zoom).round().clamp(11.0, 16.0).min(largest_that_fits);
        let number = |index: i32, place: Pos2, anchor: Align2, is_pointed: bool| {
            let (font, ink) = if is_pointed {
                (strong(size), palette.focus)
            } else {
                (FontId::proportional(size), palette.text.faded(0.62))
            };
            painter.text(place, anchor, index + base, font, color(ink));
        };
        let numbered = |first: i32, last: i32, stride: i32| {
            ((first + base + stride - 1) / stride * stride - base..=last).step_by(stride as usize)
        };
        for col in numbered(visible.first.col, visible.last.col, stride(8.0 * digits + 7.0)) {
            let x = self.point(Point::middle(Pos::new(0, col))).x;
            if self.rect.x_range().contains(x) {
                number(col, pos2(x, corner.y - 4.0), Align2::CENTER_BOTTOM, pointed.is_some_and(|pos| pos.col == col));
            }
        }
        for row in numbered(visible.first.row, visible.last.row, stride(if digits > 2.0 { 28.0 } else { 15.0 })) {
            let y = self.point(Point::middle(Pos::new(row, 0))).y;
            if self.rect.y_range().contains(y) {
                number(
                    row,
                    pos2(corner.x - ROW_NUMBER_GAP, y),
                    Align2::RIGHT_CENTER,
                    pointed.is_some_and(|pos| pos.row == row),
                );
            }
        }
    }
}
