//! A maze's outline, the floor within it, and the gaps by which that floor meets the outside.

use crate::grid::{Grid, Pos};
use crate::sorting::Arrange;
use crate::vision::blobs::{Blob, Blobs};
use crate::vision::planes::{BitPlane, best_by, distance, distances};

/// How many corridors from a wall is as roomy as any place.
const ROOMIEST: f32 = 3.0;

/// A ball that is rolled round a maze and is too large for its gaps touches just its outline. This is how far each cell
/// is from the middle of the ball, less its radius: above 0 within the outline, where it levels off at `deepest`.
pub(super) fn depths(walls: &BitPlane, radius: f32, deepest: f32) -> Grid<f32> {
    let roomy = Blobs::of_floor(&distances(walls, radius + 1.0).map(|clearance| clearance > radius));
    let outside = roomy.at(Pos::default()).map(|blob| blob.id);
    // The extra cell keeps slivers along the outer wall from counting as floor.
    distances(&roomy.mask(|blob| Some(blob.id) == outside), radius + 1.0 + deepest).into_map(|far| far - radius - 1.0)
}

/// The cells that share a side with one that is set.
fn beside(mask: &BitPlane) -> BitPlane {
    let (mut near, last_row) = (Grid::filled(mask.size(), false), mask.size().rows() - 1);
    let add = |line: &mut [bool], more: &[bool]| line.iter_mut().zip(more).for_each(|(own, &more)| *own |= more);
    for (row, cells) in mask.rows().enumerate() {
        add(near.row_mut(row), &cells[1..]);
        add(&mut near.row_mut(row)[1..], cells);
        if row < last_row {
            add(near.row_mut(row), mask.row(row + 1));
            add(near.row_mut(row + 1), cells);
        }
    }
    near
}

/// A place where floor meets the outside.
#[derive(Clone, Copy)]
pub(super) struct Gap {
    pub(super) cell: Pos,
    /// The floor behind it.
    pub(super) floor: Blob,
}

pub(super) struct Floor {
    pub(super) pieces: Blobs,
    /// How far each cell is from a wall.
    pub(super) clearance: Grid<f32>,
    /// Those with the most floor behind them come first. The last may be mere dents in the outer wall.
    pub(super) gaps: Vec<Gap>,
    /// In cells.
    pub(super) corridor: f32,
}

impl Floor {
    pub(super) fn new(walls: &BitPlane, depths: &Grid<f32>, corridor: f32) -> Self {
        let floor = walls.zip(depths, |is_wall, depth| !is_wall & (depth > 0.0));
        let (pieces, clearance) = (Blobs::of_floor(&floor), distances(walls, ROOMIEST * corridor));
        let open_outside = walls.zip(&floor, |is_wall, is_floor| !is_wall & !is_floor);
        let mouths = Blobs::of_ink(&floor.zip(&beside(&open_outside), |is_floor, is_beside| is_floor & is_beside));
        let gap_at = |mouth: &Blob| {
            let cell = best_by(mouths.pixels(mouth), |&cell| clearance[cell])?;
            (2.0 * clearance[cell] >= 0.35 * corridor).then_some(Gap { cell, floor: *pieces.at(cell)? })
        };
        let mut found: Vec<Gap> = mouths.all().iter().filter_map(gap_at).collect();
        found
            .arrange_by(|a, b| b.floor.count.cmp(&a.floor.count).then(clearance[b.cell].total_cmp(&clearance[a.cell])));
        // An arrow or a speck that stands in a gap parts it in two.
        let mut gaps: Vec<Gap> = Vec::new();
        for gap in found.into_iter().take(200) {
            if gaps.iter().all(|other| other.floor.id != gap.floor.id || distance(other.cell, gap.cell) > corridor) {
                gaps.push(gap);
            }
        }
        Self { pieces, clearance, gaps, corridor }
    }

    /// A piece's area, in squares as wide as a corridor.
    pub(super) fn rooms(&self, piece: &Blob) -> f32 {
        piece.count as f32 / self.corridor.powi(2)
    }

    /// Whether a piece is only a hollow on the outside of the maze, such as the notch of a heart.
    pub(super) fn is_dent(&self, piece: &Blob) -> bool {
        let own_gap = self.gaps.iter().find(|gap| gap.floor.id == piece.id);
        let is_largest = || self.pieces.all().iter().all(|other| other.count <= piece.count);
        let mouth = |gap: &Gap| (2.0 * self.clearance[gap.cell]).max(self.corridor);
        own_gap.is_some_and(|gap| (piece.count as f32) < 4.5 * mouth(gap).powi(2) && !is_largest())
    }

    /// Whether a person would count a piece as a part of the maze.
    pub(super) fn is_real(&self, piece: &Blob) -> bool {
        self.rooms(piece) >= 0.4 && !self.is_dent(piece)
    }

    pub(super) fn real_pieces(&self) -> impl Iterator<Item = &Blob> {
        self.pieces.all().iter().filter(|piece| self.is_real(piece))
    }

    pub(super) fn real_gaps(&self) -> Vec<Gap> {
        self.gaps.iter().copied().filter(|gap| self.is_real(&gap.floor)).collect()
    }
}
