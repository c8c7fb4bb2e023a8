//! What the canvas draws while editing, walking, watching and replaying.

use egui::{Align2, Painter, Sense, Ui, Vec2, vec2};

use super::camera::{Camera, View};
use super::cells::{Cells, Ground, Source};
use super::{Canvas, paint, round, stage_index};
use crate::app::edit::{Damage, Editable, Editor, Tool};
use crate::app::maze_mode::Finding;
use crate::app::watch::{Frame, Lane, Subject, words};
use crate::app::{App, Scene};
use crate::formats::{Content, Mode};
use crate::grid::{Area, Pos, corners};
use crate::link::{Board, Link};
use crate::maze::Maze;
use crate::observe::{Mark, Marks, Note};
use crate::picture::link::{self, Look};
use crate::picture::{Color, Palette, Point, Shape, maze};
use crate::ui::theme;

/// Below these sizes of a cell, in points, there is no room for an arrow, a face or a number.
const ARROW_ZOOM: f32 = 11.0;
const FACE_ZOOM: f32 = 12.0;
const NUMBER_ZOOM: f32 = 22.0;
const THREE_NUMBERS_ZOOM: f32 = 44.0;

const SELECTION: Color = Color::hex(0x2F7BFF);

/// One view being drawn.
struct Easel<'a> {
    painter: Painter,
    view: View,
    cells: &'a mut Cells,
    palette: &'a Palette,
}

impl Easel<'_> {
    fn draw(&self, add: impl FnOnce(&mut Vec<Shape>)) {
        let mut shapes = Vec::new();
        add(&mut shapes);
        self.view.shapes(&self.painter, &shapes);
    }

    fn is_far(&self) -> bool {
        self.view.zoom < ARROW_ZOOM
    }

    fn maze(&mut self, board: &Maze, damage: Option<&Damage>, marks: Option<(&Marks, &Damage)>) {
        let (source, is_far) =
            (Source { ground: Ground::Maze(board), damage, marks, palette: self.palette }, self.is_far());
        let whole = self.view.area_rect(Area::of(board.size())).intersect(self.view.rect.expand(4.0));
        self.painter.rect_filled(whole.expand(1.0), 1, theme::color(self.palette.wall.faded(0.45)));
        self.cells.paint(&self.painter, &self.view, &source, is_far);
        self.view.grid_lines(&self.painter, self.palette);
        if let Some(((marks, _), visible)) = marks.zip(self.view.visible(0)).filter(|_| !is_far) {
            self.draw(|shapes| maze::mark_signs(marks, visible, self.palette, shapes));
        }
    }

    fn costs(&self, board: &Maze, marks: Option<&Marks>) {
        if let Some(visible) = self.view.visible(0).filter(|_| self.view.zoom >= 16.0) {
            self.draw(|shapes| maze::costs(board, marks, visible, self.palette, shapes));
        }
    }

    fn ends(&self, board: &Maze, marks: Option<&Marks>) {
        if let Some(visible) = self.view.visible(0) {
            self.draw(|shapes| {
                maze::ends(board, marks, visible, (16.0 / self.view.zoom).max(1.0), self.palette, shapes)
            });
        }
    }

    fn trail(&self, corners: impl Iterator<Item = Pos>, width: f32, color: Color) {
        self.draw(|shapes| {
            shapes.push(Shape::line(corners.map(Point::middle).collect(), width.max(2.5 / self.view.zoom), color))
        });
    }

    /// A cell's distance or, with room for them, its g, h and f.
    fn numbers(&self, marks: &Marks, score: impl Fn(Pos) -> Option<(f32, Option<f32>)>) {
        let Some(visible) = self.view.visible(1).filter(|_| self.view.zoom >= NUMBER_ZOOM) else { return };
        self.draw(|shapes| {
            for (pos, (g, h)) in visible.positions().filter_map(|pos| Some((pos, score(pos)?))) {
                let mark = marks.get(pos);
                let color = self.palette.mark(mark).unwrap_or(self.palette.floor).ink();
                let mut put = |x: f32, y: f32, size: f32, value: f32, opacity: f32| {
                    let text = words::short(value);
                    let size = size * (3.0 / text.len() as f32).min(1.0);
                    shapes.push(Shape::Text {
                        middle: Point::middle(pos).plus(x, y),
                        size,
                        text,
                        color: color.faded(opacity),
                    });
                };
                match h {
                    _ if mark.as_arrow().is_some() => put(-0.28, -0.33, 0.2, g, 0.7),
                    Some(h) if self.view.zoom >= THREE_NUMBERS_ZOOM => {
                        put(0.0, 0.13, 0.34, g + h, 1.0);
                        put(-0.24, -0.29, 0.2, g, 0.75);
                        put(0.24, -0.29, 0.2, h, 0.75);
                    }
                    _ => put(0.0, 0.0, 0.38, g + h.unwrap_or(0.0), 0.9),
                }
            }
        });
    }

    fn tiles(&mut self, look: Look, damage: Option<&Damage>, marks: Option<(&Marks, &Damage)>, raised: &[Pos]) {
        let (view, palette) = (self.view, self.palette);
        let table =
            view.area_rect(Area::of(view.size)).expand((0.12 * view.zoom).max(2.0)).intersect(view.rect.expand(20.0));
        self.painter.rect_filled(table, (0.2 * view.zoom).min(16.0), theme::color(palette.table));
        if let Some(damage) = damage.filter(|_| view.zoom < FACE_ZOOM) {
            let source = Source { ground: Ground::Link(look.board), damage: Some(damage), marks, palette };
            self.cells.paint(&self.painter, &view, &source, true);
            return raised.iter().for_each(|&pos| view.outline(&self.painter, Area::cell(pos), 2.0, palette.focus));
        }
        let Some(visible) = view.visible(1) else { return };
        let tint = |pos: Pos| palette.mark(marks.map_or(Mark::NONE, |(marks, _)| marks.get(pos)));
        visible
            .positions()
            .filter_map(|pos| Some((pos, tint(pos)?)))
            .for_each(|(pos, color)| view.fill(&self.painter, Area::cell(pos), color));
        view.grid_lines(&self.painter, palette);
        if marks.is_some() {
            view.outline(&self.painter, Area::of(view.size), 1.0, palette.text.faded(0.5));
        }
        self.draw(|shapes| {
            for pos in visible.positions() {
                let is_raised = raised.contains(&pos);
                look.piece(look.board.piece(pos), Point::middle(pos), 1.0, is_raised.then_some(round::PICKED), shapes);
                shapes.extend(is_raised.then(|| Shape::ring(pos, 0.07, palette.focus)));
                // A replay has no damage log, and like a round it shows faces alone.
                if damage.is_some() && view.zoom >= THREE_NUMBERS_ZOOM - 10.0 {
                    look.number(look.board.piece(pos), Point::middle(pos), shapes);
                }
            }
            let is_free = |pos: &Pos| !look.board.piece(*pos).is_tile();
            for (pos, dir) in
                visible.positions().filter(is_free).filter_map(|pos| Some((pos, marks?.0.get(pos).as_arrow()?)))
            {
                shapes.extend(maze::arrow(pos, dir, palette.arrow));
            }
        });
    }

    fn link_line(&self, board: &Board, line: Option<&Link>) {
        let Some(line) = line else { return };
        self.draw(|shapes| link::checked_line(line, board.rules, self.palette, shapes));
    }

    /// What a gesture would do, the selection, and the brush or the keyboard cursor.
    fn editing<B: Editable>(&self, editor: &Editor<B>, pointed: Option<Pos>, color_of: impl Fn(B::Cell) -> Color) {
        const MOST_CARRIED: usize = 30_000;
        let (view, painter, board) = (&self.view, &self.painter, Area::of(editor.size()));
        if let Some((areas, ink)) = editor.preview() {
            areas
                .into_iter()
                .filter_map(|area| area.overlap(board))
                .for_each(|area| view.fill(painter, area, color_of(ink).mix(SELECTION, 0.35)));
        }
        if let Some((cells, area)) = editor.carried() {
            view.fill(painter, area, SELECTION.faded(0.3));
            let shown = view
                .visible(0)
                .and_then(|visible| visible.overlap(area))
                .filter(|shown| shown.size().area() <= MOST_CARRIED);
            for pos in shown.into_iter().flat_map(Area::positions) {
                view.fill(
                    painter,
                    Area::cell(pos),
                    color_of(cells[pos.offset(-area.first.row, -area.first.col)]).mix(SELECTION, 0.15),
                );
            }
            view.outline(painter, area, 2.0, SELECTION);
        } else if let Some(area) = editor.selection {
            view.fill(painter, area, SELECTION.faded(0.16));
            view.outline(painter, area, 2.0, SELECTION);
        }
        let has_brush = matches!(editor.tool, Tool::Pencil | Tool::Eraser | Tool::Line | Tool::Rectangle);
        if let Some(pos) = if editor.shows_cursor { Some(editor.size().clamp(editor.cursor)) } else { pointed } {
            let areas = if has_brush { editor.swept(pos, pos) } else { vec![Area::cell(pos)] };
            let width = if editor.shows_cursor { 3.0 } else { 1.5 };
            areas
                .into_iter()
                .filter_map(|area| area.overlap(board))
                .for_each(|area| view.outline(painter, area, width, SELECTION));
        }
    }

    fn maze_tab(&mut self, app: &App, pointed: Option<Pos>) {
        let (board, overlay, palette) = (app.maze.board(), app.maze.overlay.as_ref(), self.palette);
        let marks = overlay.map(|overlay| &*overlay.marks);
        self.maze(
            board,
            Some(app.maze.editor.document.damage()),
            overlay.map(|overlay| (&*overlay.marks, &overlay.damage)),
        );
        match overlay.map(|overlay| (&overlay.finding, overlay)) {
            Some((Finding::Studied { distances, .. }, overlay)) if self.view.zoom >= NUMBER_ZOOM => {
                self.numbers(&overlay.marks, |pos| Some((distances.get(pos)?.value() as f32, None)));
            }
            Some((_, overlay)) if self.is_far() => self.trail(overlay.corners.iter().copied(), 0.5, palette.trail),
            _ => self.costs(board, marks),
        }
        if self.is_far() {
            app.maze
                .walls_in_the_way()
                .iter()
                .take(500)
                .for_each(|&wall| self.view.outline(&self.painter, Area::cell(wall), 2.0, palette.alarm));
        }
        if let Some(walk) = &app.maze.walk {
            if let Some(best) = walk.best.as_ref().filter(|_| app.maze.has_arrived()) {
                self.trail(best.corners(), 0.56, palette.mark(Mark::ON_SHORTEST).unwrap_or(palette.start));
            }
            self.trail(corners(&walk.cells), 0.2, palette.focus);
        }
        self.ends(board, marks);
        match &app.maze.walk {
            Some(walk) => self.draw(|shapes| {
                let (middle, scale) = (Point::middle(walk.at()), (14.0 / self.view.zoom).max(1.0));
                shapes.extend([
                    Shape::disc(middle, 0.7 * scale, Color::WHITE),
                    Shape::disc(middle, 0.56 * scale, palette.focus),
                ]);
            }),
            None => self.editing(&app.maze.editor, pointed, |cell| palette.cell(cell, Mark::NONE)),
        }
    }

    fn link_tab(&mut self, app: &App, pointed: Option<Pos>) {
        let (link, palette) = (&app.link, self.palette);
        let (look, checked) = (Look { board: link.board(), set: app.settings.tiles, palette }, link.checked.as_ref());
        let zones = checked.and_then(|checked| Some((checked.zones.as_deref()?, &checked.damage)));
        let raised: Vec<Pos> = checked.into_iter().flat_map(|checked| checked.pair).chain(link.picked).collect();
        self.tiles(look, Some(link.editor.document.damage()), zones, &raised);
        self.link_line(link.board(), checked.and_then(|checked| checked.line()));
        self.editing(&link.editor, pointed, |piece| link::distant_color(piece, palette));
    }

    fn lane(&mut self, app: &App, lane: &Lane, lit: Option<Pos>) {
        let (Frame { marks, .. }, damage) = (&lane.record.frame, &lane.record.damage);
        let note = lane.record.step_shown().map(|step| step.note);
        match &lane.subject {
            Subject::Generate { site, .. } => self.maze(site, None, Some((marks, damage))),
            Subject::Search { maze, .. } => {
                self.maze(maze, None, Some((marks, damage)));
                if lane.subject.is_depth_first() {
                    self.costs(maze, Some(marks));
                }
                self.numbers(marks, |pos| lane.record.frame.score(pos));
                self.ends(maze, Some(marks));
            }
            Subject::Link { board, pair, .. } => {
                self.tiles(
                    Look { board, set: app.settings.tiles, palette: self.palette },
                    Some(damage),
                    Some((marks, damage)),
                    pair,
                );
                self.numbers(marks, |pos| {
                    lane.record.frame.score(pos).filter(|_| !pair.contains(&pos) && marks.get(pos) != Mark::NONE)
                });
                self.link_line(board, lane.summary.line.as_ref().filter(|_| matches!(note, Some(Note::Found(_)))));
            }
        }
        let width = (0.09 * self.view.zoom).clamp(2.0, 5.0);
        if let Some(pos) = note.and_then(words::focus) {
            self.view.outline(&self.painter, Area::cell(pos), width, self.palette.focus);
        }
        if let Some(pos) = lit {
            self.view.outline(&self.painter, Area::cell(pos), width, SELECTION);
        }
    }
}

impl Canvas {
    pub(super) fn draw(&mut self, ui: &Ui, app: &App) {
        let (palette, lanes) =
            (app.settings.style.palette(), app.playback().map_or(&[][..], |playback| &playback.lanes));
        self.lanes.resize_with(lanes.len(), Cells::default);
        for (index, &view) in self.views.iter().enumerate() {
            let cells = self.lanes.get_mut(index).unwrap_or(&mut self.stages[stage_index(app)].cells);
            let mut easel = Easel { painter: ui.painter_at(view.rect), view, cells, palette };
            match (app.scene(), app.replay(), &app.play) {
                (Scene::Watching, ..) => easel.lane(app, &lanes[index], self.lit),
                (_, Some(replay), _) => {
                    let (look, line) =
                        (Look { board: replay.board(), set: app.settings.tiles, palette }, replay.line());
                    let ends = line.as_ref().map(|line| [line.corners()[0], line.corners()[line.turns() + 1]]);
                    easel.tiles(look, None, None, ends.as_ref().map_or(&[], |ends| ends));
                    easel.draw(|shapes| {
                        shapes.extend(line.iter().flat_map(|line| link::line(line.corners(), 1.0, palette.line, false)))
                    });
                }
                (Scene::Playing, _, Some(play)) => easel.draw(|shapes| round::draw(app, play, self.pointed, shapes)),
                _ if app.mode == Mode::Maze => easel.maze_tab(app, self.pointed),
                _ => easel.link_tab(app, self.pointed),
            }
            if stage_index(app) != 2 {
                view.rulers(
                    ui.painter(),
                    if app.mode == Mode::Link { 1.0 } else { 0.0 },
                    app.settings.base(),
                    self.pointed,
                    palette,
                );
            }
            if lanes.len() > 1 {
                let top = view.area_rect(Area::of(view.size)).top().max(view.rect.top());
                let place = egui::pos2(view.rect.center().x, top - paint::RULER.y);
                ui.painter().text(
                    place,
                    Align2::CENTER_BOTTOM,
                    lanes[index].subject.name(),
                    theme::strong(14.0),
                    theme::color(palette.text),
                );
            }
        }
    }
}

/// A board shown whole and untouchable, in a dialog.
#[derive(Default)]
pub(in crate::ui) struct Preview(Cells);

impl Preview {
    pub(in crate::ui) fn show(&mut self, ui: &mut Ui, size: Vec2, app: &App, content: &Content, damage: &Damage) {
        let (rect, palette) = (ui.allocate_exact_size(size, Sense::hover()).0, app.settings.style.palette());
        ui.painter().rect_filled(rect, 8, theme::color(palette.ground));
        let view = Camera::default().view(
            rect.shrink2(vec2(4.0, 4.0)),
            (damage.revision(), content.size()),
            0.2,
            ui.pixels_per_point(),
        );
        let mut easel = Easel { painter: ui.painter_at(rect), view, cells: &mut self.0, palette };
        let look = |board| Look { board, set: app.settings.tiles, palette };
        match content {
            Content::Maze(maze) => {
                easel.maze(maze, Some(damage), None);
                easel.costs(maze, None);
                easel.ends(maze, None);
            }
            Content::Link(board) => easel.tiles(look(board), Some(damage), None, &[]),
            Content::Round(round) => easel.tiles(look(round.board()), Some(damage), None, &[]),
        }
    }
}
