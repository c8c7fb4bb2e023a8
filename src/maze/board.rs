//! A maze and the rules for moving through it.

use crate::Result;
use crate::grid::{Area, Dir, Grid, Pos, Size};
use crate::photo::Underlay;

/// A wall, or floor with a cost from 1 to 9.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell(u8);

impl Cell {
    /// A cell that no path enters.
    pub const WALL: Self = Self(0);
    /// Floor of cost 1.
    pub const FLOOR: Self = Self(1);

    /// Floor that costs this much to enter, if the cost is from 1 to 9.
    pub fn with_cost(cost: u8) -> Option<Self> {
        (1..=9).contains(&cost).then_some(Self(cost))
    }

    /// What it costs to enter, or `None` for a wall.
    pub fn cost(self) -> Option<u8> {
        self.is_floor().then_some(self.0)
    }

    #[inline]
    pub(crate) fn is_floor(self) -> bool {
        self.0 != 0
    }

    pub(crate) fn is_cheaper_than(self, other: Self) -> bool {
        self.is_floor() && (!other.is_floor() || self.0 < other.0)
    }

    /// 0 for a wall, otherwise the cost.
    #[inline]
    pub(crate) fn code(self) -> u8 {
        self.0
    }

    /// The cell's character in a drawing.
    pub(crate) fn sign(self) -> u8 {
        b"#.23456789"[self.0 as usize]
    }

    pub(crate) fn from_sign(sign: u8) -> Option<Self> {
        match sign {
            b'#' => Some(Self::WALL),
            b'.' => Some(Self::FLOOR),
            _ => Self::with_cost(sign.wrapping_sub(b'0')),
        }
    }
}

choices! {
    /// The steps that a path may take.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Moves in "moves" {
        /// Right, down, left and up.
        #[default]
        Four = "four",
        /// Also diagonals, when both cells beside the diagonal are floor.
        Eight = "eight",
        /// Also diagonals, when at least one cell beside the diagonal is floor.
        EightCut = "eight-cut",
        /// Also diagonals, even between two walls.
        EightAny = "eight-any",
    }
}

impl Moves {
    pub(crate) fn dirs(self) -> &'static [Dir] {
        if self == Self::Four { &Dir::FOUR } else { &Dir::EIGHT }
    }
}

/// A cost in fixed point. The two units are a convergent of √2, so lengths tie and compare exactly as the
/// real numbers do, until two paths differ by over a thousand million diagonal units.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Length(pub(crate) u64);

impl Length {
    const STRAIGHT: u64 = 1_311_738_121;
    const DIAGONAL: u64 = 1_855_077_841;
    /// Longer than any path, and safe to add to.
    pub(crate) const FAR: Self = Self(u64::MAX / 4);
    /// More [bands](Self::band) than one step can cross.
    pub(crate) const BANDS: usize = 32;

    /// Lengths of one band are less than a step apart: it is 0.82 of one wide.
    #[inline]
    pub(crate) fn band(self) -> usize {
        (self.0 >> 30) as usize
    }

    #[inline]
    pub(crate) fn of_step(dir: Dir, into: Cell) -> Self {
        Self::of_price(dir, into.0)
    }

    #[inline]
    pub(crate) fn of_price(dir: Dir, price: u8) -> Self {
        Self(u64::from(price) * if dir.is_diagonal() { Self::DIAGONAL } else { Self::STRAIGHT })
    }

    /// The least that it can cost to get from `a` to `b`.
    #[inline]
    pub(crate) fn between(a: Pos, b: Pos, moves: Moves) -> Self {
        let (rows, cols) = a.gap(b);
        let diagonal = if moves == Moves::Four { 0 } else { rows.min(cols) };
        Self(u64::from(diagonal) * Self::DIAGONAL + u64::from(rows + cols - 2 * diagonal) * Self::STRAIGHT)
    }

    /// This many steps along a row, rounded down.
    pub(crate) fn of_steps(steps: f64) -> Self {
        Self((steps * Self::STRAIGHT as f64) as u64)
    }

    pub(crate) fn value(self) -> f64 {
        self.0 as f64 / Self::STRAIGHT as f64
    }
}

impl std::ops::Add for Length {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

/// A start and at least one goal.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Ends {
    pub(crate) start: Pos,
    pub(crate) goals: Vec<Pos>,
}

impl Ends {
    pub(crate) fn all(&self) -> impl Iterator<Item = Pos> {
        std::iter::once(self.start).chain(self.goals.iter().copied())
    }

    /// The ends of a maze that marks none: the border's two openings, or else the first and last floor.
    pub(crate) fn unmarked(grid: &Grid<Cell>) -> Result<Self> {
        let openings: Vec<Pos> = grid.size().border().filter(|&pos| grid[pos].is_floor()).take(3).collect();
        if let [start, goal] = openings[..] {
            return Ok(Self { start, goals: vec![goal] });
        }
        let first = grid.cells().iter().position(|cell| cell.is_floor());
        let last = grid.cells().iter().rposition(|cell| cell.is_floor());
        let (first, last) = first.zip(last).ok_or_else(|| error!(NoFloor, "no-floor"))?;
        Ok(Self { start: grid.size().pos(first), goals: vec![grid.size().pos(last)] })
    }
}

/// Walls and floor, with a start and one or more goals, which always stand on floor.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Maze {
    pub(crate) grid: Grid<Cell>,
    pub(crate) ends: Ends,
    pub(crate) moves: Moves,
    pub(crate) underlay: Option<Underlay>,
}

impl Maze {
    /// Open floor, with the start at the top left and the goal at the bottom right.
    pub fn new(size: Size) -> Self {
        let ends = Ends { start: Pos::default(), goals: vec![size.last()] };
        Self::of(Grid::filled(size, Cell::FLOOR), ends, Moves::Four)
    }

    pub(crate) fn of(grid: Grid<Cell>, ends: Ends, moves: Moves) -> Self {
        Self { grid, ends, moves, underlay: None }
    }

    /// A maze with whichever ends are marked, and the usual ones for those that are not.
    pub(crate) fn marked(grid: Grid<Cell>, start: Option<Pos>, goals: Vec<Pos>) -> Result<Self> {
        let ends = match start {
            Some(start) if !goals.is_empty() => Ends { start, goals },
            _ => {
                let usual = Ends::unmarked(&grid)?;
                let (first, last) = (usual.start, usual.goals[0]);
                // A lone marker may sit on the cell that the other end would take.
                let start = start.unwrap_or(if goals.contains(&first) { last } else { first });
                let goals = if goals.is_empty() { vec![if start == last { first } else { last }] } else { goals };
                Ends { start, goals }
            }
        };
        let maze = Self::of(grid, ends, Moves::Four);
        maze.check_ends(maze.start(), maze.goals())?;
        Ok(maze)
    }

    /// Rows × columns.
    pub fn size(&self) -> Size {
        self.grid.size()
    }

    /// The cell at `pos`. Beyond the edge is wall.
    #[inline]
    pub fn cell(&self, pos: Pos) -> Cell {
        self.grid.get(pos).unwrap_or(Cell::WALL)
    }

    /// Changes one cell. Fails off the board, and for a wall on the start or a goal.
    pub fn set_cell(&mut self, pos: Pos, cell: Cell) -> Result<()> {
        self.size().require(pos)?;
        if !cell.is_floor() && self.ends.all().any(|end| end == pos) {
            return Err(error!(BadPosition, "wall-on-end", pos = pos));
        }
        self.grid[pos] = cell;
        Ok(())
    }

    /// Where a search sets out.
    pub fn start(&self) -> Pos {
        self.ends.start
    }

    /// A search ends at any of these.
    pub fn goals(&self) -> &[Pos] {
        &self.ends.goals
    }

    /// Moves the start and the goals. Fails with no goal, or if any of them is off the board or on a wall.
    pub fn set_ends(&mut self, start: Pos, goals: &[Pos]) -> Result<()> {
        self.check_ends(start, goals)?;
        self.ends = Ends { start, goals: goals.to_vec() };
        Ok(())
    }

    /// The move rule that searches follow.
    pub fn moves(&self) -> Moves {
        self.moves
    }

    /// Changes the move rule.
    pub fn set_moves(&mut self, moves: Moves) {
        self.moves = moves;
    }

    pub(crate) fn check_ends(&self, start: Pos, goals: &[Pos]) -> Result<()> {
        self.size().require(start)?;
        if !self.cell(start).is_floor() {
            return Err(error!(BadPosition, "start-on-wall", pos = start));
        }
        for &goal in goals {
            self.size().require(goal)?;
            if !self.cell(goal).is_floor() {
                return Err(error!(BadPosition, "goal-on-wall", pos = goal));
            }
        }
        if goals.is_empty() { Err(error!(BadPosition, "no-goal")) } else { Ok(()) }
    }

    /// The cells under which its picture shows.
    pub(crate) fn pictured_area(&self) -> Area {
        Area::of(self.size())
    }

    pub(crate) fn has_costs(&self) -> bool {
        // Whole rows at a time, so that the comparison is vectorised.
        self.grid.rows().any(|row| row.iter().fold(0, |bits, cell| bits | cell.0) > 1)
    }

    /// Where a step leads, if the move rule allows it.
    #[inline]
    pub(crate) fn step(&self, from: Pos, dir: Dir) -> Option<Pos> {
        let to = from.step(dir);
        let clear_sides = || {
            let beside = [Pos::new(from.row, to.col), Pos::new(to.row, from.col)].map(|pos| self.cell(pos).is_floor());
            match self.moves {
                Moves::Four => false,
                Moves::Eight => beside[0] && beside[1],
                Moves::EightCut => beside[0] || beside[1],
                Moves::EightAny => true,
            }
        };
        (self.cell(to).is_floor() && (!dir.is_diagonal() || clear_sides())).then_some(to)
    }

    #[inline]
    pub(crate) fn neighbours(&self, from: Pos) -> impl Iterator<Item = (Dir, Pos)> {
        self.moves.dirs().iter().filter_map(move |&dir| Some((dir, self.step(from, dir)?)))
    }
}
