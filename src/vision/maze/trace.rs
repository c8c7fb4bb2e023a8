//! Looks for a maze of any shape: at each scale, for dark walls and for light ones, and at several thresholds.

use std::panic::resume_unwind;

use super::figure::Figure;
use super::layout::{Ends, Layout, nearest_floor};
use super::marks::Tints;
use super::{light, rooms};
use crate::Result;
use crate::control::Control;
use crate::grid::{Area, Grid};
use crate::maze::Cell;
use crate::photo::{Fit, Placement, Rgb, brightness, reduced};
use crate::vision::Hints;
use crate::vision::planes::median;

/// A larger picture is first looked at in a copy about this long.
const WORKING_SIDE: usize = 1400;
/// It is looked at more closely if its corridors come out narrower than this, in pixels.
const AMPLE_CORRIDOR: f32 = 9.0;
const MOST_PIXELS: usize = 7 << 20;
/// A copy with more pixels than this is tried at the likeliest threshold alone, since each try takes long.
const MOST_RETRIED: usize = 5 << 19;

struct Sight {
    figure: Figure,
    threshold: u8,
    has_light_walls: bool,
}

/// The figure with the fewest flaws, of those that show the whole maze. One whose corridors are narrower than
/// `least_corridor` will be looked at more closely, and is not tried again.
fn at_best_threshold(
    pixels: &Grid<Rgb>,
    has_light_walls: bool,
    least_corridor: f32,
    hints: &Hints,
    control: &Control,
) -> Result<Option<Sight>> {
    let flipped = |shade: u8| if has_light_walls { 255 - shade } else { shade };
    let evened = light::evened(&pixels.map(|pixel| flipped(brightness(pixel))));
    let tints = Tints::of(pixels);
    let look = |shades: &Grid<u8>, threshold: u8| {
        let figure = Figure::find(&tints, &shades.map(|shade| shade < threshold))?;
        Some(Sight { figure, threshold: flipped(threshold), has_light_walls })
    };
    let is_flawless = |sight: &Sight| sight.figure.flaws() == 0;
    let thresholds = hints.threshold.map_or_else(|| light::thresholds(&evened), |given| vec![flipped(given)]);
    control.check()?;
    let mut sights: Vec<Sight> = look(&evened, thresholds[0]).into_iter().collect();
    let is_enough = |sight: &Sight| is_flawless(sight) || sight.figure.corridor < least_corridor;
    if !sights.iter().any(is_enough) && hints.threshold.is_none() && evened.size().area() <= MOST_RETRIED {
        control.check()?;
        let (look, evened) = (&look, &evened);
        std::thread::scope(|scope| {
            let others: Vec<_> =
                thresholds[1..].iter().map(|&level| scope.spawn(move || look(evened, level))).collect();
            let deepened = light::with_faint_ink_deepened(evened.clone());
            let last = look(&deepened, light::thresholds(&deepened)[0]);
            let joined = others.into_iter().map(|other| other.join().unwrap_or_else(|panic| resume_unwind(panic)));
            sights.extend(joined.chain([last]).flatten());
        });
        sights.truncate(sights.iter().position(is_flawless).map_or(sights.len(), |first| first + 1));
    }
    let largest = sights.iter().map(|sight| sight.figure.area).max().unwrap_or(0);
    sights.retain(|sight| 10 * sight.figure.area >= 8 * largest);
    Ok(sights.into_iter().min_by_key(|sight| sight.figure.flaws()))
}

/// Dark is wall, unless the picture is dark and only its light lines make a maze with ends.
fn in_best_polarity(
    pixels: &Grid<Rgb>,
    least_corridor: f32,
    hints: &Hints,
    control: &Control,
) -> Result<Option<Sight>> {
    let usual = at_best_threshold(pixels, hints.invert, least_corridor, hints, control)?;
    let is_dark =
        || median(pixels.cells().iter().step_by(11).map(|&pixel| brightness(pixel))).is_some_and(|shade| shade < 140);
    let is_convincing = |sight: &Sight| sight.figure.wall_share <= 0.6;
    // Walls may be thicker than their corridors, if nothing else is amiss.
    let stands = |sight: &Sight| is_convincing(sight) || sight.figure.flaws() == 0;
    if hints.invert || usual.as_ref().map_or_else(|| !is_dark(), stands) {
        return Ok(usual);
    }
    let light = at_best_threshold(pixels, true, least_corridor, hints, control)?;
    Ok(light.filter(|sight| is_convincing(sight) && sight.figure.ends.basis.is_sure()).or(usual))
}

impl Sight {
    fn rooms(&self) -> Option<(Grid<Cell>, Placement, Ends)> {
        let (grid, placement) = rooms::cells(&self.figure.lines, self.figure.corridor)?;
        let marks = self
            .figure
            .marks
            .moved(|pixel| nearest_floor(&grid, grid.size().clamp(rooms::marked_cell(placement, pixel)), 2));
        let ends = Ends::of_cells(&grid, marks);
        Some((grid, placement, ends))
    }

    /// A small maze passes if it is plainly one of square rooms, and fills much of the picture.
    fn is_plausible(&self) -> bool {
        self.figure.is_plausible() || 8 * self.figure.area >= self.figure.lines.size().area() && self.rooms().is_some()
    }

    fn layout(self) -> Layout {
        let (threshold, mut notices) = (self.threshold, Vec::new());
        notices.extend(self.has_light_walls.then(|| msg!("notice-light-walls")));
        if let Some((grid, placement, ends)) = self.rooms() {
            return Layout { grid, placement, fit: Fit::Cells, ends, threshold, is_maze: true, notices };
        }
        let Figure { floor, ends, mesh, wall_pieces, .. } = self.figure;
        // Each piece of wall beyond these makes a loop, and so does each wall that was missed.
        if wall_pieces > floor.real_gaps().len().max(1) {
            notices.push(msg!("notice-loops"));
        }
        let marked = ends.marks.starts.iter().chain(&ends.marks.goals);
        let with_ends: Vec<_> = marked.filter_map(|&end| floor.pieces.at(end)).map(|piece| piece.id).collect();
        let kept = floor.pieces.mask(|piece| with_ends.contains(&piece.id) || floor.is_real(piece));
        let grid = kept.into_map(|is_floor| if is_floor { Cell::FLOOR } else { Cell::WALL });
        Layout { grid, placement: mesh.placement(), fit: Fit::Traced, ends, threshold, is_maze: true, notices }
    }
}

pub(super) fn layout(pixels: &Grid<Rgb>, area: Area, hints: &Hints, control: &Control) -> Result<Option<Layout>> {
    let look = |factor: usize, least_corridor: f32| -> Result<Option<(Sight, Placement)>> {
        let sight = in_best_polarity(&reduced(pixels, area, factor), least_corridor, hints, control)?;
        Ok(sight.map(|sight| (sight, Placement::squares(area.first, factor))))
    };
    let factor = ((area.size().longest_side() + WORKING_SIDE / 2) / WORKING_SIDE).max(1);
    let finer = ((factor / 2).max(1)..factor).find(|finer| area.size().area() / finer.pow(2) <= MOST_PIXELS);
    let mut found = look(factor, if finer.is_some() { AMPLE_CORRIDOR } else { 0.0 })?;
    control.report(1, 2)?;
    let is_cramped = found.as_ref().is_none_or(|(sight, _)| sight.figure.corridor < AMPLE_CORRIDOR);
    if is_cramped && let Some(finer) = finer {
        found = look(finer, 0.0)?.or(found);
    }
    found.take_if(|(sight, _)| hints.threshold.is_none() && !sight.is_plausible());
    Ok(found.map(|(sight, placement)| sight.layout().within(placement)))
}
