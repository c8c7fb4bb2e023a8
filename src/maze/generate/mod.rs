//! Seeded maze generators. A recipe gives the same board in every release, so their steps must not change.

mod backtracker;
mod braid;
mod division;
mod eller;
mod kruskal;
mod prim;
mod scatter;
mod site;
#[cfg(test)]
mod tests;
mod wilson;

use std::fmt;
use std::str::FromStr;

use site::Site;

use super::{Cell, Maze};
use crate::control::Control;
use crate::grid::Size;
use crate::observe::{Observer, Unwatched};
use crate::{Error, Result};

choices! {
    /// A way to make a maze. The first six make perfect mazes, with one way between any two cells.
    #[non_exhaustive]
    pub enum Generator in "generator" {
        /// Long winding corridors.
        Backtracker = "backtracker",
        /// Many short dead ends that spread from one room.
        Prim = "prim",
        /// Passages opened in random order.
        Kruskal = "kruskal",
        /// Every perfect maze is equally likely.
        Wilson = "wilson",
        /// Built one row at a time.
        Eller = "eller",
        /// Long straight walls that split the space.
        Division = "division",
        /// Loops and no dead ends.
        Braid = "braid",
        /// Random walls, with the start and the goal kept joined.
        Scatter = "scatter",
    }
}

impl Generator {
    /// What the board is filled with before the first step.
    pub(crate) fn ground(self) -> Cell {
        if matches!(self, Self::Division | Self::Scatter) { Cell::FLOOR } else { Cell::WALL }
    }
}

/// Everything that decides a generated maze. `Display` gives its ID, and `FromStr` reads one.
///
/// ```
/// use mazelink::Size;
/// use mazelink::maze::{Generator, Recipe};
///
/// let recipe = Recipe::new(Generator::Wilson, Size::new(21, 41)?, 7);
/// assert_eq!(recipe.to_string(), "M1-wilson-21x41-7");
/// assert_eq!("M1-wilson-21x41-7".parse::<Recipe>()?.generate()?, recipe.generate()?);
/// # Ok::<(), mazelink::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub(crate) kind: Generator,
    pub(crate) size: Size,
    pub(crate) seed: u64,
    /// Walls per thousand cells, for `scatter`.
    pub(crate) density: u16,
}

impl Recipe {
    /// The size counts every cell, walls included; an even count thickens the last wall.
    pub fn new(kind: Generator, size: Size, seed: u64) -> Self {
        Self { kind, size, seed, density: 250 }
    }

    /// Sets the share of walls for [`Generator::Scatter`], from 0 to 1, to the nearest thousandth.
    pub fn with_density(self, share: f64) -> Result<Self> {
        if self.kind != Generator::Scatter {
            return Err(error!(BadArgument, "density-kind"));
        }
        if !(0.0..=1.0).contains(&share) {
            return Err(error!(BadArgument, "density-range"));
        }
        Ok(Self { density: (share * 1000.0).round() as u16, ..self })
    }

    /// The next smaller size that leaves no thick last wall, if this one does.
    pub(crate) fn odd_size(&self) -> Option<Size> {
        let odd =
            Size::new(self.size.rows() - 1 + self.size.rows() % 2, self.size.cols() - 1 + self.size.cols() % 2).ok()?;
        (odd != self.size && self.kind != Generator::Scatter).then_some(odd)
    }

    /// Makes the maze. Fails if the size is too small to hold one.
    pub fn generate(&self) -> Result<Maze> {
        self.observe(&Control::default(), &mut Unwatched)
    }

    pub(crate) fn observe(&self, control: &Control, seen: &mut impl Observer) -> Result<Maze> {
        if self.kind != Generator::Scatter && self.size.rows().min(self.size.cols()) < 3 {
            return Err(error!(BadArgument, "generate-small"));
        }
        let mut site = Site::new(self, control, seen);
        match self.kind {
            Generator::Backtracker => backtracker::carve(&mut site)?,
            Generator::Prim => prim::carve(&mut site)?,
            Generator::Kruskal => kruskal::carve(&mut site)?,
            Generator::Wilson => wilson::carve(&mut site)?,
            Generator::Eller => eller::carve(&mut site)?,
            Generator::Division => division::build(&mut site)?,
            Generator::Braid => braid::carve(&mut site)?,
            Generator::Scatter => scatter::build(&mut site, self.density)?,
        }
        Ok(site.maze)
    }
}

impl fmt::Display for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "M1-{}-{}x{}-{}", self.kind, self.size.rows(), self.size.cols(), self.seed)?;
        if self.kind == Generator::Scatter { write!(f, "-{}", self.density) } else { Ok(()) }
    }
}

impl FromStr for Recipe {
    type Err = Error;

    fn from_str(id: &str) -> Result<Self> {
        let bad = || error!(BadArgument, "bad-maze-id", id = id);
        let lower = id.trim().to_ascii_lowercase();
        let parts: Vec<&str> = lower.split('-').collect();
        let ["m1", kind, size, seed, ref rest @ ..] = parts[..] else { return Err(bad()) };
        let (rows, cols) = size.split_once('x').ok_or_else(bad)?;
        let size = Size::new(rows.parse().map_err(|_| bad())?, cols.parse().map_err(|_| bad())?)?;
        let recipe = Self::new(kind.parse()?, size, seed.parse().map_err(|_| bad())?);
        match rest {
            [] => Ok(recipe),
            [density] => recipe.with_density(f64::from(density.parse::<u16>().map_err(|_| bad())?) / 1000.0),
            _ => Err(bad()),
        }
    }
}
