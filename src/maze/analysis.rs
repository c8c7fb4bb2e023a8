//! Facts about a whole maze: why there is no way, how far each cell is, and how many ways there are.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use super::{Length, Maze};
use crate::Result;
use crate::control::Control;
use crate::grid::{Dir, Grid, Pos};
use crate::observe::{Mark, Marks};

/// A smallest set of walls whose removal opens a four-way route, in order from the start.
///
/// The `scatter` generator uses this, so which of several such sets it picks must not change.
pub(crate) fn walls_to_remove(maze: &Maze, control: &Control) -> Result<Vec<Pos>> {
    let size = maze.size();
    let mut entered_by: Grid<Option<Dir>> = Grid::filled(size, None);
    let mut goals = maze.goals().to_vec();
    goals.sort_unstable();
    // Floor is free and a wall costs 1, so each layer is a flood from the walls that ended the last one.
    let (mut layer, mut walls) = (VecDeque::from([maze.start()]), VecDeque::new());
    let mut done = 0;
    while let Some(from) = layer.pop_front() {
        done += 1;
        control.tick(done, size.area())?;
        if goals.binary_search(&from).is_ok() {
            let back = std::iter::successors(Some(from), |&at| Some(at.step(entered_by[at]?.opposite())));
            let mut walls: Vec<Pos> = back.filter(|&pos| !maze.cell(pos).is_floor()).collect();
            walls.reverse();
            return Ok(walls);
        }
        for dir in Dir::FOUR {
            let to = from.step(dir);
            if to != maze.start() && entered_by.get(to) == Some(None) {
                entered_by[to] = Some(dir);
                if maze.grid[to].is_floor() { &mut layer } else { &mut walls }.push_back(to);
            }
        }
        if layer.is_empty() {
            std::mem::swap(&mut layer, &mut walls);
        }
    }
    Ok(Vec::new())
}

/// Marks what can be reached from `from` and is not marked yet, and counts it.
fn flood(maze: &Maze, from: Pos, marks: &mut Marks, control: &Control) -> Result<usize> {
    let (mut queue, mut count) = (VecDeque::from([from]), 0);
    marks.set(from, Mark::VISITED);
    while let Some(at) = queue.pop_front() {
        count += 1;
        control.tick(count, maze.size().area())?;
        for (_, to) in maze.neighbours(at) {
            if marks.get(to) == Mark::NONE {
                marks.set(to, Mark::VISITED);
                queue.push_back(to);
            }
        }
    }
    Ok(count)
}

/// Shades what the start can reach, and marks the walls that are in the way.
pub(crate) fn explain_no_path(maze: &Maze, control: &Control) -> Result<(Marks, Vec<Pos>)> {
    let mut marks = Marks::new(maze.size());
    flood(maze, maze.start(), &mut marks, control)?;
    let walls = walls_to_remove(maze, control)?;
    for &wall in &walls {
        marks.set(wall, Mark::BREACH);
    }
    Ok((marks, walls))
}

/// The least cost from the start to every cell.
pub(crate) struct Distances {
    /// Each cost plus 1, so that untouched memory means out of reach.
    costs: Grid<u64>,
    farthest: Length,
}

impl Distances {
    pub(crate) fn new(maze: &Maze, control: &Control) -> Result<Self> {
        let mut costs = Grid::filled(maze.size(), 0);
        let mut heap = BinaryHeap::from([Reverse((Length(0), maze.start()))]);
        let (mut farthest, mut done) = (Length(0), 0);
        costs[maze.start()] = 1;
        while let Some(Reverse((cost, from))) = heap.pop() {
            if cost.0 + 1 > costs[from] {
                continue;
            }
            (farthest, done) = (cost, done + 1);
            control.tick(done, maze.size().area())?;
            for (dir, to) in maze.neighbours(from) {
                let next = cost + Length::of_step(dir, maze.grid[to]);
                if costs[to] == 0 || next.0 + 1 < costs[to] {
                    costs[to] = next.0 + 1;
                    heap.push(Reverse((next, to)));
                }
            }
        }
        Ok(Self { costs, farthest })
    }

    pub(crate) fn get(&self, pos: Pos) -> Option<Length> {
        self.costs.get(pos)?.checked_sub(1).map(Length)
    }

    pub(crate) fn farthest(&self) -> f64 {
        self.farthest.value()
    }

    pub(crate) fn heat_map(&self) -> Marks {
        let farthest = self.farthest.0.max(1) as f64;
        let heat = |cost: u64| cost.checked_sub(1).map_or(Mark::NONE, |cost| Mark::heat(cost as f64 / farthest));
        Marks::from_grid(self.costs.map(heat))
    }

    /// Marks every cell that lies on some path of least cost, and counts those paths.
    pub(crate) fn shortest_paths(&self, maze: &Maze, control: &Control) -> Result<(Marks, PathCount)> {
        let mut marks = Marks::new(maze.size());
        let best = maze.goals().iter().filter_map(|&goal| self.get(goal)).min();
        // From the goals back, farthest first; only the cells on the moving front need a count.
        let nearest =
            maze.goals().iter().filter_map(|&goal| Some((self.get(goal).filter(|&cost| Some(cost) == best)?, goal)));
        let mut front: std::collections::BTreeMap<_, _> = nearest.map(|key| (key, PathCount::ONE)).collect();
        let (mut total, mut done) = (PathCount::default(), 0);
        while let Some(((cost, at), count)) = front.pop_last() {
            done += 1;
            control.tick(done, maze.size().area())?;
            marks.set(at, Mark::ON_SHORTEST);
            total = count;
            for (dir, before) in maze.neighbours(at) {
                if let Some(earlier) = self.get(before).filter(|&c| c + Length::of_step(dir, maze.grid[at]) == cost) {
                    front.entry((earlier, before)).or_default().add(count);
                }
            }
        }
        Ok((marks, total))
    }
}

/// A number of paths: exact up to 10³⁶, and to about 30 digits beyond.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct PathCount {
    digits: u128,
    tens: u32,
}

impl PathCount {
    const ONE: Self = Self { digits: 1, tens: 0 };

    fn add(&mut self, other: Self) {
        let tens = self.tens.max(other.tens);
        let scaled = |count: Self| 10u128.checked_pow(tens - count.tens).map_or(0, |unit| count.digits / unit);
        let digits = scaled(*self) + scaled(other);
        *self =
            if digits > 10u128.pow(36) { Self { digits: digits / 10, tens: tens + 1 } } else { Self { digits, tens } };
    }
}

impl std::fmt::Display for PathCount {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        if self.digits < 10u128.pow(15) {
            return write!(f, "{}", self.digits);
        }
        let digits = self.digits.to_string();
        write!(f, "{}.{}e{}", &digits[..1], &digits[1..4], digits.len() as u32 - 1 + self.tens)
    }
}

/// The shape of a maze in numbers, under its move rule.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Figures {
    pub(crate) floor: usize,
    /// Cells with one way out, other than the start and the goals.
    pub(crate) dead_ends: usize,
    /// Cells with three or more ways out.
    pub(crate) junctions: usize,
    /// Independent cycles: passages, less cells, plus separate regions.
    pub(crate) loops: usize,
    pub(crate) unreachable: usize,
}

impl Figures {
    pub(crate) fn new(maze: &Maze, control: &Control) -> Result<Self> {
        let (mut figures, mut marks) = (Self::default(), Marks::new(maze.size()));
        let reached = flood(maze, maze.start(), &mut marks, control)?;
        let ends: std::collections::HashSet<Pos> = maze.ends.all().collect();
        let (mut regions, mut exits) = (1, 0);
        for (pos, _) in maze.grid.iter().filter(|(_, cell)| cell.is_floor()) {
            if marks.get(pos) == Mark::NONE {
                flood(maze, pos, &mut marks, control)?;
                regions += 1;
            }
            let ways = maze.neighbours(pos).count();
            exits += ways;
            figures.floor += 1;
            figures.dead_ends += usize::from(ways == 1 && !ends.contains(&pos));
            figures.junctions += usize::from(ways >= 3);
            control.tick(figures.floor, maze.size().area())?;
        }
        Ok(Self { loops: exits / 2 + regions - figures.floor, unreachable: figures.floor - reached, ..figures })
    }
}

/// Simple paths are listed only on mazes of at most this many cells.
pub(crate) const SIMPLE_PATH_CELLS: usize = 1024;

/// The first `most` paths that repeat no cell, in the order that a backtracking search with `dirs` meets them,
/// and whether those are all. A path ends at the first goal that it touches.
pub(crate) fn simple_paths(maze: &Maze, dirs: &[Dir], most: usize, control: &Control) -> Result<(Vec<Vec<Pos>>, bool)> {
    if maze.size().area() > SIMPLE_PATH_CELLS {
        return Err(error!(TooLarge, "paths-limit", cells = SIMPLE_PATH_CELLS));
    }
    let (mut paths, mut path) = (Vec::new(), Vec::new());
    let mut waiting = vec![(0, maze.start())];
    while let Some((depth, at)) = waiting.pop() {
        control.report(paths.len(), most)?;
        path.truncate(depth);
        path.push(at);
        if maze.goals().contains(&at) {
            if paths.len() == most {
                return Ok((paths, false));
            }
            paths.push(path.clone());
            continue;
        }
        // Stepping only where a goal is still in reach keeps the time between two paths polynomial.
        let useful = leads_to_goal(maze, &path);
        let steps = dirs.iter().rev().filter_map(|&dir| maze.step(at, dir));
        waiting.extend(steps.filter(|&to| useful[to]).map(|to| (depth + 1, to)));
    }
    Ok((paths, true))
}

/// The cells from which a goal can be reached without touching `path`.
fn leads_to_goal(maze: &Maze, path: &[Pos]) -> Grid<bool> {
    let mut reached = Grid::filled(maze.size(), false);
    let mut stack = maze.goals().to_vec();
    path.iter().chain(&stack).for_each(|&pos| reached[pos] = true);
    while let Some(at) = stack.pop() {
        stack.extend(maze.neighbours(at).map(|(_, to)| to).filter(|&to| !std::mem::replace(&mut reached[to], true)));
    }
    path.iter().for_each(|&pos| reached[pos] = false);
    reached
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Size;

    fn maze(drawing: &str) -> Maze {
        drawing.parse().unwrap()
    }

    fn count_shortest(maze: &Maze) -> (Marks, String) {
        let control = Control::default();
        let (marks, count) = Distances::new(maze, &control).unwrap().shortest_paths(maze, &control).unwrap();
        (marks, count.to_string())
    }

    #[test]
    fn the_thinnest_part_of_a_wall_is_chosen() {
        let walls = walls_to_remove(&maze("S.###.\n..###.\n...#..\n..###G"), &Control::default()).unwrap();
        assert_eq!(walls, [Pos::new(2, 3)]);
    }

    #[test]
    fn shortest_paths_on_open_floor_are_a_binomial() {
        assert_eq!(count_shortest(&Maze::new(Size::known(5, 5))).1, "70");
        assert_eq!(count_shortest(&Maze::new(Size::known(101, 101))).1, "9.054e58");
        assert_eq!(count_shortest(&maze("S#G")).1, "0");
    }

    #[test]
    fn costly_floor_is_off_every_shortest_path() {
        let (marks, count) = count_shortest(&maze("S..\n.9.\n..G"));
        assert_eq!(
            (count.as_str(), marks.get(Pos::new(1, 1)), marks.get(Pos::new(0, 2))),
            ("2", Mark::NONE, Mark::ON_SHORTEST)
        );
    }

    #[test]
    fn figures_count_loops_and_sealed_floor() {
        let figures = Figures::new(&maze("S...#.\n.#.###\n...G#."), &Control::default()).unwrap();
        assert_eq!(figures, Figures { floor: 12, dead_ends: 1, junctions: 2, loops: 1, unreachable: 2 });
    }

    #[test]
    fn simple_paths_across_a_square_match_the_known_counts() {
        for (side, wanted) in [(2, 2), (3, 12), (4, 184)] {
            let found = simple_paths(&Maze::new(Size::known(side, side)), &Dir::FOUR, 184, &Control::default());
            assert_eq!(found.map(|(paths, all)| (paths.len(), all)), Ok((wanted, true)));
        }
        let cut = simple_paths(&Maze::new(Size::known(9, 9)), &Dir::FOUR, 50, &Control::default());
        assert_eq!(cut.map(|(paths, all)| (paths.len(), all)), Ok((50, false)));
    }
}
