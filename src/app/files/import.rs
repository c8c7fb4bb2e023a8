//! Works out what a file or pasted text holds, and previews it when that cannot be told.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::opened::Opened;
use crate::app::edit::{Damage, Fingerprint, Origin};
use crate::app::jobs::{Job, Jobs, Task};
use crate::app::store::file_name;
use crate::control::Control;
use crate::formats::{self, Content, Doubt, Meaning, Mode, Options, Source, fetch, legend};
use crate::text::Msg;
use crate::{Error, ErrorKind, Result};

/// How likely a reading is to be the one meant.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Promise {
    /// Nearly any table reads as tiles, so a maze with a symbol yet to be explained is likelier than unpaired ones.
    Odd,
    Unread,
    Fair,
}

/// What some options make of the file.
pub(crate) struct Preview {
    pub(crate) symbols: Vec<(String, Option<Meaning>)>,
    pub(crate) doubts: Vec<Doubt>,
    pub(crate) is_picture: bool,
    pub(crate) damage: Damage,
    opened: Result<Opened>,
}

impl Preview {
    fn unreadable(error: Error, doubts: Vec<Doubt>) -> Self {
        Self { symbols: Vec::new(), doubts, is_picture: false, damage: Damage::new(), opened: Err(error) }
    }

    fn promise(&self) -> Promise {
        match self.content() {
            Err(_) => Promise::Unread,
            Ok(Content::Link(board)) if board.census().len() < 2 || board.odd_kinds().is_some() => Promise::Odd,
            Ok(_) => Promise::Fair,
        }
    }

    pub(crate) fn content(&self) -> std::result::Result<&Content, &Error> {
        self.opened.as_ref().map(|opened| &opened.content)
    }

    pub(crate) fn notices(&self) -> Vec<Msg> {
        self.doubts.iter().filter_map(Doubt::message_beside_choice).collect()
    }
}

/// Some bytes, and how they are to be read.
#[derive(Clone)]
pub(crate) struct Import {
    pub(super) options: Options,
    pub(super) bytes: Arc<Vec<u8>>,
    pub(super) file: Option<(PathBuf, Fingerprint)>,
}

impl Import {
    pub(super) fn of_text(text: String, options: Options) -> Self {
        Self { options, bytes: Arc::new(text.into_bytes()), file: None }
    }

    pub(super) fn of_file(path: &Path, options: Options, control: &Control) -> Result<Self> {
        let (path, fingerprint) = (std::path::absolute(path)?, Fingerprint::of(path));
        // The mode may yet turn out to be the other one, so only the larger limit applies here.
        let bytes = fetch::from_file(&path, &Options { mode: Mode::Maze, ..options.clone() }, control)?;
        Ok(Self { options, bytes: Arc::new(bytes), file: Some((path, fingerprint)) })
    }

    fn name(&self) -> String {
        self.file.as_ref().map_or_else(|| tr!("pasted"), |(path, _)| file_name(path))
    }

    fn blamed(&self, error: Error) -> Error {
        match &self.file {
            Some((path, _)) => error.in_file(file_name(path).as_ref()),
            None => error,
        }
    }

    /// Fails only if the text cannot be taken apart at all, and no choice of board or encoding could change that.
    fn look(&self, control: &Control) -> Result<Preview> {
        let (options, mut doubts) = (&self.options, Vec::new());
        let source = match Source::parse(&self.bytes, options, &mut doubts, control) {
            Ok(source) => source,
            Err(error) if doubts.iter().any(|doubt| matches!(doubt, Doubt::Encoding(_) | Doubt::Boards { .. })) => {
                return Ok(Preview::unreadable(error, doubts));
            }
            Err(error) => return Err(self.blamed(error)),
        };
        let symbols = match &source {
            Source::Sheet(sheet) => {
                let texts = sheet.symbols.iter().map(|symbol| symbol.text.clone());
                texts.zip(legend::meanings(sheet, options)).collect()
            }
            _ => Vec::new(),
        };
        let (is_picture, is_native) = (matches!(source, Source::Picture(_)), matches!(source, Source::Native(_)));
        // Save writes in place only to a native file under its own extension.
        let file = self.file.clone().filter(|(path, _)| is_native && formats::has_extension(path, "ron"));
        let opened = source.content(options, &mut doubts).map(|content| Opened {
            origin: Origin { name: self.name(), file },
            is_modified: self.file.is_none(),
            notices: formats::messages(&doubts),
            ..Opened::named(content, String::new())
        });
        Ok(Preview { symbols, doubts, is_picture, damage: Damage::new(), opened })
    }

    pub(super) fn read(&self, control: &Control) -> Result<Opened> {
        self.look(control)?.opened.map_err(|error| self.blamed(error))
    }

    /// Whether a reading is so likely to be the one meant that no preview is needed.
    fn is_sure(&self, preview: &Preview, claim: Claim) -> bool {
        let Ok(Opened { content, notices, .. }) = &preview.opened else { return false };
        let has_symbols = !preview.symbols.is_empty();
        if has_symbols && content.size().rows() == 1 || preview.doubts.iter().any(Doubt::is_choice) {
            return false;
        }
        match content {
            _ if claim == Claim::Told => true,
            // A picture that came back as its cells, or is tiny, was clean.
            _ if preview.is_picture => {
                let is_png = image::guess_format(&self.bytes).is_ok_and(|format| format == image::ImageFormat::Png);
                content.size().longest_side() <= 256 || notices.is_empty() && is_png
            }
            Content::Link(board) if has_symbols => {
                let (kinds, is_paired) = (board.census().len(), board.odd_kinds().is_none());
                match claim {
                    Claim::Showing => kinds == 0 || kinds > 3 || kinds > 1 && is_paired,
                    _ => kinds > 3 && is_paired,
                }
            }
            _ => !has_symbols || claim != Claim::Rival,
        }
    }

    /// Reads the file if only one reading is likely. Otherwise it gives none, and leaves the options at the best
    /// place for a preview to start from. Unless the mode `is_told`, the other one is tried too.
    pub(super) fn guess(&mut self, is_told: bool, control: &Control) -> Result<Option<Opened>> {
        let own_mode = self.options.mode;
        let modes = if is_told { vec![own_mode] } else { vec![own_mode, own_mode.other()] };
        let mut claim = if is_told { Claim::Told } else { Claim::Showing };
        let (mut first_failure, mut previewable) = (None, Vec::new());
        for mode in modes {
            self.options.mode = mode;
            let looked = self.look(control);
            let is_read = looked.as_ref().is_ok_and(|preview| preview.opened.is_ok());
            match looked {
                Ok(preview) if self.is_sure(&preview, claim) => return preview.opened.map(Some),
                Ok(Preview { opened: Err(error), .. }) if error.kind() == ErrorKind::WrongMode => {
                    first_failure.get_or_insert(self.blamed(error));
                }
                Ok(preview) => previewable.push((preview.promise(), mode)),
                Err(error) => first_failure = first_failure.or(Some(error)),
            }
            claim = if is_read { Claim::Rival } else { Claim::Fallback };
        }
        let likeliest = previewable.iter().rev().max_by_key(|(promise, _)| promise);
        self.options.mode = likeliest.map_or(own_mode, |&(_, mode)| mode);
        match first_failure {
            Some(error) if previewable.is_empty() => Err(error),
            _ => Ok(None),
        }
    }
}

/// Why a file is being tried in some mode.
#[derive(Clone, Copy, PartialEq)]
enum Claim {
    /// The person named the mode.
    Told,
    /// It is the mode that the window is showing.
    Showing,
    /// The mode that is showing could not read the file.
    Fallback,
    /// The mode that is showing read the file too.
    Rival,
}

/// An import whose options are being chosen.
pub(crate) struct Previewing {
    import: Import,
    preview: Option<Preview>,
    next: Job<Preview>,
}

impl Previewing {
    pub(super) fn new(import: Import, jobs: &mut Jobs) -> Self {
        let mut previewing = Self { import, preview: None, next: Job::default() };
        previewing.reread(previewing.options().clone(), jobs);
        previewing
    }

    pub(crate) fn name(&self) -> String {
        self.import.name()
    }

    pub(crate) fn options(&self) -> &Options {
        &self.import.options
    }

    /// The latest one, which may be of earlier options.
    pub(crate) fn preview(&self) -> Option<&Preview> {
        self.preview.as_ref()
    }

    /// Whether the preview is of the present options, and shows a board.
    pub(crate) fn is_ready(&self) -> bool {
        !self.next.is_running() && self.preview.as_ref().is_some_and(|preview| preview.opened.is_ok())
    }

    pub(super) fn reread(&mut self, options: Options, jobs: &mut Jobs) {
        self.import.options = options;
        let import = self.import.clone();
        self.next = jobs.start(Task::Preview, move |control| import.look(control));
    }

    pub(super) fn take_results(&mut self) {
        if let Some(preview) = self.next.take() {
            self.preview = Some(preview.unwrap_or_else(|error| Preview::unreadable(error, Vec::new())));
        }
    }

    pub(super) fn accept(self) -> Option<(Opened, Import)> {
        let is_ready = self.is_ready();
        let opened = self.preview.filter(|_| is_ready)?.opened.ok()?;
        // The preview has shown the notices already.
        Some((Opened { notices: Vec::new(), ..opened }, self.import))
    }
}
