//! Stable sorting for lists that are short or seldom sorted.
//!
//! The standard sorts are compiled anew for each closure, at a fifth of a second each, and the program sorts in dozens
//! of places. These share one copy, which sorts indices. A hot loop or a list of millions needs the standard sort.

use std::cmp::Ordering;

pub(crate) trait Arrange<T> {
    fn arrange_by(&mut self, compare: impl Fn(&T, &T) -> Ordering);

    /// Each item's key is worked out once.
    fn arrange_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K);

    fn arrange(&mut self)
    where
        T: Ord,
    {
        self.arrange_by(T::cmp);
    }
}

impl<T> Arrange<T> for [T] {
    fn arrange_by(&mut self, compare: impl Fn(&T, &T) -> Ordering) {
        let order = sorted_indices(self.len(), &|a, b| compare(&self[a], &self[b]));
        put_in_order(order, &mut |a, b| self.swap(a, b));
    }

    fn arrange_by_key<K: Ord>(&mut self, key: impl Fn(&T) -> K) {
        let mut keys = Vec::with_capacity(self.len());
        for item in &*self {
            keys.push(key(item));
        }
        let order = sorted_indices(self.len(), &|a, b| keys[a].cmp(&keys[b]));
        put_in_order(order, &mut |a, b| self.swap(a, b));
    }
}

#[inline(never)]
fn sorted_indices(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut indices: Vec<usize> = (0..count).collect();
    indices.sort_by(|&a, &b| compare(a, b));
    indices
}

/// `sources` says for each place where its item is now. Each cycle of such moves is followed once.
#[inline(never)]
fn put_in_order(mut sources: Vec<usize>, swap: &mut dyn FnMut(usize, usize)) {
    for first in 0..sources.len() {
        let mut place = first;
        loop {
            let source = std::mem::replace(&mut sources[place], place);
            if source == first {
                break;
            }
            swap(place, source);
            place = source;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Arrange;
    use crate::rng::Rng;

    #[test]
    fn the_order_is_that_of_the_standard_stable_sort() {
        let mut rng = Rng::new(1);
        for count in 0..80 {
            let items: Vec<(usize, usize)> = (0..count).map(|number| (rng.below(7), number)).collect();
            let (mut wanted, mut by_key, mut compared) = (items.clone(), items.clone(), items);
            wanted.sort_by_key(|item| item.0);
            by_key.arrange_by_key(|item| item.0);
            compared.arrange_by(|a, b| a.0.cmp(&b.0));
            assert_eq!([&by_key, &compared], [&wanted; 2]);
        }
    }
}
