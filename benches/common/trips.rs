//! Trips between random cells of floor.

use mazelink::Pos;
use mazelink::maze::Maze;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

pub fn random_trips(maze: &Maze, count: usize, dice: &mut Pcg32) -> Vec<(Pos, Pos)> {
    (0..count).map(|_| (random_floor(maze, dice), random_floor(maze, dice))).collect()
}

fn random_floor(maze: &Maze, dice: &mut Pcg32) -> Pos {
    let mut below = |limit: usize| (dice.next_u32() % limit as u32) as i32;
    let mut cells = std::iter::repeat_with(|| Pos::new(below(maze.size().rows()), below(maze.size().cols())));
    cells.find(|&pos| maze.cell(pos).cost().is_some()).unwrap()
}
