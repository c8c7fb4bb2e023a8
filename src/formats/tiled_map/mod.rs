//! Maps of the Tiled editor. `tmx` and `tmj` give the same [`Map`], whose `layers` are made into a sheet.

mod layers;
mod map;
mod objects;
mod parts;
mod tmj;
mod tmx;
mod write;

use map::Map;

use super::Source;
use super::format::{Companion, Format, ReadContext, Reader, Writer};
use crate::Result;

/// Tiled can hold a picture in the map only tile by tile, which games' libraries cannot read.
const TILESET: Option<Companion> = Some(Companion { name: write::TILESET_FILE, content: write::tileset });

pub(super) const TMX: Format = Format {
    extension: Some("tmx"),
    reader: Reader::Text(|text, reading| Some(tmx::read(text)?.and_then(|map| source(map, reading)))),
    writer: Writer::Mazes(|maze, _| write::tmx(maze)),
    companion: TILESET,
    ..Format::named(|| msg!("format-tmx"))
};

pub(super) const TMJ: Format = Format {
    extension: Some("tmj"),
    reader: Reader::Text(|text, reading| Some(tmj::read(text)?.and_then(|map| source(map, reading)))),
    writer: Writer::Mazes(|maze, _| write::tmj(maze)),
    companion: TILESET,
    ..Format::named(|| msg!("format-tmj"))
};

fn source(mut map: Map, reading: &mut ReadContext) -> Result<Source> {
    let unread = parts::take_in(&mut map, reading.options);
    layers::sheet(&map, unread, reading).map(Source::Sheet)
}
