//! `shortest` beside the `pathfinding` crate. Arguments are `.scen` files; with none, it makes its own boards.

mod common;

use std::path::Path;

use common::best_of;
use mazelink::maze::{Algorithm, Generator, Maze, Moves, Recipe, Solver};
use mazelink::{Pos, Size};
use pathfinding::prelude::{astar, bfs};

/// The peer's view of a maze: flat indices, with a wall all round so that no step needs a bounds test.
struct Flat {
    is_floor: Vec<bool>,
    width: u32,
}

/// √2 as a ratio of the peer's integer costs.
const STRAIGHT: u32 = 33_461;
const DIAGONAL: u32 = 47_321;

impl Flat {
    fn new(maze: &Maze) -> Self {
        let (rows, cols) = (maze.size().rows() as i32, maze.size().cols() as i32);
        let cells = (-1..=rows).flat_map(|row| (-1..=cols).map(move |col| Pos::new(row, col)));
        Self { is_floor: cells.map(|pos| maze.cell(pos).cost().is_some()).collect(), width: cols as u32 + 2 }
    }

    fn index(&self, pos: Pos) -> u32 {
        (pos.row + 1) as u32 * self.width + (pos.col + 1) as u32
    }

    fn gaps(&self, a: u32, b: u32) -> (u32, u32) {
        ((a / self.width).abs_diff(b / self.width), (a % self.width).abs_diff(b % self.width))
    }

    fn sides(&self, at: u32) -> impl Iterator<Item = u32> + use<'_> {
        [at + 1, at + self.width, at - 1, at - self.width].into_iter().filter(|&to| self.is_floor[to as usize])
    }

    fn bfs(&self, from: u32, to: u32) -> Option<f64> {
        bfs(&from, |&at| self.sides(at), |&at| at == to).map(|path| path.len() as f64 - 1.0)
    }

    fn astar_four(&self, from: u32, to: u32) -> Option<f64> {
        let estimate = |&at: &u32| {
            let (rows, cols) = self.gaps(at, to);
            rows + cols
        };
        astar(&from, |&at| self.sides(at).map(|next| (next, 1)), estimate, |&at| at == to).map(|(_, cost)| cost.into())
    }

    fn astar_eight(&self, from: u32, to: u32) -> Option<f64> {
        let steps = |&at: &u32| {
            let (above, below) = (at - self.width, at + self.width);
            let corners = [(below, at + 1), (below, at - 1), (above, at - 1), (above, at + 1)].into_iter();
            let is_clear =
                move |&(a, b): &(u32, u32)| [a, b, a + b - at].iter().all(|&cell| self.is_floor[cell as usize]);
            self.sides(at)
                .map(|next| (next, STRAIGHT))
                .chain(corners.filter(is_clear).map(move |(a, b)| (a + b - at, DIAGONAL)))
        };
        let estimate = |&at: &u32| {
            let (rows, cols) = self.gaps(at, to);
            rows.min(cols) * DIAGONAL + rows.abs_diff(cols) * STRAIGHT
        };
        astar(&from, steps, estimate, |&at| at == to).map(|(_, cost)| f64::from(cost) / f64::from(STRAIGHT))
    }
}

fn report(work: &str, peer: &str, ours: f64, theirs: f64) {
    println!(
        "{work:<28} mazelink {:>9.3} ms   {peer:<3} {:>10.3} ms   {:>6.1}x",
        ours * 1e3,
        theirs * 1e3,
        theirs / ours
    );
}

fn corner_to_corner(work: &str, maze: &Maze, tries_bfs: bool) {
    let flat = Flat::new(maze);
    let (from, to) = (flat.index(maze.start()), flat.index(maze.goals()[0]));
    // A fresh solver each time, so that its set-up counts.
    let (ours, outcome) = best_of(5, || Solver::new(maze).solve(Algorithm::Shortest).unwrap());
    let mut peers = vec![("A*", best_of(3, || flat.astar_four(from, to)))];
    peers.extend(tries_bfs.then(|| ("BFS", best_of(3, || flat.bfs(from, to)))));
    peers.iter().for_each(|(_, (_, cost))| assert_eq!(*cost, outcome.route().map(|route| route.cost()), "{work}"));
    let (peer, (theirs, _)) = peers.into_iter().min_by(|a, b| a.1.0.total_cmp(&b.1.0)).unwrap();
    report(work, peer, ours, theirs);
}

/// Each query is a start, a goal and any published length.
fn eight_way(work: &str, mut maze: Maze, queries: &[(Pos, Pos, Option<f64>)]) {
    maze.set_moves(Moves::Eight);
    let (ours, costs) = best_of(5, || {
        let mut solver = Solver::new(&maze);
        let solve = |&(from, to, _): &(Pos, Pos, _)| {
            solver.solve_between(Algorithm::Shortest, from, &[to]).unwrap().route().map(|route| route.cost())
        };
        queries.iter().map(solve).collect::<Vec<_>>()
    });
    let flat = Flat::new(&maze);
    let (theirs, peer_costs) = best_of(2, || {
        queries.iter().map(|&(from, to, _)| flat.astar_eight(flat.index(from), flat.index(to))).collect::<Vec<_>>()
    });
    for ((cost, peer), (.., published)) in costs.into_iter().zip(peer_costs).zip(queries) {
        let agree = |other: Option<f64>| (cost.unwrap_or(-1.0) - other.unwrap_or(-1.0)).abs() <= 0.01;
        assert!(agree(peer) && (published.is_none() || agree(*published)), "{work}: {cost:?}, {peer:?}, {published:?}");
    }
    report(work, "A*", ours, theirs);
}

fn scenarios(path: &Path) {
    let text = std::fs::read_to_string(path).unwrap();
    let lines: Vec<Vec<&str>> = text
        .lines()
        .skip(1)
        .map(|line| line.split_whitespace().collect())
        .filter(|words: &Vec<_>| words.len() == 9)
        .collect();
    let pos = |words: &[&str]| Pos::new(words[1].parse().unwrap(), words[0].parse().unwrap());
    let queries: Vec<_> =
        lines.iter().map(|words| (pos(&words[4..]), pos(&words[6..]), words[8].parse().ok())).collect();
    let name = lines[0][1].rsplit('/').next().unwrap();
    let (maze, _) = Maze::from_bytes(&std::fs::read(path.with_file_name(name)).unwrap()).unwrap();
    eight_way(name, maze, &queries);
}

fn main() {
    let files: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    files.iter().for_each(|file| scenarios(Path::new(file)));
    if !files.is_empty() {
        return;
    }
    let square = |side| Size::new(side, side).unwrap();
    let made = |kind, side, seed| Recipe::new(kind, square(side), seed).generate().unwrap();
    for (kind, seed) in [(Generator::Backtracker, 1), (Generator::Backtracker, 2), (Generator::Kruskal, 1)] {
        corner_to_corner(&format!("4095² {kind}, seed {seed}"), &made(kind, 4095, seed), true);
    }
    for seed in 1..=3 {
        corner_to_corner(&format!("4096² 25% walls, seed {seed}"), &made(Generator::Scatter, 4096, seed), false);
    }
    corner_to_corner("4096² empty", &Maze::new(square(4096)), false);
    let maze = made(Generator::Scatter, 512, 1);
    let floor: Vec<Pos> = (0..512 * 512)
        .step_by(499)
        .map(|index| Pos::new(index / 512, index % 512))
        .filter(|&pos| maze.cell(pos).cost().is_some())
        .collect();
    let queries: Vec<_> = (0..floor.len()).map(|index| (floor[index], floor[index * 97 % floor.len()], None)).collect();
    eight_way("512² 25% walls, eight-way", maze, &queries);
}
