//! A shape to fill with rooms.

use std::collections::VecDeque;

use super::lattice::{Lattice, Room};
use crate::Result;
use crate::grid::{Area, Grid, Point, Pos};
use crate::photo::{Photo, brightness};
use crate::sets::Sets;

/// The dark part of a picture, with no margin.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Mask(Grid<bool>);

impl Mask {
    pub(crate) fn of(picture: &Photo) -> Result<Self> {
        let pixels = picture.kept_pixels().map(brightness);
        // A shape in a pale colour counts as dark too.
        let darkest = pixels.cells().iter().copied().min().unwrap_or(u8::MAX);
        let is_dark = pixels.map(|shade| shade < darkest.midpoint(u8::MAX) && darkest < 235);
        let area = Area::around(is_dark.iter().filter(|&(_, is_dark)| is_dark).map(|(pos, _)| pos));
        Ok(Self(is_dark.part(area.ok_or_else(|| error!(Unsuitable, "mask-empty"))?)))
    }

    /// Width over height.
    pub(crate) fn wideness(&self) -> f32 {
        self.0.size().cols() as f32 / self.0.size().rows() as f32
    }

    /// Which places it covers, when it is as large as fits within a margin.
    pub(super) fn cover(&self, lattice: &Lattice, margin: f32) -> Result<Vec<bool>> {
        let (extent, size) = (lattice.extent(), self.0.size());
        let (width, height) = (size.cols() as f32, size.rows() as f32);
        let room = |length: f32| (length - 2.0 * margin).max(0.1);
        let scale = (width / room(extent.x)).max(height / room(extent.y));
        let is_covered = |index: usize| {
            let Point { x, y } = lattice.middle(Room::at(index));
            let (x, y) = ((x - extent.x / 2.0) * scale + width / 2.0, (y - extent.y / 2.0) * scale + height / 2.0);
            self.0.get(Pos::new(y.floor() as i32, x.floor() as i32)) == Some(true)
        };
        let is_room: Vec<bool> = (0..lattice.len()).map(is_covered).collect();
        if is_room.iter().filter(|&&is_room| is_room).count() < 4 {
            return Err(error!(Unsuitable, "mask-too-fine"));
        }
        Ok(is_room)
    }

    /// The places that it covers, and the shortest corridors that join its pieces.
    pub(super) fn rooms_on(&self, lattice: &Lattice) -> Result<Vec<bool>> {
        let mut is_room = self.cover(lattice, 0.0)?;
        join_pieces(lattice, &mut is_room);
        Ok(is_room)
    }
}

/// Every piece spreads over the empty places at once, and two that meet keep the ways by which they came.
fn join_pieces(lattice: &Lattice, is_room: &mut [bool]) {
    let neighbours =
        |place: usize| lattice.walls(Room::at(place)).filter_map(|wall| lattice.beyond(wall)).map(Room::index);
    let mut queue: VecDeque<usize> = (0..is_room.len()).filter(|&place| is_room[place]).collect();
    let (mut pieces, mut came_from) = (Sets::new(is_room.len()), vec![None; is_room.len()]);
    for &place in &queue {
        came_from[place] = Some(place);
        for other in neighbours(place).filter(|&other| is_room[other]) {
            pieces.unite(place, other);
        }
    }
    while let Some(place) = queue.pop_front() {
        for other in neighbours(place) {
            let is_new_link = pieces.unite(place, other);
            if came_from[other].is_none() {
                came_from[other] = Some(place);
                queue.push_back(other);
            } else if is_new_link {
                for mut step in [place, other] {
                    while !std::mem::replace(&mut is_room[step], true) {
                        step = came_from[step].unwrap_or(step);
                    }
                }
            }
        }
    }
}
