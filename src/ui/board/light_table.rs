//! A picture with what was found in it laid over it, which the pointer and the keys can mend.

use egui::{
    Color32, ColorImage, CursorIcon, Event, EventFilter, Key, Painter, PointerButton, Response, Sense, TextureHandle,
    Ui, Vec2, WidgetInfo,
};

use super::camera::{Camera, Framing, View};
use super::view_painter::SELECTION;
use crate::app::edit::{Button, Revision};
use crate::app::files::{FileAction, MendAction, MendTool, Mending, Preview, Previewing, Tracing};
use crate::formats::Content;
use crate::grid::{Area, Dir, Pos};
use crate::link::Board;
use crate::photo::{Photo, Placement};
use crate::picture::link::kind_color;
use crate::picture::{Color, Palette, Point, Shape, original};
use crate::ui::desk::Desk;
use crate::ui::{photos, theme};

/// No ink is likely to have it.
pub(in crate::ui) const FOUND_WALL: Color = Color::hex(0xE5189B);

#[derive(Default)]
pub(in crate::ui) struct LightTable {
    camera: Camera,
    /// Which picture the camera is on.
    subject: Option<(usize, Revision)>,
    /// The walls of the preview with this revision.
    walls: Option<(Revision, TextureHandle)>,
}

/// Each tile's kind, with a ring on those that want a look.
fn groups(board: &Board, picked: Option<Pos>, palette: &Palette, shapes: &mut Vec<Shape>) {
    let (census, picked_kind) = (board.census(), picked.map(|pos| board.piece(pos)));
    for (pos, piece) in board.tiles() {
        if picked_kind == Some(piece) {
            shapes.push(Shape::ring(pos, 0.06, SELECTION));
        } else if census[&piece] % 2 == 1 {
            shapes.push(Shape::ring(pos, 0.09, palette.alarm));
        }
        let middle = Point::middle(pos).plus(-0.27, -0.27);
        shapes.extend([
            Shape::disc(middle, 0.44, Color::WHITE),
            Shape::disc(middle, 0.39, kind_color(piece)),
            Shape::Text { middle, size: 0.25, text: piece.0.to_string(), color: Color::WHITE },
        ]);
    }
    shapes.extend(picked.map(|pos| Shape::ring(pos, 0.14, palette.focus)));
}

/// Dims the picture around an area.
fn mask_around(painter: &Painter, view: &View, area: Area) {
    let (whole, kept) = (view.area_rect(Area::of(view.size)), view.area_rect(area));
    let band = whole.with_min_y(kept.top()).with_max_y(kept.bottom());
    for part in [
        whole.with_max_y(kept.top()),
        whole.with_min_y(kept.bottom()),
        band.with_max_x(kept.left()),
        band.with_min_x(kept.right()),
    ] {
        painter.rect_filled(part, 0, Color32::from_black_alpha(140));
    }
    view.outline(painter, area, 1.5, SELECTION);
}

/// The gesture under way, the crop and the keyboard cursor.
fn hand(painter: &Painter, view: &View, mending: &Mending, mut crop: Option<Area>, palette: &Palette) {
    let (mut shapes, point) = (Vec::new(), 1.0 / view.zoom);
    if let Some((tool, trail @ [first, ..])) = mending.gesture() {
        let (last, points) = (trail[trail.len() - 1], trail.iter().map(|&pixel| Point::middle(pixel)).collect());
        match tool {
            MendTool::Pencil => shapes.push(Shape::line(points, 4.0 * point, FOUND_WALL)),
            MendTool::Eraser => shapes.push(Shape::line(points, 6.0 * point, Color::WHITE)),
            MendTool::Start => shapes.push(Shape::disc(Point::middle(last), 14.0 * point, palette.start)),
            MendTool::Goal => shapes.push(Shape::disc(Point::middle(last), 14.0 * point, palette.goal)),
            MendTool::Crop => crop = Some(Area::cell(*first).with(last)),
            MendTool::Pick => {}
        }
    }
    crop.into_iter().for_each(|area| mask_around(painter, view, area));
    view.shapes(painter, &shapes);
    if let Some(pixel) = mending.cursor() {
        for (width, color) in [(5.0, Color32::WHITE), (2.5, theme::color(SELECTION))] {
            painter.circle_stroke(view.point(Point::middle(pixel)), 8.0, (width, color));
        }
    }
}

fn key_action(key: Key) -> Option<MendAction> {
    Some(match key {
        Key::ArrowLeft => MendAction::MoveCursor(Dir::Left),
        Key::ArrowRight => MendAction::MoveCursor(Dir::Right),
        Key::ArrowUp => MendAction::MoveCursor(Dir::Up),
        Key::ArrowDown => MendAction::MoveCursor(Dir::Down),
        Key::Space => MendAction::Act,
        _ => return None,
    })
}

impl LightTable {
    fn take_key(&mut self, key: Key, response: &Response, view: &View, mending: &Mending) -> Option<MendAction> {
        let anchor = mending.cursor().map_or(view.rect.center(), |pixel| view.point(Point::middle(pixel)));
        match key {
            Key::Plus | Key::Equals => drop(self.camera.zoom_at(anchor, 1.4, view)),
            Key::Minus => drop(self.camera.zoom_at(anchor, 1.0 / 1.4, view)),
            Key::Num0 => self.camera.is_fitted = true,
            // It is for the dialog.
            Key::Enter => response.surrender_focus(),
            _ => {}
        }
        key_action(key)
    }

    /// Every pointer event counts, so that no part of a stroke is lost.
    fn take_input(&mut self, ui: &Ui, response: &Response, view: &View, mending: &Mending) -> Vec<MendAction> {
        let is_over =
            |place| response.interact_rect.contains(place) && ui.ctx().layer_id_at(place) == Some(ui.layer_id());
        let mut is_held = mending.gesture().is_some() && mending.cursor().is_none();
        let mut actions = Vec::new();
        for event in ui.input(|input| input.events.clone()) {
            match event {
                Event::PointerButton { pos, button, pressed: true, modifiers } if is_over(pos) && !modifiers.shift => {
                    let button = match button {
                        PointerButton::Primary => Button::Left,
                        PointerButton::Secondary => Button::Right,
                        _ => continue,
                    };
                    is_held = true;
                    actions.push(MendAction::Press(view.cell(pos), button));
                }
                Event::PointerMoved(pos) if is_held => actions.push(MendAction::Drag(view.cell(pos))),
                Event::PointerButton { pressed: false, .. } if std::mem::take(&mut is_held) => {
                    actions.push(MendAction::Release)
                }
                Event::Key { key: Key::Z, pressed: true, modifiers, .. } if modifiers.command_only() => {
                    actions.push(MendAction::Undo)
                }
                Event::Key { key, pressed: true, .. } if response.has_focus() => {
                    actions.extend(self.take_key(key, response, view, mending))
                }
                _ => {}
            }
        }
        if response.dragged() && !is_held {
            self.camera.pan(response.drag_delta(), view);
        }
        if let Some(place) = response.hover_pos() {
            let factor = ui.input_mut(|input| {
                input.zoom_delta() * (std::mem::take(&mut input.smooth_scroll_delta).y * 0.005).exp()
            });
            if factor != 1.0 {
                self.camera.zoom_at(place, factor, view);
            }
        }
        actions
    }

    fn walls(&mut self, painter: &Painter, view: &View, tracing: &Tracing, revision: Revision) {
        let (cols, rows) = (tracing.walls.size().cols(), tracing.walls.size().rows());
        self.walls.take_if(|(own, _)| *own != revision);
        let (_, texture) = self.walls.get_or_insert_with(|| {
            let texel =
                |&is_wall: &bool| if is_wall { theme::color(FOUND_WALL.faded(0.55)) } else { Color32::TRANSPARENT };
            let image = ColorImage::new([cols, rows], tracing.walls.cells().iter().map(texel).collect());
            let options = egui::TextureOptions { magnification: egui::TextureFilter::Nearest, ..photos::SMOOTH };
            (revision, painter.ctx().load_texture("walls", image, options))
        });
        view.texture(painter, texture.id(), |x, y| {
            let spot = tracing.placement.spot(Point { x: x * cols as f32, y: y * rows as f32 });
            Point { x: spot.x, y: spot.y }
        });
    }

    fn findings(&mut self, painter: &Painter, view: &View, preview: &Preview, mending: &Mending, palette: &Palette) {
        let Ok(content) = preview.content() else { return };
        let Some(placement): Option<Placement> = content.underlay().map(|underlay| underlay.placement) else { return };
        let mut shapes = Vec::new();
        match (content, &preview.tracing) {
            (Content::Maze(maze), Some(tracing)) => {
                self.walls(painter, view, tracing, preview.damage.revision());
                tracing.course.iter().for_each(|course| original::route(course, &mut shapes));
                let least = 15.0 / (view.zoom * placement.cell_side());
                original::ends(maze, (0.75 * original::corridor(maze)).max(least), palette, &mut shapes);
            }
            (Content::Link(board), _) => {
                groups(board, mending.picked().map(|pixel| placement.cell(pixel)), palette, &mut shapes)
            }
            _ => {}
        }
        let placed: Vec<Shape> = shapes.into_iter().map(|shape| original::placed(shape, placement)).collect();
        view.shapes(painter, &placed);
    }

    pub(in crate::ui) fn show(&mut self, ui: &mut Ui, size: Vec2, photo: &Photo, previewing: &Previewing, desk: Desk) {
        let (rect, response) = ui.allocate_exact_size(size, Sense::click_and_drag());
        let keys = EventFilter { horizontal_arrows: true, vertical_arrows: true, escape: false, tab: false };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, keys));
        response.widget_info(|| WidgetInfo::labeled(egui::Role::Canvas, true, tr!("section-picture")));
        let (mending, palette) = (previewing.mending(), desk.palette());

        self.subject.take_if(|(identity, _)| *identity != photo.identity());
        let (_, subject) = *self.subject.get_or_insert_with(|| (photo.identity(), Revision::fresh()));
        let view = self.camera.view(rect, (subject, photo.size()), Framing::with_margin(0.0), ui.pixels_per_point());
        for action in self.take_input(ui, &response, &view, mending) {
            desk.send(FileAction::Mend(action));
        }
        if let Some(pixel) = mending.cursor()
            && response.has_focus()
        {
            self.camera.reveal(Point::middle(pixel), &view);
        }

        let painter = ui.painter_at(rect);
        painter.rect_filled(rect, 8, theme::color(palette.ground));
        let (width, height) = (photo.size().cols() as f32, photo.size().rows() as f32);
        view.texture(&painter, photos::texture(ui.ctx(), photo), |x, y| Point { x: x * width, y: y * height });
        if let Some(preview) = previewing.preview() {
            self.findings(&painter, &view, preview, mending, palette);
        }
        hand(&painter, &view, mending, previewing.options().picture.crop, palette);
        if response.has_focus() {
            painter.rect_stroke(rect, 8, (2.0, theme::ACCENT), egui::StrokeKind::Inside);
        }
        response.on_hover_cursor(CursorIcon::Crosshair);
    }
}
