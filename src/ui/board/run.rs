//! One run, as it stands at a step.

use super::easel::{Easel, NUMBER_ZOOM, SELECTION};
use crate::app::watch::{Frame, Lane, Prediction, Subject, words};
use crate::grid::{Area, Dir, Pos};
use crate::maze::Maze;
use crate::observe::Note;
use crate::picture::{Color, Point, Shape, maze};
use crate::ui::desk::Desk;

/// A small arrowhead whose tip is `reach` from the middle of a cell.
fn pointer(pos: Pos, dir: Dir, reach: f32, color: Color) -> Shape {
    let (rows, cols) = dir.delta();
    let length = (rows as f32).hypot(cols as f32);
    let (tip, x, y) =
        (Point::middle(pos).plus(cols as f32 * reach, rows as f32 * reach), cols as f32 / length, rows as f32 / length);
    let behind = |across: f32| tip.plus(-0.14 * x - y * across, -0.14 * y + x * across);
    Shape::Polygon { points: vec![tip, behind(0.08), behind(-0.08)], color }
}

impl Easel<'_> {
    /// `way` turns the step by which a cell was entered into the way that its pointer faces.
    fn pointers(&self, frame: &Frame, reach: f32, way: impl Fn(Pos, Dir) -> Option<Dir>) {
        let Some(visible) = self.view.visible(1).filter(|_| self.view.zoom >= 14.0) else { return };
        self.draw(|shapes| {
            for pos in visible.positions().filter(|&pos| frame.marks.get(pos).as_arrow().is_none()) {
                let color = self.palette.mark(frame.marks.get(pos)).unwrap_or(self.palette.floor).ink().faded(0.6);
                shapes.extend(
                    frame.entered_by(pos).and_then(|dir| way(pos, dir)).map(|dir| pointer(pos, dir, reach, color)),
                );
            }
        });
    }

    /// Where cells carry numbers, the ends stand aside in a corner.
    fn ends_beside_numbers(&self, board: &Maze, frame: &Frame) {
        if self.view.zoom < NUMBER_ZOOM || frame.score(board.start()).is_none() {
            return self.ends(board, Some(&frame.marks));
        }
        self.draw(|shapes| {
            let goals = board.goals().iter().take(500).map(|&goal| (goal, self.palette.goal));
            for (pos, color) in goals.chain([(board.start(), self.palette.start)]) {
                let mut badge = Vec::new();
                if pos == board.start() {
                    maze::start(pos, None, 0.4, self.palette, &mut badge)
                } else {
                    maze::goal(pos, 0.4, self.palette, &mut badge)
                }
                shapes.push(Shape::ring(pos, 0.06, color));
                shapes.extend(badge.into_iter().map(|shape| shape.moved(-0.38, 0.38)));
            }
        });
    }

    pub(super) fn lane(&mut self, lane: &Lane, lit: Option<Pos>, prediction: Option<&Prediction>, desk: Desk) {
        let (frame, damage) = (&lane.record.frame, &lane.record.damage);
        let (marks, note) = (&frame.marks, lane.record.step_shown().map(|step| step.note));
        match &lane.subject {
            Subject::Generate { site, .. } => self.maze(site, None, Some((marks, damage))),
            Subject::Search { maze, .. } => {
                self.maze(maze, None, Some((marks, damage)));
                if frame.score(maze.start()).is_none() {
                    self.costs(maze, Some(marks));
                }
                self.pointers(frame, 0.54, |_, dir| Some(dir.opposite()));
                self.numbers(marks, |pos| frame.score(pos));
                self.ends_beside_numbers(maze, frame);
            }
            Subject::Link { board, pair, .. } => {
                self.tiles(desk.look(board), Some(damage), Some((marks, damage)), pair);
                self.pointers(frame, 0.46, |pos, dir| (!pair.contains(&pos)).then_some(dir));
                self.numbers(marks, |pos| frame.score(pos).filter(|_| !pair.contains(&pos)));
                self.link_line(board, lane.summary.line.as_ref().filter(|_| matches!(note, Some(Note::Found(_)))));
            }
        }
        let width = (0.09 * self.view.zoom).clamp(2.0, 5.0);
        let mistake = prediction.and_then(|prediction| prediction.mistake.as_ref()?.1);
        if let Some(pos) = mistake {
            let stroke = |x: f32| vec![Point::middle(pos).plus(x, -0.24), Point::middle(pos).plus(-x, 0.24)];
            self.draw(|shapes| shapes.extend([-0.24, 0.24].map(|x| Shape::line(stroke(x), 0.1, self.palette.alarm))));
        }
        let cursor = prediction.filter(|prediction| prediction.shows_cursor).map(|prediction| prediction.cursor);
        for (pos, color) in [(note.and_then(words::focus), self.palette.focus), (cursor.or(lit), SELECTION)] {
            pos.into_iter().for_each(|pos| self.view.outline(&self.painter, Area::cell(pos), width, color));
        }
    }
}
