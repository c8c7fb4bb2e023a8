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

/// The menu that winit gives a macOS program ends it at once on Cmd+Q, with no chance to ask about unsaved work.
/// Without that menu, Cmd+Q arrives as a key.
#[cfg(target_os = "macos")]
pub(super) fn event_loop_hook() -> Option<eframe::EventLoopBuilderHook> {
    use winit::platform::macos::EventLoopBuilderExtMacOS;
    Some(Box::new(|builder| {
        builder.with_default_menu(false);
    }))
}

#[cfg(not(target_os = "macos"))]
pub(super) fn event_loop_hook() -> Option<eframe::EventLoopBuilderHook> {
    None
}
