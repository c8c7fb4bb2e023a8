//! Tables as programs print them, made into plain rows of cells. Each function gives `None` for other text.

use super::line::Line;
use crate::Result;
use crate::formats::csv_file;
use crate::formats::sheet::number;

const PIPES: [char; 4] = ['|', '│', '║', '┃'];

type PrintedLines<'a> = Vec<Line<'a>>;

fn csv_line(number: usize, cells: &[&str]) -> Line<'static> {
    Line::new(number, cells.iter().map(|cell| csv_file::quoted(cell.trim())).collect::<Vec<_>>().join(","))
}

/// A line of a table's frame, such as `|---|:-:|` or `+---+`.
fn is_frame(line: &Line) -> bool {
    let is_stroke = |c: char| "-=+|: ".contains(c) || ('\u{2500}'..='\u{257F}').contains(&c);
    line.text.chars().all(is_stroke) && line.text.matches(['-', '=', '─', '═', '━']).count() > 2
}

fn pipe_cells<'a>(line: &'a Line) -> Vec<&'a str> {
    let text = line.text.trim();
    let inner = text.strip_prefix(PIPES).map_or(text, |rest| rest.strip_suffix(PIPES).unwrap_or(rest));
    inner.split(PIPES).collect()
}

/// Markdown, and the framed tables of databases and of `tabulate`.
fn pipe_table<'a>(lines: &[Line<'a>]) -> Option<PrintedLines<'a>> {
    let is_row = |line: &Line| PIPES.iter().any(|&pipe| line.text.contains(pipe)) && !is_frame(line);
    let rows: Vec<Vec<&str>> = lines.iter().filter(|line| is_row(line)).take(200).map(pipe_cells).collect();
    let others =
        lines.iter().take(200).filter(|line| !line.is_blank() && !is_row(line) && !is_frame(line) && !line.is_prose());
    let cells = || rows.iter().flatten().map(|cell| cell.trim());
    // Wall art has pipes too, but its rooms are mostly empty, and it has posts.
    let is_markdown = lines.iter().any(|line| is_frame(line) && line.text.contains('|') && !line.text.contains('+'));
    let is_filled =
        2 * cells().filter(|cell| !cell.is_empty() && !cell.contains(['_', ' ', '='])).count() > cells().count();
    let is_even = 2 * rows.iter().filter(|row| row.len() > 1 && row.len() == rows[0].len()).count() > rows.len();
    if !is_even
        || others.count() >= rows.len()
        || !(is_filled || is_markdown && lines.iter().all(|line| !line.text.contains('+')))
    {
        return None;
    }
    let plain = |(at, line): (usize, &Line<'a>)| {
        let is_header = lines.get(at + 1).is_some_and(is_frame);
        match pipe_cells(line) {
            _ if is_frame(line) => None,
            _ if !is_row(line) => Some(line.clone()),
            cells if is_header && cells.iter().all(|cell| cell.trim().is_empty()) => None,
            cells => Some(csv_line(line.number, &cells)),
        }
    };
    Some(lines.iter().enumerate().filter_map(plain).collect())
}

/// Java's `deepToString` and `toString` of characters or names, which stand in brackets with no quotes.
fn bare_lists<'a>(lines: &[Line<'a>]) -> Option<PrintedLines<'a>> {
    let filled = || lines.iter().filter(|line| !line.is_blank());
    let is_list = |line: &Line| {
        line.text.trim_start().starts_with('[') && line.text.trim_end().trim_end_matches(',').ends_with(']')
    };
    let is_sign = |cell: &str| matches!(cell.trim(), "#" | "*" | "." | "%" | "-") || cell == "  ";
    let has_bare_cell = |line: &Line| {
        let cells = || line.text.split([',', '[', ']']).take(1000);
        let is_all_names =
            !line.text.contains(|c: char| c.is_ascii_digit()) && cells().any(|cell| cell.contains(char::is_alphabetic));
        !line.text.contains(['"', '\'', '(']) && (is_all_names || cells().any(is_sign))
    };
    if !filled().all(|line| is_list(line) && line.text.contains(',')) || !filled().take(50).any(has_bare_cell) {
        return None;
    }
    let mut rows = Vec::new();
    for line in filled() {
        let lists = line.text.split('[').filter_map(|list| Some(list.split_once(']')?.0));
        rows.extend(lists.map(|list| csv_line(line.number, &list.split(',').collect::<Vec<_>>())));
    }
    Some(rows)
}

/// Adds a part of a row that was printed further down, because the table was too wide.
fn extend(row: &mut Line, more: &str) {
    row.text = format!("{} {more}", row.text).into();
}

/// R's matrices, whose rows begin with `[1,]`.
fn r_matrix<'a>(lines: &[Line<'a>]) -> Option<PrintedLines<'a>> {
    let labelled = |line: &Line| {
        let (label, cells) = line.text.trim_start().strip_prefix('[')?.split_once(",] ")?;
        Some((label.parse::<usize>().ok()?.checked_sub(1)?, cells.replace("\" \"", "\"\"")))
    };
    let (mut rows, mut first): (PrintedLines, usize) = (Vec::new(), 0);
    for line in lines {
        if line.text.trim_start().starts_with("[,1]") && !rows.is_empty() {
            rows.push(Line::new(line.number, ""));
            first = rows.len();
        }
        match labelled(line) {
            Some((index, cells)) if index < rows.len() - first => extend(&mut rows[first + index], &cells),
            Some((_, cells)) => rows.push(Line::new(line.number, cells)),
            None => {}
        }
    }
    (!rows.is_empty()).then_some(rows)
}

/// A wide table of MATLAB, Octave or pandas, printed a few columns at a time.
fn wrapped_columns<'a>(lines: &[Line<'a>]) -> Option<PrintedLines<'a>> {
    let is_heading = |line: &Line| {
        let rest = ["Columns", "Column", "列"].iter().find_map(|word| line.text.trim_start().strip_prefix(word));
        rest.and_then(|rest| rest.strip_prefix(char::is_whitespace))
            .is_some_and(|rest| rest.trim_start().starts_with(|c: char| c.is_ascii_digit()))
    };
    let is_pandas = lines.first().is_some_and(|line| line.text.starts_with(' ') && line.text.ends_with(" \\"));
    let chunks: Vec<&[Line]> =
        if is_pandas { lines.split(Line::is_blank).collect() } else { lines.split(is_heading).skip(1).collect() };
    let rows_of = |chunk: &[Line<'a>]| -> PrintedLines<'a> {
        chunk.iter().filter(|line| !line.is_blank() && (is_pandas || !line.text.contains('>'))).cloned().collect()
    };
    let mut chunks = chunks.into_iter().map(rows_of).filter(|rows| rows.len() > 1);
    let mut table = chunks.next()?;
    let mut joined = 0;
    for chunk in chunks {
        if chunk.len() != table.len() {
            return None;
        }
        for (index, (row, more)) in table.iter_mut().zip(&chunk).enumerate() {
            let has_index = is_pandas && index > 0;
            row.text = row.text.trim_end_matches('\\').to_owned().into();
            extend(row, if has_index { more.text.trim_start().split_once(' ')?.1 } else { &more.text });
        }
        joined += 1;
    }
    (joined > 0).then_some(table)
}

/// Fails for a printout in which dots stand for the middle of a large table.
fn refuse_shortened(lines: &[Line]) -> Result<()> {
    let is_shortened = |line: &&Line| {
        let words = || line.text.split([' ', ',', '[', ']']).filter(|word| !word.is_empty());
        let numbers_after =
            || words().skip_while(|word| !matches!(*word, "..." | "…")).skip(1).filter(|word| number(word).is_some());
        let is_all_values = words().all(|word| number(word).is_some() || matches!(word, "..." | "…" | "array(" | ")"));
        is_all_values && (numbers_after().count() > 1 || line.text.trim() == "...,")
    };
    match lines.iter().take(100).filter(|line| line.text.len() < 400).find(is_shortened) {
        Some(line) => Err(error!(Malformed, "shortened").at_line(line.number)),
        None => Ok(()),
    }
}

/// The lines without what Octave's `save`, pandas and `tabulate` put around a table, if they have any of it.
fn without_trimmings<'a>(lines: &[Line<'a>]) -> Option<PrintedLines<'a>> {
    let (first, last) = (lines.first()?, lines.iter().rfind(|line| !line.is_blank())?);
    let is_octave = first.text.starts_with("# Created by Octave");
    let has_rules =
        first.text == last.text && first.text.contains("-  -") && first.text.chars().all(|c| "- ".contains(c));
    let is_trimming = |line: &Line| {
        let is_footer = line.text.starts_with('[') && line.text.trim_end().ends_with(" columns]");
        is_footer
            || is_octave && line.text.starts_with('#')
            || has_rules && [first.number, last.number].contains(&line.number)
    };
    lines.iter().any(is_trimming).then(|| lines.iter().filter(|line| !is_trimming(line)).cloned().collect())
}

pub(in crate::formats) fn table<'a>(lines: &[Line<'a>]) -> Result<Option<PrintedLines<'a>>> {
    refuse_shortened(lines)?;
    let trimmed = without_trimmings(lines);
    let lines = trimmed.as_deref().unwrap_or(lines);
    let table =
        r_matrix(lines).or_else(|| bare_lists(lines)).or_else(|| wrapped_columns(lines)).or_else(|| pipe_table(lines));
    Ok(table.or(trimmed))
}
