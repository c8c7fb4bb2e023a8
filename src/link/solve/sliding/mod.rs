//! A search for boards whose tiles slide. It visits every position once, the least familiar first.
//!
//! When tiles slide, a wrong early move may show only many moves later. Depth-first search then spends its time
//! trying the orders of moves that have nothing to do with the mistake. Those give positions whose every row or column
//! has been seen before. So this search prefers positions in which something is new, and leaves the rest for last.

mod agenda;
mod facts;
mod rarity;
mod seen;
mod skyline;
#[cfg(test)]
mod tests;
mod tiles;

use agenda::{Agenda, Batch};
use facts::{PositionKey, TileFacts};
use rarity::{Rarity, Sightings};
use seen::Seen;
use skyline::Skyline;
use tiles::{PairSet, TokenPair, TokenSet};

use super::{SearchProgress, Watch};
use crate::link::Board;
use crate::link::field::{Field, Tile};
use crate::tuned::Tuned;

/// The search gives up after meeting this many positions, which holds it to about 500 MB.
const MOST_POSITIONS: usize = 8_000_000;
/// About how many link tests take as long as one position does.
const WORK: usize = 50;

/// A move from one position of a batch.
#[derive(Clone, Copy)]
struct BatchMove {
    key: PositionKey,
    from: u16,
    pair: TokenPair,
}

struct SlidingSearch<'a> {
    facts: &'a TileFacts,
    skyline: Skyline<'a>,
    /// By the pairs left.
    seen: Vec<Seen>,
    sightings: Sightings,
    agenda: Agenda,
}

impl<'a> SlidingSearch<'a> {
    fn new(facts: &'a TileFacts) -> Self {
        let pairs = facts.all.len() / 2;
        let mut agenda = Agenda::new(pairs);
        agenda.add(Rarity::NewMove, pairs, facts.all);
        let seen = std::iter::repeat_with(Seen::default).take(pairs).collect();
        Self { facts, skyline: Skyline::new(facts), seen, sightings: Sightings::new(), agenda }
    }

    /// Puts the successors of a batch that have not been met on the agenda, and leaves the moves to them in `steps`.
    fn expand(&mut self, batch: &Batch, steps: &mut Vec<BatchMove>) {
        let (facts, pairs_left) = (self.facts, batch.pairs_left - 1);
        steps.clear();
        for (from, &present) in (0..).zip(&batch.positions) {
            self.skyline.show(present);
            let key = self.skyline.key();
            let add_step = |pair| steps.push(BatchMove { key: key ^ facts.key_of(pair), from, pair });
            self.skyline.links().for_each_among(present, add_step);
        }
        self.seen[pairs_left].admit(steps, |step| step.key);
        for step in steps.iter() {
            let present = batch.positions[usize::from(step.from)] ^ facts.both(step.pair);
            self.agenda.add(self.sightings.rate(facts, step.pair, present, pairs_left), pairs_left, present);
        }
    }

    /// The moves that cleared the board. Every position that was met can be reached, so they are found backward.
    fn retrace(&mut self) -> Option<Vec<[Tile; 2]>> {
        let (facts, skyline, mut alike) = (self.facts, &mut self.skyline, PairSet::default());
        let (mut present, mut moves) = (TokenSet::default(), Vec::new());
        alike.add_among(facts.all);
        while present != facts.all {
            let seen = self.seen.get(moves.len() + 1);
            let pair = alike.among(present ^ facts.all).into_iter().find(|&pair| {
                skyline.show(present | facts.both(pair));
                let was_met = seen.is_none_or(|seen| seen.contains(skyline.key()));
                was_met && !skyline.links().among(facts.both(pair)).is_empty()
            })?;
            present = present | facts.both(pair);
            moves.push(pair.map(|token| facts.tile[token]));
        }
        moves.reverse();
        Some(moves)
    }

    fn decide(mut self, watch: &mut Watch) -> SearchProgress {
        let (mut batch, mut steps, mut met) = (Batch::default(), Vec::new(), 0);
        while self.agenda.take(&mut batch) {
            if batch.pairs_left == 0 {
                return SearchProgress::Win(Vec::new());
            }
            self.expand(&batch, &mut steps);
            met += steps.len();
            if batch.pairs_left == 1 && !steps.is_empty() {
                return self.retrace().map_or(SearchProgress::Nothing, SearchProgress::Win);
            } else if met > MOST_POSITIONS || !watch.spend(WORK * batch.positions.len()) {
                return SearchProgress::Nothing;
            }
        }
        SearchProgress::NoWin
    }
}

/// Finds nothing on a board that is no skyline. Every kind must have an even number of tiles.
pub(super) fn search(board: &Board, field: &Field, watch: &mut Watch) -> SearchProgress {
    match TileFacts::of(board, field) {
        Some(facts) if Tuned::Sliding.is_used() => SlidingSearch::new(&facts).decide(watch),
        _ => SearchProgress::Nothing,
    }
}
