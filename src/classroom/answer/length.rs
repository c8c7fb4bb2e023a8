//! The one number that gives a path's length, among times, counts and sizes.

use super::cells::part_bracketed;
use super::tokens::{OutputToken, is_among, words};

const LENGTH_WORDS: &str =
    "step steps move moves length len distance dist cost shortest fewest minimum answer ans result 步 答 果 长 長 距";
const OTHER_LABELS: &str = "time elapsed runtime took visited expanded explored nodes memory case test code size rows \
    cols columns line x × 时 時 访 訪 扩 擴";
const OTHER_UNITS: &str =
    "s ms us ns sec secs seconds kb mb nodes cells paths ways rows cols columns x × µ μ 秒 毫 个 個 种 種 条 條";
/// A longer text with a bare number in it is more likely an error message.
const MOST_WORDS: usize = 14;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::classroom) enum Role {
    Length,
    Unknown,
    Other,
}

/// `label` holds the words since the last number, and `unit` is the word that comes next.
fn role(label: &[&str], unit: Option<&str>) -> Role {
    let named = |word: &str, others: &str| match word {
        _ if is_among(word, LENGTH_WORDS) => Some(Role::Length),
        _ => is_among(word, others).then_some(Role::Other),
    };
    let by_label = || label.iter().rev().find_map(|word| named(word, OTHER_LABELS));
    unit.and_then(|unit| named(unit, OTHER_UNITS)).or_else(by_label).unwrap_or(Role::Unknown)
}

fn roles(line: &[OutputToken]) -> impl Iterator<Item = (Role, f64)> {
    let mut label_from = 0;
    line.iter().enumerate().filter_map(move |(at, token)| {
        let OutputToken::Number(number) = *token else { return None };
        // In "steps 14 nodes 30", the word after 14 is the next label.
        let unit = match line[at + 1..] {
            [OutputToken::Word(word), OutputToken::Number(_), ..] if !is_among(word, "x ×") => None,
            [OutputToken::Word(word), ..] => Some(word),
            _ => None,
        };
        let label = words(&line[std::mem::replace(&mut label_from, at + 1)..at]);
        Some((role(&label, unit), number))
    })
}

/// There is none if numbers are left over, since those may be cells.
pub(super) fn read(lines: &[&[OutputToken]]) -> Option<Vec<f64>> {
    // A third is one too many, whatever follows.
    let found = lines.iter().flat_map(|line| roles(line)).filter(|own| own.0 != Role::Other).take(3);
    let found: Vec<(Role, f64)> = found.collect();
    let with = |role: Role| found.iter().filter(|own| own.0 == role).map(|own| own.1).collect::<Vec<f64>>();
    let is_short =
        lines.iter().copied().flatten().filter(|token| matches!(token, OutputToken::Word(_))).nth(MOST_WORDS).is_none();
    match (&with(Role::Length)[..], &with(Role::Unknown)[..]) {
        (lengths @ ([_] | [_, _]), []) => Some(lengths.to_vec()),
        ([], &[number]) if is_short => Some(vec![number]),
        _ => None,
    }
}

/// The numbers of a line that are in no position.
pub(super) fn loose_numbers(text: &str) -> Vec<(Role, f64)> {
    let mut line = Vec::new();
    part_bracketed(text, &mut line, &mut Vec::new());
    roles(&line).collect()
}

pub(super) fn is_minus_one(text: &str) -> bool {
    let own = || loose_numbers(text).into_iter().filter(|&(role, _)| role != Role::Other).map(|(_, number)| number);
    text.contains("-1") && own().eq([-1.0])
}
