//! Many trips through one maze, shared among the processor's cores.

use std::num::NonZero;

use super::network::Traveller;
use super::preparation::SAMPLE;
use super::{Algorithm, Solver};
use crate::Result;
use crate::control::Control;
use crate::grid::Pos;
use crate::maze::Length;
use crate::observe::Unwatched;

/// A start and a goal.
type Trip = (Pos, Pos);
/// Some trips, and the places for their costs.
type TripBatch<'a> = (&'a [Trip], &'a mut [Option<f64>]);

const TRIPS_PER_BATCH: usize = 32;
/// Fewer trips than this are not worth a thread.
const TRIPS_PER_THREAD: usize = 200;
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
        let (maze, control) = (self.maze, self.control.clone());
        trips.iter().try_for_each(|&(start, goal)| maze.check_ends(start, &[goal]))?;
        self.prepare_for(trips)?;
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        let threads = cores.min(trips.len() / TRIPS_PER_THREAD).max(1);

        if let Some((network, _)) = self.memory.preparation.ready() {
            return share_out(trips, threads, &control, || {
                let mut traveller = Traveller::new(network);
                move |(start, goal)| Ok(traveller.travel(network, start, goal).map(Length::value))
            });
        }
        if threads > 1 && maze.size().area() <= MOST_CELLS_TO_SHARE {
            return share_out(trips, threads, &control, || {
                let mut solver = Solver { control: control.clone(), ..Solver::new(maze) };
                move |trip| solver.least_cost(trip)
            });
        }
        let mut costs = Vec::with_capacity(trips.len());
        for &trip in trips {
            control.report(costs.len(), trips.len())?;
            costs.push(self.least_cost(trip)?);
        }
        Ok(costs)
    }

    fn least_cost(&mut self, (start, goal): Trip) -> Result<Option<f64>> {
        Ok(self.solve_between(Algorithm::Shortest, start, &[goal])?.cost())
    }

    /// Studies the maze now, if a sample of some trips shows that this will pay.
    pub(crate) fn prepare_for(&mut self, trips: &[Trip]) -> Result<()> {
        // Lists often run from short trips to long ones, so the sample is spread over all.
        let stride = trips.len() / SAMPLE;
        let is_worth_sampling = stride >= 16;
        if !is_worth_sampling || self.memory.preparation.ready().is_some() {
            return Ok(());
        }
        for &(start, goal) in trips[stride / 2..].iter().step_by(stride) {
            self.run(Algorithm::Shortest, start, &[goal], &mut Unwatched)?;
        }
        self.memory.preparation.consider(self.maze, Some(trips.len()), &self.control)
    }
}

/// Each thread calls `new_answerer` once, and asks what it gives for the costs of its share.
fn share_out<A: FnMut(Trip) -> Result<Option<f64>>>(
    trips: &[Trip],
    threads: usize,
    control: &Control,
    new_answerer: impl Fn() -> A + Sync,
) -> Result<Vec<Option<f64>>> {
    let mut costs = vec![None; trips.len()];
    // Batches are dealt round, so that no thread gets all the long trips.
    let mut shares: Vec<Vec<TripBatch>> = (0..threads).map(|_| Vec::new()).collect();
    for (number, batch) in trips.chunks(TRIPS_PER_BATCH).zip(costs.chunks_mut(TRIPS_PER_BATCH)).enumerate() {
        shares[number % threads].push(batch);
    }
    let work_through = |share: Vec<TripBatch>| -> Result<()> {
        let (mut answer, batches) = (new_answerer(), share.len());
        for (done, (trips, costs)) in share.into_iter().enumerate() {
            control.report(done, batches)?;
            for (&trip, cost) in trips.iter().zip(costs) {
                *cost = answer(trip)?;
            }
        }
        Ok(())
    };
    std::thread::scope(|scope| {
        let own_share = shares.pop().unwrap_or_default();
        let helpers: Vec<_> = shares.into_iter().map(|share| scope.spawn(|| work_through(share))).collect();
        work_through(own_share)?;
        helpers
            .into_iter()
            .try_for_each(|helper| helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    })?;
    Ok(costs)
}
