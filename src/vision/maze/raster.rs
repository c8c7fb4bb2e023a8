//! Reads a picture pixel by pixel, at one threshold, and in a byte for each pixel however large it is.

use std::collections::VecDeque;

use super::clue::{Clue, Sign};
use super::layout::{GridProposal, Provenance, nearest_floor};
use super::{ends, lattice};
use crate::grid::{Area, Dir, Grid, Pos, Size};
use crate::maze::Cell;
use crate::photo::{Fit, Photo, Rgb, brightness};
use crate::vision::Hints;

const GREEN: u8 = 1;
const RED: u8 = 2;
const COLOUR_BITS: u8 = 3;
const MOST_BLOBS: usize = 64;
/// Where the lines are soft, rooms that tracing finds are placed better than cells that one threshold gives.
const UNEVENED: f32 = 0.1;

/// A byte per pixel: its brightness in the upper six bits, and whether it is green or red in the lower two.
#[derive(Clone, Debug)]
pub(crate) struct Raster(Grid<u8>);

/// How many pixels there are of each shade.
struct Census([usize; 256]);

impl Census {
    fn count(&self, test: impl Fn(u8) -> bool) -> usize {
        (0..=255).filter(|&shade| test(shade)).map(|shade| self.0[usize::from(shade)]).sum()
    }

    /// Green hedges and red bricks are walls, not markers.
    fn is_marker(&self, colour: u8) -> bool {
        let pixels = self.count(|shade| shade & COLOUR_BITS == colour);
        let dark = self.count(|shade| shade & COLOUR_BITS == 0 && shade < 128);
        colour != 0 && pixels > 0 && (pixels <= self.count(|_| true) / 12 || pixels == 1 || pixels < dark)
    }

    /// The shades of the walls and the floor, from dark to light.
    fn plain_shades(&self) -> Vec<u8> {
        (0..=255).filter(|&shade| self.0[usize::from(shade)] > 0 && !self.is_marker(shade & COLOUR_BITS)).collect()
    }
}

impl Raster {
    #[inline]
    pub(crate) fn shade(pixel: Rgb) -> u8 {
        let (red, green, blue) = (i16::from(pixel[0]), i16::from(pixel[1]), i16::from(pixel[2]));
        let is_red = red - green.max(blue) > 90 && green < 150;
        let colour = if green - red.max(blue) > 40 { GREEN } else { RED * u8::from(is_red) };
        brightness(pixel) & !COLOUR_BITS | colour
    }

    pub(super) fn is_tinted(pixel: Rgb) -> bool {
        Self::shade(pixel) & COLOUR_BITS != 0
    }

    pub(crate) fn from_shades(shades: Grid<u8>) -> Self {
        Self(shades)
    }

    pub(super) fn of(pixels: &Grid<Rgb>) -> Self {
        Self(pixels.map(Self::shade))
    }

    pub(super) fn size(&self) -> Size {
        self.0.size()
    }

    pub(super) fn cropped(self, area: Area) -> Self {
        if area.size() == self.size() { self } else { Self(self.0.part(area)) }
    }

    /// A small grey copy.
    pub(super) fn thumbnail(&self) -> Photo {
        let (size, step) = (self.size(), self.size().longest_side().div_ceil(1024));
        let small = Size::known(size.rows().div_ceil(step), size.cols().div_ceil(step));
        let grey = |pos: Pos| [self.0[Pos::new(pos.row * step as i32, pos.col * step as i32)]; 3];
        Photo::standing_for(size, Grid::from_fn(small, grey))
    }

    /// Counts the blob that `seed` is in, and gives the area round it. A counted pixel gets both colour bits, which
    /// still marks it as floor.
    fn take_blob(&mut self, seed: Pos, colour: u8) -> (usize, Area) {
        let (cols, last_row) = (self.0.size().cols(), self.0.size().rows() - 1);
        let has_colour = |shade: &&u8| **shade & COLOUR_BITS == colour;
        let (mut queue, mut area, mut count) = (VecDeque::from([seed]), Area::cell(seed), 0);
        // Breadth first and a whole run of a row at a time, so that only the blob's rim is held.
        while let Some(at) = queue.pop_front() {
            let (row, col) = (at.row as usize, at.col as usize);
            let (before, after) = self.0.row(row).split_at(col);
            let end = col + after.iter().take_while(has_colour).count();
            if end == col {
                continue;
            }
            let first = col - before.iter().rev().take_while(has_colour).count();
            self.0.cells_mut()[row * cols..][first..end].iter_mut().for_each(|shade| *shade |= COLOUR_BITS);
            (area, count) = (area.with(Pos::of(row, first)).with(Pos::of(row, end - 1)), count + end - first);
            for near in [row.saturating_sub(1), last_row.min(row + 1)] {
                let (shades, touching) = (self.0.row(near), first.saturating_sub(1)..cols.min(end + 1));
                let mut was_coloured = false;
                for col in touching {
                    let is_coloured = has_colour(&&shades[col]);
                    if is_coloured && !was_coloured {
                        queue.push_back(Pos::of(near, col));
                    }
                    was_coloured = is_coloured;
                }
            }
        }
        (count, area)
    }

    /// The middle of each blob of a colour that is not a mere speck beside the largest. The largest comes first.
    fn blobs(&mut self, colour: u8) -> Vec<Pos> {
        let (size, mut blobs): (Size, Vec<(usize, Pos)>) = (self.0.size(), Vec::new());
        for index in 0..size.area() {
            if self.0.cells()[index] & COLOUR_BITS != colour {
                continue;
            }
            let (count, area) = self.take_blob(size.pos(index), colour);
            let breadth = area.size().rows().min(area.size().cols());
            let is_wall = breadth >= 2 && area.size().longest_side() >= 4 * breadth;
            if is_wall {
                area.positions().for_each(|pos| self.0[pos] &= !COLOUR_BITS);
            }
            // A thin sprawling patch is a drawn solution.
            if !is_wall && 4 * count >= area.size().area() {
                blobs.insert(blobs.partition_point(|&(other, _)| other >= count), (count, area.middle()));
                blobs.truncate(MOST_BLOBS);
            }
        }
        blobs.iter().take_while(|(count, _)| 3 * count > blobs[0].0).map(|&(_, middle)| middle).collect()
    }

    /// Halfway, unless the picture is faint, or only a higher threshold takes in its pale outer wall.
    fn threshold(&self, plain_shades: &[u8]) -> u8 {
        let (darkest, lightest) = (*plain_shades.first().unwrap_or(&0), *plain_shades.last().unwrap_or(&255));
        let is_faint = (darkest >= 128 || lightest < 128) && lightest - darkest >= 48;
        let usual = if is_faint { darkest.midpoint(lightest) } else { 128 };
        let Some(frame) = self.frame_below(lightest.saturating_sub(24)) else { return usual };
        // The palest of the outer wall, leaving out its gaps.
        let mut border: Vec<u8> =
            frame.outline().map(|pos| self.0[pos]).filter(|&shade| shade < lightest - 24).collect();
        border.sort_unstable();
        let (whole, palest) = (frame.outline().count(), border[(border.len() - 1) * 19 / 20]);
        if 10 * border.len() < 8 * whole || palest < usual {
            return usual;
        }
        let higher = palest.midpoint(lightest);
        // Unlike the grey surroundings of a robot's map, pale walls leave about half of the picture as corridors.
        let is_corridor = |&pos: &Pos| {
            let is_wall = |dir: Dir| self.0.get(pos.step(dir)).is_some_and(|shade| shade < higher);
            self.0[pos] >= higher
                && (is_wall(Dir::Left) && is_wall(Dir::Right) || is_wall(Dir::Up) && is_wall(Dir::Down))
        };
        if 6 * frame.positions().filter(is_corridor).count() >= frame.size().area() { higher } else { usual }
    }

    /// The smallest area that holds every pixel darker than `threshold`.
    fn frame_below(&self, threshold: u8) -> Option<Area> {
        let ends = |(row, shades): (usize, &[u8])| {
            let is_dark = |&shade: &u8| shade < threshold;
            Some([shades.iter().position(is_dark)?, shades.iter().rposition(is_dark)?].map(|col| Pos::of(row, col)))
        };
        Area::around(self.0.rows().enumerate().filter_map(ends).flatten())
    }

    /// Its cells, if it is a clean drawing of some, and otherwise a cell for each pixel.
    pub(super) fn layout(mut self, hints: &Hints) -> GridProposal {
        let mut census = Census([0; 256]);
        self.0.cells().iter().for_each(|&shade| census.0[usize::from(shade)] += 1);
        let plain_shades = census.plain_shades();
        let threshold =
            hints.threshold.unwrap_or_else(|| if hints.invert { 128 } else { self.threshold(&plain_shades) });
        let [starts, goals] =
            [GREEN, RED].map(|colour| if census.is_marker(colour) { self.blobs(colour) } else { Vec::new() });

        let is_floor = |shade: u8| shade & COLOUR_BITS == COLOUR_BITS || (shade >= threshold) != hints.invert;
        let pixels = self.0.into_map(|shade| if is_floor(shade) { Cell::FLOOR } else { Cell::WALL });
        let is_crisp = plain_shades.len() <= 4;
        let cut = if hints.is_per_pixel { lattice::pixels(pixels) } else { lattice::cells(pixels, is_crisp) };
        let marks = starts
            .into_iter()
            .map(|pixel| (Sign::Green, pixel))
            .chain(goals.into_iter().map(|pixel| (Sign::Red, pixel)));
        let clue =
            |(sign, pixel): (Sign, Pos)| Some(Clue { sign, cell: nearest_floor(&cut.grid, cut.cell_of(pixel), 2)? });
        let mut clues: Vec<Clue> = marks.filter_map(clue).collect();

        // A map of pixels follows the same rule as a table of numbers: two single openings, or else none.
        let has_two_openings = cut.grid.size().border().filter(|&pos| cut.grid[pos].is_floor()).take(3).count() == 2;
        if cut.has_cells() && cut.is_walled || has_two_openings {
            clues.extend(ends::of_border(&cut.grid));
        }
        let (fit, method) = match cut.has_cells() {
            true if !has_outer_wall(&cut.grid) => (Fit::Cells, Provenance::OpenGrid),
            true if is_crisp => (Fit::Cells, Provenance::Exact),
            true => (Fit::Cells, Provenance::Grid),
            false if cut.is_walled && (has_two_openings || is_crisp && has_pixel_gaps(&cut.grid)) => {
                (Fit::Pixels, Provenance::Exact)
            }
            false if cut.is_walled && is_crisp => (Fit::Pixels, Provenance::WalledPixels),
            false => (Fit::Pixels, Provenance::MerePixels),
        };
        let mut notices = Vec::new();
        if hints.threshold.is_none() && threshold != 128 {
            notices.push(msg!("notice-threshold", threshold = u32::from(threshold)));
        }
        let placement = cut.placement();
        GridProposal {
            clues,
            threshold,
            notices,
            oddness: if is_crisp { 0.0 } else { UNEVENED },
            ..GridProposal::new(cut.grid, placement, fit, method)
        }
    }

    /// For a picture that has a pixel for each block of a larger one.
    pub(super) fn block_layout(self, hints: &Hints) -> GridProposal {
        let layout = self.layout(hints);
        let method = if has_outer_wall(&layout.grid) { Provenance::Grid } else { Provenance::OpenGrid };
        GridProposal { fit: Fit::Cells, method, corridor: 1.5, oddness: 2.0 * UNEVENED, ..layout }
    }
}

fn has_outer_wall(grid: &Grid<Cell>) -> bool {
    8 * grid.size().border().filter(|&pos| grid[pos].is_floor()).count() <= grid.size().border().count()
}

/// Whether many gaps between walls are a single pixel wide, as in a map with a pixel to a cell and in no drawing.
pub(super) fn has_pixel_gaps(grid: &Grid<Cell>) -> bool {
    let (mut gaps, mut narrow) = (0, 0);
    for run in grid.rows().step_by(7).flat_map(|row| row.chunk_by(PartialEq::eq)).filter(|run| run[0].is_floor()) {
        (gaps, narrow) = (gaps + 1, narrow + usize::from(run.len() == 1));
    }
    12 * narrow > gaps
}
