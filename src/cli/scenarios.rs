//! `maze scenarios`.

use std::io::Write;
use std::path::Path;
use std::time::{Duration, Instant};

use super::args::Scenarios;
use super::output::{Output, notify, with_progress};
use super::{Answer, load, read_input};
use crate::control::Control;
use crate::formats::movingai::{Scenario, read_scenarios};
use crate::formats::{Mode, Options};
use crate::maze::{Moves, Solver};
use crate::{Error, Result};

/// Published lengths are rounded to two places.
const TOLERANCE: f64 = 0.01;
const MOST_LISTED: usize = 20;

enum Found {
    Cost(f64),
    NoPath,
    EndOnWall,
}

impl Found {
    fn matches(&self, scenario: &Scenario) -> bool {
        match (self, scenario.cost()) {
            (Self::Cost(cost), Some(published)) => (cost - published).abs() <= TOLERANCE,
            (Self::NoPath, None) => true,
            _ => false,
        }
    }
}

pub(super) fn run(args: &Scenarios, out: &mut Output) -> Result<Answer> {
    let bytes = read_input(&args.file, &Options::default(), &Control::default())?;
    let scenarios = read_scenarios(&bytes).map_err(|error| error.in_file(&args.file))?;
    let (mut time, mut differing): (Duration, Vec<(&Scenario, Found)>) = Default::default();
    for batch in scenarios.chunk_by(|a, b| args.map.is_some() || a.map == b.map) {
        let beside = args.file.parent().unwrap_or(Path::new("")).join(&batch[0].map);
        let mut maze = load(args.map.as_ref().unwrap_or(&beside), &args.reading, Mode::Maze)?.into_maze()?;
        maze.set_moves(Moves::Eight);
        if let Some(other) = batch.iter().find(|scenario| scenario.size != maze.size()) {
            notify(&[msg!("notice-scen-size", stated = other.size, size = maze.size())]);
        }
        let (began, mut solver) = (Instant::now(), Solver::new(&maze));
        with_progress("searching", |control| {
            batch.iter().enumerate().try_for_each(|(done, scenario)| {
                let (start, goal) = (scenario.start, scenario.goal);
                let blamed = |error: Error| error.at_line(scenario.line).in_file(&args.file);
                [start, goal].into_iter().try_for_each(|end| maze.size().require(end)).map_err(blamed)?;
                let found = match [start, goal].iter().all(|&end| maze.cell(end).is_floor()) {
                    true => solver
                        .solve_between(args.algorithm, start, &[goal])
                        .map_err(blamed)?
                        .route()
                        .map_or(Found::NoPath, |route| Found::Cost(route.cost())),
                    false => Found::EndOnWall,
                };
                if !found.matches(scenario) {
                    differing.push((scenario, found));
                }
                control.report(done, batch.len())
            })
        })?;
        time += began.elapsed();
    }

    let (matched, seconds) = (scenarios.len() - differing.len(), time.as_secs_f64());
    if args.print.is_json() {
        let lines: Vec<usize> = differing.iter().map(|(scenario, _)| scenario.line).collect();
        out.json(&serde_json::json!({ "scenarios": scenarios.len(), "matched": matched, "seconds": seconds, "differing_lines": lines }))?;
    } else {
        for (Scenario { line, start, goal, length, .. }, found) in differing.iter().take(MOST_LISTED) {
            let found = match found {
                Found::Cost(cost) => format!("{cost:.3}"),
                Found::NoPath => "no path".to_owned(),
                Found::EndOnWall => "an end on a wall".to_owned(),
            };
            writeln!(out, "Line {line}, {start} to {goal}: published {length}, found {found}")?;
        }
        writeln!(out, "{matched} of {} scenarios match, in {seconds:.3} s", scenarios.len())?;
    }
    Ok(differing.is_empty().into())
}
