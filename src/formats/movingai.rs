//! The Moving AI benchmark formats: maps, and scenarios with their published lengths.

use super::format::{Format, Reader, Writer};
use super::rows::{Layout, Signs};
use super::separator::{Separator, column};
use super::sheet::{Builder, Dialect, Sheet};
use super::{Mode, Notices, Source, decode};
use crate::Result;
use crate::control::Control;
use crate::grid::{Pos, Size};
use crate::maze::Maze;

pub(super) const MAP: Format = Format {
    extension: Some("map"),
    reader: Reader::Text(|text, reading| Some(read_map(text, reading.control)?.map(Source::Sheet))),
    writer: Writer::Mazes(write_map),
    ..Format::named(|| msg!("format-map"))
};

fn write_map(maze: &Maze, lost: &mut Notices) -> Result<Vec<u8>> {
    let head = format!("type octile\nheight {}\nwidth {}\nmap\n", maze.size().rows(), maze.size().cols());
    let signs = Signs { cells: b"@.........", marks_ends: false };
    Ok(Layout { head: &head, ..Layout::plain("") }.maze(maze, signs, lost).into())
}

fn read_map(text: &str, control: &Control) -> Option<Result<Sheet>> {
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
        let mut builder = Builder::new();
        for (number, line) in lines.clone().skip(rows_from.ok_or_else(|| error!(Malformed, "map-header"))? + 1) {
            control.report(builder.rows(), size.rows())?;
            let (before, mut pushed) = (builder.len(), Ok(()));
            Separator::None.split(line.trim(), |cell| {
                if let Err(error) = builder.push(cell, || (number, column(line, cell))) {
                    pushed = Err(error);
                }
            });
            pushed?;
            if builder.len() - before != size.cols() {
                return Err(error!(Malformed, "row-width", found = builder.len() - before, wanted = size.cols())
                    .at_line(number));
            }
            builder.end_row(number);
        }
        if builder.rows() != size.rows() {
            return Err(error!(
                Malformed,
                "size-misfit",
                stated = size,
                size = format!("{} × {}", builder.rows(), size.cols())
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

pub(crate) fn read_scenarios(bytes: &[u8]) -> Result<Vec<Scenario>> {
    let text = decode::text(bytes, &mut Vec::new())?;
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
