use std::collections::BTreeSet;
use std::time::Duration;

use super::super::orders::Orders;
use super::*;
use crate::choice::Choice;
use crate::control::Control;
use crate::grid::{Grid, Size};
use crate::link::{Gravity, Piece, Rules};
use crate::rng::Rng;

/// Kinds of four tiles, and perhaps one of two, with some cells left empty.
fn shuffled(size: Size, gravity: Gravity, rng: &mut Rng) -> Board {
    let tiles = (size.area() - rng.below(size.area() / 4 + 1)).min(168) / 2 * 2;
    let piece = |index: usize| if index < tiles { Piece(index as u16 / 4 + 1) } else { Piece::EMPTY };
    let mut pieces: Vec<Piece> = (0..size.area()).map(piece).collect();
    rng.shuffle(&mut pieces);
    Board::of(Grid::from_cells(size, pieces), Rules::default().with_gravity(gravity))
}

fn sliding_gravities() -> impl Iterator<Item = Gravity> {
    Gravity::ALL.iter().copied().filter(|&gravity| gravity != Gravity::None)
}

#[test]
fn a_skyline_has_the_moves_of_a_field_whichever_tiles_have_left() {
    let mut rng = Rng::new(1);
    let sizes = [(1, 1), (1, 9), (9, 1), (2, 3), (5, 7), (8, 18), (30, 8), (8, 30), (3, 17)];
    for (gravity, (rows, cols)) in sliding_gravities().flat_map(|gravity| sizes.map(|size| (gravity, size))) {
        let board = shuffled(Size::known(rows, cols), gravity, &mut rng);
        let first = Field::new(&board);
        let facts = TileFacts::of(&board, &first).unwrap();
        let mut skyline = Skyline::new(&facts);
        for tenths_gone in (0..10).cycle().take(40) {
            let (mut field, mut present) = (first.clone(), facts.all);
            facts.all.for_each(|token| {
                if rng.chance(tenths_gone, 10) {
                    field.take(facts.tile[token]);
                    present = present ^ facts.only[token];
                }
            });
            skyline.show(present);
            let found: BTreeSet<[Tile; 2]> =
                skyline.links().among(present).into_iter().map(|pair| pair.map(|token| facts.tile[token])).collect();
            let pairs = (0..field.kinds()).flat_map(|kind| field.pairs_of(kind));
            assert_eq!(found, pairs.filter(|&[a, b]| field.links(a, b)).collect(), "{gravity}\n{board}");
        }
    }
}

#[test]
fn the_search_agrees_with_depth_first_search() {
    let (mut rng, control, mut lost) = (Rng::new(2), Control::default(), 0);
    let watch = || Watch::new(Duration::MAX, &control);
    for gravity in sliding_gravities().flat_map(|gravity| [gravity; 24]) {
        let mut board = shuffled(Size::known(6, 6), gravity, &mut rng);
        // Kinds of two tiles make many of the boards lost.
        let mut tiles: Vec<_> = board.tiles().collect();
        tiles.sort_by_key(|&(_, piece)| piece);
        tiles.iter().enumerate().for_each(|(at, &(pos, _))| board.grid[pos] = Piece(at as u16 / 2 % 15 + 1));
        let mut field = Field::new(&board);
        let is_lost = matches!(Orders::new(&field).search(&field, 1 << 20, &mut watch()), SearchProgress::NoWin);
        match search(&board, &field, &mut watch()) {
            SearchProgress::Win(moves) => {
                assert_eq!(2 * moves.len(), field.len());
                for pair @ [a, b] in moves {
                    assert!(field.has(a) && field.has(b) && field.links(a, b), "{gravity}\n{board}");
                    field.take_pair(pair);
                }
            }
            found => assert!(is_lost && matches!(found, SearchProgress::NoWin), "{gravity}\n{board}"),
        }
        lost += usize::from(is_lost);
    }
    assert!((20..170).contains(&lost), "{lost}");
}

#[test]
fn other_rules_stones_and_large_kinds_are_left_to_the_general_search() {
    let down = Rules::default().with_gravity(Gravity::Down);
    let is_skyline = |text: &str, rules: Rules| {
        let board = Board { rules, ..text.parse().unwrap() };
        TileFacts::of(&board, &Field::new(&board)).is_some()
    };
    assert!(is_skyline("AB\nBA", down));
    assert!(!is_skyline("AB#\nBA.", down) && !is_skyline("AAA\nAAA", down));
    for rules in [Rules::default(), down.with_outside(false), down.with_max_turns(Some(3))] {
        assert!(!is_skyline("AB\nBA", rules));
    }
}

#[test]
fn no_two_positions_share_a_key() {
    let board = Board { rules: Rules::default().with_gravity(Gravity::Down), .."AABBCC\nAABBCC".parse().unwrap() };
    let facts = TileFacts::of(&board, &Field::new(&board)).unwrap();
    let (mut alike, mut skyline) = (PairSet::default(), Skyline::new(&facts));
    alike.add_among(facts.all);
    let (mut waiting, mut positions) = (vec![facts.all], std::collections::HashMap::new());
    while let Some(present) = waiting.pop() {
        skyline.show(present);
        match positions.insert(skyline.key(), present) {
            Some(earlier) => assert_eq!(earlier, present),
            None => waiting.extend(alike.among(present).into_iter().map(|pair| present ^ facts.both(pair))),
        }
    }
    assert_eq!(positions.len(), 8 * 8 * 8);
}
