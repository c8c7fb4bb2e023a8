//! A maze as one of the ways of reading a picture found it.

use crate::grid::{Area, Dir, Grid, Pos};
use crate::maze::Cell;
use crate::photo::{Fit, Placement};
use crate::text::Msg;

/// What a maze's ends were taken from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Basis {
    Marks,
    /// One mark, and a gap or else a far place.
    OneMark,
    Gaps,
    GapAndMiddle,
    /// Two of this many gaps.
    SomeGaps(usize),
    Nothing,
}

impl Basis {
    pub(super) fn is_sure(self) -> bool {
        matches!(self, Self::Marks | Self::Gaps | Self::GapAndMiddle)
    }

    pub(super) fn message(self) -> Msg {
        match self {
            Self::Marks => msg!("ends-marks"),
            Self::OneMark => msg!("ends-one-mark"),
            Self::Gaps => msg!("ends-gaps"),
            Self::GapAndMiddle => msg!("ends-gap-and-middle"),
            Self::SomeGaps(count) => msg!("ends-some-gaps", count = count),
            Self::Nothing => msg!("ends-nothing"),
        }
    }
}

/// The cells of the green marks and of the red ones, the largest first.
#[derive(Clone, Default)]
pub(super) struct Marks {
    pub(super) starts: Vec<Pos>,
    pub(super) goals: Vec<Pos>,
}

impl Marks {
    pub(super) fn moved(&self, to: impl Fn(Pos) -> Option<Pos>) -> Self {
        let [starts, goals] = [&self.starts, &self.goals].map(|marks| marks.iter().copied().filter_map(&to).collect());
        Self { starts, goals }
    }
}

/// An end that is missing is left to the rule for mazes that mark none.
#[derive(Clone)]
pub(super) struct Ends {
    pub(super) marks: Marks,
    pub(super) basis: Basis,
}

impl Ends {
    /// The marks, else two gaps, else the one gap and the middle.
    pub(super) fn choose(mut marks: Marks, mut gaps: Vec<Pos>, middle: Option<Pos>) -> Self {
        let between = |start: Pos, goal: Pos| Marks { starts: vec![start], goals: vec![goal] };
        let farthest_gap =
            |from: Pos| gaps.iter().copied().filter(|&gap| gap != from).max_by_key(|gap| gap.manhattan(from));
        let basis = match (marks.starts.first(), marks.goals.first()) {
            (Some(_), Some(_)) => Basis::Marks,
            (Some(&start), None) => {
                marks.goals.extend(farthest_gap(start));
                Basis::OneMark
            }
            (None, Some(&goal)) => {
                marks.starts.extend(farthest_gap(goal));
                Basis::OneMark
            }
            (None, None) => {
                gaps.sort_unstable();
                let (found, basis) = match (&gaps[..], middle) {
                    (&[start, goal], _) => (between(start, goal), Basis::Gaps),
                    (&[gap], Some(middle)) => (between(gap, middle), Basis::GapAndMiddle),
                    (&[start, .., goal], _) => (between(start, goal), Basis::SomeGaps(gaps.len())),
                    _ => (Marks::default(), Basis::Nothing),
                };
                marks = found;
                basis
            }
        };
        Self { marks, basis }
    }

    /// For a maze that fills its grid, whose gaps are the stretches of floor in its border.
    pub(super) fn of_cells(grid: &Grid<Cell>, marks: Marks) -> Self {
        let (area, mut stretches) = (Area::of(grid.size()), Vec::<Vec<Pos>>::new());
        for cell in area.outline().filter(|&cell| grid[cell].is_floor()) {
            match stretches
                .iter_mut()
                .rev()
                .take(4)
                .find(|stretch| stretch.iter().rev().take(2).any(|other| other.manhattan(cell) == 1))
            {
                Some(stretch) => stretch.push(cell),
                None => stretches.push(vec![cell]),
            }
        }
        let gaps = stretches.iter().map(|stretch| stretch[stretch.len() / 2]).collect();
        Self::choose(marks, gaps, nearest_floor(grid, area.middle(), 4))
    }
}

/// The floor that is nearest to `cell`, within `reach` cells of it.
pub(super) fn nearest_floor(grid: &Grid<Cell>, cell: Pos, reach: i32) -> Option<Pos> {
    let near = Area::cell(cell).grown(reach).overlap(Area::of(grid.size()))?;
    near.positions().filter(|&pos| grid[pos].is_floor()).min_by_key(|pos| pos.manhattan(cell))
}

pub(super) fn is_post(cell: Pos) -> bool {
    cell.row % 2 == 0 && cell.col % 2 == 0
}

#[derive(Clone)]
pub(super) struct Layout {
    pub(super) grid: Grid<Cell>,
    pub(super) placement: Placement,
    pub(super) fit: Fit,
    pub(super) ends: Ends,
    /// The brightness that parted wall from floor.
    pub(super) threshold: u8,
    /// Whether it has an outer wall and corridors.
    pub(super) is_maze: bool,
    pub(super) notices: Vec<Msg>,
}

impl Layout {
    /// For a layout that was found in a part, or a small copy, of the picture.
    pub(super) fn within(self, outer: Placement) -> Self {
        Self { placement: self.placement.within(outer), ..self }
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
        let (inside, Marks { starts, goals }) = (Area::of(self.grid.size()).grown(-1), &self.ends.marks);
        let is_negative = self.fit == Fit::Cells
            && self.ends.basis == Basis::Marks
            && self.grid.size().rows().min(self.grid.size().cols()) >= 7
            && starts.iter().chain(goals).all(|&mark| is_post(mark) && inside.contains(mark))
            && self.grid.size().border().all(|pos| !self.grid[pos].is_floor())
            && inside.outline().all(|pos| self.grid[pos].is_floor())
            && inside
                .positions()
                .filter(|pos| pos.row % 2 == 1 && pos.col % 2 == 1)
                .all(|pos| self.grid[pos].is_floor());
        if is_negative {
            self.grid = self.grid.part(inside).map(|cell| if cell.is_floor() { Cell::WALL } else { Cell::FLOOR });
            self.ends.marks = self.ends.marks.moved(|mark| Some(mark.offset(-1, -1)));
            self.ends.marks.starts.iter().chain(&self.ends.marks.goals).for_each(|&mark| self.grid[mark] = Cell::FLOOR);
            self.placement = Placement::squares(inside.first, 1).within(self.placement);
            self.notices.push(msg!("notice-light-walls"));
        }
        self
    }
}
