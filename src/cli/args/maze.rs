//! The flags of the commands that solve and make mazes.

use std::path::PathBuf;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::{Print, Printing, ReadFlags, StyleFlags, Writing, one_of};
use crate::book::{PageSize, Setup};
use crate::grid::{Order, Pos};
use crate::maze::{Algorithm, Generator, Heuristic, Moves, Weight};
use crate::rooms::{Difficulty, Layout, Level, Story};
use crate::text::Language;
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
    pub(in crate::cli) look: StyleFlags,
    #[command(flatten)]
    pub(in crate::cli) reading: ReadFlags,
}

#[derive(Args)]
pub(in crate::cli) struct Generate {
    /// The way to make it [default: backtracker]
    #[arg(long, value_parser = one_of::<Generator>())]
    pub(in crate::cli) kind: Option<Generator>,
    /// Cells down, walls included; with --layout, rooms or rings [default with a level: what suits it]
    #[arg(long, required_unless_present_any = ["id", "level", "difficulty", "as_route"])]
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
    /// Give the route the shape of --mask or --text, so that solving the maze shows it
    #[arg(long, requires = "layout", conflicts_with = "id")]
    pub(in crate::cli) as_route: bool,
    /// How hard a maze of rooms is, from 1 to 10
    #[arg(long, value_name = "N", requires = "layout", conflicts_with = "id")]
    pub(in crate::cli) level: Option<Level>,
    /// Level 2, 5 or 9
    #[arg(long, value_parser = one_of::<Difficulty>(), requires = "layout", conflicts_with_all = ["id", "level"])]
    pub(in crate::cli) difficulty: Option<Difficulty>,
    /// Dress a maze of rooms with a picture at each end and a line above it
    #[arg(long, value_parser = one_of::<Story>())]
    pub(in crate::cli) story: Option<Story>,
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

/// `A-B`, or one level.
fn levels(text: &str) -> Result<[Level; 2]> {
    let (first, last) = text.split_once(['-', '–']).unwrap_or((text, text));
    let levels: [Level; 2] = [first.parse()?, last.parse()?];
    if levels.is_sorted() { Ok(levels) } else { Err(error!(BadArgument, "bad-levels", levels = text)) }
}

fn page_size(names: &'static [&'static str]) -> impl TypedValueParser<Value = PageSize> {
    PossibleValuesParser::new(names).try_map(|name| name.parse())
}

#[derive(Args)]
pub(in crate::cli) struct BookFlags {
    /// The pages, or the book itself to be opened and changed
    #[arg(value_name = "OUT.pdf|OUT.ron")]
    pub(in crate::cli) output: PathBuf,
    /// How many mazes to generate
    #[arg(long, value_name = "N", required_unless_present_any = ["maze", "from"])]
    pub(in crate::cli) count: Option<usize>,
    /// The levels that they rise through
    #[arg(long, value_name = "A-B", default_value = "1-10", value_parser = levels, requires = "count")]
    pub(in crate::cli) levels: [Level; 2],
    /// Repeat it for several, which share the book evenly [default: all]
    #[arg(long, value_parser = one_of::<Layout>(), requires = "count")]
    pub(in crate::cli) layout: Vec<Layout>,
    /// Give each a picture at its ends and a line of story
    #[arg(long, requires = "count")]
    pub(in crate::cli) pictures: bool,
    /// Add a maze of your own after them; repeat it for several
    #[arg(long, value_name = "FILE")]
    pub(in crate::cli) maze: Vec<PathBuf>,
    /// Begin with a saved book, as it is but for the flags given
    #[arg(long, value_name = "BOOK.ron")]
    pub(in crate::cli) from: Option<PathBuf>,
    /// On the title page, and at the foot of each page
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub(in crate::cli) title: Option<String>,
    /// An author or a dedication, on the title page
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub(in crate::cli) byline: Option<String>,
    /// Loose sheets of this size [default: a4]
    #[arg(long, value_parser = page_size(&["a4", "letter"]))]
    pub(in crate::cli) paper: Option<PageSize>,
    /// An interior for print on demand, of this size in inches
    #[arg(long, value_parser = page_size(&["6x9", "8x10", "8.5x11"]), conflicts_with = "paper")]
    pub(in crate::cli) trim: Option<PageSize>,
    /// Also write the cover of a book with a trim
    #[arg(long, value_name = "COVER.pdf")]
    pub(in crate::cli) cover: Option<PathBuf>,
    /// How many puzzles share a page [default: 1]
    #[arg(long, value_name = "N")]
    pub(in crate::cli) per_page: Option<usize>,
    /// How many keys share a page, or 0 for none [default: 4, or at least 6 with --per-page]
    #[arg(long, value_name = "N")]
    pub(in crate::cli) keys_per_page: Option<usize>,
    /// Leave the back of each page of puzzles empty
    #[arg(long)]
    pub(in crate::cli) one_sided: bool,
    /// Begin with the first puzzle
    #[arg(long)]
    pub(in crate::cli) no_title_page: bool,
    /// Of the book's own words: en, zh-Hans or zh-Hant [default: en]
    #[arg(long, value_parser = Setup::language_tagged)]
    pub(in crate::cli) language: Option<Language>,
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
    /// List every cell of every path, on one thread, and report the sum of their steps
    #[arg(long)]
    pub(in crate::cli) paths: bool,
    #[command(flatten)]
    pub(in crate::cli) print: Print,
    #[command(flatten)]
    pub(in crate::cli) reading: ReadFlags,
}
