//! Numbers as the cells of a path.

use super::tokens::{Token, is_among, numbers, words};
use crate::grid::{Dir, Pos};

const AXES: &str = "x y r c i j row col column step ord di d dir direction none null 第 行 列 方 向";

fn cell(pair: &[f64]) -> Pos {
    let [row, col] = [pair[0], pair[1]].map(|number| number.clamp(-1e6, 1e6) as i32);
    Pos::new(row, col)
}

/// Whether brackets hold a position, and not a remark such as `(10 x 10)` or `(14 steps, 3 ms)`.
fn is_position(inside: &[Token]) -> bool {
    let is_size = matches!(inside, [Token::Number(_), Token::Word(_), Token::Number(_)]);
    let is_axis = |word: &&str| is_among(word, AXES) || Dir::called(word).is_some();
    !is_size && words(inside).iter().all(is_axis)
}

/// The numbers of each `(1,2)`, `[1][2]`, `{x: 1, y: 2}` and `(1,2,3)`, which are taken out of the line.
pub(super) fn take_bracketed(line: &mut Vec<Token>) -> Vec<Vec<f64>> {
    let (mut found, mut kept, mut opened) = (Vec::new(), Vec::new(), None);
    for &token in line.iter() {
        kept.push(token);
        if token == Token::Open {
            opened = Some(kept.len() - 1);
        } else if token == Token::Close
            && let Some(from) = opened.take()
        {
            let inside = numbers(&kept[from..]);
            match (&kept[..from], &inside[..]) {
                (&[.., Token::Open, Token::Number(row), Token::Close], &[col]) => {
                    found.push(vec![row, col]);
                    kept.truncate(from - 3);
                }
                (_, [_, _] | [_, _, _] | [_, _, _, _]) if is_position(&kept[from + 1..kept.len() - 1]) => {
                    found.push(inside);
                    kept.truncate(from);
                }
                _ => {}
            }
        }
    }
    *line = kept;
    found
}

/// A cell may have a direction after it and a count before it: it is the first two numbers, the next two or the last two.
pub(super) fn of_groups(groups: &[Vec<f64>]) -> Vec<Vec<Pos>> {
    let small = || groups.iter().filter(|group| (2..=4).contains(&group.len()));
    let has_more = small().any(|group| group.len() > 2);
    vec![
        small().map(|group| cell(group)).collect(),
        small().filter(|group| group.len() > 2).map(|group| cell(&group[1..])).collect(),
        small().filter(|_| has_more).map(|group| cell(&group[group.len() - 2..])).collect(),
    ]
}

/// Each way to take numbers with no brackets as cells.
pub(super) fn bare(lines: &[Vec<Token>]) -> Vec<Vec<Pos>> {
    let is_joined =
        |a: &Token, b: &Token| matches!((a, b), (Token::Number(_), Token::Comma) | (Token::Comma, Token::Number(_)));
    let by_commas: Vec<Vec<f64>> = lines.iter().flat_map(|line| line.chunk_by(is_joined)).map(numbers).collect();
    let by_lines: Vec<Vec<f64>> = lines.iter().map(|line| numbers(line)).collect();
    let mut lists = [of_groups(&by_commas), of_groups(&by_lines)].concat();
    let all = by_lines.concat();
    for flat in [&all[..], all.get(1..).unwrap_or_default()] {
        lists.push(flat.chunks_exact(2).map(cell).collect());
    }
    lists
}
