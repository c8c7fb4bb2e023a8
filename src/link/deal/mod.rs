//! Deals that can always be won. A game ID gives the same deal in every release, so these steps must not change.

mod faces;
mod id;
mod open;
mod peel;
mod shuffle;
mod trial;

pub(crate) use shuffle::shuffle;

use super::{Board, Covers, Pair, Piece, Rules, Words};
use crate::Result;
use crate::grid::{Grid, Size};
use crate::rng::Rng;

/// A tile that has no face yet, and shows no word.
const BLANK: Piece = Piece(Piece::FIRST_LABELLED);
/// A board with more pairs than this takes longer to try out, and so gets fewer tries.
const USUAL_PAIRS: usize = 72;

choices! {
    /// How hard a deal is to see through.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Difficulty in "difficulty" {
        /// Partners lie near each other, and few moves are wrong.
        Easy = "easy",
        /// Looks like a random board.
        #[default]
        Normal = "normal",
        /// Few moves at a time, with tempting wrong ones.
        Hard = "hard",
        /// At least half of the pairs can be taken at the start. It suits words, where the meaning is to be sought.
        Open = "open",
    }
}

impl Difficulty {
    /// How many more deals are tried after the first.
    fn rivals(self) -> usize {
        match self {
            Self::Easy | Self::Open => 0,
            Self::Normal => 4,
            Self::Hard => 40,
        }
    }

    /// A pair is liked if it did not link this many moves earlier. The fewer, the fewer right moves at a time.
    fn lag(self) -> usize {
        if self == Self::Hard { 3 } else { 8 }
    }
}

/// A dealt board and one way to clear it.
#[derive(Clone, Debug, PartialEq)]
pub struct Deal {
    pub(crate) board: Board,
    pub(crate) moves: Vec<Pair>,
}

impl Deal {
    /// The board, with the recipe's rules.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// A winning order. Each move names its tiles as the board stands at that move.
    pub fn moves(&self) -> &[Pair] {
        &self.moves
    }
}

/// Everything that decides a deal. `Display` gives its game ID, and `FromStr` reads one.
///
/// ```
/// use mazelink::Size;
/// use mazelink::link::{Difficulty, Recipe};
///
/// let recipe = Recipe::new(Size::new(8, 18)?, 7)?.with_difficulty(Difficulty::Hard);
/// assert_eq!(recipe.to_string(), "L1-8x18k36-h02o-7");
/// assert_eq!(recipe.deal()?.moves().len(), 72);
/// # Ok::<(), mazelink::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recipe {
    /// Blank tiles, stones and gaps.
    pub(crate) shape: Grid<Piece>,
    pub(crate) covers: Covers,
    /// With any, there is a kind for each pair. They are no part of the ID.
    pub(crate) words: Words,
    pub(crate) kinds: usize,
    pub(crate) difficulty: Difficulty,
    pub(crate) rules: Rules,
    pub(crate) seed: u64,
}

impl Recipe {
    /// A full rectangle, with a kind for every four tiles, up to 42. An odd area leaves its middle cell empty.
    ///
    /// Fails past [`Board::MAX_PLAY_SIDE`].
    pub fn new(size: Size, seed: u64) -> Result<Self> {
        Board::require_playable(size)?;
        Self::shaped(&Board::new(size)?, seed)
    }

    /// A deal onto the cells where `shape` has tiles, with its stones and its rules. A shape with no tiles is
    /// filled wherever it has no stone. Of an odd number of cells, the one nearest the middle stays empty.
    pub fn shaped(shape: &Board, seed: u64) -> Result<Self> {
        Board::require_playable(shape.size())?;
        let fill = shape.tiles().next().is_none();
        let blank = |piece: Piece| if piece.is_tile() || fill && piece == Piece::EMPTY { BLANK } else { piece };
        let mut board = Board::of(shape.grid.map(blank), shape.rules);
        let (tiles, last) = (board.tiles().count(), shape.size().last());
        let off_middle = |pos: crate::Pos| (2 * pos.row - last.row).pow(2) + (2 * pos.col - last.col).pow(2);
        let middle = board.tiles().map(|(pos, _)| pos).min_by_key(|&pos| off_middle(pos));
        if let Some(middle) = middle
            && tiles % 2 == 1
        {
            board.grid[middle] = Piece::EMPTY;
        }
        let kinds = (tiles / 4).clamp(1, 42);
        let (covers, words) =
            (shape.covered().filter(|&(pos, _)| board.piece(pos).is_tile()).collect(), Words::default());
        Ok(Self { covers, words, shape: board.grid, kinds, difficulty: Difficulty::Normal, rules: shape.rules, seed })
    }

    /// This recipe with another number of kinds.
    pub fn with_kinds(self, kinds: usize) -> Self {
        Self { kinds, ..self }
    }

    /// This recipe with another difficulty.
    pub fn with_difficulty(self, difficulty: Difficulty) -> Self {
        Self { difficulty, ..self }
    }

    /// This recipe with other rules.
    pub fn with_rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// An open deal with each pair `copies` times. A side that is not given follows from the other, and with neither
    /// the board suits a screen.
    pub(crate) fn of_words(
        words: Words,
        copies: usize,
        sides: (Option<usize>, Option<usize>),
        seed: u64,
    ) -> Result<Self> {
        let tiles = 2 * copies * words.pairs().len();
        let across = |side: usize| tiles.div_ceil(side.max(1));
        let size = match sides {
            (Some(rows), Some(cols)) => Board::playable_size(rows, cols)?,
            (Some(rows), None) => Board::playable_size(rows, across(rows))?,
            (None, Some(cols)) => Board::playable_size(across(cols), cols)?,
            (None, None) => open::size_for(tiles, words.wideness())?,
        };
        let is_filled = sides.0.is_some() && sides.1.is_some();
        let shape = open::with_aisles(size, if is_filled { size.area() } else { tiles });
        Ok(Self::shaped(&shape, seed)?.with_words(words).with_difficulty(Difficulty::Open))
    }

    /// A deal onto the shape of a board, with its words if it has any.
    pub(crate) fn like(board: &Board, seed: u64) -> Result<Self> {
        let difficulty = if board.words.is_empty() { Difficulty::Normal } else { Difficulty::Open };
        Ok(Self::shaped(board, seed)?.with_words(board.words.clone()).with_difficulty(difficulty))
    }

    pub(crate) fn with_words(self, words: Words) -> Self {
        if words.is_empty() { self } else { Self { kinds: words.pairs().len(), words, ..self } }
    }

    /// Deals the board. Fails with more kinds than pairs, and for a shape that it finds no way to clear.
    pub fn deal(&self) -> Result<Deal> {
        let blanks = Board {
            covers: self.covers.clone(),
            words: self.words.clone(),
            ..Board::of(self.shape.clone(), self.rules)
        };
        let pairs = blanks.tiles().count() / 2;
        if pairs == 0 {
            return Err(error!(Unsuitable, "deal-no-room"));
        } else if self.words.pairs().len() > pairs {
            return Err(error!(BadArgument, "words-no-room", words = self.words.pairs().len(), pairs = pairs));
        } else if !(1..=pairs).contains(&self.kinds) {
            return Err(error!(BadArgument, "deal-kinds", kinds = self.kinds, pairs = pairs));
        }
        let share = |kind: usize| (self.words.lead(kind), pairs / self.kinds + usize::from(kind < pairs % self.kinds));
        let draw = |effort: usize, rng: &mut Rng| {
            let last_resort = || (effort == peel::PATIENT).then(|| peel::clear_in_order(&blanks))?;
            let peeled = match self.difficulty {
                Difficulty::Open => open::clear(&blanks, rng),
                difficulty => peel::clear(&blanks, difficulty, effort, rng),
            };
            let peeled = peeled.or_else(last_resort)?;
            Some(faces::paint(blanks.clone(), &peeled, (0..self.kinds).map(share).collect(), self.difficulty, rng))
        };
        let mut rng = Rng::new(self.seed);
        let mut best = draw(peel::PATIENT, &mut rng).ok_or_else(|| error!(Unsuitable, "deal-shape"))?;
        // A deal built from a solution forgives more than a random board does, so the least forgiving of several is kept.
        let rivals = self.difficulty.rivals() * USUAL_PAIRS.pow(2) / pairs.max(USUAL_PAIRS).pow(2);
        let mut fewest = if rivals > 0 { trial::wins(&best.board, usize::MAX, &mut rng) } else { 0 };
        for _ in 0..rivals {
            let Some(rival) = (fewest > 0).then(|| draw(peel::HASTY, &mut rng)).flatten() else { break };
            let wins = trial::wins(&rival.board, fewest, &mut rng);
            if wins < fewest {
                (best, fewest) = (rival, wins);
            }
        }
        Ok(best)
    }
}
