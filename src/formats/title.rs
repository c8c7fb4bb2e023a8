//! Tells a title, caption or size line from a row of the board.

use std::collections::HashSet;

use unicode_segmentation::UnicodeSegmentation;

use super::separator::is_prose;
use super::sheet::number;
use super::{Mode, Options, legend};
use crate::text::Msg;

/// The notice for a line that is left out.
pub(super) fn dropped(line: usize, text: &str) -> Msg {
    msg!("notice-title", line = line, text = text.trim().chars().take(40).collect::<String>())
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Family {
    Sign,
    Number,
    Capital,
    Small,
    /// Chinese characters and other letters beyond ASCII.
    Script,
    Emoji,
    Word,
    Punctuation,
}

fn family(symbol: &str) -> Family {
    match symbol.as_bytes() {
        [b'#' | b'.' | b'*'] => Family::Sign,
        _ if number(symbol).is_some() => Family::Number,
        [b'A'..=b'Z'] => Family::Capital,
        [b'a'..=b'z'] => Family::Small,
        [_] => Family::Punctuation,
        _ if symbol.graphemes(true).nth(1).is_some() => Family::Word,
        _ if symbol.contains(char::is_alphabetic) => Family::Script,
        _ => Family::Emoji,
    }
}

/// An outer line, beside the symbols of the rows that are surely the board's.
pub(super) struct Suspect<'a> {
    pub(super) text: &'a str,
    pub(super) symbols: Vec<String>,
    pub(super) has_board_width: bool,
    pub(super) usual: HashSet<String>,
    pub(super) usual_rows: usize,
}

impl Suspect<'_> {
    fn most(&self, test: impl Fn(&str) -> bool) -> bool {
        2 * self.symbols.iter().filter(|symbol| test(symbol)).count() > self.symbols.len()
    }

    fn times(&self, symbol: &str) -> usize {
        self.symbols.iter().filter(|other| *other == symbol).count()
    }

    /// Whether the line is unlike the board in its symbols.
    pub(super) fn is_title(&self, options: &Options) -> bool {
        let families: HashSet<Family> = self.usual.iter().map(|symbol| family(symbol)).collect();
        let is_usual = |symbol: &str| self.usual.contains(symbol) || family(symbol) == Family::Sign;
        let is_rule = self.text.trim().chars().all(|c| "-=_~".contains(c)) && !self.most(is_usual);
        let is_known = |symbol: &str| is_usual(symbol) || legend::is_maze_symbol(symbol, options);
        match (options.mode, self.has_board_width) {
            _ if self.usual.is_empty() => false,
            _ if is_rule => true,
            (Mode::Maze, false) => {
                let is_own = |symbol: &str| {
                    is_usual(symbol) || family(symbol) == Family::Number && families.contains(&Family::Number)
                };
                !self.most(is_own) && (is_prose(self.text) || !self.symbols.iter().all(|symbol| is_known(symbol)))
            }
            (Mode::Maze, true) => {
                let is_letter = |symbol: &str| symbol.contains(char::is_alphabetic) && !self.usual.contains(symbol);
                self.symbols.iter().any(|symbol| is_letter(symbol) && !is_known(symbol))
                    && (self.most(is_letter) || is_prose(self.text) && !self.most(is_usual))
            }
            (Mode::Link, false) => !self.most(|symbol| match family(symbol) {
                _ if is_usual(symbol) => true,
                own if !families.contains(&own) => false,
                // A title over a board of characters is in the same script, but seldom repeats one.
                Family::Script => self.times(symbol) > 1,
                own => matches!(own, Family::Number | Family::Capital | Family::Emoji),
            }),
            // A row's tiles have partners, in it or in the other rows.
            (Mode::Link, true) => {
                let is_foreign = |symbol: &str| family(symbol) != Family::Sign && !families.contains(&family(symbol));
                let has_words = self.symbols.iter().any(|symbol| {
                    is_foreign(symbol)
                        && family(symbol) == Family::Word
                        && symbol.chars().all(|c| c.is_alphanumeric() || "_ ".contains(c))
                });
                self.usual_rows > 1
                    && self.symbols.iter().any(|symbol| is_foreign(symbol) && self.times(symbol) == 1)
                    && (has_words
                        || is_prose(self.text)
                            && self.most(is_foreign)
                            && !self.symbols.iter().any(|symbol| family(symbol) == Family::Sign))
            }
        }
    }
}

/// What a line such as `10 12` or `10x12` gives as rows and columns. A single number means a square.
#[derive(Clone, Copy)]
pub(super) struct StatedSize {
    pub(super) rows: usize,
    pub(super) cols: usize,
    /// A programming exercise may give a third number, such as a time limit.
    pub(super) numbers: usize,
}

impl StatedSize {
    pub(super) fn of(line: &str) -> Option<Self> {
        let words = line.split(|c: char| c.is_whitespace() || ",，;x×".contains(c)).filter(|word| !word.is_empty());
        let number = |word: &str| word.trim_matches('"').parse().ok().filter(|_| !word.starts_with('0'));
        let numbers: Vec<usize> = words.take(4).map(number).collect::<Option<_>>()?;
        let (&rows, &cols) = (numbers.first()?, numbers.get(1).or(numbers.first())?);
        (numbers.len() < 4).then_some(Self { rows, cols, numbers: numbers.len() })
    }
}
