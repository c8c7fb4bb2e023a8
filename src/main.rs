// On Windows this keeps a console from opening behind the window.
#![cfg_attr(all(windows, feature = "gui"), windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    #[cfg(windows)]
    join_console();
    mazelink::run()
}

/// Lets subcommands print to the console that started them.
#[cfg(windows)]
fn join_console() {
    use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
    // SAFETY: the call takes no pointer, and merely fails when there is no console. Windows has no safe way to do it.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}
