//! What a student's text could be saying: cells, directions, a number of steps, or that there is no path.

mod cells;
mod directions;
mod drawing;
mod length;
mod tokens;

pub(super) use drawing::Drawing;
use tokens::{Token, numbers, tokens};

use crate::grid::{Dir, Pos};
use crate::maze::Maze;

/// These follow a program's own output, on the same line if that has no line break at its end.
const CLOSINGS: &str =
    "process returned|process exited|process finished|press any key|press enter|请按|請按|按任意|按回车|按 enter";
/// What an IDE or a system prints in lines of its own.
const NOT_OWN: &str = "program finished|exited with|exit code|已退出|\
    command not found|no such file|file not|open file|open the file|open input|\
    find file|find the file|read file|打开文件|找不到文件|文件不存在|開啟檔案|找不到檔案|檔案不存在";
const DENIALS: &str = "no path|nopath|no way|no route|no solution|no answer|no exit|not found|not exist|n't exist|\
    not possible|not reach|not solvable|unsolvable|impossible|unreachable|cannot|can't|无解|無解|无路|無路|没有|沒有|\
    走不|找不到|未找到|不存在|无法|無法|无通路|無通路|不可达|不可達";
const CONDITIONS: &str = "if |means|表示|如果|若";

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Claim {
    /// The pairs of numbers as they are written.
    Cells(Vec<Pos>),
    Directions(Vec<Dir>),
    Steps(f64),
    NoPath,
}

pub(super) struct Answer {
    /// Every way to take it, the likeliest first.
    pub(super) claims: Vec<Claim>,
    pub(super) drawing: Option<Drawing>,
}

fn mentions(text: &str, phrases: &str) -> bool {
    let lower = text.to_lowercase();
    phrases.split('|').any(|phrase| lower.contains(phrase))
}

fn before_closing(line: &str) -> &str {
    let lower = line.to_ascii_lowercase();
    &line[..CLOSINGS.split('|').filter_map(|closing| lower.find(closing)).min().unwrap_or(line.len())]
}

fn denies_a_path(text: &str) -> bool {
    let bare = text.trim().trim_end_matches(['.', '!']).to_lowercase();
    mentions(text, DENIALS) || ["no", "none", "null", "false", "[]"].contains(&bare.as_str())
}

/// Full-width signs become plain ones, and a legend such as `(-1 if no path)` is left out.
fn tidied(text: &str) -> String {
    let narrow = |sign: char| match sign {
        '！'..='～' => char::from_u32(sign as u32 - 0xFEE0).unwrap_or(sign),
        '−' => '-',
        '\r' => '\n',
        _ => sign,
    };
    let text: String = text.chars().map(narrow).collect();
    let without_legend = |part| match str::rsplit_once(part, '(') {
        Some((before, inside)) if inside.ends_with(')') && mentions(inside, CONDITIONS) => before,
        _ => part,
    };
    text.split_inclusive(')').map(without_legend).collect()
}

impl Answer {
    pub(super) fn parse(text: &str, maze: &Maze) -> Self {
        let text = tidied(text);
        let own = text.lines().map(before_closing);
        let mut lines: Vec<&str> = own.filter(|line| !line.trim().is_empty() && !mentions(line, NOT_OWN)).collect();
        let drawing = drawing::take(&mut lines, maze);
        Self { claims: claims(&lines), drawing }
    }
}

fn claims(lines: &[&str]) -> Vec<Claim> {
    let mut rest: Vec<Vec<Token>> = lines.iter().map(|line| tokens(line)).collect();
    let bracketed: Vec<Vec<f64>> = rest.iter_mut().flat_map(cells::take_bracketed).collect();
    // Two cells may only name the ends, as in "No path from (1,1) to (8,8)".
    if bracketed.len() > 2 {
        return cells::of_groups(&bracketed).into_iter().map(Claim::Cells).collect();
    }
    let length = length::read(&rest);
    if denies_a_path(&lines.join("\n")) || length == Some(-1.0) {
        return vec![Claim::NoPath];
    }
    let mut walks = directions::read(lines);
    // The "s" of a time beside a length is no step south.
    walks.retain(|walk| length.is_none() || walk.len() > 2);
    match (length, bracketed.is_empty()) {
        (Some(length), _) if walks.is_empty() => vec![Claim::Steps(length)],
        (_, false) if walks.is_empty() => cells::of_groups(&bracketed).into_iter().map(Claim::Cells).collect(),
        (_, is_bare) => {
            let may_be_cells = is_bare && (walks.is_empty() || numbers(&rest.concat()).len() >= 2 * walks[0].len());
            let listed = if may_be_cells { cells::bare(&rest) } else { Vec::new() };
            listed.into_iter().map(Claim::Cells).chain(walks.into_iter().map(Claim::Directions)).collect()
        }
    }
}
