//! What the symbols of a sheet mean. What the person says comes first, and then what is usual.

mod boards;
mod guess;
mod maze_signs;
mod mazes;

pub(super) use boards::board;
use maze_signs::{Custom, drawn};
pub(super) use mazes::{maze, micromouse_ends};

use super::sheet::{Dialect, Sheet, Symbol, normal, number};
use super::{Meaning, Mode, Options};
use crate::ranking::Ranked;
use crate::{Error, Result};

/// No more unknown symbols than this are spelt out.
const MOST_LISTED: usize = 40;

fn given_to(text: &str, options: &Options) -> Option<Meaning> {
    options.meanings.iter().rev().find(|(own, _)| normal(own) == text).map(|&(_, meaning)| meaning)
}

fn given(symbol: &Symbol, options: &Options) -> Option<Meaning> {
    given_to(&symbol.text, options).or_else(|| given_to(symbol.value.as_ref()?, options))
}

/// The meaning of a word such as `WALL`, `Cell::Road` or `墙`.
fn named(text: &str) -> Option<Meaning> {
    match text.rsplit(['.', ':']).next()?.to_lowercase().as_str() {
        "wall" | "block" | "blocked" | "obstacle" | "墙" | "牆" | "壁" => Some(Meaning::Solid),
        "road" | "path" | "floor" | "empty" | "open" | "free" | "space" | "passage" | "路" | "空" => {
            Some(Meaning::Open)
        }
        "start" | "entrance" | "起" | "入" | "起点" | "起點" | "入口" => Some(Meaning::Start),
        "goal" | "end" | "exit" | "终" | "終" | "出" | "终点" | "終點" | "出口" => Some(Meaning::Goal),
        _ => None,
    }
}

pub(super) fn is_maze_symbol(text: &str, options: &Options) -> bool {
    given_to(text, options).or(drawn(text)).is_some() || number(text).is_some()
}

/// The legends that the board itself speaks for, in a maze that was typed with symbols of a person's own choosing.
fn judged(sheet: &Sheet, usual: &[Option<Meaning>], options: &Options) -> Option<Ranked<guess::Legend>> {
    let is_typed =
        options.mode == Mode::Maze && !options.costs && matches!(sheet.dialect, Dialect::Matrix | Dialect::Drawing);
    if is_typed { guess::ranked(sheet, usual, options) } else { None }
}

/// What each of the sheet's symbols means, where that can be told.
pub(crate) fn meanings(sheet: &Sheet, options: &Options) -> Vec<Option<Meaning>> {
    let usual = usual_meanings(sheet, options);
    match judged(sheet, &usual, options) {
        Some(ranked) if ranked.rivals.is_empty() => ranked.best.into_iter().map(Some).collect(),
        _ => usual,
    }
}

fn usual_meanings(sheet: &Sheet, options: &Options) -> Vec<Option<Meaning>> {
    let custom = (options.mode == Mode::Maze).then(|| Custom::of(sheet, options));
    let usual = |symbol| custom.as_ref().map_or_else(|| boards::usual_meaning(symbol), |custom| custom.meaning(symbol));
    let fits_mode = |meaning: &Meaning| match meaning {
        Meaning::Solid | Meaning::Open => true,
        _ => (*meaning == Meaning::Tile) == (options.mode == Mode::Link),
    };
    sheet.symbols.iter().map(|symbol| given(symbol, options).or_else(|| usual(symbol)).filter(fits_mode)).collect()
}

/// One error for all the unknown symbols, at the place of the first.
fn unknown(symbols: &[&Symbol], sheet: &Sheet, options: &Options) -> Error {
    let (dialect, is_spreadsheet) = (sheet.dialect, sheet.remarks.is_spreadsheet);
    let shown = |symbol: &&Symbol| {
        format!("“{}”", symbol.text.chars().take(24).flat_map(char::escape_debug).collect::<String>())
    };
    let mut listed: Vec<String> = symbols.iter().take(MOST_LISTED).map(shown).collect();
    if symbols.len() > MOST_LISTED {
        listed.push("…".to_owned());
    }
    let (list, count) = (listed.join(", "), symbols.len());
    let error = match options.mode {
        Mode::Link => error!(UnknownSymbol, "unknown-link-symbol", symbols = list, count = count),
        Mode::Maze if count == 1 && symbols[0].text.is_empty() => error!(UnknownSymbol, "unknown-blank"),
        Mode::Maze if dialect == Dialect::Tiles => error!(UnknownSymbol, "unknown-tiles", symbols = list),
        Mode::Maze if options.costs => error!(UnknownSymbol, "unknown-cost", symbols = list),
        Mode::Maze => error!(UnknownSymbol, "unknown-maze-symbol", symbols = list, count = count),
    };
    match symbols[0].place {
        Some((row, col)) if is_spreadsheet => error.at_cell(row, col),
        Some((line, column)) => error.at(line, column),
        None => error,
    }
}

fn require_known(sheet: &Sheet, options: &Options) -> Result<Vec<Meaning>> {
    let meanings = usual_meanings(sheet, options);
    let symbols: Vec<&Symbol> = sheet
        .symbols
        .iter()
        .zip(&meanings)
        .filter(|(_, meaning)| meaning.is_none())
        .map(|(symbol, _)| symbol)
        .collect();
    if symbols.is_empty() {
        Ok(meanings.into_iter().flatten().collect())
    } else {
        Err(unknown(&symbols, sheet, options))
    }
}
