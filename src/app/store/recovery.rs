//! Autosaves. Each running copy has a folder of its own, which it keeps locked; a folder whose lock is free was
//! left by a copy that has ended.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::set_aside;
use crate::Result;
use crate::app::App;
use crate::app::dialog::Dialog;
use crate::app::edit::{Document, Editable, Origin, Revision};
use crate::app::jobs::Task;
use crate::app::opening::Opened;
use crate::app::play::Play;
use crate::choice::Choice;
use crate::control::Control;
use crate::formats::write::Format;
use crate::formats::{self, Content, Mode, Options, disk, native};

const ROUND: &str = "round.ron";
/// The clock of a round is saved this often, in seconds, even with no move.
const CLOCK_STRIDE: u64 = 10;

fn board_file(mode: Mode) -> String {
    format!("{mode}.ron")
}

/// One copy's folder.
pub(crate) struct Shelf {
    folder: PathBuf,
    lock: File,
    /// The revision of each mode's board that is in the folder.
    boards: [Option<Revision>; 2],
    round: Option<(Revision, u64)>,
    /// Held by each write that is queued, so that slow ones do not pile up.
    in_flight: Arc<()>,
}

impl Shelf {
    fn lock(folder: PathBuf) -> Result<Self> {
        let lock = File::options().create(true).append(true).open(folder.join("lock"))?;
        lock.try_lock().map_err(std::io::Error::from)?;
        Ok(Self { folder, lock, boards: [None; 2], round: None, in_flight: Arc::default() })
    }

    pub(super) fn claim(data: &Path) -> Result<Self> {
        let shelves = data.join("autosave");
        fs::create_dir_all(&shelves)?;
        // No other copy may look for orphans between the making of this folder and its locking.
        let _turn = take_turn(&shelves)?;
        Self::lock(tempfile::Builder::new().prefix("run-").tempdir_in(&shelves)?.keep())
    }

    /// The folders that no running copy holds, the latest first.
    fn orphans(&self) -> Result<Vec<Self>> {
        let shelves = self.folder.parent().unwrap_or(&self.folder);
        let _turn = take_turn(shelves)?;
        let mut folders: Vec<PathBuf> =
            fs::read_dir(shelves)?.flatten().map(|entry| entry.path()).filter(|path| path.is_dir()).collect();
        folders.sort_by_cached_key(|folder| {
            std::cmp::Reverse(folder.metadata().and_then(|folder| folder.modified()).ok())
        });
        Ok(folders.into_iter().filter_map(|folder| Self::lock(folder).ok()).collect())
    }

    /// Makes the next autosave write everything again, the round's exact clock included.
    pub(super) fn forget_writes(&mut self) {
        let stale = Revision::fresh();
        (self.boards, self.round) = ([Some(stale); 2], Some((stale, 0)));
    }

    /// Unlocks the folder, and removes it if it holds no board or round.
    pub(super) fn give_up(self) {
        let is_work = |entry: fs::DirEntry| entry.file_name().to_string_lossy().contains(".ron");
        let is_empty = fs::read_dir(&self.folder).is_ok_and(|entries| !entries.flatten().any(is_work));
        drop(self.lock);
        if is_empty {
            let _ = fs::remove_dir_all(&self.folder);
        }
    }
}

fn take_turn(shelves: &Path) -> Result<File> {
    let turn = File::create(shelves.join("lock"))?;
    turn.lock()?;
    Ok(turn)
}

/// Unsaved boards that an earlier run left behind.
pub(crate) struct Orphan {
    shelf: Shelf,
    /// Each with the name that it had.
    pub(crate) boards: Vec<(Mode, String)>,
}

fn stored_name(path: &Path) -> Option<String> {
    use std::io::{BufRead, BufReader, Read};
    let line = BufReader::new(File::open(path).ok()?.take(4096)).lines().next()?.ok()?;
    Some(line.trim_start_matches('/').trim().to_owned())
}

fn read(path: &Path, control: &Control) -> Result<Content> {
    let options = Options::default();
    formats::read(&disk::read(path, &options, control)?, &options, &mut Vec::new(), control)
        .map_err(|error| error.in_file(path))
}

/// What makes a board's autosave, or nothing if it needs none.
type Draft = Option<Box<dyn FnOnce() -> Result<String> + Send>>;

fn draft<B: Editable>(document: &Document<B>) -> Draft {
    let (board, name) = (document.shared(), document.origin.name.replace(char::is_control, " "));
    Some(Box::new(move || Ok(format!("// {name}\n") + &board.write(Format::Native, &mut Vec::new())?)))
}

impl App {
    fn wanted_boards(&self) -> [Option<Revision>; 2] {
        let (maze, link) = (&self.maze.editor.document, &self.link.editor.document);
        // On quitting, the person has chosen to give up whatever is still unsaved.
        [maze.is_modified().then(|| maze.revision()), link.is_modified().then(|| link.revision())]
            .map(|own| own.filter(|_| !self.is_closing))
    }

    fn wanted_round(&self) -> Option<(Revision, u64)> {
        let play = self.play.as_ref().filter(|play| !play.is_over())?;
        Some((play.position, play.round.elapsed().as_secs() / CLOCK_STRIDE))
    }

    pub(super) fn needs_autosave(&self) -> bool {
        self.store
            .shelf
            .as_ref()
            .is_some_and(|shelf| shelf.boards != self.wanted_boards() || shelf.round != self.wanted_round())
    }

    pub(super) fn autosave(&mut self) {
        let (boards, round) = (self.wanted_boards(), self.wanted_round());
        let Some(shelf) = self.store.shelf.as_mut().filter(|shelf| Arc::strong_count(&shelf.in_flight) == 1) else {
            return;
        };
        let mut drafts: Vec<(String, Draft)> = Vec::new();
        for (index, &mode) in Mode::ALL.iter().enumerate() {
            if std::mem::replace(&mut shelf.boards[index], boards[index]) != boards[index] {
                let fresh =
                    || with_editor!(@ mode, &self.maze.editor, &self.link.editor, editor => draft(&editor.document));
                drafts.push((board_file(mode), boards[index].and_then(|_| fresh())));
            }
        }
        if std::mem::replace(&mut shelf.round, round) != round {
            let text = self.play.as_ref().filter(|_| round.is_some()).map(|play| native::write_round(&play.round));
            drafts.push((ROUND.to_owned(), text.map(|text| Box::new(|| Ok(text)) as _)));
        }
        let (folder, in_flight) = (shelf.folder.clone(), shelf.in_flight.clone());
        self.store.queue(move || {
            let _held = in_flight;
            let store = |(name, draft): (String, Draft)| match (folder.join(name), draft) {
                (path, Some(draft)) => disk::write(&path, draft()?.as_bytes()),
                (path, None) if path.exists() => Ok(fs::remove_file(path)?),
                _ => Ok(()),
            };
            drafts.into_iter().map(store).fold(Ok(()), Result::and)
        });
    }

    /// Takes up the last unfinished round if `resumes`, and offers back the latest unsaved boards.
    pub(crate) fn recover(&mut self, resumes: bool) {
        for shelf in self.store.shelf.as_ref().and_then(|own| own.orphans().ok()).unwrap_or_default() {
            if resumes && self.play.is_none() && shelf.folder.join(ROUND).exists() {
                self.resume(&shelf.folder.join(ROUND));
            }
            let named = |&mode: &Mode| Some((mode, stored_name(&shelf.folder.join(board_file(mode)))?));
            let boards: Vec<_> = Mode::ALL.iter().filter_map(named).collect();
            if boards.is_empty() || !self.dialogs.is_empty() {
                shelf.give_up();
            } else {
                self.dialogs.push(Dialog::Recover(Orphan { shelf, boards }));
            }
        }
    }

    fn resume(&mut self, path: &Path) {
        let Some(own) = &mut self.store.shelf else { return };
        match read(path, &Control::default()) {
            Ok(Content::Round(round)) if fs::rename(path, own.folder.join(ROUND)).is_ok() => {
                let mut play = Play::new(*round, Origin::default());
                (play.is_held, own.round) = (true, Some((play.position, u64::MAX)));
                self.play = Some(play);
            }
            Err(error) if !error.is("newer-version") && set_aside(path).is_ok() => self.warn(error.message()),
            _ => {}
        }
    }

    pub(crate) fn restore(&mut self, orphan: Orphan) {
        let work = move |control: &Control| {
            let contents: Vec<_> = orphan
                .boards
                .iter()
                .map(|(mode, _)| read(&orphan.shelf.folder.join(board_file(*mode)), control))
                .collect();
            control.report(1, 1).map(|()| (contents, orphan))
        };
        self.jobs.start(Task::Open, work, |app, (contents, Orphan { shelf, boards })| {
            for (content, (mode, name)) in contents.into_iter().zip(boards) {
                let path = shelf.folder.join(board_file(mode));
                match content {
                    Ok(content) => app.take_back(content, name, &path),
                    Err(error) => {
                        if !error.is("newer-version") {
                            let _ = set_aside(&path);
                        }
                        app.fail(&error);
                    }
                }
            }
            shelf.give_up();
        });
    }

    /// The old file moves into this copy's own folder, so that the board is never without an autosave.
    fn take_back(&mut self, content: Content, name: String, path: &Path) {
        let (mode, questions) = (content.mode(), self.dialogs.len());
        self.offer(Opened { is_modified: true, ..Opened::named(content, name) });
        if let Some(own) = self.store.shelf.as_mut().filter(|_| self.dialogs.len() == questions)
            && fs::rename(path, own.folder.join(board_file(mode))).is_ok()
        {
            own.boards[mode as usize] = Some(Revision::fresh());
        }
    }
}

impl Orphan {
    pub(crate) fn discard(self) {
        for (mode, _) in &self.boards {
            let _ = fs::remove_file(self.shelf.folder.join(board_file(*mode)));
        }
        self.shelf.give_up();
    }
}
