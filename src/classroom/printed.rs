//! What a program printed, as text.

use encoding_rs::{BIG5, GBK, UTF_8};

use crate::{Result, formats};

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

pub(super) fn text(bytes: &[u8]) -> Result<String> {
    let mut own = bytes.to_vec();
    for prompt in PAUSE_PROMPTS {
        for encoding in [UTF_8, GBK, BIG5] {
            own = with_line_break_for(&encoding.encode(prompt.trim_end()).0, &own);
        }
    }
    if own.trim_ascii().is_empty() { Ok(String::new()) } else { formats::text(&own) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pause_neither_joins_the_answer_nor_garbles_it() {
        for (prompt, encoding) in PAUSE_PROMPTS.into_iter().zip([UTF_8, GBK, BIG5]) {
            let printed = ["步数：5".as_bytes(), &encoding.encode(prompt).0, b"\r\n"].concat();
            assert_eq!(text(&printed).unwrap().trim(), "步数：5");
        }
    }
}
