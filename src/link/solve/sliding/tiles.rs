//! Up to 63 kinds of up to four tiles each, so that a tile is a byte and any set of them is four words.

use std::ops::{BitAnd, BitOr, BitXor, Index, IndexMut};

use crate::link::field::bits;

/// Its kind, from 1, in the lower six bits, and which of that kind it is in the upper two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct PackedTile(pub(super) u8);

impl PackedTile {
    pub(super) const NONE: Self = Self(0);
    pub(super) const KIND_BITS: u8 = 63;
    const COPIES: usize = 4;

    pub(super) fn new(kind: usize, copy: usize) -> Option<Self> {
        (kind < usize::from(Self::KIND_BITS) && copy < Self::COPIES).then(|| Self::at(copy, kind + 1))
    }

    /// Both count from 0.
    pub(super) fn kind_and_copy(self) -> Option<(usize, usize)> {
        Some((usize::from(self.0 & Self::KIND_BITS).checked_sub(1)?, usize::from(self.0 >> 6)))
    }

    /// This one, unless it is none.
    #[inline]
    pub(super) fn or(self, other: Self) -> Self {
        if self == Self::NONE { other } else { self }
    }

    fn at(word: usize, bit: usize) -> Self {
        Self((word << 6 | bit) as u8)
    }
}

pub(super) type TokenPair = [PackedTile; 2];

/// A value for each token.
pub(super) struct ByToken<T>(Box<[T; 256]>);

impl<T> ByToken<T> {
    pub(super) fn from_fn(mut value: impl FnMut(PackedTile) -> T) -> Self {
        Self(Box::new(std::array::from_fn(|index| value(PackedTile(index as u8)))))
    }
}

impl<T> Index<PackedTile> for ByToken<T> {
    type Output = T;

    #[inline]
    fn index(&self, token: PackedTile) -> &T {
        &self.0[usize::from(token.0)]
    }
}

impl<T> IndexMut<PackedTile> for ByToken<T> {
    fn index_mut(&mut self, token: PackedTile) -> &mut T {
        &mut self.0[usize::from(token.0)]
    }
}

/// A bit for each kind, in a word for each copy.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(16))]
pub(super) struct TokenSet([u64; PackedTile::COPIES]);

impl TokenSet {
    pub(super) fn only(token: PackedTile) -> Self {
        let mut words = [0; PackedTile::COPIES];
        words[usize::from(token.0 >> 6)] = u64::from(token != PackedTile::NONE) << (token.0 & PackedTile::KIND_BITS);
        Self(words)
    }

    pub(super) fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    pub(super) fn for_each(self, mut act: impl FnMut(PackedTile)) {
        for (index, word) in self.0.into_iter().enumerate() {
            bits(word).for_each(|bit| act(PackedTile::at(index, bit)));
        }
    }

    /// Well mixed in its upper bits.
    #[inline]
    pub(super) fn digest(self, salt: u64) -> u64 {
        let mixed = |digest: u64, word: u64| (digest.rotate_left(29) ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        self.0.into_iter().fold(mixed(0, salt), mixed)
    }
}

macro_rules! word_by_word {
    ($($operation:ident $method:ident),*) => {$(
        impl $operation for TokenSet {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                let (Self([a, b, c, d]), Self([e, f, g, h])) = (self, other);
                Self([a.$method(e), b.$method(f), c.$method(g), d.$method(h)])
            }
        }
    )*};
}
word_by_word!(BitAnd bitand, BitOr bitor, BitXor bitxor);

/// Pairs of tiles of one kind: a bit for each kind, in a word for each two copies.
#[derive(Clone, Copy, Default)]
pub(super) struct PairSet([u64; 6]);

impl PairSet {
    const COPIES: [[usize; 2]; 6] = [[0, 2], [1, 3], [0, 3], [1, 2], [0, 1], [2, 3]];

    /// Adds every pair that lies within a set.
    #[inline]
    pub(super) fn add_among(&mut self, TokenSet(words): TokenSet) {
        self.0.iter_mut().zip(Self::COPIES).for_each(|(pairs, [a, b])| *pairs |= words[a] & words[b]);
    }

    pub(super) fn among(self, tiles: TokenSet) -> Vec<TokenPair> {
        let mut pairs = Vec::new();
        self.for_each_among(tiles, |pair| pairs.push(pair));
        pairs
    }

    /// Goes through those that lie within a set.
    #[inline]
    pub(super) fn for_each_among(self, TokenSet(words): TokenSet, mut act: impl FnMut(TokenPair)) {
        for (pairs, [a, b]) in self.0.into_iter().zip(Self::COPIES) {
            bits(pairs & words[a] & words[b]).for_each(|bit| act([PackedTile::at(a, bit), PackedTile::at(b, bit)]));
        }
    }
}
