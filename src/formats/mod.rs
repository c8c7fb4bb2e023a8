//! Boards to and from files. The format of an input is told from its content, and of an output from its extension.

mod array;
pub(crate) mod comma;
mod content;
mod decode;
pub(crate) mod drawing;
pub(crate) mod fetch;
mod format;
mod free_text;
pub(crate) mod images;
mod lattice;
pub(crate) mod legend;
mod lexer;
mod library;
mod micromouse;
pub(crate) mod movingai;
pub(crate) mod native;
mod options;
mod raster;
pub(crate) mod rows;
mod separator;
pub(crate) mod sheet;
mod snippet;
mod table;
#[cfg(test)]
mod tests;
mod title;
mod wall_art;

use std::path::Path;

pub(crate) use content::Content;
pub(crate) use format::{Draft, Format, Subject};
use format::{Reader, Reading};
pub use library::{Notice, ReadOptions};
pub(crate) use options::{Meaning, Mode, Options};
use raster::Raster;
use sheet::Sheet;

use crate::control::Control;
use crate::text::Msg;
use crate::{Result, disk};

/// Every format, in the order in which readers try an input and menus list the writers.
pub(crate) const FORMATS: &[Format] = &[
    images::PNG,
    images::SVG,
    native::RON,
    drawing::DRAWING,
    drawing::MATRIX,
    comma::CSV,
    snippet::C,
    snippet::PYTHON,
    snippet::JSON_ARRAY,
    movingai::MAP,
    wall_art::WALL_ART,
    micromouse::MAZ,
    micromouse::NUM,
    free_text::FREE_TEXT,
];

/// A file taken apart, before its symbols or shades are given a meaning.
#[derive(Clone, Debug)]
pub(crate) enum Source {
    Native(Content),
    Sheet(Sheet),
    Picture(Raster),
}

/// What was guessed or dropped on reading, or is lost on writing.
pub(crate) type Notices = Vec<Msg>;

impl Source {
    pub(crate) fn parse(bytes: &[u8], options: &Options, notices: &mut Notices, control: &Control) -> Result<Self> {
        let reading = &mut Reading { options, control, notices };
        for format in FORMATS {
            if let Reader::Bytes(read) = format.reader
                && let Some(source) = read(bytes, reading)
            {
                return source;
            }
        }
        let text = decode::text(bytes, reading.notices)?;
        for format in FORMATS {
            if let Reader::Text(read) = format.reader
                && let Some(source) = read(&text, reading)
            {
                return source;
            }
        }
        Err(error!(NoBoard, "no-board"))
    }

    pub(crate) fn content(self, options: &Options, notices: &mut Notices) -> Result<Content> {
        match (self, options.mode) {
            (Self::Native(content), _) => Ok(content),
            (Self::Sheet(sheet), Mode::Maze) => legend::maze(&sheet, options, notices).map(Content::Maze),
            (Self::Sheet(sheet), Mode::Link) => legend::board(&sheet, options).map(Content::Link),
            (Self::Picture(raster), Mode::Maze) => raster.maze(options, notices).map(Content::Maze),
            (Self::Picture(_), Mode::Link) => Err(error!(WrongMode, "not-a-link-board")),
        }
    }
}

pub(crate) fn read(bytes: &[u8], options: &Options, notices: &mut Notices, control: &Control) -> Result<Content> {
    Source::parse(bytes, options, notices, control)?.content(options, notices)
}

/// The extensions that pick a format, as a list to show.
pub(crate) fn extensions(mode: Mode) -> String {
    let formats = FORMATS.iter().filter(|format| mode == Mode::Maze || format.holds_tiles());
    let names: Vec<String> = formats.filter_map(|format| Some(format!(".{}", format.extension?))).collect();
    names.join(", ")
}

pub(crate) fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

/// The format that a path's extension picks.
pub(crate) fn format_of(path: &Path) -> Result<Format> {
    let is_named = |format: &&Format| format.extension.is_some_and(|extension| has_extension(path, extension));
    let unknown = || error!(BadArgument, "unknown-extension", extensions = extensions(Mode::Maze)).in_file(path);
    FORMATS.iter().find(is_named).copied().ok_or_else(unknown)
}

/// Writes a file in the format that its extension picks, and tells what that format could not keep.
pub(crate) fn save(path: &Path, draft: &Draft, control: &Control) -> Result<Notices> {
    let (format, mut lost) = (format_of(path)?, Vec::new());
    disk::write_with(path, control, |file| format.write(draft, file, &mut lost, control))?;
    Ok(lost)
}
