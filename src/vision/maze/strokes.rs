//! A person's pencil and eraser, on the cells that were found and on the picture.

use super::layout::GridProposal;
use crate::grid::{Area, Grid, Pos, line};
use crate::maze::Cell;
use crate::photo::{Fit, Photo, Placement, Rgb};
use crate::vision::Stroke;
use crate::vision::planes::median;

/// It has to show among lines of any colour.
const PENCIL: Rgb = [0xE5, 0x18, 0x9B];

fn draw<T: Copy>(grid: &mut Grid<T>, placement: Placement, stroke: &Stroke, reach: i32, value: T) {
    let cells: Vec<Pos> = stroke.pixels.iter().map(|&pixel| placement.cell(pixel)).collect();
    let joins = cells.windows(2).flat_map(|ends| line(ends[0], ends[1]));
    let corners: Vec<Pos> = cells.first().into_iter().chain(cells.first()).copied().chain(joins).collect();
    for ends in corners.windows(2) {
        let stretch = Area::cell(ends[0]).with(ends[1]).grown(reach).overlap(Area::of(grid.size()));
        stretch.into_iter().flat_map(Area::positions).for_each(|pos| grid[pos] = value);
    }
}

pub(super) fn apply(strokes: &[Stroke], layout: &mut GridProposal) {
    let reach = i32::from(layout.fit == Fit::Traced);
    for stroke in strokes {
        draw(&mut layout.grid, layout.placement, stroke, reach, if stroke.is_wall { Cell::WALL } else { Cell::FLOOR });
    }
}

/// The picture with the strokes painted on, so that the route is never seen to cross a wall or to shun a gap.
pub(super) fn painted(strokes: &[Stroke], layout: &GridProposal, photo: Photo) -> Photo {
    if strokes.is_empty() {
        return photo;
    }
    let (mut pixels, scale) = (photo.pixels().clone(), photo.scale());
    let floor = layout.grid.iter().step_by(7).filter(|(_, cell)| cell.is_floor());
    let samples: Vec<Rgb> =
        floor.filter_map(|(cell, _)| pixels.get(scale.cell(layout.placement.pixel(cell)))).collect();
    let paper = [0, 1, 2].map(|channel| median(samples.iter().map(|pixel| pixel[channel])).unwrap_or(255));
    let corridor = layout.corridor * layout.placement.cell_side() / scale.cell_side();
    for stroke in strokes {
        let (width, colour) = if stroke.is_wall { (0.08, PENCIL) } else { (0.2, paper) };
        draw(&mut pixels, scale, stroke, (width * corridor).round() as i32, colour);
    }
    Photo::standing_for(photo.size(), pixels)
}
