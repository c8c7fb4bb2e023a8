//! Tells a title or a caption from a row of the board, by how unlike the board's its symbols are.

use std::collections::HashSet;

use unicode_segmentation::UnicodeSegmentation;

use super::ragged::{Measured, Ragged};
use super::separator::SAMPLE;
use crate::formats::legend::is_maze_symbol;
use crate::formats::sheet::number;
use crate::formats::{Mode, Options};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Family {
    Sign,
    Number,
    Capital,
    Small,
    /// Chinese characters and other letters beyond ASCII.
    Script,
    Emoji,
    Word,
    Punctuation,
}

fn family(symbol: &str) -> Family {
    match symbol.as_bytes() {
        [b'#' | b'.' | b'*'] => Family::Sign,
        _ if number(symbol).is_some() => Family::Number,
        [b'A'..=b'Z'] => Family::Capital,
        [b'a'..=b'z'] => Family::Small,
        [_] => Family::Punctuation,
        _ if symbol.graphemes(true).nth(1).is_some() => Family::Word,
        _ if symbol.contains(char::is_alphabetic) => Family::Script,
        _ => Family::Emoji,
    }
}

/// An outer line, beside the symbols of the rows that are surely the board's.
struct Suspect<'a> {
    symbols: Vec<&'a str>,
    is_prose: bool,
    is_below: bool,
    usual: HashSet<&'a str>,
    families: HashSet<Family>,
}

impl Suspect<'_> {
    fn most(&self, test: impl Fn(&str) -> bool) -> bool {
        2 * self.symbols.iter().filter(|symbol| test(symbol)).count() > self.symbols.len()
    }

    fn any(&self, test: impl Fn(&str) -> bool) -> bool {
        self.symbols.iter().any(|symbol| test(symbol))
    }

    fn is_repeated(&self, symbol: &str) -> bool {
        self.symbols.iter().filter(|other| **other == symbol).count() > 1
    }

    fn is_usual(&self, symbol: &str) -> bool {
        self.usual.contains(symbol) || family(symbol) == Family::Sign
    }

    /// For a line that is not as wide as the maze.
    fn is_odd_maze_row(&self, options: &Options) -> bool {
        let is_own = |symbol: &str| {
            self.is_usual(symbol) || family(symbol) == Family::Number && self.families.contains(&Family::Number)
        };
        let is_all_known = !self.any(|symbol| !self.is_usual(symbol) && !is_maze_symbol(symbol, options));
        self.most(is_own) || is_all_known && (!self.is_prose || self.any(|symbol| self.is_usual(symbol)))
    }

    /// For a line that is as wide as the maze.
    fn is_maze_title(&self, options: &Options) -> bool {
        let is_letter = |symbol: &str| symbol.contains(char::is_alphabetic) && !self.usual.contains(symbol);
        let has_unknown_letter = self.any(|symbol| is_letter(symbol) && !is_maze_symbol(symbol, options));
        has_unknown_letter && (self.most(is_letter) || self.is_prose && !self.most(|symbol| self.is_usual(symbol)))
    }

    /// For a line that is not as wide as the board of tiles.
    fn is_odd_tile_row(&self, has_spaces: bool) -> bool {
        self.most(|symbol| match family(symbol) {
            _ if self.is_usual(symbol) => true,
            own if !self.families.contains(&own) => false,
            Family::Number | Family::Capital | Family::Emoji => true,
            // A title over a board of letters is in the same script, but seldom repeats one.
            Family::Small => self.is_repeated(symbol) || self.is_below && !has_spaces,
            Family::Script | Family::Word => self.is_repeated(symbol),
            Family::Sign | Family::Punctuation => false,
        })
    }

    /// For a line that is as wide as the board of tiles. A row's tiles have partners, in it or in the other rows.
    fn is_tile_title(&self) -> bool {
        let is_foreign = |symbol: &str| family(symbol) != Family::Sign && !self.families.contains(&family(symbol));
        let is_word = |symbol: &str| {
            family(symbol) == Family::Word && symbol.chars().all(|c| c.is_alphanumeric() || "_ ".contains(c))
        };
        let is_half_usual =
            2 * self.symbols.iter().filter(|symbol| self.usual.contains(*symbol)).count() >= self.symbols.len();
        let is_sentence = self.is_prose && self.most(is_foreign) && !self.any(|symbol| family(symbol) == Family::Sign);
        self.any(|symbol| is_foreign(symbol) && !self.is_repeated(symbol))
            && (is_sentence || !is_half_usual && self.any(|symbol| is_foreign(symbol) && is_word(symbol)))
    }
}

/// Whether an outer row is no part of a board of this `width`, which the `others` make up.
pub(super) fn is_title(table: &Ragged, row: &Measured, others: &[Measured], width: usize, options: &Options) -> bool {
    let fitting = || others.iter().filter(|other| other.fits(width) && other.filled > 0);
    let mut sure_rows: Vec<&Measured> = fitting().filter(|other| !other.line.is_prose()).take(SAMPLE).collect();
    if sure_rows.is_empty() || options.mode == Mode::Link {
        sure_rows = fitting().take(SAMPLE).collect();
    }
    let usual = table.symbols_of(sure_rows.iter().copied());
    let suspect = Suspect {
        symbols: table.sample(row),
        is_prose: row.line.is_prose(),
        is_below: others.first().is_some_and(|other| other.row.cells.start < row.row.cells.start),
        families: usual.iter().map(|symbol| family(symbol)).collect(),
        usual,
    };
    match (options.mode, row.fits(width)) {
        _ if suspect.usual.is_empty() => false,
        _ if row.line.is_rule() && !suspect.most(|symbol| suspect.is_usual(symbol)) => true,
        _ if row.line.text.starts_with('第') && row.line.text.trim_end().ends_with(['关', '關', '局']) => true,
        (Mode::Maze, false) => !suspect.is_odd_maze_row(options),
        (Mode::Maze, true) => suspect.is_maze_title(options),
        (Mode::Link, false) => !suspect.is_odd_tile_row(row.filled < row.width),
        (Mode::Link, true) => sure_rows.len() > 1 && suspect.is_tile_title(),
    }
}
