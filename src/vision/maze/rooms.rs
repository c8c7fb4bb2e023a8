//! Finds the rooms of a flat rectangular maze, however it is turned and however rough its lines.

use super::clue::Clue;
use super::ends;
use super::layout::{GridProposal, LongLines, Provenance, is_post, nearest_floor};
use crate::grid::{Area, Dir, Grid, Point, Pos, Size};
use crate::maze::Cell;
use crate::photo::{Fit, PicturePoint, Placement};
use crate::sets::Sets;
use crate::sorting::Arrange;
use crate::vision::geometry::{Hull, in_perspective, tilt};
use crate::vision::planes::{BitPlane, median, quantile, runs, transposed};

/// The share of a wall's length, or of a room, that is inked if it is there, and the most if it is not.
const INKED: f32 = 0.75;
const CLEAR_DOOR: f32 = 0.3;
const CLEAR_ROOM: f32 = 0.12;

/// How far a wall may stray from its place, as a share of the pitch: in a flat drawing, and on paper that may bow.
const PLAYS: [f32; 3] = [0.07, 0.14, 0.21];

/// The first and last pixel of each row.
fn rim(lines: &BitPlane) -> Vec<Pos> {
    let ends = |(row, line): (usize, &[bool])| {
        let (first, last) = (line.iter().position(|&is_ink| is_ink)?, line.iter().rposition(|&is_ink| is_ink)?);
        Some([Pos::of(row, first), Pos::of(row, last)])
    };
    lines.rows().enumerate().filter_map(ends).flatten().collect()
}

/// The lines turned upright and cut to their own size, and where that lies in the picture.
fn straightened(lines: &BitPlane) -> Option<(BitPlane, Placement)> {
    let rim = rim(lines);
    let turned = Placement::turned(rim.first().map(|_| tilt(&rim))?);
    let area = Area::around(rim.iter().map(|&pixel| turned.cell(pixel)))?;
    let placement = Placement::squares(area.first, 1).within(turned);
    Some((Grid::from_fn(area.size(), |pos| lines.get(placement.pixel(pos)).unwrap_or(false)), placement))
}

/// The places along one axis at which walls may stand.
struct Posts {
    at: Vec<f32>,
    pitch: f32,
    play: f32,
}

impl Posts {
    /// Each even spacing that explains the upright walls, the widest first.
    fn candidates(lines: &BitPlane, thickness: f32, corridor: f32, play: f32) -> Option<Vec<Self>> {
        let width = lines.size().cols();
        // The outer wall may be thicker than the rest, and may have things attached; its inner side is what counts.
        let left = quantile(lines.rows().filter_map(|line| runs(line).next()).map(|run| run.end), 0.3)? as f32;
        let right = quantile(lines.rows().filter_map(|line| runs(line).last()).map(|run| run.start), 0.7)? as f32;
        let (first, last) = (left - thickness / 2.0, right + thickness / 2.0);
        let mut crossed = vec![0usize; 2 * width + 1];
        for run in lines
            .rows()
            .flat_map(runs)
            .filter(|run| (0.5 * thickness..=1.5 * thickness + 1.0).contains(&(run.len() as f32)))
        {
            crossed[run.start + run.end] += 1;
        }
        let middles = crossed.iter().enumerate().filter(|&(_, &count)| count > 0);
        let middles: Vec<(f32, f32)> = middles.map(|(twice, &count)| (twice as f32 / 2.0, count as f32)).collect();
        let total: f32 = middles.iter().map(|(_, count)| count).sum();
        let spaced = |rooms: usize| {
            let pitch = (last - first) / rooms as f32;
            let (mut sums, mut unexplained) = (vec![(0.0, 0.0); rooms + 1], 0.0);
            for &(middle, count) in &middles {
                let post = ((middle - first) / pitch).round().clamp(0.0, rooms as f32);
                if (middle - first - post * pitch).abs() <= ((0.06 + play) * pitch).max(1.1) {
                    let (places, counts) = &mut sums[post as usize];
                    (*places, *counts) = (*places + middle * count, *counts + count);
                } else {
                    unexplained += count;
                }
                if unexplained > 0.07 * total {
                    return None;
                }
            }
            let place = |(post, &(places, counts)): (usize, &(f32, f32))| {
                if counts > 0.4 * corridor { places / counts } else { first + post as f32 * pitch }
            };
            Some(Self { at: sums.iter().enumerate().map(place).collect(), pitch, play })
        };
        let most = ((last - first) / (thickness + 0.4 * corridor).max(4.0)) as usize;
        Some((2..=most).filter_map(spaced).take(3).collect())
    }

    fn cells(&self) -> usize {
        2 * self.at.len() - 1
    }

    /// The pixels in which a cell's wall would show: about a post, or well between two.
    fn span(&self, cell: i32, thickness: f32) -> (i32, i32) {
        let (post, slack) = (cell as usize / 2, thickness / 2.0 + (self.play * self.pitch).max(0.6));
        if cell % 2 == 0 {
            return ((self.at[post] - slack).round() as i32, (self.at[post] + slack).round() as i32 - 1);
        }
        let (from, to) = (self.at[post], self.at[post + 1]);
        let margin = (slack + 0.08 * self.pitch).min((to - from) / 2.0 - 0.5);
        let first = (from + margin).round() as i32;
        (first, first.max((to - margin).round() as i32 - 1))
    }
}

/// How much of a cell's length is inked, or of a room's area.
fn inked_share(lines: &BitPlane, area: Area, cell: Pos) -> f32 {
    let is_ink = |pos: Pos| lines.get(pos).unwrap_or(false);
    let (rows, cols) = (area.first.row..=area.last.row, area.first.col..=area.last.col);
    let (inked, whole) = match (cell.row % 2, cell.col % 2) {
        (0, 1) => (cols.filter(|&col| rows.clone().any(|row| is_ink(Pos::new(row, col)))).count(), area.size().cols()),
        (1, 0) => (rows.filter(|&row| cols.clone().any(|col| is_ink(Pos::new(row, col)))).count(), area.size().rows()),
        _ => (area.positions().filter(|&pos| is_ink(pos)).count(), area.size().area()),
    };
    inked as f32 / whole as f32
}

/// The cells that blots hide: those round each room that is inked in part. There are none if that is many rooms,
/// since then it is the grid that is wrong.
fn under_blots(shares: &Grid<f32>) -> Option<Vec<Pos>> {
    const ROOMS_TO_A_BLOT: usize = 25;
    let is_room = |cell: Pos| cell.row % 2 == 1 && cell.col % 2 == 1;
    let blotted: Vec<Pos> = shares
        .iter()
        .filter(|&(cell, share)| is_room(cell) && share > CLEAR_ROOM && share < INKED)
        .map(|(cell, _)| cell)
        .collect();
    if blotted.len() * ROOMS_TO_A_BLOT > shares.size().area() / 4 {
        return None;
    }
    let inside = Area::of(shares.size()).grown(-1);
    let mut hidden: Vec<Pos> = blotted.iter().flat_map(|&room| Area::cell(room).grown(2).positions()).collect();
    hidden.retain(|&cell| inside.contains(cell) && !is_post(cell) && shares[cell] > CLEAR_ROOM);
    hidden.sort_unstable();
    hidden.dedup();
    Some(hidden)
}

/// Takes each hidden wall for a door if it would otherwise cut floor off, the least inked first.
fn guess_hidden(grid: &mut Grid<Cell>, shares: &Grid<f32>, hidden: &[Pos]) {
    let (size, mut pieces) = (grid.size(), Sets::new(grid.size().area()));
    let (rooms, mut walls): (Vec<Pos>, Vec<Pos>) = hidden.iter().partition(|cell| cell.row % 2 == cell.col % 2);
    rooms.iter().for_each(|&room| grid[room] = Cell::FLOOR);
    for (cell, _) in grid.iter().filter(|(_, own)| own.is_floor()) {
        for next in [Dir::Right, Dir::Down]
            .map(|dir| cell.step(dir))
            .into_iter()
            .filter(|&next| grid.get(next) == Some(Cell::FLOOR))
        {
            pieces.unite(size.index(cell), size.index(next));
        }
    }
    walls.arrange_by(|&a, &b| shares[a].total_cmp(&shares[b]));
    for wall in walls {
        let sides = if wall.row % 2 == 0 { [Dir::Up, Dir::Down] } else { [Dir::Left, Dir::Right] };
        let [a, b] = sides.map(|dir| wall.step(dir));
        if grid[a].is_floor() && grid[b].is_floor() && pieces.root(size.index(a)) != pieces.root(size.index(b)) {
            pieces.unite(size.index(a), size.index(b));
            grid[wall] = Cell::FLOOR;
        }
    }
}

/// The cells, if all of them but those under a blot are plainly wall or plainly floor, and which those are.
fn sample(lines: &BitPlane, down: &Posts, across: &Posts, thickness: f32) -> Option<(Grid<Cell>, Vec<Pos>)> {
    let shares = Grid::from_fn(Size::new(down.cells(), across.cells()).ok()?, |cell| {
        let ((top, bottom), (left, right)) = (down.span(cell.row, thickness), across.span(cell.col, thickness));
        if is_post(cell) {
            0.0
        } else {
            inked_share(lines, Area { first: Pos::new(top, left), last: Pos::new(bottom, right) }, cell)
        }
    });
    let hidden = under_blots(&shares)?;
    if shares.iter().any(|(cell, share)| share > CLEAR_DOOR && share < INKED && hidden.binary_search(&cell).is_err()) {
        return None;
    }
    let mut grid = shares.map(|share| if share > CLEAR_DOOR { Cell::WALL } else { Cell::FLOOR });
    guess_hidden(&mut grid, &shares, &hidden);
    for post in grid.size().positions().filter(|&cell| is_post(cell)) {
        if Dir::FOUR.iter().any(|&dir| grid.get(post.step(dir)) == Some(Cell::WALL)) {
            grid[post] = Cell::WALL;
        }
    }
    let open_border = grid.size().border().filter(|&cell| grid[cell].is_floor()).count();
    (6 * open_border <= grid.size().border().count()).then_some((grid, hidden))
}

/// The (2h + 1) × (2w + 1) cells of the h × w rooms of an upright maze.
fn upright_rooms(lines: &BitPlane, corridor: f32, play: f32) -> Option<GridProposal> {
    let columns = transposed(lines);
    let thickness = median(lines.rows().chain(columns.rows()).flat_map(runs).map(|run| run.len()))? as f32;
    let (downs, acrosses) =
        (Posts::candidates(&columns, thickness, corridor, play)?, Posts::candidates(lines, thickness, corridor, play)?);
    let pairs = downs.iter().flat_map(|down| acrosses.iter().map(move |across| (down, across)));
    let layouts = pairs.filter_map(|(down, across)| {
        let (grid, hidden) = sample(lines, down, across, thickness)?;
        let (width, height) = (across.pitch / 2.0, down.pitch / 2.0);
        let corner = PicturePoint { x: across.at[0] - width / 2.0, y: down.at[0] - height / 2.0 };
        Some(GridProposal {
            hidden,
            ..GridProposal::new(grid, Placement::upright(corner, width, height), Fit::Cells, Provenance::Grid)
        })
    });
    layouts.min_by_key(|layout| layout.hidden.len())
}

/// A traced maze as square rooms, if it is made of those.
pub(super) fn layout(traced: &GridProposal) -> Option<GridProposal> {
    let (lines, scale) = traced.lines.as_ref()?;
    let (upright, turn) = straightened(&lines.ink)?;
    let rooms = upright_rooms(&upright, lines.corridor, PLAYS[0])?.within(turn).within(*scale);
    let moved = |clue: &Clue| {
        let cell = marked_cell(rooms.placement, traced.placement.pixel(clue.cell));
        Some(Clue { cell: nearest_floor(&rooms.grid, rooms.grid.size().clamp(cell), 2)?, ..*clue })
    };
    let mut clues: Vec<Clue> = traced.clues.iter().filter(|clue| clue.sign.is_mark()).filter_map(moved).collect();
    clues.extend(ends::of_border(&rooms.grid));
    let GridProposal { threshold, oddness, wall_share, .. } = *traced;
    // Where a blot hides walls, the grid is no more than a guess at them.
    let oddness = oddness + if rooms.hidden.is_empty() { 0.0 } else { 0.8 };
    Some(GridProposal {
        clues,
        threshold,
        oddness,
        wall_share,
        lines: traced.lines.clone(),
        notices: traced.notices.clone(),
        ..rooms
    })
}

/// The rooms of a rectangular maze that is seen aslant, and the pixel of the picture at which each cell is seen.
pub(super) fn seen_aslant(lines: &LongLines, scale: Placement) -> Option<(Grid<Cell>, Grid<Pos>)> {
    let corners = Hull::of(&rim(&lines.ink)).four_corners(0.3 * lines.corridor)?;
    let side = |first: usize| {
        corners[first].distance(corners[first + 1]).max(corners[first + 2].distance(corners[(first + 3) % 4]))
    };
    let size =
        Size::new(side(1) as usize, side(0) as usize).ok().filter(|size| size.area() <= 4 * lines.ink.size().area())?;
    let project = in_perspective(corners);
    let seen = |pixel: Pos| {
        let Point { x, y } = Point::middle(pixel);
        project(Point { x: x / size.cols() as f32, y: y / size.rows() as f32 }).cell()
    };
    let upright = Grid::from_fn(size, |pixel| lines.ink.get(seen(pixel)).unwrap_or(false));
    let rooms = PLAYS.iter().find_map(|&play| upright_rooms(&upright, lines.corridor, play))?;
    let places = Grid::from_fn(rooms.grid.size(), |cell| scale.pixel(seen(rooms.placement.pixel(cell))));
    Some((rooms.grid, places))
}

/// The cell of a mark. Walls are thinner than their cells, so a mark that is not right on one is in a room.
fn marked_cell(placement: Placement, pixel: Pos) -> Pos {
    let point = placement.point(PicturePoint::middle(pixel));
    let cell = |along: f32| {
        let wall = ((along - 0.5) / 2.0).round() * 2.0;
        let off = along - 0.5 - wall;
        (if off.abs() < 0.3 { wall } else { wall + off.signum() }) as i32
    };
    Pos::new(cell(point.y), cell(point.x))
}
