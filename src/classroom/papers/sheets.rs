//! Pages that fill from the top with text and figures. Lengths are in points.

use super::figures::Figure;
use crate::Result;
use crate::control::Control;
use crate::picture::pdf::Pdf;
use crate::picture::svg::Svg;
use crate::picture::{Color, Paper, Point, Shape, lettering};

const MARGIN: f32 = 50.0;
const TYPE: f32 = 10.5;
const LEADING: f32 = 1.45;
const INK: Color = Color::hex(0x16213B);

pub(in crate::classroom) struct Sheets {
    title: String,
    paper: Paper,
    pages: Vec<Svg>,
    /// How far down the last page is filled.
    filled: f32,
}

impl Sheets {
    pub(in crate::classroom) fn new(title: &str, paper: Paper) -> Self {
        Self { title: title.to_owned(), paper, pages: Vec::new(), filled: f32::INFINITY }
    }

    /// What comes next begins a page.
    pub(in crate::classroom) fn turn_page(&mut self) {
        self.filled = f32::INFINITY;
    }

    fn width(&self) -> f32 {
        self.paper.size().0 - 2.0 * MARGIN
    }

    /// Goes to a new page unless this one has so much room.
    pub(in crate::classroom) fn keep_together(&mut self, room: f32) {
        let (width, height) = self.paper.size();
        if self.filled + room > height - MARGIN {
            self.pages.push(Svg::new(Point::default(), Point { x: width, y: height }, 1.0, Color::WHITE, &self.title));
            self.filled = MARGIN;
        }
    }

    /// Takes a strip of the page, and gives its top.
    fn strip(&mut self, height: f32) -> (&mut Svg, f32) {
        self.keep_together(height);
        let (top, last) = (self.filled, self.pages.len() - 1);
        self.filled += height;
        (&mut self.pages[last], top)
    }

    fn text(&mut self, text: &str, size: f32, is_bold: bool, indent: f32) {
        for line in lettering::lines(text, (self.width() - indent) / size) {
            let (page, top) = self.strip(LEADING * size);
            page.text_from(Point { x: MARGIN + indent, y: top + size }, size, is_bold, &line, INK);
        }
    }

    pub(in crate::classroom) fn title(&mut self, text: &str) {
        self.text(text, 17.0, true, 0.0);
        self.filled += 4.0;
    }

    pub(in crate::classroom) fn heading(&mut self, text: &str) {
        self.filled += 8.0;
        self.keep_together(6.0 * TYPE);
        self.text(text, 12.0, true, 0.0);
    }

    pub(in crate::classroom) fn paragraph(&mut self, text: &str) {
        self.text(text, TYPE, false, 0.0);
        self.filled += 3.0;
    }

    /// A line of pseudocode, or of a listing.
    pub(in crate::classroom) fn indented(&mut self, text: &str, depth: usize) {
        self.text(text, 0.92 * TYPE, false, 14.0 * (1 + depth) as f32);
    }

    /// Two to a row, each over its caption.
    pub(in crate::classroom) fn figures(&mut self, figures: &[(Figure, String)], height: f32) {
        let width = self.width() / 2.0;
        for row in figures.chunks(2) {
            let (page, top) = self.strip(height + 40.0);
            for (column, (figure, caption)) in (0u8..).zip(row) {
                let middle = Point { x: MARGIN + width * (f32::from(column) + 0.5), y: top + 6.0 + height / 2.0 };
                figure.place(page, middle, (width - 12.0, height));
                let mut shapes: Vec<Shape> = Vec::new();
                lettering::set(
                    caption,
                    middle.plus(0.0, height / 2.0 + 14.0),
                    (width - 12.0, 26.0),
                    TYPE,
                    INK,
                    &mut shapes,
                );
                shapes.iter().for_each(|shape| page.shape(shape));
            }
        }
    }

    pub(in crate::classroom) fn pdf(self, control: &Control) -> Result<Vec<u8>> {
        let (mut pdf, count) = (Pdf::new(&self.title), self.pages.len());
        for (done, page) in self.pages.into_iter().enumerate() {
            control.report(done, count)?;
            pdf.add_page(&page.finish(), self.paper.size(), 0.0)?;
        }
        pdf.finish()
    }
}
