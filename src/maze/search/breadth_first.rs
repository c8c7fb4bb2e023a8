//! Fewest steps: breadth-first search from one end or from both.

use std::collections::VecDeque;

use super::scratch::Trail;
use super::{Memory, Method, Outcome, Query};
use crate::Result;
use crate::grid::{Dir, Pos};
use crate::observe::{Container, Detail, Mark, Note, Observer, Rank, Script};

pub(super) struct OneWay;

impl Method for OneWay {
    const FOLLOWS_ORDER: bool = true;

    fn script() -> Script {
        Script::new(msg!("code-bfs"), Container::Queue)
    }

    fn run<O: Observer>(query: &Query, memory: &mut Memory, seen: &mut O) -> Result<Outcome> {
        search(query, &mut memory.trail, seen)
    }
}

pub(super) struct BothWays;

impl Method for BothWays {
    const FOLLOWS_ORDER: bool = true;

    fn script() -> Script {
        Script { has_two_sides: true, ..Script::new(msg!("code-bidirectional"), Container::Queue) }
    }

    fn run<O: Observer>(query: &Query, memory: &mut Memory, seen: &mut O) -> Result<Outcome> {
        search_both_ways(query, &mut memory.trail, seen)
    }
}

/// A queue of cells with their distances. The wave from the goals flags its cells in the trail.
struct Wave {
    queue: VecDeque<(Pos, u32)>,
    taken: usize,
    from_goal: bool,
}

impl Wave {
    fn new(sources: &[Pos], from_goal: bool, trail: &mut Trail, seen: &mut impl Observer) -> Self {
        let mut wave = Self { queue: VecDeque::new(), taken: 0, from_goal };
        for &source in sources {
            wave.add(source, None, 0, trail, seen);
        }
        wave
    }

    fn rank(&self, place: usize) -> Rank {
        Rank(self.from_goal.into(), (self.taken + place) as u64)
    }

    #[inline]
    fn add(&mut self, pos: Pos, by: Option<Dir>, steps: u32, trail: &mut Trail, seen: &mut impl Observer) {
        trail.reach(pos, by);
        if self.from_goal {
            trail.flag(pos);
        }
        seen.push(self.rank(self.queue.len()), pos, Detail::Steps(steps));
        seen.mark(pos, Mark::FRONTIER);
        by.into_iter().for_each(|dir| seen.enter(pos, dir));
        seen.score(pos, steps as f32, f32::NAN);
        self.queue.push_back((pos, steps));
    }

    #[inline]
    fn take(&mut self, seen: &mut impl Observer) -> Option<(Pos, u32)> {
        let (pos, steps) = self.queue.pop_front()?;
        seen.pop(self.rank(0));
        self.taken += 1;
        seen.mark(pos, if self.from_goal { Mark::VISITED_BACK } else { Mark::VISITED });
        seen.step(Note::Take(pos));
        Some((pos, steps))
    }

    /// Queues the new neighbours of a cell, unless one belongs to the other wave; then it returns that one.
    #[inline]
    fn spread(&mut self, query: &Query, entry: (Pos, u32), trail: &mut Trail, seen: &mut impl Observer) -> Option<Pos> {
        let ((from, steps), before) = (entry, self.queue.len());
        for &dir in query.dirs {
            let Some(to) = query.maze.step(from, dir) else { continue };
            if !trail.is_reached(to) {
                self.add(to, Some(dir), steps + 1, trail, seen);
            } else if trail.is_flagged(to) != self.from_goal {
                return Some(to);
            }
        }
        seen.step(Note::Expand { from, added: (self.queue.len() - before) as u32 });
        None
    }
}

fn search(query: &Query, trail: &mut Trail, seen: &mut impl Observer) -> Result<Outcome> {
    trail.reset(query.maze.size());
    let mut wave = Wave::new(&[query.start], false, trail, seen);
    seen.step(Note::Begin(query.start));
    while let Some(entry) = wave.take(seen) {
        if query.is_goal(entry.0) {
            return Ok(query.outcome(Some(trail.path_to(entry.0)), wave.taken));
        }
        query.tick(wave.taken)?;
        wave.spread(query, entry, trail, seen);
    }
    Ok(query.outcome(None, wave.taken))
}

fn search_both_ways(query: &Query, trail: &mut Trail, seen: &mut impl Observer) -> Result<Outcome> {
    if query.is_goal(query.start) {
        return search(query, trail, seen);
    }
    trail.reset(query.maze.size());
    let mut waves = [Wave::new(&[query.start], false, trail, seen), Wave::new(query.goals, true, trail, seen)];
    seen.step(Note::Begin(query.start));
    let mut expanded = 0;
    while waves.iter().all(|wave| !wave.queue.is_empty()) {
        // A whole layer at a time: only then is the first meeting sure to be a shortest one.
        let wave = &mut waves[usize::from(waves[1].queue.len() < waves[0].queue.len())];
        for _ in 0..wave.queue.len() {
            let Some(entry) = wave.take(seen) else { break };
            expanded += 1;
            query.tick(expanded)?;
            if let Some(met) = wave.spread(query, entry, trail, seen) {
                let (near_start, near_goal) = if wave.from_goal { (met, entry.0) } else { (entry.0, met) };
                let mut path = trail.path_to(near_start);
                path.extend(trail.back_from(near_goal));
                return Ok(query.outcome(Some(path), expanded));
            }
        }
    }
    Ok(query.outcome(None, expanded))
}
