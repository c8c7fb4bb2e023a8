//! From the bytes of a picture file to upright pixels.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{ColorType, DynamicImage, ImageDecoder, ImageFormat, ImageReader};

use super::Rgb;
use crate::grid::{Grid, Size};
use crate::{Error, Result};

pub(crate) fn damaged(error: impl ToString) -> Error {
    error!(Malformed, "bad-picture", detail = error.to_string())
}

/// Grey, grey with alpha, RGB or RGBA, laid over white.
#[inline]
pub(crate) fn over_white(samples: &[u8]) -> Rgb {
    let (colour, alpha) = match *samples {
        [grey, alpha] => ([grey; 3], alpha),
        [red, green, blue] => return [red, green, blue],
        [red, green, blue, alpha] => ([red, green, blue], alpha),
        _ => return [samples[0]; 3],
    };
    let over = |value: u8| 255 - (u16::from(255 - value) * u16::from(alpha) / 255) as u8;
    [over(colour[0]), over(colour[1]), over(colour[2])]
}

fn is_white(pixel: Rgb) -> bool {
    pixel.iter().all(|&value| value > 215)
}

/// Whether it is drawn in white on nothing, as for a dark page, and so would hardly show on white.
fn is_white_on_nothing(samples: &[u8], channels: usize) -> bool {
    let (mut clear, mut white, mut other) = (0, 0, 0);
    for pixel in samples.chunks_exact(channels) {
        match pixel[channels - 1] {
            ..128 => clear += 1,
            _ if is_white(over_white(pixel)) => white += 1,
            _ => other += 1,
        }
    }
    2 * clear > white && 12 * other < white
}

/// Pixels with so many samples each, over white. What is drawn in white on nothing turns black.
pub(crate) fn flattened(samples: &[u8], channels: usize) -> Vec<Rgb> {
    let as_ink =
        |pixel: &[u8]| if is_white(over_white(pixel)) { [255 - pixel[channels - 1]; 3] } else { over_white(pixel) };
    match channels {
        3 => samples.as_chunks().0.to_vec(),
        2 | 4 if is_white_on_nothing(samples, channels) => samples.chunks_exact(channels).map(as_ink).collect(),
        _ => samples.chunks_exact(channels).map(over_white).collect(),
    }
}

/// Programs often store 0 to 1, or 0 to 255, in samples that could hold far more. They mean black to white.
fn stretch<T: Copy + Ord + Into<u32> + TryFrom<u32>>(samples: &mut [T], full: u32) {
    if samples.iter().any(|&sample| sample.into() > full / 8) {
        return;
    }
    let highest = samples.iter().map(|&sample| sample.into()).max().unwrap_or(0).max(1);
    for sample in samples {
        *sample = T::try_from((*sample).into() * full / highest).unwrap_or(*sample);
    }
}

fn in_eight_bits(mut picture: DynamicImage) -> DynamicImage {
    match &mut picture {
        DynamicImage::ImageLuma8(grey) => stretch(grey, u8::MAX.into()),
        DynamicImage::ImageRgb8(colour) => stretch(colour, u8::MAX.into()),
        DynamicImage::ImageLuma16(grey) => stretch(grey, u16::MAX.into()),
        DynamicImage::ImageRgb16(colour) => stretch(colour, u16::MAX.into()),
        _ => {}
    }
    let is_deep = picture.color().bytes_per_pixel() > picture.color().channel_count();
    if is_deep { picture.into_rgba8().into() } else { picture }
}

/// The size that a file states, which fails if it is past the limit.
pub(crate) fn size(bytes: &[u8], format: ImageFormat) -> Result<Size> {
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    reader.no_limits();
    let (width, height) = reader.into_dimensions().map_err(damaged)?;
    Size::new(height as usize, width as usize)
}

/// The first frame, turned as its EXIF says.
pub(crate) fn pixels(bytes: &[u8], format: ImageFormat) -> Result<Grid<Rgb>> {
    let mut limits = image::Limits::default();
    limits.max_alloc = Some(9 * size(bytes, format)?.area() as u64 + (1 << 26));
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    reader.limits(limits);
    let mut decoder = reader.into_decoder().map_err(damaged)?;
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    // Most photos are decoded straight into their place, which saves a copy.
    if decoder.color_type() == ColorType::Rgb8 && orientation == Orientation::NoTransforms {
        let (width, height) = decoder.dimensions();
        let mut pixels = Grid::filled(Size::new(height as usize, width as usize)?, Rgb::default());
        decoder.read_image(pixels.cells_mut().as_flattened_mut()).map_err(damaged)?;
        stretch(pixels.cells_mut().as_flattened_mut(), u8::MAX.into());
        return Ok(pixels);
    }
    let mut picture = in_eight_bits(DynamicImage::from_decoder(decoder).map_err(damaged)?);
    picture.apply_orientation(orientation);
    let size = Size::new(picture.height() as usize, picture.width() as usize)?;
    Ok(Grid::from_cells(size, flattened(picture.as_bytes(), picture.color().channel_count().into())))
}

/// Whether a file holds notes beside its pixels, such as where and with what it was taken.
pub(crate) fn has_notes(bytes: &[u8], format: ImageFormat) -> Result<bool> {
    let mut decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder().map_err(damaged)?;
    let notes = [decoder.exif_metadata(), decoder.xmp_metadata(), decoder.iptc_metadata()];
    Ok(!notes.iter().all(|note| matches!(note, Ok(None))))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::photo::encode;

    #[test]
    fn colours_stored_as_0_and_1_mean_black_and_white() {
        let stored = Grid::from_cells(Size::known(1, 3), vec![[0, 0, 0], [1, 1, 1], [1, 0, 0]]);
        let read = pixels(&encode::png(&stored), ImageFormat::Png).unwrap();
        assert_eq!(read.cells(), [[0, 0, 0], [255, 255, 255], [255, 0, 0]]);
    }
}
