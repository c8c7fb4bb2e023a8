//! A maze as a JSON object, for engines and scripts. A Lianliankan board is written as a plain array.

use std::io::Write;

use serde::Deserialize;
use serde_json::json;

use super::format::{BoardToWrite, Draft, Format, Reader, Writer};
use super::{Content, Mode, Notices, Source, decode, snippet};
use crate::Result;
use crate::control::Control;
use crate::grid::{Grid, Pos};
use crate::maze::{Cell, Ends, Maze};

pub(super) const JSON: Format = Format {
    extension: Some("json"),
    reader: Reader::Text(|text, _| {
        let own = decode::braced(text).filter(|object| object.contains(&format!("\"{NAME}\"")))?;
        Some(read(own).map(|maze| Source::Whole(Content::Maze(maze))))
    }),
    writer: Writer::Whole(write),
    ..Format::named(|| msg!("format-json"))
};

const NAME: &str = "mazelink-maze";

/// Places are a row and a column, and a cost of 0 is a wall.
#[derive(Deserialize)]
struct JsonBoard {
    moves: String,
    start: (i32, i32),
    goals: Vec<(i32, i32)>,
    costs: Vec<Vec<u8>>,
}

fn read(text: &str) -> Result<Maze> {
    let stored: JsonBoard =
        serde_json::from_str(text).map_err(|cause| error!(Malformed, "json-damaged", cause = cause.to_string()))?;
    let size = Mode::Maze.size(stored.costs.len(), stored.costs.first().map_or(0, Vec::len))?;
    if let Some(row) = stored.costs.iter().find(|row| row.len() != size.cols()) {
        return Err(error!(Malformed, "row-width", found = row.len(), wanted = size.cols()));
    }
    let cell = |&cost: &u8| match cost {
        0 => Ok(Cell::WALL),
        _ => Cell::with_cost(cost).ok_or_else(|| error!(UnknownSymbol, "unknown-cost", symbols = format!("“{cost}”"))),
    };
    let grid = Grid::from_cells(size, stored.costs.iter().flatten().map(cell).collect::<Result<_>>()?);
    let pos = |(row, col)| Pos::new(row, col);
    let ends = Ends { start: pos(stored.start), goals: stored.goals.into_iter().map(pos).collect() };
    let maze = Maze::of(grid, ends, stored.moves.parse()?);
    maze.check_ends(maze.start(), maze.goals())?;
    Ok(maze)
}

fn write(draft: &Draft, out: &mut dyn Write, lost: &mut Notices, control: &Control) -> Result<()> {
    let BoardToWrite::Maze(maze) = draft.subject else { return snippet::JSON_ARRAY.write(draft, out, lost, control) };
    let (size, place) = (maze.size(), |pos: &Pos| [pos.row, pos.col]);
    let fields = [
        ("format", json!(NAME)),
        ("moves", json!(maze.moves().to_string())),
        ("start", json!(place(&maze.start()))),
        ("goals", json!(maze.goals().iter().map(place).collect::<Vec<_>>())),
    ];
    writeln!(out, "{{")?;
    fields.iter().try_for_each(|(name, value)| writeln!(out, "  \"{name}\": {value},"))?;
    writeln!(out, "  \"costs\": [")?;
    for (index, row) in maze.grid.rows().enumerate() {
        control.report(index, size.rows())?;
        let costs: String = row.iter().flat_map(|cell| [char::from(b'0' + cell.code()), ',']).collect();
        writeln!(out, "    [{}]{}", costs.trim_end_matches(','), if index + 1 < size.rows() { "," } else { "" })?;
    }
    Ok(writeln!(out, "  ]\n}}")?)
}
