//! Tries the likely grids on a screenshot, and keeps the one whose cells are tiles in pairs.

use super::faces::FaceMap;
use super::kinds::{self, Kinds};
use super::patch::{CELL, Mosaic, Patch};
use super::repeats::Repeats;
use super::spacing::{self, Spacing};
use super::tiles;
use crate::Result;
use crate::control::Control;
use crate::grid::{Area, Grid, Pos, Size};
use crate::photo::{PicturePoint, Placement, Rgb, brightness};
use crate::sorting::Arrange;
use crate::vision::planes::median;

const MOST_TILES: usize = 1500;
const MOST_UNFRAMED_TILES: usize = 200;

/// The spacings down and across.
type GridSpacings = [Spacing; 2];

fn patches(pixels: &Grid<Rgb>, [down, across]: GridSpacings) -> Vec<Patch> {
    let (size, mosaic) = (Size::known(down.count, across.count), Mosaic::new(pixels, down, across));
    size.positions().map(|cell| mosaic.patch(cell)).collect()
}

/// The cuts at which twins lie alike, in the middle of their cells. If the pitch is a little off, twins that are far apart do not.
fn trued(cuts: GridSpacings, size: Size, twins: &[[&Patch; 2]]) -> GridSpacings {
    let shifts: Vec<[f32; 2]> = twins.iter().map(|[own, twin]| own.shift_to(twin)).collect();
    let off_centre = FaceMap::new(twins).off_centre();
    [0, 1].map(|axis| {
        let place = |patch: &Patch| [patch.cell.row, patch.cell.col][axis] as f32;
        let (mut drift, mut weight) = (0.0, 10.0);
        for ([own, twin], shift) in twins.iter().zip(&shifts) {
            let apart = place(twin) - place(own);
            (drift, weight) = (drift + shift[1 - axis] * apart, weight + apart * apart);
        }
        let middle = median(twins.iter().map(|[own, _]| place(own))).unwrap_or(0.0);
        cuts[axis]
            .stretched(drift / weight / CELL as f32, middle + 0.5)
            .shifted(off_centre[axis], [size.rows(), size.cols()][axis])
    })
}

/// The grids in which much of the picture repeats, the likeliest first. A part of a tile repeats as well as the whole
/// does, so a wider grid is likelier.
fn likely_cuts(pixels: &Grid<Rgb>, control: &Control) -> Result<Vec<(f32, GridSpacings)>> {
    const MOST: usize = 10;
    let [downs, acrosses] = spacing::candidates(pixels);
    let (repeats, mut scored) = (Repeats::new(&pixels.map(brightness)), Vec::new());
    for &down in &downs {
        control.check()?;
        let fitting = acrosses.iter().filter(|across| (0.68..1.6).contains(&(down.pitch / across.pitch)));
        scored.extend(fitting.map(|&across| (repeats.amount(down, across), [down, across])));
    }
    let cell_area = |[down, across]: &GridSpacings| down.pitch * across.pitch;
    let worth = |(repeated, cuts): &(f32, GridSpacings)| repeated * cell_area(cuts).powf(0.22);
    scored.arrange_by(|a, b| worth(b).total_cmp(&worth(a)));
    let least = scored.first().map_or(0.0, |best| 0.4 * worth(best));
    Ok(scored.iter().map(|own| (worth(own), own.1)).filter(|&(worth, _)| worth > least).take(MOST).collect())
}

/// What one grid makes of a screenshot.
pub(super) struct Sighting {
    pub(super) placement: Placement,
    pub(super) cells: Vec<Pos>,
    pub(super) kinds: Kinds,
    faces_spill_over: bool,
}

impl Sighting {
    fn new(pixels: &Grid<Rgb>, rough: GridSpacings, control: &Control) -> Result<Option<Self>> {
        let [down, across] = trued(rough, pixels.size(), &tiles::twins(&patches(pixels, rough)));
        let patches = patches(pixels, [down, across]);
        let twins = tiles::twins(&patches);
        let faces_spill_over = FaceMap::new(&twins).spills_over();
        let tiles = tiles::among(&patches, &twins);
        if !(4..=if faces_spill_over { MOST_UNFRAMED_TILES } else { MOST_TILES }).contains(&tiles.len()) {
            return Ok(None);
        }
        Ok(Some(Self {
            placement: Placement::upright(PicturePoint { x: across.first, y: down.first }, across.pitch, down.pitch),
            cells: tiles.iter().map(|tile| tile.cell).collect(),
            kinds: kinds::group(&tiles, control)?,
            faces_spill_over,
        }))
    }

    fn kind_sizes(&self) -> Vec<usize> {
        let mut sizes = vec![0; self.kinds.of_tiles.iter().max().map_or(0, |last| last + 1)];
        self.kinds.of_tiles.iter().for_each(|&kind| sizes[kind] += 1);
        sizes
    }

    /// The share of its kinds that come in pairs.
    fn evenness(&self) -> f32 {
        let sizes = self.kind_sizes();
        sizes.iter().filter(|&size| size % 2 == 0).count() as f32 / sizes.len() as f32
    }

    /// In a pattern that is no game, half of the kinds are even by chance, and a few odd cells repeat far apart.
    fn is_board(&self) -> bool {
        let (sizes, area) =
            (self.kind_sizes(), Area::around(self.cells.iter().copied()).map_or(1, |area| area.size().area()));
        let alone = sizes.iter().filter(|&&size| size == 1).count();
        let misread = sizes.iter().filter(|&&size| size > 1 && size % 2 == 1).count();
        let is_doubtful = self.cells.len() < 12 || self.faces_spill_over || 12 * self.cells.len() < area;
        let is_paired = if is_doubtful {
            alone + misread == 0
        } else {
            self.evenness() >= 0.6 && misread <= (sizes.len() / 6).max(4)
        };
        let least_kinds = match self.cells.len() {
            _ if self.faces_spill_over => 8,
            ..=24 => 2,
            _ => 4,
        };
        is_paired && sizes.len() >= least_kinds && 4 * alone <= self.cells.len()
    }

    pub(super) fn best(pixels: &Grid<Rgb>, control: &Control) -> Result<Option<Self>> {
        let (likely, mut best) = (likely_cuts(pixels, control)?, None::<(f32, Self)>);
        for (tried, &(promise, cuts)) in likely.iter().enumerate() {
            control.report(tried, likely.len())?;
            if best.as_ref().is_some_and(|(worth, _)| *worth > 0.9 * promise) {
                break;
            }
            let Some(sighting) = Self::new(pixels, cuts, control)?.filter(Self::is_board) else { continue };
            let worth = promise * sighting.evenness().powi(2);
            if best.as_ref().is_none_or(|(best, _)| worth > *best) {
                best = Some((worth, sighting));
            }
        }
        Ok(best.map(|(_, sighting)| sighting))
    }
}
