//! Autosaves, and taking back what an earlier run left.

use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::opened::Opened;
use crate::app::jobs::{Job, Task};
use crate::app::play::Table;
use crate::app::services::Services;
use crate::app::snapshot::{Shown, Snapshot};
use crate::app::store::autosave_folder::{AutosaveFolder, WriteNote};
use crate::app::store::{DELAY, RETRY_DELAY, set_aside};
use crate::app::tabs::{Stamp, Tab, Tabs};
use crate::choice::Choice;
use crate::control::Control;
use crate::formats::{self, Content, Options, fetch, native};
use crate::link::occasion::RoundKind;
use crate::sorting::Arrange;
use crate::text::Msg;
use crate::{Error, ErrorKind, Result, disk};

/// What has an autosave of its own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum AutosaveSlot {
    /// A round that waits while one of another kind is played.
    SetAside(RoundKind),
    Tab(Tab),
    /// A board that was changed in the import preview, and is not in a tab yet.
    Preview,
}

impl AutosaveSlot {
    const COUNT: usize = RoundKind::ALL.len() + Tab::ALL.len() + 1;
    const ROUND: Self = Self::Tab(Tab::Play);

    fn all() -> [Self; Self::COUNT] {
        let mut slots = RoundKind::ALL.map(Self::SetAside).into_iter().chain(Tab::ALL.map(Self::Tab));
        std::array::from_fn(|_| slots.next().unwrap_or(Self::Preview))
    }

    fn index(self) -> usize {
        Self::all().into_iter().take_while(|&slot| slot != self).count()
    }

    fn holds_round(self) -> bool {
        matches!(self, Self::SetAside(_) | Self::ROUND)
    }

    /// A later release looks for these names.
    fn path_in(self, autosaves: &AutosaveFolder) -> PathBuf {
        autosaves.path(match self {
            Self::SetAside(RoundKind::Classic) => "round-classic.ron",
            Self::SetAside(RoundKind::Campaign) => "round-campaign.ron",
            Self::SetAside(RoundKind::Daily) => "round-daily.ron",
            Self::SetAside(RoundKind::OwnBoard) => "round-own.ron",
            Self::SetAside(RoundKind::Pack) => "round-pack.ron",
            Self::SetAside(RoundKind::Words) => "round-words.ron",
            Self::Tab(tab) => tab.autosave_name(),
            Self::Preview => "preview.ron",
        })
    }

    pub(crate) fn label(self) -> Msg {
        match self {
            Self::Tab(Tab::Book) => msg!("tab-book"),
            Self::Tab(tab) => tab.mode().label(),
            Self::SetAside(_) => Self::ROUND.label(),
            Self::Preview => msg!("recover-preview"),
        }
    }
}

fn read(path: &Path, control: &Control) -> Result<Content> {
    let options = Options::default();
    let bytes = fetch::from_file(path, &options, control)?;
    formats::read(&bytes, &options, &mut Vec::new(), control).map_err(|error| error.in_file(path))
}

/// Moves an autosave that cannot be read out of the way, unless it is a newer version's or merely out of reach.
fn set_aside_if_damaged(path: &Path, error: &Error) -> bool {
    !matches!(error.kind(), ErrorKind::NewerVersion | ErrorKind::Io) && set_aside(path).is_ok()
}

/// The name of a board, which its autosave gives in a first line of comment.
fn stored_name(path: &Path) -> Option<String> {
    let line = BufReader::new(File::open(path).ok()?.take(4096)).lines().next()?.ok()?;
    Some(line.trim_start_matches('/').trim().to_owned())
}

/// Unsaved boards that an earlier run left behind.
pub(crate) struct Orphan {
    autosaves: AutosaveFolder,
    boards: Vec<(AutosaveSlot, String)>,
}

impl Orphan {
    /// Each with the name that it had.
    pub(crate) fn boards(&self) -> &[(AutosaveSlot, String)] {
        &self.boards
    }

    /// Each board, with the file that it is in.
    pub(super) fn read(&self, control: &Control) -> Result<Vec<(PathBuf, Result<Opened>)>> {
        let mut boards = Vec::new();
        for (slot, name) in &self.boards {
            let path = slot.path_in(&self.autosaves);
            let content = read(&path, control);
            control.check()?;
            if let Err(error) = &content {
                set_aside_if_damaged(&path, error);
            }
            boards.push((
                path,
                content.map(|content| Opened { is_modified: true, ..Opened::named(content, name.clone()) }),
            ));
        }
        Ok(boards)
    }

    pub(super) fn discard(self) {
        for &(slot, _) in &self.boards {
            let _ = disk::remove(&slot.path_in(&self.autosaves));
        }
        self.give_up();
    }

    pub(super) fn give_up(self) {
        self.autosaves.give_up();
    }
}

/// All that a kill would lose.
#[derive(Clone, Copy)]
pub(super) struct UnsavedWork<'a> {
    pub(super) tabs: &'a Tabs,
    pub(super) previewed: Option<&'a Opened>,
    pub(super) has_quit: bool,
}

impl UnsavedWork<'_> {
    fn wanted(self, slot: AutosaveSlot) -> SlotContent {
        let stamp = match slot {
            AutosaveSlot::SetAside(kind) => self.tabs.play().set_aside_of(kind).map(Table::stamp),
            AutosaveSlot::Tab(tab) => self.tabs.document(tab).autosave_stamp(self.has_quit),
            AutosaveSlot::Preview => {
                self.previewed.and_then(|opened| Some(Stamp { revision: opened.adjusted?, clock: 0 }))
            }
        };
        stamp.map_or(SlotContent::Nothing, SlotContent::Work)
    }

    fn snapshot(self, slot: AutosaveSlot) -> Option<Snapshot> {
        match slot {
            AutosaveSlot::SetAside(kind) => self.tabs.play().set_aside_of(kind).map(Table::snapshot),
            AutosaveSlot::Tab(tab) => self.tabs.document(tab).snapshot(),
            AutosaveSlot::Preview => {
                let Opened { content, origin, .. } = self.previewed?;
                Some(Snapshot::of(Shown::of(content.clone())?, &origin.name))
            }
        }
    }
}

/// What a slot holds.
#[derive(Clone, Copy, PartialEq)]
enum SlotContent {
    Nothing,
    Work(Stamp),
    /// Something that has to be written again, whatever is wanted.
    Unknown,
}

fn write(path: &Path, snapshot: &Snapshot) -> Result<()> {
    let (name, text) =
        (snapshot.title().replace(char::is_control, " "), native::write(snapshot.subject(), native::Keep::All));
    disk::write(path, format!("// {name}\n{text}").as_bytes())
}

/// Writes each file that has a snapshot, and removes the others. One failure does not stop the rest.
fn store(drafts: Vec<(PathBuf, Option<Snapshot>)>) -> Result<()> {
    let store_one = |(path, snapshot): (PathBuf, Option<Snapshot>)| match snapshot {
        Some(snapshot) => write(&path, &snapshot),
        None if path.exists() => Ok(disk::remove(&path)?),
        None => Ok(()),
    };
    drafts.into_iter().map(store_one).fold(Ok(()), Result::and)
}

pub(super) struct Autosaver {
    /// The app's data folder. With none, nothing is kept.
    folder: Option<PathBuf>,
    /// Claimed as soon as the folder allows it.
    autosaves: Option<AutosaveFolder>,
    /// By [`AutosaveSlot`].
    written: [SlotContent; AutosaveSlot::COUNT],
    write: Job<()>,
    due: Option<Duration>,
    is_failing: bool,
}

impl Autosaver {
    pub(super) fn new(folder: Option<&Path>, services: &mut Services) -> Self {
        let folder = folder.map(Path::to_owned);
        let mut autosaver = Self {
            folder,
            autosaves: None,
            written: [SlotContent::Nothing; AutosaveSlot::COUNT],
            write: Job::default(),
            due: None,
            is_failing: false,
        };
        if let Err(error) = autosaver.claim_folder() {
            autosaver.report(&error, services);
        }
        autosaver
    }

    fn claim_folder(&mut self) -> Result<()> {
        if let Some(folder) = self.folder.as_ref()
            && self.autosaves.is_none()
        {
            self.autosaves = Some(AutosaveFolder::claim(folder).map_err(|error| error.in_file(folder))?);
        }
        Ok(())
    }

    /// A failure that goes on is told once.
    fn report(&mut self, error: &Error, services: &mut Services) {
        if !std::mem::replace(&mut self.is_failing, true) {
            services.warn(msg!("store-failed", cause = error.message()));
        }
    }

    pub(super) fn write_note(&self) -> Option<WriteNote> {
        self.autosaves.as_ref().map(AutosaveFolder::write_note)
    }

    /// When the next write starts.
    pub(super) fn due(&self) -> Option<Duration> {
        if self.write.is_running() { None } else { self.due }
    }

    /// What has to be written or removed, which from now on counts as written.
    fn take_drafts(&mut self, work: UnsavedWork) -> Result<Vec<(PathBuf, Option<Snapshot>)>> {
        self.claim_folder()?;
        let Some(autosaves) = &self.autosaves else { return Ok(Vec::new()) };
        let mut drafts = Vec::new();
        for (slot, written) in AutosaveSlot::all().into_iter().zip(&mut self.written) {
            let wanted = work.wanted(slot);
            if std::mem::replace(written, wanted) != wanted {
                drafts.push((
                    slot.path_in(autosaves),
                    if wanted == SlotContent::Nothing { None } else { work.snapshot(slot) },
                ));
            }
        }
        // A round that moves to another slot is written there before its old file goes.
        drafts.arrange_by_key(|(_, snapshot)| snapshot.is_none());
        Ok(drafts)
    }

    /// Writes autosaves soon after their boards change.
    pub(super) fn keep_stored(&mut self, work: UnsavedWork, services: &mut Services) {
        let (now, tabs) = (services.now(), work.tabs);
        if self.due().is_some_and(|due| due <= now) {
            self.due = None;
            if !tabs.maze().is_too_busy_to_share() {
                let drafts = self.take_drafts(work);
                self.write = services.jobs.start(Task::Store, |_| store(drafts?));
            }
        }
        match self.write.take() {
            Some(Ok(())) => self.is_failing = false,
            Some(Err(error)) => {
                self.report(&error, services);
                (self.written, self.due) = ([SlotContent::Unknown; AutosaveSlot::COUNT], Some(now + RETRY_DELAY));
            }
            None => {}
        }
        if self.folder.is_some() && self.written != AutosaveSlot::all().map(|slot| work.wanted(slot)) {
            // A huge board takes seconds to write, so it waits longer.
            let pause = Duration::from_millis((tabs.maze().board().size().area() / 30_000) as u64);
            self.due.get_or_insert(now + DELAY + pause);
        }
    }

    /// Writes what is still waiting, the round's exact clock included, on this thread.
    pub(super) fn shut_down(&mut self, work: UnsavedWork) {
        if let Some(Err(_)) = self.write.wait(Duration::MAX) {
            self.written = [SlotContent::Unknown; AutosaveSlot::COUNT];
        }
        self.written[AutosaveSlot::ROUND.index()] = SlotContent::Unknown;
        // The window has closed, so there is nobody left to tell of a failure.
        let _ = self.take_drafts(work).and_then(store);
        self.folder = None;
        if let Some(autosaves) = self.autosaves.take() {
            autosaves.give_up();
        }
    }

    /// Takes up the unfinished rounds if `resumes`, and gives the latest unsaved boards.
    pub(super) fn recover(&mut self, resumes: bool, tabs: &mut Tabs, services: &mut Services) -> Option<Orphan> {
        let mut found = None;
        for autosaves in self.autosaves.as_ref()?.orphans().unwrap_or_default() {
            for slot in AutosaveSlot::all().into_iter().rev().filter(|slot| slot.holds_round()) {
                let is_free = slot != AutosaveSlot::ROUND || tabs.play().table().is_none();
                if resumes && is_free && slot.path_in(&autosaves).exists() {
                    self.resume(&slot.path_in(&autosaves), slot, tabs, services);
                }
            }
            let named = |slot: AutosaveSlot| Some((slot, stored_name(&slot.path_in(&autosaves))?));
            let boards: Vec<(AutosaveSlot, String)> =
                AutosaveSlot::all().into_iter().filter(|slot| !slot.holds_round()).filter_map(named).collect();
            if boards.is_empty() || found.is_some() {
                autosaves.give_up();
            } else {
                found = Some(Orphan { autosaves, boards });
            }
        }
        found
    }

    fn resume(&mut self, path: &Path, slot: AutosaveSlot, tabs: &mut Tabs, services: &mut Services) {
        match read(path, &Control::default()) {
            // A second round of a kind, from another window, stays where it is until a later run.
            Ok(Content::Round(round))
                if tabs.play().unfinished_of(round.kind()).is_none() && self.adopt(path, slot) =>
            {
                tabs.play.recover(*round, slot == AutosaveSlot::ROUND, services)
            }
            Err(error) if set_aside_if_damaged(path, &error) => services.warn(error.message()),
            _ => {}
        }
    }

    /// Moves an earlier run's file into this run's folder, so that what it holds is never without an autosave.
    fn adopt(&mut self, path: &Path, slot: AutosaveSlot) -> bool {
        let is_moved =
            self.autosaves.as_ref().is_some_and(|autosaves| disk::rename(path, &slot.path_in(autosaves)).is_ok());
        if is_moved {
            self.written[slot.index()] = SlotContent::Unknown;
        }
        is_moved
    }

    pub(super) fn adopt_board(&mut self, path: &Path, tab: Tab) {
        self.adopt(path, AutosaveSlot::Tab(tab));
    }
}
