//! Choosing a file: the system's dialog on a thread of its own, or a built-in one where the system has none.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, TryRecvError};

use egui::{Button, Context, ScrollArea, TextEdit, Ui, vec2};

use super::dialogs::{self, Answer};
use super::{icons, widgets};
use crate::app::App;
use crate::app::saving::Picking;
use crate::text::Msg;

static HAS_NO_DIALOG: AtomicBool = AtomicBool::new(false);

/// Where there is no dialog to show, rfd answers as if Cancel had been pressed, and tells only its log.
struct DialogLog;

impl log::Log for DialogLog {
    fn enabled(&self, about: &log::Metadata) -> bool {
        about.target().starts_with("rfd")
    }

    fn log(&self, record: &log::Record) {
        if self.enabled(record.metadata()) && record.args().to_string().contains("zenity") {
            HAS_NO_DIALOG.store(true, Ordering::Relaxed);
        }
    }

    fn flush(&self) {}
}

fn title(picking: &Picking) -> Msg {
    if picking.output.is_some() { msg!("picker-save") } else { msg!("picker-open") }
}

fn ask_system(ctx: &Context, picking: &Picking) -> Receiver<Option<PathBuf>> {
    let mut dialog = rfd::AsyncFileDialog::new().set_title(title(picking).to_string());
    if let Some(folder) = &picking.folder {
        dialog = dialog.set_directory(folder);
    }
    let ((answer, answered), ctx) = (mpsc::channel(), ctx.clone());
    // The dialog is made on this thread, as macOS requires, and only awaited on the other.
    let chosen: std::pin::Pin<Box<dyn Future<Output = Option<rfd::FileHandle>> + Send>> = match &picking.output {
        Some(output) => Box::pin(
            dialog.add_filter(output.extension(), &[output.extension()]).set_file_name(&picking.name).save_file(),
        ),
        None => Box::pin(dialog.pick_file()),
    };
    std::thread::spawn(move || {
        let _ = answer.send(pollster::block_on(chosen).map(|file| file.path().to_owned()));
        ctx.request_repaint();
    });
    answered
}

/// The built-in dialog.
struct Browser {
    folder: PathBuf,
    /// Whether each is a file, and its name, so that folders sort first.
    entries: Result<Vec<(bool, String)>, Msg>,
    name: String,
    is_fresh: bool,
}

impl Browser {
    fn new(folder: PathBuf, name: String) -> Self {
        const MOST: usize = 20_000;
        let list = |entries: std::fs::ReadDir| {
            let named = entries
                .flatten()
                .take(MOST)
                .map(|entry| (!entry.path().is_dir(), entry.file_name().to_string_lossy().into_owned()));
            let mut entries: Vec<_> = named.filter(|(_, name)| !name.starts_with('.')).collect();
            entries.sort_by_cached_key(|(is_file, name)| (*is_file, name.to_lowercase()));
            entries
        };
        let entries = folder.read_dir().map(list).map_err(|error| crate::Error::from(error).message());
        Self { folder, entries, name, is_fresh: true }
    }

    fn enter(&mut self, folder: &Path, keeps_name: bool) {
        let name = if keeps_name { std::mem::take(&mut self.name) } else { String::new() };
        *self = Self::new(folder.canonicalize().unwrap_or(folder.to_owned()), name);
    }

    /// Gives the entry that was clicked, and whether it was clicked twice.
    fn list(&self, ui: &mut Ui) -> Option<((bool, String), bool)> {
        let entries = self.entries.as_ref().map_err(|problem| widgets::note(ui, problem)).ok()?;
        let mut clicked = None;
        ui.spacing_mut().item_spacing.y = 0.0;
        ScrollArea::vertical().auto_shrink(false).min_scrolled_height(260.0).max_height(260.0).show_rows(
            ui,
            26.0,
            entries.len(),
            |ui, shown| {
                for entry @ (is_file, name) in &entries[shown] {
                    let icon = widgets::drawing(ui, if *is_file { icons::FILE } else { icons::FOLDER }, 16.0);
                    let row = Button::selectable(*name == self.name, (icon, name.as_str(), egui::Atom::grow()))
                        .image_tint_follows_text_color(true);
                    let row = ui
                        .add(row.truncate().min_size(vec2(ui.available_width(), 26.0)))
                        .accessible_name(name.as_str());
                    clicked = row.clicked().then(|| (entry.clone(), row.double_clicked())).or(clicked.take());
                }
            },
        );
        clicked
    }

    /// Gives the answer once there is one: a path, or none for Cancel.
    fn show(&mut self, ui: &mut Ui, is_saving: bool) -> Option<Option<PathBuf>> {
        ui.horizontal(|ui| {
            let home = directories::UserDirs::new().map(|user| user.home_dir().to_owned());
            for (name, folder) in
                [(msg!("picker-up"), self.folder.parent().map(Path::to_owned)), (msg!("picker-home"), home)]
            {
                if widgets::tipped(ui.add_enabled(folder.is_some(), Button::new(name.to_string())), &name).clicked() {
                    self.enter(&folder.unwrap_or_default(), is_saving);
                }
            }
            ui.add(egui::Label::new(self.folder.display().to_string()).truncate());
        });
        let mut is_chosen = false;
        match widgets::card(ui, |ui| self.list(ui)) {
            Some(((false, folder), _)) => self.enter(&self.folder.join(folder), is_saving),
            Some(((true, name), is_double)) => (self.name, is_chosen) = (name, is_double),
            None => {}
        }
        let name = widgets::field(ui, msg!("picker-name"), |ui| {
            ui.add(TextEdit::singleline(&mut self.name).margin(5).desired_width(f32::INFINITY))
        });
        if std::mem::take(&mut self.is_fresh) {
            name.request_focus();
        }
        let answer = dialogs::confirm(
            ui,
            if is_saving { msg!("do-save") } else { msg!("picker-choose") },
            !self.name.trim().is_empty(),
        );
        let path = self.folder.join(self.name.trim());
        match answer {
            Some(Answer::No) => Some(None),
            None if !is_chosen => None,
            _ if path.is_dir() => {
                self.enter(&path, false);
                None
            }
            _ => Some(Some(path)),
        }
    }
}

enum State {
    Idle,
    System(Receiver<Option<PathBuf>>),
    BuiltIn(Browser),
}

pub(super) struct Picker {
    may_ask_system: bool,
    state: State,
    /// System dialogs that are no longer waited for, but cannot be closed from here.
    abandoned: Vec<Receiver<Option<PathBuf>>>,
}

impl Picker {
    pub(super) fn new(may_ask_system: bool) -> Self {
        if may_ask_system && log::set_logger(&DialogLog).is_ok() {
            log::set_max_level(log::LevelFilter::Error);
        }
        Self { may_ask_system, state: State::Idle, abandoned: Vec::new() }
    }

    fn change_to(&mut self, state: State) {
        if let State::System(answered) = std::mem::replace(&mut self.state, state) {
            self.abandoned.push(answered);
        }
    }

    pub(super) fn show(&mut self, ctx: &Context, app: &mut App) {
        self.abandoned.retain(|answered| {
            let answer = answered.try_recv();
            if matches!(answer, Ok(Some(_))) {
                app.fail(&error!("picker-too-late"));
            }
            answer == Err(TryRecvError::Empty)
        });
        let Some(picking) = &app.picking else {
            self.change_to(State::Idle);
            return;
        };
        let built_in = || {
            ctx.request_repaint();
            let folder = picking.folder.clone().or_else(|| std::env::current_dir().ok()).unwrap_or_default();
            State::BuiltIn(Browser::new(folder, picking.name.clone()))
        };
        let answer = match &mut self.state {
            State::Idle => {
                let has_system = self.may_ask_system && !HAS_NO_DIALOG.load(Ordering::Relaxed);
                self.state = if has_system { State::System(ask_system(ctx, picking)) } else { built_in() };
                return ctx.request_repaint();
            }
            State::System(answered) => match answered.try_recv() {
                Ok(path) if path.is_some() || !HAS_NO_DIALOG.load(Ordering::Relaxed) => Some((path, true)),
                Err(TryRecvError::Empty) => {
                    let wait = |ui: &mut Ui| {
                        ui.label(tr!("picker-waiting"));
                        dialogs::buttons(ui, &[(true, msg!("picker-built-in")), (false, msg!("cancel"))], None)
                    };
                    match dialogs::modal(ctx, title(picking), 400.0, wait) {
                        (Some(true), _) => {
                            self.change_to(built_in());
                            None
                        }
                        (Some(false), _) | (_, true) => Some((None, true)),
                        _ => None,
                    }
                }
                _ => {
                    self.change_to(built_in());
                    None
                }
            },
            State::BuiltIn(browser) => {
                let (answer, is_dismissed) =
                    dialogs::modal(ctx, title(picking), 540.0, |ui| browser.show(ui, picking.output.is_some()));
                answer.or(is_dismissed.then_some(None)).map(|path| (path, false))
            }
        };
        if let Some((path, has_asked)) = answer {
            self.change_to(State::Idle);
            app.picked(path, has_asked);
            ctx.request_repaint();
        }
    }
}
