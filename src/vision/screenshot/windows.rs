//! Finds a game that fills only a part of a screenshot, as one window on a desktop does.
//!
//! Lines of text and rows of icons repeat too, and drown the tiles' own spacing in the whole picture. So parts of it
//! are proposed, until one shows tiles in pairs. It may have cut the board, so it is widened for as long as that
//! brings more tiles.

use super::sighting::Sighting;
use crate::Result;
use crate::control::Control;
use crate::grid::{Area, Grid, Pos};
use crate::photo::{Placement, Rgb, brightness};
use crate::sorting::Arrange;
use crate::vision::blobs::Blobs;
use crate::vision::planes::solid_parts;

/// A smaller picture has room for one window only.
const SMALLEST_DESKTOP: usize = 900;
/// In a pattern that is no game, so few tiles are in pairs by chance in one part or another.
const FEWEST_TILES: usize = 16;

/// The largest patches in which edges stand close together.
fn busy_parts(pixels: &Grid<Rgb>) -> Vec<Area> {
    const EDGE: u8 = 24;
    let shades = pixels.map(brightness);
    let is_edge = |pos: Pos| shades[pos].abs_diff(shades[shades.size().clamp(pos.offset(2, 2))]) > EDGE;
    let reach = pixels.size().longest_side() / 120;
    let mut patches =
        Blobs::of_floor(&solid_parts(Grid::from_fn(pixels.size(), is_edge), reach, 2 * reach)).all().to_vec();
    patches.arrange_by_key(|patch| std::cmp::Reverse(patch.count));
    patches.iter().take(4).map(|patch| patch.area.grown(3 * reach as i32)).collect()
}

/// Parts that overlap by half or more, so that any window of up to a certain size lies whole in one.
fn even_parts(whole: Area) -> Vec<Area> {
    let (rows, cols) = (whole.size().rows() as i32, whole.size().cols() as i32);
    let part = |tenths: i32, down: i32, across: i32| {
        let first = Pos::new(rows * (10 - tenths) * down / 20, cols * (10 - tenths) * across / 20);
        Area { first, last: first.offset(rows * tenths / 10 - 1, cols * tenths / 10 - 1) }
    };
    let halves = (0..9).map(|at| part(5, at / 3, at % 3));
    [(1, 1), (0, 0), (0, 2), (2, 0), (2, 2)]
        .into_iter()
        .map(|(down, across)| part(7, down, across))
        .chain(halves)
        .collect()
}

fn within(pixels: &Grid<Rgb>, part: Area, control: &Control) -> Result<Option<Sighting>> {
    let mut sighting =
        Sighting::best(&pixels.part(part), control)?.filter(|sighting| sighting.cells.len() >= FEWEST_TILES);
    if let Some(sighting) = &mut sighting {
        sighting.placement = sighting.placement.within(Placement::squares(part.first, 1));
    }
    Ok(sighting)
}

/// The pixels of the tiles, and of two more all round.
fn surroundings(sighting: &Sighting) -> Option<Area> {
    let cells = Area::around(sighting.cells.iter().copied())?.grown(2);
    Some(Area::cell(sighting.placement.pixel(cells.first)).with(sighting.placement.pixel(cells.last)))
}

pub(super) fn find(pixels: &Grid<Rgb>, control: &Control) -> Result<Option<Sighting>> {
    let whole = Area::of(pixels.size());
    if pixels.size().longest_side() < SMALLEST_DESKTOP {
        return Ok(None);
    }
    for part in busy_parts(pixels).into_iter().chain(even_parts(whole)).filter_map(|part| part.overlap(whole)) {
        let Some(mut best) = within(pixels, part, control)? else { continue };
        while let Some(around) = surroundings(&best).and_then(|around| around.overlap(whole))
            && let Some(fuller) = within(pixels, around, control)?.filter(|other| other.cells.len() > best.cells.len())
        {
            best = fuller;
        }
        return Ok(Some(best));
    }
    Ok(None)
}
