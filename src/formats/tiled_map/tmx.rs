//! Tiled's XML, read in one pass that opens no other file.

use quick_xml::XmlVersion;
use quick_xml::events::{BytesStart, Event};

use super::{
    Budget, Chunk, Layer, MOVES_PROPERTY, Map, Marker, TileId, corner, damaged, require_tiles, tile_size, unpacked,
};
use crate::Result;
use crate::grid::Pos;

const DEEPEST: usize = 64;

/// An attribute that is missing is empty.
fn attribute(element: &BytesStart, name: &str) -> Result<String> {
    let Some(attribute) = element.try_get_attribute(name).map_err(damaged)? else { return Ok(String::new()) };
    Ok(attribute.normalized_value(XmlVersion::Implicit1_0).map_err(damaged)?.into_owned())
}

fn number<T: std::str::FromStr>(element: &BytesStart, name: &str) -> Result<T> {
    let text = attribute(element, name)?;
    text.trim().parse().map_err(|_| damaged(format!(r#"<{} {name}="{text}">"#, element.name().as_ref())))
}

fn marker(object: &BytesStart) -> Result<Marker> {
    let length = |name: &str| if attribute(object, name)?.is_empty() { Ok(0.0) } else { number(object, name) };
    // Tiled 1.9 alone wrote "class".
    let names = [attribute(object, "name")?, attribute(object, "type")? + &attribute(object, "class")?];
    let (place, size) = ((length("x")?, length("y")?), (length("width")?, length("height")?));
    Ok(Marker::new(names, place, size, !attribute(object, "gid")?.is_empty()))
}

/// The rectangle whose tiles come next: a whole layer, or a chunk of one.
struct Awaited {
    corner: Pos,
    width: usize,
    count: usize,
}

#[derive(Default)]
struct MapReader {
    map: Map,
    budget: Budget,
    /// The names of the elements that are open.
    open: Vec<String>,
    /// For each group that is open, its full name and whether it shows.
    groups: Vec<(String, bool)>,
    encoding: String,
    compression: String,
    awaited: Option<Awaited>,
    text: String,
}

impl MapReader {
    fn begin_map(&mut self, map: &BytesStart) -> Result<()> {
        let (width, height) = (number(map, "tilewidth")?, number(map, "tileheight")?);
        self.map.tile_size = tile_size(&attribute(map, "orientation")?, width, height)?;
        if attribute(map, "infinite")? != "1" {
            self.map.size = Some((number(map, "height")?, number(map, "width")?));
        }
        Ok(())
    }

    /// The full name of a layer or a group, and whether it shows.
    fn within_groups(&self, element: &BytesStart) -> Result<(String, bool)> {
        let (name, is_visible) = (attribute(element, "name")?, attribute(element, "visible")? != "0");
        Ok(match self.groups.last() {
            Some((group, is_shown)) => (format!("{group}/{name}"), is_visible && *is_shown),
            None => (name, is_visible),
        })
    }

    fn await_tiles(&mut self, element: &BytesStart, corner: Pos) -> Result<()> {
        let width: usize = number(element, "width")?;
        let count = width.saturating_mul(number(element, "height")?);
        self.budget.spend(count)?;
        self.awaited = Some(Awaited { corner, width, count });
        Ok(())
    }

    fn enter(&mut self, element: &BytesStart) -> Result<()> {
        match element.name().as_ref() {
            _ if self.open.len() > DEEPEST => return Err(error!(Malformed, "array-deep")),
            "map" if self.open.is_empty() => self.begin_map(element)?,
            "property" if self.open == ["map", "properties"] && attribute(element, "name")? == MOVES_PROPERTY => {
                self.map.moves = Some(attribute(element, "value")?)
            }
            "group" => self.groups.push(self.within_groups(element)?),
            "layer" => {
                let (name, is_visible) = self.within_groups(element)?;
                self.map.layers.push(Layer { name, is_visible, chunks: Vec::new() });
                if self.map.size.is_some() {
                    self.await_tiles(element, Pos::default())?;
                }
            }
            "data" => {
                (self.encoding, self.compression) =
                    (attribute(element, "encoding")?, attribute(element, "compression")?)
            }
            "chunk" => self.await_tiles(element, corner(number(element, "x")?, number(element, "y")?)?)?,
            "tile" => return Err(error!(Malformed, "tiled-packing", name = "XML")),
            "object" => self.map.markers.push(marker(element)?),
            _ => {}
        }
        self.open.push(element.name().as_ref().to_owned());
        self.text.clear();
        Ok(())
    }

    fn tiles(&self, count: usize) -> Result<Vec<TileId>> {
        match self.encoding.as_str() {
            _ if self.text.trim().is_empty() => require_tiles(0, count).map(|()| Vec::new()),
            "base64" => unpacked(&self.text, &self.compression, count),
            _ => {
                require_tiles(self.text.split(',').count(), count)?;
                self.text.split(',').map(|tile| tile.trim().parse().map_err(damaged)).collect()
            }
        }
    }

    fn leave(&mut self) -> Result<()> {
        match self.open.pop().as_deref() {
            Some("group") => drop(self.groups.pop()),
            Some("data" | "chunk" | "layer") if let Some(Awaited { corner, width, count }) = self.awaited.take() => {
                let chunk = Chunk { corner, width, tiles: self.tiles(count)? };
                self.map.layers.last_mut().ok_or_else(|| damaged("<chunk>"))?.chunks.push(chunk);
            }
            _ => {}
        }
        Ok(())
    }
}

/// Tilesets, pictures and objects from templates are passed over, since they may be in other files.
fn is_passed_over(element: &BytesStart) -> Result<bool> {
    Ok(matches!(element.name().as_ref(), "tileset" | "imagelayer") || !attribute(element, "template")?.is_empty())
}

fn map(text: &str) -> Result<Map> {
    let (mut xml, mut reader) = (quick_xml::Reader::from_str(text), MapReader::default());
    xml.config_mut().expand_empty_elements = true;
    loop {
        match xml.read_event().map_err(damaged)? {
            Event::Eof if reader.open.is_empty() => return Ok(reader.map),
            Event::Eof => return Err(error!(Malformed, "tiled-cut")),
            Event::Start(element) if is_passed_over(&element)? => {
                xml.read_to_end(element.name()).map_err(damaged)?;
            }
            Event::Start(element) => reader.enter(&element)?,
            Event::End(_) => reader.leave()?,
            Event::Text(text) => reader.text.push_str(&text),
            Event::CData(text) => reader.text.push_str(&text),
            _ => {}
        }
    }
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
