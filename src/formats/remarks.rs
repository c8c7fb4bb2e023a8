//! What the words around a board say of it.

use super::plain::Line;

const WALL_WORDS: [&str; 9] = ["wall", "block", "obstacle", "dead end", "墙", "牆", "障碍", "障礙", "不"];
const FLOOR_WORDS: [&str; 12] =
    ["path", "open", "free", "road", "floor", "passage", "walkable", "safe", "valid", "通", "路", "可"];
const END_WORDS: [&str; 8] = ["start", "goal", "end", "exit", "entrance", "src", "dest", "target"];

fn short_lines<'a>(lines: &'a [Line]) -> impl Iterator<Item = (usize, String)> + 'a {
    let has_words = |line: &&Line| line.text.len() < 300 && line.is_prose() || line.text.starts_with("#define");
    lines.iter().take(5000).filter(has_words).map(|line| (line.number, line.text.to_lowercase()))
}

fn has_any(text: &str, words: &[&str]) -> bool {
    words.iter().any(|word| text.contains(word))
}

/// Whether a clause such as `0 is a wall`, `PATH = 1` or `1表示通路` makes 1 the floor.
fn says_one_is_floor(clause: &str) -> bool {
    let digits: String = clause.chars().filter(char::is_ascii_digit).collect();
    let is_test = clause.contains("==") && clause.contains('[');
    let is_statement = !clause.contains(['[', '(', '<', '>', '+', '!']) && clause.chars().count() < 40;
    // A variable that is set to 0 or 1 is a counter or a flag, unless it is named for the cell alone.
    let is_variable = clause.split_once('=').is_some_and(|(name, value)| {
        let name = name.split_whitespace().next_back().unwrap_or_default();
        number_only(value) && !WALL_WORDS.contains(&name) && !FLOOR_WORDS.contains(&name)
    });
    let is_wall = has_any(clause, &WALL_WORDS);
    match digits.as_str() {
        "0" => is_wall && is_statement && !is_variable && !clause.contains("no"),
        "1" => {
            !is_wall
                && has_any(clause, &FLOOR_WORDS)
                && !clause.contains("no")
                && (is_test && clause.contains("return") || is_statement && !is_variable)
        }
        _ => false,
    }
}

fn number_only(text: &str) -> bool {
    text.trim().parse::<u8>().is_ok()
}

pub(super) fn call_one_floor(lines: &[Line]) -> bool {
    short_lines(lines)
        .any(|(_, line)| line.replace(" and ", ",").split([',', ';', '，', '；', '。', '、']).any(says_one_is_floor))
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
