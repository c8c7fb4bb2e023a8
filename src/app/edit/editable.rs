//! What the editor needs of a board, so that one editor serves both modes.

use std::collections::BTreeMap;

use super::EndMarker;
use crate::Result;
use crate::formats::Mode;
use crate::grid::{Area, Grid, Pos, Size};
use crate::link::{Board, Cover, Covers, LabelIndex, Piece, Rules};
use crate::maze::{Cell, Ends, Maze, Moves};
use crate::photo::{Photo, Underlay};

/// The first line of a copied region, by which another window tells it from a whole board.
pub(crate) const REGION_HEADING: &str = "// Mazelink selection";

/// A word tile in a region's text. It goes by its word, since another board may number its pairs otherwise.
fn quoted(word: &str) -> String {
    format!("“{}”", word.replace(' ', "␣"))
}

/// The cells of a region's text, each row taken apart by `read_row`.
fn region<C: Copy>(text: &str, read_row: impl FnMut(&str) -> Option<Vec<C>>) -> Result<Grid<C>> {
    let rows: Option<Vec<Vec<C>>> = text.trim().lines().skip(1).map(read_row).collect();
    let rows = rows.filter(|rows| rows.iter().all(|row| row.len() == rows[0].len()));
    let rows = rows.ok_or_else(|| error!(WrongMode, "selection-misfit"))?;
    Ok(Grid::from_cells(Size::new(rows.len(), rows.first().map_or(0, Vec::len))?, rows.concat()))
}

/// What stands on a cell, and goes where the cell goes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Marker {
    End(EndMarker),
    Cover(Cover),
}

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
    /// Some cells of this board as text.
    fn region_text(&self, cells: &Grid<Self::Cell>) -> String;
    /// The way back, which may add labels to the board.
    fn read_region(&mut self, text: &str) -> Result<Grid<Self::Cell>>;
    /// A board like this one on other cells, with its markers carried along by `moved`.
    fn with_grid(&self, grid: Grid<Self::Cell>, moved: impl Fn(Pos) -> Pos) -> Self;

    fn markers(&self) -> Vec<(Pos, Marker)>;
    /// Puts a marker on a cell of the board. An end leaves the place where it was.
    fn put_marker(&mut self, pos: Pos, marker: Marker);

    /// Covers the tiles of an area, or takes their covers off.
    fn set_cover(&mut self, _area: Area, _cover: Option<Cover>) {}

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

    fn read_region(&mut self, text: &str) -> Result<Grid<Cell>> {
        region(text, |row| row.trim().bytes().map(Cell::from_sign).collect())
    }

    fn region_text(&self, cells: &Grid<Cell>) -> String {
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

    fn markers(&self) -> Vec<(Pos, Marker)> {
        let goals = self.goals().iter().enumerate().map(|(index, &goal)| (goal, Marker::End(EndMarker::Goal(index))));
        goals.chain([(self.start(), Marker::End(EndMarker::Start))]).collect()
    }

    fn put_marker(&mut self, pos: Pos, marker: Marker) {
        match marker {
            Marker::End(EndMarker::Start) => self.ends.start = pos,
            Marker::End(EndMarker::Goal(index)) => self.ends.goals[index] = pos,
            Marker::Cover(_) => {}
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

    fn read_region(&mut self, text: &str) -> Result<Grid<Piece>> {
        let mut labels = LabelIndex::default();
        let mut piece = |name: &str| match name {
            "0" | "." => Some(Piece::EMPTY),
            "#" => Some(Piece::STONE),
            _ if name.starts_with('“') && name.len() > '“'.len_utf8() => {
                self.words.pieces().find(|&piece| self.words.on(piece).is_some_and(|word| quoted(word) == name))
            }
            _ => self.kind_named(name, &mut labels).ok(),
        };
        // A row of a maze has no spaces, and comes as its walls.
        region(text, |row| {
            if row.contains(' ') {
                row.split_whitespace().map(&mut piece).collect()
            } else {
                row.trim()
                    .bytes()
                    .map(|sign| Some(if Cell::from_sign(sign)?.is_floor() { Piece::EMPTY } else { Piece::STONE }))
                    .collect()
            }
        })
    }

    fn region_text(&self, cells: &Grid<Piece>) -> String {
        let name = |piece: Piece| self.words.on(piece).map_or_else(|| self.name(piece), quoted);
        cells
            .rows()
            .map(|row| row.iter().map(|&piece| format!(" {}", name(piece))).collect::<String>() + "\n")
            .collect()
    }

    fn markers(&self) -> Vec<(Pos, Marker)> {
        self.covered().map(|(pos, cover)| (pos, Marker::Cover(cover))).collect()
    }

    fn put_marker(&mut self, pos: Pos, marker: Marker) {
        if let Marker::Cover(cover) = marker {
            self.covers.insert(pos, cover);
        }
    }

    fn set_cover(&mut self, area: Area, cover: Option<Cover>) {
        let within: Vec<Pos> = self.covers.range(area.first..=area.last).map(|(&pos, _)| pos).collect();
        for pos in within.into_iter().filter(|&pos| area.contains(pos)) {
            self.covers.remove(&pos);
        }
        if let Some(cover) = cover {
            let tiles = area.positions().filter(|&pos| self.grid.get(pos).is_some_and(Piece::is_tile));
            self.covers.extend(tiles.map(|pos| (pos, cover)));
        }
    }

    fn with_grid(&self, grid: Grid<Piece>, moved: impl Fn(Pos) -> Pos) -> Self {
        let on_same_tiles = self.covered().filter(|&(pos, _)| grid.get(moved(pos)) == Some(self.piece(pos)));
        let covers = on_same_tiles.map(|(pos, cover)| (moved(pos), cover)).collect();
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::link::Words;

    fn with_words(pairs: &[[&str; 2]]) -> Board {
        let words = Words::of(pairs.iter().map(|pair| pair.map(str::to_owned).into())).unwrap();
        Board { words, ..Board::new(Size::known(1, 2)).unwrap() }
    }

    #[test]
    fn word_tiles_reach_another_window_as_the_same_words_or_not_at_all() {
        let source = with_words(&[["ice cream", "Eis"]]);
        let cells = Grid::from_cells(Size::known(1, 2), source.words.pieces().collect());
        let text = format!("{REGION_HEADING}\n{}", source.region_text(&cells));
        let mut target = with_words(&[["cat", "Katze"], ["ice cream", "Eis"]]);
        let pasted = target.read_region(&text).unwrap();
        assert_eq!([0, 1].map(|col| target.words.on(pasted.row(0)[col])), [Some("ice cream"), Some("Eis")]);
        assert!(with_words(&[["cat", "Katze"]]).read_region(&text).is_err());
    }
}
