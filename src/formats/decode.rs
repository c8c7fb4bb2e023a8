//! Bytes to text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use super::{Doubt, Options};
use crate::Result;
use crate::text::Language;

fn guess(bytes: &[u8]) -> &'static Encoding {
    // The detector is slow, and has made up its mind long before the end of a large file.
    const SAMPLE: usize = 1 << 20;
    // The command line speaks English to everyone, so there the system's language has its say.
    let language =
        Some(Language::current()).filter(|&own| own != Language::English).unwrap_or_else(Language::of_system);
    let hint: Option<&[u8]> = match language {
        Language::English => None,
        Language::Simplified => Some(b"cn"),
        Language::Traditional => Some(b"tw"),
    };
    let rest = &bytes[Encoding::ascii_valid_up_to(bytes).saturating_sub(2)..];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&rest[..rest.len().min(SAMPLE)], rest.len() <= SAMPLE);
    detector.guess(hint, Utf8Detection::Deny)
}

pub(super) fn text<'a>(bytes: &'a [u8], options: &Options, doubts: &mut Vec<Doubt>) -> Result<Cow<'a, str>> {
    let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    let known = options.encoding.or(marked);
    let text = match (known, str::from_utf8(bytes)) {
        (None, Ok(text)) => Cow::Borrowed(text),
        _ => {
            let encoding = known.unwrap_or_else(|| guess(bytes));
            if known.is_none() {
                doubts.push(Doubt::Encoding(encoding));
            }
            match encoding.decode_with_bom_removal(bytes) {
                (_, true) => return Err(error!(NotText, "bad-encoding", name = encoding.name())),
                (text, false) => text,
            }
        }
    };
    if text.contains('\0') {
        doubts.clear();
        return Err(error!(NotText, "not-text"));
    } else if text.trim().is_empty() {
        return Err(error!(NoBoard, "no-board"));
    }
    Ok(if text.contains('\n') || !text.contains('\r') { text } else { text.replace('\r', "\n").into() })
}

/// The lines of a text, each with its number from 1.
pub(super) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    // Old DOS editors end a file with Ctrl+Z.
    (1..).zip(text.trim_end_matches('\x1a').lines().map(|line| line.trim_end_matches('\r')))
}

/// A JSON object, without any comment, code fence or declaration around it.
pub(super) fn braced(text: &str) -> Option<&str> {
    let rest = &text[text.find('{')?..];
    Some(rest.rfind('}').map_or(rest, |end| &rest[..=end]))
}
