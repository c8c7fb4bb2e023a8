use std::collections::HashMap;

use super::*;
use crate::choice::Choice;
use crate::grid::{Grid, Size};
use crate::maze::{Cell, Ends};
use crate::observe::{Mark, Marks};
use crate::rng::Rng;

pub(crate) fn random_maze(rng: &mut Rng, size: Size, has_costs: bool) -> Maze {
    let walls = rng.below(40);
    let mut cell = |_| {
        if rng.chance(walls, 100) {
            Cell::WALL
        } else {
            Cell::with_cost(1 + rng.below(if has_costs { 9 } else { 1 }) as u8).unwrap()
        }
    };
    let mut grid = Grid::from_fn(size, &mut cell);
    let goals = rng.pick(&[1, 1, 1, 3, 12]).unwrap();
    let mut ends: Vec<Pos> = (0..=goals).map(|_| size.pos(rng.below(size.area()))).collect();
    ends.iter().for_each(|&end| grid[end] = Cell::FLOOR);
    Maze { grid, ends: Ends { start: ends.remove(0), goals: ends }, moves: rng.pick(Moves::ALL).unwrap() }
}

/// The least (cost, turns) to a goal, by relaxing every step until nothing changes.
fn brute_force(maze: &Maze, counts_steps: bool) -> Option<(f64, usize)> {
    let is_better = |a: (f64, usize), b: (f64, usize)| a.0 < b.0 - 1e-9 || a.0 < b.0 + 1e-9 && a.1 < b.1;
    let mut best = HashMap::from([((maze.start(), None), (0.0, 0))]);
    let mut changed = std::collections::VecDeque::from([(maze.start(), None)]);
    while let Some(state @ (from, heading)) = changed.pop_front() {
        for (dir, to) in maze.neighbours(from) {
            let price = f64::from(maze.grid[to].code()) * if dir.is_diagonal() { 2f64.sqrt() } else { 1.0 };
            let next = (
                best[&state].0 + if counts_steps { 1.0 } else { price },
                best[&state].1 + usize::from(heading.is_some_and(|own| own != dir)),
            );
            if best.get(&(to, Some(dir))).is_none_or(|&old| is_better(next, old)) {
                best.insert((to, Some(dir)), next);
                changed.push_back((to, Some(dir)));
            }
        }
    }
    let arrivals = best.iter().filter(|((pos, _), _)| maze.goals().contains(pos)).map(|(_, &value)| value);
    arrivals.reduce(|a, b| if is_better(b, a) { b } else { a })
}

fn suits(maze: &Maze, algorithm: Algorithm) -> bool {
    algorithm != Algorithm::Jps || maze.moves == Moves::Eight && !maze.has_costs()
}

#[test]
fn every_search_keeps_its_promise() {
    let mut rng = Rng::new(1);
    for case in 0..400 {
        let size = Size::known(1 + rng.below(8), rng.pick(&[1, 4, 7, 9, 12, 63, 65]).unwrap());
        let maze = random_maze(&mut rng, size, case % 3 == 0);
        let (cheapest, fewest) = (brute_force(&maze, false), brute_force(&maze, true));
        let mut solver = Solver::new(&maze);
        for &algorithm in Algorithm::ALL.iter().filter(|&&algorithm| suits(&maze, algorithm)) {
            let (outcome, context) =
                (solver.solve(algorithm).unwrap(), format!("{algorithm}, {}, on\n{maze}", maze.moves));
            assert_eq!(outcome.route().is_some(), cheapest.is_some(), "{context}");
            let Some((route, (cost, turns))) = outcome.route().zip(cheapest) else { continue };
            let cells = route.cells();
            assert!(cells[0] == maze.start() && maze.goals().contains(&cells[route.steps()]), "{context}");
            assert!(cells.windows(2).all(|step| maze.neighbours(step[0]).any(|(_, to)| to == step[1])), "{context}");
            assert!((Route::new(&maze, cells.to_vec()).cost() - route.cost()).abs() < 1e-6, "{context}");
            match algorithm {
                Algorithm::Dfs | Algorithm::Greedy => {}
                Algorithm::Bfs | Algorithm::Bidirectional => {
                    assert_eq!(route.steps() as f64, fewest.unwrap().0, "{context}")
                }
                _ => assert!((route.cost() - cost).abs() < 1e-6, "{context}"),
            }
            assert!(algorithm != Algorithm::Straightest || route.turns() == turns, "{context}");
        }
    }
}

#[test]
fn a_reused_solver_agrees_with_dijkstra_across_blocks_and_words() {
    let mut rng = Rng::new(2);
    for moves in [Moves::Four, Moves::Eight].repeat(4) {
        let size = Size::known(60 + rng.below(80), 60 + rng.below(80));
        let maze = Maze { moves, ..random_maze(&mut rng, size, false) };
        let floor: Vec<Pos> = maze.grid.iter().filter(|(_, cell)| cell.is_floor()).map(|(pos, _)| pos).collect();
        let mut solver = Solver::new(&maze);
        for _ in 0..12 {
            let (from, to) = (rng.pick(&floor).unwrap(), rng.pick(&floor).unwrap());
            let mut cost = |algorithm| {
                solver.solve_between(algorithm, from, &[to]).unwrap().route().map(|route| (route.cost() * 1e5).round())
            };
            assert_eq!(cost(Algorithm::Shortest), cost(Algorithm::Dijkstra), "{moves} from {from} to {to}");
        }
    }
}

#[test]
fn a_watched_run_is_the_same_run() {
    let mut rng = Rng::new(3);
    for case in 0..60 {
        let maze = random_maze(&mut rng, Size::known(9, 11), case % 2 == 0);
        for &algorithm in Algorithm::ALL.iter().filter(|&&algorithm| suits(&maze, algorithm)) {
            let mut marks = Marks::new(maze.size());
            let watched = Solver::new(&maze).observe(algorithm, &mut marks).unwrap();
            assert_eq!(Solver::new(&maze).solve(algorithm).as_ref(), Ok(&watched));
            let arrows = maze.size().positions().filter(|&pos| marks.get(pos).as_arrow().is_some()).count();
            assert_eq!(arrows, watched.route().map_or(0, Route::steps), "{algorithm} on\n{maze}");
        }
    }
}

#[test]
fn the_textbook_search_follows_its_order_and_marks_dead_ends() {
    let maze: Maze = "S..\n.##\n..G".parse().unwrap();
    let run = |order: &str| {
        let mut marks = Marks::new(maze.size());
        let outcome = Solver::new(&maze)
            .with(order.parse().unwrap(), &Control::default())
            .observe(Algorithm::Dfs, &mut marks)
            .unwrap();
        (outcome.expanded(), marks.get(Pos::new(0, 2)))
    };
    assert_eq!((run("RDLU"), run("down,right,up,left")), ((7, Mark::DEAD_END), (5, Mark::NONE)));
}

#[test]
fn jump_point_search_refuses_boards_that_it_does_not_suit() {
    let mut maze: Maze = "S5G".parse().unwrap();
    assert!(Solver::new(&maze).solve(Algorithm::Jps).unwrap_err().is("jps-moves"));
    maze.set_moves(Moves::Eight);
    assert!(Solver::new(&maze).solve(Algorithm::Jps).unwrap_err().is("jps-costs"));
}

#[test]
fn a_cancelled_search_stops() {
    let (mut maze, control) = (Maze::new(Size::known(300, 300)), Control::default());
    [Pos::new(298, 299), Pos::new(299, 298)].into_iter().for_each(|pos| maze.grid[pos] = Cell::WALL);
    control.cancel();
    for &algorithm in Algorithm::ALL.iter().filter(|&&own| own != Algorithm::Jps && own != Algorithm::Bidirectional) {
        assert!(
            Solver::new(&maze).with(Order::default(), &control).solve(algorithm).unwrap_err().is("cancelled"),
            "{algorithm}"
        );
    }
}
