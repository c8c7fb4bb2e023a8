//! Finds the cells behind a clean, upright drawing whose walls and corridors are several pixels wide.

use std::ops::Range;

use crate::grid::{Area, Grid, Pos, Size, gcd};
use crate::maze::Cell;
use crate::photo::{PicturePoint, Placement};

/// One axis of a drawing, cut into cells.
struct AxisCuts {
    /// Where each cell begins, and where the last one ends.
    at: Vec<usize>,
    /// How far an edge may lie from its cut.
    slack: usize,
}

impl AxisCuts {
    fn even(extent: usize, pitch: usize) -> Self {
        Self { at: (0..=extent).step_by(pitch).collect(), slack: 0 }
    }

    /// Walls as thick as the first, at the widest even spacing that explains every edge.
    fn walls_and_corridors(edges: &[usize], extent: usize) -> Option<Self> {
        let wall = *edges.first()?;
        let spaced = |rooms: usize, is_exact: bool| {
            let pitch = (extent - wall) as f64 / rooms as f64;
            let slack = if is_exact || pitch < 7.0 {
                0
            } else {
                (1 + pitch as usize / 16).min((pitch as usize - wall - 1) / 2)
            };
            let post = move |room: usize| (room as f64 * pitch).round() as usize;
            let room_at = |edge: usize| ((edge as f64 - wall as f64 / 2.0) / pitch).round() as usize;
            let is_near =
                |&edge: &usize| [0, wall].iter().any(|side| (post(room_at(edge)) + side).abs_diff(edge) <= slack);
            let is_shown = || {
                let mut shown: Vec<usize> = edges.iter().map(|&edge| room_at(edge)).collect();
                shown.dedup();
                10 * shown.len() >= 7 * (rooms + 1)
            };
            let at = || (0..=rooms).flat_map(|room| [post(room), post(room) + wall]).collect();
            (edges.iter().all(is_near) && is_shown()).then(|| Self { at: at(), slack })
        };
        let rooms = || 1..=(extent - wall) / (wall + (wall / 3).max(2));
        rooms().find_map(|rooms| spaced(rooms, true).or_else(|| spaced(rooms, false)))
    }

    fn cells(&self) -> usize {
        self.at.len() - 1
    }

    /// The pixels that decide a cell, and whether it is so thin that they only bracket where its wall may be.
    fn core(&self, cell: usize) -> (Range<usize>, bool) {
        let (from, to) = (self.at[cell], self.at[cell + 1]);
        if to - from > 2 * self.slack {
            (from + self.slack..to - self.slack, false)
        } else {
            (from.saturating_sub(self.slack)..(to + self.slack).min(self.at[self.cells()]), true)
        }
    }

    /// Where the first cell would begin and how wide each would be, if they were all alike and kept their middles.
    fn evenly(&self) -> (f32, f32) {
        let middle = |cell: usize| (self.at[cell] + self.at[cell + 1]) as f32 / 2.0;
        let last = self.cells() - 1;
        let width = if last == 0 { self.at[1] as f32 } else { (middle(last) - middle(0)) / last as f32 };
        (middle(0) - width / 2.0, width)
    }

    fn cell_at(&self, pixel: i32) -> usize {
        self.at.partition_point(|&cut| cut as i32 <= pixel).clamp(1, self.cells()) - 1
    }
}

/// Whether walls run along most of an area's outline.
fn is_walled(pixels: &Grid<Cell>, area: Area) -> bool {
    let walls = area.outline().filter(|&pos| !pixels[pos].is_floor()).count();
    area.size().rows().min(area.size().cols()) >= 3 && 10 * walls >= 7 * area.outline().count()
}

/// The smallest area that holds every wall.
fn inked_area(pixels: &Grid<Cell>) -> Option<Area> {
    let is_wall = |cell: &Cell| !cell.is_floor();
    let ends = |(row, cells): (usize, &[Cell])| {
        Some([cells.iter().position(is_wall)?, cells.iter().rposition(is_wall)?].map(|col| Pos::of(row, col)))
    };
    Area::around(pixels.rows().enumerate().filter_map(ends).flatten())
}

/// The area between the outermost long walls, which leaves out any title, arrow or speck in the margin.
fn framed_area(pixels: &Grid<Cell>) -> Option<Area> {
    let (mut down, mut across) = (Vec::new(), vec![0u32; pixels.size().cols()]);
    for cells in pixels.rows() {
        down.push(cells.iter().map(|cell| u32::from(!cell.is_floor())).sum());
        across.iter_mut().zip(cells).for_each(|(count, cell)| *count += u32::from(!cell.is_floor()));
    }
    let ends = |counts: &[u32]| {
        let most = *counts.iter().max()?;
        let is_long = |count: &u32| 10 * count >= 7 * most;
        counts.iter().position(is_long).zip(counts.iter().rposition(is_long))
    };
    let ((top, bottom), (left, right)) = (ends(&down)?, ends(&across)?);
    Some(Area { first: Pos::of(top, left), last: Pos::of(bottom, right) })
}

/// The rows and the columns before which the drawing changes.
fn edges(pixels: &Grid<Cell>, is_crisp: bool) -> [Vec<usize>; 2] {
    let (mut down, mut across) = (vec![0u32; pixels.size().rows()], vec![0u32; pixels.size().cols()]);
    for (row, cells) in pixels.rows().enumerate() {
        down[row] = cells.iter().zip(pixels.row(row.saturating_sub(1))).map(|(a, b)| u32::from(a != b)).sum();
        for ((count, a), b) in across[1..].iter_mut().zip(cells).zip(&cells[1..]) {
            *count += u32::from(a != b);
        }
    }
    [down, across].map(|changes| {
        let noise = if is_crisp { 0 } else { changes.iter().max().map_or(0, |most| most / 12) };
        (0..changes.len()).filter(|&at| changes[at] > noise).collect()
    })
}

/// A cell for each piece, if the pieces are plain enough.
fn sample(pixels: &Grid<Cell>, [down, across]: &[AxisCuts; 2], is_crisp: bool) -> Option<Grid<Cell>> {
    let mut strays = 0;
    let grid = Grid::from_fn(Size::known(down.cells(), across.cells()), |pos| {
        let ((rows, is_low), (cols, is_narrow)) = (down.core(pos.row as usize), across.core(pos.col as usize));
        let whole = if is_low { 1 } else { rows.len() } * if is_narrow { 1 } else { cols.len() };
        let dark: usize =
            rows.map(|row| pixels.row(row)[cols.clone()].iter().filter(|cell| !cell.is_floor()).count()).sum();
        strays += dark.min(whole.saturating_sub(dark));
        if 2 * dark >= whole { Cell::WALL } else { Cell::FLOOR }
    });
    let is_exact = is_crisp && down.slack + across.slack == 0;
    (strays <= if is_exact { 0 } else { pixels.size().area() / 25 }).then_some(grid)
}

/// The cells of a clean drawing, and how its pixels were cut into them.
fn clean_cells(pixels: &Grid<Cell>, is_walled: bool, is_crisp: bool) -> Option<(Grid<Cell>, [AxisCuts; 2])> {
    let (rows, cols) = (pixels.size().rows(), pixels.size().cols());
    let read = |is_crisp: bool| {
        let [down, across] = edges(pixels, is_crisp);
        let rooms = || {
            let cuts = [AxisCuts::walls_and_corridors(&down, rows)?, AxisCuts::walls_and_corridors(&across, cols)?];
            // One bare room is just as likely a small map with a cell per pixel.
            (cuts[0].cells() + cuts[1].cells() > 6).then_some(cuts)
        };
        let pitch = down.iter().chain(&across).fold(gcd(rows, cols), |pitch, &edge| gcd(pitch, edge));
        let blocks = (pitch > 1 && down.len().min(across.len()) >= 3)
            .then(|| [rows, cols].map(|side| AxisCuts::even(side, pitch)));
        [is_walled.then(rooms).flatten(), blocks]
            .into_iter()
            .flatten()
            .find_map(|cuts| Some((sample(pixels, &cuts, is_crisp)?, cuts)))
    };
    // Letters and arrows may stand in a crisp drawing too, if its corridors are wide enough to hold them.
    let lettered = || read(false).filter(|(grid, _)| grid.size().area() * 36 <= rows * cols);
    read(is_crisp).or_else(|| (is_crisp && is_walled).then(lettered).flatten())
}

/// A picture cut into cells.
pub(super) struct Cut {
    pub(super) grid: Grid<Cell>,
    /// Whether it has an outer wall, to which it was cropped.
    pub(super) is_walled: bool,
    corner: Pos,
    cuts: [AxisCuts; 2],
}

impl Cut {
    /// Whether its cells are larger than pixels.
    pub(super) fn has_cells(&self) -> bool {
        self.cuts.iter().any(|cuts| cuts.at[cuts.cells()] > cuts.cells())
    }

    pub(super) fn cell_of(&self, pixel: Pos) -> Pos {
        let [down, across] = &self.cuts;
        Pos::of(down.cell_at(pixel.row - self.corner.row), across.cell_at(pixel.col - self.corner.col))
    }

    pub(super) fn placement(&self) -> Placement {
        let [(top, height), (left, width)] = [0, 1].map(|axis| self.cuts[axis].evenly());
        Placement::upright(
            PicturePoint { x: self.corner.col as f32 + left, y: self.corner.row as f32 + top },
            width,
            height,
        )
    }
}

/// A cell for each pixel.
pub(super) fn pixels(grid: Grid<Cell>) -> Cut {
    let cuts = [grid.size().rows(), grid.size().cols()].map(|side| AxisCuts::even(side, 1));
    Cut { is_walled: is_walled(&grid, Area::of(grid.size())), grid, corner: Pos::default(), cuts }
}

/// The cells of a drawing, or else its pixels.
pub(super) fn cells(mut drawing: Grid<Cell>, is_crisp: bool) -> Cut {
    let walled = inked_area(&drawing).filter(|&area| is_walled(&drawing, area));
    if let Some(area) = walled.filter(|area| area.size() != drawing.size()) {
        drawing = drawing.part(area);
    }
    let corner = walled.map_or(Pos::default(), |area| area.first);
    if let Some((grid, cuts)) = clean_cells(&drawing, walled.is_some(), is_crisp) {
        return Cut { grid, is_walled: walled.is_some(), corner, cuts };
    }
    // Ink is cropped away only if what is left proves to be a clean drawing.
    let frame = framed_area(&drawing).filter(|&area| area.size() != drawing.size() && is_walled(&drawing, area));
    let framed = frame.and_then(|area| {
        let (grid, cuts) = clean_cells(&drawing.part(area), true, is_crisp)?;
        Some(Cut { grid, is_walled: true, corner: area.first.offset(corner.row, corner.col), cuts })
    });
    framed.unwrap_or_else(|| Cut { corner, ..pixels(drawing) })
}
