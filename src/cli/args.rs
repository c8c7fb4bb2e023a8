//! The commands and their flags.

use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::OnceLock;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueEnum};

use crate::Result;
use crate::choice::Choice;
use crate::classroom::marking::Expect;
use crate::classroom::problem::Problem;
use encoding_rs::Encoding;

use crate::formats::{self, Draft, Meaning, Mode, Options, Subject, encoding_labelled};
use crate::grid::{Area, Order, Pos};
use crate::link::{Difficulty, Gravity, Rules, Search};
use crate::maze::{Algorithm, Generator, Heuristic, Moves, Weight};
use crate::picture::link::TileSet;
use crate::picture::{Color, Finish, Paper, Style};
use crate::rooms::{Grade, Layout};
use crate::vision::Hints;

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
    pub(super) command: Option<Command>,
    #[command(flatten)]
    pub(super) reading: Reading,
}

#[derive(Subcommand)]
pub(super) enum Command {
    /// Solve, generate and convert mazes
    #[command(subcommand)]
    Maze(MazeCommand),
    /// Check, solve, deal and convert Lianliankan boards
    #[command(subcommand)]
    Link(LinkCommand),
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(mazelink completions bash)")]
    Completions { shell: clap_complete::Shell },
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
        after_help = "The program is not sandboxed.\n\nExample:\n  mazelink maze test --problem textbook -- python3 maze.py"
    )]
    Test {
        #[command(flatten)]
        problem: MazeProblem,
        #[command(flatten)]
        test: Test,
    },
    /// Write pairs of .in and .out files for a grader
    #[command(after_help = "Example:\n  mazelink maze cases tests/ --problem sized --cases 20 --seed 1")]
    Cases {
        #[command(flatten)]
        problem: MazeProblem,
        #[command(flatten)]
        cases: CaseFiles,
    },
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
    #[command(after_help = "The program is not sandboxed.\n\nExample:\n  mazelink link test -- ./link")]
    Test(Test),
    /// Write pairs of .in and .out files of HDU 1175 for a grader
    #[command(after_help = "Example:\n  mazelink link cases tests/ --cases 20 --seed 1")]
    Cases(CaseFiles),
    /// Deal a board that can be won
    #[command(after_help = "Example:\n  mazelink link deal --rows 6 --cols 14 --difficulty hard -o deal.ron")]
    Deal(Deal),
    #[command(about = format!("Write a board as {}", formats::extensions(Mode::Link)))]
    #[command(after_help = "Example:\n  mazelink link convert board.csv board.ron --stone 1")]
    Convert {
        #[command(flatten)]
        convert: Conversion,
        #[command(flatten)]
        rules: RuleFlags,
    },
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(super) enum Printing {
    Human,
    Json,
    /// The textbook program's output; for `maze solve` only
    Classic,
}

#[derive(Args)]
pub(super) struct Print {
    /// How to print the result
    #[arg(long, default_value = "human", value_parser = ["human", "json"])]
    format: String,
}

impl Print {
    pub(super) fn is_json(&self) -> bool {
        self.format == "json"
    }
}

#[derive(Args)]
#[command(next_help_heading = "Pictures")]
pub(super) struct Look {
    /// How a .png, .svg or .pdf looks
    #[arg(long, default_value = "light", value_parser = one_of::<Style>())]
    pub(super) style: Style,
    /// The faces of numbered tiles
    #[arg(long, default_value = "pictures", value_parser = one_of::<TileSet>())]
    pub(super) tiles: TileSet,
    /// Thin walls, as a share of a cell or a room, from 0.02 to 0.5
    #[arg(long, value_name = "SHARE", value_parser = thickness)]
    wall_thickness: Option<f32>,
    /// The colour of the walls and the title
    #[arg(long, value_name = "RRGGBB")]
    wall_color: Option<Color>,
    /// The colour of the floor and of the margin
    #[arg(long, value_name = "RRGGBB")]
    background: Option<Color>,
    /// The colour of the solution
    #[arg(long, value_name = "RRGGBB")]
    route_color: Option<Color>,
    /// The longer side of a .png or .svg
    #[arg(long, value_name = "PIXELS", value_parser = clap::value_parser!(u32).range(i64::from(*Finish::SIDES.start())..=i64::from(*Finish::SIDES.end())))]
    size: Option<u32>,
    /// The page of a .pdf
    #[arg(long, default_value = "a4", value_parser = one_of::<Paper>())]
    paper: Paper,
    /// Words to stand above the board
    #[arg(long, value_name = "TEXT", value_parser = heading, allow_hyphen_values = true)]
    title: Option<String>,
    #[arg(skip)]
    finish: OnceLock<Finish>,
}

fn thickness(text: &str) -> Result<f32> {
    text.parse()
        .ok()
        .filter(|share| Finish::THICKNESSES.contains(share))
        .ok_or_else(|| error!(BadArgument, "thickness-range"))
}

fn heading(text: &str) -> Result<String> {
    let fits = text.chars().count() <= Finish::LONGEST_HEADING;
    fits.then(|| text.to_owned()).ok_or_else(|| error!(TooLarge, "title-limit", most = Finish::LONGEST_HEADING))
}

impl Look {
    pub(super) fn draft<'a>(&'a self, subject: Subject<'a>, title: &'a str) -> Draft<'a> {
        let finish = self.finish.get_or_init(|| Finish {
            wall_thickness: self.wall_thickness,
            wall: self.wall_color,
            ground: self.background,
            route: self.route_color,
            side: self.size,
            paper: self.paper,
            heading: self.title.clone().unwrap_or_default(),
        });
        Draft { title, finish, style: self.style, tiles: self.tiles, ..Draft::of(subject) }
    }
}

#[derive(Args)]
pub(super) struct Writing {
    /// Begin a .csv with a byte-order mark, which Excel needs to show Chinese
    #[arg(long)]
    pub(super) bom: bool,
    #[command(flatten)]
    pub(super) look: Look,
}

#[derive(Args, Default)]
#[command(next_help_heading = "Reading a file")]
pub(super) struct Reading {
    /// A symbol that means wall; `--wall 0` makes 1 the floor
    #[arg(long, value_name = "SYMBOL", allow_hyphen_values = true)]
    wall: Vec<String>,
    /// A symbol that means floor
    #[arg(long, value_name = "SYMBOL", allow_hyphen_values = true)]
    floor: Vec<String>,
    /// A symbol that marks the start
    #[arg(long, value_name = "SYMBOL", allow_hyphen_values = true)]
    start: Vec<String>,
    /// A symbol that marks a goal
    #[arg(long, value_name = "SYMBOL", allow_hyphen_values = true)]
    goal: Vec<String>,
    /// A symbol that means stone
    #[arg(long, value_name = "SYMBOL", allow_hyphen_values = true)]
    stone: Vec<String>,
    /// A symbol that means an empty cell
    #[arg(long, value_name = "SYMBOL", allow_hyphen_values = true)]
    empty: Vec<String>,
    /// A symbol that is a kind of tile, such as 0
    #[arg(long, value_name = "SYMBOL", allow_hyphen_values = true)]
    tile: Vec<String>,
    /// Numbers are costs from 1 to 9, and 0 is wall
    #[arg(long)]
    costs: bool,
    /// Which of the file's boards or sheets, from 1
    #[arg(long, value_name = "N")]
    board: Option<usize>,
    /// The text's encoding, such as gbk, big5, shift_jis or utf-16le
    #[arg(long, value_name = "LABEL", value_parser = encoding_labelled)]
    encoding: Option<&'static Encoding>,
    /// A table's first row is a header
    #[arg(long, conflicts_with = "no_header")]
    header: bool,
    /// A table's first row is cells
    #[arg(long)]
    no_header: bool,
    /// A table's first column is an index
    #[arg(long, conflicts_with = "no_index")]
    index: bool,
    /// A table's first column is cells
    #[arg(long)]
    no_index: bool,
    /// The width of a flat list of cells
    #[arg(long, value_name = "N")]
    cols: Option<usize>,
    /// In a picture, the brightness below which a pixel is wall
    #[arg(long, value_name = "0-255")]
    threshold: Option<u8>,
    /// In a picture, light is wall
    #[arg(long)]
    invert: bool,
    /// Make each pixel of a picture a cell, whatever it shows
    #[arg(long)]
    pixels: bool,
    /// Read only the part of a picture between two corner pixels
    #[arg(long, num_args = 2, value_names = ["R,C", "R,C"], action = clap::ArgAction::Set)]
    crop: Vec<Pos>,
}

impl Reading {
    pub(super) fn options(&self, mode: Mode) -> Options {
        let flags = [
            (&self.wall, Meaning::Solid),
            (&self.stone, Meaning::Solid),
            (&self.floor, Meaning::Open),
            (&self.empty, Meaning::Open),
            (&self.start, Meaning::Start),
            (&self.goal, Meaning::Goal),
            (&self.tile, Meaning::Tile),
        ];
        let meanings = flags
            .into_iter()
            .flat_map(|(symbols, meaning)| symbols.iter().map(move |symbol| (symbol.clone(), meaning)));
        Options {
            mode,
            meanings: meanings.collect(),
            costs: self.costs,
            cols: self.cols,
            board: self.board,
            encoding: self.encoding,
            header: (self.header || self.no_header).then_some(self.header),
            index: (self.index || self.no_index).then_some(self.index),
            picture: Hints {
                threshold: self.threshold,
                invert: self.invert,
                is_per_pixel: self.pixels,
                crop: Area::around(self.crop.iter().copied()),
                ..Hints::default()
            },
        }
    }

    /// For a command whose own `--cols` means something else.
    pub(super) fn of_pieces(stone: &[String], empty: &[String]) -> Self {
        Self { stone: stone.to_vec(), empty: empty.to_vec(), ..Self::default() }
    }
}

#[derive(Args)]
#[command(next_help_heading = "Rules")]
pub(super) struct RuleFlags {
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
    pub(super) fn over(&self, rules: Rules) -> Result<Rules> {
        let rules = rules.with_gravity(self.gravity.unwrap_or(rules.gravity));
        let rules = rules.with_outside(self.outside || rules.outside && !self.no_outside);
        self.max_turns.as_ref().map_or(Ok(rules), |turns| rules.with_turns_text(turns))
    }
}

/// A maze, and how it is searched.
#[derive(Args)]
pub(super) struct MazeQuestion {
    /// The maze, in any format that Mazelink reads
    pub(super) file: PathBuf,
    /// The search [default: shortest]
    #[arg(long, value_parser = one_of::<Algorithm>())]
    pub(super) algorithm: Option<Algorithm>,
    /// The steps allowed [default: four, or what the file says]
    #[arg(long, value_parser = one_of::<Moves>())]
    pub(super) moves: Option<Moves>,
    /// Start here instead; in a traced picture, at this pixel
    #[arg(long, value_name = "R,C", allow_hyphen_values = true)]
    pub(super) from: Option<Pos>,
    /// End here instead; repeat it for several goals
    #[arg(long, value_name = "R,C", allow_hyphen_values = true)]
    pub(super) to: Vec<Pos>,
    /// The order in which the four sides are tried, or all eight directions [default: right,down,left,up]
    #[arg(long)]
    pub(super) order: Option<Order>,
    /// The estimate of astar and greedy; auto is manhattan, or octile with diagonals
    #[arg(long, default_value = "auto", value_parser = one_of::<Heuristic>())]
    pub(super) heuristic: Heuristic,
    /// What that estimate is multiplied by
    #[arg(long, value_name = "W", default_value = "1", allow_negative_numbers = true)]
    pub(super) weight: Weight,
}

#[derive(Args)]
pub(super) struct MazeCheck {
    #[command(flatten)]
    pub(super) question: MazeQuestion,
    /// Files of what students printed or typed, or folders of them
    #[arg(value_name = "ANSWER", required = true)]
    pub(super) answers: Vec<PathBuf>,
    /// Which path is right: any, a shortest one, or the textbook search's
    #[arg(long, default_value = "any", value_parser = one_of::<Expect>())]
    pub(super) expect: Expect,
    /// Also write the table of verdicts
    #[arg(long, value_name = "FILE.csv")]
    pub(super) csv: Option<PathBuf>,
    #[command(flatten)]
    pub(super) print: Print,
    #[command(flatten)]
    pub(super) reading: Reading,
}

#[derive(Args)]
pub(super) struct MazeProblem {
    /// The form of the input, and what is asked
    #[arg(long, value_parser = PossibleValuesParser::new(["textbook", "poj3984", "sized"]).try_map(|name| Problem::named(&name)))]
    pub(super) problem: Problem,
}

#[derive(Args)]
pub(super) struct CaseSet {
    /// How many cases
    #[arg(long, value_name = "N", default_value_t = 100)]
    pub(super) cases: usize,
    /// The same seed gives the same cases [default: a fresh one]
    #[arg(long, value_name = "N")]
    pub(super) seed: Option<u64>,
    #[command(flatten)]
    pub(super) print: Print,
}

#[derive(Args)]
#[group(skip)]
pub(super) struct Test {
    #[command(flatten)]
    pub(super) set: CaseSet,
    /// The longest that one run may take
    #[arg(long, value_name = "SECONDS", default_value_t = 2.0, allow_negative_numbers = true)]
    pub(super) time_limit: f64,
    /// The program and its arguments; it gets each case on its standard input
    #[arg(last = true, required = true, value_name = "PROGRAM")]
    pub(super) program: Vec<OsString>,
}

#[derive(Args)]
pub(super) struct CaseFiles {
    /// The folder, which is made if need be
    #[arg(value_name = "DIR")]
    pub(super) folder: PathBuf,
    #[command(flatten)]
    pub(super) set: CaseSet,
}

#[derive(Args)]
pub(super) struct MazeSolve {
    #[command(flatten)]
    pub(super) question: MazeQuestion,
    /// With no path, list the fewest walls whose removal opens one
    #[arg(long)]
    pub(super) explain: bool,
    /// Also draw the result as a .png, .svg or .pdf
    #[arg(long, value_name = "FILE")]
    pub(super) picture: Option<PathBuf>,
    /// How to print the result
    #[arg(long, default_value = "human")]
    pub(super) format: Printing,
    #[command(flatten)]
    pub(super) look: Look,
    #[command(flatten)]
    pub(super) reading: Reading,
}

#[derive(Args)]
pub(super) struct Generate {
    /// The way to make it [default: backtracker]
    #[arg(long, value_parser = one_of::<Generator>())]
    pub(super) kind: Option<Generator>,
    /// Cells down, walls included; with --layout, rooms or rings
    #[arg(long, required_unless_present = "id")]
    pub(super) rows: Option<usize>,
    /// Cells across, walls included; with --layout, rooms [default: as wide as high, or as the mask is]
    #[arg(long, required_unless_present_any = ["id", "layout"])]
    pub(super) cols: Option<usize>,
    /// Make a maze of rooms with thin walls
    #[arg(long, value_parser = one_of::<Layout>(), conflicts_with_all = ["density", "id"])]
    pub(super) layout: Option<Layout>,
    /// Fill the dark part of this picture with rooms
    #[arg(long, value_name = "PICTURE")]
    pub(super) mask: Option<PathBuf>,
    /// Fill these letters with rooms
    #[arg(long, value_name = "WORDS", conflicts_with = "mask", allow_hyphen_values = true)]
    pub(super) text: Option<String>,
    /// How many decisions the route of a maze of rooms has
    #[arg(long, value_parser = one_of::<Grade>(), requires = "layout", conflicts_with = "id")]
    pub(super) difficulty: Option<Grade>,
    /// The share of the walls between rooms to open as well, as 0.1 or 10%
    #[arg(long, value_name = "SHARE", requires = "layout", conflicts_with = "id")]
    pub(super) loops: Option<String>,
    /// The share of walls for scatter, as 0.25 or 25%
    #[arg(long)]
    pub(super) density: Option<String>,
    /// The same seed gives the same maze [default: a fresh one]
    #[arg(long)]
    pub(super) seed: Option<u64>,
    /// Make the maze with this ID
    #[arg(long, conflicts_with_all = ["kind", "rows", "cols", "density", "seed"])]
    pub(super) id: Option<String>,
    /// Write the maze to this file
    #[arg(short, long, value_name = "FILE")]
    pub(super) output: Option<PathBuf>,
    #[command(flatten)]
    pub(super) print: Print,
    #[command(flatten)]
    pub(super) writing: Writing,
}

#[derive(Args)]
pub(super) struct BookFlags {
    #[arg(value_name = "OUT.pdf")]
    pub(super) output: PathBuf,
    /// How many mazes
    #[arg(long, value_name = "N")]
    pub(super) count: usize,
    /// Repeat it for several, which share the book evenly [default: all]
    #[arg(long, value_parser = one_of::<Layout>())]
    pub(super) layout: Vec<Layout>,
    /// On the cover, and at the foot of each page
    #[arg(long, value_name = "TEXT", default_value = "", hide_default_value = true, allow_hyphen_values = true)]
    pub(super) title: String,
    #[arg(long, default_value = "a4", value_parser = one_of::<Paper>())]
    pub(super) paper: Paper,
    /// How many puzzles share a page
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub(super) per_page: usize,
    /// The same seed gives the same book [default: a fresh one]
    #[arg(long, value_name = "N")]
    pub(super) seed: Option<u64>,
    #[command(flatten)]
    pub(super) print: Print,
}

#[derive(Args)]
pub(super) struct Scenarios {
    /// The .scen file
    pub(super) file: PathBuf,
    /// The map [default: the one it names, beside it]
    #[arg(long, value_name = "FILE")]
    pub(super) map: Option<PathBuf>,
    /// The search
    #[arg(long, default_value = "shortest", value_parser = one_of::<Algorithm>())]
    pub(super) algorithm: Algorithm,
    #[command(flatten)]
    pub(super) print: Print,
    #[command(flatten)]
    pub(super) reading: Reading,
}

#[derive(Args)]
pub(super) struct Conversion {
    /// The board, in any format that Mazelink reads
    #[arg(value_name = "IN")]
    pub(super) input: PathBuf,
    /// Its extension picks the format; - prints a drawing
    #[arg(value_name = "OUT")]
    pub(super) output: PathBuf,
    #[command(flatten)]
    pub(super) print: Print,
    #[command(flatten)]
    pub(super) writing: Writing,
    #[command(flatten)]
    pub(super) reading: Reading,
}

#[derive(Args)]
pub(super) struct Check {
    /// The board, in any format that Mazelink reads
    pub(super) file: PathBuf,
    /// The first tile
    #[arg(value_name = "R,C", allow_hyphen_values = true)]
    pub(super) first: Pos,
    /// The second tile
    #[arg(value_name = "R,C", allow_hyphen_values = true)]
    pub(super) second: Pos,
    /// How to look for the line
    #[arg(long, default_value = "scan", value_parser = one_of::<Search>())]
    pub(super) search: Search,
    /// The order in which dfs and bfs try the four sides
    #[arg(long, default_value = "right,down,left,up")]
    pub(super) order: Order,
    /// Also draw the result as a .png, .svg or .pdf
    #[arg(long, value_name = "FILE")]
    pub(super) picture: Option<PathBuf>,
    #[command(flatten)]
    pub(super) print: Print,
    #[command(flatten)]
    pub(super) rules: RuleFlags,
    #[command(flatten)]
    pub(super) look: Look,
    #[command(flatten)]
    pub(super) reading: Reading,
}

#[derive(Args)]
pub(super) struct LinkSolve {
    /// The board, in any format that Mazelink reads
    pub(super) file: PathBuf,
    /// Give up as undecided after this long
    #[arg(long, value_name = "SECONDS", default_value_t = 10.0, allow_negative_numbers = true)]
    pub(super) time_limit: f64,
    /// Also draw the moves, numbered, as a .png, .svg or .pdf
    #[arg(long, value_name = "FILE")]
    pub(super) picture: Option<PathBuf>,
    #[command(flatten)]
    pub(super) look: Look,
    #[command(flatten)]
    pub(super) print: Print,
    #[command(flatten)]
    pub(super) rules: RuleFlags,
    #[command(flatten)]
    pub(super) reading: Reading,
}

#[derive(Args)]
pub(super) struct Deal {
    /// Cells down [default: 8, or what the words need]
    #[arg(long)]
    pub(super) rows: Option<usize>,
    /// Cells across [default: 18, or what the words need]
    #[arg(long)]
    pub(super) cols: Option<usize>,
    /// Deal pairs of words, one pair a line, parted by a comma, tab or semicolon
    #[arg(long, value_name = "FILE", conflicts_with = "kinds")]
    pub(super) words: Option<PathBuf>,
    /// The encoding of the words, such as gbk or big5
    #[arg(long, value_name = "LABEL", value_parser = encoding_labelled, requires = "words")]
    pub(super) encoding: Option<&'static Encoding>,
    /// Deal onto the tiles of this board, and keep its stones
    #[arg(long, value_name = "FILE", conflicts_with_all = ["rows", "cols"])]
    pub(super) shape: Option<PathBuf>,
    /// A symbol of the shape that means stone
    #[arg(long, value_name = "SYMBOL", allow_hyphen_values = true, requires = "shape")]
    pub(super) stone: Vec<String>,
    /// A symbol of the shape that means an empty cell
    #[arg(long, value_name = "SYMBOL", allow_hyphen_values = true, requires = "shape")]
    pub(super) empty: Vec<String>,
    /// How many kinds of tile [default: one for every four tiles, up to 42]
    #[arg(long)]
    pub(super) kinds: Option<usize>,
    /// How hard the deal is to see through
    #[arg(long, default_value = "normal", value_parser = one_of::<Difficulty>())]
    pub(super) difficulty: Difficulty,
    /// The same seed gives the same deal [default: a fresh one]
    #[arg(long)]
    pub(super) seed: Option<u64>,
    /// Deal the game with this ID
    #[arg(long, conflicts_with_all = ["rows", "cols", "shape", "kinds", "difficulty", "seed", "RuleFlags"])]
    pub(super) id: Option<String>,
    /// Write the board to this file
    #[arg(short, long, value_name = "FILE")]
    pub(super) output: Option<PathBuf>,
    #[command(flatten)]
    pub(super) print: Print,
    #[command(flatten)]
    pub(super) writing: Writing,
    #[command(flatten)]
    pub(super) rules: RuleFlags,
}
