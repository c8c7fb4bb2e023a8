//! Mazes drawn with box-drawing characters, as in `┌─┐`.

use super::line::Line;
use crate::Result;
use crate::formats::format::ReadContext;
use crate::formats::sheet::{BAR, Builder, Dialect, Sheet};
use crate::formats::{Doubt, Mode};
use crate::grid::gcd;

const ACROSS: &str = "─━═";
const DOWN: &str = "│┃║";
const REACHING_RIGHT: &str = "─━═┌└├┬┴┼╶╭╰┏┗┣┳┻╋╺╔╚╠╦╩╬";
const REACHING_DOWN: &str = "│┃║┌┐├┤┬┼╷╭╮┏┓┣┫┳╋╻╔╗╠╣╦╬";

fn is_stroke(c: char) -> bool {
    ('\u{2500}'..='\u{257F}').contains(&c)
}

/// The strokes, from the first line and column that has any.
struct Art {
    lines: Vec<(usize, Vec<char>)>,
    indent: usize,
}

impl Art {
    fn at(&self, row: usize, col: usize) -> char {
        self.lines[row].1.get(col).copied().unwrap_or(' ')
    }

    fn strokes(&self) -> impl Iterator<Item = (usize, usize, char)> {
        let in_row = |(row, (_, chars)): (usize, &(usize, Vec<char>))| {
            chars.iter().enumerate().filter(|(_, c)| is_stroke(**c)).map(|(col, &c)| (row, col, c)).collect::<Vec<_>>()
        };
        self.lines.iter().enumerate().flat_map(in_row)
    }

    /// The lines and the columns from one post to the next. With 1, the rooms lie between the characters.
    fn pitches(&self) -> (usize, usize) {
        let down = self.strokes().filter(|&(.., c)| !DOWN.contains(c)).fold(0, |pitch, (row, ..)| gcd(pitch, row));
        let across =
            self.strokes().filter(|&(.., c)| !ACROSS.contains(c)).fold(0, |pitch, (_, col, _)| gcd(pitch, col));
        (down.max(1), across.max(1))
    }

    /// The symbol of one cell of the maze, whose posts are at even rows and columns.
    fn symbol(&self, row: usize, col: usize, (down, across): (usize, usize)) -> String {
        let (top, left) = (row / 2 * down, col / 2 * across);
        let (rows, cols) = (top + 1..top + down, left + 1..left + across);
        let inside: String = match (row % 2 == 1, col % 2 == 1) {
            (false, false) => return BAR.to_owned(),
            (false, true) if across == 1 => REACHING_RIGHT.matches(self.at(top, left)).collect(),
            (true, false) if down == 1 => REACHING_DOWN.matches(self.at(top, left)).collect(),
            (false, true) => cols.map(|col| self.at(top, col)).collect(),
            (true, false) => rows.map(|row| self.at(row, left)).collect(),
            (true, true) => rows.flat_map(|row| cols.clone().map(move |col| self.at(row, col))).collect(),
        };
        if inside.contains(is_stroke) { BAR.to_owned() } else { inside.split_whitespace().collect() }
    }

    fn sheet(&self, reading: &ReadContext) -> Result<Sheet> {
        let pitches @ (down, across) = self.pitches();
        let last_col = self.strokes().map(|(_, col, _)| col).max().unwrap_or(0);
        let size = Mode::Maze.size((self.lines.len() - 1) / down * 2 + 1, last_col / across * 2 + 1)?;
        let mut cells = Builder::new();
        for row in 0..size.rows() {
            reading.control.report(row, size.rows())?;
            let line = self.lines[row / 2 * down + usize::from(row % 2 == 1 && down > 1)].0;
            for col in 0..size.cols() {
                cells.push(&self.symbol(row, col, pitches), || (line, self.indent + col / 2 * across + col % 2 + 1))?;
            }
            cells.end_row(line);
        }
        cells.finish(Dialect::WallArt, Mode::Maze, None)
    }
}

pub(super) fn read(lines: &[Line], reading: &mut ReadContext) -> Option<Result<Sheet>> {
    let is_drawn = |line: &Line| !line.text.is_ascii() && line.text.trim_start().starts_with(is_stroke);
    let has_corner = |line: &Line| is_drawn(line) && line.text.contains(|c| is_stroke(c) && !ACROSS.contains(c));
    let first = lines.iter().take(50).position(has_corner)?;
    let last = lines.iter().rposition(has_corner).filter(|&last| last > first)?;
    for line in lines[..first].iter().chain(&lines[last + 1..]).filter(|line| !line.is_blank()) {
        reading.doubts.push(Doubt::left_out(line.number, &line.text));
    }
    let drawn = &lines[first..=last];
    let indent = drawn.iter().filter_map(|line| line.text.chars().position(is_stroke)).min()?;
    let lines = drawn.iter().map(|line| (line.number, line.text.chars().skip(indent).collect())).collect();
    Some(Art { lines, indent }.sheet(reading))
}
