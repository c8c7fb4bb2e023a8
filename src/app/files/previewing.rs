//! An import whose options are being chosen.

use super::import::{Import, Preview};
use super::mending::{MendAction, Mending, Workpiece};
use super::opened::Opened;
use crate::app::jobs::{Job, Jobs, Task};
use crate::formats::Options;
use crate::text::Msg;

pub(crate) struct Previewing {
    import: Import,
    preview: Option<Preview>,
    next: Job<Preview>,
    mending: Mending,
}

impl Previewing {
    pub(super) fn new(import: Import, preview: Option<Preview>, jobs: &mut Jobs) -> Self {
        let mending = Mending::new(import.options.mode);
        let mut previewing = Self { import, preview: None, next: Job::default(), mending };
        match preview {
            Some(preview) => previewing.show(preview),
            None => previewing.reread(previewing.options().clone(), jobs),
        }
        previewing
    }

    pub(crate) fn title(&self) -> Msg {
        match (&self.import.file, self.is_of_picture()) {
            (Some(_), _) => msg!("title-import", name = self.name()),
            (None, true) => msg!("title-import-picture"),
            (None, false) => msg!("title-import-text"),
        }
    }

    pub(super) fn name(&self) -> String {
        self.import.name()
    }

    pub(crate) fn options(&self) -> &Options {
        &self.import.options
    }

    /// The latest one, which may be of earlier options.
    pub(crate) fn preview(&self) -> Option<&Preview> {
        self.preview.as_ref()
    }

    pub(crate) fn is_of_picture(&self) -> bool {
        self.import.is_picture() || self.preview.as_ref().is_some_and(|preview| preview.picture.is_some())
    }

    pub(super) fn is_adjusted(&self) -> bool {
        self.import.is_adjusted
    }

    pub(crate) fn mending(&self) -> &Mending {
        &self.mending
    }

    pub(crate) fn is_reading(&self) -> bool {
        self.next.is_running()
    }

    /// Whether the preview is of the present options, and shows a board.
    pub(crate) fn is_ready(&self) -> bool {
        !self.is_reading() && self.preview.as_ref().is_some_and(|preview| preview.opened.is_ok())
    }

    pub(super) fn reread(&mut self, options: Options, jobs: &mut Jobs) {
        if options.mode != self.options().mode {
            self.mending = Mending::new(options.mode);
        }
        self.import.is_adjusted |= options != self.import.options;
        self.import.options = options;
        let import = self.import.clone();
        self.next = jobs.start(Task::Preview, move |control| import.preview(control));
    }

    pub(super) fn mend(&mut self, action: MendAction, jobs: &mut Jobs) {
        let Some(preview @ Preview { picture: Some(photo), .. }) = &self.preview else { return };
        let work = Workpiece { size: photo.size(), content: preview.content().ok() };
        if let Some(picture) = self.mending.handle(action, &self.import.options.picture, work) {
            self.reread(Options { picture, ..self.options().clone() }, jobs);
        }
    }

    fn show(&mut self, preview: Preview) {
        if preview.wants_clicks() && self.preview.is_none() {
            self.mending.ask_for_ends();
        }
        self.preview = Some(preview);
    }

    pub(super) fn take_results(&mut self) {
        if let Some(preview) = self.next.take() {
            self.show(preview.unwrap_or_else(|error| self.import.failed(error)));
        }
    }

    pub(super) fn accept(self) -> Option<(Opened, Import)> {
        if !self.is_ready() {
            return None;
        }
        let opened = self.preview?.opened.ok()?;
        // The preview has shown the notices already.
        Some((Opened { notices: Vec::new(), ..opened }, self.import))
    }
}
