//! The window. This is the only layer that knows egui, and this file is the only one that can change the app.

mod backdrop;
#[cfg(feature = "bench-ui")]
pub(crate) mod bench;
mod board;
mod book_fields;
mod desk;
mod dialogs;
mod fonts;
mod icons;
mod keys;
mod menus;
mod panels;
mod photos;
mod picker;
mod placement;
mod platform;
mod searches;
mod sound;
mod startup;
#[cfg(test)]
mod tests;
mod theme;
mod trail;
mod widgets;

use std::path::Path;
use std::sync::{Arc, Weak};
use std::time::Duration;

use egui::{Context, Ui, ViewportCommand};

use crate::Result;
use crate::app::action::{Action, AppAction, Input};
use crate::app::files::FileAction;
use crate::app::jobs::{Executor, Threads};
use crate::app::services::Request;
use crate::app::{App, Modal, store};
use crate::launch::Launch;
use desk::{Desk, Outbox};

/// In points. A tiling window manager may give less, and then nothing could be read or pressed.
const SMALLEST_LAYOUT: egui::Vec2 = egui::vec2(320.0, 160.0);

struct Window {
    app: App,
    canvas: board::Canvas,
    preview: board::PreviewCanvas,
    fonts: fonts::Fonts,
    picker: picker::Picker,
    speaker: sound::Speaker,
    title: String,
    /// In seconds. A hidden window gets no frames, and egui's own clock stands still meanwhile.
    time: f64,
    placing: placement::Placing,
    /// While presenting, whether the window filled the screen before.
    was_full: Option<bool>,
}

pub(crate) fn open_window(launch: Launch) -> Result<()> {
    let folder = store::usual_folder();
    let settings = folder.as_deref().and_then(store::peek).unwrap_or_default();
    startup::run(placement::viewport(&settings), &|creation| {
        let ctx = &creation.egui_ctx;
        let mut window = Window::new(ctx, folder.as_deref(), threads(ctx), true);
        window.picker = picker::Picker::new(creation.winit_window().map(Arc::downgrade).unwrap_or_default());
        platform::install_menu(ctx);
        window.app.launch(launch.clone());
        Box::new(window)
    })
}

fn threads(ctx: &Context) -> Box<dyn Executor> {
    let ctx = ctx.clone();
    Box::new(Threads(Arc::new(move || ctx.request_repaint())))
}

impl Window {
    /// Unless `is_real`, the system's fonts, language and sound are left alone.
    fn new(ctx: &Context, folder: Option<&Path>, executor: Box<dyn Executor>, is_real: bool) -> Self {
        let app = App::new(folder, executor);
        theme::install(ctx);
        ctx.set_zoom_factor(app.settings().zoom);
        let mut window = Self {
            app,
            canvas: board::Canvas::default(),
            preview: board::PreviewCanvas::default(),
            fonts: fonts::Fonts::new(is_real),
            picker: picker::Picker::new(Weak::new()),
            speaker: sound::Speaker::new(is_real),
            title: String::new(),
            time: 0.0,
            placing: placement::Placing::Begin,
            was_full: None,
        };
        window.follow_language(ctx);
        window
    }

    fn follow_language(&mut self, ctx: &Context) {
        if let Err(error) = self.fonts.follow(ctx, self.app.settings().language()) {
            self.app.send(AppAction::Fail(error));
        }
    }

    fn follow_presenting(&mut self, ctx: &Context) {
        if self.app.is_presenting() && self.was_full.is_none() {
            self.was_full = Some(ctx.input(|input| input.viewport().fullscreen == Some(true)));
            ctx.send_viewport_cmd(ViewportCommand::Fullscreen(true));
        } else if let Some(was_full) = self.was_full.take_if(|_| !self.app.is_presenting()) {
            ctx.send_viewport_cmd(ViewportCommand::Fullscreen(was_full));
        }
    }

    /// Sends keys and clicks in the order in which they happened, however many came in one frame. It gives back
    /// those that must follow what is being typed, which is entered only as the panels are drawn.
    fn take_input(&mut self, ctx: &Context) -> Vec<Action> {
        let (events, dropped) = ctx.input(|input| (input.events.clone(), input.raw.dropped_files.clone()));
        let has_progress = self.app.progress().is_some_and(|job| job.is_blocking() && job.is_slow());
        let is_covered = self.app.modal().is_some() || has_progress || egui::Popup::is_any_open(ctx);
        let (mut after_typing, mut spent) = (Vec::new(), Vec::new());
        for event in &events {
            if let egui::Event::WindowFocused(has_focus) = event {
                self.app.set_focus(*has_focus);
            }
            let pointed = self.canvas.take_event(ctx, event, is_covered, self.app.tabs());
            let meant = keys::action_for(ctx, event, is_covered);
            if meant.is_some() && keys::could_answer(event) {
                spent.push(event);
            }
            let keyed = self.canvas.take_key(event, meant, self.app.tabs());
            for action in pointed.into_iter().chain(keyed) {
                let is_hover = matches!(event, egui::Event::PointerMoved(_)) && after_typing.is_empty();
                if !is_hover && (ctx.text_edit_focused() || !after_typing.is_empty()) {
                    ctx.memory_mut(egui::Memory::stop_text_input);
                    after_typing.push(action);
                } else {
                    self.app.send(action);
                }
            }
        }
        // What the app has taken must not also reach a dialog that it opens in this frame.
        ctx.input_mut(|input| input.events.retain(|event| !spent.contains(&event)));
        if !dropped.is_empty() {
            self.app.send(Input::Drop(dropped.iter().map(|file| file.path().to_owned()).collect()));
        }
        after_typing
    }

    /// Turns a click on the window's close button into a Quit, which may have questions to ask.
    fn take_close_request(&mut self, ctx: &Context) -> bool {
        let is_asked = ctx.input(|input| input.viewport().close_requested()) && !self.app.has_quit();
        if is_asked {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            self.app.send(FileAction::Quit);
        }
        is_asked
    }

    fn think(&mut self, ctx: &Context) {
        self.app.update(Duration::from_secs_f64(self.time));
        for request in self.app.take_requests() {
            match request {
                Request::Fit => self.canvas.fit(self.app.tabs()),
                Request::Zoom(factor) => self.canvas.zoom_by(factor, self.app.tabs()),
                Request::ShowCursor => self.canvas.show_cursor(self.app.tabs()),
                Request::FullScreen => {
                    let is_full = ctx.input(|input| input.viewport().fullscreen == Some(true));
                    ctx.send_viewport_cmd(ViewportCommand::Fullscreen(!is_full));
                }
                Request::Copy(text) => ctx.copy_text(text),
                Request::Paste => ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
                Request::Sound(sound) => self.speaker.play(sound),
                Request::Close => ctx.send_viewport_cmd(ViewportCommand::Close),
            }
        }
    }

    /// Draws everything, and gives the actions that the controls sent.
    fn draw(&mut self, ui: &mut Ui) -> Vec<Action> {
        if (ui.available_size() - SMALLEST_LAYOUT).min_elem() < 0.0 {
            self.canvas.hide();
            egui::CentralPanel::default().show(ui, |ui| ui.label(tr!("window-too-small")));
            return Vec::new();
        }
        let (app, outbox) = (&self.app, Outbox::default());
        let desk = Desk::new(app, &outbox);
        if !app.is_presenting() {
            menus::show(ui, app.tabs(), self.fonts.can_show_chinese(), desk);
        }
        panels::show(ui, app, &mut self.canvas, desk);
        let picking = if let Some(Modal::Picking(picking)) = app.modal() { Some(picking) } else { None };
        self.picker.show(ui.ctx(), picking, desk);
        dialogs::show(ui.ctx(), app, &mut self.preview, desk);
        outbox.into_inner()
    }

    fn frame(&mut self, ui: &mut Ui) {
        let ctx = &ui.ctx().clone();
        self.time = self.time.max(ctx.input(|input| input.time));
        self.app.set_hidden(false);
        self.app.set_style(theme::follow(ctx, self.app.settings().theme));
        let after_typing = self.take_input(ctx);
        self.take_close_request(ctx);
        self.think(ctx);

        for action in self.draw(ui).into_iter().chain(after_typing) {
            self.app.send(action);
            ctx.request_repaint();
        }
        if !self.placing.is_under_way() {
            placement::observed(ctx).into_iter().for_each(|setting| self.app.remember(setting));
        }
        self.think(ctx);
        self.follow_language(ctx);
        self.follow_presenting(ctx);

        let title = self.app.tabs().title();
        if title != self.title {
            self.title.clone_from(&title);
            ctx.send_viewport_cmd(ViewportCommand::Title(title));
            ctx.request_repaint();
        }
        if let Some(wait) = self.app.next_update() {
            ctx.request_repaint_after(wait);
        }
    }

    /// What goes on while the window is minimised or covered: a round pauses, and autosaves are written.
    fn hidden_frame(&mut self, ctx: &Context) {
        self.app.set_hidden(true);
        if self.take_close_request(ctx) {
            ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
        }
        self.think(ctx);
        if let Some(wait) = self.app.next_update() {
            ctx.request_repaint_after(wait.max(Duration::from_millis(200)));
        }
    }
}

impl eframe::App for Window {
    /// Unlike egui's input, this is current while the window is hidden too.
    fn raw_input_hook(&mut self, _: &Context, input: &mut egui::RawInput) {
        self.time = input.time.unwrap_or(self.time);
    }

    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        // Wayland never says that a window is minimised. It only withholds frames, so that egui's clock falls behind.
        if ctx.input(|input| input.viewport().visible() == Some(false) || input.time < self.time) {
            self.hidden_frame(ctx);
        }
    }

    fn ui(&mut self, ui: &mut Ui, frame: &mut eframe::Frame) {
        if let Some(window) = frame.winit_window() {
            self.placing = self.placing.next(ui.ctx(), window, self.app.settings());
        }
        self.frame(ui);
    }

    /// At a fractional scale, a sliver of this shows between panels.
    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        visuals.panel_fill.to_normalized_gamma_f32()
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.app.shut_down();
    }
}
