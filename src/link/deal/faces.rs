//! Gives each peeled pair a face.

use super::peel::Peeled;
use super::{Deal, Difficulty};
use crate::link::field::Field;
use crate::link::{Board, Piece};
use crate::rng::Rng;

/// `shares` lists each kind with its number of pairs.
pub(super) fn paint(
    mut board: Board,
    peeled: &Peeled,
    mut shares: Vec<(Piece, usize)>,
    difficulty: Difficulty,
    rng: &mut Rng,
) -> Deal {
    let mut field = Field::new(&board);
    // Pairs that stand next to each other in this list get the same face.
    let mut order: Vec<usize> = (0..peeled.pairs.len()).collect();
    match difficulty {
        // Pairs that leave at about the same time can be mixed up without harm.
        Difficulty::Easy => {}
        Difficulty::Normal | Difficulty::Open => rng.shuffle(&mut order),
        Difficulty::Hard => order = with_decoys(peeled, &field),
    }
    rng.shuffle(&mut shares);
    let faces = shares.into_iter().flat_map(|(face, pairs)| std::iter::repeat_n(face, pairs));
    for (pair, face) in order.into_iter().zip(faces) {
        let [first, second] = peeled.pairs[pair].map(|tile| field.origin(tile));
        (board.grid[first], board.grid[second]) = (face, board.words.partner(face));
    }
    Deal { board, moves: field.play(&peeled.pairs) }
}

/// Follows each pair with the latest one that offers it a wrong partner, which would strand the right one.
fn with_decoys(peeled: &Peeled, field: &Field) -> Vec<usize> {
    let mut pair_of = vec![0; field.len()];
    for (pair, tiles) in peeled.pairs.iter().enumerate() {
        tiles.iter().for_each(|&tile| pair_of[usize::from(tile)] = pair);
    }
    let touch = |a: usize, b: usize| {
        peeled.pairs[a].iter().any(|&a| peeled.pairs[b].iter().any(|&b| field.place(a).manhattan(field.place(b)) == 1))
    };
    let (mut order, mut used) = (Vec::new(), vec![false; peeled.pairs.len()]);
    for pair in 0..used.len() {
        if std::mem::replace(&mut used[pair], true) {
            continue;
        }
        let rivals = peeled.rivals[pair].iter().map(|&tile| pair_of[usize::from(tile)]);
        let decoy = rivals.filter(|&other| !used[other] && !touch(pair, other)).max();
        order.push(pair);
        if let Some(decoy) = decoy.or_else(|| used.iter().rposition(|used| !used)) {
            used[decoy] = true;
            order.push(decoy);
        }
    }
    order
}
