//! The flags of the commands that solve and make mazes.

use std::path::PathBuf;

use clap::Args;

use super::{Look, Print, Printing, Reading, Writing, one_of};
use crate::grid::{Order, Pos};
use crate::maze::{Algorithm, Generator, Heuristic, Moves, Weight};
use crate::picture::Paper;
use crate::rooms::{Grade, Layout};
use crate::{Error, Result};

/// What `--from` or `--to` names.
#[derive(Clone, Copy)]
pub(in crate::cli) enum GivenEnd {
    Cell(Pos),
    Pixel(Pos),
}

impl GivenEnd {
    pub(in crate::cli) fn pixel(self) -> Option<Pos> {
        if let Self::Pixel(pixel) = self { Some(pixel) } else { None }
    }

    pub(in crate::cli) fn cell(self) -> Result<Pos> {
        if let Self::Cell(cell) = self { Ok(cell) } else { Err(error!(BadPosition, "pixel-without-picture")) }
    }
}

impl std::str::FromStr for GivenEnd {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        match text.trim().to_lowercase().strip_suffix("px") {
            Some(pixel) => pixel.parse().map(Self::Pixel),
            None => text.parse().map(Self::Cell),
        }
    }
}

/// A maze, and how it is searched.
#[derive(Args)]
pub(in crate::cli) struct MazeQuestion {
    /// The maze, in any format that Mazelink reads
    pub(in crate::cli) file: PathBuf,
    /// The search [default: shortest]
    #[arg(long, value_parser = one_of::<Algorithm>())]
    pub(in crate::cli) algorithm: Option<Algorithm>,
    /// The steps allowed [default: four, or what the file says]
    #[arg(long, value_parser = one_of::<Moves>())]
    pub(in crate::cli) moves: Option<Moves>,
    /// Start here instead; R,Cpx is a pixel of a picture
    #[arg(long, value_name = "R,C", allow_hyphen_values = true)]
    pub(in crate::cli) from: Option<GivenEnd>,
    /// End here instead; repeat it for several goals
    #[arg(long, value_name = "R,C", allow_hyphen_values = true)]
    pub(in crate::cli) to: Vec<GivenEnd>,
    /// The order in which the four sides are tried, or all eight directions [default: right,down,left,up]
    #[arg(long)]
    pub(in crate::cli) order: Option<Order>,
    /// The estimate of astar and greedy; auto is manhattan, or octile with diagonals
    #[arg(long, default_value = "auto", value_parser = one_of::<Heuristic>())]
    pub(in crate::cli) heuristic: Heuristic,
    /// What that estimate is multiplied by
    #[arg(long, value_name = "W", default_value = "1", allow_negative_numbers = true)]
    pub(in crate::cli) weight: Weight,
}

#[derive(Args)]
pub(in crate::cli) struct MazeSolve {
    #[command(flatten)]
    pub(in crate::cli) question: MazeQuestion,
    /// With no path, list the fewest walls whose removal opens one
    #[arg(long)]
    pub(in crate::cli) explain: bool,
    /// Also draw the result as a .png, .svg or .pdf
    #[arg(long, value_name = "FILE")]
    pub(in crate::cli) picture: Option<PathBuf>,
    /// How to print the result
    #[arg(long, default_value = "human")]
    pub(in crate::cli) format: Printing,
    #[command(flatten)]
    pub(in crate::cli) look: Look,
    #[command(flatten)]
    pub(in crate::cli) reading: Reading,
}

#[derive(Args)]
pub(in crate::cli) struct Generate {
    /// The way to make it [default: backtracker]
    #[arg(long, value_parser = one_of::<Generator>())]
    pub(in crate::cli) kind: Option<Generator>,
    /// Cells down, walls included; with --layout, rooms or rings
    #[arg(long, required_unless_present = "id")]
    pub(in crate::cli) rows: Option<usize>,
    /// Cells across, walls included; with --layout, rooms [default: as wide as high, or as the mask is]
    #[arg(long, required_unless_present_any = ["id", "layout"])]
    pub(in crate::cli) cols: Option<usize>,
    /// Make a maze of rooms with thin walls
    #[arg(long, value_parser = one_of::<Layout>(), conflicts_with_all = ["density", "id"])]
    pub(in crate::cli) layout: Option<Layout>,
    /// Fill the dark part of this picture with rooms
    #[arg(long, value_name = "PICTURE")]
    pub(in crate::cli) mask: Option<PathBuf>,
    /// Fill these letters with rooms
    #[arg(long, value_name = "WORDS", conflicts_with = "mask", allow_hyphen_values = true)]
    pub(in crate::cli) text: Option<String>,
    /// How many decisions the route of a maze of rooms has
    #[arg(long, value_parser = one_of::<Grade>(), requires = "layout", conflicts_with = "id")]
    pub(in crate::cli) difficulty: Option<Grade>,
    /// The share of the walls between rooms to open as well, as 0.1 or 10%
    #[arg(long, value_name = "SHARE", requires = "layout", conflicts_with = "id")]
    pub(in crate::cli) loops: Option<String>,
    /// The share of walls for scatter, as 0.25 or 25%
    #[arg(long)]
    pub(in crate::cli) density: Option<String>,
    /// The same seed gives the same maze [default: a fresh one]
    #[arg(long)]
    pub(in crate::cli) seed: Option<u64>,
    /// Make the maze with this ID
    #[arg(long, conflicts_with_all = ["kind", "rows", "cols", "density", "seed"])]
    pub(in crate::cli) id: Option<String>,
    /// Write the maze to this file
    #[arg(short, long, value_name = "FILE")]
    pub(in crate::cli) output: Option<PathBuf>,
    #[command(flatten)]
    pub(in crate::cli) print: Print,
    #[command(flatten)]
    pub(in crate::cli) writing: Writing,
}

#[derive(Args)]
pub(in crate::cli) struct BookFlags {
    #[arg(value_name = "OUT.pdf")]
    pub(in crate::cli) output: PathBuf,
    /// How many mazes
    #[arg(long, value_name = "N")]
    pub(in crate::cli) count: usize,
    /// Repeat it for several, which share the book evenly [default: all]
    #[arg(long, value_parser = one_of::<Layout>())]
    pub(in crate::cli) layout: Vec<Layout>,
    /// On the cover, and at the foot of each page
    #[arg(long, value_name = "TEXT", default_value = "", hide_default_value = true, allow_hyphen_values = true)]
    pub(in crate::cli) title: String,
    #[arg(long, default_value = "a4", value_parser = one_of::<Paper>())]
    pub(in crate::cli) paper: Paper,
    /// How many puzzles share a page
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub(in crate::cli) per_page: usize,
    /// The same seed gives the same book [default: a fresh one]
    #[arg(long, value_name = "N")]
    pub(in crate::cli) seed: Option<u64>,
    #[command(flatten)]
    pub(in crate::cli) print: Print,
}

#[derive(Args)]
pub(in crate::cli) struct Scenarios {
    /// The .scen file
    pub(in crate::cli) file: PathBuf,
    /// The map [default: the one it names, beside it]
    #[arg(long, value_name = "FILE")]
    pub(in crate::cli) map: Option<PathBuf>,
    /// The search
    #[arg(long, default_value = "shortest", value_parser = one_of::<Algorithm>())]
    pub(in crate::cli) algorithm: Algorithm,
    #[command(flatten)]
    pub(in crate::cli) print: Print,
    #[command(flatten)]
    pub(in crate::cli) reading: Reading,
}
