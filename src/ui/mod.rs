//! The window. This is the only layer that knows egui.

#[cfg(feature = "bench-ui")]
pub(crate) mod bench;
mod board;
mod dialogs;
mod fonts;
mod icons;
mod keys;
mod menus;
mod panels;
mod picker;
mod sound;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;

use std::sync::Arc;
use std::time::Duration;

use egui::{Context, Ui, ViewportCommand};

use crate::Result;
use crate::app::command::Command;
use crate::app::store::{self, settings::Settings};
use crate::app::{App, Input, Request};
use crate::cli::Launch;

struct Window {
    app: App,
    canvas: board::Canvas,
    preview: board::Preview,
    fonts: fonts::Fonts,
    picker: picker::Picker,
    speaker: sound::Speaker,
    title: String,
    after_typing: Vec<Input>,
}

fn viewport(settings: &Settings) -> egui::ViewportBuilder {
    let (size, icon) = (settings.window.unwrap_or((1240.0, 780.0)), icons::window_icon());
    let viewport = egui::ViewportBuilder::default()
        .with_title("Mazelink")
        .with_app_id("mazelink")
        .with_inner_size(size)
        .with_min_inner_size((900.0, 600.0))
        .with_maximized(settings.is_maximized)
        .with_drag_and_drop(true);
    egui::ViewportBuilder { position: settings.window_place.map(Into::into), icon: icon.map(Arc::new), ..viewport }
}

pub(crate) fn open_window(launch: Launch) -> Result<()> {
    let has_display = ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"]
        .iter()
        .any(|name| std::env::var_os(name).is_some_and(|value| !value.is_empty()));
    if cfg!(all(unix, not(target_os = "macos"))) && !has_display {
        return Err(error!("no-display", detail = "DISPLAY and WAYLAND_DISPLAY are not set"));
    }
    let folder = store::usual_folder();
    let settings = folder.as_deref().and_then(store::peek_settings).unwrap_or_default();
    let options = eframe::NativeOptions { viewport: viewport(&settings), dithering: false, ..Default::default() };
    let create = |creation: &eframe::CreationContext| -> std::result::Result<Box<dyn eframe::App>, _> {
        let mut window = Window::new(&creation.egui_ctx, folder, true);
        window.app.launch(launch);
        Ok(Box::new(window))
    };
    eframe::run_native("Mazelink", options, Box::new(create))
        .map_err(|error| error!("no-display", detail = error.to_string()))
}

impl Window {
    /// Unless `is_real`, the system's dialogs, fonts, language and sound are left alone.
    fn new(ctx: &Context, folder: Option<std::path::PathBuf>, is_real: bool) -> Self {
        let waker = ctx.clone();
        let mut app = App::new(folder, Arc::new(move || waker.request_repaint()));
        theme::install(ctx);
        ctx.set_zoom_factor(app.settings.zoom);
        let mut fonts = fonts::Fonts::new(is_real);
        fonts.follow(ctx, &mut app);
        Self {
            app,
            canvas: board::Canvas::default(),
            preview: board::Preview::default(),
            fonts,
            picker: picker::Picker::new(is_real),
            speaker: sound::Speaker::new(is_real),
            title: String::new(),
            after_typing: Vec::new(),
        }
    }

    /// Keys and clicks go to the app in the order in which they happened, however many came in one frame.
    fn take_input(&mut self, ctx: &Context) {
        let (events, dropped, is_closing) = ctx
            .input(|input| (input.events.clone(), input.raw.dropped_files.clone(), input.viewport().close_requested()));
        let is_slow = self.app.jobs.blocking().is_some_and(dialogs::is_slow);
        let is_covered = !self.app.dialogs.is_empty() || self.app.picking.is_some() || is_slow || ctx.any_popup_open();
        for event in &events {
            if let egui::Event::WindowFocused(has_focus) = event {
                self.app.has_focus = *has_focus;
            }
            self.canvas.take_event(ctx, event, is_covered, &mut self.app);
            match keys::input_for(ctx, event, is_covered) {
                // What is being typed is entered first, which happens as the panels are drawn.
                Some(input) if ctx.text_edit_focused() || !self.after_typing.is_empty() => {
                    ctx.memory_mut(egui::Memory::stop_text_input);
                    self.after_typing.push(input);
                }
                Some(input) => self.app.send(input),
                None => {}
            }
        }
        if let Some(file) = dropped.first() {
            self.app.send(Input::Open(file.path().to_owned()));
        }
        if is_closing && !self.app.is_closing {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            self.app.picking = None;
            self.app.send(Command::Quit);
        }
    }

    fn serve_requests(&mut self, ctx: &Context) {
        for request in std::mem::take(&mut self.app.requests) {
            match request {
                Request::Fit | Request::Zoom(_) | Request::ShowCursor => self.canvas.serve(&request, &self.app),
                Request::FullScreen => {
                    ctx.send_viewport_cmd(ViewportCommand::Fullscreen(
                        ctx.input(|input| input.viewport().fullscreen != Some(true)),
                    ));
                }
                Request::Copy(text) => ctx.copy_text(text),
                Request::Paste => ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
                Request::Sound(sound) => self.speaker.play(sound),
                Request::Close => ctx.send_viewport_cmd(ViewportCommand::Close),
            }
        }
    }

    fn remember_window(&mut self, ctx: &Context) {
        let (viewport, settings) = (ctx.input(|input| input.viewport().clone()), &mut self.app.settings);
        settings.zoom = ctx.zoom_factor();
        settings.is_maximized = viewport.maximized == Some(true);
        if !settings.is_maximized && viewport.fullscreen != Some(true) && viewport.minimized != Some(true) {
            let unzoomed = |size: egui::Vec2| ((size.x * settings.zoom).round(), (size.y * settings.zoom).round());
            settings.window = viewport.inner_rect.map(|rect| unzoomed(rect.size())).or(settings.window);
            settings.window_place = viewport.outer_rect.map(|rect| unzoomed(rect.min.to_vec2()));
        }
    }

    fn think(&mut self, ctx: &Context) {
        self.app.update(Duration::from_secs_f64(ctx.input(|input| input.time)));
        self.serve_requests(ctx);
    }

    fn frame(&mut self, ui: &mut Ui) {
        let ctx = &ui.ctx().clone();
        theme::follow(ctx, &mut self.app.settings);
        self.take_input(ctx);
        self.think(ctx);
        menus::show(ui, &mut self.app);
        panels::show(ui, &mut self.app, &mut self.canvas);
        for input in std::mem::take(&mut self.after_typing) {
            self.app.send(input);
            ctx.request_repaint();
        }
        self.picker.show(ctx, &mut self.app);
        dialogs::show(ctx, &mut self.app, &mut self.preview);
        self.fonts.follow(ctx, &mut self.app);
        self.remember_window(ctx);
        // What the controls have just changed is taken up now, so that an idle window needs no further frame.
        self.think(ctx);

        let title = self.app.title();
        if title != self.title {
            self.title.clone_from(&title);
            ctx.send_viewport_cmd(ViewportCommand::Title(title));
            ctx.request_repaint();
        }
        if let Some(wait) = self.app.next_update() {
            ctx.request_repaint_after(wait);
        }
    }
}

impl eframe::App for Window {
    /// Runs while the window is hidden too, so that autosaves go on.
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        if ctx.input(|input| input.viewport().visible() == Some(false)) {
            if ctx.input(|input| input.viewport().close_requested()) && !self.app.is_closing {
                for command in [ViewportCommand::CancelClose, ViewportCommand::Minimized(false)] {
                    ctx.send_viewport_cmd(command);
                }
                self.app.send(Command::Quit);
            }
            self.app.has_focus &= ctx.input(|input| input.focused);
            self.think(ctx);
            if let Some(wait) = self.app.next_update() {
                ctx.request_repaint_after(wait.max(Duration::from_millis(200)));
            }
        }
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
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
