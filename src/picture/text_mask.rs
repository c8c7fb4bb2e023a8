//! Words as a shape to fill with rooms. IDs depend on every number here, so none may change.

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::svg;
use crate::Result;
use crate::rooms::Mask;

/// In ems. It sets the scale at which the words are drawn, so it is a table and never a font's own widths.
pub(super) fn frozen_width(text: &str) -> f32 {
    let of_sign = |sign: &str| match sign.chars().next().unwrap_or(' ') {
        _ if sign.width() > 1 => 1.02,
        'i' | 'j' | 'l' | 'I' | ' ' | '.' | ',' | ':' | ';' | '!' | '\'' => 0.31,
        'f' | 'r' | 't' | '(' | ')' | '-' | '/' => 0.43,
        'a'..='z' if !"mw".contains(sign) => 0.62,
        'A'..='Z' if !"MW".contains(sign) => 0.76,
        'm' | 'w' | 'M' | 'W' | '@' | '%' | '—' | '…' => 1.04,
        other if other.is_ascii() || other.is_lowercase() => 0.7,
        _ => 0.9,
    };
    text.graphemes(true).map(of_sign).sum()
}

/// Words in letters so heavy that a maze has room in them. `\n` begins another line.
pub(crate) fn of(words: &str) -> Result<Mask> {
    drawn(words, 0.0)
}

/// Words whose letters stand apart, for a route to spell.
pub(crate) fn spaced(words: &str) -> Result<Mask> {
    drawn(words, 14.0)
}

/// `gap` is added between letters, in hundredths of an em.
fn drawn(words: &str, gap: f32) -> Result<Mask> {
    const LONGEST: usize = 60;
    if words.chars().count() > LONGEST {
        return Err(error!(TooLarge, "mask-text-limit", most = LONGEST));
    }
    let words = words.replace("\\n", "\n");
    let lines: Vec<&str> = words.lines().collect();
    let widest = lines.iter().map(|line| frozen_width(line)).fold(1.0, f32::max);
    let (width, height) =
        (125.0 * widest + 60.0 + gap * words.chars().count() as f32, 105.0 * lines.len() as f32 + 60.0);
    let set = |(index, line): (usize, &&str)| {
        format!(
            r#"<text x="{}" y="{}"{}>{}</text>"#,
            width / 2.0,
            110 + 105 * index,
            svg::family(line),
            svg::escaped(line)
        )
    };
    let texts: String = lines.iter().enumerate().map(set).collect();
    let spacing = 4.0 + gap;
    let drawing = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" font-family="'Inter Variable', Inter" font-size="100" font-weight="900" letter-spacing="{spacing}" text-anchor="middle" stroke="black" stroke-width="2">{texts}</svg>"#
    );
    Mask::of(&svg::photo(&drawing, 2000)?)
}
