//! The clues to a traced maze's ends that lie in its own shape.

use super::clue::{Clue, Sign};
use super::outline::Floor;
use crate::grid::{Area, Pos};
use crate::vision::blobs::{Blob, Blobs, PixelRun};
use crate::vision::planes::{BitPlane, best_by, distance, distances, quantile, solid_parts};

/// How many times as roomy a hall is as the crossings of corridors are.
const NARROWEST_HALL: f32 = 1.3;
/// How far it may lie from the maze's middle, as a share of the maze's size.
const FARTHEST_HALL: f32 = 0.12;
/// How many corridors a notch sticks out at least.
const SHALLOWEST_NOTCH: f32 = 0.55;
/// More lumps than this are the style of the walls.
const MOST_LUMPS: usize = 3;

/// The roomiest place near the middle of the floor.
fn middle_room(floor: &Floor, cells: &[Pos]) -> Option<Clue> {
    let mean = |part: fn(&Pos) -> i32| {
        (cells.iter().map(|cell| i64::from(part(cell))).sum::<i64>() / cells.len().max(1) as i64) as i32
    };
    let middle = Pos::new(mean(|cell| cell.row), mean(|cell| cell.col));
    let cell = *best_by(cells, |&&cell| floor.clearance[cell] - 0.2 * distance(cell, middle))?;
    let size = Area::around(cells.iter().copied())?.size().longest_side() as f32;
    let elsewhere = cells.iter().filter(|&&other| distance(other, cell) > floor.clearance[cell] + floor.corridor);
    let crossing = quantile(elsewhere.map(|&other| floor.clearance[other]), 0.99)?.max(0.7 * floor.corridor);
    let is_hall = floor.clearance[cell] >= NARROWEST_HALL * crossing && distance(cell, middle) <= FARTHEST_HALL * size;
    Some(Clue { sign: if is_hall { Sign::Hall } else { Sign::Middle }, cell })
}

/// With its walls filled in, the floor is one body. Rounding that off takes away just the corridors that stick out.
fn notches(floor: &Floor) -> Vec<Clue> {
    let real = floor.pieces.mask(|piece| floor.is_real(piece));
    let [joining, parting] = [1.0, 0.8].map(|share| (share * floor.corridor).ceil() as usize);
    let body = solid_parts(real.clone(), joining, parting);
    let (stubs, out_by) = (
        Blobs::of_floor(&real.zip(&body, |is_floor, is_body| is_floor & !is_body)),
        distances(&body, 3.0 * floor.corridor),
    );
    let notch = |stub: &Blob| {
        let cell =
            best_by(stubs.pixels(stub), |&cell| out_by[cell] + 1.5 * floor.clearance[cell].min(0.3 * floor.corridor))?;
        let is_corridor = floor.clearance[cell] >= 0.25 * floor.corridor;
        (is_corridor && out_by[cell] >= SHALLOWEST_NOTCH * floor.corridor).then_some(Clue { sign: Sign::Notch, cell })
    };
    stubs.all().iter().filter_map(notch).collect()
}

/// A dent that is as deep as a room may be a way in that is walled off.
fn closed_gap(floor: &Floor) -> Option<Clue> {
    let is_deep = |piece: &Blob, cell: Pos| floor.rooms(piece) >= 0.6 && floor.clearance[cell] <= 0.75 * floor.corridor;
    let gap = floor.gaps.iter().find(|gap| !floor.is_real(&gap.floor) && is_deep(&gap.floor, gap.cell))?;
    Some(Clue { sign: Sign::Notch, cell: gap.cell })
}

/// The floor beside each spot of wall that is over twice as thick as the rest. `thickness` is in cells.
fn lumps(floor: &Floor, cells: &[Pos], walls: &BitPlane, thickness: f32) -> Vec<Clue> {
    let least = (thickness + 1.5).max(0.15 * floor.corridor);
    let cores = Blobs::of_ink(&distances(&walls.map(|is_wall| !is_wall), least + 1.0).map(|depth| depth > least));
    if cores.all().len() > MOST_LUMPS {
        return Vec::new();
    }
    let beside = |core: &Blob| best_by(cells.iter().copied(), |&cell| -distance(cell, core.area.middle()));
    let small = cores.all().iter().filter(|core| core.span() <= 1.5 * floor.corridor);
    small.filter_map(beside).map(|cell| Clue { sign: Sign::Nearby, cell }).collect()
}

/// The gaps and, unless those and the `marks` that were found are enough, whatever else stands out.
pub(super) fn find(floor: &Floor, walls: &BitPlane, thickness: f32, marks: usize) -> Vec<Clue> {
    let mut clues: Vec<Clue> = floor.real_gaps().iter().map(|gap| Clue { sign: Sign::Gap, cell: gap.cell }).collect();
    if clues.len().max(marks) >= 2 {
        return clues;
    }
    let cells: Vec<Pos> = floor.pieces.runs(|piece| floor.is_real(piece)).flat_map(PixelRun::pixels).collect();
    if clues.len() == 1 {
        clues.extend(closed_gap(floor));
    }
    clues.extend(notches(floor));
    clues.extend(lumps(floor, &cells, walls, thickness));
    if clues.len() + marks > 0 {
        clues.extend(middle_room(floor, &cells));
    }
    clues
}
