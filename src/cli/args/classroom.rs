//! The flags of the commands for teachers.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::{MazeQuestion, Print, ReadFlags, one_of};
use crate::choice::Choice;
use crate::classroom::assignment::Problem;
use crate::classroom::marking::Expect;
use crate::grid::Order;
use crate::maze::{Algorithm, Heuristic};
use crate::picture::Paper;

#[derive(Args)]
pub(in crate::cli) struct MazeCheck {
    #[command(flatten)]
    pub(in crate::cli) question: MazeQuestion,
    /// Files of what students printed or typed, or folders of them
    #[arg(value_name = "ANSWER", required = true)]
    pub(in crate::cli) answers: Vec<PathBuf>,
    /// Which path is right: any, a shortest one, or the textbook search's
    #[arg(long, default_value = "any", value_parser = one_of::<Expect>())]
    pub(in crate::cli) expect: Expect,
    /// Take nothing but the answer in its plainest form
    #[arg(long)]
    pub(in crate::cli) strict: bool,
    /// Also write the table of verdicts
    #[arg(long, value_name = "FILE.csv")]
    pub(in crate::cli) csv: Option<PathBuf>,
    #[command(flatten)]
    pub(in crate::cli) print: Print,
    #[command(flatten)]
    pub(in crate::cli) reading: ReadFlags,
}

#[derive(Args)]
#[group(required = true, multiple = false)]
pub(in crate::cli) struct MazeProblem {
    /// The form of the input, and what is asked
    #[arg(long, value_parser = PossibleValuesParser::new(["textbook", "poj3984", "sized"]).try_map(|name| Problem::named(&name)))]
    pub(in crate::cli) problem: Option<Problem>,
    /// The teacher's own assignment
    #[arg(long, value_name = "FILE")]
    pub(in crate::cli) assignment: Option<PathBuf>,
}

#[derive(Args)]
pub(in crate::cli) struct CaseSet {
    /// How many cases [default: 100, or the assignment's]
    #[arg(long, value_name = "N")]
    pub(in crate::cli) cases: Option<usize>,
    /// The same seed gives the same cases [default: the assignment's; else 1, and for `cases` a fresh one]
    #[arg(long, value_name = "N")]
    pub(in crate::cli) seed: Option<u64>,
    #[command(flatten)]
    pub(in crate::cli) print: Print,
}

#[derive(Args)]
#[group(skip)]
pub(in crate::cli) struct Running {
    #[command(flatten)]
    pub(in crate::cli) set: CaseSet,
    /// The processor's time that one run may take [default: 2, or the assignment's]
    #[arg(long, value_name = "SECONDS", allow_negative_numbers = true)]
    pub(in crate::cli) time_limit: Option<f64>,
    /// Take nothing but the answer in its plainest form
    #[arg(long)]
    pub(in crate::cli) strict: bool,
    /// Run source files even if this system cannot keep them from writing anywhere
    #[arg(long)]
    pub(in crate::cli) unconfined: bool,
}

#[derive(Args)]
#[group(skip)]
pub(in crate::cli) struct TestFlags {
    #[command(flatten)]
    pub(in crate::cli) running: Running,
    /// A C, C++, Java or Python file, which is built and confined
    #[arg(value_name = "SOURCE", required_unless_present = "program", conflicts_with = "program")]
    pub(in crate::cli) source: Option<PathBuf>,
    /// A program and its arguments, or a source file; it gets each case on its standard input
    #[arg(last = true, value_name = "PROGRAM")]
    pub(in crate::cli) program: Vec<OsString>,
}

#[derive(Args)]
pub(in crate::cli) struct CaseFiles {
    /// The folder, which is made if need be
    #[arg(value_name = "DIR")]
    pub(in crate::cli) folder: PathBuf,
    #[command(flatten)]
    pub(in crate::cli) set: CaseSet,
}

#[derive(Args)]
pub(in crate::cli) struct GradeFlags {
    /// Each source file, subfolder or zip in it is one student's work
    #[arg(value_name = "FOLDER|ZIP")]
    pub(in crate::cli) class: PathBuf,
    /// The form of the input, and what is asked
    #[arg(long, value_parser = one_of::<Problem>(), required_unless_present = "assignment")]
    pub(in crate::cli) problem: Option<Problem>,
    /// The teacher's own assignment
    #[arg(long, value_name = "FILE", conflicts_with = "problem")]
    pub(in crate::cli) assignment: Option<PathBuf>,
    #[command(flatten)]
    pub(in crate::cli) running: Running,
    /// Also write the table of marks
    #[arg(long, value_name = "FILE.csv")]
    pub(in crate::cli) csv: Option<PathBuf>,
    /// Also write a web page for each student here
    #[arg(long, value_name = "DIR")]
    pub(in crate::cli) feedback: Option<PathBuf>,
}

#[derive(Args)]
pub(in crate::cli) struct KitFlags {
    #[arg(value_name = "OUT.zip")]
    pub(in crate::cli) output: PathBuf,
    #[command(flatten)]
    pub(in crate::cli) problem: MazeProblem,
    #[arg(long, default_value = "a4", value_parser = one_of::<Paper>())]
    pub(in crate::cli) paper: Paper,
}

#[derive(Args)]
pub(in crate::cli) struct ExamFlags {
    #[arg(value_name = "OUT.pdf")]
    pub(in crate::cli) output: PathBuf,
    /// Where the answers go
    #[arg(long, value_name = "KEY.pdf")]
    pub(in crate::cli) key: PathBuf,
    /// A name on each line, or a table with a column of names
    #[arg(long, value_name = "FILE", required_unless_present = "copies")]
    pub(in crate::cli) roster: Option<PathBuf>,
    /// So many papers, with a line for the name
    #[arg(long, value_name = "N", conflicts_with = "roster")]
    pub(in crate::cli) copies: Option<usize>,
    /// The search that students work by hand
    #[arg(long, default_value = "dfs", value_parser = one_of::<Algorithm>())]
    pub(in crate::cli) algorithm: Algorithm,
    /// The order in which the four sides are tried [default: right,down,left,up]
    #[arg(long)]
    pub(in crate::cli) order: Option<Order>,
    /// The estimate of astar and greedy
    #[arg(long, default_value = "auto", value_parser = one_of::<Heuristic>())]
    pub(in crate::cli) heuristic: Heuristic,
    /// The heading of each paper
    #[arg(long, default_value = "")]
    pub(in crate::cli) title: String,
    #[arg(long, default_value = "a4", value_parser = one_of::<Paper>())]
    pub(in crate::cli) paper: Paper,
    /// The same seed gives the same papers [default: a fresh one]
    #[arg(long, value_name = "N")]
    pub(in crate::cli) seed: Option<u64>,
    #[command(flatten)]
    pub(in crate::cli) print: Print,
}
