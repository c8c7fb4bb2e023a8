//! A file that several running copies share.
//!
//! A copy never writes its own value. It takes its turn, reads the file, applies its own changes to that and writes
//! the result, so that no copy undoes another's work. Changes are kept until a write has succeeded.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::{RETRY_DELAY, file_name, set_aside, take_turn};
use crate::app::jobs::{Job, Jobs, Task};
use crate::text::Msg;
use crate::versioned::Versioned;
use crate::{Error, ErrorKind, Result, disk};

/// A value that is only ever altered by changes that can be applied again elsewhere.
pub(crate) trait Journaled: Versioned + Default + Clone + PartialEq + Send + 'static {
    type Change: Clone + Send;
    /// The file's name, without its extension.
    const STEM: &'static str;
    /// How long changes are gathered before they are written.
    const DELAY: Duration;
    /// Whether a running copy takes in what the others have written. If not, it sees that at its next start.
    const SHOWS_OTHERS_CHANGES: bool = false;

    fn apply(&mut self, change: &Self::Change);

    /// Whether `earlier` need not be applied once `later` is.
    fn supersedes(_later: &Self::Change, _earlier: &Self::Change) -> bool {
        false
    }

    /// Brings a value that was edited by hand back to what the app can use.
    fn made_sane(self) -> Self {
        self
    }
}

fn path_of<T: Journaled>(folder: &Path) -> PathBuf {
    folder.join(T::STEM).with_extension("ron")
}

fn read<T: Journaled>(path: &Path) -> Result<T> {
    match fs::read(path) {
        Err(error) if error.kind() == std::io::ErrorKind::NotFound => Ok(T::default()),
        bytes => T::from_ron(&String::from_utf8_lossy(&bytes?)).map(T::made_sane),
    }
}

/// The value as it is on disk, for use before there is an app.
pub(crate) fn peek<T: Journaled>(folder: &Path) -> Option<T> {
    read(&path_of::<T>(folder)).ok()
}

/// A damaged file is moved aside, and the default takes its place. A newer one is an error, and is left alone.
fn load<T: Journaled>(path: &Path, remarks: &mut Vec<Msg>) -> Result<T> {
    match read(path) {
        Err(error) if error.kind() == ErrorKind::Malformed => {
            let aside = set_aside(path).map_err(|_| error.in_file(path))?;
            remarks.push(msg!("set-aside", name = file_name(path), aside = file_name(&aside)));
            Ok(T::default())
        }
        value => value.map_err(|error| error.in_file(path)),
    }
}

/// Gives the value that the file now holds.
fn merge_into_file<T: Journaled>(folder: &Path, changes: &[T::Change]) -> Result<(T, Vec<Msg>)> {
    let (path, mut remarks) = (path_of::<T>(folder), Vec::new());
    let _turn = fs::create_dir_all(folder)
        .map_err(Error::from)
        .and_then(|()| take_turn(&path.with_extension("lock")))
        .map_err(|error| error.in_file(folder))?;
    let mut stored: T = load(&path, &mut remarks)?;
    if !changes.is_empty() {
        changes.iter().for_each(|change| stored.apply(change));
        disk::write(&path, stored.to_ron().as_bytes())?;
    }
    Ok((stored, remarks))
}

/// What the person should hear of a write.
pub(in crate::app) enum WriteNews {
    Remark(Msg),
    Failed(Error),
    /// What had failed to be written is on disk now.
    CaughtUp,
}

pub(in crate::app) struct Ledger<T: Journaled> {
    value: T,
    /// With none, nothing is kept.
    folder: Option<PathBuf>,
    unwritten: Vec<T::Change>,
    being_written: Vec<T::Change>,
    write: Job<(T, Vec<Msg>)>,
    due: Option<Duration>,
    failure: Option<Error>,
}

impl<T: Journaled> Ledger<T> {
    pub(in crate::app) fn open(folder: Option<&Path>, remarks: &mut Vec<Msg>) -> Self {
        let loaded = folder.map_or(Ok(T::default()), |folder| load(&path_of::<T>(folder), remarks));
        remarks.extend(loaded.as_ref().err().map(Error::message));
        Self {
            value: loaded.unwrap_or_default(),
            folder: folder.map(Path::to_owned),
            unwritten: Vec::new(),
            being_written: Vec::new(),
            write: Job::default(),
            due: None,
            failure: None,
        }
    }

    pub(in crate::app) fn value(&self) -> &T {
        &self.value
    }

    pub(in crate::app) fn change(&mut self, change: T::Change, now: Duration) {
        let before = self.value.clone();
        self.value.apply(&change);
        if self.value != before && self.folder.is_some() {
            self.unwritten.retain(|earlier| !T::supersedes(&change, earlier));
            self.unwritten.push(change);
            self.due.get_or_insert(now + T::DELAY);
        }
    }

    /// Goes to the file now, with or without changes to write.
    pub(in crate::app) fn catch_up(&mut self, now: Duration) {
        if self.folder.is_some() {
            self.due = Some(now);
        }
    }

    /// Why the last write failed, until one succeeds.
    pub(in crate::app) fn failure(&self) -> Option<&Error> {
        self.failure.as_ref()
    }

    /// When the next write starts.
    pub(in crate::app) fn due(&self) -> Option<Duration> {
        if self.write.is_running() { None } else { self.due }
    }

    pub(in crate::app) fn keep_stored(&mut self, now: Duration, jobs: &mut Jobs) -> Vec<WriteNews> {
        if let Some(folder) = self.folder.clone()
            && self.due().is_some_and(|due| due <= now)
        {
            (self.being_written, self.due) = (std::mem::take(&mut self.unwritten), None);
            let changes = self.being_written.clone();
            self.write = jobs.start(Task::Store, move |_| merge_into_file::<T>(&folder, &changes));
        }
        self.write.take().map_or(Vec::new(), |written| self.conclude(written, now))
    }

    fn conclude(&mut self, written: Result<(T, Vec<Msg>)>, now: Duration) -> Vec<WriteNews> {
        let changes = std::mem::take(&mut self.being_written);
        match written {
            Ok((mut stored, remarks)) => {
                if T::SHOWS_OTHERS_CHANGES {
                    self.unwritten.iter().for_each(|change| stored.apply(change));
                    self.value = stored;
                }
                let caught_up = self.failure.take().map(|_| WriteNews::CaughtUp);
                remarks.into_iter().map(WriteNews::Remark).chain(caught_up).collect()
            }
            Err(error) => {
                self.unwritten.splice(..0, changes);
                self.due = Some(now + RETRY_DELAY);
                // A failure that goes on is told once.
                let is_news = self.failure.replace(error.clone()).is_none();
                is_news.then_some(WriteNews::Failed(error)).into_iter().collect()
            }
        }
    }

    /// Writes whatever is waiting, on this thread.
    pub(in crate::app) fn flush(&mut self) {
        if let Some(written) = self.write.wait(Duration::MAX) {
            self.conclude(written, Duration::ZERO);
        }
        if let Some(folder) = self.folder.as_ref()
            && !self.unwritten.is_empty()
        {
            // The window has closed, so there is nobody left to tell of a failure.
            let _ = merge_into_file::<T>(folder, &std::mem::take(&mut self.unwritten));
        }
    }
}
