//! Tiled's XML: a map, a tileset or a template, read in one pass.

use quick_xml::XmlVersion;
use quick_xml::events::{BytesStart, Event};

use super::map::{
    Budget, Chunk, Layer, MOVES_PROPERTY, Map, Object, ObjectShape, PixelOffset, Standing, TileId, Tileset, corner,
    damaged, is_isometric, makes_solid, require_tiles, unpacked,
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

fn optional<T: std::str::FromStr>(element: &BytesStart, name: &str) -> Result<Option<T>> {
    if attribute(element, name)?.is_empty() { Ok(None) } else { number(element, name).map(Some) }
}

fn pair(element: &BytesStart, [x, y]: [&str; 2]) -> Result<PixelOffset> {
    Ok((optional(element, x)?.unwrap_or(0.0), optional(element, y)?.unwrap_or(0.0)))
}

fn object(element: &BytesStart) -> Result<Object> {
    Ok(Object {
        name: attribute(element, "name")?,
        // Tiled 1.9 alone wrote "class".
        class: attribute(element, "type")? + &attribute(element, "class")?,
        place: pair(element, ["x", "y"])?,
        width: optional(element, "width")?,
        height: optional(element, "height")?,
        rotation: optional(element, "rotation")?,
        tile: optional(element, "gid")?,
        template: attribute(element, "template")?,
        ..Object::default()
    })
}

fn shape(element: &BytesStart) -> Result<ObjectShape> {
    let corner = |text: &str| {
        let (x, y) = text.split_once(',')?;
        x.parse().ok().zip(y.parse().ok())
    };
    Ok(match element.name().as_ref() {
        "ellipse" => ObjectShape::Ellipse,
        "polygon" => {
            let corners: Option<Vec<PixelOffset>> =
                attribute(element, "points")?.split_whitespace().map(corner).collect();
            ObjectShape::Polygon(corners.ok_or_else(|| damaged("<polygon>"))?)
        }
        _ => ObjectShape::Other,
    })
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
    groups: Vec<Standing>,
    /// The tile of a tileset that is being described.
    tile: TileId,
    encoding: String,
    compression: String,
    awaited: Option<Awaited>,
    text: String,
}

impl MapReader {
    fn begin_map(&mut self, map: &BytesStart) -> Result<()> {
        self.map.tile_size = (number(map, "tilewidth")?, number(map, "tileheight")?);
        self.map.is_isometric = is_isometric(&attribute(map, "orientation")?)?;
        if attribute(map, "infinite")? != "1" {
            self.map.size = Some((number(map, "height")?, number(map, "width")?));
        }
        Ok(())
    }

    /// That of a layer or a group.
    fn standing(&self, element: &BytesStart) -> Result<Standing> {
        let (name, is_visible) = (attribute(element, "name")?, attribute(element, "visible")? != "0");
        Ok(Standing { name, is_visible, offset: pair(element, ["offsetx", "offsety"])? }.within(self.groups.last()))
    }

    fn begin_layer(&mut self, element: &BytesStart) -> Result<()> {
        let standing = self.standing(element)?;
        self.map.layers.push(Layer { standing, is_solid: false, chunks: Vec::new(), objects: Vec::new() });
        Ok(())
    }

    fn is_in(&self, name: &str) -> bool {
        self.open.iter().any(|open| open == name)
    }

    fn take_property(&mut self, name: &str, value: String) {
        let owner = self.open.iter().rev().nth(1).map_or("", String::as_str);
        let (is_solid, layer) = (makes_solid(name, &value), self.map.layers.last_mut());
        match (owner, layer) {
            ("map", _) if name == MOVES_PROPERTY => self.map.moves = Some(value),
            ("tile", _) if is_solid && let Some(tileset) = self.map.tilesets.last_mut() => {
                tileset.solid.push(self.tile)
            }
            ("layer" | "objectgroup", Some(layer)) => layer.is_solid |= is_solid,
            ("object", Some(layer)) => {
                layer.objects.iter_mut().rev().take(1).for_each(|object| object.is_solid |= is_solid)
            }
            _ => {}
        }
    }

    fn add_tileset(&mut self, element: &BytesStart) -> Result<()> {
        self.map.tilesets.push(Tileset {
            first: optional(element, "firstgid")?.unwrap_or(1),
            source: attribute(element, "source")?,
            alignment: attribute(element, "objectalignment")?,
            solid: Vec::new(),
        });
        Ok(())
    }

    /// Pictures are of no use here, and neither are the shapes that a tileset draws on its tiles.
    fn passes_over(&self, element: &BytesStart) -> bool {
        let name = element.name();
        matches!(name.as_ref(), "imagelayer" | "image" | "wangsets")
            || name.as_ref() == "objectgroup" && self.is_in("tileset")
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
            "property" => self.take_property(&attribute(element, "name")?, attribute(element, "value")?),
            "tileset" => self.add_tileset(element)?,
            "group" => self.groups.push(self.standing(element)?),
            "objectgroup" | "template" => self.begin_layer(element)?,
            "layer" => {
                self.begin_layer(element)?;
                if self.map.size.is_some() {
                    self.await_tiles(element, Pos::default())?;
                }
            }
            "data" => {
                (self.encoding, self.compression) =
                    (attribute(element, "encoding")?, attribute(element, "compression")?)
            }
            "chunk" => self.await_tiles(element, corner(number(element, "x")?, number(element, "y")?)?)?,
            "tile" if self.is_in("tileset") => self.tile = number(element, "id")?,
            "tile" => return Err(error!(Malformed, "tiled-packing", name = "XML")),
            "object" if let Some(layer) = self.map.layers.last_mut() => layer.objects.push(object(element)?),
            "ellipse" | "polygon" | "polyline" | "text" => {
                if let Some(object) = self.map.layers.last_mut().and_then(|layer| layer.objects.last_mut()) {
                    object.shape = shape(element)?;
                }
            }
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

pub(super) fn parse(text: &str) -> Result<Map> {
    let (mut xml, mut reader) = (quick_xml::Reader::from_str(text), MapReader::default());
    xml.config_mut().expand_empty_elements = true;
    loop {
        match xml.read_event().map_err(damaged)? {
            Event::Eof if reader.open.is_empty() => return Ok(reader.map),
            Event::Eof => return Err(error!(Malformed, "tiled-cut")),
            Event::Start(element) if reader.passes_over(&element) => {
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
            Event::Start(root) | Event::Empty(root) => return (root.name().as_ref() == "map").then(|| parse(text)),
            Event::Eof => return None,
            _ => {}
        }
    }
}
