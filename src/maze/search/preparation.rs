//! When it pays to build a [`Network`]: once it is likely to save as much work as it takes.
//!
//! Work is counted and not timed, so that the same questions always get the same answers. Its unit is about a
//! nanosecond.

use super::network::{Network, Traveller, count_stops};
use super::{Algorithm, Wanted};
use crate::Result;
use crate::control::Control;
use crate::maze::Maze;
use crate::tuned::Tuned;

/// So many questions show what the others will be like.
pub(super) const SAMPLE: usize = 8;

/// A caller who does not say how many questions are coming is taken to have this many times as much work left as done.
const TIMES_TO_COME: u64 = 2;

const WORK_PER_STEP: u64 = 10;
const WORK_PER_JUMP: u64 = 60;
const WORK_PER_JUMP_FOR_COST: u64 = 35;
/// A search that takes more jumps than this outgrows the processor's cache, and each further one costs more.
const JUMPS_IN_CACHE: u64 = 800;
/// This is set high, since preparing is surest to pay where searches are long.
const WORK_PER_UNCACHED_JUMP: u64 = 500;
const WORK_PER_CELL: u64 = 10;
const WORK_PER_STOP: u64 = 1_500;
/// What a trip costs even with the network, which therefore saves nothing where searches are short.
const WORK_PER_TRIP: u64 = 5_000;

fn work_of(search: Algorithm, wanted: Wanted, expanded: u64) -> u64 {
    if search != Algorithm::Jps {
        return expanded * WORK_PER_STEP;
    }
    let cached = expanded.min(JUMPS_IN_CACHE);
    let per_jump = match wanted {
        Wanted::Cells => WORK_PER_JUMP,
        Wanted::Cost => WORK_PER_JUMP_FOR_COST,
    };
    cached * per_jump + (expanded - cached) * WORK_PER_UNCACHED_JUMP
}

#[derive(Default)]
enum Stage {
    #[default]
    Unpriced,
    Priced(u64),
    Ready(Box<(Network, Traveller)>),
    Unsuited,
}

#[derive(Default)]
pub(super) struct Preparation {
    stage: Stage,
    questions: usize,
    /// The work that they took.
    spent: u64,
    /// The work that the network would have saved so far.
    avoidable: u64,
    /// The questions still to come, if that is known.
    coming: Option<usize>,
}

impl Preparation {
    pub(super) fn ready(&mut self) -> Option<(&Network, &mut Traveller)> {
        match &mut self.stage {
            Stage::Ready(parts) => Some((&parts.0, &mut parts.1)),
            _ => None,
        }
    }

    pub(super) fn expect(&mut self, questions: usize) {
        self.coming = Some(questions);
    }

    pub(super) fn count(&mut self, ran: Algorithm, wanted: Wanted, expanded: usize) {
        self.questions += 1;
        self.coming = self.coming.and_then(|coming| coming.checked_sub(1));
        let work = work_of(ran, wanted, expanded as u64);
        self.spent += work;
        self.avoidable += work.saturating_sub(WORK_PER_TRIP);
    }

    /// What the next trip is likely to take.
    pub(super) fn work_per_trip(&self) -> u64 {
        match self.stage {
            Stage::Ready(_) => WORK_PER_TRIP,
            _ => self.spent / self.questions.max(1) as u64,
        }
    }

    /// Builds the network if it is due.
    pub(super) fn consider(&mut self, maze: &Maze, control: &Control) -> Result<()> {
        if !Tuned::Network.is_used() {
            return Ok(());
        }
        let at_stake = match self.coming {
            // Until the sample is whole, the rest of it is taken to save nothing.
            Some(coming) => (self.avoidable / self.questions.max(SAMPLE) as u64).saturating_mul(coming as u64),
            None if self.questions < SAMPLE => 0,
            None => self.avoidable * TIMES_TO_COME,
        };
        let reading = maze.size().area() as u64 * WORK_PER_CELL;
        if matches!(self.stage, Stage::Unpriced) && at_stake >= reading {
            let price = count_stops(maze).map(|stops| reading + stops as u64 * WORK_PER_STOP);
            self.stage = price.map_or(Stage::Unsuited, Stage::Priced);
        }
        if matches!(self.stage, Stage::Priced(price) if at_stake >= price) {
            self.build(maze, control)?;
        }
        Ok(())
    }

    pub(super) fn build(&mut self, maze: &Maze, control: &Control) -> Result<()> {
        self.stage = Network::new(maze, control)?.map_or(Stage::Unsuited, |network| {
            let traveller = Traveller::new(&network);
            Stage::Ready(Box::new((network, traveller)))
        });
        Ok(())
    }
}
