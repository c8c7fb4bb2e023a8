//! Each tuned way beside the next simpler one, on the work that it is for.

mod common;
#[path = "common/patches.rs"]
mod patches;
#[path = "common/trips.rs"]
mod trips;

use std::time::{Duration, Instant};

use common::best_of;
use mazelink::link::{Board, Gravity, Rules, Verdict};
use mazelink::maze::{Algorithm, Generator, Maze, Moves, Recipe, Route, Solver};
use mazelink::{Pos, Size, Tuned};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

/// `work` gives a total cost, on which both ways must agree.
fn compare(name: &str, tuned: Tuned, work: impl Fn() -> f64) {
    let ((with, cost), (without, simpler_cost)) = (best_of(3, &work), tuned.left_out(|| best_of(3, &work)));
    assert!((cost - simpler_cost).abs() < 0.01, "{name}");
    println!("{name:<44} {:>8.1} ms, and {:>8.1} ms without {:>6.1}x", with * 1e3, without * 1e3, without / with);
}

/// Open ground with square houses of one size, as in a game's map.
fn town(house: usize) -> Maze {
    const SIDE: usize = 256;
    let (mut rows, mut dice) = (vec![vec!['.'; SIDE]; SIDE], Pcg32::new(1, 1));
    for _ in 0..SIDE * SIDE / (house * house) / 3 {
        let [top, left] = [(); 2].map(|()| dice.next_u32() as usize % (SIDE - house));
        rows[top..top + house].iter_mut().for_each(|row| row[left..left + house].fill('#'));
    }
    (rows[0][0], rows[SIDE - 1][SIDE - 1]) = ('S', 'G');
    let drawing: String = rows.iter().flat_map(|row| row.iter().chain(&['\n'])).collect();
    drawing.parse().unwrap()
}

fn jump_cost() {
    for house in [3, 6, 12] {
        let mut maze = town(house);
        maze.set_moves(Moves::Eight);
        let trips = trips::random_trips(&maze, 1000, &mut Pcg32::new(1, 1));
        let total_cost = || Solver::new(&maze).least_costs(&trips).unwrap().into_iter().flatten().sum();
        Tuned::Network
            .left_out(|| compare(&format!("jump_cost: 1,000 trips, houses of {house}"), Tuned::JumpCost, total_cost));
    }
}

fn meeting() {
    for patch in [8, 64] {
        let mut maze = patches::patches(2048, patch);
        maze.set_moves(Moves::Eight);
        for (ends, from, to) in
            [("corners", maze.start(), maze.goals()[0]), ("within", Pos::new(700, 600), Pos::new(1300, 1400))]
        {
            let floor_from = |pos: Pos| {
                (0..).map(|more| Pos::new(pos.row, pos.col + more)).find(|&pos| maze.cell(pos).cost().is_some())
            };
            let [from, to] = [from, to].map(|pos| floor_from(pos).unwrap());
            let solve = || Solver::new(&maze).solve_between(Algorithm::Shortest, from, &[to]).unwrap();
            compare(&format!("meeting: patches of {patch}, {ends}"), Tuned::Meeting, || {
                solve().route().map_or(0.0, Route::cost)
            });
        }
    }
}

fn network() {
    for (kind, moves) in
        [(Generator::Backtracker, Moves::Four), (Generator::Kruskal, Moves::Eight), (Generator::Scatter, Moves::Eight)]
    {
        let mut maze = Recipe::new(kind, Size::new(513, 513).unwrap(), 1).generate().unwrap();
        maze.set_moves(moves);
        let trips = trips::random_trips(&maze, 2000, &mut Pcg32::new(1, 1));
        compare(&format!("network: 2,000 trips, {kind}, {moves}"), Tuned::Network, || {
            let mut solver = Solver::new(&maze);
            let solve =
                |&(start, goal): &(Pos, Pos)| solver.solve_between(Algorithm::Shortest, start, &[goal]).unwrap();
            trips.iter().map(solve).filter_map(|outcome| outcome.route().map(Route::cost)).sum()
        });
    }
}

fn sliding() {
    const BOARDS: usize = 40;
    for gravity in [Gravity::Down, Gravity::InwardV, Gravity::InwardH, Gravity::Left] {
        let mut dice = Pcg32::new(1, 1);
        let shuffled = |_| {
            let mut tiles: Vec<String> = (0..144).map(|tile| (tile / 4 + 1).to_string()).collect();
            tiles.sort_by_cached_key(|_| dice.next_u32());
            let mut board: Board =
                tiles.chunks(18).map(|row| row.join(" ") + "\n").collect::<String>().parse().unwrap();
            board.set_rules(Rules::default().with_gravity(gravity));
            board
        };
        let boards: Vec<Board> = (0..BOARDS).map(shuffled).collect();
        let decide = || {
            let began = Instant::now();
            let verdicts = boards.iter().map(|board| board.solve(Duration::from_secs(1)).unwrap());
            (verdicts.filter(|verdict| *verdict != Verdict::Undecided).count(), began.elapsed().as_secs_f64())
        };
        let ((with, time), (without, simpler_time)) = (decide(), Tuned::Sliding.left_out(decide));
        println!(
            "sliding: {gravity:<9} decides {with} of {BOARDS} in {time:.1} s, and {without} in {simpler_time:.1} s without"
        );
    }
}

fn main() {
    jump_cost();
    meeting();
    network();
    sliding();
}
