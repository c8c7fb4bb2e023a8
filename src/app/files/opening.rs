//! Bringing a board or a round in, without losing unsaved work.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::import::{Guess, Import, Preview};
use super::opened::Opened;
use super::previewing::Previewing;
use super::question::{Intent, Question};
use super::recovery::Orphan;
use super::{Arrival, Files, NewBoard, NewRound};
use crate::Result;
use crate::app::book::{BookHistory, BookTab};
use crate::app::edit::Document;
use crate::app::examples::Example;
use crate::app::jobs::Task;
use crate::app::play::{PlayAction, Table};
use crate::app::rooms::suited_search;
use crate::app::rooms::{RoomsForm, RoomsHistory, RoomsTab};
use crate::app::services::Services;
use crate::app::store::settings::Setting;
use crate::app::tabs::{Tab, Tabs};
use crate::choice::Choice;
use crate::classroom::case::{Case, Queries};
use crate::control::Control;
use crate::formats::{Content, Mode, Options};
use crate::link::pack::Pack;
use crate::link::round::{Occasion, Round};
use crate::link::{self, Board, Piece, Rules, campaign};
use crate::maze::{self, Algorithm, Lesson, Maze};
use crate::observe::Unwatched;
use crate::photo::{Fit, Photo};
use crate::rng::fresh_seed;
use crate::rooms::AnyMaze;

fn walls_as_stones(maze: &Maze) -> Result<Board> {
    Board::require_size(maze.size())?;
    Ok(Board::of(maze.grid.map(|cell| if cell.is_floor() { Piece::EMPTY } else { Piece::STONE }), Rules::default()))
}

/// The same deal from its beginning.
fn restarted(old: &Round) -> Result<Round> {
    let mut round = Round::on(&old.first, old.occasion)?;
    round.recipe = old.recipe.clone();
    old.first_verdict().into_iter().for_each(|verdict| round.learn(verdict.clone()));
    // Going back to the start of a deal that one has seen is an undo.
    round.help.undos = (old.is_assisted() || !old.history().0.is_empty()).into();
    Ok(round)
}

/// A file as a round: the one that it holds, or a new one on its board.
fn read_as_round(path: &Path, options: Options, control: &Control) -> Result<Opened> {
    let mut opened = Import::of_file(path, options, control)?.read(control)?;
    if !matches!(opened.content, Content::Round(_) | Content::Pack(_)) {
        let round = Round::on(&opened.content.into_board()?, Occasion::OwnBoard)?;
        opened.content = Content::Round(Box::new(round));
        // Saving the round must not replace the board that it was played on.
        opened.origin.file = None;
    }
    Ok(opened)
}

fn read_pack(path: &Path, control: &Control) -> Option<Arc<Pack>> {
    let opened = Import::of_file(path, Options::of(Mode::Link), control).and_then(|import| import.read(control));
    if let Content::Pack(pack) = opened.ok()?.content { Some(Arc::new(pack)) } else { None }
}

impl Files {
    fn make(&mut self, services: &mut Services, make: impl FnOnce(&Control) -> Result<Opened> + Send + 'static) {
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

    fn make_round(&mut self, services: &mut Services, make: impl FnOnce() -> Result<Round> + Send + 'static) {
        self.make(services, |_| Ok(Opened::named(Content::Round(Box::new(make()?)), String::new())));
    }

    fn deal(&mut self, recipe: Result<link::Recipe>, occasion: Occasion, services: &mut Services) {
        self.make_round(services, move || Round::dealt(recipe?, occasion));
    }

    pub(super) fn new_round(&mut self, new: NewRound, tabs: &mut Tabs, services: &mut Services) {
        let seed = fresh_seed();
        match new {
            NewRound::Classic => self.deal(services.settings().round.recipe(seed), Occasion::Classic, services),
            NewRound::Level(level) => self.deal(level.recipe(seed), Occasion::Campaign(level), services),
            NewRound::Daily(date) if tabs.play.is_at(Occasion::Daily(date)) => {
                tabs.show(Tab::Play);
                tabs.play.handle(PlayAction::Continue, services);
            }
            NewRound::Daily(date) => self.deal(campaign::daily(date), Occasion::Daily(date), services),
            NewRound::InPack(level) => {
                let (pack, last) = (tabs.play.pack().cloned(), services.settings().last_pack.clone());
                self.make(services, move |control| {
                    // A round that was resumed from an earlier run has no pack in memory.
                    let pack = pack.or_else(|| read_pack(Path::new(&last?), control));
                    let round = pack.ok_or_else(|| error!(Unsuitable, "pack-not-open"))?.round(level)?;
                    Ok(Opened::named(Content::Round(Box::new(round)), String::new()))
                });
            }
            NewRound::Dealt(recipe, occasion) => self.deal(Ok(recipe), occasion, services),
            NewRound::OnDesignedShape => {
                self.deal(link::Recipe::like(tabs.design().board(), seed), Occasion::OwnBoard, services)
            }
            NewRound::OnDesignedBoard => {
                let board = tabs.design().editor().document().shared();
                self.make_round(services, move || Round::on(&board, Occasion::OwnBoard));
            }
            NewRound::Restart => {
                if let Some(round) = tabs.play().table().map(|table| restarted(table.round())) {
                    self.make_round(services, || round);
                }
            }
        }
    }

    /// Plays a file or a game ID.
    pub(super) fn play_named(&mut self, game: PathBuf, options: Options, services: &mut Services) {
        let name = game.to_string_lossy();
        if !game.exists() && link::Recipe::looks_like_id(&name) {
            return self.deal(name.parse(), Occasion::Classic, services);
        }
        self.incoming =
            services.jobs.start(Task::Open, move |control| read_as_round(&game, options, control).map(Arrival::Made));
    }

    /// With no options, the mode is worked out from the file.
    pub(super) fn open(&mut self, path: PathBuf, options: Option<Options>, tabs: &Tabs, services: &mut Services) {
        let (is_told, options) = (options.is_some(), options.unwrap_or(Options::of(tabs.active().mode())));
        self.import(is_told, services, move |control| Import::of_file(&path, options, control));
    }

    pub(super) fn paste(&mut self, text: String, tabs: &Tabs, services: &mut Services) {
        if let Ok(recipe) = text.parse::<maze::Recipe>() {
            self.new_board(NewBoard::Generated { recipe, is_watched: false }, tabs, services);
        } else if crate::rooms::Recipe::looks_like_id(&text) {
            self.new_board(NewBoard::Rooms(RoomsForm { id: text, ..RoomsForm::usual() }), tabs, services);
        } else if let Ok(recipe) = text.parse::<link::Recipe>() {
            self.deal(Ok(recipe), Occasion::Classic, services);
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
        if matches!(opened.content, Content::Pack(_)) {
            install(opened, tabs, services);
        } else if tab == Tab::Play && tabs.play().table().is_some_and(Table::is_under_way) {
            self.questions.push(Question::Abandon(Box::new(opened)));
        } else if tabs.is_modified(tab) {
            self.ask_about_unsaved(tab, Intent::Install(Box::new(opened)), tabs);
        } else {
            install(opened, tabs, services);
        }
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
            if is_watched {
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
    if let Some((document, _)) = tabs.shown().extent().filter(|_| is_lent) {
        tabs.book.lend_to(document);
    }
}
