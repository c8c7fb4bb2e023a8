//! Pictures that are maps, in which each pixel is a cell and its grey has a meaning.

use super::layout::{GridProposal, Provenance};
use crate::grid::{Area, Grid};
use crate::maze::Cell;
use crate::photo::{Fit, Placement, Rgb, brightness};

/// The greys in which ROS saves what a robot has seen.
const OCCUPIED: Rgb = [0; 3];
const UNKNOWN: Rgb = [205; 3];
const FREE: Rgb = [254; 3];

fn of_pixels(pixels: &Grid<Rgb>, area: Area, cell: impl Fn(Rgb) -> Cell) -> GridProposal {
    GridProposal::new(pixels.part(area).map(cell), Placement::squares(area.first, 1), Fit::Pixels, Provenance::Exact)
}

/// White costs 1, each ninth of the way to black costs 1 more, and what is all but black is wall.
pub(super) fn of_costs(pixels: &Grid<Rgb>, area: Area) -> GridProposal {
    const BLACK: u8 = 16;
    of_pixels(pixels, area, |pixel| {
        let darkness = u32::from(255 - brightness(pixel));
        Cell::with_cost((1 + 9 * darkness / u32::from(255 - BLACK)) as u8).unwrap_or(Cell::WALL)
    })
}

/// A robot's map, which is known by its greys. A few may have been painted over by hand.
pub(super) fn of_robot(pixels: &Grid<Rgb>, area: Area) -> Option<GridProposal> {
    let mut others = pixels.cells().iter().filter(|pixel| ![OCCUPIED, UNKNOWN, FREE, [255; 3]].contains(pixel));
    let is_map = others.nth(pixels.size().area() / 50).is_none()
        && [UNKNOWN, FREE].iter().all(|grey| pixels.cells().contains(grey));
    if !is_map {
        return None;
    }
    let layout = of_pixels(pixels, area, |pixel| if brightness(pixel) > UNKNOWN[0] { Cell::FLOOR } else { Cell::WALL });
    Some(GridProposal { threshold: UNKNOWN[0] + 1, notices: vec![msg!("notice-robot-map")], ..layout })
}
