//! Everything that decides a maze of rooms, and its ID, such as `R1-hex-prim-20x20-hard-7`.

use std::fmt;
use std::str::FromStr;

use super::lattice::Layout;
use super::maze::Grade;
use crate::maze::Generator;
use crate::rng::Fingerprint;
use crate::{Error, Result};

pub(crate) const KINDS: [Generator; 4] =
    [Generator::Backtracker, Generator::Prim, Generator::Kruskal, Generator::Wilson];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Recipe {
    pub(crate) layout: Layout,
    pub(crate) kind: Generator,
    /// The rings of a round maze, which has no columns.
    pub(crate) rows: usize,
    pub(crate) cols: usize,
    pub(crate) grade: Option<Grade>,
    /// How many of each thousand walls of the perfect maze are opened as well.
    pub(crate) loops: usize,
    pub(crate) seed: u64,
    /// The rooms that a mask left, by which an ID knows its own mask again.
    pub(crate) shape: Option<Fingerprint>,
}

impl Recipe {
    pub(crate) fn new(layout: Layout, rows: usize, cols: usize, seed: u64) -> Self {
        Self { layout, kind: Generator::Backtracker, rows, cols, grade: None, loops: 0, seed, shape: None }
    }

    pub(crate) fn looks_like_id(text: &str) -> bool {
        text.trim().get(..3).is_some_and(|start| start.eq_ignore_ascii_case("r1-"))
    }
}

impl fmt::Display for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "R1-{}-{}-{}", self.layout, self.kind, self.rows)?;
        if self.layout != Layout::Round {
            write!(f, "x{}", self.cols)?;
        }
        self.grade.map_or(Ok(()), |grade| write!(f, "-{grade}"))?;
        write!(f, "-{}", self.seed)?;
        if self.loops > 0 {
            write!(f, "-loops{}", self.loops)?;
        }
        self.shape.map_or(Ok(()), |shape| write!(f, "-mask{shape}"))
    }
}

impl FromStr for Recipe {
    type Err = Error;

    fn from_str(id: &str) -> Result<Self> {
        let bad = || error!(BadArgument, "bad-rooms-id", id = id);
        // In print, the x between two numbers looks like a times sign.
        let lower = id.trim().to_ascii_lowercase().replace('×', "x");
        let parts: Vec<&str> = lower.split('-').collect();
        let ["r1", layout, kind, size, ref rest @ ..] = parts[..] else { return Err(bad()) };
        let (rows, cols) = size.split_once('x').unwrap_or((size, size));
        let grade = rest.first().and_then(|part| part.parse().ok());
        let [seed, ref extras @ ..] = rest[usize::from(grade.is_some())..] else { return Err(bad()) };
        let number = |text: &str| text.parse::<usize>().map_err(|_| bad());
        let plain = Self::new(layout.parse()?, number(rows)?, number(cols)?, seed.parse().map_err(|_| bad())?);
        let mut recipe = Self { kind: kind.parse()?, grade, ..plain };
        for extra in extras {
            match (extra.strip_prefix("loops"), extra.strip_prefix("mask")) {
                (Some(loops), _) => recipe.loops = number(loops)?,
                (_, Some(shape)) => {
                    recipe.shape = Some(Fingerprint(u32::from_str_radix(shape, 16).map_err(|_| bad())?))
                }
                _ => return Err(bad()),
            }
        }
        Ok(recipe)
    }
}
