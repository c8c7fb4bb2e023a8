//! Source code as tokens. One lexer serves every language, since only brackets, values and strings matter.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Open,
    Close,
    /// A number or a name.
    Word,
    /// A string or a character, without its quotes.
    Text,
    /// A string or a number before a colon.
    Key,
    /// What stands inside `maze[..]` or Go's `[..]int`.
    Subscript,
    Operator,
    Comment,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct CodeToken<'a> {
    pub(super) kind: Kind,
    pub(super) text: &'a str,
    pub(super) line: usize,
    /// Whether a line break or a semicolon comes before it.
    pub(super) is_after_break: bool,
}

/// One-digit numbers, each at the end of `stride` bytes.
#[derive(Clone, Copy)]
pub(super) struct Digits<'a> {
    text: &'a str,
    stride: usize,
}

impl<'a> Digits<'a> {
    pub(super) fn texts(self) -> impl DoubleEndedIterator<Item = &'a str> {
        (1..self.text.len() / self.stride + 1)
            .map(move |count| &self.text[count * self.stride - 1..count * self.stride])
    }

    pub(super) fn values(self) -> impl Iterator<Item = u8> + Clone {
        self.text.as_bytes().chunks_exact(self.stride).map(move |cell| cell[self.stride - 1] - b'0')
    }
}

#[derive(Clone)]
pub(super) struct Lexer<'a> {
    source: &'a str,
    at: usize,
    line: usize,
    follows_subscript: bool,
}

const CASTS: [&str; 5] = ["(byte)", "(char)", "(short)", "(int)", "(uint8_t)"];
const STRING_PREFIXES: [&str; 10] = ["L", "u", "U", "u8", "b", "r", "R", "f", "br", "LR"];
/// The quotes of strings that may span lines.
const LONG_QUOTES: [(&str, &str); 5] =
    [("\"\"\"", "\"\"\""), ("'''", "'''"), ("`", "`"), ("r#\"", "\"#"), ("R\"(", ")\"")];

fn is_gap(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | '，' | ';' | '\\')
}

fn is_operator(c: char) -> bool {
    matches!(c, '=' | '+' | '*' | '/' | '<' | '>' | '!' | '?' | '&' | '|' | ':' | '"' | '\'' | '`')
}

pub(super) fn is_name_part(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

/// The length of the word that `rest` begins with. `1e+00` and `Cell::Wall` are one word each.
fn word_length(rest: &str) -> usize {
    let goes_on = |at: usize, c: char| match c {
        '+' => rest.starts_with(|c: char| c.is_ascii_digit() || c == '-') && rest[..at].ends_with(['e', 'E']),
        ':' => rest[at..].starts_with("::") || rest[..at].ends_with(':'),
        '[' | '{' | '(' | ']' | '}' | ')' | '#' | '%' => false,
        _ => !is_gap(c) && !is_operator(c),
    };
    rest.char_indices().find(|&(at, c)| !goes_on(at, c)).map_or(rest.len(), |(at, _)| at)
}

/// What stands between `rest`'s first character and a `closer` close by.
fn short_inside(rest: &str, closer: u8) -> Option<&str> {
    rest.get(1..rest.bytes().take(60).position(|byte| byte == closer)?)
}

impl<'a> Lexer<'a> {
    pub(super) fn new(source: &'a str) -> Self {
        Self { source, at: 0, line: 1, follows_subscript: false }
    }

    pub(super) fn before(&self) -> &'a str {
        &self.source[..self.at]
    }

    pub(super) fn rest(&self) -> &'a str {
        &self.source[self.at..]
    }

    pub(super) fn line(&self) -> usize {
        self.line
    }

    fn advance(&mut self, bytes: usize) -> &'a str {
        let taken = &self.rest()[..bytes];
        self.at += bytes;
        self.line += taken.bytes().filter(|&byte| byte == b'\n').count();
        taken
    }

    /// Takes what stands between `opener` and `closer`, or the end of the source.
    fn enclosed(&mut self, opener: &str, closer: &str) -> &'a str {
        self.advance(opener.len());
        let inside = self.advance(self.rest().find(closer).unwrap_or(self.rest().len()));
        if closer != "\n" {
            self.advance(closer.len().min(self.rest().len()));
        }
        inside
    }

    fn string(&mut self) -> Option<&'a str> {
        let rest = self.rest();
        if let Some((opener, closer)) = LONG_QUOTES.into_iter().find(|(opener, _)| rest.starts_with(opener)) {
            return Some(self.enclosed(opener, closer));
        }
        // After a bracket, an apostrophe is MATLAB's transpose.
        let quote = rest
            .bytes()
            .next()
            .filter(|&byte| byte == b'"' || byte == b'\'' && !self.before().ends_with([']', ')']))?;
        // Rust's strings may span lines, and anyone's may go on after a backslash.
        let is_long = quote == b'"' && rest[1..].starts_with(['\r', '\n', '\\']);
        let mut is_escaped = false;
        for (at, byte) in rest.bytes().enumerate().skip(1) {
            match byte {
                b'\r' => {}
                _ if is_escaped => is_escaped = false,
                b'\\' => is_escaped = true,
                b'\n' if !is_long => return None,
                _ if byte == quote => return Some(&self.advance(at + 1)[1..at]),
                _ => {}
            }
        }
        None
    }

    /// Passes over `.toCharArray()`, `.split("")` and the like.
    fn skip_methods(&mut self) {
        while let Some(call) = self.rest().strip_prefix('.') {
            let name = call.find(|c| !is_name_part(c)).unwrap_or(call.len());
            if !call[name..].starts_with('(') {
                return;
            }
            let Some(arguments) = short_inside(&call[name..], b')') else {
                return;
            };
            self.advance(name + arguments.len() + 3);
        }
    }

    fn subscript(&mut self) -> Option<&'a str> {
        let inside = short_inside(self.rest(), b']').filter(|inside| !inside.contains(['[', '\n']))?;
        let is_type = || {
            !inside.contains([',', ' '])
                && self.rest()[inside.len() + 2..].starts_with(|c: char| c == '[' || c.is_ascii_alphabetic())
        };
        // With spaces before it, as in `int m [3] [5]`, it holds one size. In `return [1, 0]` it is a list.
        let before =
            if inside.trim().contains([',', ' ']) { self.before() } else { self.before().trim_end_matches(' ') };
        let follows_name = before.ends_with(is_name_part) || self.follows_subscript && before.ends_with(']');
        (follows_name || is_type()).then(|| &self.advance(inside.len() + 2)[1..=inside.len()])
    }

    /// The value in `np.int64(1)` or `Some(1)`, after its name.
    fn wrapped(&mut self, name: &str) -> Option<(Kind, &'a str)> {
        let is_wrapper =
            name.starts_with("np.") || name.starts_with(char::is_uppercase) || matches!(name, "int" | "byte");
        if !is_wrapper {
            return None;
        }
        let inside = short_inside(self.rest(), b')')?;
        let value = inside.trim_matches(['\'', '"']);
        let may_be_long = value == inside || name.starts_with("np.");
        let is_value =
            value.chars().count() == 1 || may_be_long && !value.is_empty() && word_length(value) == value.len();
        is_value.then(|| {
            self.advance(inside.len() + 2);
            (if value == inside { Kind::Word } else { Kind::Text }, value)
        })
    }

    /// Takes at once the one-digit numbers that come next, evenly spaced on this line. Most large arrays are little else.
    #[inline]
    pub(super) fn digits(&mut self) -> Digits<'a> {
        let rest = self.rest().as_bytes();
        let (stride, count) = match rest {
            [b',', b' ', ..] => {
                (3, rest.as_chunks().0.iter().take_while(|cell| matches!(cell, [b',', b' ', b'0'..=b'9'])).count())
            }
            _ => (2, rest.as_chunks().0.iter().take_while(|cell| matches!(cell, [b',' | b' ', b'0'..=b'9'])).count()),
        };
        // The last may begin something longer.
        let text = &self.rest()[..stride * count.saturating_sub(1)];
        self.at += text.len();
        self.follows_subscript &= text.is_empty();
        Digits { text, stride }
    }

    /// A short cut for a whole number on the same line as the one before.
    #[inline]
    fn plain_number(&mut self) -> Option<CodeToken<'a>> {
        let bytes = self.source.as_bytes();
        let start = self.at + bytes[self.at..].iter().position(|byte| !matches!(byte, b',' | b' '))?;
        let end = start + bytes[start..].iter().position(|byte| !byte.is_ascii_digit())?;
        (end > start && matches!(bytes[end], b',' | b' ')).then(|| {
            (self.at, self.follows_subscript) = (end, false);
            CodeToken { kind: Kind::Word, text: &self.source[start..end], line: self.line, is_after_break: false }
        })
    }

    fn value(&mut self) -> (Kind, &'a str) {
        let (kind, text) = match self.string() {
            Some(text) => (Kind::Text, text),
            None if self.rest().starts_with(is_operator) => return (Kind::Operator, self.advance(1)),
            None => (Kind::Word, self.advance(word_length(self.rest()))),
        };
        match (kind, self.rest().bytes().next()) {
            (Kind::Word, Some(b'"' | b'\'')) if STRING_PREFIXES.contains(&text) => self.value(),
            (Kind::Word, Some(b'(')) => self.wrapped(text).unwrap_or((kind, text)),
            (_, Some(b':')) if kind == Kind::Text || text.starts_with(|c: char| c.is_ascii_digit()) => {
                self.advance(1);
                (Kind::Key, text)
            }
            (Kind::Text, _) => {
                self.skip_methods();
                (kind, text)
            }
            _ => (kind, text),
        }
    }

    fn any_token(&mut self) -> Option<CodeToken<'a>> {
        let gap = self.advance(self.rest().find(|c| !is_gap(c))?);
        let (rest, line, is_after_break) = (self.rest(), self.line, gap.contains(['\n', ';']));
        let (kind, text) = match rest.as_bytes() {
            [b'(', ..] if CASTS.iter().any(|cast| rest.starts_with(cast)) => {
                (Kind::Comment, &self.enclosed("(", ")")[..0])
            }
            [b'[', ..] => {
                self.subscript().map_or_else(|| (Kind::Open, self.advance(1)), |inside| (Kind::Subscript, inside))
            }
            [b'{' | b'(', ..] => (Kind::Open, self.advance(1)),
            [b']' | b'}' | b')', ..] => (Kind::Close, self.advance(1)),
            [b'/', b'*', ..] => (Kind::Comment, self.enclosed("/*", "*/")),
            [b'/', b'/', ..] => (Kind::Comment, self.enclosed("//", "\n")),
            [b'#', ..] if rest.starts_with("#if 0") => {
                let unused = self.enclosed("#if 0", "#e");
                self.enclosed("", "\n");
                (Kind::Comment, unused)
            }
            [b'#' | b'%', ..] => (Kind::Comment, self.enclosed(&rest[..1], "\n")),
            // MATLAB goes on with a row after three dots.
            [b'.', b'.', b'.', b' ' | b'\r' | b'\n', ..] => (Kind::Comment, &self.enclosed("...", "\n")[..0]),
            _ => self.value(),
        };
        self.follows_subscript = kind == Kind::Subscript;
        Some(CodeToken { kind, text, line, is_after_break })
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = CodeToken<'a>;

    #[inline]
    fn next(&mut self) -> Option<CodeToken<'a>> {
        self.plain_number().or_else(|| self.any_token())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::select;

    use super::*;

    const PARTS: &[&str] =
        &[",0", ",1", ",7", ", 0", ", 1", " 1", "2", ",", " ", "\n", ";", "[", "]", "m", ":", ".5", "墙"];

    proptest! {
        #![proptest_config(crate::arbitrary::cases(2000))]

        #[test]
        fn digits_taken_at_once_are_the_tokens_taken_one_by_one(parts in proptest::collection::vec(select(PARTS), 0..30)) {
            let source = parts.concat();
            let fields = |token: CodeToken| (token.kind, token.text.to_owned(), token.line, token.is_after_break);
            let (mut lexer, mut tokens) = (Lexer::new(&source), Vec::new());
            while let Some(token) = lexer.next() {
                tokens.push(fields(token));
                tokens.extend(lexer.digits().texts().map(|text| (Kind::Word, text.to_owned(), lexer.line(), false)));
            }
            prop_assert_eq!(tokens, Lexer::new(&source).map(fields).collect::<Vec<_>>());
        }
    }
}
