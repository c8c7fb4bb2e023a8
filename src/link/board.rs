//! A board of tiles and stones.

use std::collections::BTreeMap;

use super::{Piece, Rules, Slide};
use crate::Result;
use crate::grid::{Grid, Pos, Size};
use crate::photo::{Photo, Underlay};
use crate::text::Msg;

/// Two tiles that are removed together.
pub type Pair = [Pos; 2];

/// Tiles and stones, with the rules that they are played by.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) grid: Grid<Piece>,
    pub(crate) rules: Rules,
    /// The letters, characters or emoji of the kinds from [`Piece::FIRST_LABELLED`] on.
    pub(crate) labels: Vec<String>,
    /// The faces that kinds had in a screenshot, and that screenshot.
    pub(crate) faces: BTreeMap<Piece, Photo>,
    pub(crate) underlay: Option<Underlay>,
}

impl Board {
    /// The longest side for editing and for [`Board::check`].
    pub const MAX_SIDE: usize = 1024;
    /// The longest side for rounds, solving and dealing.
    pub const MAX_PLAY_SIDE: usize = 60;

    /// An empty board under the usual rules. Fails past [`Board::MAX_SIDE`].
    pub fn new(size: Size) -> Result<Self> {
        Self::require_size(size)?;
        Ok(Self::of(Grid::filled(size, Piece::EMPTY), Rules::default()))
    }

    pub(crate) fn of(grid: Grid<Piece>, rules: Rules) -> Self {
        Self { grid, rules, labels: Vec::new(), faces: BTreeMap::new(), underlay: None }
    }

    pub(crate) fn require_size(size: Size) -> Result<()> {
        if size.longest_side() > Self::MAX_SIDE { Err(error!(TooLarge, "link-limit", size = size)) } else { Ok(()) }
    }

    pub(crate) fn require_playable(size: Size) -> Result<()> {
        Self::playable_size(size.rows(), size.cols()).map(drop)
    }

    pub(crate) fn playable_size(rows: usize, cols: usize) -> Result<Size> {
        if rows.max(cols) > Self::MAX_PLAY_SIDE {
            return Err(error!(TooLarge, "play-limit", size = format!("{rows} × {cols}")));
        }
        Size::new(rows, cols)
    }

    /// Rows × columns.
    pub fn size(&self) -> Size {
        self.grid.size()
    }

    /// The piece at `pos`. Outside the board is empty.
    pub fn piece(&self, pos: Pos) -> Piece {
        self.grid.get(pos).unwrap_or(Piece::EMPTY)
    }

    /// Changes one cell. Fails off the board.
    pub fn set_piece(&mut self, pos: Pos, piece: Piece) -> Result<()> {
        self.size().require(pos)?;
        self.grid[pos] = piece;
        Ok(())
    }

    /// The rules that links, the solver and play follow.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Changes the rules. No tile slides until a round or the solver begins.
    pub fn set_rules(&mut self, rules: Rules) {
        self.rules = rules;
    }

    /// How a piece is written in a matrix: `0`, `#`, a kind's number, or the symbol that its file gave it.
    pub fn name(&self, piece: Piece) -> String {
        match self.label(piece) {
            Some(label) => label.to_owned(),
            None if piece == Piece::STONE => "#".to_owned(),
            None => piece.0.to_string(),
        }
    }

    pub(crate) fn label(&self, piece: Piece) -> Option<&str> {
        self.labels.get(usize::from(piece.0.checked_sub(Piece::FIRST_LABELLED)?)).map(String::as_str)
    }

    /// The kind with this name, which is added if it is new.
    pub(crate) fn kind_named(&mut self, name: &str) -> Result<Piece> {
        if let Some(piece) = name.parse().ok().and_then(Piece::tile) {
            return Ok(piece);
        }
        let index = self.labels.iter().position(|label| label == name).unwrap_or(self.labels.len());
        let code = u16::try_from(index + usize::from(Piece::FIRST_LABELLED)).ok();
        let piece = code.map(Piece).filter(|piece| piece.is_tile()).ok_or_else(|| error!(TooLarge, "kinds-limit"))?;
        if index == self.labels.len() {
            self.labels.push(name.to_owned());
        }
        Ok(piece)
    }

    pub(crate) fn tiles(&self) -> impl Iterator<Item = (Pos, Piece)> {
        self.grid.iter().filter(|(_, piece)| piece.is_tile())
    }

    /// How many tiles there are of each kind.
    pub(crate) fn census(&self) -> BTreeMap<Piece, usize> {
        let mut counts = BTreeMap::new();
        for (_, piece) in self.tiles() {
            *counts.entry(piece).or_default() += 1;
        }
        counts
    }

    /// The names of the kinds that have an odd number of tiles, as a list to show.
    pub(crate) fn odd_kinds(&self) -> Option<String> {
        const SHOWN: usize = 12;
        let odd = self.census().into_iter().filter(|(_, count)| count % 2 == 1);
        let mut names: Vec<String> = odd.take(SHOWN + 1).map(|(piece, _)| self.name(piece)).collect();
        if let Some(extra) = names.get_mut(SHOWN) {
            *extra = "…".to_owned();
        }
        (!names.is_empty()).then(|| names.join(", "))
    }

    pub(crate) fn why_unsolvable(&self) -> Msg {
        self.odd_kinds().map_or(msg!("verdict-no-order"), |kinds| msg!("odd-kinds", kinds = kinds))
    }

    /// Lets the tiles slide as the rules say.
    pub(crate) fn settle(&mut self) -> Vec<Slide> {
        self.rules.gravity.settle(&mut self.grid)
    }

    /// Takes a pair off, and settles.
    pub(crate) fn remove(&mut self, pair: Pair) -> Vec<Slide> {
        for pos in pair {
            self.grid[pos] = Piece::EMPTY;
        }
        self.settle()
    }
}
