//! Tiled's JSON.

use std::collections::HashMap;

use serde::Deserialize;
use serde::de::{Deserializer, IgnoredAny, SeqAccess, Visitor};
use serde_json::Value;

use super::map::{
    Budget, Chunk, Layer, MOVES_PROPERTY, Map, Object, ObjectShape, Standing, TileId, Tileset, corner, damaged,
    is_isometric, makes_solid, require_tiles, unpacked,
};
use crate::Result;
use crate::formats::decode;

#[derive(Deserialize)]
struct StoredMap {
    width: usize,
    height: usize,
    tilewidth: f64,
    tileheight: f64,
    #[serde(default)]
    orientation: String,
    #[serde(default)]
    infinite: bool,
    #[serde(default)]
    properties: Properties,
    #[serde(default)]
    tilesets: Vec<StoredTileset>,
    layers: Vec<StoredLayer>,
}

/// A layer of any kind, or a chunk of one.
#[derive(Default, Deserialize)]
#[serde(default)]
struct StoredLayer {
    name: String,
    visible: Option<bool>,
    offsetx: f64,
    offsety: f64,
    properties: Properties,
    x: f64,
    y: f64,
    width: usize,
    height: usize,
    compression: String,
    data: Option<Data>,
    chunks: Vec<StoredLayer>,
    layers: Vec<StoredLayer>,
    objects: Vec<StoredObject>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct StoredObject {
    name: String,
    #[serde(rename = "type", alias = "class")]
    class: String,
    x: f64,
    y: f64,
    width: Option<f64>,
    height: Option<f64>,
    rotation: Option<f64>,
    gid: Option<TileId>,
    template: String,
    ellipse: bool,
    polygon: Option<Vec<Corner>>,
    polyline: Option<IgnoredAny>,
    text: Option<IgnoredAny>,
    properties: Properties,
}

#[derive(Deserialize)]
struct Corner {
    x: f64,
    y: f64,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct StoredTileset {
    firstgid: TileId,
    source: String,
    objectalignment: String,
    tiles: Value,
    /// Where Tiled kept the tiles' properties before 1.2.
    tileproperties: HashMap<String, Properties>,
}

/// A template, or a tileset in a file of its own.
#[derive(Deserialize)]
struct StoredPart {
    object: Option<StoredObject>,
    tileset: Option<StoredTileset>,
    #[serde(flatten)]
    own: StoredTileset,
}

/// A list of names and values or, before Tiled 1.2, an object.
#[derive(Default, Deserialize)]
struct Properties(Value);

impl Properties {
    fn all(&self) -> impl Iterator<Item = (&str, String)> {
        let listed =
            self.0.as_array().into_iter().flatten().filter_map(|own| Some((own["name"].as_str()?, &own["value"])));
        let keyed = self.0.as_object().into_iter().flatten().map(|(name, value)| (name.as_str(), value));
        listed.chain(keyed).map(|(name, value)| (name, value.as_str().map_or_else(|| value.to_string(), str::to_owned)))
    }

    fn make_solid(&self) -> bool {
        self.all().any(|(name, value)| makes_solid(name, &value))
    }
}

fn tileset(stored: StoredTileset) -> Tileset {
    let listed = stored
        .tiles
        .as_array()
        .into_iter()
        .flatten()
        .filter(|tile| Properties(tile["properties"].clone()).make_solid());
    let keyed = stored.tileproperties.iter().filter(|(_, properties)| properties.make_solid());
    let listed = listed.filter_map(|tile| tile["id"].as_u64()?.try_into().ok());
    let solid = listed.chain(keyed.filter_map(|(id, _)| id.parse::<TileId>().ok())).collect();
    Tileset { first: stored.firstgid, source: stored.source, alignment: stored.objectalignment, solid }
}

fn object(stored: StoredObject) -> Object {
    let StoredObject { name, class, x, y, width, height, rotation, gid: tile, template, .. } = stored;
    let shape = match stored.polygon {
        Some(corners) => ObjectShape::Polygon(corners.iter().map(|corner| (corner.x, corner.y)).collect()),
        None if stored.ellipse => ObjectShape::Ellipse,
        None if stored.polyline.or(stored.text).is_some() => ObjectShape::Other,
        None => ObjectShape::Rectangle,
    };
    let is_solid = stored.properties.make_solid();
    Object {
        name,
        class,
        place: (x, y),
        width,
        height,
        rotation,
        tile,
        shape,
        is_solid,
        template,
        alignment: String::new(),
    }
}

/// Read by hand, since an untagged enum would first copy every number into a tree.
enum Data {
    Numbers(Vec<TileId>),
    Base64(String),
}

impl<'de> Deserialize<'de> for Data {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        struct Either;
        impl<'de> Visitor<'de> for Either {
            type Value = Data;

            fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.write_str("tile numbers or Base64")
            }

            fn visit_str<E>(self, text: &str) -> std::result::Result<Data, E> {
                Ok(Data::Base64(text.to_owned()))
            }

            fn visit_seq<A: SeqAccess<'de>>(self, numbers: A) -> std::result::Result<Data, A::Error> {
                Vec::deserialize(serde::de::value::SeqAccessDeserializer::new(numbers)).map(Data::Numbers)
            }
        }
        deserializer.deserialize_any(Either)
    }
}

fn count_tiles(layers: &[StoredLayer], budget: &mut Budget) -> Result<()> {
    layers.iter().try_for_each(|layer| {
        budget.spend(if layer.data.is_some() { layer.width.saturating_mul(layer.height) } else { 0 })?;
        count_tiles(&layer.chunks, budget)?;
        count_tiles(&layer.layers, budget)
    })
}

fn chunk(stored: &mut StoredLayer, compression: &str) -> Result<Option<Chunk>> {
    let count = stored.width.saturating_mul(stored.height);
    let tiles = match stored.data.take() {
        None => return Ok(None),
        Some(Data::Numbers(tiles)) => tiles,
        Some(Data::Base64(text)) => unpacked(&text, compression, count)?,
    };
    require_tiles(tiles.len(), count)?;
    Ok(Some(Chunk { corner: corner(stored.x as i64, stored.y as i64)?, width: stored.width, tiles }))
}

fn add_layers(layers: Vec<StoredLayer>, group: Option<&Standing>, map: &mut Map) -> Result<()> {
    for mut stored in layers {
        let (is_visible, offset) = (stored.visible != Some(false), (stored.offsetx, stored.offsety));
        let standing = Standing { name: std::mem::take(&mut stored.name), is_visible, offset }.within(group);
        let compression = std::mem::take(&mut stored.compression);
        let mut chunks: Vec<Chunk> = chunk(&mut stored, &compression)?.into_iter().collect();
        for part in &mut stored.chunks {
            chunks.extend(chunk(part, &compression)?);
        }
        add_layers(stored.layers, Some(&standing), map)?;
        let objects = stored.objects.into_iter().map(object).collect();
        map.layers.push(Layer { standing, is_solid: stored.properties.make_solid(), chunks, objects });
    }
    Ok(())
}

fn map(text: &str) -> Result<Map> {
    let stored: StoredMap = serde_json::from_str(text).map_err(damaged)?;
    count_tiles(&stored.layers, &mut Budget::default())?;
    let mut map = Map {
        size: (!stored.infinite).then_some((stored.height, stored.width)),
        tile_size: (stored.tilewidth, stored.tileheight),
        is_isometric: is_isometric(&stored.orientation)?,
        moves: stored.properties.all().find(|(name, _)| *name == MOVES_PROPERTY).map(|(_, value)| value),
        tilesets: stored.tilesets.into_iter().map(tileset).collect(),
        layers: Vec::new(),
    };
    add_layers(stored.layers, None, &mut map)?;
    Ok(map)
}

/// A tileset or a template, as a map that holds only that.
pub(super) fn part(text: &str) -> Result<Map> {
    let stored: StoredPart = serde_json::from_str(text).map_err(damaged)?;
    let mut map = Map { tilesets: vec![tileset(stored.tileset.unwrap_or(stored.own))], ..Map::default() };
    add_layers(
        vec![StoredLayer { objects: stored.object.into_iter().collect(), ..StoredLayer::default() }],
        None,
        &mut map,
    )?;
    Ok(map)
}

pub(super) fn read(text: &str) -> Option<Result<Map>> {
    let has = |key: &str| text.contains(key);
    let object = decode::braced(text)?;
    let is_map = has("\"layers\"") && (has("\"tilewidth\"") || has("\"tilelayer\""));
    is_map.then(|| map(object))
}
