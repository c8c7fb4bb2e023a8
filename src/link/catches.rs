//! What keeps two tiles of one kind apart on a field, however clear the line: a cover, or showing the same word.

use crate::rng::Rng;

/// A tile's number. It stays the same as the tile slides.
pub(super) type Tile = u16;

#[derive(Clone)]
pub(super) struct Catches {
    /// For a tile with a word, whether it is the second of its pair.
    sides: Vec<Option<bool>>,
    is_covered: Vec<bool>,
    /// Each tile that has been uncovered, with the one whose going did it.
    lifted: Vec<(Tile, Tile)>,
    keys: Vec<u128>,
    /// Stands for the set of tiles that have been uncovered.
    key: u128,
}

impl Catches {
    /// Gives none if nothing is in the way.
    pub(super) fn of(sides: Vec<Option<bool>>, is_covered: Vec<bool>) -> Option<Self> {
        let is_needed = is_covered.contains(&true) || sides.iter().any(Option::is_some);
        let mut rng = Rng::new(2);
        let key = |_: &bool| (0..4).fold(0, |key, _| key << 32 | u128::from(rng.bits()));
        is_needed.then(|| Self {
            keys: is_covered.iter().map(key).collect(),
            sides,
            is_covered,
            lifted: Vec::new(),
            key: 0,
        })
    }

    pub(super) fn allow(&self, a: Tile, b: Tile) -> bool {
        let (a, b) = (usize::from(a), usize::from(b));
        !self.is_covered[a] && !self.is_covered[b] && (self.sides[a].is_none() || self.sides[a] != self.sides[b])
    }

    pub(super) fn uncover(&mut self, tile: Tile, gone: Tile) {
        if std::mem::take(&mut self.is_covered[usize::from(tile)]) {
            self.key ^= self.keys[usize::from(tile)];
            self.lifted.push((tile, gone));
        }
    }

    /// Undoes what the going of `back` did, which must be the latest.
    pub(super) fn cover_again(&mut self, back: Tile) {
        while let Some((tile, _)) = self.lifted.pop_if(|(_, gone)| *gone == back) {
            self.is_covered[usize::from(tile)] = true;
            self.key ^= self.keys[usize::from(tile)];
        }
    }

    /// The key once these tiles, some of which may stand twice, are uncovered too.
    pub(super) fn key_with(&self, tiles: &[Tile]) -> u128 {
        let is_new = |&(at, tile): &(usize, &Tile)| self.is_covered[usize::from(*tile)] && !tiles[..at].contains(tile);
        tiles.iter().enumerate().filter(is_new).fold(self.key, |key, (_, &tile)| key ^ self.keys[usize::from(tile)])
    }
}
