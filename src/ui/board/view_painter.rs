//! The parts that every scene on the canvas is drawn from.

use egui::Painter;

use super::camera::View;
use super::cells::CellTextures;
use super::round;
use super::texels::{ShownBoard, TextureSource};
use crate::app::edit::{Damage, Editable, Editor, Tool};
use crate::app::watch::words;
use crate::grid::{Area, Pos};
use crate::link::{Board, Link};
use crate::maze::Maze;
use crate::observe::{Mark, Marks};
use crate::photo::{PicturePoint, Underlay};
use crate::picture::link::{self, TilePainter};
use crate::picture::{Color, Palette, Point, Shape, maze};
use crate::ui::{photos, theme};

/// Below these sizes of a cell, in points, there is no room for an arrow, a face or a number.
const ARROW_ZOOM: f32 = 11.0;
const FACE_ZOOM: f32 = link::SMALLEST_FACE;
pub(super) const NUMBER_ZOOM: f32 = 22.0;
const THREE_NUMBERS_ZOOM: f32 = 44.0;

pub(super) const SELECTION: Color = Color::hex(0x2F7BFF);

/// One view being drawn.
pub(super) struct ViewPainter<'a> {
    pub(super) painter: Painter,
    pub(super) view: View,
    pub(super) cells: &'a mut CellTextures,
    pub(super) palette: &'a Palette,
}

impl ViewPainter<'_> {
    pub(super) fn draw(&self, add: impl FnOnce(&mut Vec<Shape>)) {
        let mut shapes = Vec::new();
        add(&mut shapes);
        self.view.shapes(&self.painter, &shapes);
    }

    pub(super) fn is_far(&self) -> bool {
        self.view.zoom < ARROW_ZOOM
    }

    /// Draws a board's picture, under the `shown` cells, and then `cells` so that `percent` shows through.
    pub(super) fn over_picture(
        &mut self,
        underlay: Option<&Underlay>,
        percent: u8,
        shown: Area,
        cells: impl FnOnce(&mut Self),
    ) {
        let (Some(Underlay { photo, placement, .. }), 1..) = (underlay, percent) else { return cells(self) };
        let clipped = self.painter.with_clip_rect(self.view.area_rect(shown));
        let (width, height) = (photo.size().cols() as f32, photo.size().rows() as f32);
        let place = |x: f32, y: f32| placement.point(PicturePoint { x: x * width, y: y * height });
        self.view.texture(&clipped, photos::texture(self.painter.ctx(), photo), place);
        self.painter.set_opacity(1.0 - f32::from(percent) / 100.0);
        cells(self);
        self.painter.set_opacity(1.0);
    }

    pub(super) fn maze(&mut self, board: &Maze, damage: Option<&Damage>, marks: Option<(&Marks, &Damage)>) {
        let (source, is_far) =
            (TextureSource { ground: ShownBoard::Maze(board), damage, marks, palette: self.palette }, self.is_far());
        let whole = self.view.area_rect(Area::of(board.size())).intersect(self.view.rect.expand(4.0));
        self.painter.rect_filled(whole.expand(1.0), 1, theme::color(self.palette.wall.faded(0.45)));
        self.cells.paint(&self.painter, &self.view, &source, is_far);
        self.view.grid_lines(&self.painter, self.palette);
        if let Some(((marks, _), visible)) = marks.zip(self.view.visible(0))
            && !is_far
        {
            self.draw(|shapes| maze::mark_signs(marks, visible, self.palette, shapes));
        }
    }

    pub(super) fn costs(&self, board: &Maze, marks: Option<&Marks>) {
        if let Some(visible) = self.view.visible(0)
            && self.view.zoom >= 16.0
        {
            self.draw(|shapes| maze::costs(board, marks, visible, self.palette, shapes));
        }
    }

    pub(super) fn ends(&self, board: &Maze, marks: Option<&Marks>) {
        if let Some(visible) = self.view.visible(0) {
            self.draw(|shapes| {
                maze::ends(board, marks, visible, (16.0 / self.view.zoom).max(1.0), self.palette, shapes)
            });
        }
    }

    pub(super) fn trail(&self, corners: impl Iterator<Item = Pos>, width: f32, color: Color) {
        self.draw(|shapes| {
            shapes.push(Shape::line(corners.map(Point::middle).collect(), width.max(2.5 / self.view.zoom), color))
        });
    }

    /// Each place's distance or, with room for them, its g, h and f. They come with its middle and its mark,
    /// and it has `share` of the space that a cell has.
    pub(super) fn numbers(&self, share: f32, scores: impl Iterator<Item = (Point, Mark, (f32, Option<f32>))>) {
        self.draw(|shapes| {
            for (middle, mark, (g, h)) in scores {
                let color = self.palette.mark(mark).unwrap_or(self.palette.floor).ink();
                let mut put = |x: f32, y: f32, size: f32, value: f32, opacity: f32| {
                    let text = words::short(value);
                    let size = share * size * (3.0 / text.len() as f32).min(1.0);
                    shapes.push(Shape::Text {
                        middle: middle.plus(share * x, share * y),
                        size,
                        text,
                        color: color.faded(opacity),
                    });
                };
                match h {
                    _ if mark.as_arrow().is_some() => put(-0.28, -0.33, 0.2, g, 0.7),
                    Some(h) if share * self.view.zoom >= THREE_NUMBERS_ZOOM => {
                        put(0.0, 0.13, 0.34, g + h, 1.0);
                        put(-0.24, -0.29, 0.2, g, 0.75);
                        put(0.24, -0.29, 0.2, h, 0.75);
                    }
                    _ => put(0.0, 0.0, 0.38, g + h.unwrap_or(0.0), 0.9),
                }
            }
        });
    }

    pub(super) fn tiles(
        &mut self,
        look: TilePainter,
        damage: Option<&Damage>,
        marks: Option<(&Marks, &Damage)>,
        raised: &[Pos],
    ) {
        let (view, palette, look) = (self.view, self.palette, TilePainter { wideness: self.view.wideness, ..look });
        let table =
            view.area_rect(Area::of(view.size)).expand((0.12 * view.zoom).max(2.0)).intersect(view.rect.expand(20.0));
        self.painter.rect_filled(table, (0.2 * view.zoom).min(16.0), theme::color(palette.table));
        if let Some(damage) = damage
            && view.zoom < FACE_ZOOM
        {
            let source = TextureSource { ground: ShownBoard::Link(look.board), damage: Some(damage), marks, palette };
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
                look.cell(pos, is_raised.then_some(round::PICKED), shapes);
                if is_raised {
                    shapes.push(look.frame(Point::middle(pos), 0.93, 0.07, palette.focus));
                }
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

    pub(super) fn link_line(&self, board: &Board, line: Option<&Link>) {
        let Some(line) = line else { return };
        self.draw(|shapes| link::checked_line(line, board.rules, self.palette, shapes));
    }

    /// What a gesture would do, the selection, and the brush or the keyboard cursor.
    pub(super) fn editing<B: Editable>(
        &self,
        editor: &Editor<B>,
        pointed: Option<Pos>,
        color_of: impl Fn(B::Cell) -> Color,
    ) {
        const MOST_CARRIED: usize = 30_000;
        let (view, painter, board) = (&self.view, &self.painter, Area::of(editor.size()));
        let hand = editor.hand();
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
        } else if let Some(area) = hand.selection {
            let color = if editor.is_floating() { self.palette.focus } else { SELECTION };
            view.fill(painter, area, color.faded(0.16));
            view.outline(painter, area, 2.0, color);
        }
        let has_brush = matches!(
            hand.tool,
            Tool::Pencil | Tool::Eraser | Tool::Line | Tool::Rectangle | Tool::Ellipse | Tool::Cover(_)
        );
        if let Some(pos) = if hand.shows_cursor { Some(editor.size().clamp(hand.cursor)) } else { pointed } {
            let areas = if has_brush { hand.swept(pos, pos, editor.size()) } else { vec![Area::cell(pos)] };
            let width = if hand.shows_cursor { 3.0 } else { 1.5 };
            areas
                .into_iter()
                .filter_map(|area| area.overlap(board))
                .for_each(|area| view.outline(painter, area, width, SELECTION));
        }
    }
}
