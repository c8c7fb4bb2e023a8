//! Systems on which Mazelink has no way to confine a program.

use std::io;
use std::path::Path;
use std::process::{Child, Command};
use std::time::Duration;

pub(in crate::classroom::run) fn is_possible() -> bool {
    false
}

pub(in crate::classroom::run) fn prepare(_scratch: &Path) -> io::Result<()> {
    Ok(())
}

pub(in crate::classroom::run) fn spawn(
    command: &mut Command,
    _writable: Option<&Path>,
    _time_limit: Duration,
) -> io::Result<Child> {
    command.spawn()
}

pub(in crate::classroom::run) fn processor_time(_process: u32) -> Option<Duration> {
    None
}
