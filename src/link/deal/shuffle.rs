//! Rearranges the tiles of a round so that it can be won.

use super::{BLANK, Deal, Difficulty, faces, peel};
use crate::Result;
use crate::grid::Pos;
use crate::link::field::Field;
use crate::link::{Board, Covers, Piece};
use crate::rng::Rng;

const LAYOUTS: usize = 60;

/// The same tiles with new faces or, where that cannot be won, in new places. All covers come off.
pub(crate) fn shuffle(board: &Board, rng: &mut Rng) -> Result<Deal> {
    if let Some(kinds) = board.odd_kinds() {
        return Err(error!(Unsuitable, "odd-kinds", kinds = kinds));
    }
    let laid_out = |places: &[Pos]| {
        let grid = board.grid.map(|piece| if piece.is_tile() { Piece::EMPTY } else { piece });
        let mut blanks = Board { grid, covers: Covers::new(), ..board.clone() };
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
            let pairs = |(kind, tiles)| (kind, if board.words.on(kind).is_some() { tiles } else { tiles / 2 });
            let is_lead = |piece: Piece| board.words.index(piece).is_none_or(|index| board.words.lead(index) == piece);
            let shares = board.census().into_iter().filter(|&(piece, _)| is_lead(piece)).map(pairs).collect();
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
