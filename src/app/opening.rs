//! Bringing a board in, and leaving, without losing unsaved work.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::dialog::Dialog;
use super::edit::{Document, Fingerprint, Origin, Tool};
use super::import::{Guess, Import};
use super::jobs::Task;
use super::saving::Picking;
use super::watch::Subject;
use super::{App, Request, Scene};
use crate::choice::Choice;
use crate::cli::Launch;
use crate::control::Control;
use crate::formats::{Content, Mode, Notices, Options, disk};
use crate::link::round::{Occasion, Round};
use crate::link::{self, Piece};
use crate::maze::{Cell, Maze, Recipe};

/// A board that is ready to take an editor's place.
pub(crate) struct Opened {
    pub(super) content: Content,
    pub(super) origin: Origin,
    /// Whether it exists nowhere else.
    pub(super) is_modified: bool,
    pub(super) notices: Notices,
    /// How it was generated, and whether to show that.
    pub(super) recipe: Option<(Recipe, bool)>,
}

impl Opened {
    pub(super) fn named(content: Content, name: String) -> Self {
        Self { content, origin: Origin { name, file: None }, is_modified: false, notices: Vec::new(), recipe: None }
    }
}

/// What goes ahead once unsaved work has been saved or given up.
pub(crate) enum Intent {
    Install(Box<Opened>),
    /// With the modes whose work has been given up already.
    Quit(Vec<Mode>),
}

pub(crate) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

impl App {
    /// Does what the command line asked, and offers back what an earlier run left.
    pub(crate) fn launch(&mut self, launch: Launch) {
        self.mode = launch.mode.unwrap_or(self.mode);
        self.recover(launch.play.is_none());
        let is_told = launch.mode.is_some() || launch.options != Options::default();
        if let Some(path) = launch.file {
            self.open(path, is_told.then_some(launch.options));
        } else if let Some(game) = launch.play {
            self.play_named(PathBuf::from(game), Options { mode: Mode::Link, ..launch.options });
        }
    }

    fn play_named(&mut self, game: PathBuf, options: Options) {
        let name = game.to_string_lossy();
        if !game.exists() && name.to_ascii_lowercase().starts_with("l1-") {
            return self.deal(name.parse(), Occasion::Classic);
        }
        let work = move |control: &Control| {
            let import = Import::of_file(&game, options, control)?;
            let mut opened = import.read(control)?;
            if !matches!(opened.content, Content::Round(_)) {
                opened.content =
                    Content::Round(Box::new(Round::on(&opened.content.into_board()?, Occasion::OwnBoard)?));
                // Saving the round must not replace the board that it was played on.
                opened.origin.file = None;
            }
            Ok(opened)
        };
        self.jobs.start(Task::Open, work, Self::offer);
    }

    pub(super) fn ask_to_open(&mut self) {
        self.picking = Some(Picking { output: None, name: String::new(), folder: self.settings.folder() });
    }

    /// With no options, the mode is worked out from the file.
    pub(crate) fn open(&mut self, path: PathBuf, options: Option<Options>) {
        let (is_told, options) = (options.is_some(), options.unwrap_or(Options::of(self.mode)));
        self.take_in(is_told, move |control| Import::of_file(&path, options, control));
    }

    pub(super) fn paste(&mut self, text: String) {
        if self.scene() == Scene::Editing && with_editor!(&mut self, editor => editor.paste(&text)) {
            return;
        }
        if let Ok(recipe) = text.parse::<Recipe>() {
            return self.generate(recipe, false);
        } else if let Ok(recipe) = text.parse::<link::Recipe>() {
            return self.deal(Ok(recipe), Occasion::Classic);
        }
        let import = Import::new(text.into_bytes(), None, Options::of(self.mode));
        self.take_in(false, move |_| Ok(import));
    }

    fn take_in(&mut self, is_told: bool, fetch: impl FnOnce(&Control) -> crate::Result<Import> + Send + 'static) {
        let work = move |control: &Control| {
            let mut import = fetch(control)?;
            Ok((import.guess(is_told, control)?, import))
        };
        self.jobs.start(Task::Open, work, |app, (guess, import)| match guess {
            Guess::Sure(opened) => app.accept(*opened, import),
            Guess::Unsure => app.preview(import),
        });
    }

    pub(super) fn accept(&mut self, opened: Opened, import: Import) {
        const KEPT_BYTES: usize = 32 << 20;
        if let Some((path, _)) = &import.file {
            self.settings.remember(path);
        }
        self.imported = (opened.origin.file.is_none() && import.bytes.len() <= KEPT_BYTES).then_some(import);
        self.offer(opened);
    }

    fn is_modified(&self, mode: Mode) -> bool {
        if mode == Mode::Maze {
            self.maze.editor.document.is_modified()
        } else {
            self.link.editor.document.is_modified()
        }
    }

    /// Installs a board, after asking about the one that it replaces.
    pub(super) fn offer(&mut self, opened: Opened) {
        let mode = opened.content.mode();
        if self.is_modified(mode) && !matches!(opened.content, Content::Round(_)) {
            self.show(mode, true);
            self.dialogs.push(Dialog::Unsaved { mode, then: Intent::Install(Box::new(opened)) });
        } else {
            self.install(opened);
        }
    }

    fn install(&mut self, Opened { content, origin, is_modified, notices, recipe }: Opened) {
        for notice in notices {
            self.warn(notice);
        }
        let mode = content.mode();
        match content {
            Content::Round(round) => return self.offer_round(*round, origin),
            Content::Maze(maze) => {
                self.maze.editor.set_document(Document::new(maze, origin, is_modified), Tool::Pencil, Cell::WALL)
            }
            Content::Link(board) => {
                let tool = if board.tiles().next().is_some() { Tool::Check } else { Tool::Pencil };
                self.link.editor.set_document(Document::new(board, origin, is_modified), tool, Piece(1));
            }
        }
        self.show(mode, true);
        self.follow_edits();
        if let Some((recipe, is_watched)) = recipe {
            self.maze.recipe = Some((recipe, self.maze.editor.document.state()));
            if is_watched {
                self.watch(Mode::Maze, vec![Subject::Generate { recipe, site: Arc::new(Maze::new(recipe.size)) }]);
            }
        }
    }

    pub(super) fn quit(&mut self, given_up: &[Mode]) {
        if self.dialogs.iter().any(|dialog| matches!(dialog, Dialog::Unsaved { then: Intent::Quit(_), .. })) {
            return;
        }
        match Mode::ALL.iter().copied().find(|mode| self.is_modified(*mode) && !given_up.contains(mode)) {
            Some(mode) => {
                // Any other question was about the board that was showing, which may now be another.
                self.dialogs.retain(|dialog| matches!(dialog, Dialog::Failure(_) | Dialog::Recover(_)));
                self.show(mode, true);
                self.dialogs.push(Dialog::Unsaved { mode, then: Intent::Quit([given_up, &[mode]].concat()) });
            }
            None => {
                self.is_closing = true;
                self.requests.push(Request::Close);
            }
        }
    }

    pub(crate) fn proceed(&mut self, intent: Intent) {
        match intent {
            Intent::Install(opened) => self.install(*opened),
            Intent::Quit(given_up) => self.quit(&given_up),
        }
    }

    /// Takes the answer of a file dialog. `has_asked` tells whether it asked before choosing a file that exists.
    pub(crate) fn picked(&mut self, path: Option<PathBuf>, has_asked: bool) {
        let (Some(picking), Some(path)) = (self.picking.take(), path) else { return };
        let Some(output) = picking.output else { return self.open(path, None) };
        let named = output.complete(&path);
        if named.exists() && (named != path || !has_asked) {
            self.dialogs.push(Dialog::Overwrite { path: named, output, has_changed: false });
        } else {
            self.write(named, output);
        }
    }
}

impl Import {
    fn of_file(path: &Path, options: Options, control: &Control) -> crate::Result<Self> {
        let (path, fingerprint) = (std::path::absolute(path)?, Fingerprint::of(path));
        // The mode may yet turn out to be the other one, so only the larger limit applies here.
        let bytes = disk::read(&path, &Options { mode: Mode::Maze, ..options.clone() }, control)?;
        Ok(Self::new(bytes, Some((path, fingerprint)), options))
    }
}
