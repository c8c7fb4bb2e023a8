//! The output of the data-structures course program.

use std::io::{self, Write};

use crate::maze::{Maze, Route};
use crate::observe::Marks;

/// The stack from the top down and the board with its arrows, or `No path`.
pub(crate) fn write(solved: Option<(&Maze, &Route)>, out: &mut impl Write) -> io::Result<()> {
    let Some((maze, route)) = solved else { return writeln!(out, "No path") };
    route.cells().iter().rev().skip(1).try_for_each(|pos| writeln!(out, "{pos}"))?;
    let marks = Marks::of_path(maze.size(), route.cells());
    for (row, cells) in maze.grid.rows().enumerate() {
        for (cell, mark) in cells.iter().zip(marks.row(row)) {
            match mark.as_arrow() {
                Some(dir) => write!(out, "{}", dir.arrow())?,
                None => out.write_all(if cell.is_floor() { b"0 " } else { b"1 " })?,
            }
        }
        writeln!(out)?;
    }
    Ok(())
}
