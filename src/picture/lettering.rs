//! Sets a text within a box, in as many lines as make it largest. Nothing is ever cut off.

use std::collections::HashMap;
use std::sync::LazyLock;

use ttf_parser::{Face, Tag};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::{Color, Point, Shape};

const LEADING: f32 = 1.15;
/// A word is broken only where that makes it this much larger.
const GAIN_FOR_BREAKING: f32 = 1.9;

/// The width in ems of each letter of the built-in font, at the weight that shapes are set in.
static ADVANCES: LazyLock<HashMap<char, f32>> = LazyLock::new(|| {
    let mut font = Face::parse(damascene_fonts_inter::INTER_VARIABLE, 0).expect("the built-in font is sound");
    font.set_variation(Tag::from_bytes(b"wght"), 600.0);
    let advance = |letter: char| Some(f32::from(font.glyph_hor_advance(font.glyph_index(letter)?)?));
    (' '..'\u{2E80}').filter_map(|letter| Some((letter, advance(letter)? / f32::from(font.units_per_em())))).collect()
});

/// In ems. What the built-in font lacks comes from the system's fonts, and is given ample room.
pub(crate) fn width(text: &str) -> f32 {
    let of_sign = |sign: &str| match sign.chars().next().and_then(|letter| ADVANCES.get(&letter)) {
        _ if sign.width() > 1 => 1.02,
        Some(&advance) => advance,
        None => 0.9,
    };
    text.graphemes(true).map(of_sign).sum()
}

/// The parts that stay whole. A line may end after a space or a hyphen, or between Chinese characters.
fn words(text: &str) -> Vec<String> {
    let signs: Vec<&str> = text.graphemes(true).collect();
    let is_joined = |a: &&str, b: &&str| "，。、；） ".contains(b) || !" -".contains(a) && a.width().max(b.width()) < 2;
    signs.chunk_by(is_joined).map(<[&str]>::concat).collect()
}

fn wrapped(parts: &[String], room: f32) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for part in parts {
        match lines.last_mut() {
            Some(line) if width(line) + width(part.trim_end()) <= room => line.push_str(part),
            _ => lines.push(part.clone()),
        }
    }
    lines.iter().map(|line| line.trim().to_owned()).collect()
}

/// A paragraph as lines of at most so many ems. A word that is longer still is broken.
pub(crate) fn lines(text: &str, ems: f32) -> Vec<String> {
    let fitting =
        |word: String| if width(&word) > ems { word.graphemes(true).map(str::to_owned).collect() } else { vec![word] };
    wrapped(&words(text).into_iter().flat_map(fitting).collect::<Vec<_>>(), ems)
}

/// The lines, and the size of their type.
pub(super) fn fitted(text: &str, (room, height): (f32, f32), largest: f32) -> (Vec<String>, f32) {
    let size_of = |lines: &[String]| {
        let widest = lines.iter().map(|line| width(line)).fold(0.1, f32::max);
        (room / widest).min(height / (LEADING * lines.len() as f32)).min(largest)
    };
    let best = |parts: Vec<String>| {
        let tries = (1..=6).rev().map(|count| wrapped(&parts, width(text) / count as f32 + 0.6));
        let sized = tries.map(|lines| (size_of(&lines), lines));
        sized.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default()
    };
    let whole = best(words(text));
    let broken = (whole.0 < 0.14 * room).then(|| best(text.graphemes(true).map(str::to_owned).collect()));
    let (size, lines) = broken.filter(|broken| broken.0 > GAIN_FOR_BREAKING * whole.0).unwrap_or(whole);
    (lines, size)
}

pub(crate) fn set(text: &str, middle: Point, room: (f32, f32), largest: f32, color: Color, shapes: &mut Vec<Shape>) {
    let (lines, size) = fitted(text, room, largest);
    let top = -LEADING * size * (lines.len() as f32 - 1.0) / 2.0;
    for (index, text) in lines.into_iter().enumerate() {
        shapes.push(Shape::Text { middle: middle.plus(0.0, top + LEADING * size * index as f32), size, text, color });
    }
}
