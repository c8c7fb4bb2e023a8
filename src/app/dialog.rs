//! The forms and pages that a command can bring up, with what has been filled in so far.

use super::edit::Anchor;
use super::rooms::RoomsForm;
use super::snapshot::Export;
use crate::book::Book;
use crate::choice::Choice;
use crate::formats::{Mode, images};
use crate::grid::Size;
use crate::maze::Algorithm;
use crate::picture::{Paper, Style};
use crate::rng::fresh_seed;
use crate::rooms::Layout;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct SizeForm {
    pub(crate) mode: Mode,
    pub(crate) rows: usize,
    pub(crate) cols: usize,
    /// Whether it makes a new board, rather than resizing the one that is showing.
    pub(crate) is_new: bool,
    pub(crate) anchor: Anchor,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Dialog {
    Size(SizeForm),
    Generate {
        seed: u64,
        id: String,
        /// The size of the selection, if that is what it fills.
        within: Option<Size>,
    },
    Rooms(RoomsForm),
    Book(Book),
    Export {
        export: Export,
        mode: Mode,
        has_picture: bool,
        /// A maze of rooms that is not square goes only into pictures.
        has_cells: bool,
    },
    /// With the searches that suit the maze.
    Compare(Vec<Algorithm>),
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
        matches!(self, Self::Looks | Self::Words { .. } | Self::MakePack | Self::Rooms(_))
    }

    pub(super) fn new_board(mode: Mode) -> Self {
        let (rows, cols) = if mode == Mode::Maze { (21, 31) } else { (8, 12) };
        Self::Size(SizeForm { mode, rows, cols, is_new: true, anchor: Anchor::default() })
    }

    pub(super) fn resize(mode: Mode, size: Size) -> Self {
        Self::Size(SizeForm { mode, rows: size.rows(), cols: size.cols(), is_new: false, anchor: Anchor::default() })
    }

    pub(super) fn book() -> Self {
        Self::Book(Book {
            count: 24,
            layouts: Layout::ALL.to_vec(),
            title: tr!("book-title"),
            paper: Paper::A4,
            per_page: 1,
            seed: fresh_seed(),
        })
    }

    pub(super) fn generate(within: Option<Size>) -> Self {
        Self::Generate { seed: fresh_seed(), id: String::new(), within }
    }

    pub(super) fn export(mode: Mode, style: Style, has_picture: bool, has_cells: bool) -> Self {
        let style = if has_picture { Style::Original } else { style };
        Self::Export {
            export: Export { with_solution: true, ..Export::plain(images::PNG, style) },
            mode,
            has_picture,
            has_cells,
        }
    }

    pub(super) fn new_round() -> Self {
        Self::NewRound { id: String::new() }
    }
}
