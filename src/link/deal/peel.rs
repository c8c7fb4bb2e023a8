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

/// Peels until no two tiles link, and gives the tiles that are left too.
pub(super) fn peel(mut field: Field, taste: Option<Difficulty>, urgent: &[Tile], rng: &mut Rng) -> (Peeled, Vec<Tile>) {
    let mut left: Vec<Tile> = (0..field.len() as Tile).collect();
    let homes: Vec<_> = left.iter().map(|&tile| field.place(tile)).collect();
    // The move at which each tile first had a free cell beside it.
    let mut exposed_at: Vec<Option<i32>> = vec![None; left.len()];
    let mut peeled = Peeled::default();
    loop {
        let now = peeled.pairs.len() as i32;
        if taste == Some(Difficulty::Hard) {
            for &tile in left.iter().filter(|&&tile| field.is_exposed(tile)) {
                exposed_at[usize::from(tile)].get_or_insert(now);
            }
        }
        let distance = |a: Tile, b: Tile| homes[usize::from(a)].manhattan(homes[usize::from(b)]) as i32;
        let freshness = |tile: Tile| exposed_at[usize::from(tile)].unwrap_or(0);
        let appeal = |a: Tile, b: Tile| match taste {
            None => 0,
            Some(Difficulty::Easy) => -distance(a, b).max(2),
            Some(Difficulty::Normal) => i32::from(distance(a, b) > 1),
            Some(Difficulty::Hard) => (1 + freshness(a).max(freshness(b))) * i32::from(distance(a, b) > 1),
        };
        let offer = |tile: Tile, rng: &mut Rng| {
            let rivals = field.in_reach(tile);
            Some(([tile, rng.pick(&rivals)?], rivals))
        };
        let mut best = urgent.iter().filter(|&&tile| field.has(tile)).find_map(|&tile| offer(tile, rng));
        if best.is_none() {
            let samples = match taste {
                None => 1,
                Some(Difficulty::Easy) => 2,
                Some(Difficulty::Normal) => 9,
                Some(Difficulty::Hard) => 40,
            };
            let mut offers = Vec::new();
            for drawn in 0..left.len() {
                let other = drawn + rng.below(left.len() - drawn);
                left.swap(drawn, other);
                offers.extend(offer(left[drawn], rng));
                if offers.len() == samples {
                    break;
                }
            }
            best = offers.into_iter().max_by_key(|&([a, b], _)| appeal(a, b));
        }
        let Some((pair, rivals)) = best else { return (peeled, left) };
        field.take(pair[0]);
        field.take(pair[1]);
        left.retain(|&tile| field.has(tile));
        peeled.pairs.push(pair);
        peeled.rivals.push(rivals);
    }
}
