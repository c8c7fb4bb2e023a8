//! A maze as a map: a layer of floor with a tile for each cost, a layer of walls, and objects for the ends.

use serde_json::json;

use super::map::{Budget, MOVES_PROPERTY, TileId};
use crate::Result;
use crate::grid::Pos;
use crate::maze::{Cell, Maze};

pub(super) const TILESET_FILE: &str = "mazelink-tiles.png";
/// A tile's side in pixels.
const SIDE: usize = 16;
/// The wall and then each cost, so that a cell's tile is its code plus one.
const COSTS: std::ops::Range<u8> = 0..10;

pub(super) const WALL: TileId = 1;

pub(super) fn is_own(tile: TileId) -> bool {
    tile <= TileId::from(COSTS.end)
}

/// The sign that a drawing has for one of these tiles.
pub(super) fn sign(tile: TileId) -> String {
    match tile {
        0 | 2 => ".".to_owned(),
        WALL => "#".to_owned(),
        _ => (tile - 1).to_string(),
    }
}

/// A strip of tiles as a PNG. Floor darkens with its cost, and each tile has an edge so that cells can be counted.
pub(super) fn tileset() -> Result<Vec<u8>> {
    let pixel = |x: usize, y: usize| {
        let colour: [u8; 3] = match (x / SIDE) as u8 {
            0 => [52, 61, 82],
            cost => [255 - 7 * cost, 258u16.saturating_sub(13 * u16::from(cost)) as u8, 255 - 21 * cost],
        };
        colour.map(|part| if x % SIDE == SIDE - 1 || y == SIDE - 1 { part - part / 10 } else { part })
    };
    let width = SIDE * COSTS.len();
    let pixels: Vec<u8> = (0..SIDE).flat_map(|y| (0..width).flat_map(move |x| pixel(x, y))).collect();
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width as u32, SIDE as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header().and_then(|mut writer| writer.write_image_data(&pixels)).map_err(std::io::Error::from)?;
    Ok(file)
}

/// The name of each layer, and its tiles as numbers parted by commas, a row to a line.
fn layers(maze: &Maze) -> Result<[(&'static str, String); 2]> {
    Budget::default().spend(2 * maze.size().area())?;
    let numbers = |is_floor: bool| {
        let tile =
            |cell: &Cell| if cell.is_floor() == is_floor { (cell.code() + 1).to_string() } else { "0".to_owned() };
        maze.grid.rows().map(|row| row.iter().map(tile).collect::<Vec<_>>().join(",")).collect::<Vec<_>>().join(",\n")
    };
    Ok([("floor", numbers(true)), ("walls", numbers(false))])
}

/// Each end's number, name and top left corner in pixels.
fn objects(maze: &Maze) -> impl Iterator<Item = (usize, &'static str, usize, usize)> {
    let object = |(id, pos): (usize, Pos)| {
        (id, if id == 1 { "start" } else { "goal" }, pos.col as usize * SIDE, pos.row as usize * SIDE)
    };
    (1..).zip(maze.ends.all()).map(object)
}

pub(super) fn tmx(maze: &Maze) -> Result<Vec<u8>> {
    let (width, height, moves, next_object) =
        (maze.size().cols(), maze.size().rows(), maze.moves(), maze.goals().len() + 2);
    let tile_size = format!(r#"tilewidth="{SIDE}" tileheight="{SIDE}""#);
    let mut lines = vec![
        r#"<?xml version="1.0" encoding="UTF-8"?>"#.to_owned(),
        format!(
            r#"<map version="1.8" orientation="orthogonal" renderorder="right-down" width="{width}" height="{height}" {tile_size} infinite="0" nextlayerid="4" nextobjectid="{next_object}">"#
        ),
        format!(r#" <properties><property name="{MOVES_PROPERTY}" value="{moves}"/></properties>"#),
        format!(r#" <tileset firstgid="1" name="mazelink" {tile_size} tilecount="{0}" columns="{0}">"#, COSTS.len()),
        format!(r#"  <image source="{TILESET_FILE}" width="{}" height="{SIDE}"/>"#, SIDE * COSTS.len()),
    ];
    for cost in COSTS {
        let property = format!(r#"<property name="cost" type="int" value="{cost}"/>"#);
        lines.push(format!(r#"  <tile id="{cost}"><properties>{property}</properties></tile>"#));
    }
    lines.push(" </tileset>".to_owned());
    for (id, (name, tiles)) in (1..).zip(layers(maze)?) {
        lines.push(format!(
            r#" <layer id="{id}" name="{name}" width="{width}" height="{height}"><data encoding="csv">"#
        ));
        lines.extend([tiles, "</data></layer>".to_owned()]);
    }
    lines.push(r##" <objectgroup id="3" name="ends" color="#e0492e">"##.to_owned());
    for (id, name, x, y) in objects(maze) {
        lines.push(format!(
            r#"  <object id="{id}" name="{name}" type="{name}" x="{x}" y="{y}" width="{SIDE}" height="{SIDE}"/>"#
        ));
    }
    lines.push(" </objectgroup>\n</map>\n".to_owned());
    Ok(lines.join("\n").into())
}

pub(super) fn tmj(maze: &Maze) -> Result<Vec<u8>> {
    // Stands for a layer's numbers, which are too many to build as JSON values.
    const DATA: &str = "DATA";
    let (width, height, layers) = (maze.size().cols(), maze.size().rows(), layers(maze)?);
    let tile_layer = |index: usize| json!({ "id": index + 1, "name": layers[index].0, "type": "tilelayer", "x": 0, "y": 0, "width": width, "height": height, "opacity": 1, "visible": true, "data": DATA });
    let object = |(id, name, x, y)| json!({ "id": id, "name": name, "type": name, "x": x, "y": y, "width": SIDE, "height": SIDE, "rotation": 0, "visible": true });
    let ends = json!({
        "id": 3, "name": "ends", "type": "objectgroup", "x": 0, "y": 0, "opacity": 1, "visible": true, "color": "#e0492e",
        "draworder": "topdown", "objects": objects(maze).map(object).collect::<Vec<_>>(),
    });
    let tile = |cost| json!({ "id": cost, "properties": [{ "name": "cost", "type": "int", "value": cost }] });
    let tileset = json!({
        "firstgid": 1, "name": "mazelink", "image": TILESET_FILE, "imagewidth": SIDE * COSTS.len(), "imageheight": SIDE,
        "tilewidth": SIDE, "tileheight": SIDE, "tilecount": COSTS.len(), "columns": COSTS.len(), "margin": 0, "spacing": 0,
        "tiles": COSTS.map(tile).collect::<Vec<_>>(),
    });
    let map = json!({
        "type": "map", "version": "1.8", "orientation": "orthogonal", "renderorder": "right-down", "infinite": false,
        "width": width, "height": height, "tilewidth": SIDE, "tileheight": SIDE, "nextlayerid": 4,
        "nextobjectid": maze.goals().len() + 2, "tilesets": [tileset], "layers": [tile_layer(0), tile_layer(1), ends],
        "properties": [{ "name": MOVES_PROPERTY, "type": "string", "value": maze.moves().to_string() }],
    });
    let fill =
        |text: String, (_, tiles): &(_, String)| text.replacen(&format!("\"{DATA}\""), &format!("[\n{tiles}]"), 1);
    Ok(layers.iter().fold(format!("{map:#}\n"), fill).into())
}
