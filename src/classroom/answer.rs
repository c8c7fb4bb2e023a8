//! What a student's text could be saying: cells, directions, a number of steps, or that there is no path.

use crate::grid::{Dir, Grid, Pos, Size};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Claim {
    /// The pairs of numbers as they are written.
    Cells(Vec<Pos>),
    Directions(Vec<Dir>),
    Steps(f64),
    NoPath,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Token<'a> {
    Number(f64),
    /// Letters, or one sign of any other script.
    Word(&'a str),
    Open,
    Close,
    Comma,
}

fn tokens(line: &str) -> Vec<Token<'_>> {
    let (mut tokens, mut rest, mut previous) = (Vec::new(), line, ' ');
    while let Some(first) = rest.chars().next() {
        let digits_from = |from: usize| from + rest[from..].bytes().take_while(u8::is_ascii_digit).count();
        let is_negative =
            first == '-' && digits_from(1) > 1 && !previous.is_ascii_alphanumeric() && !")]-".contains(previous);
        let mut end = first.len_utf8();
        if first.is_ascii_digit() || is_negative {
            end = digits_from(1);
            if rest[end..].starts_with('.') && digits_from(end + 1) > end + 1 {
                end = digits_from(end + 1);
            }
            tokens.extend(rest[..end].parse().map(Token::Number));
        } else if first.is_ascii_alphabetic() {
            end = rest.bytes().take_while(u8::is_ascii_alphabetic).count();
            tokens.push(Token::Word(&rest[..end]));
        } else {
            tokens.extend(match first {
                '(' | '[' | '{' | '<' | '【' | '〈' | '《' => Some(Token::Open),
                '>' if "-=".contains(previous) => None,
                ')' | ']' | '}' | '>' | '】' | '〉' | '》' => Some(Token::Close),
                ',' => Some(Token::Comma),
                _ => (!first.is_ascii() && !first.is_whitespace()).then(|| Token::Word(&rest[..end])),
            });
        }
        previous = rest[..end].chars().next_back().unwrap_or(first);
        rest = &rest[end..];
    }
    tokens
}

fn numbers(tokens: &[Token]) -> Vec<f64> {
    tokens.iter().filter_map(|token| if let Token::Number(number) = token { Some(*number) } else { None }).collect()
}

fn cell(pair: &[f64]) -> Pos {
    let [row, col] = [pair[0], pair[1]].map(|number| number.clamp(-1e6, 1e6) as i32);
    Pos::new(row, col)
}

/// From `(1,2)`, `[1][2]`, `{x: 1, y: 2}` and `(1,2,3)`.
fn bracketed_cells(tokens: &[Token]) -> Vec<Pos> {
    let (mut cells, mut opened, mut half) = (Vec::new(), None, None::<(usize, f64)>);
    for (at, token) in tokens.iter().enumerate() {
        if *token == Token::Open {
            opened = Some(at);
        } else if *token == Token::Close
            && let Some(from) = opened.take()
        {
            match (&numbers(&tokens[from..at])[..], half.take()) {
                (&[col], Some((closed, row))) if closed + 1 == from => cells.push(cell(&[row, col])),
                (&[row], _) => half = Some((at, row)),
                (inside @ ([_, _] | [_, _, _]), _) => cells.push(cell(inside)),
                _ => {}
            }
        }
    }
    cells
}

/// Each way to take numbers with no brackets as cells.
fn bare_cells(lines: &[Vec<Token>]) -> Vec<Vec<Pos>> {
    let is_joined =
        |a: &Token, b: &Token| matches!((a, b), (Token::Number(_), Token::Comma) | (Token::Comma, Token::Number(_)));
    let by_commas: Vec<Vec<f64>> = lines.iter().flat_map(|line| line.chunk_by(is_joined)).map(numbers).collect();
    let by_lines: Vec<Vec<f64>> = lines.iter().map(|line| numbers(line)).collect();
    let mut lists = Vec::new();
    for groups in [&by_commas, &by_lines] {
        let small = || groups.iter().filter(|group| matches!(group.len(), 2 | 3));
        // A third number is a direction after the cell, or a count before it.
        lists.push(small().map(|group| cell(group)).collect());
        lists.push(small().map(|group| cell(&group[group.len() - 2..])).collect());
    }
    let all = by_lines.concat();
    for flat in [&all[..], all.get(1..).unwrap_or_default()].into_iter().filter(|flat| flat.len() >= 4) {
        lists.push(flat.chunks_exact(2).map(cell).collect());
    }
    lists.retain(|cells: &Vec<Pos>| cells.len() >= 2);
    lists.dedup();
    lists
}

/// Each way to take the words as directions.
fn directions(lines: &[Vec<Token>], text: &str) -> Vec<Vec<Dir>> {
    fn words<'a>(line: &[Token<'a>]) -> Vec<&'a str> {
        line.iter().filter_map(|token| if let Token::Word(word) = token { Some(*word) } else { None }).collect()
    }
    let by_letters = |word: &str, alphabet: &str| -> Option<Vec<Dir>> {
        word.chars().map(|letter| Dir::called(&letter.to_string()).filter(|_| alphabet.contains(letter))).collect()
    };
    let all: Vec<&str> = lines.iter().flat_map(|line| words(line)).collect();
    let is_arrow = |word: &&str| word.chars().all(|sign| ('←'..='⇿').contains(&sign));
    let is_spelt_out = |word: &&str| !is_arrow(word) && (word.len() > 2 || word.eq_ignore_ascii_case("up"));
    let mut lists: Vec<Vec<Dir>> = vec![
        all.iter().copied().filter(is_spelt_out).filter_map(Dir::called).collect(),
        all.iter().copied().filter(is_arrow).filter_map(Dir::called).collect(),
        // Here NE and down-right are diagonals.
        text.split(|sign: char| !sign.is_alphabetic() && sign != '-').filter_map(Dir::called).collect(),
    ];
    for alphabet in ["RDLU", "NESW", "rdlu", "nesw"] {
        // "We see news" is no walk: small letters count only alone on a line, or in a long run at its end.
        let may_count = |line: &&Vec<Token>| {
            alphabet.chars().all(char::is_uppercase)
                || words(line).last().is_some_and(|last| last.len() > 5 && by_letters(last, alphabet).is_some())
                || words(line).iter().all(|word| by_letters(word, alphabet).is_some())
        };
        lists.push(
            lines
                .iter()
                .filter(may_count)
                .flat_map(|line| words(line))
                .filter_map(|word| by_letters(word, alphabet))
                .flatten()
                .collect(),
        );
    }
    // Prose has a word such as "we" or 下 here and there.
    lists.retain(|dirs| {
        !dirs.is_empty()
            && (dirs.len() >= 4 && 3 * dirs.len() >= all.len()
                || all.iter().all(|word| word.len() == dirs.len() || Dir::called(word).is_some()))
    });
    lists
}

fn denies_a_path(text: &str) -> bool {
    const PHRASES: &str = "no path|nopath|no way|no route|no solution|no exit|not found|not exist|not possible|impossible|unreachable|\
        cannot|can't|无解|無解|无路|無路|没有|沒有|走不|找不到|未找到|不存在|无法|無法|无通路|無通路";
    let lower = text.to_lowercase();
    PHRASES.split('|').any(|phrase| lower.contains(phrase))
        || ["no", "none", "null", "false", "[]"].contains(&lower.trim().trim_end_matches(['.', '!']))
}

/// A row of a board as the course program prints it, with an arrow or none for each cell.
fn board_row(line: &str, cols: usize) -> Option<Vec<Option<Dir>>> {
    let cell = |sign: char| match sign {
        '0' | '1' => Some(None),
        _ => Dir::EIGHT.into_iter().find(|dir| dir.arrow() == sign).map(Some),
    };
    line.chars()
        .filter(|sign| !sign.is_whitespace())
        .map(cell)
        .collect::<Option<Vec<_>>>()
        .filter(|row| row.len() == cols)
}

pub(super) struct Answer {
    /// Every way to take it, the likeliest first.
    pub(super) claims: Vec<Claim>,
    /// The arrows of a board that was printed with it.
    pub(super) arrows: Option<Grid<Option<Dir>>>,
}

impl Answer {
    pub(super) fn parse(text: &str, size: Size) -> Self {
        let narrow = |sign: char| match sign {
            '！'..='～' => char::from_u32(sign as u32 - 0xFEE0).unwrap_or(sign),
            '−' => '-',
            '\r' => '\n',
            _ => sign,
        };
        let text: String = text.chars().map(narrow).collect();
        let (mut lines, mut arrows): (Vec<&str>, _) = (Vec::new(), None);
        let filled: Vec<&str> = text.lines().filter(|line| !line.trim().is_empty()).collect();
        // A board is set aside, whether it is the answer's or an echo of the input.
        for block in filled.chunk_by(|a, b| board_row(a, size.cols()).is_some() && board_row(b, size.cols()).is_some())
        {
            if size.rows().min(size.cols()) < 3 || block.len() % size.rows() != 0 {
                lines.extend(block);
                continue;
            }
            let last: Vec<Option<Dir>> = block[block.len() - size.rows()..]
                .iter()
                .filter_map(|line| board_row(line, size.cols()))
                .flatten()
                .collect();
            arrows = last.iter().any(Option::is_some).then(|| Grid::from_cells(size, last)).or(arrows);
        }
        Self { claims: claims(&lines), arrows }
    }
}

fn claims(lines: &[&str]) -> Vec<Claim> {
    /// A longer text with a number in it is more likely an error message.
    const MOST_WORDS: usize = 14;
    let text = lines.join("\n");
    let lines: Vec<Vec<Token>> = lines.iter().map(|line| tokens(line)).collect();
    let all = lines.concat();
    let (cells, numbers) = (bracketed_cells(&all), numbers(&all));
    // "No path from (1,1) to (8,8)" names two cells.
    if cells.len() <= 2 && denies_a_path(&text) || numbers == [-1.0] {
        return vec![Claim::NoPath];
    }
    let mut claims: Vec<Claim> =
        if cells.is_empty() { bare_cells(&lines) } else { vec![cells.clone()] }.into_iter().map(Claim::Cells).collect();
    if cells.len() <= 2 {
        claims.extend(directions(&lines, &text).into_iter().map(Claim::Directions));
        let is_short = all.iter().filter(|token| matches!(token, Token::Word(_))).count() <= MOST_WORDS;
        let is_lone = numbers.len() <= 2 * cells.len() + 2 && numbers.len() > 2 * cells.len();
        if is_short && is_lone && !claims.iter().any(|claim| matches!(claim, Claim::Directions(_))) {
            claims
                .splice(..0, numbers.last().map(|&last| if last == -1.0 { Claim::NoPath } else { Claim::Steps(last) }));
        }
    }
    claims
}
