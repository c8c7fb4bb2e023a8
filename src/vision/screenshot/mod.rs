//! A Lianliankan board from a screenshot: the grid (`spacing`), what each cell shows (`patch`), which cells are
//! tiles (`tiles`), and which tiles are equal (`kinds`).

mod kinds;
mod patch;
mod spacing;
mod tiles;

use kinds::Kinds;
use patch::{Mosaic, Patch};
use spacing::Spacing;

use super::Hints;
use super::planes::transposed;
use crate::Result;
use crate::control::Control;
use crate::grid::{Area, Grid, Point, Pos, Size};
use crate::link::{Board, Piece, Rules};
use crate::photo::{Fit, Photo, Placement, Rgb, Spot, Underlay, brightness, reduced};
use crate::text::Msg;

/// A larger screenshot is looked at in a copy no longer than this.
const WORKING_SIDE: usize = 2000;

pub(crate) struct Reading {
    pub(crate) board: Board,
    pub(crate) notices: Vec<Msg>,
}

/// What one spacing makes of a screenshot.
struct Sighting {
    placement: Placement,
    cells: Vec<Pos>,
    kinds: Kinds,
    /// How strongly the picture repeats at this spacing.
    strength: f32,
}

impl Sighting {
    fn new(pixels: &Grid<Rgb>, down: Spacing, across: Spacing, control: &Control) -> Result<Option<Self>> {
        let Ok(size) = Size::new(down.count, across.count) else { return Ok(None) };
        let mosaic = Mosaic::new(pixels, down, across);
        let patches: Vec<Patch> = size.positions().map(|cell| mosaic.patch(cell)).collect();
        let tiles = tiles::among(&patches);
        if !(4..=1500).contains(&tiles.len()) {
            return Ok(None);
        }
        Ok(Some(Self {
            placement: Placement::upright(Spot { x: across.first, y: down.first }, across.pitch, down.pitch),
            cells: tiles.iter().map(|tile| tile.cell).collect(),
            kinds: kinds::group(&tiles, control)?,
            strength: down.strength * across.strength,
        }))
    }

    fn kind_sizes(&self) -> Vec<usize> {
        let mut sizes = vec![0; self.kinds.of_tiles.iter().max().map_or(0, |last| last + 1)];
        self.kinds.of_tiles.iter().for_each(|&kind| sizes[kind] += 1);
        sizes
    }

    /// The share of its kinds that come in pairs.
    fn evenness(&self) -> f32 {
        let sizes = self.kind_sizes();
        sizes.iter().filter(|&size| size % 2 == 0).count() as f32 / sizes.len() as f32
    }

    /// In a pattern that is no game, half of the kinds are even by chance, and a few odd cells repeat far apart.
    fn is_board(&self) -> bool {
        let (sizes, area) =
            (self.kind_sizes(), Area::around(self.cells.iter().copied()).map_or(1, |area| area.size().area()));
        let alone = sizes.iter().filter(|&&size| size == 1).count();
        let is_small = self.cells.len() < 12;
        let least_evenness = if is_small || 12 * self.cells.len() < area { 1.0 } else { 0.6 };
        sizes.len() >= 2 && 4 * alone <= self.cells.len() && self.evenness() >= least_evenness
    }

    fn worth(&self) -> f32 {
        let covered = self.cells.len() as f32 * self.placement.cell_side().powi(2);
        covered * self.evenness().powi(4) * self.strength.sqrt()
    }
}

fn best_sighting(pixels: &Grid<Rgb>, control: &Control) -> Result<Option<Sighting>> {
    const MOST_TRIED: usize = 8;
    let shades = pixels.map(brightness);
    let (downs, acrosses) = (spacing::candidates(&transposed(&shades)), spacing::candidates(&shades));
    let mut pairs: Vec<(Spacing, Spacing)> =
        downs.iter().flat_map(|&down| acrosses.iter().map(move |&across| (down, across))).collect();
    pairs.retain(|(down, across)| (0.6..1.7).contains(&(down.pitch / across.pitch)));
    pairs.sort_by(|a, b| (b.0.strength * b.1.strength).total_cmp(&(a.0.strength * a.1.strength)));
    let mut best: Option<Sighting> = None;
    for (tried, &(down, across)) in pairs.iter().take(MOST_TRIED).enumerate() {
        control.report(tried, MOST_TRIED)?;
        let Some(sighting) = Sighting::new(pixels, down, across, control)?.filter(Sighting::is_board) else { continue };
        let is_convincing = sighting.cells.len() >= 20 && sighting.evenness() >= 0.85;
        if best.as_ref().is_none_or(|best| sighting.worth() > best.worth()) {
            best = Some(sighting);
        }
        if is_convincing {
            break;
        }
    }
    Ok(best)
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

pub(crate) fn read(photo: &Photo, hints: &Hints, control: &Control) -> Result<Reading> {
    let no_board = || error!(NoBoard, "no-tiles-in-picture");
    let part = hints.area(photo.pixels().size(), photo.scale())?;
    let factor = part.size().longest_side().div_ceil(WORKING_SIDE);
    let Sighting { placement, cells, kinds, .. } =
        best_sighting(&reduced(photo.pixels(), part, factor), control)?.ok_or_else(no_board)?;
    let placement = placement.within(Placement::squares(part.first, factor)).within(photo.scale());

    let mut pieces: Vec<(Pos, Piece)> =
        cells.iter().zip(&kinds.of_tiles).map(|(&cell, &kind)| (cell, Piece(kind as u16 + 1))).collect();
    let selected: Vec<Pos> = kinds.selected.iter().map(|&tile| cells[tile]).collect();
    for &(pixel, piece) in &hints.pieces {
        pieces.retain(|&(cell, _)| cell != placement.cell(pixel));
        pieces.extend((piece != Piece::EMPTY).then_some((placement.cell(pixel), piece)));
    }
    let area = Area::around(pieces.iter().map(|&(cell, _)| cell)).ok_or_else(no_board)?;
    Board::require_size(area.size())?;
    let on_board = |cell: Pos| cell.offset(-area.first.row, -area.first.col);
    let mut board = Board::of(Grid::filled(area.size(), Piece::EMPTY), Rules::default());
    pieces.iter().for_each(|&(cell, piece)| board.grid[on_board(cell)] = piece);
    // Each kind takes its face from the first of its tiles that is not highlighted.
    pieces.sort_by_key(|(cell, _)| selected.contains(cell));
    for &(cell, piece) in pieces.iter().filter(|(_, piece)| piece.is_tile()) {
        board.faces.entry(piece).or_insert_with(|| face(photo, placement, cell));
    }
    let placement = Placement::squares(area.first, 1).within(placement);
    board.underlay = Some(Underlay { photo: photo.clone(), placement, fit: Fit::Cells });

    let mut notices = vec![msg!(
        "notice-screenshot",
        cells = area.size(),
        tiles = board.tiles().count(),
        kinds = board.census().len()
    )];
    notices.extend(selected.iter().map(|&cell| msg!("notice-selected", pos = on_board(cell))));
    notices.extend(kinds.is_close.then(|| msg!("notice-close-faces")));
    for (piece, count) in board.census().into_iter().filter(|(_, count)| count % 2 == 1) {
        let first = board.tiles().find(|&(_, other)| other == piece).map_or(Pos::default(), |(pos, _)| pos);
        notices.push(msg!("notice-odd-kind", kind = board.name(piece), count = count, pos = first));
    }
    Ok(Reading { board, notices })
}
