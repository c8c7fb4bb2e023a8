//! The one error type.

use std::fmt;
use std::path::Path;

use crate::text::Msg;

/// A result whose error is Mazelink's [`Error`].
pub type Result<T> = std::result::Result<T, Error>;

/// Why something could not be done. Its `Display` is a sentence that names the cause.
#[derive(Clone, Debug, PartialEq)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq)]
struct Details {
    cause: Msg,
    file: Option<String>,
    line: Option<usize>,
    column: Option<usize>,
}

impl Error {
    pub(crate) fn new(cause: Msg) -> Self {
        Self(Box::new(Details { cause, file: None, line: None, column: None }))
    }

    pub(crate) fn at_line(mut self, line: usize) -> Self {
        self.0.line = Some(line);
        self
    }

    pub(crate) fn at(mut self, line: usize, column: usize) -> Self {
        self.0.column = Some(column);
        self.at_line(line)
    }

    pub(crate) fn in_file(mut self, path: &Path) -> Self {
        self.0.file.get_or_insert_with(|| path.display().to_string());
        self
    }

    /// The line of the input that is at fault, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.0.line
    }

    /// Whether the cause is the message with this key.
    pub(crate) fn is(&self, key: &str) -> bool {
        self.0.cause.key() == key
    }

    pub(crate) fn message(&self) -> Msg {
        let cause = self.0.cause.clone();
        let placed = match (self.0.line, self.0.column) {
            (Some(line), Some(column)) => msg!("at-column", line = line, column = column, cause = cause),
            (Some(line), None) => msg!("at-line", line = line, cause = cause),
            _ => cause,
        };
        match &self.0.file {
            Some(file) => msg!("in-file", file = file.as_str(), cause = placed),
            None => placed,
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

impl std::error::Error for Error {}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        use std::io::ErrorKind;
        match error.kind() {
            ErrorKind::NotFound => error!("io-not-found"),
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => error!("io-denied"),
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => error!("io-full"),
            ErrorKind::IsADirectory => error!("io-folder"),
            ErrorKind::BrokenPipe => error!("io-closed"),
            _ => error!("io-other", detail = error.to_string()),
        }
    }
}
