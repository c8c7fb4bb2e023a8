//! Which of a map's layers make the board, and where its ends are.

use std::collections::HashMap;

use super::{Budget, Layer, Map, TileId, write};
use crate::Result;
use crate::formats::format::Reading;
use crate::formats::sheet::{Dialect, Remarks, Sheet, Symbol, SymbolId};
use crate::formats::{Doubt, Mode};
use crate::grid::{Area, Grid, Pos, Size};

/// The high bits of a tile's number say how it is flipped.
const NUMBER_BITS: TileId = 0x0FFF_FFFF;
/// What layers of walls are called, with the surer names first.
const WALL_NAMES: [&[&str]; 2] = [&["collision", "collide", "碰撞"], &["wall", "obstacle", "墙", "牆", "障碍", "障礙"]];
const START_NAMES: [&str; 7] = ["start", "spawn", "player", "entrance", "起点", "起點", "入口"];
const GOAL_NAMES: [&str; 7] = ["goal", "exit", "end", "finish", "终点", "終點", "出口"];

impl Layer {
    fn tiles(&self) -> impl Iterator<Item = (Pos, TileId)> {
        self.chunks.iter().flat_map(|chunk| {
            let place = |at: usize| chunk.corner.offset((at / chunk.width) as i32, (at % chunk.width) as i32);
            chunk
                .tiles
                .iter()
                .enumerate()
                .filter(|&(_, tile)| tile & NUMBER_BITS != 0)
                .map(move |(at, tile)| (place(at), tile & NUMBER_BITS))
        })
    }
}

/// The layers that are named for walls and hold some.
fn wall_layers(map: &Map) -> Option<Vec<&Layer>> {
    WALL_NAMES.iter().find_map(|names| {
        let is_named = |layer: &&Layer| {
            let name = layer.name.to_lowercase().replace("wallpaper", "");
            names.iter().any(|word| name.contains(word)) && !name.starts_with("no") && layer.tiles().next().is_some()
        };
        Some(map.layers.iter().filter(is_named).collect::<Vec<_>>()).filter(|layers| !layers.is_empty())
    })
}

/// The top left corner and the size. An infinite map reaches as far as its tiles do.
fn frame(map: &Map, mode: Mode) -> Result<(Pos, Size)> {
    let (corner, (rows, cols)) = match map.size {
        Some(size) => (Pos::default(), size),
        None => {
            let area = Area::around(map.layers.iter().flat_map(Layer::tiles).map(|(pos, _)| pos))
                .ok_or_else(|| error!(NoBoard, "no-board"))?;
            let (rows, cols) = area.first.gap(area.last);
            (area.first, (rows as usize + 1, cols as usize + 1))
        }
    };
    Budget::default().spend(rows.saturating_mul(cols))?;
    Ok((corner, mode.size(rows, cols)?))
}

fn remarks(map: &Map, corner: Pos, reading: &mut Reading) -> Result<Remarks> {
    let cells = |names: &[&str]| -> Vec<Pos> {
        let is_named = |own: &String| {
            names.contains(&own.to_lowercase().trim_end_matches(|c: char| c.is_ascii_digit() || " _-".contains(c)))
        };
        let cell = |pixels: f64, side: f64, first: i32| ((pixels / side).floor() as i32).saturating_sub(first);
        let markers = map.markers.iter().filter(|marker| marker.names.iter().any(is_named));
        markers
            .map(|marker| {
                Pos::new(cell(marker.y, map.tile_size.1, corner.row), cell(marker.x, map.tile_size.0, corner.col))
            })
            .collect()
    };
    let starts = cells(&START_NAMES);
    if starts.len() > 1 {
        reading.note(msg!("notice-first-start", pos = starts[0]));
    }
    let moves = map.moves.as_deref().map(str::parse).transpose()?.unwrap_or_default();
    Ok(Remarks { start: starts.first().copied(), goals: cells(&GOAL_NAMES), moves, ..Remarks::default() })
}

/// The topmost tile of some layers in each cell, as the symbol that `spell` gives it.
fn flattened(
    layers: &[&Layer],
    (corner, size): (Pos, Size),
    dialect: Dialect,
    spell: fn(TileId) -> String,
) -> Result<Sheet> {
    let (mut grid, mut symbols) = (Grid::filled(size, 0), vec![Symbol::of(spell(0))]);
    let mut ids: HashMap<TileId, SymbolId> = HashMap::new();
    for (pos, tile) in layers.iter().flat_map(|layer| layer.tiles()) {
        if symbols.len() >= usize::from(SymbolId::MAX) {
            return Err(error!(TooLarge, "kinds-limit"));
        }
        let id = *ids.entry(tile).or_insert_with(|| {
            symbols.push(Symbol::of(spell(tile)));
            symbols.len() as SymbolId - 1
        });
        let pos = pos.offset(-corner.row, -corner.col);
        if size.contains(pos) {
            grid[pos] = id;
        }
    }
    Ok(Sheet::new(&symbols, grid, dialect))
}

pub(super) fn sheet(map: &Map, reading: &mut Reading) -> Result<Sheet> {
    let mode = reading.options.mode;
    let (frame, number): (_, fn(TileId) -> String) = (frame(map, mode)?, |tile| tile.to_string());
    let shown: Vec<&Layer> =
        map.layers.iter().filter(|layer| layer.is_visible && layer.tiles().next().is_some()).collect();
    let mut sheet = match wall_layers(map).filter(|_| mode == Mode::Maze) {
        _ if map.moves.is_some() && mode == Mode::Link => return Err(error!(WrongMode, "not-a-link-board")),
        _ if map.moves.is_some() => {
            flattened(&map.layers.iter().collect::<Vec<_>>(), frame, Dialect::Drawing, write::sign)?
        }
        Some(layers) => {
            let names: Vec<&str> = layers.iter().map(|layer| layer.name.as_str()).collect();
            reading.doubts.extend(
                (shown.len() > layers.len()).then(|| Doubt::Note(msg!("notice-wall-layer", names = names.join(", ")))),
            );
            flattened(&layers, frame, Dialect::WallTiles, number)?
        }
        None if shown.is_empty() => return Err(error!(NoBoard, "no-board")),
        None => {
            reading
                .doubts
                .extend((shown.len() > 1).then(|| Doubt::Note(msg!("notice-top-tiles", count = shown.len()))));
            flattened(&shown, frame, Dialect::Tiles, number)?
        }
    };
    sheet.remarks = remarks(map, frame.0, reading)?;
    Ok(sheet)
}
