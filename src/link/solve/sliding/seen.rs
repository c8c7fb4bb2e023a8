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

    /// The slot that holds a key, or would, looked for from its home on.
    #[inline]
    fn slot(&self, key: PositionKey, home: usize) -> usize {
        let mut slot = home;
        // Whether a key is known cannot be foreseen, so both cases take the same branch.
        while (self.slots[slot] != key) & (self.slots[slot] != FREE) {
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        slot
    }

    pub(super) fn contains(&self, key: PositionKey) -> bool {
        self.slots[self.slot(key, self.home(key))] == key
    }

    fn make_room(&mut self, more: usize) {
        let wanted = (2 * (self.count + more)).next_power_of_two();
        if wanted > self.slots.len() {
            for key in std::mem::replace(&mut self.slots, vec![FREE; wanted]).into_iter().filter(|&key| key != FREE) {
                let slot = self.slot(key, self.home(key));
                self.slots[slot] = key;
            }
        }
    }

    /// Brings some slots into the processor's cache. The loop does nothing else, so its reads from memory overlap.
    fn fetch(&self, slots: &[usize]) {
        std::hint::black_box(slots.iter().fold(0, |sum, &slot| sum ^ self.slots[slot] as u64));
    }

    /// Adds the items' keys, and keeps only the items whose key was new.
    pub(super) fn admit<T: Copy>(&mut self, items: &mut Vec<T>, key: impl Fn(&T) -> PositionKey) {
        const AT_ONCE: usize = 128;
        self.make_room(items.len());
        let (mut homes, mut kept) = ([0; AT_ONCE], 0);
        for first in (0..items.len()).step_by(AT_ONCE) {
            let homes = &mut homes[..AT_ONCE.min(items.len() - first)];
            homes.iter_mut().zip(&items[first..]).for_each(|(home, item)| *home = self.home(key(item)));
            self.fetch(homes);
            for (index, &home) in (first..).zip(&*homes) {
                let item = items[index];
                let slot = self.slot(key(&item), home);
                let is_new = std::mem::replace(&mut self.slots[slot], key(&item)) == FREE;
                items[kept] = item;
                kept += usize::from(is_new);
            }
        }
        items.truncate(kept);
        self.count += kept;
    }
}
