//! Everything that decides a maze of rooms, and its ID, such as `R2-hex-20x20-L5-7` or `R1-hex-prim-20x20-7`.

use std::fmt;
use std::str::FromStr;

use super::lattice::Layout;
use super::level::{Difficulty, Level};
use super::mask::Mask;
use super::spell;
use crate::maze::Generator;
use crate::rng::Fingerprint;
use crate::{Error, Result};

pub(crate) const KINDS: [Generator; 4] =
    [Generator::Backtracker, Generator::Prim, Generator::Kruskal, Generator::Wilson];

/// What a maze is asked to be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Hardness {
    /// Whatever its generator makes.
    Any,
    /// Only an `R1` ID asks for this.
    Graded(Difficulty),
    Level(Level),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct RoomRecipe {
    pub(crate) layout: Layout,
    pub(crate) kind: Generator,
    /// The rings of a round maze, which has no columns.
    pub(crate) rows: usize,
    pub(crate) cols: usize,
    pub(crate) hardness: Hardness,
    /// How many of each thousand walls of the perfect maze are opened as well.
    pub(crate) loops: usize,
    pub(crate) seed: u64,
    /// The places that a mask covers, by which an ID knows its own mask again.
    pub(crate) shape: Option<Fingerprint>,
    /// Whether a mask is the shape of the route, and not of the maze. It needs a level.
    pub(crate) shapes_route: bool,
}

impl RoomRecipe {
    pub(crate) fn new(layout: Layout, rows: usize, cols: usize, seed: u64) -> Self {
        let (kind, hardness) = (Generator::Backtracker, Hardness::Any);
        Self { layout, kind, rows, cols, hardness, loops: 0, seed, shape: None, shapes_route: false }
    }

    pub(crate) fn at(self, level: Level) -> Self {
        Self { hardness: Hardness::Level(level), ..self }
    }

    pub(crate) fn level(&self) -> Option<Level> {
        if let Hardness::Level(level) = self.hardness { Some(level) } else { None }
    }

    /// The columns that suit its rows: as wide as high, or as wide as a mask needs.
    pub(crate) fn cols_for(&self, mask: Option<&Mask>) -> usize {
        let (wideness, rows) = (mask.map_or(1.0, Mask::wideness), self.rows as f32);
        let margins = if self.shapes_route { (2.0 * spell::MARGIN / rows).min(0.9) } else { 0.0 };
        self.layout.cols_for(self.rows, wideness * (1.0 - margins) + margins)
    }

    pub(crate) fn looks_like_id(text: &str) -> bool {
        let start = text.trim().get(..3).unwrap_or_default();
        start.eq_ignore_ascii_case("r1-") || start.eq_ignore_ascii_case("r2-")
    }
}

impl fmt::Display for RoomRecipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let has_level = self.level().is_some();
        write!(f, "{}-{}", if has_level { "R2" } else { "R1" }, self.layout)?;
        if !has_level || self.kind != Generator::Backtracker {
            write!(f, "-{}", self.kind)?;
        }
        write!(f, "-{}", self.rows)?;
        if self.layout != Layout::Round {
            write!(f, "x{}", self.cols)?;
        }
        match self.hardness {
            Hardness::Any => {}
            Hardness::Graded(grade) => write!(f, "-{grade}")?,
            Hardness::Level(level) => write!(f, "-L{level}")?,
        }
        write!(f, "-{}", self.seed)?;
        if self.loops > 0 {
            write!(f, "-loops{}", self.loops)?;
        }
        self.shape.map_or(Ok(()), |shape| write!(f, "-{}{shape}", if self.shapes_route { "route" } else { "mask" }))
    }
}

impl FromStr for RoomRecipe {
    type Err = Error;

    fn from_str(id: &str) -> Result<Self> {
        let bad = || error!(BadArgument, "bad-rooms-id", id = id);
        let number = |text: &str| text.parse::<usize>().map_err(|_| bad());
        // In print, the x between two numbers looks like a times sign, and a long ID may take two lines.
        let lower = id.to_ascii_lowercase().replace('×', "x").replace(char::is_whitespace, "");
        let mut parts = lower.split('-').peekable();
        let (version, layout) = (parts.next(), parts.next().ok_or_else(bad)?);
        let kind = parts.next_if(|part| part.starts_with(char::is_alphabetic));
        let size = parts.next().ok_or_else(bad)?;
        let hardness = match (version, kind, parts.next_if(|part| part.starts_with(char::is_alphabetic))) {
            (Some("r1"), Some(_), None) => Hardness::Any,
            (Some("r1"), Some(_), Some(grade)) => Hardness::Graded(grade.parse().map_err(|_| bad())?),
            (Some("r2"), _, Some(level)) => Hardness::Level(level.strip_prefix('l').ok_or_else(bad)?.parse()?),
            _ => return Err(bad()),
        };
        let (rows, cols) = size.split_once('x').unwrap_or((size, size));
        let seed = parts.next().and_then(|seed| seed.parse().ok()).ok_or_else(bad)?;
        let plain = Self::new(layout.parse()?, number(rows)?, number(cols)?, seed);
        let mut recipe = Self { kind: kind.map_or(Ok(plain.kind), str::parse)?, hardness, ..plain };
        for extra in parts {
            let of_route = if recipe.level().is_some() { extra.strip_prefix("route") } else { None };
            if let Some(loops) = extra.strip_prefix("loops") {
                recipe.loops = number(loops)?;
            } else {
                let shape = of_route.or(extra.strip_prefix("mask")).ok_or_else(bad)?;
                recipe.shape = Some(Fingerprint(u32::from_str_radix(shape, 16).map_err(|_| bad())?));
                recipe.shapes_route = of_route.is_some();
            }
        }
        Ok(recipe)
    }
}
