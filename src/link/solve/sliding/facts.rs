//! The tiles of a board that is a skyline, and where they stood at first.

use super::tiles::{ByToken, PackedTile, TokenPair, TokenSet};
use crate::link::field::{Field, Tile};
use crate::link::{Board, Gravity, Piece, Rules};

/// The places for stacks on one side, of which the first and the last used are the outside ring's.
pub(super) const PLACES: usize = 32;
pub(super) const TALLEST: usize = 31;

/// The set of tiles that are left, which decides the position since tiles keep their order. It has a bit for three of
/// each kind's four tiles. An even number is always left, so those tell of the fourth too.
pub(super) type PositionKey = u128;

const MOST_KINDS: usize = 42;

/// Every key has the bit of [`PackedTile::NONE`], so that none is 0.
fn key_of(token: PackedTile) -> PositionKey {
    match token.kind_and_copy() {
        None => 1 << (PositionKey::BITS - 1),
        Some((kind @ ..MOST_KINDS, copy @ ..3)) => 1 << (3 * kind + copy),
        Some(_) => 0,
    }
}

/// What the stacks stand on.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Footing {
    OneEdge,
    Middle,
    BothEdges,
}

/// Where a tile stood at first.
#[derive(Clone, Copy, Default)]
pub(super) struct FirstPlace {
    pub(super) side: u8,
    pub(super) place: u8,
    pub(super) height: u8,
}

/// What never changes about the tiles.
pub(super) struct TileFacts {
    pub(super) all: TokenSet,
    pub(super) tile: ByToken<Tile>,
    pub(super) key: ByToken<PositionKey>,
    pub(super) only: ByToken<TokenSet>,
    /// Each tile with those that began above it.
    pub(super) upward: ByToken<TokenSet>,
    pub(super) origin: ByToken<FirstPlace>,
    /// The tiles of each row or column along which they slide, by its place.
    lines: [TokenSet; PLACES],
    /// The place of the ring after the last stack.
    pub(super) far_ring: usize,
    /// How tall a stack on each side can be.
    pub(super) tallest: [usize; 2],
    pub(super) footing: Footing,
}

impl TileFacts {
    /// Gives none unless the board is a skyline, and its tiles fit tokens.
    pub(super) fn of(board: &Board, field: &Field) -> Option<Self> {
        let (gravity, size) = (board.rules.gravity, board.size());
        let footing = match gravity {
            Gravity::Down | Gravity::Up | Gravity::Left | Gravity::Right => Footing::OneEdge,
            Gravity::InwardH | Gravity::InwardV => Footing::Middle,
            Gravity::OutwardH | Gravity::OutwardV => Footing::BothEdges,
            Gravity::None => return None,
        };
        let sides = if footing == Footing::OneEdge { 1 } else { 2 };
        let is_plain = board.rules == Rules::default().with_gravity(gravity)
            && !field.has_barriers()
            && !board.grid.cells().contains(&Piece::STONE);
        let lanes = gravity.lanes(size);
        let far_ring = lanes.len() / sides + 1;
        if !is_plain
            || field.kinds() > MOST_KINDS
            || far_ring >= PLACES
            || lanes.iter().any(|lane| lane.len() > TALLEST)
        {
            return None;
        }
        let mut facts = Self {
            all: TokenSet::default(),
            tile: ByToken::from_fn(|_| 0),
            key: ByToken::from_fn(key_of),
            only: ByToken::from_fn(TokenSet::only),
            upward: ByToken::from_fn(|_| TokenSet::default()),
            origin: ByToken::from_fn(|_| FirstPlace::default()),
            lines: [TokenSet::default(); PLACES],
            far_ring,
            tallest: [lanes[0].len(), if sides == 2 { lanes[1].len() } else { 0 }],
            footing,
        };
        let mut tokens = board.grid.map(|_| PackedTile::NONE);
        for kind in 0..field.kinds() {
            for (copy, tile) in field.kind(kind).enumerate() {
                let token = PackedTile::new(kind, copy)?;
                (tokens[field.place(tile)], facts.tile[token]) = (token, tile);
            }
        }
        for (index, lane) in lanes.iter().enumerate() {
            let stack = lane.iter().map(|&pos| tokens[pos]).filter(|&token| token != PackedTile::NONE);
            facts.add_stack(index % sides, index / sides + 1, &stack.collect::<Vec<_>>());
        }
        Some(facts)
    }

    fn add_stack(&mut self, side: usize, place: usize, stack: &[PackedTile]) {
        let mut upward = TokenSet::default();
        for (height, &token) in stack.iter().enumerate().rev() {
            upward = upward | self.only[token];
            self.upward[token] = upward;
            self.origin[token] = FirstPlace { side: side as u8, place: place as u8, height: height as u8 };
        }
        (self.all, self.lines[place]) = (self.all | upward, self.lines[place] | upward);
    }

    /// The tiles of the row or column that a tile slides in.
    #[inline]
    pub(super) fn line_of(&self, token: PackedTile) -> TokenSet {
        self.lines[usize::from(self.origin[token].place) % PLACES]
    }

    #[inline]
    pub(super) fn both(&self, [a, b]: TokenPair) -> TokenSet {
        self.only[a] | self.only[b]
    }

    #[inline]
    pub(super) fn key_of(&self, [a, b]: TokenPair) -> PositionKey {
        self.key[a] ^ self.key[b]
    }
}
