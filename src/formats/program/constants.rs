//! The values that a program gives to names, and its ways to spell a number.

use std::collections::HashMap;

use super::lexer::is_name_part;
use crate::formats::sheet::{normal, number};

/// Definitions stand on short lines, near the top.
const LONGEST_LINE: usize = 300;
const MOST_LINES: usize = 20_000;

/// One spelling for each value: `0x01`, `1u`, `1L` and `1_u8` are all `1`.
pub(super) fn spelt(text: &str) -> String {
    let (sign, digits) = text.strip_prefix('-').map_or(("", text), |digits| ("-", digits));
    if !digits.starts_with(|c: char| c.is_ascii_digit()) {
        return normal(text.strip_prefix("np.").map_or(text, |name| name.trim_end_matches('_')));
    }
    let digits = digits.to_ascii_lowercase().replace('_', "");
    let suffixes =
        ["usize", "isize", "u8", "i8", "u16", "i16", "u32", "i32", "u64", "i64", "ull", "ul", "ll", "u", "l"];
    let bare = suffixes.iter().find_map(|suffix| digits.strip_suffix(suffix)).unwrap_or(&digits);
    let in_radix =
        |prefix, radix| u64::from_str_radix(bare.strip_prefix(prefix)?, radix).ok().map(|value| value.to_string());
    let decimal = || Some(bare.trim_end_matches('f').to_owned()).filter(|digits| number(digits).is_some());
    normal(
        &in_radix("0x", 16)
            .or_else(|| in_radix("0b", 2))
            .or_else(decimal)
            .map_or(text.to_owned(), |value| format!("{sign}{value}")),
    )
}

fn literal(text: &str) -> Option<String> {
    let text = text.trim().trim_start_matches('(').trim_end_matches(')');
    let character = text.strip_prefix(['\'', '"']).and_then(|rest| rest.strip_suffix(['\'', '"']));
    character
        .filter(|inside| inside.chars().count() == 1)
        .map(normal)
        .or_else(|| Some(spelt(text)).filter(|value| number(value).is_some()))
}

/// The name in `const int N`, `let N: usize` or `"N"`.
fn declared_name(text: &str) -> Option<&str> {
    let name = text.split(':').next()?.trim_end_matches([' ', '\t', '"']).rsplit(|c| !is_name_part(c)).next()?;
    name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_').then_some(name)
}

/// The names that a line sets, each with the text of its value.
fn assignments(line: &str) -> Vec<(&str, &str)> {
    if let Some(definition) = line.trim_start().strip_prefix("#define") {
        let code = definition.split('/').next().unwrap_or_default();
        return code.trim().split_once(char::is_whitespace).into_iter().collect();
    }
    let code = ["//", " #", " %", "/*"].iter().fold(line, |code, comment| code.split(comment).next().unwrap_or(code));
    let sides: Vec<&str> = code.split('=').collect();
    let pairs: Vec<(&str, &str)> = match sides[..] {
        [names, values] if names.matches(',').count() == values.matches(',').count() && !code.contains(';') => {
            names.split(',').zip(values.split(',')).collect()
        }
        _ => code
            .split([',', ';', '{', '}'])
            .filter_map(|part| ["=", "<-", "\":"].iter().find_map(|sign| part.split_once(sign)))
            .collect(),
    };
    let is_comparison = |name: &str| name.ends_with(['!', '<', '>', '+', '-']);
    pairs
        .into_iter()
        .filter(|(name, _)| !is_comparison(name))
        .filter_map(|(name, value)| Some((declared_name(name)?, value)))
        .collect()
}

/// A name that is given two values has none here.
pub(super) struct Constants<'a>(HashMap<&'a str, Option<String>>);

impl<'a> Constants<'a> {
    pub(super) fn of(source: &'a str) -> Self {
        let mut constants = Self(HashMap::new());
        let lines = source.lines().take(MOST_LINES).filter(|line| line.len() < LONGEST_LINE);
        for (name, value) in lines.flat_map(assignments) {
            literal(value).into_iter().for_each(|value| constants.define(name, value));
        }
        let bodies = source.split("enum ").skip(1).take(100).filter_map(|rest| rest.split_once('{')?.1.split_once('}'));
        bodies.for_each(|(body, _)| constants.enumerate(body));
        constants
    }

    fn define(&mut self, name: &'a str, value: String) {
        let known = self.0.entry(name).or_insert_with(|| Some(value.clone()));
        known.take_if(|known| *known != value);
    }

    /// Members with no value of their own count on from the one before.
    fn enumerate(&mut self, body: &'a str) {
        let members = body.lines().flat_map(|line| line.split('/').next().unwrap_or_default().split(','));
        let mut next = Some(0i64);
        for member in members.map(str::trim).filter(|member| !member.is_empty()) {
            next = match member.split_once('=') {
                Some((_, value)) => literal(value).and_then(|value| value.parse().ok()),
                None if member.chars().all(is_name_part) => {
                    next.inspect(|value| self.define(member, value.to_string()))
                }
                None => None,
            };
            next = next.and_then(|value| value.checked_add(1));
        }
    }

    /// The value of `WALL`, `Cell.WALL` or `Cell::Wall`.
    pub(super) fn value(&self, name: &str) -> Option<&str> {
        self.0.get(name.rsplit(['.', ':']).next()?)?.as_deref()
    }

    /// The value of a size such as `5`, `N` or `N + 2`.
    pub(super) fn size(&self, text: &str) -> Option<usize> {
        let term = |text: &str| {
            self.value(text.trim()).map_or_else(|| spelt(text.trim()), str::to_owned).parse::<usize>().ok()
        };
        text.split('+').try_fold(0usize, |sum, text| sum.checked_add(term(text)?))
    }

    /// The value of whichever of these names is set, in either case.
    pub(super) fn size_named(&self, names: &[&str]) -> Option<usize> {
        names.iter().find_map(|name| self.size(name).or_else(|| self.size(&name.to_uppercase())))
    }
}
