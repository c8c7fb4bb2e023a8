//! The colours of a board's cells as textures, so that a frame costs the same however large the board is.
//!
//! From afar a texel is the average of a square of cells, unless a path crosses it. Only squares that are in view
//! and out of date are repainted, a few milliseconds' worth in each frame.

use std::cell::LazyCell;
use std::collections::HashMap;
use std::ops::Range;
use std::time::{Duration, Instant};

use egui::{Color32, ColorImage, Painter, Rect, TextureHandle, TextureOptions, pos2};

use super::camera::View;
use crate::app::edit::{Damage, Revision};
use crate::grid::{Area, Pos, Size};
use crate::link::Board;
use crate::maze::{Cell, Maze};
use crate::observe::{Mark, Marks};
use crate::picture::{Color, Palette, Style, link};
use crate::sorting::Arrange;

const SIDE: i32 = 256;
const MOST_TEXTURES: usize = 320;
const BUDGET: Duration = Duration::from_millis(4);
/// In a colour's alpha, marks one that wins over the others in its square.
const PROMINENT: u8 = 254;

#[derive(Clone, Copy)]
pub(super) enum ShownBoard<'a> {
    Maze(&'a Maze),
    Link(&'a Board),
}

#[derive(Clone, Copy)]
pub(super) struct TextureSource<'a> {
    pub(super) ground: ShownBoard<'a>,
    /// What has changed on the board, if it can change.
    pub(super) damage: Option<&'a Damage>,
    pub(super) marks: Option<(&'a Marks, &'a Damage)>,
    pub(super) palette: &'a Palette,
}

/// The colour of each cost under each mark.
fn color_table(palette: &Palette, is_far: bool) -> Vec<[Color; 256]> {
    let color = |cell: Cell, mark: Mark| {
        let prominent = |Color([red, green, blue, _]): Color| Color([red, green, blue, PROMINENT]);
        match mark {
            Mark::BREACH => prominent(palette.alarm),
            _ if is_far && mark.as_arrow().is_some() => prominent(palette.trail),
            _ => palette.cell(cell, mark),
        }
    };
    (0..10)
        .map(|cost| std::array::from_fn(|mark| color(Cell::with_cost(cost).unwrap_or(Cell::WALL), Mark(mark as u8))))
        .collect()
}

impl TextureSource<'_> {
    fn row(&self, table: &[[Color; 256]], row: usize, cols: Range<usize>, colors: &mut Vec<Color>) {
        let marks = self.marks.map(|(marks, _)| &marks.row(row)[cols.clone()]);
        colors.clear();
        match (self.ground, marks) {
            (ShownBoard::Maze(maze), None) => {
                colors.extend(maze.grid.row(row)[cols].iter().map(|cell| table[usize::from(cell.code())][0]))
            }
            (ShownBoard::Maze(maze), Some(marks)) => {
                colors.extend(
                    maze.grid.row(row)[cols]
                        .iter()
                        .zip(marks)
                        .map(|(cell, mark)| table[usize::from(cell.code())][usize::from(mark.0)]),
                );
            }
            (ShownBoard::Link(board), _) => {
                colors.extend(board.grid.row(row)[cols].iter().enumerate().map(|(col, &piece)| {
                    let mark = marks.map(|marks| marks[col]).filter(|&mark| mark != Mark::NONE);
                    mark.map_or_else(|| link::distant_color(piece, self.palette), |mark| table[1][usize::from(mark.0)])
                }))
            }
        }
    }

    /// One row of texels, each for the part of a square of `1 << level` cells that lies in `cells`.
    fn texels(&self, table: &[[Color; 256]], cells: Area, level: u32, texels: &mut Vec<Color32>) {
        let (cols, mut colors) = (cells.first.col as usize..cells.last.col as usize + 1, Vec::new());
        if level == 0 {
            self.row(table, cells.first.row as usize, cols, &mut colors);
            return texels
                .extend(colors.iter().map(|&Color([red, green, blue, _])| Color32::from_rgb(red, green, blue)));
        }
        let mut sums = vec![[0u32; 4]; cols.len()];
        let mut winners = vec![None; cols.len().div_ceil(1 << level)];
        for row in cells.first.row..=cells.last.row {
            self.row(table, row as usize, cols.clone(), &mut colors);
            let mut alphas = u8::MAX;
            for (sum, color) in sums.iter_mut().zip(&colors) {
                *sum = std::array::from_fn(|channel| sum[channel] + u32::from(color.0[channel]));
                alphas &= color.0[3];
            }
            if alphas != u8::MAX {
                colors
                    .iter()
                    .enumerate()
                    .filter(|(_, color)| color.0[3] == PROMINENT)
                    .for_each(|(col, color)| winners[col >> level] = Some(color.0));
            }
        }
        texels.extend(sums.chunks(1 << level).zip(winners).map(|(sums, winner)| {
            let mean = |channel: usize| {
                (sums.iter().map(|sum| sum[channel]).sum::<u32>() / (sums.len() * cells.size().rows()) as u32) as u8
            };
            let [red, green, blue, _] = winner.unwrap_or_else(|| [mean(0), mean(1), mean(2), 0]);
            Color32::from_rgb(red, green, blue)
        }));
    }
}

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
    table: Vec<[Color; 256]>,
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
        table: &[[Color; 256]],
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
