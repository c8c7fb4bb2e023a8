//! The colours that stand for a board's cells. From afar a texel is the average of a square of cells, unless a path
//! crosses it.

use std::ops::Range;

use egui::Color32;

use crate::app::edit::Damage;
use crate::grid::{Area, Size};
use crate::link::Board;
use crate::maze::{Cell, Maze};
use crate::observe::{Mark, Marks};
use crate::picture::{Color, Palette, link};

/// In a colour's alpha, marks one that wins over the others in its square.
const PROMINENT: u8 = 254;

#[derive(Clone, Copy)]
pub(super) enum ShownBoard<'a> {
    Maze(&'a Maze),
    Link(&'a Board),
}

#[derive(Clone, Copy)]
pub(super) struct TextureSource<'a> {
    pub(super) ground: ShownBoard<'a>,
    /// What has changed on the board, if it can change.
    pub(super) damage: Option<&'a Damage>,
    pub(super) marks: Option<(&'a Marks, &'a Damage)>,
    pub(super) palette: &'a Palette,
}

/// The colour of each cost under each mark.
pub(super) type ColorTable = Vec<[Color; 256]>;

pub(super) fn color_table(palette: &Palette, is_far: bool) -> ColorTable {
    let color = |cell: Cell, mark: Mark| {
        let prominent = |Color([red, green, blue, _]): Color| Color([red, green, blue, PROMINENT]);
        match mark {
            Mark::BREACH => prominent(palette.alarm),
            _ if is_far && mark.as_arrow().is_some() => prominent(palette.trail),
            _ => palette.cell(cell, mark),
        }
    };
    (0..10)
        .map(|cost| std::array::from_fn(|mark| color(Cell::with_cost(cost).unwrap_or(Cell::WALL), Mark(mark as u8))))
        .collect()
}

/// The colours of a band of rows, summed by column.
struct Band {
    level: u32,
    rows: u32,
    sums: Vec<[u32; 4]>,
    /// For each square, the colour that stands for all of it.
    winners: Vec<Option<Color>>,
    /// Rows of nothing but wall and plain floor need only a count of the floor, which is many times faster.
    plain_rows: u32,
    plain_floor: Vec<u16>,
}

impl Band {
    fn new(size: Size, level: u32) -> Self {
        let (rows, cols) = (size.rows() as u32, size.cols());
        let winners = vec![None; cols.div_ceil(1 << level)];
        Self { level, rows, sums: vec![[0; 4]; cols], winners, plain_rows: 0, plain_floor: vec![0; cols] }
    }

    fn add_plain(&mut self, cells: &[Cell]) {
        self.plain_floor.iter_mut().zip(cells).for_each(|(count, cell)| *count += u16::from(cell.code()));
        self.plain_rows += 1;
    }

    fn add(&mut self, colors: &[Color]) {
        let mut alphas = u8::MAX;
        for (sum, color) in self.sums.iter_mut().zip(colors) {
            *sum = std::array::from_fn(|channel| sum[channel] + u32::from(color.0[channel]));
            alphas &= color.0[3];
        }
        if alphas != u8::MAX {
            let prominent = colors.iter().enumerate().filter(|(_, color)| color.0[3] == PROMINENT);
            prominent.for_each(|(col, &color)| self.winners[col >> self.level] = Some(color));
        }
    }

    fn texels(&self, wall: Color, floor: Color) -> impl Iterator<Item = Color32> {
        let squares = self.sums.chunks(1 << self.level).zip(self.plain_floor.chunks(1 << self.level));
        squares.zip(&self.winners).map(move |((sums, plain_floor), &winner)| {
            if let Some(winner) = winner {
                return opaque(winner);
            }
            let cols = sums.len() as u32;
            let floors: u32 = plain_floor.iter().copied().map(u32::from).sum();
            let walls = cols * self.plain_rows - floors;
            let mean = |channel: usize| {
                let of_plain = walls * u32::from(wall.0[channel]) + floors * u32::from(floor.0[channel]);
                let of_others: u32 = sums.iter().map(|sum| sum[channel]).sum();
                ((of_plain + of_others) / (cols * self.rows)) as u8
            };
            Color32::from_rgb(mean(0), mean(1), mean(2))
        })
    }
}

fn opaque(Color([red, green, blue, _]): Color) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

impl TextureSource<'_> {
    fn row(&self, table: &ColorTable, row: usize, cols: Range<usize>, colors: &mut Vec<Color>) {
        let marks = self.marks.map(|(marks, _)| &marks.row(row)[cols.clone()]);
        colors.clear();
        match (self.ground, marks) {
            (ShownBoard::Maze(maze), None) => {
                colors.extend(maze.grid.row(row)[cols].iter().map(|cell| table[usize::from(cell.code())][0]))
            }
            (ShownBoard::Maze(maze), Some(marks)) => {
                colors.extend(
                    maze.grid.row(row)[cols]
                        .iter()
                        .zip(marks)
                        .map(|(cell, mark)| table[usize::from(cell.code())][usize::from(mark.0)]),
                );
            }
            (ShownBoard::Link(board), _) => {
                colors.extend(board.grid.row(row)[cols].iter().enumerate().map(|(col, &piece)| {
                    let mark = marks.map(|marks| marks[col]).filter(|&mark| mark != Mark::NONE);
                    mark.map_or_else(|| link::distant_color(piece, self.palette), |mark| table[1][usize::from(mark.0)])
                }))
            }
        }
    }

    /// A part of a row, if it holds only walls and plain floor, with no marks.
    fn plain_row(&self, row: usize, cols: Range<usize>) -> Option<&[Cell]> {
        let ShownBoard::Maze(maze) = self.ground else { return None };
        let cells = &maze.grid.row(row)[cols.clone()];
        let marks = self.marks.map_or(&[][..], |(marks, _)| &marks.row(row)[cols]);
        // With no early exit, many cells are looked at at once.
        let has_costs = cells.iter().fold(false, |found, cell| found | (cell.code() > Cell::FLOOR.code()));
        let has_marks = marks.iter().fold(false, |found, &mark| found | (mark != Mark::NONE));
        (!has_costs && !has_marks).then_some(cells)
    }

    /// One row of texels, each for the part of a square of `1 << level` cells that lies in `cells`.
    pub(super) fn texels(&self, table: &ColorTable, cells: Area, level: u32, texels: &mut Vec<Color32>) {
        let (cols, mut colors) = (cells.first.col as usize..cells.last.col as usize + 1, Vec::new());
        if level == 0 {
            self.row(table, cells.first.row as usize, cols, &mut colors);
            return texels.extend(colors.into_iter().map(opaque));
        }
        let mut band = Band::new(cells.size(), level);
        for row in cells.first.row as usize..=cells.last.row as usize {
            if let Some(plain) = self.plain_row(row, cols.clone()) {
                band.add_plain(plain);
            } else {
                self.row(table, row, cols.clone(), &mut colors);
                band.add(&colors);
            }
        }
        let unmarked = |cell: Cell| table[usize::from(cell.code())][usize::from(Mark::NONE.0)];
        texels.extend(band.texels(unmarked(Cell::WALL), unmarked(Cell::FLOOR)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Pos;
    use crate::picture::Style;

    #[test]
    fn a_texel_is_the_mean_of_its_cells_whether_or_not_their_rows_are_plain() {
        let maze: Maze = "S#..#.\n#.5.#.\n###...\n.#..9G".parse().unwrap();
        let palette = Style::Light.palette();
        let source = TextureSource { ground: ShownBoard::Maze(&maze), damage: None, marks: None, palette };
        let mut texels = Vec::new();
        source.texels(&color_table(palette, true), Area::of(maze.size()), 2, &mut texels);
        let mean_of = |square: Area| {
            let colors = || square.positions().map(|pos| palette.cell(maze.cell(pos), Mark::NONE));
            let sum = |channel: usize| colors().map(|color| usize::from(color.0[channel])).sum::<usize>();
            let [red, green, blue] = [0, 1, 2].map(|channel| (sum(channel) / square.size().area()) as u8);
            Color32::from_rgb(red, green, blue)
        };
        let squares = [(0, 3), (4, 5)].map(|(left, right)| Area { first: Pos::new(0, left), last: Pos::new(3, right) });
        assert_eq!(texels, squares.map(mean_of));
    }
}
