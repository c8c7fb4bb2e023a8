//! Tiles from screenshots.

use super::*;

/// A deal with its first two pairs gone.
fn game() -> Board {
    let mut board = "L1-4x8k8-n02o-5".parse::<Deal>().unwrap().deal().unwrap().board().clone();
    for _ in 0..2 {
        board.remove(board.moves()[0]);
    }
    board
}

const TILE: i32 = 30;
const CORNER: Pos = Pos::new(43, 21);

/// Faces of a few strokes, on plates over scenery, under a bar of buttons.
fn screen(board: &Board, selected: Option<Pos>) -> Photo {
    let pixel = |pos: Pos| {
        let (down, across) = (pos.row - CORNER.row, pos.col - CORNER.col);
        let (cell, y, x) =
            (Pos::new(down.div_euclid(TILE), across.div_euclid(TILE)), down.rem_euclid(TILE), across.rem_euclid(TILE));
        let piece = board.piece(cell);
        let is_stroke = (6..24).contains(&y)
            && (6..24).contains(&x)
            && Rng::new(u64::from(piece.0) * 100 + (y / 6 * 5 + x / 6) as u64).below(2) == 0;
        match piece.is_tile() && y.min(x) >= 2 && y.max(x) < TILE - 2 {
            true if is_stroke => [20, 30, 110],
            true if selected == Some(cell) => [255, 220, 110],
            true => [245, 240, 225],
            false if (8..26).contains(&pos.row) && pos.col % 70 > 20 => [240, 150, 40],
            false => [30, 70 + (pos.row / 5) as u8, 60 + (pos.col / 4) as u8],
        }
    };
    Photo::new(Grid::from_fn(Size::known(190, 290), pixel))
}

pub(crate) fn game_screenshot() -> Photo {
    screen(&game(), None)
}

/// Each cell as the first place of its kind, so that the numbering does not matter.
fn pattern(board: &Board) -> Grid<Option<Pos>> {
    board.grid.map(|piece| board.tiles().find(|&(_, other)| other == piece).map(|(pos, _)| pos))
}

#[test]
fn a_screenshot_gives_its_tiles_with_their_faces_and_a_selected_one_keeps_its_kind() {
    let (game, selected) = (game(), game().tiles().nth(9).unwrap().0);
    let reading = screenshot::read(&screen(&game, Some(selected)), &Hints::default(), &Control::default()).unwrap();
    assert_eq!(pattern(&reading.board), pattern(&game));
    assert!(reading.notices.contains(&msg!("notice-selected", pos = selected)));
    assert!(reading.board.faces.keys().eq(reading.board.census().keys()));
    let saved = Board::from_bytes(reading.board.to_ron().as_bytes()).unwrap().0;
    assert!(saved.underlay.is_some());
    assert_eq!(Board { underlay: None, ..saved }, Board { underlay: None, ..reading.board });
}

#[test]
fn kinds_with_an_odd_count_are_named() {
    let tile = game().tiles().nth(9).unwrap().0;
    let pixel = CORNER.offset(TILE * tile.row + TILE / 2, TILE * tile.col + TILE / 2);
    let hints = Hints { pieces: vec![(pixel, Piece(40))], ..Hints::default() };
    let reading = screenshot::read(&game_screenshot(), &hints, &Control::default()).unwrap();
    assert_eq!(reading.board.piece(tile), Piece(40));
    assert_eq!(reading.notices.iter().filter(|notice| notice.key() == "notice-odd-kind").count(), 2);
}
