//! A maze as one of the ways of reading a picture proposes it.

use std::sync::Arc;

use super::clue::{Clue, Sign};
use crate::grid::{Area, Dir, Grid, Point, Pos};
use crate::maze::Cell;
use crate::photo::{Fit, PicturePoint, Placement};
use crate::text::Msg;
use crate::vision::planes::{BitPlane, best_by};

/// The floor that is nearest to `cell`, within `reach` cells of it.
pub(super) fn nearest_floor(grid: &Grid<Cell>, cell: Pos, reach: i32) -> Option<Pos> {
    let near = Area::cell(cell).grown(reach).overlap(Area::of(grid.size()))?;
    near.positions().filter(|&pos| grid[pos].is_floor()).min_by_key(|pos| pos.manhattan(cell))
}

/// The floor that is nearest to a pixel of the picture, however far that is.
pub(crate) fn floor_at(grid: &Grid<Cell>, placement: Placement, pixel: Pos) -> Option<Pos> {
    let point = placement.point(PicturePoint::middle(pixel));
    let nearest_within = |reach: i32| {
        let near = Area::cell(grid.size().clamp(point.cell())).grown(reach).overlap(Area::of(grid.size()))?;
        best_by(near.positions().filter(|&pos| grid[pos].is_floor()), |&pos| -Point::middle(pos).distance(point))
    };
    [2, 16, 128, 1 << 15].into_iter().find_map(nearest_within)
}

pub(super) fn is_post(cell: Pos) -> bool {
    cell.row % 2 == 0 && cell.col % 2 == 0
}

/// How a reading came about, which says how far it can be trusted before its maze is looked at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Provenance {
    /// Every pixel of a clean drawing is accounted for, or is itself a cell.
    Exact,
    /// An even grid was fitted, and each of its cells is plainly wall or floor.
    Grid,
    /// The same with no outer wall, so that it may take in the paper around a shape.
    OpenGrid,
    Tracing,
    /// A cell for each pixel of a clean picture with an outer wall, such as a map.
    WalledPixels,
    /// A cell for each pixel, for want of anything better.
    MerePixels,
}

/// The long lines of a traced maze, in which a grid may yet be found.
pub(super) struct LongLines {
    pub(super) ink: BitPlane,
    /// In the pixels of `ink`.
    pub(super) corridor: f32,
}

#[derive(Clone)]
pub(super) struct GridProposal {
    pub(super) grid: Grid<Cell>,
    pub(super) placement: Placement,
    pub(super) fit: Fit,
    pub(super) method: Provenance,
    /// The width of a corridor, in cells.
    pub(super) corridor: f32,
    pub(super) clues: Vec<Clue>,
    /// The brightness that parted wall from floor.
    pub(super) threshold: u8,
    /// How much it counts against this reading that it took the picture in an unusual way.
    pub(super) oddness: f32,
    /// The share of the maze that is ink.
    pub(super) wall_share: f32,
    /// Cells that a blot hides.
    pub(super) hidden: Vec<Pos>,
    pub(super) lines: Option<(Arc<LongLines>, Placement)>,
    pub(super) notices: Vec<Msg>,
}

impl GridProposal {
    pub(super) fn new(grid: Grid<Cell>, placement: Placement, fit: Fit, method: Provenance) -> Self {
        Self {
            grid,
            placement,
            fit,
            method,
            corridor: if fit == Fit::Cells { 1.5 } else { 1.0 },
            clues: Vec::new(),
            threshold: 128,
            oddness: 0.0,
            wall_share: 0.0,
            hidden: Vec::new(),
            lines: None,
            notices: Vec::new(),
        }
    }

    /// For a layout that was found in a part, or a small copy, of the picture.
    pub(super) fn within(self, outer: Placement) -> Self {
        let lines = self.lines.map(|(lines, placement)| (lines, placement.within(outer)));
        Self { placement: self.placement.within(outer), lines, ..self }
    }

    /// In a maze with a pixel to a cell, a post may be too pale to count, and lets a route cut the corner.
    pub(super) fn with_posts(mut self) -> Self {
        let size = self.grid.size();
        let has_rooms =
            size.positions().filter(|pos| pos.row % 2 == 1 && pos.col % 2 == 1).all(|room| self.grid[room].is_floor());
        for post in size.positions().filter(|&pos| has_rooms && is_post(pos)) {
            if Dir::FOUR.iter().any(|&dir| self.grid.get(post.step(dir)) == Some(Cell::WALL)) {
                self.grid[post] = Cell::WALL;
            }
        }
        self
    }

    /// Light blocks on a dark ground pass for a maze too, with a corridor all round it and its marks on posts.
    pub(super) fn in_true_polarity(mut self) -> Self {
        let inside = Area::of(self.grid.size()).grown(-1);
        let has = |sign: Sign| self.clues.iter().any(|clue| clue.sign == sign);
        let is_negative = self.fit == Fit::Cells
            && has(Sign::Green)
            && has(Sign::Red)
            && self.grid.size().rows().min(self.grid.size().cols()) >= 7
            && self.clues.iter().all(|clue| is_post(clue.cell) && inside.contains(clue.cell))
            && self.grid.size().border().all(|pos| !self.grid[pos].is_floor())
            && inside.outline().all(|pos| self.grid[pos].is_floor())
            && inside
                .positions()
                .filter(|pos| pos.row % 2 == 1 && pos.col % 2 == 1)
                .all(|pos| self.grid[pos].is_floor());
        if is_negative {
            self.grid = self.grid.part(inside).map(|cell| if cell.is_floor() { Cell::WALL } else { Cell::FLOOR });
            for clue in &mut self.clues {
                clue.cell = clue.cell.offset(-1, -1);
                self.grid[clue.cell] = Cell::FLOOR;
            }
            self.placement = Placement::squares(inside.first, 1).within(self.placement);
            self.notices.push(msg!("notice-light-walls"));
        }
        self
    }
}
