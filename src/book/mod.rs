//! A book of mazes that grow harder, with a cover, page numbers and keys.

mod pages;
mod puzzles;
#[cfg(test)]
mod tests;

use pages::Pages;
use puzzles::Puzzle;

use crate::Result;
use crate::control::Control;
use crate::picture::pdf::Pdf;
use crate::picture::{Finish, Paper};
use crate::rooms::Layout;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Book {
    pub(crate) count: usize,
    /// They take turns. With none, all do.
    pub(crate) layouts: Vec<Layout>,
    pub(crate) title: String,
    pub(crate) paper: Paper,
    pub(crate) per_page: usize,
    pub(crate) seed: u64,
}

pub(crate) struct Printed {
    pub(crate) file: Vec<u8>,
    pub(crate) pages: usize,
    /// In the book's order.
    pub(crate) ids: Vec<String>,
}

impl Book {
    pub(crate) const MOST_MAZES: usize = 500;
    pub(crate) const MOST_PER_PAGE: usize = 12;

    fn pages(&self, control: &Control) -> Result<Pages> {
        if !(1..=Self::MOST_MAZES).contains(&self.count) {
            return Err(error!(BadArgument, "book-count", most = Self::MOST_MAZES));
        } else if !(1..=Self::MOST_PER_PAGE).contains(&self.per_page) {
            return Err(error!(BadArgument, "book-per-page", most = Self::MOST_PER_PAGE));
        } else if self.title.chars().count() > Finish::LONGEST_HEADING {
            return Err(error!(TooLarge, "title-limit", most = Finish::LONGEST_HEADING));
        }
        let title = if self.title.trim().is_empty() { tr!("book-title") } else { self.title.trim().to_owned() };
        let mut pages =
            Pages { title, paper: self.paper, per_page: self.per_page, puzzles: Vec::new(), seed: self.seed };
        pages.puzzles = Puzzle::series(self.count, &self.layouts, pages.maze_box(self.per_page), self.seed, control)?;
        Ok(pages)
    }

    pub(crate) fn print(&self, control: &Control) -> Result<Printed> {
        let pages = self.pages(control)?;
        let mut pdf = Pdf::new(&pages.title);
        for number in 0..pages.count() {
            control.report(number, pages.count())?;
            pdf.add_page(&pages.draw(number, control)?, self.paper.size(), 0.0)?;
        }
        let ids = pages.puzzles.iter().filter_map(|puzzle| puzzle.maze.id.clone()).collect();
        Ok(Printed { file: pdf.finish()?, pages: pages.count(), ids })
    }

    /// The cover, the last page of puzzles and the last of keys, and the number of pages.
    #[cfg(feature = "gui")]
    pub(crate) fn samples(&self, control: &Control) -> Result<(Vec<String>, usize)> {
        let pages = self.pages(control)?;
        let drawn = [0, pages.of_puzzles(), pages.count() - 1].into_iter().map(|number| pages.draw(number, control));
        Ok((drawn.collect::<Result<_>>()?, pages.count()))
    }
}
