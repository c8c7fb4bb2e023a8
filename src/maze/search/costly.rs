//! The fastest search that suits any floor.

use super::bands::{self, Bands};
use super::levels::Levels;
use super::meeting::FromBothEnds;
use super::{Algorithm, Memory, Outcome, Query};
use crate::Result;
use crate::grid::Area;
use crate::maze::Moves;
use crate::observe::{Observer, Unwatched};
use crate::tuned::Tuned;

/// Ends that are nearer, in steps, are left to A*.
const FAR_APART: u32 = 100;
/// A* may expand this many cells for each of those steps, which is enough if a cheap road runs to the goal.
const TRIAL_WIDTH: usize = 8;

#[derive(Default)]
pub(super) struct Searches {
    levels: Levels,
    bands: Bands,
    from_both_ends: FromBothEnds,
}

fn is_four_way_to_one_goal(query: &Query) -> bool {
    query.maze.moves == Moves::Four && query.goals.len() == 1
}

/// Whether so little of the floor between the ends is plain that the distance left says little of the cost left.
fn is_estimate_weak(query: &Query) -> bool {
    const SAMPLES: i32 = 23;
    let &[goal] = query.goals else { return false };
    let distance = query.start.manhattan(goal);
    if distance < FAR_APART {
        return false;
    }
    let around = Area::cell(query.start).with(goal).grown(distance as i32 / 4);
    let Some(Area { first, last }) = around.overlap(Area::of(query.maze.size())) else {
        return false;
    };
    let (rows, cols) = (last.row - first.row, last.col - first.col);
    let sample =
        |index: i32| first.offset(index / SAMPLES * rows / (SAMPLES - 1), index % SAMPLES * cols / (SAMPLES - 1));
    let costs: Vec<u8> = (0..SAMPLES * SAMPLES).filter_map(|index| query.maze.grid[sample(index)].cost()).collect();
    3 * costs.iter().filter(|&&cost| cost == 1).count() < costs.len()
}

pub(super) fn search<O: Observer>(query: &Query, memory: &mut Memory, seen: &mut O) -> Result<Outcome> {
    if seen.follows_steps() || !is_four_way_to_one_goal(query) && query.maze.size().area() > bands::MOST_CELLS {
        return Algorithm::AStar.run(query, memory, seen);
    }
    let searches = &mut memory.costly;
    memory.ran = Algorithm::AStar;
    // This sorts nothing either, so a search from both ends would gain nothing on it.
    if is_four_way_to_one_goal(query) {
        return searches.levels.search(query, seen);
    }

    let trial = TRIAL_WIDTH * query.start.manhattan(query.goals[0]) as usize;
    let most = if Tuned::Meeting.is_used() && is_estimate_weak(query) { trial } else { usize::MAX };
    // A watcher must not see a false start.
    let would_give_up =
        seen.is_watching() && most == trial && searches.bands.search(query, most, &mut Unwatched)?.is_none();
    if !would_give_up && let Some(outcome) = searches.bands.search(query, most, seen)? {
        return Ok(outcome);
    }
    memory.ran = Algorithm::Dijkstra;
    searches.from_both_ends.search(query, seen)
}
