//! Measures of grids of pixels, mostly by way of `imageproc`.

use image::{GrayImage, Luma};
use imageproc::distance_transform::{Norm, euclidean_squared_distance_transform};
use imageproc::region_labelling::{Connectivity, connected_components};
use imageproc::{contrast, filter, morphology};

use crate::grid::{Area, Grid, Pos, Size};

pub(super) type Mask = Grid<bool>;

fn image_of<T: Copy + Into<u8>>(grid: &Grid<T>) -> GrayImage {
    let shades = grid.cells().iter().map(|&cell| cell.into()).collect();
    GrayImage::from_raw(grid.size().cols() as u32, grid.size().rows() as u32, shades).expect("a grid is full")
}

/// How far each pixel is from the nearest that is set.
pub(super) fn distances(mask: &Mask) -> Grid<f32> {
    let squares = euclidean_squared_distance_transform(&image_of(mask));
    Grid::from_cells(mask.size(), squares.iter().map(|&square| (square as f32).sqrt()).collect())
}

/// Fills what is narrower than twice `joining`, and then drops what is narrower than twice `parting`.
pub(super) fn solid_parts(mask: &Mask, joining: u8, parting: u8) -> Mask {
    let mut image = image_of(mask);
    morphology::close_mut(&mut image, Norm::LInf, joining);
    morphology::open_mut(&mut image, Norm::LInf, parting);
    Grid::from_cells(mask.size(), image.iter().map(|&shade| shade > 0).collect())
}

pub(super) fn blurred(shades: &Grid<u8>, radius: u32) -> Grid<u8> {
    Grid::from_cells(shades.size(), filter::box_filter(&image_of(shades), radius, radius).into_raw())
}

/// The highest shade of the darker of the two classes that differ most.
pub(super) fn otsu_level(shades: &Grid<u8>) -> u8 {
    contrast::otsu_level(&image_of(shades))
}

/// The value that this share of the values lie below.
pub(super) fn quantile<T: Copy + PartialOrd>(values: impl IntoIterator<Item = T>, share: f32) -> Option<T> {
    let mut values: Vec<T> = values.into_iter().collect();
    let rank = ((values.len() as f32 * share) as usize).min(values.len().checked_sub(1)?);
    Some(*values.select_nth_unstable_by(rank, |a, b| a.partial_cmp(b).unwrap_or(std::cmp::Ordering::Equal)).1)
}

pub(super) fn median<T: Copy + PartialOrd>(values: impl IntoIterator<Item = T>) -> Option<T> {
    quantile(values, 0.5)
}

/// The item with the highest score.
pub(super) fn best_by<T>(items: impl IntoIterator<Item = T>, score: impl Fn(&T) -> f32) -> Option<T> {
    items.into_iter().map(|item| (score(&item), item)).max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, item)| item)
}

pub(super) fn transposed<T: Copy>(grid: &Grid<T>) -> Grid<T> {
    Grid::from_fn(Size::known(grid.size().cols(), grid.size().rows()), |pos| grid[Pos::new(pos.col, pos.row)])
}

pub(super) fn distance(a: Pos, b: Pos) -> f32 {
    ((a.row - b.row) as f32).hypot((a.col - b.col) as f32)
}

/// The stretches of a line whose pixels are set.
pub(super) fn runs(line: &[bool]) -> impl Iterator<Item = std::ops::Range<usize>> {
    let mut end = 0;
    line.chunk_by(PartialEq::eq).filter_map(move |run| {
        end += run.len();
        run[0].then_some(end - run.len()..end)
    })
}

/// Names one of some [`Blobs`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct BlobId(u32);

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

    /// About how wide its lines are.
    pub(super) fn thickness(&self) -> f32 {
        self.count as f32 / self.crossings as f32
    }
}

pub(super) struct Blobs {
    labels: Grid<u32>,
    blobs: Vec<Blob>,
}

impl Blobs {
    /// Pixels that touch at a corner hang together, as walls do.
    pub(super) fn of_ink(mask: &Mask) -> Self {
        Self::new(mask, Connectivity::Eight)
    }

    /// Pixels hang together only side by side, as floor does.
    pub(super) fn of_floor(mask: &Mask) -> Self {
        Self::new(mask, Connectivity::Four)
    }

    fn new(mask: &Mask, connectivity: Connectivity) -> Self {
        // The labelling cannot take a picture of one pixel.
        let labels = match mask.cells() {
            &[is_set] => vec![is_set.into()],
            _ => connected_components(&image_of(mask), connectivity, Luma([0])).into_raw(),
        };
        let (labels, mut blobs) = (Grid::from_cells(mask.size(), labels), Vec::<Blob>::new());
        for (row, line) in mask.rows().enumerate() {
            for run in runs(line) {
                let (first, last) = (Pos::of(row, run.start), Pos::of(row, run.end - 1));
                // Labels count from 1, in reading order.
                let index = labels[first] as usize - 1;
                if index == blobs.len() {
                    blobs.push(Blob { id: BlobId(index as u32), count: 0, area: Area::cell(first), crossings: 0 });
                }
                let covered = row
                    .checked_sub(1)
                    .map_or(0, |above| mask.row(above)[run.clone()].iter().filter(|&&is_set| is_set).count());
                let blob = &mut blobs[index];
                blob.count += run.len();
                blob.crossings += 1 + run.len() - covered;
                blob.area = blob.area.with(first).with(last);
            }
        }
        Self { labels, blobs }
    }

    pub(super) fn size(&self) -> Size {
        self.labels.size()
    }

    pub(super) fn all(&self) -> &[Blob] {
        &self.blobs
    }

    #[inline]
    pub(super) fn at(&self, pos: Pos) -> Option<&Blob> {
        self.blobs.get((self.labels.get(pos)? as usize).checked_sub(1)?)
    }

    pub(super) fn pixels<'a>(&'a self, blob: &'a Blob) -> impl Iterator<Item = Pos> + 'a {
        blob.area.positions().filter(|&pos| self.labels[pos] == blob.id.0 + 1)
    }

    /// The pixels of the blobs that pass a test.
    pub(super) fn mask(&self, test: impl Fn(&Blob) -> bool) -> Mask {
        let passes: Vec<bool> = [false].into_iter().chain(self.blobs.iter().map(test)).collect();
        self.labels.map(|label| passes[label as usize])
    }

    /// For each blob, how many of its pixels pass a test.
    pub(super) fn tally(&self, test: impl Fn(Pos) -> bool) -> impl Fn(&Blob) -> usize + 'static {
        let mut counts = vec![0; self.blobs.len()];
        for (row, labels) in self.labels.rows().enumerate() {
            for (col, &label) in labels.iter().enumerate().filter(|&(_, &label)| label > 0) {
                counts[label as usize - 1] += usize::from(test(Pos::of(row, col)));
            }
        }
        move |blob| counts[blob.id.0 as usize]
    }
}
