//! What a program printed, as text.

use encoding_rs::{BIG5, Encoding, GBK, UTF_8};

use crate::formats;

/// What `system("pause")` prints, in the encoding of the console and not in the program's.
const PAUSE_PROMPTS: [&str; 3] = ["Press any key to continue . . . ", "请按任意键继续. . . ", "請按任意鍵繼續 . . . "];

fn with_line_break_for(prompt: &[u8], bytes: &[u8]) -> Vec<u8> {
    let (mut kept, mut rest) = (Vec::with_capacity(bytes.len()), bytes);
    while let Some(at) = rest.windows(prompt.len()).position(|window| window == prompt) {
        kept.extend_from_slice(&rest[..at]);
        kept.push(b'\n');
        rest = &rest[at + prompt.len()..];
    }
    kept.extend_from_slice(rest);
    kept
}

/// Without the codes that colour a terminal or clear it.
fn without_escapes(text: &str) -> String {
    let mut parts = text.split("\x1B[");
    let first = parts.next().unwrap_or_default();
    let after_code =
        |part: &'_ str| part.split_once(|sign: char| sign.is_ascii_alphabetic()).map_or(0, |(_, rest)| rest.len());
    [first].into_iter().chain(parts.map(|part| &part[part.len() - after_code(part)..])).collect()
}

/// A stray byte spoils no more than itself.
pub(in crate::classroom) fn decoded(bytes: &[u8]) -> String {
    formats::text(bytes).unwrap_or_else(|_| String::from_utf8_lossy(bytes).into_owned())
}

pub(in crate::classroom) fn text(bytes: &[u8]) -> String {
    let mut own = bytes.to_vec();
    if Encoding::for_bom(bytes).is_none_or(|(encoding, _)| encoding == UTF_8) {
        own.retain(|&byte| byte != 0);
    }
    for prompt in PAUSE_PROMPTS {
        for encoding in [UTF_8, GBK, BIG5] {
            own = with_line_break_for(&encoding.encode(prompt.trim_end()).0, &own);
        }
    }
    without_escapes(&decoded(&own))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pause_neither_joins_the_answer_nor_garbles_it() {
        for (prompt, encoding) in PAUSE_PROMPTS.into_iter().zip([UTF_8, GBK, BIG5]) {
            let printed = ["步数：5".as_bytes(), &encoding.encode(prompt).0, b"\r\n"].concat();
            assert_eq!(text(&printed).trim(), "步数：5");
        }
    }

    #[test]
    fn a_nul_or_a_colour_erases_nothing() {
        assert_eq!(text(b"\x1B[2J\x1B[1;32m14\0\x1B[0m\n"), "14\n");
    }
}
