//! Breadth first over cell and heading: every line with fewer turns comes before any with more.

use std::collections::VecDeque;

use super::{LinkQuery, turn};
use crate::Result;
use crate::grid::{Dir, Pos};
use crate::observe::{Bearing, Detail, Mark, Note, Observer, Rank};

#[derive(Clone, Copy)]
struct QueuedCell {
    pos: Pos,
    heading: Option<Dir>,
    /// The heading one cell earlier.
    before: Option<Dir>,
    turns: u32,
    steps: u32,
    number: u64,
}

impl QueuedCell {
    fn rank(&self) -> Rank {
        Rank(u64::from(self.turns) << 32 | u64::from(self.steps), self.number)
    }
}

pub(super) fn search(query: &LinkQuery, order: [Dir; 4], seen: &mut impl Observer) -> Result<Option<Vec<Pos>>> {
    let states = query.space.area() * 4;
    let mut done: Vec<Option<Option<Dir>>> = vec![None; states];
    // Each queue stays sorted by turns and steps, so the next entry is at the front of one of them.
    let (mut straight, mut turned) = (VecDeque::new(), VecDeque::<QueuedCell>::new());
    let first = QueuedCell { pos: query.from, heading: None, before: None, turns: 0, steps: 0, number: 0 };
    straight.push_back(first);
    seen.push(first.rank(), first.pos, Detail::Heading { heading: None, turns: 0 });
    seen.bearing(Bearing { heading: None, turns: 0 });
    seen.step(Note::Begin(query.from));

    let (mut number, mut taken) = (0, 0);
    loop {
        let queues = [&mut straight, &mut turned].into_iter().filter(|queue| !queue.is_empty());
        let Some(entry) = queues.min_by_key(|queue| queue[0].rank()).and_then(VecDeque::pop_front) else {
            return Ok(None);
        };
        taken += 1;
        query.control.tick(taken, states)?;
        seen.pop(entry.rank());
        seen.mark(entry.pos, Mark::VISITED);
        seen.score(entry.pos, entry.turns as f32, f32::NAN);
        seen.bearing(Bearing { heading: entry.heading.map(Into::into), turns: entry.turns });
        if let Some(heading) = entry.heading {
            seen.enter(entry.pos, entry.pos.step(heading.opposite()));
            let state = &mut done[query.state(entry.pos, heading)];
            if state.is_some() {
                seen.step(Note::Skip(entry.pos));
                continue;
            }
            *state = Some(entry.before);
        }
        seen.step(Note::Take(entry.pos));
        if entry.pos == query.to {
            let back = |&(at, heading): &(Pos, Option<Dir>)| {
                Some((at.step(heading?.opposite()), done[query.state(at, heading?)].flatten()))
            };
            let mut path: Vec<Pos> =
                std::iter::successors(Some((entry.pos, entry.heading)), back).map(|(at, _)| at).collect();
            path.reverse();
            return Ok(Some(path));
        }

        let mut added = 0;
        for dir in order.into_iter().filter(|&dir| Some(dir.opposite()) != entry.heading) {
            let (pos, turns) = (entry.pos.step(dir), entry.turns + turn(entry.heading, dir));
            if query.is_open(pos) && turns <= query.board.rules.turn_limit() && done[query.state(pos, dir)].is_none() {
                (number, added) = (number + 1, added + 1);
                let next = QueuedCell {
                    pos,
                    heading: Some(dir),
                    before: entry.heading,
                    turns,
                    steps: entry.steps + 1,
                    number,
                };
                if turns == entry.turns { &mut straight } else { &mut turned }.push_back(next);
                seen.push(next.rank(), pos, Detail::Heading { heading: Some(dir.into()), turns });
                seen.mark(pos, Mark::FRONTIER);
                seen.score(pos, turns as f32, f32::NAN);
                seen.enter(pos, entry.pos);
            }
        }
        seen.step(Note::Expand { from: entry.pos, added });
    }
}
