//! What the searches that go by bands of cost keep for a cell, and how they choose its neighbours.

use super::blocks::WALL;
use crate::maze::{Length, Moves};

/// The cheapest way to a cell so far: its cost above the direction of its last step, inverted so that 0 is none.
#[derive(Clone, Copy)]
pub(super) struct CellLabel(pub(super) u64);

impl CellLabel {
    #[inline]
    pub(super) fn new(cost: Length, dir: usize) -> Self {
        Self(!(cost.0 << 3 | dir as u64))
    }

    #[inline]
    pub(super) fn cost(self) -> Length {
        Length(!self.0 >> 3)
    }

    #[inline]
    pub(super) fn dir(self) -> u8 {
        !self.0 as u8 & 7
    }
}

/// A bit for each direction that the move rule allows, given the states of the cells around.
#[inline(always)]
pub(super) fn allowed(moves: Moves, states: [u8; 8]) -> u32 {
    let floor = (0..4).fold(0, |bits, dir| bits | u32::from(states[dir] != WALL) << dir);
    let next_side = floor >> 1 | floor << 3 & 15;
    let diagonals = match moves {
        Moves::Four => 0,
        Moves::Eight => floor & next_side,
        Moves::EightCut => floor | next_side,
        Moves::EightAny => 15,
    };
    diagonals << 4 | 15
}
