//! Tiled's JSON.

use serde::Deserialize;
use serde::de::{Deserializer, IgnoredAny, SeqAccess, Visitor};

use super::{
    Budget, Chunk, Layer, MOVES_PROPERTY, Map, Marker, TileId, corner, damaged, require_tiles, tile_size, unpacked,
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
    properties: serde_json::Value,
    layers: Vec<StoredLayer>,
}

/// A layer of any kind, or a chunk of one.
#[derive(Default, Deserialize)]
#[serde(default)]
struct StoredLayer {
    name: String,
    visible: Option<bool>,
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
    width: f64,
    height: f64,
    gid: Option<IgnoredAny>,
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

fn add_layers(layers: Vec<StoredLayer>, group: &str, is_shown: bool, map: &mut Map) -> Result<()> {
    for mut stored in layers {
        let (name, is_visible) = (format!("{group}{}", stored.name), is_shown && stored.visible != Some(false));
        let compression = std::mem::take(&mut stored.compression);
        let mut chunks: Vec<Chunk> = chunk(&mut stored, &compression)?.into_iter().collect();
        for part in &mut stored.chunks {
            chunks.extend(chunk(part, &compression)?);
        }
        let marker = |StoredObject { name, class, x, y, width, height, gid }| {
            Marker::new([name, class], (x, y), (width, height), gid.is_some())
        };
        map.markers.extend(stored.objects.into_iter().map(marker));
        add_layers(stored.layers, &format!("{name}/"), is_visible, map)?;
        map.layers.extend((!chunks.is_empty()).then_some(Layer { name, is_visible, chunks }));
    }
    Ok(())
}

fn map(text: &str) -> Result<Map> {
    let stored: StoredMap = serde_json::from_str(text).map_err(damaged)?;
    let tile_size = tile_size(&stored.orientation, stored.tilewidth, stored.tileheight)?;
    count_tiles(&stored.layers, &mut Budget::default())?;
    let moves = stored.properties.as_array().into_iter().flatten().find(|property| property["name"] == MOVES_PROPERTY);
    let mut map = Map {
        size: (!stored.infinite).then_some((stored.height, stored.width)),
        tile_size,
        moves: moves.and_then(|property| property["value"].as_str()).map(str::to_owned),
        ..Map::default()
    };
    add_layers(stored.layers, "", true, &mut map)?;
    Ok(map)
}

pub(super) fn read(text: &str) -> Option<Result<Map>> {
    let has = |key: &str| text.contains(key);
    decode::braced(text).filter(|_| has("\"layers\"") && (has("\"tilewidth\"") || has("\"tilelayer\""))).map(map)
}
