//! Bytes to text.

use std::borrow::Cow;

use encoding_rs::{Encoding, GB18030, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::Notices;
use crate::Result;

/// UTF-16 without a byte-order mark shows in its zero bytes, which fall on every other place.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let head = &bytes[..bytes.len().min(4096)];
    let zeros = |parity: usize| head.iter().skip(parity).step_by(2).filter(|&&byte| byte == 0).count();
    let most = |parity: usize| zeros(parity) > head.len() / 8 && zeros(parity) > 4 * zeros(1 - parity);
    [(1, UTF_16LE), (0, UTF_16BE)].into_iter().find(|&(parity, _)| most(parity)).map(|(_, encoding)| encoding)
}

pub(super) fn text<'a>(bytes: &'a [u8], notices: &mut Notices) -> Result<Cow<'a, str>> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (unmarked_utf16(bytes).unwrap_or(UTF_8), 0));
    let strictly =
        |encoding: &'static Encoding| encoding.decode_without_bom_handling_and_without_replacement(&bytes[mark..]);
    let legacy = || {
        let (name, text) = [("GBK", GB18030), ("Windows-1252", WINDOWS_1252)]
            .into_iter()
            .filter(|_| encoding == UTF_8 && mark == 0)
            .find_map(|(name, encoding)| Some((name, strictly(encoding)?)))?;
        notices.push(msg!("notice-encoding", name = name));
        Some(text)
    };
    let text = strictly(encoding)
        .or_else(legacy)
        .filter(|text| !text.contains('\0'))
        .ok_or_else(|| error!(NotText, "not-text"))?;
    if text.trim().is_empty() {
        return Err(error!(NoBoard, "no-board"));
    }
    Ok(if text.contains('\n') || !text.contains('\r') { text } else { text.replace('\r', "\n").into() })
}

/// The lines of a text, each with its number from 1.
pub(super) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    // Old DOS editors end a file with Ctrl+Z.
    (1..).zip(text.trim_end_matches('\x1a').lines().map(|line| line.trim_end_matches('\r')))
}
