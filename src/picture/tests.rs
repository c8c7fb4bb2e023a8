use super::export::{Picture, Subject};
use super::link::{Look, PICTURES, TileSet};
use super::*;
use crate::control::Control;
use crate::grid::Size;
use crate::link::{Board, Piece};
use crate::maze::{Generator, Maze, Recipe};
use crate::observe::Mark;

#[test]
fn labels_and_titles_stay_text() {
    let board: Board = "<b>x,a&b\na&b,<b>x".parse().unwrap();
    let picture = Picture::of(
        Subject::Link { board: &board, set: TileSet::Pictures, line: None },
        Style::Light,
        "</title><script>\u{1}",
    );
    let text = picture.svg(200.0, None).unwrap();
    assert!(text.contains("&lt;b&gt;x") && text.contains("a&amp;b") && !text.contains("<script"));
    assert!(svg::pixels(&text, None).is_ok());
}

#[test]
fn every_picture_tile_has_art_of_its_own() {
    let board = Board::new(Size::known(1, 1)).unwrap();
    let mut shapes = Vec::new();
    for kind in 1..=PICTURES.len() as u16 {
        Look { board: &board, set: TileSet::Pictures, palette: Style::Light.palette() }.piece(
            Piece(kind),
            Point::default(),
            1.0,
            None,
            &mut shapes,
        );
    }
    let arts = shapes.iter().filter_map(|shape| if let Shape::Art { svg, .. } = shape { Some(*svg) } else { None });
    assert_eq!(arts.collect::<std::collections::HashSet<_>>().len(), PICTURES.len());
}

#[test]
fn a_worksheet_and_a_large_picture_read_back_as_the_maze() {
    for (size, style) in [(Size::known(9, 13), Style::Print), (Size::known(11, 451), Style::Light)] {
        let (maze, mut file) = (Recipe::new(Generator::Prim, size, 1).generate().unwrap(), Vec::new());
        Picture::of(Subject::Maze(&maze), style, "").write_png(&mut file, &Control::default()).unwrap();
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
    let look = Look { board: &board, set: TileSet::Pictures, palette: Style::Light.palette() };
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
