//! The colours of a board's cells as textures, so that a frame costs the same however large the board is.
//!
//! Only squares that are in view and out of date are repainted, a few milliseconds' worth in each frame.

use std::cell::LazyCell;
use std::collections::HashMap;
use std::time::{Duration, Instant};

use egui::{Color32, ColorImage, Painter, Rect, TextureHandle, TextureOptions, pos2};

use super::camera::View;
use super::texels::{ColorTable, TextureSource, color_table};
use crate::app::edit::{Damage, Revision};
use crate::grid::{Area, Pos, Size};
use crate::picture::Style;
use crate::sorting::Arrange;

const SIDE: i32 = 256;
const MOST_TEXTURES: usize = 320;
const BUDGET: Duration = Duration::from_millis(4);

struct TexturePatch {
    texture: TextureHandle,
    cells: Area,
    /// The cells whose texels are out of date.
    stale: Option<Area>,
    is_painted: bool,
    last_used: u64,
}

/// The level, whether texels are blended, and the tile's first cell.
type TextureKey = (u32, bool, Pos);

#[derive(Default)]
pub(super) struct CellTextures {
    tiles: HashMap<TextureKey, TexturePatch>,
    look: Option<(Size, Style, bool)>,
    seen: [Option<Revision>; 2],
    /// Whether arrows were last painted in their colour for far away.
    is_far: bool,
    table: ColorTable,
    frame: u64,
}

impl CellTextures {
    fn note_changes(&mut self, source: &TextureSource, size: Size, is_far: bool) {
        let look = Some((size, source.palette.style, source.palette.has_tints));
        if self.look != look {
            *self = Self { look, ..Self::default() };
        }
        let mut changed = Vec::new();
        if std::mem::replace(&mut self.is_far, is_far) != is_far || self.table.is_empty() {
            self.table = color_table(source.palette, is_far);
            changed.extend(source.marks.map(|_| Area::of(size)));
        }
        for (seen, damage) in self.seen.iter_mut().zip([source.damage, source.marks.map(|(_, damage)| damage)]) {
            match (std::mem::replace(seen, damage.map(Damage::revision)), damage) {
                (None, None) => {}
                (seen, damage) => match seen.zip(damage).and_then(|(seen, damage)| damage.since(seen)) {
                    Some(areas) => changed.extend(areas),
                    None => changed.push(Area::of(size)),
                },
            }
        }
        for area in changed {
            for tile in self.tiles.values_mut() {
                if let Some(part) = area.overlap(tile.cells) {
                    tile.stale = Some(tile.stale.unwrap_or(part).with(part.first).with(part.last));
                }
            }
        }
    }

    /// `is_far` says that no arrows will be drawn over the path, so that its cells must stand out alone.
    pub(super) fn paint(&mut self, painter: &Painter, view: &View, source: &TextureSource, is_far: bool) {
        self.note_changes(source, view.size, is_far);
        let Some(visible) = view.visible(0) else { return };
        let pixels = view.zoom * view.pixels_per_point;
        let (level, is_blended) = ((1.0 / pixels).log2().ceil().max(0.0) as u32, pixels < 3.0);
        let options = if is_blended { TextureOptions::LINEAR } else { TextureOptions::NEAREST };
        let (span, deadline) = (SIDE << level, LazyCell::new(|| Instant::now() + BUDGET));
        self.frame += 1;
        let numbers = Area {
            first: Pos::new(visible.first.row / span, visible.first.col / span),
            last: Pos::new(visible.last.row / span, visible.last.col / span),
        };
        let mut shown = Vec::new();
        for first in numbers.positions().map(|number| Pos::new(number.row * span, number.col * span)) {
            let cells = Area { first, last: view.size.clamp(first.offset(span - 1, span - 1)) };
            let tile = self.tiles.entry((level, is_blended, first)).or_insert_with(|| {
                let texels = [cells.size().cols(), cells.size().rows()].map(|side| side.div_ceil(1 << level));
                let texture =
                    painter.ctx().load_texture("cells", ColorImage::filled(texels, Color32::TRANSPARENT), options);
                TexturePatch { texture, cells, stale: Some(cells), is_painted: false, last_used: 0 }
            });
            tile.last_used = self.frame;
            if tile.stale.is_some() {
                // Small changes never wait: what is drawn must show in the same frame.
                let is_small = tile.stale.is_some_and(|stale| stale.size().area() <= (SIDE * SIDE) as usize);
                tile.refresh(source, &self.table, level, options, (!is_small).then(|| *deadline));
            }
            shown.push((level, is_blended, first));
        }
        if shown.iter().any(|key| self.tiles[key].stale.is_some()) {
            painter.ctx().request_repaint();
        }
        // Until new tiles are whole, those of the last level show through.
        if shown.iter().any(|key| !self.tiles[key].is_painted) {
            let is_stand_in = |(key, tile): &(&TextureKey, &TexturePatch)| {
                key.0 != level && tile.is_painted && tile.cells.overlap(visible).is_some()
            };
            let mut stand_ins: Vec<_> = self.tiles.iter().filter(is_stand_in).collect();
            stand_ins.arrange_by_key(|(_, tile)| tile.last_used);
            stand_ins.into_iter().rev().take(48).rev().for_each(|(key, tile)| tile.show(painter, view, key.0));
        }
        shown.iter().for_each(|key| self.tiles[key].show(painter, view, level));
        while self.tiles.len() > MOST_TEXTURES.max(shown.len()) {
            let oldest = self.tiles.iter().min_by_key(|(_, tile)| tile.last_used).map(|(&key, _)| key);
            self.tiles.retain(|&key, _| Some(key) != oldest);
        }
    }
}

impl TexturePatch {
    fn refresh(
        &mut self,
        source: &TextureSource,
        table: &ColorTable,
        level: u32,
        options: TextureOptions,
        deadline: Option<Instant>,
    ) {
        let Some(stale) = self.stale else { return };
        let (square, last) = (1 << level, self.cells.last);
        let first = Pos::new(stale.first.row >> level << level, stale.first.col >> level << level);
        let last_col = (stale.last.col | (square - 1)).min(last.col);
        let (mut texels, mut row) = (Vec::new(), first.row);
        while row <= stale.last.row && deadline.is_none_or(|deadline| Instant::now() < deadline) {
            let band =
                Area { first: Pos::new(row, first.col), last: Pos::new((row + square - 1).min(last.row), last_col) };
            source.texels(table, band, level, &mut texels);
            row += square;
        }
        if !texels.is_empty() {
            let rows = ((row - first.row) >> level) as usize;
            let corner = [first.col - self.cells.first.col, first.row - self.cells.first.row]
                .map(|cells| (cells >> level) as usize);
            self.texture.set_partial(corner, ColorImage::new([texels.len() / rows, rows], texels), options);
        }
        self.stale = (row <= stale.last.row).then(|| Area { first: Pos::new(row, first.col), last: stale.last });
        self.is_painted |= self.stale.is_none();
    }

    fn show(&self, painter: &Painter, view: &View, level: u32) {
        let (size, texels) = (self.cells.size(), self.texture.resolution_vec2() * (1u32 << level) as f32);
        let used =
            Rect::from_min_max(pos2(0.0, 0.0), pos2(size.cols() as f32 / texels.x, size.rows() as f32 / texels.y));
        painter.image(self.texture.id(), view.area_rect(self.cells), used, Color32::WHITE);
    }
}
