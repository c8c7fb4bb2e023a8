//! Pictures of mazes: from pixels to dark and light, and to the green and red blobs that mark the ends.

use std::collections::VecDeque;
use std::io::Cursor;

use image::ImageFormat;

use super::{Doubt, Options, lattice};
use crate::control::Control;
use crate::grid::{Area, Dir, Grid, Pos, Size};
use crate::maze::{Cell, Maze};
use crate::{Error, Result};

const GREEN: u8 = 1;
const RED: u8 = 2;
const COLOUR_BITS: u8 = 3;
const MOST_BLOBS: usize = 64;

/// A byte per pixel: its brightness in the upper six bits, and whether it is green or red in the lower two.
#[derive(Clone, Debug)]
pub(crate) struct Raster(Grid<u8>);

/// Grey, grey with alpha, RGB or RGBA, laid over white.
#[inline]
fn shade(pixel: &[u8]) -> u8 {
    let ([red, green, blue], alpha) = match *pixel {
        [grey, alpha] => ([grey; 3], alpha),
        [red, green, blue] => ([red, green, blue], 255),
        [red, green, blue, alpha] => ([red, green, blue], alpha),
        _ => return pixel[0] & !COLOUR_BITS,
    };
    let [red, green, blue] = [red, green, blue].map(|value| 255 - (255 - i32::from(value)) * i32::from(alpha) / 255);
    let colour =
        if green - red.max(blue) > 40 { GREEN } else { RED * u8::from(red - green.max(blue) > 90 && green < 150) };
    ((77 * red + 150 * green + 29 * blue) >> 8) as u8 & !COLOUR_BITS | colour
}

fn damaged(error: impl ToString) -> Error {
    error!(Malformed, "bad-picture", detail = error.to_string())
}

pub(super) fn read(bytes: &[u8], control: &Control) -> Option<Result<Raster>> {
    match image::guess_format(bytes).ok()? {
        ImageFormat::Png => Some(read_png(bytes, control)),
        // A drawing may begin with the letters BM, but it has no zero byte.
        ImageFormat::Bmp if !bytes.iter().take(20).any(|&byte| byte == 0) || bytes.get(1) != Some(&b'M') => None,
        format @ (ImageFormat::Jpeg | ImageFormat::Bmp | ImageFormat::Gif) => Some(read_whole(bytes, format)),
        _ => None,
    }
}

/// Row by row, so that a huge picture never takes more than a byte per pixel.
fn read_png(bytes: &[u8], control: &Control) -> Result<Raster> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let header = decoder.read_header_info().map_err(damaged)?;
    let (size, is_interlaced) = (Size::new(header.height as usize, header.width as usize)?, header.interlaced);
    let mut reader = decoder.read_info().map_err(damaged)?;
    let channels = reader.output_color_type().0.samples();
    let (mut shades, mut row_shades) = (vec![0; size.area()], Vec::new());
    let mut rows = 0;
    while let Some(row) = reader.next_interlaced_row().map_err(damaged)? {
        control.report(rows, size.rows() * (1 + usize::from(is_interlaced)))?;
        row_shades.clear();
        match channels {
            1 => row_shades.extend(row.data().iter().map(|grey| grey & !COLOUR_BITS)),
            _ => row_shades.extend(row.data().chunks_exact(channels).map(shade)),
        }
        if let png::InterlaceInfo::Adam7(pass) = row.interlace() {
            png::expand_interlaced_row(&mut shades, size.cols(), &row_shades, pass, 8);
        } else if let Some(target) = shades.chunks_exact_mut(size.cols()).nth(rows) {
            target.iter_mut().zip(&row_shades).for_each(|(target, shade)| *target = *shade);
        }
        rows += 1;
    }
    if row_shades.len() != size.cols() && !is_interlaced {
        return Err(damaged("the first frame is smaller than the picture"));
    }
    Ok(Raster(Grid::from_cells(size, shades)))
}

fn read_whole(bytes: &[u8], format: ImageFormat) -> Result<Raster> {
    let reader = || image::ImageReader::with_format(Cursor::new(bytes), format);
    let (width, height) = reader().into_dimensions().map_err(damaged)?;
    let size = Size::new(height as usize, width as usize)?;
    let mut reader = reader();
    let mut limits = image::Limits::default();
    limits.max_alloc = Some(9 * size.area() as u64 + (1 << 24));
    reader.limits(limits);
    let picture = reader.decode().map_err(damaged)?;
    let shades: Vec<u8> =
        picture.as_bytes().chunks_exact(picture.color().bytes_per_pixel().into()).map(shade).collect();
    if shades.len() == size.area() { Ok(Raster(Grid::from_cells(size, shades))) } else { Err(damaged("wrong size")) }
}

impl Raster {
    /// Counts the blob that `seed` is in, and gives the area round it. A counted pixel gets both colour bits, which
    /// still marks it as floor.
    fn take_blob(&mut self, seed: Pos, colour: u8) -> (usize, Area) {
        let (mut queue, mut area, mut count) = (VecDeque::from([seed]), Area::cell(seed), 0);
        self.0[seed] |= COLOUR_BITS;
        // Breadth first, so that only the blob's rim is held.
        while let Some(at) = queue.pop_front() {
            (area, count) = (area.with(at), count + 1);
            for next in Dir::EIGHT.map(|dir| at.step(dir)) {
                if self.0.get(next).is_some_and(|shade| shade & COLOUR_BITS == colour) {
                    self.0[next] |= COLOUR_BITS;
                    queue.push_back(next);
                }
            }
        }
        (count, area)
    }

    /// The middle of each blob of a colour that is not a mere speck beside the largest. The largest comes first.
    fn blobs(&mut self, colour: u8) -> Vec<Pos> {
        let (size, mut blobs): (Size, Vec<(usize, Pos)>) = (self.0.size(), Vec::new());
        for index in 0..size.area() {
            if self.0.cells()[index] & COLOUR_BITS != colour {
                continue;
            }
            let (count, area) = self.take_blob(size.pos(index), colour);
            // A thin sprawling patch is a drawn solution.
            if 4 * count >= area.size().area() {
                let middle = Pos::new(area.first.row.midpoint(area.last.row), area.first.col.midpoint(area.last.col));
                blobs.insert(blobs.partition_point(|&(other, _)| other >= count), (count, middle));
                blobs.truncate(MOST_BLOBS);
            }
        }
        blobs.iter().take_while(|(count, _)| 3 * count > blobs[0].0).map(|&(_, middle)| middle).collect()
    }

    pub(super) fn maze(mut self, options: &Options, doubts: &mut Vec<Doubt>) -> Result<Maze> {
        let mut notices = Vec::new();
        let mut counts = [0usize; 256];
        for &shade in self.0.cells() {
            counts[usize::from(shade)] += 1;
        }
        let count = |test: &dyn Fn(u8) -> bool| {
            (0..=255).filter(|&shade| test(shade)).map(|shade| counts[usize::from(shade)]).sum::<usize>()
        };
        let area = self.0.size().area();
        // Green hedges and red bricks are walls, not markers.
        let is_marker = |colour: u8| {
            let pixels = count(&|shade| shade & COLOUR_BITS == colour);
            pixels > 0
                && (pixels <= area / 12
                    || pixels == 1
                    || pixels < count(&|shade| shade & COLOUR_BITS == 0 && shade < 128))
        };
        let [starts, goals] =
            [GREEN, RED].map(|colour| if is_marker(colour) { self.blobs(colour) } else { Vec::new() });
        let plain = || {
            (0..=255u8).filter(|&shade| {
                counts[usize::from(shade)] > 0 && (shade & COLOUR_BITS == 0 || !is_marker(shade & COLOUR_BITS))
            })
        };
        let (darkest, lightest) = (plain().next().unwrap_or(0), plain().next_back().unwrap_or(255));
        let threshold = options.threshold.unwrap_or_else(|| {
            let is_faint = (darkest >= 128 || lightest < 128) && lightest - darkest >= 48;
            notices
                .extend(is_faint.then(|| msg!("notice-threshold", threshold = u32::from(darkest.midpoint(lightest)))));
            if is_faint { darkest.midpoint(lightest) } else { 128 }
        });
        let is_crisp = plain().count() <= 4;
        let is_floor = |shade: u8| shade & COLOUR_BITS == COLOUR_BITS || (shade >= threshold) != options.invert;
        let pixels = self.0.into_map(|shade| if is_floor(shade) { Cell::FLOOR } else { Cell::WALL });

        let before = pixels.size();
        let (grid, cell_of) = lattice::cells(pixels, is_crisp);
        if grid.size() != before {
            notices.push(msg!("notice-picture", pixels = before, cells = grid.size()));
        } else if !is_crisp {
            notices.push(msg!("notice-pixels"));
        }
        let nearest_floor = |pixel: &Pos| {
            let cell = cell_of(*pixel);
            let near = Area::cell(cell).grown(2).positions().filter(|&pos| grid.get(pos).is_some_and(Cell::is_floor));
            near.min_by_key(|pos| pos.manhattan(cell))
        };
        notices.extend((starts.len() > 1).then(|| msg!("notice-green-blobs")));
        let (start, mut goals) =
            (starts.first().and_then(nearest_floor), goals.iter().filter_map(nearest_floor).collect::<Vec<_>>());
        goals.sort_unstable();
        goals.dedup();
        doubts.extend(notices.into_iter().map(Doubt::Note));
        Maze::marked(grid, start, goals)
    }
}
