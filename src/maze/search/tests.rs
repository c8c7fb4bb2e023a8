use std::collections::HashMap;

use proptest::prelude::*;
use proptest::sample::Index;

use super::*;
use crate::grid::{Grid, Size};
use crate::maze::{Cell, Ends, Moves, Route};
use crate::observe::{Mark, Marks, Note};
use crate::rng::Rng;
use crate::{ErrorKind, arbitrary};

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

fn suitable_searches(maze: &Maze) -> Vec<Algorithm> {
    let is_quick = |&algorithm: &Algorithm| algorithm != Algorithm::Backtrack || maze.size().area() <= 12;
    Algorithm::all().filter(is_quick).filter(|&algorithm| Solver::new(maze).accepts(algorithm).is_ok()).collect()
}

fn check_promises(maze: &Maze) {
    let (cheapest, fewest) = (brute_force(maze, false), brute_force(maze, true));
    let mut solver = Solver::new(maze);
    for algorithm in suitable_searches(maze) {
        let (outcome, context) = (solver.solve(algorithm), format!("{algorithm}, {}, on\n{maze}", maze.moves));
        if algorithm.follows_wall() && outcome.as_ref().is_err_and(|error| error.kind() == ErrorKind::Undecided) {
            continue;
        }
        let outcome = outcome.unwrap();
        assert_eq!(outcome.route().is_some(), cheapest.is_some(), "{context}");
        let Some((route, (cost, turns))) = outcome.route().zip(cheapest) else { continue };
        let cells = route.cells();
        assert!(cells[0] == maze.start() && maze.goals().contains(&cells[route.steps()]), "{context}");
        assert!(cells.windows(2).all(|step| maze.neighbours(step[0]).any(|(_, to)| to == step[1])), "{context}");
        assert!((Route::new(maze, cells.to_vec()).cost() - route.cost()).abs() < 1e-6, "{context}");
        match algorithm {
            Algorithm::Dfs | Algorithm::DfsPushAll | Algorithm::Greedy => {}
            _ if algorithm.walks() => {
                let walk = solver.last_walk().unwrap();
                assert!(walk.windows(2).all(|step| maze.neighbours(step[0]).any(|(_, to)| to == step[1])), "{context}");
                assert!(cells.windows(2).all(|step| walk.windows(2).any(|walked| walked == step)), "{context}");
            }
            Algorithm::Backtrack => assert_eq!(Some(route), solver.solve(Algorithm::Dfs).unwrap().route(), "{context}"),
            Algorithm::Bfs | Algorithm::Bidirectional | Algorithm::DeadEndFilling | Algorithm::IterativeDeepening => {
                assert_eq!(route.steps() as f64, fewest.unwrap().0, "{context}")
            }
            _ => assert!((route.cost() - cost).abs() < 1e-6, "{context}"),
        }
        assert!(algorithm != Algorithm::Straightest || route.turns() == turns, "{context}");
    }
}

proptest! {
    #![proptest_config(arbitrary::cases(400))]

    /// The wide mazes lie across the edge of a word and of a block.
    #[test]
    fn every_search_keeps_its_promise(maze in prop_oneof![5 => arbitrary::maze(1..=8, 1..=12), 2 => arbitrary::maze(1..=8, 63..=65)]) {
        check_promises(&maze);
    }
}

proptest! {
    #![proptest_config(arbitrary::cases(8))]

    #[test]
    fn a_reused_solver_agrees_with_dijkstra_across_blocks_and_words(
        maze in arbitrary::maze(60..=140, 60..=140),
        pairs in any::<[[Index; 2]; 6]>(),
    ) {
        let grid = maze.grid.map(|cell| if cell.is_floor() { Cell::FLOOR } else { Cell::WALL });
        let floor: Vec<Pos> = grid.iter().filter(|(_, cell)| cell.is_floor()).map(|(pos, _)| pos).collect();
        let costly = Grid::from_fn(grid.size(), |pos| {
            let patch = Cell::with_cost(((pos.row / 9 * 5 + pos.col / 7) % 4 * 2 + 1) as u8).unwrap();
            if grid[pos].is_floor() { patch } else { Cell::WALL }
        });
        for (grid, moves) in [&grid, &costly].into_iter().flat_map(|grid| [(grid, Moves::Four), (grid, Moves::Eight)]) {
            let maze = Maze::of(grid.clone(), maze.ends.clone(), moves);
            let mut solver = Solver::new(&maze);
            for [from, to] in pairs.map(|pair| pair.map(|end| *end.get(&floor))) {
                let mut cost = |algorithm| {
                    solver.solve_between(algorithm, from, &[to]).unwrap().route().map(|route| (route.cost() * 1e5).round())
                };
                prop_assert_eq!(cost(Algorithm::Shortest), cost(Algorithm::Dijkstra), "{} from {} to {}", moves, from, to);
            }
        }
    }
}

proptest! {
    #![proptest_config(arbitrary::cases(60))]

    #[test]
    fn a_watched_run_is_the_same_run(maze in arbitrary::maze(2..=9, 2..=11)) {
        for algorithm in suitable_searches(&maze) {
            if algorithm.follows_wall() && Solver::new(&maze).solve(algorithm).is_err() {
                continue;
            }
            let (mut marks, mut steps, mut solver) = (Marks::new(maze.size()), Steps::default(), Solver::new(&maze));
            let unwatched = Solver::new(&maze).solve(algorithm).unwrap();
            prop_assert_eq!(&Solver::new(&maze).observe(algorithm, &mut marks).unwrap(), &unwatched);
            let arrows = maze.size().positions().filter(|&pos| marks.get(pos).as_arrow().is_some()).count();
            prop_assert_eq!(arrows, unwatched.route().map_or(0, Route::steps), "{}", algorithm);

            let followed = solver.observe(algorithm, &mut steps).unwrap();
            // Where the quickest way has no pseudocode, `shortest` picks a search that has, and names it.
            let named = Solver::new(&maze).solve(solver.last_run()).unwrap();
            prop_assert!(followed == unwatched || followed == named, "{} on\n{}", algorithm, maze);
            prop_assert_eq!(rounded(followed.cost()), rounded(unwatched.cost()));
            let takes = steps.0.iter().filter(|note| matches!(note, Note::Take(_) | Note::Advance { .. } | Note::Fill(_) | Note::Deepen { .. })).count();
            let untold = usize::from(matches!(algorithm, Algorithm::Dfs | Algorithm::Backtrack));
            prop_assert!(algorithm.walks() || takes + untold == followed.expanded(), "{}", algorithm);
            let last = followed.route().map_or(Note::Exhausted, |route| Note::Found(route.cells()[route.steps()]));
            prop_assert_eq!(steps.0.last(), Some(&last));
        }
    }
}

/// Follows the steps, as Watch does.
#[derive(Default)]
struct Steps(Vec<Note>);

impl Observer for Steps {
    fn step(&mut self, note: Note) {
        self.0.push(note);
    }
}

proptest! {
    #![proptest_config(arbitrary::cases(150))]

    #[test]
    fn an_estimate_costs_nothing_unless_it_is_warned_of_and_then_no_more_than_its_weight(
        maze in arbitrary::maze(2..=8, 2..=10),
        heuristic in proptest::sample::select(Heuristic::ALL),
        times in proptest::sample::select(&[0.5, 1.0, 3.0][..]),
    ) {
        let guide = Guide { heuristic, weight: Weight::new(times).unwrap() };
        let found = Solver::new(&maze).guided(guide).solve(Algorithm::AStar).unwrap().route().map(Route::cost);
        let bound = if guide.warning(maze.moves).is_some() { times.max(1.0) * 2f64.sqrt() } else { 1.0 };
        let least = brute_force(&maze, false).map(|(cost, _)| cost);
        prop_assert_eq!(found.is_some(), least.is_some());
        prop_assert!(found <= least.map(|least| bound * least + 1e-6));
    }
}

#[test]
fn each_textbook_takes_its_own_way() {
    let way = |textbook: crate::maze::Textbook| {
        let (maze, lesson) =
            (Maze { moves: textbook.moves(), .."..#.\n.#..\nS..G".parse().unwrap() }, textbook.lesson());
        let outcome = lesson.solver(&maze, &Control::default()).solve(lesson.algorithm).unwrap();
        outcome
            .route()
            .unwrap()
            .cells()
            .windows(2)
            .map(|step| step[0].toward(step[1]).unwrap().arrow())
            .collect::<String>()
    };
    assert_eq!(
        crate::maze::Textbook::ALL.iter().copied().map(way).collect::<Vec<_>>(),
        ["→→→", "→→→", "↑↑→↘↗↓↓", "→→→", "→→→"]
    );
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
    for (moves, cause) in [(Moves::Four, "--moves eight"), (Moves::Eight, "costly floor")] {
        maze.set_moves(moves);
        let error = Solver::new(&maze).solve(Algorithm::Jps).unwrap_err();
        assert!(error.kind() == ErrorKind::Unsuitable && error.to_string().contains(cause), "{error}");
        assert_eq!(Solver::new(&maze).accepts(Algorithm::Jps), Err(error));
    }
}

#[test]
fn a_cancelled_search_stops() {
    let (mut maze, control) = (Maze::new(Size::known(300, 300)), Control::default());
    [Pos::new(298, 299), Pos::new(299, 298)].into_iter().for_each(|pos| maze.grid[pos] = Cell::WALL);
    control.cancel();
    for &algorithm in Algorithm::ALL
        .iter()
        .filter(|&&own| own != Algorithm::Jps && own != Algorithm::Bidirectional && !own.follows_wall())
    {
        assert!(
            Solver::new(&maze).with(Order::default(), &control).solve(algorithm).unwrap_err().kind()
                == ErrorKind::Cancelled,
            "{algorithm}"
        );
    }
}

fn rounded(cost: Option<f64>) -> Option<f64> {
    cost.map(|cost| (cost * 1e5).round())
}

proptest! {
    #![proptest_config(arbitrary::cases(120))]

    /// The small mazes fit the table whole, and trips in the large ones climb to it.
    #[test]
    fn a_network_gives_paths_as_cheap_as_those_of_a_star(
        maze in prop_oneof![6 => arbitrary::maze(1..=14, 1..=14), 1 => arbitrary::maze(30..=40, 60..=70)],
        moves in proptest::sample::select(&[Moves::Four, Moves::Eight, Moves::Eight][..]),
        pairs in any::<[[Index; 2]; 24]>(),
    ) {
        let grid = maze.grid.map(|cell| if cell.is_floor() { Cell::FLOOR } else { Cell::WALL });
        let floor: Vec<Pos> = grid.iter().filter(|(_, cell)| cell.is_floor()).map(|(pos, _)| pos).collect();
        let (maze, trips) = (Maze::of(grid, maze.ends, moves), pairs.map(|[from, to]| (*from.get(&floor), *to.get(&floor))));
        let mut solver = Solver::new(&maze);
        solver.memory.preparation.build(&maze, &Control::default()).unwrap();
        prop_assert!(solver.memory.preparation.ready().is_some());
        for (&(from, to), cost) in trips.iter().zip(solver.least_costs(&trips).unwrap()) {
            let wanted = rounded(solver.solve_between(Algorithm::AStar, from, &[to]).unwrap().route().map(Route::cost));
            let route = solver.solve_between(Algorithm::Shortest, from, &[to]).unwrap().into_route();
            let walked = route.as_ref().map(|route| Route::new(&maze, route.cells().to_vec()).cost());
            prop_assert_eq!([rounded(cost), rounded(walked)], [wanted; 2], "from {} to {} on\n{}", from, to, maze);
            if let Some(cells) = route.as_ref().map(Route::cells) {
                prop_assert_eq!((cells[0], cells[cells.len() - 1]), (from, to));
                prop_assert!(cells.windows(2).all(|step| maze.neighbours(step[0]).any(|(_, to)| to == step[1])));
            }
        }
    }
}

#[test]
fn jumps_in_rough_order_give_the_costs_of_a_star() {
    let mut rng = crate::rng::Rng::new(1);
    // A long bar makes totals leap further than the queue's ring reaches, and many walls cut the floor apart.
    for (walls_in_1000, has_bar) in [(2, true), (30, true), (150, false), (380, false)] {
        let is_bar = |pos: Pos| has_bar && pos.row == 20 && pos.col > 1;
        let cell = |pos| if is_bar(pos) || rng.chance(walls_in_1000, 1000) { Cell::WALL } else { Cell::FLOOR };
        let grid = Grid::from_fn(Size::known(40, 150), cell);
        let floor: Vec<Pos> = grid.iter().filter(|(_, cell)| cell.is_floor()).map(|(pos, _)| pos).collect();
        let trips: Vec<_> = (0..40).map(|_| (rng.pick(&floor).unwrap(), rng.pick(&floor).unwrap())).collect();
        let maze = Maze::of(grid, crate::maze::Ends { start: floor[0], goals: vec![floor[1]] }, Moves::Eight);
        let mut solver = Solver::new(&maze);
        solver.memory.preparation.expect(trips.len());
        let costs = solver.least_costs(&trips).unwrap();
        assert_eq!(solver.last_run(), Algorithm::Jps);
        for (&(from, to), cost) in trips.iter().zip(costs) {
            let wanted = solver.solve_between(Algorithm::AStar, from, &[to]).unwrap().cost();
            assert_eq!(rounded(cost), rounded(wanted), "from {from} to {to}");
        }
    }
}

#[test]
fn no_network_is_built_late_in_a_known_number_of_trips() {
    let maze = crate::maze::Recipe::new(crate::maze::Generator::Kruskal, Size::known(81, 81), 1).generate().unwrap();
    let (start, goal) = (Pos::of(1, 1), Pos::of(79, 79));
    let questions_before_building = |expected: Option<usize>| {
        let mut solver = Solver::new(&maze);
        if let Some(count) = expected {
            solver.memory.preparation.expect(count);
        }
        (0..1000).position(|_| {
            solver.solve_between(Algorithm::Shortest, start, &[goal]).unwrap();
            solver.memory.preparation.ready().is_some()
        })
    };
    let unaided = questions_before_building(None).unwrap();
    assert!(questions_before_building(Some(unaided + 1)).is_none_or(|count| count > unaided));
    assert!(questions_before_building(Some(100 * unaided)).unwrap() < preparation::SAMPLE);
}

#[test]
fn a_network_is_built_for_many_long_trips_alone_and_its_answers_keep_their_order() {
    let maze = crate::maze::Recipe::new(crate::maze::Generator::Kruskal, Size::known(81, 81), 1).generate().unwrap();
    let room = |number: usize| Pos::of(number / 40 % 40 * 2 + 1, number % 40 * 2 + 1);
    for (count, stride, is_built) in [(7, 131, false), (2000, 0, false), (8000, 131, true)] {
        let trips: Vec<_> = (0..count).map(|number| (room(number), room(number + number * stride))).collect();
        let mut solver = Solver::new(&maze);
        let costs = solver.least_costs(&trips).unwrap();
        assert_eq!(solver.memory.preparation.ready().is_some(), is_built);
        for (&(from, to), cost) in trips.iter().zip(costs).step_by(17) {
            assert_eq!(cost, solver.solve_between(Algorithm::Bfs, from, &[to]).unwrap().route().map(Route::cost));
        }
    }
}

#[test]
fn only_long_work_is_shared_among_threads_and_its_answers_keep_their_order() {
    let mut maze = Maze::new(Size::known(60, 60));
    maze.grid = Grid::filled(maze.size(), Cell::with_cost(5).unwrap());
    for (goal_row, is_shared) in [(1, false), (59, true)] {
        let trip = |number: usize| (Pos::of(0, number % 50), Pos::of(goal_row, number % 50 + number % 7));
        let (trips, mut solver) = (Vec::from_iter((0..400).map(trip)), Solver::new(&maze));
        let wanted: Vec<_> = trips.iter().map(|(from, to)| Some(5.0 * f64::from(from.manhattan(*to)))).collect();
        assert_eq!(solver.least_costs(&trips).unwrap(), wanted);
        assert_eq!(solver.threads_worth_starting(&trips) > 1, is_shared);
    }
}

#[test]
fn jumps_give_way_to_plain_steps_among_dashed_diagonals() {
    let is_dash = |pos: Pos| (pos.row + pos.col) % 16 == 7 && pos.row % 2 == 1;
    let mut maze = Maze::new(Size::known(300, 300));
    maze.grid = Grid::from_fn(maze.size(), |pos| if is_dash(pos) { Cell::WALL } else { Cell::FLOOR });
    maze.set_moves(Moves::Eight);
    [Pos::new(298, 299), Pos::new(299, 298)].into_iter().for_each(|pos| maze.grid[pos] = Cell::WALL);
    let mut solver = Solver::new(&maze);
    assert_eq!((solver.solve(Algorithm::Shortest).unwrap().route(), solver.last_run()), (None, Algorithm::AStar));
    let mut solver = Solver::new(&maze);
    let costs = solver.least_costs(&[(maze.start(), maze.goals()[0])]).unwrap();
    assert_eq!((costs[0], solver.last_run()), (None, Algorithm::AStar));
}

/// Costs in patches of a size, among walls that often shut an end in.
fn rough_ground(size: Size, patch: i32, rng: &mut Rng) -> Grid<Cell> {
    let (costs, walls) = (Grid::from_fn(size, |_| 1 + rng.below(9) as u8), rng.below(45));
    let floor = |pos: Pos| Cell::with_cost(costs[Pos::new(pos.row / patch, pos.col / patch)]).unwrap();
    Grid::from_fn(size, |pos| if rng.chance(walls, 100) { Cell::WALL } else { floor(pos) })
}

#[test]
fn searching_from_both_ends_gives_a_legal_path_of_the_least_cost() {
    let (mut rng, control, mut unjoined) = (Rng::new(1), Control::default(), 0);
    let mut from_both_ends = meeting::FromBothEnds::default();
    let with_diagonals = Moves::ALL.iter().filter(|&&moves| moves != Moves::Four);
    for (round, &moves) in with_diagonals.cycle().take(400).enumerate() {
        let mut grid = rough_ground(Size::known(12, 70), 1 + round as i32 % 5, &mut rng);
        let [start, goal] = [0, 6].map(|top| Pos::of(top + rng.below(6), rng.below(70)));
        (grid[start], grid[goal]) = (Cell::with_cost(3).unwrap(), Cell::with_cost(8).unwrap());
        let maze = Maze::of(grid, Ends { start, goals: vec![goal] }, moves);
        let (goals, goal_box, guide) = (&[goal], Area::cell(goal), Guide::default());
        let query = Query {
            wanted: Wanted::Cells,
            maze: &maze,
            start,
            goals,
            goal_box,
            exits: &Exit::ALL[..moves.dirs().len()],
            guide,
            control: &control,
        };
        let found = from_both_ends.search(&query, &mut Unwatched);
        let (route, wanted) = (found.unwrap().into_route(), Solver::new(&maze).solve(Algorithm::Dijkstra).unwrap());
        assert_eq!(
            rounded(route.as_ref().map(Route::cost)),
            rounded(wanted.route().map(Route::cost)),
            "{moves}\n{maze}"
        );
        unjoined += usize::from(route.is_none());
        if let Some(cells) = route.as_ref().map(Route::cells) {
            assert_eq!((cells[0], cells[cells.len() - 1]), (start, goal));
            assert!(cells.windows(2).all(|step| maze.neighbours(step[0]).any(|(_, to)| to == step[1])));
        }
    }
    assert!((20..200).contains(&unjoined), "{unjoined}");
}

#[test]
fn a_cheap_road_across_costly_floor_is_followed_and_not_flooded() {
    for (has_road, picked) in [(true, Algorithm::AStar), (false, Algorithm::Dijkstra)] {
        let cell = |pos: Pos| if has_road && pos.row == 60 { Cell::FLOOR } else { Cell::with_cost(5).unwrap() };
        let ends = Ends { start: Pos::new(60, 0), goals: vec![Pos::new(60, 149)] };
        let maze = Maze::of(Grid::from_fn(Size::known(120, 150), cell), ends, Moves::Eight);
        let mut solver = Solver::new(&maze);
        let cost = solver.solve(Algorithm::Shortest).unwrap().route().map(Route::cost);
        assert_eq!((cost, solver.last_run()), (Some(if has_road { 149.0 } else { 745.0 }), picked));
    }
}

#[test]
fn each_walker_keeps_to_its_rule() {
    let walk = |drawing: &str, algorithm| {
        let maze: Maze = drawing.parse().unwrap();
        let mut solver = Solver::new(&maze);
        solver.solve(algorithm).map_err(|error| error.kind())?;
        let steps = solver.last_walk().unwrap();
        Ok(steps.windows(2).map(|step| step[0].toward(step[1]).unwrap().arrow()).collect::<String>())
    };
    let ring = "S..\n.#.\n..G";
    assert_eq!(walk(ring, Algorithm::LeftHand).as_deref(), Ok("→→↓↓"));
    assert_eq!(walk(ring, Algorithm::RightHand).as_deref(), Ok("↓↓→→"));
    assert_eq!(walk("S..\n.G.\n...", Algorithm::LeftHand), Err(ErrorKind::Undecided));
    assert_eq!(walk("S.#\n..#\nG##", Algorithm::Tremaux).as_deref(), Ok("→↓←↓"));
    assert_eq!(walk("S.#G\n.##.\n....", Algorithm::FloodFill).as_deref(), Ok("→←↓↓→→→↑↑"));
}
