//! The Moving AI benchmark formats: maps, and scenarios with their published lengths.

use super::format::{Format, ReadContext, Reader, Writer};
use super::plain::{self, Line};
use super::rows::{Punctuation, Signs};
use super::sheet::{Dialect, Sheet};
use super::{Mode, Notices, Options, Source, decode};
use crate::Result;
use crate::grid::{Pos, Size};
use crate::maze::Maze;

pub(super) const MAP: Format = Format {
    extension: Some("map"),
    reader: Reader::Text(|text, reading| Some(read_map(text, reading)?.map(Source::Sheet))),
    writer: Writer::Mazes(write_map),
    ..Format::named(|| msg!("format-map"))
};

fn write_map(maze: &Maze, lost: &mut Notices) -> Result<Vec<u8>> {
    let head = format!("type octile\nheight {}\nwidth {}\nmap\n", maze.size().rows(), maze.size().cols());
    let signs = Signs { cells: b"@.........", marks_ends: false };
    Ok(Punctuation { head: &head, ..Punctuation::plain("") }.maze(maze, signs, lost).into())
}

fn read_map(text: &str, reading: &ReadContext) -> Option<Result<Sheet>> {
    let lines = decode::lines(text).filter(|(_, line)| !line.trim().is_empty());
    let header: Vec<Vec<&str>> =
        lines.clone().take(4).map(|(_, line)| line.split_whitespace().take(3).collect()).collect();
    let field = |name: &str| header.iter().find(|words| words[0].eq_ignore_ascii_case(name)).map(|words| &words[1..]);
    let rows_from = header.iter().position(|words| words.len() == 1 && words[0].eq_ignore_ascii_case("map"));
    if field("type").is_none_or(|words| words != ["octile"]) && (rows_from.is_none() || field("height").is_none()) {
        return None;
    }
    let read = || {
        let side = |name| match field(name) {
            Some([digits]) if digits.bytes().all(|byte| byte.is_ascii_digit()) => {
                Ok(digits.parse().unwrap_or(usize::MAX))
            }
            _ => Err(error!(Malformed, "map-header")),
        };
        let size = Size::new(side("height")?, side("width")?)?;
        let rows = lines.clone().skip(rows_from.ok_or_else(|| error!(Malformed, "map-header"))? + 1);
        let rows: Vec<Line> = rows.map(|(number, line)| Line::new(number, line.trim())).collect();
        let builder = plain::characters(&rows, reading)?;
        if let Some(row) = builder.rows().iter().find(|row| row.cells.len() != size.cols()) {
            return Err(error!(Malformed, "row-width", found = row.cells.len(), wanted = size.cols()).at_line(row.line));
        } else if rows.len() != size.rows() {
            return Err(error!(
                Malformed,
                "size-misfit",
                stated = size,
                size = format!("{} × {}", rows.len(), size.cols())
            ));
        }
        builder.finish(Dialect::MovingAi, Mode::Maze, None)
    };
    Some(read())
}

/// One published question and its answer.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Scenario {
    pub(crate) line: usize,
    /// The map's file name, without its folders.
    pub(crate) map: String,
    pub(crate) size: Size,
    pub(crate) start: Pos,
    pub(crate) goal: Pos,
    pub(crate) length: f64,
}

impl Scenario {
    /// The published length, unless it is the 0 that stands for no path.
    pub(crate) fn cost(&self) -> Option<f64> {
        (self.length != 0.0 || self.start == self.goal).then_some(self.length)
    }
}

pub(crate) fn read_scenarios(bytes: &[u8]) -> Result<Vec<Scenario>> {
    let text = decode::text(bytes, &Options::default(), &mut Vec::new())?;
    let mut lines = decode::lines(&text).filter(|(_, line)| !line.trim().is_empty());
    match lines.next().map(|(_, line)| line.split_whitespace().collect::<Vec<_>>()).as_deref() {
        Some(["version", "1" | "1.0"]) => {}
        _ => return Err(error!(Malformed, "scen-header")),
    }
    let scenario = |line: usize, text: &str| {
        let words: Vec<&str> = text.split_whitespace().collect();
        // A map's name may hold spaces, so the numbers are counted from the end.
        let [_bucket, ref name @ .., width, height, x, y, goal_x, goal_y, length] = words[..] else { return None };
        let pos = |x: &str, y: &str| Some(Pos::new(y.parse().ok()?, x.parse().ok()?));
        let map = name.join(" ").rsplit(['/', '\\']).next().filter(|name| !name.is_empty())?.to_owned();
        let length = length.parse().ok().filter(|length: &f64| length.is_finite())?;
        let size = Size::new(height.parse().ok()?, width.parse().ok()?).ok()?;
        Some(Scenario { line, map, size, start: pos(x, y)?, goal: pos(goal_x, goal_y)?, length })
    };
    lines.map(|(line, text)| scenario(line, text).ok_or_else(|| error!(Malformed, "scen-line").at_line(line))).collect()
}
