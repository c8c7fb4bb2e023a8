//! The forms and pages that a command can bring up, with what has been filled in so far.

use std::path::PathBuf;

use super::files::Export;
use super::workshop::WorkshopAction;
use crate::formats::{Mode, images};
use crate::grid::Size;
use crate::maze::Algorithm;
use crate::picture::Style;
use crate::rng::fresh_seed;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct SizeForm {
    pub(crate) mode: Mode,
    pub(crate) rows: usize,
    pub(crate) cols: usize,
    /// Whether it makes a new board, rather than resizing the one that is showing.
    pub(crate) is_new: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Dialog {
    Size(SizeForm),
    Generate {
        seed: u64,
        id: String,
    },
    Export {
        export: Export,
        mode: Mode,
        has_picture: bool,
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

    /// What files that are dropped on it, or chosen from it, are for.
    pub(super) fn taking(&self, paths: Vec<PathBuf>) -> Option<WorkshopAction> {
        match self {
            Self::Looks => paths.into_iter().next().map(WorkshopAction::TakeFaces),
            Self::Words { .. } => paths.into_iter().next().map(WorkshopAction::TakeWords),
            Self::MakePack => Some(WorkshopAction::TakeLevels(paths)),
            _ => None,
        }
    }

    pub(super) fn new_board(mode: Mode) -> Self {
        let (rows, cols) = if mode == Mode::Maze { (21, 31) } else { (8, 12) };
        Self::Size(SizeForm { mode, rows, cols, is_new: true })
    }

    pub(super) fn resize(mode: Mode, size: Size) -> Self {
        Self::Size(SizeForm { mode, rows: size.rows(), cols: size.cols(), is_new: false })
    }

    pub(super) fn generate() -> Self {
        Self::Generate { seed: fresh_seed(), id: String::new() }
    }

    pub(super) fn export(mode: Mode, style: Style, has_picture: bool) -> Self {
        let style = if has_picture { Style::Original } else { style };
        Self::Export { export: Export { format: images::PNG, style, with_solution: true }, mode, has_picture }
    }

    pub(super) fn new_round() -> Self {
        Self::NewRound { id: String::new() }
    }
}
