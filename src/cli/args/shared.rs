//! The flags that many commands take: how to print, draw, read and write.

use std::path::PathBuf;
use std::sync::OnceLock;

use clap::{Args, ValueEnum};
use encoding_rs::Encoding;

use super::one_of;
use crate::Result;
use crate::formats::{BoardToWrite, Draft, Meaning, Mode, Options, encoding_labelled};
use crate::grid::{Area, Pos};
use crate::picture::link::TileSet;
use crate::picture::{Color, Finish, Paper, Style};
use crate::vision::Hints;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(in crate::cli) enum Printing {
    Human,
    Json,
    /// The textbook program's output; for `maze solve` only
    Classic,
}

#[derive(Args)]
pub(in crate::cli) struct Print {
    /// How to print the result
    #[arg(long, default_value = "human", value_parser = ["human", "json"])]
    format: String,
}

impl Print {
    pub(in crate::cli) fn is_json(&self) -> bool {
        self.format == "json"
    }
}

#[derive(Args)]
#[command(next_help_heading = "Pictures")]
pub(in crate::cli) struct StyleFlags {
    /// How a .png, .svg or .pdf looks
    #[arg(long, default_value = "light", value_parser = one_of::<Style>())]
    pub(in crate::cli) style: Style,
    /// The faces of numbered tiles
    #[arg(long, default_value = "pictures", value_parser = one_of::<TileSet>())]
    pub(in crate::cli) tiles: TileSet,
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

impl StyleFlags {
    pub(in crate::cli) fn draft<'a>(&'a self, subject: BoardToWrite<'a>, title: &'a str) -> Draft<'a> {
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
pub(in crate::cli) struct Writing {
    /// Begin a .csv with a byte-order mark, which Excel needs to show Chinese
    #[arg(long)]
    pub(in crate::cli) bom: bool,
    #[command(flatten)]
    pub(in crate::cli) look: StyleFlags,
}

#[derive(Args, Default)]
#[command(next_help_heading = "Reading a file")]
pub(in crate::cli) struct ReadFlags {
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
    /// Numbers are costs from 1 to 9, and 0 is wall; in a picture, darker is dearer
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
    /// Which of a picture's rival readings, from 1
    #[arg(long, value_name = "N")]
    reading: Option<usize>,
    /// Make a maze of square rooms one with thin walls, also from a photo
    #[arg(long)]
    thin_walls: bool,
    /// Read only the part of a picture between two corner pixels
    #[arg(long, num_args = 2, value_names = ["R,C", "R,C"], action = clap::ArgAction::Set)]
    crop: Vec<Pos>,
}

impl ReadFlags {
    pub(in crate::cli) fn options(&self, mode: Mode) -> Options {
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
            folder: None,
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
                reading: self.reading,
                wants_thin_walls: self.thin_walls,
                crop: Area::around(self.crop.iter().copied()),
                ..Hints::default()
            },
        }
    }

    /// For a command whose own `--cols` means something else.
    pub(in crate::cli) fn of_pieces(stone: &[String], empty: &[String]) -> Self {
        Self { stone: stone.to_vec(), empty: empty.to_vec(), ..Self::default() }
    }
}

#[derive(Args)]
pub(in crate::cli) struct Conversion {
    /// The board, in any format that Mazelink reads
    #[arg(value_name = "IN")]
    pub(in crate::cli) input: PathBuf,
    /// Its extension picks the format; - prints a drawing
    #[arg(value_name = "OUT")]
    pub(in crate::cli) output: PathBuf,
    #[command(flatten)]
    pub(in crate::cli) print: Print,
    #[command(flatten)]
    pub(in crate::cli) writing: Writing,
    #[command(flatten)]
    pub(in crate::cli) reading: ReadFlags,
}
