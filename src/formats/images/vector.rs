//! Reads an SVG drawing as pixels.

use quick_xml::events::Event;
use resvg::tiny_skia::{Pixmap, Transform};

use super::{PictureContent, Pixels};
use crate::Result;
use crate::formats::format::ReadContext;
use crate::grid::{Grid, Size};
use crate::photo::Photo;
use crate::photo::decode::{damaged, flattened};
use crate::picture::{embedded, svg};

/// A drawing is rendered at its own size, if its longer side lies between these.
const SIDES: (f32, f32) = (700.0, 4000.0);
const MOST_BYTES: usize = 64 << 20;

pub(super) fn is_svg(text: &str) -> bool {
    let mut reader = quick_xml::Reader::from_str(text);
    let is_markup = text.trim_start().starts_with('<');
    while is_markup && let Ok(event) = reader.read_event() {
        match event {
            Event::Start(root) | Event::Empty(root) => return root.local_name().as_ref() == "svg",
            Event::Eof => break,
            _ => {}
        }
    }
    false
}

fn render(text: &str) -> Result<Photo> {
    if text.len() > MOST_BYTES {
        return Err(error!(TooLarge, "svg-read-limit"));
    }
    let tree = svg::parse(text)?;
    let (width, height) = (tree.size().width(), tree.size().height());
    let longest = width.max(height);
    // A whole factor keeps a drawing on whole pixels sharp.
    let scale = if longest > SIDES.1 { SIDES.1 / longest } else { (SIDES.0 / longest).ceil() };
    let sized = |scale: f32| Size::new((height * scale).ceil() as usize, (width * scale).ceil() as usize);
    let size = sized(scale)?;
    let mut pixmap = Pixmap::new(size.cols() as u32, size.rows() as u32).ok_or_else(|| damaged(size))?;
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    let pixels = flattened(&pixmap.take_demultiplied(), 4);
    Ok(Photo::standing_for(sized(1.0).unwrap_or(size), Grid::from_cells(size, pixels)))
}

pub(super) fn read(text: &str, reading: &ReadContext) -> Result<PictureContent> {
    PictureContent::of(embedded::find_in_svg(text), 1 << 27, &reading.options.picture, || {
        render(text).map(Pixels::Photo)
    })
}
