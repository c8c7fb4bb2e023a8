//! Tells a maze's walls from the rest of the ink on a page: titles, arrows, frames and the table.

use crate::grid::{Area, Dir, Grid, Pos, Size};
use crate::photo::Placement;
use crate::vision::blobs::{Blob, BlobId, Blobs, Run};
use crate::vision::planes::{Mask, best_by, quantile, runs, solid_parts};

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
    let is_own_ink = blobs.painted(None, |other| (other.span() >= 8.0).then_some(Some(other.id == blob.id)));
    let mut gaps = Vec::new();
    let mut cross = |from: Pos, dir: Dir, length: usize| {
        let mut previous: Option<(usize, bool)> = None;
        for (at, pos) in (0..length).zip(std::iter::successors(Some(from), |pos| Some(pos.step(dir)))) {
            let Some(is_own) = is_own_ink[pos] else { continue };
            if let Some((before, was_own)) = previous.replace((at, is_own)) {
                gaps.extend((at - before > 2 && (is_own || was_own)).then_some(at - before - 1));
            }
        }
    };
    let stride = (blob.area.size().longest_side() / 150) | 1;
    for row in (first.row..=last.row).step_by(stride) {
        cross(Pos::new(row, first.col), Dir::Right, blob.area.size().cols());
    }
    for col in (first.col..=last.col).step_by(stride) {
        cross(Pos::new(first.row, col), Dir::Down, blob.area.size().rows());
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
    pub(super) fn inked<'a>(self, ink: impl Iterator<Item = &'a Run>) -> Mask {
        let mut cells = Grid::filled(self.size, false);
        for run in ink {
            let [first, last] = [run.cols.start, run.cols.end - 1].map(|col| self.cell(Pos::of(run.row, col)));
            if let Some(Area { first, last }) = (Area { first, last }).overlap(Area::of(self.size)) {
                cells.row_mut(first.row as usize)[first.col as usize..=last.col as usize].fill(true);
            }
        }
        cells
    }

    /// The pixels, in a picture of this size, of the cells that are set.
    pub(super) fn pixels(self, cells: &Mask, size: Size) -> Mask {
        let (mut pixels, side) = (Grid::filled(size, false), self.side as i32);
        let corner = |row: usize, col: usize| self.first.offset(row as i32 * side, col as i32 * side);
        for (row, line) in cells.rows().enumerate() {
            for run in runs(line) {
                let area = Area { first: corner(row, run.start), last: corner(row + 1, run.end).offset(-1, -1) };
                let Some(Area { first, last }) = area.overlap(Area::of(size)) else { continue };
                for row in first.row..=last.row {
                    pixels.row_mut(row as usize)[first.col as usize..=last.col as usize].fill(true);
                }
            }
        }
        pixels
    }
}

/// The long walls of one maze.
pub(super) struct Walls {
    /// In order.
    blobs: Vec<BlobId>,
    pub(super) mesh: Mesh,
}

impl Walls {
    pub(super) fn contain(&self, blob: &Blob) -> bool {
        self.blobs.binary_search(&blob.id).is_ok()
    }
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
        let [joining, parting] = [0.85, 0.6].map(|share| (share * corridor).ceil() as usize);
        let bodies = Blobs::of_floor(&solid_parts(mesh.inked(blobs.runs(is_long)), joining, parting));
        let own_cells_in = bodies.tally(&mesh.inked(blobs.runs(|blob| blob.id == self.blob.id)));
        let body = best_by(bodies.all(), |body| own_cells_in(body) as f32)?;
        let pixels_in_body = blobs.tally(&mesh.pixels(&bodies.mask(|other| other.id == body.id), blobs.size()));
        let is_wall = |blob: &Blob| blob.id == self.blob.id || is_long(blob) && 2 * pixels_in_body(blob) >= blob.count;
        let walls = || blobs.all().iter().filter(|blob| is_wall(blob));
        let area = Area::around(walls().flat_map(|blob| [blob.area.first, blob.area.last]))?;
        Some(Walls { blobs: walls().map(|blob| blob.id).collect(), mesh: Mesh::over(area, self.corridor) })
    }
}
