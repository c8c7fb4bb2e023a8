//! The flags of the commands that mark answers and test programs.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::{MazeQuestion, Print, Reading, one_of};
use crate::choice::Choice;
use crate::classroom::marking::Expect;
use crate::classroom::problem::Problem;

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
    /// Also write the table of verdicts
    #[arg(long, value_name = "FILE.csv")]
    pub(in crate::cli) csv: Option<PathBuf>,
    #[command(flatten)]
    pub(in crate::cli) print: Print,
    #[command(flatten)]
    pub(in crate::cli) reading: Reading,
}

#[derive(Args)]
pub(in crate::cli) struct MazeProblem {
    /// The form of the input, and what is asked
    #[arg(long, value_parser = PossibleValuesParser::new(["textbook", "poj3984", "sized"]).try_map(|name| Problem::named(&name)))]
    pub(in crate::cli) problem: Problem,
}

#[derive(Args)]
pub(in crate::cli) struct CaseSet {
    /// How many cases
    #[arg(long, value_name = "N", default_value_t = 100)]
    pub(in crate::cli) cases: usize,
    /// The same seed gives the same cases [default: a fresh one]
    #[arg(long, value_name = "N")]
    pub(in crate::cli) seed: Option<u64>,
    #[command(flatten)]
    pub(in crate::cli) print: Print,
}

#[derive(Args)]
#[group(skip)]
pub(in crate::cli) struct Test {
    #[command(flatten)]
    pub(in crate::cli) set: CaseSet,
    /// The longest that one run may take
    #[arg(long, value_name = "SECONDS", default_value_t = 2.0, allow_negative_numbers = true)]
    pub(in crate::cli) time_limit: f64,
    /// The program and its arguments; it gets each case on its standard input
    #[arg(last = true, required = true, value_name = "PROGRAM")]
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
