//! Pictures of a board, as PNG and SVG files.

use super::format::{Draft, Format, Reader, Subject, Writer};
use super::{Source, raster};
use crate::picture::export::{self, Picture};

/// It is written as PNG, and read as any kind of raster picture.
pub(crate) const PNG: Format = Format {
    extension: Some("png"),
    is_picture: true,
    reader: Reader::Bytes(|bytes, reading| Some(raster::read(bytes, reading.control)?.map(Source::Picture))),
    writer: Writer::Whole(|draft, out, _, control| picture(draft).write_png(out, control)),
    ..Format::named(|| msg!("format-png"))
};

pub(super) const SVG: Format = Format {
    extension: Some("svg"),
    is_picture: true,
    writer: Writer::Whole(|draft, out, _, _| Ok(out.write_all(picture(draft).full_svg()?.as_bytes())?)),
    ..Format::named(|| msg!("format-svg"))
};

fn picture<'a>(draft: &Draft<'a>) -> Picture<'a> {
    let tiles = |board| export::Subject::Link { board, set: draft.tiles, line: draft.line };
    let subject = match draft.subject {
        Subject::Maze(maze) => export::Subject::Maze(maze),
        Subject::Board(board) => tiles(board),
        Subject::Round(round) => tiles(round.board()),
    };
    Picture { marks: draft.marks, ..Picture::of(subject, draft.style, draft.title) }
}
