//! The tilesets and templates that a map keeps in other files.

use std::collections::HashMap;
use std::path::Path;

use super::map::{Map, NUMBER_BITS, Object, ObjectShape, Tileset, damaged};
use super::{tmj, tmx};
use crate::formats::{self, Options, fetch};
use crate::{Error, Result};

/// A map that names more files than this gets no more read.
const MOST_FILES: usize = 1000;

/// The first tileset and the first template that could not be read.
#[derive(Default)]
pub(super) struct Unread {
    pub(super) tileset: Option<Error>,
    pub(super) template: Option<Error>,
}

/// A tileset or a template, as a map that holds only that.
fn part(name: &Path, options: &Options) -> Result<Map> {
    let read = || {
        let text = formats::text(&fetch::named_file(name, options)?)?;
        if text.trim_start().starts_with('<') { tmx::parse(&text) } else { tmj::part(&text) }
    };
    // The parser's own words could quote a file that is none of the map's.
    read().map_err(|error| if error.kind() == crate::ErrorKind::Io { error } else { damaged(name.display()) })
}

fn take_in_tilesets(tilesets: &mut [Tileset], folder: &Path, options: &Options) -> Option<Error> {
    let mut unread = None;
    for tileset in tilesets.iter_mut().filter(|tileset| !tileset.source.is_empty()).take(MOST_FILES) {
        match part(&folder.join(&tileset.source), options) {
            Ok(mut own) => *tileset = Tileset { first: tileset.first, ..own.tilesets.pop().unwrap_or_default() },
            Err(error) => unread = unread.or(Some(error)),
        }
    }
    unread
}

fn align(object: &mut Object, tilesets: &[Tileset]) {
    let Some(tile) = object.tile.map(|tile| tile & NUMBER_BITS) else { return };
    if let Some(own) = tilesets.iter().filter(|tileset| tileset.first <= tile).max_by_key(|tileset| tileset.first) {
        object.alignment.clone_from(&own.alignment);
        object.is_solid |= own.solid.contains(&(tile - own.first));
    }
}

fn template(name: &Path, options: &Options) -> Result<Object> {
    let mut own = part(name, options)?;
    take_in_tilesets(&mut own.tilesets, name.parent().unwrap_or(name), options);
    let mut object =
        own.layers.into_iter().flat_map(|layer| layer.objects).next().ok_or_else(|| damaged(name.display()))?;
    align(&mut object, &own.tilesets);
    Ok(object)
}

fn filled_from(template: Object, own: Object) -> Object {
    let either = |own: String, other: String| if own.is_empty() { other } else { own };
    Object {
        name: either(own.name, template.name),
        class: either(own.class, template.class),
        width: own.width.or(template.width),
        height: own.height.or(template.height),
        rotation: own.rotation.or(template.rotation),
        tile: own.tile.or(template.tile),
        shape: if own.shape == ObjectShape::Rectangle { template.shape } else { own.shape },
        is_solid: own.is_solid || template.is_solid,
        alignment: if own.tile.is_some() { own.alignment } else { template.alignment },
        ..own
    }
}

pub(super) fn take_in(map: &mut Map, options: &Options) -> Unread {
    let mut unread = Unread { tileset: take_in_tilesets(&mut map.tilesets, Path::new(""), options), template: None };
    let mut templates: HashMap<String, Result<Object>> = HashMap::new();
    for object in map.layers.iter_mut().flat_map(|layer| &mut layer.objects) {
        align(object, &map.tilesets);
        if object.template.is_empty() || templates.len() >= MOST_FILES {
            continue;
        }
        match templates.entry(object.template.clone()).or_insert_with_key(|name| template(name.as_ref(), options)) {
            Ok(template) => *object = filled_from(template.clone(), std::mem::take(object)),
            Err(error) => drop(unread.template.get_or_insert_with(|| error.clone())),
        }
    }
    unread
}
