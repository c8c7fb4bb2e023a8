//! Building and running students' programs, so that their mistakes harm nobody.

mod build;
mod confine;
#[cfg(windows)]
pub(crate) mod console;
pub(super) mod printed;
mod program;
mod source;

pub(crate) use build::{Built, Tools};
pub(crate) use program::Program;
pub(super) use program::{Ending, ProgramRun};
pub(crate) use source::{Code, SourceFile, is_source};

#[cfg(any(target_os = "linux", windows))]
const MOST_MEMORY: u64 = 2 << 30;
/// For each file, and for all in a program's folder together.
const MOST_WRITTEN: u64 = 64 << 20;

/// Whether this system can keep a program from writing outside its folder.
pub(crate) fn can_confine() -> bool {
    confine::is_possible()
}
