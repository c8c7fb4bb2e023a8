//! A route as it is drawn on a picture: along the middle of the corridors.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use super::geometry::simplified;
use super::planes::{BitPlane, distances, median};
use crate::grid::{Dir, Grid, Point, Pos, corners};
use crate::maze::Maze;
use crate::photo::Fit;

/// A line on a board, and the width of the corridors that it runs in, in cells.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Course {
    pub(crate) points: Vec<Point>,
    pub(crate) corridor: f32,
}

/// The floor within a few steps of a path, which takes in the whole width of its corridors and no other way.
fn band(maze: &Maze, path: &[Pos]) -> BitPlane {
    const STEPS: u8 = 12;
    let mut band = Grid::filled(maze.size(), false);
    let mut queue: VecDeque<(Pos, u8)> = path.iter().map(|&pos| (pos, 0)).collect();
    path.iter().for_each(|&pos| band[pos] = true);
    while let Some((pos, steps)) = queue.pop_front().filter(|&(_, steps)| steps < STEPS) {
        for (_, next) in maze.neighbours(pos) {
            if !std::mem::replace(&mut band[next], true) {
                queue.push_back((next, steps + 1));
            }
        }
    }
    band
}

/// The way through `band` that keeps farthest from the walls.
fn roomiest(band: &BitPlane, clearance: &Grid<f32>, start: Pos, goal: Pos) -> Option<Vec<Pos>> {
    let mut came_from: Grid<Option<Pos>> = Grid::filled(band.size(), None);
    let mut queue = BinaryHeap::from([Reverse((0u64, start, start))]);
    while came_from[goal].is_none() {
        let Reverse((cost, pos, from)) = queue.pop()?;
        if came_from[pos].is_some() {
            continue;
        }
        came_from[pos] = Some(from);
        for dir in Dir::EIGHT {
            let next = pos.step(dir);
            let is_clear = [next, Pos::new(pos.row, next.col), Pos::new(next.row, pos.col)]
                .iter()
                .all(|&cell| band.get(cell) == Some(true));
            if is_clear && came_from[next].is_none() {
                let length = if dir.is_diagonal() { 141_421.0 } else { 100_000.0 };
                queue.push(Reverse((cost + (length / clearance[next].powi(2)) as u64, next, pos)));
            }
        }
    }
    let step_back = |&pos: &Pos| if pos == start { None } else { came_from[pos] };
    let mut cells: Vec<Pos> = std::iter::successors(Some(goal), step_back).collect();
    cells.reverse();
    Some(cells)
}

/// Irons out the steps from cell to cell, moving no point more than a part of the way to a wall.
fn smoothed(cells: &[Pos], clearance: &Grid<f32>) -> Vec<Point> {
    let mut points: Vec<Point> = cells.iter().map(|&cell| Point::middle(cell)).collect();
    for _ in 0..4 {
        let before = points.clone();
        for (index, three) in (1..).zip(before.windows(3)) {
            let eased = three[1].toward(three[0].toward(three[2], 0.5), 0.6);
            if eased.distance(Point::middle(cells[index])) <= 0.35 * clearance[cells[index]] {
                points[index] = eased;
            }
        }
    }
    // In stretches, since simplifying takes up to the square of a line's length.
    let stretches = (0..points.len() - 1).step_by(256).map(|from| &points[from..points.len().min(from + 257)]);
    let mut kept: Vec<_> = stretches.flat_map(|stretch| simplified(stretch, 0.12)).collect();
    kept.dedup();
    kept
}

fn centred(maze: &Maze, path: &[Pos]) -> Option<Course> {
    let (&start, &goal) = path.first().zip(path.last()).filter(|(start, goal)| start != goal)?;
    let clearance = distances(&maze.grid.map(|cell| !cell.is_floor()), 8.0);
    let cells = roomiest(&band(maze, path), &clearance, start, goal)?;
    let corridor = 2.0 * median(cells.iter().map(|&cell| clearance[cell]))?;
    Some(Course { points: smoothed(&cells, &clearance), corridor })
}

/// Through the middles of the path's cells or, in a traced maze, of its corridors.
pub(crate) fn course(maze: &Maze, path: &[Pos]) -> Course {
    let is_traced = maze.underlay.as_ref().is_some_and(|underlay| underlay.fit == Fit::Traced);
    let by_cells = || Course { points: corners(path).map(Point::middle).collect(), corridor: 1.6 };
    is_traced.then(|| centred(maze, path)).flatten().unwrap_or_else(by_cells)
}

/// How many pixels long a course is, if its maze was traced. The steps of a mesh are nothing that a person can see.
pub(crate) fn traced_length(maze: &Maze, course: &Course) -> Option<usize> {
    let underlay = maze.underlay.as_ref().filter(|underlay| underlay.fit == Fit::Traced)?;
    let cells: f32 = course.points.windows(2).map(|ends| ends[0].distance(ends[1])).sum();
    Some((cells * underlay.placement.cell_side()).round() as usize)
}
