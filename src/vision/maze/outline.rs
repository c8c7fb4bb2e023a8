//! A maze's outline, the floor within it, and the gaps by which that floor meets the outside.

use crate::grid::{Dir, Grid, Pos};
use crate::vision::planes::{Blob, Blobs, Mask, best_by, distance, distances};

/// The radius, in corridors, of a ball that rolls round a maze and enters none of its gaps.
const BALL: f32 = 1.3;

/// How far each cell is from the middle of the ball, less its radius: above 0 within the outline.
pub(super) fn depths(walls: &Mask, corridor: f32) -> Grid<f32> {
    let radius = BALL * corridor;
    let roomy = Blobs::of_floor(&distances(walls).map(|clearance| clearance > radius));
    let outside = roomy.at(Pos::default()).map(|blob| blob.id);
    // The extra cell keeps slivers along the outer wall from counting as floor.
    distances(&roomy.mask(|blob| Some(blob.id) == outside)).map(|far| far - radius - 1.0)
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
    pub(super) fn new(walls: &Mask, depths: &Grid<f32>, corridor: f32) -> Self {
        let floor = Grid::from_fn(walls.size(), |cell| !walls[cell] && depths[cell] > 0.0);
        let (pieces, clearance) = (Blobs::of_floor(&floor), distances(walls));
        let is_open_outside = |cell: Pos| walls.get(cell) == Some(false) && !floor[cell];
        let is_in_gap = |cell: Pos| floor[cell] && Dir::FOUR.iter().any(|&dir| is_open_outside(cell.step(dir)));
        let mouths = Blobs::of_ink(&Grid::from_fn(walls.size(), is_in_gap));
        let gap_at = |mouth: &Blob| {
            let cell = best_by(mouths.pixels(mouth), |&cell| clearance[cell])?;
            (2.0 * clearance[cell] >= 0.35 * corridor).then_some(Gap { cell, floor: *pieces.at(cell)? })
        };
        let mut found: Vec<Gap> = mouths.all().iter().filter_map(gap_at).collect();
        found.sort_by(|a, b| b.floor.count.cmp(&a.floor.count).then(clearance[b.cell].total_cmp(&clearance[a.cell])));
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

    /// The pieces that a person would count as parts of the maze.
    pub(super) fn real_pieces(&self) -> impl Iterator<Item = &Blob> {
        self.pieces.all().iter().filter(|piece| self.rooms(piece) >= 0.4 && !self.is_dent(piece))
    }

    pub(super) fn real_gaps(&self) -> Vec<Gap> {
        self.gaps.iter().copied().filter(|gap| self.rooms(&gap.floor) >= 0.4 && !self.is_dent(&gap.floor)).collect()
    }
}
