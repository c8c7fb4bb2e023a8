//! A maze of any shape, as one set of walls and one outline show it.

use std::collections::VecDeque;
use std::sync::Arc;

use super::clue::{Clue, Sign};
use super::layout::{GridProposal, LongLines, Provenance};
use super::marks::{DrawnMark, Ground, Hues};
use super::outline::{self, Floor, Gap};
use super::shape_clues;
use super::walls::{self, Mesh, Tangle, Walls};
use crate::grid::{Area, Pos};
use crate::maze::Cell;
use crate::photo::{Fit, Placement};
use crate::sorting::Arrange;
use crate::vision::blobs::{Blob, Blobs};
use crate::vision::planes::{BitPlane, best_by, distance};

// All lengths are in corridors.
/// A wall reaches from one corner of a room to the next, so whatever is shorter is something else.
const SHORTEST_WALL: f32 = 0.85;
const LARGEST_SPECK: f32 = 0.3;
/// What sticks out of the outline by more than this is an arrow or a word in a doorway.
const MOST_OVERHANG: f32 = 0.35;
/// How near to a gap something outside has to stand to belong to it.
const AT_A_GAP: f32 = 2.0;
const FARTHEST_FROM_FLOOR: f32 = 1.5;

/// How a maze's outline is found.
#[derive(Clone, Copy, PartialEq)]
enum OutlineMethod {
    /// By rolling a ball round it.
    Ball,
    /// A sparse maze may have far wider gaps than corridors.
    LargeBall,
    /// It may also lack whole corners.
    Rectangle,
}

impl OutlineMethod {
    fn radius(self) -> f32 {
        if self == Self::LargeBall { 3.5 } else { 1.3 }
    }
}

/// Whether a blob that touches no wall is a dot, a ring or a letter. A post is as wide as the walls are.
fn is_emblem(blob: &Blob, corridor: f32, wall_thickness: f32) -> bool {
    let is_unlike_a_post = blob.breadth() >= 1.6 * wall_thickness || blob.span() <= 0.7 * wall_thickness;
    let is_small =
        blob.span() < SHORTEST_WALL * corridor && blob.breadth() >= (0.2 * corridor).max(3.0) && is_unlike_a_post;
    let is_solid = blob.span() <= 2.0 * corridor && blob.thickness() >= 1.6 * wall_thickness && !blob.is_line();
    blob.span() <= 2.5 * blob.breadth() && (is_small || is_solid)
}

/// Whether its floor is mostly corridors that hang together, within an outer wall.
fn has_corridors(floor: &Floor) -> bool {
    let mut rooms: Vec<f32> = floor.real_pieces().map(|piece| floor.rooms(piece)).collect();
    rooms.arrange_by(|a, b| b.total_cmp(a));
    let (all, joined): (f32, f32) = (rooms.iter().sum(), rooms.iter().take(3).sum());
    let clearances = floor.pieces.runs(|_| true).flat_map(|run| &floor.clearance.row(run.row)[run.cols.clone()]);
    let halls = clearances.filter(|&&far| far > 1.2 * floor.corridor).count() as f32 / floor.corridor.powi(2);
    let gaps = floor.real_gaps();
    all >= 6.0 && (joined >= 0.7 * all || is_cut_across(&gaps, &rooms)) && halls <= 0.2 * all && gaps.len() <= 8
}

/// Whether floor in pieces of these sizes may be a maze with a wall across it. That parts the way in from the way out,
/// and cuts off at most a piece for each corridor that it crosses. The pieces of a pattern grow in number with its area.
fn is_cut_across(gaps: &[Gap], rooms: &[f32]) -> bool {
    let [way_in, way_out] = gaps else { return false };
    let corridors_across = rooms.iter().sum::<f32>().sqrt();
    way_in.floor.id != way_out.floor.id && rooms.len() as f32 <= 1.5 * corridors_across
}

/// The cell that a mark stands for. It may be in a room that is walled off, or outside beside a gap.
fn clue_of(mark: DrawnMark, mesh: Mesh, floor: &Floor) -> Option<Clue> {
    let area = Area::cell(mesh.cell(mark.area.first)).with(mesh.cell(mark.area.last));
    let (middle, sign) = (area.middle(), mark.sign);
    let is_in_room = floor.pieces.at(middle).is_some_and(|piece| {
        floor.is_real(piece)
            || floor.rooms(piece) >= 0.4 && floor.clearance[middle] < floor.corridor && !floor.is_dent(piece)
    });
    if is_in_room && sign != Sign::Pointer {
        return Some(Clue { sign, cell: middle });
    }
    let away = |cell: Pos| distance(area.nearest(cell), cell) / floor.corridor;
    let gap = best_by(floor.real_gaps(), |gap| -away(gap.cell)).filter(|gap| away(gap.cell) <= AT_A_GAP);
    if let Some(gap) = gap {
        return Some(Clue { sign, cell: gap.cell });
    }
    let near = area.grown((FARTHEST_FROM_FLOOR * floor.corridor) as i32).positions();
    let is_real = |&cell: &Pos| floor.pieces.at(cell).is_some_and(|piece| floor.is_real(piece));
    let is_compact = area.size().longest_side() as f32 <= 4.0 * floor.corridor;
    let cell = is_compact.then(|| best_by(near.filter(is_real), |&cell| -distance(cell, middle)))??;
    // One that only lies near the floor may be on the other side of a wall, or no mark at all.
    Some(Clue { sign: if away(cell) <= 0.2 && sign != Sign::Pointer { sign } else { Sign::Nearby }, cell })
}

fn trace(tangle: &Tangle, walls: &Walls, outline: OutlineMethod, blobs: &Blobs, hues: &Hues) -> Option<GridProposal> {
    let (corridor, thickness) = (tangle.corridor, tangle.blob.thickness());
    let mesh = Mesh::over(walls.area, corridor, outline.radius() + 0.7);
    let cells_across = corridor / mesh.side as f32;
    let mut wall_cells = mesh.inked(blobs.runs(|blob| walls.contain(blob)));
    if outline == OutlineMethod::Rectangle {
        walls.area.outline().for_each(|pixel| wall_cells[mesh.cell(pixel)] = true);
    }
    let depths = outline::depths(&wall_cells, outline.radius() * cells_across, 0.6 * cells_across);
    let deeper_than = |least: f32| mesh.pixels(&depths.map(|depth| depth > least), blobs.size());

    // Short walls, posts and marks count too, if they stand within the outline.
    let inside = deeper_than(-1.5);
    let (within, nearly_within) =
        (blobs.tally(&inside), blobs.tally(&deeper_than(-1.5 - MOST_OVERHANG * cells_across)));
    let belongs =
        |blob: &Blob| walls.contain(blob) || 10 * within(blob) >= 7 * blob.count && nearly_within(blob) == blob.count;
    let mut ink = blobs.mask(belongs);
    let (wall_pixels, deep_inside) = (blobs.mask(|blob| walls.contain(blob)), deeper_than(0.4 * cells_across));
    let ground = Ground { walls: &wall_pixels, inside: &inside, deep_inside: &deep_inside, area: walls.area, corridor };
    let mut marks = hues.take_marks(&mut ink, &ground);

    let left = Blobs::of_ink(&ink);
    let is_rest_of_mark = |blob: &Blob| {
        marks
            .iter()
            .take(8)
            .any(|mark| mark.area.grown((0.2 * corridor) as i32 + 2).overlap(blob.area) == Some(blob.area))
    };
    let is_wall = |blob: &Blob| !is_rest_of_mark(blob) && !is_emblem(blob, corridor, thickness);
    let obstacles = mesh.inked(left.runs(|blob| is_wall(blob) && blob.span() >= LARGEST_SPECK * corridor));
    let floor = Floor::new(&obstacles, &depths, cells_across);
    let area = depths.cells().iter().filter(|&&depth| depth > -1.0).count() * mesh.side.pow(2);
    let wall_share = left.all().iter().map(|blob| blob.count).sum::<usize>() as f32 / area.max(1) as f32;
    if !has_corridors(&floor) || !(0.01..0.9).contains(&wall_share) {
        return None;
    }
    let lines = LongLines { ink: left.mask(|blob| is_wall(blob) && blob.span() >= SHORTEST_WALL * corridor), corridor };

    let emblems = left.all().iter().filter(|blob| !is_rest_of_mark(blob) && !is_wall(blob));
    let mut drawn: Vec<DrawnMark> = emblems.map(|blob| DrawnMark { sign: Sign::Emblem, area: blob.area }).collect();
    let is_pointer = |blob: &&Blob| {
        !belongs(blob)
            && nearly_within(blob) < blob.count
            && blob.span() >= 0.5 * corridor
            && blob.area.overlap(walls.area) != Some(walls.area)
    };
    drawn.extend(blobs.all().iter().filter(is_pointer).map(|blob| DrawnMark { sign: Sign::Pointer, area: blob.area }));
    marks.append(&mut drawn);
    let mut clues: Vec<Clue> = marks.into_iter().take(200).filter_map(|mark| clue_of(mark, mesh, &floor)).collect();
    let shown = clues.iter().filter(|clue| clue.sign < Sign::Gap).count();
    clues.extend(shape_clues::find(&floor, &obstacles, thickness / mesh.side as f32, shown));

    let with_clues: Vec<_> = clues.iter().filter_map(|clue| floor.pieces.at(clue.cell)).map(|piece| piece.id).collect();
    let kept = floor.pieces.mask(|piece| with_clues.contains(&piece.id) || floor.is_real(piece));
    let grid = kept.into_map(|is_floor| if is_floor { Cell::FLOOR } else { Cell::WALL });
    Some(GridProposal {
        corridor: cells_across,
        clues,
        wall_share,
        lines: Some((Arc::new(lines), Placement::squares(Pos::default(), 1))),
        ..GridProposal::new(grid, mesh.placement(), Fit::Traced, Provenance::Tracing)
    })
}

/// The mazes that some ink may show, the likeliest first: one for each set of walls and outline. Each is traced only
/// when it is asked for.
pub(super) struct Figures<'a> {
    hues: &'a Hues<'a>,
    blobs: Blobs,
    tangles: std::vec::IntoIter<Tangle>,
    /// What is yet to be traced of the latest tangle.
    waiting: VecDeque<(Tangle, Walls, OutlineMethod)>,
    /// Each with the width of its corridors.
    tried: Vec<(Walls, f32)>,
    has_found_any: bool,
}

impl<'a> Figures<'a> {
    pub(super) fn in_ink(ink: &BitPlane, hues: &'a Hues) -> Self {
        let blobs = Blobs::of_ink(ink);
        let tangles = walls::tangles(&blobs).into_iter();
        Self { hues, blobs, tangles, waiting: VecDeque::new(), tried: Vec::new(), has_found_any: false }
    }

    fn take_up(&mut self, tangle: Tangle) {
        // Another part of the same maze may measure its corridors otherwise.
        let is_alike = |corridor: f32| (0.8..1.25).contains(&(corridor / tangle.corridor));
        let covers_it = |(walls, corridor): &(Walls, f32)| {
            walls.contain(&tangle.blob) && (is_alike(*corridor) || !tangle.is_sparse())
        };
        if self.has_found_any && self.tried.iter().any(covers_it) {
            return;
        }
        let outlines: &[OutlineMethod] = if tangle.is_sparse() {
            &[OutlineMethod::Ball, OutlineMethod::LargeBall, OutlineMethod::Rectangle]
        } else {
            &[OutlineMethod::Ball]
        };
        for walls in tangle.wall_sets(&self.blobs) {
            let was_tried = self.tried.iter().any(|(other, corridor)| *other == walls && is_alike(*corridor));
            if !was_tried {
                self.waiting.extend(outlines.iter().map(|&outline| (tangle, walls.clone(), outline)));
                self.tried.push((walls, tangle.corridor));
            }
        }
    }
}

impl Iterator for Figures<'_> {
    type Item = GridProposal;

    fn next(&mut self) -> Option<GridProposal> {
        loop {
            while let Some((tangle, walls, outline)) = self.waiting.pop_front() {
                if let Some(layout) = trace(&tangle, &walls, outline, &self.blobs, self.hues) {
                    self.has_found_any = true;
                    return Some(layout);
                }
            }
            let tangle = self.tangles.next()?;
            self.take_up(tangle);
        }
    }
}
