//! Depth first. A cell is entered again only with a new heading or with fewer turns spent.

use std::collections::VecDeque;

use super::{LinkQuery, turn};
use crate::Result;
use crate::grid::{Dir, Pos};
use crate::observe::{Bearing, Detail, Mark, Note, Observer, Rank, Refusal, Tried};

#[derive(Clone, Copy)]
struct StackedCell {
    pos: Pos,
    heading: Option<Dir>,
    turns: u32,
    /// How many directions have been tried from here.
    tries: usize,
}

/// With more turns than this, a cell can be entered again so often that it pays to know the dead ends first.
const FEW_TURNS: u32 = 4;

/// For each cell and heading, the fewest turns that still lead to the target.
fn turns_needed(query: &LinkQuery) -> Result<Vec<u32>> {
    let mut needed = vec![u32::MAX; query.space.area() * 4];
    Dir::FOUR.into_iter().for_each(|heading| needed[query.state(query.to, heading)] = 0);
    let mut waiting = VecDeque::from(Dir::FOUR.map(|heading| (query.to, heading)));
    for count in 1.. {
        query.control.tick(count, needed.len())?;
        let Some((pos, dir)) = waiting.pop_front() else { break };
        let (before, turns) = (pos.step(dir.opposite()), needed[query.state(pos, dir)]);
        if query.is_open(before) {
            for heading in Dir::FOUR.into_iter() {
                let (known, turns) = (&mut needed[query.state(before, heading)], turns + turn(Some(heading), dir));
                if turns < *known {
                    *known = turns;
                    if heading == dir {
                        waiting.push_front((before, heading))
                    } else {
                        waiting.push_back((before, heading))
                    }
                }
            }
        }
    }
    Ok(needed)
}

pub(super) fn search<O: Observer>(query: &LinkQuery, order: [Dir; 4], seen: &mut O) -> Result<Option<Vec<Pos>>> {
    let limit = query.board.rules.max_turns;
    // With no limit, turns spent make no difference, and counting them would only repeat work.
    let spent = |turns: u32| if limit.is_some() { turns } else { 0 };
    let mut fewest = vec![u32::MAX; query.space.area() * 4];
    // Leaving out the steps that cannot reach the target changes no answer, but a watcher is to see them fail.
    let needed = if !seen.is_watching() && limit > Some(FEW_TURNS) { turns_needed(query)? } else { Vec::new() };
    let at_least = |pos, dir, turns: u32| turns.saturating_add(needed.get(query.state(pos, dir)).copied().unwrap_or(0));
    let mut on_line = vec![false; query.space.area()];
    let mut stack = vec![StackedCell { pos: query.from, heading: None, turns: 0, tries: 0 }];
    seen.push(Rank::stacked(0), query.from, Detail::Heading { heading: None, turns: 0 });
    seen.bearing(Bearing { heading: None, turns: 0 });
    seen.step(Note::Begin(query.from));

    for count in 1.. {
        query.control.tick(count, fewest.len())?;
        let depth = stack.len() - 1;
        let StackedCell { pos: from, heading, turns, tries } = stack[depth];
        if from == query.to {
            break;
        }
        let mut tried = Tried::default();
        let way_on = (tries..4).find(|&choice| {
            let dir = order[choice];
            let (to, turns) = (from.step(dir), turns + turn(heading, dir));
            tried[dir as usize] = if !query.is_open(to) {
                Some(Refusal::Blocked)
            } else if on_line[query.index(to)] {
                Some(Refusal::Visited)
            } else if limit.is_some_and(|limit| at_least(to, dir, turns) > limit) {
                Some(Refusal::TooManyTurns)
            } else {
                (fewest[query.state(to, dir)] <= spent(turns)).then_some(Refusal::NoBetter)
            };
            tried[dir as usize].is_none()
        });
        if let Some(choice) = way_on {
            let dir = order[choice];
            let (pos, turns) = (from.step(dir), turns + turn(heading, dir));
            stack[depth].tries = choice + 1;
            stack.push(StackedCell { pos, heading: Some(dir), turns, tries: 0 });
            fewest[query.state(pos, dir)] = spent(turns);
            on_line[query.index(pos)] = true;
            seen.push(Rank::stacked(depth + 1), pos, Detail::Heading { heading: Some(dir.into()), turns });
            seen.mark(from, Mark::arrow(dir));
            seen.mark(pos, Mark::VISITED);
            seen.score(pos, turns as f32, f32::NAN);
            seen.enter(pos, from);
            seen.bearing(Bearing { heading: Some(dir.into()), turns });
            seen.step(Note::Advance { from, exit: dir.into(), to: pos, tried });
        } else {
            stack.pop();
            on_line[query.index(from)] = false;
            seen.pop(Rank::stacked(depth));
            seen.mark(from, Mark::DEAD_END);
            let Some(below) = stack.last() else { return Ok(None) };
            seen.mark(below.pos, Mark::VISITED);
            seen.bearing(Bearing { heading: below.heading.map(Into::into), turns: below.turns });
            seen.step(Note::Retreat { from, to: below.pos, tried });
        }
    }
    Ok(Some(stack.iter().map(|entry| entry.pos).collect()))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::arbitrary;
    use crate::control::Control;
    use crate::observe::{Marks, Unwatched};

    proptest! {
        #![proptest_config(arbitrary::cases(200))]

        #[test]
        fn leaving_out_dead_ends_gives_the_line_that_a_watcher_sees(
            mut board in arbitrary::board(4..=12, 4..=12, Just(["1", "2", "3"])),
            limit in FEW_TURNS + 1..9,
        ) {
            board.rules.max_turns = Some(limit);
            let (tiles, control): (Vec<Pos>, _) = (board.tiles().map(|(pos, _)| pos).collect(), Control::default());
            for &to in tiles.iter().skip(1).step_by(3) {
                let query = LinkQuery::new(&board, [tiles[0], to], &control);
                prop_assert_eq!(search(&query, Dir::FOUR, &mut Unwatched), search(&query, Dir::FOUR, &mut Marks::with_ring(board.size())));
            }
        }
    }
}
