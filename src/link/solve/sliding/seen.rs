//! A set of keys, with as few waits for memory as may be.

use super::facts::PositionKey;

const FREE: PositionKey = 0;

pub(super) struct Seen {
    /// Each key is at the place that its hash names, or soon after.
    slots: Vec<PositionKey>,
    count: usize,
}

impl Default for Seen {
    fn default() -> Self {
        Self { slots: vec![FREE; 64], count: 0 }
    }
}

impl Seen {
    #[inline]
    fn home(&self, key: PositionKey) -> usize {
        let mixed = |half: u64| (half ^ half >> 29).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let hash = mixed(key as u64 ^ mixed((key >> 64) as u64).rotate_left(32));
        (hash >> (u64::BITS - self.slots.len().trailing_zeros())) as usize
    }

    /// The slot that holds a key, or would.
    #[inline]
    fn slot(&self, key: PositionKey) -> usize {
        let mut slot = self.home(key);
        while self.slots[slot] != key && self.slots[slot] != FREE {
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        slot
    }

    pub(super) fn contains(&self, key: PositionKey) -> bool {
        self.slots[self.slot(key)] == key
    }

    fn make_room(&mut self, more: usize) {
        let wanted = (2 * (self.count + more)).next_power_of_two();
        if wanted > self.slots.len() {
            for key in std::mem::replace(&mut self.slots, vec![FREE; wanted]).into_iter().filter(|&key| key != FREE) {
                let slot = self.slot(key);
                self.slots[slot] = key;
            }
        }
    }

    /// Adds the items' keys, and keeps only the items whose key was new.
    pub(super) fn admit<T: Copy>(&mut self, items: &mut Vec<T>, key: impl Fn(&T) -> PositionKey) {
        // Most are known. This pass has no branch on what it reads, so its reads from memory overlap.
        let mut doubtful = 0;
        for index in 0..items.len() {
            items[doubtful] = items[index];
            doubtful += usize::from(self.slots[self.home(key(&items[index]))] != key(&items[index]));
        }
        items.truncate(doubtful);
        self.make_room(doubtful);
        items.retain(|item| {
            let slot = self.slot(key(item));
            std::mem::replace(&mut self.slots[slot], key(item)) == FREE
        });
        self.count += items.len();
    }
}
