use super::export::{BoardToDraw, Picture};
use super::link::{TilePainter, TileSet};
use super::*;
use crate::choice::Choice;
use crate::control::Control;
use crate::grid::Size;
use crate::link::{Board, Piece};
use crate::maze::{Generator, Maze, Recipe};
use crate::observe::Mark;

#[test]
fn labels_and_titles_stay_text() {
    let board: Board = "<b>x,a&b\na&b,<b>x".parse().unwrap();
    let picture = Picture::of(
        BoardToDraw::Link { board: &board, set: TileSet::Pictures, line: None },
        Style::Light,
        "</title><script>\u{1}",
    );
    let text = picture.svg(200.0, None).unwrap();
    assert!(text.contains("&lt;b&gt;x") && text.contains("a&amp;b") && !text.contains("<script"));
    assert!(svg::pixels(&text, None).is_ok());
}

/// A whole tile in grey, at the smallest size at which the window draws faces.
fn small_grey_tile(set: TileSet, kind: u16) -> Vec<f32> {
    let (board, mut shapes) = (Board::new(Size::known(1, 1)).unwrap(), Vec::new());
    TilePainter::new(&board, set, Style::Light.palette()).piece(
        Piece(kind),
        Point { x: 0.5, y: 0.5 },
        1.0,
        None,
        &mut shapes,
    );
    let mut tile = svg::Svg::new(Point::default(), Point { x: 1.0, y: 1.0 }, link::SMALLEST_FACE, Color::WHITE, "");
    shapes.iter().for_each(|shape| tile.shape(shape));
    let pixels = svg::pixels(&tile.finish(), None).unwrap();
    pixels
        .pixels()
        .iter()
        .map(|pixel| crate::photo::brightness([pixel.red(), pixel.green(), pixel.blue()]).into())
        .collect()
}

#[test]
fn no_two_faces_of_a_set_are_alike_at_the_smallest_size_in_grey() {
    /// Two faces differ by a sixth of the way from black to white in at least this many of a face's 70 pixels.
    const FEWEST_PIXELS: usize = 6;
    let mut alike = Vec::new();
    for &set in TileSet::ALL {
        assert!(set == TileSet::Symbols || set.faces().len() >= 42, "{set} has {}", set.faces().len());
        let tiles: Vec<Vec<f32>> =
            (1..=set.faces().len().max(42) as u16).map(|kind| small_grey_tile(set, kind)).collect();
        for (a, b) in (0..tiles.len()).flat_map(|a| (0..a).map(move |b| (a, b))) {
            let apart = tiles[a].iter().zip(&tiles[b]).filter(|(a, b)| (*a - *b).abs() > 255.0 / 6.0).count();
            if apart < FEWEST_PIXELS {
                alike.push(format!("{set} {} {}: {apart}", a + 1, b + 1));
            }
        }
    }
    assert!(alike.is_empty(), "{}", alike.join("\n"));
}

#[test]
fn every_background_draws_and_differs_from_the_others() {
    let drawn = backdrop::Backdrop::ALL.iter().map(|own| svg::pixels(own.svg(), Some(32)).unwrap().data().to_vec());
    assert_eq!(drawn.collect::<std::collections::HashSet<_>>().len(), 6);
}

#[test]
fn a_word_is_never_cut_and_stays_on_its_tile() {
    let long = "Donaudampfschifffahrtsgesellschaftskapitän";
    for word in
        ["a", "strawberry", "ice cream", "WWWWWWWW", "mmmmmm", "7 × 8", "to be in two minds about it", "Привет", long]
    {
        let mut shapes = Vec::new();
        lettering::set(word, Point { x: 0.5, y: 0.5 }, (0.84, 0.76), 0.36, Color::BLACK, &mut shapes);
        let mut tile = svg::Svg::new(Point::default(), Point { x: 1.0, y: 1.0 }, 100.0, Color::default(), "");
        shapes.iter().for_each(|shape| tile.shape(shape));
        let pixels = svg::pixels(&tile.finish(), None).unwrap();
        let is_in_margin = |index: usize| [index / 100, index % 100].iter().any(|place| !(6..94).contains(place));
        assert!(
            pixels.pixels().iter().enumerate().all(|(index, pixel)| pixel.alpha() == 0 || !is_in_margin(index)),
            "{word}"
        );
        let (lines, size) = lettering::fitted(word, (0.84, 0.76), 0.36);
        assert!(lines.concat().replace(' ', "") == word.replace(' ', "") && size > 0.09, "{lines:?} at {size}");
    }
    assert_eq!(lettering::fitted("ice cream", (0.84, 0.76), 0.36).0, ["ice", "cream"]);
}

#[test]
fn a_worksheet_and_a_large_picture_read_back_as_the_maze() {
    for (size, style) in [(Size::known(9, 13), Style::Print), (Size::known(11, 451), Style::Light)] {
        let (maze, mut file) = (Recipe::new(Generator::Prim, size, 1).generate().unwrap(), Vec::new());
        Picture::of(BoardToDraw::Maze(&maze), style, "").write_png(&mut file, &Control::default()).unwrap();
        assert_eq!(Maze::from_bytes(&file).unwrap().0.to_string(), maze.to_string(), "{style}");
    }
}

#[test]
fn search_marks_differ_without_telling_red_from_green() {
    for palette in [Style::Light, Style::Dark].map(Style::palette) {
        let marks = [Mark::VISITED, Mark::DEAD_END, Mark::FRONTIER, Mark::arrow(crate::grid::Dir::Up), Mark::WALL];
        let colors: Vec<Color> = marks.iter().filter_map(|&mark| palette.mark(mark)).chain([palette.floor]).collect();
        let seen = |Color([red, green, blue, _]): Color| (f32::from(red.midpoint(green)), f32::from(blue));
        for (a, b) in
            colors.iter().enumerate().flat_map(|(index, &a)| colors[..index].iter().map(move |&b| (seen(a), seen(b))))
        {
            assert!((a.0 - b.0).hypot(a.1 - b.1) > 25.0, "{a:?} and {b:?} in {}", palette.style);
        }
    }
}

#[test]
fn art_that_is_not_square_keeps_its_shape_and_stands_in_the_middle() {
    // The watermelon is 36 wide and 25.22 high.
    let board: Board = "🍉🍉".parse().unwrap();
    let look = TilePainter::new(&board, TileSet::Pictures, Style::Light.palette());
    let mut shapes = Vec::new();
    look.piece(board.piece(crate::Pos::default()), Point::default(), 1.0, None, &mut shapes);
    let Some(&Shape::Art { svg: art, .. }) = shapes.last() else { panic!("no art") };

    let mut exported = svg::Svg::new(Point { x: 0.0, y: 0.0 }, Point { x: 1.0, y: 1.0 }, 72.0, Color([0; 4]), "");
    exported.shape(&Shape::Art { middle: Point { x: 0.5, y: 0.5 }, side: 1.0, svg: art });
    for pixels in [svg::pixels(art, Some(72)).unwrap(), svg::pixels(&exported.finish(), None).unwrap()] {
        let is_inked = |row: &u32| (0..72).any(|col| pixels.pixel(col, *row).unwrap().alpha() > 100);
        let inked: Vec<u32> = (0..72).filter(is_inked).collect();
        assert_eq!((inked[0], inked[inked.len() - 1]), (11, 60));
    }
}

/// Whether paper joins the start to the goal, and whether the middle of the board is ink.
fn on_paper(drawing: &str, moves: crate::maze::Moves) -> (bool, bool) {
    let mut maze: Maze = drawing.replace('/', "\n").parse().unwrap();
    maze.set_moves(moves);
    let printed =
        svg::pixels(&Picture::of(BoardToDraw::Site(&maze), Style::Print, "").svg(200.0, None).unwrap(), None).unwrap();
    let size = Size::known(printed.height() as usize, printed.width() as usize);
    let cells = printed
        .pixels()
        .iter()
        .map(|pixel| if pixel.red() > 128 { crate::maze::Cell::FLOOR } else { crate::maze::Cell::WALL });
    let scale = size.cols() / (maze.size().cols() + 2);
    let [start, goal] = [maze.start(), maze.goals()[0]]
        .map(|pos| crate::Pos::of(scale * (2 * pos.row as usize + 3) / 2, scale * (2 * pos.col as usize + 3) / 2));
    let paper = Maze::marked(crate::grid::Grid::from_cells(size, cells.collect()), Some(start), vec![goal]).unwrap();
    let is_joined = crate::maze::Solver::new(&paper).solve(crate::maze::Algorithm::Bfs).unwrap().route().is_some();
    (is_joined, !paper.cell(crate::Pos::of(size.rows() / 2 + 2, size.cols() / 2 + 2)).is_floor())
}

#[test]
fn what_is_printed_is_the_same_maze() {
    use crate::maze::Moves::*;
    let pinched = "S.#/.#./#.G";
    assert_eq!([Four, Eight, EightCut, EightAny].map(|moves| on_paper(pinched, moves).0), [false, false, false, true]);
    assert!(!on_paper("S.#../..#../..#.G", Four).0);
    assert_eq!(on_paper("S...../.####./.####./.####./.####./.....G", Four), (true, true));
}

/// What scripts come out as depends on the system's fonts, but the scale at which they are drawn must not.
#[test]
fn masks_keep_their_table_of_widths() {
    let pinned =
        [("生日快乐，小明！", 816), ("생일 축하해", 541), ("おめでとう", 510), ("Wilhelm's 1%", 723), ("é Ж ש", 312)];
    for (words, hundredths) in pinned {
        assert_eq!((100.0 * super::text_mask::frozen_width(words)).round() as u32, hundredths, "{words}");
    }
}
