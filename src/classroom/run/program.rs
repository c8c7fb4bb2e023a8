//! Runs a program once, within limits.

use std::ffi::OsString;
use std::fs::File;
use std::io::{Read, Seek, Write};
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::sync::Arc;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};
use tempfile::TempDir;

use super::{MOST_WRITTEN, confine, printed};
use crate::control::Control;
use crate::{Error, Result};

/// For standard output, and again for standard error.
const MOST_OUTPUT: u64 = 4 << 20;
/// So much is kept of a program that did not end.
const BEGINNING: u64 = 1 << 14;
const MOST_FILES: usize = 2000;
/// On the clock, a program may wait so many times its limit without using the processor, and run so many times in all.
const LIMITS_IDLE: u32 = 3;
const LIMITS_IN_ALL: u32 = 30;

/// The status of the `python` that Windows comes with, which only points to the Store. No other system's go so high.
const NOT_INSTALLED: i32 = 9009;

/// A folder that is removed once nothing runs in it.
#[derive(Debug)]
pub(super) struct ScratchFolder {
    folder: TempDir,
    is_confined: bool,
}

impl ScratchFolder {
    pub(super) fn new(is_confined: bool) -> Result<Self> {
        let folder = tempfile::Builder::new().prefix("mazelink-").tempdir()?;
        if is_confined {
            confine::prepare(folder.path())?;
        }
        Ok(Self { folder, is_confined })
    }

    pub(super) fn path(&self) -> &Path {
        self.folder.path()
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Program {
    /// The program and its arguments. No shell sees them.
    words: Vec<OsString>,
    /// With none, it is the person's own, and keeps their folder and environment.
    scratch: Option<Arc<ScratchFolder>>,
}

#[derive(Clone, Copy)]
pub(in crate::classroom) enum Ending {
    Exited(ExitStatus),
    OutOfTime,
    Flooded,
}

pub(in crate::classroom) struct ProgramRun {
    pub(in crate::classroom) ending: Ending,
    pub(in crate::classroom) output: String,
    pub(in crate::classroom) errors: String,
    pub(in crate::classroom) took: Duration,
}

/// Ends a program and all that it started, however the wait for it ends.
struct ProcessTree(Box<dyn ChildWrapper>);

impl Drop for ProcessTree {
    fn drop(&mut self) {
        // Both fail if all have ended already.
        let _ = self.0.start_kill();
        let _ = self.0.wait();
    }
}

/// Tells when a program has had its time. It counts the processor's, so that a busy machine fails nobody.
struct TimeAllowance {
    limit: Duration,
    began: Instant,
    used: Duration,
    last_busy: Instant,
}

impl TimeAllowance {
    fn is_over(&mut self, process: u32) -> bool {
        if let Some(used) = confine::processor_time(process).filter(|&used| used > self.used) {
            (self.used, self.last_busy) = (used, Instant::now());
        }
        self.used > self.limit
            || self.last_busy.elapsed() > self.limit * LIMITS_IDLE
            || self.began.elapsed() > self.limit * LIMITS_IN_ALL
    }
}

fn text_in(mut file: File, most: u64) -> Result<String> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.take(most).read_to_end(&mut bytes)?;
    Ok(printed::text(&bytes))
}

fn is_overfull(folder: &Path) -> bool {
    let (mut waiting, mut files, mut bytes) = (vec![folder.to_owned()], 0, 0);
    while let Some(folder) = waiting.pop()
        && files <= MOST_FILES
    {
        for entry in folder.read_dir().into_iter().flatten().flatten().take(MOST_FILES + 1) {
            let Ok(about) = entry.metadata() else { continue };
            if about.is_dir() {
                waiting.push(entry.path());
            }
            (files, bytes) = (files + 1, bytes + about.len());
        }
    }
    files > MOST_FILES || bytes > MOST_WRITTEN
}

/// Gives a command that folder for everything, and no more of the environment than a language needs.
fn move_into(folder: &Path, command: &mut Command) {
    let kept = ["PATH", "JAVA_HOME", "LD_LIBRARY_PATH", "SystemRoot", "ComSpec", "PATHEXT"];
    command
        .current_dir(folder)
        .env_clear()
        .envs(kept.into_iter().filter_map(|name| Some((name, std::env::var_os(name)?))));
    command.envs(["HOME", "USERPROFILE", "TMPDIR", "TMP", "TEMP"].map(|name| (name, folder)));
    command.envs([("LANG", "C.UTF-8"), ("PYTHONUTF8", "1"), ("PYTHONHASHSEED", "0"), ("TERM", "dumb")]);
}

impl Program {
    /// A command that the person gave.
    pub(crate) fn own(words: Vec<OsString>) -> Self {
        Self { words, scratch: None }
    }

    pub(super) fn in_scratch(words: Vec<OsString>, scratch: &Arc<ScratchFolder>) -> Self {
        Self { words, scratch: Some(scratch.clone()) }
    }

    fn start(&self, folder: Option<&Path>, limit: Duration, [input, output, errors]: [File; 3]) -> Result<ProcessTree> {
        let (name, arguments) = self.words.split_first().ok_or_else(|| error!(BadArgument, "no-program"))?;
        let mut command = CommandWrap::with_new(name, |command| {
            command.args(arguments).stdin(input).stdout(output).stderr(errors);
            folder.into_iter().for_each(|folder| move_into(folder, command));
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
            let (name, cause) = (name.to_string_lossy().into_owned(), Error::from(error).message());
            error!(Io, "program-not-started", name = name, cause = cause)
        };
        let writable = if self.scratch.as_ref().is_some_and(|scratch| scratch.is_confined) { folder } else { None };
        command.spawn_with(|command| confine::spawn(command, writable, limit)).map(ProcessTree).map_err(not_started)
    }

    /// A student's program gets an empty folder each time.
    pub(in crate::classroom) fn run(&self, input: &str, limit: Duration, control: &Control) -> Result<ProgramRun> {
        let fresh = self.scratch.as_ref().map(|scratch| tempfile::tempdir_in(scratch.path())).transpose()?;
        self.run_in(fresh.as_ref().map(TempDir::path), input, limit, control)
    }

    /// The streams are files, so that nothing here can be blocked by a program or by a child that outlives it.
    pub(super) fn run_in(
        &self,
        folder: Option<&Path>,
        input: &str,
        limit: Duration,
        control: &Control,
    ) -> Result<ProgramRun> {
        const LOOK_AT_FOLDER: Duration = Duration::from_millis(50);
        let stream = || folder.map_or_else(tempfile::tempfile, tempfile::tempfile_in);
        let [mut given, output, errors] = [stream()?, stream()?, stream()?];
        given.write_all(input.as_bytes())?;
        given.rewind()?;
        let (mut family, began) =
            (self.start(folder, limit, [given, output.try_clone()?, errors.try_clone()?])?, Instant::now());
        let (mut stopwatch, mut looked) =
            (TimeAllowance { limit, began, used: Duration::ZERO, last_busy: began }, began);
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
            let is_time_to_look = looked.elapsed() > LOOK_AT_FOLDER;
            looked = if is_time_to_look { Instant::now() } else { looked };
            if output.metadata()?.len().max(errors.metadata()?.len()) > MOST_OUTPUT
                || is_time_to_look && folder.is_some_and(is_overfull)
            {
                break Ending::Flooded;
            } else if let Some(status) = status {
                break Ending::Exited(status);
            } else if stopwatch.is_over(family.0.id()) {
                break Ending::OutOfTime;
            }
            std::thread::sleep((began.elapsed() / 10).clamp(Duration::from_micros(300), Duration::from_millis(5)));
        };
        drop(family);
        let took = began.elapsed();
        if matches!(ending, Ending::Exited(status) if status.code() == Some(NOT_INSTALLED)) {
            return Err(error!(Io, "program-not-installed", name = self.words[0].to_string_lossy().into_owned()));
        }
        let most = if matches!(ending, Ending::Exited(_)) { MOST_OUTPUT } else { BEGINNING };
        Ok(ProgramRun { ending, output: text_in(output, most)?, errors: text_in(errors, most)?, took })
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    #[test]
    fn a_confined_program_writes_only_in_its_own_folder_and_sees_little_of_the_environment() {
        let (outside, is_confined) = (tempfile::tempdir().unwrap(), confine::is_possible());
        let script = r#"echo a > own; cat own; echo b > "$0/stray"; echo "[$CARGO_MANIFEST_DIR]""#;
        let words = ["sh".into(), "-c".into(), script.into(), outside.path().into()].into();
        let program = Program::in_scratch(words, &Arc::new(ScratchFolder::new(is_confined).unwrap()));
        assert_eq!(program.run("", Duration::from_secs(60), &Control::default()).unwrap().output, "a\n[]\n");
        assert_eq!(outside.path().join("stray").exists(), !is_confined);
    }
}
