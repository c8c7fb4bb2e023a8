//! The lines of an output that are the student's own, and what each sounds like.

use std::collections::HashSet;
use std::rc::Rc;

use super::length::is_minus_one;
use super::tokens::{tokens, words};

/// These follow a program's own output, on the same line if that has no line break at its end.
const CLOSINGS: &str =
    "process returned|process exited|process finished|press any key|press enter|请按|請按|按任意|按回车|按 enter";
/// What an IDE or a system prints in lines of its own.
const NOT_OWN: &str = "program finished|exited with|exit code|已退出|\
    command not found|no such file|file not|open file|open the file|open input|\
    find file|find the file|read file|打开文件|找不到文件|文件不存在|開啟檔案|找不到檔案|檔案不存在";
const PROMPTS: &str = "please |enter |input|请输入|請輸入|请依次|請依次|输入|輸入";
const DENIALS: &str = "no path|nopath|no way|no route|no solution|no answer|no exit|no valid|no feasible|no such path|\
    not found|not exist|n't exist|not have|n't have|not find|n't find|not possible|not reach|n't reach|not be reach|\
    not solvable|not connected|unsolvable|impossible|unreachable|unable|cannot|can't|can not|\
    无解|無解|无路|無路|没有|沒有|没找|沒找|没路|沒路|走不|到不了|找不到|未找到|未能|不存在|无法|無法|无通路|無通路|不可达|不可達|不能|不通";
const NEGATIONS: &str = "n't|cannot|unable|unreach|unsolv|impossible|fail|sorry|blocked|stuck|trapped|\
    不|没|沒|无|無|未|否|失败|失敗|死|困";
const CONDITIONS: &str = "if |means|otherwise|表示|如果|若|否则|否則";
const DEBUG_WORDS: &str = "debug|dbg|trace:|[trace|调试|調試|除錯";
const TRACE_WORDS: &str = "push|pop|queue|visit|try|backtrack|explor|expand|current|check|\
    栈|棧|堆疊|队|隊|佇列|访问|訪問|尝试|嘗試|回溯|回退|退回|当前|當前";

/// `phrases` are parted by `|`. Each has two letters in a row, or a Chinese character.
pub(super) fn mentions(text: &str, phrases: &str) -> bool {
    // Most lines of a long answer are cells or single letters.
    if text.is_ascii() && !text.as_bytes().windows(2).any(|pair| pair.iter().all(u8::is_ascii_alphabetic)) {
        return false;
    }
    let lower = text.to_lowercase();
    let has_initial = |phrase: &&str| lower.as_bytes().contains(&phrase.as_bytes()[0]);
    phrases.split('|').filter(has_initial).any(|phrase| lower.contains(phrase))
}

/// Whether it holds any word of denial, which says little by itself.
pub(in crate::classroom) fn is_negative(text: &str) -> bool {
    let is_no = |word: &&str| ["no", "not", "none", "never", "false"].iter().any(|no| no.eq_ignore_ascii_case(word));
    mentions(text, NEGATIONS) || words(&tokens(text)).iter().any(is_no)
}

pub(in crate::classroom) fn ends_with_a_pause(text: &str) -> bool {
    text.trim_end().lines().next_back().is_some_and(|last| mentions(last, CLOSINGS) || mentions(last, "退出|to exit"))
}

/// Full-width signs become plain ones, and a legend such as `(-1 if no path)` is left out.
pub(in crate::classroom) fn tidied(text: &str) -> String {
    let narrow = |sign: char| match sign {
        '！'..='～' => char::from_u32(sign as u32 - 0xFEE0).unwrap_or(sign),
        '−' => '-',
        '’' => '\'',
        '\r' => '\n',
        _ => sign,
    };
    let text: String = text.chars().map(narrow).collect();
    let without_legend = |part| match str::rsplit_once(part, '(') {
        Some((before, inside))
            if inside.contains(char::is_alphabetic) && inside.ends_with(')') && mentions(inside, CONDITIONS) =>
        {
            before
        }
        _ => part,
    };
    text.split_inclusive(')').map(without_legend).collect()
}

fn before_closing(line: &str) -> &str {
    if !mentions(line, CLOSINGS) {
        return line;
    }
    let lower = line.to_ascii_lowercase();
    &line[..CLOSINGS.split('|').filter_map(|closing| lower.find(closing)).min().unwrap_or(line.len())]
}

/// What follows the last prompt in a line. Nobody presses Enter, so an answer may share its line with several.
fn after_prompts(line: &str) -> &str {
    if !mentions(line, PROMPTS) {
        return line;
    }
    let (mut depth, mut phrase_from, mut kept_from) = (0u32, 0, 0);
    for (at, sign) in line.char_indices() {
        match sign {
            '(' => depth += 1,
            ')' => depth = depth.saturating_sub(1),
            ':' | '?' if depth == 0 => {
                let phrase = &line[phrase_from..at];
                phrase_from = at + 1;
                if mentions(phrase, PROMPTS) && !mentions(phrase, "no path|无解|無解") {
                    kept_from = phrase_from;
                }
            }
            _ => {}
        }
    }
    let (rest, lower) = (&line[kept_from..], line[kept_from..].trim_start().to_lowercase());
    let is_prompt =
        PROMPTS.split('|').any(|prompt| lower.starts_with(prompt)) && !mentions(rest, "no path|has no|无解|無解");
    if is_prompt { "" } else { rest }
}

/// Those of a tidied text that are neither blank, a prompt nor the system's.
pub(super) fn own(text: &str) -> Vec<&str> {
    let is_wordy = |line: &str| line.contains(char::is_alphabetic);
    let cut = text.lines().map(|line| if is_wordy(line) { after_prompts(before_closing(line)) } else { line });
    cut.filter(|line| !(line.trim().is_empty() || is_wordy(line) && mentions(line, NOT_OWN))).collect()
}

#[derive(Clone)]
pub(in crate::classroom) struct OutputLine<'a> {
    pub(in crate::classroom) text: &'a str,
    /// Its words alone, which are the same for all that one statement of a program prints.
    pub(in crate::classroom) wording: Rc<str>,
    /// Whether other lines of this output have its wording.
    pub(in crate::classroom) is_repeated: bool,
    is_trace: bool,
}

impl<'a> OutputLine<'a> {
    pub(super) fn all(texts: Vec<&'a str>) -> Vec<Self> {
        let wording_of = |text: &str| {
            let letters = text.chars().filter(|sign| sign.is_alphabetic());
            letters.flat_map(char::to_lowercase).take(80).collect::<String>()
        };
        // Lines of one wording share it, so that it is known to be repeated by how many hold it.
        let mut known: HashSet<Rc<str>> = HashSet::new();
        let line = |text| {
            let wording = wording_of(text);
            if !known.contains(wording.as_str()) {
                known.insert(wording.as_str().into());
            }
            Self {
                text,
                wording: known.get(wording.as_str()).cloned().unwrap_or_default(),
                is_repeated: false,
                is_trace: false,
            }
        };
        let mut lines: Vec<Self> = texts.into_iter().map(line).collect();
        drop(known);
        for line in &mut lines {
            line.is_repeated = Rc::strong_count(&line.wording) > 1;
            line.is_trace = mentions(line.text, DEBUG_WORDS) || line.is_repeated && mentions(line.text, TRACE_WORDS);
        }
        lines
    }

    /// Whether it tells of the search under way, and not of its result.
    pub(in crate::classroom) fn is_trace(&self) -> bool {
        self.is_trace
    }

    pub(in crate::classroom) fn names_result(&self) -> bool {
        !self.wording.is_empty() && mentions(self.text, "shortest|final|answer|best|最短|最终|最終|最优|最優|答案")
    }

    pub(in crate::classroom) fn denies_a_path(&self) -> bool {
        let bare = self.text.trim().trim_end_matches(['.', '!']);
        let is_in_words = !self.wording.is_empty() && mentions(self.text, DENIALS) && !mentions(self.text, CONDITIONS);
        is_in_words
            || ["no", "none", "null", "false", "[]"].iter().any(|no| no.eq_ignore_ascii_case(bare))
            || is_minus_one(self.text)
    }
}
