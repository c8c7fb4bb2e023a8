//! A route that fills a shape, so that solving the maze shows a name or a picture.
//!
//! A thin line is laid through the pieces of the shape from left to right, as in joined handwriting. Then each step of
//! it that can take a detour through unused rooms of the shape does so, until the line has swollen to fill it.

use std::collections::BTreeMap;

use super::lattice::{Lattice, Layout, Room};
use super::maze::{End, RoomMaze};
use crate::Result;
use crate::grid::Point;
use crate::rng::Rng;
use crate::sets::Sets;
use crate::sorting::Arrange;

/// The rooms around the shape.
pub(super) const MARGIN: f32 = 2.0;
/// A step outside the shape shows as a stroke that does not belong, and costs as much as so many within.
const OUTSIDE_COST: u32 = 8;
/// Enough to go round a few corners, each of six triangles.
const LONGEST_DETOUR: u32 = 13;
const SMALLEST_PIECE: usize = 4;
const MOST_PIECES: usize = 200;
const LEAST_PERCENT_FILLED: usize = 70;

/// A disc holds a shape only within a smaller square.
pub(super) fn margin(lattice: &Lattice) -> f32 {
    if lattice.layout() == Layout::Round { (0.15 * lattice.extent().x).max(MARGIN) } else { MARGIN }
}

struct RouteWriter<'a> {
    maze: &'a RoomMaze,
    is_dark: &'a [bool],
    is_drawn: Vec<bool>,
    line: Vec<Room>,
}

/// For each piece, from left to right, its lower left and its lower right room.
fn corners_of_pieces(maze: &RoomMaze, is_dark: &[bool]) -> Vec<[Room; 2]> {
    let (mut sets, mut pieces) = (Sets::new(is_dark.len()), BTreeMap::<usize, Vec<Room>>::new());
    let dark = || maze.rooms().filter(|room| is_dark[room.index()]);
    for room in dark() {
        maze.neighbours(room)
            .filter(|own| is_dark[own.index()])
            .for_each(|own| _ = sets.unite(room.index(), own.index()));
    }
    dark().for_each(|room| pieces.entry(sets.root(room.index())).or_default().push(room));
    let along = |room: Room, across: f32, down: f32| {
        let Point { x, y } = maze.lattice.middle(room);
        (16.0 * (across * x + down * y)).round() as i64
    };
    // Letters are joined along their feet. A picture in one piece is entered where it comes nearest to the sides.
    let down = if pieces.len() > 1 { 1.0 } else { 0.1 };
    let corners = |piece: &Vec<Room>| {
        let furthest = |across: f32| piece.iter().copied().max_by_key(|&room| along(room, across, down));
        Some([furthest(-1.0)?, furthest(1.0)?])
    };
    let mut all: Vec<_> = pieces.values().filter(|piece| piece.len() >= SMALLEST_PIECE).filter_map(corners).collect();
    all.arrange_by_key(|&[left, _]| along(left, 1.0, 0.0));
    all
}

impl RouteWriter<'_> {
    /// Tells whether it got there.
    fn draw_to(&mut self, room: Room) -> bool {
        let cost = |_, next: Room| {
            let cost = if self.is_dark[next.index()] { 1 } else { OUTSIDE_COST };
            (!self.is_drawn[next.index()]).then_some(cost)
        };
        let way = self.line.last().and_then(|&tip| self.maze.way_over_walls([tip, room], u32::MAX, cost));
        for &room in way.iter().flatten() {
            self.is_drawn[room.index()] = true;
            self.line.push(room);
        }
        way.is_some()
    }

    /// Backs out of any corner that the line has drawn itself into.
    fn finish_at(&mut self, exit: Room) {
        while !self.draw_to(exit)
            && let Some(room) = self.line.pop()
        {
            self.is_drawn[room.index()] = false;
        }
    }

    /// The steps are taken in a random order, or the detours would lie in plain stripes.
    fn swollen(mut self, rng: &mut Rng) -> Vec<Room> {
        let mut after: Vec<Option<Room>> = vec![None; self.is_dark.len()];
        self.line.windows(2).for_each(|step| after[step[0].index()] = Some(step[1]));
        let mut waiting = self.line.clone();
        while !waiting.is_empty() {
            let from = waiting.swap_remove(rng.below(waiting.len()));
            let Some(to) = after[from.index()] else { continue };
            let cost = |room: Room, next: Room| {
                let is_unused = self.is_dark[next.index()] && !self.is_drawn[next.index()];
                (is_unused || next == to && room != from).then_some(1)
            };
            let mut last = from;
            for room in self.maze.way_over_walls([from, to], LONGEST_DETOUR, cost).unwrap_or_default() {
                (after[last.index()], self.is_drawn[room.index()]) = (Some(room), true);
                waiting.push(std::mem::replace(&mut last, room));
            }
        }
        std::iter::successors(self.line.first().copied(), |room| after[room.index()]).collect()
    }
}

/// A maze with every wall closed, its ends at the sides, and a drawn route that fills the dark places.
pub(super) fn site(lattice: Lattice, is_dark: &[bool], rng: &mut Rng) -> Result<RoomMaze> {
    let too_fine = || error!(Unsuitable, "mask-too-fine");
    let mut maze = RoomMaze::closed(lattice, &vec![true; is_dark.len()]);
    let pieces = corners_of_pieces(&maze, is_dark);
    if pieces.len() > MOST_PIECES {
        return Err(error!(Unsuitable, "route-too-many-pieces", most = MOST_PIECES));
    }
    let gap_beside = |room: Room, x: f32| {
        let wanted = Point { x, ..maze.lattice.middle(room) };
        let outer = maze.rooms().flat_map(|own| maze.lattice.walls(own)).filter(|&wall| maze.beyond(wall).is_none());
        outer.min_by_key(|&wall| (16.0 * maze.lattice.wall_middle(wall).distance(wanted)).round() as i64).map(End::Gap)
    };
    let entrance = pieces.first().and_then(|&[left, _]| gap_beside(left, 0.0)).ok_or_else(too_fine)?;
    let exit = pieces.last().and_then(|&[_, right]| gap_beside(right, maze.lattice.extent().x)).ok_or_else(too_fine)?;
    maze.ends = [entrance, exit];

    let mut pen =
        RouteWriter { maze: &maze, is_dark, is_drawn: vec![false; is_dark.len()], line: vec![entrance.room()] };
    pen.is_drawn[entrance.room().index()] = true;
    for [left, right] in pieces {
        if pen.draw_to(left) {
            pen.draw_to(right);
        }
    }
    pen.finish_at(exit.room());
    let route = pen.swollen(rng);
    let filled = route.iter().filter(|room| is_dark[room.index()]).count();
    if 100 * filled < LEAST_PERCENT_FILLED * is_dark.iter().filter(|&&is_dark| is_dark).count() {
        return Err(too_fine());
    }
    maze.sketch = route;
    Ok(maze)
}
