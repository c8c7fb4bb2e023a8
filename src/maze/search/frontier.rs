//! A value for each cell of a search's frontier, in memory that grows with the frontier and not with the board.

use super::scratch::Scratch;

const PAGE: usize = 16;

struct BucketPage<T> {
    values: [T; PAGE],
    /// A bit for each value that is in use.
    used: u16,
}

#[derive(Default)]
pub(in crate::maze) struct Frontier<T> {
    /// For each run of cells, its page's number plus 1.
    page_of: Scratch<u32>,
    pages: Vec<BucketPage<T>>,
    spare: Vec<u32>,
}

impl<T: Copy + Default> Frontier<T> {
    pub(in crate::maze) fn reset(&mut self, cells: usize) {
        self.page_of.reset(cells.div_ceil(PAGE));
        self.pages.clear();
        self.spare.clear();
    }

    #[inline]
    pub(in crate::maze) fn get(&self, index: usize) -> Option<T> {
        let page = &self.pages[self.page_of.get(index / PAGE).checked_sub(1)? as usize];
        (page.used >> (index % PAGE) & 1 == 1).then_some(page.values[index % PAGE])
    }

    #[inline]
    pub(in crate::maze) fn set(&mut self, index: usize, value: T) {
        if self.page_of.get(index / PAGE) == 0 {
            let number = self.spare.pop().unwrap_or_else(|| {
                self.pages.push(BucketPage { values: [T::default(); PAGE], used: 0 });
                self.pages.len() as u32
            });
            self.page_of.set(index / PAGE, number);
        }
        let page = &mut self.pages[self.page_of.get(index / PAGE) as usize - 1];
        page.values[index % PAGE] = value;
        page.used |= 1 << (index % PAGE);
    }

    #[inline]
    pub(in crate::maze) fn remove(&mut self, index: usize) -> Option<T> {
        let (value, number) = (self.get(index)?, self.page_of.get(index / PAGE));
        let page = &mut self.pages[number as usize - 1];
        page.used &= !(1 << (index % PAGE));
        if page.used == 0 {
            self.page_of.set(index / PAGE, 0);
            self.spare.push(number);
        }
        Some(value)
    }
}
