//! A folder of pictures as the faces of tiles.

use std::path::{Path, PathBuf};

use super::{Photo, decode, reduced};
use crate::control::Control;
use crate::grid::Area;
use crate::sorting::Arrange;
use crate::text::Msg;
use crate::{Result, disk};

const MOST_FACES: usize = 100;
const MOST_BYTES: u64 = 64 << 20;
const MOST_PIXELS: usize = 64 << 20;

/// A picture file, made no longer than `side`.
pub(crate) fn small_picture(path: &Path, side: usize) -> Result<Photo> {
    if path.metadata()?.len() > MOST_BYTES {
        return Err(decode::damaged(path.display()));
    }
    let bytes = std::fs::read(path)?;
    let format = image::guess_format(&bytes).map_err(decode::damaged)?;
    let size = decode::size(&bytes, format)?;
    if size.area() > MOST_PIXELS {
        return Err(decode::damaged(size));
    }
    let pixels = decode::pixels(&bytes, format)?;
    let factor = size.longest_side().div_ceil(side);
    Ok(Photo::new(reduced(&pixels, Area::of(pixels.size()), factor)))
}

/// The pictures in the order of their names, and what was left out.
pub(crate) fn faces(folder: &Path, control: &Control) -> Result<(Vec<Photo>, Vec<Msg>)> {
    let entries = folder.read_dir().map_err(|error| crate::Error::from(error).in_file(folder))?.flatten();
    let shown = entries.filter(|entry| !disk::is_litter(&entry.file_name()));
    let mut files: Vec<PathBuf> = shown.map(|entry| entry.path()).filter(|path| path.is_file()).collect();
    files.arrange();
    let (mut faces, mut left_out): (Vec<Photo>, Vec<String>) = (Vec::new(), Vec::new());
    for (index, path) in files.iter().enumerate() {
        control.report(index, files.len())?;
        // Two kinds with one face would look as if they linked.
        let is_new = |face: &Photo| faces.iter().all(|other| other.pixels() != face.pixels());
        match (faces.len() < MOST_FACES).then(|| small_picture(path, Photo::FACE_SIDE).ok()).flatten().filter(is_new) {
            Some(face) => faces.push(face),
            None => left_out.push(path.file_name().unwrap_or_default().to_string_lossy().into_owned()),
        }
    }
    if faces.is_empty() {
        return Err(error!(Unsuitable, "faces-none").in_file(folder));
    }
    let names = left_out[..left_out.len().min(5)].join(", ");
    let notice = (!left_out.is_empty()).then(|| msg!("notice-faces-left-out", count = left_out.len(), names = names));
    Ok((faces, notice.into_iter().collect()))
}
