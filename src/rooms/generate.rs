//! Makes a maze of rooms from its recipe. An ID gives the same maze in every release, so these steps must not change.
//!
//! A generator alone cannot be told how hard to be. For a grade, the route is planned first, then as many side ways
//! as the grade needs, and the generator fills in the rest.

use std::collections::HashMap;

use super::carve::Carving;
use super::lattice::{Lattice, Layout, Room};
use super::mask::Mask;
use super::maze::{End, Grade, RoomMaze};
use super::recipe::{KINDS, Recipe};
use crate::Result;
use crate::control::Control;
use crate::maze::Generator;
use crate::rng::{Fingerprint, Rng};

/// A whole round maze is entered at the top and ends in its middle. Any other runs from top left to bottom right.
fn usual_ends(maze: &RoomMaze, is_whole: bool) -> Option<[End; 2]> {
    let lattice = &maze.lattice;
    let outer = || maze.rooms().flat_map(|room| lattice.walls(room)).filter(|&wall| maze.beyond(wall).is_none());
    if is_whole && lattice.layout() == Layout::Round {
        return Some([End::Gap(outer().next()?), End::Inside(Room::at(0))]);
    }
    // Height counts a little more, so that gaps are in the top and the bottom. Rounding hides how platforms differ.
    let along = |wall: &_| ((lattice.wall_middle(*wall).x + 1.1 * lattice.wall_middle(*wall).y) * 16.0).round() as i64;
    Some([End::Gap(outer().min_by_key(along)?), End::Gap(outer().max_by_key(along)?)])
}

/// A route that never runs beside itself, and so shuts in few pockets.
fn straightened(maze: &RoomMaze, route: &[Room]) -> Vec<Room> {
    let places: HashMap<Room, usize> = route.iter().copied().zip(0..).collect();
    let furthest = |&place: &usize| {
        let beside = maze.lattice.walls(route[place]).filter_map(|wall| places.get(&maze.beyond(wall)?).copied());
        beside.max().filter(|&next| next > place)
    };
    std::iter::successors(Some(0), furthest).map(|place| route[place]).collect()
}

/// Of the routes of a few random mazes, the one whose length suits the grade best.
fn planned_route(closed: &RoomMaze, grade: Grade, rng: &mut Rng, control: &Control) -> Result<Vec<Room>> {
    let rooms = closed.rooms().count();
    let (wanted, kinds) = match grade {
        Grade::Easy => (0, [Generator::Kruskal; 2]),
        Grade::Normal => (3 * rooms.isqrt(), [Generator::Kruskal, Generator::Backtracker]),
        Grade::Hard => (5 * rooms.isqrt(), [Generator::Kruskal, Generator::Backtracker]),
    };
    let mut routes = Vec::new();
    for kind in kinds.repeat(2) {
        let mut trial = Carving::of(closed.clone());
        trial.join_all(kind, rng, control)?;
        routes.extend(trial.maze.route());
    }
    let route = routes.into_iter().min_by_key(|route| route.len().abs_diff(wanted)).unwrap_or_default();
    Ok(if grade == Grade::Easy { straightened(closed, &route) } else { route })
}

impl Recipe {
    fn attempt(&self, closed: &RoomMaze, rng: &mut Rng, control: &Control) -> Result<RoomMaze> {
        let mut carving = Carving::of(closed.clone());
        if let Some(grade) = self.grade {
            let (route, rooms) = (planned_route(closed, grade, rng, control)?, closed.rooms().count());
            let side_ways = (rooms.isqrt() * [3, 7, 16][grade as usize] / 10).max(1);
            carving.lay_route(&route);
            // Long side ways would leave a weave few rooms for its crossings.
            let depth = if self.layout == Layout::Weave { 3 } else { (rooms / side_ways / 3).min(20) };
            carving.lay_side_ways(&route, side_ways, depth, rng);
        }
        if self.layout == Layout::Weave {
            carving.lay_crossings(rng);
        }
        carving.join_all(self.kind, rng, control)?;
        if self.loops > 0 {
            carving.open_more(self.loops, rng);
        }
        Ok(carving.maze)
    }

    /// The rooms with all their walls closed, and the fingerprint of any shape that they have.
    fn site(&self, mask: Option<&Mask>) -> Result<(RoomMaze, Option<Fingerprint>)> {
        let lattice = Lattice::new(self.layout, self.rows, self.cols)?;
        let is_room = mask.map_or_else(|| Ok(vec![true; lattice.len()]), |mask| mask.rooms_on(&lattice))?;
        let shape = mask.map(|_| Fingerprint::of(is_room.iter().map(|&is_room| is_room.into())));
        match (self.shape, shape) {
            (Some(_), None) => return Err(error!(BadArgument, "id-needs-mask")),
            (Some(wanted), Some(given)) if wanted != given => return Err(error!(BadArgument, "id-other-mask")),
            _ => {}
        }
        let mut closed = RoomMaze::closed(lattice, &is_room);
        closed.ends = usual_ends(&closed, mask.is_none()).unwrap_or(closed.ends);
        Ok((closed, shape))
    }

    /// A maze that is too small or too open for its grade comes as near to it as was found.
    pub(crate) fn generate(&self, mask: Option<&Mask>, control: &Control) -> Result<RoomMaze> {
        if !KINDS.contains(&self.kind) {
            return Err(error!(BadArgument, "rooms-kind", kind = self.kind.to_string()));
        } else if self.loops > 1000 {
            return Err(error!(BadArgument, "loops-range"));
        }
        let ((closed, shape), mut rng) = (self.site(mask)?, Rng::new(self.seed));
        let rooms = closed.rooms().count();
        let miss = |maze: &RoomMaze, grade: Grade| {
            let decisions = maze.decisions(&maze.route().unwrap_or_default());
            let usual = rooms.isqrt() * [0, 9, 20][grade as usize] / 10;
            (Grade::of(decisions, rooms) != grade).then(|| decisions.abs_diff(usual))
        };
        let mut best = self.attempt(&closed, &mut rng, control)?;
        if let Some(grade) = self.grade {
            let mut least = miss(&best, grade);
            for _ in 0..(100_000 / rooms).min(60) {
                if least.is_none() {
                    break;
                }
                let maze = self.attempt(&closed, &mut rng, control)?;
                if miss(&maze, grade) < least {
                    (least, best) = (miss(&maze, grade), maze);
                }
            }
        }
        best.id = Some(Self { shape, ..*self }.to_string());
        Ok(best)
    }
}
