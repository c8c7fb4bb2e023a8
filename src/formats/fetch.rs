//! Reading a whole file, unless it is plainly past the limits.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::plain::is_prose;
use super::{Options, Source};
use crate::control::Control;
use crate::{ErrorKind, Result};

/// The largest board, at eight bytes a cell.
const MOST_BYTES: u64 = 1 << 31;
const CHUNK: u64 = 4 << 20;

/// Whether the middle of a file's first part is words, as in a program or a list of scenarios, and so no rows.
fn has_words(head: &[u8]) -> bool {
    is_prose(&String::from_utf8_lossy(&head[head.len() / 2..][..200]))
}

/// Whether it begins as a judge's input does, with a size within the limits. That may hold many boards, which pass
/// for one long one when the last is cut short.
fn begins_with_size(head: &[u8], options: &Options) -> bool {
    let text = String::from_utf8_lossy(&head[..head.len().min(200)]);
    let is_size = |line: &str| match line.split_whitespace().map(str::parse).collect::<Vec<_>>()[..] {
        [Ok(rows @ 2..), Ok(cols @ 2..), ref more @ ..] if more.len() < 2 => options.mode.size(rows, cols).is_ok(),
        _ => false,
    };
    text.lines().take(2).any(is_size)
}

/// Fails if a file's first part is all one row of an array, which no reader could judge before its closing bracket.
fn require_short_row(head: &[u8], options: &Options) -> Result<()> {
    let is_one_row = head.starts_with(b"[") && head.iter().all(|byte| b"[0123456789, ".contains(byte));
    let cells = || head.iter().filter(|&&byte| byte == b',').count() + 1;
    if is_one_row && options.cols.is_none() { options.mode.size(1, cells()).map(drop) } else { Ok(()) }
}

/// Reads all of `input`, unless its first part already shows a board past the limits.
pub(crate) fn from_stream(mut input: impl Read, length: u64, options: &Options, control: &Control) -> Result<Vec<u8>> {
    let too_large = || error!(TooLarge, "file-limit");
    let mut bytes = Vec::new();
    while input.by_ref().take(CHUNK).read_to_end(&mut bytes)? as u64 == CHUNK {
        if bytes.len() as u64 == CHUNK {
            let head = &bytes
                [..bytes.iter().rposition(|&byte| byte == b'\n').filter(|&end| end > 1 << 10).unwrap_or(bytes.len())];
            let is_picture = image::guess_format(head).is_ok();
            require_short_row(head, options)?;
            match Source::parse(head, options, &mut Vec::new(), &Control::default()) {
                Err(error)
                    if error.kind() == ErrorKind::TooLarge && !has_words(head) && !begins_with_size(head, options) =>
                {
                    return Err(error);
                }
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

/// A file that another names, such as a map's picture or tileset.
pub(super) fn named_file(name: &Path, options: &Options) -> Result<Vec<u8>> {
    const MOST: u64 = 256 << 20;
    // A share on another computer would be sent the user's name, just for being named.
    let is_remote = name.to_string_lossy().replace('\\', "/").starts_with("//");
    let folder = if is_remote { None } else { options.folder.as_ref() };
    let path = folder.ok_or_else(|| error!(Io, "io-not-found").in_file(name))?.join(name);
    let read = || match path.metadata()? {
        about if !about.is_file() => Err(error!(Io, "io-not-found")),
        about if about.len() > MOST => Err(error!(TooLarge, "named-file-limit")),
        _ => Ok(std::fs::read(&path)?),
    };
    read().map_err(|error| error.in_file(name))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::Mode;

    #[test]
    fn an_endless_row_is_refused_early_and_a_long_program_is_not() {
        let fetch = |text: String| from_stream(text.as_bytes(), 0, &Options::of(Mode::Maze), &Control::default());
        assert_eq!(fetch(format!("[{}", "0,1,".repeat(1 << 20))).unwrap_err().kind(), ErrorKind::TooLarge);
        assert!(fetch(format!("// {}\n", "remark ".repeat(30)).repeat(21_000)).is_ok());
        assert!(fetch(format!("99 99\n{}", format!("{}\n", "0 ".repeat(99)).repeat(99)).repeat(220)).is_ok());
    }
}
