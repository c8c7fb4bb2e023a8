//! Keeps a program within its folder and its limits, as far as each system allows.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(not(any(target_os = "linux", windows)), path = "elsewhere.rs")]
mod system;

pub(super) use system::{is_possible, prepare, processor_time, spawn};
