//! Game IDs, such as `L1-8x18k36-n02o-1z4k`: version, size and kinds, difficulty and rules, seed, and any shape.

use std::fmt;
use std::str::FromStr;

use super::{BLANK, Difficulty, Recipe};
use crate::choice::Choice;
use crate::link::{Board, Gravity, Piece, Rules};
use crate::{Error, Result};

/// A shape is written three cells to a digit of base 27.
const CELLS: [Piece; 3] = [Piece::EMPTY, BLANK, Piece::STONE];

fn digit(value: u64) -> char {
    char::from_digit(value as u32, 36).unwrap_or('0')
}

impl Recipe {
    /// The ID without its seed: deals that share this are equally hard.
    pub(crate) fn setting(&self) -> String {
        let (size, rules) = (self.shape.size(), self.rules);
        let level = &self.difficulty.name()[..1];
        let turns = rules.max_turns.map_or("a".to_owned(), |turns| turns.to_string());
        let ring = if rules.outside { 'o' } else { 'i' };
        format!("L1-{}x{}k{}-{level}{}{turns}{ring}", size.rows(), size.cols(), self.kinds, rules.gravity as u8)
    }

    /// The last part of the ID, for any shape but a full rectangle.
    pub(crate) fn shape_code(&self) -> Option<String> {
        let code = |cell: &Piece| CELLS.iter().position(|other| other == cell).unwrap_or(0) as u64;
        let pack = |cells: &[Piece]| digit(cells.iter().rev().fold(0, |value, cell| value * 3 + code(cell)));
        let is_full = Self::new(self.shape.size(), 0).is_ok_and(|full| full.shape == self.shape);
        (!is_full).then(|| self.shape.cells().chunks(3).map(pack).collect())
    }
}

impl fmt::Display for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rests = std::iter::successors(Some(self.seed), |&rest| (rest >= 36).then_some(rest / 36));
        let seed: Vec<char> = rests.map(|rest| digit(rest % 36)).collect();
        write!(f, "{}-{}", self.setting(), seed.iter().rev().collect::<String>())?;
        self.shape_code().map_or(Ok(()), |shape| write!(f, "-{shape}"))
    }
}

fn read_rules(text: &str) -> Option<(Difficulty, Rules)> {
    let (level, rest) = text.split_at_checked(1)?;
    let (gravity, rest) = rest.split_at_checked(1)?;
    let (turns, ring) = rest.split_at_checked(rest.len().checked_sub(1)?)?;
    let rules = Rules {
        gravity: *Gravity::ALL.get(gravity.parse::<usize>().ok()?)?,
        max_turns: if turns == "a" { None } else { Some(turns.parse().ok()?) },
        outside: ["i", "o"].iter().position(|&name| name == ring)? == 1,
    };
    Some((*Difficulty::ALL.iter().find(|difficulty| difficulty.name().starts_with(level))?, rules))
}

fn read_shape(code: &str, board: &mut Board) -> Option<()> {
    (code.len() == board.size().area().div_ceil(3)).then_some(())?;
    for (cells, digit) in board.grid.cells_mut().chunks_mut(3).zip(code.chars()) {
        let value = digit.to_digit(27)? as usize;
        cells.iter_mut().zip([1, 3, 9]).for_each(|(cell, unit)| *cell = CELLS[value / unit % 3]);
    }
    Some(())
}

impl FromStr for Recipe {
    type Err = Error;

    fn from_str(id: &str) -> Result<Self> {
        let bad = || error!(BadArgument, "bad-game-id", id = id);
        let lower = id.trim().to_ascii_lowercase();
        let parts: Vec<&str> = lower.splitn(5, '-').collect();
        let ["l1", size, rules, seed, ref shape @ ..] = parts[..] else { return Err(bad()) };
        let numbers: Option<Vec<usize>> = size.split(['x', 'k']).map(|number| number.parse().ok()).collect();
        let Some(&[rows, cols, kinds]) = numbers.as_deref() else { return Err(bad()) };
        let (difficulty, rules) = read_rules(rules).ok_or_else(bad)?;
        let mut board = Board::new(Board::playable_size(rows, cols)?)?;
        if let [code] = shape {
            read_shape(code, &mut board).ok_or_else(bad)?;
        }
        let recipe = Self::shaped(&board, u64::from_str_radix(seed, 36).map_err(|_| bad())?)?;
        Ok(recipe.with_kinds(kinds).with_difficulty(difficulty).with_rules(rules))
    }
}
