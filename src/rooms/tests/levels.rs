use super::*;
use crate::maze::Maze;
use crate::picture::text_mask;

fn level(number: usize) -> Level {
    number.to_string().parse().unwrap()
}

#[test]
fn every_layout_meets_its_level_with_a_route_that_is_worth_finding() {
    for (seed, &layout) in (0..).zip(Layout::ALL) {
        for wanted in [1, 5, 10].map(level) {
            let maze =
                made(RoomRecipe::new(layout, if layout == Layout::Round { 10 } else { 20 }, 20, seed).at(wanted));
            assert_perfect(&maze);
            let (measure, route) = (maze.measure().unwrap(), maze.route().unwrap());
            assert!(measure.level() == wanted && measure.lures > 0, "{:?}: {measure:?}", maze.id);
            assert_eq!(plan::Planner::of(&maze).flaws(&route), 0, "{:?}", maze.id);
        }
    }
}

#[test]
fn a_lure_is_a_deep_side_way_that_looks_right_from_both_ends() {
    let lures = |art: &str| RoomMaze::from_cells(&art.parse::<Maze>().unwrap()).unwrap().measure().unwrap().lures;
    // From either end, the side way begins nearer to the other end than the route does.
    let tempting = "#################\n#...............#\n#.#############.#\n#S......#......G#\n#################\n";
    assert_eq!(lures(tempting), 1);
    assert_eq!(lures(&tempting.replace("#S......#......G#", "#S....#####....G#")), 0);
    assert_eq!(
        made(RoomRecipe { loops: 1000, ..RoomRecipe::new(Layout::Square, 20, 20, 1) }).measure().unwrap().lures,
        0
    );
    let levels = [(0, 99), (3, 99), (4, 0), (14, 99), (15, 69), (15, 70)];
    assert_eq!(levels.map(|(lures, percent)| Measure { lures, percent }.level().number()), [1, 1, 2, 9, 9, 10]);
}

#[test]
fn ids_are_read_as_they_are_printed_or_typed() {
    for id in [
        "R2-hex-20x20-L5-7",
        "R2-round-prim-9-L10-7-loops20",
        "R2-square-20x61-L3-1-route00c0ffee",
        "R1-hex-prim-4x5-easy-2",
    ] {
        assert_eq!(id.parse::<RoomRecipe>().unwrap().to_string(), id);
    }
    assert_eq!(" r2-HEX-20×20-\nl5-7 ".parse::<RoomRecipe>().unwrap().to_string(), "R2-hex-20x20-L5-7");
    for id in
        ["R2-hex-20x20-7", "R2-hex-20x20-L11-7", "R2-hex-20x20-hard-7", "R1-hex-20x20-7", "R1-hex-prim-9x9-L5-7", "R2-"]
    {
        assert!(id.parse::<RoomRecipe>().is_err(), "{id}");
    }
}

#[test]
fn a_route_spells_its_word_and_little_else() {
    let mask = text_mask::spaced("AMY").unwrap();
    for layout in [Layout::Square, Layout::Hex, Layout::Triangle] {
        let plain = RoomRecipe { shapes_route: true, ..RoomRecipe::new(layout, 20, 2, 1).at(level(2)) };
        let maze = RoomRecipe { cols: plain.cols_for(Some(&mask)), ..plain }
            .generate(Some(&mask), &Control::default())
            .unwrap();
        assert_perfect(&maze);
        let (route, is_dark) = (maze.route().unwrap(), mask.cover(&maze.lattice, spell::MARGIN).unwrap());
        let (within, dark) =
            (route.iter().filter(|room| is_dark[room.index()]).count(), is_dark.iter().filter(|&&own| own).count());
        assert!(
            route == maze.sketch && 10 * within > 7 * dark && 10 * within > 8 * route.len(),
            "{layout}: {within} of {dark}"
        );
        assert_eq!(maze.recipe().unwrap().generate(Some(&mask), &Control::default()), Ok(maze));
    }
}
