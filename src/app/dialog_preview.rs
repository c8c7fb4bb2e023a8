//! The preview in a dialog, made afresh off the window's thread whenever the form changes.

use super::book::BookForm;
use super::dialog::Dialog;
use super::files::NewBoard;
use super::jobs::{Job, Task};
use super::rooms::{self, MOST_IN_VIEW};
use super::services::Services;
use super::snapshot::{Export, Snapshot};
use super::store::settings::Settings;
use super::tabs::Tabs;
use crate::Result;
use crate::book::{Book, BookPage};
use crate::control::Control;
use crate::formats::{BoardToWrite, Draft, Mode, images};
use crate::grid::Size;
use crate::link::Board;
use crate::maze::{Maze, Recipe};
use crate::photo::Photo;
use crate::picture::link::TileSet;
use crate::picture::{Finish, Style, svg};
use crate::rooms::{Level, RoomMaze};
use crate::text::Msg;

/// In pixels.
const SIDE: u32 = 900;

pub(crate) struct DialogPreview {
    pub(crate) pictures: Vec<Photo>,
    pub(crate) caption: Option<Msg>,
}

/// With a word on its level, if it has a way through.
fn of_rooms(maze: &RoomMaze, wanted: Option<Level>, style: Style) -> Result<DialogPreview> {
    let rooms = maze.rooms().count();
    let finish = Finish { ground: Some(style.palette().floor), ..Finish::USUAL.clone() };
    // A route with a shape is what the person has come to see.
    let route = if maze.follows_sketch() { maze.route().unwrap_or_default() } else { Vec::new() };
    let draft = Draft { style, finish: &finish, route: &route, ..Draft::of(BoardToWrite::Rooms(maze)) };
    let picture =
        if rooms < MOST_IN_VIEW { images::preview(&draft, SIDE)? } else { rooms::overview(maze, style.palette()) };
    let caption = maze.measure().map(|measure| {
        let is_missed = wanted.is_some_and(|wanted| wanted != measure.level());
        let words = if is_missed { msg!("rooms-level-missed") } else { msg!("rooms-measured") };
        words.with("rooms", rooms).with("lures", measure.lures).with("level", measure.level().number())
    });
    Ok(DialogPreview { pictures: vec![picture], caption })
}

/// A large board of cells is shown by a smaller one of its kind.
fn of_new(board: NewBoard, style: Style, tiles: TileSet, control: &Control) -> Result<DialogPreview> {
    const LONGEST_SAMPLE: usize = 61;
    let cut = |size: Size| Size::known(size.rows().min(LONGEST_SAMPLE), size.cols().min(LONGEST_SAMPLE));
    let draw = |subject: BoardToWrite, size: Size| {
        let picture = images::preview(&Draft { style, tiles, ..Draft::of(subject) }, SIDE)?;
        let caption = if size == cut(size) { msg!("preview-size") } else { msg!("preview-sample") };
        Ok(DialogPreview { pictures: vec![picture], caption: Some(caption.with("size", size)) })
    };
    match board {
        NewBoard::Rooms(form) => {
            let maze = form.generate(control)?;
            of_rooms(&maze, maze.recipe().and_then(|recipe| recipe.level()), style)
        }
        NewBoard::Blank(Mode::Maze, size) => draw(BoardToWrite::Maze(&Maze::new(cut(size))), size),
        NewBoard::Blank(Mode::Link, size) => draw(BoardToWrite::Board(&Board::new(cut(size))?), size),
        NewBoard::Generated { recipe, .. } => {
            draw(BoardToWrite::Maze(&Recipe { size: cut(recipe.size), ..recipe }.generate()?), recipe.size)
        }
        NewBoard::Dealt(recipe) => {
            recipe.deal().and_then(|deal| draw(BoardToWrite::Board(&deal.board), deal.board.size()))
        }
        _ => Err(error!(Unsuitable, "preview-none")),
    }
}

/// Only the first and the last maze are made.
fn of_book(BookForm { series, setup, is_new }: &BookForm, control: &Control) -> Result<DialogPreview> {
    let [first, last] = [0, series.count - 1].map(|index| series.puzzle(index, setup, control));
    let (first, last) = (first?, last?);
    let puzzles =
        (0..series.count).map(|index| if 2 * index < series.count { &first } else { &last }.clone()).collect();
    let book = Book { setup: setup.clone(), puzzles };
    let pages = book.pages();
    let has_puzzles = |page: &BookPage| matches!(page, BookPage::Puzzles(_));
    let title = pages.all().iter().position(|page| *is_new && *page == BookPage::Title);
    let mut shown = vec![title, pages.all().iter().position(has_puzzles), pages.all().iter().rposition(has_puzzles)];
    shown.dedup();
    let picture = |number: usize| svg::photo(&pages.draw(number, control)?, SIDE * 2 / 3);
    let pictures = shown.into_iter().flatten().map(picture).collect::<Result<_>>()?;
    let caption =
        pages.require_printable().map_or_else(|error| error.message(), |()| msg!("book-pages", pages = pages.count()));
    Ok(DialogPreview { pictures, caption: is_new.then_some(caption) })
}

fn of_export(snapshot: Snapshot, export: &Export, settings: &Settings, control: &Control) -> Result<DialogPreview> {
    let picture = snapshot.for_export(export, settings, control)?.preview(export, settings, SIDE)?;
    Ok(DialogPreview { pictures: vec![picture], caption: None })
}

#[derive(Default)]
pub(super) struct DialogPreviewer {
    asked: Option<Dialog>,
    job: Job<DialogPreview>,
    /// The latest, which stays until the next is ready.
    shown: Option<Result<DialogPreview>>,
}

impl DialogPreviewer {
    pub(super) fn shown(&self) -> Option<&Result<DialogPreview>> {
        self.shown.as_ref()
    }

    pub(super) fn follow(&mut self, dialog: Option<&Dialog>, tabs: &Tabs, services: &mut Services) {
        self.shown = self.job.take().or(self.shown.take());
        // Drawing cannot be stopped, so while a slider moves one preview is finished before the next begins.
        let is_still_drawing = self.job.is_running() && dialog.is_some_and(Dialog::has_slow_preview);
        if self.asked.as_ref() == dialog || is_still_drawing {
            return;
        }
        self.asked = dialog.cloned();
        let (style, settings) = (services.style, services.settings().clone());
        self.job = match self.asked.clone() {
            Some(Dialog::New(form)) => services
                .jobs
                .start(Task::Preview, move |control| of_new(form.board(false)?, style, settings.tiles, control)),
            Some(Dialog::Book(book)) => services.jobs.start(Task::Preview, move |control| of_book(&book, control)),
            Some(Dialog::Dress(form)) => {
                let maze = tabs.rooms.history.shared();
                services.jobs.start(Task::Preview, move |_| of_rooms(&form.on(&maze)?, None, style))
            }
            Some(Dialog::Export(form))
                if form.export.format.is_picture
                    && let Some(snapshot) = tabs.shown().snapshot() =>
            {
                let snapshot = snapshot.wearing(services.own_faces.clone());
                services.jobs.start(Task::Preview, move |control| of_export(snapshot, &form.export, &settings, control))
            }
            _ => Job::default(),
        };
        if !self.job.is_running() {
            self.shown = None;
        }
        self.shown = self.job.take().or(self.shown.take());
    }
}
