//! The code between one row and the next, which tells whether they belong together.

use super::lexer::{Kind, Token};

/// No more code than this, in bytes, stands between two rows of a board.
const LONGEST: usize = 60;

/// The last stretch of code, without its digits, so that `row1 =` and `row2 =` are alike.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Gap {
    code: String,
    is_long: bool,
}

impl Gap {
    pub(super) fn add(&mut self, token: Token) {
        if !matches!(token.kind, Kind::Comment | Kind::Subscript) {
            self.code.extend(token.text.chars().filter(|c| c.is_ascii_graphic() && !c.is_ascii_digit()).take(LONGEST));
        }
        if self.code.len() > LONGEST {
            self.code.drain(..self.code.len() - LONGEST);
            self.is_long = true;
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.code.is_empty()
    }

    pub(super) fn opens(&self) -> bool {
        self.code.ends_with(['[', '{', '('])
    }

    pub(super) fn closes(&self) -> bool {
        self.code.starts_with([']', '}', ')'])
    }

    /// Whether it says again what came before the first row, as `maze.append(` or `new int[]` does.
    pub(super) fn repeats(&self, lead: &Self) -> bool {
        let again = self.code.trim_start_matches([']', '}', ')', '+']);
        let is_next_layer =
            again.len() < self.code.len() && again.len() > 1 && again.chars().all(|c| "[{(".contains(c));
        !self.is_long && lead.code.ends_with(again) && !is_next_layer
    }

    pub(super) fn has_words(&self) -> bool {
        self.code.contains(char::is_alphabetic)
    }
}
