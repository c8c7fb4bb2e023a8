//! A level pack: a title, and a native file for each level. Fields may be added, with defaults; none may change.

use ron::value::RawValue;
use serde::{Deserialize, Serialize};

use super::round::StoredLimits;
use crate::Result;
use crate::formats::format::{Format, ReadContext, Reader};
use crate::formats::{BoardToWrite, Content, Source};
use crate::link::limits::Limits;
use crate::link::occasion::Occasion;
use crate::link::pack::{DesignedLevel, Pack};
use crate::versioned::{self, Versioned};

pub(in crate::formats) const PACK: Format = Format {
    reader: Reader::Text(|text, reading| {
        let is_pack = versioned::head::<StoredPack>(text).first_field.is_some_and(|field| field == "version");
        is_pack.then(|| read(text, reading).map(Source::Whole))
    }),
    ..Format::named(|| msg!("format-pack"))
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename = "MazelinkPack", deny_unknown_fields)]
pub(crate) struct StoredPack {
    version: u32,
    pub(crate) title: String,
    pub(crate) levels: Vec<StoredLevel>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct StoredLevel {
    pub(crate) name: String,
    /// New in version 2.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    limits: Option<StoredLimits>,
    file: Box<RawValue>,
}

impl Versioned for StoredPack {
    const NAME: &'static str = "MazelinkPack";
    const VERSION: u32 = 2;
}

impl Default for StoredPack {
    fn default() -> Self {
        Self { version: Self::VERSION, title: String::new(), levels: Vec::new() }
    }
}

impl StoredLevel {
    pub(crate) fn of(level: &DesignedLevel) -> Self {
        let file = super::nested(BoardToWrite::Board(&level.board));
        Self { name: level.name.clone(), limits: StoredLimits::of(level.limits), file }
    }

    pub(crate) fn board_text(&self) -> &str {
        self.file.get_ron()
    }

    pub(crate) fn has_board_of(&self, other: &Self) -> bool {
        self.board_text().split_whitespace().eq(other.board_text().split_whitespace())
    }

    pub(crate) fn take_board_of(&mut self, other: &Self) {
        self.file.clone_from(&other.file);
    }

    pub(crate) fn limits(&self) -> Limits {
        self.limits.map(StoredLimits::read).unwrap_or_default()
    }

    pub(crate) fn set_limits(&mut self, limits: Limits) {
        self.limits = StoredLimits::of(limits);
    }

    pub(crate) fn read(&self) -> Result<DesignedLevel> {
        let board = super::read(self.board_text(), &mut Vec::new())?.into_board()?;
        let level = DesignedLevel { name: self.name.clone(), board, limits: self.limits() };
        level.round(Occasion::OwnBoard)?;
        Ok(level)
    }
}

impl StoredPack {
    /// As this release writes it.
    pub(crate) fn brought_up_to_date(self) -> Self {
        Self { version: Self::VERSION, ..self }
    }

    pub(crate) fn read(&self) -> Result<Pack> {
        if !(1..=Pack::MOST_LEVELS).contains(&self.levels.len()) {
            return Err(error!(Unsuitable, "pack-count", most = Pack::MOST_LEVELS));
        }
        let level = |(number, level): (usize, &StoredLevel)| {
            level.read().map_err(|cause| error!(Malformed, "pack-bad-level", number = number, cause = cause.message()))
        };
        Ok(Pack { title: self.title.clone(), levels: (1..).zip(&self.levels).map(level).collect::<Result<_>>()? })
    }
}

/// The whole pack, unless one of its boards is asked for.
fn read(text: &str, reading: &mut ReadContext) -> Result<Content> {
    let mut pack = StoredPack::from_ron(text)?.read()?;
    if reading.options.board.is_none() {
        return Ok(Content::Pack(pack));
    }
    let index = reading.choose(pack.levels.len(), 0)?;
    Ok(Content::Link(pack.levels.swap_remove(index).board))
}
