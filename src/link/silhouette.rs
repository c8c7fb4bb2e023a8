//! The shapes that a classic round can have at any size, and where its covers lie.

use super::{Board, Cover, Piece, Rules};
use crate::grid::{Dir, Grid, Pos, Size};

choices! {
    #[derive(Default)]
    pub(crate) enum Silhouette in "silhouette" {
        #[default]
        Full = "full",
        Diamond = "diamond",
        Ring = "ring",
        Cross = "cross",
        Pyramid = "pyramid",
        Heart = "heart",
        Pillars = "pillars",
    }
}

impl Silhouette {
    fn piece(self, size: Size, pos: Pos) -> Piece {
        // From -1 to 1 over the board.
        let scaled = |place: i32, side: usize| (2 * place + 1) as f32 / side as f32 - 1.0;
        let (down, across) = (scaled(pos.row, size.rows()), scaled(pos.col, size.cols()).abs());
        let from_side = pos.col.min(size.last().col - pos.col);
        let is_tile = match self {
            Self::Pillars if pos.row % 3 == 2 && pos.row < size.last().row && from_side % 4 == 2 => {
                return Piece::STONE;
            }
            Self::Full | Self::Pillars => true,
            Self::Diamond => across + down.abs() <= 1.15,
            Self::Ring => across.max(down.abs()) > 0.4,
            Self::Cross => across.min(down.abs()) < 0.5,
            Self::Pyramid => across <= 0.55 + down / 2.0,
            Self::Heart => across + down <= 1.05 && down + 1.0 >= 3.0 * (across - 0.52).powi(2) - 0.1,
        };
        Piece(is_tile.into())
    }

    pub(crate) fn board(self, size: Size, rules: Rules) -> Board {
        Board::of(Grid::from_fn(size, |pos| self.piece(size, pos)), rules)
    }
}

impl Board {
    /// Ice goes on the rim, where it holds up the first moves. Tiles within lie face down, where they hide the most.
    pub(crate) fn spread_cover(&mut self, cover: Cover) {
        let is_on_rim = |pos: Pos| Dir::FOUR.iter().any(|&dir| self.piece(pos.step(dir)) == Piece::EMPTY);
        let is_covered = |&pos: &Pos| match cover {
            Cover::Ice => is_on_rim(pos) && (pos.row + pos.col) % 3 == 2,
            Cover::FaceDown => !is_on_rim(pos) && (pos.row + pos.col) % 2 == 1,
        };
        let covered: Vec<Pos> = self.tiles().map(|(pos, _)| pos).filter(is_covered).collect();
        self.covers.extend(covered.into_iter().map(|pos| (pos, cover)));
    }
}
