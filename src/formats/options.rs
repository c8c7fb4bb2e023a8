//! What a person can say about how a file is to be read.

use std::path::{Path, PathBuf};

use encoding_rs::Encoding;

use crate::Result;
use crate::grid::Size;
use crate::link::Board;
use crate::maze::Cell;
use crate::vision::Hints;

choices! {
    #[derive(Default)]
    pub(crate) enum Mode in "mode" {
        #[default]
        Maze = "maze",
        Link = "link",
    }
}

impl Mode {
    pub(crate) fn other(self) -> Self {
        if self == Self::Maze { Self::Link } else { Self::Maze }
    }

    /// A size within this mode's limit.
    pub(crate) fn size(self, rows: usize, cols: usize) -> Result<Size> {
        if self == Self::Link && rows.max(cols) > Board::MAX_SIDE {
            return Err(error!(TooLarge, "link-limit", size = format!("{rows} × {cols}")));
        }
        Size::new(rows, cols)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Meaning {
    /// A wall, or a stone.
    Solid,
    /// Floor of cost 1, or an empty cell.
    Open,
    Costly(Cell),
    Start,
    Goal,
    Tile,
}

/// What the person has said about how to read a file.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Options {
    pub(crate) mode: Mode,
    pub(crate) meanings: Vec<(String, Meaning)>,
    /// Numbers are costs, and 0 is wall.
    pub(crate) costs: bool,
    pub(crate) cols: Option<usize>,
    /// Which of several boards, counted from 1.
    pub(crate) board: Option<usize>,
    pub(crate) encoding: Option<&'static Encoding>,
    /// Whether a table's first row, and its first column, are labels and no cells.
    pub(crate) header: Option<bool>,
    pub(crate) index: Option<bool>,
    pub(crate) picture: Hints,
    /// Where the file lies, for the files beside it that it names.
    pub(crate) folder: Option<PathBuf>,
}

impl Options {
    pub(crate) fn of(mode: Mode) -> Self {
        Self { mode, ..Self::default() }
    }

    pub(crate) fn for_file(&self, path: &Path) -> Self {
        Self { folder: path.parent().map(Path::to_owned), ..self.clone() }
    }
}

/// The encoding with a label such as `gbk`, `big5` or `utf-16le`.
pub(crate) fn encoding_labelled(label: &str) -> Result<&'static Encoding> {
    Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or_else(|| error!(BadArgument, "unknown-encoding", label = label))
}
