//! Fills rooms with a maze of some level. `R2` IDs depend on these steps, and on those of `plan` and `climb`, so none
//! may change.

use super::carve::Carving;
use super::climb::{Miss, climb};
use super::lattice::{Layout, Room};
use super::level::Level;
use super::maze::RoomMaze;
use super::plan::Planner;
use crate::Result;
use crate::control::Control;
use crate::maze::Generator;
use crate::rng::Rng;

pub(super) struct Filling<'a> {
    /// The rooms and the ends, and the walls that are to stay.
    pub(super) site: &'a RoomMaze,
    /// By place. A wall is decided afresh if both its rooms are loose.
    pub(super) is_loose: Vec<bool>,
    /// From the entrance to the exit. With none, any will do.
    pub(super) route: &'a [Room],
    pub(super) level: Level,
    pub(super) kind: Generator,
    /// How many of each thousand walls are opened as well.
    pub(super) loops: usize,
}

impl<'a> Filling<'a> {
    pub(super) fn of(site: &'a RoomMaze, level: Level) -> Self {
        let is_loose = vec![true; site.lattice.len()];
        Self { site, is_loose, route: &[], level, kind: Generator::Backtracker, loops: 0 }
    }

    fn attempt(&self, planner: &Planner, rng: &mut Rng, control: &Control) -> Result<(RoomMaze, Miss)> {
        let mut carving = Carving::within(self.site.clone(), self.is_loose.clone());
        let is_all_loose = self.site.rooms().all(|room| self.is_loose[room.index()]);
        if self.route.is_empty() && is_all_loose {
            carving.lay_route(&planner.route(&carving.maze, self.level, rng, control)?);
        } else {
            carving.lay_route(self.route);
        }
        if self.site.lattice.layout() == Layout::Weave {
            carving.lay_crossings(rng);
        }
        carving.join_all(self.kind, rng, control)?;
        carving.join_leftovers(rng, control)?;
        let miss = climb(&mut carving, &planner.centres, self.level, rng, control)?;
        if self.loops > 0 {
            carving.open_more(self.loops, rng);
        }
        Ok((carving.maze, miss))
    }

    /// The best of a few attempts. A maze that is too small, narrow or open for its level comes as near as was found.
    pub(super) fn run(&self, rng: &mut Rng, control: &Control) -> Result<RoomMaze> {
        let (planner, attempts) = (Planner::of(self.site), (8000 / self.site.lattice.len()).clamp(1, 24));
        let mut judged = || {
            let (maze, miss) = self.attempt(&planner, rng, control)?;
            let measure = maze.measure().unwrap_or_default();
            let levels_off = measure.level().number().abs_diff(self.level.number()) + usize::from(measure.lures == 0);
            let flaws = if self.route.is_empty() { planner.flaws(&maze.route().unwrap_or_default()) } else { 0 };
            Result::Ok((maze, (levels_off, flaws, miss)))
        };
        let (mut best, mut least) = judged()?;
        for _ in 1..attempts {
            if matches!(least, (0, 0, _)) {
                break;
            }
            let (maze, shortfall) = judged()?;
            if shortfall < least {
                (best, least) = (maze, shortfall);
            }
        }
        Ok(best)
    }
}
