//! What a map holds, in either of Tiled's formats.

use std::fmt::Display;
use std::io::Read;

use base64::Engine;

use crate::grid::Pos;
use crate::{Error, Result};

/// The most tiles that a map's layers may hold between them.
pub(super) const MOST_TILES: usize = 1 << 24;
/// The map property that holds a maze's moves, and so tells that the tiles are Mazelink's own.
pub(super) const MOVES_PROPERTY: &str = "mazelink-moves";

/// A tile's number over all of a map's tilesets, where 0 is no tile.
pub(super) type TileId = u32;

/// The high bits of a tile's number say how it is flipped.
pub(super) const NUMBER_BITS: TileId = 0x0FFF_FFFF;

/// A rectangle of a layer's tiles, row by row.
pub(super) struct Chunk {
    pub(super) corner: Pos,
    pub(super) width: usize,
    pub(super) tiles: Vec<TileId>,
}

/// Across and down.
pub(super) type PixelOffset = (f64, f64);

/// What a layer is called, and how it shows, with the groups that it is in counted.
#[derive(Clone)]
pub(super) struct Standing {
    /// With the names of those groups before it.
    pub(super) name: String,
    pub(super) is_visible: bool,
    /// On the screen.
    pub(super) offset: PixelOffset,
}

impl Standing {
    pub(super) fn within(self, group: Option<&Self>) -> Self {
        let Some(group) = group else { return self };
        Self {
            name: format!("{}/{}", group.name, self.name),
            is_visible: self.is_visible && group.is_visible,
            offset: (self.offset.0 + group.offset.0, self.offset.1 + group.offset.1),
        }
    }
}

pub(super) struct Layer {
    pub(super) standing: Standing,
    /// Whether a property says that all of it is wall.
    pub(super) is_solid: bool,
    pub(super) chunks: Vec<Chunk>,
    pub(super) objects: Vec<Object>,
}

#[derive(Clone, Default, PartialEq)]
pub(super) enum ObjectShape {
    /// A point is one with no size.
    #[default]
    Rectangle,
    Ellipse,
    Polygon(Vec<PixelOffset>),
    /// A line or a text.
    Other,
}

/// What is `None` or empty may be given by its template.
#[derive(Clone, Default)]
pub(super) struct Object {
    pub(super) name: String,
    pub(super) class: String,
    pub(super) place: PixelOffset,
    pub(super) width: Option<f64>,
    pub(super) height: Option<f64>,
    /// In degrees, clockwise about its place.
    pub(super) rotation: Option<f64>,
    pub(super) tile: Option<TileId>,
    pub(super) shape: ObjectShape,
    pub(super) is_solid: bool,
    pub(super) template: String,
    /// That of its tile's tileset.
    pub(super) alignment: String,
}

#[derive(Clone, Default)]
pub(super) struct Tileset {
    pub(super) first: TileId,
    /// The file that holds the rest, if another does.
    pub(super) source: String,
    pub(super) alignment: String,
    /// The tiles that a property makes walls, counted from its first.
    pub(super) solid: Vec<TileId>,
}

#[derive(Default)]
pub(super) struct Map {
    /// Rows and columns, unless the map is infinite.
    pub(super) size: Option<(usize, usize)>,
    pub(super) tile_size: PixelOffset,
    pub(super) is_isometric: bool,
    pub(super) moves: Option<String>,
    pub(super) tilesets: Vec<Tileset>,
    /// From the bottom up.
    pub(super) layers: Vec<Layer>,
}

/// Whether a property makes what has it a wall.
pub(super) fn makes_solid(name: &str, value: &str) -> bool {
    let is_named =
        ["collides", "collide", "collision", "collidable", "solid"].iter().any(|own| name.eq_ignore_ascii_case(own));
    is_named && ["true", "1", "yes"].iter().any(|yes| value.eq_ignore_ascii_case(yes))
}

pub(super) fn damaged(cause: impl Display) -> Error {
    error!(Malformed, "tiled-damaged", cause = cause.to_string())
}

pub(super) fn is_isometric(orientation: &str) -> Result<bool> {
    match orientation {
        "hexagonal" | "staggered" => Err(error!(Malformed, "tiled-not-square")),
        other => Ok(other == "isometric"),
    }
}

/// Counts tiles against the limit.
#[derive(Default)]
pub(super) struct Budget(usize);

impl Budget {
    pub(super) fn spend(&mut self, tiles: usize) -> Result<()> {
        self.0 = self.0.saturating_add(tiles);
        if self.0 > MOST_TILES { Err(error!(TooLarge, "tiled-limit")) } else { Ok(()) }
    }
}

/// The tiles in a layer's Base64, which is to hold so many.
pub(super) fn unpacked(text: &str, compression: &str, tiles: usize) -> Result<Vec<TileId>> {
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

pub(super) fn require_tiles(found: usize, wanted: usize) -> Result<()> {
    if found == wanted { Ok(()) } else { Err(error!(Malformed, "tiled-count", wanted = wanted)) }
}

/// The corner of a chunk, which in a map within the limits is never far out.
pub(super) fn corner(x: i64, y: i64) -> Result<Pos> {
    let near = |at: i64| i32::try_from(at).ok().filter(|at| at.unsigned_abs() < 1 << 24);
    near(y).zip(near(x)).map(|(row, col)| Pos::new(row, col)).ok_or_else(|| error!(TooLarge, "tiled-limit"))
}
