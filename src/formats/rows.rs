//! What the writers of a line to a row share.

use unicode_width::UnicodeWidthStr;

use super::Notices;
use crate::grid::{Grid, Pos, Size};
use crate::link::{Board, Piece, Rules};
use crate::maze::{Cell, Ends, Maze, Moves};

/// What stands around and between the cells.
#[derive(Clone, Copy)]
pub(super) struct Punctuation<'a> {
    pub(super) head: &'a str,
    pub(super) row_start: &'a str,
    pub(super) between_cells: &'a str,
    pub(super) between_rows: &'a str,
    /// From the last cell on.
    pub(super) tail: &'a str,
}

/// How a maze's cells are spelt.
#[derive(Clone, Copy)]
pub(super) struct Signs {
    /// For a wall, and then for each cost.
    pub(super) cells: &'static [u8; 10],
    pub(super) marks_ends: bool,
}

impl Signs {
    pub(super) const DRAWN: Self = Self { cells: b"#.23456789", marks_ends: true };
    pub(super) const BITS: Self = Self { cells: b"1000000000", marks_ends: false };
}

/// Whether a reader would find these ends with no marks.
pub(super) fn has_usual_ends(maze: &Maze) -> bool {
    Ends::unmarked(&maze.grid).is_ok_and(|ends| ends == maze.ends)
}

pub(super) fn note_lost_moves(maze: &Maze, lost: &mut Notices) {
    if maze.moves != Moves::Four {
        lost.push(msg!("lost-rules"));
    }
}

pub(super) fn note_lost_rules(board: &Board, lost: &mut Notices) {
    if board.rules != Rules::default() {
        lost.push(msg!("lost-rules"));
    }
    if !board.words.is_empty() {
        lost.push(msg!("lost-words"));
    }
    lost.extend(board.covered().next().map(|_| msg!("lost-covers")));
}

fn note_lost_cells(maze: &Maze, signs: Signs, lost: &mut Notices) {
    if signs.marks_ends {
        let hides_cost = maze.ends.all().any(|end| maze.cell(end) != Cell::FLOOR);
        if hides_cost {
            lost.push(msg!("lost-end-costs"));
        }
        if maze.goals().contains(&maze.start()) {
            lost.push(msg!("lost-ends"));
        }
    } else {
        if maze.has_costs() {
            lost.push(msg!("lost-costs"));
        }
        if !has_usual_ends(maze) {
            lost.push(msg!("lost-ends"));
        }
    }
}

impl Punctuation<'_> {
    /// A line to a row, with nothing around it.
    pub(super) const fn plain(between_cells: &'static str) -> Self {
        Self { head: "", row_start: "", between_cells, between_rows: "\n", tail: "\n" }
    }

    fn lay_out(&self, size: Size, add_row: impl Fn(&mut String, usize)) -> String {
        let mut text = self.head.to_owned();
        for row in 0..size.rows() {
            text.push_str(self.row_start);
            add_row(&mut text, row);
            text.push_str(if row + 1 < size.rows() { self.between_rows } else { self.tail });
        }
        text
    }

    pub(super) fn maze(&self, maze: &Maze, signs: Signs, lost: &mut Notices) -> String {
        note_lost_cells(maze, signs, lost);
        let mut ends: Vec<(Pos, u8)> = Vec::new();
        if signs.marks_ends {
            ends.extend(maze.goals().iter().map(|&goal| (goal, b'G')));
            ends.push((maze.start(), b'S'));
            ends.sort_unstable();
        }
        self.lay_out(maze.size(), |text, row| {
            let mut line: Vec<u8> =
                maze.grid.row(row).iter().map(|cell| signs.cells[usize::from(cell.code())]).collect();
            let first_end = ends.partition_point(|(pos, _)| pos.row < row as i32);
            for &(pos, sign) in ends[first_end..].iter().take_while(|(pos, _)| pos.row == row as i32) {
                line[pos.col as usize] = sign;
            }
            if self.between_cells.is_empty() {
                return text.push_str(&String::from_utf8_lossy(&line));
            }
            for (col, sign) in line.into_iter().enumerate() {
                text.push_str(if col > 0 { self.between_cells } else { "" });
                text.push(sign.into());
            }
        })
    }

    /// Any grid, with each cell as `name` spells it.
    pub(super) fn named<T: Copy>(&self, grid: &Grid<T>, name: impl Fn(T) -> String) -> String {
        self.lay_out(grid.size(), |text, row| {
            let names: Vec<String> = grid.row(row).iter().map(|&cell| name(cell)).collect();
            text.push_str(&names.join(self.between_cells));
        })
    }
}

/// Each row of `grid` as names parted by spaces, in columns that line up.
pub(super) fn aligned_rows(
    board: &Board,
    grid: &Grid<Piece>,
    empty: &str,
    name: impl Fn(Piece) -> String,
) -> Vec<String> {
    let name = |piece: Piece| if piece == Piece::EMPTY { empty.to_owned() } else { name(piece) };
    let width = board.census().keys().map(|&kind| name(kind).width()).max().unwrap_or(1).min(8);
    let padded = |&piece: &Piece| " ".repeat(width.saturating_sub(name(piece).width())) + &name(piece);
    grid.rows().map(|row| row.iter().map(padded).collect::<Vec<_>>().join(" ")).collect()
}

/// The board in numbers alone: 0 empty, -2 stone, and for each label a number that no other kind has.
pub(crate) fn numbers(board: &Board) -> Grid<i32> {
    let last = board
        .census()
        .keys()
        .filter(|&&kind| board.label(kind).is_none())
        .map(|&kind| i32::from(board.words.kind(kind).0))
        .max();
    board.grid.map(|piece| match piece {
        Piece::STONE => -2,
        Piece(code @ Piece::FIRST_LABELLED..) => last.unwrap_or(0) + 1 + i32::from(code - Piece::FIRST_LABELLED),
        _ => board.words.kind(piece).0.into(),
    })
}
