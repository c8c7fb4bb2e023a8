//! A playable board as a bit mask per row and per column, for the solver and the dealer.

use std::cell::LazyCell;
use std::ops::Range;

use super::barriers::MatchBarriers;
pub(super) use super::barriers::Tile;
use super::{Board, Pair, Piece, Rules};
use crate::grid::{Area, Pos};

/// A cell as `row << 6 | column`, counted from the outside ring.
type PackedCell = u16;

/// A bit per cell, row by row, counted from the outside ring.
type CellBits = [u64; 64];

const NO_TILE: Tile = Tile::MAX;

fn spot(pos: Pos) -> PackedCell {
    ((pos.row + 1) << 6 | (pos.col + 1)) as PackedCell
}

#[inline]
fn split(spot: PackedCell) -> (usize, usize) {
    (usize::from(spot >> 6 & 63), usize::from(spot & 63))
}

/// The bit `at`, and the free bits that run on from it on both sides.
#[inline]
fn span(blocked: u64, at: usize) -> u64 {
    let above = blocked & !1 << at;
    let below = blocked & ((1 << at) - 1);
    (above.wrapping_sub(1) & !above) & u64::MAX << (64 - below.leading_zeros())
}

/// The bits strictly between two places.
#[inline]
fn between(a: usize, b: usize) -> u64 {
    ((1 << a.max(b)) - 1) & !1 << a.min(b)
}

#[inline]
pub(super) fn bits(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        bit
    })
}

/// Spreads `seeds` left and right through `free`.
fn spread(seeds: u64, free: u64) -> u64 {
    let upward = ((free | seeds).wrapping_add(seeds) ^ (free | seeds)) & free | seeds;
    let (mut reached, mut passable) = (upward, free);
    for step in [1, 2, 4, 8, 16, 32] {
        reached |= passable & reached >> step;
        passable &= passable >> step;
    }
    reached
}

#[derive(Clone)]
pub(super) struct Field {
    rules: Rules,
    /// The board's rows and the two of the ring.
    height: usize,
    rows: CellBits,
    cols: CellBits,
    tile_at: Vec<Tile>,
    /// The spot from which a tile slides into each spot; 0 is a corner of the ring, where no tile is.
    feeder: Vec<PackedCell>,
    /// Where each tile is, or was when it left.
    spots: Vec<PackedCell>,
    present: Vec<bool>,
    origins: Vec<Pos>,
    kinds: Vec<Range<Tile>>,
    left: usize,
    barriers: Option<Box<MatchBarriers>>,
}

impl Field {
    /// The board must be of playable size. Its tiles settle, and are numbered by kind, then in reading order.
    pub(super) fn new(board: &Board) -> Self {
        let (size, rules) = (board.size(), board.rules);
        let mut tiles: Vec<(Piece, Pos)> = board.tiles().map(|(pos, piece)| (board.words.kind(piece), pos)).collect();
        tiles.sort_unstable();
        let side = |piece: Piece| board.words.on(piece).map(|_| board.words.is_second(piece));
        let (sides, is_covered) =
            tiles.iter().map(|&(_, pos)| (side(board.piece(pos)), board.cover(pos).is_some())).unzip();
        let mut field = Self {
            rules,
            height: size.rows() + 2,
            rows: [u64::MAX; 64],
            cols: [u64::MAX; 64],
            tile_at: vec![NO_TILE; (size.rows() + 2) << 6],
            feeder: vec![0; (size.rows() + 2) << 6],
            spots: vec![0; tiles.len()],
            present: vec![true; tiles.len()],
            origins: tiles.iter().map(|&(_, pos)| pos).collect(),
            kinds: Vec::new(),
            left: tiles.len(),
            barriers: MatchBarriers::of(sides, is_covered).map(Box::new),
        };
        for kind in tiles.chunk_by(|a, b| a.0 == b.0) {
            let first = field.kinds.last().map_or(0, |kind| kind.end);
            field.kinds.push(first..first + kind.len() as Tile);
        }
        let mut numbers = board.grid.map(|piece| if piece.is_tile() { Piece::EMPTY } else { piece });
        for (tile, &(_, pos)) in tiles.iter().enumerate() {
            numbers[pos] = Piece(tile as Tile + 1);
        }
        rules.gravity.settle(&mut numbers);
        for pos in Area::of(size).grown(rules.outside.into()).positions() {
            match numbers.get(pos).unwrap_or(Piece::EMPTY) {
                Piece::EMPTY => field.flip(spot(pos)),
                Piece::STONE => {}
                Piece(number) => field.put(number - 1, spot(pos)),
            }
        }
        for lane in rules.gravity.lanes(size) {
            for pair in lane.windows(2) {
                field.feeder[usize::from(spot(pair[0]))] = spot(pair[1]);
            }
        }
        field
    }

    #[inline]
    fn flip(&mut self, spot: PackedCell) {
        let (row, col) = split(spot);
        self.rows[row] ^= 1 << col;
        self.cols[col] ^= 1 << row;
    }

    #[inline]
    fn put(&mut self, tile: Tile, spot: PackedCell) {
        self.tile_at[usize::from(spot)] = tile;
        self.spots[usize::from(tile)] = spot;
    }

    /// How many tiles there were at first.
    pub(super) fn len(&self) -> usize {
        self.spots.len()
    }

    pub(super) fn left(&self) -> usize {
        self.left
    }

    pub(super) fn has_barriers(&self) -> bool {
        self.barriers.is_some()
    }

    pub(super) fn kinds(&self) -> usize {
        self.kinds.len()
    }

    /// The tiles of a kind, present or not.
    #[inline]
    pub(super) fn kind(&self, kind: usize) -> Range<Tile> {
        self.kinds[kind].clone()
    }

    #[inline]
    pub(super) fn has(&self, tile: Tile) -> bool {
        self.present[usize::from(tile)]
    }

    pub(super) fn pairs_of(&self, kind: usize) -> impl Iterator<Item = [Tile; 2]> {
        let tiles = self.kind(kind);
        let partners = move |a: Tile| (a + 1..tiles.end).filter(|&b| self.has(b)).map(move |b| [a, b]);
        tiles.filter(|&a| self.has(a)).flat_map(partners)
    }

    pub(super) fn place(&self, tile: Tile) -> Pos {
        let (row, col) = split(self.spots[usize::from(tile)]);
        Pos::of(row, col).offset(-1, -1)
    }

    /// Where the tile stood before the board settled.
    pub(super) fn origin(&self, tile: Tile) -> Pos {
        self.origins[usize::from(tile)]
    }

    /// Whether a free cell lies beside the tile.
    pub(super) fn is_exposed(&self, tile: Tile) -> bool {
        let (row, col) = split(self.spots[usize::from(tile)]);
        (!self.rows[row] >> (col - 1) | !self.cols[col] >> (row - 1)) & 0b101 != 0
    }

    fn beside(&self, tile: Tile) -> impl Iterator<Item = Tile> + use<> {
        let spot = usize::from(self.spots[usize::from(tile)]);
        [spot - 64, spot - 1, spot + 1, spot + 64]
            .map(|spot| self.tile_at[spot])
            .into_iter()
            .filter(|&tile| tile != NO_TILE)
    }

    #[cold]
    fn uncover_beside(&mut self, tile: Tile) {
        let beside = self.beside(tile);
        if let Some(barriers) = &mut self.barriers {
            beside.for_each(|other| barriers.uncover(other, tile));
        }
    }

    /// Adds a bit for each tile that would still be covered once these had gone, if the board has any covers.
    #[inline]
    pub(super) fn add_covers_after(&self, gone: &[Tile], words: &mut Vec<u64>) {
        let Some(barriers) = &self.barriers else { return };
        let first = words.len();
        words.extend_from_slice(barriers.covered().words());
        for tile in gone.iter().flat_map(|&tile| self.beside(tile)) {
            words[first + usize::from(tile) / 64] &= !(1 << (tile % 64));
        }
    }

    #[inline]
    fn allows(&self, a: Tile, b: Tile) -> bool {
        self.barriers.as_ref().is_none_or(|barriers| barriers.allow(a, b))
    }

    /// Takes a tile off, and lets those behind it slide.
    #[inline]
    pub(super) fn take(&mut self, tile: Tile) {
        if self.barriers.is_some() {
            self.uncover_beside(tile);
        }
        self.lift(tile);
    }

    #[inline]
    fn lift(&mut self, tile: Tile) {
        let mut hole = self.spots[usize::from(tile)];
        loop {
            let from = self.feeder[usize::from(hole)];
            match self.tile_at[usize::from(from)] {
                NO_TILE => break,
                next => self.put(next, hole),
            }
            hole = from;
        }
        self.tile_at[usize::from(hole)] = NO_TILE;
        self.flip(hole);
        self.present[usize::from(tile)] = false;
        self.left -= 1;
    }

    #[inline]
    pub(super) fn take_pair(&mut self, [a, b]: [Tile; 2]) {
        if self.barriers.is_some() {
            self.uncover_beside(a);
            self.uncover_beside(b);
        }
        self.lift(a);
        self.lift(b);
    }

    /// Undoes the latest [`Self::take_pair`].
    #[inline]
    pub(super) fn give_pair_back(&mut self, [a, b]: [Tile; 2]) {
        self.give_back(b);
        self.give_back(a);
    }

    /// Takes each pair off in turn, and tells where it stood at that move.
    pub(super) fn play(&mut self, moves: &[[Tile; 2]]) -> Vec<Pair> {
        let take = |&pair: &[Tile; 2]| {
            let [a, b] = pair.map(|tile| self.place(tile));
            self.take_pair(pair);
            [a.min(b), a.max(b)]
        };
        moves.iter().map(take).collect()
    }

    /// Undoes the latest [`Self::take`].
    #[inline]
    pub(super) fn give_back(&mut self, tile: Tile) {
        if let Some(barriers) = &mut self.barriers {
            barriers.cover_again(tile);
        }
        self.present[usize::from(tile)] = true;
        self.left += 1;
        let (mut carried, mut at) = (tile, self.spots[usize::from(tile)]);
        loop {
            let pushed = self.tile_at[usize::from(at)];
            self.put(carried, at);
            if pushed == NO_TILE {
                return self.flip(at);
            }
            (carried, at) = (pushed, self.feeder[usize::from(at)]);
        }
    }

    /// Whether a legal line joins the places of two tiles, whatever their kinds.
    #[inline]
    pub(super) fn links(&self, a: Tile, b: Tile) -> bool {
        if !self.allows(a, b) {
            return false;
        }
        let (from, to) = (self.spots[usize::from(a)], self.spots[usize::from(b)]);
        let ((row_a, col_a), (row_b, col_b)) = (split(from), split(to));
        let turns = self.rules.turn_limit();
        // Both ends look along their own lines; a clear crossing between the two views is the middle segment.
        let crosses =
            |lines: &CellBits, across: &CellBits, (line_a, at_a): (usize, usize), (line_b, at_b): (usize, usize)| {
                let allowed = match turns {
                    0 => 1 << at_a & 1 << at_b,
                    1 => 1 << at_a | 1 << at_b,
                    _ => u64::MAX,
                };
                let gap = between(line_a, line_b);
                bits(span(lines[line_a], at_a) & span(lines[line_b], at_b) & allowed)
                    .any(|at| across[at & 63] & gap == 0)
            };
        crosses(&self.rows, &self.cols, (row_a, col_a), (row_b, col_b))
            || crosses(&self.cols, &self.rows, (col_a, row_a), (col_b, row_b))
            || turns > 2 && self.is_exposed(a) && self.is_exposed(b) && self.ends_from(from)[row_b] >> col_b & 1 == 1
    }

    /// [`Self::links`] from one tile to many, which follows the lines of more than two turns only once.
    pub(super) fn links_from(&self, a: Tile) -> impl Fn(Tile) -> bool {
        let ends = LazyCell::new(move || self.ends_from(self.spots[usize::from(a)]));
        move |b| {
            let (row, col) = split(self.spots[usize::from(b)]);
            if self.rules.turn_limit() <= 2 { self.links(a, b) } else { self.allows(a, b) && ends[row] >> col & 1 == 1 }
        }
    }

    /// Every cell, free or not, on which a legal line from `from` can end.
    fn ends_from(&self, from: PackedCell) -> CellBits {
        let (mut reached, mut ends) = ([0; 64], [0; 64]);
        let (row, col) = split(from);
        reached[row] = 1 << col;
        for _ in 0..=self.rules.turn_limit() {
            let (mut downward, mut upward) = (0, 0);
            for (top, bottom) in (0..self.height).zip((0..self.height).rev()) {
                let along = spread(reached[top], !self.rows[top]);
                ends[top] |= along << 1 | along >> 1 | downward;
                ends[bottom] |= upward;
                downward = downward & !self.rows[top] | reached[top];
                upward = upward & !self.rows[bottom] | reached[bottom];
            }
            let mut grew = false;
            for row in 0..self.height {
                let fresh = ends[row] & !self.rows[row] & !reached[row];
                reached[row] |= fresh;
                grew |= fresh != 0;
            }
            if !grew {
                break;
            }
        }
        ends
    }

    /// The tiles of any kind that a legal line from `tile` reaches, in reading order.
    pub(super) fn in_reach(&self, tile: Tile) -> Vec<Tile> {
        let ends = self.ends_from(self.spots[usize::from(tile)]);
        let spots =
            (1..self.height - 1).flat_map(|row| bits(ends[row] & self.rows[row]).map(move |col| row << 6 | col));
        spots
            .map(|spot| self.tile_at[spot])
            .filter(|&other| other != NO_TILE && other != tile && self.allows(tile, other))
            .collect()
    }
}

impl Board {
    /// Every pair that links now, on a settled board of playable size.
    pub(crate) fn moves(&self) -> Vec<Pair> {
        let field = Field::new(self);
        let pairs = (0..field.kinds()).flat_map(|kind| field.pairs_of(kind));
        pairs.filter(|&[a, b]| field.links(a, b)).map(|pair| pair.map(|tile| field.place(tile))).collect()
    }
}
