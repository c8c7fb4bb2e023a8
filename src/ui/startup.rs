//! Opening the window with whichever renderer works, and telling a person who has no console why it failed.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Mutex;

use eframe::{App, CreationContext, Renderer};
use egui::ViewportBuilder;

use super::platform;
use crate::Result;
use crate::text::Language;

/// Virtual desktops and Remote Desktop may have only OpenGL 1.1, but Windows can always do Direct3D 12 in software.
#[cfg(windows)]
const RENDERERS: &[Renderer] = &[Renderer::Glow, Renderer::Wgpu];
#[cfg(not(windows))]
const RENDERERS: &[Renderer] = &[Renderer::Glow];

/// With its place in the source, which only a hook is told.
static LAST_PANIC: Mutex<String> = Mutex::new(String::new());

type MakeApp<'a> = &'a dyn Fn(&CreationContext) -> Box<dyn App>;

fn remember_panics() {
    let print = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if let Ok(mut last) = LAST_PANIC.lock() {
            *last = info.to_string();
        }
        print(info);
    }));
}

fn run_with_first_renderer(viewport: ViewportBuilder, make_app: MakeApp) -> Result<()> {
    let (has_opened, mut failures) = (Cell::new(false), Vec::new());
    for &renderer in RENDERERS {
        let options =
            eframe::NativeOptions { viewport: viewport.clone(), renderer, dithering: false, ..Default::default() };
        let create = |creation: &CreationContext| {
            has_opened.set(true);
            Ok(make_app(creation))
        };
        let run = AssertUnwindSafe(|| eframe::run_native("Mazelink", options, Box::new(create)));
        let failure = match panic::catch_unwind(run) {
            Ok(Ok(())) => return Ok(()),
            Ok(Err(error)) => error.to_string(),
            Err(_) => LAST_PANIC.lock().map(|last| last.clone()).unwrap_or_default(),
        };
        if has_opened.get() {
            return Err(error!(Internal, "window-crashed", detail = failure));
        }
        failures.push(failure);
    }
    Err(error!(Desktop, "no-display", detail = failures.join("; ")))
}

/// Returns once the window has closed.
pub(super) fn run(viewport: ViewportBuilder, make_app: MakeApp) -> Result<()> {
    platform::require_display()?;
    platform::close_own_console();
    remember_panics();
    run_with_first_renderer(viewport, make_app).inspect_err(|error| {
        Language::of_system().use_on_this_thread();
        let message = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error).set_title("Mazelink");
        message.set_description(error.to_string()).show();
        Language::English.use_on_this_thread();
    })
}
