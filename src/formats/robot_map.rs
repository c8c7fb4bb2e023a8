//! The map that a ROS robot saves: a YAML file that names a picture, and says which of its greys are free ground.

use std::path::Path;

use yaml_rust2::{Yaml, YamlLoader};

use super::format::{Format, ReadContext, Reader};
use super::{Content, Doubt, Source, fetch};
use crate::Result;
use crate::maze::{Cell, Maze};
use crate::photo::{Rgb, decode};

pub(super) const ROBOT_MAP: Format = Format {
    reader: Reader::Text(|text, reading| {
        Some(read(&description(text)?, reading).map(|maze| Source::Whole(Content::Maze(maze))))
    }),
    ..Format::named(|| msg!("format-robot-map"))
};

const LONGEST: usize = 1 << 14;
/// Ground that the robot has not seen. ROS 2's usual threshold would call it free.
const UNKNOWN: u32 = 205;
const USUAL_FREE_THRESHOLD: f64 = 0.196;

fn description(text: &str) -> Option<Yaml> {
    // Anchors let a short file unfold into a huge one, and no map has them.
    let is_likely = text.len() < LONGEST
        && text.contains("image")
        && text.contains("resolution")
        && !text.lines().any(|line| line.split('#').next().is_some_and(|code| code.contains('*')));
    let first = is_likely.then(|| YamlLoader::load_from_str(text).ok())??.into_iter().next()?;
    first["image"].as_str().is_some().then_some(first)
}

fn read(description: &Yaml, reading: &mut ReadContext) -> Result<Maze> {
    let name = Path::new(description["image"].as_str().unwrap_or_default());
    // The path is often that on the robot.
    let bytes = fetch::named_file(name, reading.options).or_else(|error| match name.file_name() {
        Some(alone) => fetch::named_file(alone.as_ref(), reading.options),
        None => Err(error),
    });
    let bytes = bytes.map_err(|error| error!(Io, "robot-map-picture", cause = error.message()))?;
    let pixels = decode::pixels(&bytes, image::guess_format(&bytes).map_err(decode::damaged)?)?;

    let is_negated = matches!(description["negate"], Yaml::Integer(1) | Yaml::Boolean(true));
    let is_raw = description["mode"].as_str() == Some("raw");
    let free_below = description["free_thresh"].as_f64().unwrap_or(USUAL_FREE_THRESHOLD);
    let cell = |pixel: Rgb| {
        let grey = pixel.into_iter().map(u32::from).sum::<u32>() / 3;
        let grey = if is_negated { 255 - grey } else { grey };
        let occupancy = if is_raw { f64::from(grey) / 100.0 } else { f64::from(255 - grey) / 255.0 };
        if occupancy < free_below && grey != UNKNOWN { Cell::FLOOR } else { Cell::WALL }
    };
    reading.note(msg!("notice-robot-map"));
    reading.doubts.push(Doubt::Ends(msg!(
        "ends-guessed",
        start = msg!("end-first-floor"),
        goal = msg!("end-last-floor")
    )));
    Maze::marked(pixels.map(cell), None, Vec::new())
}
