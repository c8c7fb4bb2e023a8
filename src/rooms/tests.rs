use std::collections::HashSet;

use super::search::{Run, SEARCHES};
use super::*;
use crate::choice::Choice;
use crate::control::Control;
use crate::formats::{self, Content, Options, Subject, native};
use crate::grid::{Grid, Size};
use crate::maze::{Algorithm, Solver};
use crate::photo::Photo;

fn made(recipe: Recipe) -> RoomMaze {
    recipe.generate(None, &Control::default()).unwrap()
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
    let grades = [None, Some(Grade::Easy), Some(Grade::Hard)];
    for (&layout, kind) in Layout::ALL.iter().flat_map(|layout| KINDS.map(|kind| (layout, kind))) {
        for ((rows, cols), grade) in
            [(2, 2), (3, 7), (9, 8)].into_iter().flat_map(|size| grades.map(|grade| (size, grade)))
        {
            let maze = made(Recipe { kind, grade, ..Recipe::new(layout, rows, cols, rows as u64) });
            assert_perfect(&maze);
            assert_eq!(made(maze.id.as_ref().unwrap().parse().unwrap()), maze);
            assert_eq!(reread(&native::write(Subject::Rooms(&maze), native::Keep::All)), Ok(Content::Rooms(maze)));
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
fn a_grade_is_met_by_every_layout_and_kind() {
    for (seed, (&layout, kind)) in (0..).zip(Layout::ALL.iter().flat_map(|layout| KINDS.map(|kind| (layout, kind)))) {
        for &grade in Grade::ALL {
            let rows = if layout == Layout::Round { 10 } else { 20 };
            let maze = made(Recipe { kind, grade: Some(grade), ..Recipe::new(layout, rows, 20, seed) });
            assert_eq!(Grade::of(maze.decisions(&maze.route().unwrap()), maze.rooms().count()), grade, "{:?}", maze.id);
        }
    }
    assert_eq!(
        [10, 11, 23, 24].map(|decisions| Grade::of(decisions, 400)),
        [Grade::Easy, Grade::Normal, Grade::Normal, Grade::Hard]
    );
}

#[test]
fn the_pieces_of_a_mask_are_joined_and_its_id_asks_for_it_again() {
    let is_dark = |row: i32, col: i32| (col % 40 < 20 && row > 20) || (col < 15 && row < 10);
    let picture = Grid::from_fn(Size::known(60, 100), |pos| [if is_dark(pos.row, pos.col) { 0 } else { 255 }; 3]);
    let mask = Mask::of(&Photo::new(picture)).unwrap();
    for &layout in Layout::ALL {
        let maze = Recipe::new(layout, 18, 30, 1).generate(Some(&mask), &Control::default()).unwrap();
        assert_perfect(&maze);
        assert!(3 * maze.rooms().count() < 2 * maze.lattice.len());
        let again: Recipe = maze.id.as_ref().unwrap().parse().unwrap();
        assert!(again.generate(None, &Control::default()).unwrap_err().to_string().contains("mask"));
        assert_eq!(again.generate(Some(&mask), &Control::default()), Ok(maze));
    }
}

#[test]
fn the_searches_agree_on_mazes_with_loops_and_with_no_way() {
    for (seed, &layout) in (0..20).zip(Layout::ALL.iter().cycle()) {
        let mut maze = made(Recipe { loops: 200, ..Recipe::new(layout, 8, 9, seed) });
        // Each turn closes a door on the route, until there is none.
        loop {
            let route = maze.route();
            for algorithm in SEARCHES {
                let found = Run::new(&maze, algorithm).unwrap().route;
                assert!(
                    found
                        .iter()
                        .flat_map(|way| way.windows(2))
                        .all(|step| maze.ways(step[0]).any(|next| next == step[1]))
                );
                let length = |way: &Option<Vec<Room>>| {
                    way.as_ref().map(|way| if algorithm == Algorithm::Dfs { 0 } else { way.len() })
                };
                assert_eq!(length(&found), length(&route), "{layout} {algorithm}");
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
    let mut maze = made(Recipe::new(Layout::Weave, 9, 9, 1));
    let mouth = maze.rooms().flat_map(|room| maze.lattice.walls(room)).find(|&wall| maze.is_under(wall)).unwrap();
    let [near, far] = [mouth.side, mouth.side ^ 2].map(|side| maze.beyond(Wall { side, ..mouth }).unwrap());
    assert!(maze.ways(near).any(|room| room == far));
    maze.toggle(maze.lattice.wall_between(near, mouth.room).unwrap());
    assert!(maze.way(near, far, usize::MAX).is_none() && maze.id.is_none());
    assert_eq!(reread(&native::write(Subject::Rooms(&maze), native::Keep::All)), Ok(Content::Rooms(maze)));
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
