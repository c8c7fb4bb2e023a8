//! One run, as it stands at a step.

use super::view_painter::{NUMBER_ZOOM, SELECTION, ViewPainter};
use crate::app::watch::{Chart, Lane, Prediction, WatchFrame, WatchedRun};
use crate::grid::Area;
use crate::maze::Maze;
use crate::observe::{Note, Place};
use crate::photo::Photo;
use crate::picture::{Color, Point, Shape, maze};
use crate::rooms::AnyMaze;
use crate::ui::desk::Desk;

/// Below this size of a place, in points, there is no room for the pointer to its parent.
const POINTER_ZOOM: f32 = 14.0;

/// A small arrowhead that faces away from the middle of a place.
fn pointer(middle: Point, tip: Point, color: Color) -> Shape {
    let length = middle.distance(tip).max(1e-3);
    let (x, y) = ((tip.x - middle.x) / length, (tip.y - middle.y) / length);
    let behind = |across: f32| tip.plus(-0.14 * x - y * across, -0.14 * y + x * across);
    Shape::Polygon { points: vec![tip, behind(0.08), behind(-0.08)], color }
}

impl ViewPainter<'_> {
    /// The pointers and numbers of the places in view, but for those `left_bare`. A pointer's tip goes `reach` of the
    /// way to the parent, or as far the other way.
    fn annotations(&self, lane: &Lane, reach: f32, left_bare: &[Place]) {
        let (view, chart, frame) = (&self.view, lane.subject.chart(), &lane.record.frame);
        if view.zoom < POINTER_ZOOM {
            return;
        }
        let mut places = chart.places_within(view.point_under(view.rect.min), view.point_under(view.rect.max));
        places.retain(|place| !left_bare.contains(place));
        self.draw(|shapes| {
            let needs_parents =
                !lane.script.holds_path && !lane.script.is_walk || matches!(lane.subject, WatchedRun::Link { .. });
            for &place in places.iter().filter(|&&place| needs_parents && frame.marks.at(place).as_exit().is_none()) {
                let Some(parent) = frame.parent(place) else { continue };
                let color = self.palette.mark(frame.marks.at(place)).unwrap_or(self.palette.floor).ink().faded(0.6);
                let (middle, parent) = (chart.middle(place), chart.middle(parent));
                // A parent past a bridge is twice as far as the door to it.
                let share = if middle.distance(parent) > 1.9 { reach / 2.0 } else { reach };
                shapes.push(pointer(middle, middle.toward(parent, share), color));
            }
        });
        if view.zoom >= NUMBER_ZOOM {
            // On rooms, the line of the path runs where the number would be.
            let is_crossed =
                |place: Place| matches!(chart, Chart::Rooms(_)) && frame.marks.at(place).as_exit().is_some();
            let scored = |place: Place| Some((chart.middle(place), frame.marks.at(place), frame.score(place)?));
            let share = if let Chart::Rooms(maze) = chart { maze.lattice.layout().clear_share() } else { 1.0 };
            self.numbers(share, places.into_iter().filter(|&place| !is_crossed(place)).filter_map(scored));
        }
    }

    /// Where cells carry numbers, the ends stand aside in a corner.
    fn ends_beside_numbers(&self, board: &Maze, frame: &WatchFrame, has_numbers: bool) {
        if self.view.zoom < NUMBER_ZOOM || !has_numbers {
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

    /// `overview` stands in for the walls of rooms from afar.
    pub(super) fn lane(&mut self, lane: &Lane, overview: Option<&Photo>, desk: Desk) {
        let (frame, damage) = (&lane.record.frame, &lane.record.damage);
        let (marks, place_of) = (&frame.marks, |pos| lane.subject.chart().place_at(Point::middle(pos)));
        match &lane.subject {
            WatchedRun::Generate { site, .. } => self.maze(site, None, Some((marks, damage))),
            WatchedRun::Search { maze: AnyMaze::Cells(maze), .. } => {
                self.maze(maze, None, Some((marks, damage)));
                let has_numbers = place_of(maze.start()).and_then(|start| frame.score(start)).is_some();
                if !has_numbers {
                    self.costs(maze, Some(marks));
                }
                self.annotations(lane, 0.54, &[]);
                self.ends_beside_numbers(maze, frame, has_numbers);
            }
            WatchedRun::Search { maze: AnyMaze::Rooms(maze), .. } => {
                self.rooms(maze, overview, Some(marks), (&maze.marked_way(marks), self.palette.trail));
                self.annotations(lane, 0.56, &[]);
            }
            WatchedRun::Link { board, pair, .. } => {
                self.tiles(desk.look(board), Some(damage), Some((marks, damage)), pair);
                self.annotations(lane, -0.46, &pair.iter().copied().filter_map(place_of).collect::<Vec<_>>());
                let is_found = lane.record.step_shown().is_some_and(|step| matches!(step.note, Note::Found(_)));
                self.link_line(board, if is_found { lane.summary.line.as_ref() } else { None });
            }
        }
    }

    /// Where the run is, the entry that is pointed at, and the person's cursor and wrong guess.
    pub(super) fn highlights(&self, lane: &Lane, lit: Option<Place>, prediction: Option<&Prediction>) {
        let (chart, width) = (lane.subject.chart(), (0.09 * self.view.zoom).clamp(2.0, 5.0));
        if let Some(place) = prediction.and_then(|prediction| prediction.mistake.as_ref()?.1) {
            let stroke = |x: f32| vec![chart.middle(place).plus(x, -0.24), chart.middle(place).plus(-x, 0.24)];
            self.draw(|shapes| shapes.extend([-0.24, 0.24].map(|x| Shape::line(stroke(x), 0.1, self.palette.alarm))));
        }
        let cursor = prediction.filter(|prediction| prediction.shows_cursor).map(|prediction| prediction.cursor);
        for (place, color) in [(lane.focus(), self.palette.focus), (cursor.or(lit), SELECTION)] {
            match (place, chart) {
                (Some(place), Chart::Cells(_)) => {
                    self.view.outline(&self.painter, Area::cell(chart.name(place)), width, color)
                }
                (Some(place), Chart::Rooms(_)) => {
                    self.draw(|shapes| shapes.push(chart.ring(place, width.max(3.0) / self.view.zoom, color)))
                }
                (None, _) => {}
            }
        }
    }
}
