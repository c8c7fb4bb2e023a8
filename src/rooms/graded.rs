//! The mazes of `R1` IDs, which people have in print, so these steps must not change.
//!
//! For a grade, the route is planned first, then as many side ways as the grade needs, and the generator fills in the
//! rest.

use std::collections::HashMap;

use super::carve::Carving;
use super::lattice::{Layout, Room};
use super::level::Difficulty;
use super::maze::RoomMaze;
use super::recipe::RoomRecipe;
use crate::Result;
use crate::control::Control;
use crate::maze::Generator;
use crate::rng::Rng;

/// Decisions grow with the side of a maze, so they are measured against the root of its rooms.
fn grade_of(decisions: usize, rooms: usize) -> Difficulty {
    match 100 * decisions * decisions {
        measure if measure <= 30 * rooms => Difficulty::Easy,
        measure if measure < 144 * rooms => Difficulty::Normal,
        _ => Difficulty::Hard,
    }
}

/// A route that never runs beside itself, and so shuts in few pockets.
fn straightened(maze: &RoomMaze, route: &[Room]) -> Vec<Room> {
    let places: HashMap<Room, usize> = route.iter().copied().zip(0..).collect();
    let furthest = |&place: &usize| {
        let beside = maze.neighbours(route[place]).filter_map(|other| places.get(&other).copied());
        beside.max().filter(|&next| next > place)
    };
    std::iter::successors(Some(0), furthest).map(|place| route[place]).collect()
}

/// Of the routes of a few random mazes, the one whose length suits the grade best.
fn planned_route(closed: &RoomMaze, grade: Difficulty, rng: &mut Rng, control: &Control) -> Result<Vec<Room>> {
    let rooms = closed.rooms().count();
    let (wanted, kinds) = match grade {
        Difficulty::Easy => (0, [Generator::Kruskal; 2]),
        Difficulty::Normal => (3 * rooms.isqrt(), [Generator::Kruskal, Generator::Backtracker]),
        Difficulty::Hard => (5 * rooms.isqrt(), [Generator::Kruskal, Generator::Backtracker]),
    };
    let mut routes = Vec::new();
    for kind in kinds.repeat(2) {
        let mut trial = Carving::of(closed.clone());
        trial.join_all(kind, rng, control)?;
        routes.extend(trial.maze.route());
    }
    let route = routes.into_iter().min_by_key(|route| route.len().abs_diff(wanted)).unwrap_or_default();
    Ok(if grade == Difficulty::Easy { straightened(closed, &route) } else { route })
}

impl RoomRecipe {
    fn finished(&self, mut carving: Carving, rng: &mut Rng, control: &Control) -> Result<RoomMaze> {
        if self.layout == Layout::Weave {
            carving.lay_crossings(rng);
        }
        carving.join_all(self.kind, rng, control)?;
        if self.loops > 0 {
            carving.open_more(self.loops, rng);
        }
        Ok(carving.maze)
    }

    pub(super) fn ungraded(&self, closed: &RoomMaze, rng: &mut Rng, control: &Control) -> Result<RoomMaze> {
        self.finished(Carving::of(closed.clone()), rng, control)
    }

    fn attempt(&self, closed: &RoomMaze, grade: Difficulty, rng: &mut Rng, control: &Control) -> Result<RoomMaze> {
        let mut carving = Carving::of(closed.clone());
        let (route, rooms) = (planned_route(closed, grade, rng, control)?, closed.rooms().count());
        let side_ways = (rooms.isqrt() * [3, 7, 16][grade as usize] / 10).max(1);
        carving.lay_route(&route);
        // Long side ways would leave a weave few rooms for its crossings.
        let depth = if self.layout == Layout::Weave { 3 } else { (rooms / side_ways / 3).min(20) };
        carving.lay_side_ways(&route, side_ways, depth, rng);
        self.finished(carving, rng, control)
    }

    /// A maze that is too small or too open for its grade comes as near to it as was found.
    pub(super) fn graded(
        &self,
        closed: &RoomMaze,
        grade: Difficulty,
        rng: &mut Rng,
        control: &Control,
    ) -> Result<RoomMaze> {
        let rooms = closed.rooms().count();
        let miss = |maze: &RoomMaze| {
            let decisions = maze.decisions(&maze.route().unwrap_or_default());
            let usual = rooms.isqrt() * [0, 9, 20][grade as usize] / 10;
            (grade_of(decisions, rooms) != grade).then(|| decisions.abs_diff(usual))
        };
        let mut best = self.attempt(closed, grade, rng, control)?;
        let mut least = miss(&best);
        for _ in 0..(100_000 / rooms).min(60) {
            if least.is_none() {
                break;
            }
            let maze = self.attempt(closed, grade, rng, control)?;
            if miss(&maze) < least {
                (least, best) = (miss(&maze), maze);
            }
        }
        Ok(best)
    }
}
