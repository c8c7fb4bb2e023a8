//! Tells a maze's walls from the rest of the ink on a page: titles, arrows, frames and the table.

use crate::grid::{Area, Dir, Grid, Pos, Size};
use crate::photo::Placement;
use crate::sorting::Arrange;
use crate::vision::blobs::{Blob, BlobId, Blobs, PixelRun};
use crate::vision::geometry::Hull;
use crate::vision::planes::{BitPlane, best_by, quantile, runs, solid_parts};

/// Narrower corridors, in pixels, cannot be traced.
const NARROWEST: f32 = 3.0;
/// About how many cells of the mesh span a corridor.
const CELLS_TO_A_CORRIDOR: f32 = 7.0;
const FEWEST_CELLS: f32 = 120.0;

/// A tangle of ink that may be part of a maze.
#[derive(Clone, Copy)]
pub(super) struct Tangle {
    pub(super) blob: Blob,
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
            if let Some((before, was_own)) = previous.replace((at, is_own))
                && at - before > 2
                && (is_own || was_own)
            {
                gaps.push(at - before - 1);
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
    long.arrange_by_key(|blob| std::cmp::Reverse(blob.crossings));
    let measured = |&blob: &Blob| Some(Tangle { blob, corridor: corridor_beside(&blob, blobs)? });
    let mut tangles: Vec<Tangle> = long.into_iter().take(MOST_TRIED).filter_map(measured).collect();
    // Grain and dither have long lines too, with hardly any room between them.
    let length = |tangle: &Tangle| tangle.blob.crossings as f32 / tangle.corridor.max(10.0);
    tangles.arrange_by(|a, b| length(b).total_cmp(&length(a)));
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
    /// Leaves so many corridors around `area`, for the outside to be told from the maze.
    pub(super) fn over(area: Area, corridor: f32, margin: f32) -> Self {
        // A maze of a few wide corridors often has narrow ones too.
        let across = (FEWEST_CELLS * corridor / area.size().longest_side() as f32).clamp(CELLS_TO_A_CORRIDOR, 16.0);
        let side = (corridor / across).round().max(1.0) as usize;
        let area = area.grown((margin * corridor) as i32 + 3 * side as i32);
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
    pub(super) fn inked<'a>(self, ink: impl Iterator<Item = &'a PixelRun>) -> BitPlane {
        let mut cells = Grid::filled(self.size, false);
        for run in ink {
            let (first, last) =
                (self.cell(Pos::of(run.row, run.cols.start)), self.cell(Pos::of(run.row, run.cols.end - 1)));
            if let Some(Area { first, last }) = (Area { first, last }).overlap(Area::of(self.size)) {
                cells.row_mut(first.row as usize)[first.col as usize..=last.col as usize].fill(true);
            }
        }
        cells
    }

    /// The pixels, in a picture of this size, of the cells that are set.
    pub(super) fn pixels(self, cells: &BitPlane, size: Size) -> BitPlane {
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
#[derive(Clone, PartialEq)]
pub(super) struct Walls {
    /// In order.
    blobs: Vec<BlobId>,
    pub(super) area: Area,
}

impl Walls {
    fn of(mut blobs: Vec<&Blob>) -> Option<Self> {
        blobs.arrange_by_key(|blob| blob.id);
        let area = Area::around(blobs.iter().flat_map(|blob| [blob.area.first, blob.area.last]))?;
        Some(Self { blobs: blobs.iter().map(|blob| blob.id).collect(), area })
    }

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

    /// The long ink that makes one solid body with this tangle, once gaps of twice `joining` corridors are filled.
    fn body<'a>(&self, blobs: &'a Blobs, long: &[&'a Blob], joining: f32) -> Option<Vec<&'a Blob>> {
        let mesh = Mesh::over(self.neighbourhood(long), self.corridor, joining + 1.0);
        let corridor = self.corridor / mesh.side as f32;
        let [joining, parting] = [joining, 0.6].map(|share| (share * corridor).ceil() as usize);
        let is_long = |blob: &Blob| long.binary_search_by_key(&blob.id, |own| own.id).is_ok();
        let bodies = Blobs::of_floor(&solid_parts(mesh.inked(blobs.runs(is_long)), joining, parting));
        let own_cells_in = bodies.tally(&mesh.inked(blobs.runs(|blob| blob.id == self.blob.id)));
        let body = best_by(bodies.all(), |body| own_cells_in(body) as f32)?;
        let pixels_in_body = blobs.tally(&mesh.pixels(&bodies.mask(|other| other.id == body.id), blobs.size()));
        Some(
            long.iter()
                .copied()
                .filter(|blob| blob.id == self.blob.id || 2 * pixels_in_body(blob) >= blob.count)
                .collect(),
        )
    }

    /// Those of some blobs that interlock with this tangle. The route parts a maze's walls in two, and winds, so each
    /// part reaches into the other's hull. A title or a cartoon lies outside that, and a frame goes all round it.
    fn interlocked<'a>(&self, blobs: &Blobs, body: &[&'a Blob]) -> Vec<&'a Blob> {
        const LEAST_SHARE_WITHIN: f32 = 0.2;
        let sampled = |blob: &Blob| blobs.pixels(blob).step_by(blob.count / 2000 + 1).collect::<Vec<Pos>>();
        let (mut joined, mut others): (Vec<&Blob>, Vec<&Blob>) = body.iter().partition(|blob| blob.id == self.blob.id);
        let mut pixels = sampled(&self.blob);
        loop {
            let (hull, before) = (Hull::of(&pixels), joined.len());
            let room =
                Area::around(pixels.iter().copied()).unwrap_or(self.blob.area).grown(self.blob.thickness() as i32 + 2);
            let interlocks = |blob: &mut &Blob| {
                let own = sampled(blob);
                let is_frame = blob.area.overlap(room) == Some(room);
                !is_frame
                    && (hull.share_of(&own) >= LEAST_SHARE_WITHIN
                        || Hull::of(&own).share_of(&pixels) >= LEAST_SHARE_WITHIN)
            };
            joined.extend(others.extract_if(.., interlocks));
            if joined.len() == before {
                return joined;
            }
            joined[before..].iter().for_each(|blob| pixels.extend(sampled(blob)));
        }
    }

    /// Whether it is so few corridors wide that much of it may be open space.
    pub(super) fn is_sparse(&self) -> bool {
        self.blob.span() <= 14.0 * self.corridor
    }

    /// Each set of long lines that may be all the walls of this tangle's maze, the likeliest first.
    pub(super) fn wall_sets(&self, blobs: &Blobs) -> Vec<Walls> {
        const MOST_INTERLOCKED: usize = 60;
        // The edge of a table or a screen is far thicker than any wall.
        let is_wall_like = |blob: &Blob, least_span: f32| {
            blob.id == self.blob.id
                || blob.span() >= least_span * self.corridor && blob.thickness() <= 2.5 * self.blob.thickness() + 0.5
        };
        let long: Vec<&Blob> = blobs.all().iter().filter(|blob| is_wall_like(blob, 1.9)).collect();
        let body = self.body(blobs, &long, 0.85).unwrap_or_default();
        let mut sets = vec![body.clone()];
        if self.is_sparse() {
            let lines: Vec<&Blob> = blobs.all().iter().filter(|blob| is_wall_like(blob, 1.0)).collect();
            sets.extend(self.body(blobs, &lines, 2.5));
        }
        let widest = sets[sets.len() - 1].clone();
        if (2..=MOST_INTERLOCKED).contains(&widest.len()) {
            sets.push(self.interlocked(blobs, &widest));
        }
        sets.into_iter().filter_map(Walls::of).collect()
    }
}
