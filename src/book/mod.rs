//! A book of mazes: its puzzles, how they are set on pages, and the files for a printer.

mod cover;
mod pages;
mod puzzle;
mod series;
mod setup;
mod sheet;
#[cfg(test)]
mod tests;

pub(crate) use pages::{BookPage, Pages};
pub(crate) use puzzle::Puzzle;
pub(crate) use series::Series;
pub(crate) use setup::{PageSize, Setup};

use crate::Result;
use crate::control::Control;
use crate::picture::pdf::Pdf;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Book {
    pub(crate) setup: Setup,
    pub(crate) puzzles: Vec<Puzzle>,
}

impl Book {
    pub(crate) const MOST_MAZES: usize = 500;

    /// Fails if the book would then hold too many.
    pub(crate) fn add(&mut self, puzzles: Vec<Puzzle>) -> Result<()> {
        if self.puzzles.len() + puzzles.len() > Self::MOST_MAZES {
            return Err(error!(BadArgument, "book-count", most = Self::MOST_MAZES));
        }
        self.puzzles.extend(puzzles);
        Ok(())
    }

    /// The lines of Mazelink's own stories follow the language.
    pub(crate) fn set_up(&mut self, setup: Setup) {
        if setup.language != self.setup.language {
            setup.language.during(|| self.puzzles.iter_mut().for_each(Puzzle::retell));
        }
        self.setup = setup;
    }

    pub(crate) fn pages(&self) -> Pages<'_> {
        Pages::of(&self.setup, &self.puzzles)
    }

    /// The pages as a PDF file.
    pub(crate) fn print(&self, control: &Control) -> Result<Vec<u8>> {
        let (pages, mut pdf) = (self.pages(), Pdf::new(&self.setup.shown_title()));
        pages.require_printable()?;
        for number in 0..pages.count() {
            control.report(number, pages.count())?;
            pdf.add_page(&pages.draw(number, control)?, self.setup.size.points(), 0.0)?;
        }
        pdf.finish()
    }

    /// The back, the spine and the front as a PDF file of one page.
    pub(crate) fn print_cover(&self, control: &Control) -> Result<Vec<u8>> {
        if !self.setup.size.is_trim() {
            return Err(error!(BadArgument, "cover-needs-trim"));
        }
        let (pages, mut pdf) = (self.pages(), Pdf::new(&self.setup.shown_title()));
        pages.require_printable()?;
        let (drawing, size) =
            self.setup.language.during(|| cover::wrapper(&self.setup, &self.puzzles, pages.count(), control))?;
        pdf.add_page(&drawing, size, 0.0)?;
        pdf.finish()
    }
}
