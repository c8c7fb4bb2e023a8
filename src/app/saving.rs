//! Saving, exporting and copying whatever is showing.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::dialog::Dialog;
use super::edit::{Editable, Fingerprint, Origin};
use super::jobs::Task;
use super::opening::{Intent, file_name};
use super::watch::export::{write_gif, write_steps};
use super::{App, Request};
use crate::Result;
use crate::control::Control;
use crate::formats::write::{Format, extension};
use crate::formats::{Mode, Notices, disk, native};
use crate::link::round::Round;
use crate::link::{Board, Link};
use crate::maze::Maze;
use crate::observe::Marks;
use crate::picture::Style;
use crate::picture::export::{Picture, Subject, is_picture};

/// The clipboard takes no board of more cells than this.
const MOST_COPIED: usize = 1 << 24;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Export {
    pub(crate) extension: &'static str,
    pub(crate) style: Style,
    pub(crate) with_solution: bool,
}

/// What is to be written.
pub(crate) enum Output {
    Board { then: Option<Intent> },
    Export(Export),
    Steps,
    Gif,
}

impl Output {
    pub(crate) fn extension(&self) -> &'static str {
        match self {
            Self::Board { .. } => "ron",
            Self::Export(export) => export.extension,
            Self::Steps => "csv",
            Self::Gif => "gif",
        }
    }

    /// Adds the extension, unless the name has one that picks a format. Work about to be replaced is saved whole.
    pub(super) fn complete(&self, path: &Path) -> PathBuf {
        let is_board = matches!(self, Self::Board { then: None } | Self::Export(_))
            && (Format::of(path).is_ok() || is_picture(path));
        if is_board || extension(path) == self.extension() {
            path.to_owned()
        } else {
            path.with_added_extension(self.extension())
        }
    }
}

/// A file that the person is being asked to choose.
pub(crate) struct Picking {
    /// With none, the file is to be opened.
    pub(crate) output: Option<Output>,
    pub(crate) name: String,
    pub(crate) folder: Option<PathBuf>,
}

/// What is showing, in a form that a job can take away.
enum Snapshot {
    Maze(Arc<Maze>, Option<Arc<Marks>>),
    Board(Arc<Board>, Option<Arc<Marks>>, Option<Link>),
    Round(Box<Round>),
}

impl Snapshot {
    fn text(&self, format: Format, notices: &mut Notices) -> Result<String> {
        match self {
            Self::Maze(maze, _) => maze.write(format, notices),
            Self::Board(board, ..) => board.write(format, notices),
            Self::Round(round) if format == Format::Native => Ok(native::write_round(round)),
            Self::Round(round) => {
                notices.push(msg!("lost-round"));
                round.board().write(format, notices)
            }
        }
    }
}

impl App {
    fn is_in_round(&self) -> bool {
        self.mode == Mode::Link && !self.is_designing && self.play.is_some()
    }

    fn origin(&self) -> &Origin {
        match &self.play {
            Some(play) if self.is_in_round() => &play.origin,
            _ => with_editor!(&self, editor => &editor.document.origin),
        }
    }

    fn snapshot(&self, with_solution: bool) -> Snapshot {
        let checked = self.link.checked.as_ref().filter(|_| with_solution);
        match (&self.play, self.mode) {
            (Some(play), _) if self.is_in_round() => Snapshot::Round(Box::new(play.round.clone())),
            (_, Mode::Maze) => {
                let overlay = self.maze.overlay.as_ref().filter(|_| with_solution);
                Snapshot::Maze(self.maze.editor.document.shared(), overlay.map(|overlay| overlay.marks.clone()))
            }
            (_, Mode::Link) => Snapshot::Board(
                self.link.editor.document.shared(),
                checked.and_then(|checked| checked.zones.clone()),
                checked.and_then(|checked| checked.line().cloned()),
            ),
        }
    }

    /// Saves in place if there is a native file to save to, and otherwise asks where.
    pub(crate) fn save(&mut self, then: Option<Intent>) {
        let output = Output::Board { then };
        match self.origin().file.clone() {
            Some((path, known)) if path.exists() && Fingerprint::of(&path) != known => {
                self.dialogs.push(Dialog::Overwrite { path, output, has_changed: true });
            }
            Some((path, _)) => self.write(path, output),
            None => self.ask_where(output),
        }
    }

    pub(crate) fn ask_where(&mut self, output: Output) {
        let origin = self.origin();
        let stem = Path::new(&origin.name).file_stem().map_or("round".into(), |stem| stem.to_string_lossy());
        let folder = origin
            .file
            .as_ref()
            .and_then(|(path, _)| path.parent())
            .map(Path::to_owned)
            .or_else(|| self.settings.folder());
        self.picking = Some(Picking { name: format!("{stem}.{}", output.extension()), folder, output: Some(output) });
    }

    pub(crate) fn write(&mut self, path: PathBuf, output: Output) {
        let usual = Export { extension: "", style: self.settings.style, with_solution: false };
        match output {
            Output::Board { then } if extension(&path) == "ron" => self.write_native(path, then),
            Output::Board { .. } => self.export(path, usual),
            Output::Export(export) => self.export(path, export),
            Output::Steps | Output::Gif => self.export_run(path, matches!(output, Output::Gif)),
        }
    }

    fn write_native(&mut self, path: PathBuf, then: Option<Intent>) {
        let (snapshot, mode) = (self.snapshot(false), self.mode);
        let position = self.play.as_ref().filter(|_| self.is_in_round()).map(|play| play.position);
        let state = with_editor!(&self, editor => editor.document.state());
        let work = move |_: &Control| {
            disk::write(&path, snapshot.text(Format::Native, &mut Vec::new())?.as_bytes())?;
            Ok((Fingerprint::of(&path), path))
        };
        self.jobs.start(Task::Save, work, move |app, (fingerprint, path)| {
            app.settings.remember(&path);
            app.say(msg!("saved", name = file_name(&path)));
            let origin = Origin { name: file_name(&path), file: Some((path, fingerprint)) };
            match &mut app.play {
                Some(play) if position.is_some() => (play.origin, play.saved) = (origin, position),
                _ => with_editor!(@ mode, &mut app.maze.editor, &mut app.link.editor, editor => {
                    editor.document.origin = origin;
                    editor.document.mark_saved(state);
                }),
            }
            if let Some(intent) = then {
                app.proceed(intent);
            }
        });
    }

    fn start_export(
        &mut self,
        path: PathBuf,
        write: impl FnOnce(&Path, &mut Notices, &Control) -> Result<()> + Send + 'static,
    ) {
        let work = move |control: &Control| {
            let mut notices = Vec::new();
            write(&path, &mut notices, control).map(|()| (path, notices))
        };
        self.jobs.start(Task::Export, work, |app, (path, notices)| {
            app.say(msg!("exported", name = file_name(&path)));
            for notice in notices {
                app.warn(notice);
            }
        });
    }

    fn export(&mut self, path: PathBuf, export: Export) {
        let (snapshot, title, settings) =
            (self.snapshot(export.with_solution), self.origin().name.clone(), self.settings.clone());
        self.start_export(path, move |path, notices, control| {
            if !is_picture(path) {
                return disk::write(path, snapshot.text(Format::of(path)?, notices)?.as_bytes());
            }
            let tiles = |board, line| Subject::Link { board, set: settings.tiles, line };
            let solved;
            let (subject, marks) = match &snapshot {
                Snapshot::Maze(maze, None) if export.with_solution => {
                    let mut marks = Marks::new(maze.size());
                    crate::maze::Solver::new(maze)
                        .with(settings.order, control)
                        .observe(settings.algorithm, &mut marks)?;
                    solved = marks;
                    (Subject::Maze(maze), Some(&solved))
                }
                Snapshot::Maze(maze, marks) => (Subject::Maze(maze), marks.as_deref()),
                Snapshot::Board(board, marks, line) => (tiles(board, line.as_ref()), marks.as_deref()),
                Snapshot::Round(round) => (tiles(round.board(), None), None),
            };
            Picture { marks, ..Picture::of(subject, export.style, &title) }.save(path, control)
        });
    }

    fn export_run(&mut self, path: PathBuf, is_gif: bool) {
        let Some(lanes) = self.playback().map(|playback| &playback.lanes) else { return };
        let (subjects, total): (Vec<_>, _) =
            (lanes.iter().map(|lane| lane.subject.clone()).collect(), lanes[0].record.total);
        let (base, look) = (self.settings.base(), (self.settings.style, self.settings.tiles));
        self.start_export(path, move |path, _, control| {
            disk::write_with(path, |file| {
                if is_gif {
                    write_gif(&subjects[0], total, look, file, control)
                } else {
                    write_steps(&subjects, base, file, control)
                }
            })
        });
    }

    pub(crate) fn copy_as(&mut self, format: Format) {
        if !self.is_in_round() && with_editor!(&self, editor => editor.size().area()) > MOST_COPIED {
            return self.warn(msg!("copy-limit"));
        }
        let snapshot = match self.snapshot(false) {
            Snapshot::Round(round) => Snapshot::Board(Arc::new(round.board().clone()), None, None),
            snapshot => snapshot,
        };
        let work = move |_: &Control| {
            let mut notices = Vec::new();
            snapshot.text(format, &mut notices).map(|text| (text, notices))
        };
        self.jobs.start(Task::Export, work, |app, (text, notices)| {
            app.requests.push(Request::Copy(text));
            app.say(msg!("copied"));
            for notice in notices {
                app.warn(notice);
            }
        });
    }
}
