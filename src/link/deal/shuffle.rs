//! Rearranges the tiles of a round so that it can be won.

use super::{BLANK, Deal, Difficulty, faces, peel};
use crate::Result;
use crate::grid::Pos;
use crate::link::field::Field;
use crate::link::{Board, Piece};
use crate::rng::Rng;

const LAYOUTS: usize = 60;

/// The same tiles with new faces or, where that cannot be won, in new places.
pub(crate) fn shuffle(board: &Board, rng: &mut Rng) -> Result<Deal> {
    if let Some(kinds) = board.odd_kinds() {
        return Err(error!(Unsuitable, "odd-kinds", kinds = kinds));
    }
    let laid_out = |places: &[Pos]| {
        let grid = board.grid.map(|piece| if piece.is_tile() { Piece::EMPTY } else { piece });
        let mut blanks = Board { grid, ..board.clone() };
        places.iter().for_each(|&pos| blanks.grid[pos] = BLANK);
        blanks.settle();
        blanks
    };
    let mut places: Vec<Pos> = board.tiles().map(|(pos, _)| pos).collect();
    let room: Vec<Pos> = board.grid.iter().filter(|&(_, piece)| piece != Piece::STONE).map(|(pos, _)| pos).collect();
    let count = places.len();
    for layout in 0..if count < room.len() { LAYOUTS } else { 1 } {
        let (blanks, effort) = (laid_out(&places), if layout == 0 { peel::PATIENT / 4 } else { peel::HASTY });
        if let Some(peeled) = peel::clear(&blanks, Difficulty::Normal, effort, rng) {
            let shares = board.census().into_iter().map(|(kind, tiles)| (kind, tiles / 2)).collect();
            return Ok(faces::paint(blanks, &peeled, shares, Difficulty::Normal, rng));
        }
        // Pairs that leave a full board avoid its sealed corners, and link all the better with fewer tiles about.
        let full = Field::new(&laid_out(&room));
        let (mut peeled, stranded) = peel::peel(full.clone(), None, &[], rng);
        rng.shuffle(&mut peeled.pairs);
        places = peeled.pairs.concat().into_iter().chain(stranded).take(count).map(|tile| full.origin(tile)).collect();
    }
    Err(error!(Unsuitable, "shuffle-impossible"))
}
