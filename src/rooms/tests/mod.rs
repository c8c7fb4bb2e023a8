mod editing;
mod levels;

use std::collections::HashSet;

use super::*;
use crate::choice::Choice;
use crate::control::Control;
use crate::formats::{self, BoardToWrite, Content, Options, native};
use crate::grid::{Dir, Grid, Size};
use crate::maze::{Algorithm, Found, Guide, Heuristic, Solver, Weight};
use crate::observe::{Mark, Unwatched};
use crate::photo::Photo;

fn made(recipe: RoomRecipe) -> RoomMaze {
    recipe.generate(None, &Control::default()).unwrap()
}

fn searched(maze: &RoomMaze, algorithm: Algorithm, guide: Guide) -> Found<Room> {
    maze.search(algorithm, guide, &Control::default(), &mut Unwatched).unwrap().found
}

fn assert_perfect(maze: &RoomMaze) {
    let (mut reached, mut waiting) = (HashSet::from([maze.ends[0].room()]), vec![maze.ends[0].room()]);
    while let Some(room) = waiting.pop() {
        assert!(maze.ways(room).all(|next| maze.ways(next).any(|back| back == room)), "{:?}", maze.id);
        waiting.extend(maze.ways(room).filter(|&next| reached.insert(next)));
    }
    let doors = maze.rooms().flat_map(|room| maze.ways(room)).count() / 2;
    assert_eq!((reached.len(), doors + 1), (maze.rooms().count(), reached.len()), "{:?}", maze.id);
}

fn reread(text: &str) -> crate::Result<Content> {
    formats::read(text.as_bytes(), &Options::default(), &mut Vec::new(), &Control::default())
}

#[test]
fn every_recipe_gives_a_perfect_maze_that_comes_back_from_its_id_and_its_file() {
    let grades = [Hardness::Any, Hardness::Graded(Difficulty::Hard), Hardness::Level(Level::FIRST)];
    for (&layout, kind) in Layout::ALL.iter().flat_map(|layout| KINDS.map(|kind| (layout, kind))) {
        for ((rows, cols), hardness) in
            [(2, 2), (3, 7), (9, 8)].into_iter().flat_map(|size| grades.map(|grade| (size, grade)))
        {
            let maze = made(RoomRecipe { kind, hardness, ..RoomRecipe::new(layout, rows, cols, rows as u64) });
            assert_perfect(&maze);
            assert_eq!(made(maze.id.as_ref().unwrap().parse().unwrap()), maze);
            assert_eq!(reread(&native::write(BoardToWrite::Rooms(&maze), native::Keep::All)), Ok(Content::Rooms(maze)));
        }
    }
}

#[test]
fn the_two_sides_of_every_wall_are_the_same_line() {
    for &layout in Layout::ALL {
        let lattice = Lattice::new(layout, 7, 6).unwrap();
        for wall in (0..lattice.len()).flat_map(|index| lattice.walls(Room::at(index))) {
            let Some(other) = lattice.beyond(wall) else { continue };
            let far = lattice.wall_between(other, wall.room).unwrap();
            assert!(lattice.wall_middle(wall).distance(lattice.wall_middle(far)) < 0.01, "{layout} {wall:?}");
            assert!(lattice.within(lattice.middle(other), lattice.middle(other)).contains(&other));
        }
    }
}

#[test]
fn the_pieces_of_a_mask_are_joined_and_its_id_asks_for_it_again() {
    let is_dark = |row: i32, col: i32| (col % 40 < 20 && row > 20) || (col < 15 && row < 10);
    let picture = Grid::from_fn(Size::known(60, 100), |pos| [if is_dark(pos.row, pos.col) { 0 } else { 255 }; 3]);
    let mask = Mask::of(&Photo::new(picture)).unwrap();
    for &layout in Layout::ALL {
        let maze = RoomRecipe::new(layout, 18, 30, 1).generate(Some(&mask), &Control::default()).unwrap();
        assert_perfect(&maze);
        assert!(3 * maze.rooms().count() < 2 * maze.lattice.len());
        let again: RoomRecipe = maze.id.as_ref().unwrap().parse().unwrap();
        assert!(again.generate(None, &Control::default()).unwrap_err().to_string().contains("mask"));
        assert_eq!(again.generate(Some(&mask), &Control::default()), Ok(maze));
    }
}

#[test]
fn the_searches_agree_on_mazes_with_loops_and_with_no_way() {
    for (seed, &layout) in (0..20).zip(Layout::ALL.iter().cycle()) {
        let mut maze = made(RoomRecipe { loops: 200, ..RoomRecipe::new(layout, 8, 9, seed) });
        // Each turn closes a door on the route, until there is none.
        loop {
            let route = maze.route();
            for algorithm in
                Algorithm::all().filter(|&own| !own.needs_cells() && !own.follows_wall() && own != Algorithm::Backtrack)
            {
                let found = searched(&maze, algorithm, Guide::default()).path;
                let is_door = |step: &[Room]| maze.ways(step[0]).any(|next| next == step[1]);
                assert!(found.iter().flat_map(|way| way.windows(2)).all(is_door));
                let ends = |way: &Vec<Room>| [way[0], way[way.len() - 1]];
                assert_eq!(found.as_ref().map(ends), route.as_ref().map(ends), "{layout} {algorithm}");
                if !matches!(algorithm, Algorithm::Dfs | Algorithm::DfsPushAll | Algorithm::Greedy | Algorithm::Tremaux)
                {
                    assert_eq!(found.map(|way| way.len()), route.as_ref().map(Vec::len), "{layout} {algorithm}");
                }
            }
            if let Some(cells) = maze.as_cells() {
                let steps = Solver::new(&cells).solve(Algorithm::Bfs).unwrap().route().map(|route| route.steps());
                assert_eq!(steps, route.as_ref().map(|route| 2 * route.len()));
            }
            let Some(route) = route else { break };
            maze.toggle(route.windows(2).skip(3).find_map(|step| maze.lattice.wall_between(step[0], step[1])).unwrap());
        }
    }
}

#[test]
fn a_passage_under_a_bridge_closes_as_a_whole() {
    let mut maze = made(RoomRecipe::new(Layout::Weave, 9, 9, 1));
    let mouth = maze.rooms().flat_map(|room| maze.lattice.walls(room)).find(|&wall| maze.is_under(wall)).unwrap();
    let [near, far] = [mouth.side, mouth.side ^ 2].map(|side| maze.beyond(Wall { side, ..mouth }).unwrap());
    assert!(maze.ways(near).any(|room| room == far));
    maze.toggle(maze.lattice.wall_between(near, mouth.room).unwrap());
    assert!(maze.way(near, far, usize::MAX).is_none() && maze.id.is_none());
    assert_eq!(reread(&native::write(BoardToWrite::Rooms(&maze), native::Keep::All)), Ok(Content::Rooms(maze)));
}

#[test]
fn a_damaged_file_is_refused_with_its_cause() {
    let file = |rows: &str, goal: &str| {
        format!(r#"MazelinkRooms(version: 1, layout: "square", rows: [{rows}], start: Gap(0, 0, 3), goal: {goal})"#)
    };
    assert!(reread(&file(r#""36", "88""#, "Inside(1, 1)")).is_ok());
    for (rows, goal, cause) in [
        (r#""36", "80""#, "Inside(1, 1)", "(0,1)"),
        (r#""36", "888""#, "Inside(1, 1)", "3"),
        (r#""36", "88""#, "Gap(1, 1, 3)", "outer wall"),
        (r#""36", "88""#, "Gap(1, 1, 200)", "outer wall"),
        (r#""36", "88""#, "Inside(2, 0)", "outer wall"),
        (r#""3?", "88""#, "Inside(1, 1)", "?"),
    ] {
        let error = reread(&file(rows, goal)).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn the_recursive_search_finds_the_textbook_s_way_and_those_for_grids_are_refused_by_name() {
    for &layout in Layout::ALL {
        let maze = made(RoomRecipe { loops: 100, ..RoomRecipe::new(layout, 4, 5, 3) });
        let [stacked, called] =
            [Algorithm::Dfs, Algorithm::Backtrack].map(|own| searched(&maze, own, Guide::default()));
        assert_eq!(stacked.path, called.path);
        for algorithm in [Algorithm::Jps, Algorithm::Straightest] {
            let error = maze.search(algorithm, Guide::default(), &Control::default(), &mut Unwatched).unwrap_err();
            assert!(error.to_string().starts_with(algorithm.name()), "{error}");
        }
    }
}

#[test]
fn no_step_is_longer_than_the_unit_of_the_estimates() {
    for &layout in Layout::ALL {
        let rows = if layout == Layout::Round { 100 } else { 12 };
        let maze = made(RoomRecipe { loops: 1000, ..RoomRecipe::new(layout, rows, 12, 1) });
        let stride = |room: Room, next: Room| maze.lattice.middle(room).distance(maze.lattice.middle(next));
        let longest =
            maze.rooms().flat_map(|room| maze.ways(room).map(move |next| stride(room, next))).fold(0.0, f32::max);
        assert!((0.96..1.0001).contains(&(longest / layout.longest_step())), "{layout}: {longest}");
    }
}

#[test]
fn an_estimate_loses_the_shortest_way_only_where_it_is_warned_of() {
    use Heuristic::*;
    for &layout in Layout::ALL {
        let guides = Heuristic::ALL.iter().map(|&heuristic| Guide { heuristic, ..Guide::default() });
        let warned: Vec<Heuristic> =
            guides.clone().filter(|&guide| layout.warning(guide).is_some()).map(|guide| guide.heuristic).collect();
        let is_square = matches!(layout, Layout::Square | Layout::Weave);
        assert_eq!(warned, if is_square { vec![] } else { vec![Manhattan, Octile] }, "{layout}");
        let hasty = Guide { weight: Weight::new(5.0).unwrap(), ..Guide::default() };
        assert!(layout.warning(hasty).is_some());

        let mut work = [0; 3];
        for seed in 0..12 {
            let maze = made(RoomRecipe { loops: 500, ..RoomRecipe::new(layout, 10, 14, seed) });
            for guide in guides.clone().filter(|&guide| layout.warning(guide).is_none()) {
                let found = searched(&maze, Algorithm::AStar, guide).path.unwrap();
                assert_eq!(found.len(), maze.route().unwrap().len(), "{layout} {guide:?}");
            }
            let blind = Guide { heuristic: Zero, ..Guide::default() };
            for (sum, guide) in work.iter_mut().zip([hasty, Guide::default(), blind]) {
                *sum += searched(&maze, Algorithm::AStar, guide).expanded;
            }
        }
        assert!(work[0] < work[1] && work[1] < work[2], "{layout} {work:?}");
    }
}

#[test]
fn the_walls_in_the_way_are_as_few_as_can_be_and_open_it() {
    for (seed, &layout) in (0..15).zip(Layout::ALL.iter().cycle()) {
        let (mut maze, mut rng) = (made(RoomRecipe::new(layout, 5, 6, seed)), crate::rng::Rng::new(seed));
        let walls: Vec<Wall> = maze
            .rooms()
            .flat_map(|room| maze.lattice.walls(room))
            .filter(|&wall| maze.through(wall).is_some())
            .collect();
        while maze.route().is_some() || rng.chance(9, 10) {
            let wall = rng.pick(&walls).unwrap();
            if maze.is_open(wall) {
                maze.toggle(wall);
            }
        }
        // The fewest walls to each room, by trying every step until nothing changes.
        let mut fewest = vec![usize::MAX / 2; maze.lattice.len()];
        fewest[maze.ends[0].room().index()] = 0;
        for &wall in walls.iter().cycle().take(walls.len() * maze.lattice.len()) {
            let (cost, next) =
                (fewest[wall.room.index()] + usize::from(!maze.is_open(wall)), maze.through(wall).unwrap());
            fewest[next.index()] = fewest[next.index()].min(cost);
        }
        let blockage = Blockage::of(&maze);
        assert_eq!(blockage.walls.len(), fewest[maze.ends[1].room().index()], "{layout}");
        let is_shaded = |room: Room| blockage.reachable.at(room.into()) == Mark::VISITED;
        assert!(maze.rooms().all(|room| is_shaded(room) == (fewest[room.index()] == 0)), "{layout}");
        blockage.walls.iter().for_each(|&wall| maze.toggle(wall));
        assert!(maze.route().is_some(), "{layout}");
    }
}

#[test]
fn every_room_can_be_pointed_at_and_reached_by_the_arrow_keys() {
    for &layout in Layout::ALL {
        let maze = made(RoomRecipe::new(layout, 7, 8, 1));
        let (mut reached, mut waiting) = (HashSet::from([maze.ends[0].room()]), vec![maze.ends[0].room()]);
        while let Some(room) = waiting.pop() {
            assert_eq!(aim::room_at(&maze, maze.lattice.middle(room)), Some(room), "{layout}");
            let beside = Dir::FOUR.into_iter().filter_map(|dir| aim::room_beside(&maze, room, dir));
            waiting.extend(beside.filter(|&next| reached.insert(next)));
        }
        assert_eq!(reached.len(), maze.rooms().count(), "{layout}");
    }
}
