//! A list of word pairs, one pair a line, with any note in a third column.

use std::collections::HashSet;

use unicode_width::UnicodeWidthStr;

use super::{Doubt, Notices, Options, decode};
use crate::Result;
use crate::link::{WordPair, Words, is_east_asian};

/// Far more than the longest list of the longest words.
const MOST_BYTES: usize = 1 << 20;
/// The full-width forms part a line only if nothing else does, since Chinese uses them within a meaning too.
const SEPARATORS: [&[char]; 3] = [&['\t'], &[',', ';'], &['，', '；']];
const MARKS: [char; 4] = [',', ';', '，', '；'];
/// The words of one entry translate each other, so a line with two of them is a pair to be learnt.
const HEADINGS: [&str; 12] = [
    "word words term 单词 單字 單詞 词语 詞語",
    "meaning definition 释义 釋義 意思",
    "translation 翻译 翻譯",
    "question 问题 問題",
    "answer 答案",
    "front",
    "back",
    "english 英文 英语 英語",
    "chinese 中文 汉字 漢字",
    "french français german deutsch",
    "spanish español",
    "japanese 日本語",
];
const TONE_MARKS: &str = "āáǎàēéěèīíǐìōóǒòūúǔùǖǘǚǜ";

type Numbered<T> = Vec<(usize, T)>;

pub(crate) struct WordList {
    pub(crate) words: Words,
    /// The first pair, and whether it was left out as a heading.
    pub(crate) first: (WordPair, bool),
}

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

/// A line's words, joined into columns wherever the script stays the same.
fn by_script(line: &str) -> Vec<String> {
    let words: Vec<&str> = line.split_whitespace().collect();
    words.chunk_by(|a, b| is_east_asian(a) == is_east_asian(b)).map(|column| column.join(" ")).collect()
}

fn by_wide_gaps(line: &str) -> Vec<String> {
    let columns = line.split("  ").flat_map(|part| part.split('\u{3000}')).map(str::trim);
    columns.filter(|column| !column.is_empty()).map(str::to_owned).collect()
}

fn by_one_space(line: &str) -> Vec<String> {
    let words: Vec<String> = line.split_whitespace().map(str::to_owned).collect();
    if words.len() == 2 { words } else { Vec::new() }
}

/// A line without the number that a list gives it, as in `12. river`.
fn unnumbered(line: &str, number: usize) -> Option<&str> {
    let rest = line.trim_start().strip_prefix(&number.to_string())?;
    rest.starts_with(['.', ')', '、', ' ']).then(|| rest.trim_start_matches(['.', ')', '、', ' ']))
}

/// The rows of a list whose columns are parted by spaces, in the first way that parts every line.
fn rows_by_spaces(lines: &[(usize, &str)]) -> Option<Numbered<Vec<String>>> {
    let stripped: Option<Vec<&str>> = (1..).zip(lines).map(|(number, (_, line))| unnumbered(line, number)).collect();
    let plain: Vec<&str> = lines.iter().map(|&(_, line)| line).collect();
    let rows_of = |texts: &[&str], part: fn(&str) -> Vec<String>| {
        let rows: Vec<Vec<String>> = texts.iter().map(|text| part(text)).collect();
        let has_separator = |row: &Vec<String>| row[0].contains(MARKS) || row[1].starts_with(MARKS);
        let is_parted = rows.iter().all(|row| row.len() >= 2)
            && 2 * rows.iter().filter(|row| has_separator(row)).count() < rows.len();
        is_parted.then(|| lines.iter().map(|&(number, _)| number).zip(rows).collect())
    };
    if plain.iter().any(|line| line.trim().contains('\t')) {
        return None;
    }
    let mut versions = stripped.iter().chain([&plain]);
    versions.find_map(|texts| [by_wide_gaps, by_script, by_one_space].into_iter().find_map(|part| rows_of(texts, part)))
}

/// The rows of a table that has more than two columns. With commas most lines must, since a meaning may hold one.
fn rows_of_wide_table(lines: &[(usize, &str)]) -> Option<Numbered<Vec<String>>> {
    ['\t', ';', ',', '，'].into_iter().find_map(|separator| {
        let row = |&(number, line): &(usize, &str)| Some((number, columns(line, separator)?));
        let rows: Numbered<Vec<String>> = lines.iter().map(row).collect::<Option<_>>()?;
        let wide = rows.iter().filter(|(_, row)| row.len() > 2).count();
        (separator == '\t' && wide > 0 || 2 * wide > rows.len().max(2)).then_some(rows)
    })
}

fn rows_of_two(lines: &[(usize, &str)]) -> Result<Numbered<Vec<String>>> {
    let mut common = SEPARATORS.concat();
    common.retain(|&separator| lines.iter().all(|(_, line)| pair(line, separator).is_some()));
    let row = |&(number, line)| Ok((number, read_line(line, &common).map_err(|error| error.at_line(number))?.into()));
    lines.iter().map(row).collect()
}

/// The rows, without any title above them.
fn rows(lines: &[(usize, &str)], notices: &mut Notices) -> Result<Numbered<Vec<String>>> {
    let is_unparted =
        |line: &str| SEPARATORS.concat().into_iter().all(|mark| !line.trim().trim_end_matches(mark).contains(mark));
    let may_have_title = lines.len() > 2 && is_unparted(lines[0].1);
    let below_title = if may_have_title { rows_by_spaces(&lines[1..]) } else { None };
    let is_by_script = |line: &str| by_script(line).len() > 1;
    // "Unit 3" has two words too, but not the two scripts of the lines below it.
    let stands_out =
        may_have_title && !is_by_script(lines[0].1) && lines[1..].iter().all(|(_, line)| is_by_script(line));
    if !stands_out && let Some(rows) = rows_by_spaces(lines) {
        return Ok(rows);
    }
    let has_title = below_title.is_some() || may_have_title && !is_unparted(lines[1].1);
    if has_title {
        notices.push(msg!("notice-words-heading", line = lines[0].0));
    }
    let lines = &lines[usize::from(has_title)..];
    below_title.map_or_else(|| rows_of_two(lines).or_else(|error| rows_of_wide_table(lines).ok_or(error)), Ok)
}

/// Which columns hold the two words and the note. A count may stand before them, and pinyin between the words.
fn chosen_columns(rows: &[(usize, Vec<String>)]) -> [usize; 3] {
    let is_count = |row: &Vec<String>| row.len() > 2 && row[0].trim_end_matches('.').parse::<u32>().is_ok();
    let first = usize::from(rows.len() > 1 && rows[1..].iter().all(|(_, row)| is_count(row)));
    let has_pronunciation = |row: &Vec<String>| match &row[first.min(row.len())..] {
        [word, middle, _, ..] => {
            middle.starts_with(['/', '[']) || is_east_asian(word) && middle.contains(|sign| TONE_MARKS.contains(sign))
        }
        _ => false,
    };
    let is_note_between = 2 * rows.iter().filter(|(_, row)| has_pronunciation(row)).count() > rows.len();
    (if is_note_between { [0, 2, 1] } else { [0, 1, 2] }).map(|column| first + column)
}

fn pairs_in(rows: Numbered<Vec<String>>, notices: &mut Notices) -> Numbered<WordPair> {
    let [first, second, third] = chosen_columns(&rows);
    let cell = |row: &[String], column: usize| row.get(column).cloned().unwrap_or_default();
    // A column of whole sentences would not fit under the words.
    let has_notes = rows.iter().all(|(_, row)| cell(row, third).width() <= Words::LONGEST);
    let widest = rows.iter().map(|(_, row)| row.len()).max().unwrap_or(0);
    if first > 0 || widest > 2 + usize::from(has_notes) {
        notices.push(msg!("notice-words-columns", first = first + 1, second = second + 1));
    }
    let pair = |row: &[String]| WordPair {
        words: [cell(row, first), cell(row, second)],
        note: if has_notes { cell(row, third) } else { String::new() },
    };
    rows.iter().map(|(number, row)| (*number, pair(row))).collect()
}

fn is_heading(pair: &WordPair) -> bool {
    let has = |entry: &str, word: &str| entry.split(' ').any(|heading| heading.eq_ignore_ascii_case(word));
    let entries = pair.words.each_ref().map(|word| HEADINGS.iter().position(|entry| has(entry, word)));
    let [first, second] = pair.words.each_ref().map(|word| is_east_asian(word));
    let is_translation = entries[0] == entries[1] && first != second;
    entries.iter().all(Option::is_some) && !is_translation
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

/// Whether the first pair `has_heading` is guessed, unless it is told.
pub(crate) fn read(text: &str, has_heading: Option<bool>, notices: &mut Notices) -> Result<WordList> {
    if text.len() > MOST_BYTES {
        return Err(error!(TooLarge, "words-limit"));
    }
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    // Excel may name its separator on a line of its own.
    let is_filled = |line: &str| {
        !["sep=;", "sep=,"].contains(&line) && line.contains(|sign: char| !sign.is_whitespace() && !",;".contains(sign))
    };
    let lines: Numbered<&str> =
        (1..).zip(text.lines()).filter(|(_, line)| is_filled(line)).take(Words::MOST_PAIRS + 3).collect();
    let mut pairs = pairs_in(rows(&lines, notices)?, notices);
    let Some((line, first)) = pairs.first().cloned() else { return Err(error!(NoBoard, "words-none")) };
    let looks_like_heading = pairs.iter().take_while(|(_, pair)| is_heading(pair)).count() == 1;
    let is_left_out = pairs.len() > 1 && has_heading.unwrap_or(looks_like_heading);
    if is_left_out {
        pairs.remove(0);
    }
    if is_left_out && has_heading.is_none() {
        notices.push(msg!("notice-words-header", line = line));
    }
    Ok(WordList { words: Words::new(pairs)?, first: (first, is_left_out) })
}

/// Whether a text is more likely a list than a board. A board repeats its symbols, and they are seldom whole words.
pub(crate) fn is_likely(text: &str) -> bool {
    let Ok(WordList { words, .. }) = read(text, None, &mut Vec::new()) else { return false };
    let is_word = |text: &String| text.chars().filter(|sign| sign.is_alphabetic()).collect::<String>().width() >= 3;
    let is_code = |text: &String| text.contains(['{', '}', '#', '|', '"', '=']) || text.ends_with(['[', '(']);
    let is_wordy = |pair: &&WordPair| pair.words.iter().any(is_word) && !pair.words.iter().any(is_code);
    let distinct: HashSet<&String> = words.pairs().iter().flat_map(|pair| &pair.words).collect();
    let count = words.pairs().len();
    count > 1 && 4 * words.pairs().iter().filter(is_wordy).count() >= 3 * count && 2 * distinct.len() > 3 * count
}

#[cfg(test)]
mod tests {
    fn read(text: &str) -> Result<String, String> {
        let list = super::read(text, None, &mut Vec::new()).map_err(|error| error.to_string())?;
        Ok(list.words.pairs().iter().map(|pair| pair.words.join("=")).collect::<Vec<_>>().join("|"))
    }

    #[test]
    fn a_note_stands_under_the_word_that_it_pronounces() {
        for (list, noted) in [
            ("cat,猫,māo\ndog,狗,gǒu", ("猫", "māo")),
            ("猫\tmāo\tcat\n狗\tgǒu\tdog", ("猫", "māo")),
            ("cat 猫 māo\ndog 狗", ("猫", "māo")),
            ("cat;/kæt/;猫\ndog;/dɒɡ/;狗", ("cat", "/kæt/")),
        ] {
            let words = super::read(list, None, &mut Vec::new()).unwrap().words;
            let mut notes = words.pieces().filter_map(|piece| words.on(piece).zip(words.note_under(piece)));
            assert_eq!(
                (notes.next(), words.pairs()[0].words.contains(&"cat".to_owned())),
                (Some(noted), true),
                "{list}"
            );
        }
    }

    #[test]
    fn a_first_pair_that_translates_itself_is_no_heading_and_the_choice_can_be_made() {
        assert_eq!(read("question,问题\ncat,猫").as_deref(), Ok("question=问题|cat=猫"));
        let count = |list, heading| super::read(list, heading, &mut Vec::new()).unwrap().words.pairs().len();
        assert_eq!([None, Some(false)].map(|heading| count("question,answer\ncat,猫", heading)), [1, 2]);
        assert_eq!(count("Tier,animal\nKatze,cat", Some(true)), 1);
    }

    #[test]
    fn a_list_is_told_from_a_board() {
        for list in ["cat\t猫\ndog\t狗", "borrow 借\nlend 借\nriver 河", "Katze, cat\nHund, dog"] {
            assert!(super::is_likely(list), "{list}");
        }
        for board in
            ["A B\nB A", "1,2\n3,4", "cat dog\ndog cat", "东 南\n西 北", "S.# ..#\n#.. ..G", "wall,floor\nfloor,floor"]
        {
            assert!(!super::is_likely(board), "{board}");
        }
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
            "ice cream 冰淇淋\ncat 猫",
            "Unit 3\n1. ice cream   冰淇淋\n2. cat\u{3000}猫",
            "ice cream , 冰淇淋\ncat , 猫",
            "No.\tEnglish\tChinese\n1\tice cream\t冰淇淋\n2\tcat\t猫",
        ];
        lists.iter().for_each(|list| assert_eq!(read(list).as_deref(), Ok("ice cream=冰淇淋|cat=猫"), "{list}"));
        assert_eq!(read("run 跑，奔跑\nwalk 走，步行").as_deref(), Ok("run=跑，奔跑|walk=走，步行"));
        assert_eq!(read("cat Katze\ndog Hund").as_deref(), Ok("cat=Katze|dog=Hund"));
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
            ("a,b\na,b", 2, "on line 1 already"),
            ("big,大\nlarge,大\nlarge,巨大", 3, "shares its partner"),
            (&long, 2, "too long"),
        ] {
            let error = read(list).unwrap_err();
            assert!(error.to_lowercase().contains(&format!("line {line}")) && error.contains(cause), "{error}");
        }
    }
}
