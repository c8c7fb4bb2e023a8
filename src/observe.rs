//! What a search or generator reports as it runs. At full speed nobody listens, and the reports compile away.

use crate::grid::{Dir, Grid, Pos, Size};
use crate::text::{Arg, Msg};

/// What is drawn over one cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Mark(pub(crate) u8);

impl Mark {
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const VISITED: Self = Self(1);
    /// Visited by the half of a search that set out from the goal.
    pub(crate) const VISITED_BACK: Self = Self(2);
    pub(crate) const DEAD_END: Self = Self(3);
    pub(crate) const FRONTIER: Self = Self(4);
    pub(crate) const ON_SHORTEST: Self = Self(5);
    /// A wall that is in the way.
    pub(crate) const BREACH: Self = Self(6);
    /// A wall of a maze that is still being generated.
    pub(crate) const WALL: Self = Self(7);
    const ARROWS: u8 = 16;
    const ZONES: u8 = 24;
    const HEAT: u8 = 128;

    pub(crate) const fn arrow(dir: Dir) -> Self {
        Self(Self::ARROWS + dir as u8)
    }

    /// Reachable with this many turns; the fourth zone holds all that need three or more.
    pub(crate) fn zone(turns: u32) -> Self {
        Self(Self::ZONES + turns.min(3) as u8)
    }

    /// A distance as a share of the greatest one.
    pub(crate) fn heat(share: f64) -> Self {
        Self(Self::HEAT + (share.clamp(0.0, 1.0) * 127.0) as u8)
    }

    pub(crate) fn as_arrow(self) -> Option<Dir> {
        Dir::EIGHT.get(self.0.wrapping_sub(Self::ARROWS) as usize).copied()
    }

    pub(crate) fn as_zone(self) -> Option<usize> {
        Some(self.0.wrapping_sub(Self::ZONES) as usize).filter(|&zone| zone < 4)
    }

    pub(crate) fn as_heat(self) -> Option<f32> {
        self.0.checked_sub(Self::HEAT).map(|level| f32::from(level) / 127.0)
    }
}

/// A mark for every cell of a board, and of a margin around it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Marks {
    grid: Grid<Mark>,
    margin: i32,
}

impl Marks {
    pub(crate) fn new(size: Size) -> Self {
        Self::from_grid(Grid::filled(size, Mark::NONE))
    }

    pub(crate) fn from_grid(grid: Grid<Mark>) -> Self {
        Self { grid, margin: 0 }
    }

    /// With room for the ring outside a link board.
    pub(crate) fn with_ring(size: Size) -> Self {
        Self { grid: Grid::filled(size.padded(1), Mark::NONE), margin: 1 }
    }

    pub(crate) fn get(&self, pos: Pos) -> Mark {
        self.grid.get(pos.offset(self.margin, self.margin)).unwrap_or_default()
    }

    pub(crate) fn set(&mut self, pos: Pos, mark: Mark) {
        self.grid[pos.offset(self.margin, self.margin)] = mark;
    }

    /// The marks of one row of the board, from its first column on.
    pub(crate) fn row(&self, row: usize) -> &[Mark] {
        &self.grid.row(row + self.margin as usize)[self.margin as usize..]
    }
}

/// An entry's place in a stack, queue or heap. The lowest leaves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Rank(pub(crate) u64, pub(crate) u64);

impl Rank {
    /// The entry that has `depth` others beneath it.
    pub(crate) fn stacked(depth: usize) -> Self {
        Self(0, !(depth as u64))
    }
}

/// What a stack, queue or heap holds besides a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Detail {
    /// The direction by which the walk left, and its place in the order, from 0.
    Exit {
        dir: Dir,
        number: u8,
    },
    Steps(u32),
    Score {
        g: f32,
        h: f32,
    },
    Heading {
        dir: Option<Dir>,
        turns: u32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Bearing {
    pub(crate) heading: Option<Dir>,
    pub(crate) turns: u32,
}

/// Why a depth-first search did not go some way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    Wall,
    Visited,
    Corner,
    Blocked,
    TooManyTurns,
    /// A line has come that way before, with no more turns spent.
    NoBetter,
}

/// The refusal met in each direction, indexed by [`Dir`].
pub(crate) type Tried = [Option<Refusal>; 8];

/// What happened in one step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Note {
    Begin(Pos),
    Advance {
        from: Pos,
        dir: Dir,
        tried: Tried,
    },
    Retreat {
        from: Pos,
        to: Pos,
        tried: Tried,
    },
    Take(Pos),
    /// An entry was dropped because its cell had been reached a better way.
    Skip(Pos),
    Expand {
        from: Pos,
        added: u32,
    },
    /// A waiting cell got a lower cost.
    Improve {
        from: Pos,
        to: Pos,
        old: f32,
        new: f32,
    },
    Found(Pos),
    Exhausted,
    Carve(Pos),
    Build(Pos),
    Wander(Pos),
    BackUp(Pos),
}

/// What a run keeps its waiting entries in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Container {
    Stack,
    Calls,
    Queue,
    Heap,
    List,
}

/// How a run is explained to someone who watches it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Script {
    /// A line of pseudocode on each line, with a `>` for each level of indent.
    pub(crate) code: Msg,
    pub(crate) container: Container,
    /// Whether its cells carry an estimate of the way left, beside their cost.
    pub(crate) has_estimates: bool,
    /// Whether half of it sets out from the goals.
    pub(crate) has_two_sides: bool,
    /// Whether what it holds is the way from the start to where it stands.
    pub(crate) holds_path: bool,
    /// Whether its pseudocode has a line for a cost that improves.
    pub(crate) lowers_costs: bool,
}

impl Script {
    pub(crate) fn new(code: Msg, container: Container) -> Self {
        let holds_path = matches!(container, Container::Stack | Container::Calls);
        Self { code, container, has_estimates: false, has_two_sides: false, holds_path, lowers_costs: false }
    }

    /// A search that takes the entry with the least `key` from a heap, and then does as `add` says.
    pub(crate) fn by_estimates(key: impl Into<Arg>, add: Msg) -> Self {
        Self { has_estimates: true, ..Self::new(msg!("code-heap", key = key, add = add), Container::Heap) }
    }

    /// A search by a heap that lowers the cost of a waiting cell when it finds a cheaper way there.
    pub(crate) fn by_costs(key: impl Into<Arg>) -> Self {
        Self {
            has_estimates: true,
            lowers_costs: true,
            ..Self::new(msg!("code-heap-costs", key = key), Container::Heap)
        }
    }

    /// The line of the pseudocode that a step carries out.
    pub(crate) fn line_of(&self, note: Note) -> usize {
        match note {
            Note::Begin(_) => 0,
            Note::Wander(_) => 1,
            Note::Take(_) | Note::Carve(_) | Note::Build(_) => 2,
            Note::Advance { .. } | Note::Skip(_) | Note::BackUp(_) => 3,
            Note::Found(_) if self.holds_path => 7,
            Note::Found(_) => 4,
            Note::Retreat { .. } | Note::Improve { .. } => 5,
            Note::Expand { .. } => 5 + usize::from(self.lowers_costs),
            Note::Exhausted => 6 + usize::from(self.lowers_costs),
        }
    }
}

pub(crate) trait Observer {
    /// Whether reports that cost something to prepare are wanted.
    const WATCHING: bool = true;
    /// Whether the steps are shown beside pseudocode, so that they must come in its order.
    const FOLLOWS_STEPS: bool = Self::WATCHING;

    fn mark(&mut self, _pos: Pos, _mark: Mark) {}
    /// The cost so far and the estimate of the rest.
    fn score(&mut self, _pos: Pos, _g: f32, _h: f32) {}
    /// The step by which a cell was reached, which leads back to its parent.
    fn enter(&mut self, _pos: Pos, _by: Dir) {}
    /// How the line of a link stands after this step.
    fn bearing(&mut self, _bearing: Bearing) {}
    fn push(&mut self, _rank: Rank, _pos: Pos, _detail: Detail) {}
    fn pop(&mut self, _rank: Rank) {}
    /// Ends a step; the reports since the last one belong to it.
    fn step(&mut self, _note: Note) {}

    /// Draws an arrow in each cell of a path but the last.
    fn path(&mut self, path: &[Pos]) {
        if Self::WATCHING {
            for pair in path.windows(2) {
                if let Some(dir) = pair[0].toward(pair[1]) {
                    self.mark(pair[0], Mark::arrow(dir));
                }
            }
        }
    }
}

/// The observer of a run at full speed.
pub(crate) struct Unwatched;

impl Observer for Unwatched {
    const WATCHING: bool = false;
}

/// Keeps only the picture that a run leaves behind.
impl Observer for Marks {
    const FOLLOWS_STEPS: bool = false;

    fn mark(&mut self, pos: Pos, mark: Mark) {
        self.set(pos, mark);
    }
}
