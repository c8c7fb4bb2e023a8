use super::*;
use crate::choice::Choice;
use crate::maze::analysis::Figures;
use crate::maze::{Algorithm, Solver};
use crate::observe::{Mark, Marks};

#[test]
fn each_kind_has_its_shape_at_any_size() {
    for (seed, (rows, cols)) in (0..).zip([(3, 3), (3, 20), (4, 4), (5, 5), (12, 7), (21, 41), (30, 30)]) {
        for &kind in Generator::ALL {
            let recipe = Recipe::new(kind, Size::known(rows, cols), seed);
            let maze = recipe.generate().unwrap();
            let figures = Figures::new(&maze, &Control::default()).unwrap();
            assert!(Solver::new(&maze).solve(Algorithm::Bfs).unwrap().route().is_some(), "{recipe}");
            match kind {
                Generator::Scatter => {}
                Generator::Braid => assert_eq!((figures.dead_ends, figures.unreachable), (0, 0), "{recipe}"),
                _ => assert_eq!(
                    (figures.loops, figures.unreachable, figures.floor),
                    (0, 0, 2 * ((rows - 1) / 2) * ((cols - 1) / 2) - 1),
                    "{recipe}"
                ),
            }
        }
    }
}

#[test]
fn watching_draws_the_maze_that_is_made() {
    for &kind in Generator::ALL {
        let recipe = Recipe::new(kind, Size::known(15, 18), 4);
        let mut marks = Marks::from_grid(crate::grid::Grid::filled(
            recipe.size,
            if kind.ground().is_floor() { Mark::NONE } else { Mark::WALL },
        ));
        let maze = recipe.observe(&Control::default(), &mut marks).unwrap();
        assert_eq!(recipe.generate().as_ref(), Ok(&maze));
        assert!(
            maze.grid.iter().all(|(pos, cell)| marks.get(pos) == if cell.is_floor() { Mark::NONE } else { Mark::WALL }),
            "{kind}"
        );
    }
}

#[test]
fn even_a_solid_scatter_is_joined() {
    let maze = Recipe::new(Generator::Scatter, Size::known(6, 9), 1).with_density(1.0).unwrap().generate().unwrap();
    assert_eq!(maze.grid.cells().iter().filter(|cell| cell.is_floor()).count(), 14);
}

#[test]
fn bad_ids_are_refused() {
    for id in [
        "",
        "M2-prim-5x5-1",
        "M1-prim-5-1",
        "M1-moat-5x5-1",
        "M1-prim-5x5-1-250",
        "M1-scatter-5x5-1-1001",
        "M1-prim-0x5-1",
    ] {
        assert!(id.parse::<Recipe>().is_err(), "{id}");
    }
}
