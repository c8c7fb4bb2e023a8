//! The estimate that A* and the greedy search go by.

use std::fmt;
use std::str::FromStr;

use crate::grid::Pos;
use crate::maze::{Length, Moves};
use crate::text::Msg;
use crate::{Error, Result};

choices! {
    #[derive(Default)]
    pub(crate) enum Heuristic in "heuristic" {
        /// The closest that never overestimates: Manhattan for four ways, and octile for eight.
        #[default]
        Auto = "auto",
        Manhattan = "manhattan",
        Euclidean = "euclidean",
        Octile = "octile",
        Chebyshev = "chebyshev",
        Zero = "zero",
    }
}

/// What the estimate is multiplied by, in thousandths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Weight(u32);

impl Weight {
    pub(crate) const MOST: f64 = 1000.0;

    pub(crate) fn new(times: f64) -> Option<Self> {
        (0.0..=Self::MOST).contains(&times).then(|| Self((times * 1000.0).round() as u32))
    }

    pub(crate) fn times(self) -> f64 {
        f64::from(self.0) / 1000.0
    }
}

impl Default for Weight {
    fn default() -> Self {
        Self(1000)
    }
}

impl fmt::Display for Weight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.times().fmt(f)
    }
}

impl FromStr for Weight {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        text.parse().ok().and_then(Self::new).ok_or_else(|| error!(BadArgument, "bad-weight", text = text))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Guide {
    pub(crate) heuristic: Heuristic,
    pub(crate) weight: Weight,
}

impl Guide {
    #[inline]
    pub(super) fn between(self, a: Pos, b: Pos, moves: Moves) -> Length {
        if self == Self::default() { Length::between(a, b, moves) } else { self.chosen(a, b, moves) }
    }

    fn chosen(self, a: Pos, b: Pos, moves: Moves) -> Length {
        let ((rows, cols), octile) = (a.gap(b), Length::between(a, b, Moves::Eight));
        let plain = match self.heuristic {
            Heuristic::Auto => Length::between(a, b, moves),
            Heuristic::Manhattan => Length::between(a, b, Moves::Four),
            // Rounding must not lift it over the true cost of a diagonal.
            Heuristic::Euclidean => Length::of_steps(f64::from(rows).hypot(cols.into())).min(octile),
            Heuristic::Octile => octile,
            Heuristic::Chebyshev => Length::of_steps(rows.max(cols).into()),
            Heuristic::Zero => Length(0),
        };
        Length((u128::from(plain.0) * u128::from(self.weight.0) / 1000) as u64)
    }

    /// The estimate over a gap that is measured in steps, off the grid. `suited` is what [`Heuristic::Auto`] stands for.
    pub(crate) fn across(self, x: f64, y: f64, suited: f64) -> f64 {
        let plain = match self.heuristic {
            Heuristic::Auto => suited,
            Heuristic::Manhattan => x + y,
            Heuristic::Euclidean => x.hypot(y),
            Heuristic::Octile => x.max(y) + (std::f64::consts::SQRT_2 - 1.0) * x.min(y),
            Heuristic::Chebyshev => x.max(y),
            Heuristic::Zero => 0.0,
        };
        plain * self.weight.times()
    }

    /// Says so if it can be more than the true cost, which is so if it is for a single step.
    pub(crate) fn warning(self, moves: Moves) -> Option<Msg> {
        let here = Pos::default();
        let is_over = |&dir| self.between(here, here.step(dir), moves) > Length::between(here, here.step(dir), moves);
        moves.dirs().iter().any(is_over).then(|| msg!("notice-overestimate"))
    }
}
