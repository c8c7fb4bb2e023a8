//! A list of word pairs, one pair a line.

use super::{Doubt, Notices, Options, decode};
use crate::Result;
use crate::link::Words;

/// Far more than the longest list of the longest words.
const MOST_BYTES: usize = 1 << 20;
/// The full-width forms part a line only if nothing else does, since Chinese uses them within a meaning too.
const SEPARATORS: [&[char]; 3] = [&['\t'], &[',', ';'], &['，', '；']];
const HEADINGS: &str = "word words term meaning definition translation question answer front back english chinese \
    french français german deutsch spanish español japanese 日本語     单词 單字 單詞 词语 詞語 英文 中文 英语 英語 释义 釋義 意思 翻译 翻譯 问题 問題 答案";

/// A line's two words, if `separator` parts it in two. Quotes are as in CSV.
fn pair(line: &str, separator: char) -> Option<[String; 2]> {
    let tidy = |word: &str| word.split_whitespace().collect::<Vec<_>>().join(" ");
    let mut words: Vec<String> = if line.contains('"') && separator.is_ascii() {
        let line = line.replace(&format!("{separator} \""), &format!("{separator}\""));
        let mut reader =
            csv::ReaderBuilder::new().has_headers(false).delimiter(separator as u8).from_reader(line.as_bytes());
        reader.records().next()?.ok()?.iter().map(tidy).collect()
    } else {
        line.split(separator).map(tidy).collect()
    };
    while words.pop_if(|word| word.is_empty()).is_some() {}
    words.try_into().ok()
}

/// `common` holds the separators that part every line of the list.
fn read_line(line: &str, common: &[char]) -> Result<[String; 2]> {
    for group in SEPARATORS {
        let tried = group.iter().filter(|separator| common.is_empty() || common.contains(separator));
        let mut pairs: Vec<[String; 2]> = tried.filter_map(|&separator| pair(line, separator)).collect();
        match pairs.pop() {
            Some(pair) if pairs.is_empty() => return Ok(pair),
            Some(_) => return Err(error!(Malformed, "words-ambiguous")),
            None if common.is_empty() && line.trim_end_matches(group).contains(group) => break,
            None => {}
        }
    }
    Err(error!(Malformed, "words-not-a-pair"))
}

pub(crate) fn decode(bytes: &[u8], options: &Options, doubts: &mut Vec<Doubt>) -> Result<String> {
    match bytes.len() {
        0 => Err(error!(NoBoard, "words-none")),
        1..=MOST_BYTES => Ok(decode::text(bytes, options, doubts)?.into_owned()),
        _ => Err(error!(TooLarge, "words-limit")),
    }
}

pub(crate) fn read(text: &str, notices: &mut Notices) -> Result<Words> {
    if text.len() > MOST_BYTES {
        return Err(error!(TooLarge, "words-limit"));
    }
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    // Excel may name its separator on a line of its own.
    let is_filled = |line: &str| {
        !["sep=;", "sep=,"].contains(&line) && line.contains(|sign: char| !sign.is_whitespace() && !",;".contains(sign))
    };
    let lines: Vec<(usize, &str)> =
        (1..).zip(text.lines()).filter(|(_, line)| is_filled(line)).take(Words::MOST_PAIRS + 2).collect();
    let mut common = SEPARATORS.concat();
    common.retain(|&separator| lines.iter().all(|(_, line)| pair(line, separator).is_some()));
    let numbered = |&(number, line)| Ok((number, read_line(line, &common).map_err(|error| error.at_line(number))?));
    let mut pairs: Vec<(usize, [String; 2])> = lines.iter().map(numbered).collect::<Result<_>>()?;

    let is_heading = |word: &String| HEADINGS.split(' ').any(|heading| heading.eq_ignore_ascii_case(word));
    let headings = pairs.iter().take_while(|(_, pair)| pair.iter().all(is_heading)).count();
    if headings == 1 && pairs.len() > 1 {
        notices.push(msg!("notice-words-heading", line = pairs.remove(0).0));
    }
    if pairs.is_empty() { Err(error!(NoBoard, "words-none")) } else { Words::new(pairs) }
}

#[cfg(test)]
mod tests {
    fn read(text: &str) -> Result<String, String> {
        let words = super::read(text, &mut Vec::new()).map_err(|error| error.to_string())?;
        Ok(words.pairs().iter().map(|pair| pair.join("=")).collect::<Vec<_>>().join("|"))
    }

    #[test]
    fn a_list_is_the_same_however_it_was_saved() {
        let lists = [
            "ice cream,冰淇淋\ncat,猫",
            "\r\nice  cream ; 冰淇淋\r\n\r\ncat;猫;\r\n;;\r\n",
            "sep=;\nice cream;冰淇淋\ncat;猫",
            "English\tChinese\rice cream\t冰淇淋\rcat\t猫\r",
            "\"ice cream\", \"冰淇淋\"\ncat，猫",
        ];
        lists.iter().for_each(|list| assert_eq!(read(list).as_deref(), Ok("ice cream=冰淇淋|cat=猫"), "{list}"));
        assert_eq!(read("1,5;one and a half\n2;two").as_deref(), Ok("1,5=one and a half|2=two"));
        assert_eq!(read("run,跑，奔跑\n\"a, b\",c").as_deref(), Ok("run=跑，奔跑|a, b=c"));
    }

    #[test]
    fn a_bad_list_is_refused_with_its_line() {
        let long = format!("a,b\n{},c", "x".repeat(49));
        for (list, line, cause) in [
            ("a,b\nc", 2, "exactly two"),
            ("a,b\n\nc,d,e", 3, "exactly two"),
            ("a,b\n,c", 2, "exactly two"),
            ("a,b;c", 1, "could be parted"),
            ("a,b\nc,a", 2, "on line 1 already"),
            (&long, 2, "too long"),
        ] {
            let error = read(list).unwrap_err();
            assert!(error.to_lowercase().contains(&format!("line {line}")) && error.contains(cause), "{error}");
        }
    }
}
