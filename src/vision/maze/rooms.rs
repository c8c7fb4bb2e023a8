//! Finds the rooms of a flat rectangular maze, however it is turned and however rough its lines.

use super::layout::is_post;
use crate::grid::{Area, Dir, Grid, Pos, Size};
use crate::maze::Cell;
use crate::photo::{Placement, Spot};
use crate::vision::geometry::tilt;
use crate::vision::planes::{Mask, median, quantile, runs, transposed};

/// The first and last pixel of each row.
fn rim(lines: &Mask) -> Vec<Pos> {
    let ends = |(row, line): (usize, &[bool])| {
        let (first, last) = (line.iter().position(|&is_ink| is_ink)?, line.iter().rposition(|&is_ink| is_ink)?);
        Some([Pos::of(row, first), Pos::of(row, last)])
    };
    lines.rows().enumerate().filter_map(ends).flatten().collect()
}

/// The lines turned upright and cut to their own size, and where that lies in the picture.
fn straightened(lines: &Mask) -> Option<(Mask, Placement)> {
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
}

impl Posts {
    /// Each even spacing that explains the upright walls, the widest first.
    fn candidates(lines: &Mask, thickness: f32, corridor: f32) -> Option<Vec<Self>> {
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
                if (middle - first - post * pitch).abs() <= (0.13 * pitch).max(1.1) {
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
            Some(Self { at: sums.iter().enumerate().map(place).collect(), pitch })
        };
        let most = ((last - first) / (thickness + 0.4 * corridor).max(4.0)) as usize;
        Some((2..=most).filter_map(spaced).take(3).collect())
    }

    fn cells(&self) -> usize {
        2 * self.at.len() - 1
    }

    /// The pixels in which a cell's wall would show: about a post, or well between two.
    fn span(&self, cell: i32, thickness: f32) -> (i32, i32) {
        let (post, slack) = (cell as usize / 2, thickness / 2.0 + (0.07 * self.pitch).max(0.6));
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
fn inked_share(lines: &Mask, area: Area, cell: Pos) -> f32 {
    let is_ink = |pos: Pos| lines.get(pos).unwrap_or(false);
    let (rows, cols) = (area.first.row..=area.last.row, area.first.col..=area.last.col);
    let (inked, whole) = match (cell.row % 2, cell.col % 2) {
        (0, 1) => (cols.filter(|&col| rows.clone().any(|row| is_ink(Pos::new(row, col)))).count(), area.size().cols()),
        (1, 0) => (rows.filter(|&row| cols.clone().any(|col| is_ink(Pos::new(row, col)))).count(), area.size().rows()),
        _ => (area.positions().filter(|&pos| is_ink(pos)).count(), area.size().area()),
    };
    inked as f32 / whole as f32
}

/// The cells, if every one of them is plainly wall or plainly floor.
fn sample(lines: &Mask, down: &Posts, across: &Posts, thickness: f32) -> Option<Grid<Cell>> {
    let mut grid = Grid::filled(Size::new(down.cells(), across.cells()).ok()?, Cell::FLOOR);
    for cell in grid.size().positions().filter(|&cell| !is_post(cell)) {
        let ((top, bottom), (left, right)) = (down.span(cell.row, thickness), across.span(cell.col, thickness));
        let is_room = cell.row % 2 == cell.col % 2;
        match inked_share(lines, Area { first: Pos::new(top, left), last: Pos::new(bottom, right) }, cell) {
            0.75.. => grid[cell] = Cell::WALL,
            share if share <= if is_room { 0.12 } else { 0.3 } => {}
            _ => return None,
        }
    }
    for post in grid.size().positions().filter(|&cell| is_post(cell)) {
        if Dir::FOUR.iter().any(|&dir| grid.get(post.step(dir)) == Some(Cell::WALL)) {
            grid[post] = Cell::WALL;
        }
    }
    let open_border = grid.size().border().filter(|&cell| grid[cell].is_floor()).count();
    (6 * open_border <= grid.size().border().count()).then_some(grid)
}

/// The (2h + 1) × (2w + 1) cells of h × w rooms, and where they lie.
pub(super) fn cells(lines: &Mask, corridor: f32) -> Option<(Grid<Cell>, Placement)> {
    let (lines, upright) = straightened(lines)?;
    let columns = transposed(&lines);
    let thickness = median(lines.rows().chain(columns.rows()).flat_map(runs).map(|run| run.len()))? as f32;
    let (downs, acrosses) =
        (Posts::candidates(&columns, thickness, corridor)?, Posts::candidates(&lines, thickness, corridor)?);
    let mut pairs = downs.iter().flat_map(|down| acrosses.iter().map(move |across| (down, across)));
    pairs.find_map(|(down, across)| {
        let grid = sample(&lines, down, across, thickness)?;
        let (width, height) = (across.pitch / 2.0, down.pitch / 2.0);
        let corner = Spot { x: across.at[0] - width / 2.0, y: down.at[0] - height / 2.0 };
        Some((grid, Placement::upright(corner, width, height).within(upright)))
    })
}

/// The cell of a mark. Walls are thinner than their cells, so a mark that is not right on one is in a room.
pub(super) fn marked_cell(placement: Placement, pixel: Pos) -> Pos {
    let point = placement.point(Spot::middle(pixel));
    let cell = |along: f32| {
        let wall = ((along - 0.5) / 2.0).round() * 2.0;
        let off = along - 0.5 - wall;
        (if off.abs() < 0.3 { wall } else { wall + off.signum() }) as i32
    };
    Pos::new(cell(point.y), cell(point.x))
}
