//! Fewest steps: breadth-first search from one end or from both.

use std::collections::VecDeque;

use super::scratch::Trail;
use super::ways::{Found, Ways};
use super::{Memory, Method};
use crate::Result;
use crate::observe::{Container, Detail, Mark, Note, Observer, Rank, Script};

pub(super) struct OneWay;

impl Method for OneWay {
    const FOLLOWS_ORDER: bool = true;

    fn script() -> Script {
        Script::new(msg!("code-bfs"), Container::Queue)
    }

    fn search<W: Ways>(ways: &W, memory: &mut Memory, seen: &mut impl Observer<W::Place>) -> Result<Found<W::Place>> {
        memory.trail.reset(ways);
        search(ways, &mut memory.trail, seen)
    }
}

pub(super) struct BothWays;

impl Method for BothWays {
    const FOLLOWS_ORDER: bool = true;

    fn script() -> Script {
        Script { has_two_sides: true, ..Script::new(msg!("code-bidirectional"), Container::Queue) }
    }

    fn search<W: Ways>(ways: &W, memory: &mut Memory, seen: &mut impl Observer<W::Place>) -> Result<Found<W::Place>> {
        search_both_ways(ways, &mut memory.trail, seen)
    }
}

/// A queue of places with their distances. The wave from the goals flags its places in the trail.
struct Wave<'a, W: Ways> {
    ways: &'a W,
    queue: VecDeque<(W::Place, u32)>,
    taken: usize,
    from_goal: bool,
}

impl<'a, W: Ways> Wave<'a, W> {
    fn new(ways: &'a W, from_goal: bool, trail: &mut Trail, seen: &mut impl Observer<W::Place>) -> Self {
        let (mut wave, start) = (Self { ways, queue: VecDeque::new(), taken: 0, from_goal }, [ways.start()]);
        for &source in if from_goal { ways.goals() } else { &start } {
            trail.reach(ways.index(source), None);
            wave.add(source, 0, trail, seen);
        }
        wave
    }

    fn rank(&self, ahead: usize) -> Rank {
        Rank(self.from_goal.into(), (self.taken + ahead) as u64)
    }

    #[inline]
    fn add(&mut self, place: W::Place, steps: u32, trail: &mut Trail, seen: &mut impl Observer<W::Place>) {
        if self.from_goal {
            trail.flag(self.ways.index(place));
        }
        seen.push(self.rank(self.queue.len()), place, Detail::Steps(steps));
        seen.mark(place, Mark::FRONTIER);
        seen.score(place, steps as f32, f32::NAN);
        self.queue.push_back((place, steps));
    }

    #[inline]
    fn take(&mut self, seen: &mut impl Observer<W::Place>) -> Option<(W::Place, u32)> {
        let (place, steps) = self.queue.pop_front()?;
        seen.pop(self.rank(0));
        self.taken += 1;
        seen.mark(place, if self.from_goal { Mark::VISITED_BACK } else { Mark::VISITED });
        seen.step(Note::Take(place));
        Some((place, steps))
    }

    /// Queues the new neighbours of a place, unless one belongs to the other wave; then it returns that one.
    #[inline]
    fn spread(
        &mut self,
        (from, steps): (W::Place, u32),
        trail: &mut Trail,
        seen: &mut impl Observer<W::Place>,
    ) -> Option<W::Place> {
        let (ways, before) = (self.ways, self.queue.len());
        for &exit in ways.exits(from) {
            let Ok((to, _)) = ways.step(from, exit) else { continue };
            if !trail.is_reached(ways.index(to)) {
                trail.reach(ways.index(to), Some(ways.way_back(from, exit)));
                seen.enter(to, from);
                self.add(to, steps + 1, trail, seen);
            } else if trail.is_flagged(ways.index(to)) != self.from_goal {
                return Some(to);
            }
        }
        seen.step(Note::Expand { from, added: (self.queue.len() - before) as u32 });
        None
    }
}

/// It keeps out of the places that the trail has reached already.
pub(super) fn search<W: Ways>(
    ways: &W,
    trail: &mut Trail,
    seen: &mut impl Observer<W::Place>,
) -> Result<Found<W::Place>> {
    let mut wave = Wave::new(ways, false, trail, seen);
    seen.step(Note::Begin(ways.start()));
    while let Some(entry) = wave.take(seen) {
        if ways.is_goal(entry.0) {
            return Ok(Found { path: Some(trail.path_to(ways, entry.0)), expanded: wave.taken });
        }
        ways.tick(wave.taken)?;
        wave.spread(entry, trail, seen);
    }
    Ok(Found { path: None, expanded: wave.taken })
}

fn search_both_ways<W: Ways>(
    ways: &W,
    trail: &mut Trail,
    seen: &mut impl Observer<W::Place>,
) -> Result<Found<W::Place>> {
    if ways.is_goal(ways.start()) {
        trail.reset(ways);
        return search(ways, trail, seen);
    }
    trail.reset(ways);
    let mut waves = [Wave::new(ways, false, trail, seen), Wave::new(ways, true, trail, seen)];
    seen.step(Note::Begin(ways.start()));
    let mut expanded = 0;
    while waves.iter().all(|wave| !wave.queue.is_empty()) {
        // A whole layer at a time: only then is the first meeting sure to be a shortest one.
        let wave = &mut waves[usize::from(waves[1].queue.len() < waves[0].queue.len())];
        for _ in 0..wave.queue.len() {
            let Some(entry) = wave.take(seen) else { break };
            expanded += 1;
            ways.tick(expanded)?;
            if let Some(met) = wave.spread(entry, trail, seen) {
                let (near_start, near_goal) = if wave.from_goal { (met, entry.0) } else { (entry.0, met) };
                let mut path = trail.path_to(ways, near_start);
                path.extend(trail.back_from(ways, near_goal));
                return Ok(Found { path: Some(path), expanded });
            }
        }
    }
    Ok(Found { path: None, expanded })
}
