//! Positions, sizes and directions.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use crate::text::Arg;
use crate::{Error, Result};

/// A cell, counted from 0 at the top left. Just outside a board, a coordinate is -1 or the board's extent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Pos {
    /// Counted downwards.
    pub row: i32,
    /// Counted to the right.
    pub col: i32,
}

impl Pos {
    /// The cell at `row`, `col`.
    pub const fn new(row: i32, col: i32) -> Self {
        Self { row, col }
    }

    pub(crate) const fn of(row: usize, col: usize) -> Self {
        Self::new(row as i32, col as i32)
    }

    #[inline]
    pub(crate) fn offset(self, rows: i32, cols: i32) -> Self {
        Self::new(self.row + rows, self.col + cols)
    }

    #[inline]
    pub(crate) fn step(self, dir: Dir) -> Self {
        let (rows, cols) = dir.delta();
        self.offset(rows, cols)
    }

    /// The rows and the columns that lie between two cells.
    #[inline]
    pub(crate) fn gap(self, other: Self) -> (u32, u32) {
        (self.row.abs_diff(other.row), self.col.abs_diff(other.col))
    }

    pub(crate) fn manhattan(self, other: Self) -> u32 {
        let (rows, cols) = self.gap(other);
        rows + cols
    }

    /// The one of eight directions that leads toward `other`, diagonal unless they share a row or column.
    pub(crate) fn toward(self, other: Self) -> Option<Dir> {
        let delta = ((other.row - self.row).signum(), (other.col - self.col).signum());
        Dir::EIGHT.into_iter().find(|dir| dir.delta() == delta)
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({},{})", self.row, self.col)
    }
}

impl From<Pos> for Arg {
    fn from(pos: Pos) -> Self {
        Self::Text(pos.to_string())
    }
}

/// Reads `3,4` or `(3, 4)`.
impl FromStr for Pos {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let number = |part: &str| part.trim_matches(|c: char| c.is_whitespace() || "()（）".contains(c)).parse().ok();
        text.split_once([',', '，'])
            .and_then(|(row, col)| Some(Self::new(number(row)?, number(col)?)))
            .ok_or_else(|| error!(BadArgument, "bad-position", text = text))
    }
}

/// Rows × columns, each from 1 to [`Size::MAX_SIDE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    rows: u32,
    cols: u32,
}

impl Size {
    /// The longest side of any board.
    pub const MAX_SIDE: usize = 16_384;

    /// Fails if a side is 0 or past the limit.
    pub fn new(rows: usize, cols: usize) -> Result<Self> {
        if rows == 0 || cols == 0 {
            Err(error!(BadArgument, "size-zero"))
        } else if rows.max(cols) > Self::MAX_SIDE {
            Err(error!(TooLarge, "size-limit", side = rows.max(cols).to_string()))
        } else {
            Ok(Self::known(rows, cols))
        }
    }

    /// For sizes that the code itself has chosen or already checked.
    pub(crate) const fn known(rows: usize, cols: usize) -> Self {
        assert!(rows > 0 && cols > 0);
        Self { rows: rows as u32, cols: cols as u32 }
    }

    /// The number of rows.
    pub const fn rows(self) -> usize {
        self.rows as usize
    }

    /// The number of columns.
    pub const fn cols(self) -> usize {
        self.cols as usize
    }

    pub(crate) const fn area(self) -> usize {
        self.rows() * self.cols()
    }

    pub(crate) fn longest_side(self) -> usize {
        self.rows().max(self.cols())
    }

    /// The bottom right cell.
    pub(crate) fn last(self) -> Pos {
        Pos::of(self.rows() - 1, self.cols() - 1)
    }

    /// This size with `margin` more cells on every side.
    pub(crate) fn padded(self, margin: usize) -> Self {
        Self::known(self.rows() + 2 * margin, self.cols() + 2 * margin)
    }

    #[inline]
    pub(crate) fn contains(self, pos: Pos) -> bool {
        (pos.row as u32) < self.rows && (pos.col as u32) < self.cols
    }

    pub(crate) fn require(self, pos: Pos) -> Result<()> {
        if self.contains(pos) { Ok(()) } else { Err(error!(BadPosition, "off-board", pos = pos, size = self)) }
    }

    pub(crate) fn clamp(self, pos: Pos) -> Pos {
        Pos::new(pos.row.clamp(0, self.last().row), pos.col.clamp(0, self.last().col))
    }

    #[inline]
    pub(crate) fn index(self, pos: Pos) -> usize {
        pos.row as usize * self.cols() + pos.col as usize
    }

    #[inline]
    pub(crate) fn pos(self, index: usize) -> Pos {
        Pos::new((index as u32 / self.cols) as i32, (index as u32 % self.cols) as i32)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} × {}", self.rows, self.cols)
    }
}

impl From<Size> for Arg {
    fn from(size: Size) -> Self {
        Self::Text(size.to_string())
    }
}

choices! {
    /// In the textbook's order: the four sides, then the diagonals clockwise from down-right.
    pub(crate) enum Dir in "dir" {
        Right = "right",
        Down = "down",
        Left = "left",
        Up = "up",
        DownRight = "down-right",
        DownLeft = "down-left",
        UpLeft = "up-left",
        UpRight = "up-right",
    }
}

impl Dir {
    pub(crate) const FOUR: [Self; 4] = [Self::Right, Self::Down, Self::Left, Self::Up];
    pub(crate) const EIGHT: [Self; 8] =
        [Self::Right, Self::Down, Self::Left, Self::Up, Self::DownRight, Self::DownLeft, Self::UpLeft, Self::UpRight];

    #[inline]
    pub(crate) const fn delta(self) -> (i32, i32) {
        [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, -1), (-1, 1)][self as usize]
    }

    #[inline]
    pub(crate) const fn is_diagonal(self) -> bool {
        self as u8 >= 4
    }

    #[inline]
    pub(crate) const fn opposite(self) -> Self {
        Self::EIGHT[self as usize ^ 2]
    }

    /// The direction that a word, a letter, a compass point or an arrow names, in any case.
    pub(crate) fn called(word: &str) -> Option<Self> {
        const LONGEST_NAME: usize = "downright".len();
        const NAMES: [&str; 8] = [
            "right r east e → ⇒ 右 东 東",
            "down d south s ↓ ⇓ 下 南",
            "left l west w ← ⇐ 左 西",
            "up u north n ↑ ⇑ 上 北",
            "downright dr southeast se ↘ 右下 东南 東南",
            "downleft dl southwest sw ↙ 左下 西南",
            "upleft ul northwest nw ↖ 左上 西北",
            "upright ur northeast ne ↗ 右上 东北 東北",
        ];
        static BY_NAME: LazyLock<BTreeMap<&str, Dir>> = LazyLock::new(|| {
            Dir::EIGHT.into_iter().flat_map(|dir| NAMES[dir as usize].split(' ').map(move |name| (name, dir))).collect()
        });
        let mut buffer = [0; LONGEST_NAME];
        let mut length = 0;
        for byte in word.bytes().filter(|byte| !b"-_".contains(byte)) {
            *buffer.get_mut(length)? = byte.to_ascii_lowercase();
            length += 1;
        }
        BY_NAME.get(str::from_utf8(&buffer[..length]).ok()?).copied()
    }

    pub(crate) const fn arrow(self) -> char {
        ['→', '↓', '←', '↑', '↘', '↙', '↖', '↗'][self as usize]
    }
}

/// The ends of a path and each cell where it turns.
pub(crate) fn corners(path: &[Pos]) -> impl Iterator<Item = Pos> {
    let heading = |a: Pos, b: Pos| ((b.row - a.row).signum(), (b.col - a.col).signum());
    (0..path.len())
        .filter(move |&i| {
            i == 0 || i + 1 == path.len() || heading(path[i - 1], path[i]) != heading(path[i], path[i + 1])
        })
        .map(|i| path[i])
}

/// The corners of a line from `from` to `to` that moves by sides only, so that no diagonal step slips through it.
pub(crate) fn line(from: Pos, to: Pos) -> Vec<Pos> {
    let (rows, cols) = from.gap(to);
    let (mut cells, mut at) = (vec![from], from);
    while at != to {
        let (down, across) = at.gap(from);
        let goes_across = u64::from(2 * across + 1) * u64::from(rows) < u64::from(2 * down + 1) * u64::from(cols);
        at = if goes_across {
            at.offset(0, (to.col - at.col).signum())
        } else {
            at.offset((to.row - at.row).signum(), 0)
        };
        cells.push(at);
    }
    corners(&cells).chain((from == to).then_some(to)).collect()
}
