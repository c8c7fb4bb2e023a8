//! Reading and writing whole files safely.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use super::{Options, Source};
use crate::control::Control;
use crate::{Error, Result};

/// The largest board, at eight bytes a cell.
const MOST_BYTES: u64 = 1 << 31;
const CHUNK: u64 = 4 << 20;

/// Reads all of `input`, unless its first part already shows a board past the limits.
pub(crate) fn read_from(mut input: impl Read, length: u64, options: &Options, control: &Control) -> Result<Vec<u8>> {
    let too_large = || error!("file-limit");
    let mut bytes = Vec::new();
    while input.by_ref().take(CHUNK).read_to_end(&mut bytes)? as u64 == CHUNK {
        if bytes.len() as u64 == CHUNK {
            let head = &bytes
                [..bytes.iter().rposition(|&byte| byte == b'\n').filter(|&end| end > 1 << 10).unwrap_or(bytes.len())];
            let is_picture = image::guess_format(head).is_ok();
            match Source::parse(head, options, &mut Vec::new(), &Control::default()) {
                Err(error) if error.is("size-limit") || error.is("link-limit") => return Err(error),
                Err(error) if error.is("not-text") && !is_picture && head.starts_with(&[0; 4]) => return Err(error),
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

pub(crate) fn read(path: &Path, options: &Options, control: &Control) -> Result<Vec<u8>> {
    let read = || {
        let file = File::open(path)?;
        read_from(&file, file.metadata()?.len(), options, control)
    };
    read().map_err(|error| error.in_file(path))
}

/// Writes a file so that, whatever happens, it holds either all of the old content or all of the new.
pub(crate) fn write_with(path: &Path, fill: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    let write = || {
        // Through a symbolic link, it is the file linked to that is replaced.
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let folder = target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        let old = fs::metadata(&target).ok();
        match &old {
            Some(old) if old.is_dir() => return Err(io::Error::from(io::ErrorKind::IsADirectory).into()),
            Some(old) if old.permissions().readonly() || !old.is_file() => return Err(error!("io-denied")),
            _ => {}
        }
        // Made as any new file is, so that its permissions follow the user's defaults.
        let create = |path: &Path| File::options().write(true).create_new(true).open(path);
        let mut draft = tempfile::Builder::new().prefix(".mazelink-").make_in(folder, create)?;
        if let Some(old) = old {
            draft.as_file().set_permissions(old.permissions())?;
        }
        let mut buffered = io::BufWriter::new(draft.as_file_mut());
        fill(&mut buffered)?;
        buffered.flush()?;
        drop(buffered);
        draft.as_file().sync_all()?;
        draft.persist(&target).map_err(|failed| failed.error)?;
        Ok(())
    };
    write().map_err(|error: Error| error.in_file(path))
}

pub(crate) fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    write_with(path, |file| Ok(file.write_all(bytes)?))
}
