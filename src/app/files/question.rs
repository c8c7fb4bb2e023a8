//! What the person can be asked while a board comes in or goes out.

use std::path::{Path, PathBuf};

use super::opened::Opened;
use super::paperwork::Paperwork;
use super::previewing::Previewing;
use super::recovery::Orphan;
use crate::app::snapshot::Export;
use crate::app::tabs::Tab;
use crate::app::watch::figure::FigureForm;
use crate::choice::Choice;
use crate::formats;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum QuestionAnswer {
    Yes,
    /// The second way forward, such as Don't Save.
    Other,
    No,
}

pub(crate) enum Question {
    Unsaved {
        tab: Tab,
        name: String,
        then: Intent,
    },
    /// The file has changed since it was read, or is in the way of a new one.
    Overwrite {
        path: PathBuf,
        output: FileToWrite,
        has_changed: bool,
    },
    /// A round is under way, and this one would take its place.
    Abandon(Box<Opened>),
    Recover(Orphan),
    Import(Box<Previewing>),
    /// The question beneath this one holds changes that would go with it.
    DropChanges {
        name: String,
        is_quitting: bool,
    },
}

impl Question {
    /// The board that waits on the answer, as it was last read.
    pub(super) fn incoming(&self) -> Option<&Opened> {
        match self {
            Self::Import(previewing) => previewing.preview()?.opened.as_ref().ok(),
            Self::Unsaved { then: Intent::Install(opened), .. } => Some(opened),
            _ => None,
        }
    }

    /// The name of a board that is not yet in a tab, and that the person has changed.
    pub(super) fn changed_board(&self) -> Option<String> {
        match self {
            Self::Import(previewing) => previewing.is_adjusted().then(|| previewing.name()),
            _ => self.incoming().filter(|opened| opened.adjusted.is_some()).map(|opened| opened.origin.name.clone()),
        }
    }
}

/// What goes ahead once unsaved work has been saved or given up.
pub(crate) enum Intent {
    Install(Box<Opened>),
    /// With the tabs that have been asked about already.
    Quit(Vec<Tab>),
}

/// What is to be written.
pub(crate) enum FileToWrite {
    Board {
        then: Option<Intent>,
    },
    Export(Export),
    /// The pages of the book, or its cover.
    Book {
        is_cover: bool,
    },
    Steps,
    Gif,
    Figure(FigureForm),
    Paperwork(Box<Paperwork>),
    /// The moves that clear the board in Design.
    Solution,
    /// Something that is ready to be written as it is.
    Text {
        name: String,
        extension: &'static str,
        text: String,
    },
}

impl FileToWrite {
    pub(crate) fn extension(&self) -> &'static str {
        match self {
            Self::Board { .. } => "ron",
            Self::Export(export) => export.format.extension.unwrap_or_default(),
            Self::Steps | Self::Solution => "csv",
            Self::Gif => "gif",
            Self::Book { .. } => "pdf",
            Self::Figure(form) => form.kind.name(),
            Self::Paperwork(paperwork) => paperwork.file_name().1,
            Self::Text { extension, .. } => extension,
        }
    }

    pub(super) fn is_folder(&self) -> bool {
        matches!(self, Self::Paperwork(paperwork) if matches!(**paperwork, Paperwork::Feedback { .. }))
    }

    /// Adds the extension, unless the name has one that picks a format. Work about to be replaced is saved whole.
    pub(super) fn complete(&self, path: &Path) -> PathBuf {
        if let Self::Paperwork(paperwork) = self
            && self.is_folder()
        {
            return path.join(paperwork.file_name().0);
        }
        let takes_any_format = matches!(self, Self::Board { then: None } | Self::Export(_));
        if takes_any_format && formats::format_of(path).is_ok() || formats::has_extension(path, self.extension()) {
            path.to_owned()
        } else {
            path.with_added_extension(self.extension())
        }
    }
}

/// A file that the person is being asked to choose.
pub(crate) struct Picking {
    /// With none, the file is to be opened.
    pub(crate) output: Option<FileToWrite>,
    pub(crate) name: String,
    pub(crate) folder: Option<PathBuf>,
    pub(crate) wants_folder: bool,
}

/// A file that the person chose.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Picked {
    pub(crate) path: PathBuf,
    /// Whether the dialog asks before it gives a file that exists.
    pub(crate) has_asked: bool,
}
