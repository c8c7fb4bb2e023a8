//! Costly floor.

use mazelink::maze::{Cell, Maze};
use mazelink::{Pos, Size};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

/// Square patches of one cost each, with a tenth of the cells walled, away from the corners.
pub fn patches(side: usize, patch: usize) -> Maze {
    let (mut maze, mut dice) = (Maze::new(Size::new(side, side).unwrap()), Pcg32::seed_from_u64(1));
    let costs: Vec<u8> = (0..(side / patch).pow(2)).map(|_| 1 + (dice.next_u32() % 9) as u8).collect();
    for (row, col) in (0..side * side).map(|index| (index / side, index % side)) {
        let is_wall = dice.next_u32() % 10 == 0 && (4..2 * side - 6).contains(&(row + col));
        let floor = Cell::with_cost(costs[row / patch * (side / patch) + col / patch]).unwrap();
        maze.set_cell(Pos::new(row as i32, col as i32), if is_wall { Cell::WALL } else { floor }).unwrap();
    }
    maze
}
