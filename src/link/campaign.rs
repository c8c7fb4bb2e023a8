//! The levels of the campaign and of packs, and the daily deal.

use std::time::Duration;

use super::{Board, Cover, Difficulty, Gravity, Piece, Recipe, Rules};
use crate::Result;
use crate::choice::Choice;
use crate::grid::{Grid, Pos, Size};
use crate::rng::Fingerprint;

/// What a campaign level allows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Limits {
    pub(crate) time: Duration,
    /// What each match adds to the time.
    pub(crate) bonus: Duration,
    pub(crate) hints: u32,
    pub(crate) shuffles: u32,
}

/// Where a level has tiles and stones.
#[derive(Clone, Copy)]
enum Layout {
    Full,
    Diamond,
    Ring,
    Cross,
    Pyramid,
    Heart,
    Pillars,
    Shelves,
    Islands,
    Fort,
}

impl Layout {
    fn piece(self, size: Size, pos: Pos) -> Piece {
        let (rows, cols) = (size.rows() as i32, size.cols() as i32);
        // Distances from the middle lines, so that every layout is symmetric.
        let (down, across) = ((2 * pos.row + 1 - rows).abs() / 2, (2 * pos.col + 1 - cols).abs() / 2);
        let (is_tile, is_stone) = match self {
            Self::Full => (true, false),
            Self::Diamond => (across + 2 * down <= cols / 2 + 1, false),
            Self::Ring => (down > 0 || across > cols / 4, false),
            Self::Cross => (down < 2 || across < 4, false),
            Self::Pyramid => (across <= pos.row + 1, false),
            Self::Heart => (across < (2 * (rows - pos.row) - 1).min(5 + pos.row) && across + pos.row > 1, false),
            Self::Pillars => (true, down == 1 && across % 4 == 1),
            Self::Shelves => (true, down == 1 && (2..5).contains(&across)),
            Self::Islands => (across != 3, down == 0 && across == 0),
            Self::Fort => (true, down == 2 && (2..6).contains(&across) || down == 1 && across == 5),
        };
        if is_stone { Piece::STONE } else { Piece(is_tile.into()) }
    }
}

/// Which of a level's tiles are covered.
#[derive(Clone, Copy)]
enum Pattern {
    Core,
    Checks,
    Stripes,
    Frame,
    Inside,
}

impl Pattern {
    fn covers(self, size: Size, pos: Pos) -> bool {
        let last = size.last();
        let (down, across) = (pos.row.min(last.row - pos.row), pos.col.min(last.col - pos.col));
        match self {
            Self::Core => down >= 2 && across >= 2,
            Self::Checks => (pos.row + pos.col) % 2 == 1 && down.min(across) > 0,
            Self::Stripes => across % 3 == 1,
            Self::Frame => down.min(across) == 1,
            Self::Inside => down.min(across) > 0,
        }
    }
}

choices! {
    pub(crate) enum Chapter in "chapter" {
        Grove = "grove",
        Mountains = "mountains",
        Lanterns = "lanterns",
        Glacier = "glacier",
    }
}

impl Chapter {
    pub(crate) fn levels(self) -> impl Iterator<Item = Level> {
        [1..=10, 11..=20, 21..=26, 27..=32][self as usize].clone().map(Level)
    }

    fn cover(self) -> Option<Cover> {
        match self {
            Self::Grove | Self::Mountains => None,
            Self::Lanterns => Some(Cover::FaceDown),
            Self::Glacier => Some(Cover::Ice),
        }
    }
}

/// For the levels of a chapter with covers, in order.
const PATTERNS: [Pattern; 6] =
    [Pattern::Core, Pattern::Checks, Pattern::Stripes, Pattern::Frame, Pattern::Checks, Pattern::Inside];

const LEVELS: [(usize, usize, Layout, Gravity); 32] = [
    (4, 8, Layout::Full, Gravity::None),
    (6, 10, Layout::Full, Gravity::Down),
    (6, 14, Layout::Diamond, Gravity::None),
    (6, 12, Layout::Full, Gravity::Left),
    (6, 12, Layout::Pillars, Gravity::None),
    (6, 12, Layout::Full, Gravity::Up),
    (7, 16, Layout::Pyramid, Gravity::Down),
    (6, 14, Layout::Full, Gravity::Right),
    (8, 14, Layout::Heart, Gravity::None),
    (8, 14, Layout::Full, Gravity::OutwardH),
    (8, 16, Layout::Cross, Gravity::InwardH),
    (8, 16, Layout::Shelves, Gravity::Down),
    (8, 16, Layout::Ring, Gravity::OutwardV),
    (8, 18, Layout::Diamond, Gravity::InwardV),
    (8, 18, Layout::Islands, Gravity::Up),
    (8, 18, Layout::Fort, Gravity::None),
    (8, 18, Layout::Pillars, Gravity::Left),
    (10, 18, Layout::Shelves, Gravity::OutwardV),
    (10, 20, Layout::Pillars, Gravity::InwardH),
    (10, 20, Layout::Fort, Gravity::Down),
    (6, 10, Layout::Full, Gravity::None),
    (6, 12, Layout::Full, Gravity::None),
    (8, 14, Layout::Heart, Gravity::None),
    (6, 14, Layout::Full, Gravity::Down),
    (8, 16, Layout::Cross, Gravity::InwardH),
    (8, 16, Layout::Full, Gravity::None),
    (6, 10, Layout::Full, Gravity::None),
    (8, 16, Layout::Diamond, Gravity::None),
    (7, 16, Layout::Pyramid, Gravity::Down),
    (8, 16, Layout::Pillars, Gravity::None),
    (8, 16, Layout::Shelves, Gravity::Left),
    (8, 18, Layout::Full, Gravity::Down),
];

/// A level of the campaign, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Level(usize);

impl Level {
    pub(crate) fn new(number: usize) -> Option<Self> {
        (1..=LEVELS.len()).contains(&number).then_some(Self(number))
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (1..=LEVELS.len()).map(Self)
    }

    pub(crate) fn number(self) -> usize {
        self.0
    }

    pub(crate) fn next(self) -> Option<Self> {
        Self::new(self.0 + 1)
    }

    pub(crate) fn chapter(self) -> Chapter {
        Chapter::ALL.iter().copied().find(|chapter| chapter.levels().any(|own| own == self)).unwrap_or(Chapter::Grove)
    }

    /// How many levels of its chapter come before it.
    pub(crate) fn place_in_chapter(self) -> usize {
        self.chapter().levels().take_while(|&level| level < self).count()
    }

    /// The level's tiles, all of one kind, with its stones and rules.
    pub(crate) fn shape(self) -> Board {
        let (rows, cols, layout, gravity) = LEVELS[self.0 - 1];
        let size = Size::known(rows, cols);
        let mut board =
            Board::of(Grid::from_fn(size, |pos| layout.piece(size, pos)), Rules::default().with_gravity(gravity));
        if let Some(cover) = self.chapter().cover() {
            let pattern = PATTERNS[self.place_in_chapter()];
            board.covers =
                board.tiles().filter(|&(pos, _)| pattern.covers(size, pos)).map(|(pos, _)| (pos, cover)).collect();
        }
        board
    }

    pub(crate) fn recipe(self, seed: u64) -> Result<Recipe> {
        let difficulty = match self.0 {
            // Nobody can plan for tiles that are face down.
            ..=4 | 21..=27 => Difficulty::Easy,
            16..=20 | 32 => Difficulty::Hard,
            _ => Difficulty::Normal,
        };
        Ok(Recipe::shaped(&self.shape(), seed)?.with_difficulty(difficulty))
    }

    pub(crate) fn limits(self) -> Limits {
        let pairs = self.shape().tiles().count() as u64 / 2;
        let haste = if self.chapter().cover().is_some() { 8 + self.place_in_chapter() } else { self.0 };
        let seconds = 45 + pairs * (50 - haste as u64) / 10;
        Limits { time: Duration::from_secs(seconds / 5 * 5), bonus: Duration::from_secs(2), hints: 3, shuffles: 2 }
    }
}

/// The deal that everyone gets on a date, given as the number `yyyymmdd`.
pub(crate) fn daily(date: u32) -> Result<Recipe> {
    const GRAVITIES: [Gravity; 5] = [Gravity::None, Gravity::Down, Gravity::None, Gravity::InwardH, Gravity::Left];
    let rules = Rules::default().with_gravity(GRAVITIES[date as usize % GRAVITIES.len()]);
    Ok(Recipe::new(Size::known(8, 18), date.into())?.with_rules(rules))
}

/// A level of a pack, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PackLevel {
    pub(crate) pack: Fingerprint,
    pub(crate) number: usize,
    pub(crate) count: usize,
}

impl PackLevel {
    pub(crate) fn next(self) -> Option<Self> {
        (self.number < self.count).then_some(Self { number: self.number + 1, ..self })
    }
}
