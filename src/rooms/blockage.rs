//! Why a maze of rooms has no way through.

use std::collections::VecDeque;

use super::lattice::{Room, Wall};
use super::maze::RoomMaze;
use crate::observe::{Mark, Marks};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Blockage {
    /// Shades the rooms that the entrance leads to.
    pub(crate) reachable: Marks,
    /// A smallest set of walls whose removal opens a way, in order from the entrance.
    pub(crate) walls: Vec<Wall>,
}

impl Blockage {
    /// A door is free and a wall costs 1, so each layer is a flood from behind the walls that ended the last one.
    pub(crate) fn of(maze: &RoomMaze) -> Self {
        let (start, goal) = (maze.ends[0].room(), maze.ends[1].room());
        let mut reachable = Marks::of_places(maze.lattice.len());
        let (mut is_done, mut entered_by) = (vec![false; maze.lattice.len()], vec![None; maze.lattice.len()]);
        let (mut layer, mut behind_walls) = (VecDeque::from([(start, None)]), VecDeque::new());
        let mut is_first_layer = true;
        while let Some((room, by)) = layer.pop_front() {
            if !std::mem::replace(&mut is_done[room.index()], true) {
                entered_by[room.index()] = by;
                if is_first_layer {
                    *reachable.at_mut(room.into()) = Mark::VISITED;
                }
                for wall in maze.lattice.walls(room) {
                    let Some(next) = maze.through(wall) else { continue };
                    if maze.is_open(wall) { &mut layer } else { &mut behind_walls }.push_back((next, Some(wall)));
                }
            }
            if layer.is_empty() && !is_done[goal.index()] {
                std::mem::swap(&mut layer, &mut behind_walls);
                is_first_layer = false;
            }
        }
        let entry = |room: Room| entered_by[room.index()];
        let way_back = std::iter::successors(entry(goal), |wall: &Wall| entry(wall.room));
        let mut walls: Vec<Wall> = way_back.filter(|&wall| !maze.is_open(wall)).collect();
        walls.reverse();
        Self { reachable, walls }
    }
}
