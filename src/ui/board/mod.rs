//! The canvas in the middle of the window: its cameras, and what the pointer does on it.

mod camera;
mod cells;
mod light_table;
mod minimap;
mod paint;
mod preview;
mod rooms;
mod round;
mod run;
mod scenes;
mod texels;
pub(super) mod thumbnail;
mod view_painter;

use egui::{
    Context, CursorIcon, Event, EventFilter, Key, MouseWheelUnit, PointerButton, Pos2, Rect, Sense, Ui, Vec2,
    WidgetInfo, vec2,
};

use camera::{Camera, Framing, View};
use cells::CellTextures;
pub(super) use light_table::FOUND_WALL;
pub(super) use paint::Brush;
pub(super) use preview::{PreviewCanvas, Routes};

use super::desk::Desk;
use super::keys::canvas_id;
use super::{backdrop, theme};
use crate::app::action::{Action, Input};
use crate::app::command::Chord;
use crate::app::edit::{Button, EditAction, Revision};
use crate::app::scene::Scene;
use crate::app::tabs::{BoardInput, Tab, Tabs};
use crate::app::watch::Playback;
use crate::grid::{Pos, Size};
use crate::link::Words;
use crate::link::round::Phase;
use crate::observe::Place;
use crate::picture::Point;
use crate::text::Msg;

/// What a held button is doing.
#[derive(Clone, Copy, PartialEq)]
enum ButtonUse {
    Acting,
    Panning(Pos2),
    /// On the minimap.
    Steering,
}

/// What is kept for each tab.
#[derive(Default)]
struct TabCanvas {
    camera: Camera,
    cells: CellTextures,
    minimap: CellTextures,
}

#[derive(Default)]
pub(super) struct Canvas {
    stages: [TabCanvas; Tab::ALL.len()],
    /// The textures of each run that is being watched.
    lanes: Vec<CellTextures>,
    /// The views that were last drawn: one, or one for each run.
    views: Vec<View>,
    minimap: Option<View>,
    hold: Option<(PointerButton, ButtonUse)>,
    /// While Space is down in an editor: whether it has been used to pan, and so is no key press.
    space: Option<bool>,
    /// Where the pointer is, if that is on the board.
    pub(super) pointed: Option<Point>,
    /// The place of the stack or queue entry that is being pointed at.
    pub(super) lit: Option<Place>,
}

/// What is at a point in words, for the status line and for screen readers.
pub(super) fn describe(tabs: &Tabs, point: Point, desk: Desk) -> Option<Msg> {
    let ((pos, words), base) = (tabs.shown().describe(point)?, desk.settings().notation().base());
    let Pos { row, col } = pos.offset(base, base);
    Some(words.with("row", row).with("col", col))
}

/// Where the keyboard is on the board.
fn cursor(tabs: &Tabs) -> Point {
    tabs.playback().and_then(Playback::cursor).unwrap_or(tabs.shown().cursor())
}

impl Canvas {
    pub(super) fn zoom(&self) -> Option<f32> {
        self.views.first().map(|view| view.zoom)
    }

    /// Where the middle of a cell was last drawn.
    #[cfg(test)]
    pub(super) fn place_of(&self, pos: Pos) -> Pos2 {
        self.views[0].point(Point::middle(pos))
    }

    #[cfg(test)]
    pub(super) fn place_of_point(&self, point: Point) -> Pos2 {
        self.views[0].point(point)
    }

    fn view_at(&self, ctx: &Context, place: Pos2) -> Option<View> {
        let is_on_top = ctx.layer_id_at(place).is_none_or(|layer| layer.order == egui::Order::Background);
        self.views.iter().copied().find(|view| is_on_top && view.rect.contains(place))
    }

    fn camera(&mut self, tabs: &Tabs) -> &mut Camera {
        &mut self.stages[tabs.active() as usize].camera
    }

    fn pointed_view(&self, ctx: &Context) -> Option<(Pos2, View)> {
        let place = ctx.pointer_latest_pos()?;
        Some((place, self.view_at(ctx, place)?))
    }

    fn zoom_at_pointer(&mut self, ctx: &Context, factor: f32, tabs: &Tabs) {
        if let Some((place, view)) = self.pointed_view(ctx) {
            let zoomed = self.camera(tabs).zoom_at(place, factor, &view);
            self.views.iter_mut().filter(|own| own.rect == view.rect).for_each(|own| *own = zoomed);
        }
    }

    fn scroll(&mut self, ctx: &Context, unit: MouseWheelUnit, delta: Vec2, with_command: bool, tabs: &Tabs) {
        // In a round a stray touch of the wheel should not move the board.
        if tabs.scene() == Scene::Playing && self.camera(tabs).is_fitted && !with_command {
            return;
        }
        // A touchpad scrolls by points, and pans; a wheel scrolls by lines, and zooms.
        let is_touchpad = unit == MouseWheelUnit::Point;
        if !is_touchpad || with_command {
            let steps = delta.y * if is_touchpad { 0.005 } else { 0.2 };
            self.zoom_at_pointer(ctx, steps.clamp(-2.0, 2.0).exp(), tabs);
        } else if let Some((_, view)) = self.pointed_view(ctx) {
            self.camera(tabs).pan(delta, &view);
        }
    }

    fn press(&mut self, ctx: &Context, place: Pos2, button: PointerButton, is_plain: bool, tabs: &Tabs) -> Vec<Action> {
        let Some(view) = self.view_at(ctx, place) else { return Vec::new() };
        let mut actions = self.let_go();
        ctx.memory_mut(|memory| memory.request_focus(canvas_id()));
        if let Some(map) = self.minimap.filter(|map| minimap::frame(map).contains(place)) {
            self.camera(tabs).centre_on(map.point_under(place));
            self.hold = Some((button, ButtonUse::Steering));
            return actions;
        }
        let is_plain = is_plain && self.space.as_mut().map(|is_used| *is_used = true).is_none();
        let acting_button = match button {
            PointerButton::Primary => Some(Button::Left),
            PointerButton::Secondary => Some(Button::Right),
            _ => None,
        };
        let acting_button = acting_button.filter(|&button| is_plain && tabs.shown().takes_press(button));
        actions.extend(acting_button.map(|button| BoardInput::Press(view.point_under(place), button).into()));
        self.hold = Some((button, if acting_button.is_some() { ButtonUse::Acting } else { ButtonUse::Panning(place) }));
        actions
    }

    fn let_go(&mut self) -> Vec<Action> {
        if let Some((_, ButtonUse::Acting)) = self.hold.take() { vec![EditAction::Release.into()] } else { Vec::new() }
    }

    /// Every pointer event counts, not only the last of a frame, so that no part of a stroke and no click is lost.
    pub(super) fn take_event(&mut self, ctx: &Context, event: &Event, is_covered: bool, tabs: &Tabs) -> Vec<Action> {
        let Some(first) = self.views.first().copied() else { return Vec::new() };
        match (event, self.hold) {
            (&Event::PointerMoved(place), Some((button, ButtonUse::Panning(last)))) => {
                self.camera(tabs).pan(place - last, &first);
                self.hold = Some((button, ButtonUse::Panning(place)));
            }
            (&Event::PointerMoved(place), Some((_, ButtonUse::Steering))) => {
                if let Some(map) = self.minimap {
                    self.camera(tabs).centre_on(map.point_under(place));
                }
            }
            (&Event::PointerMoved(place), hold) if hold.is_some() || !is_covered && first.rect.contains(place) => {
                return vec![BoardInput::Drag(first.point_under(place)).into()];
            }
            (&Event::PointerButton { button, pressed: false, .. }, Some((held, _))) if button == held => {
                return self.let_go();
            }
            (Event::WindowFocused(false), Some(_)) => return self.let_go(),
            _ if is_covered => {}
            (&Event::PointerButton { pos, button, pressed: true, modifiers }, _) => {
                return self.press(ctx, pos, button, !modifiers.shift && !modifiers.alt, tabs);
            }
            (&Event::MouseWheel { unit, delta, modifiers, .. }, _) => {
                self.scroll(ctx, unit, delta, modifiers.command, tabs)
            }
            (&Event::Zoom(factor), _) => self.zoom_at_pointer(ctx, factor, tabs),
            _ => {}
        }
        Vec::new()
    }

    /// In an editor Space pans while it is held, so its key press waits until it comes up or another key comes.
    /// Takes what an event means as a key, and gives what is to be sent now.
    pub(super) fn take_key(&mut self, event: &Event, meant: Option<Action>, tabs: &Tabs) -> Vec<Action> {
        let space = || Input::Key(Chord { ctrl: false, shift: false, key: Key::Space.name() }).into();
        match event {
            Event::Key { key: Key::Space, pressed: true, repeat, .. } if self.space.is_some() => {
                self.space = self.space.map(|is_used| is_used || *repeat)
            }
            Event::Key { key: Key::Space, pressed: true, .. }
                if meant == Some(space()) && tabs.scene() == Scene::Editing =>
            {
                self.space = Some(false)
            }
            Event::Key { key, pressed, .. } if *pressed || *key == Key::Space => {
                return (self.space.take() == Some(false)).then(space).into_iter().chain(meant).collect();
            }
            Event::WindowFocused(false) => self.space = None,
            _ => return meant.into_iter().collect(),
        }
        Vec::new()
    }

    pub(super) fn fit(&mut self, tabs: &Tabs) {
        self.camera(tabs).is_fitted = true;
    }

    pub(super) fn zoom_by(&mut self, factor: f32, tabs: &Tabs) {
        if let Some(view) = self.views.first().copied() {
            self.views[0] = self.camera(tabs).zoom_at(view.rect.center(), factor, &view);
        }
    }

    pub(super) fn show_cursor(&mut self, tabs: &Tabs) {
        if let Some(view) = self.views.first().copied() {
            self.camera(tabs).reveal(cursor(tabs), &view);
        }
    }

    /// One rectangle for each run, in whichever arrangement shows the board largest.
    fn split(rect: Rect, count: usize, size: Size) -> Vec<Rect> {
        let part = |cols: usize| vec2(rect.width() / cols as f32, rect.height() / count.div_ceil(cols) as f32);
        let zoom =
            |cols: &usize| ((part(*cols) - vec2(50.0, 70.0)) / vec2(size.cols() as f32, size.rows() as f32)).min_elem();
        let cols = (1..=count).max_by(|a, b| zoom(a).total_cmp(&zoom(b))).unwrap_or(1);
        let corner = |index: usize| rect.min + part(cols) * vec2((index % cols) as f32, (index / cols) as f32);
        (0..count).map(|index| Rect::from_min_size(corner(index), part(cols))).collect()
    }

    pub(super) fn hide(&mut self) {
        (self.views, self.minimap, self.pointed) = (Vec::new(), None, None);
    }

    fn lay_out(&mut self, rect: Rect, subject: (Revision, Size), pixels_per_point: f32, tabs: &Tabs) {
        let lanes = tabs.playback().map_or(1, |playback| playback.lanes.len());
        let labels = paint::RULER + vec2(0.0, if lanes > 1 { 26.0 } else { 0.0 });
        // The margin is in cells, and holds the ring outside a board of tiles.
        let (inset, margin) = match tabs.active() {
            Tab::Maze => (labels, 0.0),
            Tab::Design => (labels, 1.0),
            Tab::Play | Tab::Book => (Vec2::ZERO, 0.65),
            Tab::Rooms => (vec2(0.0, if lanes > 1 { labels.y } else { 0.0 }), rooms::overhang(tabs.rooms().maze())),
        };
        let words = match tabs.active() {
            Tab::Design => Some(&tabs.design().board().words),
            _ => tabs.table().map(|table| &table.round().board().words),
        };
        let wideness = words.map_or(1.0, Words::wideness);
        let framing = match tabs.scene() {
            Scene::Playing => round::framing(rect.size(), subject.1, wideness),
            _ => Framing { wideness, ..Framing::with_margin(margin) },
        };
        let camera = self.camera(tabs);
        let view = |part: Rect| {
            // In a tiny window the panels leave less than no room.
            let room = Rect::from_min_size(part.min + inset, (part.size() - inset).max(Vec2::splat(1.0)));
            camera.view(room, subject, framing, pixels_per_point)
        };
        self.views = Self::split(rect, lanes, subject.1).into_iter().map(view).collect();
        self.minimap = minimap::place(&self.views[0], tabs);
    }

    fn pointer_icon(&self, tabs: &Tabs) -> Option<CursorIcon> {
        if matches!(self.hold, Some((_, ButtonUse::Panning(_)))) {
            return Some(CursorIcon::Grabbing);
        }
        if self.space.is_some() {
            return Some(CursorIcon::Grab);
        }
        let pos = self.pointed?.cell();
        match (tabs.scene(), tabs.active()) {
            (Scene::Editing, Tab::Maze) => tabs.maze().editor().end_at(pos).map(|_| CursorIcon::Grab),
            (Scene::Playing, _) => {
                let round = tabs.table()?.round();
                (round.phase() != Phase::Paused && round.board().piece(pos).is_tile())
                    .then_some(CursorIcon::PointingHand)
            }
            _ => None,
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, tabs: &Tabs, desk: Desk) {
        let Some(subject) = tabs.shown().extent() else { return self.hide() };
        let (rect, palette, id) = (ui.available_rect_before_wrap(), desk.palette(), canvas_id());
        let response = ui.interact(rect, id, Sense::click_and_drag());
        let keys = EventFilter { horizontal_arrows: true, vertical_arrows: true, escape: true, tab: false };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(id, keys));
        response.widget_info(|| {
            let name = describe(tabs, cursor(tabs), desk).map_or(msg!("board"), |cell| msg!("board-at", cell = cell));
            WidgetInfo::labeled(egui::Role::Canvas, true, name)
        });
        ui.ctx().accesskit_node_builder(id, |node| node.set_live(egui::accesskit::Live::Polite));

        match tabs.table() {
            Some(table) => backdrop::paint(ui, rect, 0, backdrop::chosen(Some(table.round().occasion), desk), desk),
            None => {
                ui.painter().rect_filled(rect, 0, theme::color(palette.ground));
            }
        }
        self.lay_out(rect, subject, ui.pixels_per_point(), tabs);
        let under_pointer = |place: Pos2| Some(self.view_at(ui.ctx(), place)?.point_under(place));
        self.pointed = response.hover_pos().and_then(under_pointer).filter(|point| subject.1.contains(point.cell()));
        self.draw(ui, tabs, desk);
        if let Some(icon) = self.pointer_icon(tabs) {
            ui.ctx().set_cursor_icon(icon);
        }
    }
}
