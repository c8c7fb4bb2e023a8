//! Boards to and from files. The format of an input is told from its content, and of an output from its extension.
//!
//! Reading goes from bytes to text (`decode`), from text to a `sheet` of symbols (each format's reader), and from
//! symbols to meanings (`legend`). A step that cannot be sure adds a [`Doubt`] and goes on.

pub(crate) mod classic;
mod content;
pub(crate) mod csv_file;
mod decode;
mod doubt;
pub(crate) mod drawing;
pub(crate) mod fetch;
mod format;
mod free_text;
pub(crate) mod images;
mod json;
pub(crate) mod legend;
mod library;
mod micromouse;
pub(crate) mod movingai;
pub(crate) mod native;
mod options;
mod plain;
mod program;
mod regular;
mod remarks;
mod robot_map;
pub(crate) mod rows;
pub(crate) mod sheet;
mod snippet;
mod spreadsheet;
#[cfg(test)]
mod tests;
mod tiled_map;
pub(crate) mod word_list;

use std::path::Path;

pub(crate) use content::Content;
pub(crate) use doubt::{Alternative, Doubt, RivalReading, messages};
pub(crate) use format::{BoardToWrite, Draft, Format};
use format::{ReadContext, Reader};
pub(crate) use images::Pixels;
pub use library::{Notice, NoticeKind, ReadOptions};
pub(crate) use options::{Meaning, Mode, Options, encoding_labelled};
use sheet::Sheet;

use crate::control::Control;
use crate::text::Msg;
use crate::{Result, disk};

/// Every format, in the order in which readers try an input and menus list the writers.
pub(crate) const FORMATS: &[Format] = &[
    images::PNG,
    images::SVG,
    images::PDF,
    native::RON,
    native::pack::PACK,
    drawing::DRAWING,
    drawing::MATRIX,
    csv_file::CSV,
    snippet::C,
    snippet::PYTHON,
    snippet::JSON_ARRAY,
    movingai::MAP,
    tiled_map::TMX,
    tiled_map::TMJ,
    json::JSON,
    robot_map::ROBOT_MAP,
    spreadsheet::WORKBOOK,
    micromouse::MAZ,
    micromouse::NUM,
    regular::REGULAR,
    free_text::FREE_TEXT,
];

/// A file taken apart, before its symbols or shades are given a meaning.
#[derive(Clone, Debug)]
pub(crate) enum Source {
    Native(Content),
    /// A board in another format that leaves nothing to be chosen.
    Whole(Content),
    Sheet(Sheet),
    Picture(Pixels),
}

/// What is lost on writing.
pub(crate) type Notices = Vec<Msg>;

impl Source {
    pub(crate) fn parse(bytes: &[u8], options: &Options, doubts: &mut Vec<Doubt>, control: &Control) -> Result<Self> {
        let reading = &mut ReadContext { options, control, doubts };
        let source = Self::parse_any(bytes, reading)?;
        if !reading.doubts.iter().any(|doubt| matches!(doubt, Doubt::Boards { .. })) {
            reading.choose(1, 0)?;
        }
        Ok(source)
    }

    fn parse_any(bytes: &[u8], reading: &mut ReadContext) -> Result<Self> {
        for format in FORMATS {
            if let Reader::Bytes(read) = format.reader
                && let Some(source) = read(bytes, reading)
            {
                return source;
            }
        }
        let text = decode::text(bytes, reading.options, reading.doubts)?;
        for format in FORMATS {
            if let Reader::Text(read) = format.reader
                && let Some(source) = read(&text, reading)
            {
                return source;
            }
        }
        Err(error!(NoBoard, "no-board"))
    }

    pub(crate) fn content(self, options: &Options, doubts: &mut Vec<Doubt>, control: &Control) -> Result<Content> {
        if let Self::Sheet(sheet) = &self
            && options.cols.is_none()
            && sheet.may_be_flat_list(options.mode)
        {
            doubts.push(Doubt::Note(msg!("notice-one-row")));
        }
        let content = match (self, options.mode) {
            (Self::Native(content) | Self::Whole(content), _) => Ok(content),
            (Self::Sheet(sheet), Mode::Maze) => legend::maze(&sheet, options, doubts).map(Content::Maze),
            (Self::Sheet(sheet), Mode::Link) => legend::board(&sheet, options, doubts).map(Content::Link),
            (Self::Picture(pixels), _) => pixels.content(options, doubts, control),
        }?;
        if !options.picture.wants_thin_walls {
            return Ok(content);
        }
        let mut lost = Vec::new();
        let rooms = content.with_thin_walls(&mut lost)?;
        doubts.extend(lost.into_iter().map(Doubt::Note));
        Ok(rooms)
    }
}

pub(crate) fn read(bytes: &[u8], options: &Options, doubts: &mut Vec<Doubt>, control: &Control) -> Result<Content> {
    Source::parse(bytes, options, doubts, control)?.content(options, doubts, control)
}

/// A workbook as CSV, and any other bytes as text.
pub(crate) fn table_text(bytes: &[u8]) -> Result<String> {
    let reading =
        format::ReadContext { options: &Options::default(), control: &Control::default(), doubts: &mut Vec::new() };
    spreadsheet::first_as_text(bytes, &reading).unwrap_or_else(|| text(bytes))
}

/// Bytes as text, in whichever encoding they seem to be.
pub(crate) fn text(bytes: &[u8]) -> Result<String> {
    Ok(decode::text(bytes, &Options::default(), &mut Vec::new())?.into_owned())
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
    if let Some(companion) = format.companion {
        // One that is there already may hold the designer's own art.
        let beside = path.with_file_name(companion.name);
        if !beside.exists() {
            disk::write(&beside, &(companion.content)()?)?;
            lost.push(msg!("notice-companion", name = companion.name));
        }
    }
    Ok(lost)
}
