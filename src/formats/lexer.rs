//! Source code as brackets and the words between them, without its comments.

/// A cell's text, without any quotes.
#[derive(Clone, Copy)]
pub(super) struct Atom<'a> {
    pub(super) text: &'a str,
    pub(super) is_quoted: bool,
    pub(super) line: usize,
    /// Whether a line break or a semicolon comes before it.
    pub(super) is_after_break: bool,
}

pub(super) enum Token<'a> {
    Open(char),
    Close,
    Atom(Atom<'a>),
}

#[derive(Clone)]
pub(super) struct Lexer<'a> {
    pub(super) rest: &'a str,
    pub(super) line: usize,
}

impl<'a> Lexer<'a> {
    pub(super) fn advance(&mut self, bytes: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(bytes);
        self.rest = rest;
        taken
    }

    fn string(&mut self, quote: char) -> Option<&'a str> {
        let end = self.rest[1..].find([quote, '\n']).filter(|&end| self.rest[1 + end..].starts_with(quote))?;
        Some(&self.advance(end + 2)[1..=end])
    }
}

fn is_gap(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | '，' | ';' | '\\')
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let mut is_after_break = false;
        loop {
            let c = self.rest.chars().next()?;
            let line = self.line;
            let atom = move |text, is_quoted| Some(Token::Atom(Atom { text, is_quoted, line, is_after_break }));
            if is_gap(c) {
                self.advance(c.len_utf8());
                self.line += usize::from(c == '\n');
                is_after_break |= matches!(c, '\n' | ';');
            } else if matches!(c, '[' | '{' | '(' | ']' | '}' | ')') {
                self.advance(1);
                return Some(if matches!(c, '[' | '{' | '(') { Token::Open(c) } else { Token::Close });
            } else if c == '#' || self.rest.starts_with("//") {
                self.advance(self.rest.find('\n').unwrap_or(self.rest.len()));
            } else if self.rest.starts_with("/*") {
                let breaks =
                    self.advance(self.rest.find("*/").map_or(self.rest.len(), |end| end + 2)).matches('\n').count();
                self.line += breaks;
                is_after_break |= breaks > 0;
            } else if let Some(text) = matches!(c, '"' | '\'').then(|| self.string(c)).flatten() {
                return atom(text, true);
            } else {
                let ends = |c: char| is_gap(c) || matches!(c, '[' | '{' | '(' | ']' | '}' | ')' | '#' | '/');
                let first = c.len_utf8();
                return atom(
                    self.advance(self.rest[first..].find(ends).map_or(self.rest.len(), |end| first + end)),
                    false,
                );
            }
        }
    }
}
