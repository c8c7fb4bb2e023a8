//! A Lianliankan board from a screenshot: the grids that it may have (`spacing`, `repeats`), what each cell shows
//! (`patch`, `faces`), which cells are tiles (`tiles`), which tiles are equal (`kinds`), and the best grid (`sighting`).

mod faces;
mod kinds;
mod patch;
mod repeats;
mod sighting;
mod spacing;
mod tiles;
mod windows;

use sighting::Sighting;

use super::Hints;
use crate::Result;
use crate::control::Control;
use crate::grid::{Area, Grid, Point, Pos};
use crate::link::{Board, Piece, Rules};
use crate::photo::{Fit, Photo, Placement, Underlay, reduced};
use crate::sorting::Arrange;
use crate::text::Msg;

/// A larger screenshot is looked at in a copy no longer than this.
const WORKING_SIDE: usize = 2000;

pub(crate) struct SeenBoard {
    pub(crate) board: Board,
    pub(crate) notices: Vec<Msg>,
}

/// What a cell shows, short of its very edge.
fn face(photo: &Photo, placement: Placement, cell: Pos) -> Photo {
    let corner = |off: f32| {
        let spot = placement.spot(Point::middle(cell).plus(off, off));
        photo.pixels().size().clamp(photo.scale().point(spot).cell())
    };
    let area = Area::cell(corner(-0.42)).with(corner(0.41));
    Photo::new(reduced(photo.pixels(), area, area.size().longest_side().div_ceil(Photo::FACE_SIDE)))
}

/// A game deals its kinds in about equal numbers, so one with far more may be crates or rocks.
fn likely_obstacle(board: &Board) -> Option<(Piece, usize)> {
    let mut kinds: Vec<(Piece, usize)> = board.census().into_iter().collect();
    kinds.arrange_by_key(|&(_, count)| std::cmp::Reverse(count));
    let [most, (_, next), _, _, ..] = kinds[..] else { return None };
    (most.1 >= 6 && 2 * most.1 >= 3 * next).then_some(most)
}

pub(crate) fn read(photo: &Photo, hints: &Hints, control: &Control) -> Result<SeenBoard> {
    let no_board = || error!(NoBoard, "no-tiles-in-picture");
    let part = hints.area(photo.pixels().size(), photo.scale())?;
    let factor = part.size().longest_side().div_ceil(WORKING_SIDE);
    let pixels = reduced(photo.pixels(), part, factor);
    let Sighting { placement, cells, kinds, .. } = match Sighting::best(&pixels, control)? {
        Some(sighting) => sighting,
        None => windows::find(&pixels, control)?.ok_or_else(no_board)?,
    };
    let placement = placement.within(Placement::squares(part.first, factor)).within(photo.scale());

    let mut pieces: Vec<(Pos, Piece)> =
        cells.iter().zip(&kinds.of_tiles).map(|(&cell, &kind)| (cell, Piece(kind as u16 + 1))).collect();
    for (_, piece) in pieces.iter_mut().filter(|(_, piece)| hints.stones.contains(piece)) {
        *piece = Piece::STONE;
    }
    let selected: Vec<Pos> = kinds.selected.iter().map(|&tile| cells[tile]).collect();
    for &(pixel, piece) in &hints.pieces {
        pieces.retain(|&(cell, _)| cell != placement.cell(pixel));
        if piece != Piece::EMPTY {
            pieces.push((placement.cell(pixel), piece));
        }
    }
    let area = Area::around(pieces.iter().map(|&(cell, _)| cell)).ok_or_else(no_board)?;
    Board::require_size(area.size())?;
    let on_board = |cell: Pos| cell.offset(-area.first.row, -area.first.col);
    let mut board = Board::of(Grid::filled(area.size(), Piece::EMPTY), Rules::default());
    pieces.iter().for_each(|&(cell, piece)| board.grid[on_board(cell)] = piece);
    // Each kind takes its face from the first of its tiles that is not highlighted.
    pieces.arrange_by_key(|(cell, _)| selected.contains(cell));
    for &(cell, piece) in pieces.iter().filter(|(_, piece)| piece.is_tile()) {
        board.faces.entry(piece).or_insert_with(|| face(photo, placement, cell));
    }
    let placement = Placement::squares(area.first, 1).within(placement);
    board.underlay = Some(Underlay { photo: hints.cropped(photo), placement, fit: Fit::Cells });

    let mut notices = vec![msg!(
        "notice-screenshot",
        cells = area.size(),
        tiles = board.tiles().count(),
        kinds = board.census().len()
    )];
    notices.extend(selected.iter().map(|&cell| msg!("notice-selected", pos = on_board(cell))));
    if kinds.is_close {
        notices.push(msg!("notice-close-faces"));
    }
    if let Some((piece, count)) = likely_obstacle(&board) {
        notices.push(msg!("notice-obstacles", kind = board.name(piece), count = count));
    }
    for (piece, count) in board.census().into_iter().filter(|(_, count)| count % 2 == 1) {
        let first = board.tiles().find(|&(_, other)| other == piece).map_or(Pos::default(), |(pos, _)| pos);
        notices.push(msg!("notice-odd-kind", kind = board.name(piece), count = count, pos = first));
    }
    Ok(SeenBoard { board, notices })
}
