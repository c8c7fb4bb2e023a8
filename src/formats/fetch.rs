//! Reading a whole file, unless it is plainly past the limits.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::{Options, Source};
use crate::control::Control;
use crate::{ErrorKind, Result};

/// The largest board, at eight bytes a cell.
const MOST_BYTES: u64 = 1 << 31;
const CHUNK: u64 = 4 << 20;

/// Reads all of `input`, unless its first part already shows a board past the limits.
pub(crate) fn from_stream(mut input: impl Read, length: u64, options: &Options, control: &Control) -> Result<Vec<u8>> {
    let too_large = || error!(TooLarge, "file-limit");
    let mut bytes = Vec::new();
    while input.by_ref().take(CHUNK).read_to_end(&mut bytes)? as u64 == CHUNK {
        if bytes.len() as u64 == CHUNK {
            let head = &bytes
                [..bytes.iter().rposition(|&byte| byte == b'\n').filter(|&end| end > 1 << 10).unwrap_or(bytes.len())];
            let is_picture = image::guess_format(head).is_ok();
            let is_scenarios = head.starts_with(b"version 1");
            match Source::parse(head, options, &mut Vec::new(), &Control::default()) {
                Err(error) if error.kind() == ErrorKind::TooLarge && !is_scenarios => return Err(error),
                Err(error) if error.kind() == ErrorKind::NotText && !is_picture && head.starts_with(&[0; 4]) => {
                    return Err(error);
                }
                _ if length > MOST_BYTES => return Err(too_large()),
                _ => bytes.reserve_exact((length + CHUNK) as usize - bytes.len().min(length as usize)),
            }
        }
        if bytes.len() as u64 > MOST_BYTES {
            return Err(too_large());
        }
        control.report(bytes.len(), length as usize)?;
    }
    Ok(bytes)
}

pub(crate) fn from_file(path: &Path, options: &Options, control: &Control) -> Result<Vec<u8>> {
    let read = || {
        let file = File::open(path)?;
        from_stream(&file, file.metadata()?.len(), options, control)
    };
    read().map_err(|error| error.in_file(path))
}
