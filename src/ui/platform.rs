//! What differs from one system to the next in opening the window.

use crate::Result;

pub(super) fn require_display() -> Result<()> {
    let is_set = |name: &str| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    let has_display = ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set);
    if cfg!(all(unix, not(target_os = "macos"))) && !has_display {
        return Err(error!(Desktop, "no-display", detail = "DISPLAY and WAYLAND_DISPLAY are not set"));
    }
    Ok(())
}

/// Mazelink is a console program on Windows, since only then does a shell wait for a subcommand, keep its output in
/// order and get its exit status. Started from the desktop it is given a console of its own, which this closes.
#[cfg(windows)]
pub(super) fn close_own_console() {
    use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};
    let mut processes = [0; 2];
    // SAFETY: the list is as long as the count that is given, and FreeConsole takes nothing. Windows has no safe way.
    unsafe {
        if GetConsoleProcessList(processes.as_mut_ptr(), 2) == 1 {
            FreeConsole();
        }
    }
}

#[cfg(not(windows))]
pub(super) fn close_own_console() {}

/// Replaces the menu that winit gives a macOS program, whose Quit ends it with no chance to ask about unsaved work.
#[cfg(target_os = "macos")]
pub(super) fn install_menu(ctx: &egui::Context) {
    use muda::{Menu, MenuEvent, MenuItem, PredefinedMenuItem as Usual, Submenu};

    let quit = MenuItem::new(tr!("mac-quit"), true, "Cmd+Q".parse().ok());
    let (hide, hide_others) = (Usual::hide(Some(&tr!("mac-hide"))), Usual::hide_others(Some(&tr!("mac-hide-others"))));
    let own = Submenu::with_items("Mazelink", true, &[&hide, &hide_others, &Usual::separator(), &quit]);
    // If it cannot be made, winit's stays.
    let Ok(menu) = own.and_then(|own| Menu::with_items(&[&own])) else { return };
    let (ctx, quit) = (ctx.clone(), quit.id().clone());
    MenuEvent::set_event_handler(Some(std::sync::Arc::new(move |event: MenuEvent| {
        if event.id == quit {
            ctx.send_viewport_cmd(egui::ViewportCommand::Close);
        }
    })));
    menu.init_for_nsapp();
    // It serves until the program ends.
    std::mem::forget(menu);
}

#[cfg(not(target_os = "macos"))]
pub(super) fn install_menu(_: &egui::Context) {}
