//! A board that is printed with an answer: an echo of the input, or one with the path drawn in.

use std::collections::HashMap;

use crate::grid::{Dir, Grid, Pos, Size};
use crate::maze::Maze;

const PLAIN_SIGNS: [&str; 5] = ["0", "1", ".", " ", "#"];

pub(in crate::classroom) enum Drawing {
    Arrows(Grid<Option<Dir>>),
    /// The first wall that a path of some other sign is drawn over.
    ThroughWall(Pos),
}

fn arrow(sign: &str) -> Option<Dir> {
    let typed = [">", "v", "<", "^"].iter().position(|own| *own == sign).map(|side| Dir::FOUR[side]);
    typed.or(Dir::EIGHT.into_iter().find(|dir| sign.chars().eq([dir.arrow()])))
}

/// A line's cells, if it has one for each column.
fn row(line: &str, cols: usize) -> Option<Vec<&str>> {
    let is_prose = line.as_bytes().windows(4).any(|run| run.iter().all(u8::is_ascii_lowercase) && run[0] != run[1]);
    let signs = || line.char_indices().map(|(at, sign)| &line[at..at + sign.len_utf8()]);
    let ways: [Vec<&str>; 3] = [
        line.split_whitespace().collect(),
        signs().filter(|sign| !sign.trim().is_empty()).collect(),
        signs().collect(),
    ];
    ways.into_iter().find(|cells| cells.len() == cols && !is_prose)
}

/// The sign that nearly all the walls have, and little of the floor.
fn wall_sign<'a>(signs: &Grid<&'a str>, maze: &Maze) -> Option<&'a str> {
    let (floor, walls): (Vec<_>, Vec<_>) = signs.iter().partition(|&(pos, _)| maze.cell(pos).is_floor());
    let mut counts: HashMap<&str, usize> = HashMap::new();
    walls.iter().for_each(|&(_, sign)| *counts.entry(sign).or_default() += 1);
    let (sign, count) = counts.into_iter().max_by_key(|&(_, count)| count)?;
    let on_floor = floor.iter().filter(|own| own.1 == sign).count();
    (count >= 4 && 4 * count >= 3 * walls.len() && 10 * on_floor <= floor.len()).then_some(sign)
}

/// Gives `None` for signs that are not this maze, and no drawing for a mere echo of it.
fn read(signs: &Grid<&str>, maze: &Maze) -> Option<Option<Drawing>> {
    let is_plain = |sign: &str| PLAIN_SIGNS.contains(&sign);
    let is_classic = signs.cells().iter().all(|sign| is_plain(sign) || arrow(sign).is_some());
    let wall = wall_sign(signs, maze);
    if wall.is_none() && !is_classic {
        return None;
    } else if signs.cells().iter().any(|sign| arrow(sign).is_some()) {
        return Some(Some(Drawing::Arrows(signs.map(arrow))));
    }
    let is_breach = |&(pos, sign): &(Pos, &str)| !maze.cell(pos).is_floor() && Some(sign) != wall && !is_plain(sign);
    Some(signs.iter().find(is_breach).map(|(pos, _)| Drawing::ThroughWall(pos)))
}

/// Takes every board out of the lines, and gives the last drawing among them.
pub(super) fn take(lines: &mut Vec<&str>, maze: &Maze) -> Option<Drawing> {
    /// A heading or two may happen to be as wide as the board.
    const MOST_TRIES: usize = 3;
    let size: Size = maze.size();
    if size.rows().min(size.cols()) < 3 {
        return None;
    }
    let rows: Vec<(&str, Option<Vec<&str>>)> = lines.drain(..).map(|line| (line, row(line, size.cols()))).collect();
    let mut drawing = None;
    for mut block in rows.chunk_by(|a, b| a.1.is_some() && b.1.is_some()) {
        let mut tries = 0;
        while block.len() >= size.rows() && tries < MOST_TRIES {
            let signs = block[..size.rows()].iter().flat_map(|(_, cells)| cells.iter().flatten().copied());
            match read(&Grid::from_cells(size, signs.collect()), maze) {
                Some(found) => (drawing, block) = (found.or(drawing), &block[size.rows()..]),
                None => {
                    lines.push(block[0].0);
                    (block, tries) = (&block[1..], tries + 1);
                }
            }
        }
        lines.extend(block.iter().map(|&(line, _)| line));
    }
    drawing
}
