//! The lesson in a native file of version 2. This struct must not change.

use serde::{Deserialize, Serialize};

use crate::Result;
use crate::grid::Notation;
use crate::maze::{Guide, Lesson};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StoredLesson {
    algorithm: String,
    order: String,
    heuristic: String,
    weight: String,
    counts_from_one: bool,
    is_xy: bool,
    counts_directions_from_one: bool,
}

impl StoredLesson {
    pub(super) fn of(Lesson { algorithm, order, guide, notation }: Lesson) -> Self {
        let Notation { counts_from_one, is_xy, counts_directions_from_one } = notation;
        let (heuristic, weight) = (guide.heuristic.to_string(), guide.weight.to_string());
        Self {
            algorithm: algorithm.to_string(),
            order: order.to_string(),
            heuristic,
            weight,
            counts_from_one,
            is_xy,
            counts_directions_from_one,
        }
    }

    pub(super) fn read(self) -> Result<Lesson> {
        let Self { counts_from_one, is_xy, counts_directions_from_one, .. } = self;
        Ok(Lesson {
            algorithm: self.algorithm.parse()?,
            order: self.order.parse()?,
            guide: Guide { heuristic: self.heuristic.parse()?, weight: self.weight.parse()? },
            notation: Notation { counts_from_one, is_xy, counts_directions_from_one },
        })
    }
}
