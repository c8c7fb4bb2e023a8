//! The questions that the app can be waiting on, with what has been filled in so far.

use std::path::PathBuf;

use super::App;
use super::edit::transform;
use super::import::Import;
use super::jobs::Task;
use super::opening::{Intent, Opened};
use super::play::Play;
use super::saving::{Export, Output};
use super::store::recovery::Orphan;
use crate::formats::{Content, Mode};
use crate::grid::Size;
use crate::link::Board;
use crate::maze::Maze;
use crate::picture::Style;
use crate::rng::fresh_seed;
use crate::text::Msg;

pub(crate) enum Dialog {
    Failure(Msg),
    Unsaved {
        mode: Mode,
        then: Intent,
    },
    /// The file has changed since it was read, or is in the way of a new one.
    Overwrite {
        path: PathBuf,
        output: Output,
        has_changed: bool,
    },
    /// A round is under way, and this one would take its place.
    Abandon(Box<Play>),
    Recover(Orphan),
    Import(Box<Import>),
    Size {
        rows: usize,
        cols: usize,
        is_new: bool,
    },
    Generate {
        seed: u64,
        id: String,
    },
    Export(Export),
    Compare,
    NewRound {
        id: String,
    },
    Campaign,
    Scores,
    HowTo,
    Shortcuts,
    About,
}

impl Dialog {
    /// Whether it only tells something, and may be closed unanswered.
    pub(super) fn is_idle(&self) -> bool {
        matches!(self, Self::Failure(_) | Self::Scores | Self::HowTo | Self::Shortcuts | Self::About)
    }

    pub(super) fn new_board(mode: Mode) -> Self {
        let (rows, cols) = if mode == Mode::Maze { (21, 31) } else { (8, 12) };
        Self::Size { rows, cols, is_new: true }
    }

    pub(super) fn resize(size: Size) -> Self {
        Self::Size { rows: size.rows(), cols: size.cols(), is_new: false }
    }

    pub(super) fn generate() -> Self {
        Self::Generate { seed: fresh_seed(), id: String::new() }
    }

    pub(super) fn export(style: Style) -> Self {
        Self::Export(Export { extension: "png", style, with_solution: true })
    }
}

impl App {
    pub(crate) fn new_board(&mut self, size: Size) {
        let mode = self.mode;
        let blank = move |_: &_| {
            if mode == Mode::Maze { Ok(Content::Maze(Maze::new(size))) } else { Board::new(size).map(Content::Link) }
        };
        self.jobs.start(Task::Edit, blank, |app, content| app.offer(Opened::named(content, tr!("untitled"))));
    }

    pub(crate) fn resize(&mut self, size: Size) {
        if self.mode == Mode::Maze {
            self.edit_whole(transform::resize::<Maze>(size));
        } else {
            self.edit_whole(transform::resize::<Board>(size));
        }
    }
}
