//! Tells a maze's walls from the rest of the ink on a page: titles, arrows, frames and the table.

use crate::grid::{Area, Grid, Pos, Size};
use crate::photo::Placement;
use crate::vision::planes::{Blob, Blobs, Mask, best_by, quantile, solid_parts};

/// Narrower corridors, in pixels, cannot be traced.
const NARROWEST: f32 = 3.0;
/// About how many cells of the mesh span a corridor.
const CELLS_TO_A_CORRIDOR: f32 = 7.0;

/// A tangle of ink that may be part of a maze.
#[derive(Clone, Copy)]
pub(super) struct Tangle {
    blob: Blob,
    /// The width of the corridors beside it, in pixels.
    pub(super) corridor: f32,
}

/// The usual gap between a blob and the next ink. Most lines that cross a maze cross a corridor aslant or run
/// along it, so this is one of the shorter gaps.
fn corridor_beside(blob: &Blob, blobs: &Blobs) -> Option<f32> {
    let Area { first, last } = blob.area;
    let mut gaps = Vec::new();
    let mut cross = |line: &mut dyn Iterator<Item = Pos>| {
        let mut previous: Option<(usize, bool)> = None;
        for (at, pos) in line.enumerate() {
            let Some(here) = blobs.at(pos).filter(|here| here.span() >= 8.0) else { continue };
            let is_own = here.id == blob.id;
            if let Some((before, was_own)) = previous.replace((at, is_own)) {
                gaps.extend((at - before > 2 && (is_own || was_own)).then_some(at - before - 1));
            }
        }
    };
    let stride = (blob.area.size().longest_side() / 150) | 1;
    for row in (first.row..=last.row).step_by(stride) {
        cross(&mut (first.col..=last.col).map(|col| Pos::new(row, col)));
    }
    for col in (first.col..=last.col).step_by(stride) {
        cross(&mut (first.row..=last.row).map(|row| Pos::new(row, col)));
    }
    quantile(gaps, 0.35).map(|gap| gap as f32).filter(|&gap| gap >= NARROWEST)
}

/// The likeliest tangles first: those whose lines are many corridors long.
pub(super) fn tangles(blobs: &Blobs) -> Vec<Tangle> {
    const MOST_TRIED: usize = 4;
    let least_span = (blobs.size().longest_side() as f32 / 14.0).max(12.0);
    let mut long: Vec<&Blob> = blobs.all().iter().filter(|blob| blob.span() >= least_span).collect();
    long.sort_by_key(|blob| std::cmp::Reverse(blob.crossings));
    let measured = |&blob: &Blob| Some(Tangle { blob, corridor: corridor_beside(&blob, blobs)? });
    let mut tangles: Vec<Tangle> = long.into_iter().take(MOST_TRIED).filter_map(measured).collect();
    // Grain and dither have long lines too, with hardly any room between them.
    let length = |tangle: &Tangle| tangle.blob.crossings as f32 / tangle.corridor.max(10.0);
    tangles.sort_by(|a, b| length(b).total_cmp(&length(a)));
    tangles
}

/// Square cells over some part of a picture. They may reach past its edge.
#[derive(Clone, Copy)]
pub(super) struct Mesh {
    first: Pos,
    pub(super) side: usize,
    size: Size,
}

impl Mesh {
    /// Leaves room around `area` for the outside to be told from the maze.
    fn over(area: Area, corridor: f32) -> Self {
        let side = (corridor / CELLS_TO_A_CORRIDOR).round().max(1.0) as usize;
        let area = area.grown((2.0 * corridor) as i32 + 3 * side as i32);
        let size = Size::known(area.size().rows().div_ceil(side), area.size().cols().div_ceil(side));
        Self { first: area.first, side, size }
    }

    pub(super) fn placement(self) -> Placement {
        Placement::squares(self.first, self.side)
    }

    #[inline]
    pub(super) fn cell(self, pixel: Pos) -> Pos {
        let side = self.side as i32;
        Pos::new((pixel.row - self.first.row).div_euclid(side), (pixel.col - self.first.col).div_euclid(side))
    }

    /// The cells that hold any ink, so that no wall is lost however thin it is.
    pub(super) fn inked(self, ink: &Mask) -> Mask {
        let mut cells = Grid::filled(self.size, false);
        for (row, line) in ink.rows().enumerate() {
            for (col, _) in line.iter().enumerate().filter(|&(_, &is_ink)| is_ink) {
                let cell = self.cell(Pos::of(row, col));
                if self.size.contains(cell) {
                    cells[cell] = true;
                }
            }
        }
        cells
    }
}

/// The long walls of one maze.
pub(super) struct Walls {
    pub(super) ink: Mask,
    pub(super) mesh: Mesh,
}

impl Tangle {
    /// The area of this tangle and of the long ink that reaches it.
    fn neighbourhood(&self, long: &[&Blob]) -> Area {
        let mut area = self.blob.area;
        for _ in 0..3 {
            let near = area.grown(2 * self.corridor as i32);
            for blob in long.iter().filter(|blob| blob.area.overlap(near).is_some()) {
                area = area.with(blob.area.first).with(blob.area.last);
            }
        }
        area
    }

    /// The long ink that makes one solid body with this tangle once the corridors are filled.
    pub(super) fn walls(&self, blobs: &Blobs) -> Option<Walls> {
        // The edge of a table or a screen is far thicker than any wall.
        let is_long =
            |blob: &Blob| blob.span() >= 1.9 * self.corridor && blob.thickness() <= 2.5 * self.blob.thickness() + 0.5;
        let long: Vec<&Blob> = blobs.all().iter().filter(|blob| is_long(blob)).collect();
        let mesh = Mesh::over(self.neighbourhood(&long), self.corridor);
        let corridor = self.corridor / mesh.side as f32;
        let solid = solid_parts(
            &mesh.inked(&blobs.mask(is_long)),
            (0.85 * corridor).ceil() as u8,
            (0.6 * corridor).ceil() as u8,
        );
        let bodies = Blobs::of_floor(&solid);
        let own_cells = mesh.inked(&blobs.mask(|blob| blob.id == self.blob.id));
        let own_cells_in = bodies.tally(|cell| own_cells[cell]);
        let body = best_by(bodies.all(), |body| own_cells_in(body) as f32)?;
        let pixels_in_body = blobs.tally(|pixel| bodies.at(mesh.cell(pixel)).is_some_and(|other| other.id == body.id));
        let is_wall = |blob: &Blob| blob.id == self.blob.id || is_long(blob) && 2 * pixels_in_body(blob) >= blob.count;
        let corners =
            blobs.all().iter().filter(|blob| is_wall(blob)).flat_map(|blob| [blob.area.first, blob.area.last]);
        Some(Walls { ink: blobs.mask(is_wall), mesh: Mesh::over(Area::around(corners)?, self.corridor) })
    }
}
