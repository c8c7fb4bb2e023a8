//! What the editor needs of a board, so that one editor serves both modes.

use std::collections::BTreeMap;

use crate::formats::{Mode, Subject};
use crate::grid::{Grid, Pos};
use crate::link::{Board, Covers, Piece, Rules};
use crate::maze::{Cell, Ends, Maze, Moves};
use crate::photo::{Photo, Underlay};

pub(crate) trait Editable: Clone + PartialEq + Send + Sync + 'static {
    type Cell: Copy + PartialEq + Send + Sync;
    /// Everything but the cells.
    type Rest: Clone + PartialEq;
    const MODE: Mode;
    const OPEN: Self::Cell;
    const SOLID: Self::Cell;

    fn grid(&self) -> &Grid<Self::Cell>;
    fn grid_mut(&mut self) -> &mut Grid<Self::Cell>;
    fn rest(&self) -> Self::Rest;
    fn set_rest(&mut self, rest: Self::Rest);
    fn underlay(&self) -> Option<&Underlay>;
    fn remove_underlay(&mut self);
    /// The board as the writers take it.
    fn subject(&self) -> Subject<'_>;
    /// Some cells of this board as a drawing.
    fn drawing_of(&self, cells: &Grid<Self::Cell>) -> String;
    /// A board like this one on other cells, with its markers carried along by `moved`.
    fn with_grid(&self, grid: Grid<Self::Cell>, moved: impl Fn(Pos) -> Pos) -> Self;

    /// The start and goals, which must stay off solid cells.
    fn ends(&self) -> Option<&Ends> {
        None
    }

    fn set_ends(&mut self, _ends: Ends) {}
}

impl Editable for Maze {
    type Cell = Cell;
    type Rest = (Ends, Moves, Option<Underlay>);
    const MODE: Mode = Mode::Maze;
    const OPEN: Cell = Cell::FLOOR;
    const SOLID: Cell = Cell::WALL;

    fn grid(&self) -> &Grid<Cell> {
        &self.grid
    }

    fn grid_mut(&mut self) -> &mut Grid<Cell> {
        &mut self.grid
    }

    fn rest(&self) -> Self::Rest {
        (self.ends.clone(), self.moves, self.underlay.clone())
    }

    fn set_rest(&mut self, rest: Self::Rest) {
        (self.ends, self.moves, self.underlay) = rest;
    }

    fn underlay(&self) -> Option<&Underlay> {
        self.underlay.as_ref()
    }

    fn remove_underlay(&mut self) {
        self.underlay = None;
    }

    fn subject(&self) -> Subject<'_> {
        Subject::Maze(self)
    }

    fn drawing_of(&self, cells: &Grid<Cell>) -> String {
        cells.rows().flat_map(|row| row.iter().map(|cell| char::from(cell.sign())).chain(['\n'])).collect()
    }

    fn with_grid(&self, mut grid: Grid<Cell>, moved: impl Fn(Pos) -> Pos) -> Self {
        let size = grid.size();
        let mut goals: Vec<Pos> =
            self.goals().iter().map(|&goal| moved(goal)).filter(|&goal| size.contains(goal)).collect();
        if goals.is_empty() {
            goals.push(size.clamp(moved(self.goals()[0])));
        }
        let ends = Ends { start: size.clamp(moved(self.start())), goals };
        for end in ends.all() {
            if !grid[end].is_floor() {
                grid[end] = Cell::FLOOR;
            }
        }
        Self {
            grid,
            ends,
            moves: self.moves,
            underlay: self.underlay.as_ref().and_then(|underlay| underlay.carried(moved)),
        }
    }

    fn ends(&self) -> Option<&Ends> {
        Some(&self.ends)
    }

    fn set_ends(&mut self, ends: Ends) {
        self.ends = ends;
    }
}

impl Editable for Board {
    type Cell = Piece;
    type Rest = (Rules, Covers, Vec<String>, BTreeMap<Piece, Photo>, Option<Underlay>);
    const MODE: Mode = Mode::Link;
    const OPEN: Piece = Piece::EMPTY;
    const SOLID: Piece = Piece::STONE;

    fn grid(&self) -> &Grid<Piece> {
        &self.grid
    }

    fn grid_mut(&mut self) -> &mut Grid<Piece> {
        &mut self.grid
    }

    fn rest(&self) -> Self::Rest {
        (self.rules, self.covers.clone(), self.labels.clone(), self.faces.clone(), self.underlay.clone())
    }

    fn set_rest(&mut self, rest: Self::Rest) {
        (self.rules, self.covers, self.labels, self.faces, self.underlay) = rest;
    }

    fn underlay(&self) -> Option<&Underlay> {
        self.underlay.as_ref()
    }

    fn remove_underlay(&mut self) {
        self.underlay = None;
    }

    fn subject(&self) -> Subject<'_> {
        Subject::Board(self)
    }

    fn drawing_of(&self, cells: &Grid<Piece>) -> String {
        self.with_grid(cells.clone(), |pos| pos).to_string()
    }

    fn with_grid(&self, grid: Grid<Piece>, moved: impl Fn(Pos) -> Pos) -> Self {
        let covers = self.covered().map(|(pos, cover)| (moved(pos), cover)).collect();
        let underlay = self.underlay.as_ref().and_then(|underlay| underlay.carried(moved));
        Self {
            grid,
            covers,
            words: self.words.clone(),
            rules: self.rules,
            labels: self.labels.clone(),
            faces: self.faces.clone(),
            underlay,
        }
    }
}
