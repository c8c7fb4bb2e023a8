//! Maps of the Tiled editor. `tmx` and `tmj` give the same [`Map`], whose `layers` are made into a sheet.

mod layers;
mod tmj;
mod tmx;
mod write;

use std::fmt::Display;
use std::io::Read;

use base64::Engine;

use super::Source;
use super::format::{Companion, Format, Reader, Writer};
use crate::grid::Pos;
use crate::{Error, Result};

pub(super) const TMX: Format = Format {
    extension: Some("tmx"),
    reader: Reader::Text(|text, reading| {
        Some(tmx::read(text)?.and_then(|map| layers::sheet(&map, reading)).map(Source::Sheet))
    }),
    writer: Writer::Mazes(|maze, _| write::tmx(maze)),
    ..Format::named(|| msg!("format-tmx"))
};

pub(super) const TMJ: Format = Format {
    extension: Some("tmj"),
    reader: Reader::Text(|text, reading| {
        Some(tmj::read(text)?.and_then(|map| layers::sheet(&map, reading)).map(Source::Sheet))
    }),
    writer: Writer::Mazes(|maze, _| write::tmj(maze)),
    // Tiled's JSON cannot hold a picture.
    companion: Some(Companion { name: write::TILESET_FILE, content: write::tileset }),
    ..Format::named(|| msg!("format-tmj"))
};

/// The most tiles that a map's layers may hold between them.
const MOST_TILES: usize = 1 << 24;
/// The map property that holds a maze's moves, and so tells that the tiles are Mazelink's own.
const MOVES_PROPERTY: &str = "mazelink-moves";

/// A tile's number over all of a map's tilesets, where 0 is no tile.
type TileId = u32;

/// A rectangle of a layer's tiles, row by row.
struct Chunk {
    corner: Pos,
    width: usize,
    tiles: Vec<TileId>,
}

struct Layer {
    /// With the names of the groups that it is in before it.
    name: String,
    is_visible: bool,
    chunks: Vec<Chunk>,
}

/// An object's name and class, and its centre in pixels.
struct Marker {
    names: [String; 2],
    x: f64,
    y: f64,
}

impl Marker {
    /// An object that shows a tile stands on its place, and any other hangs from it.
    fn new(names: [String; 2], (x, y): (f64, f64), (width, height): (f64, f64), is_tile: bool) -> Self {
        Self { names, x: x + width / 2.0, y: if is_tile { y - height / 2.0 } else { y + height / 2.0 } }
    }
}

#[derive(Default)]
struct Map {
    /// Rows and columns, unless the map is infinite.
    size: Option<(usize, usize)>,
    tile_size: (f64, f64),
    moves: Option<String>,
    /// From the bottom up.
    layers: Vec<Layer>,
    markers: Vec<Marker>,
}

fn damaged(cause: impl Display) -> Error {
    error!(Malformed, "tiled-damaged", cause = cause.to_string())
}

/// A tile's width and height in the pixels that objects are placed in.
fn tile_size(orientation: &str, width: f64, height: f64) -> Result<(f64, f64)> {
    match orientation {
        "hexagonal" | "staggered" => Err(error!(Malformed, "tiled-not-square")),
        "isometric" => Ok((height, height)),
        _ => Ok((width, height)),
    }
}

/// Counts tiles against the limit.
#[derive(Default)]
struct Budget(usize);

impl Budget {
    fn spend(&mut self, tiles: usize) -> Result<()> {
        self.0 = self.0.saturating_add(tiles);
        if self.0 > MOST_TILES { Err(error!(TooLarge, "tiled-limit")) } else { Ok(()) }
    }
}

/// The tiles in a layer's Base64, which is to hold so many.
fn unpacked(text: &str, compression: &str, tiles: usize) -> Result<Vec<TileId>> {
    let packed =
        base64::engine::general_purpose::STANDARD_NO_PAD.decode(text.trim().trim_end_matches('=')).map_err(damaged)?;
    let stream: Box<dyn Read> = match compression {
        "" => Box::new(&packed[..]),
        "zlib" => Box::new(flate2::bufread::ZlibDecoder::new(&packed[..])),
        "gzip" => Box::new(flate2::bufread::GzDecoder::new(&packed[..])),
        other => return Err(error!(Malformed, "tiled-packing", name = other)),
    };
    let mut bytes = Vec::new();
    stream.take(4 * tiles as u64 + 1).read_to_end(&mut bytes).map_err(damaged)?;
    require_tiles(bytes.len().div_ceil(4), tiles)?;
    require_tiles(bytes.len() / 4, tiles)?;
    Ok(bytes.as_chunks().0.iter().map(|&tile| TileId::from_le_bytes(tile)).collect())
}

fn require_tiles(found: usize, wanted: usize) -> Result<()> {
    if found == wanted { Ok(()) } else { Err(error!(Malformed, "tiled-count", wanted = wanted)) }
}

/// The corner of a chunk, which in a map within the limits is never far out.
fn corner(x: i64, y: i64) -> Result<Pos> {
    let near = |at: i64| i32::try_from(at).ok().filter(|at| at.unsigned_abs() < 1 << 24);
    near(y).zip(near(x)).map(|(row, col)| Pos::new(row, col)).ok_or_else(|| error!(TooLarge, "tiled-limit"))
}
