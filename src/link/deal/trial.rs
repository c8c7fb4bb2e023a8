//! Measures how forgiving a deal is, by playing it at random.

use crate::link::Board;
use crate::link::field::Field;
use crate::rng::Rng;

const GAMES: usize = 16;

/// How many of the games are won. Counting stops at `enough`.
pub(super) fn wins(board: &Board, enough: usize, rng: &mut Rng) -> usize {
    let (field, mut moves) = (Field::new(board), Vec::new());
    let mut is_won = |mut field: Field| {
        // A kind is drawn first and then one of its pairs, which is much quicker than listing every move.
        loop {
            let first = rng.below(field.kinds());
            moves.clear();
            for kind in (first..field.kinds()).chain(0..first) {
                moves.extend(field.pairs_of(kind).filter(|&[a, b]| field.links(a, b)).take(8));
                if !moves.is_empty() {
                    break;
                }
            }
            match rng.pick(&moves) {
                Some(pair) => field.take_pair(pair),
                None => return field.left() == 0,
            }
        }
    };
    (0..GAMES).filter(|_| is_won(field.clone())).take(enough).count()
}
