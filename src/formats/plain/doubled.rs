//! Drawings with two columns to a cell, which is how a terminal shows a square.

use super::line::Line;

/// Each pair of columns as one character, if the line is all pairs and markers beside a space.
fn halved(text: &str) -> Option<String> {
    let (mut chars, mut half) = (text.chars(), String::new());
    while let Some(first) = chars.next() {
        half.push(match (first, chars.next().unwrap_or(' ')) {
            (first, second) if first == second => first,
            (marker, ' ') | (' ', marker) if marker.is_ascii_alphabetic() => marker,
            ('[', ']') => '#',
            _ => return None,
        });
    }
    Some(half)
}

/// Each run of spaces at half its length, for a drawing whose walls are wide characters.
fn with_spaces_halved(text: &str) -> Option<String> {
    let half = text.replace("  ", "\u{3000}");
    let is_spacing_a_marker = |(at, _): (usize, &str)| {
        half[..at].ends_with(char::is_alphabetic) || half[at + 1..].starts_with(char::is_alphabetic)
    };
    half.match_indices(' ').all(is_spacing_a_marker).then(|| half.replace(' ', ""))
}

/// The lines with one column to a cell, if they have two. A title is left as it is.
pub(super) fn halve<'a>(lines: &[Line<'a>]) -> Option<Vec<Line<'a>>> {
    let rows = || lines.iter().filter(|line| !line.is_blank() && !line.is_prose());
    let length = |text: &str| text.trim_end().chars().count();
    let lengths_agree = |lines: &[Line]| {
        let mut lengths =
            lines.iter().filter(|line| !line.is_blank() && !line.is_prose()).map(|line| length(&line.text));
        lengths
            .next()
            .is_some_and(|first| first >= 3 && 4 * lengths.filter(|&other| other != first).count() <= lines.len())
    };
    let apply = |halve: fn(&str) -> Option<String>| -> Option<Vec<Line<'a>>> {
        let halve_row = |line: &Line<'a>| {
            if line.is_prose() { Some(line.clone()) } else { Some(Line::new(line.number, halve(&line.text)?)) }
        };
        lines.iter().map(halve_row).collect::<Option<Vec<_>>>().filter(|halves| lengths_agree(halves))
    };
    if rows().nth(2).is_none() || !rows().take(50).any(|line| line.text.trim().contains("  ")) {
        return None;
    }
    if lengths_agree(lines) {
        // A drawing that is doubled both ways is only large.
        let texts: Vec<&str> = rows().map(|line| &*line.text).collect();
        let has_doubled_rows = texts.chunks(2).all(|pair| pair.len() == 2 && pair[0] == pair[1]);
        if has_doubled_rows { None } else { apply(halved) }
    } else if rows().any(|line| !line.text.is_ascii()) {
        apply(with_spaces_halved)
    } else {
        None
    }
}
