//! Works out what a file or pasted text holds, and previews it when that cannot be told.

use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use super::opened::Opened;
use super::tracing::{Tracing, thumbnail};
use crate::app::edit::{Damage, FileStamp, Origin, Revision};
use crate::app::store::file_name;
use crate::control::Control;
use crate::formats::{
    self, Alternative, BoardToWrite, Content, Doubt, Draft, Meaning, Mode, Options, Pixels, RivalReading, Source,
    fetch, legend,
};
use crate::photo::{Fit, Photo};
use crate::text::Msg;
use crate::{Error, ErrorKind, Result};

/// How likely a reading is to be the one meant.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Promise {
    NothingInPicture,
    /// Any picture reads as a cell for each pixel.
    MerePixels,
    /// Nearly any table reads as tiles, so a maze with a symbol yet to be explained is likelier than unpaired ones.
    Odd,
    /// The rows of a game's tiles can be traced as a maze of sorts.
    UnsureMaze,
    Unread,
    Fair,
}

/// What some options make of the file.
pub(crate) struct Preview {
    pub(crate) symbols: Vec<(String, Option<Meaning>)>,
    pub(crate) doubts: Vec<Doubt>,
    pub(crate) picture: Option<Photo>,
    pub(crate) tracing: Option<Tracing>,
    /// A small picture of each of the rival readings, and what asks for it.
    pub(crate) readings: Vec<(Photo, RivalReading)>,
    /// A picture of the maze, if it has thin walls.
    pub(crate) redrawn: Option<Photo>,
    pub(crate) damage: Damage,
    pub(super) opened: Result<Opened>,
}

impl Preview {
    fn unreadable(error: Error, doubts: Vec<Doubt>) -> Self {
        Self {
            symbols: Vec::new(),
            doubts,
            picture: None,
            tracing: None,
            readings: Vec::new(),
            redrawn: None,
            damage: Damage::new(),
            opened: Err(error),
        }
    }

    fn traced(mut self, control: &Control) -> Result<Self> {
        if let (Ok(Content::Maze(maze)), Some(_)) = (self.content(), &self.picture) {
            self.tracing = maze.underlay.as_ref().map(|underlay| Tracing::new(maze, underlay, control)).transpose()?;
        }
        if let Ok(Content::Rooms(maze)) = self.content() {
            self.redrawn = Some(formats::images::preview(&Draft::of(BoardToWrite::Rooms(maze)), 1000)?);
        }
        for doubt in &self.doubts {
            if let Doubt::Readings { all, .. } = doubt {
                let pictured = |own: &Alternative| Ok((thumbnail(&own.maze, control)?, own.choice.clone()));
                self.readings = all.iter().map(pictured).collect::<Result<_>>()?;
            }
        }
        Ok(self)
    }

    /// Whether two clicks would settle what is in doubt about a picture of a maze.
    pub(crate) fn wants_clicks(&self) -> bool {
        let is_unsure = |doubt: &Doubt| {
            matches!(doubt, Doubt::Ends(_) | Doubt::Walls(_) | Doubt::NotAMaze | Doubt::Readings { is_open: true, .. })
        };
        self.picture.is_some() && self.doubts.iter().any(is_unsure)
    }

    fn promise(&self) -> Promise {
        match self.content() {
            Err(_) if self.picture.is_some() => Promise::NothingInPicture,
            Err(_) => Promise::Unread,
            Ok(_) if self.doubts.contains(&Doubt::NotAMaze) => Promise::MerePixels,
            Ok(Content::Link(board)) if board.census().len() < 2 || board.odd_kinds().is_some() => Promise::Odd,
            Ok(Content::Maze(_)) if self.wants_clicks() => Promise::UnsureMaze,
            Ok(_) => Promise::Fair,
        }
    }

    pub(crate) fn content(&self) -> std::result::Result<&Content, &Error> {
        self.opened.as_ref().map(|opened| &opened.content)
    }

    pub(crate) fn notices(&self) -> Vec<Msg> {
        self.doubts.iter().filter_map(Doubt::message_beside_choice).collect()
    }
}

/// Some bytes, and how they are to be read.
#[derive(Clone)]
pub(crate) struct Import {
    pub(super) options: Options,
    pub(super) bytes: Arc<Vec<u8>>,
    pub(super) file: Option<(PathBuf, FileStamp)>,
    /// Whether the person has changed how it is read, so that opening the file again would not give the same board.
    pub(super) is_adjusted: bool,
    /// A picture is decoded once, however often it is read. The doubts are those of decoding it.
    decoded: Arc<OnceLock<(Photo, Vec<Doubt>)>>,
}

impl Import {
    pub(super) fn of_text(text: String, options: Options) -> Self {
        Self { options, bytes: Arc::new(text.into_bytes()), file: None, is_adjusted: false, decoded: Arc::default() }
    }

    pub(super) fn of_picture(photo: Photo, options: Options) -> Self {
        Self {
            options,
            bytes: Arc::default(),
            file: None,
            is_adjusted: false,
            decoded: Arc::new((photo, Vec::new()).into()),
        }
    }

    pub(super) fn of_file(path: &Path, options: Options, control: &Control) -> Result<Self> {
        let (path, fingerprint) = (std::path::absolute(path)?, FileStamp::of(path));
        // The mode may yet turn out to be the other one, so only the larger limit applies here.
        let bytes = fetch::from_file(&path, &Options { mode: Mode::Maze, ..options.clone() }, control)?;
        Ok(Self {
            options: options.for_file(&path),
            bytes: Arc::new(bytes),
            file: Some((path, fingerprint)),
            is_adjusted: false,
            decoded: Arc::default(),
        })
    }

    pub(super) fn name(&self) -> String {
        self.file.as_ref().map_or_else(|| tr!("pasted"), |(path, _)| file_name(path))
    }

    fn blamed(&self, error: Error) -> Error {
        match &self.file {
            Some((path, _)) => error.in_file(file_name(path).as_ref()),
            None => error,
        }
    }

    fn parse(&self, doubts: &mut Vec<Doubt>, control: &Control) -> Result<Source> {
        if let Some((photo, own_doubts)) = self.decoded.get() {
            doubts.clone_from(own_doubts);
            return Ok(Source::Picture(Pixels::Photo(photo.clone())));
        }
        let source = Source::parse(&self.bytes, &self.options, doubts, control)?;
        if let Source::Picture(Pixels::Photo(photo)) = &source {
            self.decoded.get_or_init(|| (photo.clone(), doubts.clone()));
        }
        Ok(source)
    }

    /// Fails only if the text cannot be taken apart at all, and no choice of board or encoding could change that.
    fn look(&self, control: &Control) -> Result<Preview> {
        let (options, mut doubts) = (&self.options, Vec::new());
        let source = match self.parse(&mut doubts, control) {
            Ok(source) => source,
            Err(error) if doubts.iter().any(|doubt| matches!(doubt, Doubt::Encoding(_) | Doubt::Boards { .. })) => {
                return Ok(Preview::unreadable(error, doubts));
            }
            Err(error) => return Err(self.blamed(error)),
        };
        let symbols = match &source {
            Source::Sheet(sheet) => {
                let texts = sheet.symbols.iter().map(|symbol| symbol.text.clone());
                texts.zip(legend::meanings(sheet, options)).collect()
            }
            _ => Vec::new(),
        };
        let (is_picture, is_native) = (matches!(source, Source::Picture(_)), matches!(source, Source::Native(_)));
        // Save writes in place only to a native file under its own extension.
        let file = self.file.clone().filter(|(path, _)| is_native && formats::has_extension(path, "ron"));
        let content = source.content(options, &mut doubts, control);
        let underlay = content.as_ref().ok().and_then(Content::underlay);
        let (whole, cropped) = (self.decoded.get().map(|(photo, _)| photo), underlay.map(|underlay| &underlay.photo));
        // The window is not to wait for this when it first draws the picture.
        for photo in [whole, cropped].into_iter().flatten() {
            photo.kept_pixels();
        }
        let picture = if is_picture { whole.or(cropped).cloned() } else { None };
        let opened = content.map(|content| Opened {
            origin: Origin { name: self.name(), file },
            is_modified: self.file.is_none() || self.is_adjusted,
            adjusted: self.is_adjusted.then(Revision::fresh),
            notices: formats::messages(&doubts),
            is_from_picture: is_picture,
            lesson: Doubt::lesson_among(&doubts),
            ..Opened::named(content, String::new())
        });
        Ok(Preview {
            symbols,
            doubts,
            picture,
            tracing: None,
            readings: Vec::new(),
            redrawn: None,
            damage: Damage::new(),
            opened,
        })
    }

    pub(super) fn preview(&self, control: &Control) -> Result<Preview> {
        self.look(control)?.traced(control)
    }

    pub(super) fn failed(&self, error: Error) -> Preview {
        Preview {
            picture: self.decoded.get().map(|(photo, _)| photo.clone()),
            ..Preview::unreadable(error, Vec::new())
        }
    }

    /// Whether the file is known to be a picture.
    pub(super) fn is_picture(&self) -> bool {
        self.decoded.get().is_some()
    }

    pub(super) fn read(&self, control: &Control) -> Result<Opened> {
        self.look(control)?.opened.map_err(|error| self.blamed(error))
    }

    /// Whether a reading is so likely to be the one meant that no preview is needed.
    fn is_sure(&self, preview: &Preview, claim: ModeReason) -> bool {
        let Ok(Opened { content, .. }) = &preview.opened else { return false };
        let has_symbols = !preview.symbols.is_empty();
        if has_symbols && content.size().rows() == 1 || preview.doubts.iter().any(Doubt::is_choice) {
            return false;
        }
        match content {
            _ if claim == ModeReason::Told => true,
            // Only a clean drawing comes back as its cells, or is tiny.
            Content::Maze(maze) if preview.picture.is_some() => match content.underlay().map(|underlay| underlay.fit) {
                Some(Fit::Cells) => claim != ModeReason::Rival,
                Some(Fit::Traced) => false,
                _ => maze.size().longest_side() <= 256,
            },
            _ if preview.picture.is_some() => false,
            Content::Link(board) if has_symbols => {
                let (kinds, is_paired) = (board.census().len(), board.odd_kinds().is_none());
                match claim {
                    ModeReason::Showing => kinds == 0 || kinds > 3 || kinds > 1 && is_paired,
                    _ => kinds > 3 && is_paired,
                }
            }
            _ => !has_symbols || claim != ModeReason::Rival,
        }
    }

    /// Reads the file if only one reading is likely. Otherwise it previews the likeliest, and leaves the options
    /// at those of that preview. Unless the mode `is_told`, the other one is tried too.
    pub(super) fn guess(&mut self, is_told: bool, control: &Control) -> Result<Guess> {
        let own_mode = self.options.mode;
        let modes = if is_told { vec![own_mode] } else { vec![own_mode, own_mode.other()] };
        let mut claim = if is_told { ModeReason::Told } else { ModeReason::Showing };
        let (mut first_failure, mut previewable) = (None, Vec::new());
        for mode in modes {
            self.options.mode = mode;
            let looked = self.look(control);
            let is_read = looked.as_ref().is_ok_and(|preview| preview.opened.is_ok());
            match looked {
                Ok(preview) if self.is_sure(&preview, claim) => {
                    return preview.opened.map(|opened| Guess::Sure(Box::new(opened)));
                }
                Ok(Preview { opened: Err(error), .. }) if error.kind() == ErrorKind::WrongMode => {
                    first_failure.get_or_insert(self.blamed(error));
                }
                // No picture is both a fair maze and a fair game.
                Ok(preview) if preview.picture.is_some() && preview.promise() == Promise::Fair => {
                    return Ok(Guess::Unsure(Box::new(preview.traced(control)?)));
                }
                Ok(preview) => previewable.push((mode, preview)),
                Err(error) => first_failure = first_failure.or(Some(error)),
            }
            claim = if is_read { ModeReason::Rival } else { ModeReason::Fallback };
        }
        match (previewable.into_iter().rev().max_by_key(|(_, preview)| preview.promise()), first_failure) {
            (Some((mode, preview)), _) => {
                self.options.mode = mode;
                Ok(Guess::Unsure(Box::new(preview.traced(control)?)))
            }
            (None, failure) => Err(failure.unwrap_or_else(|| error!(NoBoard, "no-board"))),
        }
    }
}

pub(super) enum Guess {
    Sure(Box<Opened>),
    Unsure(Box<Preview>),
}

/// Why a file is being tried in some mode.
#[derive(Clone, Copy, PartialEq)]
enum ModeReason {
    /// The person named the mode.
    Told,
    /// It is the mode that the window is showing.
    Showing,
    /// The mode that is showing could not read the file.
    Fallback,
    /// The mode that is showing read the file too.
    Rival,
}
