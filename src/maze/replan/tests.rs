use proptest::prelude::*;
use proptest::sample::Index;

use super::*;
use crate::arbitrary;

proptest! {
    #![proptest_config(arbitrary::cases(200))]

    #[test]
    fn after_any_changes_the_answer_is_a_path_as_cheap_as_a_fresh_one(
        mut maze in arbitrary::maze(2..=9, 2..=11),
        changes in proptest::collection::vec((any::<Index>(), proptest::sample::select(&b"##...29"[..]), 0..4u8), 30),
    ) {
        let mut planner = Replanner::new(maze.clone());
        for (place, sign, mood) in changes {
            let _ = maze.set_cell(maze.size().pos(place.index(maze.size().area())), Cell::from_sign(sign).unwrap());
            planner.follow(&maze).unwrap();
            match mood {
                0 => continue,
                // As on a large maze, where bounds are worth making and a guided search has room.
                1 | 2 => (planner.fresh_work, planner.spent) = (1 << 20, maze.size().area()),
                _ => {}
            }
            let fresh = Solver::new(&maze).solve(Algorithm::Dijkstra).unwrap();
            let answer = planner.solve().unwrap();
            let cost = |outcome: &Outcome| outcome.route().map(|route| (route.cost() * 1e5).round());
            prop_assert_eq!(cost(answer), cost(&fresh));
            let cells = answer.route().map_or(&[][..], |route| route.cells());
            prop_assert!(cells.windows(2).all(|step| maze.neighbours(step[0]).any(|(_, to)| to == step[1])));
        }
    }
}
