//! Depth-first search over the order of moves, with restarts and a table of lost positions. Sound for any rules.

use std::collections::HashSet;
use std::hash::{BuildHasherDefault, Hasher};

use super::{Found, Watch};
use crate::link::field::{Field, Tile};
use crate::rng::Rng;

/// The table is emptied at this size, which holds it to about 70 MB.
const MOST_LOST: usize = 3_500_000;
/// The dead ends that a turn of length 1 may meet.
const SETBACKS: usize = 24;

/// The set of tiles that have left, which with the covers decides the position since tiles keep their order. The first 128
/// tiles have a bit each; later ones have 128 random bits.
type Key = u128;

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
    keys: Vec<Key>,
    lost: HashSet<Key, BuildHasherDefault<KeyHasher>>,
    rng: Rng,
    tiles: Vec<Tile>,
}

impl Orders {
    pub(super) fn new(field: &Field) -> Self {
        let mut rng = Rng::new(1);
        let key = |tile: usize| {
            if tile < 128 { Key::from(1u8) << tile } else { (0..4).fold(0, |key, _| key << 32 | Key::from(rng.bits())) }
        };
        Self { keys: (0..field.len()).map(key).collect(), lost: HashSet::default(), rng, tiles: Vec::new() }
    }

    fn cursor(&mut self) -> Cursor {
        let bits = self.rng.bits() as usize;
        Cursor { first_kind: bits >> 16, shift: bits & 0xFFFF, kinds_done: 0, first: 0, second: 1 }
    }

    fn key(&self, [a, b]: [Tile; 2]) -> Key {
        self.keys[usize::from(a)] ^ self.keys[usize::from(b)]
    }

    /// The next move from the position `key` that is not known to lose. Also `None` when time is up.
    fn next_move(&mut self, field: &Field, key: Key, cursor: &mut Cursor, watch: &mut Watch) -> Option<[Tile; 2]> {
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
                    if field.links(pair[0], pair[1])
                        && !self.lost.contains(&(key ^ self.key(pair) ^ field.cover_key(&pair)))
                    {
                        return Some(pair);
                    }
                }
                (cursor.first, cursor.second) = (cursor.first + 1, cursor.first + 2);
            }
            (cursor.kinds_done, cursor.first, cursor.second) = (cursor.kinds_done + 1, 0, 1);
        }
        None
    }

    pub(super) fn search(&mut self, field: &Field, length: usize, watch: &mut Watch) -> Found {
        let (mut field, mut key, mut setbacks) = (field.clone(), 0, 0);
        let (mut moves, mut cursors, mut cursor) = (Vec::new(), Vec::new(), self.cursor());
        while field.left() > 0 {
            if let Some(pair) = self.next_move(&field, key, &mut cursor, watch) {
                field.take_pair(pair);
                key ^= self.key(pair);
                moves.push(pair);
                cursors.push(std::mem::replace(&mut cursor, self.cursor()));
                continue;
            }
            setbacks += 1;
            if watch.is_up || setbacks > length * SETBACKS {
                return Found::Nothing;
            }
            if self.lost.len() >= MOST_LOST {
                self.lost.clear();
            }
            self.lost.insert(key ^ field.cover_key(&[]));
            let Some((pair, before)) = moves.pop().zip(cursors.pop()) else { return Found::NoWin };
            field.give_pair_back(pair);
            (key, cursor) = (key ^ self.key(pair), before);
        }
        Found::Win(moves)
    }
}
