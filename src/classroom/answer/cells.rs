//! Numbers as the cells of a path.

use super::tokens::{OutputToken, for_each_token, is_among, numbers, unwrap_numpy, words};
use crate::grid::{Dir, Pos};

const AXES: &str = "x y r c i j row col column step ord di d dir direction none null 第 行 列 方 向";

fn coordinate(number: f64) -> i32 {
    number.clamp(-1e6, 1e6) as i32
}

/// Whether brackets hold a position, and not a remark such as `(10 x 10)` or `(14 steps, 3 ms)`.
fn is_position(inside: &[OutputToken]) -> bool {
    let is_size = matches!(inside, [OutputToken::Number(_), OutputToken::Word(_), OutputToken::Number(_)]);
    let is_axis = |word: &&str| is_among(word, AXES) || Dir::called(word).is_some();
    !is_size && words(inside).iter().all(is_axis)
}

/// Two to four numbers that stand together: a cell, perhaps with a count before it or a direction after it.
#[derive(Clone, Copy)]
pub(super) struct NumberGroup {
    numbers: [i32; 4],
    count: u8,
}

impl NumberGroup {
    fn among(tokens: &[OutputToken]) -> Option<Self> {
        let mut group = Self { numbers: [0; 4], count: 0 };
        for token in tokens {
            if let &OutputToken::Number(number) = token {
                *group.numbers.get_mut(usize::from(group.count))? = coordinate(number);
                group.count += 1;
            }
        }
        (group.count >= 2).then_some(group)
    }

    fn cell_from(&self, first: u8) -> Pos {
        Pos::new(self.numbers[usize::from(first)], self.numbers[usize::from(first) + 1])
    }
}

/// Adds a line's tokens to `rest`, but for each `(1,2)`, `[1][2]`, `{x: 1, y: 2}` and `(1,2,3)`, which go to `groups`.
pub(super) fn part_bracketed<'a>(line: &'a str, rest: &mut Vec<OutputToken<'a>>, groups: &mut Vec<NumberGroup>) {
    let (first, mut opened) = (rest.len(), None);
    for_each_token(line, |token| {
        rest.push(token);
        let length = rest.len();
        unwrap_numpy(rest);
        if rest.len() < length {
            opened = rest[first..].iter().rposition(|&own| own == OutputToken::Open).map(|at| first + at);
        } else if token == OutputToken::Open {
            opened = Some(rest.len() - 1);
        } else if token == OutputToken::Close
            && let Some(from) = opened.take()
        {
            let inside = &rest[from + 1..rest.len() - 1];
            if let [.., OutputToken::Open, row @ OutputToken::Number(_), OutputToken::Close] = rest[first..from]
                && let [col] = numbers(inside)[..]
            {
                groups.extend(NumberGroup::among(&[row, OutputToken::Number(col)]));
                rest.truncate(from - 3);
            } else if let Some(group) = NumberGroup::among(inside)
                && is_position(inside)
            {
                groups.push(group);
                rest.truncate(from);
            }
        }
    });
}

/// The cell of a group is its first two numbers, the next two or the last two.
pub(super) fn of_groups(groups: &[NumberGroup]) -> Vec<Vec<Pos>> {
    let longer = || groups.iter().filter(|group| group.count > 2);
    let last_two = || groups.iter().map(|group| group.cell_from(group.count - 2)).collect();
    vec![
        groups.iter().map(|group| group.cell_from(0)).collect(),
        longer().map(|group| group.cell_from(1)).collect(),
        if longer().next().is_some() { last_two() } else { Vec::new() },
    ]
}

/// Each way to take numbers with no brackets as cells.
pub(super) fn bare(lines: &[&[OutputToken]]) -> Vec<Vec<Pos>> {
    let is_joined = |a: &OutputToken, b: &OutputToken| {
        matches!((a, b), (OutputToken::Number(_), OutputToken::Comma) | (OutputToken::Comma, OutputToken::Number(_)))
    };
    let by_commas = lines.iter().flat_map(|line| line.chunk_by(is_joined)).filter_map(NumberGroup::among);
    let mut lists = of_groups(&by_commas.collect::<Vec<_>>());
    lists.extend(of_groups(&lines.iter().filter_map(|line| NumberGroup::among(line)).collect::<Vec<_>>()));
    let as_coordinate =
        |token: &OutputToken| if let &OutputToken::Number(number) = token { Some(coordinate(number)) } else { None };
    let all: Vec<i32> = lines.iter().copied().flatten().filter_map(as_coordinate).collect();
    for flat in [&all[..], all.get(1..).unwrap_or_default()] {
        lists.push(flat.chunks_exact(2).map(|pair| Pos::new(pair[0], pair[1])).collect());
    }
    lists
}
