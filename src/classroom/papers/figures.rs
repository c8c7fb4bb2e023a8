//! Small boards as they are printed, in the units of cells.

use crate::Result;
use crate::classroom::marking::Judgement;
use crate::control::Control;
use crate::grid::{Area, Notation, Pos, Size};
use crate::link::{Board, NoLink, Pair, Search};
use crate::maze::{Lesson, Maze, Route};
use crate::observe::{Note, Numbering, Observer, Place};
use crate::picture::link::{TilePainter, TileSet};
use crate::picture::svg::Svg;
use crate::picture::{Color, Point, Shape, Style, link};

/// Round a board, for the numbers of its rows and columns.
const RIM: f32 = 0.8;

pub(in crate::classroom) struct Figure {
    size: Size,
    shapes: Vec<Shape>,
}

impl Figure {
    fn extent(&self) -> Point {
        Point { x: self.size.cols() as f32, y: self.size.rows() as f32 }
    }

    /// As large as fits in a box about `middle`.
    pub(super) fn place(&self, page: &mut Svg, middle: Point, (width, height): (f32, f32)) {
        let Point { x, y } = self.extent();
        let scale = (width / (x + 2.0 * RIM)).min(height / (y + 2.0 * RIM));
        page.placed(middle.plus(-scale * x / 2.0, -scale * y / 2.0), scale, |page| {
            self.shapes.iter().for_each(|shape| page.shape(shape))
        });
    }

    pub(in crate::classroom) fn svg(&self) -> String {
        let mut svg = Svg::new(Point { x: -RIM, y: -RIM }, self.extent().plus(RIM, RIM), 36.0, Color::WHITE, "");
        self.shapes.iter().for_each(|shape| svg.shape(shape));
        svg.finish()
    }

    fn add_path(&mut self, path: &[Pos], width: f32, color: Color) {
        self.shapes.push(Shape::line(
            path.iter().map(|&pos| Point::middle(self.size.clamp(pos))).collect(),
            width,
            color,
        ));
    }
}

fn label(middle: Point, size: f32, text: impl ToString) -> Shape {
    Shape::Text { middle, size, text: text.to_string(), color: Color::BLACK }
}

pub(in crate::classroom) fn of_maze(maze: &Maze, notation: Notation) -> Figure {
    let (mut figure, base) = (Figure { size: maze.size(), shapes: Vec::new() }, notation.base());
    let Point { x, y } = figure.extent();
    for (pos, cell) in maze.grid.iter() {
        let middle = Point::middle(pos);
        if !cell.is_floor() {
            figure.shapes.push(Shape::square(middle, 1.0, 0.0, Color::hex(0x999999)));
        }
        if pos.row == 0 {
            figure.shapes.push(label(middle.plus(0.0, -0.85), 0.36, pos.col + base));
        }
        if pos.col == 0 {
            figure.shapes.push(label(middle.plus(-0.85, 0.0), 0.36, pos.row + base));
        }
    }
    let across = (0..=maze.size().rows()).map(|row| [Point { x: 0.0, y: row as f32 }, Point { x, y: row as f32 }]);
    let down = (0..=maze.size().cols()).map(|col| [Point { x: col as f32, y: 0.0 }, Point { x: col as f32, y }]);
    figure.shapes.extend(across.chain(down).map(|ends| Shape::line(ends.into(), 0.03, Color::hex(0x666666))));
    let ends = [(maze.start(), "S"), (maze.goals()[0], "G")];
    figure.shapes.extend(ends.map(|(pos, name)| label(Point::middle(pos).plus(-0.3, -0.3), 0.3, name)));
    figure
}

/// The right path in green, and the student's in blue. There is none for a maze too large to be looked at.
pub(in crate::classroom) fn with_paths(maze: &Maze, key: Option<&Route>, mark: &Judgement) -> Option<Figure> {
    let mut figure = (maze.size().longest_side() <= 40).then(|| of_maze(maze, Notation::default()))?;
    figure.add_path(key.map_or(&[], Route::cells), 0.5, Color::hex(0x16794C).faded(0.3));
    figure.add_path(&mark.path, 0.12, Color::hex(0x2458D6));
    figure
        .shapes
        .extend(mark.at.filter(|&at| maze.size().contains(at)).map(|at| Shape::ring(at, 0.12, Color::hex(0xC22F1D))));
    Some(figure)
}

/// The places in the order in which a search first stands on them.
#[derive(Default)]
struct Visits(Vec<Place>);

impl Observer<Place> for Visits {
    fn step(&mut self, note: Note<Place>) {
        if let Note::Begin(place) | Note::Take(place) | Note::Advance { to: place, .. } | Note::Walk { to: place, .. } =
            note
            && !self.0.contains(&place)
        {
            self.0.push(place);
        }
    }
}

/// A maze with its cells numbered as a search visits them, and the steps of its path.
pub(super) fn of_search(maze: &Maze, lesson: Lesson, control: &Control) -> Result<(Figure, usize)> {
    let (mut figure, mut visits) = (of_maze(maze, lesson.notation), Visits::default());
    let seen = &mut Numbering { observer: &mut visits, area: Area::of(maze.size()) };
    let outcome = lesson.solver(maze, control).observe(lesson.algorithm, seen)?;
    let path = outcome.route().map_or(&[][..], Route::cells);
    figure.add_path(path, 0.5, Color::BLACK.faded(0.16));
    let middles = visits.0.iter().map(|place| Point::middle(maze.size().pos(place.index())));
    let numbered = (1usize..).zip(middles).map(|(number, middle)| label(middle, 0.42, number));
    figure.shapes.extend(numbered);
    Ok((figure, path.len().saturating_sub(1)))
}

pub(in crate::classroom) fn of_pair(board: &Board, pair @ [a, b]: Pair, shows_line: bool) -> Figure {
    let (palette, mut shapes) = (Style::Print.palette(), Vec::new());
    for pos in Area::of(board.size()).positions() {
        let middle = Point::middle(pos);
        shapes.push(Shape::Frame {
            middle,
            width: 1.0,
            height: 1.0,
            radius: 0.0,
            thickness: 0.015,
            color: Color::hex(0xAAAAAA),
        });
        TilePainter::new(board, TileSet::Symbols, palette).piece(board.piece(pos), middle, 0.9, None, &mut shapes);
    }
    shapes.extend(pair.map(|pos| Shape::ring(pos, 0.13, Color::BLACK)));
    if shows_line && let Ok(Ok(line) | Err(NoLink::TooManyTurns(line))) = &board.check(a, b, Search::Scan) {
        link::checked_line(line, board.rules, palette, &mut shapes);
    }
    Figure { size: board.size(), shapes }
}
