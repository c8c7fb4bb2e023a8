//! Everything around the canvas.

mod link;
mod lobby;
mod maze;
mod round;
mod status;
mod tools;
mod watch;

use egui::{CentralPanel, Frame, Margin, Panel, ScrollArea, Ui};

use super::board::Canvas;
use crate::app::{App, Scene};
use crate::formats::Mode;

const TOOLS_WIDTH: f32 = 138.0;
const OPTIONS_WIDTH: f32 = 284.0;

fn padded(ui: &Ui, x: i8, y: i8) -> Frame {
    Frame::new().fill(ui.visuals().panel_fill).inner_margin(Margin::symmetric(x, y))
}

fn side(ui: &mut Ui, panel: Panel, width: f32, margin: i8, add: impl FnOnce(&mut Ui)) {
    panel.resizable(false).exact_size(width).frame(padded(ui, 0, 0)).show(ui, |ui| {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| padded(ui, margin, 10).show(ui, add));
    });
}

pub(super) fn show(ui: &mut Ui, app: &mut App, canvas: &mut Canvas) {
    Panel::bottom("status").frame(padded(ui, 12, 1)).show(ui, |ui| status::line(ui, app, canvas));
    let (scene, options) = (app.scene(), Panel::right("options"));
    canvas.lit = None;
    match scene {
        Scene::Editing => {
            side(ui, Panel::left("tools"), TOOLS_WIDTH, 11, |ui| tools::show(ui, app));
            side(ui, options, OPTIONS_WIDTH, 14, |ui| {
                if app.mode == Mode::Maze { maze::options(ui, app) } else { link::options(ui, app) }
            });
        }
        Scene::Walking => side(ui, options, OPTIONS_WIDTH, 14, |ui| maze::walk(ui, app)),
        Scene::Watching | Scene::Replaying => {
            Panel::bottom("timeline").frame(padded(ui, 12, 8)).show(ui, |ui| watch::timeline(ui, app));
            match app.playback().map(|playback| playback.lanes.len()) {
                Some(1) => {
                    side(ui, Panel::right("run"), OPTIONS_WIDTH + 46.0, 14, |ui| canvas.lit = watch::run(ui, app))
                }
                Some(_) => {
                    Panel::bottom("table").frame(padded(ui, 16, 8)).show(ui, |ui| watch::comparison(ui, app));
                }
                None => {}
            }
        }
        Scene::Playing => {
            side(ui, Panel::left("moves"), 84.0, 6, |ui| round::actions(ui, app));
            Panel::top("figures").frame(padded(ui, 16, 6)).show(ui, |ui| round::figures(ui, app));
        }
        Scene::Lobby => {}
    }
    CentralPanel::no_frame().show(ui, |ui| {
        let rect = ui.available_rect_before_wrap();
        if app.scene() == Scene::Lobby {
            canvas.hide();
            lobby::show(ui, app);
        } else {
            canvas.show(ui, app);
        }
        if app.scene() == Scene::Playing {
            round::announcements(ui.ctx(), rect, app);
        }
        status::toasts(ui.ctx(), rect, app);
    });
}
