//! A maze of any shape, as one threshold shows it.

use std::cell::LazyCell;

use super::layout::{Ends, Marks};
use super::marks::Tints;
use super::outline::{self, Floor};
use super::walls::{self, Mesh, Tangle};
use crate::grid::{Area, Pos};
use crate::vision::blobs::{Blob, Blobs, Run};
use crate::vision::planes::{Mask, best_by, distance};

pub(super) struct Figure {
    /// The walls in pixels, without marks, letters and whatever else is shorter than a corridor is wide.
    pub(super) lines: Mask,
    /// The marks, in pixels.
    pub(super) marks: Marks,
    /// In pixels.
    pub(super) corridor: f32,
    pub(super) mesh: Mesh,
    pub(super) floor: Floor,
    /// In the cells of the mesh.
    pub(super) ends: Ends,
    /// In pixels.
    pub(super) area: usize,
    /// How much of that area is ink.
    pub(super) wall_share: f32,
    pub(super) wall_pieces: usize,
}

/// The roomiest place near the middle of the floor, and whether it is wider than a corridor.
fn middle_room(floor: &Floor, cells: &[Pos]) -> Option<(Pos, bool)> {
    let mean = |part: fn(&Pos) -> i32| {
        (cells.iter().map(|cell| i64::from(part(cell))).sum::<i64>() / cells.len().max(1) as i64) as i32
    };
    let middle = Pos::new(mean(|cell| cell.row), mean(|cell| cell.col));
    let cell = *best_by(cells, |&&cell| floor.clearance[cell] - 0.2 * distance(cell, middle))?;
    Some((cell, floor.clearance[cell] >= 0.75 * floor.corridor))
}

fn choose_ends(floor: &Floor, marks: Marks) -> Ends {
    let is_real = |cell: Pos| floor.pieces.at(cell).is_some_and(|piece| floor.is_real(piece));
    let cells: LazyCell<Vec<Pos>, _> =
        LazyCell::new(|| floor.pieces.runs(|piece| floor.is_real(piece)).flat_map(Run::pixels).collect());
    let mut gaps: Vec<Pos> = floor.real_gaps().iter().map(|gap| gap.cell).collect();
    let middle = (gaps.len() == 1).then(|| middle_room(floor, &cells)).flatten();
    // A mark may stand in a room that is walled off, or outside beside a gap.
    let marks = marks.moved(|mark| match floor.pieces.at(mark) {
        Some(piece) if is_real(mark) || floor.rooms(piece) >= 0.4 && floor.clearance[mark] < floor.corridor => {
            Some(mark)
        }
        _ => {
            let near_gap = gaps.iter().copied().find(|&gap| distance(gap, mark) < 2.5 * floor.corridor);
            let near_floor = || best_by(cells.iter().copied(), |&cell| -distance(cell, mark));
            near_gap.or_else(|| near_floor().filter(|&cell| distance(cell, mark) < 0.5 * floor.corridor))
        }
    });
    // With no room in the middle to make for, what looked like a dent is a way in that is walled off.
    if gaps.len() == 1 && !middle.is_some_and(|(_, is_wide)| is_wide) {
        let is_deep =
            |gap: &&outline::Gap| floor.rooms(&gap.floor) >= 0.6 && floor.clearance[gap.cell] <= 0.75 * floor.corridor;
        gaps.extend(floor.gaps.iter().filter(|gap| !is_real(gap.cell)).find(is_deep).map(|gap| gap.cell));
    }
    Ends::choose(marks, gaps, middle.map(|(cell, _)| cell))
}

impl Figure {
    pub(super) fn find(tints: &Tints, ink: &Mask) -> Option<Self> {
        let blobs = Blobs::of_ink(ink);
        walls::tangles(&blobs).iter().find_map(|tangle| Self::around(tangle, &blobs, tints).filter(Self::is_maze))
    }

    fn around(tangle: &Tangle, blobs: &Blobs, tints: &Tints) -> Option<Self> {
        let (walls, corridor) = (tangle.walls(blobs)?, tangle.corridor);
        let (mesh, cells_across) = (walls.mesh, corridor / walls.mesh.side as f32);
        let depths = outline::depths(&mesh.inked(blobs.runs(|blob| walls.contain(blob))), cells_across);
        let deeper_than = |least: f32| mesh.pixels(&depths.map(|depth| depth > least), blobs.size());

        // Short walls, posts and marks count too, if they stand within the outline.
        let within = blobs.tally(&deeper_than(-1.5));
        let mut ink = blobs.mask(|blob| walls.contain(blob) || 10 * within(blob) >= 7 * blob.count);
        let marks = tints.take_marks(&mut ink, corridor, &deeper_than(-cells_across));

        let left = Blobs::of_ink(&ink);
        let is_beside_mark = |blob: &Blob| {
            let is_near =
                |&mark: &Pos| Area::cell(mark).grown((0.6 * corridor) as i32).overlap(blob.area) == Some(blob.area);
            marks.starts.iter().chain(&marks.goals).any(is_near)
        };
        let is_line = |blob: &Blob| blob.span() >= 0.85 * corridor && !is_beside_mark(blob);
        let is_speck = |blob: &Blob| blob.span() < 0.3 * corridor || is_beside_mark(blob);
        let floor = Floor::new(&mesh.inked(left.runs(|blob| !is_speck(blob))), &depths, cells_across);
        let area = depths.cells().iter().filter(|&&depth| depth > -1.0).count() * mesh.side.pow(2);
        let inked: usize = left.all().iter().map(|blob| blob.count).sum();
        Some(Self {
            lines: left.mask(is_line),
            ends: choose_ends(&floor, marks.moved(|pixel| Some(mesh.cell(pixel)))),
            wall_share: inked as f32 / area.max(1) as f32,
            wall_pieces: left.all().iter().filter(|blob| is_line(blob)).count(),
            marks,
            corridor,
            mesh,
            floor,
            area,
        })
    }

    /// Whether its floor is mostly corridors that hang together, within an outer wall.
    fn is_maze(&self) -> bool {
        let floor = &self.floor;
        let mut rooms: Vec<f32> = floor.real_pieces().map(|piece| floor.rooms(piece)).collect();
        rooms.sort_by(|a, b| b.total_cmp(a));
        let (all, joined): (f32, f32) = (rooms.iter().sum(), rooms.iter().take(3).sum());
        let clearances = floor.pieces.runs(|_| true).flat_map(|run| &floor.clearance.row(run.row)[run.cols.clone()]);
        let halls = clearances.filter(|&&far| far > 1.2 * floor.corridor).count() as f32 / floor.corridor.powi(2);
        let is_enclosed = floor.real_gaps().len() <= 8;
        all >= 6.0
            && joined >= 0.8 * all
            && halls <= 0.15 * all
            && is_enclosed
            && (0.02..0.9).contains(&self.wall_share)
    }

    /// Whether it is so near to a maze with one way through that it is no chance pattern.
    pub(super) fn is_plausible(&self) -> bool {
        let rooms: f32 = self.floor.real_pieces().map(|piece| self.floor.rooms(piece)).sum();
        let rooms_to_a_flaw = if self.ends.basis.is_sure() { 7.0 } else { 20.0 };
        // A bar, a button or a letter also has a little floor within an outline.
        let floor = Area::around(self.floor.real_pieces().flat_map(|piece| [piece.area.first, piece.area.last]));
        let is_broad =
            floor.is_some_and(|area| area.size().rows().min(area.size().cols()) as f32 >= 4.0 * self.floor.corridor);
        let is_large = rooms >= 16.0 && 25 * self.area >= self.lines.size().area() || rooms >= 60.0;
        is_broad && is_large && self.flaws() as f32 * rooms_to_a_flaw <= rooms
    }

    /// How far it is from a maze with one way through: pieces of floor or wall too many, and ends in doubt.
    pub(super) fn flaws(&self) -> usize {
        let gaps = self.floor.real_gaps().len();
        let pieces = self.floor.real_pieces().count() - 1 + self.wall_pieces.saturating_sub(gaps.clamp(1, 2));
        pieces + gaps.saturating_sub(2) + usize::from(!self.ends.basis.is_sure())
    }
}
