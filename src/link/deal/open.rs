//! Deals in which most pairs link from the start, and the boards that have room for them.
//!
//! Any two tiles that face one aisle, or one side of the ring, link with two turns. So a few aisles open most of a
//! board, without putting partners side by side, where they would give each other away.

use super::peel::{Peeled, peel};
use super::{BLANK, Difficulty};
use crate::Result;
use crate::grid::{Grid, Pos, Size};
use crate::link::field::{Field, Tile};
use crate::link::{Board, Piece, Rules};
use crate::rng::Rng;
use crate::sorting::Arrange;

const ATTEMPTS: usize = 200;
/// An aisle opens the rows beside it, and one more may lie behind those.
const ROWS_TO_AN_AISLE: usize = 5;
/// The width over the height of a screen, less its bars.
const SCREEN: f32 = 1.9;

fn aisles(rows: usize) -> usize {
    rows / ROWS_TO_AN_AISLE
}

/// The size at which the tiles and their aisles are largest on a screen.
pub(super) fn size_for(tiles: usize, wideness: f32) -> Result<Size> {
    let side = Board::MAX_PLAY_SIDE;
    // An aisle may have a tile at each end.
    let holds = |rows: usize, cols: usize| rows * cols - aisles(rows) * cols.saturating_sub(2) >= tiles;
    let sizes = (1..=side).filter_map(|cols| Some(((1..=side).find(|&rows| holds(rows, cols))?, cols)));
    let span = |&(rows, cols): &(usize, usize)| (SCREEN * rows as f32).max(wideness * cols as f32);
    let best = sizes.min_by(|a, b| span(a).total_cmp(&span(b)).then((a.0 * a.1).cmp(&(b.0 * b.1))));
    let (rows, cols) = best.unwrap_or((tiles.div_ceil(side), side));
    Board::playable_size(rows, cols)
}

/// The spare cells make aisles along the rows, from their middles outward.
pub(super) fn with_aisles(size: Size, tiles: usize) -> Board {
    let (rows, count) = (size.rows(), aisles(size.rows()).max(1));
    let aisle_rows: Vec<i32> = (1..=count).map(|aisle| (aisle * (rows + 1) / (count + 1)) as i32 - 1).collect();
    let from_aisle = |pos: &Pos| aisle_rows.iter().map(|row| row.abs_diff(pos.row)).min();
    let mut places: Vec<Pos> = size.positions().collect();
    places.arrange_by_key(|pos| (from_aisle(pos), (2 * pos.col - size.last().col).abs()));
    let mut grid = Grid::filled(size, BLANK);
    places[..size.area() - tiles].iter().for_each(|&pos| grid[pos] = Piece::EMPTY);
    Board::of(grid, Rules::default())
}

/// Takes pairs that linked on `start` too, until there are `wanted`. Partners lie at least `gap` steps apart.
fn take_open(field: &mut Field, start: &Field, (wanted, gap): (usize, u32), peeled: &mut Peeled, rng: &mut Rng) {
    let mut tiles: Vec<Tile> = (0..field.len() as Tile).collect();
    rng.shuffle(&mut tiles);
    for tile in tiles {
        if peeled.pairs.len() >= wanted {
            return;
        } else if !field.has(tile) {
            continue;
        }
        let is_apart = |other: Tile| start.place(tile).manhattan(start.place(other)) >= gap;
        let mut rivals = start.in_reach(tile);
        rivals.retain(|&other| field.has(other) && is_apart(other) && field.links(tile, other));
        if let Some(partner) = rng.pick(&rivals) {
            field.take_pair([tile, partner]);
            peeled.pairs.push([tile, partner]);
            peeled.rivals.push(rivals);
        }
    }
}

/// An order that clears the board. Of those that are found, it has the most pairs that link at the start, up to half.
pub(super) fn clear(blanks: &Board, rng: &mut Rng) -> Option<Peeled> {
    let start = Field::new(blanks);
    let pairs = start.len() / 2;
    let (half, mut best) = (pairs.div_ceil(2), None::<(usize, Peeled)>);
    for _ in 0..(ATTEMPTS * 50 / start.len().max(1)).clamp(4, ATTEMPTS) {
        let (mut field, mut peeled) = (start.clone(), Peeled::default());
        take_open(&mut field, &start, ((2 * pairs).div_ceil(3), 2), &mut peeled, rng);
        take_open(&mut field, &start, (half, 1), &mut peeled, rng);
        let (open, (rest, stranded)) = (peeled.pairs.len(), peel(field, Some(Difficulty::Normal), &[], rng));
        peeled.pairs.extend(rest.pairs);
        peeled.rivals.extend(rest.rivals);
        if stranded.is_empty() && open >= half {
            return Some(peeled);
        } else if stranded.is_empty() && best.as_ref().is_none_or(|&(most, _)| open > most) {
            best = Some((open, peeled));
        }
    }
    best.map(|(_, peeled)| peeled)
}
