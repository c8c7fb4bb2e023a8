//! What the command line asks of the window.

use std::ffi::OsString;
use std::path::PathBuf;

use crate::formats::{Mode, Options};

#[derive(Clone, Debug, Default)]
pub(crate) struct Launch {
    pub(crate) file: Option<PathBuf>,
    pub(crate) mode: Option<Mode>,
    /// A file or a game ID.
    pub(crate) play: Option<OsString>,
    pub(crate) options: Options,
}
