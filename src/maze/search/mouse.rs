//! A micromouse. It takes what it has not seen for floor, and always steps downhill on the distances that follow.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::query::{Outcome, Query};
use super::walkers::Walker;
use super::ways::{Found, Ways};
use super::{Algorithm, Memory, Method};
use crate::Result;
use crate::grid::{Dir, Grid, Pos};
use crate::maze::Maze;
use crate::observe::{Mark, Note, Observer, Reason, Script};

/// The distance of a known wall, and of a cell that known walls cut off.
const NO_WAY: u32 = u32::MAX;
/// How many distances may be corrected in all.
const MOST_CORRECTIONS: usize = 50_000_000;

/// The fewest steps from each cell to a goal, as far as the mouse knows.
struct MouseMemory {
    distances: Grid<u32>,
    is_wall: Grid<bool>,
    corrections: usize,
}

impl MouseMemory {
    fn distance(&self, pos: Pos) -> u32 {
        self.distances.get(pos).unwrap_or(NO_WAY)
    }

    fn by_way_of_neighbours(&self, pos: Pos) -> u32 {
        Dir::FOUR.iter().fold(NO_WAY, |least, &dir| least.min(self.distance(pos.step(dir)))).saturating_add(1)
    }

    /// Lets distances flow outward from some cells whose own are known.
    fn flood(&mut self, sources: Vec<(u32, Pos)>, query: &Query, seen: &mut impl Observer) -> Result<()> {
        let mut heap: BinaryHeap<_> = sources.into_iter().map(Reverse).collect();
        while let Some(Reverse((distance, pos))) = heap.pop() {
            if distance >= self.distances[pos] {
                continue;
            }
            (self.distances[pos], self.corrections) = (distance, self.corrections + 1);
            seen.score(pos, distance as f32, f32::NAN);
            if self.corrections > MOST_CORRECTIONS {
                return Err(error!(Undecided, "mouse-limit"));
            }
            query.control.tick(self.corrections, MOST_CORRECTIONS)?;
            let around = Dir::FOUR.map(|dir| pos.step(dir)).into_iter();
            let farther =
                around.filter(|&next| self.is_wall.get(next) == Some(false) && self.distances[next] > distance + 1);
            heap.extend(farther.map(|next| Reverse((distance + 1, next))));
        }
        Ok(())
    }

    /// A wall only makes ways longer, and only for the cells that have no other neighbour downhill. So those are
    /// emptied, one after another, and flooded again from their rim.
    fn add_wall(&mut self, wall: Pos, query: &Query, seen: &mut impl Observer) -> Result<()> {
        (self.is_wall[wall], self.distances[wall]) = (true, NO_WAY);
        let (mut emptied, mut next) = (vec![wall], 0);
        while let Some(&from) = emptied.get(next) {
            seen.score(from, f32::NAN, f32::NAN);
            for pos in Dir::FOUR.map(|dir| from.step(dir)) {
                if !matches!(self.distance(pos), 0 | NO_WAY) && self.by_way_of_neighbours(pos) > self.distance(pos) {
                    self.distances[pos] = NO_WAY;
                    emptied.push(pos);
                }
            }
            next += 1;
        }
        self.flood(emptied[1..].iter().map(|&pos| (self.by_way_of_neighbours(pos), pos)).collect(), query, seen)
    }
}

pub(super) struct FloodFill;

impl Method for FloodFill {
    const FOLLOWS_ORDER: bool = true;
    const NEEDS_CELLS: bool = true;

    fn script() -> Script {
        Script { has_fog: true, ..Script::of_walk(msg!("code-flood-fill")) }
    }

    fn accepts(maze: &Maze, _: &mut Memory) -> Result<()> {
        Algorithm::FloodFill.require_four_moves(maze)
    }

    fn search<W: Ways>(_: &W, _: &mut Memory, _: &mut impl Observer<W::Place>) -> Result<Found<W::Place>> {
        Err(Algorithm::FloodFill.refusal_of_rooms())
    }

    fn run<O: Observer>(query: &Query, memory: &mut Memory, seen: &mut O) -> Result<Outcome> {
        let size = query.maze.size();
        let mut map =
            MouseMemory { distances: Grid::filled(size, NO_WAY), is_wall: Grid::filled(size, false), corrections: 0 };
        map.flood(query.goals.iter().map(|&goal| (0, goal)).collect(), query, seen)?;
        let mut is_in_fog = Grid::filled(size, seen.follows_steps());
        if seen.follows_steps() {
            is_in_fog[query.start] = false;
            size.positions().for_each(|pos| seen.mark(pos, Mark::UNSEEN));
        }
        let mut walk = Walker::begin(query, &mut memory.walk, seen);
        while !walk.has_arrived() {
            let (at, mut walls) = (walk.at(), 0);
            for pos in Dir::FOUR.map(|dir| at.step(dir)).into_iter().filter(|&pos| size.contains(pos)) {
                if std::mem::take(&mut is_in_fog[pos]) {
                    seen.mark(pos, Mark::NONE);
                }
                if !query.has(pos) && !map.is_wall[pos] {
                    map.add_wall(pos, query, seen)?;
                    walls += 1;
                }
            }
            if walls > 0 {
                seen.step(Note::Look { at, walls });
            }
            let downhill = query.open_exits(at).find(|&(_, to)| map.distance(to) < map.distance(at));
            let Some((exit, _)) = downhill else { break };
            walk.go(exit, Reason::Downhill, seen)?;
        }
        let Found { path, expanded } = walk.end();
        Ok(query.outcome(path, expanded))
    }
}
