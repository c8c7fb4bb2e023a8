//! Plans a route that is worth finding: long, winding, and through every part of the maze.
//!
//! A backtracker's route winds well, but is often so long that it leaves no room for side ways. So one is taken, and
//! cut short wherever it runs beside itself.

use std::collections::HashMap;

use super::carve::Carving;
use super::lattice::{Layout, Room};
use super::level::{Centre, Level};
use super::maze::RoomMaze;
use crate::Result;
use crate::control::Control;
use crate::maze::Generator;
use crate::rng::Rng;

const LONGEST_STRAIGHT: usize = 7;
const SHORTENINGS: usize = 16;

/// Judges and plans the routes of one set of rooms.
pub(super) struct Planner {
    /// By place.
    pub(super) centres: Vec<Centre>,
    /// The corners of the box that holds them.
    bounds: [Centre; 2],
    rooms: usize,
}

fn is_straight([a, b, c]: [Centre; 3]) -> bool {
    let (first, second) = ((b.x - a.x, b.y - a.y), (c.x - b.x, c.y - b.y));
    let (across, along) = (first.0 * second.1 - first.1 * second.0, first.0 * second.0 + first.1 * second.1);
    across.abs() < 0.02 * along
}

/// The route with some of its loops cut off, of at most `spare` rooms together.
fn shortened(maze: &RoomMaze, route: &[Room], mut spare: usize, rng: &mut Rng) -> Vec<Room> {
    let steps: HashMap<Room, usize> = route.iter().copied().zip(0..).collect();
    let (mut kept, mut step) = (Vec::new(), 0);
    while let Some(&room) = route.get(step) {
        kept.push(room);
        // Small cuts all along keep its shape, where one large cut would lose a whole quarter.
        let reach = if rng.chance(1, 3) { spare.min(route.len() / 6) } else { 0 };
        let beside = maze.neighbours(room).filter_map(|other| steps.get(&other).copied());
        let next = beside.filter(|&later| later <= step + 1 + reach).fold(step + 1, usize::max);
        spare -= next - step - 1;
        step = next;
    }
    kept
}

impl Planner {
    pub(super) fn of(maze: &RoomMaze) -> Self {
        let mut centres = vec![Centre::default(); maze.lattice.len()];
        let (mut min, mut max) = (Centre { x: f64::MAX, y: f64::MAX }, Centre::default());
        for room in maze.rooms() {
            let Centre { x, y } = maze.centre(room);
            centres[room.index()] = Centre { x, y };
            (min, max) = (Centre { x: min.x.min(x), y: min.y.min(y) }, Centre { x: max.x.max(x), y: max.y.max(y) });
        }
        Self { centres, bounds: [min, max], rooms: maze.rooms().count() }
    }

    /// The root of the number of rooms, times some tenths.
    fn side_times(&self, tenths: usize) -> usize {
        (self.rooms * tenths * tenths).isqrt() / 10 + 1
    }

    /// How many of the rules for a route it breaks.
    pub(super) fn flaws(&self, route: &[Room]) -> usize {
        let [min, max] = self.bounds;
        let centres: Vec<Centre> = route.iter().map(|room| self.centres[room.index()]).collect();
        let shares = || centres.iter().map(|at| [(at.x - min.x) / (max.x - min.x), (at.y - min.y) / (max.y - min.y)]);
        // A room on the very border of a part does not count for it.
        let visits = |wide: [f64; 2], high: [f64; 2]| {
            shares().any(|[x, y]| (wide[0]..=wide[1]).contains(&x) && (high[0]..=high[1]).contains(&y))
        };
        let (first, second, middle) = ([0.0, 0.49], [0.51, 1.0], [0.34, 0.66]);
        let parts = [(first, first), (first, second), (second, first), (second, second), (middle, middle)];
        let missed = parts.into_iter().filter(|&(wide, high)| !visits(wide, high)).count();

        let goes_on: Vec<bool> = centres.windows(3).map(|three| is_straight([three[0], three[1], three[2]])).collect();
        let straights = goes_on.chunk_by(PartialEq::eq).filter(|run| run[0] && run.len() >= LONGEST_STRAIGHT).count();
        missed + straights + usize::from(route.len() < self.side_times(35))
    }

    /// For a maze with all its walls closed.
    pub(super) fn route(&self, closed: &RoomMaze, level: Level, rng: &mut Rng, control: &Control) -> Result<Vec<Room>> {
        // A route loses a room wherever it comes to pass under a bridge.
        let for_bridges = if closed.lattice.layout() == Layout::Weave { 6 } else { 0 };
        let wanted = self.side_times(level.pick([36, 39, 42, 45, 48, 51, 54, 58, 62, 68]) + for_bridges);
        let mut best: Option<((usize, usize), Vec<Room>)> = None;
        for _ in 0..(200_000 / self.rooms).clamp(1, 24) {
            let mut trial = Carving::of(closed.clone());
            trial.join_all(Generator::Backtracker, rng, control)?;
            let mut route = trial.maze.route().unwrap_or_default();
            let mut flaws = self.flaws(&route);
            for _ in 0..SHORTENINGS {
                let shorter = shortened(closed, &route, route.len().saturating_sub(wanted), rng);
                let its_flaws = self.flaws(&shorter);
                if its_flaws <= flaws {
                    (route, flaws) = (shorter, its_flaws);
                }
            }
            // Within a tenth of the wanted length is as good as any.
            let miss = (flaws, 10 * route.len().abs_diff(wanted) / wanted);
            if best.as_ref().is_none_or(|(least, _)| miss < *least) {
                best = Some((miss, route));
            }
            if miss == (0, 0) {
                break;
            }
        }
        Ok(best.map(|(_, route)| route).unwrap_or_default())
    }
}
