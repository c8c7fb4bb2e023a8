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

/// Quotes are as in CSV.
fn columns(line: &str, separator: char) -> Option<Vec<String>> {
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
    Some(words)
}

/// A line's two words, if `separator` parts it in two.
fn pair(line: &str, separator: char) -> Option<[String; 2]> {
    columns(line, separator)?.try_into().ok()
}

type Numbered<T> = Vec<(usize, T)>;

/// The pairs of a table that has more columns on most of its lines, such as a count before or a remark after.
fn of_wide_table(lines: &[(usize, &str)], notices: &mut Notices) -> Option<Numbered<[String; 2]>> {
    let table_by = |separator: char| {
        let rows: Vec<Vec<String>> = lines.iter().map(|(_, line)| columns(line, separator)).collect::<Option<_>>()?;
        (2 * rows.iter().filter(|row| row.len() > 2).count() > rows.len().max(2)).then_some(rows)
    };
    let rows = ['\t', ';', ','].into_iter().find_map(table_by)?;
    let first =
        usize::from(rows[1..].iter().all(|row| row.len() > 2 && row[0].trim_end_matches('.').parse::<u32>().is_ok()));
    let pair_of = |(&(number, _), row): (&(usize, &str), Vec<String>)| {
        Some((number, row.get(first..first + 2)?.to_vec().try_into().ok()?))
    };
    let pairs = lines.iter().zip(rows).map(pair_of).collect::<Option<_>>()?;
    notices.push(msg!("notice-words-columns", first = first + 1, second = first + 2));
    Some(pairs)
}

fn of_two_columns(lines: &[(usize, &str)]) -> Result<Numbered<[String; 2]>> {
    let mut common = SEPARATORS.concat();
    common.retain(|&separator| lines.iter().all(|(_, line)| pair(line, separator).is_some()));
    let numbered = |&(number, line)| Ok((number, read_line(line, &common).map_err(|error| error.at_line(number))?));
    lines.iter().map(numbered).collect()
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
    let mut lines: Numbered<&str> =
        (1..).zip(text.lines()).filter(|(_, line)| is_filled(line)).take(Words::MOST_PAIRS + 3).collect();
    let is_title =
        |line: &str| SEPARATORS.concat().into_iter().all(|mark| !line.trim().trim_end_matches(mark).contains(mark));
    if lines.len() > 2 && is_title(lines[0].1) && !is_title(lines[1].1) {
        notices.push(msg!("notice-words-heading", line = lines.remove(0).0));
    }
    let mut pairs = match of_two_columns(&lines) {
        Ok(pairs) => pairs,
        Err(error) => of_wide_table(&lines, notices).ok_or(error)?,
    };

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
            "Unit 3,,\nice cream,冰淇淋,bīngqílín\ncat,猫,māo",
            "No.\tEnglish\tChinese\n1\tice cream\t冰淇淋\n2\tcat\t猫",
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
