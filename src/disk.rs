//! Writing a file so that, whatever happens, it holds either all of the old content or all of the new.
//!
//! The new content goes to a draft beside the file, which then takes its place. A draft is locked while it is being
//! written, so one whose lock is free was left by a program that was killed.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::control::Control;
use crate::error::is_in_use;
use crate::{Error, Result};

const DRAFT_PREFIX: &str = ".mazelink-";

/// The file that a path leads to through any symbolic links, whether or not it exists yet.
fn link_target(path: &Path) -> Result<PathBuf> {
    const MOST_LINKS: usize = 40;
    let mut target = path.to_owned();
    for _ in 0..MOST_LINKS {
        let Ok(next) = fs::read_link(&target) else { return Ok(target) };
        target = folder_of(&target).join(next);
    }
    Err(error!(Io, "io-link-loop"))
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// The folder in which a write to `path` makes its draft.
pub(crate) fn draft_folder(path: &Path) -> Result<PathBuf> {
    Ok(folder_of(&link_target(path)?).to_owned())
}

fn is_abandoned(draft: &Path) -> io::Result<bool> {
    let about = draft.symlink_metadata()?;
    // A draft is locked before its first byte, so only an empty one can be caught between its making and its lock.
    let is_newborn = about.len() == 0 && about.modified()?.elapsed().is_ok_and(|age| age < Duration::from_secs(5));
    Ok(about.is_file() && !is_newborn && File::open(draft)?.try_lock().is_ok())
}

fn is_draft_name(name: &str) -> bool {
    name.strip_prefix(DRAFT_PREFIX).is_some_and(|rest| rest.len() == 6 && rest.chars().all(char::is_alphanumeric))
}

/// Removes the drafts that killed programs left in a folder.
pub(crate) fn sweep(folder: &Path) {
    // Without a cap, writing many files into one folder would take quadratic time.
    const MOST_LOOKED_AT: usize = 20_000;
    let Ok(entries) = folder.read_dir() else { return };
    for entry in entries.flatten().take(MOST_LOOKED_AT) {
        let is_draft = entry.file_name().to_str().is_some_and(is_draft_name);
        if is_draft && is_abandoned(&entry.path()).unwrap_or(false) {
            let _ = fs::remove_file(entry.path());
        }
    }
}

/// Whether a file or folder is one that a system or an office program leaves about, and not a person's own.
pub(crate) fn is_litter(name: &OsStr) -> bool {
    const NAMES: [&str; 6] = ["desktop.ini", "thumbs.db", "ehthumbs.db", "$recycle.bin", "__macosx", "__pycache__"];
    let name = name.to_string_lossy().to_lowercase();
    name.starts_with('.') || name.starts_with("~$") || NAMES.contains(&name.as_str())
}

/// Opens a file that is there only to be locked. Windows locks none that is open only to append.
pub(crate) fn open_lock(path: &Path) -> io::Result<File> {
    File::options().read(true).write(true).create(true).truncate(false).open(path)
}

/// Tries again for about two seconds. On Windows a file's name cannot change while a virus scanner or a sync client
/// reads it, which they do just after it is written, and the refusal may only say that access is denied.
fn patiently(mut change: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    let may_pass = |error: &io::Error| is_in_use(error) || cfg!(windows) && error.kind() == ErrorKind::PermissionDenied;
    for pause in [10, 20, 50, 100, 200, 400, 600, 600] {
        match change() {
            Err(error) if may_pass(&error) => std::thread::sleep(Duration::from_millis(pause)),
            result => return result,
        }
    }
    change()
}

pub(crate) fn rename(from: &Path, to: &Path) -> io::Result<()> {
    patiently(|| fs::rename(from, to)).map_err(|error| {
        // Only opening the file tells whether another program holds it.
        File::options().write(true).open(to).err().filter(is_in_use).unwrap_or(error)
    })
}

pub(crate) fn remove(path: &Path) -> io::Result<()> {
    patiently(|| fs::remove_file(path))
}

/// Makes a change of names in a folder last through a power cut. Windows and some file systems cannot.
pub(crate) fn sync_folder(folder: &Path) {
    if let Ok(folder) = File::open(folder) {
        let _ = folder.sync_all();
    }
}

type Filler<'a> = Box<dyn FnOnce(&mut dyn Write) -> Result<()> + 'a>;

fn replace(path: &Path, control: &Control, fill: Filler) -> Result<()> {
    let target = link_target(path)?;
    let folder = folder_of(&target);
    let old = fs::metadata(&target).ok();
    match &old {
        Some(old) if old.is_dir() => return Err(error!(Io, "io-folder")),
        Some(old) if old.permissions().readonly() || !old.is_file() => return Err(error!(Io, "io-denied")),
        _ => {}
    }
    sweep(folder);

    // Made as any new file is, so that its permissions follow the user's defaults.
    let create = |path: &Path| File::options().write(true).create_new(true).open(path);
    let mut draft = tempfile::Builder::new().prefix(DRAFT_PREFIX).make_in(folder, create)?;
    // Where there are no locks, nothing is swept either.
    let _ = draft.as_file().lock();
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    let mut buffered = io::BufWriter::new(draft.as_file_mut());
    fill(&mut buffered)?;
    buffered.flush()?;
    drop(buffered);
    draft.as_file().sync_all()?;

    control.commit()?;
    // Unlike the draft's own `persist`, this takes long paths on Windows.
    rename(draft.path(), &target)?;
    draft.disable_cleanup(true);
    sync_folder(folder);
    Ok(())
}

/// Replaces a file with what `fill` writes, unless the work is cancelled first.
pub(crate) fn write_with(
    path: &Path,
    control: &Control,
    fill: impl FnOnce(&mut dyn Write) -> Result<()>,
) -> Result<()> {
    replace(path, control, Box::new(fill)).map_err(|error: Error| error.in_file(path))
}

/// All the bytes, or none if there are more than `most`.
pub(crate) fn read_at_most(from: impl io::Read, most: u64) -> io::Result<Option<Vec<u8>>> {
    let mut bytes = Vec::new();
    io::Read::read_to_end(&mut from.take(most + 1), &mut bytes)?;
    Ok((bytes.len() as u64 <= most).then_some(bytes))
}

pub(crate) fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    write_with(path, &Control::default(), |file| Ok(file.write_all(bytes)?))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names_in(folder: &Path) -> Vec<String> {
        let mut names: Vec<String> =
            folder.read_dir().unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    #[test]
    fn a_failed_write_leaves_the_old_file_and_no_litter() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("board.ron");
        write(&path, b"old").unwrap();
        let full = write_with(&path, &Control::default(), |file| {
            file.write_all(&[b'x'; 100_000])?;
            Err(io::Error::from(io::ErrorKind::StorageFull).into())
        });
        assert!(full.unwrap_err().to_string().contains("board.ron: The disk is full"));
        assert_eq!((fs::read(&path).unwrap(), names_in(folder.path())), (b"old".to_vec(), vec!["board.ron".into()]));
    }

    #[test]
    fn a_write_cancelled_after_its_last_byte_leaves_the_old_file_and_a_finished_one_cannot_be_cancelled() {
        let folder = tempfile::tempdir().unwrap();
        let (path, finished, cancelled) = (folder.path().join("a.txt"), Control::default(), Control::default());
        write_with(&path, &finished, |file| Ok(file.write_all(b"old")?)).unwrap();
        finished.cancel();
        assert!(!finished.is_cancelled());

        let written = write_with(&path, &cancelled, |file| {
            file.write_all(b"new")?;
            cancelled.cancel();
            Ok(())
        });
        assert_eq!(written.unwrap_err().kind(), crate::ErrorKind::Cancelled);
        assert_eq!((fs::read(&path).unwrap(), names_in(folder.path()).len()), (b"old".to_vec(), 1));
    }

    #[test]
    fn a_write_sweeps_abandoned_drafts_but_not_live_ones_or_other_files() {
        let folder = tempfile::tempdir().unwrap();
        for name in [".mazelink-dead00", ".mazelink-alive0", ".mazelink-notes.txt"] {
            fs::write(folder.path().join(name), "half").unwrap();
        }
        let live = File::open(folder.path().join(".mazelink-alive0")).unwrap();
        live.lock().unwrap();
        write(&folder.path().join("a.ron"), b"new").unwrap();
        assert_eq!(names_in(folder.path()), [".mazelink-alive0", ".mazelink-notes.txt", "a.ron"]);
    }

    #[test]
    fn a_file_that_is_held_for_a_moment_is_waited_for_and_any_other_failure_is_not() {
        let tries_until_done = |failure: ErrorKind| {
            let mut tries = 0;
            let result = patiently(|| {
                tries += 1;
                if tries < 3 { Err(failure.into()) } else { Ok(()) }
            });
            (result.is_ok(), tries)
        };
        assert_eq!(tries_until_done(ErrorKind::ResourceBusy), (true, 3));
        assert_eq!(tries_until_done(ErrorKind::NotFound), (false, 1));
        assert!(Error::from(io::Error::from(ErrorKind::ResourceBusy)).to_string().contains("Another program"));
    }

    #[test]
    fn a_long_chinese_path_is_written() {
        let top = tempfile::tempdir().unwrap();
        let folder = (0..30).fold(top.path().to_owned(), |path, _| path.join("数据结构 实验三 迷宫"));
        fs::create_dir_all(&folder).unwrap();
        for text in ["old", "new"] {
            write(&folder.join("张三.ron"), text.as_bytes()).unwrap();
        }
        assert_eq!((fs::read(folder.join("张三.ron")).unwrap(), names_in(&folder).len()), (b"new".to_vec(), 1));
    }

    #[test]
    #[cfg(unix)]
    fn a_dangling_link_stays_a_link_and_a_loop_is_named() {
        let folder = tempfile::tempdir().unwrap();
        let at = |name: &str| folder.path().join(name);
        fs::create_dir(at("real")).unwrap();
        for (link, target) in [("first", "second"), ("second", "real/board.ron"), ("loop", "loop")] {
            std::os::unix::fs::symlink(target, at(link)).unwrap();
        }
        write(&at("first"), b"new").unwrap();
        assert!(at("first").is_symlink() && at("second").is_symlink());
        assert_eq!(fs::read(at("real/board.ron")).unwrap(), b"new");
        assert!(write(&at("loop"), b"new").unwrap_err().to_string().contains("circle") && at("loop").is_symlink());
    }
}
