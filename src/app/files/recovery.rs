//! Autosaves, and taking back what an earlier run left.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::opened::Opened;
use crate::app::edit::{Document, Editable, Origin, Revision};
use crate::app::jobs::{Job, Task};
use crate::app::services::Services;
use crate::app::store::shelf::{Shelf, Slot, WriteNote};
use crate::app::store::{DELAY, RETRY_DELAY, set_aside};
use crate::app::tabs::{Tab, Tabs};
use crate::control::Control;
use crate::formats::{self, Content, Options, Subject, fetch, native};
use crate::{Error, ErrorKind, Result, disk};

/// The clock of a round is saved this often, in seconds, even with no move.
const CLOCK_STRIDE: u64 = 10;

fn slot_of(tab: Tab) -> Slot {
    match tab {
        Tab::Maze => Slot::Maze,
        Tab::Rooms => Slot::Rooms,
        Tab::Design => Slot::Link,
        Tab::Play => Slot::Round,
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
    shelf: Shelf,
    boards: Vec<(Tab, String)>,
}

impl Orphan {
    /// Each with the name that it had.
    pub(crate) fn boards(&self) -> &[(Tab, String)] {
        &self.boards
    }

    /// Each board, with the file that it is in.
    pub(super) fn read(&self, control: &Control) -> Result<Vec<(PathBuf, Result<Opened>)>> {
        let mut boards = Vec::new();
        for (tab, name) in &self.boards {
            let path = self.shelf.path(slot_of(*tab));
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
        for &(tab, _) in &self.boards {
            let _ = fs::remove_file(self.shelf.path(slot_of(tab)));
        }
        self.give_up();
    }

    pub(super) fn give_up(self) {
        self.shelf.give_up();
    }
}

/// Names what a slot holds, so that it is written only when that changes.
#[derive(Clone, Copy, PartialEq)]
enum Stamp {
    Empty,
    Board(Revision),
    Round {
        position: Revision,
        clock: u64,
    },
    /// Something that has to be written again, whatever is wanted.
    Unknown,
}

/// Makes the text of an autosave.
type Draft = Box<dyn FnOnce() -> Result<String> + Send>;

fn board_stamp<B: Editable>(document: &Document<B>, has_quit: bool) -> Stamp {
    // On quitting, the person has chosen to give up whatever is still unsaved.
    if document.is_modified() && !has_quit { Stamp::Board(document.revision()) } else { Stamp::Empty }
}

fn wanted(slot: Slot, tabs: &Tabs, has_quit: bool) -> Stamp {
    match slot {
        Slot::Maze => board_stamp(tabs.maze().editor().document(), has_quit),
        Slot::Link => board_stamp(tabs.design().editor().document(), has_quit),
        Slot::Rooms => {
            let unsaved = tabs.rooms().filter(|rooms| rooms.history().is_modified() && !has_quit);
            unsaved.map_or(Stamp::Empty, |rooms| Stamp::Board(rooms.history().state()))
        }
        Slot::Round => match tabs.play().table().filter(|table| !table.is_over()) {
            Some(table) => {
                // A pause stores the exact clock, since it may last until the machine is switched off.
                let (round, position) = (table.round(), table.position());
                let millis = round.elapsed().as_millis() as u64;
                Stamp::Round { position, clock: if round.is_live() { millis / (1000 * CLOCK_STRIDE) } else { millis } }
            }
            None => Stamp::Empty,
        },
    }
}

fn named_draft(origin: &Origin, text: impl FnOnce() -> Result<String> + Send + 'static) -> Draft {
    let name = origin.name.replace(char::is_control, " ");
    Box::new(move || Ok(format!("// {name}\n") + &text()?))
}

fn board_draft<B: Editable>(document: &Document<B>) -> Draft {
    let board = document.shared();
    named_draft(document.origin(), move || native::RON.text(board.subject(), &mut Vec::new()))
}

fn draft(slot: Slot, tabs: &Tabs) -> Option<Draft> {
    Some(match slot {
        Slot::Maze => board_draft(tabs.maze().editor().document()),
        Slot::Link => board_draft(tabs.design().editor().document()),
        Slot::Rooms => {
            let history = tabs.rooms()?.history();
            let maze = history.maze().clone();
            named_draft(history.origin(), move || native::RON.text(Subject::Rooms(&maze), &mut Vec::new()))
        }
        Slot::Round => {
            let text = native::write_round(tabs.play().table()?.round());
            Box::new(|| Ok(text))
        }
    })
}

/// Writes each file that has a draft, and removes the others. One failure does not stop the rest.
fn store(drafts: Vec<(PathBuf, Option<Draft>)>) -> Result<()> {
    let store_one = |(path, draft): (PathBuf, Option<Draft>)| match draft {
        Some(draft) => disk::write(&path, draft()?.as_bytes()),
        None if path.exists() => Ok(fs::remove_file(path)?),
        None => Ok(()),
    };
    drafts.into_iter().map(store_one).fold(Ok(()), Result::and)
}

pub(super) struct Autosaver {
    /// The app's data folder. With none, nothing is kept.
    folder: Option<PathBuf>,
    /// Claimed as soon as the folder allows it.
    shelf: Option<Shelf>,
    /// By [`Slot`].
    written: [Stamp; 4],
    write: Job<()>,
    due: Option<Duration>,
    is_failing: bool,
}

impl Autosaver {
    pub(super) fn new(folder: Option<&Path>, services: &mut Services) -> Self {
        let folder = folder.map(Path::to_owned);
        let mut autosaver = Self {
            folder,
            shelf: None,
            written: [Stamp::Empty; 4],
            write: Job::default(),
            due: None,
            is_failing: false,
        };
        if let Err(error) = autosaver.claim_shelf() {
            autosaver.report(&error, services);
        }
        autosaver
    }

    fn claim_shelf(&mut self) -> Result<()> {
        if let Some(folder) = self.folder.as_ref().filter(|_| self.shelf.is_none()) {
            self.shelf = Some(Shelf::claim(folder).map_err(|error| error.in_file(folder))?);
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
        self.shelf.as_ref().map(Shelf::write_note)
    }

    /// When the next write starts.
    pub(super) fn due(&self) -> Option<Duration> {
        self.due.filter(|_| !self.write.is_running())
    }

    /// What has to be written or removed, which from now on counts as written.
    fn take_drafts(&mut self, tabs: &Tabs, has_quit: bool) -> Result<Vec<(PathBuf, Option<Draft>)>> {
        self.claim_shelf()?;
        let Some(shelf) = &self.shelf else { return Ok(Vec::new()) };
        let mut drafts = Vec::new();
        for (slot, written) in Slot::ALL.into_iter().zip(&mut self.written) {
            let stamp = wanted(slot, tabs, has_quit);
            if std::mem::replace(written, stamp) != stamp {
                drafts.push((shelf.path(slot), if stamp == Stamp::Empty { None } else { draft(slot, tabs) }));
            }
        }
        Ok(drafts)
    }

    /// Writes autosaves soon after their boards change.
    pub(super) fn keep_stored(&mut self, tabs: &Tabs, has_quit: bool, services: &mut Services) {
        let now = services.now();
        if self.due().is_some_and(|due| due <= now) {
            self.due = None;
            if !tabs.maze().is_too_busy_to_share() {
                let drafts = self.take_drafts(tabs, has_quit);
                self.write = services.jobs.start(Task::Store, |_| store(drafts?));
            }
        }
        match self.write.take() {
            Some(Ok(())) => self.is_failing = false,
            Some(Err(error)) => {
                self.report(&error, services);
                (self.written, self.due) = ([Stamp::Unknown; 4], Some(now + RETRY_DELAY));
            }
            None => {}
        }
        if self.folder.is_some() && self.written != Slot::ALL.map(|slot| wanted(slot, tabs, has_quit)) {
            // A huge board takes seconds to write, so it waits longer.
            let pause = Duration::from_millis((tabs.maze().board().size().area() / 30_000) as u64);
            self.due.get_or_insert(now + DELAY + pause);
        }
    }

    /// Writes what is still waiting, the round's exact clock included, on this thread.
    pub(super) fn shut_down(&mut self, tabs: &Tabs, has_quit: bool) {
        if let Some(Err(_)) = self.write.wait(Duration::MAX) {
            self.written = [Stamp::Unknown; 4];
        }
        self.written[Slot::Round as usize] = Stamp::Unknown;
        // The window has closed, so there is nobody left to tell of a failure.
        let _ = self.take_drafts(tabs, has_quit).and_then(store);
        self.folder = None;
        if let Some(shelf) = self.shelf.take() {
            shelf.give_up();
        }
    }

    /// Takes up the last unfinished round if `resumes`, and gives the latest unsaved boards.
    pub(super) fn recover(&mut self, resumes: bool, tabs: &mut Tabs, services: &mut Services) -> Option<Orphan> {
        let mut found = None;
        for shelf in self.shelf.as_ref()?.orphans().unwrap_or_default() {
            if resumes && tabs.play().table().is_none() && shelf.path(Slot::Round).exists() {
                self.resume(&shelf.path(Slot::Round), tabs, services);
            }
            let named = |tab: Tab| Some((tab, stored_name(&shelf.path(slot_of(tab)))?));
            let boards: Vec<(Tab, String)> =
                [Tab::Maze, Tab::Rooms, Tab::Design].into_iter().filter_map(named).collect();
            if boards.is_empty() || found.is_some() {
                shelf.give_up();
            } else {
                found = Some(Orphan { shelf, boards });
            }
        }
        found
    }

    fn resume(&mut self, path: &Path, tabs: &mut Tabs, services: &mut Services) {
        match read(path, &Control::default()) {
            Ok(Content::Round(round)) if self.adopt(path, Slot::Round) => tabs.play.resume(*round, services),
            Err(error) if set_aside_if_damaged(path, &error) => services.warn(error.message()),
            _ => {}
        }
    }

    /// Moves an earlier run's file onto this run's shelf, so that what it holds is never without an autosave.
    fn adopt(&mut self, path: &Path, slot: Slot) -> bool {
        let is_moved = self.shelf.as_ref().is_some_and(|shelf| fs::rename(path, shelf.path(slot)).is_ok());
        if is_moved {
            self.written[slot as usize] = Stamp::Unknown;
        }
        is_moved
    }

    pub(super) fn adopt_board(&mut self, path: &Path, tab: Tab) {
        self.adopt(path, slot_of(tab));
    }
}
