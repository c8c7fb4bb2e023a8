//! Which rooms are already joined.

/// Union-find. A root holds minus the size of its set; any other entry holds its parent.
#[derive(Clone)]
pub(crate) struct Sets(Vec<i32>);

impl Sets {
    pub(crate) fn new(count: usize) -> Self {
        Self(vec![-1; count])
    }

    /// One step toward the root, which is its own parent.
    pub(crate) fn parent(&self, item: usize) -> usize {
        usize::try_from(self.0[item]).unwrap_or(item)
    }

    pub(crate) fn root(&mut self, mut item: usize) -> usize {
        while let Ok(parent) = usize::try_from(self.0[item]) {
            if self.0[parent] >= 0 {
                self.0[item] = self.0[parent];
            }
            item = parent;
        }
        item
    }

    /// False if the two were in one set already.
    pub(crate) fn unite(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.root(a), self.root(b));
        if a != b {
            let (large, small) = if self.0[a] <= self.0[b] { (a, b) } else { (b, a) };
            self.0[large] += self.0[small];
            self.0[small] = large as i32;
        }
        a != b
    }
}
