//! A maze from a picture. A clean drawing gives its cells at once (`raster`, `lattice`, `blocks`). Any other picture
//! is traced (`trace`): its light is evened, its walls are told from other ink, and its outline gives its ends.

mod blocks;
mod figure;
mod lattice;
mod layout;
mod light;
mod marks;
mod outline;
mod raster;
mod rooms;
mod trace;
mod walls;

use std::sync::LazyLock;

use layout::{Basis, Layout, nearest_floor};
pub(crate) use raster::Raster;

use super::{Hints, Stroke};
use crate::Result;
use crate::control::Control;
use crate::grid::{Area, Grid, Pos, line};
use crate::maze::{Cell, Maze};
use crate::photo::{Fit, Photo, Placement, Rgb, Underlay, reduced};
use crate::text::Msg;

pub(crate) struct Reading {
    pub(crate) maze: Maze,
    /// The brightness that parted wall from floor.
    pub(crate) threshold: u8,
    /// Whether it has an outer wall and corridors.
    pub(crate) is_maze: bool,
    pub(crate) notices: Vec<Msg>,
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

/// Whether many gaps between walls are a single pixel wide, as in a map with a pixel to a cell and in no drawing.
fn has_pixel_gaps(plain: &Layout) -> bool {
    let (mut gaps, mut narrow) = (0, 0);
    for run in plain.grid.rows().step_by(7).flat_map(|row| row.chunk_by(PartialEq::eq)).filter(|run| run[0].is_floor())
    {
        (gaps, narrow) = (gaps + 1, narrow + usize::from(run.len() == 1));
    }
    plain.fit == Fit::Pixels && 12 * narrow > gaps
}

/// Whether tracing could tell no more than this plain reading does.
fn is_final(plain: &Layout) -> bool {
    let walls = plain.grid.cells().iter().filter(|cell| !cell.is_floor()).count();
    // With light lines on a dark ground, the ground passes for an outer wall without gaps.
    let may_be_negative =
        plain.ends.basis == Basis::Nothing && (plain.fit == Fit::Cells || 3 * walls > 2 * plain.grid.size().area());
    // The cells of a heart or a ring take in the paper around it, by which a route could get round.
    let open_border = plain.grid.size().border().filter(|&pos| plain.grid[pos].is_floor()).count();
    let is_walled = 8 * open_border <= plain.grid.size().border().count();
    plain.is_maze && !may_be_negative && (plain.fit == Fit::Cells && is_walled || plain.ends.basis == Basis::Gaps)
}

fn block_layout(pixels: &Grid<Rgb>, area: Area, hints: &Hints) -> Option<Layout> {
    let factor = area.size().longest_side().div_ceil(2000);
    let (colours, placement) = blocks::colours(&reduced(pixels, area, factor))?;
    let layout = Raster::of(&blocks::without_trails(&colours, Raster::is_tinted)).layout(hints);
    let layout = Layout { fit: Fit::Cells, is_maze: true, ..layout };
    Some(layout.within(placement).within(Placement::squares(area.first, factor)))
}

fn find_layout(pixels: &Grid<Rgb>, area: Area, hints: &Hints, control: &Control) -> Result<Layout> {
    let plain =
        LazyLock::new(|| Raster::of(pixels).cropped(area).layout(hints).within(Placement::squares(area.first, 1)));
    let is_crisp = is_crisp(pixels);
    if hints.is_per_pixel || is_crisp && (is_final(&plain) || area.size().area() >= 1 << 20 && has_pixel_gaps(&plain)) {
        return Ok(plain.clone());
    }
    // A maze with a pixel to a cell may have many shades, but then it is small, and its two gaps are single pixels.
    if area.size().area() <= 1 << 20 && plain.fit == Fit::Pixels && is_final(&plain) {
        return Ok(plain.clone().with_posts());
    }
    let blocks = LazyLock::new(|| block_layout(pixels, area, hints));
    let traced = std::thread::scope(|scope| {
        // Unless tracing finds square rooms, these two are weighed against it. In a large picture they take as long.
        if area.size().area() > 1 << 22 {
            scope.spawn(|| (LazyLock::force(&plain), LazyLock::force(&blocks)));
        }
        trace::layout(pixels, area, hints, control)
    });
    let traced = match traced? {
        Some(rooms) if rooms.fit == Fit::Cells && (rooms.ends.basis.is_sure() || !is_crisp) => return Ok(rooms),
        traced => traced,
    };
    control.check()?;
    let is_traced_surely = traced.as_ref().is_some_and(|traced| {
        traced.ends.basis.is_sure() && traced.notices.iter().all(|notice| *notice != msg!("notice-loops"))
    });
    if plain.fit == Fit::Cells && (is_final(&plain) || !is_traced_surely) {
        return Ok(plain.clone());
    }
    if let Some(layout) = &*blocks {
        return Ok(layout.clone());
    }
    Ok(match traced {
        // A walled map whose every pixel is meant, and which has no way in.
        Some(traced) if is_crisp && plain.is_maze && traced.ends.basis == Basis::Nothing => plain.clone(),
        Some(traced) => traced,
        None if is_crisp => plain.clone(),
        None => Layout { is_maze: plain.fit == Fit::Cells || plain.ends.basis == Basis::Gaps, ..plain.clone() },
    })
}

fn apply(stroke: &Stroke, layout: &mut Layout) {
    let cells: Vec<Pos> = stroke.pixels.iter().map(|&pixel| layout.placement.cell(pixel)).collect();
    let cell = if stroke.is_wall { Cell::WALL } else { Cell::FLOOR };
    let reach = if layout.fit == Fit::Traced { 1 } else { 0 };
    let joins = cells.windows(2).flat_map(|ends| line(ends[0], ends[1]));
    let corners: Vec<Pos> = cells.first().into_iter().chain(cells.first()).copied().chain(joins).collect();
    for ends in corners.windows(2) {
        let stretch = Area::cell(ends[0]).with(ends[1]).grown(reach).overlap(Area::of(layout.grid.size()));
        stretch.into_iter().flat_map(Area::positions).for_each(|pos| layout.grid[pos] = cell);
    }
}

/// The floor at a pixel of the picture, or near it.
pub(crate) fn floor_at(grid: &Grid<Cell>, placement: Placement, pixel: Pos) -> Option<Pos> {
    nearest_floor(grid, placement.cell(pixel), 16)
}

fn finish(mut layout: Layout, photo: Photo, hints: &Hints) -> Result<Reading> {
    hints.strokes.iter().for_each(|stroke| apply(stroke, &mut layout));
    let Layout { grid, placement, fit, ends, threshold, is_maze, mut notices } = layout;
    match fit {
        _ if !is_maze => {}
        Fit::Traced => notices.insert(0, msg!("notice-traced", cells = grid.size())),
        _ if grid.size() != photo.size() => {
            notices.insert(0, msg!("notice-picture", pixels = photo.size(), cells = grid.size()))
        }
        _ => {}
    }
    if !hints.has_own_ends && (hints.start.is_none() || hints.goal.is_none()) {
        notices.push(ends.basis.message());
        notices.extend((ends.marks.starts.len() > 1).then(|| msg!("notice-green-blobs")));
    }
    let found = ends.marks.moved(|end| nearest_floor(&grid, end, 16));
    let [start, goal] = [hints.start, hints.goal].map(|pixel| floor_at(&grid, placement, pixel?));
    let mut goals = goal.map_or(found.goals, |goal| vec![goal]);
    goals.sort_unstable();
    goals.dedup();
    if !grid.cells().iter().any(|cell| cell.is_floor()) {
        return Err(error!(NoFloor, "no-floor-in-picture"));
    }
    let maze = Maze::marked(grid, start.or(found.starts.first().copied()), goals)?;
    Ok(Reading {
        maze: Maze { underlay: Some(Underlay { photo, placement, fit }), ..maze },
        threshold,
        is_maze,
        notices,
    })
}

pub(crate) fn read(photo: &Photo, hints: &Hints, control: &Control) -> Result<Reading> {
    let area = hints.area(photo.pixels().size(), photo.scale())?;
    let layout = find_layout(photo.pixels(), area, hints, control)?;
    let layout = if hints.invert { layout } else { layout.in_true_polarity() };
    finish(layout.within(photo.scale()), hints.cropped(photo), hints)
}

/// For a picture too large to be held in colour, which is therefore not traced.
pub(crate) fn read_vast(raster: Raster, hints: &Hints) -> Result<Reading> {
    let (area, photo) = (hints.area(raster.size(), Placement::squares(Pos::default(), 1))?, raster.thumbnail());
    finish(raster.cropped(area).layout(hints).within(Placement::squares(area.first, 1)), photo, hints)
}
