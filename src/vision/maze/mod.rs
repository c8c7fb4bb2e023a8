//! A maze from a picture. Several ways of reading it each `propose` a `layout`: as a clean drawing (`raster`, `lattice`,
//! `blocks`), or traced (`trace`, `figure`, `rooms`). Each brings its clues to the `ends`, and one `judge` ranks them.

mod blocks;
mod clue;
mod ends;
mod figure;
mod judge;
mod lattice;
mod layout;
mod light;
mod maps;
mod marks;
mod outline;
mod propose;
mod raster;
mod rooms;
mod shape_clues;
mod strokes;
mod trace;
mod walls;

pub(crate) use layout::floor_at;
use layout::{GridProposal, Provenance, nearest_floor};
use propose::Proposals;
pub(crate) use raster::Raster;

use super::Hints;
use crate::Result;
use crate::control::Control;
use crate::grid::{Area, Grid, Pos};
use crate::maze::{Algorithm, Maze, Solver};
use crate::photo::{Fit, Photo, Placement, Rgb, Underlay};
use crate::text::Msg;

/// A larger picture is read pixel by pixel only if it is a clean drawing, or if nothing else finds a maze.
const LARGEST_OF_SHADED_PIXELS: usize = 1 << 22;
/// A clean map with more cells than this is taken as it is.
const LARGEST_JUDGED: usize = 1 << 20;
const MOST_READINGS: usize = 4;

pub(crate) struct SeenMaze {
    pub(crate) maze: Maze,
    /// The brightness that parted wall from floor.
    pub(crate) threshold: u8,
    /// Whether it has an outer wall and corridors.
    pub(crate) is_maze: bool,
    pub(crate) notices: Vec<Msg>,
    /// What is in doubt about the ends, and about the walls.
    pub(crate) guessed_ends: Option<Msg>,
    pub(crate) doubts: Vec<Msg>,
    /// If other readings are about as likely, all of them, the likeliest first.
    pub(crate) choices: Vec<Maze>,
}

/// Whether a picture has only a few colours, as one has that was never scaled, blurred or photographed.
fn is_crisp(pixels: &Grid<Rgb>) -> bool {
    let mut colours: Vec<Rgb> = Vec::new();
    pixels.cells().chunk_by(PartialEq::eq).all(|run| {
        if !colours.contains(&run[0]) {
            colours.push(run[0]);
        }
        colours.len() <= 8
    })
}

fn finish(mut layout: GridProposal, photo: Photo, hints: &Hints) -> Result<SeenMaze> {
    if let Some(pos) = [hints.start, hints.goal].into_iter().flatten().find(|&pixel| !photo.size().contains(pixel)) {
        return Err(error!(BadPosition, "pixel-outside", pos = pos, size = photo.size()));
    }
    strokes::apply(&hints.strokes, &mut layout);
    if !layout.grid.cells().iter().any(|cell| cell.is_floor()) {
        return Err(error!(NoFloor, "no-floor-in-picture"));
    }
    let ends = judge::ends_of(&layout, [hints.start, hints.goal]);
    let photo = strokes::painted(&hints.strokes, &layout, photo);
    let GridProposal { grid, placement, fit, method, threshold, mut notices, .. } = layout;
    let is_maze = method != Provenance::MerePixels;
    if fit == Fit::Traced {
        notices.insert(0, msg!("notice-traced", cells = grid.size()));
    } else if is_maze && grid.size() != photo.size() {
        notices.insert(0, msg!("notice-picture", pixels = photo.size(), cells = grid.size()));
    }
    let mut guessed_ends = None;
    match ends.are_sure() {
        _ if hints.has_own_ends || ends.are_given() => {}
        true => notices.push(ends.message()),
        false => guessed_ends = Some(ends.message()),
    }
    // The pencil may have covered an end.
    let on_floor = |&end: &Pos| nearest_floor(&grid, end, 16);
    let (start, mut goals): (_, Vec<Pos>) =
        (ends.start.as_ref().and_then(on_floor), ends.goals.iter().filter_map(on_floor).collect());
    goals.sort_unstable();
    goals.dedup();
    let maze = Maze { underlay: Some(Underlay { photo, placement, fit }), ..Maze::marked(grid, start, goals)? };
    Ok(SeenMaze { maze, threshold, is_maze, notices, guessed_ends, doubts: Vec::new(), choices: Vec::new() })
}

/// The same maze with a cell for each room, wall and post, also if it is seen in perspective.
fn squared(maze: &Maze, layout: &GridProposal) -> Result<Maze> {
    if layout.fit != Fit::Traced {
        return Ok(maze.clone());
    }
    let found = layout.lines.as_ref().and_then(|(lines, scale)| rooms::seen_aslant(lines, *scale));
    let (grid, places) = found.ok_or_else(|| error!(Unsuitable, "not-square-rooms"))?;
    let nearest = |end: Pos| {
        let floor = places.iter().filter(|&(cell, _)| grid[cell].is_floor());
        floor.min_by_key(|(_, pixel)| pixel.manhattan(layout.placement.pixel(end))).map(|(cell, _)| cell)
    };
    let (start, goal) = (nearest(maze.start()), nearest(maze.goals()[0]));
    Maze::marked(grid, start, goal.into_iter().collect())
}

/// The reading that the judge puts first, or the one that the person chose, with what speaks against it.
fn chosen(proposals: &Proposals, photo: &Photo, area: Area, hints: &Hints) -> Result<Option<SeenMaze>> {
    let Some(ranked) = judge::ranked(&proposals.judged, area.size().area()) else { return Ok(None) };
    let all: Vec<_> = [ranked.best].into_iter().chain(ranked.rivals).take(MOST_READINGS).collect();
    let number = hints.reading.unwrap_or(1);
    let judged =
        *all.get(number.wrapping_sub(1)).ok_or_else(|| error!(BadArgument, "no-such-reading", count = all.len()))?;
    let (shown, in_picture) = (hints.cropped(photo), |layout: &GridProposal| layout.clone().within(photo.scale()));
    let mut reading = finish(in_picture(&judged.layout), shown.clone(), hints)?;
    reading.doubts = judged.doubts(ranked.supporters);
    if hints.wants_thin_walls {
        reading.maze = squared(&reading.maze, &in_picture(&judged.layout))?;
    }
    if !hints.has_own_ends && Solver::new(&reading.maze).solve(Algorithm::Shortest)?.route().is_none() {
        reading.doubts.push(msg!("unsure-no-way"));
    }
    if all.len() > 1 {
        let maze_of = |judged: &&judge::Judged| Ok(finish(in_picture(&judged.layout), shown.clone(), hints)?.maze);
        reading.choices = all.iter().map(maze_of).collect::<Result<_>>()?;
    }
    Ok(Some(reading))
}

pub(crate) fn read(photo: &Photo, hints: &Hints, control: &Control) -> Result<SeenMaze> {
    let (pixels, area) = (photo.pixels(), hints.area(photo.pixels().size(), photo.scale())?);
    let unjudged = |layout: GridProposal| finish(layout.within(photo.scale()), hints.cropped(photo), hints);
    let plain = || Raster::of(pixels).cropped(area).layout(hints).within(Placement::squares(area.first, 1));
    let is_told = hints.threshold.is_some() || hints.invert;
    if hints.are_shades_costs {
        return unjudged(maps::of_costs(pixels, area));
    } else if !is_told && let Some(map) = maps::of_robot(pixels, area) {
        return unjudged(map);
    } else if hints.is_per_pixel {
        return unjudged(plain());
    }

    let (mut proposals, is_crisp) =
        (Proposals::new(pixels, area, hints, propose::clicks(hints, photo.scale())), is_crisp(pixels));
    if is_crisp || area.size().area() <= LARGEST_OF_SHADED_PIXELS {
        let layout = plain();
        let is_map =
            layout.method == Provenance::Exact || layout.fit == Fit::Pixels && raster::has_pixel_gaps(&layout.grid);
        if is_crisp && is_map && layout.grid.size().area() >= LARGEST_JUDGED {
            return unjudged(layout);
        }
        proposals.add(if is_crisp || layout.method != Provenance::Exact { layout } else { layout.with_posts() });
    }
    if !proposals.is_settled() {
        proposals.as_blocks().into_iter().for_each(|layout| proposals.add(layout));
        proposals.trace(control)?;
    }
    chosen(&proposals, photo, area, hints)?.map_or_else(|| unjudged(plain()), Ok)
}

/// For a picture too large to be held in colour, which is therefore not traced.
pub(crate) fn read_vast(raster: Raster, hints: &Hints) -> Result<SeenMaze> {
    let (area, photo) = (hints.area(raster.size(), Placement::squares(Pos::default(), 1))?, raster.thumbnail());
    finish(raster.cropped(area).layout(hints).within(Placement::squares(area.first, 1)), photo, hints)
}
