//! Tiled's XML, read by the `tiled` crate once it is known to be within the limits and to need no other file.

use std::io::{self, Cursor};
use std::path::Path;

use quick_xml::events::{BytesStart, Event};
use tiled::{ChunkData, LayerTileData, LayerType, ObjectShape, Orientation, PropertyValue, TileLayer};

use super::{
    Budget, Chunk, Layer, MOVES_PROPERTY, Map, Marker, TileId, corner, damaged, not_square, require_tiles, unpacked,
};
use crate::Result;

const DEEPEST: usize = 64;
/// Stands in for all of a map's tilesets, so that a tile's number in it is the map's own less one.
const ONE_TILESET: &str =
    r#"<tileset firstgid="1" name="" tilewidth="1" tileheight="1" tilecount="0" columns="0"></tileset>"#;

fn attribute(element: &BytesStart, name: &str) -> String {
    element.try_get_attribute(name).ok().flatten().map(|attribute| attribute.value.into_owned()).unwrap_or_default()
}

/// What is known of the layer that is being passed.
#[derive(Default)]
struct Checker {
    budget: Budget,
    is_infinite: bool,
    encoding: String,
    compression: String,
    /// How many tiles the next text is to hold.
    tiles: usize,
}

impl Checker {
    fn enter(&mut self, element: &BytesStart) -> Result<()> {
        let number = |name| attribute(element, name).parse::<i64>().unwrap_or(0);
        let area = |least: i64| {
            usize::try_from(number("width").max(least).saturating_mul(number("height").max(least)))
                .unwrap_or(usize::MAX)
        };
        match element.name().as_ref() {
            "map" => self.is_infinite = number("infinite") == 1,
            "layer" if !self.is_infinite => {
                self.tiles = area(0);
                self.budget.spend(self.tiles)?;
            }
            "chunk" => {
                corner(number("x"), number("y"))?;
                self.tiles = area(0);
                self.budget.spend(area(ChunkData::WIDTH.into()))?;
            }
            "data" => {
                (self.encoding, self.compression) = (attribute(element, "encoding"), attribute(element, "compression"))
            }
            _ => {}
        }
        Ok(())
    }

    fn check_tiles(&mut self, text: &str) -> Result<()> {
        let tiles = std::mem::take(&mut self.tiles);
        match self.encoding.as_str() {
            "base64" => unpacked(text, &self.compression, tiles).map(drop),
            _ => require_tiles(text.split(',').count(), tiles),
        }
    }
}

/// The map without its tilesets, pictures and objects from templates, all of which may be in other files.
fn self_contained(text: &str) -> Result<String> {
    let (mut reader, mut checker) = (quick_xml::Reader::from_str(text), Checker::default());
    reader.config_mut().expand_empty_elements = true;
    let (mut kept, mut open) = (String::new(), Vec::new());
    loop {
        let start = reader.buffer_position() as usize;
        let event = reader.read_event().map_err(damaged)?;
        let is_in_data = open.iter().any(|name| name == "data");
        match &event {
            Event::Eof if open.is_empty() => return Ok(kept),
            Event::Eof => return Err(error!(Malformed, "tiled-cut")),
            Event::Start(element)
                if matches!(element.name().as_ref(), "tileset" | "imagelayer")
                    || !attribute(element, "template").is_empty() =>
            {
                reader.read_to_end(element.name()).map_err(damaged)?;
                continue;
            }
            Event::Start(_) if open.len() > DEEPEST => return Err(error!(Malformed, "array-deep")),
            Event::Start(element) if is_in_data && element.name().as_ref() == "tile" => {
                return Err(error!(Malformed, "tiled-packing", name = "XML"));
            }
            Event::Start(element) => {
                checker.enter(element)?;
                open.push(element.name().as_ref().to_owned());
            }
            Event::End(_) if is_in_data && checker.tiles > 0 => require_tiles(0, checker.tiles)?,
            Event::End(_) => drop(open.pop()),
            Event::Text(tiles) if is_in_data && !tiles.trim().is_empty() => checker.check_tiles(tiles)?,
            Event::CData(tiles) if is_in_data => checker.check_tiles(tiles)?,
            Event::Comment(_) | Event::Decl(_) | Event::DocType(_) => continue,
            _ => {}
        }
        kept.push_str(text.get(start..reader.buffer_position() as usize).unwrap_or_default());
        if matches!(event, Event::Start(_)) && open.len() == 1 {
            kept.push_str(ONE_TILESET);
        }
    }
}

fn chunk<'a>(
    (x, y): (i32, i32),
    (width, height): (u32, u32),
    tile: impl Fn(i32, i32) -> Option<&'a LayerTileData>,
) -> Result<Chunk> {
    let number = |x, y| -> TileId { tile(x as i32, y as i32).map_or(0, |tile| tile.id() + 1) };
    let tiles = (0..height).flat_map(|y| (0..width).map(move |x| number(x, y))).collect();
    Ok(Chunk { corner: corner(x.into(), y.into())?, width: width as usize, tiles })
}

fn chunks(layer: &TileLayer) -> Result<Vec<Chunk>> {
    const SIZE: (u32, u32) = (ChunkData::WIDTH, ChunkData::HEIGHT);
    match layer {
        TileLayer::Finite(layer) => {
            Ok(vec![chunk((0, 0), (layer.width(), layer.height()), |x, y| layer.get_tile_data(x, y))?])
        }
        TileLayer::Infinite(layer) => layer
            .chunk_data()
            .map(|((x, y), part)| chunk((x * SIZE.0 as i32, y * SIZE.1 as i32), SIZE, |x, y| part.get_tile_data(x, y)))
            .collect(),
    }
}

fn marker(object: &tiled::ObjectData) -> Marker {
    let size = match object.shape {
        ObjectShape::Rect { width, height } | ObjectShape::Ellipse { width, height } => (width.into(), height.into()),
        _ => (0.0, 0.0),
    };
    Marker::new(
        [object.name.clone(), object.user_type.clone()],
        (object.x.into(), object.y.into()),
        size,
        object.tile_data().is_some(),
    )
}

fn add_layers<'m>(layers: Vec<tiled::Layer<'m>>, group: &str, is_shown: bool, map: &mut Map) -> Result<()> {
    for layer in layers {
        let (name, is_visible) = (format!("{group}{}", layer.name), is_shown && layer.visible);
        match layer.layer_type() {
            LayerType::Tiles(tiles) => map.layers.push(Layer { name, is_visible, chunks: chunks(&tiles)? }),
            LayerType::Objects(objects) => map.markers.extend(objects.object_data().iter().map(marker)),
            LayerType::Group(inner) => add_layers(inner.layers().collect(), &format!("{name}/"), is_visible, map)?,
            LayerType::Image(_) => {}
        }
    }
    Ok(())
}

fn map(text: &str) -> Result<Map> {
    let xml = self_contained(text)?;
    let only_the_map = |_: &Path| io::Result::Ok(Cursor::new(xml.as_bytes()));
    let stored = tiled::Loader::with_reader(only_the_map).load_tmx_map("map.tmx").map_err(damaged)?;
    let tile_size = match stored.orientation {
        Orientation::Orthogonal => (stored.tile_width.into(), stored.tile_height.into()),
        Orientation::Isometric => (stored.tile_height.into(), stored.tile_height.into()),
        _ => return Err(not_square()),
    };
    let moves = match stored.properties.get(MOVES_PROPERTY) {
        Some(PropertyValue::StringValue(moves)) => Some(moves.clone()),
        _ => None,
    };
    let size = (!stored.infinite()).then_some((stored.height as usize, stored.width as usize));
    let mut map = Map { size, tile_size, moves, ..Map::default() };
    add_layers(stored.layers().collect(), "", true, &mut map)?;
    Ok(map)
}

pub(super) fn read(text: &str) -> Option<Result<Map>> {
    let text = text.trim_start();
    let mut reader = quick_xml::Reader::from_str(Some(text).filter(|text| text.starts_with('<'))?);
    loop {
        match reader.read_event().ok()? {
            Event::Start(root) | Event::Empty(root) => return (root.name().as_ref() == "map").then(|| map(text)),
            Event::Eof => return None,
            _ => {}
        }
    }
}
