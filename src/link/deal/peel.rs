//! Takes blank tiles off a board in pairs that link under its rules. Any faces, given by the pair, can then be won.

use super::Difficulty;
use crate::link::Board;
use crate::link::field::{Field, Tile};
use crate::rng::Rng;

/// How many tiles may be peeled, over all attempts, before a shape is given up.
pub(super) const PATIENT: usize = 150_000;
pub(super) const HASTY: usize = 4_000;
/// After this many failed attempts, clearing the shape at all matters more than the difficulty.
const CHOOSY_ATTEMPTS: usize = 12;
const MOST_URGENT: usize = 48;
/// The appeal of a pair that ends the looking.
const IDEAL: u8 = 2;
/// In an easy deal, partners lie within this many steps.
const NEAR: u32 = 4;

#[derive(Default)]
pub(super) struct Peeled {
    pub(super) pairs: Vec<[Tile; 2]>,
    /// For each pair, the tiles that its first one could have left with.
    pub(super) rivals: Vec<Vec<Tile>>,
}

/// An order that clears the board, if one is found within `effort`.
pub(super) fn clear(blanks: &Board, difficulty: Difficulty, effort: usize, rng: &mut Rng) -> Option<Peeled> {
    let field = Field::new(blanks);
    // Tiles that were left stranded go as early as they can in the next attempt.
    let mut urgent: Vec<Tile> = Vec::new();
    for attempt in 0..(effort / field.len().max(1)).clamp(2, 2000) {
        let taste = (attempt < CHOOSY_ATTEMPTS).then_some(difficulty);
        let (peeled, mut stranded) = peel(field.clone(), taste, &urgent, rng);
        if stranded.is_empty() {
            return Some(peeled);
        }
        rng.shuffle(&mut stranded);
        urgent.retain(|tile| !stranded.contains(tile) && rng.chance(15, 16));
        urgent.splice(0..0, stranded);
        urgent.truncate(MOST_URGENT);
    }
    None
}

/// Takes each tile in reading order, or against it, with its nearest partner. Where lines may hardly turn, random
/// peeling strands some tile of a large board every time, and this does not.
pub(super) fn clear_in_order(blanks: &Board) -> Option<Peeled> {
    [false, true].into_iter().find_map(|is_backward| {
        let (mut field, mut peeled) = (Field::new(blanks), Peeled::default());
        let mut tiles: Vec<Tile> = (0..field.len() as Tile).collect();
        if is_backward {
            tiles.reverse();
        }
        while field.left() > 0 {
            let (tile, rivals) =
                tiles.iter().map(|&tile| (tile, field.in_reach(tile))).find(|(_, rivals)| !rivals.is_empty())?;
            let partner = *rivals.iter().min_by_key(|&&other| field.place(tile).gap(field.place(other)))?;
            field.take_pair([tile, partner]);
            tiles.retain(|&tile| field.has(tile));
            peeled.pairs.push([tile, partner]);
            peeled.rivals.push(rivals);
        }
        Some(peeled)
    })
}

/// Peels until no two tiles link, and gives the tiles that are left too.
pub(super) fn peel(mut field: Field, taste: Option<Difficulty>, urgent: &[Tile], rng: &mut Rng) -> (Peeled, Vec<Tile>) {
    let mut left: Vec<Tile> = (0..field.len() as Tile).filter(|&tile| field.has(tile)).collect();
    let homes: Vec<_> = (0..field.len() as Tile).map(|tile| field.place(tile)).collect();
    let (mut earlier, lag) = (field.clone(), taste.map_or(0, Difficulty::lag));
    let mut peeled = Peeled::default();
    loop {
        let distance = |a: Tile, b: Tile| homes[usize::from(a)].manhattan(homes[usize::from(b)]);
        let appeal = |a: Tile, b: Tile, linked_earlier: &dyn Fn(Tile) -> bool| match taste {
            None => IDEAL,
            Some(Difficulty::Easy) => IDEAL * u8::from(distance(a, b) <= NEAR),
            Some(_) if distance(a, b) == 1 => 0,
            Some(_) => IDEAL - u8::from(2 * peeled.pairs.len() >= lag && linked_earlier(b)),
        };
        let offer = |tile: Tile, rng: &mut Rng| {
            let (mut rivals, linked_earlier) = (field.in_reach(tile), earlier.links_from(tile));
            rng.shuffle(&mut rivals);
            let (appeal, partner) = rivals
                .iter()
                .map(|&other| (appeal(tile, other, &linked_earlier), other))
                .max_by_key(|&(appeal, _)| appeal)?;
            Some((appeal, [tile, partner], rivals))
        };
        let mut best = urgent.iter().filter(|&&tile| field.has(tile)).find_map(|&tile| offer(tile, rng));
        for drawn in 0..if best.is_none() { left.len() } else { 0 } {
            let other = drawn + rng.below(left.len() - drawn);
            left.swap(drawn, other);
            // A buried tile reaches only its neighbours, which will do when nothing else is on offer.
            if best.is_none() || field.is_exposed(left[drawn]) {
                best = [offer(left[drawn], rng), best].into_iter().flatten().max_by_key(|offer| offer.0);
            }
            if best.as_ref().is_some_and(|offer| offer.0 == IDEAL) {
                break;
            }
        }
        let Some((_, pair, rivals)) = best else { return (peeled, left) };
        field.take_pair(pair);
        left.retain(|&tile| field.has(tile));
        peeled.pairs.push(pair);
        peeled.rivals.push(rivals);
        if let Some(old) = peeled.pairs.len().checked_sub(lag + 1) {
            earlier.take_pair(peeled.pairs[old]);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::choice::Choice;
    use crate::grid::{Grid, Size};
    use crate::link::{Gravity, Piece, Rules};

    #[test]
    fn a_board_on_which_lines_cannot_turn_is_cleared_in_order() {
        for (gravity, cols) in Gravity::ALL.iter().flat_map(|&gravity| [(gravity, 7), (gravity, 8)]) {
            let rules = Rules { gravity, max_turns: Some(0), outside: false };
            let mut board = Board::of(Grid::filled(Size::known(6, cols), Piece(1)), rules);
            for [a, b] in Field::new(&board).play(&clear_in_order(&board).unwrap().pairs) {
                assert!(board.play(a, b).unwrap().is_ok(), "{gravity}, {cols} columns");
            }
            assert_eq!(board.tiles().count(), 0);
        }
    }
}
