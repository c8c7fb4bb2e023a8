//! Pictures as files. One of our own gives the board that it carries, and any other gives its pixels.

mod bitmap;
mod vector;

use super::format::{BoardToWrite, Draft, Format, ReadContext, Reader, Writer};
use super::{Alternative, Content, Doubt, Meaning, Mode, Options, RivalReading, Source, native};
use crate::Result;
use crate::control::Control;
use crate::link::Piece;
use crate::photo::Photo;
use crate::picture::export::{self, Picture};
use crate::picture::{Style, embedded};
use crate::rooms::Mask;
use crate::vision::maze::Raster;
use crate::vision::{self, Hints, screenshot};

/// It is written as PNG, and read as any kind of raster picture.
pub(crate) const PNG: Format = Format {
    extension: Some("png"),
    is_picture: true,
    reader: Reader::Bytes(|bytes, reading| Some(bitmap::read(bytes, reading)?.and_then(|found| found.source(reading)))),
    writer: Writer::Whole(|draft, out, _, control| picture(draft, &carried(draft))?.write_png(out, control)),
    ..Format::named(|| msg!("format-png"))
};

pub(super) const SVG: Format = Format {
    extension: Some("svg"),
    is_picture: true,
    reader: Reader::Text(|text, reading| vector::is_svg(text).then(|| vector::read(text, reading)?.source(reading))),
    writer: Writer::Whole(|draft, out, _, _| {
        Ok(out.write_all(picture(draft, &carried(draft))?.full_svg()?.as_bytes())?)
    }),
    ..Format::named(|| msg!("format-svg"))
};

pub(crate) const PDF: Format = Format {
    extension: Some("pdf"),
    is_picture: true,
    writer: Writer::Whole(|draft, out, _, control| {
        let file = match draft.subject {
            BoardToWrite::Book(book) => book.print(control)?,
            _ => picture(draft, "")?.pdf(control)?,
        };
        Ok(out.write_all(&file)?)
    }),
    ..Format::named(|| msg!("format-pdf"))
};

#[derive(Clone, Debug)]
pub(crate) enum Pixels {
    Photo(Photo),
    /// Too many to hold in colour.
    Vast(Raster),
}

/// What a picture file holds.
enum PictureContent {
    Native(String),
    Pixels { pixels: Pixels, was_changed: bool },
}

impl PictureContent {
    /// The board that a picture carries if the checksum is still right, and otherwise its pixels.
    fn of(
        embedded: Option<(&str, flate2::Crc)>,
        most_bytes: usize,
        hints: &Hints,
        pixels: impl FnOnce() -> Result<Pixels>,
    ) -> Result<Self> {
        // Only its pixels tell where a click lies.
        let embedded = if hints.start.or(hints.goal).is_none() { embedded } else { None };
        match embedded.as_ref().and_then(|(embedded, checksum)| embedded::unpack(embedded, checksum, most_bytes)) {
            Some(native) => Ok(Self::Native(native)),
            None => Ok(Self::Pixels { pixels: pixels()?, was_changed: embedded.is_some() }),
        }
    }

    fn source(self, reading: &mut ReadContext) -> Result<Source> {
        match self {
            Self::Native(text) => native::read(&text, reading.doubts).map(Source::Whole),
            Self::Pixels { pixels, was_changed } => {
                if was_changed {
                    reading.doubts.push(Doubt::Note(msg!("notice-painted")));
                }
                Ok(Source::Picture(pixels))
            }
        }
    }
}

impl Pixels {
    pub(super) fn content(self, options: &Options, doubts: &mut Vec<Doubt>, control: &Control) -> Result<Content> {
        let called_stone = options.meanings.iter().filter(|(_, meaning)| *meaning == Meaning::Solid);
        let stones = called_stone.filter_map(|(kind, _)| kind.parse().ok()).map(Piece).collect();
        let hints = &Hints { are_shades_costs: options.costs, stones, ..options.picture.clone() };
        let maze = match (self, options.mode) {
            (Self::Photo(photo), Mode::Maze) => vision::maze::read(&photo, hints, control)?,
            (Self::Vast(raster), Mode::Maze) => vision::maze::read_vast(raster, hints)?,
            (Self::Vast(_), Mode::Link) => return Err(error!(NoBoard, "no-tiles-in-picture")),
            (Self::Photo(photo), Mode::Link) => {
                let screenshot::SeenBoard { board, notices } = screenshot::read(&photo, hints, control)?;
                doubts.extend(notices.into_iter().map(Doubt::Note));
                return Ok(Content::Link(board));
            }
        };
        doubts.push(Doubt::Threshold(maze.threshold));
        if !maze.is_maze && !hints.is_per_pixel {
            doubts.push(Doubt::NotAMaze);
        }
        doubts.extend(maze.notices.into_iter().map(Doubt::Note));
        doubts.extend(maze.guessed_ends.map(Doubt::Ends));
        doubts.extend(maze.doubts.into_iter().map(Doubt::Walls));
        if !maze.choices.is_empty() {
            let all = (1..)
                .zip(maze.choices)
                .map(|(number, maze)| Alternative { maze, choice: RivalReading::Numbered(number) });
            doubts.push(Doubt::Readings { all: all.collect(), is_open: hints.reading.is_none() });
        }
        Ok(Content::Maze(maze.maze))
    }
}

/// The native file for a picture to carry. A person's own photo does not travel unseen inside a drawing.
fn carried(draft: &Draft) -> String {
    native::write(
        draft.subject,
        if draft.style == Style::Original { native::Keep::All } else { native::Keep::NoUnderlay },
    )
}

fn picture<'a>(draft: &Draft<'a>, native: &'a str) -> Result<Picture<'a>> {
    let tiles = |board| export::BoardToDraw::Link { board, set: draft.tiles, line: draft.line };
    let subject = match draft.subject {
        BoardToWrite::Maze(maze) => export::BoardToDraw::Maze(maze),
        BoardToWrite::Rooms(maze) => {
            export::BoardToDraw::Rooms { maze, route: draft.route, in_the_way: draft.in_the_way }
        }
        BoardToWrite::Board(board) => tiles(board),
        BoardToWrite::Round(round) => tiles(round.board()),
        BoardToWrite::Book(_) => return Err(error!(Unsuitable, "book-format")),
    };
    Ok(Picture {
        marks: draft.marks,
        moves: draft.moves,
        finish: draft.finish,
        own_faces: draft.own_faces,
        native: Some(native),
        ..Picture::of(subject, draft.style, draft.title)
    })
}

/// The SVG file that the library gives.
pub(super) fn svg(draft: &Draft) -> Result<String> {
    picture(draft, &carried(draft))?.full_svg()
}

/// What a picture file would show, at most so many pixels across.
#[cfg(feature = "gui")]
pub(crate) fn preview(draft: &Draft, side: u32) -> Result<Photo> {
    picture(draft, "")?.preview(side)
}

/// The dark part of any picture that Mazelink reads.
pub(crate) fn mask(bytes: &[u8], control: &Control) -> Result<Mask> {
    match Source::parse(bytes, &Options::default(), &mut Vec::new(), control) {
        Ok(Source::Picture(Pixels::Photo(photo))) => Mask::of(&photo),
        Err(error) if image::guess_format(bytes).is_ok() => Err(error),
        _ => Err(error!(Unsuitable, "mask-no-picture")),
    }
}
