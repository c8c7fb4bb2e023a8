//! What the words around a board say of it.

use super::plain::Line;

const WALL_WORDS: [&str; 9] = ["wall", "block", "obstacle", "dead end", "墙", "牆", "障碍", "障礙", "不"];
const FLOOR_WORDS: [&str; 12] =
    ["path", "open", "free", "road", "floor", "passage", "walkable", "safe", "valid", "通", "路", "可"];
const END_WORDS: [&str; 8] = ["start", "goal", "end", "exit", "entrance", "src", "dest", "target"];

fn short_lines<'a>(lines: &'a [Line]) -> impl Iterator<Item = (usize, String)> + 'a {
    let has_words = |line: &&Line| line.text.len() < 300 && line.text.contains(char::is_alphabetic);
    lines.iter().take(5000).filter(has_words).map(|line| (line.number, line.text.to_lowercase()))
}

fn has_any(text: &str, words: &[&str]) -> bool {
    words.iter().any(|word| text.contains(word))
}

/// Whether a clause such as `0 is a wall`, `PATH = 1` or `1表示通路` makes 1 the floor.
fn says_one_is_floor(clause: &str) -> bool {
    let is_statement = !clause.contains(['[', '(', '<', '>', '+', '!'])
        && !has_any(clause, &["无", "無", "没", "沒"])
        && !clause
            .split(|sign: char| !sign.is_alphabetic())
            .any(|word| ["no", "not", "cannot", "none"].contains(&word))
        && clause.chars().count() < 40;
    // A variable that is set to 0 or 1 is a counter or a flag, unless it is named for the cell alone.
    let is_variable = clause.split_once('=').is_some_and(|(name, value)| {
        let name = name.split_whitespace().next_back().unwrap_or_default();
        value.trim().parse::<u8>().is_ok() && !WALL_WORDS.contains(&name) && !FLOOR_WORDS.contains(&name)
    });
    let is_wall = has_any(clause, &WALL_WORDS);
    let says_so = match clause.chars().filter(char::is_ascii_digit).collect::<String>().as_str() {
        "0" => is_wall,
        "1" => !is_wall && has_any(clause, &FLOOR_WORDS),
        _ => false,
    };
    says_so && is_statement && !is_variable
}

/// Whether a line lets a step onto a 1, as `x >= 0 && maze[x][y] == 1` does.
fn steps_on_one(line: &str) -> bool {
    let code = line.replace(' ', "").replace("===", "==");
    let checks_bounds = has_any(&code, &[">=0&&", "0<="]) && !code.contains("||");
    code.contains("]==1") && (checks_bounds || code.contains("return") && has_any(&code, &FLOOR_WORDS))
}

pub(super) fn call_one_floor(lines: &[Line]) -> bool {
    let has_statement =
        |line: &str| line.replace(" and ", ",").split([',', ';', '，', '；', '。', '、']).any(says_one_is_floor);
    short_lines(lines).any(|(_, line)| has_statement(&line) || steps_on_one(&line))
}

/// The first line on which a program sets a start or a goal to a pair of numbers.
pub(super) fn line_of_own_ends(lines: &[Line]) -> Option<usize> {
    let sets_end = |line: &str| {
        let (name, value) = line.split_once(['=', ':'])?;
        let numbers = value.trim_start().strip_prefix(['(', '[', '{'])?.split([')', ']', '}']).next()?;
        let is_pair =
            numbers.split(',').count() == 2 && numbers.split(',').all(|part| part.trim().parse::<u32>().is_ok());
        Some(is_pair && has_any(name, &END_WORDS))
    };
    short_lines(lines).find(|(_, line)| sets_end(line) == Some(true)).map(|(number, _)| number)
}
