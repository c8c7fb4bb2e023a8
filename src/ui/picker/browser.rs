//! The built-in file dialog.

use std::path::{Path, PathBuf};

use egui::{Atom, Button, Context, Label, TextEdit, Ui, vec2};

use super::system::Reply;
use crate::app::files::{Picking, QuestionAnswer};
use crate::sorting::Arrange;
use crate::text::Msg;
use crate::ui::dialogs::{self, Buttons};
use crate::ui::{icons, widgets};
use crate::{Error, Result, disk};

const ROW_HEIGHT: f32 = 26.0;

#[derive(Clone)]
struct FolderItem {
    name: String,
    is_file: bool,
}

/// What a folder holds, with its folders first and nothing that is hidden.
fn entries_of(folder: &Path) -> Result<Vec<FolderItem>> {
    const MOST: usize = 20_000;
    let mut entries = Vec::new();
    for entry in folder.read_dir().map_err(Error::from)?.flatten().take(MOST) {
        let name = entry.file_name().to_string_lossy().into_owned();
        if !disk::is_litter(&entry.file_name()) {
            entries.push(FolderItem { name, is_file: !entry.path().is_dir() });
        }
    }
    entries.arrange_by_key(|entry| (entry.is_file, entry.name.to_lowercase()));
    Ok(entries)
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Purpose {
    Open,
    Save,
    Folder,
}

impl Purpose {
    pub(super) fn of(picking: &Picking) -> Self {
        match picking.output {
            _ if picking.wants_folder => Self::Folder,
            Some(_) => Self::Save,
            None => Self::Open,
        }
    }
}

pub(super) struct Browser {
    folder: PathBuf,
    entries: Result<Vec<FolderItem>>,
    name: String,
    purpose: Purpose,
    /// Whether the name field has yet to take the keyboard.
    is_fresh: bool,
}

impl Browser {
    pub(super) fn new(folder: PathBuf, name: String, purpose: Purpose) -> Self {
        let name = if purpose == Purpose::Save { name } else { String::new() };
        Self { entries: entries_of(&folder), folder, name, purpose, is_fresh: true }
    }

    fn enter(&mut self, folder: &Path) {
        let name = std::mem::take(&mut self.name);
        *self = Self::new(folder.canonicalize().unwrap_or(folder.to_owned()), name, self.purpose);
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
    fn list(&self, ui: &mut Ui) -> Option<(FolderItem, bool)> {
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
            Some((file, _)) if file.is_file && self.purpose == Purpose::Folder => {}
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
            let is_named = !self.name.trim().is_empty();
            match self.purpose {
                Purpose::Open => Buttons::confirm(msg!("picker-choose")).enabled_if(is_named),
                Purpose::Save => Buttons::confirm(msg!("do-save")).enabled_if(is_named),
                Purpose::Folder => {
                    Buttons::confirm(msg!("picker-this-folder")).enabled_if(self.folder.join(self.name.trim()).is_dir())
                }
            }
        });
        let path = self.folder.join(self.name.trim());
        match answer.or(is_double_clicked.then_some(QuestionAnswer::Yes))? {
            QuestionAnswer::No => Some(Reply::Cancelled),
            _ if self.purpose == Purpose::Folder => {
                path.canonicalize().ok().filter(|path| path.is_dir()).map(Reply::Chosen)
            }
            _ if path.is_dir() => {
                self.name.clear();
                self.enter(&path);
                None
            }
            _ => Some(Reply::Chosen(path)),
        }
    }
}
