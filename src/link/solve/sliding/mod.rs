//! A search for boards whose tiles slide. It visits every position once, the least familiar first, on several threads.

mod agenda;
mod cast;
mod rarity;
mod seen;
mod skyline;
#[cfg(test)]
mod tests;
mod tiles;

use std::num::NonZero;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;

use agenda::{Agenda, Batch};
use cast::{Cast, Key};
use rarity::{Rarity, Sightings};
use seen::Seen;
use skyline::Skyline;
use tiles::{PairSet, TokenPair, TokenSet};

use super::{Found, Watch};
use crate::link::Board;
use crate::link::field::{Field, Tile};

/// The search gives up after meeting this many positions, which holds it to about 450 MB.
const MOST_POSITIONS: usize = 12_000_000;
/// One thread meets this many alone, so that an ordinary board always gets the same solution.
const POSITIONS_ALONE: usize = 30_000;
const MOST_THREADS: usize = 4;
/// About how many link tests take as long as one position does.
const WORK: usize = 50;

#[derive(Clone, Copy, PartialEq)]
enum Ending {
    Cleared,
    Exhausted,
    GivenUp,
}

struct Progress {
    agenda: Agenda,
    /// The batches that have been taken, and whose successors have not come back.
    batches_out: usize,
    positions: usize,
    ending: Option<Ending>,
}

struct Search {
    cast: Cast,
    /// By the pairs left.
    seen: Vec<Mutex<Seen>>,
    sightings: Sightings,
    progress: Mutex<Progress>,
}

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A move from one position of a batch.
#[derive(Clone, Copy)]
struct Step {
    key: Key,
    from: u16,
    pair: TokenPair,
}

/// One thread's part in the search.
struct Worker<'a> {
    search: &'a Search,
    skyline: Skyline<'a>,
    batch: Batch,
    steps: Vec<Step>,
    successors: Vec<(Rarity, TokenSet)>,
}

impl<'a> Worker<'a> {
    fn new(search: &'a Search) -> Self {
        let skyline = Skyline::new(&search.cast);
        Self { search, skyline, batch: Batch::default(), steps: Vec::new(), successors: Vec::new() }
    }

    /// Finds the successors of the batch that no thread has met.
    fn expand(&mut self) {
        let (cast, pairs_left) = (&self.search.cast, self.batch.pairs_left - 1);
        self.steps.clear();
        for (from, &present) in (0..).zip(&self.batch.positions) {
            self.skyline.show(present);
            let key = self.skyline.key();
            let step = |pair| self.steps.push(Step { key: key ^ cast.key_of(pair), from, pair });
            self.skyline.links().for_each_among(present, step);
        }
        lock(&self.search.seen[pairs_left]).admit(&mut self.steps, |step| step.key);
        self.successors.extend(self.steps.iter().map(|step| {
            let present = self.batch.positions[usize::from(step.from)] ^ cast.both(step.pair);
            (self.search.sightings.rate(cast, step.pair, present, pairs_left), present)
        }));
    }

    fn hand_in(&mut self, progress: &mut Progress) {
        let pairs_left = self.batch.pairs_left - 1;
        progress.batches_out -= 1;
        progress.positions += self.successors.len();
        if pairs_left == 0 && !self.successors.is_empty() {
            progress.ending = Some(Ending::Cleared);
        } else if progress.positions > MOST_POSITIONS {
            progress.ending.get_or_insert(Ending::GivenUp);
        }
        self.successors.drain(..).for_each(|(rarity, present)| progress.agenda.add(rarity, pairs_left, present));
    }

    /// Works until the search ends, or `goes_on` refuses the number of positions met and the size of the last batch.
    fn run(&mut self, mut goes_on: impl FnMut(usize, usize) -> bool) {
        let mut progress = lock(&self.search.progress);
        while progress.ending.is_none() && goes_on(progress.positions, self.batch.positions.len()) {
            let has_batch = progress.agenda.take(&mut self.batch);
            progress.batches_out += usize::from(has_batch);
            if progress.batches_out == 0 {
                progress.ending = Some(Ending::Exhausted);
            }
            drop(progress);
            if has_batch {
                self.expand()
            } else {
                thread::yield_now()
            }
            progress = lock(&self.search.progress);
            if has_batch {
                self.hand_in(&mut progress);
            }
        }
    }
}

impl Search {
    fn new(cast: Cast) -> Self {
        let pairs = cast.all.len() / 2;
        let mut agenda = Agenda::new(pairs);
        agenda.add(Rarity::NewMove, pairs, cast.all);
        let ending = (pairs == 0).then_some(Ending::Cleared);
        let progress = Mutex::new(Progress { agenda, batches_out: 0, positions: 0, ending });
        Self { cast, seen: (0..pairs).map(|_| Mutex::default()).collect(), sightings: Sightings::new(), progress }
    }

    fn run(&self, alone: usize, watch: &mut Watch) -> Ending {
        let mut worker = Worker::new(self);
        worker.run(|met, tried| watch.spend(WORK * tried) && met < alone);
        if let Some(ending) = lock(&self.progress).ending {
            return ending;
        }
        thread::scope(|scope| {
            for _ in 1..thread::available_parallelism().map_or(1, NonZero::get).min(MOST_THREADS) {
                // If the system has no thread to spare, this one does it all.
                let _ = thread::Builder::new().spawn_scoped(scope, || Worker::new(self).run(|_, _| true));
            }
            worker.run(|_, tried| watch.spend(WORK * tried + 1));
            lock(&self.progress).ending.get_or_insert(Ending::GivenUp);
        });
        lock(&self.progress).ending.unwrap_or(Ending::GivenUp)
    }

    /// The moves that cleared the board. Every position that was met can be reached, so they are found backward.
    fn retrace(&self) -> Option<Vec<[Tile; 2]>> {
        let (cast, mut skyline, mut alike) = (&self.cast, Skyline::new(&self.cast), PairSet::default());
        let (mut present, mut moves) = (TokenSet::default(), Vec::new());
        alike.add_among(cast.all);
        while present != cast.all {
            let seen = self.seen.get(moves.len() + 1).map(lock);
            let pair = alike.among(present ^ cast.all).into_iter().find(|&pair| {
                skyline.show(present | cast.both(pair));
                seen.as_ref().is_none_or(|seen| seen.contains(skyline.key()))
                    && !skyline.links().among(cast.both(pair)).is_empty()
            })?;
            present = present | cast.both(pair);
            moves.push(pair.map(|token| cast.tile[token]));
        }
        moves.reverse();
        Some(moves)
    }

    fn decide(&self, alone: usize, watch: &mut Watch) -> Found {
        match self.run(alone, watch) {
            Ending::Cleared => self.retrace().map_or(Found::Nothing, Found::Win),
            Ending::Exhausted => Found::NoWin,
            Ending::GivenUp => Found::Nothing,
        }
    }
}

/// Finds nothing on a board that is no skyline. Every kind must have an even number of tiles.
pub(super) fn search(board: &Board, field: &Field, watch: &mut Watch) -> Found {
    Cast::of(board, field).map_or(Found::Nothing, |cast| Search::new(cast).decide(POSITIONS_ALONE, watch))
}
