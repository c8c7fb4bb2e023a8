//! The code between one row and the next, which tells whether they belong together.

use super::lexer::{CodeToken, Kind, Lexer, is_name_part};

/// No more code than this, in bytes, stands between two rows of a board.
const LONGEST: usize = 60;

/// The last stretch of code, without its digits, so that `row1 =` and `row2 =` are alike.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct CodeBetween {
    code: String,
    is_long: bool,
}

impl CodeBetween {
    pub(super) fn add(&mut self, token: CodeToken) {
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

    pub(super) fn is_short(&self) -> bool {
        !self.is_long
    }

    pub(super) fn has(&self, code: &str) -> bool {
        self.code.contains(code)
    }

    /// Whether rows with this between them share a list with other items, which code must then work out.
    /// `before` ends where the first row begins, and `after` begins where the last one ends.
    pub(super) fn has_neighbours(&self, before: &str, after_first: &str, after: &Lexer) -> bool {
        let is_listed = after_first
            .split_once(',')
            .is_some_and(|(between, _)| between.len() < LONGEST && !between.contains(['\n', ';', '+']));
        let before = if self.opens() { before.trim_end().strip_suffix('(').unwrap_or(before) } else { before };
        let has_earlier = before.trim_end_matches(|c| is_name_part(c) || "!.: ".contains(c)).trim_end().ends_with(',');
        let own_closers = self.code.len() - self.code.trim_start_matches([']', '}', ')']).len();
        let is_line_number =
            |token: &CodeToken| token.is_after_break && token.text.bytes().all(|byte| byte.is_ascii_digit());
        let mut later =
            after.clone().filter(|token| token.kind != Kind::Comment && !is_line_number(token)).skip(own_closers);
        let has_later = after.rest().trim_start_matches(')').starts_with(',')
            && later.next().is_some_and(|token| token.kind != Kind::Close);
        is_listed && !self.has("=") && (has_earlier || has_later)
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
