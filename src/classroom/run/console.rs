//! Keeps a tested program on Windows from waiting for a person. Windows has no safe way to do either of these.

use std::fs::File;
use std::os::windows::io::AsRawHandle;
use std::os::windows::process::CommandExt;
use std::process::{Command, Stdio};

use windows_sys::Win32::System::Console::{
    AttachConsole, FreeConsole, INPUT_RECORD, INPUT_RECORD_0, KEY_EVENT, KEY_EVENT_RECORD, KEY_EVENT_RECORD_0,
    WriteConsoleInputW,
};
use windows_sys::Win32::System::Diagnostics::Debug::{SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode};
use windows_sys::Win32::System::Threading::DETACHED_PROCESS;

use crate::Result;

/// Programs that are started from now on end at once if they crash or lack a library, with no dialog.
pub(super) fn forbid_crash_dialogs() {
    // SAFETY: it takes only flags.
    unsafe { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX) };
}

/// `getch()` reads the program's hidden console, and not its standard input. A process can be on one console only, so
/// another copy of Mazelink goes there and types.
pub(super) fn have_enter_pressed_for(process: u32) -> Result<()> {
    let mut typist = Command::new(std::env::current_exe()?);
    typist.args(["press-enter", &process.to_string()]).creation_flags(DETACHED_PROCESS);
    typist.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
    Ok(())
}

/// Leaves this process's console for another's, and presses Enter there often enough for a pause at every step.
pub(crate) fn press_enter_for(process: u32) -> Result<()> {
    const PRESSES: usize = 2000;
    const ENTER: u16 = 13;
    // SAFETY: these take only a number, and nothing is printed afterwards.
    let is_attached = unsafe {
        FreeConsole();
        AttachConsole(process) != 0
    };
    if !is_attached {
        return Err(std::io::Error::last_os_error().into());
    }
    let keyboard = File::options().read(true).write(true).open("CONIN$")?;
    let key = KEY_EVENT_RECORD {
        bKeyDown: 1,
        wRepeatCount: 1,
        wVirtualKeyCode: ENTER,
        uChar: KEY_EVENT_RECORD_0 { UnicodeChar: ENTER },
        ..Default::default()
    };
    let presses = vec![INPUT_RECORD { EventType: KEY_EVENT as u16, Event: INPUT_RECORD_0 { KeyEvent: key } }; PRESSES];
    // SAFETY: the handle is open, and the list is as long as the count that is given.
    unsafe { WriteConsoleInputW(keyboard.as_raw_handle(), presses.as_ptr(), PRESSES as u32, &mut 0) };
    Ok(())
}
