//! Drawings as the pages of a PDF file, with their lines and their text kept as such.

use krilla::Document;
use krilla::geom::{Size, Transform};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla_svg::{SurfaceExt, SvgSettings};

use super::svg;
use crate::Result;

pub(crate) struct Pdf(Document);

fn failed(cause: impl std::fmt::Debug) -> crate::Error {
    error!(Unsuitable, "pdf-failed", cause = format!("{cause:?}"))
}

impl Pdf {
    pub(crate) fn new(title: &str) -> Self {
        let mut document = Document::new();
        document.set_metadata(Metadata::new().title(title.to_owned()).creator("Mazelink".to_owned()));
        Self(document)
    }

    /// The drawing is as large as fits within the margin, in the middle of the page. All are in points.
    pub(crate) fn add_page(&mut self, drawing: &str, (width, height): (f32, f32), margin: f32) -> Result<()> {
        let tree = svg::parse(drawing)?;
        svg::require_fonts(tree.root())?;
        let own = tree.size();
        let scale = ((width - 2.0 * margin) / own.width()).min((height - 2.0 * margin) / own.height());
        let size = Size::from_wh(own.width() * scale, own.height() * scale).ok_or_else(|| failed(own))?;
        let mut page = self.0.start_page_with(PageSettings::from_wh(width, height).ok_or_else(|| failed(width))?);
        let mut surface = page.surface();
        surface
            .push_transform(&Transform::from_translate((width - size.width()) / 2.0, (height - size.height()) / 2.0));
        surface.draw_svg(&tree, size, SvgSettings::default());
        surface.pop();
        Ok(())
    }

    pub(crate) fn finish(self) -> Result<Vec<u8>> {
        self.0.finish().map_err(failed)
    }
}
