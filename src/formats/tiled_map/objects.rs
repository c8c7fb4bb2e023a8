//! Where a map's objects lie among its cells, as Tiled shows them.
//!
//! Tiled keeps an object's place in the map's own pixels, which an isometric map shows slanted. It then turns the
//! object and shifts its layer on the screen, and draws a tile's picture there unslanted. So each point is taken to the
//! screen, and from there to the cells.

use std::f64::consts::TAU;

use super::map::{Layer, Map, Object, ObjectShape, PixelOffset};
use crate::grid::{Area, Pos};

/// A column and a row, with their fractions.
type InCells = (f64, f64);

fn cell_at((col, row): InCells) -> Pos {
    let [row, col] = [row, col].map(|along| along.floor().clamp(-1e8, 1e8) as i32);
    Pos::new(row, col)
}

impl Map {
    fn on_screen(&self, (x, y): PixelOffset) -> PixelOffset {
        let (width, height) = self.tile_size;
        if self.is_isometric { ((x - y) / height * width / 2.0, (x + y) / 2.0) } else { (x, y) }
    }

    fn in_cells(&self, (x, y): PixelOffset) -> InCells {
        let (across, down) = (x / self.tile_size.0, y / self.tile_size.1);
        if self.is_isometric { (down + across, down - across) } else { (across, down) }
    }

    /// By how many cells a layer's tiles are shifted.
    pub(super) fn shift_of(&self, layer: &Layer) -> Pos {
        let (col, row) = self.in_cells(layer.standing.offset);
        // A shift by half a tile, as for depth, leaves a tile in its own cell.
        let whole = |along: f64| along.signum() * (along.abs() - 0.5).ceil();
        cell_at((whole(col), whole(row)))
    }
}

pub(super) struct Placed<'a> {
    pub(super) object: &'a Object,
    pub(super) layer: &'a Layer,
    pub(super) map: &'a Map,
}

impl Placed<'_> {
    fn size(&self) -> PixelOffset {
        let usual = if self.object.tile.is_some() { self.map.tile_size } else { (0.0, 0.0) };
        (self.object.width.unwrap_or(usual.0), self.object.height.unwrap_or(usual.1))
    }

    /// The share of a tile's width and height at which its place lies.
    fn anchor(&self) -> (f64, f64) {
        let name = match self.object.alignment.as_str() {
            "" | "unspecified" if self.map.is_isometric => "bottom",
            "" | "unspecified" => "bottomleft",
            name => name,
        };
        let share =
            |low: &str, high: &str| 0.5 + 0.5 * f64::from(i8::from(name.contains(high)) - i8::from(name.contains(low)));
        (share("left", "right"), share("top", "bottom"))
    }

    /// `point` is measured from the object's top left corner.
    fn in_cells(&self, point: PixelOffset) -> InCells {
        let ((width, height), (across, down)) = (self.size(), self.anchor());
        let (x, y) = match self.object.tile {
            Some(_) => (point.0 - across * width, point.1 - down * height),
            None => self.map.on_screen(point),
        };
        let (sine, cosine) = self.object.rotation.unwrap_or(0.0).to_radians().sin_cos();
        let (place, offset) = (self.map.on_screen(self.object.place), self.layer.standing.offset);
        self.map.in_cells((place.0 + offset.0 + x * cosine - y * sine, place.1 + offset.1 + x * sine + y * cosine))
    }

    /// The cell that it marks: that of its middle or, for a figure that is taller than a tile, of its feet.
    pub(super) fn cell(&self) -> Pos {
        let (width, height) = self.size();
        let above_foot = if self.object.tile.is_some() { height.min(self.map.tile_size.1) } else { height } / 2.0;
        cell_at(self.in_cells((width / 2.0, height - above_foot)))
    }

    fn outline(&self) -> Vec<InCells> {
        const ROUND_CORNERS: u8 = 24;
        let (width, height) = self.size();
        let on_ellipse = |corner: u8| {
            let (sine, cosine) = (TAU * f64::from(corner) / f64::from(ROUND_CORNERS)).sin_cos();
            (width * (1.0 + cosine) / 2.0, height * (1.0 + sine) / 2.0)
        };
        let corners = match &self.object.shape {
            ObjectShape::Rectangle => vec![(0.0, 0.0), (width, 0.0), (width, height), (0.0, height)],
            ObjectShape::Ellipse => (0..ROUND_CORNERS).map(on_ellipse).collect(),
            ObjectShape::Polygon(corners) => corners.clone(),
            ObjectShape::Other => Vec::new(),
        };
        corners.into_iter().map(|corner| self.in_cells(corner)).collect()
    }

    /// How much work it is to find its cells, and those of them within `frame` whose middles it covers.
    pub(super) fn covered(&self, frame: Area) -> (usize, impl Iterator<Item = Pos> + use<>) {
        let outline = self.outline();
        let area = Area::around(outline.iter().map(|&corner| cell_at(corner))).and_then(|area| area.overlap(frame));
        let work = area.map_or(0, |area| area.size().area() * outline.len() / 4);
        // A ray from a point within a shape crosses its outline an odd number of times.
        let is_covered = move |cell: &Pos| {
            let (x, y) = (f64::from(cell.col) + 0.5, f64::from(cell.row) + 0.5);
            let is_crossed = |(a, b): &(&InCells, &InCells)| {
                (a.1 > y) != (b.1 > y) && x < a.0 + (y - a.1) / (b.1 - a.1) * (b.0 - a.0)
            };
            outline.iter().zip(outline.iter().cycle().skip(1)).filter(is_crossed).count() % 2 == 1
        };
        (work, area.into_iter().flat_map(Area::positions).filter(is_covered))
    }
}
