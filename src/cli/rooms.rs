//! Mazes of rooms: generating and solving.

use std::io::Write;
use std::path::Path;

use serde::{Serialize, Serializer};

use super::args::{Generate, MazeSolve, Printing};
use super::output::{Output, notify, with_progress};
use super::{CommandResult, read_input, save_picture, share, store, timed_search, title};
use crate::Result;
use crate::choice::Choice;
use crate::control::Control;
use crate::formats::{BoardToWrite, Draft, Options, images};
use crate::maze::{Lesson, Searched};
use crate::observe::Unwatched;
use crate::picture::text_mask;
use crate::rng::fresh_seed;
use crate::rooms::{Blockage, Difficulty, Hardness, Layout, Level, Mask, Room, RoomMaze, RoomRecipe, Story};

/// A JSON list that is made as it is written: a maze can have millions of rooms.
struct Listed<F>(F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for Listed<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

#[derive(Serialize)]
struct Generated<'a, R, D> {
    id: Option<&'a str>,
    seed: u64,
    layout: &'a str,
    rows: usize,
    cols: usize,
    decisions: usize,
    lures: usize,
    level: usize,
    difficulty: &'a str,
    start_room: u32,
    goal_room: u32,
    route: Vec<u32>,
    rooms: R,
    doors: D,
}

#[derive(Serialize)]
struct Solved<'a> {
    found: bool,
    algorithm: &'a str,
    route: Vec<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    walk: Option<Vec<u32>>,
    steps: Option<usize>,
    decisions: usize,
    lures: Option<usize>,
    level: Option<usize>,
    expanded: usize,
    seconds: f64,
    /// Each by the rooms that it parts.
    #[serde(skip_serializing_if = "Option::is_none")]
    walls_to_remove: Option<Vec<[u32; 2]>>,
}

/// Each place's index in the list of rooms, which leaves out what a mask does.
fn numbers(maze: &RoomMaze) -> impl Fn(Room) -> u32 {
    let mut numbers = vec![0; maze.lattice.len()];
    (0..).zip(maze.rooms()).for_each(|(number, room)| numbers[room.index()] = number);
    move |room| numbers[room.index()]
}

fn mask(args: &Generate, shapes_route: bool) -> Result<Option<Mask>> {
    let of_picture = |path: &Path| {
        let bytes = read_input(path, &Options::default(), &Control::default())?;
        images::mask(&bytes, &Control::default()).map_err(|error| error.in_file(path))
    };
    let of_text = if shapes_route { text_mask::spaced } else { text_mask::of };
    args.mask.as_deref().map(of_picture).or_else(|| args.text.as_deref().map(of_text)).transpose()
}

fn recipe(args: &Generate) -> Result<(RoomRecipe, Option<Mask>)> {
    let Some(layout) = args.layout else {
        let recipe: RoomRecipe = args.id.as_deref().unwrap_or_default().parse()?;
        let mask = mask(args, recipe.shapes_route)?;
        let has_no_shape = recipe.shape.is_none() && mask.is_some();
        return if has_no_shape { Err(error!(BadArgument, "id-other-mask")) } else { Ok((recipe, mask)) };
    };
    let mask = mask(args, args.as_route)?;
    if args.as_route && mask.is_none() {
        return Err(error!(BadArgument, "route-needs-shape"));
    } else if layout == Layout::Round && args.cols.is_some() {
        notify(&[msg!("notice-round-cols")]);
    }
    let level = args.level.or(args.difficulty.map(Difficulty::level)).or(args.as_route.then_some(Level::MIDDLE));
    // Letters and figures are lost in fewer rows.
    let side = level.unwrap_or(Level::MIDDLE).usual_side().max(if mask.is_some() { 22.0 } else { 0.0 });
    let rows = args.rows.unwrap_or(layout.size_for(side, side).0);
    // A bare 2 is not taken for 2%, since a bare 1 is every wall.
    let loops = args.loops.as_deref().map_or(Some(0.0), share);
    let loops = loops.filter(|share| (0.0..=1.0).contains(share));
    let loops = (loops.ok_or_else(|| error!(BadArgument, "loops-range"))? * 1000.0).round() as usize;
    let plain = RoomRecipe {
        shapes_route: args.as_route,
        ..RoomRecipe::new(layout, rows, rows, args.seed.unwrap_or_else(fresh_seed))
    };
    let (kind, cols) = (args.kind.unwrap_or(plain.kind), args.cols.unwrap_or(plain.cols_for(mask.as_ref())));
    Ok((RoomRecipe { kind, cols, hardness: level.map_or(Hardness::Any, Hardness::Level), loops, ..plain }, mask))
}

pub(super) fn generate(args: &Generate, out: &mut Output) -> Result<CommandResult> {
    let (recipe, mask) = recipe(args)?;
    let mut maze = with_progress("generating", |control| recipe.generate(mask.as_ref(), control))?;
    maze.dress = args.story.map(Story::dress).unwrap_or_default();
    let maze = &maze;
    let (route, count, measure) =
        (maze.route().unwrap_or_default(), maze.rooms().count(), maze.measure().unwrap_or_default());
    let (lures, level) = (measure.lures, measure.level());
    if recipe.level().is_some_and(|wanted| wanted != level) {
        notify(&[msg!("notice-level-missed", level = level.number())]);
    }
    if let Some(path) = &args.output {
        store(BoardToWrite::Rooms(maze), path, &args.writing, &args.print, out)?;
    }
    if args.print.is_json() {
        let number = &numbers(maze);
        let doors = |room| maze.ways(room).filter(move |&next| room < next).map(move |next| [room, next].map(number));
        out.json(&Generated {
            id: maze.id.as_deref(),
            seed: recipe.seed,
            layout: recipe.layout.name(),
            rows: maze.lattice.size().rows(),
            cols: maze.lattice.row(maze.lattice.size().rows() - 1).len(),
            decisions: maze.decisions(&route),
            lures,
            level: level.number(),
            difficulty: level.difficulty().name(),
            start_room: number(maze.ends[0].room()),
            goal_room: number(maze.ends[1].room()),
            route: route.iter().copied().map(number).collect(),
            rooms: Listed(|| maze.rooms().map(|room| maze.published_outline(room))),
            doors: Listed(|| maze.rooms().flat_map(doors)),
        })?;
    } else if args.output.as_deref() != Some(Path::new("-")) {
        writeln!(out, "Rooms: {count}, on the route: {}, lures: {lures} (level {level})", route.len())?;
        writeln!(out, "Maze ID {}", maze.id.as_deref().unwrap_or_default())?;
        notify(args.output.is_none().then(|| msg!("notice-rooms-unseen")).as_slice());
    }
    Ok(CommandResult::Yes)
}

pub(super) fn solve(maze: &RoomMaze, lesson: Lesson, args: &MazeSolve, out: &mut Output) -> Result<CommandResult> {
    let (question, algorithm) = (&args.question, lesson.algorithm);
    let is_for_cells =
        question.moves.is_some() || question.from.is_some() || !question.to.is_empty() || question.order.is_some();
    if is_for_cells || args.format == Printing::Classic {
        return Err(error!(BadArgument, "rooms-flags"));
    }
    notify(maze.lattice.layout().warning(lesson.guide).as_slice());
    let (Searched { found, walk, .. }, seconds) =
        timed_search(algorithm, args, out, |control| maze.search(algorithm, lesson.guide, control, &mut Unwatched))?;
    let (is_found, route) = (found.path.is_some(), found.path.as_deref().unwrap_or_default());
    let blockage = if args.explain && !is_found { Some(Blockage::of(maze)) } else { None };
    let in_the_way = blockage.as_ref().map_or(&[][..], |blockage| &blockage.walls);
    if let Some(path) = &args.picture {
        let (marks, title) = (blockage.as_ref().map(|blockage| &blockage.reachable), title(&question.file));
        save_picture(path, &Draft { route, marks, in_the_way, ..args.look.draft(BoardToWrite::Rooms(maze), &title) })?;
    }

    let measure = maze.measure();
    let parted = in_the_way.iter().filter_map(|&wall| Some([wall.room, maze.through(wall)?]));
    if args.format == Printing::Json {
        let number = &numbers(maze);
        out.json(&Solved {
            found: is_found,
            algorithm: algorithm.name(),
            route: route.iter().copied().map(number).collect(),
            walk: walk.map(|walk| walk.into_iter().map(number).collect()),
            steps: route.len().checked_sub(1),
            decisions: maze.decisions(route),
            lures: measure.map(|measure| measure.lures),
            level: measure.map(|measure| measure.level().number()),
            expanded: found.expanded,
            seconds,
            walls_to_remove: blockage.as_ref().map(|_| parted.map(|rooms| rooms.map(number)).collect()),
        })?;
        return Ok(is_found.into());
    }
    if is_found {
        let level = measure.unwrap_or_default().level();
        writeln!(out, "Route found. Rooms on it: {}, level: {level}. --picture draws it.", route.len())?;
    } else if blockage.is_some() {
        let between = |[a, b]: [Room; 2]| format!("{}|{}", maze.lattice.pos(a), maze.lattice.pos(b));
        let walls: Vec<String> = parted.map(between).collect();
        writeln!(out, "No path. Fewest walls to remove ({}), by their rooms: {}", walls.len(), walls.join(" "))?;
    } else {
        writeln!(out, "No path. --explain shows which walls are in the way.")?;
    }
    writeln!(out, "Search: {algorithm}, rooms expanded: {}, time: {:.3} ms", found.expanded, seconds * 1000.0)?;
    Ok(is_found.into())
}
