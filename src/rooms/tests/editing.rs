use super::*;
use crate::grid::Point;
use crate::maze::Maze;
use crate::rng::Rng;

fn rolled(maze: &RoomMaze, within: Option<&[Room]>, seed: u64) -> RoomMaze {
    maze.rolled(within, Level::MIDDLE, seed, &Control::default()).unwrap()
}

fn some_region(maze: &RoomMaze, rng: &mut Rng) -> Vec<Room> {
    let extent = maze.lattice.extent();
    let mut corner =
        || Point { x: extent.x * rng.below(100) as f32 / 100.0, y: extent.y * rng.below(100) as f32 / 100.0 };
    aim::places_between(maze, [corner(), corner()])
}

fn saved_and_read(maze: &RoomMaze) -> crate::Result<Content> {
    reread(&native::write(BoardToWrite::Rooms(maze), native::Keep::All))
}

#[test]
fn rolling_again_changes_no_room_that_is_locked_or_outside_the_selection() {
    for (seed, &layout) in (0..25).zip(Layout::ALL.iter().cycle()) {
        let (mut maze, rng) = (made(RoomRecipe::new(layout, 7, 9, seed)), &mut Rng::new(seed));
        maze.locked = some_region(&maze, rng).into_iter().collect();
        let selected = (seed % 2 == 0).then(|| some_region(&maze, rng));
        let again = rolled(&maze, selected.as_deref(), seed);
        assert_perfect(&again);
        let stays =
            |room: &Room| maze.locked.contains(room) || selected.as_ref().is_some_and(|own| !own.contains(room));
        assert!(maze.rooms().filter(stays).all(|room| maze.doors(room) == again.doors(room)), "{layout} {seed}");
        assert_eq!(saved_and_read(&again), Ok(Content::Rooms(again)));
    }
}

#[test]
fn make_perfect_mends_any_edits_with_the_fewest_changes_and_keeps_the_route() {
    for (seed, &layout) in (0..30).zip(Layout::ALL.iter().cycle()) {
        let (mut maze, rng) = (made(RoomRecipe::new(layout, 6, 8, seed)), &mut Rng::new(seed));
        assert_eq!(Faults::of(&maze, &[]), Faults::default());
        let walls: Vec<Wall> = maze
            .rooms()
            .flat_map(|room| maze.lattice.walls(room))
            .filter(|&wall| maze.beyond(wall).is_some())
            .collect();
        (0..8).for_each(|_| maze.toggle(rng.pick(&walls).unwrap()));
        let route = maze.route();
        let faults = Faults::of(&maze, route.as_deref().unwrap_or_default());
        assert!(faults.spare_doors.len() + faults.missing_doors.len() <= 8);
        assert_eq!(faults.cut_off.is_empty(), faults.missing_doors.is_empty());
        faults.mend(&mut maze);
        assert_perfect(&maze);
        assert!(route.is_none() || route == maze.route());
    }
}

#[test]
fn a_maze_stays_sound_whatever_rooms_are_removed_and_restored() {
    for (seed, &layout) in (0..40).zip(Layout::ALL.iter().cycle()) {
        let (mut maze, rng) = (made(RoomRecipe::new(layout, 7, 8, seed)), &mut Rng::new(seed));
        (0..3).for_each(|_| maze.draw_route_to(Room::at(rng.below(maze.lattice.len()))));
        maze.remove_rooms(&some_region(&maze, rng));
        maze = rolled(&maze, None, seed);
        maze.restore_rooms(&some_region(&maze, rng));
        assert_eq!(saved_and_read(&maze), Ok(Content::Rooms(maze)), "{layout} {seed}");
    }
}

#[test]
fn a_drawn_route_becomes_the_way_through() {
    for (seed, &layout) in (0..24).zip([Layout::Square, Layout::Hex, Layout::Triangle, Layout::Round].iter().cycle()) {
        let (mut maze, rng) =
            (RoomRecipe::new(layout, 8, 9, 0).blank(None, seed % 3 == 0).unwrap(), &mut Rng::new(seed));
        for _ in 0..5 {
            let undrawn: Vec<Room> = maze.rooms().filter(|room| !maze.sketch.contains(room)).collect();
            maze.draw_route_to(rng.pick(&undrawn).unwrap());
        }
        assert!(maze.is_sketch_sound());
        let filled = rolled(&maze, None, seed);
        assert_perfect(&filled);
        let again = rolled(&filled, Some(&some_region(&maze, rng)), seed + 1);
        for route in [filled.route().unwrap(), again.route().unwrap()] {
            assert!(route.windows(maze.sketch.len()).any(|part| part == maze.sketch), "{layout} {seed}");
        }
    }
}

#[test]
fn blocks_become_thin_walls_with_or_without_their_outer_wall_and_go_back() {
    let rooms = |art: &str| RoomMaze::from_cells(&art.parse::<Maze>().unwrap());
    let walled = rooms("#######\n#S..#.#\n###.#.#\n#....G#\n#######\n").unwrap();
    assert_eq!(rooms("S..#.\n##.#.\n....G\n"), Ok(walled.clone()));
    assert_eq!(rooms("########\n#S..#.##\n###.#.##\n#....G##\n########\n########\n"), Ok(walled.clone()));
    assert_eq!(RoomMaze::from_cells(&walled.as_cells().unwrap()), Ok(walled));
    assert!(rooms("#######\n#S...##\n#..#..#\n##...G#\n#######\n").is_err());
}

#[test]
fn a_dress_is_saved_whole_and_its_words_stay_text() {
    let mut maze = made(RoomRecipe::new(Layout::Hex, 4, 5, 1));
    maze.dress = Dress { caption: "</text> & \"more\"".to_owned(), ..Story::Rabbit.dress() };
    let drawing = |maze: &RoomMaze| {
        formats::format_of("a.svg".as_ref()).unwrap().text(BoardToWrite::Rooms(maze), &mut Vec::new()).unwrap()
    };
    assert!(drawing(&maze).contains("&lt;/text&gt; &amp;") && drawing(&maze).contains("Twemoji"));
    assert_eq!(reread(&drawing(&maze)), Ok(Content::Rooms(maze.clone())));

    let pixels = Grid::filled(Size::known(3, 5), [200, 30, 30]);
    maze.dress.figures[1] = Some(EndPicture::Own(Photo::new(pixels.clone())));
    let Ok(Content::Rooms(read)) = saved_and_read(&maze) else { panic!() };
    assert!(matches!(&read.dress.figures[1], Some(EndPicture::Own(photo)) if *photo.pixels() == pixels));
    assert!(Story::ALL.iter().flat_map(|story| story.signs()).all(|sign| crate::picture::faces::emoji(sign).is_some()));
}
