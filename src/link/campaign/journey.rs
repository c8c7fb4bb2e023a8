//! The first campaign. People's stars and times belong to these levels, so none may change.

use std::time::Duration;

use crate::grid::{Grid, Pos, Size};
use crate::link::{Board, Cover, Difficulty, Gravity, Piece, Rules};

/// Where a level has tiles and stones.
#[derive(Clone, Copy)]
enum LevelShape {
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

impl LevelShape {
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

/// For the levels of a chapter with covers, in order.
const PATTERNS: [Pattern; 6] =
    [Pattern::Core, Pattern::Checks, Pattern::Stripes, Pattern::Frame, Pattern::Checks, Pattern::Inside];

const LEVELS: [(usize, usize, LevelShape, Gravity); 32] = [
    (4, 8, LevelShape::Full, Gravity::None),
    (6, 10, LevelShape::Full, Gravity::Down),
    (6, 14, LevelShape::Diamond, Gravity::None),
    (6, 12, LevelShape::Full, Gravity::Left),
    (6, 12, LevelShape::Pillars, Gravity::None),
    (6, 12, LevelShape::Full, Gravity::Up),
    (7, 16, LevelShape::Pyramid, Gravity::Down),
    (6, 14, LevelShape::Full, Gravity::Right),
    (8, 14, LevelShape::Heart, Gravity::None),
    (8, 14, LevelShape::Full, Gravity::OutwardH),
    (8, 16, LevelShape::Cross, Gravity::InwardH),
    (8, 16, LevelShape::Shelves, Gravity::Down),
    (8, 16, LevelShape::Ring, Gravity::OutwardV),
    (8, 18, LevelShape::Diamond, Gravity::InwardV),
    (8, 18, LevelShape::Islands, Gravity::Up),
    (8, 18, LevelShape::Fort, Gravity::None),
    (8, 18, LevelShape::Pillars, Gravity::Left),
    (10, 18, LevelShape::Shelves, Gravity::OutwardV),
    (10, 20, LevelShape::Pillars, Gravity::InwardH),
    (10, 20, LevelShape::Fort, Gravity::Down),
    (6, 10, LevelShape::Full, Gravity::None),
    (6, 12, LevelShape::Full, Gravity::None),
    (8, 14, LevelShape::Heart, Gravity::None),
    (6, 14, LevelShape::Full, Gravity::Down),
    (8, 16, LevelShape::Cross, Gravity::InwardH),
    (8, 16, LevelShape::Full, Gravity::None),
    (6, 10, LevelShape::Full, Gravity::None),
    (8, 16, LevelShape::Diamond, Gravity::None),
    (7, 16, LevelShape::Pyramid, Gravity::Down),
    (8, 16, LevelShape::Pillars, Gravity::None),
    (8, 16, LevelShape::Shelves, Gravity::Left),
    (8, 18, LevelShape::Full, Gravity::Down),
];

/// The cover that a level has, and how many levels with that cover come before it.
fn cover(number: usize) -> Option<(Cover, usize)> {
    match number {
        ..=20 => None,
        21..=26 => Some((Cover::FaceDown, number - 21)),
        _ => Some((Cover::Ice, number - 27)),
    }
}

pub(super) const COUNT: usize = LEVELS.len();

pub(super) fn shape(number: usize) -> Board {
    let (rows, cols, layout, gravity) = LEVELS[number - 1];
    let size = Size::known(rows, cols);
    let mut board =
        Board::of(Grid::from_fn(size, |pos| layout.piece(size, pos)), Rules::default().with_gravity(gravity));
    if let Some((cover, place)) = cover(number) {
        let covered = board.tiles().filter(|&(pos, _)| PATTERNS[place].covers(size, pos));
        board.covers = covered.map(|(pos, _)| (pos, cover)).collect();
    }
    board
}

pub(super) fn difficulty(number: usize) -> Difficulty {
    match number {
        // Nobody can plan for tiles that are face down.
        ..=4 | 21..=27 => Difficulty::Easy,
        16..=20 | 32 => Difficulty::Hard,
        _ => Difficulty::Normal,
    }
}

pub(super) fn time(number: usize) -> Duration {
    let pairs = shape(number).tiles().count() as u64 / 2;
    let haste = cover(number).map_or(number, |(_, place)| 8 + place);
    let seconds = 45 + pairs * (50 - haste as u64) / 10;
    Duration::from_secs(seconds / 5 * 5)
}
