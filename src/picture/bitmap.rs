//! Writes a PNG file row by row.

use std::io::{self, Write};

use flate2::Crc;
use png::text_metadata::TEXtChunk;

use super::embedded;
use crate::Result;
use crate::control::Control;
use crate::grid::Size;
use crate::photo::Rgb;

pub(super) fn write(
    file: &mut dyn Write,
    size: Size,
    mut pixels_of_row: impl FnMut(usize) -> Vec<Rgb>,
    native: Option<&str>,
    control: &Control,
) -> Result<()> {
    let mut encoder = png::Encoder::new(file, size.cols() as u32, size.rows() as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(if size.area() > 1 << 22 { png::Compression::Fast } else { png::Compression::Balanced });
    let mut writer = encoder.write_header().map_err(io::Error::from)?;
    let (mut stream, mut checksum) = (writer.stream_writer_with_size(1 << 16).map_err(io::Error::from)?, Crc::new());
    for row in 0..size.rows() {
        control.report(row, size.rows())?;
        let pixels = pixels_of_row(row);
        checksum.update(pixels.as_flattened());
        stream.write_all(pixels.as_flattened())?;
    }
    stream.finish().map_err(io::Error::from)?;
    if let Some(native) = native {
        let chunk = TEXtChunk::new(embedded::KEYWORD, embedded::pack(native, &checksum));
        writer.write_text_chunk(&chunk).map_err(io::Error::from)?;
    }
    Ok(writer.finish().map_err(io::Error::from)?)
}
