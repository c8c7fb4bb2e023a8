//! Several saved lessons, presented one after another.

use std::path::{Path, PathBuf};

use super::command::Command;
use super::store::file_name;
use super::watch::Timeline;
use crate::formats::has_extension;
use crate::sorting::Arrange;
use crate::text::Msg;
use crate::{Result, disk};

pub(super) struct Lecture {
    lessons: Vec<PathBuf>,
    current: usize,
}

/// A name's runs of digits by their values, so that lesson 10 comes after lesson 9.
fn natural_order(path: &Path) -> Vec<(u64, String)> {
    let signs: Vec<char> = file_name(path).to_lowercase().chars().collect();
    let runs = signs.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()).map(String::from_iter);
    runs.map(|run| (run.parse().unwrap_or(u64::MAX), run)).collect()
}

impl Lecture {
    /// Some Mazelink files, or those in a folder, in the order of their names.
    pub(super) fn of(mut lessons: Vec<PathBuf>) -> Result<Self> {
        if let [folder] = &lessons[..]
            && folder.is_dir()
        {
            lessons = folder
                .read_dir()?
                .flatten()
                .filter(|entry| !disk::is_litter(&entry.file_name()))
                .map(|entry| entry.path())
                .collect();
        }
        lessons.retain(|path| has_extension(path, "ron"));
        lessons.arrange_by_key(|path| natural_order(path));
        if lessons.is_empty() { Err(error!(BadArgument, "no-lessons")) } else { Ok(Self { lessons, current: 0 }) }
    }

    pub(super) fn current(&self) -> PathBuf {
        self.lessons[self.current].clone()
    }

    /// Goes to another lesson if a command steps past an end of this one, and tells whether it did.
    pub(super) fn turn(&mut self, command: Command, timeline: &Timeline) -> bool {
        let next = match command {
            Command::StepForward if timeline.step() == timeline.last => Some(self.current + 1),
            Command::StepBack if timeline.step() == timeline.first => self.current.checked_sub(1),
            _ => None,
        };
        next.filter(|&next| next < self.lessons.len()).map(|next| self.current = next).is_some()
    }

    pub(super) fn place(&self) -> Msg {
        let name = self.lessons[self.current].file_stem().unwrap_or_default().to_string_lossy().into_owned();
        msg!("lecture-place", number = self.current + 1, count = self.lessons.len(), name = name)
    }
}
