//! Which pages a book has, and each of them as a drawing.

use std::ops::Range;

use super::cover;
use super::puzzle::Puzzle;
use super::setup::{INCH, Setup};
use super::sheet::{FAINT, INK, Inks, PageArea, PageDrawing, Paragraph, SMALLEST_TEXT};
use crate::Result;
use crate::control::Control;
use crate::picture::{Color, Shape};
use crate::rooms::Level;

const MARGIN: f32 = 0.5 * INCH;
const FOOT: f32 = 30.0;
const KEYS_HEADING: f32 = 34.0;
/// Between two mazes of a page.
const GAP: f32 = 14.0;
/// In points. In a narrower room or cell, the walls and the route run together.
const NARROWEST_ROOM: f32 = 2.0;
/// A printer binds no fewer pages, and the margins are for no more.
const BOUND_PAGES: std::ops::RangeInclusive<usize> = 24..=500;

const PUZZLE: Inks = Inks { wall: INK, ground: Color::WHITE, route: None };
const KEY: Inks = Inks { wall: FAINT, ground: Color::WHITE, route: Some(Color::hex(0xD92E12)) };

/// The ranges are of the book's puzzles.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum BookPage {
    Title,
    Puzzles(Range<usize>),
    Keys(Range<usize>),
    Blank,
}

fn plan(setup: &Setup, count: usize) -> Vec<BookPage> {
    let runs = |per_page: usize| (0..count).step_by(per_page).map(move |first| first..count.min(first + per_page));
    let mut pages = Vec::new();
    if setup.has_title_page {
        pages.push(BookPage::Title);
        if setup.size.is_trim() || setup.is_one_sided {
            pages.push(BookPage::Blank);
        }
    }
    for run in runs(setup.per_page) {
        pages.push(BookPage::Puzzles(run));
        if setup.is_one_sided {
            pages.push(BookPage::Blank);
        }
    }
    if setup.keys_per_page > 0 {
        pages.extend(runs(setup.keys_per_page).map(BookPage::Keys));
    }
    if setup.size.is_trim() && pages.len() % 2 == 1 {
        pages.push(BookPage::Blank);
    }
    pages
}

/// What stands above and below a maze, and the frame that is left for it.
struct Captions {
    name: Paragraph,
    caption: Paragraph,
    id: Paragraph,
    /// The height of the row of dots that shows the level, on a page with one puzzle.
    dots: f32,
    maze: PageArea,
}

pub(crate) struct Pages<'a> {
    setup: &'a Setup,
    puzzles: &'a [Puzzle],
    all: Vec<BookPage>,
}

impl<'a> Pages<'a> {
    pub(super) fn of(setup: &'a Setup, puzzles: &'a [Puzzle]) -> Self {
        Self { setup, puzzles, all: plan(setup, puzzles.len()) }
    }

    pub(crate) fn count(&self) -> usize {
        self.all.len()
    }

    #[cfg(feature = "gui")]
    pub(crate) fn all(&self) -> &[BookPage] {
        &self.all
    }

    /// Within the margins. Pages are counted from 0, so the even ones have the spine on their left.
    fn body(&self, number: usize) -> PageArea {
        // A quarter of an inch more than the printer's least, since a pencil has to reach in.
        let at_spine = match self.count() {
            _ if !self.setup.size.is_trim() => MARGIN,
            ..=150 => 0.625 * INCH,
            151..=300 => 0.75 * INCH,
            _ => 0.875 * INCH,
        };
        let [left, right] = if number.is_multiple_of(2) { [at_spine, MARGIN] } else { [MARGIN, at_spine] };
        PageArea::of(self.setup.size.points()).inside([left, MARGIN, right, MARGIN])
    }

    fn slot(&self, number: usize, place: usize, is_key: bool) -> PageArea {
        let (count, top) = if is_key { (self.setup.keys_per_page, KEYS_HEADING) } else { (self.setup.per_page, 0.0) };
        let (body, cols) =
            (self.body(number).inside([0.0, top, 0.0, FOOT]), [1, 1, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3][count - 1]);
        let (across, down) = ((body.width + GAP) / cols as f32, (body.height + GAP) / count.div_ceil(cols) as f32);
        let corner = body.corner.plus(across * (place % cols) as f32, down * (place / cols) as f32);
        PageArea { corner, width: across - GAP, height: down - GAP }
    }

    /// Each maze of a page by its index, with its part of the page.
    pub(crate) fn slots(&self, number: usize) -> Vec<(usize, PageArea)> {
        let page = &self.all[number];
        let (BookPage::Puzzles(run) | BookPage::Keys(run)) = page else { return Vec::new() };
        run.clone()
            .map(|index| (index, self.slot(number, index - run.start, matches!(page, BookPage::Keys(_)))))
            .collect()
    }

    /// The width and the height that a puzzle has, roughly.
    pub(super) fn maze_box(&self) -> (f32, f32) {
        let slot = self.slot(0, 0, false);
        (slot.width, slot.height - if self.setup.per_page == 1 { 80.0 } else { 30.0 })
    }

    fn labels(&self, index: usize, slot: PageArea, is_key: bool) -> Captions {
        let (puzzle, is_alone) = (&self.puzzles[index], !is_key && self.setup.per_page == 1);
        let mut name = match puzzle.title.trim() {
            "" => tr!("book-maze", number = index + 1),
            title => tr!("book-maze-titled", number = index + 1, title = title),
        };
        if !is_alone && !is_key {
            name = format!("{name} · {}", puzzle.level().label());
        }
        let (sizes, dots) = if is_alone { ([22.0, 15.0, 8.0], 24.0) } else { ([11.0, 9.0, SMALLEST_TEXT], 0.0) };
        let texts = [name.as_str(), if is_key { "" } else { puzzle.caption() }, puzzle.id().unwrap_or_default()];
        let [name, caption, id] = [0, 1, 2].map(|which| Paragraph::of(texts[which], sizes[which], slot.width));
        let maze = slot.inside([0.0, name.height() + dots + caption.height() + 2.0, 0.0, id.height() + 2.0]);
        Captions { name, caption, id, dots, maze }
    }

    fn require_room(&self, number: usize) -> Result<()> {
        let is_key = matches!(self.all[number], BookPage::Keys(_));
        for (index, slot) in self.slots(number) {
            if self.labels(index, slot, is_key).maze.scale_for(&self.puzzles[index]) < NARROWEST_ROOM {
                return Err(error!(Unsuitable, "book-too-fine", number = index + 1, page = number + 1));
            }
        }
        Ok(())
    }

    pub(crate) fn require_bindable(&self) -> Result<()> {
        let (pages, [fewest, most]) = (self.count(), [*BOUND_PAGES.start(), *BOUND_PAGES.end()]);
        if self.puzzles.is_empty() {
            return Err(error!(BadArgument, "book-empty"));
        } else if self.setup.size.is_trim() && pages < fewest {
            let needed = (1..).find(|&count| plan(self.setup, count).len() >= fewest).unwrap_or_default();
            return Err(error!(BadArgument, "book-too-thin", pages = pages, fewest = fewest, needed = needed));
        } else if self.setup.size.is_trim() && pages > most {
            return Err(error!(TooLarge, "book-too-thick", pages = pages, most = most));
        }
        Ok(())
    }

    pub(crate) fn require_printable(&self) -> Result<()> {
        self.require_bindable()?;
        self.setup.language.during(|| (0..self.count()).try_for_each(|number| self.require_room(number)))
    }

    fn level_dots(sheet: &mut PageDrawing, level: Level, frame: PageArea) {
        const STEP: f32 = 9.0;
        let (words, line) = (level.label().to_string(), frame.corner.plus(frame.width / 2.0, 8.0));
        sheet.0.shape(&Shape::Text { middle: line.plus(-50.0, 0.0), size: 10.0, text: words, color: FAINT });
        for own in Level::all() {
            let color = if own <= level { INK } else { Color::hex(0xD5D9E2) };
            sheet.0.shape(&Shape::disc(line.plus(STEP * own.number() as f32 - 25.0, 0.0), 6.0, color));
        }
    }

    fn mazes(&self, sheet: &mut PageDrawing, number: usize, is_key: bool) -> Result<()> {
        for (index, slot) in self.slots(number) {
            let (puzzle, Captions { name, caption, id, dots, maze }) =
                (&self.puzzles[index], self.labels(index, slot, is_key));
            let rest = sheet.paragraph(&name, slot, INK);
            if dots > 0.0 {
                Self::level_dots(sheet, puzzle.level(), rest);
            }
            sheet.paragraph(&caption, rest.below(dots), INK);
            if is_key {
                sheet.maze(&puzzle.without_figures(), maze, KEY)?
            } else {
                sheet.maze(puzzle, maze, PUZZLE)?
            }
            sheet.paragraph(&id, slot.below(slot.height - id.height()), FAINT);
        }
        Ok(())
    }

    /// The title and the page's number. The last page credits the pictures instead.
    fn foot(&self, sheet: &mut PageDrawing, number: usize) {
        let (body, is_last) = (self.body(number), self.all[number + 1..].iter().all(|page| *page == BookPage::Blank));
        let words = if is_last && self.puzzles.iter().any(Puzzle::has_art) {
            tr!("book-credit")
        } else {
            self.setup.shown_title()
        };
        let rest = sheet.text(&(number + 1).to_string(), 10.0, body.below(body.height - FOOT + 10.0), INK);
        sheet.text(&words, SMALLEST_TEXT, rest, FAINT);
    }

    fn draw_in_language(&self, number: usize, control: &Control) -> Result<String> {
        // Loose sheets have no cover but their title page.
        let (page, body) = (&self.all[number], self.body(number));
        let is_cover = *page == BookPage::Title && !self.setup.size.is_trim();
        let ground = if is_cover { INK } else { Color::WHITE };
        let mut sheet = PageDrawing::new(self.setup.size.points(), ground, &self.setup.shown_title());
        match page {
            BookPage::Blank => {}
            BookPage::Title => cover::front(&mut sheet, body, is_cover, (self.setup, self.puzzles), control)?,
            BookPage::Puzzles(_) => {
                self.mazes(&mut sheet, number, false)?;
                self.foot(&mut sheet, number);
            }
            BookPage::Keys(_) => {
                sheet.text(&tr!("book-keys"), 20.0, body, INK);
                self.mazes(&mut sheet, number, true)?;
                self.foot(&mut sheet, number);
            }
        }
        Ok(sheet.0.finish())
    }

    /// As SVG. The first page is 0.
    pub(crate) fn draw(&self, number: usize, control: &Control) -> Result<String> {
        self.setup.language.during(|| self.draw_in_language(number, control))
    }
}
