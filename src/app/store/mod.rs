//! The app's own files.

pub(super) mod autosave_folder;
pub(crate) mod calendar;
pub(crate) mod forms;
pub(crate) mod gradebook;
mod ledger;
pub(crate) mod pack_draft;
pub(crate) mod scores;
pub(super) mod seen;
pub(crate) mod settings;
pub(crate) mod word_lists;

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

pub(crate) use ledger::peek;
pub(super) use ledger::{Journaled, Ledger, WriteNews};

use crate::{Result, disk};

/// Changes are gathered for this long before they are written.
pub(super) const DELAY: Duration = Duration::from_millis(700);
/// A write that failed is tried again after this long.
pub(super) const RETRY_DELAY: Duration = Duration::from_secs(10);

/// The folder that `MAZELINK_DATA` names; or else one beside the program, as on a USB stick; or else the platform's.
pub(crate) fn usual_folder() -> Option<PathBuf> {
    let named = std::env::var_os("MAZELINK_DATA").map(PathBuf::from);
    let beside = std::env::current_exe().ok().map(|program| program.with_file_name("mazelink-data"));
    let platforms = || directories::ProjectDirs::from("", "", "Mazelink").map(|dirs| dirs.data_dir().to_owned());
    named.or(beside.filter(|folder| folder.is_dir())).or_else(platforms)
}

pub(crate) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

/// Moves a damaged file out of the way, and gives its new path.
pub(super) fn set_aside(path: &Path) -> Result<PathBuf> {
    let mut names = (1..).map(|number| path.with_added_extension(format!("damaged-{number}")));
    let aside = names.find(|name| !name.exists()).unwrap_or_default();
    disk::rename(path, &aside)?;
    Ok(aside)
}

/// Waits until no other running copy holds this lock file, and holds it until the result is dropped.
fn take_turn(lock: &Path) -> Result<fs::File> {
    let turn = disk::open_lock(lock)?;
    turn.lock()?;
    Ok(turn)
}
