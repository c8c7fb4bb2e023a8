//! Depth-first search over the order of moves, with restarts and a table of lost positions. Sound for any rules.

use std::collections::HashSet;
use std::hash::{BuildHasherDefault, Hasher};

use super::{SearchProgress, Watch};
use crate::link::barriers::TileBits;
use crate::link::field::{Field, Tile};
use crate::rng::Rng;

/// The table is emptied at about this size.
const MOST_BYTES: usize = 100 << 20;
/// The dead ends that a turn of length 1 may meet.
const SETBACKS: usize = 24;

#[derive(Default)]
struct KeyHasher(u64);

impl Hasher for KeyHasher {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, bytes: &[u8]) {
        for chunk in bytes.as_chunks().0 {
            let product =
                u128::from(self.0 ^ u64::from_ne_bytes(*chunk) ^ 0x243F_6A88_85A3_08D3) * 0x9E37_79B9_7F4A_7C15;
            self.0 = product as u64 ^ (product >> 64) as u64;
        }
    }
}

/// Goes through the pairs of one position, from a random kind and tile on, without storing them.
struct Cursor {
    first_kind: usize,
    shift: usize,
    kinds_done: usize,
    first: usize,
    second: usize,
}

pub(super) struct Orders {
    /// Since tiles keep their order, a position is the tiles that have gone and then those that are covered.
    lost: HashSet<Box<[u64]>, BuildHasherDefault<KeyHasher>>,
    gone: TileBits,
    position: Vec<u64>,
    rng: Rng,
    tiles: Vec<Tile>,
}

impl Orders {
    pub(super) fn new(field: &Field) -> Self {
        let gone = TileBits::empty(field.len());
        Self { lost: HashSet::default(), gone, position: Vec::new(), rng: Rng::new(1), tiles: Vec::new() }
    }

    fn cursor(&mut self) -> Cursor {
        let bits = self.rng.bits() as usize;
        Cursor { first_kind: bits >> 16, shift: bits & 0xFFFF, kinds_done: 0, first: 0, second: 1 }
    }

    /// Works out the position that the field would be in without these tiles.
    fn look_ahead(&mut self, field: &Field, taken: &[Tile]) {
        self.position.clear();
        self.position.extend_from_slice(self.gone.words());
        for &tile in taken {
            self.position[usize::from(tile) / 64] |= 1 << (tile % 64);
        }
        field.add_covers_after(taken, &mut self.position);
    }

    fn is_lost_after(&mut self, field: &Field, pair: [Tile; 2]) -> bool {
        self.look_ahead(field, &pair);
        self.lost.contains(&self.position[..])
    }

    fn note_lost(&mut self, field: &Field) {
        const BYTES_BESIDE_A_POSITION: usize = 48;
        self.look_ahead(field, &[]);
        if self.lost.len() * (size_of_val(&self.position[..]) + BYTES_BESIDE_A_POSITION) >= MOST_BYTES {
            self.lost.clear();
        }
        self.lost.insert(self.position[..].into());
    }

    /// The next move that is not known to lose. Also `None` when time is up.
    fn next_move(&mut self, field: &Field, cursor: &mut Cursor, watch: &mut Watch) -> Option<[Tile; 2]> {
        while cursor.kinds_done < field.kinds() {
            self.tiles.clear();
            self.tiles
                .extend(field.kind((cursor.first_kind + cursor.kinds_done) % field.kinds()).filter(|&t| field.has(t)));
            let count = self.tiles.len();
            self.tiles.rotate_left(cursor.shift % count.max(1));
            while cursor.first + 1 < count && watch.spend(count) {
                while cursor.second < count {
                    let pair = [self.tiles[cursor.first], self.tiles[cursor.second]];
                    cursor.second += 1;
                    if field.links(pair[0], pair[1]) && !self.is_lost_after(field, pair) {
                        return Some(pair);
                    }
                }
                (cursor.first, cursor.second) = (cursor.first + 1, cursor.first + 2);
            }
            (cursor.kinds_done, cursor.first, cursor.second) = (cursor.kinds_done + 1, 0, 1);
        }
        None
    }

    pub(super) fn search(&mut self, field: &Field, length: usize, watch: &mut Watch) -> SearchProgress {
        self.gone = TileBits::empty(field.len());
        let (mut field, mut setbacks) = (field.clone(), 0);
        let (mut moves, mut cursors, mut cursor) = (Vec::new(), Vec::new(), self.cursor());
        while field.left() > 0 {
            if let Some(pair) = self.next_move(&field, &mut cursor, watch) {
                field.take_pair(pair);
                pair.into_iter().for_each(|tile| self.gone.toggle(tile));
                moves.push(pair);
                cursors.push(std::mem::replace(&mut cursor, self.cursor()));
                continue;
            }
            setbacks += 1;
            if watch.is_up || setbacks > length * SETBACKS {
                return SearchProgress::Nothing;
            }
            self.note_lost(&field);
            let Some((pair, before)) = moves.pop().zip(cursors.pop()) else { return SearchProgress::NoWin };
            field.give_pair_back(pair);
            pair.into_iter().for_each(|tile| self.gone.toggle(tile));
            cursor = before;
        }
        SearchProgress::Win(moves)
    }
}
