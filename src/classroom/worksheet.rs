//! Seeded exercises and their key, as one web page that prints on A4 or Letter.

use super::puzzles::{self, Twist};
use crate::Result;
use crate::choice::Choice;
use crate::control::Control;
use crate::grid::{Area, Pos, Size};
use crate::link::{Board, NoLink, Pair, Search};
use crate::maze::{Lesson, Maze, Moves};
use crate::observe::{Note, Observer};
use crate::picture::link::{Look, TileSet};
use crate::picture::svg::{Svg, escaped};
use crate::picture::{Color, Point, Shape, Style, link};
use crate::rng::Rng;
use crate::text::Language;

const STYLE: &str = "body{font:11pt Inter,sans-serif;max-width:186mm;margin:auto}h1{font-size:17pt}\
    section+section{break-before:page}\
    figure{display:inline-block;width:48%;margin:0;vertical-align:top;break-inside:avoid}\
    svg{display:block;width:100%;height:54mm}figcaption{height:2.6em;text-align:center}";

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Worksheet {
    pub(crate) mazes: usize,
    pub(crate) links: usize,
    pub(crate) seed: u64,
}

/// The cells in the order in which a search first stands on them.
#[derive(Default)]
struct Visits(Vec<Pos>);

impl Observer for Visits {
    fn step(&mut self, note: Note) {
        let pos = match note {
            Note::Begin(pos) | Note::Take(pos) | Note::Advance { to: pos, .. } => pos,
            _ => return,
        };
        if !self.0.contains(&pos) {
            self.0.push(pos);
        }
    }
}

fn label(middle: Point, size: f32, text: impl ToString) -> Shape {
    Shape::Text { middle, size, text: text.to_string(), color: Color::BLACK }
}

fn figure(size: Size, shapes: &[Shape], caption: &str) -> String {
    let corner = Point { x: size.cols() as f32 + 0.8, y: size.rows() as f32 + 0.8 };
    let mut svg = Svg::new(Point { x: -0.8, y: -0.8 }, corner, 30.0, Color::WHITE, "");
    shapes.iter().for_each(|shape| svg.shape(shape));
    format!("<figure>{}<figcaption>{}</figcaption></figure>\n", svg.finish(), escaped(caption))
}

/// The exercise, and its key.
fn maze_figures(number: usize, maze: &Maze, lesson: Lesson, control: &Control) -> Result<[String; 2]> {
    let (size, base, mut shapes) = (maze.size(), lesson.notation.base(), Vec::new());
    shapes.push(Shape::square(
        Point { x: size.cols() as f32 / 2.0, y: size.rows() as f32 / 2.0 },
        size.rows() as f32 + 0.04,
        0.0,
        Color::hex(0x777777),
    ));
    for (pos, cell) in maze.grid.iter() {
        shapes.push(Shape::square(
            Point::middle(pos),
            0.96,
            0.0,
            if cell.is_floor() { Color::WHITE } else { Color::hex(0x999999) },
        ));
        shapes.extend((pos.row == 0).then(|| label(Point::middle(pos).plus(0.0, -0.85), 0.36, pos.col + base)));
        shapes.extend((pos.col == 0).then(|| label(Point::middle(pos).plus(-0.85, 0.0), 0.36, pos.row + base)));
    }
    shapes.extend(
        [(maze.start(), "S"), (maze.goals()[0], "G")]
            .map(|(pos, name)| label(Point::middle(pos).plus(-0.3, -0.3), 0.3, name)),
    );
    let exercise = figure(size, &shapes, &tr!("sheet-maze-blank", number = number));

    let mut visits = Visits::default();
    let outcome = lesson.solver(maze, control).observe(lesson.algorithm, &mut visits)?;
    let path = outcome.route().map_or(&[][..], |route| route.cells());
    shapes.push(Shape::line(path.iter().map(|&pos| Point::middle(pos)).collect(), 0.5, Color::BLACK.faded(0.16)));
    shapes.extend((1..).zip(visits.0).map(|(place, pos): (usize, Pos)| label(Point::middle(pos), 0.42, place)));
    Ok([exercise, figure(size, &shapes, &tr!("sheet-maze-key", number = number, steps = path.len().saturating_sub(1)))])
}

fn link_figures(number: usize, board: &Board, pair @ [a, b]: Pair) -> Result<[String; 2]> {
    let (palette, mut shapes) = (Style::Print.palette(), Vec::new());
    for pos in Area::of(board.size()).positions() {
        shapes.push(Shape::Frame {
            middle: Point::middle(pos),
            side: 1.0,
            radius: 0.0,
            width: 0.015,
            color: Color::hex(0xAAAAAA),
        });
        Look::new(board, TileSet::Symbols, palette).piece(board.piece(pos), Point::middle(pos), 0.9, None, &mut shapes);
    }
    shapes.extend(pair.map(|pos| Shape::ring(pos, 0.13, Color::BLACK)));
    let exercise = figure(board.size(), &shapes, &tr!("sheet-link-blank", number = number));
    let checked = board.check(a, b, Search::Scan)?;
    if let Ok(line) | Err(NoLink::TooManyTurns(line)) = &checked {
        link::checked_line(line, board.rules, palette, &mut shapes);
    }
    let answer = checked.map_or_else(
        |reason| msg!("quiz-not-linked", reason = reason.message()),
        |line| msg!("quiz-linked", turns = line.turns()),
    );
    Ok([exercise, figure(board.size(), &shapes, &format!("{number}. {answer}"))])
}

impl Worksheet {
    pub(crate) fn page(self, lesson: Lesson, moves: Moves, control: &Control) -> Result<String> {
        let (mut rng, mut mazes, mut links) = (Rng::new(self.seed), Vec::new(), Vec::new());
        while mazes.len() < self.mazes {
            let twist = [Twist::DeadEnds, Twist::Loops, Twist::Winding][mazes.len() % 3];
            let Some(maze) = puzzles::maze(Size::known(6, 6), 0, twist, &mut rng) else { continue };
            mazes.push(maze_figures(mazes.len() + 1, &Maze { moves, ..maze }, lesson, control)?);
        }
        for number in self.mazes + 1..=self.mazes + self.links {
            let (board, pair) = puzzles::link_question(&mut rng);
            links.push(link_figures(number, &board, pair)?);
        }
        let order: String = lesson.order.among(moves.dirs()).iter().map(|dir| dir.arrow()).collect();
        let parts = [
            (tr!("sheet-mazes", algorithm = lesson.algorithm.label(), moves = moves.label(), order = order), mazes),
            (tr!("sheet-links"), links),
        ];
        let titles = [tr!("sheet-title", seed = self.seed.to_string()), tr!("sheet-key", seed = self.seed.to_string())];

        let mut page = format!(
            "<!doctype html>\n<html lang=\"{}\"><meta charset=\"utf-8\"><title>{}</title><style>{STYLE}</style>\n",
            Language::current().tag(),
            titles[0]
        );
        for (side, title) in titles.iter().enumerate() {
            page += &format!("<section><h1>{title}</h1>\n");
            if side == 0 {
                page += &format!("<p>{}</p>\n", tr!("sheet-name"));
            }
            for (task, figures) in parts.iter().filter(|(_, figures)| !figures.is_empty()) {
                let figures: String = figures.iter().map(|both| both[side].as_str()).collect();
                page += &format!("<p style=\"break-after:avoid\">{}</p><div>\n{figures}</div>\n", escaped(task));
            }
            page += "</section>\n";
        }
        Ok(page + "</html>\n")
    }
}
