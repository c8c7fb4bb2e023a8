//! Pictures that people bring, and how a board lies on one.

pub(crate) mod decode;
pub(crate) mod encode;
pub(crate) mod folder;
mod placement;
mod underlay;

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, OnceLock};

pub(crate) use placement::{PicturePoint, Placement};
pub(crate) use underlay::{Fit, Underlay};

use crate::grid::{Area, Grid, Point, Size};

/// Red, green and blue.
pub(crate) type Rgb = [u8; 3];

#[inline]
pub(crate) fn brightness([red, green, blue]: Rgb) -> u8 {
    ((77 * u32::from(red) + 150 * u32::from(green) + 29 * u32::from(blue)) >> 8) as u8
}

/// An area of some pixels, with each square of `factor` a side averaged into one. A rest at the edge is dropped.
pub(crate) fn reduced(pixels: &Grid<Rgb>, area: Area, factor: usize) -> Grid<Rgb> {
    /// The sum of a longer column of samples would not fit 16 bits.
    const MOST_AVERAGED: usize = 257;
    if factor <= 1 {
        return pixels.part(area);
    } else if area.size().rows().min(area.size().cols()) < factor || factor > MOST_AVERAGED {
        let size = Size::known(area.size().rows().div_ceil(factor), area.size().cols().div_ceil(factor));
        return Grid::from_fn(size, |pos| pixels[area.first.offset(pos.row * factor as i32, pos.col * factor as i32)]);
    }
    let size = Size::known(area.size().rows() / factor, area.size().cols() / factor);
    let (mut means, mut column_sums) = (Vec::with_capacity(size.area()), vec![[0u16; 3]; size.cols() * factor]);
    // In fixed point, since a division for each sample would take most of the time.
    let share = (1u64 << 48).div_ceil((factor * factor) as u64);
    let mean = |total: u32| ((u64::from(total) * share + (1 << 47)) >> 48) as u8;
    for top in (area.first.row as usize..).step_by(factor).take(size.rows()) {
        column_sums.fill([0; 3]);
        for row in top..top + factor {
            let samples = pixels.row(row)[area.first.col as usize..].as_flattened();
            column_sums.as_flattened_mut().iter_mut().zip(samples).for_each(|(sum, &sample)| *sum += u16::from(sample));
        }
        means.extend(column_sums.chunks_exact(factor).map(|square| {
            let (mut red, mut green, mut blue) = (0, 0, 0);
            for sums in square {
                (red, green, blue) = (red + u32::from(sums[0]), green + u32::from(sums[1]), blue + u32::from(sums[2]));
            }
            [mean(red), mean(green), mean(blue)]
        }));
    }
    Grid::from_cells(size, means)
}

/// Twice as wide and high, with its edges still soft.
pub(crate) fn enlarged(pixels: &Grid<Rgb>) -> Grid<Rgb> {
    let (width, height) = (pixels.size().cols() as u32, pixels.size().rows() as u32);
    let small = image::RgbImage::from_fn(width, height, |x, y| image::Rgb(pixels.row(y as usize)[x as usize]));
    let large = image::imageops::resize(&small, 2 * width, 2 * height, image::imageops::FilterType::CatmullRom);
    Grid::from_cells(Size::known(2 * height as usize, 2 * width as usize), large.as_chunks().0.to_vec())
}

/// A picture, upright and laid over white. Copies share their pixels.
#[derive(Clone)]
pub(crate) struct Photo(Arc<Shared>);

struct Shared {
    size: Size,
    pixels: Grid<Rgb>,
    smaller: OnceLock<Grid<Rgb>>,
    file: OnceLock<Vec<u8>>,
}

impl Photo {
    /// The longest side at which a picture is shown and stored, and the same for a tile's face.
    pub(crate) const KEPT_SIDE: usize = 2048;
    pub(crate) const FACE_SIDE: usize = 128;

    pub(crate) fn new(pixels: Grid<Rgb>) -> Self {
        Self::standing_for(pixels.size(), pixels)
    }

    /// Pixels that show a picture of this size at another scale.
    pub(crate) fn standing_for(size: Size, pixels: Grid<Rgb>) -> Self {
        Self(Arc::new(Shared { size, pixels, smaller: OnceLock::new(), file: OnceLock::new() }))
    }

    /// Keeps the file that the pixels came from, so that saving again loses nothing more.
    pub(crate) fn with_file(self, file: Vec<u8>) -> Self {
        self.0.file.get_or_init(|| file);
        self
    }

    /// The size that positions refer to. The pixels may be fewer or more.
    pub(crate) fn size(&self) -> Size {
        self.0.size
    }

    pub(crate) fn pixels(&self) -> &Grid<Rgb> {
        &self.0.pixels
    }

    /// Where the pixels lie in the picture.
    pub(crate) fn scale(&self) -> Placement {
        let (size, own) = (self.size(), self.pixels().size());
        Placement::upright(
            PicturePoint::default(),
            size.cols() as f32 / own.cols() as f32,
            size.rows() as f32 / own.rows() as f32,
        )
    }

    /// The pixels that show a part of the picture.
    pub(crate) fn own_pixels_in(&self, part: Area) -> Area {
        let corner = |cell, reach: f32| {
            let Point { x, y } = Point::middle(cell).plus(reach, reach);
            self.pixels().size().clamp(self.scale().point(PicturePoint { x, y }).cell())
        };
        Area::cell(corner(part.first, -0.49)).with(corner(part.last, 0.49))
    }

    /// The pixels at the size at which they are shown and stored.
    pub(crate) fn kept_pixels(&self) -> &Grid<Rgb> {
        let size = self.pixels().size();
        match size.longest_side().div_ceil(Self::KEPT_SIDE) {
            1 => self.pixels(),
            factor => self.0.smaller.get_or_init(|| reduced(self.pixels(), Area::of(size), factor)),
        }
    }

    /// With only the kept pixels.
    fn as_stored(&self) -> Self {
        if self.pixels().size().longest_side() <= Self::KEPT_SIDE {
            return self.clone();
        }
        Self::standing_for(self.size(), self.kept_pixels().clone())
    }

    /// White wherever it is not to be kept. If that changes nothing, it is still the same picture.
    pub(crate) fn blanked_but(&self, is_kept: impl Fn(PicturePoint) -> bool) -> Self {
        const WHITE: Rgb = [u8::MAX; 3];
        let (pixels, scale) = (self.pixels(), self.scale());
        let must_go = |pixel| pixels[pixel] != WHITE && !is_kept(scale.spot(Point::middle(pixel)));
        if !pixels.size().positions().any(must_go) {
            return self.clone();
        }
        let blanked = Grid::from_fn(pixels.size(), |pixel| if must_go(pixel) { WHITE } else { pixels[pixel] });
        Self::standing_for(self.size(), blanked)
    }

    /// The kept pixels as a PNG file or, if that is large, a JPEG. It has none of the camera's notes.
    pub(crate) fn file(&self) -> &[u8] {
        const LARGEST_PNG: usize = 400 << 10;
        self.0.file.get_or_init(|| {
            let png = encode::png(self.kept_pixels());
            if png.len() > LARGEST_PNG { encode::jpeg(self.kept_pixels()) } else { png }
        })
    }

    /// The same for all copies of one picture, for as long as any of them lives.
    pub(crate) fn identity(&self) -> usize {
        Arc::as_ptr(&self.0).addr()
    }
}

impl PartialEq for Photo {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity() || self.size() == other.size() && self.file() == other.file()
    }
}

impl Eq for Photo {}

impl Hash for Photo {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.size().hash(state);
    }
}

impl fmt::Debug for Photo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Photo({})", self.size())
    }
}
