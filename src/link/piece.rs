//! The content of one cell.

/// What a cell holds: nothing, a stone, or a tile of some kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Piece(pub(crate) u16);

impl Piece {
    /// A cell that lines may cross.
    pub const EMPTY: Self = Self(0);
    /// A cell that blocks lines and is never removed.
    pub const STONE: Self = Self(u16::MAX);
    /// Kinds from here on are known by a label; those below are known by their number.
    pub(crate) const FIRST_LABELLED: u16 = 1 << 15;

    /// A tile of this kind, if the number is from 1 to 32,767.
    pub fn tile(kind: u16) -> Option<Self> {
        (1..Self::FIRST_LABELLED).contains(&kind).then_some(Self(kind))
    }

    /// Whether this is neither empty nor a stone.
    pub fn is_tile(self) -> bool {
        self != Self::EMPTY && self != Self::STONE
    }
}
