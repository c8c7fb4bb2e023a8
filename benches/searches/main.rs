//! `shortest` beside the `pathfinding` crate. Arguments are `.scen` files, or the parts to run: see `main`.

#[path = "../common/mod.rs"]
mod common;
#[path = "../common/patches.rs"]
mod patches;
mod peer;
#[path = "../common/trips.rs"]
mod trips;

use std::path::Path;

use common::best_of;
use mazelink::maze::{Algorithm, Cell, Generator, Maze, Moves, Recipe, Replanner, Route, Solver};
use mazelink::{Pos, Size};
use patches::patches;
use peer::Flat;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

fn report(work: &str, peer: &str, ours: f64, theirs: f64) {
    println!(
        "{work:<32} mazelink {:>9.3} ms   {peer:<3} {:>10.3} ms   {:>6.1}x",
        ours * 1e3,
        theirs * 1e3,
        theirs / ours
    );
}

fn corner_to_corner(work: &str, maze: &Maze, tries_bfs: bool) {
    let flat = Flat::new(maze);
    let (from, to) = (maze.start(), maze.goals()[0]);
    // A fresh solver each time, so that its set-up counts.
    let (ours, outcome) = best_of(5, || Solver::new(maze).solve(Algorithm::Shortest).unwrap());
    let mut peers = vec![("A*", best_of(2, || flat.astar(from, to)))];
    peers.extend(tries_bfs.then(|| ("BFS", best_of(2, || flat.bfs(from, to)))));
    peers.iter().for_each(|(_, (_, cost))| assert!(agree(*cost, outcome.route().map(Route::cost)), "{work}"));
    let (peer, (theirs, _)) = peers.into_iter().min_by(|a, b| a.1.0.total_cmp(&b.1.0)).unwrap();
    report(work, peer, ours, theirs);
}

/// Published lengths are rounded to two places.
fn agree(one: Option<f64>, other: Option<f64>) -> bool {
    (one.unwrap_or(-1.0) - other.unwrap_or(-1.0)).abs() <= 0.01
}

/// The peer answers every `stride`th trip, and its time is multiplied to match.
fn many_trips(work: &str, maze: &Maze, trips: &[(Pos, Pos)], stride: usize) -> Vec<Option<f64>> {
    let (together, costs) = best_of(5, || Solver::new(maze).least_costs(trips).unwrap());
    let (singly, single_costs) = best_of(3, || {
        let mut solver = Solver::new(maze);
        let solve =
            |&(from, to): &_| solver.solve_between(Algorithm::Shortest, from, &[to]).unwrap().route().map(Route::cost);
        trips.iter().map(solve).collect::<Vec<_>>()
    });
    let flat = Flat::new(maze);
    let (theirs, peer_costs) =
        best_of(1, || trips.iter().step_by(stride).map(|&(from, to)| flat.astar(from, to)).collect::<Vec<_>>());
    assert!(costs.iter().zip(single_costs).all(|(&cost, single)| agree(cost, single)), "{work}");
    assert!(costs.iter().step_by(stride).zip(peer_costs).all(|(&cost, peer)| agree(cost, peer)), "{work}");
    report(work, "A*", together, theirs * stride as f64);
    report("  one by one, with every cell", "A*", singly, theirs * stride as f64);
    costs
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
    let trips: Vec<_> = lines.iter().map(|words| (pos(&words[4..]), pos(&words[6..]))).collect();
    let name = lines[0][1].rsplit('/').next().unwrap();
    let (mut maze, _) = Maze::from_bytes(&std::fs::read(path.with_file_name(name)).unwrap()).unwrap();
    maze.set_moves(Moves::Eight);
    let costs = many_trips(name, &maze, &trips, 1);
    assert!(costs.into_iter().zip(&lines).all(|(cost, words)| agree(cost, words[8].parse().ok())), "{name}");
}

fn made(kind: Generator, side: usize, seed: u64) -> Maze {
    Recipe::new(kind, Size::new(side, side).unwrap(), seed).generate().unwrap()
}

fn plain_floor() {
    for (kind, seed) in [(Generator::Backtracker, 1), (Generator::Backtracker, 2), (Generator::Kruskal, 1)] {
        corner_to_corner(&format!("4095² {kind}, seed {seed}"), &made(kind, 4095, seed), true);
    }
    for seed in 1..=3 {
        corner_to_corner(&format!("4096² 25% walls, seed {seed}"), &made(Generator::Scatter, 4096, seed), false);
    }
    corner_to_corner("4096² empty", &Maze::new(Size::new(4096, 4096).unwrap()), false);
}

fn costly_floor() {
    for (patch, moves) in [8, 64].into_iter().flat_map(|patch| [(patch, Moves::Four), (patch, Moves::Eight)]) {
        let mut maze = patches(2048, patch);
        maze.set_moves(moves);
        corner_to_corner(&format!("2048² patches of {patch}, {moves}"), &maze, false);
    }
}

fn many_queries() {
    use {Generator::*, Moves::*};
    for (kind, moves, count) in
        [(Backtracker, Eight, 10_000), (Kruskal, Eight, 10_000), (Backtracker, Four, 10_000), (Scatter, Eight, 2_000)]
    {
        let (mut maze, mut dice) = (made(kind, 513, 1), Pcg32::seed_from_u64(1));
        maze.set_moves(moves);
        let trips = trips::random_trips(&maze, count, &mut dice);
        many_trips(&format!("513² {kind}, {moves}, {count}"), &maze, &trips, count / 500);
    }
}

/// Turns wall to floor or floor to wall, a cell at a time. Every change counts, those that prepare for others too.
fn edits(work: &str, maze: Maze) {
    let (fresh, _) = best_of(3, || Solver::new(&maze).solve(Algorithm::Shortest).unwrap());
    for (place, count) in [("anywhere", 1000), ("on the path", 300)] {
        let (mut planner, mut dice, mut times) = (Replanner::new(maze.clone()), Pcg32::seed_from_u64(1), Vec::new());
        let mut path = planner.solve().unwrap().route().unwrap().cells().to_vec();
        for _ in 0..count {
            let (side, number) = (maze.size().rows() as u32, dice.next_u32());
            let on_path = path[1 + number as usize % (path.len() - 2)];
            let pos = if place == "anywhere" {
                Pos::new((number % side) as i32, (dice.next_u32() % side) as i32)
            } else {
                on_path
            };
            let cell = if planner.maze().cell(pos) == Cell::WALL { Cell::FLOOR } else { Cell::WALL };
            let (time, ()) = best_of(1, || drop(planner.set_cell(pos, cell).and_then(|()| planner.solve())));
            times.push(time / fresh);
            let Some(route) = planner.solve().unwrap().route() else { break };
            path = route.cells().to_vec();
        }
        let anew = Solver::new(planner.maze()).solve(Algorithm::Shortest).unwrap();
        assert!(agree(anew.route().map(Route::cost), planner.solve().unwrap().route().map(Route::cost)), "{work}");
        times.sort_by(f64::total_cmp);
        let (count, mean) = (times.len(), times.iter().sum::<f64>() / times.len() as f64);
        println!(
            "{work:<20} {count:>4} changes {place:<12} of a fresh solve: mean {mean:.3}, median {:.3}",
            times[count / 2]
        );
    }
}

fn changing_floor() {
    edits("4096² 25% walls", made(Generator::Scatter, 4096, 1));
    edits("2048² patches of 8", patches(2048, 8));
}

fn main() {
    let mut parts: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    if parts.is_empty() {
        parts = ["plain", "costly", "many", "changing"].map(String::from).into();
    }
    for part in parts {
        match part.as_str() {
            "plain" => plain_floor(),
            "costly" => costly_floor(),
            "many" => many_queries(),
            "changing" => changing_floor(),
            file => scenarios(Path::new(file)),
        }
    }
}
