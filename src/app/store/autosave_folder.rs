//! The folders of autosaves. Each running copy has one of its own, which it keeps locked; a folder whose lock is free
//! was left by a copy that has ended.

use std::cmp::Reverse;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use super::take_turn;
use crate::sorting::Arrange;
use crate::{Result, disk};

pub(in crate::app) struct AutosaveFolder {
    folder: PathBuf,
    lock: File,
}

impl AutosaveFolder {
    fn lock(folder: PathBuf) -> Result<Self> {
        let lock = disk::open_lock(&folder.join("lock"))?;
        lock.try_lock().map_err(std::io::Error::from)?;
        Ok(Self { folder, lock })
    }

    /// Makes one under the app's data folder.
    pub(in crate::app) fn claim(data: &Path) -> Result<Self> {
        let parent = data.join("autosave");
        fs::create_dir_all(&parent)?;
        // No other copy may look for orphans between the making of this folder and its locking.
        let _turn = take_turn(&parent.join("lock"))?;
        Self::lock(tempfile::Builder::new().prefix("run-").tempdir_in(&parent)?.keep())
    }

    /// The folders that no running copy holds, the latest first, cleared of the drafts that a kill left.
    pub(in crate::app) fn orphans(&self) -> Result<Vec<Self>> {
        let parent = self.folder.parent().unwrap_or(&self.folder);
        let _turn = take_turn(&parent.join("lock"))?;
        let paths = fs::read_dir(parent)?.flatten().map(|entry| entry.path());
        let mut folders: Vec<PathBuf> = paths.filter(|path| path.is_dir()).collect();
        folders.arrange_by_key(|folder| Reverse(folder.metadata().and_then(|folder| folder.modified()).ok()));
        let orphans: Vec<Self> = folders.into_iter().filter_map(|folder| Self::lock(folder).ok()).collect();
        for orphan in &orphans {
            disk::sweep(&orphan.folder);
            if let Ok(folder) = fs::read_to_string(orphan.write_note().0) {
                disk::sweep(Path::new(&folder));
            }
        }
        Ok(orphans)
    }

    pub(in crate::app) fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    pub(in crate::app) fn write_note(&self) -> WriteNote {
        WriteNote(self.folder.join("writing-in"))
    }

    /// Unlocks the folder, and removes it if it holds no board or round.
    pub(in crate::app) fn give_up(self) {
        let is_work = |entry: fs::DirEntry| entry.file_name().to_string_lossy().contains(".ron");
        let is_empty = fs::read_dir(&self.folder).is_ok_and(|entries| !entries.flatten().any(is_work));
        drop(self.lock);
        if is_empty {
            let _ = fs::remove_dir_all(&self.folder);
        }
    }
}

/// Remembers the folder of the file being saved, so that the next run can sweep it if this one is killed meanwhile.
pub(in crate::app) struct WriteNote(PathBuf);

impl WriteNote {
    pub(in crate::app) fn record(&self, target: &Path) {
        let folder = disk::draft_folder(target).ok().and_then(|folder| std::path::absolute(folder).ok());
        if let Some(folder) = folder.as_deref().and_then(Path::to_str) {
            // Without the note, the next write to that folder sweeps it.
            let _ = fs::write(&self.0, folder);
        }
    }
}
