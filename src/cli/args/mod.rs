//! The commands and their flags.

mod classroom;
mod link;
mod maze;
mod shared;

use std::ffi::OsString;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand};

pub(super) use classroom::{
    CaseFiles, CaseSet, ExamFlags, GradeFlags, KitFlags, MazeCheck, MazeProblem, Running, TestFlags,
};
pub(super) use link::{Check, DealFlags, LinkSolve, RuleFlags};
pub(super) use maze::{BookFlags, Generate, GivenEnd, MazeQuestion, MazeSolve, Scenarios};
pub(super) use shared::{Conversion, Print, Printing, ReadFlags, StyleFlags, Writing};

use crate::choice::Choice;
use crate::formats::{self, Mode};
use crate::maze::Moves;

const EXAMPLES: &str = "Examples:
  mazelink                                  open the window
  mazelink --play L1-8x18k36-n02o-7         play a deal by its game ID
  mazelink maze generate --kind wilson --rows 21 --cols 41 -o maze.txt
  mazelink maze solve maze.txt --algorithm bfs --picture key.png
  mazelink link deal --gravity down -o deal.ron
  mazelink link solve deal.ron --format json

Positions are row,col, counted from 0 at the top left. FILE may be - for standard input.
Exit status: 0 yes, 1 no, 2 error, 3 undecided in the time given.";

fn one_of<T: Choice + Send + Sync>() -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(T::ALL.iter().map(|choice| choice.name())).try_map(|name| T::named(&name))
}

#[derive(Parser)]
#[command(name = "mazelink", version, about, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
pub(super) struct Cli {
    /// A board or a saved round to open in the window
    pub(super) file: Option<PathBuf>,
    /// The mode to open in
    #[arg(long, value_parser = one_of::<Mode>())]
    pub(super) mode: Option<Mode>,
    /// Open the window with a round under way
    #[arg(long, value_name = "FILE|ID", conflicts_with_all = ["file", "mode"])]
    pub(super) play: Option<OsString>,
    #[command(subcommand)]
    pub(super) command: Option<CliCommand>,
    #[command(flatten)]
    pub(super) reading: ReadFlags,
}

#[derive(Subcommand)]
pub(super) enum CliCommand {
    /// Solve, generate and convert mazes
    #[command(subcommand)]
    Maze(MazeCommand),
    /// Check, solve, deal and convert Lianliankan boards
    #[command(subcommand)]
    Link(LinkCommand),
    /// Build, run and grade a class's programs
    #[command(
        after_help = "Example:\n  mazelink grade homework.zip --problem textbook --csv marks.csv --feedback pages/"
    )]
    Grade(GradeFlags),
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(mazelink completions bash)")]
    Completions { shell: clap_complete::Shell },
    /// Used by Mazelink itself, for a tested program that waits for a key
    #[cfg(windows)]
    #[command(hide = true)]
    PressEnter { process: u32 },
}

#[derive(Subcommand)]
pub(super) enum MazeCommand {
    /// Find a path from the start to a goal
    #[command(after_help = "Example:\n  mazelink maze solve maze.txt --algorithm astar --moves eight --to 8,8")]
    Solve(MazeSolve),
    /// Mark students' answers to a maze
    #[command(after_help = "Example:\n  mazelink maze check maze.txt answers/ --expect shortest")]
    Check(MazeCheck),
    /// Run a student's program on many mazes, and shrink the first that it fails on
    #[command(
        after_help = "A source file is confined, and a command is not.\n\nExample:\n  mazelink maze test --problem textbook maze.c"
    )]
    Test {
        #[command(flatten)]
        problem: MazeProblem,
        #[command(flatten)]
        test: TestFlags,
    },
    /// Write pairs of .in and .out files for a grader
    #[command(after_help = "Example:\n  mazelink maze cases tests/ --problem sized --cases 20 --seed 1")]
    Cases {
        #[command(flatten)]
        problem: MazeProblem,
        #[command(flatten)]
        cases: CaseFiles,
    },
    /// Write an assignment's handout, starter code, samples and file as one zip
    #[command(after_help = "Example:\n  mazelink maze kit homework.zip --problem sized")]
    Kit(KitFlags),
    /// Write a different and equally hard paper for each student, and a key
    #[command(
        after_help = "Example:\n  mazelink maze exam exam.pdf --key key.pdf --roster class.csv --algorithm astar"
    )]
    Exam(ExamFlags),
    /// Make a maze from a seed or an ID
    #[command(after_help = "Example:\n  mazelink maze generate --kind prim --rows 21 --cols 41 --seed 7 -o maze.ron")]
    Generate(Generate),
    /// Write a PDF book of mazes that grow harder, with their keys
    #[command(
        after_help = "Example:\n  mazelink maze book mazes.pdf --count 24 --layout round --layout hex --title 'Rainy Day Mazes'"
    )]
    Book(BookFlags),
    /// Run a Moving AI scenario file and compare with its published lengths
    #[command(after_help = "Example:\n  mazelink maze scenarios arena.map.scen")]
    Scenarios(Scenarios),
    #[command(about = format!("Write a maze as {}", formats::extensions(Mode::Maze)))]
    #[command(after_help = "Example:\n  mazelink maze convert maze.txt worksheet.svg --style print")]
    Convert {
        /// The move rule to store
        #[arg(long, value_parser = one_of::<Moves>())]
        moves: Option<Moves>,
        #[command(flatten)]
        convert: Conversion,
    },
}

#[derive(Subcommand)]
pub(super) enum LinkCommand {
    /// Tell whether two tiles link, and by which line
    #[command(after_help = "Example:\n  mazelink link check board.txt 2,2 2,4 --no-outside")]
    Check(Check),
    /// Decide whether a whole board can be cleared
    #[command(after_help = "Example:\n  mazelink link solve board.txt --gravity down --time-limit 2")]
    Solve(LinkSolve),
    /// Run a student's program on HDU 1175, and shrink the first case that it fails on
    #[command(
        after_help = "A source file is confined, and a command is not.\n\nExample:\n  mazelink link test -- ./link"
    )]
    Test(TestFlags),
    /// Write pairs of .in and .out files of HDU 1175 for a grader
    #[command(after_help = "Example:\n  mazelink link cases tests/ --cases 20 --seed 1")]
    Cases(CaseFiles),
    /// Deal a board that can be won
    #[command(after_help = "Example:\n  mazelink link deal --rows 6 --cols 14 --difficulty hard -o deal.ron")]
    Deal(DealFlags),
    #[command(about = format!("Write a board as {}", formats::extensions(Mode::Link)))]
    #[command(after_help = "Example:\n  mazelink link convert board.csv board.ron --stone 1")]
    Convert {
        #[command(flatten)]
        convert: Conversion,
        #[command(flatten)]
        rules: RuleFlags,
    },
}
