//! The command line.

mod args;
mod link;
mod maze;
mod output;
mod scenarios;

use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use args::{Cli, Command, Conversion, LinkCommand, Look, MazeCommand, Print, Reading};
use output::Output;

use crate::Result;
use crate::control::Control;
use crate::formats::write::Format;
use crate::formats::{self, Content, Mode, disk, native};
use crate::picture::export::{Picture, Subject, is_picture};

/// What a command found, which is also its exit status. An error is 2.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Answer {
    Yes = 0,
    No = 1,
    Undecided = 3,
}

impl From<bool> for Answer {
    fn from(yes: bool) -> Self {
        if yes { Self::Yes } else { Self::No }
    }
}

/// What the command line asks of the window.
#[derive(Clone, Debug, Default)]
pub(crate) struct Launch {
    pub(crate) file: Option<std::path::PathBuf>,
    pub(crate) mode: Option<Mode>,
    /// A file or a game ID.
    pub(crate) play: Option<std::ffi::OsString>,
    pub(crate) options: formats::Options,
}

pub(crate) fn run(open_window: fn(Launch) -> Result<()>) -> ExitCode {
    let cli = Cli::parse();
    let mut out = Output::new();
    let answer = match cli.command {
        Some(command) => dispatch(command, &mut out).and_then(|answer| Ok(out.flush().map(|()| answer)?)),
        None => {
            let options = cli.reading.options(cli.mode.unwrap_or_default());
            open_window(Launch { file: cli.file, mode: cli.mode, play: cli.play, options }).map(|()| Answer::Yes)
        }
    };
    match answer {
        Ok(answer) => ExitCode::from(answer as u8),
        Err(error) => {
            output::complain(&error);
            ExitCode::from(2)
        }
    }
}

fn dispatch(command: Command, out: &mut Output) -> Result<Answer> {
    match command {
        Command::Maze(MazeCommand::Solve(args)) => maze::solve(&args, out),
        Command::Maze(MazeCommand::Generate(args)) => maze::generate(&args, out),
        Command::Maze(MazeCommand::Scenarios(args)) => scenarios::run(&args, out),
        Command::Maze(MazeCommand::Convert { convert: args, moves }) => {
            let mut maze = load(&args.input, &args.reading, Mode::Maze)?.into_maze()?;
            maze.set_moves(moves.unwrap_or(maze.moves()));
            convert(&Content::Maze(maze), &args, out)
        }
        Command::Link(LinkCommand::Check(args)) => link::check(&args, out),
        Command::Link(LinkCommand::Solve(args)) => link::solve(&args, out),
        Command::Link(LinkCommand::Deal(args)) => link::deal(&args, out),
        Command::Link(LinkCommand::Convert { convert: args, rules }) => {
            match load(&args.input, &args.reading, Mode::Link)? {
                Content::Round(round) if rules.over(round.first.rules)? == round.first.rules => {
                    convert(&Content::Round(round), &args, out)
                }
                content => {
                    let mut board = content.into_board()?;
                    board.rules = rules.over(board.rules)?;
                    convert(&Content::Link(board), &args, out)
                }
            }
        }
        Command::Completions { shell } => {
            clap_complete::generate(shell, &mut Cli::command(), "mazelink", out);
            Ok(Answer::Yes)
        }
    }
}

/// A file's bytes; `-` is standard input.
fn read_input(path: &Path, options: &formats::Options, control: &Control) -> Result<Vec<u8>> {
    match path.to_str() {
        Some("-") => disk::read_from(std::io::stdin().lock(), 0, options, control),
        _ => disk::read(path, options, control),
    }
}

fn load(path: &Path, reading: &Reading, mode: Mode) -> Result<Content> {
    let (options, mut notices) = (reading.options(mode), Vec::new());
    let content = output::with_progress("reading", |control| {
        let bytes = read_input(path, &options, control)?;
        let source = formats::Source::parse(&bytes, &options, &mut notices, control)?;
        drop(bytes);
        source.content(&options, &mut notices)
    });
    output::notify(&notices);
    content.map_err(|error| error.in_file(path))
}

fn title(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// Writes a board in the format that `path` names; `-` is a drawing on standard output.
fn store(content: &Content, path: &Path, look: &Look, print: &Print, out: &mut Output) -> Result<()> {
    if is_picture(path) {
        let tiles = |board| Subject::Link { board, set: look.tiles, line: None };
        let subject = match content {
            Content::Maze(maze) => Subject::Maze(maze),
            Content::Link(board) => tiles(board),
            Content::Round(round) => tiles(round.board()),
        };
        return output::with_progress("drawing", |control| {
            Picture::of(subject, look.style, &title(path)).save(path, control)
        });
    }
    let (is_piped, mut notices) = (path == Path::new("-"), Vec::new());
    if is_piped && print.is_json() {
        return Err(error!("json-and-board"));
    }
    let format = if is_piped { Format::Drawing } else { Format::of(path)? };
    let text = match content {
        Content::Maze(maze) => formats::write::maze(maze, format, &mut notices),
        Content::Link(board) => formats::write::board(board, format, &mut notices)?,
        Content::Round(round) if format == Format::Native => native::write_round(round),
        Content::Round(round) => {
            notices.push(msg!("lost-round"));
            formats::write::board(round.board(), format, &mut notices)?
        }
    };
    if is_piped {
        out.write_all(text.as_bytes())?
    } else {
        disk::write(path, text.as_bytes())?
    }
    output::notify(&notices);
    Ok(())
}

fn convert(content: &Content, args: &Conversion, out: &mut Output) -> Result<Answer> {
    store(content, &args.output, &args.look, &args.print, out)?;
    let size = content.size();
    if args.print.is_json() {
        out.json(&serde_json::json!({ "rows": size.rows(), "cols": size.cols() }))?;
    } else if args.output != Path::new("-") {
        writeln!(out, "Wrote {} ({size})", args.output.display())?;
    }
    Ok(Answer::Yes)
}
