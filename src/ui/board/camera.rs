//! Which part of a board is on screen.

use std::ops::RangeInclusive;

use egui::{Pos2, Rect, Vec2, pos2, vec2};

use crate::app::edit::Revision;
use crate::grid::{Area, Pos, Size};
use crate::picture::Point;

const CLOSEST: f32 = 160.0;
const CLOSEST_FIT: f32 = 104.0;

/// How a board is fitted into a view.
#[derive(Clone, Copy)]
pub(super) struct Framing {
    /// Around the board, in the heights of a cell.
    pub(super) margin: f32,
    /// Around that, in points.
    pub(super) padding: f32,
    /// How many times as wide as high a cell is.
    pub(super) wideness: f32,
}

impl Framing {
    pub(super) fn with_margin(margin: f32) -> Self {
        Self { margin, padding: 10.0, wideness: 1.0 }
    }

    /// With cells of the shape, within `shapes`, that fills a room best.
    pub(super) fn filling(self, room: Vec2, size: Size, shapes: RangeInclusive<f32>) -> Self {
        let room = (room - Vec2::splat(2.0 * self.padding)).max(Vec2::splat(1.0));
        let height = (room.y / (size.rows() as f32 + 2.0 * self.margin)).min(CLOSEST_FIT).floor().max(1.0);
        let wideness = (room.x / height - 2.0 * self.margin - 0.01) / size.cols() as f32;
        Self { wideness: wideness.clamp(*shapes.start(), *shapes.end()), ..self }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Camera {
    /// The place on the board that is in the middle of the view. It needs more digits than the screen does.
    middle: [f64; 2],
    /// Points to a cell.
    zoom: f32,
    fit_zoom: f32,
    pub(super) is_fitted: bool,
    subject: Option<(Revision, Size)>,
}

impl Default for Camera {
    fn default() -> Self {
        Self { middle: [0.0; 2], zoom: 1.0, fit_zoom: 1.0, is_fitted: true, subject: None }
    }
}

/// A camera's view in one rectangle of the screen.
#[derive(Clone, Copy)]
pub(super) struct View {
    pub(super) rect: Rect,
    pub(super) size: Size,
    /// Points to a cell.
    pub(super) zoom: f32,
    /// A cell is this many times as wide.
    pub(super) wideness: f32,
    pub(super) pixels_per_point: f32,
    origin: [f64; 2],
}

impl Camera {
    /// Another board, or another size, is fitted anew.
    pub(super) fn view(
        &mut self,
        rect: Rect,
        subject: (Revision, Size),
        framing: Framing,
        pixels_per_point: f32,
    ) -> View {
        let Framing { margin, padding, wideness } = framing;
        let size = subject.1;
        let extent = vec2(size.cols() as f32, size.rows() as f32);
        self.is_fitted |= self.subject.replace(subject) != Some(subject);
        self.fit_zoom = ((rect.size() - Vec2::splat(2.0 * padding))
            / (extent * vec2(wideness, 1.0) + Vec2::splat(2.0 * margin)))
        .min_elem()
        .clamp(0.005, CLOSEST_FIT);
        if self.is_fitted {
            (self.zoom, self.middle) = (self.fit_zoom, [f64::from(extent.x) / 2.0, f64::from(extent.y) / 2.0]);
        }
        self.middle = [0, 1].map(|axis| self.middle[axis].clamp(0.0, extent[axis].into()));
        // With whole pixels to a cell and a whole pixel at the corner, every wall is equally thick and none shimmers.
        let pixels = self.zoom * pixels_per_point;
        let zoom = if pixels >= 3.0 { pixels.floor() / pixels_per_point } else { self.zoom };
        let (scale, cell) = (f64::from(pixels_per_point), vec2(zoom * wideness, zoom));
        let origin = [0, 1].map(|axis| {
            ((f64::from(rect.center()[axis]) - self.middle[axis] * f64::from(cell[axis])) * scale).round() / scale
        });
        View { rect, size, zoom, wideness, pixels_per_point, origin }
    }

    pub(super) fn pan(&mut self, by: Vec2, view: &View) {
        self.is_fitted = false;
        self.middle = [0, 1].map(|axis| self.middle[axis] - f64::from(by[axis] / view.cell_size()[axis]));
    }

    /// Keeps what is under `anchor` where it is.
    pub(super) fn zoom_at(&mut self, anchor: Pos2, factor: f32, view: &View) -> View {
        let (held, offset) = (view.board_place(anchor), anchor - view.rect.center());
        (self.zoom, self.is_fitted) = ((self.zoom * factor).clamp(self.fit_zoom.min(8.0) / 2.0, CLOSEST), false);
        let subject = self.subject.unwrap_or((Revision::fresh(), view.size));
        let framing = Framing { wideness: view.wideness, ..Framing::with_margin(0.0) };
        let (fit_zoom, cell) =
            (self.fit_zoom, self.view(view.rect, subject, framing, view.pixels_per_point).cell_size());
        self.middle = [0, 1].map(|axis| held[axis] - f64::from(offset[axis] / cell[axis]));
        let view = self.view(view.rect, subject, framing, view.pixels_per_point);
        self.fit_zoom = fit_zoom;
        view
    }

    pub(super) fn centre_on(&mut self, point: Point) {
        (self.middle, self.is_fitted) = ([point.x.into(), point.y.into()], false);
    }

    /// Scrolls just far enough for a point to be in view.
    pub(super) fn reveal(&mut self, point: Point, view: &View) {
        let (place, room) =
            (view.point(point), view.rect.shrink(view.zoom.max(24.0).min(view.rect.size().min_elem() / 3.0)));
        if !self.is_fitted && room.is_positive() && !room.contains(place) {
            self.pan(room.clamp(place) - place, view);
        }
    }
}

impl View {
    fn cell_size(&self) -> Vec2 {
        vec2(self.zoom * self.wideness, self.zoom)
    }

    pub(super) fn point(&self, point: Point) -> Pos2 {
        let along =
            |axis: usize, cells: f32| (self.origin[axis] + f64::from(cells) * f64::from(self.cell_size()[axis])) as f32;
        pos2(along(0, point.x), along(1, point.y))
    }

    fn board_place(&self, place: Pos2) -> [f64; 2] {
        [0, 1].map(|axis| (f64::from(place[axis]) - self.origin[axis]) / f64::from(self.cell_size()[axis]))
    }

    pub(super) fn point_under(&self, place: Pos2) -> Point {
        let [x, y] = self.board_place(place).map(|units| units.clamp(-1e5, 1e5) as f32);
        Point { x, y }
    }

    /// The whole board, in a small rectangle.
    pub(super) fn miniature(&self, rect: Rect) -> Self {
        let zoom = rect.width() / self.size.cols() as f32;
        Self { rect, zoom, wideness: 1.0, origin: [rect.min.x.into(), rect.min.y.into()], ..*self }
    }

    /// The cell under a place on screen, which may be off the board.
    pub(super) fn cell(&self, place: Pos2) -> Pos {
        let [col, row] = self.board_place(place).map(|cells| cells.floor().clamp(-1e5, 1e5) as i32);
        Pos::new(row, col)
    }

    pub(super) fn area_rect(&self, area: Area) -> Rect {
        Rect::from_min_max(
            self.point(Point::middle(area.first).plus(-0.5, -0.5)),
            self.point(Point::middle(area.last).plus(0.5, 0.5)),
        )
    }

    /// The cells in view, of the board and `margin` more around it.
    pub(super) fn visible(&self, margin: i32) -> Option<Area> {
        Area { first: self.cell(self.rect.min), last: self.cell(self.rect.max) }
            .overlap(Area::of(self.size).grown(margin))
    }
}
