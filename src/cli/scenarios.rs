//! `maze scenarios`.

use std::io::Write;
use std::path::Path;
use std::time::{Duration, Instant};

use super::args::Scenarios;
use super::output::{Output, notify, with_progress};
use super::{CommandResult, load, read_input};
use crate::Result;
use crate::control::Control;
use crate::formats::movingai::{Scenario, read_scenarios};
use crate::formats::{Mode, Options};
use crate::grid::Order;
use crate::maze::{Algorithm, Maze, Moves, Route, Solver};

/// Published lengths are rounded to two places.
const TOLERANCE: f64 = 0.01;
const MOST_LISTED: usize = 20;

enum TripAnswers {
    Cost(f64),
    NoPath,
    EndOnWall,
}

impl TripAnswers {
    fn matches(&self, scenario: &Scenario) -> bool {
        match (self, scenario.cost()) {
            (Self::Cost(cost), Some(published)) => (cost - published).abs() <= TOLERANCE,
            (Self::NoPath, None) => true,
            _ => false,
        }
    }
}

/// What was found for each scenario, and the steps of all the paths that were listed.
fn solve(maze: &Maze, batch: &[Scenario], args: &Scenarios, control: &Control) -> Result<(Vec<TripAnswers>, usize)> {
    let is_on_floor =
        |scenario: &&Scenario| maze.cell(scenario.start).is_floor() && maze.cell(scenario.goal).is_floor();
    let posed: Vec<&Scenario> = batch.iter().filter(is_on_floor).collect();
    let trips: Vec<_> = posed.iter().map(|scenario| (scenario.start, scenario.goal)).collect();
    let (mut solver, mut costs, mut steps) = (Solver::new(maze).with(Order::default(), control), Vec::new(), 0);
    if args.algorithm == Algorithm::Shortest && !args.paths {
        costs = solver.least_costs(&trips)?;
    } else {
        if args.algorithm == Algorithm::Shortest {
            solver.prepare_for(&trips)?;
        }
        for Scenario { start, goal, line, .. } in posed {
            control.report(costs.len(), trips.len())?;
            let outcome = solver.solve_between(args.algorithm, *start, &[*goal]);
            let route = outcome.map_err(|error| error.at_line(*line).in_file(&args.file))?.into_route();
            steps += route.as_ref().map_or(0, Route::steps);
            costs.push(route.as_ref().map(Route::cost));
        }
    }
    let mut costs = costs.into_iter();
    let found = |scenario| {
        if is_on_floor(&scenario) {
            costs.next().flatten().map_or(TripAnswers::NoPath, TripAnswers::Cost)
        } else {
            TripAnswers::EndOnWall
        }
    };
    Ok((batch.iter().map(found).collect(), steps))
}

pub(super) fn run(args: &Scenarios, out: &mut Output) -> Result<CommandResult> {
    let bytes = read_input(&args.file, &Options::default(), &Control::default())?;
    let scenarios = read_scenarios(&bytes).map_err(|error| error.in_file(&args.file))?;
    let (mut time, mut differing): (Duration, Vec<(&Scenario, TripAnswers)>) = Default::default();
    let mut steps = 0;
    for batch in scenarios.chunk_by(|a, b| args.map.is_some() || a.map == b.map) {
        let beside = args.file.parent().unwrap_or(Path::new("")).join(&batch[0].map);
        let mut maze = load(args.map.as_ref().unwrap_or(&beside), &args.reading, Mode::Maze)?.into_maze()?;
        maze.set_moves(Moves::Eight);
        if let Some(other) = batch.iter().find(|scenario| scenario.size != maze.size()) {
            notify(&[msg!("notice-scen-size", stated = other.size, size = maze.size())]);
        }
        for Scenario { start, goal, line, .. } in batch {
            let ends = [start, goal].into_iter().try_for_each(|&end| maze.size().require(end));
            ends.map_err(|error| error.at_line(*line).in_file(&args.file))?;
        }
        let began = Instant::now();
        let (found, batch_steps) = with_progress("searching", |control| solve(&maze, batch, args, control))?;
        steps += batch_steps;
        differing.extend(batch.iter().zip(found).filter(|(scenario, found)| !found.matches(scenario)));
        time += began.elapsed();
    }

    let (matched, seconds) = (scenarios.len() - differing.len(), time.as_secs_f64());
    if args.print.is_json() {
        let lines: Vec<usize> = differing.iter().map(|(scenario, _)| scenario.line).collect();
        out.json(&serde_json::json!({
            "scenarios": scenarios.len(),
            "matched": matched,
            "seconds": seconds,
            "differing_lines": lines,
            "steps": args.paths.then_some(steps),
        }))?;
    } else {
        for (Scenario { line, start, goal, length, .. }, found) in differing.iter().take(MOST_LISTED) {
            let found = match found {
                TripAnswers::Cost(cost) => format!("{cost:.3}"),
                TripAnswers::NoPath => "no path".to_owned(),
                TripAnswers::EndOnWall => "an end on a wall".to_owned(),
            };
            writeln!(out, "Line {line}, {start} to {goal}: published {length}, found {found}")?;
        }
        writeln!(out, "{matched} of {} scenarios match, in {seconds:.3} s", scenarios.len())?;
        if args.paths {
            writeln!(out, "Their paths have {steps} steps in all")?;
        }
    }
    Ok(differing.is_empty().into())
}
