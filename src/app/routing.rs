//! Who gets a file that is dropped or picked: a dialog, the class, the book, a lecture or a tab.

use std::path::PathBuf;

use super::book::BookAction;
use super::class::{Activity, ClassAction};
use super::dialog::Dialog;
use super::files::FileAction;
use super::lecture::Lecture;
use super::tabs::Tab;
use super::workshop::WorkshopAction;
use super::{App, rooms};
use crate::classroom::run::is_source;
use crate::formats::has_extension;

impl App {
    fn give_to_dialog(&mut self, paths: Vec<PathBuf>) {
        let Some(first) = paths.first().cloned() else { return };
        match &mut self.dialog {
            Some(Dialog::Looks) => self.handle_workshop(WorkshopAction::TakeFaces(first)),
            Some(Dialog::Words(form)) => {
                (form.list, form.is_pasted) = (None, false);
                self.handle_workshop(WorkshopAction::TakeWords(first));
            }
            Some(Dialog::MakePack) => self.handle_workshop(WorkshopAction::TakeLevels(paths)),
            Some(Dialog::Dress(form)) => form.files[form.end] = Some(first),
            Some(Dialog::Book(_)) => {
                self.dialog = None;
                self.handle(BookAction::AddFiles(paths).into());
            }
            Some(Dialog::New(form)) => {
                (form.rooms.outline, form.rooms.picture) = (rooms::Outline::Picture, Some(first))
            }
            _ => {}
        }
    }

    /// A folder holds tile faces in Play and students' work elsewhere. Several lessons are a lecture.
    pub(super) fn take_drop(&mut self, mut paths: Vec<PathBuf>) {
        let is_for_tiles = self.tabs.active() == Tab::Play && paths.first().is_some_and(|path| path.is_dir());
        if self.modal().is_none() && is_for_tiles {
            self.dialog = Some(Dialog::Looks);
        }
        if self.dialog.as_ref().is_some_and(Dialog::takes_files) {
            return self.give_to_dialog(paths);
        }
        if self.modal().is_none() && self.tabs.active() == Tab::Book && self.tabs.book.selected().is_some() {
            return self.handle(BookAction::AddFiles(paths).into());
        }
        if self.modal().is_none() && paths.len() > 1 && paths.iter().all(|path| has_extension(path, "ron")) {
            return self.begin_lecture(paths);
        }
        // One source file is a program with a board in it.
        let is_class =
            |path: &PathBuf| path.is_dir() || has_extension(path, "zip") || paths.len() > 1 && is_source(path);
        if self.modal().is_none() && paths.iter().any(is_class) {
            self.handle_class(ClassAction::Begin(Activity::Grading));
        }
        if self.class.takes_files() {
            self.queue.push_front(ClassAction::Take(paths).into());
        } else if !paths.is_empty() {
            self.handle_file(FileAction::Open(paths.swap_remove(0)));
        }
    }

    fn begin_lecture(&mut self, paths: Vec<PathBuf>) {
        match Lecture::of(paths) {
            Ok(lecture) => {
                self.handle_file(FileAction::Teach(lecture.current()));
                (self.lecture, self.wants_to_present) = (Some(lecture), true);
            }
            Err(error) => self.services.fail(error),
        }
    }

    pub(super) fn handle_file(&mut self, action: FileAction) {
        match &action {
            FileAction::Picked(Some(picked)) if self.class.takes_files() && self.files.hand_over_picking() => {
                return self.handle_class(ClassAction::Take(vec![picked.path.clone()]));
            }
            FileAction::Picked(Some(picked))
                if self.dialog.as_ref().is_some_and(Dialog::takes_files) && self.files.hand_over_picking() =>
            {
                return self.give_to_dialog(vec![picked.path.clone()]);
            }
            FileAction::Picked(Some(picked)) if picked.path.is_dir() && self.files.hand_over_picking() => {
                return self.begin_lecture(vec![picked.path.clone()]);
            }
            FileAction::Open(_) if self.awaits_answer() => return self.services.warn(msg!("answer-first")),
            FileAction::Open(_) | FileAction::Quit => {
                self.dialog = None;
                self.services.dismiss_all_failures();
            }
            _ => {}
        }
        self.files.handle(action, &mut self.tabs, &mut self.services);
    }

    /// Whether a dialog is up that does more than tell something.
    fn awaits_answer(&self) -> bool {
        let has_form = self.dialog.as_ref().is_some_and(|dialog| !dialog.is_page());
        has_form || self.class.sitting().is_some() || self.files.picking().is_some() || self.files.question().is_some()
    }
}
