//! Game IDs, such as `L1-8x18k36-n02o-1z4k`: version, size and kinds, difficulty and rules, seed, and any shape.
//! A deal with covered tiles is `L2`, which differs only in how its shape is written.

use std::fmt;
use std::str::FromStr;

use super::{BLANK, Difficulty, Recipe};
use crate::choice::Choice;
use crate::link::{Board, Cover, Gravity, Piece, Rules};
use crate::{Error, Result};

const CELLS: [(Piece, Option<Cover>); 5] = [
    (Piece::EMPTY, None),
    (BLANK, None),
    (Piece::STONE, None),
    (BLANK, Some(Cover::FaceDown)),
    (BLANK, Some(Cover::Ice)),
];

/// How a shape is packed: a digit holds `per_digit` cells, each one of the first `states` of [`CELLS`].
#[derive(Clone, Copy)]
struct Version {
    name: &'static str,
    states: usize,
    per_digit: usize,
}

const PLAIN: Version = Version { name: "L1", states: 3, per_digit: 3 };
const COVERED: Version = Version { name: "L2", states: 5, per_digit: 2 };

fn digit(value: u64) -> char {
    char::from_digit(value as u32, 36).unwrap_or('0')
}

impl Recipe {
    fn version(&self) -> Version {
        if self.covers.is_empty() { PLAIN } else { COVERED }
    }

    /// Whether a text is meant as a game ID, be it a sound one or not.
    pub(crate) fn looks_like_id(text: &str) -> bool {
        text.split_once('-')
            .is_some_and(|(name, _)| [PLAIN, COVERED].iter().any(|own| own.name.eq_ignore_ascii_case(name)))
    }

    /// The ID without its seed: deals that share this are equally hard.
    pub(crate) fn setting(&self) -> String {
        let (size, rules) = (self.shape.size(), self.rules);
        let level = &self.difficulty.name()[..1];
        let turns = rules.max_turns.map_or("a".to_owned(), |turns| turns.to_string());
        let ring = if rules.outside { 'o' } else { 'i' };
        let name = self.version().name;
        format!("{name}-{}x{}k{}-{level}{}{turns}{ring}", size.rows(), size.cols(), self.kinds, rules.gravity as u8)
    }

    /// The last part of the ID, for any shape but a full rectangle.
    pub(crate) fn shape_code(&self) -> Option<String> {
        let Version { states, per_digit, .. } = self.version();
        let state =
            |(pos, piece)| CELLS.iter().position(|&own| own == (piece, self.covers.get(&pos).copied())).unwrap_or(0);
        let cells: Vec<usize> = self.shape.iter().map(state).collect();
        let pack = |cells: &[usize]| digit(cells.iter().rev().fold(0, |value, cell| value * states + cell) as u64);
        let is_full =
            self.covers.is_empty() && Self::new(self.shape.size(), 0).is_ok_and(|full| full.shape == self.shape);
        (!is_full).then(|| cells.chunks(per_digit).map(pack).collect())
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

fn read_shape(code: &str, Version { states, per_digit, .. }: Version, board: &mut Board) -> Option<()> {
    (code.len() == board.size().area().div_ceil(per_digit)).then_some(())?;
    let mut places = board.size().positions();
    for digit in code.chars() {
        let mut value = digit.to_digit(states.pow(per_digit as u32) as u32)? as usize;
        for pos in places.by_ref().take(per_digit) {
            let (piece, cover) = CELLS[value % states];
            board.grid[pos] = piece;
            board.covers.extend(cover.map(|cover| (pos, cover)));
            value /= states;
        }
    }
    Some(())
}

impl FromStr for Recipe {
    type Err = Error;

    fn from_str(id: &str) -> Result<Self> {
        let bad = || error!(BadArgument, "bad-game-id", id = id);
        let lower = id.trim().to_ascii_lowercase();
        let parts: Vec<&str> = lower.splitn(5, '-').collect();
        let [name, size, rules, seed, ref shape @ ..] = parts[..] else { return Err(bad()) };
        let version = [PLAIN, COVERED].into_iter().find(|own| own.name.eq_ignore_ascii_case(name)).ok_or_else(bad)?;
        let numbers: Option<Vec<usize>> = size.split(['x', 'k']).map(|number| number.parse().ok()).collect();
        let Some(&[rows, cols, kinds]) = numbers.as_deref() else { return Err(bad()) };
        let (difficulty, rules) = read_rules(rules).ok_or_else(bad)?;
        let mut board = Board::new(Board::playable_size(rows, cols)?)?;
        if let [code] = shape {
            read_shape(code, version, &mut board).ok_or_else(bad)?;
        }
        let recipe = Self::shaped(&board, u64::from_str_radix(seed, 36).map_err(|_| bad())?)?;
        Ok(recipe.with_kinds(kinds).with_difficulty(difficulty).with_rules(rules))
    }
}
