//! What a person makes for playing: a tile set from a folder, a list of words, and a level pack.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use super::files::FileAction;
use super::jobs::{Job, Task};
use super::services::Services;
use super::store::Ledger;
use super::store::pack_draft::PackChange;
use super::store::settings::Setting;
use crate::control::Control;
use crate::formats::native::pack::{StoredLevel, StoredPack};
use crate::formats::{self, Content, Mode, Notices, Options, fetch, word_list};
use crate::link::pack::Pack;
use crate::link::round::{Occasion, Round};
use crate::link::{Board, Verdict};
use crate::photo::{Photo, folder};
use crate::versioned::Versioned;
use crate::{Error, Result};

const SOLVE_LIMIT: Duration = Duration::from_secs(5);

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum WorkshopAction {
    /// A folder, or any file in it.
    TakeFaces(PathBuf),
    TakeWords(PathBuf),
    /// Boards, or whole packs.
    TakeLevels(Vec<PathBuf>),
    AddDesignedBoard,
    RevisePack(PackChange),
    SavePack,
}

enum Done {
    Words(String),
    Levels(Vec<StoredLevel>),
}

/// Refuses a board that cannot be won, since the levels after it could never be reached.
fn level(name: String, board: &Board, notices: &mut Notices, control: &Control) -> Result<StoredLevel> {
    Round::on(board, Occasion::OwnBoard)?;
    match board.solve_with(SOLVE_LIMIT, control)? {
        Verdict::Solvable(_) => {}
        Verdict::Undecided => notices.push(msg!("pack-undecided", name = name.as_str())),
        _ => return Err(error!(Unsuitable, "pack-unsolvable", name = name, cause = board.why_unsolvable())),
    }
    Ok(StoredLevel::of(name, board))
}

fn too_many_levels() -> Error {
    error!(TooLarge, "pack-count", most = Pack::MOST_LEVELS)
}

fn stem(name: &Path) -> String {
    name.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

fn levels_in(path: &Path, notices: &mut Notices, control: &Control) -> Result<Vec<StoredLevel>> {
    let (options, mut doubts) = (Options::of(Mode::Link), Vec::new());
    let content = formats::read(&fetch::from_file(path, &options, control)?, &options, &mut doubts, control)?;
    notices.extend(formats::messages(&doubts));
    let boards = match content {
        Content::Pack(pack) => pack.levels,
        Content::Round(round) => vec![(stem(path), round.first)],
        content => vec![(stem(path), content.into_board()?)],
    };
    boards.into_iter().map(|(name, board)| level(name, &board, notices, control)).collect()
}

pub(super) struct Workshop {
    draft: Ledger<StoredPack>,
    job: Job<(Done, Notices)>,
    /// The folder whose pictures are worn, or are being read.
    faces_from: Option<String>,
    faces: Job<(Vec<Photo>, Notices)>,
}

impl Workshop {
    pub(super) fn new(folder: Option<&Path>, services: &mut Services) -> Self {
        let mut remarks = Vec::new();
        let draft = Ledger::open(folder, &mut remarks);
        services.warn_of(remarks);
        Self { draft, job: Job::default(), faces_from: None, faces: Job::default() }
    }

    pub(super) fn draft(&self) -> &StoredPack {
        self.draft.value()
    }

    fn start(
        &mut self,
        services: &mut Services,
        work: impl FnOnce(&mut Notices, &Control) -> Result<Done> + Send + 'static,
    ) {
        self.job = services.jobs.start(Task::Open, |control| {
            let mut notices = Vec::new();
            Ok((work(&mut notices, control)?, notices))
        });
    }

    /// `designed` is the board in Design, with its name. Gives what has to be done with a file, if anything.
    pub(super) fn handle(
        &mut self,
        action: WorkshopAction,
        designed: (&str, Arc<Board>),
        services: &mut Services,
    ) -> Option<FileAction> {
        match action {
            WorkshopAction::TakeFaces(path) => {
                let folder = if path.is_dir() { &path } else { path.parent()? };
                self.faces_from = None;
                services.set(Setting::OwnTiles(Some(folder.to_owned())));
            }
            WorkshopAction::TakeWords(path) => self.start(services, move |notices, control| {
                let (options, mut doubts) = (Options::default(), Vec::new());
                let text = word_list::decode(&fetch::from_file(&path, &options, control)?, &options, &mut doubts);
                notices.extend(formats::messages(&doubts));
                text.map(Done::Words).map_err(|error| error.in_file(&path))
            }),
            WorkshopAction::TakeLevels(paths) => self.start(services, move |notices, control| {
                let read = |path: &PathBuf| levels_in(path, notices, control).map_err(|error| error.in_file(path));
                Ok(Done::Levels(paths.iter().map(read).collect::<Result<Vec<_>>>()?.concat()))
            }),
            WorkshopAction::AddDesignedBoard => {
                let (name, board) = (stem(Path::new(designed.0)), designed.1);
                self.start(services, move |notices, control| {
                    Ok(Done::Levels(vec![level(name, &board, notices, control)?]))
                });
            }
            WorkshopAction::RevisePack(change) => self.draft.change(change, services.now()),
            // Two windows together may have gathered more than either would take.
            WorkshopAction::SavePack if self.draft().levels.len() > Pack::MOST_LEVELS => {
                services.fail(too_many_levels())
            }
            WorkshopAction::SavePack => {
                let name: String =
                    self.draft().title.chars().filter(|sign| sign.is_alphanumeric() || " -".contains(*sign)).collect();
                let name = if name.trim().is_empty() { "pack".to_owned() } else { name };
                return Some(FileAction::ExportText { name, extension: "ron", text: self.draft().to_ron() });
            }
        }
        None
    }

    fn add_levels(&mut self, levels: Vec<StoredLevel>, services: &mut Services) {
        if self.draft().levels.len() + levels.len() > Pack::MOST_LEVELS {
            return services.fail(too_many_levels());
        }
        self.draft.change(PackChange::Add(levels), services.now());
    }

    /// Takes in what other windows have done to the draft.
    pub(super) fn catch_up(&mut self, now: Duration) {
        self.draft.catch_up(now);
    }

    pub(super) fn take_results(&mut self, services: &mut Services) {
        match self.job.take() {
            Some(Ok((done, notices))) => {
                services.warn_of(notices);
                match done {
                    Done::Words(text) => services.set(services.settings().rewriting_words(text)),
                    Done::Levels(levels) => self.add_levels(levels, services),
                }
            }
            Some(Err(error)) => services.fail(error),
            None => {}
        }
        self.follow_faces(services);
    }

    /// Keeps the faces in step with the folder that the settings name.
    fn follow_faces(&mut self, services: &mut Services) {
        if self.faces_from != services.settings().own_tiles {
            self.faces_from = services.settings().own_tiles.clone();
            services.own_faces.clear();
            let read = |path: String| {
                services.jobs.start(Task::Preview, move |control| folder::faces(Path::new(&path), control))
            };
            self.faces = self.faces_from.clone().map(read).unwrap_or_default();
        }
        match self.faces.take() {
            Some(Ok((faces, notices))) => {
                services.own_faces = faces;
                services.warn_of(notices);
            }
            Some(Err(error)) => {
                services.set(Setting::OwnTiles(None));
                services.decline(error);
            }
            None => {}
        }
    }

    pub(super) fn keep_stored(&mut self, services: &mut Services) {
        let reports = self.draft.keep_stored(services.now(), &mut services.jobs);
        services.tell_of(reports);
    }

    pub(super) fn next_update(&self, now: Duration) -> Option<Duration> {
        self.draft.due().map(|due| due.saturating_sub(now))
    }

    pub(super) fn shut_down(&mut self) {
        self.draft.flush();
    }
}
