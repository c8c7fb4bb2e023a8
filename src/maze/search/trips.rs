//! Many trips through one maze, shared among the processor's cores.

use super::network::Traveller;
use super::preparation::SAMPLE;
use super::{Algorithm, Solver, Wanted};
use crate::Result;
use crate::control::Control;
use crate::cores::{self, SharedQueue, Worker};
use crate::grid::Pos;
use crate::maze::Length;

/// A start and a goal.
type Trip = (Pos, Pos);
/// What one thread asks for the cost of a trip.
type Answerer<'a> = Box<dyn FnMut(Trip) -> Result<Option<f64>> + Send + 'a>;

const TRIPS_PER_BATCH: usize = 8;
/// About 3 ms. A thread with less to do loses more than it gains: its core has to wake, and it scans the maze anew.
const WORK_PER_THREAD: u64 = 3_000_000;
/// A search takes memory by the cell, so on a larger board only one runs at a time.
const MOST_CELLS_TO_SHARE: usize = 1 << 22;

impl Solver<'_> {
    /// The least cost from each start to its goal, or `None` where there is no path. All ends must be floor.
    ///
    /// For many questions this is faster than [`Self::solve_between`]: it lists no cells, and may use several cores.
    ///
    /// ```
    /// use mazelink::Pos;
    /// use mazelink::maze::{Maze, Solver};
    ///
    /// let maze: Maze = "S.5#G".parse()?;
    /// let trips = [(Pos::new(0, 0), Pos::new(0, 2)), (Pos::new(0, 0), Pos::new(0, 4))];
    /// assert_eq!(Solver::new(&maze).least_costs(&trips)?, [Some(6.0), None]);
    /// # Ok::<(), mazelink::Error>(())
    /// ```
    pub fn least_costs(&mut self, trips: &[(Pos, Pos)]) -> Result<Vec<Option<f64>>> {
        trips.iter().try_for_each(|&(start, goal)| self.maze.check_ends(start, &[goal]))?;
        self.sample(trips, Wanted::Cost)?;
        let worthwhile = self.threads_worth_starting(trips);
        let threads = if worthwhile > 1 { worthwhile.min(cores::count()) } else { 1 };

        let control = self.control.clone();
        if let Some((network, _)) = self.memory.preparation.ready() {
            let new_traveller = |_| -> Answerer {
                let mut traveller = Traveller::new(network);
                Box::new(move |(start, goal)| Ok(traveller.travel(network, start, goal).map(Length::value)))
            };
            return share_out(trips, (0..threads).map(new_traveller).collect(), &control);
        }
        if threads == 1 || self.maze.size().area() > MOST_CELLS_TO_SHARE {
            return share_out(trips, vec![Box::new(|trip| self.least_cost(trip))], &control);
        }
        // Which thread gets which trip is chance, so none uses this solver, whose later paths depend on its past.
        let new_searcher = |_| -> Answerer {
            let mut solver = Solver::new(self.maze).with(self.order, &control);
            let mut share_left = trips.len() / threads;
            Box::new(move |trip| {
                // A thread that takes more than its share is near the end all the same, and must not begin to prepare.
                solver.memory.preparation.expect(share_left);
                share_left = share_left.saturating_sub(1);
                solver.least_cost(trip)
            })
        };
        share_out(trips, (0..threads).map(new_searcher).collect(), &control)
    }

    pub(super) fn threads_worth_starting(&self, trips: &[Trip]) -> usize {
        let work = self.memory.preparation.work_per_trip().saturating_mul(trips.len() as u64);
        (work / WORK_PER_THREAD) as usize
    }

    fn least_cost(&mut self, (start, goal): Trip) -> Result<Option<f64>> {
        Ok(self.prepare_and_run(Algorithm::Shortest, start, &[goal], Wanted::Cost)?.cost())
    }

    /// Studies the maze now, if a sample shows that this will pay once the paths of these trips are asked for.
    pub(crate) fn prepare_for(&mut self, trips: &[Trip]) -> Result<()> {
        self.sample(trips, Wanted::Cells)
    }

    fn sample(&mut self, trips: &[Trip], wanted: Wanted) -> Result<()> {
        // Lists often run from short trips to long ones, so the sample is spread over all.
        let stride = trips.len() / SAMPLE;
        let is_worth_sampling = stride >= 16;
        if !is_worth_sampling || self.memory.preparation.ready().is_some() {
            return Ok(());
        }
        self.memory.preparation.expect(trips.len() + SAMPLE);
        for &(start, goal) in trips[stride / 2..].iter().step_by(stride) {
            self.prepare_and_run(Algorithm::Shortest, start, &[goal], wanted)?;
        }
        self.memory.preparation.consider(self.maze, &self.control)
    }
}

/// Each answerer takes batches of trips until none is left.
fn share_out(trips: &[Trip], answerers: Vec<Answerer>, control: &Control) -> Result<Vec<Option<f64>>> {
    let mut costs = vec![None; trips.len()];
    let batches = SharedQueue::of(trips.chunks(TRIPS_PER_BATCH).zip(costs.chunks_mut(TRIPS_PER_BATCH)).enumerate());
    let work = |mut answer: Answerer| -> Result<()> {
        while let Some((number, (batch, costs))) = batches.take() {
            control.report(number * TRIPS_PER_BATCH, trips.len())?;
            for (&trip, cost) in batch.iter().zip(costs) {
                *cost = answer(trip)?;
            }
        }
        Ok(())
    };
    cores::run(answerers.into_iter().map(|answer| Box::new(|| work(answer)) as Worker).collect())?;
    Ok(costs)
}
