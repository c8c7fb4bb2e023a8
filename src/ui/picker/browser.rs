//! The built-in file dialog.

use std::path::{Path, PathBuf};

use egui::{Atom, Button, Context, Label, TextEdit, Ui, vec2};

use super::system::Reply;
use crate::app::files::Answer;
use crate::text::Msg;
use crate::ui::dialogs::{self, Buttons};
use crate::ui::{icons, widgets};
use crate::{Error, Result, disk};

const ROW_HEIGHT: f32 = 26.0;

#[derive(Clone)]
struct Entry {
    name: String,
    is_file: bool,
}

/// What a folder holds, with its folders first and nothing that is hidden.
fn entries_of(folder: &Path) -> Result<Vec<Entry>> {
    const MOST: usize = 20_000;
    let mut entries = Vec::new();
    for entry in folder.read_dir().map_err(Error::from)?.flatten().take(MOST) {
        let name = entry.file_name().to_string_lossy().into_owned();
        if !disk::is_litter(&entry.file_name()) {
            entries.push(Entry { name, is_file: !entry.path().is_dir() });
        }
    }
    entries.sort_by_cached_key(|entry| (entry.is_file, entry.name.to_lowercase()));
    Ok(entries)
}

pub(super) struct Browser {
    folder: PathBuf,
    entries: Result<Vec<Entry>>,
    name: String,
    is_saving: bool,
    /// Whether the name field has yet to take the keyboard.
    is_fresh: bool,
}

impl Browser {
    pub(super) fn new(folder: PathBuf, name: String, is_saving: bool) -> Self {
        Self { entries: entries_of(&folder), folder, name, is_saving, is_fresh: true }
    }

    fn enter(&mut self, folder: &Path) {
        let name = if self.is_saving { std::mem::take(&mut self.name) } else { String::new() };
        *self = Self::new(folder.canonicalize().unwrap_or(folder.to_owned()), name, self.is_saving);
    }

    fn places(&mut self, ui: &mut Ui) {
        let (up, home) = (self.folder.parent().map(Path::to_owned), std::env::home_dir());
        for (name, folder) in [(msg!("picker-up"), up), (msg!("picker-home"), home)] {
            let button = ui.add_enabled(folder.is_some(), Button::new(name.to_string()));
            if let (true, Some(folder)) = (widgets::tipped(button, &name).clicked(), folder) {
                self.enter(&folder);
            }
        }
        ui.add(Label::new(self.folder.display().to_string()).truncate());
    }

    /// Gives the entry that was clicked, and whether it was clicked twice.
    fn list(&self, ui: &mut Ui) -> Option<(Entry, bool)> {
        let entries = self.entries.as_ref().map_err(|problem| widgets::note(ui, problem)).ok()?;
        let (height, mut clicked) = ((dialogs::body_height(ui.ctx()) - 96.0).clamp(60.0, 260.0), None);
        ui.spacing_mut().item_spacing.y = 0.0;
        widgets::scrolling_past(height).auto_shrink(false).show_rows(ui, ROW_HEIGHT, entries.len(), |ui, shown| {
            for entry in &entries[shown] {
                let icon = widgets::drawing(ui, if entry.is_file { icons::FILE } else { icons::FOLDER }, 16.0);
                let row = Button::selectable(entry.name == self.name, (icon, entry.name.as_str(), Atom::grow()));
                let row =
                    row.image_tint_follows_text_color(true).truncate().min_size(vec2(ui.available_width(), ROW_HEIGHT));
                let row = ui.add(row).accessible_name(entry.name.as_str());
                if row.clicked() {
                    clicked = Some((entry.clone(), row.double_clicked()));
                }
            }
        });
        clicked
    }

    /// Tells whether a file was double-clicked.
    fn body(&mut self, ui: &mut Ui) -> bool {
        ui.horizontal(|ui| self.places(ui));
        let clicked = widgets::card(ui, |ui| self.list(ui));
        match &clicked {
            Some((file, _)) if file.is_file => self.name.clone_from(&file.name),
            Some((folder, _)) => self.enter(&self.folder.join(&folder.name)),
            None => {}
        }
        let field = widgets::field(ui, msg!("picker-name"), |ui| {
            ui.add(TextEdit::singleline(&mut self.name).margin(5).desired_width(f32::INFINITY))
        });
        if std::mem::take(&mut self.is_fresh) {
            field.request_focus();
        }
        clicked.is_some_and(|(entry, is_double)| entry.is_file && is_double)
    }

    pub(super) fn show(&mut self, ctx: &Context, title: Msg) -> Option<Reply> {
        let mut is_double_clicked = false;
        let answer = dialogs::modal(ctx, title, 540.0, |ui| {
            is_double_clicked = self.body(ui);
            let yes = if self.is_saving { msg!("do-save") } else { msg!("picker-choose") };
            Buttons::confirm(yes).enabled_if(!self.name.trim().is_empty())
        });
        let path = self.folder.join(self.name.trim());
        match answer.or(is_double_clicked.then_some(Answer::Yes))? {
            Answer::No => Some(Reply::Cancelled),
            _ if path.is_dir() => {
                self.name.clear();
                self.enter(&path);
                None
            }
            _ => Some(Reply::Chosen(path)),
        }
    }
}
