//! Saving, exporting and copying whatever is showing.

use std::io::Write;
use std::path::{Path, PathBuf};

use super::question::{FileToWrite, Intent, Picking, Question};
use super::{Files, Written};
use crate::app::edit::{FileStamp, Origin};
use crate::app::jobs::Task;
use crate::app::services::{MOST_COPIED, Services};
use crate::app::snapshot::{Export, winning_moves};
use crate::app::store::file_name;
use crate::app::tabs::Tabs;
use crate::app::watch::WatchedRun;
use crate::app::watch::animation::write_gif;
use crate::app::watch::export::{write_moves, write_steps};
use crate::app::watch::figure::FigureStyle;
use crate::control::Control;
use crate::formats::{self, Format, Notices};
use crate::{Result, disk};

/// A round that leaves as a board can be studied or solved off the clock.
fn count_peek(tabs: &mut Tabs, services: &mut Services) {
    if tabs.table().is_some() {
        tabs.play.count_peek(None, services);
    }
}

pub(super) fn copy_as(format: Format, tabs: &mut Tabs, services: &mut Services) {
    let Some(snapshot) = tabs.shown().snapshot() else { return };
    if snapshot.cells().size().area() > MOST_COPIED {
        return services.warn(msg!("copy-limit"));
    }
    count_peek(tabs, services);
    services.copy_later(move |_| {
        let mut lost = Vec::new();
        Ok((format.text(snapshot.cells(), &mut lost)?, lost))
    });
}

impl Files {
    /// Saves in place if there is a native file to save to, and otherwise asks where.
    pub(super) fn save(&mut self, then: Option<Intent>, tabs: &mut Tabs, services: &mut Services) {
        let output = FileToWrite::Board { then };
        match tabs.shown().filing().and_then(|filing| filing.origin.file.clone()) {
            Some((path, known)) if path.exists() && FileStamp::of(&path) != known => {
                self.questions.push(Question::Overwrite { path, output, has_changed: true });
            }
            Some((path, _)) => self.write(path, output, tabs, services),
            None => self.ask_where(output, tabs, services),
        }
    }

    pub(super) fn ask_where(&mut self, output: FileToWrite, tabs: &Tabs, services: &Services) {
        let own_name = match &output {
            FileToWrite::Text { name, .. } => Some(name.as_str()),
            FileToWrite::Paperwork(paperwork) => Some(paperwork.file_name().0),
            _ => None,
        };
        if let Some(name) = own_name {
            self.picking = Some(Picking {
                name: format!("{name}.{}", output.extension()),
                folder: services.settings().folder(),
                wants_folder: output.is_folder(),
                output: Some(output),
            });
            return;
        }
        let Some(origin) = tabs.shown().filing().map(|filing| filing.origin) else { return };
        let stem = Path::new(&origin.name).file_stem().map_or("round".into(), |stem| stem.to_string_lossy());
        let part = if matches!(output, FileToWrite::Book { is_cover: true }) { "-cover" } else { "" };
        let own_folder = origin.file.as_ref().and_then(|(path, _)| path.parent()).map(Path::to_owned);
        let folder = own_folder.or_else(|| services.settings().folder());
        self.picking = Some(Picking {
            name: format!("{stem}{part}.{}", output.extension()),
            folder,
            output: Some(output),
            wants_folder: false,
        });
    }

    pub(super) fn write(&mut self, path: PathBuf, output: FileToWrite, tabs: &mut Tabs, services: &mut Services) {
        let plain = Export::plain(formats::native::RON, services.style);
        match output {
            FileToWrite::Board { then } if formats::has_extension(&path, "ron") => {
                self.write_native(path, then, tabs, services)
            }
            FileToWrite::Board { .. } => self.export_board(path, plain, tabs, services),
            FileToWrite::Export(export) => self.export_board(path, export, tabs, services),
            FileToWrite::Book { is_cover } => {
                let book = tabs.book.history.shared();
                self.export(path, services, move |path, control| {
                    let printed = if is_cover { book.print_cover(control)? } else { book.print(control)? };
                    disk::write_with(path, control, |file| Ok(file.write_all(&printed)?))?;
                    Ok(Vec::new())
                });
            }
            FileToWrite::Steps => self.export_runs(path, tabs, services, |subjects, look, file, control| {
                write_steps(&subjects, look.notation, file, control)
            }),
            FileToWrite::Text { text, .. } => self.export(path, services, move |path, control| {
                disk::write_with(path, control, |file| Ok(file.write_all(text.as_bytes())?))?;
                Ok(Vec::new())
            }),
            FileToWrite::Solution => self.export_solution(path, tabs, services),
            FileToWrite::Gif => self.export_runs(path, tabs, services, write_gif),
            FileToWrite::Figure(form) => {
                self.export_runs(path, tabs, services, move |subjects, look, file, control| {
                    form.write(subjects, look, file, control)
                })
            }
            FileToWrite::Paperwork(paperwork) => {
                self.export(path, services, move |path, control| paperwork.write(path, control))
            }
        }
    }

    fn start_writing(
        &mut self,
        path: PathBuf,
        services: &mut Services,
        write: impl FnOnce(PathBuf, &Control) -> Result<Written> + Send + 'static,
    ) {
        let note = self.autosaver.write_note();
        self.outgoing = services.jobs.start(Task::Write, move |control| {
            note.iter().for_each(|note| note.record(&path));
            write(path, control)
        });
    }

    fn write_native(&mut self, path: PathBuf, then: Option<Intent>, tabs: &Tabs, services: &mut Services) {
        let (Some(snapshot), Some(filing)) = (tabs.shown().snapshot(), tabs.shown().filing()) else { return };
        let state = filing.state;
        let (tab, plain, settings) =
            (tabs.active(), Export::plain(formats::native::RON, services.style), services.settings().clone());
        self.start_writing(path, services, move |path, control| {
            snapshot.save(&path, &plain, &settings, control)?;
            let (name, fingerprint) = (file_name(&path), FileStamp::of(&path));
            Ok(Written::Saved { tab, state, origin: Origin { name, file: Some((path, fingerprint)) }, then })
        });
    }

    fn export(
        &mut self,
        path: PathBuf,
        services: &mut Services,
        write: impl FnOnce(&Path, &Control) -> Result<Notices> + Send + 'static,
    ) {
        self.start_writing(path, services, |path, control| {
            Ok(Written::Exported { lost: write(&path, control)?, name: file_name(&path) })
        });
    }

    fn export_board(&mut self, path: PathBuf, export: Export, tabs: &mut Tabs, services: &mut Services) {
        count_peek(tabs, services);
        let Some(snapshot) = tabs.shown().snapshot() else { return };
        let snapshot = snapshot.wearing(services.own_faces.clone());
        let settings = services.settings().clone();
        self.export(path, services, move |path, control| {
            let export =
                Export { with_solution: export.with_solution && formats::format_of(path)?.is_picture, ..export };
            snapshot.for_export(&export, &settings, control)?.save(path, &export, &settings, control)
        });
    }

    fn export_solution(&mut self, path: PathBuf, tabs: &mut Tabs, services: &mut Services) {
        let (board, notation) = (tabs.design.editor().document().shared(), services.settings().notation());
        tabs.play.count_peek(Some(&board), services);
        self.export(path, services, move |path, control| {
            let moves = winning_moves(&board, control)?;
            disk::write_with(path, control, |file| write_moves(&board, &moves, notation, file))?;
            Ok(Vec::new())
        });
    }

    fn export_runs(
        &mut self,
        path: PathBuf,
        tabs: &Tabs,
        services: &mut Services,
        write: impl FnOnce(Vec<WatchedRun>, FigureStyle, &mut dyn Write, &Control) -> Result<()> + Send + 'static,
    ) {
        let Some(playback) = tabs.playback() else { return };
        let subjects: Vec<WatchedRun> = playback.lanes.iter().map(|lane| lane.subject.clone()).collect();
        let look = FigureStyle {
            style: services.style,
            tiles: services.settings().tiles,
            notation: services.settings().notation(),
        };
        self.export(path, services, move |path, control| {
            disk::write_with(path, control, |file| write(subjects, look, file, control))?;
            Ok(Vec::new())
        });
    }
}
