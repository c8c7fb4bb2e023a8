//! Shapes as SVG, and SVG as pixels.

use std::collections::BTreeMap;
use std::fmt::{self, Write};
use std::sync::{Arc, OnceLock};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use resvg::{tiny_skia, usvg};

use super::faces::OWN_VIEW_BOX;
use super::{Color, Point, Shape};
use crate::Result;
use crate::grid::{Area, Grid, Pos, Size};
use crate::photo::Photo;
use crate::photo::decode::damaged;
use crate::text::Language;

/// A drawing under way. Its units are cells.
pub(crate) struct Svg {
    text: String,
    arts: Vec<&'static str>,
    photos: Vec<Photo>,
    /// No line is drawn thinner, in the units of the moment.
    thinnest: f32,
}

struct Paint(&'static str, Color);

impl fmt::Display for Paint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (name, [red, green, blue, alpha]) = (self.0, self.1.0);
        write!(f, r##"{name}="#{red:02x}{green:02x}{blue:02x}""##)?;
        if alpha < 255 { write!(f, r#" {name}-opacity="{:.2}""#, f32::from(alpha) / 255.0) } else { Ok(()) }
    }
}

pub(crate) fn escaped(text: &str) -> String {
    let text: String = text.chars().filter(|&c| !c.is_control() && !matches!(c, '\u{FFFE}' | '\u{FFFF}')).collect();
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// Left to itself, a renderer may set Chinese in the Japanese forms of its characters.
pub(super) fn family(text: &str) -> &'static str {
    match Language::current() {
        _ if !text.contains(|sign| ('\u{3400}'..='\u{9FFF}').contains(&sign)) => "",
        Language::Traditional => {
            r#" font-family="'Noto Sans CJK TC', 'PingFang TC', 'Heiti TC', 'Hiragino Sans GB', 'Microsoft JhengHei', 'Inter Variable', Inter""#
        }
        _ => {
            r#" font-family="'Noto Sans CJK SC', 'PingFang SC', 'Hiragino Sans GB', 'Heiti SC', 'Microsoft YaHei', 'Inter Variable', Inter""#
        }
    }
}

fn listed(points: &[Point]) -> String {
    points.iter().map(|point| format!("{:.3},{:.3}", point.x, point.y)).collect::<Vec<_>>().join(" ")
}

impl Svg {
    /// Shows from `min` to `max`, at `scale` pixels to a cell.
    pub(crate) fn new(min: Point, max: Point, scale: f32, ground: Color, title: &str) -> Self {
        let (x, y, width, height) = (min.x, min.y, max.x - min.x, max.y - min.y);
        let mut svg = Self { text: String::new(), arts: Vec::new(), photos: Vec::new(), thinnest: 0.0 };
        svg.add(format_args!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{x} {y} {width} {height}" width="{}" height="{}" font-family="Inter, 'Inter Variable', sans-serif" text-anchor="middle" stroke-linecap="round" stroke-linejoin="round">"#,
            (width * scale).round(),
            (height * scale).round(),
        ));
        svg.add(format_args!("<title>{}</title>", escaped(title)));
        svg.add(format_args!(r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" {}/>"#, Paint("fill", ground)));
        svg
    }

    /// For a printer, who takes no hairlines.
    pub(crate) fn with_thinnest_line(self, thinnest: f32) -> Self {
        Self { thinnest, ..self }
    }

    fn add(&mut self, element: fmt::Arguments) {
        // Writing to a string cannot fail.
        let _ = writeln!(self.text, "{element}");
    }

    /// Colours whole cells, with one path for each colour.
    pub(crate) fn cells(&mut self, area: Area, color: impl Fn(Pos) -> Option<Color>) {
        let mut paths: BTreeMap<Color, String> = BTreeMap::new();
        for row in area.first.row..=area.last.row {
            let colors: Vec<_> = (area.first.col..=area.last.col).map(|col| color(Pos::new(row, col))).collect();
            let mut col = area.first.col;
            for run in colors.chunk_by(PartialEq::eq) {
                if let Some(color) = run[0] {
                    let _ = write!(paths.entry(color).or_default(), "M{col} {row}h{0}v1h-{0}z", run.len());
                }
                col += run.len() as i32;
            }
        }
        for (color, path) in paths {
            self.add(format_args!(r#"<path shape-rendering="crispEdges" {} d="{path}"/>"#, Paint("fill", color)));
        }
    }

    /// Many lines as one path.
    pub(crate) fn strokes(&mut self, lines: impl FnOnce(&mut dyn FnMut(&[Point])), width: f32, color: Color) {
        let (mut path, width) = (String::new(), width.max(self.thinnest));
        lines(&mut |line| path += &format!("M{}", listed(line)));
        self.add(format_args!(r#"<path fill="none" stroke-width="{width}" {} d="{path}"/>"#, Paint("stroke", color)));
    }

    /// Many polygons as one path.
    pub(crate) fn areas(&mut self, outlines: impl Iterator<Item = Vec<Point>>, color: Color) {
        let path: String = outlines.map(|outline| format!("M{}z", listed(&outline))).collect();
        self.add(format_args!(r#"<path {} d="{path}"/>"#, Paint("fill", color)));
    }

    /// A line of running text, from the left end of its baseline.
    pub(crate) fn text_from(&mut self, left: Point, size: f32, is_bold: bool, text: &str, color: Color) {
        let (Point { x, y }, weight, family) = (left, if is_bold { 600 } else { 400 }, family(text));
        self.add(format_args!(
            r#"<text x="{x:.2}" y="{y:.2}" text-anchor="start" xml:space="preserve" font-size="{size}" font-weight="{weight}"{family} {}>{}</text>"#,
            Paint("fill", color),
            escaped(text)
        ));
    }

    /// Another whole drawing, at its own size.
    pub(crate) fn inset(&mut self, corner: Point, drawing: &str) {
        self.placed(corner, 1.0, |svg| svg.text += drawing);
    }

    /// Draws something with its 0,0 at `corner`, and `scale` times as large.
    pub(crate) fn placed(&mut self, corner: Point, scale: f32, draw: impl FnOnce(&mut Self)) {
        self.add(format_args!(r#"<g transform="translate({} {}) scale({scale})">"#, corner.x, corner.y));
        let thinnest = self.thinnest;
        self.thinnest /= scale;
        draw(self);
        self.thinnest = thinnest;
        self.add(format_args!("</g>"));
    }

    /// Draws something turned clockwise about a point by a quarter, to be read from top to bottom.
    pub(crate) fn sideways(&mut self, about: Point, draw: impl FnOnce(&mut Self)) {
        self.add(format_args!(r#"<g transform="rotate(90 {} {})">"#, about.x, about.y));
        draw(self);
        self.add(format_args!("</g>"));
    }

    pub(crate) fn shape(&mut self, shape: &Shape) {
        let (fill, stroke) = (|color: &Color| Paint("fill", *color), |color: &Color| Paint("stroke", *color));
        let rect = |middle: &Point, width: f32, height: f32, radius: &f32| {
            let (x, y) = (middle.x - width / 2.0, middle.y - height / 2.0);
            format!(r#"<rect x="{x:.3}" y="{y:.3}" width="{width:.3}" height="{height:.3}" rx="{radius:.3}""#)
        };
        match shape {
            Shape::Plate { middle, width, height, radius, color } => {
                self.add(format_args!("{} {}/>", rect(middle, *width, *height, radius), fill(color)));
            }
            Shape::Frame { middle, width, height, radius, thickness, color } => {
                let rect = rect(middle, *width, *height, radius);
                self.add(format_args!(r#"{rect} fill="none" stroke-width="{thickness}" {}/>"#, stroke(color)));
            }
            Shape::Line { points, width, color, is_dashed } => {
                let width = width.max(self.thinnest);
                let (points, dashes) = (listed(points), if *is_dashed { format!(r#" stroke-dasharray="{:.2} {:.2}""#, 1.8 * width, 2.0 * width) } else { String::new() });
                self.add(format_args!(r#"<polyline points="{points}" fill="none" stroke-width="{width}" {}{dashes}/>"#, stroke(color)));
            }
            Shape::Polygon { points, color } => self.add(format_args!(r#"<polygon points="{}" {}/>"#, listed(points), fill(color))),
            // Browsers set tiny font sizes badly, so text is set large and scaled down.
            Shape::Text { middle, size, text, color } => self.add(format_args!(
                r#"<text transform="translate({:.3} {:.3}) scale({:.4})" y="7.2" font-size="20" font-weight="600"{} {}>{}</text>"#,
                middle.x,
                middle.y,
                size / 20.0,
family(text),
                fill(color),
                escaped(text),
            )),
            Shape::Photo { middle, width, height, photo } => {
                let id = self.photo_number(photo);
                let (x, y) = (middle.x - width / 2.0, middle.y - height / 2.0);
                self.add(format_args!(r##"<use href="#photo{id}" x="{x:.3}" y="{y:.3}" width="{width:.3}" height="{height:.3}"/>"##));
            }
            Shape::Art { middle, side, svg } => {
                let id = self.art_number(svg);
                let (x, y) = (middle.x - side / 2.0, middle.y - side / 2.0);
                self.add(format_args!(r##"<use href="#art{id}" x="{x:.3}" y="{y:.3}" width="{side:.3}" height="{side:.3}"/>"##));
            }
        }
    }

    /// Defines a picture as a symbol, on its first use.
    fn photo_number(&mut self, photo: &Photo) -> usize {
        if let Some(number) = self.photos.iter().position(|known| known.identity() == photo.identity()) {
            return number;
        }
        let (number, width, height) = (self.photos.len(), photo.size().cols(), photo.size().rows());
        let kind = image::guess_format(photo.file()).map_or("image/png", |format| format.to_mime_type());
        let data = BASE64_STANDARD.encode(photo.file());
        self.add(format_args!(
            r#"<symbol id="photo{number}" viewBox="0 0 {width} {height}"><image width="{width}" height="{height}" preserveAspectRatio="none" href="data:{kind};base64,{data}"/></symbol>"#
        ));
        self.photos.push(photo.clone());
        number
    }

    /// Defines a drawing as a symbol, on its first use. Not every drawing is square.
    fn art_number(&mut self, art: &'static str) -> usize {
        if let Some(number) = self.arts.iter().position(|known| *known == art) {
            return number;
        }
        let (number, (root, rest)) = (self.arts.len(), art.split_once('>').unwrap_or_default());
        let view_box = root.split_once("viewBox=\"").and_then(|(_, value)| value.split('"').next()).unwrap_or_default();
        let drawing = rest.replace("</svg>", "");
        self.add(format_args!(
            r#"<symbol id="art{number}" viewBox="{view_box}" stroke-linecap="butt">{drawing}</symbol>"#
        ));
        self.arts.push(art);
        number
    }

    pub(crate) fn finish(self) -> String {
        let credit = if self.arts.iter().all(|art| art.contains(OWN_VIEW_BOX)) {
            ""
        } else {
            "<desc>Tile pictures: Twemoji, CC BY 4.0</desc>\n"
        };
        self.text + credit + "</svg>\n"
    }
}

/// The width and height in pixels of a drawing that [`Svg`] made.
pub(crate) fn size_of(drawing: &str) -> Point {
    let length = |attribute: &str| drawing.split_once(attribute)?.1.split('"').next()?.parse().ok();
    Point { x: length(" width=\"").unwrap_or(1.0), y: length(" height=\"").unwrap_or(1.0) }
}

/// The system's fonts take a while to list, so they are used only for text that the built-in one may lack.
fn fonts(with_system: bool) -> Arc<usvg::fontdb::Database> {
    static FONTS: [OnceLock<Arc<usvg::fontdb::Database>>; 2] = [const { OnceLock::new() }; 2];
    let load = move || {
        let mut fonts = usvg::fontdb::Database::new();
        fonts.load_font_source(usvg::fontdb::Source::Binary(Arc::new(damascene_fonts_inter::INTER_VARIABLE)));
        // Text in a font that is not there falls back on the serif family, and without one it is left out.
        let own = fonts.faces().flat_map(|face| &face.families).map(|(name, _)| name.clone()).next();
        fonts.set_serif_family(own.unwrap_or_default());
        if with_system {
            fonts.load_system_fonts();
        }
        Arc::new(fonts)
    };
    FONTS[usize::from(with_system)].get_or_init(load).clone()
}

/// A drawing may hold pictures, but any file that it names is left unread.
pub(crate) fn parse(svg: &str) -> Result<usvg::Tree> {
    let image_href_resolver = usvg::ImageHrefResolver { resolve_string: Box::new(|_, _| None), ..Default::default() };
    let options = usvg::Options { fontdb: fonts(!svg.is_ascii()), image_href_resolver, ..Default::default() };
    usvg::Tree::from_str(svg, &options).map_err(damaged)
}

/// Premultiplied pixels, at the drawing's own size, or in the middle of a square with this side.
pub(crate) fn pixels(svg: &str, side: Option<u32>) -> Result<tiny_skia::Pixmap> {
    let tree = parse(svg)?;
    let (width, height) = (tree.size().width(), tree.size().height());
    let scale = side.map_or(1.0, |side| side as f32 / width.max(height));
    let (width, height) = (width * scale, height * scale);
    let (canvas_width, canvas_height) = side.map_or((width.round(), height.round()), |side| (side as f32, side as f32));
    let pixmap = tiny_skia::Pixmap::new(canvas_width as u32, canvas_height as u32);
    let mut pixmap = pixmap.ok_or_else(|| damaged(format!("{width} × {height}")))?;
    let centred = tiny_skia::Transform::from_translate((canvas_width - width) / 2.0, (canvas_height - height) / 2.0);
    resvg::render(&tree, centred.pre_scale(scale, scale), &mut pixmap.as_mut());
    Ok(pixmap)
}

/// Fails if some text would come out as empty boxes.
pub(crate) fn require_fonts(group: &usvg::Group) -> Result<()> {
    group.children().iter().try_for_each(|node| match node {
        usvg::Node::Group(group) => require_fonts(group),
        usvg::Node::Text(text) => {
            let glyphs = text.layouted().iter().flat_map(|span| &span.positioned_glyphs);
            // Of the glyphs that make up one letter, only one carries its text.
            let missing: Vec<&str> = glyphs.filter(|glyph| glyph.id.0 == 0).map(|glyph| glyph.text.as_str()).collect();
            if missing.is_empty() { Ok(()) } else { Err(error!(Desktop, "no-font-for", text = missing.concat())) }
        }
        _ => Ok(()),
    })
}

/// A drawing over white, with its longer side so many pixels.
pub(crate) fn photo(svg: &str, side: u32) -> Result<Photo> {
    let tree = parse(svg)?;
    require_fonts(tree.root())?;
    let scale = side as f32 / tree.size().width().max(tree.size().height());
    let size =
        Size::new((tree.size().height() * scale).ceil() as usize, (tree.size().width() * scale).ceil() as usize)?;
    let mut pixmap = tiny_skia::Pixmap::new(size.cols() as u32, size.rows() as u32).ok_or_else(|| damaged(size))?;
    pixmap.fill(tiny_skia::Color::WHITE);
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    Ok(Photo::new(Grid::from_cells(
        size,
        pixmap.pixels().iter().map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]).collect(),
    )))
}
