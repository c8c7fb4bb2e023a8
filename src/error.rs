//! The one error type.

use std::fmt;
use std::path::Path;
use std::sync::Arc;

use crate::text::Msg;

/// A result whose error is Mazelink's [`Error`].
pub type Result<T> = std::result::Result<T, Error>;

/// Why something could not be done. Its `Display` is a sentence that names the cause.
#[derive(Clone, Debug, PartialEq)]
pub struct Error(Box<Details>);

/// What sort of thing went wrong, for a program to act on.
///
/// ```
/// use mazelink::ErrorKind;
/// use mazelink::maze::Maze;
///
/// assert_eq!("S?G".parse::<Maze>().unwrap_err().kind(), ErrorKind::UnknownSymbol);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A file or a stream could not be read or written.
    Io,
    /// The work was stopped before its end.
    Cancelled,
    /// A board or a file is past a stated limit.
    TooLarge,
    /// The file was written by a newer Mazelink.
    NewerVersion,
    /// The bytes are neither text nor a binary format that Mazelink reads.
    NotText,
    /// The text holds no board.
    NoBoard,
    /// Every cell of the maze is a wall.
    NoFloor,
    /// The file breaks the rules of its format.
    Malformed,
    /// A symbol has no meaning, and needs to be given one.
    UnknownSymbol,
    /// A maze was given for a Lianliankan board, or the other way round.
    WrongMode,
    /// A position is off the board or on a wall, or a goal is lacking.
    BadPosition,
    /// An option, an ID or a name is not valid.
    BadArgument,
    /// The board does not allow this search, deal, round or format.
    Unsuitable,
    /// The desktop lacks something that the window needs.
    Desktop,
    /// A fault in Mazelink itself.
    Internal,
    /// A search reached its stated limit with no answer.
    Undecided,
}

#[derive(Clone, Debug, PartialEq)]
struct Details {
    kind: ErrorKind,
    cause: Msg,
    file: Option<String>,
    line: Option<usize>,
    column: Option<usize>,
    cell: Option<String>,
    source: Option<SystemError>,
}

/// The system's own error, shared so that ours can be cloned.
#[derive(Clone, Debug)]
struct SystemError(Arc<std::io::Error>);

impl PartialEq for SystemError {
    fn eq(&self, other: &Self) -> bool {
        self.0.kind() == other.0.kind()
    }
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, cause: Msg) -> Self {
        Self(Box::new(Details { kind, cause, file: None, line: None, column: None, cell: None, source: None }))
    }

    pub(crate) fn at_line(mut self, line: usize) -> Self {
        self.0.line = Some(line);
        self
    }

    pub(crate) fn at(mut self, line: usize, column: usize) -> Self {
        self.0.column = Some(column);
        self.at_line(line)
    }

    /// For a spreadsheet's cell, counted from 1.
    pub(crate) fn at_cell(mut self, row: usize, col: usize) -> Self {
        let rest = |&col: &usize| (col > 26).then(|| (col - 1) / 26);
        let letters: Vec<char> =
            std::iter::successors(Some(col), rest).map(|col| char::from(b'A' + ((col - 1) % 26) as u8)).collect();
        self.0.cell = Some(format!("{}{row}", letters.iter().rev().collect::<String>()));
        self.at_line(row)
    }

    pub(crate) fn in_file(mut self, path: &Path) -> Self {
        self.0.file.get_or_insert_with(|| path.display().to_string());
        self
    }

    /// With a sentence more.
    pub(crate) fn followed_by(mut self, more: Msg) -> Self {
        self.0.cause = msg!("two-sentences", first = self.0.cause.clone(), second = more);
        self
    }

    /// The line of the input that is at fault, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.0.line
    }

    /// What sort of thing went wrong.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    pub(crate) fn message(&self) -> Msg {
        let cause = self.0.cause.clone();
        let placed = match (self.0.line, self.0.column) {
            _ if let Some(cell) = &self.0.cell => msg!("at-cell", cell = cell.as_str(), cause = cause),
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

/// The source of an [`ErrorKind::Io`] is the [`std::io::Error`] behind it, where there is one.
///
/// ```
/// use std::error::Error;
///
/// let error = mazelink::Error::from(std::fs::read("no such file").unwrap_err());
/// let source = error.source().and_then(|source| source.downcast_ref::<std::io::Error>());
/// assert_eq!(source.map(std::io::Error::kind), Some(std::io::ErrorKind::NotFound));
/// ```
impl std::error::Error for Error {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        Some(&*self.0.source.as_ref()?.0)
    }
}

/// Whether another program has the file open, and will not share it.
pub(crate) fn is_in_use(error: &std::io::Error) -> bool {
    const SHARING_VIOLATION: i32 = 32;
    const LOCK_VIOLATION: i32 = 33;
    const USER_MAPPED_FILE: i32 = 1224;
    let is_windows_code = matches!(error.raw_os_error(), Some(SHARING_VIOLATION | LOCK_VIOLATION | USER_MAPPED_FILE));
    error.kind() == std::io::ErrorKind::ResourceBusy || cfg!(windows) && is_windows_code
}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        use std::io::ErrorKind as Cause;
        let mut own = match error.kind() {
            _ if is_in_use(&error) => error!(Io, "io-in-use"),
            Cause::NotFound => error!(Io, "io-not-found"),
            Cause::PermissionDenied | Cause::ReadOnlyFilesystem => error!(Io, "io-denied"),
            Cause::StorageFull | Cause::QuotaExceeded => error!(Io, "io-full"),
            Cause::IsADirectory => error!(Io, "io-folder"),
            Cause::BrokenPipe => error!(Io, "io-closed"),
            _ => error!(Io, "io-other", detail = error.to_string()),
        };
        own.0.source = Some(SystemError(Arc::new(error)));
        own
    }
}
