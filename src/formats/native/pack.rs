//! A level pack: a title, and a native file for each level. These structs must not change.

use ron::value::RawValue;
use serde::{Deserialize, Serialize};

use crate::Result;
use crate::formats::format::{Format, Reader, Reading};
use crate::formats::{Content, Source, Subject};
use crate::link::Board;
use crate::link::pack::Pack;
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
    file: Box<RawValue>,
}

impl Versioned for StoredPack {
    const NAME: &'static str = "MazelinkPack";
    const VERSION: u32 = 1;
}

impl Default for StoredPack {
    fn default() -> Self {
        Self { version: Self::VERSION, title: String::new(), levels: Vec::new() }
    }
}

impl StoredLevel {
    pub(crate) fn of(name: String, board: &Board) -> Self {
        Self { name, file: super::nested(Subject::Board(board)) }
    }

    pub(crate) fn has_board_of(&self, other: &Self) -> bool {
        self.file.get_ron().split_whitespace().eq(other.file.get_ron().split_whitespace())
    }

    fn board(&self) -> Result<Board> {
        let board = super::read(self.file.get_ron(), &mut Vec::new())?.into_board()?;
        crate::link::round::Round::on(&board, crate::link::round::Occasion::OwnBoard).map(|_| board)
    }
}

impl StoredPack {
    pub(crate) fn read(&self) -> Result<Pack> {
        if !(1..=Pack::MOST_LEVELS).contains(&self.levels.len()) {
            return Err(error!(Unsuitable, "pack-count", most = Pack::MOST_LEVELS));
        }
        let level = |(number, level): (usize, &StoredLevel)| match level.board() {
            Ok(board) => Ok((level.name.clone(), board)),
            Err(cause) => Err(error!(Malformed, "pack-bad-level", number = number, cause = cause.message())),
        };
        Ok(Pack { title: self.title.clone(), levels: (1..).zip(&self.levels).map(level).collect::<Result<_>>()? })
    }
}

/// The whole pack, unless one of its boards is asked for.
fn read(text: &str, reading: &mut Reading) -> Result<Content> {
    let mut pack = StoredPack::from_ron(text)?.read()?;
    if reading.options.board.is_none() {
        return Ok(Content::Pack(pack));
    }
    let index = reading.choose(pack.levels.len(), 0)?;
    Ok(Content::Link(pack.levels.swap_remove(index).1))
}
