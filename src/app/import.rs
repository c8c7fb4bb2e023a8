//! Works out what a file or pasted text holds, and shows a preview when that cannot be told.

use std::path::PathBuf;
use std::sync::Arc;

use super::App;
use super::dialog::Dialog;
use super::edit::{Damage, Fingerprint, Origin};
use super::jobs::Task;
use super::opening::{Opened, file_name};
use crate::control::Control;
use crate::formats::legend::{self, Meaning};
use crate::formats::{Content, Mode, Options, Source, write};
use crate::{Error, Result};

/// What the present options make of the file.
pub(crate) struct Preview {
    pub(crate) symbols: Vec<(String, Option<Meaning>)>,
    pub(crate) is_picture: bool,
    pub(crate) damage: Damage,
    opened: Result<Opened>,
}

impl Preview {
    pub(crate) fn content(&self) -> std::result::Result<&Content, &Error> {
        self.opened.as_ref().map(|opened| &opened.content)
    }

    pub(crate) fn notices(&self) -> &[crate::text::Msg] {
        self.opened.as_ref().map_or(&[], |opened| &opened.notices)
    }
}

pub(crate) struct Import {
    pub(crate) options: Options,
    pub(crate) preview: Option<Preview>,
    pub(super) bytes: Arc<Vec<u8>>,
    pub(super) file: Option<(PathBuf, Fingerprint)>,
}

impl Clone for Import {
    fn clone(&self) -> Self {
        Self { options: self.options.clone(), preview: None, bytes: self.bytes.clone(), file: self.file.clone() }
    }
}

pub(super) enum Guess {
    Sure(Box<Opened>),
    Unsure,
}

impl Import {
    pub(super) fn new(bytes: Vec<u8>, file: Option<(PathBuf, Fingerprint)>, options: Options) -> Self {
        Self { options, preview: None, bytes: Arc::new(bytes), file }
    }

    pub(crate) fn name(&self) -> String {
        self.file.as_ref().map_or_else(|| tr!("pasted"), |(path, _)| file_name(path))
    }

    fn named(&self, error: Error) -> Error {
        self.file.iter().fold(error, |error, (path, _)| error.in_file(file_name(path).as_ref()))
    }

    /// Fails only if the text cannot be taken apart at all.
    fn look(&self, options: &Options, control: &Control) -> Result<Preview> {
        let mut notices = Vec::new();
        let source = Source::parse(&self.bytes, options, &mut notices, control).map_err(|error| self.named(error))?;
        let symbols = match &source {
            Source::Sheet(sheet) => {
                sheet.symbols.iter().map(|symbol| symbol.text.clone()).zip(legend::meanings(sheet, options)).collect()
            }
            _ => Vec::new(),
        };
        let is_picture = matches!(source, Source::Picture(_));
        // Save writes in place only to a native file under its own extension.
        let file = self
            .file
            .clone()
            .filter(|(path, _)| matches!(source, Source::Native(_)) && write::extension(path) == "ron");
        let opened = source.content(options, &mut notices).map(|content| Opened {
            content,
            origin: Origin { name: self.name(), file },
            is_modified: self.file.is_none(),
            notices,
            recipe: None,
        });
        Ok(Preview { symbols, is_picture, damage: Damage::new(), opened })
    }

    pub(super) fn read(&self, control: &Control) -> Result<Opened> {
        self.look(&self.options, control)?.opened.map_err(|error| self.named(error))
    }

    /// Reads the file if only one reading is likely. Otherwise leaves the options at the best place to start from.
    pub(super) fn guess(&mut self, is_told: bool, control: &Control) -> Result<Guess> {
        let (wanted, mut failure, mut usable) = (self.options.mode, None, None::<(Mode, bool)>);
        for mode in [wanted, wanted.other()].into_iter().take(if is_told { 1 } else { 2 }) {
            let options = Options { mode, ..self.options.clone() };
            let preview = match self.look(&options, control) {
                Ok(preview) => preview,
                Err(error) => {
                    failure.get_or_insert(error);
                    continue;
                }
            };
            let is_sure = preview.opened.as_ref().is_ok_and(|opened| {
                let is_flat = opened.content.size().rows() == 1 && !preview.symbols.is_empty();
                let is_likely = match &opened.content {
                    _ if is_told || preview.symbols.is_empty() && !preview.is_picture => true,
                    // A picture that came back as its cells, or is tiny, was clean.
                    _ if preview.is_picture => {
                        opened.content.size().longest_side() <= 256
                            || opened.notices.is_empty() && image_is_png(&self.bytes)
                    }
                    Content::Link(board) => {
                        let kinds = board.census().len();
                        if mode == wanted {
                            kinds > 1 && (board.odd_kinds().is_none() || kinds > 3) || kinds == 0
                        } else {
                            kinds > 3 && board.odd_kinds().is_none()
                        }
                    }
                    _ => mode == wanted || usable.is_none_or(|(_, is_read)| !is_read),
                };
                is_likely && !is_flat
            });
            if is_sure {
                self.options = options;
                return preview.opened.map(|opened| Guess::Sure(Box::new(opened)));
            }
            if !preview.opened.as_ref().is_err_and(|error| error.is("not-a-link-board")) {
                usable.get_or_insert((mode, preview.opened.is_ok()));
            }
        }
        match usable {
            Some((mode, _)) => {
                self.options.mode = mode;
                Ok(Guess::Unsure)
            }
            None => Err(failure.unwrap_or_else(|| self.named(error!("not-a-link-board")))),
        }
    }
}

fn image_is_png(bytes: &[u8]) -> bool {
    image::guess_format(bytes).is_ok_and(|format| format == image::ImageFormat::Png)
}

impl App {
    pub(super) fn preview(&mut self, import: Import) {
        self.refresh_preview(&import);
        self.dialogs.push(Dialog::Import(Box::new(import)));
    }

    /// Reads the file again with the options that the dialog now has.
    pub(crate) fn refresh_preview(&mut self, import: &Import) {
        let import = import.clone();
        let unreadable =
            |error| Preview { symbols: Vec::new(), is_picture: false, damage: Damage::new(), opened: Err(error) };
        let work = move |control: &Control| Ok(import.look(&import.options, control).unwrap_or_else(unreadable));
        self.jobs.start(Task::Preview, work, |app, preview| {
            if let Some(Dialog::Import(import)) =
                app.dialogs.iter_mut().rfind(|dialog| matches!(dialog, Dialog::Import(_)))
            {
                import.preview = Some(preview);
            }
        });
    }

    pub(crate) fn accept_preview(&mut self, mut import: Import) {
        if let Some(Ok(opened)) = import.preview.take().map(|preview| preview.opened) {
            // The preview has shown the notices already.
            self.accept(Opened { notices: Vec::new(), ..opened }, import);
        }
    }
}
