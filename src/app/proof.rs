//! The preview in a dialog, made afresh off the window's thread whenever the form changes.

use super::dialog::Dialog;
use super::files::NewBoard;
use super::jobs::{Job, Task};
use super::rooms::{self, MOST_IN_VIEW, RoomsForm};
use super::services::Services;
use super::snapshot::{Export, Snapshot};
use super::store::settings::Settings;
use super::tabs::Tabs;
use crate::Result;
use crate::book::Book;
use crate::choice::Choice;
use crate::control::Control;
use crate::formats::{Draft, Mode, Subject, images};
use crate::grid::Size;
use crate::link::Board;
use crate::maze::{Maze, Recipe};
use crate::photo::Photo;
use crate::picture::link::TileSet;
use crate::picture::{Finish, Style, svg};
use crate::rooms::Grade;
use crate::text::Msg;

/// In pixels.
const SIDE: u32 = 900;

pub(crate) struct Proof {
    pub(crate) pictures: Vec<Photo>,
    pub(crate) caption: Option<Msg>,
}

fn of_rooms(form: &RoomsForm, style: Style, control: &Control) -> Result<Proof> {
    let maze = form.generate(control)?;
    let (rooms, decisions) = (maze.rooms().count(), maze.decisions(&maze.route().unwrap_or_default()));
    let finish = Finish { ground: Some(style.palette().floor), ..Finish::USUAL.clone() };
    let picture = match rooms {
        ..MOST_IN_VIEW => images::proof(&Draft { style, finish: &finish, ..Draft::of(Subject::Rooms(&maze)) }, SIDE)?,
        _ => rooms::overview(&maze, style.palette()),
    };
    let caption =
        msg!("rooms-measured", rooms = rooms, decisions = decisions, grade = Grade::of(decisions, rooms).label());
    Ok(Proof { pictures: vec![picture], caption: Some(caption) })
}

/// A large board of cells is shown by a smaller one of its kind.
fn of_new(board: NewBoard, style: Style, tiles: TileSet, control: &Control) -> Result<Proof> {
    const LONGEST_SAMPLE: usize = 61;
    let cut = |size: Size| Size::known(size.rows().min(LONGEST_SAMPLE), size.cols().min(LONGEST_SAMPLE));
    let draw = |subject: Subject, size: Size| {
        let picture = images::proof(&Draft { style, tiles, ..Draft::of(subject) }, SIDE)?;
        let caption = if size == cut(size) { msg!("proof-size") } else { msg!("proof-sample") };
        Ok(Proof { pictures: vec![picture], caption: Some(caption.with("size", size)) })
    };
    match board {
        NewBoard::Rooms(form) => of_rooms(&form, style, control),
        NewBoard::Blank(Mode::Maze, size) => draw(Subject::Maze(&Maze::new(cut(size))), size),
        NewBoard::Blank(Mode::Link, size) => draw(Subject::Board(&Board::new(cut(size))?), size),
        NewBoard::Generated { recipe, .. } => {
            draw(Subject::Maze(&Recipe { size: cut(recipe.size), ..recipe }.generate()?), recipe.size)
        }
        NewBoard::Dealt(recipe) => recipe.deal().and_then(|deal| draw(Subject::Board(&deal.board), deal.board.size())),
        NewBoard::Example(_) | NewBoard::WallsAsStones => Err(error!(Unsuitable, "proof-none")),
    }
}

fn of_book(book: &Book, control: &Control) -> Result<Proof> {
    let (pages, count) = book.samples(control)?;
    let pictures = pages.iter().map(|page| svg::photo(page, SIDE * 2 / 3)).collect::<Result<_>>()?;
    Ok(Proof { pictures, caption: Some(msg!("book-pages", pages = count)) })
}

fn of_export(snapshot: Snapshot, export: &Export, settings: &Settings, control: &Control) -> Result<Proof> {
    let picture = snapshot.for_export(export, settings, control)?.proof(export, settings, SIDE)?;
    Ok(Proof { pictures: vec![picture], caption: None })
}

#[derive(Default)]
pub(super) struct Prover {
    asked: Option<Dialog>,
    job: Job<Proof>,
    /// The latest, which stays until the next is ready.
    shown: Option<Result<Proof>>,
}

impl Prover {
    pub(super) fn shown(&self) -> Option<&Result<Proof>> {
        self.shown.as_ref()
    }

    pub(super) fn follow(&mut self, dialog: Option<&Dialog>, tabs: &Tabs, services: &mut Services) {
        self.shown = self.job.take().or(self.shown.take());
        // Drawing cannot be stopped, so while a slider moves one proof is finished before the next begins.
        let is_still_drawing = self.job.is_running() && dialog.is_some_and(Dialog::has_slow_proof);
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
            Some(Dialog::Export(form))
                if form.export.format.is_picture
                    && let Some(snapshot) = tabs.shown().snapshot() =>
            {
                let snapshot = snapshot.wearing(services.own_faces.clone());
                services.jobs.start(Task::Preview, move |control| of_export(snapshot, &form.export, &settings, control))
            }
            _ => Job::default(),
        };
        self.shown = self.shown.take().filter(|_| self.job.is_running());
        self.shown = self.job.take().or(self.shown.take());
    }
}
