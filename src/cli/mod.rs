//! The command line.

mod answers;
mod args;
mod assignments;
mod book;
mod grading;
mod link;
mod maze;
mod output;
mod rooms;
mod scenarios;

use std::io::Write;
use std::path::Path;
use std::process::ExitCode;
use std::time::Instant;

use clap::{CommandFactory, Parser};

use args::{Cli, CliCommand, Conversion, LinkCommand, MazeCommand, Print, ReadFlags, Writing};
use output::Output;

use crate::classroom::assignment::{Assignment, Problem};
use crate::control::Control;
use crate::formats::{self, BoardToWrite, Content, Doubt, Draft, Mode, drawing, fetch};
use crate::launch::Launch;
use crate::maze::Algorithm;
use crate::maze::Lesson;
use crate::picture::Style;
use crate::{ErrorKind, Result};

/// What a command found, which is also its exit status. An error is 2.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum CommandResult {
    Yes = 0,
    No = 1,
    Undecided = 3,
}

impl From<bool> for CommandResult {
    fn from(yes: bool) -> Self {
        if yes { Self::Yes } else { Self::No }
    }
}

pub(crate) fn run(open_window: fn(Launch) -> Result<()>) -> ExitCode {
    let cli = Cli::parse();
    let mut out = Output::new();
    let answer = match cli.command {
        Some(command) => dispatch(command, &mut out).and_then(|answer| Ok(out.flush().map(|()| answer)?)),
        None => {
            let options = cli.reading.options(cli.mode.unwrap_or_default());
            open_window(Launch { file: cli.file, mode: cli.mode, play: cli.play, options }).map(|()| CommandResult::Yes)
        }
    };
    match answer {
        Ok(answer) => ExitCode::from(answer as u8),
        Err(error) => {
            output::complain(&error);
            ExitCode::from(if error.kind() == ErrorKind::Undecided { CommandResult::Undecided as u8 } else { 2 })
        }
    }
}

fn dispatch(command: CliCommand, out: &mut Output) -> Result<CommandResult> {
    match command {
        CliCommand::Maze(MazeCommand::Solve(args)) => maze::solve(&args, out),
        CliCommand::Maze(MazeCommand::Check(args)) => answers::check(&args, out),
        CliCommand::Maze(MazeCommand::Test { problem, test }) => grading::test(problem.assignment()?, &test, out),
        CliCommand::Maze(MazeCommand::Cases { problem, cases }) => {
            assignments::write_cases(problem.assignment()?, problem.assignment.is_some(), &cases, out)
        }
        CliCommand::Maze(MazeCommand::Kit(args)) => assignments::write_kit(&args, out),
        CliCommand::Maze(MazeCommand::Exam(args)) => assignments::write_exam(&args, out),
        CliCommand::Grade(args) => grading::grade(&args, out),
        CliCommand::Link(LinkCommand::Test(args)) => grading::test(Assignment::of(Problem::Link), &args, out),
        CliCommand::Link(LinkCommand::Cases(args)) => {
            assignments::write_cases(Assignment::of(Problem::Link), false, &args, out)
        }
        CliCommand::Maze(MazeCommand::Generate(args)) => maze::generate(&args, out),
        CliCommand::Maze(MazeCommand::Book(args)) => book::write(&args, out),
        CliCommand::Maze(MazeCommand::Scenarios(args)) => scenarios::run(&args, out),
        CliCommand::Maze(MazeCommand::Convert { convert: args, moves }) => {
            let (mut content, doubts) = load_with_doubts(&args.input, &args.reading.options(Mode::Maze))?;
            if let Content::Rooms(maze) = &content {
                return if moves.is_some() {
                    Err(error!(BadArgument, "rooms-flags"))
                } else {
                    convert(BoardToWrite::Rooms(maze), None, &args, out)
                };
            }
            if args.writing.look.style != Style::Original {
                content = content.without_needless_picture(&doubts);
            }
            let mut maze = content.into_maze()?;
            maze.set_moves(moves.unwrap_or(maze.moves()));
            convert(BoardToWrite::Maze(&maze), Doubt::lesson_among(&doubts), &args, out)
        }
        CliCommand::Link(LinkCommand::Check(args)) => link::check(&args, out),
        CliCommand::Link(LinkCommand::Solve(args)) => link::solve(&args, out),
        CliCommand::Link(LinkCommand::Deal(args)) => link::deal(&args, out),
        CliCommand::Link(LinkCommand::Convert { convert: args, rules }) => {
            match load(&args.input, &args.reading, Mode::Link)? {
                Content::Round(round) if rules.over(round.first.rules)? == round.first.rules => {
                    convert(BoardToWrite::Round(&round), None, &args, out)
                }
                content => {
                    let mut board = content.into_board()?;
                    board.rules = rules.over(board.rules)?;
                    convert(BoardToWrite::Board(&board), None, &args, out)
                }
            }
        }
        #[cfg(windows)]
        CliCommand::PressEnter { process } => {
            crate::classroom::run::console::press_enter_for(process).map(|()| CommandResult::Yes)
        }
        CliCommand::Completions { shell } => {
            // The generator panics if a write fails, so it writes to memory.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "mazelink", &mut script);
            out.write_all(&script)?;
            Ok(CommandResult::Yes)
        }
    }
}

/// A file's bytes; `-` is standard input.
fn read_input(path: &Path, options: &formats::Options, control: &Control) -> Result<Vec<u8>> {
    match path.to_str() {
        Some("-") => fetch::from_stream(std::io::stdin().lock(), 0, options, control),
        _ => fetch::from_file(path, options, control),
    }
}

fn load(path: &Path, reading: &ReadFlags, mode: Mode) -> Result<Content> {
    load_with_doubts(path, &reading.options(mode)).map(|(content, _)| content)
}

/// The doubts have been printed already.
fn load_with_doubts(path: &Path, options: &formats::Options) -> Result<(Content, Vec<Doubt>)> {
    let (options, mut doubts) = (&options.for_file(path), Vec::new());
    let content = output::with_progress("reading", |control| {
        let bytes = read_input(path, options, control)?;
        let source = formats::Source::parse(&bytes, options, &mut doubts, control)?;
        drop(bytes);
        source.content(options, &mut doubts, control)
    });
    output::notify(&formats::messages(&doubts));
    Ok((content.map_err(|error| error.in_file(path))?, doubts))
}

/// Reads `0.25` or `25%`.
fn share(text: &str) -> Option<f64> {
    let number: f64 = text.trim_end_matches('%').parse().ok()?;
    Some(if text.ends_with('%') { number / 100.0 } else { number })
}

fn title(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn save(path: &Path, draft: &Draft) -> Result<()> {
    let lost = output::with_progress("writing", |control| formats::save(path, draft, control))?;
    output::notify(&lost);
    Ok(())
}

/// Writes the file of `--picture`.
fn save_picture(path: &Path, draft: &Draft) -> Result<()> {
    if !formats::format_of(path).is_ok_and(|format| format.is_picture) {
        return Err(error!(BadArgument, "not-a-picture-name").in_file(path));
    }
    save(path, draft)
}

/// Writes a board in the format that `path` names; `-` is a drawing on standard output.
fn store(subject: BoardToWrite, path: &Path, writing: &Writing, print: &Print, out: &mut Output) -> Result<()> {
    store_with(subject, None, path, writing, print, out)
}

fn store_with(
    subject: BoardToWrite,
    lesson: Option<Lesson>,
    path: &Path,
    writing: &Writing,
    print: &Print,
    out: &mut Output,
) -> Result<()> {
    let title = title(path);
    let draft = Draft { lesson, has_byte_order_mark: writing.bom, ..writing.look.draft(subject, &title) };
    if path != Path::new("-") {
        return save(path, &draft);
    }
    if print.is_json() {
        return Err(error!(BadArgument, "json-and-board"));
    }
    let mut lost = Vec::new();
    drawing::DRAWING.write(&draft, out, &mut lost, &Control::default())?;
    output::notify(&lost);
    Ok(())
}

fn convert(
    subject: BoardToWrite,
    lesson: Option<Lesson>,
    args: &Conversion,
    out: &mut Output,
) -> Result<CommandResult> {
    store_with(subject, lesson, &args.output, &args.writing, &args.print, out)?;
    let size = subject.size();
    if args.print.is_json() {
        out.json(&serde_json::json!({ "rows": size.rows(), "cols": size.cols() }))?;
    } else if args.output != Path::new("-") {
        writeln!(out, "Wrote {} ({size})", args.output.display())?;
    }
    Ok(CommandResult::Yes)
}

/// Gives what a search found, and its seconds. One that gives up still has an answer in JSON.
fn timed_search<T: Send>(
    algorithm: Algorithm,
    args: &args::MazeSolve,
    out: &mut Output,
    search: impl FnOnce(&Control) -> Result<T> + Send,
) -> Result<(T, f64)> {
    let (found, seconds) = output::with_progress("searching", |control| {
        let began = Instant::now();
        (search(control), began.elapsed().as_secs_f64())
    });
    if args.format == args::Printing::Json && found.as_ref().is_err_and(|error| error.kind() == ErrorKind::Undecided) {
        out.json(
            &serde_json::json!({ "found": null, "algorithm": algorithm.to_string(), "path": [], "seconds": seconds }),
        )?;
    }
    Ok((found?, seconds))
}
