//! Tiles that cannot be taken until one beside them has gone.

use std::collections::BTreeMap;

use crate::grid::Pos;

choices! {
    pub(crate) enum Cover in "cover" {
        /// The face is hidden too.
        FaceDown = "face-down",
        Ice = "ice",
    }
}

/// Covers slide with their tiles. One on a cell with no tile means nothing.
pub(crate) type Covers = BTreeMap<Pos, Cover>;
