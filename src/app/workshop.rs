//! What a person makes for playing: a tile set from a folder, a list of words, and a level pack.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::design::DesignTab;
use super::edit::Revision;
use super::files::FileAction;
use super::jobs::{Job, Task};
use super::services::Services;
use super::store::Ledger;
use super::store::pack_draft::{PackChange, SeenLevel};
use super::store::settings::Setting;
use super::store::word_lists::{ListChange, NamedList, WordLists};
use crate::control::Control;
use crate::formats::native::pack::{StoredLevel, StoredPack};
use crate::formats::{self, Content, Mode, Notices, Options, fetch, word_list};
use crate::link::Verdict;
use crate::link::limits::Limits;
use crate::link::occasion::Occasion;
use crate::link::pack::{DesignedLevel, Pack};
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
    /// Puts the board in Design back in the place that it came from.
    ReturnDesignedBoard,
    ReviseLists(ListChange),
    RevisePack(PackChange),
    SavePack,
}

enum WorkshopResult {
    Words(NamedList),
    Levels(Vec<StoredLevel>),
    /// The board in Design, as it was at some place in its history, and the level that it replaces.
    Designed(StoredLevel, Revision, Option<SeenLevel>),
}

/// Refuses a board that cannot be won, since the levels after it could never be reached.
fn checked(level: &DesignedLevel, notices: &mut Notices, control: &Control) -> Result<StoredLevel> {
    let (name, board) = (level.name.as_str(), &level.board);
    level.round(Occasion::OwnBoard)?;
    match board.solve_with(SOLVE_LIMIT, control)? {
        Verdict::Solvable(_) => {}
        Verdict::Undecided => notices.push(msg!("pack-undecided", name = name)),
        _ => return Err(error!(Unsuitable, "pack-unsolvable", name = name, cause = board.why_unsolvable())),
    }
    Ok(StoredLevel::of(level))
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
    let alone = |board| vec![DesignedLevel { name: stem(path), board, limits: Limits::default() }];
    let levels = match content {
        Content::Pack(pack) => pack.levels,
        Content::Round(round) => alone(round.first),
        content => alone(content.into_board()?),
    };
    levels.iter().map(|level| checked(level, notices, control)).collect()
}

pub(super) struct Workshop {
    draft: Ledger<StoredPack>,
    lists: Ledger<WordLists>,
    job: Job<(WorkshopResult, Notices)>,
    /// The folder whose pictures are worn, or are being read.
    faces_from: Option<String>,
    faces: Job<(Vec<Photo>, Notices)>,
}

impl Workshop {
    pub(super) fn new(folder: Option<&Path>, services: &mut Services) -> Self {
        let mut remarks = Vec::new();
        let draft = Ledger::open(folder, &mut remarks);
        let mut lists: Ledger<WordLists> = Ledger::open(folder, &mut remarks);
        services.warn_of(remarks);
        if !services.settings().words.is_empty() {
            let list = NamedList::new(lists.value().unused_name(), services.settings().words.clone());
            lists.change(ListChange::TakeOver(list), services.now());
        }
        Self { draft, lists, job: Job::default(), faces_from: None, faces: Job::default() }
    }

    pub(super) fn draft(&self) -> &StoredPack {
        self.draft.value()
    }

    pub(super) fn lists(&self) -> &WordLists {
        self.lists.value()
    }

    fn start(
        &mut self,
        services: &mut Services,
        work: impl FnOnce(&mut Notices, &Control) -> Result<WorkshopResult> + Send + 'static,
    ) {
        self.job = services.jobs.start(Task::Open, |control| {
            let mut notices = Vec::new();
            Ok((work(&mut notices, control)?, notices))
        });
    }

    /// Gives what has to be done with a file, if anything.
    pub(super) fn handle(
        &mut self,
        action: WorkshopAction,
        design: &DesignTab,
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
                Ok(WorkshopResult::Words(NamedList::new(stem(&path), text.map_err(|error| error.in_file(&path))?)))
            }),
            WorkshopAction::TakeLevels(paths) => self.start(services, move |notices, control| {
                let read = |path: &PathBuf| levels_in(path, notices, control).map_err(|error| error.in_file(path));
                Ok(WorkshopResult::Levels(paths.iter().map(read).collect::<Result<Vec<_>>>()?.concat()))
            }),
            WorkshopAction::AddDesignedBoard => self.take_designed(design, None, services),
            WorkshopAction::ReturnDesignedBoard => self.take_designed(design, design.pack_level().cloned(), services),
            WorkshopAction::ReviseLists(change) => self.lists.change(change, services.now()),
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

    /// Tells whether there was room.
    fn add_levels(&mut self, levels: Vec<StoredLevel>, services: &mut Services) -> bool {
        if self.draft().levels.len() + levels.len() > Pack::MOST_LEVELS {
            services.fail(too_many_levels());
            return false;
        }
        self.draft.change(PackChange::Add(levels), services.now());
        true
    }

    /// Takes in what other windows have done to the draft.
    pub(super) fn catch_up(&mut self, now: Duration) {
        self.draft.catch_up(now);
    }

    fn take_designed(&mut self, design: &DesignTab, replaced: Option<SeenLevel>, services: &mut Services) {
        let document = design.editor().document();
        let (name, state) = (stem(Path::new(&document.origin().name)), document.state());
        let level = DesignedLevel { name, board: design.board().clone(), limits: Limits::default() };
        self.start(services, move |notices, control| {
            Ok(WorkshopResult::Designed(checked(&level, notices, control)?, state, replaced))
        });
    }

    /// Gives the place in Design's history that the pack has just taken, and the level that it is there.
    pub(super) fn take_results(&mut self, services: &mut Services) -> Option<(Revision, SeenLevel)> {
        self.follow_faces(services);
        let (done, notices) = self.job.take()?.map_err(|error| services.fail(error)).ok()?;
        services.warn_of(notices);
        match done {
            WorkshopResult::Words(list) => self.lists.change(ListChange::add(list), services.now()),
            WorkshopResult::Levels(levels) => _ = self.add_levels(levels, services),
            WorkshopResult::Designed(level, state, Some(seen)) => {
                let index = seen.index;
                self.draft.change(PackChange::Redraw(seen, level.clone()), services.now());
                return Some((state, SeenLevel { index, level }));
            }
            WorkshopResult::Designed(level, state, None) => {
                let index = self.draft().levels.len();
                return self.add_levels(vec![level.clone()], services).then_some((state, SeenLevel { index, level }));
            }
        }
        None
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
        let reports = self.lists.keep_stored(services.now(), &mut services.jobs);
        services.tell_of(reports);
    }

    pub(super) fn next_update(&self, now: Duration) -> Option<Duration> {
        self.draft.due().into_iter().chain(self.lists.due()).min().map(|due| due.saturating_sub(now))
    }

    pub(super) fn shut_down(&mut self) {
        self.draft.flush();
        self.lists.flush();
    }
}
