//! Bringing a board or a round in, without losing unsaved work.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::import::{Guess, Import, Preview};
use super::opened::Opened;
use super::previewing::Previewing;
use super::question::{Intent, Question};
use super::recovery::Orphan;
use super::{Arrival, Files, NewBoard};
use crate::Result;
use crate::app::book::{BookHistory, BookTab};
use crate::app::edit::Document;
use crate::app::examples::Example;
use crate::app::jobs::Task;
use crate::app::play::Table;
use crate::app::rooms::suited_search;
use crate::app::rooms::{RoomsAction, RoomsForm, RoomsHistory, RoomsTab};
use crate::app::services::Services;
use crate::app::store::settings::Setting;
use crate::app::tabs::{Tab, Tabs};
use crate::choice::Choice;
use crate::classroom::case::{Case, Queries};
use crate::control::Control;
use crate::formats::{Content, Mode, Options};
use crate::link::occasion::Occasion;
use crate::link::round::Round;
use crate::link::{self, Board, Piece, Rules};
use crate::maze::{self, Algorithm, Lesson, Maze};
use crate::observe::Unwatched;
use crate::photo::{Fit, Photo};
use crate::rng::fresh_seed;
use crate::rooms::AnyMaze;

fn walls_as_stones(maze: &Maze) -> Result<Board> {
    Board::require_size(maze.size())?;
    Ok(Board::of(maze.grid.map(|cell| if cell.is_floor() { Piece::EMPTY } else { Piece::STONE }), Rules::default()))
}

impl Files {
    pub(super) fn make(
        &mut self,
        services: &mut Services,
        make: impl FnOnce(&Control) -> Result<Opened> + Send + 'static,
    ) {
        self.incoming = services.jobs.start(Task::Make, |control| make(control).map(Arrival::Made));
    }

    pub(super) fn new_board(&mut self, new: NewBoard, tabs: &Tabs, services: &mut Services) {
        let untitled = |content| Opened::new_board(content, tr!("untitled"));
        match new {
            NewBoard::Blank(Mode::Maze, size) => {
                self.make(services, move |_| Ok(untitled(Content::Maze(Maze::new(size)))))
            }
            NewBoard::Blank(Mode::Link, size) => {
                self.make(services, move |_| Ok(untitled(Content::Link(Board::new(size)?))))
            }
            NewBoard::Generated { recipe, is_watched } => self.make(services, move |control| {
                let maze = Content::Maze(recipe.observe(control, &mut Unwatched)?);
                Ok(Opened { recipe: Some(recipe), is_watched, ..Opened::new_board(maze, recipe.to_string()) })
            }),
            NewBoard::Rooms(form) => self.make(services, move |control| {
                let maze = form.generate(control)?;
                let name = if form.is_blank { tr!("untitled") } else { maze.id.clone().unwrap_or_default() };
                Ok(Opened::named(Content::Rooms(maze), name))
            }),
            NewBoard::Dealt(recipe) => self.make(services, move |_| {
                Ok(Opened { is_modified: true, ..untitled(Content::Link(recipe.deal()?.board)) })
            }),
            NewBoard::Example(example) => {
                self.make(services, move |_| Ok(Opened::named(example.content()?, example.name().to_owned())))
            }
            NewBoard::AsThinWalls => self.redraw_with_thin_walls(tabs, services),
            NewBoard::AsBlocks => {
                let maze = tabs.rooms.history.shared();
                self.make(services, move |_| {
                    let cells = maze.as_cells().ok_or_else(|| error!(Unsuitable, "rooms-format"))?;
                    Ok(Opened { is_modified: true, ..untitled(Content::Maze(cells)) })
                });
            }
            NewBoard::Book(form) => self.make(services, move |control| {
                let name = form.setup.shown_title().replace(['/', '\\', '.', ':'], " ");
                Ok(Opened { is_modified: true, ..Opened::named(Content::Book(form.book(control)?), name) })
            }),
            NewBoard::FromBook => {
                let Some((index, puzzle)) = tabs.book().selected() else { return };
                let content = match puzzle.maze().clone() {
                    AnyMaze::Cells(maze) => Content::Maze(Arc::unwrap_or_clone(maze)),
                    AnyMaze::Rooms(maze) => Content::Rooms(Arc::unwrap_or_clone(maze)),
                };
                let name = tr!("book-maze", number = index + 1);
                self.make(services, |_| Ok(Opened { is_lent: true, ..Opened::named(content, name) }));
            }
            NewBoard::FromPack(seen) => self.make(services, move |_| {
                let level = seen.level.read()?;
                Ok(Opened { pack_level: Some(seen), ..Opened::named(Content::Link(level.board), level.name) })
            }),
            NewBoard::ToWalk(layout, level) => self.make(services, move |control| {
                let (rows, cols) = layout.size_for(1.15 * level.usual_side(), 0.87 * level.usual_side());
                let recipe = crate::rooms::RoomRecipe::new(layout, rows, cols, fresh_seed()).at(level);
                let maze = Content::Rooms(recipe.generate(None, control)?);
                Ok(Opened { is_walked: true, ..Opened::named(maze, recipe.to_string()) })
            }),
            NewBoard::WallsAsStones => {
                let maze = tabs.maze().editor().document().shared();
                self.make(services, move |_| Ok(untitled(Content::Link(walls_as_stones(&maze)?))));
            }
        }
    }

    /// A traced picture has no grid of rooms yet, so it is read again, in the preview.
    fn redraw_with_thin_walls(&mut self, tabs: &Tabs, services: &mut Services) {
        let maze = tabs.maze().editor().document().shared();
        if let Some(underlay) = maze.underlay.as_ref().filter(|underlay| underlay.fit == Fit::Traced) {
            let mut options = Options::of(Mode::Maze);
            let [start, goal] = [maze.start(), maze.goals()[0]].map(|end| Some(underlay.placement.pixel(end)));
            (options.picture.wants_thin_walls, options.picture.start, options.picture.goal) = (true, start, goal);
            return self.preview(
                Import::of_picture(underlay.shown_photo(maze.pictured_area()), options),
                None,
                services,
            );
        }
        self.make(services, move |_| {
            let mut notices = Vec::new();
            let content = Content::Maze(Arc::unwrap_or_clone(maze)).with_thin_walls(&mut notices)?;
            Ok(Opened { is_modified: true, notices, ..Opened::named(content, tr!("untitled")) })
        });
    }

    /// With no options, the mode is worked out from the file.
    pub(super) fn open(&mut self, path: PathBuf, options: Option<Options>, tabs: &Tabs, services: &mut Services) {
        let (is_told, options) = (options.is_some(), options.unwrap_or(Options::of(tabs.active().mode())));
        self.import(is_told, services, move |control| Import::of_file(&path, options, control));
    }

    pub(super) fn paste(&mut self, text: String, tabs: &Tabs, services: &mut Services) {
        if let Ok(recipe) = text.parse::<maze::Recipe>() {
            self.new_board(NewBoard::Generated { recipe, is_watched: false }, tabs, services);
        } else if crate::rooms::RoomRecipe::looks_like_id(&text) {
            self.new_board(NewBoard::Rooms(RoomsForm { id: text, ..RoomsForm::usual() }), tabs, services);
        } else if let Ok(recipe) = text.parse::<link::Recipe>() {
            self.make_round(services, || Round::dealt(recipe, Occasion::Classic));
        } else {
            let import = Import::of_text(text, Options::of(tabs.active().mode()));
            self.import(false, services, |_| Ok(import));
        }
    }

    pub(super) fn demonstrate(&mut self, case: Case, tabs: &mut Tabs, services: &mut Services) {
        let opened = match case {
            Case::Maze(task, maze) => {
                let lesson = Some(Lesson { notation: services.settings().notation(), ..task.lesson_for(&maze) });
                let content = Content::Maze(Arc::unwrap_or_clone(maze));
                Opened { is_watched: true, lesson, ..Opened::named(content, tr!("failing-case")) }
            }
            Case::Link(boards) => {
                let Some(Queries { board, pairs }) = boards.into_iter().next() else { return };
                let is_of_twins =
                    |&[a, b]: &link::Pair| a != b && board.piece(a).is_tile() && board.piece(a) == board.piece(b);
                Opened {
                    pair: pairs.into_iter().find(is_of_twins),
                    ..Opened::named(Content::Link(board), tr!("failing-case"))
                }
            }
        };
        self.offer(opened, tabs, services);
    }

    pub(super) fn teach(&mut self, path: PathBuf, services: &mut Services) {
        self.make(services, move |control| {
            let opened = Import::of_file(&path, Options::of(Mode::Maze), control)?.read(control)?;
            let is_maze = matches!(opened.content, Content::Maze(_) | Content::Rooms(_));
            if is_maze {
                Ok(Opened { is_watched: true, recipe: None, ..opened })
            } else {
                Err(error!(WrongMode, "not-a-lesson").in_file(&path))
            }
        });
    }

    pub(super) fn paste_picture(&mut self, photo: Photo, tabs: &Tabs, services: &mut Services) {
        let import = Import::of_picture(photo, Options::of(tabs.active().mode()));
        self.import(false, services, |_| Ok(import));
    }

    fn import(
        &mut self,
        is_told: bool,
        services: &mut Services,
        fetch: impl FnOnce(&Control) -> Result<Import> + Send + 'static,
    ) {
        self.incoming = services.jobs.start(Task::Open, move |control| {
            let mut import = fetch(control)?;
            Ok(Arrival::Imported(import.guess(is_told, control)?, import))
        });
    }

    pub(super) fn restore(&mut self, orphan: Orphan, services: &mut Services) {
        self.incoming = services.jobs.start(Task::Open, |control| Ok(Arrival::Restored(orphan.read(control)?, orphan)));
    }

    pub(super) fn receive(&mut self, arrival: Arrival, tabs: &mut Tabs, services: &mut Services) {
        match arrival {
            Arrival::Made(opened) => self.offer(opened, tabs, services),
            Arrival::Imported(Guess::Sure(opened), import) => self.accept(*opened, import, tabs, services),
            Arrival::Imported(Guess::Unsure(preview), import) => self.preview(import, Some(*preview), services),
            Arrival::Restored(boards, orphan) => {
                for (path, opened) in boards {
                    match opened {
                        Ok(opened) => self.take_back(opened, &path, tabs, services),
                        Err(error) => services.fail(error),
                    }
                }
                orphan.give_up();
            }
        }
    }

    fn take_back(&mut self, opened: Opened, autosave: &Path, tabs: &mut Tabs, services: &mut Services) {
        let (tab, questions) = (Tab::holding(&opened.content), self.questions.len());
        self.offer(opened, tabs, services);
        let is_installed = self.questions.len() == questions;
        if is_installed {
            self.autosaver.adopt_board(autosave, tab);
        }
    }

    pub(super) fn preview(&mut self, import: Import, preview: Option<Preview>, services: &mut Services) {
        self.questions.push(Question::Import(Box::new(Previewing::new(import, preview, &mut services.jobs))));
    }

    pub(super) fn accept(&mut self, opened: Opened, import: Import, tabs: &mut Tabs, services: &mut Services) {
        const KEPT_BYTES: usize = 32 << 20;
        if let Some((path, _)) = &import.file {
            services.set(Setting::Used(path.clone()));
            if matches!(opened.content, Content::Pack(_)) {
                services.set(Setting::LastPack(path.clone()));
            }
        }
        let can_be_reread = opened.origin.file.is_none() && import.bytes.len() <= KEPT_BYTES;
        self.last_import = can_be_reread.then_some(import);
        self.offer(opened, tabs, services);
    }

    /// Installs a board or a round, after asking about the one that it replaces.
    fn offer(&mut self, opened: Opened, tabs: &mut Tabs, services: &mut Services) {
        let tab = Tab::holding(&opened.content);
        let replaces_round = match &opened.content {
            Content::Round(round) => tabs.play().unfinished_of(round.kind()).is_some_and(Table::is_under_way),
            _ => false,
        };
        if matches!(opened.content, Content::Pack(_)) {
            install(opened, tabs, services);
        } else if replaces_round {
            self.questions.push(Question::Abandon(Box::new(opened)));
        } else if tabs.is_modified(tab) {
            self.ask_about_unsaved(tab, Intent::Install(Box::new(opened)), tabs);
        } else {
            install(opened, tabs, services);
        }
    }
}

/// Shows the round that `declined` would have replaced, which may be waiting out of sight.
pub(super) fn keep_playing(declined: &Opened, tabs: &mut Tabs, services: &mut Services) {
    if let Content::Round(round) = &declined.content
        && let Some(kind) = round.kind()
    {
        tabs.resume_round(kind, services);
    }
}

pub(super) fn install(opened: Opened, tabs: &mut Tabs, services: &mut Services) {
    let Opened {
        content,
        origin,
        is_modified,
        notices,
        recipe,
        is_watched,
        is_from_picture,
        lesson,
        is_new,
        is_lent,
        pair,
        pack_level,
        is_walked,
        ..
    } = opened;
    services.warn_of(notices);
    match content {
        Content::Maze(mut maze) => {
            // To anyone but a student, the way that the textbook search takes over open floor looks like a fault.
            match lesson {
                Some(lesson) => services.take_up(lesson),
                None if Example::is_textbook(&maze) => services.suggest_search(Algorithm::Dfs, None),
                None if is_new => services.suggest_search(Algorithm::Shortest, None),
                None => services.suggest_search(Algorithm::Shortest, Some(Algorithm::Dfs)),
            }
            // With a cell for each pixel, the board is its own picture.
            maze.underlay.take_if(|underlay| underlay.fit == Fit::Pixels);
            let is_answered = is_from_picture && maze.underlay.is_some();
            tabs.show(Tab::Maze);
            tabs.maze.install(Document::new(maze, origin, is_modified), recipe);
            if is_watched && recipe.is_none() {
                tabs.maze.watch(vec![services.settings().lesson()], services);
            } else if is_watched {
                tabs.maze.watch_making(services);
            } else if is_answered {
                tabs.maze.answer_on_picture(services);
            }
        }
        Content::Link(board) => {
            tabs.show(Tab::Design);
            tabs.design.install(Document::new(board, origin, is_modified));
            tabs.design.pack_level = pack_level;
            if let Some(pair) = pair {
                tabs.design.watch_pair(pair, services);
            } else if is_from_picture {
                tabs.play.count_peek(Some(tabs.design.board()), services);
                tabs.design.answer_on_picture(services);
            }
        }
        Content::Round(round) => {
            tabs.show(Tab::Play);
            tabs.play.begin(*round, origin, services);
        }
        Content::Rooms(maze) => {
            tabs.show(Tab::Rooms);
            tabs.rooms = RoomsTab::new(RoomsHistory::new(maze, origin, is_modified));
            if is_walked {
                tabs.rooms.handle(RoomsAction::Walk, services);
            } else if is_watched {
                let lesson = lesson.unwrap_or(services.settings().lesson());
                tabs.rooms.watch(vec![Lesson { algorithm: suited_search(lesson.algorithm), ..lesson }], services);
            }
        }
        Content::Pack(pack) => {
            tabs.show(Tab::Play);
            tabs.play.open_pack(Arc::new(pack));
        }
        Content::Book(book) => {
            tabs.show(Tab::Book);
            tabs.book = BookTab::new(BookHistory::new(book, origin, is_modified));
        }
    }
    if let Some((document, _)) = tabs.shown().extent()
        && is_lent
    {
        tabs.book.lend_to(document);
    }
}
