//! The forms and pages that a command can bring up, with what has been filled in so far.

use super::book::BookForm;
use super::command_list::CommandList;
use super::compare_form::CompareForm;
use super::edit::Anchor;
use super::export_form::ExportForm;
use super::new_form::{BoardKind, NewForm};
use super::rooms::DressForm;
use super::store::settings::Setting;
use super::store::word_lists::ListId;
use super::watch::figure::FigureForm;
use crate::formats::Mode;
use crate::grid::Size;
use crate::link::Rules;
use crate::link::campaign::Campaign;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct SizeForm {
    pub(crate) mode: Mode,
    pub(crate) rows: usize,
    pub(crate) cols: usize,
    pub(crate) anchor: Anchor,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct WordsForm {
    /// With none, the latest.
    pub(crate) list: Option<ListId>,
    pub(crate) copies: usize,
    pub(crate) rules: Rules,
    /// Whether the latest list was pasted into the window, and so may have been meant as a board.
    pub(crate) is_pasted: bool,
    /// Whether Delete has been pressed once.
    pub(crate) is_deleting: bool,
}

impl WordsForm {
    pub(super) fn new(is_pasted: bool) -> Self {
        Self { list: None, copies: 1, rules: Rules::default(), is_pasted, is_deleting: false }
    }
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
    Campaign(Campaign),
    Ending(Campaign),
    Calendar {
        months_back: u32,
    },
    Looks,
    Words(WordsForm),
    MakePack,
    Statistics,
    Scores,
    HowTo(Mode),
    Shortcuts,
    About,
}

impl Dialog {
    /// Whether it only tells something, and may be closed unanswered.
    pub(super) fn is_page(&self) -> bool {
        matches!(
            self,
            Self::Ending(_) | Self::Statistics | Self::Scores | Self::HowTo(_) | Self::Shortcuts | Self::About
        )
    }

    /// Whether a file that is dropped on it, or chosen from it, is for it.
    pub(super) fn takes_files(&self) -> bool {
        match self {
            Self::New(form) => form.kind == BoardKind::ThinWalls,
            Self::Book(form) => !form.is_new,
            _ => matches!(self, Self::Dress(_) | Self::Looks | Self::Words(_) | Self::MakePack),
        }
    }

    /// Whether its preview, once begun, cannot be stopped.
    pub(super) fn has_slow_preview(&self) -> bool {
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
