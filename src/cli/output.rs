//! Standard output and standard error, with colour and progress only on a terminal.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Stdout, Write};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread::JoinHandle;
use std::time::Duration;

use serde::{Serialize, Serializer};

use crate::control::Control;
use crate::grid::Pos;
use crate::text::Msg;
use crate::{Error, Result};

/// Boards with a longer side than this are left out of what is printed for a person.
pub(super) const LONGEST_SHOWN: usize = 200;

#[derive(Clone, Copy)]
pub(super) enum TerminalColor {
    Faint = 2,
    Red = 31,
    Green = 32,
    Cyan = 36,
}

/// Standard output. Once its reader has gone, the rest is dropped and the command ends as it would have.
pub(super) struct Output {
    stream: BufWriter<Stdout>,
    has_colour: bool,
}

fn unless_closed<T>(result: io::Result<T>, otherwise: T) -> io::Result<T> {
    result.or_else(|error| if error.kind() == io::ErrorKind::BrokenPipe { Ok(otherwise) } else { Err(error) })
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        unless_closed(self.stream.write(bytes), bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        unless_closed(self.stream.flush(), ())
    }
}

impl Output {
    pub(super) fn new() -> Self {
        let is_wanted = std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
        let is_able = std::env::var_os("TERM").map_or(std::env::var_os("WT_SESSION").is_some(), |name| name != "dumb");
        Self { stream: BufWriter::new(io::stdout()), has_colour: is_wanted && is_able && io::stdout().is_terminal() }
    }

    pub(super) fn paint(&mut self, ink: Option<TerminalColor>, text: impl Display) -> io::Result<()> {
        match ink {
            Some(ink) if self.has_colour => write!(self, "\x1b[{}m{text}\x1b[0m", ink as u8),
            _ => write!(self, "{text}"),
        }
    }

    pub(super) fn json(&mut self, value: &impl Serialize) -> Result<()> {
        serde_json::to_writer(&mut *self, value).map_err(io::Error::from)?;
        Ok(writeln!(self)?)
    }
}

pub(super) fn place(pos: Pos) -> [i32; 2] {
    [pos.row, pos.col]
}

/// Positions as a JSON list, without a copy: a path can hold millions.
pub(super) struct Places<'a>(pub(super) &'a [Pos]);

impl Serialize for Places<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().copied().map(place))
    }
}

pub(super) fn listed(cells: &[Pos]) -> String {
    cells.iter().map(Pos::to_string).collect::<Vec<_>>().join(" ")
}

fn say(text: std::fmt::Arguments) {
    // There is nowhere left to report a failure to write to standard error.
    let _ = io::stderr().write_fmt(text);
}

pub(super) fn notify(notices: &[Msg]) {
    notices.iter().for_each(|notice| say(format_args!("note: {notice}\n")));
}

pub(super) fn complain(error: &Error) {
    say(format_args!("error: {error}\n"));
}

/// Runs `work`, and shows on a terminal how far it has come if it takes more than a moment.
pub(super) fn with_progress<T>(doing: &str, work: impl FnOnce(&Control) -> T) -> T {
    let control = Control::default();
    let _line = io::stderr().is_terminal().then(|| ProgressLine::show(doing.to_owned(), control.clone()));
    work(&control)
}

/// Dropping it rubs the line out.
struct ProgressLine {
    end: mpsc::Sender<()>,
    writer: Option<JoinHandle<()>>,
}

impl ProgressLine {
    fn show(doing: String, control: Control) -> Self {
        let (end, ended) = mpsc::channel();
        let writer = std::thread::spawn(move || {
            let mut shown = String::new();
            while ended.recv_timeout(Duration::from_millis(400)) == Err(RecvTimeoutError::Timeout) {
                shown = format!("{doing} {:3.0}%", control.progress() * 100.0);
                say(format_args!("\r{shown}"));
            }
            if !shown.is_empty() {
                say(format_args!("\r{}\r", " ".repeat(shown.len())));
            }
        });
        Self { end, writer: Some(writer) }
    }
}

impl Drop for ProgressLine {
    fn drop(&mut self) {
        let _ = self.end.send(());
        if let Some(writer) = self.writer.take() {
            let _ = writer.join();
        }
    }
}
