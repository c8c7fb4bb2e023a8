//! What a step of reading could not be sure of. The command line prints doubts, and the window makes choices of them.

use encoding_rs::Encoding;

use super::{Meaning, Options};
use crate::maze::{Lesson, Maze};
use crate::text::Msg;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Doubt {
    /// The text is not Unicode, and this was guessed.
    Encoding(&'static Encoding),
    /// There are several boards. `read` counts from 1.
    Boards {
        count: usize,
        read: usize,
        is_chosen: bool,
    },
    /// A blank line was taken to lie inside one board, though it could part several.
    Joined {
        line: usize,
        count: usize,
    },
    /// The first row could be labels or cells.
    Header {
        is_dropped: bool,
    },
    /// The first column could be labels or cells.
    Index {
        is_dropped: bool,
    },
    OneMayBeFloor,
    ZeroMayBeTile,
    /// The brightness that parted a picture's walls from its floor.
    Threshold(u8),
    /// A picture shows no outer wall and corridors, so its pixels are the cells.
    NotAMaze,
    /// The file says how its maze was being searched, which the reader may follow or not.
    Lesson(Lesson),
    /// Some symbols were given their meanings by a custom that the file may not follow.
    Symbols(Msg),
    /// The file does not show both ends, or shows more places that could be.
    Ends(Msg),
    /// Some wall of a picture may be wrong.
    Walls(Msg),
    /// The readings that are about as likely, the likeliest first. `is_open` until the person has chosen one.
    Readings {
        all: Vec<Alternative>,
        is_open: bool,
    },
    /// Something was left out or filled in.
    Note(Msg),
}

/// One of several ways to read a file, and what asks for it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Alternative {
    pub(crate) maze: Maze,
    pub(crate) choice: RivalReading,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum RivalReading {
    Symbols(Vec<(String, Meaning)>),
    /// A picture's reading, counted from 1.
    Numbered(usize),
}

impl RivalReading {
    pub(crate) fn flags(&self) -> String {
        let flag = |(symbol, meaning): &(String, Meaning)| {
            let name = match meaning {
                Meaning::Solid => "wall",
                Meaning::Start => "start",
                Meaning::Goal => "goal",
                _ => "floor",
            };
            // Quoted so that a shell passes it on as it is.
            if symbol.chars().all(char::is_alphanumeric) && !symbol.is_empty() {
                format!("--{name} {symbol}")
            } else {
                format!("--{name} '{}'", symbol.replace('\'', r"'\''"))
            }
        };
        match self {
            Self::Symbols(meanings) => meanings.iter().map(flag).collect::<Vec<_>>().join(" "),
            Self::Numbered(number) => format!("--reading {number}"),
        }
    }

    pub(crate) fn applied_to(&self, mut options: Options) -> Options {
        match self {
            Self::Symbols(meanings) => options.meanings.extend_from_slice(meanings),
            Self::Numbered(number) => options.picture.reading = Some(*number),
        }
        options
    }
}

impl Doubt {
    /// There is nothing to say of what the person has settled already.
    pub(crate) fn message(&self) -> Option<Msg> {
        Some(match self {
            Self::Encoding(encoding) => msg!("notice-encoding", name = encoding.name()),
            Self::Boards { is_chosen: true, .. } | Self::Threshold(_) | Self::Lesson(_) => return None,
            Self::NotAMaze => msg!("notice-not-a-maze"),
            Self::Boards { count, read, .. } => msg!("notice-boards", count = *count, read = *read),
            Self::Joined { line, count } => msg!("notice-joined", line = *line, count = *count),
            Self::Header { is_dropped: true } => msg!("notice-header-dropped"),
            Self::Header { is_dropped: false } => msg!("notice-header-kept"),
            Self::Index { is_dropped: true } => msg!("notice-index-dropped"),
            Self::Index { is_dropped: false } => msg!("notice-index-kept"),
            Self::OneMayBeFloor => msg!("notice-one-floor"),
            Self::ZeroMayBeTile => msg!("notice-zero-tile"),
            Self::Ends(cause) => msg!("notice-give-ends", cause = cause.clone()),
            Self::Readings { is_open: false, .. } => return None,
            Self::Readings { all, .. } => {
                let others: Vec<String> = all[1..].iter().map(|other| other.choice.flags()).collect();
                msg!("notice-readings", flags = others.join(" / "))
            }
            Self::Symbols(message) | Self::Walls(message) | Self::Note(message) => message.clone(),
        })
    }

    /// For where the choice is offered too, so that no flag need be named.
    pub(crate) fn message_beside_choice(&self) -> Option<Msg> {
        match self {
            Self::Encoding(encoding) => Some(msg!("doubt-encoding", name = encoding.name())),
            Self::Boards { count, is_chosen: false, .. } => Some(msg!("doubt-boards", count = *count)),
            Self::Joined { line, .. } => Some(msg!("doubt-joined", line = *line)),
            Self::Header { .. } => Some(msg!("doubt-header")),
            Self::Index { .. } => Some(msg!("doubt-index")),
            Self::OneMayBeFloor => Some(msg!("doubt-one-floor")),
            Self::ZeroMayBeTile => Some(msg!("doubt-zero-tile")),
            Self::Symbols(_) => Some(msg!("doubt-symbols")),
            Self::Ends(cause) => Some(cause.clone()),
            Self::Readings { is_open: true, .. } => Some(msg!("doubt-readings")),
            _ => self.message(),
        }
    }

    /// Whether an option would settle it.
    pub(crate) fn is_choice(&self) -> bool {
        !matches!(self, Self::Note(_)) && self.message().is_some()
    }

    pub(crate) fn lesson_among(doubts: &[Self]) -> Option<Lesson> {
        doubts.iter().find_map(|doubt| if let Self::Lesson(lesson) = doubt { Some(*lesson) } else { None })
    }

    /// For lines that were not read as cells.
    pub(super) fn left_out(line: usize, text: &str) -> Self {
        Self::Note(msg!("notice-title", line = line, text = text.trim().chars().take(40).collect::<String>()))
    }
}

pub(crate) fn messages(doubts: &[Doubt]) -> Vec<Msg> {
    doubts.iter().filter_map(Doubt::message).collect()
}
