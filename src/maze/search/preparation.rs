//! When it pays to build a [`Network`]: once the searches without it have cost, or are bound to cost, as much as it does.
//!
//! Work is counted and not timed, so that the same questions always get the same answers. Its unit is about a
//! nanosecond.

use super::Algorithm;
use super::network::{Network, Traveller, count_stops};
use crate::Result;
use crate::control::Control;
use crate::maze::Maze;
use crate::tuned::Tuned;

/// Nothing is built for fewer questions than this.
pub(super) const SAMPLE: usize = 8;

const WORK_PER_STEP: u64 = 10;
const WORK_PER_JUMP: u64 = 180;
const WORK_PER_CELL: u64 = 10;
const WORK_PER_STOP: u64 = 2_000;
/// What a trip costs even with the network, which therefore saves nothing where searches are short.
const WORK_PER_TRIP: u64 = 5_000;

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
    /// The work that the network would have saved so far.
    avoidable: u64,
}

impl Preparation {
    pub(super) fn ready(&mut self) -> Option<(&Network, &mut Traveller)> {
        match &mut self.stage {
            Stage::Ready(parts) => Some((&parts.0, &mut parts.1)),
            _ => None,
        }
    }

    pub(super) fn count(&mut self, ran: Algorithm, expanded: usize) {
        self.questions += 1;
        let work = expanded as u64 * if ran == Algorithm::Jps { WORK_PER_JUMP } else { WORK_PER_STEP };
        self.avoidable += work.saturating_sub(WORK_PER_TRIP);
    }

    /// Builds the network if it is due. `coming` is the number of questions still to come, if that is known.
    pub(super) fn consider(&mut self, maze: &Maze, coming: Option<usize>, control: &Control) -> Result<()> {
        if self.questions < SAMPLE || !Tuned::Network.is_used() {
            return Ok(());
        }
        let at_stake = match coming {
            Some(coming) => (self.avoidable / self.questions as u64).saturating_mul(coming as u64),
            None => self.avoidable,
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
