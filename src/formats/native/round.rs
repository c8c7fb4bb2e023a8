//! A round in progress, in a native file. Fields may be added, with defaults; none may change.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{StoredBoard, StoredPos, place, pos, read_pieces, stored_link, tile_rows};
use crate::Result;
use crate::link::campaign::CampaignLevel;
use crate::link::drill::Drill;
use crate::link::limits::Limits;
use crate::link::occasion::Occasion;
use crate::link::pack::PackLevel;
use crate::link::round::{BoardMove, Help, Round};
use crate::link::{Board, Recipe, WordPair, Words};
use crate::rng::Fingerprint;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StoredRound {
    occasion: StoredOccasion,
    id: Option<String>,
    elapsed_ms: u64,
    hints: u32,
    shuffles: u32,
    undos: u32,
    #[serde(default, skip_serializing_if = "is_zero")]
    peeks: u32,
    /// How many of the last actions have been undone.
    undone: usize,
    actions: Vec<StoredAction>,
    /// A level of a campaign has its own.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    limits: Option<StoredLimits>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    drill: Option<StoredDrill>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StoredLimits {
    seconds: Option<u32>,
    hints: Option<u32>,
}

impl StoredLimits {
    pub(super) fn of(limits: Limits) -> Option<Self> {
        let seconds = limits.time.map(|time| time.as_secs() as u32);
        (limits != Limits::default()).then_some(Self { seconds, hints: limits.hints })
    }

    pub(super) fn read(self) -> Limits {
        Limits {
            time: self.seconds.map(|seconds| Duration::from_secs(seconds.into())),
            hints: self.hints,
            shuffles: None,
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredDrill {
    /// Places among the board's words, from 0.
    missed: Vec<usize>,
    /// Two words and a note.
    to_come: Vec<([String; 2], String)>,
    part_size: usize,
}

impl StoredDrill {
    fn of(drill: &Drill) -> Option<Self> {
        (*drill != Drill::default()).then(|| Self {
            missed: drill.missed.iter().copied().collect(),
            to_come: drill.to_come.iter().map(|pair| (pair.words.clone(), pair.note.clone())).collect(),
            part_size: drill.part_size,
        })
    }

    fn read(self, words: &Words) -> Drill {
        Drill {
            missed: self.missed.into_iter().filter(|&index| index < words.pairs().len()).collect(),
            to_come: self.to_come.into_iter().map(|(words, note)| WordPair { words, note }).collect(),
            part_size: self.part_size,
        }
    }
}

#[derive(Serialize, Deserialize)]
enum StoredOccasion {
    Classic,
    Campaign(usize),
    Daily(u32),
    OwnBoard,
    /// The pack, the level, and how many levels there are.
    Pack(Fingerprint, usize, usize),
}

#[derive(Serialize, Deserialize)]
enum StoredAction {
    /// The two tiles, and the clock in milliseconds.
    Match(StoredPos, StoredPos, u64),
    Shuffle(Vec<String>),
}

fn is_zero(count: &u32) -> bool {
    *count == 0
}

pub(super) fn read(text: &str, mut board: Board, stored: StoredRound) -> Result<Round> {
    let occasion = match stored.occasion {
        StoredOccasion::Classic => Occasion::Classic,
        StoredOccasion::Campaign(number) => Occasion::Campaign(
            CampaignLevel::new(number)
                .ok_or_else(|| error!(Malformed, "bad-ron", detail = format!("Campaign({number})")))?,
        ),
        StoredOccasion::Daily(date) => Occasion::Daily(date),
        StoredOccasion::OwnBoard => Occasion::OwnBoard,
        StoredOccasion::Pack(pack, number, count) => Occasion::Pack(PackLevel { pack, number: number.max(1), count }),
    };
    let mut round = Round::on(&board, occasion)?;
    round.recipe =
        stored.id.map(|id| id.parse::<Recipe>()).transpose()?.map(|recipe| recipe.with_words(board.words.clone()));
    round.limits = stored.limits.map_or(round.limits, StoredLimits::read);
    round.drill = stored.drill.map(|drill| drill.read(&board.words)).unwrap_or_default();
    round.help = Help { hints: stored.hints, shuffles: stored.shuffles, undos: stored.undos, peeks: stored.peeks };
    let action = |stored| match stored {
        StoredAction::Match(a, b, millis) => {
            Ok(BoardMove::Match { pair: [pos(a), pos(b)], at: Duration::from_millis(millis) })
        }
        StoredAction::Shuffle(rows) => read_pieces(text, &rows, &mut board).map(BoardMove::Shuffle),
    };
    let actions = stored.actions.into_iter().map(action).collect::<Result<_>>()?;
    round.restore(actions, stored.undone, Duration::from_millis(stored.elapsed_ms))
}

pub(super) fn stored(round: &Round) -> StoredBoard {
    let (actions, done) = round.history();
    let action = |action: &BoardMove| match action {
        BoardMove::Match { pair: [a, b], at } => StoredAction::Match(place(*a), place(*b), at.as_millis() as u64),
        BoardMove::Shuffle(grid) => StoredAction::Shuffle(tile_rows(&round.first, grid)),
    };
    let stored = StoredRound {
        occasion: match round.occasion {
            Occasion::Classic => StoredOccasion::Classic,
            Occasion::Campaign(level) => StoredOccasion::Campaign(level.number()),
            Occasion::Daily(date) => StoredOccasion::Daily(date),
            Occasion::OwnBoard | Occasion::Lesson(_) => StoredOccasion::OwnBoard,
            Occasion::Pack(PackLevel { pack, number, count }) => StoredOccasion::Pack(pack, number, count),
        },
        id: round.recipe.as_ref().map(ToString::to_string),
        elapsed_ms: round.elapsed().as_millis() as u64,
        hints: round.help.hints,
        shuffles: round.help.shuffles,
        undos: round.help.undos,
        peeks: round.help.peeks,
        undone: actions.len() - done,
        actions: actions.iter().map(action).collect(),
        limits: if matches!(round.occasion, Occasion::Campaign(_)) { None } else { StoredLimits::of(round.limits) },
        drill: StoredDrill::of(&round.drill),
    };
    stored_link(&round.first, Some(stored))
}
