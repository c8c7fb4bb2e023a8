//! From pixels to the bytes of a picture file.

use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::PngEncoder;
use image::{ExtendedColorType, ImageEncoder};

use super::Rgb;
use crate::grid::Grid;

fn write(pixels: &Grid<Rgb>, encoder: impl ImageEncoder) {
    let (width, height) = (pixels.size().cols() as u32, pixels.size().rows() as u32);
    let written = encoder.write_image(pixels.cells().as_flattened(), width, height, ExtendedColorType::Rgb8);
    written.expect("both formats hold a picture of any grid's size, and memory takes any write");
}

pub(crate) fn png(pixels: &Grid<Rgb>) -> Vec<u8> {
    let mut file = Vec::new();
    write(pixels, PngEncoder::new(&mut file));
    file
}

pub(super) fn jpeg(pixels: &Grid<Rgb>) -> Vec<u8> {
    let mut file = Vec::new();
    write(pixels, JpegEncoder::new_with_quality(&mut file, 88));
    file
}
