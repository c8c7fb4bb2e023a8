//! The native file that rides inside an exported picture, with a checksum of the picture that it belongs to.

use std::io::{Read, Write};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use flate2::{Compression, Crc, read::ZlibDecoder, write::ZlibEncoder};

/// The keyword of the text chunk that holds it in a PNG file.
pub(crate) const KEYWORD: &str = "Mazelink";
const OPENING: &str = "<metadata id=\"mazelink\">";
const CLOSING: &str = "</metadata>";

/// The checksum in hexadecimal, a space, and the file compressed and in Base64.
pub(super) fn pack(native: &str, picture: &Crc) -> String {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::fast());
    let compressed =
        encoder.write_all(native.as_bytes()).and_then(|()| encoder.finish()).expect("memory takes any write");
    format!("{:08x} {}", picture.sum(), BASE64_STANDARD.encode(compressed))
}

/// The native file, unless the picture has been changed since. `most_bytes` bounds what it may unpack to.
pub(crate) fn unpack(embedded: &str, picture: &Crc, most_bytes: usize) -> Option<String> {
    let packed = embedded.strip_prefix(&format!("{:08x} ", picture.sum()))?;
    let (compressed, mut native) = (BASE64_STANDARD.decode(packed).ok()?, String::new());
    let length = ZlibDecoder::new(&compressed[..]).take(most_bytes as u64).read_to_string(&mut native).ok()?;
    (length < most_bytes).then_some(native)
}

/// White space does not count, since editors and version control change it freely.
fn svg_checksum(parts: [&str; 2]) -> Crc {
    let mut checksum = Crc::new();
    parts.into_iter().flat_map(str::split_whitespace).for_each(|word| checksum.update(word.as_bytes()));
    checksum
}

pub(super) fn add_to_svg(svg: &str, native: &str) -> String {
    let (drawing, end) = svg.split_at(svg.rfind("</svg>").unwrap_or(svg.len()));
    format!("{drawing}{OPENING}{}{CLOSING}\n{end}", pack(native, &svg_checksum([drawing, end])))
}

/// The board that is embedded in an SVG file, and the checksum of all the rest.
pub(crate) fn find_in_svg(svg: &str) -> Option<(&str, Crc)> {
    let (before, rest) = svg.rsplit_once(OPENING)?;
    let (embedded, after) = rest.split_once(CLOSING)?;
    Some((embedded.trim(), svg_checksum([before, after])))
}
