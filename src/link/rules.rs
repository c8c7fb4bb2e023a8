//! The turn limit, the outside ring and gravity.

use super::Piece;
use crate::Result;
use crate::grid::{Dir, Grid, Pos, Size};

choices! {
    /// Where tiles slide after each removal, and once before the first move.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Gravity in "gravity" {
        /// Tiles stay where they are.
        #[default]
        None = "none",
        /// Toward the bottom row.
        Down = "down",
        /// Toward the top row.
        Up = "up",
        /// Toward the first column.
        Left = "left",
        /// Toward the last column.
        Right = "right",
        /// Along each row, away from its middle.
        OutwardH = "outward-h",
        /// Along each row, toward its middle.
        InwardH = "inward-h",
        /// Along each column, away from its middle.
        OutwardV = "outward-v",
        /// Along each column, toward its middle.
        InwardV = "inward-v",
    }
}

/// One tile's way from where it stood to where it came to rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Slide {
    pub(crate) from: Pos,
    pub(crate) to: Pos,
}

impl Gravity {
    /// The runs of cells along which tiles slide, each listed from the end where they come to rest.
    pub(super) fn lanes(self, size: Size) -> Vec<Vec<Pos>> {
        let vertical = matches!(self, Self::Down | Self::Up | Self::OutwardV | Self::InwardV);
        let (lines, length) = if vertical { (size.cols(), size.rows()) } else { (size.rows(), size.cols()) };
        let middle = length / 2;
        let parts: Vec<Vec<usize>> = match self {
            Self::None => Vec::new(),
            Self::Up | Self::Left => vec![(0..length).collect()],
            Self::Down | Self::Right => vec![(0..length).rev().collect()],
            Self::OutwardH | Self::OutwardV => vec![(0..middle).collect(), (middle..length).rev().collect()],
            Self::InwardH | Self::InwardV => vec![(0..middle).rev().collect(), (middle..length).collect()],
        };
        let pos = |line, place| if vertical { Pos::of(place, line) } else { Pos::of(line, place) };
        (0..lines).flat_map(|line| parts.iter().map(move |part| part.iter().map(|&i| pos(line, i)).collect())).collect()
    }

    /// The way that a tile would slide from a cell, if there were room.
    pub(crate) fn pull(self, pos: Pos, size: Size) -> Option<Dir> {
        let lane = self.lanes(size).into_iter().find(|lane| lane.contains(&pos))?;
        lane.get(1)?.toward(lane[0])
    }

    pub(super) fn settle(self, grid: &mut Grid<Piece>) -> Vec<Slide> {
        let mut slides = Vec::new();
        for lane in self.lanes(grid.size()) {
            let mut free = 0;
            for (index, &from) in lane.iter().enumerate() {
                if grid[from] == Piece::STONE {
                    free = index + 1;
                } else if grid[from].is_tile() {
                    if free < index {
                        grid[lane[free]] = std::mem::replace(&mut grid[from], Piece::EMPTY);
                        slides.push(Slide { from, to: lane[free] });
                    }
                    free += 1;
                }
            }
        }
        slides
    }
}

/// How tiles link and slide. The default is two turns, the outside ring, and no gravity.
///
/// ```
/// use mazelink::link::{Gravity, Rules};
///
/// let rules = Rules::default().with_gravity(Gravity::Down).with_outside(false);
/// assert_eq!(rules.max_turns(), Some(2));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    pub(crate) gravity: Gravity,
    pub(crate) max_turns: Option<u32>,
    pub(crate) outside: bool,
}

impl Default for Rules {
    fn default() -> Self {
        Self { gravity: Gravity::None, max_turns: Some(2), outside: true }
    }
}

impl Rules {
    /// Where tiles slide.
    pub fn gravity(self) -> Gravity {
        self.gravity
    }

    /// The most turns in a line, or `None` for any number.
    pub fn max_turns(self) -> Option<u32> {
        self.max_turns
    }

    /// Whether a line may use the ring of cells just outside the board.
    pub fn outside(self) -> bool {
        self.outside
    }

    /// These rules with another gravity.
    pub fn with_gravity(self, gravity: Gravity) -> Self {
        Self { gravity, ..self }
    }

    /// These rules with another turn limit.
    pub fn with_max_turns(self, max_turns: Option<u32>) -> Self {
        Self { max_turns, ..self }
    }

    /// These rules with or without the outside ring.
    pub fn with_outside(self, outside: bool) -> Self {
        Self { outside, ..self }
    }

    pub(crate) fn turn_limit(self) -> u32 {
        self.max_turns.unwrap_or(u32::MAX)
    }

    /// The turn limit as flags and files spell it.
    pub(crate) fn turns_text(self) -> String {
        self.max_turns.map_or("any".to_owned(), |turns| turns.to_string())
    }

    pub(crate) fn with_turns_text(self, text: &str) -> Result<Self> {
        let turns = (!text.eq_ignore_ascii_case("any")).then(|| text.parse()).transpose();
        Ok(self.with_max_turns(turns.map_err(|_| error!(BadArgument, "bad-turns", text = text))?))
    }
}
