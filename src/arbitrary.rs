//! Boards for property tests. A failing case shrinks toward a small board of bare floor or empty cells.

use std::ops::RangeInclusive;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::choice::Choice;
use crate::grid::{Grid, Pos, Size};
use crate::link::{Board, Gravity, Piece, Rules};
use crate::maze::{Cell, Ends, Maze, Moves};

/// The same cases on every run, unless `PROPTEST_RNG_SEED` asks for others.
pub(crate) fn cases(count: u32) -> ProptestConfig {
    let usual = ProptestConfig::with_cases(count);
    let rng_seed = if usual.rng_seed == RngSeed::Random { RngSeed::Fixed(1) } else { usual.rng_seed };
    ProptestConfig { rng_seed, failure_persistence: None, ..usual }
}

pub(crate) fn choice<T: Choice + std::fmt::Debug>() -> impl Strategy<Value = T> {
    select(T::ALL)
}

pub(crate) fn size(rows: RangeInclusive<usize>, cols: RangeInclusive<usize>) -> impl Strategy<Value = Size> + Clone {
    (rows, cols).prop_map(|(rows, cols)| Size::known(rows, cols))
}

/// A size and the cells of a grid that is as large as any, so that each shrinks apart from the other.
fn grid<T: Copy + std::fmt::Debug>(
    sizes: impl Strategy<Value = Size>,
    largest: Size,
    cell: impl Strategy<Value = T>,
) -> impl Strategy<Value = Grid<T>> {
    (sizes, vec(cell, largest.area()))
        .prop_map(move |(size, cells)| Grid::from_fn(size, |pos| cells[largest.index(pos)]))
}

/// Up to two fifths of it are walls, and one in three has costs.
pub(crate) fn maze(rows: RangeInclusive<usize>, cols: RangeInclusive<usize>) -> impl Strategy<Value = Maze> {
    let largest = Size::known(*rows.end(), *cols.end());
    let draws = grid(size(rows, cols), largest, (0..100u8, 1..=9u8));
    let ends = select(&[1, 1, 1, 3, 12][..]).prop_flat_map(|goals| vec(any::<Index>(), goals + 1));
    (draws, 0..40u8, prop::bool::weighted(0.33), ends, choice::<Moves>()).prop_map(
        |(draws, walls, has_costs, ends, moves)| {
            let mut grid = draws.map(|(chance, cost)| match chance {
                _ if chance >= 100 - walls => Cell::WALL,
                _ if has_costs => Cell::with_cost(cost).unwrap(),
                _ => Cell::FLOOR,
            });
            let size = grid.size();
            let mut ends: Vec<Pos> = ends.iter().map(|end| size.pos(end.index(size.area()))).collect();
            ends.iter().for_each(|&end| grid[end] = Cell::FLOOR);
            Maze::of(grid, Ends { start: ends.remove(0), goals: ends }, moves)
        },
    )
}

pub(crate) fn rules() -> impl Strategy<Value = Rules> {
    let max_turns = select(&[Some(2), Some(2), Some(2), Some(0), Some(1), Some(3), None][..]);
    (choice::<Gravity>(), max_turns, prop::bool::weighted(0.67)).prop_map(|(gravity, max_turns, outside)| Rules {
        gravity,
        max_turns,
        outside,
    })
}

/// Stones and tiles of these names, with from a fifth to two thirds of the cells empty.
pub(crate) fn board(
    rows: RangeInclusive<usize>,
    cols: RangeInclusive<usize>,
    names: impl Strategy<Value = [&'static str; 3]>,
) -> impl Strategy<Value = Board> {
    let largest = Size::known(*rows.end(), *cols.end());
    let draws = grid(size(rows, cols), largest, (0..10u8, 0..4usize));
    (draws, 2..8u8, names, rules()).prop_map(|(draws, gaps, names, rules)| {
        let mut board = Board::of(Grid::filled(draws.size(), Piece::EMPTY), rules);
        let [first, second, third] = names.map(|name| board.kind_named(name, &mut Default::default()).unwrap());
        let pieces = [first, second, third, Piece::STONE];
        board.grid = draws.map(|(chance, piece)| if chance < gaps { Piece::EMPTY } else { pieces[piece] });
        board
    })
}
