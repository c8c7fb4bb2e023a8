//! A board that is printed with an answer: an echo of the input, or one with the path drawn in.

use std::collections::{BTreeMap, HashMap};

use unicode_width::UnicodeWidthChar;

use crate::grid::{Dir, Grid, Pos, Size};
use crate::maze::Maze;

const PLAIN_SIGNS: [&str; 5] = ["0", "1", ".", " ", "#"];

const BLANK_SIGNS: [&str; 5] = ["0", " ", "", "□", "_"];
const DOTS: [&str; 2] = [".", "·"];

/// What a path is drawn with.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::classroom) enum PathSign {
    Arrows,
    StepNumbers,
    Sign(String),
}

pub(in crate::classroom) enum DrawnPath {
    Arrows(Grid<Option<Dir>>),
    InOrder(Vec<Pos>),
    /// In reading order.
    Marked(Vec<Pos>),
}

fn arrow(sign: &str) -> Option<Dir> {
    let typed = [">", "v", "<", "^"].iter().position(|own| *own == sign).map(|side| Dir::FOUR[side]);
    typed.or(Dir::EIGHT.into_iter().find(|dir| sign.chars().eq([dir.arrow()])))
}

/// A line's cells, if it has one for each column.
fn row(line: &str, cols: usize) -> Option<Vec<&str>> {
    const WIDEST_CELL: usize = 64;
    if line.len() < cols || line.len() > WIDEST_CELL * (cols + 2) {
        return None;
    }
    let is_prose = line.as_bytes().windows(4).any(|run| run.iter().all(u8::is_ascii_lowercase) && run[0] != run[1]);
    let signs = || line.char_indices().map(|(at, sign)| &line[at..at + sign.len_utf8()]);
    let ways: [Vec<&str>; 6] = [
        line.split_whitespace().collect(),
        line.split([',', ' ', '[', ']', '\'', '"', '|']).filter(|cell| !cell.is_empty()).collect(),
        line.trim().trim_matches(['|', '│']).split(['|', '│']).map(str::trim).collect(),
        signs().filter(|sign| !sign.trim().is_empty()).collect(),
        signs().collect(),
        two_columns_each(line),
    ];
    let is_list_of_cells = line.contains('(') && line.contains(',');
    let rows = || {
        ways.iter()
            .filter(|cells| !is_prose && !is_list_of_cells && cells.iter().all(|cell| !cell.contains([',', '|'])))
    };
    // It may begin with its number, or have a wall added at each end.
    let is_numbered =
        |cells: &&Vec<&str>| cells.len() == cols + 1 && cells[0].starts_with(|sign: char| sign.is_ascii_digit());
    let is_walled = |cells: &&Vec<&str>| cells.len() == cols + 2 && cells[0] == cells[cols + 1];
    let bare = rows().find(|cells| cells.len() == cols).cloned();
    bare.or_else(|| Some(rows().find(is_numbered).or_else(|| rows().find(is_walled))?[1..=cols].to_vec()))
}

fn is_rule(line: &str) -> bool {
    (line.contains("---") || line.contains("──"))
        && line.chars().all(|sign| "+-| ".contains(sign) || ('─'..='╿').contains(&sign))
}

/// For a board whose floor is two spaces, beside walls of one wide sign or two narrow ones.
fn two_columns_each(line: &str) -> Vec<&str> {
    let mut width = 0;
    let ends_cell = |sign: char| {
        width += sign.width_cjk().unwrap_or(1);
        width % 2 == 0
    };
    line.split_inclusive(ends_cell).map(str::trim).collect()
}

/// The sign that nearly all the walls have, and little of the floor.
fn wall_sign<'a>(signs: &Grid<&'a str>, maze: &Maze) -> Option<&'a str> {
    let (floor, walls): (Vec<_>, Vec<_>) = signs.iter().partition(|&(pos, _)| maze.cell(pos).is_floor());
    let mut counts: HashMap<&str, usize> = HashMap::new();
    walls.iter().for_each(|&(_, sign)| *counts.entry(sign).or_default() += 1);
    let (sign, count) = counts.into_iter().max_by_key(|&(_, count)| count)?;
    let on_floor = floor.iter().filter(|own| own.1 == sign).count();
    (4 * count >= 3 * walls.len() && on_floor <= floor.len() / 10 + usize::from(count >= 3)).then_some(sign)
}

/// The floor that has numbers from 1 up, if no two have the same.
fn numbered(signs: &Grid<&str>, maze: &Maze) -> Option<Vec<Pos>> {
    let floor = signs.iter().filter(|&(pos, _)| maze.cell(pos).is_floor());
    let mut steps: Vec<(u32, Pos)> = floor.filter_map(|(pos, sign)| Some((sign.parse().ok()?, pos))).collect();
    steps.retain(|&(number, _)| number > 0);
    steps.sort_unstable();
    let is_count = steps.len() >= 2 && steps.windows(2).all(|pair| pair[0].0 < pair[1].0);
    is_count.then(|| steps.into_iter().map(|(_, pos)| pos).collect())
}

/// The cells of each sign that is neither wall, bare floor nor the mark of an end.
fn by_signs(signs: &Grid<&str>, wall: &str, maze: &Maze) -> Vec<(PathSign, DrawnPath)> {
    const MOST_SIGNS: usize = 5;
    let has_blanks = signs.cells().iter().any(|sign| BLANK_SIGNS.contains(sign));
    let is_floor = |sign: &str| BLANK_SIGNS.contains(&sign) || DOTS.contains(&sign) && !has_blanks;
    let mut marked: BTreeMap<&str, Vec<Pos>> = BTreeMap::new();
    for (pos, sign) in signs.iter().filter(|&(_, sign)| sign != wall && !is_floor(sign)) {
        marked.entry(sign).or_default().push(pos);
    }
    marked.retain(|_, cells| cells.iter().any(|&pos| !maze.ends.all().any(|end| end == pos)));
    let is_table = marked.len() > MOST_SIGNS;
    if is_table {
        return Vec::new();
    }
    marked.into_iter().map(|(sign, cells)| (PathSign::Sign(sign.to_owned()), DrawnPath::Marked(cells))).collect()
}

/// Gives `None` for signs that are not this maze, and no drawing for a mere echo of it.
fn read(signs: &Grid<&str>, maze: &Maze) -> Option<Vec<(PathSign, DrawnPath)>> {
    let is_classic = signs.cells().iter().all(|sign| PLAIN_SIGNS.contains(sign) || arrow(sign).is_some());
    let wall = wall_sign(signs, maze);
    if wall.is_none() && !is_classic {
        return None;
    } else if signs.cells().iter().any(|sign| arrow(sign).is_some()) {
        return Some(vec![(PathSign::Arrows, DrawnPath::Arrows(signs.map(arrow)))]);
    }
    let in_order = numbered(signs, maze).map(|cells| vec![(PathSign::StepNumbers, DrawnPath::InOrder(cells))]);
    Some(in_order.or_else(|| Some(by_signs(signs, wall?, maze))).unwrap_or_default())
}

/// Takes every board out of the lines, and gives the drawings of the last that has any.
pub(super) fn take(lines: &mut Vec<&str>, maze: &Maze) -> Vec<(PathSign, DrawnPath)> {
    /// A heading or two may happen to be as wide as the board.
    const MOST_TRIES: usize = 3;
    let size: Size = maze.size();
    if size.rows().min(size.cols()) < 3 {
        return Vec::new();
    }
    let rows: Vec<(&str, Option<Vec<&str>>)> =
        lines.drain(..).filter(|line| !is_rule(line)).map(|line| (line, row(line, size.cols()))).collect();
    let mut drawing = Vec::new();
    for mut block in rows.chunk_by(|a, b| a.1.is_some() && b.1.is_some()) {
        let mut tries = 0;
        while block.len() >= size.rows() && tries < MOST_TRIES {
            let signs = block[..size.rows()].iter().flat_map(|(_, cells)| cells.iter().flatten().copied());
            match read(&Grid::from_cells(size, signs.collect()), maze) {
                Some(found) => {
                    (drawing, block) = (if found.is_empty() { drawing } else { found }, &block[size.rows()..])
                }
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
