//! A search for boards whose tiles slide. It visits every position once, the least familiar first.
//!
//! When tiles slide, a wrong early move may show only many moves later. Depth-first search then spends its time
//! trying the orders of moves that have nothing to do with the mistake. Those give positions whose every row or column
//! has been seen before. So this search prefers positions in which something is new, and leaves the rest for last.

mod agenda;
mod cast;
mod rarity;
mod seen;
mod skyline;
#[cfg(test)]
mod tests;
mod tiles;

use agenda::{Agenda, Batch};
use cast::{Cast, Key};
use rarity::{Rarity, Sightings};
use seen::Seen;
use skyline::Skyline;
use tiles::{PairSet, TokenPair, TokenSet};

use super::{Found, Watch};
use crate::link::Board;
use crate::link::field::{Field, Tile};
use crate::tuned::Tuned;

/// The search gives up after meeting this many positions, which holds it to about 500 MB.
const MOST_POSITIONS: usize = 8_000_000;
/// About how many link tests take as long as one position does.
const WORK: usize = 50;

/// A move from one position of a batch.
#[derive(Clone, Copy)]
struct Step {
    key: Key,
    from: u16,
    pair: TokenPair,
}

struct Search<'a> {
    cast: &'a Cast,
    skyline: Skyline<'a>,
    /// By the pairs left.
    seen: Vec<Seen>,
    sightings: Sightings,
    agenda: Agenda,
}

impl<'a> Search<'a> {
    fn new(cast: &'a Cast) -> Self {
        let pairs = cast.all.len() / 2;
        let mut agenda = Agenda::new(pairs);
        agenda.add(Rarity::NewMove, pairs, cast.all);
        let seen = std::iter::repeat_with(Seen::default).take(pairs).collect();
        Self { cast, skyline: Skyline::new(cast), seen, sightings: Sightings::new(), agenda }
    }

    /// Puts the successors of a batch that have not been met on the agenda, and leaves the moves to them in `steps`.
    fn expand(&mut self, batch: &Batch, steps: &mut Vec<Step>) {
        let (cast, pairs_left) = (self.cast, batch.pairs_left - 1);
        steps.clear();
        for (from, &present) in (0..).zip(&batch.positions) {
            self.skyline.show(present);
            let key = self.skyline.key();
            let add_step = |pair| steps.push(Step { key: key ^ cast.key_of(pair), from, pair });
            self.skyline.links().for_each_among(present, add_step);
        }
        self.seen[pairs_left].admit(steps, |step| step.key);
        for step in steps.iter() {
            let present = batch.positions[usize::from(step.from)] ^ cast.both(step.pair);
            self.agenda.add(self.sightings.rate(cast, step.pair, present, pairs_left), pairs_left, present);
        }
    }

    /// The moves that cleared the board. Every position that was met can be reached, so they are found backward.
    fn retrace(&mut self) -> Option<Vec<[Tile; 2]>> {
        let (cast, skyline, mut alike) = (self.cast, &mut self.skyline, PairSet::default());
        let (mut present, mut moves) = (TokenSet::default(), Vec::new());
        alike.add_among(cast.all);
        while present != cast.all {
            let seen = self.seen.get(moves.len() + 1);
            let pair = alike.among(present ^ cast.all).into_iter().find(|&pair| {
                skyline.show(present | cast.both(pair));
                let was_met = seen.is_none_or(|seen| seen.contains(skyline.key()));
                was_met && !skyline.links().among(cast.both(pair)).is_empty()
            })?;
            present = present | cast.both(pair);
            moves.push(pair.map(|token| cast.tile[token]));
        }
        moves.reverse();
        Some(moves)
    }

    fn decide(mut self, watch: &mut Watch) -> Found {
        let (mut batch, mut steps, mut met) = (Batch::default(), Vec::new(), 0);
        while self.agenda.take(&mut batch) {
            if batch.pairs_left == 0 {
                return Found::Win(Vec::new());
            }
            self.expand(&batch, &mut steps);
            met += steps.len();
            if batch.pairs_left == 1 && !steps.is_empty() {
                return self.retrace().map_or(Found::Nothing, Found::Win);
            } else if met > MOST_POSITIONS || !watch.spend(WORK * batch.positions.len()) {
                return Found::Nothing;
            }
        }
        Found::NoWin
    }
}

/// Finds nothing on a board that is no skyline. Every kind must have an even number of tiles.
pub(super) fn search(board: &Board, field: &Field, watch: &mut Watch) -> Found {
    match Cast::of(board, field) {
        Some(cast) if Tuned::Sliding.is_used() => Search::new(&cast).decide(watch),
        _ => Found::Nothing,
    }
}
