//! A maze of rooms on the canvas.

use egui::{Pos2, Stroke, Vec2};

use super::easel::{Easel, SELECTION};
use crate::app::edit::Tool;
use crate::app::rooms::{MOST_IN_VIEW, RoomsTab, RoomsView, aim};
use crate::grid::Area;
use crate::maze::Algorithm;
use crate::observe::Mark;
use crate::picture::{Color, Point, Shape, rooms};
use crate::rooms::search::{Entry, Event, Run};
use crate::rooms::{Layout, Room, RoomMaze};
use crate::ui::{photos, theme};

/// Below this size of a room, in points, there is no room for a number.
const NUMBER_ZOOM: f32 = 22.0;

impl Easel<'_> {
    fn weave_floor(&self, maze: &RoomMaze, visible: &[Room]) {
        let mut mesh = egui::Mesh::default();
        let mut add = |[min, max]: [Point; 2], color: Color| {
            mesh.add_colored_rect(
                egui::Rect::from_min_max(self.view.point(min), self.view.point(max)),
                theme::color(color),
            )
        };
        for &room in visible {
            add([-0.5, 0.5].map(|reach| maze.lattice.middle(room).plus(reach, reach)), rooms::gap_color(self.palette));
            maze.corridors(room).for_each(|corridor| add(corridor, self.palette.floor));
        }
        self.painter.add(mesh);
    }

    fn room_walls(&self, maze: &RoomMaze, visible: &[Room]) {
        let share = if maze.lattice.layout() == Layout::Weave { 0.6 } else { 1.0 } * rooms::WALL;
        let stroke = Stroke::new((share * self.view.zoom).clamp(1.0, 9.0), theme::color(self.palette.wall));
        let mut segments = Vec::new();
        let mut draw = |line: &[Point]| {
            for ends in line.windows(2) {
                let [from, to] = [ends[0], ends[1]].map(|point| self.view.point(point));
                // A little over at each end closes the corners.
                let over: Vec2 = (to - from).normalized() * 0.3 * stroke.width;
                segments.push(egui::Shape::line_segment([from - over, to + over], stroke));
            }
            if stroke.width > 3.0 {
                let ends = [line[0], line[line.len() - 1]].map(|end| self.view.point(end));
                segments.extend(ends.map(|end| egui::Shape::circle_filled(end, stroke.width / 2.0, stroke.color)));
            }
        };
        visible.iter().for_each(|&room| maze.wall_lines(room, &mut draw));
        self.painter.extend(segments);
    }

    /// Only as much of a way as can be seen, and of that only as many points as can be told apart.
    fn way(&self, maze: &RoomMaze, way: &[Room], color: Color) {
        let (seen, width) = (self.view.rect.expand(3.0 * self.view.zoom), 0.28f32.max(2.0 / self.view.zoom));
        let stride = (1.5 / self.view.zoom).ceil() as usize;
        let lines = match stride {
            ..=1 => maze.course_from_entrance(way),
            _ => vec![way.iter().step_by(stride).map(|&room| maze.lattice.middle(room)).collect()],
        };
        let is_seen = |point: &Point| seen.contains(self.view.point(*point));
        let runs = lines.iter().flat_map(|line| line.chunk_by(|a, b| is_seen(a) || is_seen(b)));
        self.draw(|shapes| {
            shapes.extend(runs.filter(|run| run.len() > 1).map(|run| Shape::line(run.to_vec(), width, color)))
        });
    }

    /// The rooms that a search has reached by a step, each joined to the one that it came from.
    fn search_tree(&self, maze: &RoomMaze, run: &Run, step: usize) {
        let (seen, is_dfs) = (self.view.rect.expand(self.view.zoom), run.algorithm == Algorithm::Dfs);
        let is_shown =
            |entry: &&Entry| entry.from <= step && seen.contains(self.view.point(maze.lattice.middle(entry.room)));
        let mark = |entry: &Entry| match (entry.until <= step, is_dfs) {
            (true, true) => Mark::DEAD_END,
            (false, false) => Mark::FRONTIER,
            _ => Mark::VISITED,
        };
        let color = |entry: &Entry| self.palette.mark(mark(entry)).unwrap_or(self.palette.floor);
        let entries = || run.entries.iter().filter(is_shown);
        self.draw(|shapes| {
            for entry in entries().rev() {
                let link = maze.course(&[entry.parent, entry.room]).into_iter().filter(|_| self.view.zoom >= 6.0);
                shapes.extend(link.map(|line| Shape::line(line, 0.5, color(entry))));
            }
            shapes.extend(entries().map(|entry| Shape::disc(maze.lattice.middle(entry.room), 0.6, color(entry))));
        });
        let (event, room) = run.steps[step];
        let way = run.way_to(room);
        match event {
            Event::Found => self.way(maze, &way, self.palette.trail),
            Event::Exhausted => return,
            Event::Retreat => self.way(maze, &way[..way.len() - 1], self.palette.trail),
            _ if is_dfs => self.way(maze, &way, self.palette.trail),
            _ => {}
        }
        self.draw(|shapes| {
            shapes.push(Shape::disc(maze.lattice.middle(room), 0.62f32.max(8.0 / self.view.zoom), self.palette.focus));
            for entry in entries().filter(|_| !is_dfs && event != Event::Found && self.view.zoom >= NUMBER_ZOOM) {
                let (middle, text) = (maze.lattice.middle(entry.room), (entry.cost + entry.estimate).to_string());
                shapes.push(Shape::Text { middle, size: 0.36, text, color: color(entry).ink() });
            }
        });
    }

    pub(super) fn rooms_tab(&self, tab: &RoomsTab, pointer: Option<Pos2>) {
        let (maze, view, palette) = (tab.maze(), &self.view, self.palette);
        let sheet =
            view.area_rect(Area::of(view.size)).expand(rooms::MARGIN * view.zoom).intersect(view.rect.expand(20.0));
        self.painter.rect_filled(sheet, 10, theme::color(palette.floor));
        let in_view = (view.rect.area() / view.zoom.powi(2)) as usize;
        let is_far = in_view.min(maze.lattice.len()) > MOST_IN_VIEW;
        if let Some(photo) = tab.overview().filter(|_| is_far) {
            let extent = maze.lattice.extent();
            view.texture(&self.painter, photos::texture(self.painter.ctx(), photo), |x, y| Point {
                x: x * extent.x,
                y: y * extent.y,
            });
        }
        let mut visible = if is_far {
            Vec::new()
        } else {
            maze.lattice.within(view.point_under(view.rect.min), view.point_under(view.rect.max))
        };
        visible.retain(|&room| maze.has(room));
        if maze.lattice.layout() == Layout::Weave {
            self.weave_floor(maze, &visible);
        }
        let route = tab.survey().and_then(|survey| survey.route.as_deref()).unwrap_or_default();
        match tab.view() {
            RoomsView::Editing { is_solved } => self.way(maze, if *is_solved { route } else { &[] }, palette.trail),
            RoomsView::Walking(way, _) => self.way(maze, way, palette.focus),
            RoomsView::Watching(run, timeline) => self.search_tree(maze, run, timeline.step()),
        }
        self.room_walls(maze, &visible);
        let scale = (18.0 / view.zoom).max(1.0);
        self.draw(|shapes| {
            rooms::ends(maze, scale, palette, shapes);
            let pointed =
                pointer.map(|place| view.point_under(place)).filter(|&point| aim::marker_at(maze, point).is_none());
            let hovered = pointed.filter(|_| tab.tool() == Tool::Pencil).and_then(|point| aim::wall_at(maze, point));
            match (tab.view(), tab.cursor().or(hovered.filter(|&wall| maze.beyond(wall).is_some()))) {
                (RoomsView::Walking(..), _) => shapes.extend(
                    [(0.66, Color::WHITE), (0.52, palette.focus)]
                        .map(|(size, color)| Shape::disc(tab.focus(), size * scale, color)),
                ),
                (RoomsView::Editing { .. }, Some(wall)) => {
                    shapes.push(Shape::line(maze.lattice.line(wall), 0.26, SELECTION.faded(0.6)))
                }
                _ => {}
            }
        });
    }
}
