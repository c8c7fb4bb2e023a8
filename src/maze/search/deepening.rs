//! Iterative deepening: depth-first searches that may each go one step farther than the last.
//!
//! Marks that merely say "visited" would let a long way to a place shut out a short one. So each place keeps the depth
//! at which it was first met, which is its true distance, and is entered only at that depth, and once a round.

use super::ways::{Found, Ways};
use super::{Algorithm, Memory, Method};
use crate::Result;
use crate::maze::Maze;
use crate::observe::{Container, Detail, Mark, Note, Observer, Rank, Refusal, Script, Tried};

/// Over all rounds.
const MOST_VISITS: usize = 50_000_000;

/// When a place was met. Round 0 is never.
#[derive(Clone, Copy, Default)]
struct Meeting {
    depth: u32,
    last_round: u32,
}

struct Rounds<'a, W: Ways> {
    ways: &'a W,
    meetings: Vec<Meeting>,
    /// In the order in which they were first met.
    known: Vec<W::Place>,
    visits: usize,
}

impl<W: Ways> Rounds<'_, W> {
    fn refusal(&self, place: W::Place, depth: u32, limit: u32) -> Option<Refusal> {
        let Meeting { depth: known, last_round } = self.meetings[self.ways.index(place)];
        match last_round {
            _ if last_round == limit => Some(Refusal::Visited),
            1.. if known < depth => Some(Refusal::KnownNearer),
            _ => (depth > limit).then_some(Refusal::TooDeep),
        }
    }

    fn enter(&mut self, place: W::Place, depth: u32, limit: u32, seen: &mut impl Observer<W::Place>) -> Result<()> {
        let meeting = &mut self.meetings[self.ways.index(place)];
        if meeting.last_round == 0 {
            self.known.push(place);
        }
        (*meeting, self.visits) = (Meeting { depth, last_round: limit }, self.visits + 1);
        seen.mark(place, Mark::VISITED);
        if self.visits > MOST_VISITS { Err(error!(Undecided, "deepening-limit")) } else { self.ways.tick(self.visits) }
    }

    fn round<O: Observer<W::Place>>(&mut self, limit: u32, seen: &mut O) -> Result<Option<Vec<W::Place>>> {
        let (ways, mut stack) = (self.ways, Vec::<(W::Place, usize)>::new());
        if seen.is_watching() {
            self.known.iter().for_each(|&place| seen.mark(place, Mark::NONE));
        }
        let (mut at, mut first_try) = (ways.start(), 0);
        self.enter(at, 0, limit, seen)?;
        seen.step(Note::Deepen { at, limit });
        while !ways.is_goal(at) {
            let (from, exits, depth, mut tried) = (at, ways.exits(at), stack.len() as u32 + 1, Tried::default());
            let way_on = (first_try..exits.len()).find(|&choice| {
                let refusal =
                    ways.step(from, exits[choice]).map_or_else(Some, |(to, _)| self.refusal(to, depth, limit));
                tried[exits[choice].index()] = refusal;
                refusal.is_none()
            });
            if let Some(choice) = way_on {
                let exit = exits[choice];
                seen.push(Rank::stacked(stack.len()), from, Detail::Exit { exit, number: choice as u8 });
                stack.push((from, choice));
                (at, first_try) = (ways.beyond(from, exit), 0);
                self.enter(at, depth, limit, seen)?;
                seen.enter(at, from);
                seen.mark(from, Mark::leaving(exit));
                seen.step(Note::Advance { from, exit, to: at, tried });
            } else {
                seen.mark(from, Mark::DEAD_END);
                let Some((parent, choice)) = stack.pop() else { return Ok(None) };
                (at, first_try) = (parent, choice + 1);
                seen.pop(Rank::stacked(stack.len()));
                seen.mark(at, Mark::VISITED);
                seen.step(Note::Retreat { from, to: at, tried });
            }
        }
        Ok(Some(stack.iter().map(|&(place, _)| place).chain([at]).collect()))
    }
}

pub(super) struct Deepening;

impl Method for Deepening {
    const FOLLOWS_ORDER: bool = true;

    fn script() -> Script {
        Script::new(msg!("code-deepening"), Container::Stack)
    }

    fn accepts(maze: &Maze, _: &mut Memory) -> Result<()> {
        Algorithm::IterativeDeepening.require_four_moves(maze)
    }

    fn search<W: Ways>(ways: &W, _: &mut Memory, seen: &mut impl Observer<W::Place>) -> Result<Found<W::Place>> {
        let mut rounds =
            Rounds { ways, meetings: vec![Meeting::default(); ways.count()], known: Vec::new(), visits: 0 };
        let mut limit = 0;
        loop {
            limit += 1;
            let known_before = rounds.known.len();
            let path = rounds.round(limit, seen)?;
            if path.is_some() || rounds.known.len() == known_before {
                return Ok(Found { path, expanded: rounds.visits });
            }
        }
    }
}
