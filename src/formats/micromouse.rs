//! The micromouse formats `.maz` and `.num`, which list the walls of each room from the bottom left.

use super::format::{Format, Reader, Writer};
use super::sheet::{BAR, Dialect, Sheet, Symbol};
use super::{Mode, Notices, Source, decode, legend, rows};
use crate::Result;
use crate::grid::{Area, Dir, Grid, Pos, Size};
use crate::maze::Maze;

pub(super) const MAZ: Format = Format {
    extension: Some("maz"),
    writer: Writer::Mazes(write_maz),
    reader: Reader::Bytes(|bytes, _| Some(read_maz(bytes)?.map(Source::Sheet))),
    ..Format::named(|| msg!("format-maz"))
};

pub(super) const NUM: Format = Format {
    extension: Some("num"),
    writer: Writer::Mazes(write_num),
    reader: Reader::Text(|text, reading| {
        if reading.options.mode != Mode::Maze {
            return None;
        }
        Some(read_num(text)?.map(Source::Sheet))
    }),
    ..Format::named(|| msg!("format-num"))
};

/// North, east, south and west: the order of a `.num` line and of a `.maz` byte's bits.
const SIDES: [Dir; 4] = [Dir::Up, Dir::Right, Dir::Down, Dir::Left];

struct MouseRoom {
    x: usize,
    y: usize,
    walls: [bool; 4],
}

fn cell_of(x: usize, y: usize, height: usize) -> Pos {
    Pos::of(2 * (height - y) - 1, 2 * x + 1)
}

fn sheet(width: usize, height: usize, rooms: &[MouseRoom]) -> Result<Sheet> {
    let size = Mode::Maze.size(2 * height + 1, 2 * width + 1)?;
    let mut grid = Grid::from_fn(size, |pos| u16::from(pos.row % 2 == 0 && pos.col % 2 == 0));
    for room in rooms {
        let cell = cell_of(room.x, room.y, height);
        for (side, is_wall) in SIDES.into_iter().zip(room.walls) {
            grid[cell.step(side)] |= u16::from(is_wall);
        }
    }
    Ok(Sheet::new(&["", BAR].map(Symbol::of), grid, Dialect::Micromouse))
}

fn read_maz(bytes: &[u8]) -> Option<Result<Sheet>> {
    let is_maz = bytes.len() == 256 && bytes.iter().all(|&byte| byte < 16) && !bytes.trim_ascii().is_empty();
    let room = |(index, byte): (usize, &u8)| MouseRoom {
        x: index / 16,
        y: index % 16,
        walls: [1, 2, 4, 8].map(|bit| byte & bit != 0),
    };
    is_maz.then(|| sheet(16, 16, &bytes.iter().enumerate().map(room).collect::<Vec<_>>()))
}

fn read_num(text: &str) -> Option<Result<Sheet>> {
    let lines = || decode::lines(text).filter(|(_, line)| !line.trim().is_empty());
    let room = |(_, line): (usize, &str)| {
        let numbers: Vec<u16> = line.split_whitespace().take(7).map(|word| word.parse().ok()).collect::<Option<_>>()?;
        let [x, y, north @ ..2, east @ ..2, south @ ..2, west @ ..2] = numbers[..] else { return None };
        Some(MouseRoom { x: x.into(), y: y.into(), walls: [north, east, south, west].map(|wall| wall == 1) })
    };
    let rooms: Vec<MouseRoom> = lines().map(room).collect::<Option<_>>()?;
    let (width, height) = (rooms.iter().map(|room| room.x).max()? + 1, rooms.iter().map(|room| room.y).max()? + 1);
    let mut seen = std::collections::HashSet::new();
    let repeat = rooms.iter().position(|room| !seen.insert((room.x, room.y)));
    let is_whole = repeat.is_none() && rooms.len() == width * height;
    let is_walled = rooms.iter().all(|room| {
        let edges = [room.y + 1 == height, room.x + 1 == width, room.y == 0, room.x == 0];
        edges.into_iter().zip(room.walls).all(|(is_edge, is_wall)| is_wall || !is_edge)
    });
    // Six columns of 0 and 1 are a matrix, unless they happen to describe a walled maze of four rooms.
    if width.max(height) <= 2 && !(is_whole && is_walled && rooms.len() == 4)
        || !is_whole && 2 * seen.len() <= rooms.len().max(width * height)
    {
        return None;
    }
    Some(match repeat.and_then(|index| lines().nth(index)) {
        Some((line, _)) => Err(error!(Malformed, "num-repeat").at_line(line)),
        None if !is_whole => Err(error!(Malformed, "num-missing", missing = width * height - rooms.len())),
        None => sheet(width, height, &rooms),
    })
}

/// The rooms of a maze, a column at a time, if it is made of rooms with a post at each corner.
fn rooms_of(maze: &Maze, lost: &mut Notices) -> Result<Vec<MouseRoom>> {
    let size = maze.size();
    if [size.rows(), size.cols()].iter().any(|side| side % 2 == 0 || *side < 3) {
        return Err(error!(Unsuitable, "rooms-size", size = size));
    }
    for (pos, cell) in maze.grid.iter() {
        match (pos.row % 2, pos.col % 2, cell.is_floor()) {
            (0, 0, true) => return Err(error!(Unsuitable, "rooms-post", pos = pos)),
            (1, 1, false) => return Err(error!(Unsuitable, "rooms-filled", pos = pos)),
            _ => {}
        }
    }
    if maze.has_costs() {
        lost.push(msg!("lost-costs"));
    }
    if maze.ends != legend::micromouse_ends(size) {
        lost.push(msg!("lost-mouse-ends"));
    }
    rows::note_lost_moves(maze, lost);
    let (width, height) = (size.cols() / 2, size.rows() / 2);
    if size.border().any(|pos| maze.grid[pos].is_floor()) {
        lost.push(msg!("lost-mouse-gaps"));
    }
    let is_wall = |pos: Pos| !maze.grid[pos].is_floor() || !Area::of(size).grown(-1).contains(pos);
    let room = |x, y| MouseRoom { x, y, walls: SIDES.map(|side| is_wall(cell_of(x, y, height).step(side))) };
    Ok((0..width).flat_map(|x| (0..height).map(move |y| room(x, y))).collect())
}

fn write_maz(maze: &Maze, lost: &mut Notices) -> Result<Vec<u8>> {
    if maze.size() != Size::known(33, 33) {
        return Err(error!(Unsuitable, "maz-size", size = maze.size()));
    }
    let byte = |room: &MouseRoom| room.walls.iter().rev().fold(0, |byte, &is_wall| 2 * byte + u8::from(is_wall));
    Ok(rooms_of(maze, lost)?.iter().map(byte).collect())
}

fn write_num(maze: &Maze, lost: &mut Notices) -> Result<Vec<u8>> {
    let line = |room: &MouseRoom| {
        let [north, east, south, west] = room.walls.map(u8::from);
        format!("{} {} {north} {east} {south} {west}\n", room.x, room.y)
    };
    let text: String = rooms_of(maze, lost)?.iter().map(line).collect();
    if maze.size().longest_side() < 7 && read_num(&text).is_none() {
        return Err(error!(Unsuitable, "num-small"));
    }
    Ok(text.into())
}
