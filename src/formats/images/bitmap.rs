//! Reads PNG, JPEG, BMP, GIF, WebP and PGM files.

use std::io::Cursor;

use flate2::Crc;
use image::ImageFormat;

use super::{PictureContent, Pixels};
use crate::Result;
use crate::control::Control;
use crate::formats::Doubt;
use crate::formats::format::ReadContext;
use crate::grid::{Grid, Size};
use crate::photo::decode::{self, damaged, over_white};
use crate::photo::{Photo, Rgb};
use crate::picture::embedded;
use crate::vision::maze::Raster;

/// A picture with more pixels is not held in colour.
const MOST_IN_COLOUR: usize = 64 << 20;

fn format(bytes: &[u8]) -> Option<ImageFormat> {
    // A drawing may begin with the letters BM or P1 too.
    let is_meant = |format: &ImageFormat| match format {
        ImageFormat::Bmp => bytes.iter().take(20).any(|&byte| byte == 0),
        ImageFormat::Pnm => {
            bytes.get(2).is_some_and(u8::is_ascii_whitespace)
                && decode::size(bytes, *format)
                    .map_or_else(|error| error.kind() == crate::ErrorKind::TooLarge, |_| true)
        }
        other => matches!(other, ImageFormat::Png | ImageFormat::Jpeg | ImageFormat::Gif | ImageFormat::WebP),
    };
    image::guess_format(bytes).ok().filter(is_meant)
}

pub(super) fn read(bytes: &[u8], reading: &mut ReadContext) -> Option<Result<PictureContent>> {
    if let Some([b'f', b't', b'y', b'p', brand @ ..]) = bytes.get(4..12)
        && [b"heic", b"heix", b"mif1", b"avif"].iter().any(|known| *known == brand)
    {
        return Some(Err(error!(NotText, "picture-heic")));
    }
    Some(read_as(format(bytes)?, bytes, reading))
}

/// Whether a JPEG's pixels end before the file does. The decoder fills in the rest with grey, and says nothing.
fn is_whole_jpeg(bytes: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xDA;
    const END: [u8; 2] = [0xFF, 0xD9];
    // The notes before the pixels may hold a thumbnail, with an end of its own.
    let mut rest = &bytes[2..];
    while let &[0xFF, kind, high, low, ..] = rest
        && kind != START_OF_SCAN
        && let Some(next) = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..)
    {
        rest = next;
    }
    rest.windows(2).rev().any(|pair| pair == END)
}

fn read_as(format: ImageFormat, bytes: &[u8], reading: &mut ReadContext) -> Result<PictureContent> {
    if format == ImageFormat::Jpeg && !is_whole_jpeg(bytes) {
        reading.doubts.push(Doubt::Walls(msg!("notice-cut-picture")));
    }
    let size = if format == ImageFormat::Png { png_size(bytes)? } else { decode::size(bytes, format)? };
    let embedded = if format == ImageFormat::Png { embedded_in_png(bytes) } else { None };
    let mut checksum = Crc::new();
    let pixels = if size.area() <= MOST_IN_COLOUR {
        let pixels = decode::pixels(bytes, format)?;
        checksum.update(if embedded.is_some() { pixels.cells().as_flattened() } else { &[] });
        Pixels::Photo(Photo::new(pixels))
    } else if format == ImageFormat::Png {
        Pixels::Vast(vast_png(bytes, size, &mut checksum, reading.control)?)
    } else {
        Pixels::Vast(Raster::from_shades(decode::pixels(bytes, format)?.map(Raster::shade)))
    };
    PictureContent::of(
        embedded.as_deref().map(|embedded| (embedded, checksum)),
        8 * size.area() + (1 << 26),
        &reading.options.picture,
        || Ok(pixels),
    )
}

fn png_size(bytes: &[u8]) -> Result<Size> {
    let (width, height) = png::Decoder::new(Cursor::new(bytes)).read_header_info().map_err(damaged)?.size();
    Size::new(height as usize, width as usize)
}

/// Other programs may have moved the text, or compressed it.
fn embedded_in_png(bytes: &[u8]) -> Option<String> {
    let limits = png::Limits { bytes: 2 * bytes.len() + (1 << 26) };
    let mut reader = png::Decoder::new_with_limits(Cursor::new(bytes), limits).read_info().ok()?;
    reader.finish().ok()?;
    let plain = reader.info().uncompressed_latin1_text.iter().find(|chunk| chunk.keyword == embedded::KEYWORD);
    plain.map(|chunk| chunk.text.clone()).or_else(|| {
        let mut chunk =
            reader.info().compressed_latin1_text.iter().find(|chunk| chunk.keyword == embedded::KEYWORD)?.clone();
        chunk.decompress_text_with_limit(limits.bytes).ok()?;
        chunk.get_text().ok()
    })
}

/// Row by row, so that it never takes more than a byte per pixel.
fn vast_png(bytes: &[u8], size: Size, checksum: &mut Crc, control: &Control) -> Result<Raster> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    decoder.set_ignore_text_chunk(true);
    let mut reader = decoder.read_info().map_err(damaged)?;
    let (channels, is_interlaced) = (reader.output_color_type().0.samples(), reader.info().interlaced);
    let (mut shades, mut rows, mut width) = (vec![0; size.area()], 0, 0);
    while let Some(row) = reader.next_interlaced_row().map_err(damaged)? {
        control.report(rows, size.rows() * (1 + usize::from(is_interlaced)))?;
        let row_shades: Vec<u8> = if channels == 1 {
            row.data().iter().map(|&grey| Raster::shade([grey; 3])).collect()
        } else {
            let pixels: Vec<Rgb> = row.data().chunks_exact(channels).map(over_white).collect();
            checksum.update(pixels.as_flattened());
            pixels.into_iter().map(Raster::shade).collect()
        };
        if let png::InterlaceInfo::Adam7(pass) = row.interlace() {
            png::expand_interlaced_row(&mut shades, size.cols(), &row_shades, pass, 8);
        } else if let Some(target) = shades.chunks_exact_mut(size.cols()).nth(rows) {
            target.iter_mut().zip(&row_shades).for_each(|(target, shade)| *target = *shade);
        }
        (rows, width) = (rows + 1, row_shades.len());
    }
    if width != size.cols() && !is_interlaced {
        return Err(damaged("the first frame is smaller than the picture"));
    }
    Ok(Raster::from_shades(Grid::from_cells(size, shades)))
}
