//! A maze of rooms on the canvas.

use egui::{Mesh, Pos2, Stroke, Vec2};

use super::view_painter::{SELECTION, ViewPainter};
use crate::app::edit::Tool;
use crate::app::rooms::{MOST_IN_VIEW, RoomsTab, RoomsView};
use crate::observe::Marks;
use crate::photo::Photo;
use crate::picture::{Color, Point, Shape, rooms, walls};
use crate::rooms::{Layout, Room, RoomMaze, aim};
use crate::ui::{photos, theme};

/// From afar, a larger maze is not tinted.
const MOST_TINTED: usize = 250_000;

const MOST_LOOPS_SHOWN: usize = 5000;
const LOCKED: Color = Color::hex(0xE3A008);

/// How far the sheet of a maze reaches beyond its rooms.
pub(super) fn overhang(maze: &RoomMaze) -> f32 {
    let ([min, max], extent) = (rooms::sheet(maze), maze.lattice.extent());
    [-min.x, -min.y, max.x - extent.x, max.y - extent.y].into_iter().fold(0.0, f32::max)
}

impl ViewPainter<'_> {
    /// Adds an outline of which all can be seen from `middle`, as a fan of triangles.
    fn fill_outline(&self, mesh: &mut Mesh, middle: Point, outline: &[Point], color: Color) {
        let (hub, count) = (mesh.vertices.len() as u32, outline.len() as u32);
        for &point in std::iter::once(&middle).chain(outline) {
            mesh.colored_vertex(self.view.point(point), theme::color(color));
        }
        (0..count).for_each(|corner| mesh.add_triangle(hub, hub + 1 + corner, hub + 1 + (corner + 1) % count));
    }

    fn room_floors(&self, maze: &RoomMaze, visible: &[Room], marks: Option<&Marks>) {
        let mut mesh = Mesh::default();
        for &room in visible {
            let mut fill =
                |outline: Vec<Point>, color| self.fill_outline(&mut mesh, maze.lattice.middle(room), &outline, color);
            if maze.lattice.layout() == Layout::Weave {
                fill(maze.lattice.outline(room), rooms::gap_color(self.palette));
                maze.corridors(room).for_each(|corridor| fill(corridor, self.palette.floor));
            }
            if let Some(tint) = marks.and_then(|marks| rooms::tint(marks.at(room.into()), self.palette)) {
                maze.floors(room).into_iter().for_each(|floor| fill(floor, tint));
            }
        }
        self.painter.add(mesh);
    }

    /// The picture that stands in for the walls, with a spot of colour on each room that has a mark.
    fn distant_rooms(&self, maze: &RoomMaze, overview: Option<&Photo>, marks: Option<&Marks>) {
        if let Some(photo) = overview {
            let (texture, extent) = (photos::texture(self.painter.ctx(), photo), maze.lattice.extent());
            self.view.texture(&self.painter, texture, |x, y| Point { x: x * extent.x, y: y * extent.y });
        }
        if let Some(marks) = marks
            && maze.lattice.len() <= MOST_TINTED
        {
            let mut mesh = Mesh::default();
            for room in maze.rooms() {
                let Some(tint) = rooms::tint(marks.at(room.into()), self.palette) else { continue };
                let spot = egui::Rect::from_center_size(
                    self.view.point(maze.lattice.middle(room)),
                    Vec2::splat(self.view.zoom),
                );
                mesh.add_colored_rect(spot, theme::color(tint.faded(0.7)));
            }
            self.painter.add(mesh);
        }
    }

    fn room_walls(&self, maze: &RoomMaze, visible: &[Room]) {
        let mut segments = Vec::new();
        for walls::Strokes { lines, weight } in walls::of(maze, visible.iter().copied()) {
            let width = (weight * (rooms::WALL * self.view.zoom).min(9.0)).max(weight.max(1.0));
            let stroke = Stroke::new(width, theme::color(self.palette.wall));
            for line in &lines {
                let points: Vec<Pos2> = line.iter().map(|&point| self.view.point(point)).collect();
                let [from, to] = [points[0], points[points.len() - 1]];
                // Round ends would not sit on a segment, which egui moves to whole pixels.
                let has_round_ends = width > 3.0;
                if has_round_ends {
                    segments.extend([from, to].map(|end| egui::Shape::circle_filled(end, width / 2.0, stroke.color)));
                }
                // A little over at each end closes the corners.
                let over: Vec2 = (to - from).normalized() * 0.3 * width;
                segments.push(match points.len() {
                    2 if !has_round_ends => egui::Shape::line_segment([from - over, to + over], stroke),
                    _ => egui::Shape::line(points, stroke),
                });
            }
        }
        self.painter.extend(segments);
    }

    /// Colours those of some places that are in view.
    fn tint_places(&self, maze: &RoomMaze, places: impl Iterator<Item = Room>, color: Color) {
        let (mut mesh, seen) = (Mesh::default(), self.view.rect.expand(self.view.zoom));
        let is_seen = |place: &Room| seen.contains(self.view.point(maze.lattice.middle(*place)));
        for place in places.take(MOST_TINTED).filter(is_seen) {
            self.fill_outline(&mut mesh, maze.lattice.middle(place), &maze.lattice.outline(place), color);
        }
        self.painter.add(mesh);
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

    /// What keeps a sign visible from afar.
    fn sign_scale(&self) -> f32 {
        (18.0 / self.view.zoom).max(1.0)
    }

    /// A maze with the tints of a search, and a way in some colour.
    pub(super) fn rooms(
        &self,
        maze: &RoomMaze,
        overview: Option<&Photo>,
        marks: Option<&Marks>,
        way: (&[Room], Color),
    ) {
        let view = &self.view;
        let [min, max] = rooms::sheet(maze).map(|corner| view.point(corner));
        let sheet = egui::Rect::from_min_max(min, max).intersect(view.rect.expand(20.0));
        self.painter.rect_filled(sheet, 10, theme::color(self.palette.floor));
        let in_view = (view.rect.area() / view.zoom.powi(2)) as usize;
        if in_view.min(maze.lattice.len()) > MOST_IN_VIEW {
            self.distant_rooms(maze, overview, marks);
            self.way(maze, way.0, way.1);
        } else {
            let mut visible = maze.lattice.within(view.point_under(view.rect.min), view.point_under(view.rect.max));
            visible.retain(|&room| maze.has(room));
            self.room_floors(maze, &visible, marks);
            self.way(maze, way.0, way.1);
            self.room_walls(maze, &visible);
        }
        self.draw(|shapes| {
            rooms::ends(maze, self.sign_scale(), self.palette, shapes);
            rooms::caption(maze, self.palette.text, shapes);
        });
    }

    pub(super) fn rooms_tab(&self, tab: &RoomsTab, pointed: Option<Point>) {
        let (maze, palette, scale) = (tab.maze(), self.palette, self.sign_scale());
        if let RoomsView::Walking(way, _) = tab.view() {
            self.rooms(maze, tab.overview(), None, (way, palette.focus));
            let discs = [(0.66, Color::WHITE), (0.52, palette.focus)];
            return self.draw(|shapes| {
                shapes.extend(discs.map(|(size, color)| Shape::disc(tab.focus(), size * scale, color)))
            });
        }
        let route = match (tab.view(), tab.survey()) {
            (RoomsView::Editing { is_solved: true }, Some(survey)) => survey.route.as_deref().unwrap_or_default(),
            _ => &[],
        };
        self.rooms(maze, tab.overview(), tab.blockage().map(|blockage| &blockage.reachable), (route, palette.trail));
        if let Some(blockage) = tab.blockage() {
            self.draw(|shapes| shapes.extend(rooms::breaches(maze, &blockage.walls, scale, palette)));
        }
        if let Some(faults) = tab.survey().map(|survey| &survey.faults)
            && tab.shows_faults()
        {
            self.tint_places(maze, faults.cut_off.iter().copied(), palette.alarm.faded(0.25));
            let spot = |&wall| Shape::disc(maze.lattice.wall_middle(wall), 0.34 * scale.min(2.0), palette.alarm);
            self.draw(|shapes| shapes.extend(faults.spare_doors.iter().take(MOST_LOOPS_SHOWN).map(spot)));
        }
        self.tint_places(maze, maze.locked.iter().copied(), LOCKED.faded(0.28));
        // Once it is filled in, the drawn route would give the maze away.
        if route.is_empty() && (tab.pen().tool == Tool::Line || !maze.follows_sketch()) {
            self.sketch(maze);
        }
        self.pen(tab, pointed);
    }

    fn sketch(&self, maze: &RoomMaze) {
        let (Some(&tip), color) = (maze.sketch.last(), self.palette.focus) else { return };
        self.draw(|shapes| {
            shapes.extend(maze.course(&maze.sketch).into_iter().map(|line| Shape::line(line, 0.22, color)));
            shapes.push(Shape::disc(maze.lattice.middle(tip), 0.5, color));
        });
    }

    /// The selection, and what the keyboard or the pointer is on.
    fn pen(&self, tab: &RoomsTab, pointed: Option<Point>) {
        let (maze, pen) = (tab.maze(), tab.pen());
        self.tint_places(maze, pen.selected(maze).into_iter().flatten(), SELECTION.faded(0.25));
        let Some(point) = pen.cursor.or(pointed.filter(|&point| aim::marker_at(maze, point).is_none())) else { return };
        let line = if pen.is_on_walls() {
            let is_target = |wall: &_| pen.cursor.is_some() || pen.tool == Tool::Pencil && maze.beyond(*wall).is_some();
            aim::wall_at(maze, point).filter(is_target).map(|wall| (maze.lattice.line(wall), 0.26))
        } else {
            aim::places_between(maze, [point; 2]).first().map(|&place| (maze.ring(place), 0.1))
        };
        self.draw(|shapes| shapes.extend(line.map(|(line, width)| Shape::line(line, width, SELECTION.faded(0.6)))));
    }
}
