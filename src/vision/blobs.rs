//! The parts of a mask that hang together. They are held as runs of pixels, so that most work on them takes as long
//! as their outlines are, where a label for each pixel would take as long as the picture is large.

use std::ops::Range;

use super::planes::{BitPlane, runs};
use crate::grid::{Area, Grid, Pos, Size};
use crate::sets::Sets;

/// Names one of some [`Blobs`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct BlobId(u32);

impl BlobId {
    fn index(self) -> usize {
        self.0 as usize
    }
}

/// Pixels that hang together.
#[derive(Clone, Copy, Debug)]
pub(super) struct Blob {
    pub(super) id: BlobId,
    pub(super) count: usize,
    pub(super) area: Area,
    /// How often a row or a column enters it, which is about the length of its lines.
    pub(super) crossings: usize,
}

impl Blob {
    pub(super) fn span(&self) -> f32 {
        self.area.size().longest_side() as f32
    }

    pub(super) fn breadth(&self) -> f32 {
        self.area.size().rows().min(self.area.size().cols()) as f32
    }

    /// Whether it is made of strokes that are several times as long as wide. A square comes to 4, and a disc to 5.
    pub(super) fn is_line(&self) -> bool {
        self.crossings as f32 >= 7.0 * self.thickness()
    }

    /// About how wide its lines are.
    pub(super) fn thickness(&self) -> f32 {
        self.count as f32 / self.crossings as f32
    }
}

/// A stretch of a row that belongs to one blob.
pub(super) struct PixelRun {
    pub(super) row: usize,
    pub(super) cols: Range<usize>,
    blob: BlobId,
}

impl PixelRun {
    pub(super) fn pixels(&self) -> impl Iterator<Item = Pos> {
        self.cols.clone().map(|col| Pos::of(self.row, col))
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Touch {
    Sides,
    SidesAndCorners,
}

pub(super) struct Blobs {
    size: Size,
    /// In reading order, as are the blobs by their first pixels.
    runs: Vec<PixelRun>,
    /// Where each row's runs begin, and where the last row's end.
    row_starts: Vec<usize>,
    blobs: Vec<Blob>,
}

/// Which runs hang together, and how many pixels of each lie under another.
fn join(runs: &[PixelRun], row_starts: &[usize], touch: Touch) -> (Sets, Vec<usize>) {
    let (mut sets, mut covered) = (Sets::new(runs.len()), vec![0; runs.len()]);
    for starts in row_starts.windows(3) {
        let (mut above, mut below) = (starts[0], starts[1]);
        while above < starts[1] && below < starts[2] {
            let (upper, lower) = (&runs[above].cols, &runs[below].cols);
            let (from, to) = (upper.start.max(lower.start), upper.end.min(lower.end));
            if from < to || from == to && touch == Touch::SidesAndCorners {
                sets.unite(above, below);
                covered[below] += to - from;
            }
            if upper.end < lower.end { above += 1 } else { below += 1 }
        }
    }
    (sets, covered)
}

impl Blobs {
    /// Pixels that touch at a corner hang together, as walls do.
    pub(super) fn of_ink(mask: &BitPlane) -> Self {
        Self::new(mask, Touch::SidesAndCorners)
    }

    /// Pixels hang together only side by side, as floor does.
    pub(super) fn of_floor(mask: &BitPlane) -> Self {
        Self::new(mask, Touch::Sides)
    }

    fn new(mask: &BitPlane, touch: Touch) -> Self {
        let (mut found, mut row_starts) = (Vec::new(), vec![0]);
        for (row, line) in mask.rows().enumerate() {
            found.extend(runs(line).map(|cols| PixelRun { row, cols, blob: BlobId(0) }));
            row_starts.push(found.len());
        }
        let (mut sets, covered) = join(&found, &row_starts, touch);
        let (mut blobs, mut id_of_root) = (Vec::<Blob>::new(), vec![None; found.len()]);
        for (index, run) in found.iter_mut().enumerate() {
            let (first, last) = (Pos::of(run.row, run.cols.start), Pos::of(run.row, run.cols.end - 1));
            run.blob = *id_of_root[sets.root(index)].get_or_insert_with(|| {
                let id = BlobId(blobs.len() as u32);
                blobs.push(Blob { id, count: 0, area: Area::cell(first), crossings: 0 });
                id
            });
            let blob = &mut blobs[run.blob.index()];
            blob.count += run.cols.len();
            blob.crossings += 1 + run.cols.len() - covered[index];
            blob.area = blob.area.with(first).with(last);
        }
        Self { size: mask.size(), runs: found, row_starts, blobs }
    }

    pub(super) fn size(&self) -> Size {
        self.size
    }

    pub(super) fn all(&self) -> &[Blob] {
        &self.blobs
    }

    fn in_rows(&self, first: i32, last: i32) -> &[PixelRun] {
        &self.runs[self.row_starts[first as usize]..self.row_starts[last as usize + 1]]
    }

    pub(super) fn at(&self, pos: Pos) -> Option<&Blob> {
        let (runs, col) = (self.size.contains(pos).then(|| self.in_rows(pos.row, pos.row))?, pos.col as usize);
        let run = runs.get(runs.partition_point(|run| run.cols.end <= col))?;
        run.cols.contains(&col).then(|| &self.blobs[run.blob.index()])
    }

    pub(super) fn pixels<'a>(&'a self, blob: &'a Blob) -> impl Iterator<Item = Pos> + 'a {
        let in_row = move |row: i32| {
            let runs = self.in_rows(row, row);
            let from = runs.partition_point(|run| run.cols.start < blob.area.first.col as usize);
            runs[from..].iter().take_while(|run| run.cols.start <= blob.area.last.col as usize)
        };
        let runs = (blob.area.first.row..=blob.area.last.row).flat_map(in_row);
        runs.filter(|run| run.blob == blob.id).flat_map(PixelRun::pixels)
    }

    /// The runs of the blobs that pass a test.
    pub(super) fn runs(&self, test: impl Fn(&Blob) -> bool) -> impl Iterator<Item = &PixelRun> {
        let passes: Vec<bool> = self.blobs.iter().map(test).collect();
        self.runs.iter().filter(move |run| passes[run.blob.index()])
    }

    /// A picture of the blobs that are given a value.
    pub(super) fn painted<T: Copy>(&self, ground: T, value: impl Fn(&Blob) -> Option<T>) -> Grid<T> {
        let values: Vec<Option<T>> = self.blobs.iter().map(value).collect();
        let mut picture = Grid::filled(self.size, ground);
        for run in &self.runs {
            if let Some(value) = values[run.blob.index()] {
                picture.row_mut(run.row)[run.cols.clone()].fill(value);
            }
        }
        picture
    }

    /// The pixels of the blobs that pass a test.
    pub(super) fn mask(&self, test: impl Fn(&Blob) -> bool) -> BitPlane {
        self.painted(false, |blob| test(blob).then_some(true))
    }

    /// For each blob, how many of its pixels are set in a mask of the same size.
    pub(super) fn tally(&self, mask: &BitPlane) -> impl Fn(&Blob) -> usize + use<> {
        let mut counts = vec![0; self.blobs.len()];
        for run in &self.runs {
            let pixels = &mask.row(run.row)[run.cols.clone()];
            counts[run.blob.index()] += pixels.iter().map(|&is_set| u32::from(is_set)).sum::<u32>() as usize;
        }
        move |blob| counts[blob.id.index()]
    }
}
