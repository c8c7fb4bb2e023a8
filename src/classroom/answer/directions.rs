//! Words, letters and arrows as the steps of a walk.

use std::borrow::Cow;

use super::lines::mentions;
use super::tokens::{OutputToken, for_each_token, is_among};
use crate::grid::Dir;

/// These name a place, or announce what follows.
const NO_STEPS: &str = "如下|以下|下面|左上角|左下角|右上角|右下角|top left|top-left|top right|top-right|bottom left|\
    bottom-left|bottom right|bottom-right|upper left|upper right|lower left|lower right";
const FILLERS: &str = "go move walk step steps then one 向 往 朝 走 移 动 動 一 步 格";
/// Counts that add up to more are no walk.
const MOST_STEPS: f64 = (1 << 24) as f64;

/// A line without the heading before its colon, and without names of places.
fn walked_part(line: &str) -> Cow<'_, str> {
    let after_heading = match line.split_once(':') {
        Some((heading, rest))
            if Dir::called(heading.trim()).is_none() && heading.contains(|sign: char| sign.is_ascii_digit()) =>
        {
            rest.rsplit(':').next().unwrap_or(rest)
        }
        Some((heading, rest)) if Dir::called(heading.trim()).is_none() => rest,
        _ => line,
    };
    if !mentions(after_heading, NO_STEPS) {
        return after_heading.into();
    }
    NO_STEPS.split('|').fold(after_heading.to_owned(), |line, phrase| line.replace(phrase, " ")).into()
}

/// From `RRDD` and `s s e e`.
fn by_letters(lines: &[&[&str]], alphabet: &str) -> Vec<Dir> {
    let steps: Vec<(char, Dir)> =
        alphabet.chars().filter_map(|letter| Some((letter, Dir::called(&letter.to_string())?))).collect();
    let step = |letter: char| steps.iter().find(|own| own.0 == letter).map(|own| own.1);
    let is_spelt = |word: &&str| word.chars().all(|letter| step(letter).is_some());
    // "We see news" is no walk: small letters count only alone on a line, or in a long run at its end.
    let may_count = |words: &&[&str]| {
        alphabet.chars().all(char::is_uppercase)
            || words.last().is_some_and(|last| last.len() > 5 && is_spelt(last))
            || words.iter().all(is_spelt)
    };
    let words = lines.iter().copied().filter(may_count).flatten().copied();
    words.filter(is_spelt).flat_map(str::chars).filter_map(step).collect()
}

/// From `down 4, right 2`.
fn with_counts(dirs: &[Dir], counts: &[f64]) -> Option<Vec<Dir>> {
    let is_count = |count: &f64| count.fract() == 0.0 && *count >= 1.0;
    let runs = dirs.iter().zip(counts).flat_map(|(&dir, &count)| std::iter::repeat_n(dir, count as usize));
    let fits = dirs.len() >= 2 && dirs.len() == counts.len() && counts.iter().sum::<f64>() <= MOST_STEPS;
    (fits && counts.iter().all(is_count)).then(|| runs.collect())
}

/// Each way to take the lines as directions, with a number that stands for that way.
pub(super) fn read(lines: &[&str]) -> Vec<(usize, Vec<Dir>)> {
    let text = lines.iter().fold(String::new(), |text, line| text + &walked_part(line) + "\n");
    let (mut all, mut counts, mut line_ends) = (Vec::new(), Vec::new(), vec![0]);
    for line in text.lines() {
        for_each_token(line, |token| match token {
            OutputToken::Word(word) => all.push(word),
            OutputToken::Number(count) => counts.push(count),
            _ => {}
        });
        line_ends.push(all.len());
    }
    let lines: Vec<&[&str]> = line_ends.windows(2).map(|ends| &all[ends[0]..ends[1]]).collect();
    let of_letters = ["RDLU", "NESW", "rdlu", "nesw"].map(|alphabet| by_letters(&lines, alphabet));
    all.retain(|word| word.len() == 1 || !is_among(word, FILLERS));
    let is_arrow = |word: &&str| word.chars().all(|sign| ('←'..='⇿').contains(&sign));
    let is_spelt_out = |word: &&str| !is_arrow(word) && (word.len() > 2 || word.eq_ignore_ascii_case("up"));
    let mut lists: Vec<Vec<Dir>> = vec![
        all.iter().copied().filter(is_spelt_out).filter_map(Dir::called).collect(),
        all.iter().copied().filter(is_arrow).filter_map(Dir::called).collect(),
        // In these two, NE, down-right and "south east" are diagonals.
        text.split(|sign: char| !sign.is_alphabetic() && sign != '-').filter_map(Dir::called).collect(),
        text.split([',', ';', '.', '、', '>', '\n']).filter_map(|part| Dir::called(&part.replace(' ', ""))).collect(),
    ];
    lists.extend(of_letters);
    let counted: Vec<Option<Vec<Dir>>> = lists.iter().map(|dirs| with_counts(dirs, &counts)).collect();
    // Prose has a word such as "we" or 下 here and there.
    let is_walk = |dirs: &Vec<Dir>| {
        let is_dense = dirs.len() >= 4 && 3 * dirs.len() >= all.len();
        !dirs.is_empty() && (is_dense || all.iter().all(|word| word.len() == dirs.len() || Dir::called(word).is_some()))
    };
    let ways = counted.into_iter().chain(lists.into_iter().map(|dirs| Some(dirs).filter(is_walk)));
    ways.enumerate().filter_map(|(way, dirs)| Some((way, dirs?))).collect()
}
