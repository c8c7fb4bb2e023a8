//! A line of an answer as numbers, words and brackets.

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum OutputToken<'a> {
    Number(f64),
    /// Letters, or one sign of any other script.
    Word(&'a str),
    Open,
    Close,
    Comma,
}

pub(super) fn tokens(line: &str) -> Vec<OutputToken<'_>> {
    let mut tokens = Vec::new();
    for_each_token(line, |token| {
        tokens.push(token);
        unwrap_numpy(&mut tokens);
    });
    tokens
}

/// A line may be megabytes long, so whoever can do without a list of its tokens takes them one by one.
pub(super) fn for_each_token<'a>(line: &'a str, mut take: impl FnMut(OutputToken<'a>)) {
    let (mut rest, mut previous) = (line, ' ');
    while let Some(first) = rest.chars().next() {
        let digits_from = |from: usize| from + rest[from..].bytes().take_while(u8::is_ascii_digit).count();
        let is_negative =
            first == '-' && digits_from(1) > 1 && !previous.is_ascii_alphanumeric() && !")]-".contains(previous);
        let mut end = first.len_utf8();
        let token = if first.is_ascii_digit() || is_negative {
            end = digits_from(1);
            if rest[end..].starts_with('.') && digits_from(end + 1) > end + 1 {
                end = digits_from(end + 1);
            }
            rest[..end].parse().ok().map(OutputToken::Number)
        } else if first.is_ascii_alphabetic() {
            end = rest.bytes().take_while(u8::is_ascii_alphabetic).count();
            Some(OutputToken::Word(&rest[..end]))
        } else {
            match first {
                '(' | '[' | '{' | '<' | '【' | '〈' | '《' => Some(OutputToken::Open),
                '>' if "-=".contains(previous) => None,
                ')' | ']' | '}' | '>' | '】' | '〉' | '》' => Some(OutputToken::Close),
                ',' => Some(OutputToken::Comma),
                _ => (!first.is_ascii() && !first.is_whitespace()).then(|| OutputToken::Word(&rest[..end])),
            }
        };
        token.into_iter().for_each(&mut take);
        previous = rest[..end].chars().next_back().unwrap_or(first);
        rest = &rest[end..];
    }
}

pub(super) fn numbers(tokens: &[OutputToken]) -> Vec<f64> {
    tokens
        .iter()
        .filter_map(|token| if let OutputToken::Number(number) = token { Some(*number) } else { None })
        .collect()
}

/// NumPy prints the number 1 as `np.int64(1)`.
pub(super) fn unwrap_numpy(tokens: &mut Vec<OutputToken>) {
    use OutputToken::{Close, Number, Open, Word};
    if let [.., Word("np"), Word(_), Number(_), Open, number @ Number(_), Close] = tokens[..] {
        tokens.splice(tokens.len() - 6.., [number]);
    }
}

pub(super) fn words<'a>(tokens: &[OutputToken<'a>]) -> Vec<&'a str> {
    tokens.iter().filter_map(|token| if let OutputToken::Word(word) = token { Some(*word) } else { None }).collect()
}

/// Whether a word is in a list that is parted by spaces.
pub(super) fn is_among(word: &str, list: &str) -> bool {
    list.as_bytes().split(|&byte| byte == b' ').any(|known| known.eq_ignore_ascii_case(word.as_bytes()))
}
