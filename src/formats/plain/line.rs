//! A line of text, and what can be told of it alone.

use std::borrow::Cow;

use crate::formats::decode;

#[derive(Clone, Debug)]
pub(in crate::formats) struct Line<'a> {
    /// From 1, in the file.
    pub(in crate::formats) number: usize,
    pub(in crate::formats) text: Cow<'a, str>,
}

/// Whether a text has a word in it, as titles do.
pub(in crate::formats) fn is_prose(text: &str) -> bool {
    let head = || text.chars().take(400);
    head().zip(head().skip(1)).any(|(a, b)| a.is_alphabetic() && b.is_alphabetic() && !b.is_uppercase())
}

impl<'a> Line<'a> {
    pub(in crate::formats) fn new(number: usize, text: impl Into<Cow<'a, str>>) -> Self {
        Self { number, text: text.into() }
    }

    pub(in crate::formats) fn all_of(text: &'a str) -> Vec<Self> {
        decode::lines(text).map(|(number, text)| Self::new(number, text)).collect()
    }

    pub(in crate::formats) fn is_blank(&self) -> bool {
        self.text.trim_start().is_empty()
    }

    pub(super) fn is_prose(&self) -> bool {
        is_prose(&self.text)
    }

    /// A line such as `(0, 0)` or `(0,0)->(1,0)`.
    pub(super) fn is_path(&self) -> bool {
        self.text.trim_start().starts_with('(') && self.text.contains(')')
    }

    /// A line such as `-----` under a heading.
    pub(super) fn is_rule(&self) -> bool {
        self.text.trim().chars().all(|c| "-=_~".contains(c))
    }

    /// Its whole numbers, if it holds a few and nothing else, as a size, a count or a query does.
    pub(super) fn numbers(&self) -> Option<Vec<i64>> {
        const MOST: usize = 6;
        let text = self.text.strip_prefix("# ").unwrap_or(&self.text);
        let words = text.split(|c: char| c.is_whitespace() || ",，;x×()".contains(c)).filter(|word| !word.is_empty());
        // A row of a drawing may be all digits, but no count begins with a zero.
        let number =
            |word: &str| if word == "0" || !word.starts_with('0') { word.trim_matches('"').parse().ok() } else { None };
        let numbers: Vec<i64> = words.take(MOST + 1).map(number).collect::<Option<_>>()?;
        (1..=MOST).contains(&numbers.len()).then_some(numbers)
    }
}
