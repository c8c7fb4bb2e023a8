//! The canvas in the middle of the window: its cameras, and what the pointer does on it.

mod camera;
mod cells;
mod paint;
mod round;
mod scenes;

use egui::{
    Context, CursorIcon, Event, EventFilter, Id, MouseWheelUnit, PointerButton, Pos2, Rect, Sense, Ui, WidgetInfo, vec2,
};

use camera::{Camera, View};
use cells::Cells;
pub(super) use paint::Brush;
pub(super) use scenes::Preview;

use super::theme;
use crate::app::edit::Revision;
use crate::app::{App, Button, Input, Request, Scene};
use crate::formats::Mode;
use crate::grid::{Pos, Size};
use crate::link::round::Phase;
use crate::link::{Board, Piece};
use crate::text::Msg;

pub(super) fn id() -> Id {
    Id::unique("board")
}

/// What a held button is doing.
#[derive(Clone, Copy, PartialEq)]
enum Hold {
    Acting,
    Panning(Pos2),
}

/// What is kept for the maze, the link board and the round, each.
#[derive(Default)]
struct Stage {
    camera: Camera,
    cells: Cells,
}

#[derive(Default)]
pub(super) struct Canvas {
    stages: [Stage; 3],
    /// The textures of each run that is being watched.
    lanes: Vec<Cells>,
    /// The views that were last drawn: one, or one for each run.
    views: Vec<View>,
    hold: Option<(PointerButton, Hold)>,
    /// The cell under the pointer.
    pub(super) pointed: Option<Pos>,
    /// The cell of the stack or queue entry that is being pointed at.
    pub(super) lit: Option<Pos>,
}

fn stage_index(app: &App) -> usize {
    if app.mode == Mode::Maze { 0 } else { 2 - usize::from(app.is_designing) }
}

/// The tiles that are showing, if any are.
fn shown_board(app: &App) -> Option<&Board> {
    match app.scene() {
        _ if app.mode == Mode::Maze => None,
        Scene::Replaying => app.replay().map(|replay| replay.board()),
        Scene::Playing => {
            app.play.as_ref().filter(|play| play.round.phase() != Phase::Paused).map(|play| play.round.board())
        }
        Scene::Lobby => None,
        _ => Some(app.link.board()),
    }
}

/// Where the keyboard is on the board.
fn cursor(app: &App) -> Pos {
    match (app.scene(), &app.play, &app.maze.walk) {
        (Scene::Playing, Some(play), _) => play.cursor,
        (Scene::Walking, _, Some(walk)) => walk.at(),
        _ => with_editor!(&app, editor => editor.size().clamp(editor.cursor)),
    }
}

/// A cell in words, for the status line and for screen readers.
pub(super) fn describe(app: &App, pos: Pos) -> Option<Msg> {
    let maze = app.maze.board();
    let what = match (app.mode, shown_board(app)) {
        (Mode::Maze, _) if pos == maze.start() => msg!("cell-start"),
        (Mode::Maze, _) if maze.goals().contains(&pos) => msg!("cell-goal"),
        (Mode::Maze, _) => match maze.grid.get(pos)?.cost() {
            None => msg!("cell-wall"),
            Some(1) => msg!("cell-floor"),
            Some(cost) => msg!("cell-costly", cost = u32::from(cost)),
        },
        (Mode::Link, board) => match board?.grid.get(pos)? {
            Piece::EMPTY => msg!("cell-empty"),
            Piece::STONE => msg!("cell-stone"),
            tile => msg!("cell-tile", name = board?.name(tile)),
        },
    };
    let Pos { row, col } = app.settings.shown(pos);
    Some(msg!("cell-at", row = row, col = col, what = what))
}

impl Canvas {
    pub(super) fn zoom(&self) -> Option<f32> {
        self.views.first().map(|view| view.zoom)
    }

    /// Where the middle of a cell was last drawn.
    #[cfg(test)]
    pub(super) fn place_of(&self, pos: Pos) -> Pos2 {
        self.views[0].point(crate::picture::Point::middle(pos))
    }

    fn view_at(&self, ctx: &Context, place: Pos2) -> Option<View> {
        let is_on_top = ctx.layer_id_at(place).is_none_or(|layer| layer.order == egui::Order::Background);
        self.views.iter().copied().find(|view| is_on_top && view.rect.contains(place))
    }

    fn zoom_at(&mut self, ctx: &Context, factor: f32, app: &App) {
        if let Some((place, view)) = ctx.pointer_latest_pos().and_then(|place| Some((place, self.view_at(ctx, place)?)))
        {
            let zoomed = self.stages[stage_index(app)].camera.zoom_at(place, factor, &view);
            self.views.iter_mut().filter(|own| own.rect == view.rect).for_each(|own| *own = zoomed);
        }
    }

    /// Every pointer event counts, not only the last of a frame, so that no part of a stroke and no click is lost.
    pub(super) fn take_event(&mut self, ctx: &Context, event: &Event, is_covered: bool, app: &mut App) {
        let Some(first) = self.views.first().copied() else { return };
        let camera = &mut self.stages[stage_index(app)].camera;
        match (event, self.hold) {
            (&Event::PointerMoved(place), Some((button, Hold::Panning(last)))) => {
                camera.pan(place - last, &first);
                self.hold = Some((button, Hold::Panning(place)));
            }
            (&Event::PointerMoved(place), hold) if hold.is_some() || !is_covered && first.rect.contains(place) => {
                app.send(Input::Drag(first.cell(place)));
            }
            (&Event::PointerButton { button, pressed: false, .. }, Some((held, _))) if button == held => {
                self.let_go(app)
            }
            (Event::WindowFocused(false), Some(_)) => self.let_go(app),
            _ if is_covered => {}
            (&Event::PointerButton { pos, button, pressed: true, modifiers }, _) => {
                let Some(view) = self.view_at(ctx, pos) else { return };
                self.let_go(app);
                ctx.memory_mut(|memory| memory.request_focus(id()));
                let acts = matches!(app.scene(), Scene::Editing | Scene::Playing) && !modifiers.shift && !modifiers.alt;
                self.hold = Some((
                    button,
                    match button {
                        PointerButton::Primary | PointerButton::Secondary if acts => {
                            app.send(Input::Press(
                                view.cell(pos),
                                if button == PointerButton::Primary { Button::Left } else { Button::Right },
                            ));
                            Hold::Acting
                        }
                        _ => Hold::Panning(pos),
                    },
                ));
            }
            // In a round a stray touch of the wheel should not move the board.
            (Event::MouseWheel { modifiers, .. }, _)
                if app.scene() == Scene::Playing && camera.is_fitted && !modifiers.command => {}
            // A touchpad scrolls by points, and pans; a wheel scrolls by lines, and zooms.
            (&Event::MouseWheel { unit: MouseWheelUnit::Point, delta, modifiers, .. }, _) if !modifiers.command => {
                if let Some(view) = ctx.pointer_latest_pos().and_then(|place| self.view_at(ctx, place)) {
                    self.stages[stage_index(app)].camera.pan(delta, &view);
                }
            }
            (&Event::MouseWheel { unit, delta, .. }, _) => {
                self.zoom_at(
                    ctx,
                    (delta.y * if unit == MouseWheelUnit::Point { 0.005 } else { 0.2 }).clamp(-2.0, 2.0).exp(),
                    app,
                );
            }
            (&Event::Zoom(factor), _) => self.zoom_at(ctx, factor, app),
            _ => {}
        }
    }

    fn let_go(&mut self, app: &mut App) {
        if let Some((_, Hold::Acting)) = self.hold.take() {
            app.send(Input::Release);
        }
    }

    pub(super) fn serve(&mut self, request: &Request, app: &App) {
        let (Some(view), camera) = (self.views.first_mut(), &mut self.stages[stage_index(app)].camera) else { return };
        match request {
            Request::Zoom(factor) => *view = camera.zoom_at(view.rect.center(), *factor, view),
            Request::ShowCursor => camera.reveal(cursor(app), view),
            _ => camera.is_fitted = true,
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
        (self.views, self.pointed) = (Vec::new(), None);
    }

    pub(super) fn show(&mut self, ui: &mut Ui, app: &App) {
        let (rect, palette) = (ui.available_rect_before_wrap(), app.settings.style.palette());
        let response = ui.interact(rect, id(), Sense::click_and_drag());
        ui.memory_mut(|memory| {
            memory.set_focus_lock_filter(
                id(),
                EventFilter { horizontal_arrows: true, vertical_arrows: true, escape: true, tab: false },
            )
        });
        response.widget_info(|| {
            let name = describe(app, cursor(app)).map_or(msg!("board"), |cell| msg!("board-at", cell = cell));
            WidgetInfo::labeled(egui::Role::Canvas, true, name)
        });
        ui.ctx().accesskit_node_builder(id(), |node| node.set_live(egui::accesskit::Live::Polite));

        let in_play = app.play.as_ref().filter(|_| stage_index(app) == 2);
        let subject: (Revision, Size) = match in_play {
            Some(play) => (play.identity, play.round.board().size()),
            None => with_editor!(&app, editor => (editor.document.identity(), editor.size())),
        };
        ui.painter().rect_filled(rect, 0, theme::color(if in_play.is_some() { palette.felt } else { palette.ground }));
        let lanes = app.playback().map_or(1, |playback| playback.lanes.len());
        let inset = if in_play.is_some() {
            vec2(0.0, 0.0)
        } else {
            paint::RULER + vec2(0.0, if lanes > 1 { 26.0 } else { 0.0 })
        };
        let margin = if app.mode == Mode::Maze { 0.0 } else { 0.8 + f32::from(in_play.is_none()) * 0.2 };
        let camera = &mut self.stages[stage_index(app)].camera;
        let view = |part: Rect| {
            camera.view(Rect::from_min_max(part.min + inset, part.max), subject, margin, ui.pixels_per_point())
        };
        self.views = Self::split(rect, lanes, subject.1).into_iter().map(view).collect();

        let under_pointer = |place: Pos2| Some(self.view_at(ui.ctx(), place)?.cell(place));
        self.pointed = response.hover_pos().and_then(under_pointer).filter(|&pos| subject.1.contains(pos));
        self.draw(ui, app);
        let is_on_end = self.pointed.is_some_and(|pos| app.mode == Mode::Maze && app.maze.editor.end_at(pos).is_some());
        let is_on_tile = self.pointed.zip(shown_board(app)).is_some_and(|(pos, board)| board.piece(pos).is_tile());
        match app.scene() {
            _ if matches!(self.hold, Some((_, Hold::Panning(_)))) => ui.ctx().set_cursor_icon(CursorIcon::Grabbing),
            Scene::Editing if is_on_end => ui.ctx().set_cursor_icon(CursorIcon::Grab),
            Scene::Playing if is_on_tile => ui.ctx().set_cursor_icon(CursorIcon::PointingHand),
            _ => {}
        }
    }
}
