//! Which of a map's tiles and objects make the board, and where its ends are.

use std::collections::{HashMap, HashSet};

use super::map::{Budget, Layer, Map, NUMBER_BITS, TileId, Tileset};
use super::objects::Placed;
use super::parts::Unread;
use super::write;
use crate::Result;
use crate::formats::format::ReadContext;
use crate::formats::sheet::{Dialect, Remarks, Sheet, Symbol, SymbolId};
use crate::formats::{Meaning, Mode};
use crate::grid::{Area, Grid, Pos};

const COLLISION_NAMES: [&str; 3] = ["collision", "collide", "碰撞"];
const WALL_NAMES: [&str; 8] = ["collision", "collide", "碰撞", "wall", "obstacle", "墙", "牆", "障"];
const DECORATION_NAMES: [&str; 5] = ["deco", "wallpaper", "shadow", "装饰", "裝飾"];
const START_NAMES: [&str; 10] =
    ["start", "spawn", "spawnpoint", "player", "playerstart", "playerspawn", "entrance", "起点", "起點", "入口"];
const GOAL_NAMES: [&str; 7] = ["goal", "exit", "end", "finish", "终点", "終點", "出口"];
/// Stands in the cells that an object makes walls of.
const OBJECT: TileId = TileId::MAX;

impl Layer {
    fn is_named(&self, words: &[&str]) -> bool {
        let name = self.standing.name.to_lowercase();
        words.iter().any(|word| name.contains(word))
    }

    fn is_decoration(&self) -> bool {
        self.is_named(&DECORATION_NAMES)
    }

    fn is_of_walls(&self) -> bool {
        let letters: String = self.standing.name.to_lowercase().chars().filter(|sign| sign.is_alphabetic()).collect();
        let is_denied =
            WALL_NAMES.iter().any(|word| ["no", "non"].iter().any(|no| letters.starts_with(&format!("{no}{word}"))));
        self.is_solid || self.is_named(&WALL_NAMES) && !is_denied && !self.is_decoration()
    }
}

impl Map {
    fn tiles<'a>(&self, layer: &'a Layer) -> impl Iterator<Item = (Pos, TileId)> + 'a {
        let shift = self.shift_of(layer);
        layer.chunks.iter().flat_map(move |chunk| {
            let place = move |at: usize| {
                chunk.corner.offset((at / chunk.width) as i32 + shift.row, (at % chunk.width) as i32 + shift.col)
            };
            let numbered = chunk.tiles.iter().map(|tile| tile & NUMBER_BITS).enumerate();
            numbered.filter(|&(_, tile)| tile != 0).map(move |(at, tile)| (place(at), tile))
        })
    }

    fn filled_layers(&self) -> impl Iterator<Item = &Layer> {
        self.layers.iter().filter(|layer| self.tiles(layer).next().is_some())
    }

    fn objects(&self) -> impl Iterator<Item = Placed<'_>> {
        self.layers
            .iter()
            .flat_map(move |layer| layer.objects.iter().map(move |object| Placed { object, layer, map: self }))
    }

    /// An infinite map reaches as far as its tiles do.
    fn frame(&self, mode: Mode) -> Result<Area> {
        let (first, (rows, cols)) = match self.size {
            Some(size) => (Pos::default(), size),
            None => {
                let tiles = self.layers.iter().flat_map(|layer| self.tiles(layer));
                let area = Area::around(tiles.map(|(pos, _)| pos)).ok_or_else(|| error!(NoBoard, "no-board"))?;
                let (rows, cols) = area.first.gap(area.last);
                (area.first, (rows as usize + 1, cols as usize + 1))
            }
        };
        Budget::default().spend(rows.saturating_mul(cols))?;
        Ok(Area { first, last: mode.size(rows, cols)?.last().offset(first.row, first.col) })
    }
}

impl Placed<'_> {
    fn is_called(&self, names: &[&str]) -> bool {
        let letters =
            |name: &String| name.to_lowercase().chars().filter(|sign| sign.is_alphabetic()).collect::<String>();
        [&self.object.name, &self.object.class].into_iter().any(|name| names.contains(&letters(name).as_str()))
    }

    fn is_end(&self) -> bool {
        self.is_called(&START_NAMES) || self.is_called(&GOAL_NAMES)
    }

    fn is_wall(&self) -> bool {
        !self.is_end() && (self.layer.is_of_walls() || self.object.is_solid && !self.layer.is_decoration())
    }
}

/// A tile for each cell of a map's frame.
struct Tiles {
    frame: Area,
    grid: Grid<TileId>,
}

impl Tiles {
    /// Lays tiles over those that are there, and tells whether there were any.
    fn lay(&mut self, tiles: impl Iterator<Item = (Pos, TileId)>) -> bool {
        let mut has_any = false;
        for (pos, tile) in tiles.filter(|&(pos, _)| self.frame.contains(pos)) {
            self.grid[pos.offset(-self.frame.first.row, -self.frame.first.col)] = tile;
            has_any = true;
        }
        has_any
    }

    fn sheet(&self, dialect: Dialect, spell: fn(TileId) -> String) -> Result<Sheet> {
        let (mut symbols, mut ids) = (Vec::new(), HashMap::<TileId, SymbolId>::new());
        let mut cells = Vec::with_capacity(self.grid.size().area());
        for run in self.grid.cells().chunk_by(PartialEq::eq) {
            if symbols.len() >= usize::from(SymbolId::MAX) {
                return Err(error!(TooLarge, "kinds-limit"));
            }
            let id = *ids.entry(run[0]).or_insert_with(|| {
                symbols.push(Symbol::of(spell(run[0])));
                symbols.len() as SymbolId - 1
            });
            cells.extend(std::iter::repeat_n(id, run.len()));
        }
        Ok(Sheet::new(&symbols, Grid::from_cells(self.grid.size(), cells), dialect))
    }
}

fn listed<'a>(names: impl Iterator<Item = &'a str>) -> String {
    const MOST: usize = 8;
    let mut seen = HashSet::new();
    let distinct: Vec<&str> = names.filter(|name| seen.insert(*name)).take(MOST + 1).collect();
    distinct[..distinct.len().min(MOST)].join(", ") + if distinct.len() > MOST { ", …" } else { "" }
}

/// Lays every wall that a layer's name or a property makes, as the tile that `as_wall` gives. It tells whether there
/// were any, and which layers have none.
fn lay_walls<'a>(
    map: &'a Map,
    layers: &[&'a Layer],
    tiles: &mut Tiles,
    as_wall: fn(TileId) -> TileId,
    reading: &mut ReadContext,
) -> Result<(bool, Vec<&'a Layer>)> {
    let own_solid = |tileset: &'a Tileset| tileset.solid.iter().map(|id| id.saturating_add(tileset.first));
    let solid: HashSet<TileId> = map.tilesets.iter().flat_map(own_solid).collect();
    // A game with tiles for collision goes by those, and its layers of walls only show what walls look like.
    let is_of_collisions = |layer: &Layer| layer.is_of_walls() && (layer.is_solid || layer.is_named(&COLLISION_NAMES));
    let has_collisions = layers.iter().any(|layer| is_of_collisions(layer) && !layer.is_solid);
    let mut left_out = layers.to_vec();
    left_out.retain(|layer| {
        let is_all_wall = if has_collisions { is_of_collisions(layer) } else { layer.is_of_walls() };
        let has_solids = !solid.is_empty() && !layer.is_decoration();
        let walls = map.tiles(layer).filter(|(_, tile)| is_all_wall || has_solids && solid.contains(tile));
        !tiles.lay(walls.map(|(pos, tile)| (pos, as_wall(tile))))
    });
    let (mut budget, mut too_thin, mut has_walls) = (Budget::default(), 0, left_out.len() < layers.len());
    for wall in map.objects().filter(Placed::is_wall) {
        let (work, cells) = wall.covered(tiles.frame);
        budget.spend(work)?;
        too_thin += usize::from(!tiles.lay(cells.map(|pos| (pos, as_wall(OBJECT)))));
        has_walls = true;
    }
    if too_thin > 0 {
        reading.note(msg!("notice-thin-objects", count = too_thin));
    }
    Ok((has_walls, left_out))
}

fn note_left_out(layers: &[&Layer], reading: &mut ReadContext) {
    if !layers.is_empty() {
        reading.note(msg!(
            "notice-layers-left-out",
            names = listed(layers.iter().map(|layer| layer.standing.name.as_str()))
        ));
    }
}

/// A map that Mazelink wrote, to which a designer may have added tiles and layers.
fn own_sheet(map: &Map, mut tiles: Tiles, reading: &mut ReadContext) -> Result<Sheet> {
    let is_own = |layer: &&Layer| !layer.is_decoration() && map.tiles(layer).any(|(_, tile)| write::is_own(tile));
    let (own, added): (Vec<&Layer>, Vec<&Layer>) = map.filled_layers().partition(is_own);
    for layer in &own {
        let is_of_walls = layer.is_of_walls();
        let as_own = |(pos, tile)| {
            if write::is_own(tile) { Some((pos, tile)) } else { is_of_walls.then_some((pos, write::WALL)) }
        };
        tiles.lay(map.tiles(layer).filter_map(as_own));
    }
    let (_, left_out) = lay_walls(map, &added, &mut tiles, |_| write::WALL, reading)?;
    note_left_out(&left_out, reading);
    tiles.sheet(Dialect::Drawing, write::sign)
}

/// The topmost tile of each cell, for a map that does not say what is wall. Nothing hides a tile that the person
/// has called a wall.
fn numbered_sheet(map: &Map, mut tiles: Tiles, reading: &mut ReadContext) -> Result<Sheet> {
    let mut shown: Vec<&Layer> = map.filled_layers().filter(|layer| layer.standing.is_visible).collect();
    if !shown.iter().all(|layer| layer.is_decoration()) {
        note_left_out(&shown.extract_if(.., |layer| layer.is_decoration()).collect::<Vec<_>>(), reading);
    }
    match shown.len() {
        0 => return Err(error!(NoBoard, "no-board")),
        1 => {}
        count => reading.note(msg!("notice-top-tiles", count = count)),
    }
    let called_wall = reading.options.meanings.iter().filter(|(_, meaning)| *meaning == Meaning::Solid);
    let walls: Vec<TileId> = called_wall.filter_map(|(symbol, _)| symbol.parse().ok()).collect();
    let all = || shown.iter().flat_map(|layer| map.tiles(layer));
    tiles.lay(all());
    tiles.lay(all().filter(|(_, tile)| walls.contains(tile)));
    tiles.sheet(Dialect::Tiles, |tile| tile.to_string())
}

fn remarks(map: &Map, corner: Pos, reading: &mut ReadContext) -> Result<Remarks> {
    let cells = |names: &[&str]| -> Vec<Pos> {
        map.objects()
            .filter(|own| own.is_called(names))
            .map(|own| own.cell().offset(-corner.row, -corner.col))
            .collect()
    };
    let starts = cells(&START_NAMES);
    if starts.len() > 1 {
        reading.note(msg!("notice-first-start", pos = starts[0]));
    }
    let is_maze = reading.options.mode == Mode::Maze;
    let others: Vec<Placed> = map.objects().filter(|own| !is_maze || !own.is_end() && !own.is_wall()).collect();
    if !others.is_empty() {
        let names = others.iter().filter_map(|own| {
            [&own.object.name, &own.object.class, &own.layer.standing.name].into_iter().find(|name| !name.is_empty())
        });
        reading.note(msg!("notice-objects-left-out", count = others.len(), names = listed(names.map(String::as_str))));
    }
    let moves = map.moves.as_deref().map(str::parse).transpose()?.unwrap_or_default();
    Ok(Remarks { start: starts.first().copied(), goals: cells(&GOAL_NAMES), moves, ..Remarks::default() })
}

pub(super) fn sheet(map: &Map, unread: Unread, reading: &mut ReadContext) -> Result<Sheet> {
    let (mode, frame) = (reading.options.mode, map.frame(reading.options.mode)?);
    let mut tiles = Tiles { frame, grid: Grid::filled(frame.size(), 0) };
    // With a layer of walls, what a tileset says is seldom needed.
    let needs_tilesets = mode == Mode::Maze && !map.layers.iter().any(Layer::is_of_walls);
    let missed = if needs_tilesets { unread.template.or(unread.tileset) } else { unread.template };
    if let Some(error) = missed {
        reading.note(msg!("notice-unread-part", cause = error.message()));
    }
    let mut sheet = match (mode, &map.moves) {
        (Mode::Link, Some(_)) => return Err(error!(WrongMode, "not-a-link-board")),
        (Mode::Link, None) => numbered_sheet(map, tiles, reading)?,
        (Mode::Maze, Some(_)) => own_sheet(map, tiles, reading)?,
        (Mode::Maze, None) => {
            match lay_walls(map, &map.filled_layers().collect::<Vec<_>>(), &mut tiles, |tile| tile, reading)? {
                (true, left_out) => {
                    note_left_out(&left_out, reading);
                    tiles.sheet(Dialect::WallTiles, |tile| {
                        if tile == OBJECT { "object".to_owned() } else { tile.to_string() }
                    })?
                }
                (false, _) => numbered_sheet(map, tiles, reading)?,
            }
        }
    };
    sheet.remarks = remarks(map, frame.first, reading)?;
    Ok(sheet)
}
