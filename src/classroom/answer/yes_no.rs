//! A program's way of saying whether two tiles link.
//!
//! It is learnt from how many answers each output should hold, and never from what they should be, so no wrong
//! answer can be explained away.

use std::collections::BTreeSet;

use super::cells::part_bracketed;
use super::lines::{self, OutputLine, is_negative, mentions};
use super::tokens::{OutputToken, is_among, numbers, tokens, words};

const ABILITY: &str = "can|able|possible|能|可以|可消|可连|可連|不可|无法|無法";
const ASSENT: &str = "yes|true|ok|link|connect|match|success|remov|clear|eliminat|消|连|連|通|成功";
const REFUSALS: &str = "empty|different|too many|same cell|空|同一个|同一個|超过两|超過兩|否";
const QUESTIONS: &str = "是否|能否|可否|whether|?";
/// Only so many wordings are tried as asides.
const MOST_WORDINGS: usize = 60;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Vocabulary {
    #[default]
    YesNo,
    /// Only the first in a line, after any question.
    OpeningYesNo,
    Ticks,
    TrueFalse,
    Letters,
    /// One to a line, such as 可以消除 and 不能消除.
    Sentences,
    OneZero,
}

fn of_sentence(text: &str) -> Option<bool> {
    let phrases =
        || text.split_inclusive([':', ',', ';', '?', '。', '(']).filter(|phrase| !mentions(phrase, QUESTIONS));
    let is_refusal = |phrase: &str| is_negative(phrase) || mentions(phrase, REFUSALS) && !mentions(phrase, ABILITY);
    let is_verdict = |phrase: &&str| is_refusal(phrase) || mentions(phrase, ASSENT) || phrase.trim() == "是";
    let telling = phrases().find(|phrase| mentions(phrase, ABILITY)).or_else(|| phrases().find(is_verdict))?;
    Some(!is_refusal(telling))
}

impl Vocabulary {
    const ALL: [Self; 7] =
        [Self::YesNo, Self::OpeningYesNo, Self::Ticks, Self::TrueFalse, Self::Letters, Self::Sentences, Self::OneZero];

    fn answers(self, text: &str) -> Vec<bool> {
        let by_words = |yes: &str, no: &str| {
            let answer = |word: &str| (is_among(word, yes) || is_among(word, no)).then(|| is_among(word, yes));
            // "No. 3" is a number.
            let is_numbered = |after: &str| after.trim_start().starts_with(|sign: char| sign.is_ascii_digit());
            let text = text.split_once("No.").filter(|(_, after)| is_numbered(after)).map_or(text, |(_, after)| after);
            words(&tokens(text)).into_iter().filter_map(answer).collect()
        };
        match self {
            Self::YesNo => by_words("yes", "no"),
            Self::OpeningYesNo => {
                Self::YesNo.answers(text.rsplit('?').next().unwrap_or(text)).into_iter().take(1).collect()
            }
            Self::Ticks => by_words("√ ✓ ✔", "× ✗ ✘"),
            Self::TrueFalse => by_words("true", "false"),
            Self::Letters => by_words("y", "n"),
            Self::Sentences => of_sentence(text).into_iter().collect(),
            Self::OneZero => {
                let mut last_phrase = Vec::new();
                part_bracketed(text.rsplit(':').next().unwrap_or(text), &mut last_phrase, &mut Vec::new());
                match (&numbers(&last_phrase)[..], last_phrase.last()) {
                    (&[digit @ (0.0 | 1.0)], _) => vec![digit == 1.0],
                    (_, Some(&OutputToken::Number(digit @ (0.0 | 1.0)))) if text.contains(char::is_alphabetic) => {
                        vec![digit == 1.0]
                    }
                    _ => Vec::new(),
                }
            }
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(in crate::classroom) struct Saying {
    vocabulary: Vocabulary,
    /// The wordings of lines that sound like answers and are none, such as a title or a reason.
    asides: BTreeSet<String>,
}

/// The wording of each line of an output that holds answers, with how many it holds, and how many were asked for.
type Counts = (Vec<(String, usize)>, usize);

fn miscount(outputs: &[Counts], is_aside: impl Fn(&String) -> bool) -> usize {
    let off_by = |(lines, asked): &Counts| {
        lines.iter().filter(|(wording, _)| !is_aside(wording)).map(|(_, count)| count).sum::<usize>().abs_diff(*asked)
    };
    outputs.iter().map(off_by).sum()
}

impl Saying {
    /// Sets lines aside for as long as that brings the counts nearer, and gives how far off they still are.
    fn fitted(vocabulary: Vocabulary, samples: &[(Vec<OutputLine>, usize)]) -> (usize, Self) {
        let counted = |line: &OutputLine| (line.wording.to_string(), vocabulary.answers(line.text).len());
        let of_output = |(lines, asked): &(Vec<OutputLine>, usize)| {
            (lines.iter().map(counted).filter(|&(_, count)| count > 0).collect(), *asked)
        };
        let outputs: Vec<Counts> = samples.iter().map(of_output).collect();
        let wordings: BTreeSet<&String> =
            outputs.iter().flat_map(|(lines, _)| lines).map(|(wording, _)| wording).collect();
        let (mut asides, mut off_by) = (BTreeSet::new(), miscount(&outputs, |_| false));
        loop {
            let without =
                |dropped: &String| miscount(&outputs, |wording| wording == dropped || asides.contains(wording));
            match wordings.iter().take(MOST_WORDINGS).map(|&wording| (without(wording), wording)).min() {
                Some((nearer, wording)) if nearer < off_by => {
                    off_by = nearer;
                    asides.insert(wording.clone());
                }
                _ => return (off_by, Self { vocabulary, asides }),
            }
        }
    }

    /// From tidied outputs, each with the number of its queries.
    pub(in crate::classroom) fn learn(outputs: &[(String, usize)]) -> Self {
        let samples: Vec<_> = outputs.iter().map(|(text, asked)| (OutputLine::all(lines::own(text)), *asked)).collect();
        let fits = Vocabulary::ALL.into_iter().map(|vocabulary| Self::fitted(vocabulary, &samples));
        fits.min_by_key(|(off_by, _)| *off_by).map(|(_, saying)| saying).unwrap_or_default()
    }

    pub(in crate::classroom) fn answers(&self, tidied: &str) -> Vec<bool> {
        let lines = OutputLine::all(lines::own(tidied));
        let telling = lines.iter().filter(|line| !self.asides.contains(&*line.wording));
        telling.flat_map(|line| self.vocabulary.answers(line.text)).collect()
    }

    /// Whether a line that it does not take for an answer could yet be one.
    pub(in crate::classroom) fn is_loose(&self) -> bool {
        self.vocabulary == Vocabulary::Sentences
    }
}
