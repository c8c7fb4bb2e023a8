//! `maze solve` and `maze generate`.

use std::io::Write;
use std::path::Path;

use serde::Serialize;

use super::args::{Generate, GivenEnd, MazeQuestion, MazeSolve, Printing, ReadFlags};
use super::output::{LONGEST_SHOWN, Output, Places, TerminalColor, listed, notify, place, with_progress};
use super::{CommandResult, load_with_doubts, rooms, save_picture, share, store, timed_search, title};
use crate::formats::{BoardToWrite, Content, Doubt, Draft, Mode, classic};
use crate::grid::{Pos, Size};
use crate::maze::{Algorithm, Ends, Generator, Guide, Lesson, Maze, Moves, Outcome, Recipe, Route, analysis};
use crate::observe::{Mark, Marks, Unwatched};
use crate::photo::{Fit, Underlay};
use crate::rng::fresh_seed;
use crate::vision::maze::floor_at;
use crate::vision::route;
use crate::{ErrorKind, Result};

#[derive(Serialize)]
struct SolvedCells<'a> {
    found: bool,
    sure: bool,
    algorithm: String,
    rows: usize,
    cols: usize,
    start: [i32; 2],
    goals: Places<'a>,
    steps: Option<usize>,
    cost: Option<f64>,
    turns: Option<usize>,
    expanded: usize,
    seconds: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    walls_to_remove: Option<Places<'a>>,
    path: Places<'a>,
    #[serde(skip_serializing_if = "Option::is_none")]
    walk: Option<Places<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    picture_path: Option<Places<'a>>,
}

/// The cell that `--from` or `--to` names. The cells of a traced picture are nothing that a person can see, so there
/// it names a pixel even without `px`, as it does wherever it lies past the board but in the picture.
fn named_cell(maze: &Maze, given: GivenEnd) -> Result<Pos> {
    let Some(Underlay { photo, placement, fit }) = &maze.underlay else { return given.cell() };
    let pixel = match given {
        GivenEnd::Pixel(pixel) => pixel,
        GivenEnd::Cell(pos) if *fit == Fit::Traced => pos,
        GivenEnd::Cell(pos) if *fit == Fit::Cells && !maze.size().contains(pos) && photo.size().contains(pos) => pos,
        GivenEnd::Cell(cell) => return Ok(cell),
    };
    let cell = if photo.size().contains(pixel) { floor_at(&maze.grid, *placement, pixel) } else { None };
    let cell = cell.ok_or_else(|| error!(BadPosition, "pixel-outside", pos = pixel, size = photo.size()))?;
    notify(&[msg!("notice-pixel-end", pixel = pixel, cell = cell)]);
    Ok(cell)
}

/// A route in the pixels of the picture that its maze came from.
fn picture_path(maze: &Maze, route: Option<&Route>) -> Option<Vec<Pos>> {
    let Underlay { photo, placement, .. } = maze.underlay.as_ref()?;
    let course = route::course(maze, route.map_or(&[], Route::cells));
    let mut pixels: Vec<Pos> =
        course.points.iter().map(|&point| photo.size().clamp(placement.spot(point).pixel())).collect();
    pixels.dedup();
    Some(pixels)
}

impl MazeQuestion {
    /// The maze as the file has it, and any lesson that was saved with it.
    pub(super) fn load(&self, reading: &ReadFlags) -> Result<(Maze, Option<Lesson>)> {
        self.maze_in(self.read(reading)?)
    }

    fn read(&self, reading: &ReadFlags) -> Result<(Content, Vec<Doubt>)> {
        let mut options = reading.options(Mode::Maze);
        let hints = &mut options.picture;
        (hints.start, hints.goal) = (self.from.and_then(GivenEnd::pixel), self.to.first().and_then(|to| to.pixel()));
        hints.has_own_ends = self.from.is_some() && !self.to.is_empty() && hints.start.and(hints.goal).is_none();
        load_with_doubts(&self.file, &options)
    }

    fn maze_in(&self, (content, doubts): (Content, Vec<Doubt>)) -> Result<(Maze, Option<Lesson>)> {
        let mut maze = content.into_maze()?;
        maze.set_moves(self.moves.unwrap_or(maze.moves()));
        if maze.moves() == Moves::Four && self.order.is_some_and(crate::grid::Order::names_diagonals) {
            notify(&[msg!("notice-order-sides")]);
        }
        Ok((maze, Doubt::lesson_among(&doubts)))
    }

    /// Gives the maze these ends, unless the flags name others.
    pub(super) fn set_ends(&self, maze: &mut Maze, usual: Ends) -> Result<()> {
        let start = self.from.map_or(Ok(usual.start), |given| named_cell(maze, given))?;
        let given_goals = self.to.iter().map(|&given| named_cell(maze, given)).collect::<Result<Vec<Pos>>>()?;
        maze.set_ends(start, if given_goals.is_empty() { &usual.goals } else { &given_goals })
    }

    /// A flag beats what `usual` says.
    pub(super) fn lesson(&self, usual: Lesson) -> Result<Lesson> {
        let (algorithm, guide) =
            (self.algorithm.unwrap_or(usual.algorithm), Guide { heuristic: self.heuristic, weight: self.weight });
        if guide != Guide::default() && !algorithm.takes_guide() {
            return Err(error!(BadArgument, "guide-unused"));
        }
        Ok(Lesson { algorithm, guide, order: self.order.unwrap_or(usual.order), ..usual })
    }
}

pub(super) fn solve(args: &MazeSolve, out: &mut Output) -> Result<CommandResult> {
    let (question, is_classic) = (&args.question, args.format == Printing::Classic);
    let lesson = question.lesson(Lesson::of(if is_classic { Algorithm::Dfs } else { Algorithm::Shortest }))?;
    let loaded = question.read(&args.reading);
    let is_sure = loaded.as_ref().is_ok_and(|(_, doubts)| !doubts.iter().any(Doubt::is_choice));
    let (mut maze, _) = match loaded {
        Ok((Content::Rooms(maze), _)) => return rooms::solve(&maze, lesson, args, out),
        Err(error) if is_classic && error.kind() == ErrorKind::NoFloor => return print_classic(None, out),
        loaded => question.maze_in(loaded?)?,
    };
    let classic_ends = Ends { start: Pos::new(1, 1), goals: vec![maze.size().last().offset(-1, -1)] };
    let usual = if is_classic { classic_ends } else { maze.ends.clone() };
    if is_classic && question.to.is_empty() && maze.grid.get(usual.goals[0]).is_some_and(|cell| !cell.is_floor()) {
        return print_classic(None, out);
    }
    question.set_ends(&mut maze, usual)?;
    notify(lesson.guide.warning(maze.moves).as_slice());

    let algorithm = lesson.algorithm;
    let ((outcome, walk), seconds) = timed_search(algorithm, args, out, |control| {
        let mut solver = lesson.solver(&maze, control);
        Ok((solver.solve(algorithm)?, solver.last_walk()))
    })?;
    let route = outcome.route();
    let explain = || with_progress("explaining", |control| analysis::explain_no_path(&maze, control));
    let explained = (args.explain && route.is_none()).then(explain).transpose()?;
    if let Some(path) = &args.picture {
        let mut marks = Marks::new(maze.size());
        with_progress("drawing", |control| lesson.solver(&maze, control).observe(algorithm, &mut marks))?;
        let (marks, title) = (explained.as_ref().map_or(&marks, |(marks, _)| marks), title(&question.file));
        save_picture(path, &Draft { marks: Some(marks), ..args.look.draft(BoardToWrite::Maze(&maze), &title) })?;
    }

    let walls = explained.as_ref().map(|(_, walls)| walls.as_slice());
    match args.format {
        Printing::Classic => return print_classic(route.map(|route| (&maze, route)), out),
        Printing::Human => print_for_person(&maze, &outcome, walls, (algorithm, seconds), out)?,
        Printing::Json => out.json(&SolvedCells {
            found: route.is_some(),
            sure: is_sure && (route.is_some() || maze.underlay.is_none()),
            algorithm: algorithm.to_string(),
            rows: maze.size().rows(),
            cols: maze.size().cols(),
            start: place(maze.start()),
            goals: Places(maze.goals()),
            steps: route.map(Route::steps),
            cost: route.map(Route::cost),
            turns: route.map(Route::turns),
            expanded: outcome.expanded(),
            seconds,
            walls_to_remove: walls.map(Places),
            path: Places(route.map_or(&[], Route::cells)),
            walk: walk.as_deref().map(Places),
            picture_path: picture_path(&maze, route).as_deref().map(Places),
        })?,
    }
    Ok(route.is_some().into())
}

/// A share, which may also be a bare whole number of percent.
fn density(text: &str) -> Option<f64> {
    let is_percent = |share: f64| !text.ends_with('%') && share > 1.0 && share.fract() == 0.0;
    share(text).map(|share| if is_percent(share) { share / 100.0 } else { share })
}

fn print_classic(solved: Option<(&Maze, &Route)>, out: &mut Output) -> Result<CommandResult> {
    classic::write(solved, out)?;
    Ok(solved.is_some().into())
}

fn print_board(maze: &Maze, path: &[Pos], walls: &[Pos], out: &mut Output) -> Result<()> {
    if maze.size().longest_side() > LONGEST_SHOWN {
        return Ok(writeln!(out, "The board is {}: too large to show here. --picture draws it.", maze.size())?);
    }
    let mut marks = Marks::of_path(maze.size(), path);
    walls.iter().for_each(|&wall| marks.set(wall, Mark::BREACH));
    for (pos, cell) in maze.grid.iter() {
        let (ink, sign) = match marks.get(pos).as_arrow() {
            _ if pos == maze.start() => (Some(TerminalColor::Green), 'S'),
            _ if maze.goals().contains(&pos) => (Some(TerminalColor::Red), 'G'),
            Some(dir) => (Some(TerminalColor::Cyan), dir.arrow()),
            None if marks.get(pos) == Mark::BREACH => (Some(TerminalColor::Red), 'x'),
            None => (cell.is_floor().then_some(TerminalColor::Faint), cell.sign().into()),
        };
        out.paint(ink, sign)?;
        out.write_all(if pos.col == maze.size().last().col { b"\n" } else { b" " })?;
    }
    Ok(writeln!(out)?)
}

fn print_for_person(
    maze: &Maze,
    outcome: &Outcome,
    walls: Option<&[Pos]>,
    run: (Algorithm, f64),
    out: &mut Output,
) -> Result<()> {
    print_board(maze, outcome.route().map_or(&[], Route::cells), walls.unwrap_or_default(), out)?;
    match (outcome.route(), walls) {
        (Some(route), _) if let Some(length) = route::traced_length(maze, &route::course(maze, route.cells())) => {
            writeln!(out, "The route is {length} pixels long, as it is drawn on the picture.")?;
        }
        (Some(route), _) => {
            let (goal, cost) = (route.cells()[route.steps()], (route.cost() * 1000.0).round() / 1000.0);
            writeln!(
                out,
                "Path from {} to {goal}. Steps: {}, cost: {cost}, turns: {}",
                maze.start(),
                route.steps(),
                route.turns()
            )?;
        }
        (None, Some(walls)) => writeln!(out, "No path. Fewest walls to remove ({}): {}", walls.len(), listed(walls))?,
        (None, None) => writeln!(out, "No path. --explain shows which walls are in the way.")?,
    }
    Ok(writeln!(out, "Search: {}, cells expanded: {}, time: {:.3} ms", run.0, outcome.expanded(), run.1 * 1000.0)?)
}

pub(super) fn generate(args: &Generate, out: &mut Output) -> Result<CommandResult> {
    if args.layout.is_some() || args.id.as_deref().is_some_and(crate::rooms::RoomRecipe::looks_like_id) {
        return rooms::generate(args, out);
    } else if args.mask.is_some() || args.text.is_some() || args.story.is_some() {
        return Err(error!(BadArgument, "mask-needs-layout"));
    }
    let recipe = match (args.rows, args.cols) {
        (Some(rows), Some(cols)) => {
            let (kind, seed) = (args.kind.unwrap_or(Generator::Backtracker), args.seed.unwrap_or_else(fresh_seed));
            let recipe = Recipe::new(kind, Size::new(rows, cols)?, seed);
            notify(recipe.odd_size().map(|_| msg!("notice-even-size")).as_slice());
            let walls = |text: &String| density(text).ok_or_else(|| error!(BadArgument, "density-range"));
            args.density.as_ref().map_or(Ok(recipe), |text| recipe.with_density(walls(text)?))?
        }
        _ => args.id.as_deref().unwrap_or_default().parse()?,
    };
    let maze = with_progress("generating", |control| recipe.observe(control, &mut Unwatched))?;
    let drawing = args.output.is_none().then(|| maze.to_string());
    if let Some(path) = &args.output {
        store(BoardToWrite::Maze(&maze), path, &args.writing, &args.print, out)?;
    }
    if args.print.is_json() {
        let (size, lines) = (recipe.size, drawing.as_ref().map(|drawing| drawing.lines().collect::<Vec<_>>()));
        let id = recipe.to_string();
        out.json(&serde_json::json!({ "rows": size.rows(), "cols": size.cols(), "id": id, "seed": recipe.seed, "drawing": lines }))?;
    } else if args.output.as_deref() != Some(Path::new("-")) {
        writeln!(out, "{}Maze ID {recipe}", drawing.unwrap_or_default())?;
    }
    Ok(CommandResult::Yes)
}
