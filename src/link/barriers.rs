//! What keeps two tiles of one kind apart on a field, however clear the line: a cover, or showing the same word.

/// A tile's number. It stays the same as the tile slides.
pub(super) type Tile = u16;

/// A bit for each tile.
#[derive(Clone)]
pub(super) struct TileBits(Vec<u64>);

impl TileBits {
    pub(super) fn empty(tiles: usize) -> Self {
        Self(vec![0; tiles.div_ceil(64)])
    }

    pub(super) fn words(&self) -> &[u64] {
        &self.0
    }

    #[inline]
    fn has(&self, tile: Tile) -> bool {
        self.0[usize::from(tile) / 64] >> (tile % 64) & 1 == 1
    }

    #[inline]
    pub(super) fn toggle(&mut self, tile: Tile) {
        self.0[usize::from(tile) / 64] ^= 1 << (tile % 64);
    }
}

#[derive(Clone)]
pub(super) struct MatchBarriers {
    /// For a tile with a word, whether it is the second of its pair.
    sides: Vec<Option<bool>>,
    covered: TileBits,
    /// Each tile that has been uncovered, with the one whose going did it.
    lifted: Vec<(Tile, Tile)>,
}

impl MatchBarriers {
    /// Gives none if nothing is in the way.
    pub(super) fn of(sides: Vec<Option<bool>>, is_covered: Vec<bool>) -> Option<Self> {
        if !is_covered.contains(&true) && sides.iter().all(Option::is_none) {
            return None;
        }
        let mut covered = TileBits::empty(sides.len());
        (0..).zip(is_covered).filter(|&(_, is_covered)| is_covered).for_each(|(tile, _)| covered.toggle(tile));
        Some(Self { sides, covered, lifted: Vec::new() })
    }

    pub(super) fn covered(&self) -> &TileBits {
        &self.covered
    }

    pub(super) fn allow(&self, a: Tile, b: Tile) -> bool {
        let (side_a, side_b) = (self.sides[usize::from(a)], self.sides[usize::from(b)]);
        !self.covered.has(a) && !self.covered.has(b) && (side_a.is_none() || side_a != side_b)
    }

    pub(super) fn uncover(&mut self, tile: Tile, gone: Tile) {
        if self.covered.has(tile) {
            self.covered.toggle(tile);
            self.lifted.push((tile, gone));
        }
    }

    /// Undoes what the going of `back` did, which must be the latest.
    pub(super) fn cover_again(&mut self, back: Tile) {
        while let Some((tile, _)) = self.lifted.pop_if(|(_, gone)| *gone == back) {
            self.covered.toggle(tile);
        }
    }
}
