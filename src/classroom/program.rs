//! Runs a student's program once, within limits. This is no sandbox.

use std::ffi::OsString;
use std::fs::File;
use std::io::{Read, Seek, Write};
use std::process::ExitStatus;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::printed;
use crate::control::Control;
use crate::{Error, Result};

/// For standard output, and again for standard error.
const MOST_OUTPUT: u64 = 1 << 20;

/// The status of the `python` that Windows comes with, which only points to the Store. No other system's go so high.
const NOT_INSTALLED: i32 = 9009;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Program {
    /// The program and its arguments. No shell sees them.
    pub(crate) words: Vec<OsString>,
    pub(crate) time_limit: Duration,
}

#[derive(Clone, Copy)]
pub(super) enum Ending {
    Exited(ExitStatus),
    OutOfTime,
    Flooded,
}

pub(super) struct Run {
    pub(super) ending: Ending,
    pub(super) output: String,
    pub(super) errors: String,
}

/// Ends a program and all that it started, however the wait for it ends.
struct Family(Box<dyn ChildWrapper>);

impl Drop for Family {
    fn drop(&mut self) {
        // Both fail if all have ended already.
        let _ = self.0.start_kill();
        let _ = self.0.wait();
    }
}

fn text_in(mut file: File) -> Result<String> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.take(MOST_OUTPUT).read_to_end(&mut bytes)?;
    Ok(printed::text(&bytes).unwrap_or_default())
}

impl Program {
    fn start(&self, [input, output, errors]: [File; 3]) -> Result<Family> {
        let (name, arguments) = self.words.split_first().ok_or_else(|| error!(BadArgument, "no-program"))?;
        let mut command = CommandWrap::with_new(name, |command| {
            command.args(arguments).stdin(input).stdout(output).stderr(errors);
        });
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        {
            use process_wrap::std::{CreationFlags, JobObject, KillOnDrop};
            super::console::forbid_crash_dialogs();
            let hidden_console = CreationFlags(windows_sys::Win32::System::Threading::CREATE_NO_WINDOW);
            command.wrap(hidden_console).wrap(KillOnDrop).wrap(JobObject);
        }
        let not_started = |error| {
            error!(
                Io,
                "program-not-started",
                name = name.to_string_lossy().into_owned(),
                cause = Error::from(error).message()
            )
        };
        command.spawn().map(Family).map_err(not_started)
    }

    /// The streams are files, so that nothing here can be blocked by a program or by a child that outlives it.
    pub(super) fn run(&self, input: &str, control: &Control) -> Result<Run> {
        let [mut given, output, errors] = [tempfile::tempfile()?, tempfile::tempfile()?, tempfile::tempfile()?];
        given.write_all(input.as_bytes())?;
        given.rewind()?;
        let (mut family, began) = (self.start([given, output.try_clone()?, errors.try_clone()?])?, Instant::now());
        #[cfg(windows)]
        let mut has_enter = false;
        let ending = loop {
            control.check()?;
            #[cfg(windows)]
            if !has_enter && began.elapsed() > Duration::from_millis(100) {
                has_enter = true;
                super::console::have_enter_pressed_for(family.0.id())?;
            }
            // The wrapper would wait for the program's children as well.
            let status = family.0.inner_mut().try_wait()?;
            if output.metadata()?.len().max(errors.metadata()?.len()) > MOST_OUTPUT {
                break Ending::Flooded;
            } else if let Some(status) = status {
                break Ending::Exited(status);
            } else if began.elapsed() > self.time_limit {
                break Ending::OutOfTime;
            }
            std::thread::sleep((began.elapsed() / 10).clamp(Duration::from_micros(300), Duration::from_millis(5)));
        };
        drop(family);
        if matches!(ending, Ending::Exited(status) if status.code() == Some(NOT_INSTALLED)) {
            return Err(error!(Io, "program-not-installed", name = self.words[0].to_string_lossy().into_owned()));
        }
        Ok(Run { ending, output: text_in(output)?, errors: text_in(errors)? })
    }
}
