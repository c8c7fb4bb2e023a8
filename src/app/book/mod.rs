//! The Book tab: a book's pages, and the changes to its list of mazes.

mod previews;

use std::ops::Range;
use std::path::{Path, PathBuf};

use previews::Previews;

use super::edit::{Earlier, History, Origin, Revision};
use super::jobs::{Job, Task};
use super::services::Services;
use crate::Result;
use crate::book::{Book, Puzzle, Series, Setup};
use crate::choice::Choice;
use crate::control::Control;
use crate::formats::{self, Notices, Options, fetch};
use crate::photo::Photo;
use crate::rng::fresh_seed;
use crate::rooms::{AnyMaze, Layout, Level};
use crate::sorting::Arrange;

pub(crate) type BookHistory = History<Earlier<Book>>;

/// What is filled in to make a book, or to add generated mazes to one.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct BookForm {
    pub(crate) series: Series,
    pub(crate) setup: Setup,
    pub(crate) is_new: bool,
}

impl BookForm {
    /// For a new book, unless it is given the setup of one.
    pub(super) fn new(of: Option<&Setup>) -> Self {
        let (count, levels) = if of.is_some() { (4, [Level::MIDDLE; 2]) } else { (24, [Level::FIRST, Level::LAST]) };
        let series = Series { count, levels, layouts: Layout::ALL.to_vec(), has_pictures: false, seed: fresh_seed() };
        Self { series, setup: of.cloned().unwrap_or_default(), is_new: of.is_none() }
    }

    pub(super) fn book(&self, control: &Control) -> Result<Book> {
        Ok(Book { setup: self.setup.clone(), puzzles: self.series.puzzles(&self.setup, control)? })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum BookAction {
    Select(usize),
    /// Selects the maze so many places on.
    SelectBy(isize),
    /// Takes the selected maze to this place.
    MoveTo(usize),
    MoveBy(isize),
    SortByLevel,
    Remove,
    /// At this level, or at its own.
    Roll(Option<Level>),
    /// Typing goes on as one undo step until something else is done.
    Title(String),
    SetUp(Setup),
    AddSeries(Series),
    AddFiles(Vec<PathBuf>),
    Undo,
    Redo,
    /// These pages are in view.
    Look(Range<usize>),
}

enum Made {
    Added(Vec<Puzzle>, Notices),
    Rolled(Puzzle),
}

/// A maze of the book that is being edited in a tab.
struct Loan {
    document: Revision,
    maze: AnyMaze,
}

pub(crate) struct BookTab {
    pub(super) history: BookHistory,
    selected: usize,
    loan: Option<Loan>,
    making: Job<Made>,
    previews: Previews,
}

fn read_puzzles(path: &Path, notices: &mut Notices, control: &Control) -> Result<Vec<Puzzle>> {
    let (options, mut doubts) = (Options::default().for_file(path), Vec::new());
    let content = formats::read(&fetch::from_file(path, &options, control)?, &options, &mut doubts, control)?;
    notices.extend(formats::messages(&doubts));
    content.into_puzzles()
}

impl BookTab {
    pub(super) fn empty() -> Self {
        Self::new(BookHistory::new(Book::default(), Origin { name: tr!("untitled"), file: None }, false))
    }

    pub(super) fn new(history: BookHistory) -> Self {
        Self { history, selected: 0, loan: None, making: Job::default(), previews: Previews::default() }
    }

    pub(crate) fn book(&self) -> &Book {
        self.history.board()
    }

    /// With its index. Only an empty book has none.
    pub(crate) fn selected(&self) -> Option<(usize, &Puzzle)> {
        let index = self.selected.min(self.book().puzzles.len().checked_sub(1)?);
        Some((index, &self.book().puzzles[index]))
    }

    /// It may be an edit behind.
    pub(crate) fn preview(&self, page: usize) -> Option<&Result<Photo>> {
        self.previews.of(page)
    }

    pub(crate) fn pages_in_view(&self) -> &Range<usize> {
        &self.previews.wanted
    }

    fn make(&mut self, services: &mut Services, make: impl FnOnce(&Control) -> Result<Made> + Send + 'static) {
        self.making = services.jobs.start(Task::Make, make);
    }

    pub(super) fn handle(&mut self, action: BookAction, services: &mut Services) {
        if !matches!(action, BookAction::Title(_) | BookAction::SetUp(_) | BookAction::Look(_)) {
            self.history.commit();
        }
        let (selected, last) = (self.selected().map(|(index, _)| index), self.book().puzzles.len().saturating_sub(1));
        match (action, selected) {
            (BookAction::Look(pages), _) => self.previews.wanted = pages,
            (BookAction::Undo, _) => self.history.undo(),
            (BookAction::Redo, _) => self.history.redo(),
            (BookAction::SetUp(setup), _) => self.set_up(setup),
            (BookAction::AddSeries(series), _) => {
                let setup = self.book().setup.clone();
                self.make(services, move |control| Ok(Made::Added(series.puzzles(&setup, control)?, Vec::new())));
            }
            (BookAction::AddFiles(paths), _) => self.make(services, move |control| {
                let (mut puzzles, mut notices) = (Vec::new(), Vec::new());
                for path in &paths {
                    puzzles.extend(read_puzzles(path, &mut notices, control).map_err(|error| error.in_file(path))?);
                }
                Ok(Made::Added(puzzles, notices))
            }),
            (_, None) => {}
            (BookAction::Select(index), _) => self.selected = index,
            (BookAction::SelectBy(steps), Some(index)) => self.selected = index.saturating_add_signed(steps).min(last),
            (BookAction::MoveTo(place), Some(index)) => self.move_maze(index, place.min(last)),
            (BookAction::MoveBy(steps), Some(index)) => {
                self.move_maze(index, index.saturating_add_signed(steps).min(last))
            }
            (BookAction::SortByLevel, _) => self.history.change(|book| book.puzzles.arrange_by_key(Puzzle::level)),
            (BookAction::Remove, Some(index)) => self.history.change(|book| _ = book.puzzles.remove(index)),
            (BookAction::Title(title), Some(index)) => self.history.edit().puzzles[index].title = title,
            (BookAction::Roll(level), Some(index)) => {
                let (puzzle, setup) = (self.book().puzzles[index].clone(), self.book().setup.clone());
                let level = level.unwrap_or(puzzle.level());
                self.make(services, move |control| {
                    Series::again(&puzzle, level, fresh_seed(), &setup, control).map(Made::Rolled)
                });
            }
        }
    }

    fn set_up(&mut self, setup: Setup) {
        let before = &self.book().setup;
        if setup.title != before.title || setup.byline != before.byline {
            self.history.edit().set_up(setup);
        } else {
            self.history.change(|book| book.set_up(setup));
        }
    }

    fn move_maze(&mut self, from: usize, to: usize) {
        self.selected = to;
        self.history.change(|book| {
            let puzzle = book.puzzles.remove(from);
            book.puzzles.insert(to, puzzle);
        });
    }

    /// At the end, with the first of them selected.
    pub(super) fn add(&mut self, puzzles: Vec<Puzzle>) -> Result<usize> {
        let first = self.book().puzzles.len();
        self.history.change(|book| book.add(puzzles))?;
        self.selected = first;
        Ok(first)
    }

    /// Notes that a document holds the selected maze.
    pub(super) fn lend_to(&mut self, document: Revision) {
        self.loan = self.selected().map(|(_, puzzle)| Loan { document, maze: puzzle.maze().clone() });
    }

    /// The place in the book that a document's maze came from.
    pub(super) fn place_of(&self, document: Revision) -> Option<usize> {
        let loan = self.loan.as_ref().filter(|loan| loan.document == document)?;
        self.book().puzzles.iter().position(|puzzle| puzzle.maze().is(&loan.maze))
    }

    pub(super) fn take_back(&mut self, document: Revision, mut puzzle: Puzzle) {
        let Some(index) = self.place_of(document) else { return };
        puzzle.title = self.book().puzzles[index].title.clone();
        self.history.change(|book| book.puzzles[index] = puzzle);
        self.selected = index;
        self.lend_to(document);
    }

    pub(super) fn take_results(&mut self, services: &mut Services) {
        let taken = self.making.take().map(|made| match (made?, self.selected()) {
            (Made::Added(puzzles, notices), _) => self.add(puzzles).map(|_| services.warn_of(notices)),
            (Made::Rolled(puzzle), Some((index, _))) => {
                self.history.change(|book| book.puzzles[index] = puzzle);
                Ok(())
            }
            (Made::Rolled(_), None) => Ok(()),
        });
        if let Some(Err(error)) = taken {
            services.fail(error);
        }
        self.previews.take_result();
    }

    pub(super) fn draw_previews(&mut self, services: &mut Services) {
        self.previews.draw_next(self.history.shared(), self.history.revision(), services);
    }
}
