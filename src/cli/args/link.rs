//! The flags of the Lianliankan commands.

use std::path::PathBuf;

use clap::Args;
use encoding_rs::Encoding;

use super::{Print, ReadFlags, StyleFlags, Writing, one_of};
use crate::Result;
use crate::formats::encoding_labelled;
use crate::grid::{Order, Pos};
use crate::link::{Difficulty, Gravity, Rules, Search};

#[derive(Args)]
#[command(next_help_heading = "Rules")]
pub(in crate::cli) struct RuleFlags {
    /// Where tiles slide after each removal
    #[arg(long, value_parser = one_of::<Gravity>())]
    gravity: Option<Gravity>,
    /// The most turns in a line [default: 2]
    #[arg(long, value_name = "N|any")]
    max_turns: Option<String>,
    /// Lines may use the ring outside the board (the default)
    #[arg(long, overrides_with = "no_outside")]
    outside: bool,
    /// Lines stay on the board
    #[arg(long)]
    no_outside: bool,
}

impl RuleFlags {
    /// A flag beats what the file says.
    pub(in crate::cli) fn over(&self, rules: Rules) -> Result<Rules> {
        let rules = rules.with_gravity(self.gravity.unwrap_or(rules.gravity));
        let rules = rules.with_outside(self.outside || rules.outside && !self.no_outside);
        self.max_turns.as_ref().map_or(Ok(rules), |turns| rules.with_turns_text(turns))
    }
}

#[derive(Args)]
pub(in crate::cli) struct Check {
    /// The board, in any format that Mazelink reads
    pub(in crate::cli) file: PathBuf,
    /// The first tile
    #[arg(value_name = "R,C", allow_hyphen_values = true)]
    pub(in crate::cli) first: Pos,
    /// The second tile
    #[arg(value_name = "R,C", allow_hyphen_values = true)]
    pub(in crate::cli) second: Pos,
    /// How to look for the line
    #[arg(long, default_value = "scan", value_parser = one_of::<Search>())]
    pub(in crate::cli) search: Search,
    /// The order in which dfs and bfs try the four sides
    #[arg(long, default_value = "right,down,left,up")]
    pub(in crate::cli) order: Order,
    /// Also draw the result as a .png, .svg or .pdf
    #[arg(long, value_name = "FILE")]
    pub(in crate::cli) picture: Option<PathBuf>,
    #[command(flatten)]
    pub(in crate::cli) print: Print,
    #[command(flatten)]
    pub(in crate::cli) rules: RuleFlags,
    #[command(flatten)]
    pub(in crate::cli) look: StyleFlags,
    #[command(flatten)]
    pub(in crate::cli) reading: ReadFlags,
}

#[derive(Args)]
pub(in crate::cli) struct LinkSolve {
    /// The board, in any format that Mazelink reads
    pub(in crate::cli) file: PathBuf,
    /// Give up as undecided after this long
    #[arg(long, value_name = "SECONDS", default_value_t = 10.0, allow_negative_numbers = true)]
    pub(in crate::cli) time_limit: f64,
    /// Also draw the moves, numbered, as a .png, .svg or .pdf
    #[arg(long, value_name = "FILE")]
    pub(in crate::cli) picture: Option<PathBuf>,
    #[command(flatten)]
    pub(in crate::cli) look: StyleFlags,
    #[command(flatten)]
    pub(in crate::cli) print: Print,
    #[command(flatten)]
    pub(in crate::cli) rules: RuleFlags,
    #[command(flatten)]
    pub(in crate::cli) reading: ReadFlags,
}

#[derive(Args)]
pub(in crate::cli) struct DealFlags {
    /// Cells down [default: 8, or what the words need]
    #[arg(long)]
    pub(in crate::cli) rows: Option<usize>,
    /// Cells across [default: 18, or what the words need]
    #[arg(long)]
    pub(in crate::cli) cols: Option<usize>,
    /// Deal pairs of words, one pair a line, parted by a comma, tab, semicolon or spaces
    #[arg(long, value_name = "FILE", conflicts_with = "kinds")]
    pub(in crate::cli) words: Option<PathBuf>,
    /// Leave out the first pair of words, as a heading
    #[arg(long, requires = "words")]
    pub(in crate::cli) header: bool,
    /// Keep the first pair of words, whatever it looks like
    #[arg(long, requires = "words", conflicts_with = "header")]
    pub(in crate::cli) no_header: bool,
    /// The encoding of the words, such as gbk or big5
    #[arg(long, value_name = "LABEL", value_parser = encoding_labelled, requires = "words")]
    pub(in crate::cli) encoding: Option<&'static Encoding>,
    /// Deal onto the tiles of this board, and keep its stones
    #[arg(long, value_name = "FILE", conflicts_with_all = ["rows", "cols"])]
    pub(in crate::cli) shape: Option<PathBuf>,
    /// A symbol of the shape that means stone
    #[arg(long, value_name = "SYMBOL", allow_hyphen_values = true, requires = "shape")]
    pub(in crate::cli) stone: Vec<String>,
    /// A symbol of the shape that means an empty cell
    #[arg(long, value_name = "SYMBOL", allow_hyphen_values = true, requires = "shape")]
    pub(in crate::cli) empty: Vec<String>,
    /// How many kinds of tile [default: one for every four tiles, up to 42]
    #[arg(long)]
    pub(in crate::cli) kinds: Option<usize>,
    /// How hard the deal is to see through [default: normal, or open with --words]
    #[arg(long, value_parser = one_of::<Difficulty>())]
    pub(in crate::cli) difficulty: Option<Difficulty>,
    /// The same seed gives the same deal [default: a fresh one]
    #[arg(long)]
    pub(in crate::cli) seed: Option<u64>,
    /// Deal the game with this ID
    #[arg(long, conflicts_with_all = ["rows", "cols", "shape", "kinds", "difficulty", "seed", "RuleFlags"])]
    pub(in crate::cli) id: Option<String>,
    /// Write the board to this file
    #[arg(short, long, value_name = "FILE")]
    pub(in crate::cli) output: Option<PathBuf>,
    #[command(flatten)]
    pub(in crate::cli) print: Print,
    #[command(flatten)]
    pub(in crate::cli) writing: Writing,
    #[command(flatten)]
    pub(in crate::cli) rules: RuleFlags,
}
