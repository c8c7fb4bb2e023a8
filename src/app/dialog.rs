//! The forms and pages that a command can bring up, with what has been filled in so far.

use super::book::BookForm;
use super::command_list::CommandList;
use super::compare_form::CompareForm;
use super::edit::Anchor;
use super::export_form::ExportForm;
use super::new_form::{BoardKind, NewForm};
use super::rooms::DressForm;
use super::store::settings::Setting;
use super::watch::figure::FigureForm;
use crate::formats::Mode;
use crate::grid::Size;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct SizeForm {
    pub(crate) mode: Mode,
    pub(crate) rows: usize,
    pub(crate) cols: usize,
    pub(crate) anchor: Anchor,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Dialog {
    New(Box<NewForm>),
    Resize(SizeForm),
    /// A maze to fill the selection, which has this size.
    Inlay {
        seed: u64,
        size: Size,
    },
    Book(Box<BookForm>),
    Dress(Box<DressForm>),
    Export(Box<ExportForm>),
    Commands(CommandList),
    Compare(CompareForm),
    Figure(FigureForm),
    NewRound {
        id: String,
    },
    Campaign,
    /// Every level has been won.
    Ending,
    Calendar {
        months_back: u32,
    },
    Looks,
    Words {
        copies: usize,
    },
    MakePack,
    Statistics,
    Scores,
    HowTo,
    Shortcuts,
    About,
}

impl Dialog {
    /// Whether it only tells something, and may be closed unanswered.
    pub(super) fn is_page(&self) -> bool {
        matches!(self, Self::Ending | Self::Statistics | Self::Scores | Self::HowTo | Self::Shortcuts | Self::About)
    }

    /// Whether a file that is dropped on it, or chosen from it, is for it.
    pub(super) fn takes_files(&self) -> bool {
        match self {
            Self::New(form) => form.kind == BoardKind::ThinWalls,
            Self::Book(form) => !form.is_new,
            _ => matches!(self, Self::Dress(_) | Self::Looks | Self::Words { .. } | Self::MakePack),
        }
    }

    /// Whether its preview, once begun, cannot be stopped.
    pub(super) fn has_slow_proof(&self) -> bool {
        match self {
            Self::New(form) => form.kind != BoardKind::ThinWalls,
            _ => matches!(self, Self::Export(_) | Self::Dress(_)),
        }
    }

    /// What of it is to be there again the next time.
    pub(super) fn remembered(&self) -> Vec<Setting> {
        match self {
            Self::New(form) => form.remembered(),
            Self::Export(form) => vec![Setting::Export(form.remembered())],
            _ => Vec::new(),
        }
    }

    pub(super) fn resize(mode: Mode, size: Size) -> Self {
        Self::Resize(SizeForm { mode, rows: size.rows(), cols: size.cols(), anchor: Anchor::default() })
    }

    pub(super) fn new_round() -> Self {
        Self::NewRound { id: String::new() }
    }
}
