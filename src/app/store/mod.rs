//! The app's own files. They are written in order on one thread, and never half.

pub(crate) mod recovery;
pub(crate) mod scores;
pub(crate) mod settings;

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use recovery::Shelf;
use scores::{Scores, Standing};
use serde::de::DeserializeOwned;
use settings::Settings;

use super::App;
use super::jobs::Waker;
use super::opening::file_name;
use crate::Result;
use crate::formats::{disk, native};
use crate::link::round::Round;
use crate::text::Msg;

const SETTINGS: &str = "settings.ron";
const SCORES: &str = "scores.ron";
/// Changes are gathered for this long before they are written.
const DELAY: Duration = Duration::from_millis(700);

const RETRY_DELAY: Duration = Duration::from_secs(15);

type Chore = Box<dyn FnOnce() -> Result<()> + Send>;

/// Where the platform keeps an application's data, unless `MAZELINK_DATA` says otherwise.
pub(crate) fn usual_folder() -> Option<PathBuf> {
    let usual = || directories::ProjectDirs::from("", "", "Mazelink").map(|dirs| dirs.data_dir().to_owned());
    std::env::var_os("MAZELINK_DATA").map(PathBuf::from).or_else(usual)
}

/// The settings as they are on disk, for opening the window before there is an app.
pub(crate) fn peek_settings(folder: &Path) -> Option<Settings> {
    native::from_ron(&fs::read_to_string(folder.join(SETTINGS)).ok()?).ok().map(Settings::made_sane)
}

/// Reads a file, or gives the default if there is none. A damaged one is moved aside; a newer one is an error.
fn load<T: DeserializeOwned + Default>(path: &Path, remarks: &Sender<Msg>) -> Result<T> {
    let bytes = match fs::read(path) {
        Err(error) if error.kind() == std::io::ErrorKind::NotFound => return Ok(T::default()),
        bytes => bytes?,
    };
    native::from_ron(&String::from_utf8_lossy(&bytes)).or_else(|error| {
        if error.is("newer-version") {
            return Err(error.in_file(path));
        }
        let _ = remarks.send(msg!("set-aside", name = file_name(path), aside = file_name(&set_aside(path)?)));
        Ok(T::default())
    })
}

fn set_aside(path: &Path) -> Result<PathBuf> {
    let mut names = (1..).map(|number| path.with_added_extension(format!("damaged-{number}")));
    let aside = names.find(|name| !name.exists()).unwrap_or_default();
    fs::rename(path, &aside)?;
    Ok(aside)
}

pub(super) struct Store {
    folder: Option<PathBuf>,
    shelf: Option<Shelf>,
    chores: Sender<Chore>,
    remarks: (Sender<Msg>, Receiver<Msg>),
    /// As last written. `None` if the file must be left alone.
    settings: Option<Settings>,
    /// When the next write is due.
    due: Option<Duration>,
}

impl Store {
    pub(super) fn open(folder: Option<PathBuf>, waker: Waker) -> Self {
        let ((chores, queue), remarks) = (mpsc::channel::<Chore>(), mpsc::channel());
        let complaints = remarks.0.clone();
        let complain = move |error: crate::Error| {
            let _ = complaints.send(msg!("store-failed", cause = error.message()));
            waker();
        };
        let shelf = folder
            .as_deref()
            .and_then(|folder| Shelf::claim(folder).map_err(|error| complain(error.in_file(folder))).ok());
        std::thread::spawn(move || queue.into_iter().filter_map(|chore| chore().err()).for_each(complain));
        Self { folder: folder.filter(|_| shelf.is_some()), shelf, chores, remarks, settings: None, due: None }
    }

    fn load<T: DeserializeOwned + Default>(&self, name: &str) -> Option<T> {
        load(&self.folder.as_ref()?.join(name), &self.remarks.0)
            .map_err(|error| self.remarks.0.send(error.message()))
            .ok()
    }

    fn queue(&self, chore: impl FnOnce() -> Result<()> + Send + 'static) {
        // The thread lives as long as this sender does.
        let _ = self.chores.send(Box::new(chore));
    }

    /// Waits until everything queued has been written.
    pub(super) fn flush(&self) {
        let (done, wait) = mpsc::channel::<()>();
        self.queue(move || {
            drop(done);
            Ok(())
        });
        let _ = wait.recv();
    }

    pub(super) fn settings(&mut self) -> Settings {
        self.settings = self.load(SETTINGS).map(Settings::made_sane);
        self.settings.clone().unwrap_or_default()
    }

    pub(super) fn scores(&self) -> Scores {
        self.load(SCORES).unwrap_or_default()
    }

    /// Adds a win to `scores` and to the file, which another running copy may have added to meanwhile.
    pub(super) fn record(&self, scores: &mut Scores, round: &Round, date: u32) -> Standing {
        if let Some(folder) = self.folder.clone() {
            let (round, remarks) = (round.clone(), self.remarks.0.clone());
            self.queue(move || {
                let lock = File::create(folder.join("scores.lock"))?;
                lock.lock()?;
                let mut stored: Scores = load(&folder.join(SCORES), &remarks)?;
                stored.add(&round, date);
                disk::write(&folder.join(SCORES), native::to_ron("MazelinkScores", &stored).as_bytes())
            });
        }
        scores.add(round, date)
    }

    pub(super) fn next_update(&self, now: Duration) -> Option<Duration> {
        self.due.map(|due| due.saturating_sub(now))
    }
}

impl App {
    fn has_new_settings(&self) -> bool {
        self.store.settings.as_ref().is_some_and(|written| *written != self.settings)
    }

    fn write_changes(&mut self) {
        if let Some(path) =
            self.store.folder.as_ref().filter(|_| self.has_new_settings()).map(|folder| folder.join(SETTINGS))
        {
            let text = native::to_ron("MazelinkSettings", self.store.settings.insert(self.settings.clone()));
            self.store.queue(move || disk::write(&path, text.as_bytes()));
        }
        self.autosave();
    }

    /// Writes settings and autosaves soon after they change.
    pub(super) fn keep_safe(&mut self) {
        while let Ok(remark) = self.store.remarks.1.try_recv() {
            // Whatever failed to be written is tried again, though not at once.
            if let Some(shelf) = self.store.shelf.as_mut().filter(|_| remark.key() == "store-failed") {
                shelf.forget_writes();
                self.store.due = Some(self.now + RETRY_DELAY);
            }
            self.warn(remark);
        }
        if self.store.due.take_if(|due| *due <= self.now).is_some() {
            self.write_changes();
        }
        if self.has_new_settings() || self.needs_autosave() {
            // A huge board takes seconds to write, so it waits longer.
            let pause = Duration::from_millis((self.maze.editor.size().area() / 30_000) as u64);
            self.store.due.get_or_insert(self.now + DELAY + pause);
        }
    }

    /// Writes what is still waiting. After a Quit, only a round under way stays for next time.
    pub(crate) fn shut_down(&mut self) {
        self.store.flush();
        if let Some(shelf) = &mut self.store.shelf {
            shelf.forget_writes();
        }
        self.write_changes();
        self.store.flush();
        if let Some(shelf) = self.store.shelf.take() {
            shelf.give_up();
        }
    }
}
